"""`polygrade check` finds each fault that it says it finds."""

import re
import shutil

import pytest

from polygrade.authoring.copies import copy_course
from polygrade.authoring.scaffold import add_assignment
from polygrade.authoring.soundness import check_course
from polygrade.authoring.verdicts import _problems
from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.grading.unscored import OUR_FAULT, UNDECLARED
from polygrade.handouts.build import build_handouts
from polygrade.results.model import Result

MASTER = "solutions/mid/mid.ipynb"
GRADER = "autograder/test_mid.py"
SAMPLES = "autograder/samples/mid/midrange.py"
SOLUTION = "return float(np.min(values) + np.max(values)) / 2"


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The course holds only what `polygrade new` writes."""
    root = tmp_path_factory.mktemp("sound")
    copy_course(Course.bundled(), root, force=False, empty=True)
    config = root / "course.toml"
    config.write_text(re.sub(r"seed = \d+", "seed = 918273645", config.read_text()))
    add_assignment(Course.at(root, may_be_empty=True), "mid")
    return root


@pytest.fixture
def problems_after(sound, tmp_path):
    def problems(*edits, build=True):
        root = shutil.copytree(sound, tmp_path / "course")
        for name, old, new in edits:
            text = (root / name).read_text() if old else ""
            assert old in text
            (root / name).write_text(text.replace(old, new, 1))
        if build:
            build_handouts(Course.at(root), ["mid"])
        return "\n".join(
            line for found in check_course(Course.at(root), ["mid"], 0, 1) for line in found.problems
        )

    return problems


def test_a_handout_that_is_out_of_date(problems_after):
    assert "mid.ipynb: out of date" in problems_after((MASTER, "Say here", "Say there"), build=False)


def test_leaks_orphans_and_wrong_verdicts(problems_after):
    problems = problems_after(
        (MASTER, "Say here", "With 918273645"),
        (
            MASTER,
            "np.isclose(midrange(-temperatures), -found)",
            "isinstance(found, float) and type(found) is float",
        ),
        (MASTER, SOLUTION, "pass"),
        (MASTER, "### END SOLUTION", f"### END SOLUTION\\n    {SOLUTION}"),
        (SAMPLES, "values.min() + np.ptp(values) / 2", "values.min()"),
        (SAMPLES, "return values.max()", "return (values.max() + values.min()) / 2"),
        (SAMPLES, "# %% wrong mid-mean-for-midrange:", "# %% wrong:"),
        ("autograder/test_forgotten.py", "", "# A grader of nothing."),
        ("autograder/samples/mid/leftover.py", "", ""),
        (GRADER, "    def diagnose(", "    def forgotten(self, student): ...\n    def diagnose("),
        ("autograder/helper.py", "", "def diagnose_it():\n    return 'never-declared'"),
        ("quizzes/mid.toml", "In 1, 2, 9,", "In $x^$,"),
    )
    for expected in [
        "gets full marks. Move the whole of its answer between the solution markers",
        "the handout holds the course seed",
        'right sample "built-in min and max": it fails its self-check',
        'right sample "half the range above the smallest": midrange gets 1 of 2',
        'wrong sample "the largest value": it gets full marks',
        "the grader names mid-mean-for-midrange, where the sample records no mistake",
        "no sample answer shows the mistake mid-mean-for-midrange",
        "test_forgotten.py belongs to no assignment",
        "is not valid LaTeX",
        "mid has no exercise leftover",
        "forgotten never runs",
        "helper.py:2 names the mistake never-declared",
    ]:
        assert expected in problems


def test_a_wrong_solution_and_a_broken_lesson(problems_after):
    problems = problems_after(
        (MASTER, SOLUTION, "return float(np.mean(values))"), (MASTER, "self_check_summary()", "1 / 0")
    )
    assert "the master: midrange gets 1 of 2" in problems
    assert problems.count("midrange gets") == 1, "it is told again for each sample"
    assert "shows a traceback: ZeroDivisionError" in problems


def test_checks_that_accept_anything_and_a_sample_that_ends_python(problems_after):
    lenient = "def as_number(value): ...\ndef expect_close(*given, atol): ...\nROUNDING ="
    fatal = (SAMPLES, "return values.max()", "__import__('os')._exit(1)")
    problems = problems_after((GRADER, "ROUNDING =", lenient), fatal)
    assert 'the wrong sample "the largest value": the kernel stopped' in problems
    assert "an answer that returns None: midrange gets full marks" in problems


def test_an_empty_course_holds_nothing_shipped_and_says_what_to_do(tmp_path):
    copy_course(Course.bundled(), root := tmp_path / "my stats", force=False, empty=True)
    files = [path for path in root.rglob("*") if path.is_file()]
    assert len(files) == 3 and not any("polynomial" in path.read_text().lower() for path in files)
    with pytest.raises(UserError, match="polygrade new"):
        Course.at(root)


def test_a_master_without_a_table_is_told_of_it(sound):
    course = Course.at(sound)
    unlisted = Course(sound, course.config.model_copy(update={"assignments": {}}))
    with pytest.raises(UserError, match=r"Add a table \[assignments.mid\]"):
        unlisted.assignment("mid")


def test_a_fault_in_the_grader_is_told_once():
    fault = OUR_FAULT + "diagnose raised KeyError at test_mid.py:9: "
    failed = [
        Result(file="x", student="x", assignment="mid", status="error", reason=fault + n) for n in "123"
    ]
    graded = Result(file="x", student="x", assignment="mid", status="graded", notes=[UNDECLARED + "made-up"])
    assert _problems(("a sample", None, result) for result in [*failed, graded]) == [
        "a fault in the grader: diagnose raised KeyError at test_mid.py:9: 1\n"
        "It shows with a sample, and 2 more.",
        "a fault in the grader: no file in autograder/mistakes describes made-up\nIt shows with a sample.",
    ]
