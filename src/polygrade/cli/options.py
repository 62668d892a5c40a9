"""Options that mean the same in every command."""

import os
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated

import typer

lazy from polygrade.course.course import Course
lazy from polygrade.course.work_folder import results_for

DEFAULT_OUT = Path("results")


def _beside_the_course(context: typer.Context, out: Path) -> Path:
    """From any folder of a course or of lessons, so that grades are never written among the handouts."""
    source = context.get_parameter_source("out")
    if (source and source.name != "DEFAULT") or (out / "results.json").is_file():
        return out
    return Path(os.path.relpath(results_for(Path.cwd())))


def _existing(paths: list[Path]) -> list[Path]:
    for path in paths:
        if not path.exists():
            nearby = [*path.parent.glob("*"), *Path().glob("*"), *Path().glob("*/*"), *Path("..").glob("*")]
            names = get_close_matches(path.name, {found.name for found in nearby}, n=1, cutoff=0.8)
            guess = next((f" Did you mean '{found}'?" for found in nearby if found.name in names), "")
            raise typer.BadParameter(f"Path '{path}' does not exist.{guess}")
    return paths


CourseOption = Annotated[
    Path | None,
    typer.Option(
        "--course",
        metavar="DIR",
        help="The course. Default: the nearest course.toml upward, else the bundled one.",
    ),
]
OutOption = Annotated[
    Path,
    typer.Option(
        "--out",
        metavar="DIR",
        callback=_beside_the_course,
        show_default=False,
        help="The folder of results. Default: results/ in the course that you are in, else here.",
    ),
]
JobsOption = Annotated[
    int | None,
    typer.Option("--jobs", "-j", min=1, metavar="N", help="Notebooks graded at once. Default: all cores."),
]
ForceOption = Annotated[bool, typer.Option("--force", help="Replace files that already exist.")]
AssignmentsArgument = Annotated[
    list[str] | None, typer.Argument(metavar="ASSIGNMENT", help="Default: every assignment.")
]
PathsArgument = Annotated[
    list[Path],
    typer.Argument(
        metavar="PATH", callback=_existing, help="Notebooks, folders, or a learning system's zip."
    ),
]
RosterOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--roster",
        metavar="FILE",
        exists=True,
        dir_okay=False,
        help="Your gradebook export, or a CSV of names and ids. Repeat it for each section.",
    ),
]
StudentArgument = Annotated[str, typer.Argument(metavar="STUDENT", help="Their id, roster id or full name.")]
AssignmentOption = Annotated[
    str | None,
    typer.Option("--assignment", "-a", metavar="ID", help="The assignment, if the results are of several."),
]


def chosen(course: Course, assignments: list[str] | None) -> list[str]:
    """What an `AssignmentsArgument` names, each once."""
    return list(dict.fromkeys(assignments or course.config.assignments))
