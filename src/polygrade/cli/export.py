"""`polygrade export`"""

from pathlib import Path
from typing import Annotated

import typer

from polygrade.cli.options import DEFAULT_OUT, AssignmentOption, CourseOption, ForceOption, OutOption
from polygrade.files import EXPORTS, write_unless_edited
lazy from polygrade.course.course import Course
lazy from polygrade.doors.console import say, terminal
lazy from polygrade.doors.stored import exportable_results, latest_results
lazy from polygrade.reports.answers import answer_files, starter_code
lazy from polygrade.reports.lms.exporting import export_to_system
lazy from polygrade.reports.lms.hand_back import choose_assignment
lazy from polygrade.reports.spreadsheet import scores_csv
lazy from polygrade.reports.wording import counted

export = typer.Typer(
    help="Take grades and feedback back to your learning system. Files go to export/ in the results folder."
    "\n\nExample: polygrade export canvas gradebook.csv",
    no_args_is_help=True,
    rich_markup_mode=None,
)

GradebookArgument = Annotated[
    Path | None,
    typer.Argument(
        metavar="FILE",
        exists=True,
        dir_okay=False,
        help="The CSV file that the system exported. Without it, only the feedback zip is written.",
    ),
]
ColumnOption = Annotated[
    str | None,
    typer.Option("--column", metavar="TITLE", help="The column to fill in, if it cannot be told."),
]


_CANVAS = """Fill in your Canvas gradebook export, and write the feedback zip.

Scores are scaled to Canvas's points. They carry no late penalty, since Canvas applies its own.

Example: polygrade export canvas gradebook.csv --column "Homework 3"
"""
_MOODLE = """Fill in your Moodle worksheet, and write the feedback zip.

Scores are scaled to Moodle's maximum grade, after the late penalty.

Example: polygrade export moodle worksheet.csv
"""


@export.command("moodle", help=_MOODLE)
@export.command("canvas", help=_CANVAS)
def to_system(
    context: typer.Context,
    gradebook: GradebookArgument = None,
    assignment: AssignmentOption = None,
    column: ColumnOption = None,
    out: OutOption = DEFAULT_OUT,
    course: CourseOption = None,
    force: ForceOption = False,
) -> None:
    found, console = Course.find(course), terminal()
    for line in export_to_system(
        "canvas" if context.info_name == "canvas" else "moodle",
        exportable_results(out, found, assignment),
        found,
        out,
        gradebook=gradebook,
        assignment=assignment,
        column=column,
        force=force,
    ):
        say(console, line)


@export.command()
def csv(
    assignment: AssignmentOption = None,
    out: OutOption = DEFAULT_OUT,
    course: CourseOption = None,
    force: ForceOption = False,
) -> None:
    """Write the scores as a plain CSV file, for any other system.

    Example: polygrade export csv --assignment three_fitters
    """
    found = Course.find(course)
    results = exportable_results(out, found, assignment)
    if assignment:
        chosen = choose_assignment(results, assignment)
        results = [result for result in results if result.assignment == chosen]
    path = out / EXPORTS / f"{assignment or 'scores'}.csv"
    write_unless_edited({path: scores_csv(results, found)}, force=force)
    typer.echo(f"Wrote {path}")


@export.command()
def answers(
    assignment: AssignmentOption = None,
    out: OutOption = DEFAULT_OUT,
    course: CourseOption = None,
    force: ForceOption = False,
) -> None:
    """Write one .py file per student, for JPlag, Dolos or MOSS.

    Example: polygrade export answers
    """
    found = Course.find(course)
    results = latest_results(out, found).results
    chosen = choose_assignment(results, assignment)
    folder, starter = out / EXPORTS / f"{chosen}-answers", out / EXPORTS / f"{chosen}-starter.py"
    files = {folder / name: text for name, text in answer_files(results, found, chosen).items()}
    write_unless_edited({**files, starter: starter_code(found, chosen)}, force=force)
    typer.echo(f"Wrote {counted(len(files), 'file')} to {folder}")
    typer.echo(f"Wrote {starter}: the handout's own code, which the detector should be told to ignore.")
