"""Gives a lesson its self-check tools: written into a handout, loaded by a master with `%load_ext`."""

from collections.abc import Iterable, Mapping
from importlib.resources import files
from pprint import pformat
from typing import Any

from polygrade.course.course import Course
from polygrade.course.mistakes import Mistake


def toolkit_source(mistakes: dict[str, Mistake], exercises: Mapping[str, Iterable[str]]) -> str:
    """The tools as the text of one cell, with the hints for `mistakes` filled in.

    `exercises` has those with a self-check, and the names that each one's answer defines.
    """
    told = {
        name: f"{found.title}. {found.explanation}\nHint: {found.hint}" for name, found in mistakes.items()
    }
    tables = {
        "_HINTS": told,
        "_HINTS_BY_ERROR": {
            found.raises.pattern: told[name] for name, found in mistakes.items() if found.raises
        },
        "_VERDICTS": dict.fromkeys(exercises, "self-check not run yet"),
        "_EXERCISES_BY_NAME": {name: exercise for exercise, names in exercises.items() for name in names},
    }
    source = files(__package__).joinpath("toolkit.py").read_text(encoding="utf-8")
    for name, table in tables.items():
        filled = pformat(table, width=100, sort_dicts=False)
        source = source.replace(f"{name}: dict[str, str] = {{}}", f"{name} = {filled}")
    return source.rstrip()


def load_ipython_extension(shell: Any) -> None:
    shell.ex(toolkit_source(Course.find().mistakes, {}))
