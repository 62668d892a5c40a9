"""An author adds an assignment on another subject, without touching the engine."""

import json

import nbformat
import pytest
from doors.nbgrader_course import polygrade
from walks.manual import blocks, commands, typed

from polygrade.authoring.notebooks import notebook_with
from polygrade.authoring.samples import read_samples
from polygrade.course.course import Course
from polygrade.errors import UserError

ANSWER = '''def sigmoid(z):
    """The logistic function of each score."""
    ### BEGIN SOLUTION
    return 1 / (1 + np.exp(-z))
    ### END SOLUTION'''
SELF_CHECK = """@self_check
def check_sigmoid():
    assert sigmoid(np.array(9.0)) > 0.99, hint("sign-flipped")"""
CHECKS = '''

@dataset
def score(rng):
    return rng.uniform(1, 3)


@exercise("sigmoid")
class TestSigmoid:
    def test_inverts_the_log_odds(self, student, score):
        """The log-odds of the result are the score."""
        found = as_number(student.sigmoid(score))
        expect_close(found * (1 + math.exp(-score)), 1, atol=ROUNDING)

    def diagnose(self, student, score):
        if is_close(as_number(student.sigmoid(-score)) * (1 + math.exp(-score)), 1, atol=ROUNDING):
            return "sign-flipped"
'''


def add_sigmoid(course):
    """The three edits that one more exercise needs."""
    master = nbformat.read(course.master_path("logistic"), as_version=4)
    for model, source in zip(list(master.cells), [None] * 4 + [ANSWER, SELF_CHECK], strict=False):
        if source:
            name = model.metadata.nbgrader.grade_id.replace("midrange", "sigmoid")
            marking = {"nbgrader": {**model.metadata.nbgrader, "grade_id": name}}
            master.cells.insert(-1, nbformat.v4.new_code_cell(source, id=name, metadata=marking))
    nbformat.write(master, course.master_path("logistic"))
    grader = course.grader_path("logistic")
    grader.write_text(f"import math\n{grader.read_text()}{CHECKS}")
    with (course.root / "course.toml").open("a") as config:
        config.write("sigmoid = 3\n")


def test_from_a_new_assignment_to_a_named_mistake(tmp_path):
    said = typed(tmp_path, *commands("authors.md"))
    assert "ok      logistic" in said
    assert "the points in course.toml, and replace midrange.py" in said
    root = tmp_path / "my-course"
    handout = root / "exercises/logistic/logistic.ipynb"
    old_handout = handout.read_bytes()
    assert b"# YOUR CODE HERE" in old_handout

    add_sigmoid(Course.at(root))
    with pytest.raises(UserError, match="the hint of sign-flipped"):
        polygrade(root, "build")
    assert handout.read_bytes() == old_handout

    (root / "autograder/mistakes/sigmoid.toml").write_text(*blocks("authors.md", "toml"))
    (root / "autograder/samples/logistic/sigmoid.py").write_text(*blocks("authors.md", "python"))
    polygrade(root, "build", "logistic")
    checked = polygrade(root, "check", "logistic", "--strict", "--jobs=1", status=1)
    assert "Problem" not in checked
    assert "Missing: sigmoid has 1 right and 1 wrong sample answers" in checked
    assert "Missing: no section to reread for sign-flipped" in checked

    course = Course.at(root)
    [wrong] = [found for found in read_samples(course, "logistic") if found.mistakes == ("sign-flipped",)]
    (root / "ada.ipynb").write_text(json.dumps(notebook_with(course, "logistic", {"sigmoid": wrong.source})))
    (root / "bob.ipynb").write_bytes(old_handout.replace(b"# YOUR CODE HERE", b"# Not a sigmoid."))
    without = notebook_with(course, "logistic", {"sigmoid": ""})
    without["cells"] = [cell for cell in without["cells"] if "sigmoid" not in "".join(cell["source"])]
    (root / "cy.ipynb").write_text(json.dumps(without))
    result, older, emptied = json.loads(typed(root, "polygrade grade *.ipynb --json 2>/dev/null"))
    assert (older["pending"], emptied["pending"]) == (3, 0)
    assert {found["id"]: (found["score"], found["mistakes"]) for found in result["exercises"]} == {
        "midrange": (2, []),
        "sigmoid": (0, ["sign-flipped"]),
        "quiz": (1, []),
    }
