"""Files that users keep go on opening. The examples are never regenerated."""

import shutil
from pathlib import Path

from polygrade.course.course import Course
from polygrade.course.earlier_cells import read_earlier_cells
from polygrade.intake.collect import collect
from polygrade.quiz.bank import read_bank

FORMATS = Path(__file__).parents[1] / "formats"


def test_a_filled_in_handout_keeps_its_marks(course, graders):
    [result] = graders.grade(collect([FORMATS / "handout_1.ipynb"], course).submissions)
    *code, quiz = result.exercises
    assert [(found.id, found.status) for found in code] == [
        ("fit_interaction", "passed"),
        ("marginal_effect", "passed"),
    ]
    assert quiz.score + quiz.pending == 2  # A question that has been reworded since is held for review.


def test_a_quiz_bank_opens_whole(course, tmp_path):
    own = Course(tmp_path, course.config)
    own.quiz_path("features").parent.mkdir()
    shutil.copy(FORMATS / "quiz_bank_1.toml", own.quiz_path("features"))
    questions = read_bank(own, "features").questions
    assert [(found.id, found.kind, found.graded) for found in questions] == [
        ("terms-three-features", "single", False),
        ("mse-of-three", "number", True),
    ]


def test_earlier_cells_open_whole():
    assert read_earlier_cells(FORMATS / "earlier_cells_1.json") == {"print(1)", 'x = "café"\nprint(x)'}
