"""Finds things in the text of a submission. The text is hostile, so it is searched and never parsed."""

import re
from collections.abc import Collection, Sequence
from itertools import islice

from polygrade.course.cells import Cell, comparable
from polygrade.intake.submission import Submission
from polygrade.results.model import Location

MAX_LINE = 160
MAX_NAME = 60
MAX_CALLERS = 3
MAX_ANSWER = 20_000
_DEFINITION = re.compile(r"(?:def|class)\s+(\w+)")
_STATEMENT = re.compile(r"[^\s#)]")  # How one starts at the top level.
_LINE_BREAK = re.compile(r"\r\n?|\n")


class Source:
    def __init__(self, submission: Submission, exercises: Collection[str] = ()) -> None:
        self._exercises = exercises
        self._cells = {cell.number: cell for cell in submission.cells}

    def locate(self, frames: Sequence[tuple[int, int]]) -> Location | None:
        """The innermost of the student's own lines, with its callers: the fault may lie in what they pass."""
        places = (self._location(*frame) for frame in dict.fromkeys(reversed(frames)))
        found = list(islice(filter(None, places), 1 + MAX_CALLERS))
        return found[0].model_copy(update={"callers": found[1:]}) if found else None

    def definition_at(self, cell: int, line: int) -> str | None:
        """The top-level function or class that a line belongs to."""
        found = (_DEFINITION.match(text) for text in reversed(self._lines_up_to(cell, line)))
        return next((definition[1] for definition in found if definition), None)

    def cells_defining(self, names: Collection[str]) -> list[Cell]:
        name = "|".join(map(re.escape, names))
        keyword = r"\b(?:def|class|import(?:[^\n]{1,80} as)?)"  # A bare "as" is more often prose.
        pattern = re.compile(rf"{keyword}[^\S\n]{{1,9}}(?:{name})\b|^(?:{name}) ?=", re.MULTILINE)
        # The plain search is far quicker than the pattern, and rules out most cells.
        mentioning = (cell for cell in self._cells.values() if any(one in cell.source for one in names))
        return [cell for cell in mentioning if pattern.search(cell.source)]

    def predates(self, exercise: str, name: str, retired: Collection[str]) -> bool:
        """Whether it is an older handout that lacks the exercise, or that had another name in its stub."""
        cells = self._cells.values()
        has_exercise = any(cell.grade_id == exercise for cell in cells) or self.cells_defining(
            [f"check_{exercise}"]
        )
        has_name = any(re.search(rf"\b{re.escape(name)}\b", cell.source) for cell in cells)
        return not (has_exercise and has_name) and any(comparable(cell.source) in retired for cell in cells)

    def answer(self, exercise: str, names: Sequence[str]) -> str:
        cells = [cell for cell in self.cells_defining(names) if cell.kind == "code"]
        cells = cells or [cell for cell in self._cells.values() if cell.grade_id == exercise]
        return "\n\n".join(cell.source for cell in cells)[:MAX_ANSWER]

    def cell_name(self, number: int) -> str:
        """How a student can find the cell."""
        if number not in self._cells:
            return "a cell"
        cell = self._cells[number]
        if cell.grade_id in self._exercises:
            return f"the answer to `{cell.grade_id}`"
        return f"the cell that begins {cell.opening}"

    def _location(self, cell: int, line: int) -> Location | None:
        if not (lines := self._lines_up_to(cell, line)):
            return None
        text, within = lines[-1].strip()[:MAX_LINE], self._within(cell, lines)
        return Location(cell=cell, line=len(lines), text=text, within=within)

    def _within(self, cell: int, lines: list[str]) -> str:
        """The definition that the last of `lines` is inside, or else its cell."""
        statement = next((text for text in reversed(lines) if _STATEMENT.match(text)), "")
        definition = _DEFINITION.match(statement)
        return f"`{definition[1][:MAX_NAME]}`" if definition else self.cell_name(cell)

    def _lines_up_to(self, cell: int, line: int) -> list[str]:
        return _LINE_BREAK.split(self._cells[cell].source)[:line] if cell in self._cells else []
