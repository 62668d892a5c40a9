"""Makes a handout from its master, with nbgrader's own steps, so that both commands write the same file."""

import re
from dataclasses import replace
from typing import Any

import nbformat
from nbformat import NotebookNode
from nbgrader.converters import GenerateAssignment
from nbgrader.preprocessors import ClearSolutions, IncludeHeaderFooter, InstantiateTests, SaveCells

from polygrade.course import layout
from polygrade.course.course import Course
from polygrade.course.lesson import CHECK_SUFFIX, EXPLAINS_TAG, TOOLKIT_TAG, Lesson
from polygrade.errors import UserError
from polygrade.handouts.quiz_cells import FOLDED, add_questions, refresh_quiz
from polygrade.handouts.self_checks import toolkit_source
from polygrade.quiz.bank import QUIZ

# These need a gradebook or settings that a polygrade course does not use.
_NOT_FOR_HANDOUTS = (IncludeHeaderFooter, InstantiateTests, SaveCells)
_HINT_CALL = re.compile(r"""\bhint\(\s*["']([\w-]+)["']""")
_DECORATOR = re.compile(r"^@self_check$", re.MULTILINE)
_NO_POINTS = (
    "**`{exercise}` has no points in this course.** Later answers may still need it, and those that do "
    "lose their points until it works."
)
_WRITTEN = "*Your feedback calls this answer `{exercise}`. {marking}*"
_FIGURE_TAG = "figure"
# A folded cell shows its first line alone.
_FIGURE = "# Draws a figure. Run this cell; you do not need to read its code."
_SELF_CHECK = "# Self-check: run this cell to test your answer above. Unfold it to see the tests."
# The traceback of the NameError shows this line.
_NEEDS_TOOLS = "@self_check  # Not defined? Run the folded cells at the top of the notebook first."


class _ClearSolutionsButQuiz(ClearSolutions):  # type: ignore[misc]
    """`_prepare_master` has already blanked the quiz's answer sheet, which a stub would wipe out."""

    def preprocess_cell(self, cell: NotebookNode, resources: Any, cell_index: int) -> Any:
        blank_sheet = cell.get("id") == QUIZ and self.begin_solution_delimeter not in cell.source
        return (cell, resources) if blank_sheet else super().preprocess_cell(cell, resources, cell_index)


def _prepare_master(master: NotebookNode, course: Course, assignment: str, lesson: Lesson) -> NotebookNode:
    """Fill in what a master does not repeat: the points, the tools, the quiz questions and the folds."""
    points = course.assignment(assignment).points
    add_questions(master, course, assignment)
    code = "\n".join(cell.source for cell in master.cells if cell.cell_type == "code")
    if unknown := set(_HINT_CALL.findall(code)) - course.mistakes.keys():
        raise UserError(
            f"{course.master_path(assignment)}: a self-check asks for the hint of {min(unknown)}. "
            f"Describe that mistake in {layout.GRADERS}/mistakes, or correct its id."
        )
    hinted = set(re.findall(r"""["']([\w-]+)["']""", code))
    mistakes = {name: found for name, found in course.mistakes.items() if name in hinted or found.raises}
    answers = lesson.answers
    checked = {
        exercise: None if exercise == QUIZ else answers.get(exercise)
        for exercise in re.findall(r"@self_check\s+def check_(\w+)", code)
    }
    for cell in master.cells:
        tags = [tag for tag in cell.metadata.pop("tags", []) if not tag.startswith(EXPLAINS_TAG)]
        if tags:
            cell.metadata.tags = tags
        if TOOLKIT_TAG in tags:
            cell.source = toolkit_source(mistakes, checked)
            cell.metadata.update(FOLDED)
        elif _FIGURE_TAG in tags and cell.cell_type == "code":
            _fold(cell, _FIGURE)
        marking = cell.metadata.get("nbgrader", {})
        if marking.get("grade"):
            marking["points"] = points.get(marking["grade_id"].removesuffix(CHECK_SUFFIX), 0)
            if _DECORATOR.search(cell.source):
                cell.source = _DECORATOR.sub(_NEEDS_TOOLS, cell.source)
                _fold(cell, _SELF_CHECK)
    for exercise, answer in answers.items():
        if answer.written:
            _say_how_it_is_marked(master, exercise, points.get(exercise, 0))
        elif points.get(exercise) == 0 and exercise != QUIZ:
            _say_no_points(master, exercise)
    return master


def _fold(cell: NotebookNode, first_line: str) -> None:
    if not cell.source.startswith("%%"):  # A cell magic has to stay on the first line.
        cell.source = f"{first_line}\n{cell.source}"
    cell.metadata.update(FOLDED)


def _place_of(master: NotebookNode, exercise: str) -> int:
    return [cell.metadata.get("nbgrader", {}).get("grade_id") for cell in master.cells].index(exercise)


def _say_how_it_is_marked(master: NotebookNode, exercise: str, points: float) -> None:
    """In the question's own cell: one between the two would be taken for an answer that has lost its id."""
    place = _place_of(master, exercise)
    question = master.cells[place - 1]
    if (
        place
        and question.cell_type == "markdown"
        and not question.metadata.get("nbgrader", {}).get("solution")
    ):
        marking = f"A person marks it, out of {points:g}." if points else "It has no points in this course."
        question.source += "\n\n" + _WRITTEN.format(exercise=exercise, marking=marking)


def _say_no_points(master: NotebookNode, exercise: str) -> None:
    place = _place_of(master, exercise)
    note = NotebookNode(cell_type="markdown", metadata={}, source=_NO_POINTS.format(exercise=exercise))
    if "id" in master.cells[place]:  # Formats before 4.5 allow none.
        note.id = f"no-points-{place}"
    master.cells.insert(place, nbformat.from_dict(note))


def handout_text(course: Course, assignment: str) -> str:
    path = course.master_path(assignment)
    lesson = _checked_lesson(course, assignment)
    try:
        notebook = _prepare_master(nbformat.read(path, as_version=4), course, assignment, lesson)
        for step in GenerateAssignment.preprocessors.default():
            if step not in _NOT_FOR_HANDOUTS:
                chosen = _ClearSolutionsButQuiz if step is ClearSolutions else step
                notebook, _ = chosen().preprocess(notebook, {})
    except (RuntimeError, nbformat.ValidationError) as error:
        raise UserError(f"{path}: {error}") from None
    return str(nbformat.writes(notebook)) + "\n"


def refreshed_master_text(course: Course, assignment: str) -> str | None:
    """The master with its quiz cells made anew from the bank, or None if they are up to date."""
    master = nbformat.read(course.master_path(assignment), as_version=4)
    return str(nbformat.writes(master)) + "\n" if refresh_quiz(master, course, assignment) else None


def _checked_lesson(course: Course, assignment: str) -> Lesson:
    """Every exercise with points needs its answer cell, but for the quiz, which may be yet to be written."""
    settings = course.assignment(assignment)
    points = {exercise: worth for exercise, worth in settings.points.items() if exercise != QUIZ}
    only = {assignment: settings.model_copy(update={"points": points})}
    return replace(course, config=course.config.model_copy(update={"assignments": only})).lesson(assignment)
