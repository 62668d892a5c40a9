"""Graded questions, through the real graders and sandbox."""

import json

import pytest
from quiz.made_course import BANK, built_course, edited, filled, sources

from polygrade.authoring.notebooks import notebook_with, submission_with
from polygrade.grading.pool import Graders
from polygrade.intake.notebook import read_submission
from polygrade.reports.feedback import feedback_page

RIGHT = ("b", "a, c", "0.75")


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    return built_course(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="module")
def pool(lesson):
    with Graders(lesson, jobs=1) as graders:
        yield graders


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    """Graders of the course after its author has reordered one question, corrected one and added one."""
    bank = edited('"ash"', '"?"').replace('"birch"', '"ash"').replace('"?"', '"birch"')
    bank = edited("value = 0.75", "value = 0.25", bank)
    bank += BANK[BANK.index('[[question]]\nid = "tick"') :].replace('"tick"', '"new"').partition("\n\n")[0]
    bank += '\nfigure = { file = "dot.png", description = "One dot" }'
    root = tmp_path_factory.mktemp("changed")
    course = built_course(root, bank, points="quiz = 4", settings="reveal_quiz_answers = true")
    with Graders(course, jobs=1) as graders:
        yield graders


def sheet(course, *answers):
    return filled(sources(course.handout_path("lesson"))["quiz"], *answers)


def graded(pool, cell):
    return pool.submit(submission_with(pool.course, "lesson", {"quiz": cell})).result()


def statuses(result):
    return " ".join(check.status for check in result.exercises[0].checks)


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (RIGHT, "passed passed passed"),
        (('" B) "', '["c", "a"]', "3/4"), "passed passed passed"),
        (("b", "a c", "0.8"), "passed passed passed"),
        (("a", "a", "0.801"), "failed failed failed"),
        (("a, b, c", "a, b, c", "7"), "failed failed failed"),
        (("b", "a, b", ""), "passed failed not_attempted"),
        (("", "", ""), "not_attempted not_attempted not_attempted"),
        (('"b', "def (", "0.75"), "passed failed passed"),
    ],
)
def test_each_question_is_marked_alone(lesson, pool, answers, expected):
    result = graded(pool, sheet(lesson, *answers))
    assert statuses(result) == expected
    assert (result.score, result.max_score) == (expected.count("passed"), 3)


@pytest.mark.parametrize(
    "cell",
    ["", "quiz_answers = None", "quiz_answers = ''", "quiz_answers = print", "quiz_answers = 'a=' * 10**6"],
)
def test_a_lost_sheet_earns_nothing_and_breaks_nothing(pool, cell):
    result = graded(pool, cell)
    assert (result.status, result.score, result.max_score) == ("graded", 0, 3)


def test_the_master_a_script_and_a_bare_notebook_get_full_marks(lesson, pool):
    notebook = notebook_with(lesson, "lesson", {"quiz": sheet(lesson, *RIGHT)})
    code = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
    for cell in notebook["cells"]:
        cell["metadata"] = {}
        del cell["id"]
    files = {
        "master.ipynb": lesson.master_path("lesson").read_bytes(),
        "bare.ipynb": json.dumps(notebook).encode(),
        "script.py": "\n\n".join(code).encode(),
    }
    submissions = [read_submission(content, name, "x", lesson, "lesson") for name, content in files.items()]
    assert [result.score for result in pool.grade(submissions)] == [3, 3, 3]


def test_feedback_is_that_of_the_chosen_options_and_no_other(lesson, pool):
    result = graded(pool, sheet(lesson, "C", "b a", "7"))
    page = feedback_page(result, lesson)
    for told in ("cedar", "red", "green", "7"):
        assert f"Secret of {told}" in page
    for untold in ("birch", "Secret of ash", "Secret of blue", "0.75", "<script>alert"):
        assert untold not in page
    assert "&lt;script&gt;alert" in page
    assert "<strong>Your answer:</strong> 7" in page
    assert [check.facts for check in result.exercises[0].checks] == [
        {"question": "pick", "chosen": "c"},
        {"question": "tick", "chosen": "a,b"},
        {"question": "count", "chosen": "7"},
    ]


def test_feedback_describes_the_figure_of_a_question(changed):
    result = graded(changed, sheet(changed.course, *RIGHT, "a"))
    assert "<strong>Figure:</strong> One dot" in feedback_page(result, changed.course)


def test_choosing_everything_does_not_buy_the_feedback(lesson, pool):
    assert "Secret" not in graded(pool, sheet(lesson, "abc", "abc", "")).model_dump_json()


def test_a_question_that_changed_after_release_is_held_and_a_corrected_key_is_applied(lesson, changed):
    result = graded(changed, sheet(lesson, *RIGHT))
    assert statuses(result) == "pending passed failed pending"
    assert (result.score, result.max_score, result.pending) == (1, 2, 2)
    held, _, revealed, _ = result.exercises[0].checks
    assert "You answered `b`" in held.message
    assert (held.remark, held.facts) == ("", {"question": "pick"})
    assert "**The right answer:**\n\n0.25" in revealed.remark
