"""A sample is spared the checks of other exercises only where that hides no wrong verdict."""

import pytest
from tiny_course import ASSIGNMENT, GRADER, tiny_course

from polygrade.authoring.notebooks import submission_with
from polygrade.authoring.reach import reach_of
from polygrade.authoring.samples import Sample
from polygrade.authoring.verdicts import wrong_verdicts
from polygrade.grading.pool import Graders

# The checks of `negate` pass without `double`, but trust it if it is there.
ENTANGLED = GRADER.replace(
    'sign is changed."""',
    'sign is changed."""\n        own = attempt(lambda: as_number(student.double(1)))\n'
    "        assert own in (None, 2)",
)


def sample(exercise, value, *, right=True, before=""):
    return Sample(ASSIGNMENT, exercise, right, (), value, f"{before}def {exercise}(x):\n    return {value}")


@pytest.fixture(scope="module")
def pool(tmp_path_factory):
    with Graders(tiny_course(tmp_path_factory.mktemp("tiny"), ENTANGLED), jobs=1) as graders:
        yield graders


def test_a_sample_reaches_the_exercises_whose_answers_or_checks_call_it(pool):
    double, negate = sample("double", "x + x"), sample("negate", "x - double(x)")
    unbounded = [sample("negate", "-x", before=text) for text in ("import math\n", "def f(): ...\n", "(")]
    assert reach_of(pool, ASSIGNMENT, [double, negate, *unbounded]) == {
        double: {"double", "negate", "quadruple"},
        negate: {"negate"},
    }


def test_only_the_chosen_exercises_are_checked(pool):
    result = pool.submit(submission_with(pool.course, ASSIGNMENT), only={"negate"}).result()
    assert [(exercise.id, exercise.score) for exercise in result.exercises] == [("negate", 1)]


def test_each_wrong_verdict_is_still_found(pool):
    sound = [sample("negate", "x", right=False), sample("double", "x + x")]
    faulty = {
        sample("negate", "-x", right=False): "it gets full marks.",
        sample("double", "3 * x", right=False): "one mistake costs twice: negate gets 0 of 1",
        sample("negate", "-x", before="double = abs\n"): "double gets 0 of 2",
    }
    problems = "\n".join(wrong_verdicts(pool, ASSIGNMENT, [*sound, *faulty], nonsense=False))
    assert [told for found, told in faulty.items() if f"{found}: {told}" not in problems] == []
    assert [found for found in sound if str(found) in problems] == []
