"""Gives a lesson its self-check tools: written into a handout, loaded by a master with `%load_ext`."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from importlib.resources import files
from pprint import pformat
from typing import Any

from polygrade.course.course import Course
from polygrade.course.lesson import Answer
from polygrade.course.mistakes import Mistake


def toolkit_source(mistakes: dict[str, Mistake], exercises: Mapping[str, Answer | None]) -> str:
    """The tools as the text of one cell, with the hints for `mistakes` filled in.

    `exercises` has those with a self-check, each with its answer in the master, if that is code.
    """
    told = {
        name: f"{found.title}. {found.explanation}\nHint: {found.hint}" for name, found in mistakes.items()
    }
    answers = {exercise: answer for exercise, answer in exercises.items() if answer and answer.names}
    tables = {
        "_HINTS": told,
        "_HINTS_BY_ERROR": {
            found.raises.pattern: told[name] for name, found in mistakes.items() if found.raises
        },
        "_VERDICTS": dict.fromkeys(exercises, "self-check not run yet"),
        "_EXERCISES_BY_NAME": {
            name: exercise for exercise, answer in answers.items() for name in sorted(answer.names)
        },
        "_MUST_RETURN": {
            name: exercise
            for exercise, answer in answers.items()
            for name in _returning(ast.parse(answer.cell.source).body)
        },
    }
    source = files(__package__).joinpath("toolkit.py").read_text(encoding="utf-8")
    for name, table in tables.items():
        filled = pformat(table, width=100, sort_dicts=False)
        source = source.replace(f"{name}: dict[str, str] = {{}}", f"{name} = {filled}")
    return source.rstrip()


def _returning(statements: Iterable[ast.stmt], prefix: str = "") -> Iterator[str]:
    """The functions and methods that end by returning a result. A `return self` is only a courtesy."""
    for node in statements:
        if isinstance(node, ast.ClassDef):
            yield from _returning(node.body, f"{node.name}.")
        elif isinstance(node, ast.FunctionDef):
            last = node.body[-1]
            if (
                isinstance(last, ast.Return)
                and last.value
                and ast.unparse(last.value) not in ("self", "None")
            ):
                yield prefix + node.name


def load_ipython_extension(shell: Any) -> None:
    shell.ex(toolkit_source(Course.find().mistakes, {}))
