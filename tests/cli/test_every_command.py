"""What holds for every command."""

import re
import subprocess
import sys
from collections import defaultdict
from importlib.metadata import version

import pytest
import typer
from typer.testing import CliRunner
from walks.manual import typed

from polygrade.cli import app, main
from polygrade.course.course import Course
from polygrade.doors.class_output import with_progress_bar
from polygrade.doors.console import say, terminal
from polygrade.errors import UserError

HEAVY = {"scipy", "sklearn", "pandas", "matplotlib", "pytest", "nbgrader", "IPython"}


def commands_of(command, path=()):
    yield path, command
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands_of(inner, (*path, name))


@pytest.mark.parametrize("path", list(dict(commands_of(typer.main.get_command(app)))), ids=" ".join)
def test_help_has_an_example(path):
    shown = CliRunner().invoke(app, [*path, "--help"])
    assert shown.exit_code == 0 and f"Example: polygrade {' '.join(path)}" in " ".join(shown.output.split())
    assert "[[" not in shown.output and "..." not in shown.output.partition("Commands:")[2]
    assert not re.search(r"[{}]|<\w", shown.output)


def test_the_version_and_a_way_in_for_each_reader():
    assert CliRunner().invoke(app, ["--version"]).output == f"polygrade {version('polygrade')}\n"
    shown = " ".join(CliRunner().invoke(app, []).output.split())
    assert "polygrade start" in shown and "polygrade grade" in shown


def test_no_color_means_no_escape_code_and_no_progress_bar(monkeypatch, capsys):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    say(terminal(), "Title", "bold")
    assert capsys.readouterr().out == "Title\n"
    assert with_progress_bar(results := [], 0) is results


@pytest.mark.parametrize(
    "arguments", ["--help", "grade --help", "grade --no-such-option", "grade missing.zip"]
)
def test_help_and_mistaken_arguments_import_no_heavy_library(arguments):
    imported = imported_by("from polygrade.cli import main; main()", *arguments.split())
    assert "typer" in imported
    assert not imported & {*HEAVY, "numpy", "polygrade.course"}


def test_the_door_that_grades_imports_no_heavy_library():
    imported = imported_by("import polygrade.doors.class_run, polygrade.doors.class_output")
    assert "polygrade.doors.class_output" in imported and not imported & HEAVY


def imported_by(program, *arguments):
    command = [sys.executable, "-X", "importtime", "-c", program, *arguments]
    log = subprocess.run(command, capture_output=True, encoding="utf-8").stderr
    return {line.rpartition("|")[2].strip() for line in log.splitlines()}


def test_h_is_short_for_help():
    short, long = (CliRunner().invoke(app, ["grade", option]).output for option in ("-h", "--help"))
    assert short == long and "Example:" in short


def test_the_shell_can_complete_a_command(tmp_path):
    asking = {"_POLYGRADE_COMPLETE": "complete_bash", "COMP_WORDS": "polygrade ex", "COMP_CWORD": "1"}
    assert sorted(typed(tmp_path, "polygrade", **asking).split()) == ["explain", "export"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("grade notes.txt", "There is no notebook to grade"),
        ("grade notes.txt --course .", "holds no course.toml"),
        ("check no_such", "has no assignment `no_such`"),
        ("new logistic", "polygrade init"),
        ("build", "polygrade init"),
        ("init notes.txt", "notes.txt"),
        ("start notes.txt --no-lab", "notes.txt"),
        ("report", "results"),
        ("explain ada", "results"),
        ("mark", "results"),
        ("mark ada nan", "a score of 0 or more"),
        ("export csv", "results"),
        ("export canvas missing.csv", "missing.csv"),
        ("quiz page no_such", "has no assignment `no_such`"),
        ("quiz moodle --out notes.txt", "notes.txt"),
        ("gradescope interaction", "polygrade init"),
        ("import notes.txt", "nbgrader_config.py"),
        ("doctor --course .", "holds no course.toml"),
    ],
)
def test_a_mistake_gets_a_message_and_exit_code_2(tmp_path, monkeypatch, capsys, line, message):
    (tmp_path / "notes.txt").write_text("mine")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["polygrade", *line.split()])
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)  # typer sets its own.
    with pytest.raises(SystemExit) as ended:
        main()
    assert ended.value.code == 2 and message in capsys.readouterr().err
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_an_option_has_the_same_short_form_in_every_command():
    forms = defaultdict(set)
    for _, command in commands_of(typer.main.get_command(app)):
        for parameter in command.params:
            for name in parameter.opts if parameter.param_type_name == "option" else []:
                forms[name].add(frozenset(parameter.opts))
    assert forms["-a"] == {frozenset(["-a", "--assignment"])}
    assert [name for name, found in forms.items() if len(found) > 1] == []


def test_doctor_says_so_if_no_student_process_starts(monkeypatch):
    monkeypatch.setattr("polygrade.sandbox.launcher.python_calling", lambda *_: [sys.executable, "-c", ""])
    ran = CliRunner().invoke(app, ["doctor"], catch_exceptions=False)
    assert ran.exit_code == 1 and "cannot be run on this machine" in ran.output


def test_init_gives_a_fresh_seed_and_overwrites_only_when_told(course, tmp_path):
    def init(*options):
        return CliRunner().invoke(app, ["init", str(tmp_path), *options])

    assert init().exit_code == 0
    first = Course.at(tmp_path).config
    assert first.seed != course.config.seed and first.assignments == course.config.assignments
    (grader := tmp_path / "autograder/test_interaction.py").write_text("# mine")

    assert isinstance(init().exception, UserError)
    assert grader.read_text() == "# mine" and Course.at(tmp_path).config == first

    assert init("--force").exit_code == 0
    assert grader.read_text() != "# mine" and Course.at(tmp_path).config.seed != first.seed
