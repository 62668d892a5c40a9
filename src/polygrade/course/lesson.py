"""Reads a master notebook: which cells are set-up, which are answers, and what each answer defines."""

import ast
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from polygrade.course.cells import Cell, comparable, names_in
from polygrade.errors import UserError

SETUP_TAG = "setup"
TOOLKIT_TAG = "toolkit"
SUMMARY_TAG = "summary"
EXPLAINS_TAG = "explains:"
CHECK_SUFFIX = "_check"
SOLUTION_REGION = re.compile(r"#* *BEGIN SOLUTION.*?\n(.*?)\n[^\n]*END SOLUTION", re.DOTALL)
_TELLING_LENGTH = 30  # A shorter solution, such as `return x`, may be in a lesson by chance.


@dataclass(frozen=True)
class Answer:
    """The place in a lesson where one exercise is answered."""

    cell: Cell
    names: tuple[str, ...]  # What the cell defines at its top level.
    section: str  # The heading above it.
    explained_above: dict[str, str]  # The nearest heading that explains each mistake.

    @property
    def written(self) -> bool:
        """Whether a person marks it."""
        return self.cell.kind == "markdown"


@dataclass(frozen=True)
class Lesson:
    cells: tuple[Cell, ...]
    setup: tuple[str, ...]
    answers: dict[str, Answer]
    demonstrations: frozenset[str]  # The comparable text of every other code cell, self-checks included.
    retired: frozenset[str]  # Those that only older handouts have.
    stubs: frozenset[str]  # The comparable text of each answer cell as it is handed out.
    sections: dict[str, str]  # The heading to reread, by mistake id.
    self_checks: dict[str, tuple[str, ...]]  # By exercise: the handout's tools, then the self-check's cell.

    def section_for(self, mistake: str, exercise: str) -> str | None:
        answer = self.answers[exercise]
        return answer.explained_above.get(mistake) or answer.section or None

    def solved_in(self, text: str) -> str | None:
        """An exercise whose solution the text gives away."""
        squeezed = "".join(text.split())
        for exercise, answer in self.answers.items():
            solutions = (
                "".join(solution.split()) for solution in SOLUTION_REGION.findall(answer.cell.source)
            )
            if any(len(solution) >= _TELLING_LENGTH and solution in squeezed for solution in solutions):
                return exercise
        return None

    def exercise_defining(self, name: str) -> str | None:
        return next((exercise for exercise, answer in self.answers.items() if name in answer.names), None)


def read_lesson(master: Path, handout: Path, earlier_cells: frozenset[str] = frozenset()) -> Lesson:
    """The handout, where there is one, adds the cells that are written when it is generated.

    `earlier_cells` are still in some students' copies, and would otherwise run as their own code.
    """
    stored = _stored_cells(master)
    released = _stored_cells(handout) if handout.is_file() else []
    setup = tuple(cell.source for cell, metadata in stored if _is_setup(metadata))
    sections: dict[str, str] = {}
    heading, answers = "", {}
    for cell, metadata in stored:
        if cell.kind == "markdown" and (found := re.match(r"\s*#+ +(.+)", cell.source)):
            heading = found[1].strip()
        for tag in metadata.get("tags", []):
            if tag.startswith(EXPLAINS_TAG):
                sections[tag.removeprefix(EXPLAINS_TAG)] = heading
        if cell.grade_id and _is_answer(metadata):
            answers[cell.grade_id] = Answer(cell, _defined_names(cell, master), heading, dict(sections))
    # What was once given may be an exercise now, and its old text a right answer.
    asked = {name for answer in answers.values() for name in answer.names}
    earlier = {text for text in earlier_cells if asked.isdisjoint(names_in(text))}
    given = _given(stored + released)
    return Lesson(
        cells=tuple(cell for cell, _ in stored),
        setup=setup,
        answers=answers,
        demonstrations=(given | earlier).difference(map(comparable, setup)),
        retired=earlier_cells - given,
        stubs=frozenset(comparable(cell.source) for cell, metadata in released if _is_answer(metadata)),
        sections=sections,
        self_checks=_self_checks(released),
    )


def given_cells(notebook: Path) -> frozenset[str]:
    return _given(_stored_cells(notebook))


def _given(cells: list[tuple[Cell, dict[str, Any]]]) -> frozenset[str]:
    return frozenset(
        comparable(cell.source)
        for cell, metadata in cells
        if cell.kind == "code" and not _is_answer(metadata)
    )


def _self_checks(released: list[tuple[Cell, dict[str, Any]]]) -> dict[str, tuple[str, ...]]:
    tools = [cell.source for cell, metadata in released if TOOLKIT_TAG in metadata.get("tags", [])]
    return {
        cell.grade_id.removesuffix(CHECK_SUFFIX): (*tools, cell.source)
        for cell, _ in released
        if tools and cell.grade_id and cell.grade_id.endswith(CHECK_SUFFIX)
    }


def _is_setup(metadata: dict[str, Any]) -> bool:
    return SETUP_TAG in metadata.get("tags", [])


def _is_answer(metadata: dict[str, Any]) -> bool:
    return bool(metadata.get("nbgrader", {}).get("solution"))


def _stored_cells(path: Path) -> list[tuple[Cell, dict[str, Any]]]:
    # Not nbformat: importing it takes longer than grading ten notebooks.
    try:
        cells = []
        for number, cell in enumerate(json.loads(path.read_bytes())["cells"], 1):
            grade_id = cell["metadata"].get("nbgrader", {}).get("grade_id")
            cells.append(
                (Cell(number, cell["cell_type"], "".join(cell["source"]), grade_id), cell["metadata"])
            )
    except FileNotFoundError:
        others = [found.name for found in path.parent.glob("*.ipynb")]
        remedy = f"Give that name to {others[0]}" if len(others) == 1 else "Restore it"
        raise UserError(f"{path} is missing. {remedy}, or take its assignment out of course.toml.") from None
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise UserError(f"{path} cannot be read as a notebook ({error}). Restore it.") from None
    return cells


def _defined_names(cell: Cell, master: Path) -> tuple[str, ...]:
    if cell.kind != "code":
        return ()
    try:
        statements = ast.parse(cell.source).body
    except SyntaxError as error:
        raise UserError(f"{master}: the answer to {cell.grade_id} is not valid Python: {error}.") from None
    names = []
    for statement in statements:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names.append(statement.name)
        elif isinstance(statement, ast.Assign):
            names += [target.id for target in statement.targets if isinstance(target, ast.Name)]
    return tuple(names)
