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
        if fault == "typo":
            return {}.get("absent").upper()
        if fault == ["a list"]:
            fault.mean()
        if fault == "chain":
            student.negate(None).predict(1)
        if fault == "factory":
            student.negate(None)(1)
        expect(fault != "mistake", "It is wrong.", mistake="not-in-the-catalogue")

    def diagnose(self, student):
        if student.negate(0) == "diagnosis":
            raise KeyError
        if student.negate(0) == "chain":
            student.negate(None).predict(1)

    def test_after_the_fault(self, student):
        if not self.idle:
            student.negate(0)
"""
# Copies of the tiny assignment, each with a grader of its own.
BROKEN = {
    "unloadable": "import no_such_module",
    "misspelt": "\n\ndef broken()\n",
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
        (ASSIGNMENT, "'diagnosis'", "TestNegate::diagnose raised KeyError at test_tiny.py"),
        (ASSIGNMENT, "['a list']", "AttributeError at test_tiny.py"),
        (ASSIGNMENT, "'typo'", "AttributeError at test_tiny.py"),
        (ASSIGNMENT, "'idle'", "without calling the student's code"),
        (ASSIGNMENT, "'death'", "a grader process stopped"),
        ("unloadable", "-x", "at test_unloadable.py:1: ModuleNotFoundError"),
        ("misspelt", "-x", "at test_misspelt.py:3: SyntaxError"),
        ("unchecked", "-x", "the checks of negate are missing"),
    ],
)
def test_a_fault_leaves_no_score_and_the_class_goes_on(grade, assignment, negation, cause):
    result = grade(assignment, negation)
    assert (result.status, result.score) == ("error", None)
    assert cause in result.reason
    assert grade(ASSIGNMENT, "-x").score == 4


def test_an_undeclared_mistake_is_noted_and_the_score_stands(grade):
    result = grade(ASSIGNMENT, "-x if np.ndim(x) else 'mistake'")
    assert (result.score, result.exercises[1].mistakes) == (pytest.approx(3 + 2 / 3, abs=1e-3), [])
    assert "not-in-the-catalogue" in result.notes[-1]


@pytest.mark.parametrize(("use", "lack"), [("chain", "has no `predict`"), ("factory", "cannot be called")])
def test_a_result_that_is_no_object_fails_the_check(grade, use, lack):
    result = grade(ASSIGNMENT, f"None if x is None else {use!r}")
    assert f"`negate` returned None, which {lack}. Is a `return` missing?" in result.exercises[1].feedback
