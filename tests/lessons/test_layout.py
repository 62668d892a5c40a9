"""How the handouts read on a screen: what is folded, what fits, and what comes last."""

from dataclasses import replace

import nbformat
import pytest

from polygrade.course.cells import Cell
from polygrade.course.course import Course
from polygrade.intake.recognise import Recogniser

# What JupyterLab shows of a line in a window 1250 pixels wide, beside its file browser.
VISIBLE_CHARACTERS = 88


@pytest.fixture(params=Course.bundled().config.assignments)
def assignment(request):
    return request.param


@pytest.fixture
def cells(course, assignment):
    return nbformat.read(course.handout_path(assignment), 4).cells


def has_role(cell, role):
    return cell.cell_type == "code" and cell.metadata.get("nbgrader", {}).get(role)


def is_folded(cell):
    return cell.metadata.get("jupyter", {}).get("source_hidden", False)


def test_checks_and_figures_are_folded_under_a_line_that_says_to_run_them(cells):
    for cell in cells:
        if has_role(cell, "grade") or {"figure", "toolkit"} & set(cell.metadata.get("tags", [])):
            first_line = cell.source.splitlines()[0]
            assert is_folded(cell) and "run this cell" in first_line.lower()
            assert len(first_line) <= VISIBLE_CHARACTERS


def test_a_stub_is_open_and_open_code_fits_the_window(cells):
    for cell in cells:
        assert not (has_role(cell, "solution") and is_folded(cell))
        if cell.cell_type == "code" and not is_folded(cell):
            assert [line for line in cell.source.splitlines() if len(line) > VISIBLE_CHARACTERS] == []


def test_the_advice_to_restart_comes_once_and_last(cells):
    prose = [cell for cell in cells if cell.cell_type == "markdown"]
    assert [cell for cell in prose if "restart the kernel" in cell.source.lower()] == [cells[-2]]


def test_a_written_question_states_its_points_and_still_leads_to_its_answer(course, assignment, cells):
    place = [cell.id for cell in cells].index("reflection")
    question = cells[place - 1].source
    assert question.endswith("`reflection`. It has no points in this course.*")
    answer = Cell(2, "markdown", "An answer that has lost its id.")
    found = Recogniser(course).with_written_answers([Cell(1, "markdown", question), answer], assignment)
    assert found[1] == replace(answer, grade_id="reflection")
