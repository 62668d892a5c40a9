"""What the self-checks say of blank answers, of the quiz, and of an earlier answer that fails."""

import linecache
import re

import nbformat
import pytest

from polygrade.course.cells import Cell
from polygrade.course.course import Course
from polygrade.course.earlier_cells import read_earlier_cells
from polygrade.grading.program import program_for
from polygrade.intake.submission import Submission

LESSON = "gradient_descent"
POINTER = "It uses your answer to mse_gradient, whose self-check does not pass."
STUB = re.compile(r"`[\w.]+` stops at `raise NotImplementedError\(\)`\. .*")


def run_handout(course, assignment=LESSON, solved=True, **answers):
    lesson, names = course.lesson(assignment), {"__name__": "__main__"}
    sources = {name: answer.cell.source for name, answer in lesson.answers.items() if solved} | answers
    for cell in nbformat.read(course.handout_path(assignment), 4).cells:
        name = cell.metadata.get("nbgrader", {}).get("grade_id")
        if cell.cell_type == "code" and (
            name or cell.source.startswith("# The tools") or cell.source in lesson.setup
        ):
            source, file = sources.get(name, cell.source), f"<{cell.id}>"
            linecache.cache[file] = (
                len(source),
                None,
                source.splitlines(keepends=True),
                file,
            )  # As IPython does.
            exec(compile(source, file, "exec"), names)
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
def test_an_untouched_handout_says_only_not_attempted_and_where(course, capsys, assignment):
    run_handout(course, assignment, solved=False)
    expected = [f"✗ {name}: not attempted yet." for name in course.assignment(assignment).points]
    said = re.sub(r" \(.*\)", "", capsys.readouterr().err)
    assert sorted(line for line in said.splitlines() if not STUB.fullmatch(line)) == sorted(expected)
    assert STUB.search(said)


def test_a_verdict_names_a_function_that_is_not_called_as_its_exercise(course, capsys):
    run_handout(course, "overfitting", solved=False)
    said = capsys.readouterr().err
    assert "✗ cross_validate (cross_validated_mse): not" in said and "✗ ridge_fit: not" in said


def test_the_quiz_is_said_only_to_be_readable(course, capsys):
    run_handout(course, "interaction")["self_check_summary"]()
    said = capsys.readouterr().out
    assert said.count("✓ quiz: the answers can be read") == 2 and "quiz: passed" not in said


@pytest.mark.filterwarnings("default")
def test_each_function_of_an_answer_is_named_with_its_own_failure(course, capsys):
    answer = """
def predict_revenue(X, y, X_new):
    return X_new ** np.arange(13) @ np.linalg.lstsq(X ** np.arange(13), y, rcond=1e-8)[0]
def best_budget(spend, revenue, margin):
    return np.argmax(margin * revenue - spend)"""
    run_handout(course, "business_curves", solved=False, ad_spend=answer)
    said = capsys.readouterr().err
    assert re.search("`predict_revenue`: The MSE is .* passes if x is standardised first", said)
    assert "`best_budget`: A position in the table is returned" in said


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("print(X)", "`polynomial_features` has no `return` with a value"),
        ("return {}", "could not use what came back"),
        ("for power in range(degree + 1):\n        return X**power", "never gets past its first round"),
        ("return X ^ degree", "In polynomial_features: return X ^ degree\n`^` is not the power"),
    ],
)
def test_a_beginners_slip_is_told_as_such(course, capsys, body, told):
    answer = f"def polynomial_features(X, degree):\n    {body}"
    run_handout(course, "features", solved=False, polynomial_features=answer)
    assert told in capsys.readouterr().err


def test_a_suspicion_is_not_stated_as_a_finding(course):
    said = run_handout(course, "three_fitters", solved=False)["hint"]("unscaled-features", seen="Off.")
    assert said.startswith("Off.\nOne possible cause: the features are not on a common scale. If so: Print")


@pytest.mark.parametrize("assignment", Course.bundled().config.assignments)
def test_the_cells_of_an_earlier_handout_are_skipped_like_the_present_ones(course, assignment):
    earlier = read_earlier_cells(course.earlier_cells_path(assignment))
    cells = tuple(Cell(number, "code", text) for number, text in enumerate(earlier, 1))
    program = program_for(Submission("a.ipynb", "ada", assignment, cells), course, assignment)
    assert program.cells and all(cell.binds is not None for cell in program.cells)
