"""Decides which counts, where a student has both a new file and a stored result, and says why."""

from collections import Counter
from collections.abc import Callable, Iterable

from polygrade.intake.attempts import HandIn
from polygrade.intake.collect import Collection
from polygrade.intake.submission import Submission
from polygrade.results.model import Result
from polygrade.results.store import Stored

Grade = Callable[[list[Submission]], Iterable[Result]]


def settle(found: Collection, stored: Stored, grade: Grade, *, by_itself: bool) -> list[Result]:
    """Changes `found`. Gives the stored results that count in place of a file that it withdrew.

    A file that the instructor grades `by_itself` always counts.
    """
    earlier, standing = {one.key: one for one in stored.results if one.file}, []
    class_sizes = Counter(one.assignment for one in earlier.values() if one.lms)
    for new, old in [(new, earlier[new.key]) for new in found.hand_ins if new.key in earlier]:
        if old.is_wrong_file and not new.meant_for:
            continue
        cause = None if by_itself else _why_it_stands(old, new)
        if not (cause or by_itself) and len(found.hand_ins) + class_sizes[old.assignment] > 2:
            cause = _why_it_may_be_another_weeks(old, new, grade)
        if cause:
            remedy = "To count this one, grade it by itself with --student."
            found.withdraw(new, f"{old.file} counts, since {cause}. {remedy}", "superseded")
            if not old.lms and new.identity.lms:  # So that its grade and feedback find their way back.
                old.lms, old.chosen_over = new.identity.lms, [*old.chosen_over, new.submission.digest]
            standing.append(old)
            continue
        new.chosen_over += tuple(old.chosen_over)
        if old.digest and old.digest != new.submission.digest and not _is_in_place(old, new):
            if by_itself or _would_lose_its_order(old, new):
                new.chosen_over += (old.digest,)
            if (doubt := _doubt(old, new)) is not None:
                change = f"{old.student}: {new.entry.file} took the place of {old.file}{doubt}."
                found.attention.append(f"{change} The old result is in replaced/.")
    return standing


def _why_it_stands(old: Result, new: HandIn) -> str | None:
    lms, lead = new.identity.lms, _lead(old, new)
    if new.meant_for and not new.misplaced and not old.is_wrong_file:
        return "the file is another assignment's notebook"
    if old.digest == new.submission.digest:
        other_attempt = lms and old.lms and lms.system == old.lms.system and not new.is_upload(old.lms)
        return "it was handed in later" if other_attempt and lead < 0 else None
    if _is_in_place(old, new):
        return None
    if lead < 0:
        return "it was handed in later"
    # Each of Moodle's later downloads still holds the file that an e-mailed one replaced.
    no_news = lead == 0 or (_zip_lead(old, new) is not None and not old.is_downloaded)
    if no_news and new.submission.digest in old.chosen_over:
        return "it has taken this file's place"
    if lms and not (old.lms or new.chosen_over) and old.score is not None:
        return "it came outside the download, and nothing tells which is later"
    return None


def _why_it_may_be_another_weeks(old: Result, new: HandIn, grade: Grade) -> str | None:
    """In a download that is too small to show what it is for, last week's notebook looks like an attempt."""
    lms = new.identity.lms
    if not (new.unplaced and lms and old.lms) or new.is_upload(old.lms) or old.score is None:
        return None
    if lms.system == old.lms.system == "moodle" and lms.id != old.lms.id:
        return "the file's participant number is another assignment's"
    [graded] = grade([new.submission])
    if graded.automatic_share > old.automatic_share:
        return None
    return "the file scores no higher, and its download is too small to show that it is for this assignment"


def _doubt(old: Result, new: HandIn) -> str | None:
    """What to add about a replacement, or None if it is an ordinary later attempt."""
    lms, lead = new.identity.lms, _lead(old, new)
    if lead < 0:
        return ", which was handed in later"
    if not (lms and old.is_downloaded):
        known = lms or old.lms or old.roster or new.person
        return "" if known else ". Only their names say that they are one student's"
    if lms.system == "moodle" and lead == 0:
        return ". No time tells which is later. Grade the latest download with the latest worksheet"
    return None


def _is_in_place(old: Result, new: HandIn) -> bool:
    """Whether the file was changed where it lies, unlike a download that was saved over another."""
    return old.file == new.entry.file and not _zip_lead(old, new)


def _would_lose_its_order(old: Result, new: HandIn) -> bool:
    """A loose file tells no time, and a Moodle file none of its own."""
    lms = new.identity.lms
    return not (lms and old.is_downloaded) or (lms.system == "moodle" and _lead(old, new) > 0)


def _lead(old: Result, new: HandIn) -> float:
    """Positive if the new file came later, negative if it came earlier, and zero if nothing tells."""
    time, upload = new.identity.handed_in, new.identity.upload
    if lead := _zip_lead(old, new):  # The worksheet may be from another day than the download.
        return lead
    if old.handed_in and time:
        return (
            time.replace(tzinfo=time.tzinfo or old.handed_in.tzinfo).timestamp() - old.handed_in.timestamp()
        )
    return upload - old.lms.upload if old.lms and old.lms.upload and upload else 0


def _zip_lead(old: Result, new: HandIn) -> float | None:
    before, now = (lms.zipped if lms else None for lms in (old.lms, new.identity.lms))
    return (now - before).total_seconds() if before and now else None
