"""The numbers that the gradient_descent lesson states."""

import numpy as np
import pytest
from cases.gradient_descent import halving
from lessons.stated import assert_examples_hold, assert_states, solved
from probes.gradient_descent import wrong_stop
from reference.descent import DESCENT, Descent, rate
from reference.least_squares import fit_svd, mse, powers, z_scores

from polygrade.authoring.notebooks import submission_with
from polygrade.authoring.samples import read_samples

LESSON = "gradient_descent"


@pytest.fixture(scope="module")
def data(course):
    names = solved(course, LESSON)
    return names["X"], names["y"]


def design(X, degree, scaled=True):
    columns = powers(X, degree)
    return np.c_[np.ones(len(X)), z_scores(columns, columns) if scaled else columns]


def least(X, y, degree):
    return mse(y, fit_svd(X, y, degree).predict(X))


def loss_after(A, y, learning_rate, steps):
    """From zero. Each step multiplies the residual by one fixed matrix."""
    step = np.eye(len(y)) - learning_rate * 2 / len(y) * A @ A.T
    return np.mean((np.linalg.matrix_power(step, steps) @ y) ** 2)


def test_examples(course):
    assert_examples_hold(course, LESSON)


def test_targets(course, data):
    errors = [least(*data, degree) for degree in (3, 7, 15)]
    assert_states(course, LESSON, "a training error of {:.5f}, {:.5f} and {:.5f}".format(*errors))


def test_scaling_before_expanding(course, data):
    X, _ = data
    assert_states(course, LESSON, f"$x^{{10}}$ has one of {np.std(z_scores(X, X) ** 10):.0f}.")


def test_decay(course):
    halved = next(step for step in range(1000) if rate(1, 0.01, step) <= 0.5)
    assert_states(course, LESSON, f"With a decay of 0.01, the rate has halved by step {halved}.")


@pytest.mark.parametrize("degree", [3, 7, 15])
def test_table(course, data, degree):
    X, y = data
    raw, scaled = (
        Descent()(design(X, degree, scaled), y, np.zeros(degree + 1), 0.1, 0.0, 5000, 0.0)[1][-1]
        for scaled in (False, True)
    )
    last = f"{scaled:.5f}" if np.isfinite(scaled) else "diverges"
    assert_states(course, LESSON, f"| {degree} | {least(X, y, degree):.5f} | {raw:.5f} | {last} |")
    assert 2 < raw / least(X, y, degree) < 3


def test_longer_runs(data):
    X, y = data
    assert loss_after(design(X, 3), y, 0.1, 50_000) < 1.001 * least(X, y, 3)
    for degree in (7, 15):
        assert loss_after(design(X, degree), y, 0.05, 10**6) > (1 + DESCENT) * least(X, y, degree)


def test_largest_safe_rate(course, data):
    X, _ = data
    curvature = 2 * np.linalg.norm(design(X, 15), 2) ** 2 / len(X)
    assert_states(course, LESSON, f"$\\lambda = {curvature:.1f}$, so the limit is {2 / curvature:.3f}.")


@pytest.mark.parametrize(
    ("lesson", "name", "result"),
    [
        (LESSON, "descend", "args[2] + 1, [1.0]"),
        (LESSON, "fit_by_descent", "args[2][:, 0]"),
        ("features", "predict_polynomial", "args[1][:1].repeat(50)"),
    ],
)
def test_a_wrong_answer_is_shown_its_own_calls(course, graders, lesson, name, result):
    answers = {name: f"def {name}(*args):\n    return {result}"}
    graded = graders.submit(submission_with(course, lesson, answers)).result()
    [exercise] = [exercise for exercise in graded.exercises if exercise.id == name]
    failed = [check for check in exercise.checks if check.status == "failed"]
    assert failed
    for check in failed:
        assert {call.text.partition("(")[0] for call in check.calls} == {name}


@pytest.mark.parametrize("lesson", [LESSON, "three_fitters"])
def test_the_rate_when_x_is_scaled_first(course, lesson):
    names = solved(course, lesson)
    A, y = np.c_[np.ones(len(names["y"])), powers(z_scores(names["X"], names["X"]), 3)], names["y"]
    safe, too_large = 0.15, 0.3
    assert loss_after(A, y, safe, 200) < loss_after(A, y, safe, 0) < loss_after(A, y, too_large, 200)
    assert_states(course, lesson, f"at degree 3 on our data, {safe} is safe and {too_large} diverges")


def test_a_slip_of_several_sections_points_to_the_nearest(course, graders):
    answers = {"mse_loss": "def mse_loss(X_poly, y, theta):\n    return np.mean(X_poly @ theta - y**2)"}
    (result,) = graders.grade([submission_with(course, LESSON, answers)])
    assert [(found.id, found.section) for found in result.exercises[0].diagnoses] == [
        ("missing-brackets", "The loss")
    ]


def test_a_loop_that_ends_at_a_rise_is_told_that_it_stopped_too_soon():
    data, settings = halving(), (1.5, 0.0, 3, 0.0)
    theta, losses = Descent()(*data, 1.5, 0.0, 1, 0.0)
    assert "too soon, after 1 of at most 3 steps. A rise" in wrong_stop(theta, losses, data, settings)
    theta, losses = Descent()(*data, *settings)
    assert wrong_stop(theta, losses[1:], data, settings) == ""


HALF_GRADIENT = "def mse_gradient(X_poly, y, theta):\n    return X_poly.T @ (X_poly @ theta - y) / len(y)"
NO_DECAY = "def decayed_rate(initial_rate, decay, step):\n    return initial_rate"


def graded_with(course, graders, earlier, exercise, title):
    [sample] = [it for it in read_samples(course, LESSON) if it.exercise == exercise and title in str(it)]
    result = graders.submit(submission_with(course, LESSON, earlier | {exercise: sample.source})).result()
    return next(found for found in result.exercises if found.id == exercise)


@pytest.mark.parametrize(
    ("earlier", "title", "mistakes", "said"),
    [
        ({"mse_gradient": HALF_GRADIENT}, "decayed again", ["compounded-decay"], "your own `mse_gradient`"),
        ({"mse_gradient": HALF_GRADIENT}, "wrong way round", ["stopped-early"], "stopped too soon"),
        ({"decayed_rate": NO_DECAY}, "starting loss is dropped", [], "your own `decayed_rate`"),
    ],
)
def test_a_wrong_loop_is_judged_by_the_parts_that_it_uses(course, graders, earlier, title, mistakes, said):
    loop = graded_with(course, graders, earlier, "descend", title)
    assert list(loop.mistakes) == mistakes
    assert any(said in check.message for check in loop.checks)


def test_a_fit_is_not_told_the_mistake_of_its_scaler(course, graders):
    scaler = "def standardise(columns, training):\n    return (columns - columns.mean(0)) / columns.std(0)"
    fit = graded_with(course, graders, {"standardise": scaler}, "fit_by_descent", "always cubic")
    assert list(fit.mistakes) == ["degree-ignored"]


def test_a_stop_without_abs_fails_only_checks_about_stopping(course, graders):
    loop = graded_with(course, graders, {}, "descend", "a rising loss counts")
    titles = [check.title for check in loop.checks if check.status == "failed"]
    assert titles
    assert all("stops" in title or "ends at the right step" in title for title in titles)


@pytest.mark.parametrize(
    "title",
    ["a random start", "start from ones", "mean of y", "end one early", "scale themselves", "no ones"],
)
@pytest.mark.parametrize("factor", ["2", "-2 / len(y)"])
def test_a_gradient_that_diverges_changes_no_score_of_the_fit(course, graders, title, factor):
    source = f"def mse_gradient(X, y, theta):\n    return {factor} * X.T @ (X @ theta - y)"
    alone, after = (
        graded_with(course, graders, earlier, "fit_by_descent", title)
        for earlier in ({}, {"mse_gradient": source})
    )
    assert after.score == alone.score
