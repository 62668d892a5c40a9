"""A download of a file or two, in which last week's notebook looks just like a new attempt at last week."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from polygrade.doors.advice import Advice
from polygrade.intake.attempts import HandIn
from polygrade.intake.collect import Collection
from polygrade.intake.placement import TELLING
from polygrade.intake.rosters import Rosters
from polygrade.results.model import Result
from polygrade.results.store import Stored, read_stored

_ANY = "ASSIGNMENT"


def recall(out: Path, download: list[HandIn], rosters: Rosters | None) -> str | None:
    """Its assignment, if an upload of it was graded before, or somebody else on its Moodle worksheet."""
    slots = {file.identity.lms.slot for file in download if file.identity.lms}
    for worksheet in rosters.worksheets if rosters else []:
        if not slots.isdisjoint(listed := {("moodle", number) for number in worksheet}):
            slots |= listed
    weeks = {
        one.meant_for if one.is_wrong_file else one.assignment
        for one in read_stored(out).results
        if one.lms and one.lms.slot in slots and not one.unplaced
    }
    return weeks.pop() if len(weeks) == 1 else None


def hold_back(found: Collection, stored: Stored, advice: Advice) -> list[Result]:
    """Withdraws each such file that would replace a result, and gives those results."""
    earlier = {one.key: one for one in stored.results if one.assignment and not one.misplaced}
    is_whole_class, standing = _class_size(found, earlier.values()) < TELLING, []
    weeks = defaultdict(set)
    for file in found.hand_ins:
        weeks[file.download].add(file.submission.assignment)
    for new, old in [(new, earlier[new.key]) for new in found.hand_ins if new.key in earlier]:
        lms = new.identity.lms
        if not (new.unplaced and lms) or (old.lms and old.lms.slot == lms.slot):
            continue
        if old.lms and lms.system == old.lms.system == "moodle":
            cause = "the file has another assignment's participant number. Say which with"
            command = advice.grade(new, _ANY)
        elif is_whole_class:
            continue
        elif len(weeks[new.download] - {None}) > 1:
            cause = "the download holds notebooks of several assignments. Say which one it is for with"
            command = advice.grade(new, _ANY)
        else:
            cause = f"the download is too small to show its assignment. If it is for {old.assignment}, run"
            command = advice.grade(new, old.assignment or _ANY)
        found.withdraw(new, f"{old.file or 'Your mark'} counts, since {cause} {command}.", "superseded")
        standing.append(old)
    return standing


def _class_size(found: Collection, results: Iterable[Result]) -> int:
    sizes = Counter(week for _, week in found.keys | {one.key for one in results})
    sections = found.rosters.sections if found.rosters else []
    return max([*sizes.values(), sum(person.is_real for people in sections for person in people)])


def guesses(found: Collection, stored: Stored, advice: Advice, *, by_itself: bool) -> list[str]:
    """Says what each such download was taken for, where the folder gives cause to doubt it."""
    weeks = {one.assignment for one in stored.results if one.assignment}
    downloads, lines = defaultdict(list), []
    for file in found.hand_ins:
        if not file.submission.assignment and (file.unplaced or file.person):
            about = f"{file.identity.student}: Nothing shows which assignment {file.entry.file} is for."
            lines.append(f"{about} Say which with {advice.grade(file, _ANY)}.")
        elif file.unplaced and not by_itself:
            downloads[advice.source(file)].append(file)
    for source, files in downloads.items():
        taken = {file.meant_for or file.submission.assignment or "" for file in files}
        if others := sorted(weeks - taken if len(taken) == 1 else weeks | taken):
            week, which = (others[0], others[0]) if len(others) == 1 else (_ANY, "another")
            lines.append(
                f"{source} is too small to show its assignment, and was taken for "
                f"{' and '.join(sorted(taken))}. If it is for {which}, run {advice.grade(files[0], week)}."
            )
    return lines
