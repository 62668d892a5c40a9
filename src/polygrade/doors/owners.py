"""Gives a file the id under which its student is already known, so that they keep just one result."""

from collections import Counter, defaultdict
from dataclasses import replace

from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.intake.attempts import HandIn
from polygrade.intake.collect import Collection, matches_nobody
from polygrade.intake.identity import Identity, name_orders, name_words
from polygrade.intake.roster import Person
from polygrade.results.marks import Finder, ambiguous
from polygrade.results.model import Result
from polygrade.results.store import Stored


def find_owners(found: Collection, stored: Stored, course: Course, *, named: bool) -> None:
    """Changes both. `named` says that the instructor gave the one file's student."""
    _recognise_stored(found, stored, course)
    _prefer_loose_files(found)
    _join_known_students(found, stored, named)
    _stand_in_for_wrong_files(found, stored)


def _recognise_stored(found: Collection, stored: Stored, course: Course) -> None:
    """Gives the roster's ids to loose files that were graded with none, or with another week's."""
    assignments = {submission.assignment for submission in found.submissions}
    for result in stored.results:
        if not found.roster or result.lms or result.assignment not in assignments:
            continue
        who = Identity(result.display_name if result.roster else result.student)
        people = found.roster.match(who, course.config.assignments).people
        if result.roster:
            people = [
                one for one in people if found.roster_is_current and one.ids.items() & result.roster.items()
            ]
        if len(people) == 1:
            result.name, result.roster = people[0].name or result.name, people[0].ids


def _prefer_loose_files(found: Collection) -> None:
    """A notebook that the instructor has put beside a download was sent in place of the one in it."""
    by_person = defaultdict(list)
    for hand_in in found.hand_ins:
        by_person[hand_in.person, hand_in.submission.assignment].append(hand_in)
    for (person, _), files in by_person.items():
        if not person or len(files) != 2:
            continue
        loose, downloaded = sorted(files, key=lambda file: bool(file.identity.lms))
        if downloaded.identity.lms and not (loose.identity.lms or loose.submission.problem):
            loose.identity, loose.chosen_over = downloaded.identity, (downloaded.submission.digest,)
            _rename(found, loose, downloaded.identity.student)
            found.withdraw(downloaded, f"{loose.entry.file} was taken instead.", "superseded")


def _join_known_students(found: Collection, stored: Stored, named: bool) -> None:
    known, taken = _Known(found, stored, named), found.keys
    keys = {result.key for result in stored.results}
    identified = {result.assignment for result in stored.results if result.lms or result.roster}
    for hand_in in [hand_in for hand_in in found.hand_ins if hand_in.key not in keys]:
        owners = known.owners_of(hand_in)
        if len(owners) != 1:
            _tell_of_stranger(found, stored, hand_in, owners, named, identified)
            continue
        if matches_nobody(hand_in) in found.attention:  # They are in an earlier roster.
            found.attention.remove(matches_nobody(hand_in))
        if owners[0].key not in keys:
            hand_in.person = Person(owners[0].name or "", owners[0].roster)
        elif owners[0].key not in taken:
            taken.add(owners[0].key)
            _rename(found, hand_in, owners[0].student)


class _Known:
    """The students of the stored results, by everything that a new file may have in common with them."""

    def __init__(self, found: Collection, stored: Stored, named: bool) -> None:
        self._roster_is_current = found.roster_is_current
        self._finder = Finder(
            one for one in (*stored.absent, *stored.results) if named or one.roster or one.lms
        )
        self._namesakes = Counter(
            (file.key[1], *name_words(file.identity.name or "")) for file in found.hand_ins
        )
        self._by_sign: dict[tuple[object, ...], list[Result]] = defaultdict(list)
        for result in stored.results:
            signs: list[tuple[object, ...]] = [tuple(result.roster.items())] if result.roster else []
            if result.lms:
                signs.append((result.lms.system, result.lms.id))
            elif not result.roster and len(name_words(result.student)) > 1:
                signs += [(order,) for order in name_orders(result.student)]
            for sign in signs:
                self._by_sign[result.assignment, *sign].append(result)

    def owners_of(self, hand_in: HandIn) -> list[Result]:
        (student, assignment), lms = hand_in.key, hand_in.identity.lms
        by_roster = self._by_sign[assignment, *hand_in.person.ids.items()] if hand_in.person else []
        if not lms:
            # A remembered roster may be one section's, and know nothing of a namesake in another.
            typed = self._finder.find(student, assignment)
            return (by_roster or typed) if self._roster_is_current else (typed or by_roster)
        words = name_words(hand_in.identity.name or "")
        by_name = (
            self._by_sign[assignment, "".join(words)] if self._namesakes[assignment, *words] == 1 else []
        )
        return by_roster or self._by_sign[assignment, lms.system, lms.id] or by_name


def _tell_of_stranger(
    found: Collection,
    stored: Stored,
    hand_in: HandIn,
    owners: list[Result],
    named: bool,
    identified: set[str | None],
) -> None:
    student, assignment = hand_in.key
    if owners and named:
        raise ambiguous(student, owners)
    if owners and not hand_in.identity.lms and not (found.roster and not hand_in.person):
        hand_in.person = None
        found.attention.append(f"{ambiguous(student, owners)} Grade {hand_in.entry.file} with --student.")
    if owners or hand_in.person or hand_in.identity.lms:
        return
    if named and assignment in stored.missing:
        raise UserError(f"Nobody in the roster is `{student}`. Give their id or their whole name.")
    if not found.roster and assignment in identified:
        found.attention.append(
            f"{student}: Nobody of that id or name has a result. If they are in the download, grade "
            f"{hand_in.entry.file} again with --student and their whole name, or with --roster."
        )


def _stand_in_for_wrong_files(found: Collection, stored: Stored) -> None:
    """The right notebook, sent after the wrong one was uploaded, goes back in that one's place."""
    wrong: dict[tuple[object, ...], Result] = {
        (one.meant_for, *one.roster.items()): one for one in stored.results if one.meant_for and one.roster
    }
    taken = {result.key for result in stored.results}
    for hand_in in found.hand_ins:
        if hand_in.person and not hand_in.identity.lms and hand_in.key not in taken:
            assignment = hand_in.submission.assignment
            if old := wrong.pop((assignment, *hand_in.person.ids.items()), None):
                hand_in.identity = replace(hand_in.identity, lms=old.lms)
                if (old.student, assignment) not in taken | found.keys:
                    _rename(found, hand_in, old.student)


def _rename(found: Collection, hand_in: HandIn, student: str) -> None:
    hand_in.identity = replace(hand_in.identity, student=student)
    hand_in.submission = replace(hand_in.submission, student=student)
    found.account_again(hand_in)
