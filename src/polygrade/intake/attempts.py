"""Chooses the one file that is graded, where a student has several for an assignment."""

import re
from dataclasses import dataclass, field
from datetime import datetime

from polygrade.intake.entry import Entry, Place
from polygrade.intake.identity import Identity, Lms
from polygrade.intake.recognise import Recogniser
from polygrade.intake.roster import Match, Person
from polygrade.intake.submission import Submission

_MOST_UNTIMED_ATTEMPTS = 3  # More are likelier to be classmates whose files' names start alike.


@dataclass(eq=False)
class HandIn:
    entry: Entry
    submission: Submission
    identity: Identity
    original: bytes | None = None  # The file itself, where the caller asked to keep it.
    match: Match = field(default_factory=lambda: Match([]))  # In the rosters.
    person: Person | None = None
    chosen_over: tuple[str, ...] = ()  # The digests of files that it replaces.
    meant_for: str | None = None  # The assignment in whose download it came, if it is another's notebook.
    unplaced: bool = False  # Its download is too small to show which assignment it is for.

    @property
    def key(self) -> tuple[str, str | None]:
        return self.identity.student, self.submission.assignment

    @property
    def misplaced(self) -> bool:
        return self.meant_for not in (None, self.submission.assignment)

    @property
    def download(self) -> Place | None:
        """The folder or zip that it is in, if that is a learning system's download of one assignment."""
        if (lms := self.identity.lms) is None or lms.system == "nbgrader":
            return None
        path, first = self.entry.path, lms.prefix.partition("/")[0]
        return path[: next((at for at, part in enumerate(path) if part.startswith(first)), 0)]

    def is_upload(self, other: Lms | None) -> bool:
        """Whether the system gave both one name. Moodle does so for all of a student's attempts."""
        return bool(other and self.identity.lms and other.prefix == self.identity.lms.prefix)


def attempt_time(file: HandIn) -> datetime:
    return (file.identity.handed_in or datetime.min).replace(tzinfo=None)


def choose(files: list[HandIn], known: Recogniser) -> tuple[HandIn, str | None]:
    """The latest attempt's file, and a doubt about that choice, if there is one, for the instructor."""
    if len(files) == 1:
        return files[0], None
    begun = {file: known.answers_begun(file.submission) for file in files}
    # Canvas has no times. A file uploaded again under its name replaces the first; the rest came together.
    newest = {_upload_name(file): _upload(file) for file in sorted(files, key=_upload)}

    def preference(file: HandIn) -> tuple[object, ...]:
        attempt = not file.misplaced, attempt_time(file), _upload(file) == newest[_upload_name(file)]
        numbers = [int(number) for number in re.findall(r"\d{1,9}", file.entry.name)]
        work, readable = begun[file], not file.submission.problem
        return attempt, work > 0, _upload(file), work, readable, file.entry.suffix != ".py", numbers

    chosen = max(files, key=preference)
    return chosen, _doubt(chosen, begun)


def _doubt(chosen: HandIn, begun: dict[HandIn, int]) -> str | None:
    untimed = {file.submission.digest for file in begun if begun[file] and not file.identity.handed_in}
    if len(untimed) > _MOST_UNTIMED_ATTEMPTS:
        return (
            f"{len(untimed)} different notebooks were taken for one student's, and only {chosen.entry.file} "
            "was graded. If they are from several students, start each file's name with its student's."
        )
    others = [file for file in begun if file.submission.digest != chosen.submission.digest]
    for other in others:
        if chosen.submission.problem and not other.submission.problem:
            return f"The latest file cannot be graded. The earlier {other.entry.file} can be read."
        if begun[other] > begun[chosen]:
            return f"The latest file was graded, but {other.entry.file} holds more answers."
    for other in others:
        if _when(other) == _when(chosen) and (begun[other] or other.submission.problem):
            return (
                f"{other.entry.file} differs from {chosen.entry.file}, and nothing tells which is later. "
                "The second was graded, as it holds no fewer answers."
            )
    return None


def _when(file: HandIn) -> tuple[bool, datetime, int]:
    return file.misplaced, attempt_time(file), _upload(file)


def _upload(file: HandIn) -> int:
    return file.identity.upload


def _upload_name(file: HandIn) -> str:
    lms = file.identity.lms
    return re.sub(r"-\d+(?=\.\w+$)", "", lms.filename.partition("/")[0]) if lms else ""
