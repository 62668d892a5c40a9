"""One student's work on one assignment, read and ready to grade."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from polygrade.course.cells import Cell, comparable


@dataclass(frozen=True)
class Submission:
    file: str
    student: str
    assignment: str | None  # None only with a problem.
    cells: tuple[Cell, ...] = ()
    problem: str | None = None  # Why it cannot be graded.
    notes: tuple[str, ...] = ()  # What was skipped or assumed in reading it, for the student.

    @cached_property
    def digest(self) -> str:
        """Changes when the text of a cell does, and not when the notebook is only run or saved again."""
        text = "\0".join(f"{cell.kind}\0{comparable(cell.source)}" for cell in self.cells)
        return hashlib.sha256(f"{self.problem}\0{text}".encode()).hexdigest()[:16]
