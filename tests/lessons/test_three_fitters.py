"""The numbers that the three_fitters lesson states."""

import numpy as np
import pytest
from cases.curves import clustered, crowded
from lessons.stated import assert_examples_hold, assert_states, solved
from probes.estimators import SOLVER
from reference.descent import Descent
from reference.least_squares import fit_svd, mse, powers, z_scores

from polygrade.authoring.notebooks import submission_with
from polygrade.authoring.samples import read_samples

LESSON = "three_fitters"


@pytest.fixture(scope="module")
def data(course):
    names = solved(course, LESSON)
    return names["X"], names["y"]


def design(X, degree):
    return np.c_[np.ones(len(X)), z_scores(powers(X, degree), powers(X, degree))]


def test_examples(course):
    assert_examples_hold(course, LESSON)


def test_the_one_answer(course, data):
    X, y = data
    best = fit_svd(X, y, 2)
    a, b, c = best.coefficients
    error = mse(y, best.predict(X))
    assert_states(course, LESSON, f"finds ${a:.3f} + {b:.3f}x + {c:.3f}x^2$, with an MSE of {error:.3f}")


def test_size_of_a_power(course):
    assert_states(course, LESSON, f"If $x$ is 500, then $x^6$ is about $10^{{{np.log10(500.0**6):.0f}}}$")


def test_tutorial_settings_stop_short(course, data):
    X, y = data
    _, losses = Descent()(design(X, 2), y, np.zeros(3), 0.001, 0.001, 100_000, 1e-4)
    least = mse(y, fit_svd(X, y, 2).predict(X))
    assert_states(course, LESSON, f"stop on our data at an MSE of {losses[-1]:.3f}, not {least:.3f}")


def test_good_settings_agree(course, data):
    X, y = data
    theta, _ = Descent()(design(X, 2), y, np.zeros(3), 0.1, 0.0, 100_000, 1e-12)
    gap = np.abs(design(X, 2) @ theta - fit_svd(X, y, 2).predict(X)).max()
    assert_states(course, LESSON, f"predictions to within $10^{{{np.ceil(np.log10(gap)):.0f}}}$")


@pytest.mark.parametrize("degree", [1, 2, 3, 10])
def test_a_rate_below_one_over_the_degree_is_safe(data, degree):
    for X in (data[0], 1000 + data[0]):
        curvature = 2 * np.linalg.norm(design(X, degree), 2) ** 2 / len(X)
        assert 0.999 / degree < 2 / curvature


def test_the_descent_is_the_first_to_leave(course, data):
    compare = solved(course, LESSON)["compare_fitters"]
    assert np.ptp(list(compare(*data, 3).values())) < 1e-5
    with np.errstate(all="ignore"):
        errors = compare(*data, 10)
    assert errors["sklearn"] == pytest.approx(errors["svd"])
    assert errors["gd"] != pytest.approx(errors["svd"], rel=0.01)


@pytest.mark.parametrize(("draw", "degree"), [(crowded, 13), (clustered, 3)])
def test_the_collinear_data_keeps_the_promise_of_the_stub(course, draw, degree):
    assert_states(course, LESSON, "condition numbers up to 1e10", "within 1e-5 of least squares")
    for seed in range(20):
        curve = draw(np.random.default_rng(seed))
        X, ones = curve.X, np.ones(len(curve.y))
        for A in (
            design(X, degree),
            np.c_[ones, powers(z_scores(X, X), degree)],
            np.c_[ones, powers((X - X.min()) / np.ptp(X), degree)],
        ):
            assert np.linalg.cond(A) < 1e10
            assert A @ np.linalg.lstsq(A, curve.y)[0] == pytest.approx(curve.best(degree), abs=SOLVER / 10)


def test_the_clusters_come_near_the_bound_of_the_stub():
    for seed in range(20):
        X = clustered(np.random.default_rng(seed)).X
        assert np.linalg.cond(design(X, 3)) > 4e9


def test_rescaling_at_predict_is_drawn(course, graders):
    samples = [one for one in read_samples(course, LESSON) if one.mistakes == ("rescaled-at-predict",)]
    assert {sample.exercise for sample in samples} == {"svd_fitter", "gd_fitter", "sklearn_model"}
    for sample in samples:
        result = graders.submit(submission_with(course, LESSON, {sample.exercise: sample.source})).result()
        assert next(one for one in result.exercises if one.id == sample.exercise).picture, sample
