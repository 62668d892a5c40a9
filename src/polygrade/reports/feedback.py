"""A student's feedback as HTML. It is made from one result, so it holds nothing about anyone else."""

from polygrade.course.course import Course
from polygrade.reports.findings import about_the_score, assignment_title, first_to_fix, wrong_notebook
from polygrade.reports.rendering import render
from polygrade.results.model import ExerciseResult, Result


def feedback_page(result: Result, course: Course) -> str:
    """One page that needs no other file, no script and no network."""
    return _render_result("feedback.html", result, course)


def feedback_html(result: Result, course: Course) -> str:
    """All that the page says, as a cell's output."""
    return _render_result("output.html", result, course)


def exercise_html(exercise: ExerciseResult) -> str:
    """One exercise as a cell's output. It still reads well where Jupyter strips its style sheet."""
    return render("output.html", exercise=exercise)


def _render_result(template: str, result: Result, course: Course) -> str:
    return render(
        template,
        result=result,
        course_title=course.config.title,
        title=assignment_title(result.assignment, course),
        wrong_notebook=wrong_notebook(result, course),
        first=first_to_fix(result),
        about_the_score=about_the_score(result, course),
    )
