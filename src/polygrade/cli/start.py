"""`polygrade start`"""

from pathlib import Path
from typing import Annotated

import typer

from polygrade.cli.options import CourseOption


def start(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Your work folder.")] = Path("my-lessons"),
    course: CourseOption = None,
    lab: Annotated[bool, typer.Option(help="Open JupyterLab there.")] = True,
) -> None:
    """Learn on your own, in JupyterLab.

    The lessons are copied to a work folder. Run it again to carry on. Your work is never overwritten.

    Example: polygrade start my-lessons
    """
    import shlex

    from polygrade.authoring.copies import copy_handouts
    from polygrade.course.course import Course

    begun = any(folder.glob("[0-9]*-*.ipynb"))
    first, *_ = copy_handouts(Course.find(course), folder)
    grade = ["polygrade", "grade", str(first), *(["--course", str(course)] if course else [])]
    if begun:
        typer.echo(f"Your lessons are in {folder}, as you left them. Save each, and grade it like the first:")
    else:
        typer.echo(f"Your lessons are in {folder}. Begin with {first.name}, save it, and grade it with:")
    typer.echo(f"  {shlex.join(grade)}")
    if lab:
        typer.echo("Opening JupyterLab. Leave this terminal open, and grade in another. Ctrl-C closes it.")
        from jupyterlab.labapp import main as jupyterlab

        # Its usual log would push these lines off the screen.
        options = ["--allow-root", "--log-level=ERROR", f"--notebook-dir={folder.resolve()}"]
        jupyterlab(options)  # type: ignore[no-untyped-call]
