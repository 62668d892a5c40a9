"""Settles whom each file is from, and for which assignment it was handed in."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import replace

from polygrade.intake.attempts import HandIn
from polygrade.intake.entry import Place
from polygrade.intake.folders import name_students
from polygrade.intake.identity import NOBODY, Identity
from polygrade.intake.notebook import NOT_RECOGNISED
from polygrade.intake.pile import Pile
from polygrade.intake.systems import identify


def attribute(pile: Pile, assignments: Collection[str]) -> list[str]:
    """Fills in the pile's files, and gives what needs the instructor's attention."""
    files = pile.notebooks + pile.others
    identities = identify([file.entry for file in files], pile.receipts, assignments)
    for file, identity in zip(files, identities, strict=True):
        file.identity = identity or NOBODY
    _place_in_assignments(files)
    return _name_plain_files(pile.notebooks, assignments)


def _place_in_assignments(files: list[HandIn]) -> None:
    """A download is for the assignment that most of it is. An unreadable file was meant for that one."""
    downloads = defaultdict(list)
    for file in files:
        downloads[_download(file)].append(file)
    for download in downloads.values():
        counts = Counter(file.submission.assignment for file in download if not file.submission.problem)
        usual = next((name for name, count in counts.items() if 2 * count > counts.total()), None)
        for file in download:
            lms = file.identity.lms
            one_assignment = lms is not None and lms.system != "nbgrader"
            file.unplaced = one_assignment and counts[usual] < 2 and not file.submission.problem
            if not usual:
                continue
            if file.submission.problem and (one_assignment or not file.submission.assignment):
                file.submission = replace(file.submission, assignment=usual)
            file.meant_for = usual if one_assignment and file.submission.assignment != usual else None


def _download(file: HandIn) -> Place:
    """The folder or zip that a file's classmates are in."""
    if (lms := file.identity.lms) is None:
        return file.entry.above
    path, first = file.entry.path, lms.prefix.partition("/")[0]
    return path[: next((at for at, part in enumerate(path) if part.startswith(first)), 0)]


def _name_plain_files(notebooks: list[HandIn], assignments: Collection[str]) -> list[str]:
    plain = [file for file in notebooks if file.identity is NOBODY]
    # A scratch notebook beside a student's own does not make their folder a class.
    kinds = [
        (file.entry, None if file.submission.problem == NOT_RECOGNISED else file.submission.assignment)
        for file in plain
    ]
    taken = {file.key for file in notebooks}
    attention = []
    for file, student in zip(plain, name_students(kinds, assignments), strict=True):
        file.identity = Identity(student)
        if (student, file.submission.assignment) in taken:
            file.identity = Identity(f"{student} (separate file)")
            attention.append(
                f"{student}: {file.entry.file} has a downloaded student's name. Both were graded."
            )
    return attention
