"""Decides which counts, where a student has both a new file and a stored result, and says why."""

from pathlib import Path

from polygrade.doors.advice import Advice
from polygrade.intake.attempts import HandIn
from polygrade.intake.collect import Collection
from polygrade.intake.placement import TELLING
from polygrade.results.model import Result
from polygrade.results.store import Stored, was_replaced


def settle(found: Collection, stored: Stored, out: Path, advice: Advice, *, by_itself: bool) -> list[Result]:
    """Changes `found`. Gives the stored results that count in place of a file that it withdrew.

    A file that the instructor grades `by_itself` counts, unless it is another assignment's notebook.
    """
    earlier, standing = {one.key: one for one in stored.results if one.file}, []
    pairs = [(new, earlier[new.key]) for new in found.hand_ins if new.key in earlier]
    # Asked first, since the loop gives stored results the ids of this download.
    missed = {
        new for new, old in pairs if new.identity.lms and not old.lms and _was_missed(new, found, stored, out)
    }
    for new, old in pairs:
        if old.is_wrong_file and not new.meant_for:
            continue
        if new.meant_for and not new.misplaced and not old.is_wrong_file:
            cause, remedy = "the file is another assignment's notebook", ""
        elif cause := "" if by_itself else _why_it_stands(old, new, new in missed):
            remedy = f" {advice.to_count(new, old)}"
        if cause:
            found.withdraw(new, f"{old.file} counts, since {cause}.{remedy}", "superseded")
            if not old.lms and new.identity.lms:  # So that its grade and feedback find their way back.
                old.lms, old.chosen_over = new.identity.lms, [*old.chosen_over, new.submission.digest]
                old.unplaced = new.unplaced
            if not (old.is_downloaded or old.handed_in) and old.lms and new.is_upload(old.lms):
                # As if the download had been graded first.
                old.handed_in, old.late = new.identity.handed_in, old.late or new.identity.flagged_late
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


def _why_it_stands(old: Result, new: HandIn, was_missed: bool) -> str:
    lms, lead = new.identity.lms, _lead(old, new)
    if old.digest == new.submission.digest:
        other_attempt = lms and old.lms and lms.system == old.lms.system and not new.is_upload(old.lms)
        return "it was handed in later" if other_attempt and lead < 0 else ""
    if _is_in_place(old, new):
        return ""
    if lead < 0:
        return "it was handed in later"
    # Each of Moodle's later downloads still holds the file that an e-mailed one replaced.
    no_news = lead == 0 or (_zip_lead(old, new) is not None and not old.is_downloaded)
    if no_news and new.submission.digest in old.chosen_over:
        return "it has taken this file's place"
    if lms and not (old.lms or new.chosen_over or was_missed) and old.score is not None:
        return "it came outside the download, and nothing tells which is later"
    return ""


def _was_missed(new: HandIn, found: Collection, stored: Stored, out: Path) -> bool:
    """Whether a download that lacked this upload was graded before. Another section's does not count."""
    week = new.submission.assignment
    earlier = [one for one in stored.results if one.lms and (one.meant_for or one.assignment) == week]
    if not earlier or was_replaced(out, week, new.submission.digest):
        return False
    if section := found.section_of(new.person):
        return any(found.person_of(one.display_name, one.roster) in section for one in earlier)
    ids = {
        file.identity.lms.id for file in found.hand_ins if file.identity.lms and file.download == new.download
    }
    return len(ids) < TELLING or any(one.lms and one.lms.id in ids for one in earlier)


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
