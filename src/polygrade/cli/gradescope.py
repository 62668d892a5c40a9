"""`polygrade gradescope`"""

from pathlib import Path
from typing import Annotated

import typer

from polygrade.cli.options import CourseOption, ForceOption
from polygrade.files import write_unless_edited
lazy from polygrade.course.course import Course
lazy from polygrade.doors.gradescope.bundle import autograder_zip

ToOption = Annotated[
    Path | None,
    typer.Option("--to", metavar="FILE", dir_okay=False, help="Default: ASSIGNMENT-autograder.zip."),
]


def gradescope(
    assignment: Annotated[str, typer.Argument(metavar="ASSIGNMENT", help="Its id in course.toml.")],
    to: ToOption = None,
    course: CourseOption = None,
    force: ForceOption = False,
) -> None:
    """Build the autograder zip to upload to Gradescope.

    It holds the solutions, so keep it private.

    Example: polygrade gradescope three_fitters
    """
    found, path = Course.find(course), to or Path(f"{assignment}-autograder.zip")
    write_unless_edited({path: autograder_zip(found, assignment)}, force=force)
    answers, points = found.lesson(assignment).answers, found.assignment(assignment).points
    automatic = sum(worth for exercise, worth in points.items() if not answers[exercise].written)
    typer.echo(f"Wrote {path}. Upload it to a programming assignment with {automatic:g} autograder points.")
