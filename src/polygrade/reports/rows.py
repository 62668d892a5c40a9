"""A student's row in a table of scores, which reads the same in the terminal and in the class report."""

from collections.abc import Iterable

from polygrade.reports.wording import number, one_line, out_of
from polygrade.results.model import ExerciseResult, Result


def total(result: Result) -> str:
    return "ungraded" if result.score is None else out_of(result.score, result.max_score or 0)


def points(exercise: ExerciseResult) -> str:
    """Such as "1 / 2", "2 pending" or "1 / 2, 2 pending"."""
    marked, pending = out_of(exercise.score, exercise.max_score), f"{number(exercise.pending)} pending"
    if not exercise.pending:
        return marked
    return f"{marked}, {pending}" if exercise.max_score else pending


def exercise_ids(results: Iterable[Result]) -> list[str]:
    return list(dict.fromkeys(exercise.id for result in results for exercise in result.exercises))


def exercise_points(result: Result, exercises: Iterable[str]) -> list[str]:
    cells = {found.id: "pending" if found.pending else number(found.score) for found in result.exercises}
    return [cells.get(exercise, "") for exercise in exercises]


def flags(result: Result) -> list[str]:
    """What makes the score other than the graders' plain sum."""
    found = [
        result.score is None and result.reason,
        result.late and (f"late (-{number(result.penalty)})" if result.penalty else "late"),
        result.pending and f"{number(result.pending)} pending",
        result.override and "overridden",
    ]
    return [one_line(flag) for flag in found if isinstance(flag, str) and flag]


def remarks(result: Result) -> str:
    """The flags, and the root cause of each exercise's loss."""
    causes = [mistake for exercise in result.exercises for mistake in exercise.mistakes[:1]]
    if untried := sum(exercise.status == "not_attempted" for exercise in result.exercises):
        causes.append("not attempted" if untried == len(result.exercises) else f"{untried} not attempted")
    return ", ".join(dict.fromkeys([*flags(result), *causes]))
