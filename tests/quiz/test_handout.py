import json

import nbformat
import pytest
from quiz.made_course import BANK, built_course, edited, filled, sources, write_course

from polygrade.errors import UserError
from polygrade.handouts.build import build_handouts, pending_changes

ANOTHER = """
[[question]]
id = "later"
graded = true
prompt = "Added later"
option = [{ text = "x", correct = true, feedback = "f" }, { text = "y", feedback = "g" }]
"""


def grade_ids(path):
    cells = json.loads(path.read_bytes())["cells"]
    return [cell["metadata"]["nbgrader"]["grade_id"] for cell in cells if "nbgrader" in cell["metadata"]]


def test_banks_that_differ_only_in_graded_keys_and_feedback_give_identical_handouts(tmp_path):
    other = BANK.replace("Secret of", "Another word on")
    for old, new in {
        '"birch", correct = true,': '"birch",',
        '"cedar",': '"cedar", correct = true,',
        '"red", correct = true,': '"red",',
        "value = 0.75,": 'value = 1, feedback = "One more" }, { value = 3,',
        "tolerance = 0.05": "tolerance = 0.5",
    }.items():
        other = edited(old, new, other)
    one, two = built_course(tmp_path / "one"), built_course(tmp_path / "two", other)
    assert one.handout_path("lesson").read_bytes() == two.handout_path("lesson").read_bytes()
    assert one.master_path("lesson").read_bytes() != two.master_path("lesson").read_bytes()
    assert "Graded ticks" in one.handout_path("lesson").read_text("utf-8")


def test_questions_sit_at_the_end_of_their_sections(tmp_path):
    course = built_course(tmp_path)
    assert " ".join(sources(course.handout_path("lesson"))) == (
        "toolkit quiz_tools first more quiz_ask_try-one quiz_ask_try-number quiz_try_try-number "
        "second quiz_ask_try-several "
        "quiz_introduction quiz_graded_pick quiz_graded_tick quiz_graded_count quiz quiz_check summary"
    )
    handout = nbformat.read(course.handout_path("lesson"), as_version=4)
    nbformat.validate(handout)
    assert handout.cells[-2].metadata.nbgrader.points == 3
    assert pending_changes(course, "lesson") == []


def test_a_new_question_adds_no_nbgrader_cell(tmp_path):
    built_course(tmp_path)
    course = built_course(tmp_path, BANK + ANOTHER)
    for path in (course.master_path("lesson"), course.handout_path("lesson")):
        assert grade_ids(path) == ["quiz", "quiz_check"]
        assert "4. later [" in sources(path)["quiz"]


def test_a_dropped_quiz_keeps_its_nbgrader_cells(tmp_path):
    built_course(tmp_path)
    course = built_course(tmp_path, "", points="quiz = 0")
    assert grade_ids(course.handout_path("lesson")) == ["quiz", "quiz_check"]


def test_without_points_the_master_is_left_alone_and_nothing_graded_is_asked(tmp_path):
    course = write_course(tmp_path, points="")
    assert [change.path for change in build_handouts(course, ["lesson"])] == [course.handout_path("lesson")]
    assert "Graded" not in course.handout_path("lesson").read_text("utf-8")
    assert grade_ids(course.handout_path("lesson")) == []


def test_an_edit_to_the_masters_quiz_cells_is_not_lost(tmp_path):
    course = built_course(tmp_path)
    master = course.master_path("lesson")
    assert "polygrade_quiz" not in course.handout_path("lesson").read_text("utf-8")
    master.write_text(master.read_text("utf-8").replace("## Quiz", "## My quiz"), "utf-8")
    with pytest.raises(UserError, match="its quiz cells were edited"):
        build_handouts(course, ["lesson"])
    [change] = build_handouts(course, ["lesson"], force=True)
    assert "My quiz" in change.keep_as.read_text("utf-8") and "My quiz" not in master.read_text("utf-8")


def test_a_bad_bank_changes_no_file(tmp_path):
    course = built_course(tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.ipynb")}
    with pytest.raises(UserError, match="no heading"):
        built_course(tmp_path, edited('section = "Second"', 'section = "Third"') + ANOTHER)
    assert {path: path.read_bytes() for path in course.root.rglob("*.ipynb")} == before


@pytest.mark.parametrize(
    ("answers", "verdict"),
    [
        (("b", "a, c", "0.75"), "the answers can be read"),
        (("a", "b", "7"), "the answers can be read"),
        (("", "", ""), "not attempted yet"),
        (("b", "", "0.75"), "not right yet.\nQuestion 2: There is no answer yet"),
    ],
)
def test_the_handouts_self_check_tells_only_whether_answers_can_be_read(tmp_path, capsys, answers, verdict):
    cells, namespace = sources(built_course(tmp_path).handout_path("lesson")), {}
    assert "polygrade" not in cells["quiz_tools"]
    for source in (
        cells["toolkit"],
        cells["quiz_tools"],
        filled(cells["quiz"], *answers),
        cells["quiz_check"],
    ):
        exec(source, namespace)
    assert f"quiz: {verdict}." in "".join(capsys.readouterr())
