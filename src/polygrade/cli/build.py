"""`polygrade build`"""

from typing import Annotated

import typer

from polygrade.cli.options import AssignmentsArgument, CourseOption, chosen
lazy from polygrade.authoring.structure import withheld_files
lazy from polygrade.course.course import Course
lazy from polygrade.handouts.build import build_handouts


def build(
    assignments: AssignmentsArgument = None,
    course: CourseOption = None,
    force: Annotated[bool, typer.Option("--force", help="Replace handouts that were edited, too.")] = False,
) -> None:
    """Generate exercises/ from the masters in solutions/.

    If any of them fails, or was edited in exercises/, every old handout stays as it was.

    Example: polygrade build three_fitters
    """
    found = Course.find(course)
    names = chosen(found, assignments)
    changes = build_handouts(found, names, force=force)
    for change in changes:
        kept = f" (the old one is now {change.keep_as})" if change.keep_as else ""
        typer.echo(f"{'Removed' if change.content is None else 'Wrote'} {change.path}{kept}")
    if not changes:
        typer.echo(f"Already up to date: {', '.join(names)}")
    for name in names:
        for note in withheld_files(found, name):
            typer.echo(f"Note: {note}")
