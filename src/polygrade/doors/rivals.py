"""Decides which counts, where a student has both a new file and a stored result."""

from dataclasses import replace

from polygrade.intake.attempts import HandIn
from polygrade.intake.collect import Collection
from polygrade.results.marks import Key
from polygrade.results.model import Result
from polygrade.results.store import Stored


def settle(found: Collection, stored: Stored, *, by_itself: bool) -> list[Result]:
    """Changes `found`. Gives the stored results that count in place of a file that it withdrew.

    A file that the instructor grades `by_itself` always counts.
    """
    earlier, standing = {result.key: result for result in stored.results}, []
    _leave_own_results(found, earlier)
    for hand_in in list(found.hand_ins):
        if not (old := earlier.get(hand_in.key)) or not old.file:
            continue
        changed = old.digest != hand_in.submission.digest and old.file != hand_in.entry.file
        if changed and not by_itself and (cause := _why_it_stands(old, hand_in)):
            remedy = "To count this one, grade it by itself with --student."
            found.withdraw(hand_in, f"{old.file} counts, since {cause}. {remedy}", "superseded")
            if not old.lms and hand_in.identity.lms:  # So that its grade and feedback find their way back.
                old.lms, old.chosen_over = hand_in.identity.lms, [*old.chosen_over, hand_in.submission.digest]
            standing.append(old)
        if changed and old.digest and (by_itself or _is_to_be_remembered(old, hand_in)):
            hand_in.chosen_over += (old.digest,)
        hand_in.chosen_over += tuple(old.chosen_over)
    return standing


def _is_to_be_remembered(old: Result, new: HandIn) -> bool:
    """A loose file tells no time, and a Moodle file none of its own. Their order would be lost."""
    lms = new.identity.lms
    if not (lms and old.lms and old.lms.prefix in old.file):
        return True
    return lms.system == "moodle" and _lead(old, new) > 0


def _lead(old: Result, new: HandIn) -> float:
    """Positive if the new file came later, negative if it came earlier, and zero if nothing tells."""
    time, upload = new.identity.handed_in, new.identity.upload
    if old.handed_in and time:
        return (
            time.replace(tzinfo=time.tzinfo or old.handed_in.tzinfo).timestamp() - old.handed_in.timestamp()
        )
    return upload - old.lms.upload if old.lms and old.lms.upload and upload else 0


def _why_it_stands(old: Result, new: HandIn) -> str | None:
    lead = _lead(old, new)
    if lead < 0 and not old.misplaced:
        return "it was handed in later"
    if lead <= 0 and new.submission.digest in old.chosen_over:
        return "it has taken this file's place"
    if new.identity.lms and not (old.lms or new.chosen_over) and old.score is not None:
        return "it came outside the download, and nothing tells which is later"
    return None


def _leave_own_results(found: Collection, earlier: dict[Key, Result]) -> None:
    """Last week's notebook, uploaded by mistake this week, must not replace last week's result."""
    taken = found.keys
    for hand_in in [hand_in for hand_in in found.hand_ins if hand_in.misplaced]:
        old, week = earlier.get(hand_in.key), hand_in.meant_for
        if not old or old.score is None or old.misplaced:
            continue
        if (old.student, week) in taken:
            found.withdraw(hand_in, f"It is {old.assignment}, for which the student already has a result.")
        else:
            problem = f"This notebook is {old.assignment}, and was handed in for {week}."
            hand_in.submission = replace(hand_in.submission, assignment=week, problem=problem)
            hand_in.meant_for = None
            taken.add(hand_in.key)
            found.account_again(hand_in)
