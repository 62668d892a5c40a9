"""`polygrade build`"""

import typer

from polygrade.cli.options import AssignmentsArgument, CourseOption, chosen


def build(assignments: AssignmentsArgument = None, course: CourseOption = None) -> None:
    """Generate exercises/ from the masters in solutions/.

    If any of them fails, every old handout stays as it was.

    Example: polygrade build three_fitters
    """
    from polygrade.course.course import Course
    from polygrade.handouts.build import build_handouts

    found = Course.find(course)
    for path in build_handouts(found, chosen(found, assignments)):
        typer.echo(f"Wrote {path}")
