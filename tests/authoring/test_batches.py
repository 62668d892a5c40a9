"""Samples share a notebook only where that hides no wrong verdict."""

import pytest
from tiny_course import ASSIGNMENT, GRADER, tiny_course

from polygrade.authoring.batches import batches_of
from polygrade.authoring.samples import Sample
from polygrade.authoring.verdicts import wrong_verdicts
from polygrade.grading.pool import Graders

# Nothing in the lesson shows that the checks of `negate` now need `double`.
ENTANGLED = GRADER.replace("5), -numbers)", "5), -as_vector(student.double(numbers), 5) / 2)")


def sample(exercise, value, *, right=True, before=""):
    return Sample(ASSIGNMENT, exercise, right, (), value, f"{before}def {exercise}(x):\n    return {value}")


DOUBLE, TRIPLE = sample("double", "x + x"), sample("double", "3 * x", right=False)
NEGATE, SAME = sample("negate", "-x"), sample("negate", "x", right=False)


@pytest.fixture(scope="module")
def pool(tmp_path_factory):
    with Graders(tiny_course(tmp_path_factory.mktemp("tiny")), jobs=1) as graders:
        yield graders


@pytest.mark.parametrize(
    ("other", "notebooks"),
    [
        (NEGATE, 1),
        (TRIPLE, 2),
        (sample("quadruple", "4 * x"), 2),
        (sample("negate", "x - double(x)"), 2),
        (sample("negate", "-x", before="import math\n"), 2),
        (sample("negate", "-x", before="def helper(): pass\n"), 2),
        (sample("negate", "(", right=False), 2),
    ],
    ids=str,
)
def test_only_samples_that_cannot_affect_each_other_share(pool, other, notebooks):
    assert len(batches_of(pool, ASSIGNMENT, [DOUBLE, other])) == notebooks


def test_a_wrong_verdict_in_a_shared_notebook_is_laid_on_its_own_sample(pool):
    assert wrong_verdicts(pool, ASSIGNMENT, [TRIPLE, SAME, DOUBLE, NEGATE], nonsense=False) == []
    mislabelled = sample("negate", "-x", right=False)
    problems = wrong_verdicts(pool, ASSIGNMENT, [TRIPLE, mislabelled], nonsense=False)
    assert problems == [f"{mislabelled}: it gets full marks."]


def test_a_mistake_that_costs_twice_is_not_hidden_by_the_second_exercises_wrong_sample(tmp_path):
    with Graders(tiny_course(tmp_path, ENTANGLED), jobs=1) as graders:
        [problem] = wrong_verdicts(graders, ASSIGNMENT, [TRIPLE, SAME], nonsense=False)
    assert problem.startswith(f"{TRIPLE}: one mistake costs twice: negate gets 0 of 1")
