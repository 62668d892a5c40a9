"""Scores as a CSV file for a spreadsheet, or for a learning system that takes any table."""

import csv
import io
from collections.abc import Iterable, Sequence

from polygrade.course.course import Course
from polygrade.reports.wording import number, one_line
from polygrade.results.csv_cells import escaped
from polygrade.results.model import Result

BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel reads UTF-8 in the local code page.
PLACES = 4


def scores_csv(results: Iterable[Result], course: Course) -> str:
    """One row per result and one column per exercise. What is ungraded or pending is blank, never zero."""
    results = list(results)
    ids = list(dict.fromkeys(heading for result in results for heading in _ids(result)))
    exercises = _exercise_columns(results, course)
    totals = ["score", "max_score", "raw_score", "penalty", "pending", "late"]
    header = ["student", "name", *ids, "assignment", "status", *totals, *exercises.values()]
    rows = [[as_text(heading) for heading in [*header, "mistakes", "comment", "file"]]]
    for result in results:
        who = [result.student, result.name, *map(_ids(result).get, ids), result.assignment]
        scores = {
            (result.assignment, found.id): found.score for found in result.exercises if not found.pending
        }
        mistakes = dict.fromkeys(mistake for found in result.exercises for mistake in found.mistakes)
        rows.append(
            [
                *map(as_text, [*who, "pending" if result.pending else result.status]),
                *map(_figure, [final_score(result), result.max_score, unpenalised_score(result)]),
                *map(_figure, [result.penalty or None, result.pending or None]),
                "yes" if result.late else "",
                *(_figure(scores.get(column)) for column in exercises),
                *map(as_text, [" ".join(mistakes), _comment(result), result.file]),
            ]
        )
    return BYTE_ORDER_MARK + csv_text(rows)


def final_score(result: Result) -> float | None:
    """What a gradebook may be told: nothing, while any part waits for a mark."""
    return None if result.pending else result.score


def unpenalised_score(result: Result) -> float | None:
    return None if result.pending else result.raw_score


def as_text(text: str | None) -> str:
    """A cell that no spreadsheet takes for a formula."""
    return escaped(one_line(text or ""))


def csv_text(rows: Iterable[Sequence[str]], delimiter: str = ",") -> str:
    written = io.StringIO()
    csv.writer(written, delimiter=delimiter).writerows(rows)
    return written.getvalue()


def _ids(result: Result) -> dict[str, str]:
    return ({f"{result.lms.system}_id": result.lms.id} if result.lms else {}) | result.roster


def _exercise_columns(results: list[Result], course: Course) -> dict[tuple[str | None, str], str]:
    """Headings by assignment and exercise. They name the assignment only when there are several."""
    present = dict.fromkeys(result.assignment for result in results if result.assignment)
    columns: list[tuple[str | None, str]] = [
        (name, exercise)
        for name, assignment in course.config.assignments.items()
        if name in present
        for exercise in assignment.scored
    ]
    columns += [(result.assignment, exercise.id) for result in results for exercise in result.exercises]
    return {
        (name, exercise): f"{name}.{exercise}" if len(present) > 1 else exercise for name, exercise in columns
    }


def _comment(result: Result) -> str:
    comments = [result.score is None and result.reason, result.override and result.override.comment]
    for exercise in result.exercises:
        if exercise.override and exercise.override.comment:
            comments.append(f"{exercise.id}: {exercise.override.comment}")
    return " ".join(comment for comment in comments if isinstance(comment, str))


def _figure(value: float | None) -> str:
    return "" if value is None else number(value, PLACES)
