"""`polygrade quiz`"""

from pathlib import Path
from typing import Annotated

import typer

from polygrade.cli.options import (
    DEFAULT_OUT,
    AssignmentsArgument,
    CourseOption,
    ForceOption,
    OutOption,
    chosen,
)
from polygrade.files import EXPORTS, write_unless_edited
lazy from polygrade.course.course import Course
lazy from polygrade.quiz.exports import Export, canvas_package, moodle_file, practice_page

quiz = typer.Typer(
    help="Export the quiz banks. Files go to export/ in the results folder.\n\nExample: polygrade quiz page",
    no_args_is_help=True,
    rich_markup_mode=None,
)

GradedOption = Annotated[
    bool,
    typer.Option(
        "--graded", help="Export the graded questions, with their key, in place of the practice questions."
    ),
]

_CANVAS = """Write a zip for Canvas's Import Course Content > QTI .zip file.

Example: polygrade quiz canvas --graded
"""
_MOODLE = """Write a Moodle XML file, for Question bank > Import.

Example: polygrade quiz moodle degree_sweep
"""


@quiz.command()
def page(
    assignments: AssignmentsArgument = None,
    out: OutOption = DEFAULT_OUT,
    course: CourseOption = None,
    force: ForceOption = False,
) -> None:
    """Write the practice questions as one web page that works offline.

    Example: polygrade quiz page features overfitting
    """
    found = Course.find(course)
    export = practice_page(found, chosen(found, assignments))
    _write(export, out, "quiz.html", graded=False, force=force)


@quiz.command("moodle", help=_MOODLE)
@quiz.command("canvas", help=_CANVAS)
def to_system(
    context: typer.Context,
    assignments: AssignmentsArgument = None,
    graded: GradedOption = False,
    out: OutOption = DEFAULT_OUT,
    course: CourseOption = None,
    force: ForceOption = False,
) -> None:
    formats = {"canvas": (canvas_package, "quiz-canvas.zip"), "moodle": (moodle_file, "quiz-moodle.xml")}
    (make, name), found = formats[str(context.info_name)], Course.find(course)
    export = make(found, chosen(found, assignments), graded=graded)
    _write(export, out, name, graded=graded, force=force)


def _write(export: Export, out: Path, name: str, *, graded: bool, force: bool) -> None:
    path = out / EXPORTS / f"{'graded' if graded else 'practice'}-{name}"
    write_unless_edited({path: export.content}, force=force)
    typer.echo(f"Wrote {path}" + (". It holds the key: keep it from students." if graded else ""))
    for note in export.notes:
        typer.echo(f"Note: {note}")
