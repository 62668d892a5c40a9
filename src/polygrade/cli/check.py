"""`polygrade check`"""

from typing import Annotated

import typer

from polygrade.cli.options import AssignmentsArgument, CourseOption, JobsOption, chosen
lazy from polygrade.authoring.soundness import check_course
lazy from polygrade.course.course import Course
lazy from polygrade.doors.console import say, terminal
lazy from polygrade.reports.terminal import plain


def check(
    assignments: AssignmentsArgument = None,
    course: CourseOption = None,
    seeds: Annotated[
        int, typer.Option(min=0, metavar="N", help="Also grade the sample answers with the seeds 1 to N.")
    ] = 0,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on what is only missing, too.")] = False,
    jobs: JobsOption = None,
) -> None:
    """Prove a course sound, and say what is still missing.

    Solutions get full marks and stubs none, each sample answer gets its recorded verdict, masters run in a
    real kernel, handouts are up to date and leak nothing, and nothing is orphaned.

    Example: polygrade check three_fitters --seeds 5
    """
    found, console, sound = Course.find(course), terminal(), True
    for findings in check_course(found, chosen(found, assignments), seeds, jobs):
        if findings.problems or (strict and findings.gaps):
            sound = False
            say(console, f"FAILED  {findings.subject}", "bold red")
        else:
            console.print(
                plain("ok", "green") + plain(f"      {findings.subject}: {findings.summary}"), soft_wrap=True
            )
        listed = {"Problem": findings.problems, "Missing": findings.gaps, "Note": findings.notes}
        for label, lines in listed.items():
            for line in lines:
                say(console, f"  {label}: {line}".replace("\n", "\n      "))
    raise typer.Exit(0 if sound else 1)
