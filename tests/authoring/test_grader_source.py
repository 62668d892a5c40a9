"""What can be seen in the text of a grader is found without a sample that reaches it."""

from polygrade.authoring.grader_source import idle_checks, undeclared_mistakes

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


def test_mistakes_that_no_file_describes(course, tmp_path):
    (path := tmp_path / "test_a.py").write_text(f"{GRADER}fail(mistake={next(iter(course.mistakes))!r})")
    named = {problem.split()[4] for problem in undeclared_mistakes(course, path)}
    assert named == {"by-constant,", "by-keyword,", "in-a-list,"}
