"""What can be seen in the text of a grader is found without a sample that reaches it."""

from polygrade.authoring.grader_source import idle_checks, undeclared_mistakes, unused_verdicts

GRADER = """\
TYPO = "by-constant"
@exercise("a")
class Checks:
    @weight(2)
    def weighted(self, model): ...
    def test_twice(self, student): ...
    def test_twice(self, student):
        expect(self.helper(student), "No.", mistake="by-keyword")
    def helper(self, student): ...
    @pytest.fixture
    def model(self, student): ...
    def diagnose(self, student):
        def inner():
            return "no id"
        if student.a():
            return TYPO
        return ["in-a-list"] if student.b() else None
"""


def test_checks_that_never_run(tmp_path):
    (path := tmp_path / "test_a.py").write_text(GRADER)
    assert [problem.partition(" never runs")[0] for problem in idle_checks(path)] == [
        "test_a.py:3: Checks",
        "test_a.py:5: weighted",
        "test_a.py:6: test_twice",
    ]


def test_comparisons_that_cannot_fail_a_check(tmp_path):
    lines = [
        "is_close(a, b)",
        "a == b",
        "return np.allclose(a, b)",
        "expect(is_close(a, b), 'No.')",
        "return",
    ]
    helper = "def agrees(a, b):\n    return a == b\n"
    (path := tmp_path / "test_a.py").write_text("\n    ".join([f"{helper}def test_it(a, b):", *lines]))
    assert sorted(problem.split("`")[1] for problem in unused_verdicts(path)) == [
        "a == b",
        "is_close(a, b)",
        "np.allclose(a, b)",
    ]


def test_mistakes_that_no_file_describes(course, tmp_path):
    (path := tmp_path / "test_a.py").write_text(f"{GRADER}fail(mistake={next(iter(course.mistakes))!r})")
    named = {problem.split()[4] for problem in undeclared_mistakes(course, path)}
    assert named == {"by-constant,", "by-keyword,", "in-a-list,"}
