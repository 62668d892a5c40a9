"""What a diagnosis can learn from the check that failed."""

import pytest
from tiny_course import ASSIGNMENT, GRADER, tiny_course

from polygrade.authoring.notebooks import submission_with
from polygrade.grading.pool import Graders

DIAGNOSIS = """
    def diagnose(self, failed_check):
        function, argument = failed_check.call
        assert repr(function) == "double" and argument == 2
        return "squared" if failed_check.passes_afresh() else None
"""


@pytest.fixture(scope="module")
def graders(tmp_path_factory):
    grader = GRADER.replace('\n\n@exercise("negate")', DIAGNOSIS + '\n\n@exercise("negate")')
    with Graders(tiny_course(tmp_path_factory.mktemp("course"), grader), jobs=1) as graders:
        yield graders


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("def double(x, kept=[]):\n    kept.append(2 * x)\n    return kept[0]", ["squared"]),
        ("def double(x):\n    return 2 * x if np.ndim(x) else 5", []),
        ("def double(x, kept=[]):\n    kept.append(x)\n    return 2 * x if np.ndim(x) else len(kept)", []),
    ],
    ids=["left-over state", "no state", "wrong afresh too"],
)
def test_a_check_passes_afresh_only_if_state_alone_failed_it(graders, source, named):
    (result,) = graders.grade([submission_with(graders.course, ASSIGNMENT, {"double": source})])
    assert [check.status for check in result.exercises[0].checks] == ["passed", "failed"]
    assert result.exercises[0].mistakes == named
