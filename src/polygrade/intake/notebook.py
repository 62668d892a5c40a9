"""Reads the bytes of one file as a Submission. The student's text is never parsed as Python here."""

import json
import re
import sys
from collections.abc import Iterable
from typing import Any

from polygrade.course.cells import Cell
from polygrade.course.course import Course
from polygrade.intake import limits
from polygrade.intake.recognise import recogniser
from polygrade.intake.script import split_script
from polygrade.intake.submission import Submission

NOT_A_NOTEBOOK = "It is not a notebook."
NOT_RECOGNISED = (
    "It is not recognised as an assignment of this course: it has none of a handout's cells and defines "
    "none of the names asked for. Hand in the completed handout."
)
_AGAIN = "In Jupyter or Colab, download the notebook as .ipynb and hand that in."
_OTHER_FORMATS = {
    r"%PDF": "a PDF",
    r"(?i)<!doctype|<html|<head|<\?xml|<!--|<meta|<body": "a web page (HTML)",
    r"PK\x03\x04": "a zip or Office file",
    r"\{\\rtf": "a word processor's file (RTF)",
    r".PNG|.{1,8}(JFIF|Exif)": "a picture",
    r"version https://git-lfs": "a Git LFS pointer",
}
# A small picture, such as a quiz question's, is kept: Formgrader shows these cells.
_PASTED_PICTURE = re.compile(r"data:[\w/+.-]{1,60};base64,[\w+/=]{30000,}")
_BLOCK = 2**16
_KEYS_READ = {"cells", "worksheets", "cell_type", "source", "metadata", "nbgrader", "grade_id"}


class _UnreadableError(Exception):
    """The cause, worded for the student."""


def read_submission(
    content: bytes, file: str, student: str, course: Course, assignment: str | None = None
) -> Submission:
    """Bad content gives a Submission with a `problem`. `assignment` is used where content does not tell."""
    known = recogniser(course)
    expected = assignment or known.named_in(file)
    try:
        cells, notes = _read_cells(content, file, known.handout_code)
    except _UnreadableError as problem:
        return Submission(file, student, expected, problem=str(problem))
    found = known.assignment_of(cells, expected)
    if found is None:
        if assignment is None:
            return Submission(file, student, expected, cells, problem=NOT_RECOGNISED)
        found = assignment
        notes.append(f"Nothing in this file looks like {found}, which it was handed in for and is graded as.")
    elif assignment not in (None, found):
        notes.append(f"This was handed in for {assignment}, but it is {found} and is graded as that.")
    for exercise, repeats in known.repeated_answers(cells, found).items():
        notes.append(
            f"The answer to {exercise} is duplicated. The notebook is graded as it runs, top to bottom, "
            f"so the last definition counts, in the last cell that begins {repeats[-1].opening}."
        )
    return Submission(file, student, found, known.with_written_answers(cells, found), notes=tuple(notes))


def notebook_text(cells: Iterable[Cell]) -> str:
    """The cells as an .ipynb file without outputs, which reads back as the same cells."""
    stored: list[dict[str, object]] = [
        {
            "cell_type": cell.kind,
            "metadata": {"nbgrader": {"grade_id": cell.grade_id}} if cell.grade_id else {},
            "source": cell.source,
            **({"outputs": [], "execution_count": None} if cell.kind == "code" else {}),
        }
        for cell in cells
    ]
    return json.dumps({"cells": stored, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def _read_cells(
    content: bytes, file: str, handout_code: frozenset[str]
) -> tuple[tuple[Cell, ...], list[str]]:
    if len(content) > limits.NOTEBOOK_BYTES:
        raise _UnreadableError(limits.too_large(len(content)))
    text = content.decode(json.detect_encoding(content), "replace").lstrip("\ufeff \t\r\n")
    if not text.strip("\0"):
        raise _UnreadableError(f"The file is empty. {_AGAIN}")
    for start, what in _OTHER_FORMATS.items():
        if re.match(start, text[:100], re.DOTALL):
            raise _UnreadableError(f"The file is {what}, not a notebook. {_AGAIN}")
    if text.startswith("{"):
        parts, notes = _notebook_parts(text), []
    elif file.lower().endswith(".py") or re.search(r"^(def|class|import|from) \w", text, re.MULTILINE):
        _check_size(0, len(text))
        parts = [(kind, source, None) for kind, source in split_script(_plain(text), handout_code)]
        notes = ["This is a Python file, not a notebook. It was split into cells, counted from the top."]
    else:
        raise _UnreadableError(f"The file is neither a notebook's JSON nor Python. {_AGAIN}")
    _check_size(len(parts), sum(len(source) for _, source, _ in parts))
    if not any(source.strip() for _, source, _ in parts):
        raise _UnreadableError("The notebook is empty: no cell holds any text. Save it before handing it in.")
    # Interned, because most cells are the handout's and a class holds thousands of copies of each.
    cells = tuple(
        Cell(number, sys.intern(kind), sys.intern(source), grade_id)
        for number, (kind, source, grade_id) in enumerate(parts, 1)
    )
    return cells, notes


def _check_size(cells: int, characters: int) -> None:
    if cells > limits.CELLS:
        raise _UnreadableError(f"The notebook has {cells:,} cells, and the limit is {limits.CELLS:,}.")
    if characters > limits.CELL_CHARACTERS:
        raise _UnreadableError(
            f"Its cells hold {characters:,} characters, and the limit is {limits.CELL_CHARACTERS:,}."
        )


def _notebook_parts(text: str) -> list[tuple[str, str, str | None]]:
    if _most_values(text) > limits.NOTEBOOK_VALUES:
        raise _UnreadableError(
            f"The notebook holds more than the limit of {limits.NOTEBOOK_VALUES:,} values. "
            "Clear its outputs and save it again."
        )
    try:
        notebook = json.loads(text, strict=False, object_hook=_without_outputs)
    except json.JSONDecodeError as error:
        if re.search(r"^<{7} ", text, re.MULTILINE):
            cause = "it holds the markers of an unresolved Git merge"
        elif error.msg.startswith("Unterminated") or re.fullmatch(r"[^\s}]{0,6}\s*", text[error.pos :]):
            cause = "its JSON is cut short, as after an interrupted upload"
        else:
            cause = f"its JSON is not valid at line {error.lineno}, column {error.colno}"
        raise _UnreadableError(f"The notebook is damaged: {cause}. {_AGAIN}") from None
    except RecursionError, ValueError:
        raise _UnreadableError(
            f"Its JSON is nested too deeply or holds an endless number. {_AGAIN}"
        ) from None
    if "worksheets" in notebook and "cells" not in notebook:
        raise _UnreadableError("The notebook is in format 3, from before 2015. Open and save it in Jupyter.")
    if not isinstance(stored := notebook.get("cells"), list):
        raise _UnreadableError(f"The file is JSON but not a notebook: it has no list of cells. {_AGAIN}")
    _check_size(len(stored), 0)
    return [_cell_parts(cell, number) for number, cell in enumerate(stored, 1)]


def _most_values(text: str) -> int:
    # In blocks that stay in the processor's cache, so that a large file is fetched once and not three times.
    blocks = range(0, len(text), _BLOCK)
    return sum(text.count(sign, start, start + _BLOCK) for start in blocks for sign in ",[{")


def _without_outputs(stored: dict[str, Any]) -> dict[str, Any]:
    """Called as each object is parsed, so a notebook's pictures are never all in memory a second time."""
    return {key: stored[key] for key in _KEYS_READ.intersection(stored)}


def _cell_parts(cell: Any, number: int) -> tuple[str, str, str | None]:
    # A damaged cell may have been an answer, so skipping it could be a zero that nobody can explain.
    try:
        kind, source = cell["cell_type"], cell["source"]
        if kind not in ("code", "markdown", "raw") or not isinstance(source, str | list):
            raise TypeError
        source = _plain("".join(source))
    except KeyError, TypeError:
        raise _UnreadableError(
            f"The notebook is damaged: cell {number} has no readable type or text. {_AGAIN}"
        ) from None
    if kind != "code":
        source = _PASTED_PICTURE.sub("picture", source)
    match cell:
        case {"metadata": {"nbgrader": {"grade_id": str(grade_id)}}}:
            return kind, source, sys.intern(_plain(grade_id[:200]))
    return kind, source, None


def _plain(text: str) -> str:
    """With one kind of line end, and without the halves of surrogate pairs that JSON can spell."""
    return text.replace("\r\n", "\n").replace("\r", "\n").encode(errors="replace").decode()
