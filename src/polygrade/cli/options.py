"""Options that mean the same in every command."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from polygrade.course.course import Course

DEFAULT_OUT = Path("results")


def _beside_the_course(context: typer.Context, out: Path) -> Path:
    """From any folder of a course, so that grades are never written among the handouts."""
    source = context.get_parameter_source("out")
    if (source and source.name != "DEFAULT") or (out / "results.json").is_file():
        return out
    from polygrade.course.layout import nearest_course_root

    root = nearest_course_root(Path.cwd())
    return Path(os.path.relpath(root / out)) if root else out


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
    typer.Argument(metavar="PATH", exists=True, help="Notebooks, folders, or a learning system's zip."),
]
RosterOption = Annotated[
    Path | None,
    typer.Option(
        "--roster",
        metavar="FILE",
        exists=True,
        dir_okay=False,
        help="Your gradebook export, or a CSV of names and ids.",
    ),
]
StudentArgument = Annotated[str, typer.Argument(metavar="STUDENT", help="Their id, roster id or full name.")]
AssignmentOption = Annotated[
    str | None,
    typer.Option("--assignment", "-a", metavar="ID", help="The assignment, if the results are of several."),
]


def chosen(course: "Course", assignments: list[str] | None) -> list[str]:
    """What an `AssignmentsArgument` names, each once."""
    return list(dict.fromkeys(assignments or course.config.assignments))
