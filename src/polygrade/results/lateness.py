"""The one place where course.toml's due times and late policy meet a result."""

from collections.abc import Iterable
from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo

from polygrade.course.config import Config
from polygrade.intake.identity import id_key
from polygrade.results.model import Result


def with_lateness(
    result: Result, config: Config, handed_in: datetime | None, flagged: bool = False
) -> Result:
    """A copy with its lateness and penalty. Calling it again replaces them, so a penalty is taken once.

    A time without a zone is the course's local time. `flagged` is a LATE flag that came without a time.
    """
    assignment = config.assignments.get(result.assignment or "")
    due = assignment.due if assignment else None
    zone = ZoneInfo(config.time_zone) if config.time_zone else due.tzinfo if due else None
    extension = extension_for(result, config)
    handed_in = handed_in and _in_zone(handed_in, zone)
    seconds, late, percent = None, flagged, 0.0
    if handed_in and due:
        # Timestamps, because Python subtracts times in one zone as if the clocks never changed.
        deadline = max(_in_zone(time, zone).timestamp() for time in (due, extension or due))
        seconds = max(0, handed_in.timestamp() - deadline)
        late, percent = seconds > 0, config.late.penalty_percent(seconds)
    elif flagged and not extension:
        percent = config.late.penalty_percent(None)
    update = {"handed_in": handed_in, "late": late, "seconds_late": seconds, "penalty_percent": percent}
    excused = bool(late and seconds is None and extension)
    result = result.model_copy(update=update | {"excused": excused})
    return result.with_exercises(result.exercises) if result.status == "graded" else result


def extension_for(result: Result, config: Config) -> datetime | None:
    assignment = config.assignments.get(result.assignment or "")
    if not assignment or not assignment.extensions:
        return None
    ids = result.ids
    return next((time for who, time in assignment.extensions.items() if id_key(who) in ids), None)


def lateness_doubts(results: Iterable[Result], config: Config) -> list[str]:
    """What the instructor must settle, because the download does not say when work came."""
    results, doubts = list(results), []
    for name, assignment in config.assignments.items():
        own = [result for result in results if result.assignment == name]
        untimed = [result for result in own if result.handed_in is None]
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
            moodle = any(result.lms and result.lms.system == "moodle" for result in unknown)
            doubts.append(
                f"{name}: No hand-in time is known for {len(unknown)} of {len(own)}, taken as on time."
                + (" Give Moodle's grading worksheet, in English, as --roster." if moodle else "")
            )
        for who in assignment.extensions if own else ():
            if not (holders := [result for result in own if id_key(who) in result.ids]):
                doubts.append(
                    f"{name}: The extension for `{who}` matches no result. Check it in course.toml."
                )
            elif len(holders) > 1:
                students = ", ".join(result.student for result in holders[:5])
                doubts.append(f"{name}: The extension for `{who}` applies to each of {students}. Use one id.")
    return doubts


def _in_zone(time: datetime, zone: tzinfo | None) -> datetime:
    return time if time.tzinfo else time.replace(tzinfo=zone)
