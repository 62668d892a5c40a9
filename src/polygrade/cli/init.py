"""`polygrade init`"""

from pathlib import Path
from typing import Annotated

import typer

from polygrade.cli.options import ForceOption
lazy from polygrade.authoring.copies import copy_course
lazy from polygrade.course.course import Course


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where your course goes.")],
    empty: Annotated[bool, typer.Option("--empty", help="Leave out the shipped assignments.")] = False,
    force: ForceOption = False,
) -> None:
    """Make your own copy of the course, with a fresh seed.

    Example: polygrade init my-course
    """
    copy_course(Course.bundled(), folder, force=force, empty=empty)
    then = "To add an assignment: polygrade new ASSIGNMENT" if empty else "To grade: polygrade grade PATH"
    typer.echo(
        f"Your course is in {folder.resolve()}. Keep it private: give students only what is in exercises/.\n"
        "Points, deadlines and limits are in course.toml.\n"
        f"Run every command in that folder, so that they share its results/. {then}"
    )
