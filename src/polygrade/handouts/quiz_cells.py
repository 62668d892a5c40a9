"""Puts a bank's questions into a master, with their key, and into a handout, without it."""

from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode, v4

from polygrade.course.course import Course
from polygrade.course.lesson import CHECK_SUFFIX, SUMMARY_TAG, TOOLKIT_TAG
from polygrade.errors import UserError
from polygrade.handouts.stamp import digest_of_cells
from polygrade.quiz import notebook_text
from polygrade.quiz.bank import QUIZ, Bank, graded_questions, read_bank
from polygrade.quiz.sections import section_end

FOLDED = {"jupyter": {"source_hidden": True}, "cellView": "form"}
_FIRST_FORMAT_WITH_CELL_IDS = 5
_STAMP = "polygrade_quiz"  # In a master's metadata: the digest of its quiz cells as they were generated.


def refresh_quiz(master: NotebookNode, course: Course, assignment: str) -> bool:
    """Bring the master's graded questions up to date with the bank, and tell whether that changed them."""
    before = [(cell.get("id"), cell.source) for cell in master.cells], master.metadata.get(_STAMP)
    if _replace_graded(master, course, assignment, read_bank(course, assignment), solved=True):
        master.metadata[_STAMP] = _quiz_digest(master)
    return before != ([(cell.get("id"), cell.source) for cell in master.cells], master.metadata.get(_STAMP))


def quiz_was_edited(path: Path) -> bool:
    master = nbformat.read(path, as_version=4)
    return master.metadata.get(_STAMP) not in (None, _quiz_digest(master))


def _quiz_digest(master: NotebookNode) -> str:
    return digest_of_cells(list(filter(_is_generated, master.cells)))


def add_questions(master: NotebookNode, course: Course, assignment: str) -> None:
    """Give it the questions as students see them. Whatever quiz cells it had, key and all, are dropped."""
    bank = read_bank(course, assignment)
    master.metadata.pop(_STAMP, None)  # A digest of the key would let a student try out answers.
    has_quiz = _replace_graded(master, course, assignment, bank, solved=False)
    cells = master.cells
    for question in bank.practice:
        added = [_markdown(f"{QUIZ}_ask_{question.id}", notebook_text.question_text(bank, question))]
        if question.kind == "number":
            added.append(_code(f"{QUIZ}_try_{question.id}", notebook_text.number_try(question)))
        end = section_end([(cell.cell_type, cell.source) for cell in cells], bank, question)
        # The summary stays last, and practice comes before a quiz that closes the lesson.
        while end and (_has_tag(cells[end - 1], SUMMARY_TAG) or _is_graded(cells[end - 1])):
            end -= 1
        cells[end:end] = added
    numeric = [question for question in bank.practice if question.kind == "number"]
    if has_quiz or numeric:
        first_use = next(index for index, cell in enumerate(cells) if _is_generated(cell))
        start = next(
            (i + 1 for i, cell in enumerate(cells[:first_use]) if _has_tag(cell, TOOLKIT_TAG)), first_use
        )
        cells.insert(start, _code(f"{QUIZ}_tools", notebook_text.tools(numeric), **FOLDED))


def _replace_graded(
    master: NotebookNode, course: Course, assignment: str, bank: Bank, *, solved: bool
) -> bool:
    """Gives whether there is a quiz. Once there, its cells stay, since nbgrader's gradebook knows them."""
    cells = master.cells
    old = [index for index, cell in enumerate(cells) if _is_generated(cell)]
    wanted = bool(old) or QUIZ in course.assignment(assignment).points
    if (wanted or bank.practice) and master.nbformat_minor < _FIRST_FORMAT_WITH_CELL_IDS:
        raise UserError(
            f"{course.master_path(assignment)} is in a format too old for quizzes: its cells have no ids. "
            "Upgrade it to format 4.5 with `nbformat.v4.upgrade`."
        )
    if not wanted:
        return False
    questions = graded_questions(course, assignment)
    with_toolkit = any(_has_tag(cell, TOOLKIT_TAG) for cell in cells)
    check = notebook_text.sheet_check(questions, with_toolkit=with_toolkit)
    new = [
        _markdown(f"{QUIZ}_introduction", notebook_text.INTRODUCTION),
        *(
            _markdown(f"{QUIZ}_graded_{question.id}", notebook_text.question_text(bank, question, number))
            for number, question in enumerate(questions, 1)
        ),
        *([_code(f"{QUIZ}_tools", notebook_text.TOOLS_IN_MASTER)] if solved else []),
        _code(QUIZ, notebook_text.answer_sheet(questions, solved=solved), nbgrader=_marking(answer=True)),
        _code(QUIZ + CHECK_SUFFIX, check, nbgrader=_marking(answer=False)),
    ]
    summaries = [index for index, cell in enumerate(cells) if _has_tag(cell, SUMMARY_TAG)]
    start = (old or summaries or [len(cells)])[0]
    cells[start:] = new + [cell for cell in cells[start:] if not _is_generated(cell)]
    return True


def _marking(*, answer: bool) -> dict[str, Any]:
    marking = {"grade_id": QUIZ if answer else QUIZ + CHECK_SUFFIX, "schema_version": 3, "task": False}
    return (
        marking
        | {"solution": answer, "grade": not answer, "locked": not answer}
        | ({} if answer else {"points": 0})
    )


def _is_generated(cell: NotebookNode) -> bool:
    grade_id = cell.metadata.get("nbgrader", {}).get("grade_id")
    if grade_id:  # An author's own exercise may well be called `quiz_scores`.
        return grade_id in (QUIZ, QUIZ + CHECK_SUFFIX)
    return str(cell.get("id")).partition("_")[0] == QUIZ


def _is_graded(cell: NotebookNode) -> bool:
    return _is_generated(cell) and not cell.id.startswith((f"{QUIZ}_ask_", f"{QUIZ}_try_"))


def _has_tag(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def _markdown(cell_id: str, source: str) -> Any:
    return v4.new_markdown_cell(source, id=cell_id)


def _code(cell_id: str, source: str, **metadata: Any) -> Any:
    return v4.new_code_cell(source, id=cell_id, metadata=metadata)
