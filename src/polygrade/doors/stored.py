"""Looks results up and marks them, having first brought in what was marked in Formgrader."""

from difflib import get_close_matches
from pathlib import Path

from polygrade.course.course import Course
from polygrade.doors.console import print_list, terminal
from polygrade.doors.nbgrader.link import bring_in_marks
from polygrade.doors.publish import Published, give_mark, publish
from polygrade.errors import UserError
from polygrade.results import store
from polygrade.results.folder import SCORES
from polygrade.results.marks import Finder
from polygrade.results.model import Result


def latest_results(out: Path, course: Course) -> store.Stored:
    """With the marks given since they were stored, in marks.csv or in Formgrader."""
    if published := bring_in_marks(out, course):
        print_list(terminal(stderr=True), "Needs your attention", published.attention)
    return store.load_stored(out)


def results_of(out: Path, course: Course, student: str, assignment: str | None) -> list[Result]:
    """One student's results, by any of their ids or their name."""
    bring_in_marks(out, course)
    results = [result for result in store.load_results(out) if assignment in (None, result.assignment)]
    finder, found = Finder(results), []
    for name in dict.fromkeys(result.assignment for result in results):
        if len(matches := finder.find(student, name)) > 1:
            raise UserError(
                f"`{student}` could be {' or '.join(m.student for m in matches)}. Name one of them."
            )
        found += matches
    if not found:
        guess = get_close_matches(student, [result.student for result in results], n=1, cutoff=0.5)
        raise UserError(
            f"{out} holds no result for `{student}`{f' in {assignment}' if assignment else ''}. "
            + (f"Did you mean `{guess[0]}`?" if guess else f"{out / SCORES} lists the students.")
        )
    return found


def apply_latest_marks(out: Path, course: Course) -> Published:
    if not (out / store.RESULTS).is_file():
        raise UserError(f"{out} holds no results. Run `polygrade grade` first, or name it with --out.")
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
    if len(results) > 1:
        names = ", ".join(str(result.assignment) for result in results)
        raise UserError(f"{student} has results for {names}. Choose one with --assignment.")
    published = give_mark(out, course, results[0], exercise, score, comment)
    if entered := bring_in_marks(out, course):  # So that Formgrader shows the new mark.
        published.attention = entered.attention
    return published
