"""`polygrade check` finds each fault that it says it finds."""

import shutil

import pytest
from tiny_course import tiny_course

from polygrade.authoring.scaffold import add_assignment
from polygrade.authoring.soundness import check_course
from polygrade.course.course import Course
from polygrade.handouts.build import build_handouts

MASTER = "solutions/mid/mid.ipynb"
GRADER = "autograder/test_mid.py"
SAMPLES = "autograder/samples/mid/midrange.py"
SOLUTION = "return float(np.min(values) + np.max(values)) / 2"


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The course holds only what `polygrade new` writes."""
    root = tmp_path_factory.mktemp("sound")
    add_assignment(tiny_course(root), "mid")
    for path in list(root.rglob("*tiny*")):
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
    config = (root / "course.toml").read_text()
    (root / "course.toml").write_text(
        config[: config.index("[assignments.tiny]")] + config[config.index("[assignments.mid]") :]
    )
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
        (MASTER, "Say here", f"{SOLUTION} with 918273645"),
        (
            MASTER,
            "np.isclose(midrange(-temperatures), -found)",
            "isinstance(found, float) and type(found) is float",
        ),
        (SAMPLES, "values.min() + np.ptp(values) / 2", "values.min()"),
        (SAMPLES, "return values.max()", "return (values.max() + values.min()) / 2"),
        (SAMPLES, "# %% wrong mid-mean-for-midrange:", "# %% wrong:"),
        ("autograder/test_forgotten.py", "", "# A grader of nothing."),
        ("quizzes/mid.toml", "In 1, 2, 9,", "In $x^$,"),
    )
    for expected in [
        "the handout holds the solution of midrange",
        "the handout holds the course seed",
        'right sample "built-in min and max": it fails its self-check',
        'right sample "half the range above the smallest": midrange gets 1 of 2',
        'wrong sample "the largest value": it gets full marks',
        "the grader names mid-mean-for-midrange, where the sample records no mistake",
        "no sample answer shows the mistake mid-mean-for-midrange",
        "test_forgotten.py belongs to no assignment",
        "is not valid LaTeX",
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
