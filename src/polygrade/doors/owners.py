"""Gives a file the id under which its student is already known, so that they keep just one result."""

from collections import defaultdict
from dataclasses import replace

from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.intake.attempts import HandIn
from polygrade.intake.collect import Collection, matches_nobody
from polygrade.intake.identity import Identity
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
    """Gives the roster's ids to the results of loose files that were graded before there was one."""
    assignments = {submission.assignment for submission in found.submissions}
    for result in stored.results:
        if found.roster and result.assignment in assignments and not (result.roster or result.lms):
            people = found.roster.match(Identity(result.student), course.config.assignments).people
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
    known = [one for one in (*stored.absent, *stored.results) if named or one.roster or one.lms]
    finder, by_sign = Finder(known), defaultdict(list)
    for result in stored.results:
        by_sign[result.assignment, *result.roster.items()].append(result)
        if result.lms:
            by_sign[result.assignment, result.lms.system, result.lms.id].append(result)
    taken = found.keys
    strangers = taken - {result.key for result in stored.results}
    for hand_in in [hand_in for hand_in in found.hand_ins if hand_in.key in strangers]:
        (student, assignment), lms = hand_in.key, hand_in.identity.lms
        ids = hand_in.person.ids if hand_in.person else None
        owners = (ids and by_sign[assignment, *ids.items()]) or (
            by_sign[assignment, lms.system, lms.id] if lms else finder.find(student, assignment)
        )
        if len(owners) == 1 and not owners[0].file and owners[0] not in stored.results:
            hand_in.person = Person(owners[0].name or "", owners[0].roster)
        elif len(owners) == 1 and owners[0].key not in taken:
            taken.add(owners[0].key)
            _rename(found, hand_in, owners[0].student)
        elif named and len(owners) > 1:
            raise ambiguous(student, owners)
        elif not (lms or hand_in.person) and assignment in stored.missing:
            if named:
                raise UserError(f"Nobody in the roster is `{student}`. Give their id or their whole name.")
            if not found.roster:
                found.attention.append(matches_nobody(hand_in))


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
