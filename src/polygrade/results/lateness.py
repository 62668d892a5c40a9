"""The one place where course.toml's due times and late policy meet a result."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo

from polygrade.course.config import Config
from polygrade.results.model import Result, typed_keys


def with_lateness(
    result: Result, config: Config, handed_in: datetime | None, flagged: bool = False
) -> Result:
    """A copy with its lateness and penalty. Calling it again replaces them, so a penalty is taken once.

    A time without a zone is the course's local time. `flagged` is a LATE flag that came without a time.
    """
    assignment = config.assignments.get(result.assignment or "")
    due = assignment.due if assignment else None
    zone = _zone(config, due)
    extension = extension_for(result, config)
    handed_in = handed_in and _in_zone(handed_in, zone)
    seconds, late, percent = None, flagged, 0.0
    if handed_in and due:
        # Timestamps, because Python subtracts times in one zone as if the clocks never changed.
        seconds = max(0, handed_in.timestamp() - _in_zone(extension or due, zone).timestamp())
        late, percent = seconds > 0, config.late.penalty_percent(seconds)
    elif flagged and not extension:
        percent = config.late.penalty_percent(None)
    update = {"handed_in": handed_in, "late": late, "seconds_late": seconds, "penalty_percent": percent}
    excused = bool(late and seconds is None and extension)
    result = result.model_copy(update=update | {"excused": excused})
    return result.with_exercises(result.exercises) if result.status == "graded" else result


def extension_for(result: Result, config: Config) -> datetime | None:
    """The student's own due time, if it is later than everybody's."""
    assignment = config.assignments.get(result.assignment or "")
    if not (assignment and assignment.extensions and assignment.due):
        return None
    ids, zone = result.ids, _zone(config, assignment.due)
    own = [time for who, time in assignment.extensions.items() if ids.intersection(typed_keys(who))]
    due = _in_zone(assignment.due, zone).timestamp()
    return next((time for time in own if _in_zone(time, zone).timestamp() > due), None)


def lateness_doubts(results: Iterable[Result], config: Config, absent: Sequence[Result] = ()) -> list[str]:
    """What the instructor must settle, because the download does not say when work came."""
    results, doubts = list(results), []
    for name, assignment in config.assignments.items():
        own = [result for result in results if result.assignment == name]
        untimed = [result for result in own if result.file and result.handed_in is None]
        flagged = [result for result in untimed if result.late]
        if flagged and config.late.percent_per_day:
            doubts.append(
                f"{name}: Canvas flags {len(flagged)} as LATE but gives no times, so the per-day policy "
                "cannot be applied. Canvas can apply its own."
            )
        doubts += [
            f"{result.student}: Flagged LATE, with an extension and no hand-in time. No penalty was taken."
            for result in flagged
            if extension_for(result, config)
        ]
        unknown = [result for result in untimed if not (result.lms and result.lms.system == "canvas")]
        if unknown and assignment.due:
            moodle = any(one.is_downloaded and one.lms and one.lms.system == "moodle" for one in unknown)
            doubts.append(
                f"{name}: No hand-in time is known for {len(unknown)} of {len(own)}, taken as on time."
                + (" Give Moodle's grading worksheet, in English, as --roster." if moodle else "")
            )
        everybody = [*own, *(result for result in absent if result.assignment == name)]
        doubts += _extension_doubts(name, everybody, config) if own else []
    return doubts


def _extension_doubts(assignment: str, results: list[Result], config: Config) -> Iterator[str]:
    extensions = config.assignments[assignment].extensions
    known = [(result, result.ids) for result in results] if extensions else []
    for who in extensions:
        about, keys = f"{assignment}: The extension for `{who}`", typed_keys(who)
        holders = [result for result, ids in known if ids.intersection(keys)]
        if not holders:
            yield f"{about} matches no student. Check it in course.toml."
        elif len(holders) > 1:
            yield f"{about} applies to each of {', '.join(one.student for one in holders[:5])}. Use one id."
        elif not extension_for(holders[0], config):
            yield f"{about} ends no later than the due time, and has no effect. Check it in course.toml."


def _zone(config: Config, due: datetime | None) -> tzinfo | None:
    return ZoneInfo(config.time_zone) if config.time_zone else due.tzinfo if due else None


def _in_zone(time: datetime, zone: tzinfo | None) -> datetime:
    return time if time.tzinfo else time.replace(tzinfo=zone)
