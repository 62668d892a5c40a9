"""`polygrade import`"""

from pathlib import Path

import typer

from polygrade.cli.options import ForceOption, PathsArgument, RosterOption
lazy from polygrade.doors import console
lazy from polygrade.doors.nbgrader.imported import import_download
lazy from polygrade.doors.nbgrader.settings import site_at


def import_(paths: PathsArgument, roster: RosterOption = None, force: ForceOption = False) -> None:
    """Bring a download into nbgrader's submitted/ folder.

    It takes a learning system's zip, or renamed notebooks. Run it where you run nbgrader. Then
    `nbgrader autograde` and Formgrader find the work.

    Example: polygrade import submissions.zip --roster gradebook.csv
    """
    done, terminal = import_download(site_at(Path.cwd()), paths, roster or [], force), console.terminal()
    for assignment, students in done.written.items():
        console.say(
            terminal, f"Imported {len(students)} for {assignment}. Next: nbgrader autograde {assignment}"
        )
    if done.unchanged:
        console.say(terminal, f"Already there: {done.unchanged}.")
    console.print_list(terminal, "Needs your attention", done.attention)
    if done.refused:
        raise typer.Exit(2)
