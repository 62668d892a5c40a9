"""Looks results up and marks them, having first brought in what was marked in Formgrader."""

from difflib import get_close_matches
from pathlib import Path

from polygrade.course.course import Course
from polygrade.doors.console import print_list, terminal
from polygrade.doors.kept_work import refuse_out_of_date
from polygrade.doors.nbgrader.link import bring_in_marks
from polygrade.doors.publish import Published, give_mark, publish, remove_result
from polygrade.errors import UserError
from polygrade.results import store
from polygrade.results.folder import SCORES
from polygrade.results.marks import Finder, ambiguous
from polygrade.results.model import Result


def latest_results(out: Path, course: Course) -> store.Stored:
    """With the marks given since they were stored, in marks.csv or in Formgrader."""
    if published := bring_in_marks(out, course):
        print_list(terminal(stderr=True), "Needs your attention", published.attention)
    return store.load_stored(out)


def exportable_results(out: Path, course: Course, assignment: str | None) -> list[Result]:
    results = latest_results(out, course).results
    refuse_out_of_date((result for result in results if assignment in (None, result.assignment)), course)
    return results


def results_of(out: Path, course: Course, student: str, assignment: str | None) -> list[Result]:
    """One student's results, by any of their ids or their name."""
    bring_in_marks(out, course)
    stored = store.load_stored(out)
    results = [one for one in (*stored.absent, *stored.results) if assignment in (None, one.assignment)]
    finder, found = Finder(results), []
    for name in dict.fromkeys(result.assignment for result in results):
        if len(matches := finder.find(student, name)) > 1:
            raise ambiguous(student, matches)
        found += matches
    if not found:
        names = [name for result in results for name in (result.student, result.display_name)]
        guess = get_close_matches(student, names, n=1, cutoff=0.5)
        raise UserError(
            f"{out} holds no result for `{student}`{f' in {assignment}' if assignment else ''}. "
            + (f"Did you mean `{guess[0]}`?" if guess else f"{out / SCORES} lists the students.")
        )
    return found


def apply_latest_marks(out: Path, course: Course) -> Published:
    store.require_results(out)
    return bring_in_marks(out, course) or publish(out, course)


def mark_student(
    out: Path,
    course: Course,
    student: str,
    score: float,
    *,
    assignment: str | None,
    exercise: str | None,
    comment: str | None,
) -> Published:
    results = results_of(out, course, student, assignment)
    results = [one for one in results if any(part.id == exercise for part in one.exercises)] or results
    result = _only(results, student)
    refuse_out_of_date([result], course)  # Or the mark would be out of points that are gone.
    published = give_mark(out, course, result, exercise, score, comment)
    if entered := bring_in_marks(out, course):  # So that Formgrader shows the new mark.
        published.attention = entered.attention
    return published


def remove_student(
    out: Path, course: Course, student: str, assignment: str | None
) -> tuple[Result, Published]:
    found = results_of(out, course, student, assignment)
    if not (results := [one for one in found if one.file or one.override]):
        raise UserError(f"{out} holds no result for `{student}`, who handed in nothing.")
    result = _only(results, student)
    return result, remove_result(out, course, result)


def _only(results: list[Result], student: str) -> Result:
    if len(results) > 1:
        names = ", ".join(str(result.assignment) for result in results)
        raise UserError(f"That could be {student} in any of {names}. Choose one with --assignment.")
    return results[0]
