"""A student's row in a table of scores, which reads the same in the terminal and in the class report."""

import re
from collections.abc import Iterable

from polygrade.reports.wording import alphabetical, number, one_line, out_of
from polygrade.results.model import ExerciseResult, Result


def by_name(results: Iterable[Result]) -> list[Result]:
    return sorted(results, key=lambda result: (alphabetical(result.display_name), result.student))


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
        result.misplaced and f"handed in for {result.meant_for or 'another assignment'}",
    ]
    return [one_line(flag) for flag in found if isinstance(flag, str) and flag]


def causes(exercise: ExerciseResult) -> list[str]:
    """Its named mistakes, the root cause first, or else the error that stopped it."""
    failures = (check.message for check in exercise.checks if check.status == "failed")
    errors = [found[1] for message in failures if (found := re.search(r"\braised (\w{1,40})", message))]
    return exercise.mistakes or errors[:1]


def remarks(result: Result) -> str:
    """The flags, and the root cause of each exercise's loss."""
    found = [cause for exercise in result.exercises for cause in causes(exercise)[:1]]
    if untried := sum(exercise.status == "not_attempted" for exercise in result.exercises):
        found.append("not attempted" if untried == len(result.exercises) else f"{untried} not attempted")
    return ", ".join(dict.fromkeys([*flags(result), *found]))
