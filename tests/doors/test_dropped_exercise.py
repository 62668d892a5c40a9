"""An exercise at 0 points that a scored one calls: the student and the instructor are both told."""

import json

import nbformat
import pytest
from bs4 import BeautifulSoup
from doors.nbgrader_course import polygrade
from tiny_course import ASSIGNMENT, tiny_course

from polygrade.authoring.notebooks import notebook_with
from polygrade.course.course import Course
from polygrade.handouts.build import build_handouts


@pytest.fixture(scope="module")
def dropped(tmp_path_factory):
    """`quadruple` calls `double`."""
    root = tiny_course(tmp_path_factory.mktemp("dropped")).root
    config = root / "course.toml"
    config.write_text(config.read_text().replace("double = 2", "double = 0"))
    build_handouts(Course.at(root), [ASSIGNMENT])
    return Course.at(root)


def test_the_handout_says_so_above_the_stub(dropped):
    handout = nbformat.read(dropped.handout_path(ASSIGNMENT), 4)
    nbformat.validate(handout)
    [place] = [place for place, cell in enumerate(handout.cells) if "has no points" in cell.source]
    assert handout.cells[place + 1].id == "double"


def test_check_names_the_exercises_that_need_it(dropped):
    said = polygrade(dropped.root, "check", ASSIGNMENT, "--jobs=1", status=1)  # Its self-checks are bare.
    assert "Note: double has 0 points, but a student who leaves it blank loses points in quadruple." in said


def test_feedback_starts_there_and_the_instructor_is_told(dropped):
    blank = {"double": "def double(x):\n    raise NotImplementedError()"}
    (dropped.root / "ada.ipynb").write_text(json.dumps(notebook_with(dropped, ASSIGNMENT, blank)))

    said = polygrade(dropped.root, "grade", "ada.ipynb", "--jobs=1")

    page = BeautifulSoup((dropped.root / "results/feedback/tiny/ada.html").read_bytes(), "html.parser")
    for text in said, page.main.get_text():
        words = " ".join(text.replace("`", "").split())
        assert (
            "Start with double" in words and "It has no points of its own, but quadruple needs it." in words
        )
        assert "Blocked by double, which this exercise needs though it has no points of its own." in words
    told = "tiny: double has 0 points, but 1 student lost points in quadruple"
    assert told in said and told in (dropped.root / "results/summary.txt").read_text()
