"""What the self-checks say of blank answers, of the quiz, and of an earlier answer that fails."""

import re

import nbformat
import pytest

from polygrade.course.course import Course

LESSON = "gradient_descent"
POINTER = "It uses your answer to mse_gradient, whose self-check does not pass."


def run_handout(course, assignment=LESSON, solved=True, **answers):
    lesson, names = course.lesson(assignment), {"__name__": "__main__"}
    sources = {name: answer.cell.source for name, answer in lesson.answers.items() if solved} | answers
    for cell in nbformat.read(course.handout_path(assignment), 4).cells:
        name = cell.metadata.get("nbgrader", {}).get("grade_id")
        if cell.cell_type == "code" and (
            name or cell.source.startswith("# The tools") or cell.source in lesson.setup
        ):
            exec(sources.get(name, cell.source), names)
    return names


@pytest.mark.filterwarnings("default")
@pytest.mark.parametrize("body", ["return -np.ones(len(theta))", "raise NotImplementedError()"])
def test_it_points_to_the_earlier_answer(course, capsys, body):
    run_handout(
        course,
        mse_gradient=f"def mse_gradient(X_poly, y, theta):\n    {body}",
        standardise="def standardise(columns, training_columns):\n    return columns",
    )
    said = capsys.readouterr().err
    assert f"descend: not right yet.\n{POINTER}" in said
    assert f"fit_by_descent: not right yet.\n{POINTER}" in said
    assert "standardise: not right yet.\nEach training column" in said


@pytest.mark.parametrize("assignment", Course.bundled().config.assignments)
def test_an_untouched_handout_says_only_not_attempted(course, capsys, assignment):
    run_handout(course, assignment, solved=False)
    expected = [f"✗ {name}: not attempted yet." for name in course.assignment(assignment).points]
    said = re.sub(r" \(.*\)", "", capsys.readouterr().err)
    assert sorted(said.splitlines()) == sorted(expected)


def test_a_verdict_names_a_function_that_is_not_called_as_its_exercise(course, capsys):
    run_handout(course, "overfitting", solved=False)
    said = capsys.readouterr().err
    assert "✗ cross_validate (cross_validated_mse): not" in said and "✗ ridge_fit: not" in said


def test_the_quiz_is_said_only_to_be_readable(course, capsys):
    run_handout(course, "interaction")["self_check_summary"]()
    said = capsys.readouterr().out
    assert said.count("✓ quiz: the answers can be read") == 2 and "quiz: passed" not in said
