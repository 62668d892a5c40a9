"""`polygrade grade` and `polygrade regrade`"""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from polygrade.cli.options import (
    DEFAULT_OUT,
    AssignmentsArgument,
    CourseOption,
    JobsOption,
    OutOption,
    PathsArgument,
    RosterOption,
    chosen,
)
lazy from polygrade.course.course import Course
lazy from polygrade.doors import class_output, console
lazy from polygrade.doors.class_run import ClassRun, Progress, grade_class, regrade_class
lazy from polygrade.grading.pool import Graders

JsonOption = Annotated[bool, typer.Option("--json", help="Print the results as one JSON list, and no table.")]
StudentOption = Annotated[
    str | None,
    typer.Option("--student", metavar="STUDENT", help="Whose the one notebook is: an id or a full name."),
]
DownloadOption = Annotated[
    str | None,
    typer.Option(
        "--assignment",
        "-a",
        metavar="ID",
        help="The assignment that the download is for. Default: what most of its files are.",
    ),
]


def grade(
    paths: PathsArgument,
    out: OutOption = DEFAULT_OUT,
    course: CourseOption = None,
    roster: RosterOption = None,
    student: StudentOption = None,
    assignment: DownloadOption = None,
    jobs: JobsOption = None,
    json: JsonOption = False,
) -> None:
    """Grade notebooks, and write scores, feedback and a report.

    Downloads from Canvas, Moodle, Blackboard and Brightspace need no unpacking. Run it again to regrade:
    your marks are kept, and each score that moved is listed.

    Example: polygrade grade submissions.zip --roster gradebook.csv
    """

    def work(graders: Graders, found: Course, progress: Progress) -> ClassRun:
        where = ["--out", str(out)] * (out != DEFAULT_OUT) + ["--course", str(course)] * bool(course)
        return grade_class(graders, found, paths, out, roster, progress, student, assignment, where)

    _run(work, course, out, [*paths, *(roster or [])], jobs, json)


def regrade(
    assignments: AssignmentsArgument = None,
    out: OutOption = DEFAULT_OUT,
    course: CourseOption = None,
    jobs: JobsOption = None,
    json: JsonOption = False,
) -> None:
    """Grade again after a change to course.toml or a grader.

    It takes the notebooks that the results folder keeps, so it needs no download. Your marks are kept, and
    each score that moved is listed.

    Example: polygrade regrade interaction
    """

    def work(graders: Graders, found: Course, progress: Progress) -> ClassRun:
        return regrade_class(graders, found, chosen(found, assignments), out, progress)

    _run(work, course, out, [], jobs, json)


def _run(
    work: Callable[[Graders, Course, Progress], ClassRun],
    course: Path | None,
    out: Path,
    secrets: list[Path],
    jobs: int | None,
    json: bool,
) -> None:
    found = Course.find(course)
    with Graders(found, jobs=jobs, secrets=[*secrets, out]) as graders:
        terminal = console.terminal(stderr=json)  # What follows is imported while the graders warm up.
        class_output.print_course(terminal, found)
        try:
            run = work(graders, found, class_output.with_progress_bar)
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
