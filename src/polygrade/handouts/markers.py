"""Refuses a master whose markers would hand out an answer. nbgrader lets some pass, and names no cell."""

import ast
import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from polygrade.course.cells import Cell
from polygrade.course.course import Course
from polygrade.course.lesson import read_lesson
from polygrade.errors import UserError

_REGIONS = ("SOLUTION", "HIDDEN TESTS", "MARK SCHEME")
_MARKERS = [f"{end} {region}" for region in _REGIONS for end in ("BEGIN", "END")]
_GIVEN = re.compile(r"#\s*given\b", re.IGNORECASE)
_PUT = "Put `### BEGIN SOLUTION` and `### END SOLUTION` around"


def refuse_faulty_markers(course: Course, assignment: str) -> None:
    master = course.master_path(assignment)
    lesson = read_lesson(master, master)
    for cell in lesson.cells:
        faults = _faults(cell, lesson.cells[: cell.number - 1], is_answer=cell.grade_id in lesson.answers)
        if fault := next(faults, None):
            name = f"the cell {cell.grade_id}" if cell.grade_id else f"`{_first_line(cell)}`"
            raise UserError(f"{master}, cell {cell.number} ({name}): {fault}")


def _faults(cell: Cell, earlier: Sequence[Cell], *, is_answer: bool) -> Iterator[str]:
    if cell.grade_id and (twin := next((one for one in earlier if one.grade_id == cell.grade_id), None)):
        yield f"two cells have the id {cell.grade_id}: this one and cell {twin.number}. Give each its own."
    lines = cell.source.split("\n")
    yield from _misspelt(lines)
    for region in _REGIONS:
        yield from _unpaired(lines, region)
    if not is_answer and "BEGIN SOLUTION" in cell.source:
        yield (
            "it has solution markers, but is not an answer cell. In JupyterLab, open the Create Assignment "
            'panel at the right, choose "Autograded answer" for this cell, and type the exercise\'s id.'
        )
    if is_answer and cell.kind == "code":
        yield from _unmarked(cell.source, lines)


def _misspelt(lines: list[str]) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        if line.lstrip().startswith(("#", "=")) and not any(marker in line for marker in _MARKERS):
            for marker in get_close_matches(line.strip("#= \t").upper(), _MARKERS, n=1, cutoff=0.9):
                yield f"line {number}, `{line.strip()}`, is no marker. Write `### {marker}`."


def _unpaired(lines: list[str], region: str) -> Iterator[str]:
    begin, end, opened = f"BEGIN {region}", f"END {region}", None
    for number, line in enumerate(lines, 1):
        if begin in line:
            if opened:
                break
            opened = number
        elif end in line:
            if not opened:
                yield f"line {number} ends a region that never began. Add `### {begin}` above what is secret."
            opened = None
    if opened:
        yield f"the region that begins in line {opened} never ends. Add `### {end}` below what is secret."


def _unmarked(source: str, lines: list[str]) -> Iterator[str]:
    """A name that starts with `_`, such as `__init__`, is often given, and is left to the author."""
    statements = ast.parse(source).body
    definitions = [node for node in statements if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    if definitions and "BEGIN SOLUTION" not in source:
        yield (
            f"it has no solution markers, so students would not see how `{definitions[0].name}` is declared. "
            f"{_PUT} what they are to write."
        )
    for outer in definitions:
        for node in outer.body if isinstance(outer, ast.ClassDef) else [outer]:
            if isinstance(node, ast.FunctionDef) and node.name[0] != "_" and _is_handed_out(node, lines):
                yield (
                    f"`{node.name}` has no solution markers, so its code would be handed out. {_PUT} its "
                    "body. If students are meant to get it, add the comment `# Given` to its `def` line."
                )


def _is_handed_out(function: ast.FunctionDef, lines: list[str]) -> bool:
    above = "\n".join(lines[: function.lineno - 1])
    if above.count("BEGIN SOLUTION") > above.count("END SOLUTION"):
        return False
    # The comments that follow its last statement are its own while they are indented within it.
    end = function.end_lineno or function.lineno
    while end < len(lines) and not lines[end][: function.col_offset + 1].strip():
        end += 1
    own = "\n".join(lines[function.lineno - 1 : end])
    return "BEGIN SOLUTION" not in own and not _GIVEN.search(own)


def _first_line(cell: Cell) -> str:
    return cell.source.strip().partition("\n")[0][:40]
