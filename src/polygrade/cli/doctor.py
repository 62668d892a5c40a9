"""`polygrade doctor`"""

from pathlib import Path

import typer

from polygrade.cli.options import CourseOption
lazy from polygrade.course import layout
lazy from polygrade.course.course import Course
lazy from polygrade.doors.privacy import privacy_of
lazy from polygrade.sandbox.launcher import SandboxError
lazy from polygrade.sandbox.trials import try_protections

_LEVELS = {
    "landlock": "The kernel enforces the rules.",
    "user": "Student code runs as a user of its own.",
    "audit": "This stops ordinary code, but not a determined student. For marks that count, grade on Linux "
    "with Landlock.",
}


def doctor(course: CourseOption = None) -> None:
    """Try each protection around student code on this machine.

    It aims only at files, processes and a loopback listener that it makes itself. It also says whether
    other users can read the course. It exits with 1 if a protection fails.

    Example: polygrade doctor --course my-course
    """
    own = Course.at(course).root if course else layout.nearest_course_root(Path.cwd())
    roots = list(dict.fromkeys(filter(None, [own, layout.bundled_course_root()])))
    try:
        findings = try_protections(roots)
    except SandboxError as error:
        typer.echo(f"Student code cannot be run on this machine: {error}", err=True)
        raise typer.Exit(1) from None
    typer.echo(f"Confinement: {findings.level}. {_LEVELS[findings.level]}\n\nStudent code")
    width = max(map(len, findings.verdicts))
    for claim, verdict in findings.verdicts.items():
        typer.echo(f"  {claim:{width}}  {verdict}")
    for root in roots:
        typer.echo(f"\n{privacy_of(root, bundled=root != own)}")
    raise typer.Exit(1 if "FAILS" in findings.verdicts.values() else 0)
