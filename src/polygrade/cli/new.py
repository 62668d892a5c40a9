"""`polygrade new`"""

from typing import Annotated

import typer

from polygrade.cli.options import CourseOption
lazy from polygrade.authoring.scaffold import add_assignment
lazy from polygrade.course.course import Course


def new(
    assignment: Annotated[
        str, typer.Argument(metavar="ASSIGNMENT", help="Its id, such as logistic_regression.")
    ],
    course: CourseOption = None,
) -> None:
    """Add a small working assignment to the course, for you to edit.

    Example: polygrade new logistic_regression
    """
    for path in add_assignment(Course.find(course, may_be_empty=True), assignment):
        typer.echo(f"Wrote {path}")
    typer.echo(
        "They hold one example exercise, `midrange`. To make it yours, rename it in the master (both cells'\n"
        "nbgrader ids too), the grader and the points in course.toml, and replace midrange.py with a sample\n"
        "file of the new name. The mistake and the quiz questions are examples too. The last file is the\n"
        "handout, which is generated: never edit it.\n"
        f"Then run: polygrade build {assignment} && polygrade check {assignment}"
    )
