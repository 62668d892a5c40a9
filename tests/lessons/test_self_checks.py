"""A self-check that fails because of an earlier answer says so."""

import nbformat
import pytest

LESSON = "gradient_descent"
POINTER = "It uses your answer to mse_gradient, whose self-check does not pass."


def run_handout(course, **answers):
    lesson, names = course.lesson(LESSON), {"__name__": "__main__"}
    sources = {name: answer.cell.source for name, answer in lesson.answers.items()} | answers
    for cell in nbformat.read(course.handout_path(LESSON), 4).cells:
        name = cell.metadata.get("nbgrader", {}).get("grade_id")
        if cell.cell_type == "code" and (name or "_HINTS" in cell.source or cell.source in lesson.setup):
            exec(sources.get(name, cell.source), names)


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
