"""`polygrade explain`"""

from typing import Annotated

import typer

from polygrade.cli.options import DEFAULT_OUT, CourseOption, OutOption, StudentArgument
lazy from polygrade.course.course import Course
lazy from polygrade.doors import appeal, console, stored
lazy from polygrade.grading.pool import Graders


def explain(
    student: StudentArgument,
    assignment: Annotated[
        str | None, typer.Option("--assignment", "-a", metavar="ID", help="Default: all of theirs.")
    ] = None,
    out: OutOption = DEFAULT_OUT,
    course: CourseOption = None,
) -> None:
    """Show how a student's score came about.

    It lists what ran, and each hidden check's inputs and outputs, so it is for the instructor. It changes
    no score.

    Example: polygrade explain ada --assignment three_fitters
    """
    found, terminal = Course.find(course), console.terminal()
    results = stored.results_of(out, found, student, assignment)
    with Graders(found, jobs=1, secrets=[out]) as graders:
        for result in results:
            for text, style in appeal.explanation(graders, found, out, result):
                console.say(terminal, text, style)
            terminal.print()
