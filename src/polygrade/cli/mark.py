"""`polygrade mark`"""

from typing import Annotated

import typer

from polygrade.cli.options import DEFAULT_OUT, AssignmentOption, CourseOption, OutOption
from polygrade.errors import UserError
lazy from polygrade.course.course import Course
lazy from polygrade.doors import console, stored

_MOST_POINTS = 100_000


def mark(
    student: Annotated[
        str | None, typer.Argument(metavar="STUDENT", help="Their id, roster id or full name.")
    ] = None,
    score: Annotated[float | None, typer.Argument(metavar="SCORE", help="In points.")] = None,
    exercise: Annotated[
        str | None,
        typer.Option("--exercise", "-e", metavar="ID", help="Default: the final score of the assignment."),
    ] = None,
    assignment: AssignmentOption = None,
    comment: Annotated[
        str | None, typer.Option("--comment", "-m", metavar="TEXT", help="Shown to the student.")
    ] = None,
    out: OutOption = DEFAULT_OUT,
    course: CourseOption = None,
) -> None:
    """Override a score or mark a written answer. The mark survives every regrade.

    Marks are kept in marks.csv in the results folder, which you can also edit in a spreadsheet. Then run
    this with no arguments to update the scores and pages.

    Example: polygrade mark ada 3.5 --exercise svd_fitter --comment "Right but for a typo."
    """
    found, terminal = Course.find(course), console.terminal()
    if (student, exercise, assignment, comment) == (None, None, None, None):
        published = stored.apply_latest_marks(out, found)
    elif student is None or score is None or not 0 <= score <= _MOST_POINTS:
        raise UserError("Name a student and a score of 0 or more, as in `polygrade mark ada 8.5`.")
    else:
        published = stored.mark_student(
            out, found, student, score, assignment=assignment, exercise=exercise, comment=comment
        )
    console.say(terminal, f"The scores and pages in {out} now agree with marks.csv.")
    console.print_list(terminal, "Scores that moved", published.moved)
    console.print_list(terminal, "Needs your attention", published.attention)
