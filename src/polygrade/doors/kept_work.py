"""The notebooks that a results folder keeps, and whether their results still follow course.toml."""

from collections.abc import Iterable
from dataclasses import replace
from math import isclose
from pathlib import Path

from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.intake.notebook import read_submission
from polygrade.intake.submission import Submission
from polygrade.results.lateness import with_lateness
from polygrade.results.model import Result
from polygrade.results.store import notebook_path

_FROM_THE_HAND_IN = (
    "name",
    "roster",
    "lms",
    "digest",
    "misplaced",
    "meant_for",
    "unplaced",
    "chosen_over",
    "notes",
)


def is_ungraded(result: Result) -> bool:
    """Whether the file could not be graded, whatever mark it has had since."""
    return (result.override.automatic if result.override else result).status == "ungraded"


def kept_submission(out: Path, result: Result, course: Course) -> Submission | None:
    copy = out / notebook_path(result)
    if is_ungraded(result) or not copy.is_file():
        return None
    kept = read_submission(copy.read_bytes(), result.file, result.student, course, result.assignment)
    return replace(kept, assignment=result.assignment)  # A changed course may make it look like another.


def in_place_of(old: Result, again: Result, course: Course) -> Result:
    """The result of a kept notebook, with all that was known of the file that it came from."""
    known = {field: getattr(old, field) for field in _FROM_THE_HAND_IN if field != "notes" or old.exercises}
    again = again.model_copy(update=known | {"practice": course.practice})
    return with_lateness(again, course.config, old.handed_in, old.flagged_late)


def is_out_of_date(result: Result, course: Course) -> bool:
    """Whether the points, the deadlines or the course itself are no longer those that it was graded with."""
    settings = course.config.assignments.get(result.assignment or "")
    if not settings or is_ungraded(result) or (course.practice and not result.practice):
        return False
    points = {one.id: worth for one in result.exercises if (worth := one.max_score + one.pending)}
    same_points = points.keys() == settings.scored.keys() and all(
        isclose(worth, settings.scored[name], abs_tol=1e-3) for name, worth in points.items()
    )
    now = with_lateness(result, course.config, result.handed_in, result.flagged_late)
    return (
        bool(points and not same_points)
        or (now.late, now.penalty_percent) != (result.late, result.penalty_percent)
        or result.practice != course.practice
    )


def out_of_date(results: Iterable[Result], course: Course) -> list[str]:
    changed = dict.fromkeys(result.assignment for result in results if is_out_of_date(result, course))
    return [
        f"The course has changed since {name} was graded. Run `polygrade regrade {name}`." for name in changed
    ]


def refuse_out_of_date(results: Iterable[Result], course: Course) -> None:
    if lines := out_of_date(results, course):
        raise UserError("\n".join(lines))
