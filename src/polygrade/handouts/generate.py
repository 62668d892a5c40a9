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
_NO_POINTS = (
    "**`{exercise}` has no points in this course.** Later answers may still need it, and those that do "
    "lose their points until it works."
)


class _ClearSolutionsButQuiz(ClearSolutions):  # type: ignore[misc]
    """`_prepare_master` has already blanked the quiz's answer sheet, which a stub would wipe out."""

    def preprocess_cell(self, cell: NotebookNode, resources: Any, cell_index: int) -> Any:
        blank_sheet = cell.get("id") == QUIZ and self.begin_solution_delimeter not in cell.source
        return (cell, resources) if blank_sheet else super().preprocess_cell(cell, resources, cell_index)


def _prepare_master(master: NotebookNode, course: Course, assignment: str, lesson: Lesson) -> NotebookNode:
    """Fill in what a master does not repeat: the points, the self-check tools and the quiz questions."""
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
        exercise: sorted(answers[exercise].names) if exercise in answers.keys() - {QUIZ} else []
        for exercise in re.findall(r"@self_check\s+def check_(\w+)", code)
    }
    for cell in master.cells:
        tags = [tag for tag in cell.metadata.pop("tags", []) if not tag.startswith(EXPLAINS_TAG)]
        if tags:
            cell.metadata.tags = tags
        if TOOLKIT_TAG in tags:
            cell.source = toolkit_source(mistakes, checked)
            cell.metadata.update(FOLDED)
        marking = cell.metadata.get("nbgrader", {})
        if marking.get("grade"):
            marking["points"] = points.get(marking["grade_id"].removesuffix(CHECK_SUFFIX), 0)
    for exercise, answer in answers.items():
        if points.get(exercise) == 0 and not answer.written and exercise != QUIZ:
            _say_no_points(master, exercise)
    return master


def _say_no_points(master: NotebookNode, exercise: str) -> None:
    grade_ids = [cell.metadata.get("nbgrader", {}).get("grade_id") for cell in master.cells]
    place = grade_ids.index(exercise)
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
