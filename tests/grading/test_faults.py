"""A fault in a grader is ours: no score, and never a zero."""

import shutil

import pytest
from tiny_course import ASSIGNMENT, GRADER, tiny_course

from polygrade.authoring.notebooks import submission_with
from polygrade.course.course import Course
from polygrade.grading.pool import Graders

FAULTS = """
import os

import pytest

from polygrade.checks import expect


class TestNegate(TestNegate):
    idle = False

    def test_fault(self, student):
        fault = student.negate(0)
        TestNegate.idle = fault == "idle"
        if fault == "error":
            return 1 / 0
        if fault == "skip":
            pytest.skip()
        if fault == "death":
            os._exit(1)
        expect(fault != "mistake", "It is wrong.", mistake="not-in-the-catalogue")

    def test_after_the_fault(self, student):
        if not self.idle:
            student.negate(0)
"""
# Copies of the tiny assignment, each with a grader of its own.
BROKEN = {
    "unloadable": "import no_such_module",
    "unchecked": GRADER.replace("class TestNegate", "class Negate"),
}


@pytest.fixture(scope="module")
def grade(tmp_path_factory):
    tiny = tiny_course(tmp_path_factory.mktemp("faults"), GRADER + FAULTS)
    for name, grader in BROKEN.items():
        tiny.grader_path(name).write_text(grader, encoding="utf-8")
        for path in tiny.master_path, tiny.handout_path:
            path(name).parent.mkdir()
            shutil.copy(path(ASSIGNMENT), path(name))
    assignments = dict.fromkeys([ASSIGNMENT, *BROKEN], tiny.assignment(ASSIGNMENT))
    course = Course(tiny.root, tiny.config.model_copy(update={"assignments": assignments}))
    with Graders(course, 1) as graders:
        yield lambda assignment, negation: graders.submit(
            submission_with(course, assignment, {"negate": f"def negate(x):\n    return {negation}"})
        ).result()


@pytest.mark.parametrize(
    ("assignment", "negation", "cause"),
    [
        (ASSIGNMENT, "'error'", "ZeroDivisionError at test_tiny.py"),
        (ASSIGNMENT, "'skip'", "Skipped"),
        (ASSIGNMENT, "'mistake'", "not-in-the-catalogue"),
        (ASSIGNMENT, "'idle'", "without calling the student's code"),
        (ASSIGNMENT, "'death'", "a grader process stopped"),
        ("unloadable", "-x", "no_such_module"),
        ("unchecked", "-x", "the checks of negate are missing"),
    ],
)
def test_a_fault_leaves_no_score_and_the_class_goes_on(grade, assignment, negation, cause):
    result = grade(assignment, negation)
    assert (result.status, result.score) == ("error", None)
    assert cause in result.reason
    assert grade(ASSIGNMENT, "-x").score == 4
