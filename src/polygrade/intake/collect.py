"""Turns files and downloads into one Submission per student and assignment, and accounts for the rest."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.intake.attempts import HandIn, choose
from polygrade.intake.attribution import attribute
from polygrade.intake.identity import Identity, name_words
from polygrade.intake.pile import read_pile
from polygrade.intake.recognise import Recogniser, recogniser
from polygrade.intake.roster import Person
from polygrade.intake.rosters import Rosters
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
    attention: list[str] = field(default_factory=list)  # For the instructor, as plain text.
    doubts: dict[HandIn, str] = field(default_factory=dict)  # Alike, about whose a file is.
    rosters: Rosters | None = None
    roster_is_current: bool = False  # One came with these files, and is not just remembered.
    accounts: dict[object, FileAccount] = field(default_factory=dict)

    @property
    def files(self) -> list[FileAccount]:
        """One per file found."""
        return sorted(self.accounts.values(), key=lambda account: account.file)

    @property
    def submissions(self) -> list[Submission]:
        return [hand_in.submission for hand_in in self.hand_ins]

    @property
    def keys(self) -> set[tuple[str, str | None]]:
        return {hand_in.key for hand_in in self.hand_ins}

    def person_of(self, name: str, ids: dict[str, str]) -> Person | None:
        return self.rosters.find(name, ids) if self.rosters else None

    def section_of(self, person: Person | None) -> list[Person]:
        return (
            next((people for people in self.rosters.sections if person in people), []) if self.rosters else []
        )

    def account(self, file: HandIn, outcome: Outcome | None = None, reason: str = "") -> None:
        """With no outcome, the file is the one that counts."""
        if outcome is None:
            reason = file.submission.problem or ""
            outcome = "ungraded" if reason else "graded"
        self.accounts[file] = FileAccount(file.entry.file, outcome, file.identity.student, reason)

    def rename(self, file: HandIn, student: str) -> None:
        file.identity = replace(file.identity, student=student)
        file.submission = replace(file.submission, student=student)
        self.account(file)

    def withdraw(self, file: HandIn, reason: str, outcome: Outcome = "ignored") -> None:
        """Leave a file out after all."""
        self.hand_ins.remove(file)
        self.account(file, outcome, reason)
        self.attention.append(f"{file.identity.student}: {file.entry.file} was {outcome}. {reason}")

    def refuse_wrong_week(self, file: HandIn) -> None:
        """For a misplaced notebook that must not take the place of the student's own for that assignment."""
        was, week = file.submission.assignment, file.meant_for
        if (file.identity.student, week) in self.keys:
            self.withdraw(file, f"It is {was}, for which the student already has a result.")
        else:
            problem = f"This notebook is {was}, and was handed in for {week}."
            file.submission = replace(file.submission, assignment=week, problem=problem, notes=())
            self.account(file)


def collect(
    paths: Iterable[Path],
    course: Course,
    given_rosters: Sequence[Path] = (),
    *,
    earlier_rosters: Sequence[Path] = (),
    student: str | None = None,
    assignment: str | None = None,
    recall: Callable[[list[HandIn], Rosters | None], str | None] | None = None,
    keep_originals: bool = False,
    skip: Skip = lambda folder: False,
) -> Collection:
    """Raises UserError for a path that is missing or a bad roster, and never for what a file holds.

    `earlier_rosters`, the newest first, tell of those whom `given_rosters` lack. `assignment` is what the
    files were handed in for. Without it, `recall` is asked about each download that is too small to show it.
    """
    paths = list(paths)
    for path in paths:
        if not path.exists():
            raise UserError(f"{path} does not exist. Name a notebook, a folder or a zip.")
    if assignment is not None:
        course.assignment(assignment)
    rosters, weeks = None, course.config.assignments
    if given_rosters or earlier_rosters:
        rosters = Rosters(given_rosters[::-1], earlier_rosters, weeks)
    pile = read_pile((file for path in paths for file in walk(path, skip)), course, keep_originals)
    found = Collection(rosters=rosters, roster_is_current=bool(given_rosters))
    found.attention += attribute(
        pile, weeks, assignment, lambda files: recall(files, rosters) if recall else None
    )
    for file in pile.notebooks + pile.others if student else ():
        file.identity = Identity(student or "", student)
    for at, entry in enumerate(pile.clutter):
        found.accounts[at] = FileAccount(entry.file, "ignored", reason=entry.clutter or "")
    shortlist = Shortlist(pile, recogniser(course))
    found.attention += shortlist.attention
    for file, reason in shortlist.ignored:
        found.account(file, "ignored", reason)
    _take_one_each(found, shortlist.candidates, recogniser(course))
    if rosters:
        _match(found, rosters)
    _keep_weeks_apart(found)
    return found


def _take_one_each(found: Collection, candidates: list[HandIn], known: Recogniser) -> None:
    groups = defaultdict(list)
    for file in candidates:
        groups[*file.key, file.meant_for].append(file)
    for (student, *_), files in groups.items():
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


def _keep_weeks_apart(found: Collection) -> None:
    """Where several weeks' downloads come together, a wrong file meets its student's right one."""
    taken: set[object] = set()
    for file in sorted(found.hand_ins, key=lambda file: file.misplaced):
        lms, (student, week) = file.identity.lms, file.key
        # Moodle gives a student another id in each assignment.
        name = tuple(name_words(file.identity.name or "")) if lms and lms.system == "moodle" else None
        signs = {(sign, week) for sign in (student, file.person or name) if sign}
        if file.misplaced and signs & taken:
            found.refuse_wrong_week(file)
        taken |= signs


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


def _match(found: Collection, rosters: Rosters) -> None:
    downloads = defaultdict(list)
    for file in found.hand_ins:
        downloads[file.meant_for or file.submission.assignment].append(file)
    for files in downloads.values():
        matches = rosters.match([file.identity for file in files], is_current=found.roster_is_current)
        for file, match in zip(files, matches, strict=True):
            file.match, file.person, lms = match, match.person, file.identity.lms
            if not (file.person or match.other_class):
                found.doubts[file] = f"{file.identity.student}: {file.entry.file} {_why_unmatched(file)}"
            # A worksheet's times belong to its own assignment, as its participant numbers do.
            if match.handed_in and found.roster_is_current and lms and lms.system == "moodle":
                file.identity = replace(file.identity, handed_in=match.handed_in)


def _why_unmatched(file: HandIn) -> str:
    people = file.match.people
    if len(people) > 1:
        return f"is ambiguous: it could be from {' or '.join(map(str, people[:5]))}."
    if people:
        return f"is ambiguous: another file also matches {people[0]}."
    remedy = "" if file.identity.lms else " To say whose it is, grade it by itself with --student."
    return f"matches nobody in the roster.{remedy}"
