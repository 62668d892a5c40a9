"""`polygrade grade`"""

from typing import Annotated

import typer

from polygrade.cli.options import (
    DEFAULT_OUT,
    CourseOption,
    JobsOption,
    OutOption,
    PathsArgument,
    RosterOption,
)

JsonOption = Annotated[bool, typer.Option("--json", help="Print the results as one JSON list, and no table.")]


def grade(
    paths: PathsArgument,
    out: OutOption = DEFAULT_OUT,
    course: CourseOption = None,
    roster: RosterOption = None,
    jobs: JobsOption = None,
    json: JsonOption = False,
) -> None:
    """Grade notebooks, and write scores, feedback and a report.

    Downloads from Canvas, Moodle, Blackboard and Brightspace need no unpacking. Run it again to regrade:
    your marks are kept, and each score that moved is listed.

    Example: polygrade grade submissions.zip --roster gradebook.csv
    """
    from polygrade.course.course import Course
    from polygrade.grading.pool import Graders

    found = Course.find(course)
    with Graders(found, jobs=jobs, secrets=[*paths, out, *filter(None, [roster])]) as graders:
        # Imported while the graders warm up.
        from polygrade.doors import class_output, class_run, console

        terminal = console.terminal(stderr=json)
        class_output.print_course(terminal, found)
        try:
            run = class_run.grade_class(graders, found, paths, out, roster, class_output.with_progress_bar)
        except KeyboardInterrupt:
            typer.echo(
                "Interrupted. No stored result is lost. Run the same command again to finish.", err=True
            )
            raise
    if json:
        class_output.print_json(run.results)
    else:
        class_output.print_results(terminal, run.results, found)
    class_output.print_ending(terminal, run, out)
    if any(result.status == "error" for result in run.results):
        raise typer.Exit(1)
