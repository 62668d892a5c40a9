"""Decides which file counts, where a student has one in the stored results, or under another id."""

from collections import defaultdict
from dataclasses import replace

from polygrade.errors import UserError
from polygrade.intake.attempts import HandIn
from polygrade.intake.collect import Collection, matches_nobody
from polygrade.intake.roster import Person
from polygrade.results.marks import Finder, Key, ambiguous
from polygrade.results.model import Result
from polygrade.results.store import Stored


def settle(found: Collection, stored: Stored, *, by_itself: bool, named: bool) -> list[Result]:
    """Changes `found`. Gives the stored results that count in place of a file that it withdrew.

    A file that the instructor grades `by_itself` always counts. `named` says that they gave its student.
    """
    _prefer_loose_files(found)
    _join_known_students(found, stored, named)
    earlier, standing = {result.key: result for result in stored.results}, []
    _leave_own_results(found, earlier)
    for hand_in in list(found.hand_ins):
        if not (old := earlier.get(_key(hand_in))) or not old.file:
            continue
        changed = old.digest != hand_in.submission.digest and old.file != hand_in.entry.file
        if changed and not by_itself and (cause := _why_it_stands(old, hand_in)):
            remedy = "To count this one, grade it by itself with --student."
            found.withdraw(hand_in, f"{old.file} counts, since {cause}. {remedy}", "superseded")
            standing.append(old)
        # The order of a download's own attempts is known. Any other order has to be remembered.
        loose = by_itself or old.chosen_over or bool(old.lms) != bool(hand_in.identity.lms)
        hand_in.chosen_over += (*old.chosen_over, *([old.digest] if changed and loose and old.digest else []))
    return standing


def _key(hand_in: HandIn) -> Key:
    return hand_in.identity.student, hand_in.submission.assignment


def _why_it_stands(old: Result, new: HandIn) -> str | None:
    identity, time = new.identity, new.identity.handed_in
    if new.submission.digest in old.chosen_over:
        return "it has taken this file's place"
    if old.handed_in and time:
        time = time.replace(tzinfo=time.tzinfo or old.handed_in.tzinfo)
        later = old.handed_in.timestamp() > time.timestamp()
    else:
        later = bool(old.lms and old.lms.upload > identity.upload > 0)
    if later and not old.misplaced:
        return "it was handed in later"
    if new.submission.problem and identity.lms and not old.lms and old.score is not None:
        return "this file cannot be graded"
    return None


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
    """Gives a file the id under which its student already has a result, so that they keep just one."""
    known = [one for one in (*stored.absent, *stored.results) if named or one.roster or one.lms]
    finder, by_sign = Finder(known), defaultdict(list)
    for result in stored.results:
        by_sign[result.assignment, *result.roster.items()].append(result)
        if result.lms:
            by_sign[result.assignment, result.lms.system, result.lms.id].append(result)
    taken = {*map(_key, found.hand_ins)}
    strangers = taken - {result.key for result in stored.results}
    for hand_in in [hand_in for hand_in in found.hand_ins if _key(hand_in) in strangers]:
        (student, assignment), lms = _key(hand_in), hand_in.identity.lms
        if hand_in.person and hand_in.person.ids:
            owners = by_sign[assignment, *hand_in.person.ids.items()]
        else:
            owners = by_sign[assignment, lms.system, lms.id] if lms else finder.find(student, assignment)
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
            if not hand_in.sought:
                found.attention.append(matches_nobody(hand_in))


def _rename(found: Collection, hand_in: HandIn, student: str) -> None:
    hand_in.identity = replace(hand_in.identity, student=student)
    hand_in.submission = replace(hand_in.submission, student=student)
    found.account_again(hand_in)


def _leave_own_results(found: Collection, earlier: dict[Key, Result]) -> None:
    """Last week's notebook, uploaded by mistake this week, must not replace last week's result."""
    taken = {*map(_key, found.hand_ins)}
    for hand_in in [hand_in for hand_in in found.hand_ins if hand_in.misplaced]:
        old, week = earlier.get(_key(hand_in)), hand_in.meant_for
        if not old or old.score is None or old.misplaced:
            continue
        if (old.student, week) in taken:
            found.withdraw(hand_in, f"It is {old.assignment}, for which the student already has a result.")
        else:
            problem = f"This notebook is {old.assignment}, and was handed in for {week}."
            hand_in.submission = replace(hand_in.submission, assignment=week, problem=problem)
            hand_in.meant_for = None
            taken.add(_key(hand_in))
            found.account_again(hand_in)
