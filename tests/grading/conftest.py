import pytest
from tiny_course import ASSIGNMENT, tiny_course

from polygrade.authoring.notebooks import submission_with
from polygrade.grading.pool import Graders


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    return tiny_course(tmp_path_factory.mktemp("tiny"), call_seconds=0.5)


@pytest.fixture(scope="session")
def grade(tiny):
    with Graders(tiny, 1) as graders:
        yield lambda solved=True, **answers: graders.submit(
            submission_with(tiny, ASSIGNMENT, answers, solved=solved), transcript=True
        ).result()
