"""Settles which assignment each download is for, and so which of its files are another week's."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace

from polygrade.intake.attempts import HandIn

TELLING = 3  # It takes this many students to show it. Two may well both upload last week's notebook.

Recall = Callable[[list[HandIn]], str | None]  # The assignment that earlier runs show a download to be for.


def place(files: list[HandIn], named: str | None, recall: Recall) -> None:
    """Unless it is `named`, a download is for what most of it is. An unreadable file was meant for that."""
    downloads = defaultdict(list)
    for file in files:
        downloads[file.download or file.entry.above, bool(file.download)].append(file)
    for (_, of_a_system), download in downloads.items():
        usual, is_shown = _usual(download)
        told = named or (recall(download) if of_a_system and not is_shown else None)
        for file in download:
            # nbgrader's folders name each file's assignment, and a plain folder may hold several.
            is_of_one = of_a_system or bool(named and not file.identity.lms)
            file.unplaced = of_a_system and not (told or is_shown)
            if not (week := told or usual):
                continue
            if file.submission.problem and (is_of_one or not file.submission.assignment):
                file.submission = replace(file.submission, assignment=week)
            file.meant_for = week if is_of_one and file.submission.assignment != week else None


def _usual(download: list[HandIn]) -> tuple[str | None, bool]:
    """What most of the files are, and whether enough students agree on it."""
    readable = [file for file in download if not file.submission.problem]
    counts = Counter(file.submission.assignment for file in readable)
    usual = next((name for name, count in counts.items() if 2 * count > counts.total()), None)
    return usual, len({file.key for file in readable if file.submission.assignment == usual}) >= TELLING
