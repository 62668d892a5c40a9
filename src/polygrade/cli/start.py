"""`polygrade start`"""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from polygrade.cli.options import CourseOption
lazy from polygrade.authoring.learner import copy_handouts, lesson_to_go_on_with
lazy from polygrade.course.course import Course
lazy from polygrade.course.layout import nearest_course_root
lazy from polygrade.course.work_folder import (
    DEFAULT_NAME,
    enclosing_work_folder,
    mark_work_folder,
    results_for,
)
lazy from polygrade.doors.lab import address_of_open_lab, open_lab

FolderArgument = Annotated[
    Path | None,
    typer.Argument(
        metavar="DIR", help="Your work folder. Default: the one that you are in, else my-lessons."
    ),
]


def start(
    folder: FolderArgument = None,
    course: CourseOption = None,
    lab: Annotated[bool, typer.Option(help="Open JupyterLab there.")] = True,
) -> None:
    """Learn on your own, in JupyterLab.

    The lessons are copied to a work folder. Run it again to carry on. Your work is never overwritten.

    Example: polygrade start my-lessons
    """
    found = Course.find(course)
    folder = _work_folder(folder, found)
    lessons = copy_handouts(found, folder)
    mark_work_folder(folder)
    begun = any(copy.begun for copy in lessons.values())
    typer.echo(f"Your lessons are in {folder}{', as you left them' if begun else ''}.")
    if lesson := lesson_to_go_on_with(lessons, results_for(folder)):
        typer.echo(f"{'Go on' if begun else 'Begin'} with {lesson.path.name}, save it, and grade it with:")
        typer.echo(f"  {_grade_command(lesson.path, found)}")
    else:
        typer.echo("Every one has full marks. Well done.")
    if lab and (address := address_of_open_lab(folder)):
        typer.echo(f"JupyterLab is already open there, from another terminal: {address}")
    elif lab:
        typer.echo(
            "Opening JupyterLab. Leave this terminal open, and grade in another. Ctrl-C twice ends it."
        )
        open_lab(folder)


def _work_folder(given: Path | None, course: Course) -> Path:
    """Never a second, blank one inside the first, which would look like lost work."""
    here = Path.cwd()
    unmarked = any(any(here.glob(f"[0-9]-{name}.ipynb")) for name in course.config.assignments)
    current = enclosing_work_folder(here) or (here if unmarked else None)
    if current and given in (None, Path(current.name)):
        return current
    return (given or Path(DEFAULT_NAME)).resolve()


def _grade_command(notebook: Path, course: Course) -> str:
    """It means the same here and in the work folder, where JupyterLab's terminals open."""
    places, words = (Path.cwd(), notebook.parent), ["polygrade", "grade", str(notebook)]
    if not course.practice and any(nearest_course_root(place) != course.root for place in places):
        words += ["--course", str(course.root)]
    if results_for(Path.cwd()) != (results := results_for(notebook.parent)):
        words += ["--out", str(results)]
    return shlex.join(words)
