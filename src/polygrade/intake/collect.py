"""Turns files and downloads into one Submission per student and assignment, and accounts for the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.intake.attempts import HandIn, choose
from polygrade.intake.attribution import attribute
from polygrade.intake.identity import Identity
from polygrade.intake.pile import read_pile
from polygrade.intake.recognise import Recogniser, recogniser
from polygrade.intake.roster import Person, Roster
from polygrade.intake.shortlist import Shortlist
from polygrade.intake.submission import Submission
from polygrade.intake.walk import Skip, walk

Outcome = Literal["graded", "ungraded", "superseded", "ignored"]


@dataclass(frozen=True, slots=True)
class FileAccount:
    file: str
    outcome: Outcome
    student: str = ""
    reason: str = ""


@dataclass
class Collection:
    hand_ins: list[HandIn] = field(default_factory=list)  # One per student and assignment.
    files: list[FileAccount] = field(default_factory=list)  # One per file found.
    attention: list[str] = field(default_factory=list)  # For the instructor, as plain text.
    roster: Roster | None = None
    roster_is_current: bool = False  # It came with these files, and is not remembered from an earlier run.
    perhaps: set[tuple[Person, str | None]] = field(default_factory=set)  # Who may have handed in what.

    @property
    def submissions(self) -> list[Submission]:
        return [hand_in.submission for hand_in in self.hand_ins]

    @property
    def keys(self) -> set[tuple[str, str | None]]:
        return {hand_in.key for hand_in in self.hand_ins}

    @property
    def people(self) -> list[Person]:
        return self.roster.people if self.roster else []

    def account(self, file: HandIn, outcome: Outcome | None = None, reason: str = "") -> None:
        self.files.append(_account(file, outcome, reason))

    def withdraw(self, hand_in: HandIn, reason: str, outcome: Outcome = "ignored") -> None:
        """Leave a file out after all."""
        self.hand_ins.remove(hand_in)
        self.account_again(hand_in, outcome, reason)
        self.attention.append(f"{hand_in.identity.student}: {hand_in.entry.file} was {outcome}. {reason}")

    def account_again(self, file: HandIn, outcome: Outcome | None = None, reason: str = "") -> None:
        anew = _account(file, outcome, reason)
        self.files = [anew if account.file == anew.file else account for account in self.files]


def _account(file: HandIn, outcome: Outcome | None, reason: str) -> FileAccount:
    """With no outcome, the file is the one that counts."""
    if outcome is None:
        reason = file.submission.problem or ""
        outcome = "ungraded" if reason else "graded"
    return FileAccount(file.entry.file, outcome, file.identity.student, reason)


def collect(
    paths: Iterable[Path],
    course: Course,
    roster: Path | None = None,
    *,
    earlier_roster: Path | None = None,
    student: str | None = None,
    keep_originals: bool = False,
    skip: Skip = lambda folder: False,
) -> Collection:
    """Raises UserError for a path that is missing or a bad roster, and never for what a file holds.

    `earlier_roster` stands in for a missing `roster`, unless most of the files are from another class.
    """
    paths = list(paths)
    for path in paths:
        if not path.exists():
            raise UserError(f"{path} does not exist. Name a notebook, a folder or a zip.")
    people = Roster(given) if (given := roster or earlier_roster) else None
    pile = read_pile((file for path in paths for file in walk(path, skip)), course, keep_originals)
    found = Collection(attention=attribute(pile, course.config.assignments))
    for file in pile.notebooks + pile.others if student else ():
        file.identity = Identity(student or "")
    found.files += [FileAccount(entry.file, "ignored", reason=entry.clutter or "") for entry in pile.clutter]
    shortlist = Shortlist(pile, recogniser(course))
    found.attention += shortlist.attention
    for file, reason in shortlist.ignored:
        found.account(file, "ignored", reason)
    _take_one_each(found, shortlist.candidates, recogniser(course))
    if people:
        _match(found, people, course, is_current=bool(roster))
    found.files.sort(key=lambda account: account.file)
    return found


def _take_one_each(found: Collection, candidates: list[HandIn], known: Recogniser) -> None:
    groups = defaultdict(list)
    for file in candidates:
        groups[file.key].append(file)
    for (student, _), files in groups.items():
        chosen, doubt = choose(files, known)
        chosen.submission = replace(chosen.submission, student=student, notes=_notes(chosen, len(files)))
        found.hand_ins.append(chosen)
        for file in files:
            if file is not chosen:
                found.account(file, "superseded", f"{chosen.entry.file} was taken instead.")
        found.account(chosen)
        if doubt:
            found.attention.append(f"{student}: {doubt}")
    found.hand_ins.sort(key=lambda file: (file.submission.assignment or "", file.identity.student))


def _notes(chosen: HandIn, files: int) -> tuple[str, ...]:
    identity, submission = chosen.identity, chosen.submission
    notes = list(submission.notes)
    if files > 1:
        name = identity.lms.filename if identity.lms else chosen.entry.name
        time = f", from {identity.handed_in:%Y-%m-%d %H:%M}" if identity.handed_in else ""
        notes.insert(0, f"You handed in {files} files or attempts. This is {name}{time}.")
    if chosen.misplaced:
        notes.append(f"This was handed in for another assignment. It is graded as {submission.assignment}.")
    return tuple(notes)


def matches_nobody(file: HandIn) -> str:
    remedy = "" if file.identity.lms else " To say whose it is, grade it by itself with --student."
    return f"{file.identity.student}: {file.entry.file} matches nobody in the roster.{remedy}"


def _match(found: Collection, roster: Roster, course: Course, *, is_current: bool) -> None:
    matches = {file: roster.match(file.identity, course.config.assignments) for file in found.hand_ins}
    if not is_current and 2 * sum(not match.people for match in matches.values()) > max(len(matches), 2):
        return
    found.roster, found.roster_is_current = roster, is_current
    claims = Counter((*match.people, file.submission.assignment) for file, match in matches.items())
    for file, match in matches.items():
        about, assignment = f"{file.identity.student}: {file.entry.file}", file.submission.assignment
        found.perhaps |= {(person, assignment) for person in match.people}
        if not match.people:
            found.attention.append(matches_nobody(file))
        elif len(match.people) > 1:
            people = " or ".join(map(str, match.people[:5]))
            found.attention.append(f"{about} is ambiguous: it could be from {people}.")
        elif match.by_name and claims[match.people[0], assignment] > 1:
            found.attention.append(f"{about} is ambiguous: another file also matches {match.people[0]}.")
        else:
            file.person = match.people[0]
            # A worksheet's times belong to its own assignment, as its participant numbers do.
            if (
                is_current
                and file.identity.lms
                and file.identity.lms.system == "moodle"
                and not match.by_name
            ):
                file.identity = replace(file.identity, handed_in=file.person.handed_in)
