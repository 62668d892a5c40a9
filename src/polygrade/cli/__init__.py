"""The command line. Commands import their work lazily, so that `--help` stays quick."""

import sys
from typing import Annotated
lazy from importlib.metadata import version

import typer

from polygrade.cli.build import build
from polygrade.cli.check import check
from polygrade.cli.doctor import doctor
from polygrade.cli.explain import explain
from polygrade.cli.export import export
from polygrade.cli.grade import grade, regrade
from polygrade.cli.gradescope import gradescope
from polygrade.cli.help import PlainCommand
from polygrade.cli.import_ import import_
from polygrade.cli.init import init
from polygrade.cli.mark import mark
from polygrade.cli.new import new
from polygrade.cli.quiz import quiz
from polygrade.cli.remove import remove
from polygrade.cli.report import report
from polygrade.cli.start import start
from polygrade.doors.streams import escape_what_stdout_cannot_encode
from polygrade.errors import UserError

app = typer.Typer(
    help="An auto-graded course on polynomial regression."
    "\n\nTo learn on your own, begin with the lessons. Example: polygrade start"
    "\n\nTo teach, grade what your class handed in. Example: polygrade grade submissions.zip",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"max_content_width": 110, "help_option_names": ["--help", "-h"]},
)
_FOR_A_CLASS = (init, grade, regrade, mark, remove, explain, report, import_)
for command in (start, *_FOR_A_CLASS, new, build, check, gradescope, doctor):
    app.command(command.__name__.rstrip("_"))(command)
app.add_typer(export, name="export")
app.add_typer(quiz, name="quiz")
for registered in (*app.registered_commands, *export.registered_commands, *quiz.registered_commands):
    registered.cls = PlainCommand


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"polygrade {version('polygrade')}")
        raise typer.Exit


VersionOption = Annotated[
    bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
]


@app.callback()
def _options(version: VersionOption = False) -> None:
    """Typer takes the options that come before a command from this signature."""


def main() -> None:
    escape_what_stdout_cannot_encode()
    # jsonschema would spend a second on this optional checker of IRIs, which no notebook's schema needs.
    sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
    try:
        app()
    except (UserError, OSError) as error:
        typer.echo(f"Error: {error}", err=True)
        sys.exit(2)
