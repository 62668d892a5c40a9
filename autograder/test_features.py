"""Polynomial features: the design matrix, its size, the normal equations and prediction."""

from functools import partial
from math import comb

import numpy as np
from diagnosis.features import (
    diagnose_count,
    diagnose_monomials,
    diagnose_powers,
    diagnose_prediction,
    diagnose_theta,
)
from diagnosis.general import IN_ARRAYS, IN_LEAST_SQUARES, diagnosis
from numpy.polynomial.polynomial import polyval
from probes.features import (
    COEFFICIENT,
    FEW_FEATURES,
    MORE_FEATURES,
    ROUNDING,
    counts_own_expansion,
    follows_own_powers,
    needing_powers,
    own_powers,
    same_columns,
)
from probes.signs import expect_no_changes, expect_unchanged, libraries_used
from reference.least_squares import best_theta
from reference.monomials import monomials, powers_of

from polygrade.checks import (
    Failure,
    as_matrix,
    as_number,
    as_vector,
    attempt,
    changed_inputs,
    dataset,
    exercise,
    expect,
    expect_close,
    is_close,
    plot,
    weight,
)


def mixed_signs(rng, *shape):
    """Values away from 0 and 1, where different powers would look alike."""
    return rng.uniform(1.2, 2.5, shape) * rng.permuted(np.resize([1, -1], shape), axis=0)


@dataset
def points(rng):
    """Out of order, with a zero and a repeated row."""
    rows = mixed_signs(rng, 7, 1)
    return np.vstack([rows, [[0.0]], rows[:1]])


def expect_powers(student, X, degree):
    found = as_matrix(student.polynomial_features(X, degree), len(X), degree + 1, what="the design matrix")
    expect_close(found, powers_of(X, degree), "The design matrix", rtol=ROUNDING)


@exercise("polynomial_features")
class TestPolynomialFeatures:
    @weight(3)
    def test_columns_are_powers(self, student, points):
        """The columns are 1, x, ..., x^degree."""
        for X, degree in [
            (points, 2),
            (points, 12),
            (points, 1),
            (points[:1], 3),
            (points / 1000, 4),
            (-points, 2),
        ]:
            expect_powers(student, X, degree)

    @weight(2)
    def test_integers_do_not_overflow(self, student):
        """Large powers of integers are right."""
        for dtype in (np.int64, np.int32):
            expect_powers(student, np.array([[3], [-700], [1000]], dtype), 7)

    @weight(2)
    def test_uses_numpy_alone(self, student, points):
        """The powers are right, and are made with numpy alone."""
        used = libraries_used(student.polynomial_features, points, 3) & {"sklearn", "scipy"}
        expect(not used, f"The call ran code from {', '.join(sorted(used))}.", mistake="not-numpy-alone")
        expect_powers(student, points, 3)

    def test_leaves_its_input(self, student, points):
        """The powers are right, and X is left unchanged."""
        expect_unchanged(student.polynomial_features, points, 3)
        expect_powers(student, points, 3)

    diagnose = diagnosis(diagnose_powers, IN_ARRAYS)


@dataset
def table(rng):
    return mixed_signs(rng, 6, 4)


# A yes-or-no feature equals its own square, the next is its twin, and the last is zero. Two rows are alike.
TIES = np.array([[1.0, 1, 3, 0], [0, 0, -2, 0], [1, 1, 3, 0]])


def expect_monomials(student, X, degree):
    terms = comb(X.shape[1] + degree, degree)
    found = as_matrix(student.expand_features(X, degree), len(X), terms, what="the expanded matrix")
    true = monomials(X, degree)
    if not same_columns(found, true):
        absent = sum(not any(same_columns(one[:, None], term[:, None]) for one in found.T) for term in true.T)
        flaw = (
            f"{absent} of the {terms} monomials cannot be found among them"
            if absent
            else "a monomial is there too often"
        )
        raise Failure(f"The number of columns is right, but {flaw}.")


@exercise("expand_features")
class TestExpandFeatures:
    def test_one_feature(self, student, table):
        """One feature gives its powers."""
        for degree in (1, 4):
            expect_monomials(student, table[:, :1], degree)

    @weight(2)
    def test_two_features(self, student, table):
        """Two features give their powers and their products."""
        for X, degree in [
            (table[:, :2], 2),
            (table[:, 2:], 2),
            (table[:, :2], 3),
            (table[:1, :2], 2),
            (table[:2, :2] / 1000, 3),
        ]:
            expect_monomials(student, X, degree)

    @weight(4)
    def test_more_features(self, student, table):
        """More features give every monomial, once."""
        for X, degree in [(table[:, :3], 3), (table[:, :3], 4), (table, 1), (table, 2)]:
            expect_monomials(student, X, degree)
        try:
            expect_monomials(student, TIES, 2)
        except Failure as failure:
            failure.message += "\nIn this X, two features are equal and another is all zeros."
            raise

    def test_leaves_its_input(self, student, table):
        """The monomials are right, and X is left unchanged."""
        expect_unchanged(student.expand_features, table[:, :2], 2)
        expect_monomials(student, table[:, :2], 2)

    diagnose = diagnosis(diagnose_monomials)


def expect_counts(student, sizes):
    for k, degree in sizes:
        found = as_number(student.count_terms(k, degree), what="the count")
        expect(
            is_close(found, comb(k + degree, degree), atol=ROUNDING)
            or attempt(partial(counts_own_expansion, student, k, degree, found)),
            f"With n_features = {k} and degree = {degree}, a count of {found:.12g} is "
            f"too {'large' if found > comb(k + degree, degree) else 'small'}.",
        )


@exercise("count_terms")
class TestCountTerms:
    def test_few_features(self, student):
        """The count is right for one and two features."""
        expect_counts(student, FEW_FEATURES)

    def test_more_features(self, student):
        """The count is right for more features."""
        expect_counts(student, MORE_FEATURES)

    diagnose = diagnosis(diagnose_count)


@dataset
def noisy_curve(rng):
    x = rng.permutation(np.linspace(-1.5, 2, 30) + rng.uniform(-0.05, 0.05, 30))
    x[-4:] = x[:4]  # Measured twice, with different results.
    theta = rng.uniform(0.9, 1.1, 4) * [6, -2, 3, 1]
    return x[:, None], polyval(x, theta) + rng.normal(0, 0.5, 30)


def expect_least_squares(student, X, y, degree):
    X_poly, grid = powers_of(X, degree), np.linspace(X.min(), X.max(), 100)
    found = as_vector(student.normal_equations(X_poly, y), degree + 1, what="theta")
    right = best_theta(X_poly, y)

    def picture():
        with np.errstate(all="ignore"):
            yours, expected = (grid, polyval(grid, found)), (grid, polyval(grid, right))
        return plot(
            "The curve that theta describes", "x", "y", data=(X[:, 0], y), yours=yours, expected=expected
        )

    expect_close(found, right, "theta", atol=COEFFICIENT, picture=picture)


@exercise("normal_equations")
class TestNormalEquations:
    @weight(4)
    def test_is_least_squares(self, student, noisy_curve):
        """Theta is the least-squares solution, at each degree."""
        for degree in (2, 1, 4):
            expect_least_squares(student, *noisy_curve, degree)
        X, y = noisy_curve
        expect_least_squares(student, -X, y, 2)
        # Small coefficients beside large ones count too.
        expect_least_squares(student, X, polyval(X[:, 0], [3, 0.004, -2, -0.0007]), 3)

    def test_passes_through_few_points(self, student, noisy_curve):
        """With as many points as coefficients, the curve passes through them all."""
        expect_least_squares(student, np.array([[-1.5], [0.5], [2.0]]), noisy_curve[1][:3], 2)

    def test_leaves_its_inputs(self, student, noisy_curve):
        """Theta is found without changing X_poly or y."""
        X, y = noisy_curve
        expect_unchanged(student.normal_equations, powers_of(X, 3), y)
        expect_least_squares(student, X, y, 3)

    diagnose = diagnosis(diagnose_theta, IN_LEAST_SQUARES)


@dataset
def coefficients(rng):
    return rng.uniform(0.9, 1.1, 7) * [4, -3, 2, 1, -0.5, 0.3, 0.2]


def expect_predictions(student, X, theta):
    with needing_powers(student, X, theta):
        found = as_vector(student.predict_polynomial(X, theta), len(X), what="the predictions")
    right = polyval(X[:, 0], theta)
    # Terms of both signs cancel, so rounding is measured against their sizes and not their sum.
    room = ROUNDING * polyval(np.abs(X).max(), np.abs(theta))
    if is_close(found, right, atol=room) or attempt(lambda: follows_own_powers(student, X, theta)):
        return

    def picture():
        grid = np.linspace(X.min() - 0.5, X.max() + 0.5, 60)
        yours = as_vector(student.predict_polynomial(grid[:, None], theta), len(grid), finite=False)
        if not is_close(yours, polyval(grid, theta), atol=room):
            return plot("Predictions", "x", "y", yours=(grid, yours), expected=(grid, polyval(grid, theta)))

    expect_close(found, right, "The prediction", atol=room, picture=picture)


@exercise("predict_polynomial")
class TestPredictPolynomial:
    @weight(2)
    def test_parabola(self, student, points, coefficients):
        """Three coefficients give the parabola theta[0] + theta[1] x + theta[2] x^2."""
        expect_predictions(student, points, coefficients[:3])
        expect_predictions(student, points[:1], coefficients[:3])

    @weight(5)
    def test_any_degree(self, student, points, coefficients):
        """The degree follows from the length of theta."""
        for length in (2, 4, 7):
            expect_predictions(student, points, coefficients[:length])
        expect_predictions(student, points, np.array([0.0, 2, 0, 2, -1, 0]))
        expect_predictions(student, points[:4], 1e-12 * coefficients[:4])
        expect_predictions(student, 1000 * points, coefficients[:4])

    def test_leaves_its_inputs(self, student, points, coefficients):
        """The predictions are made without changing X or theta."""
        theta = coefficients[:4]
        with needing_powers(student, points, theta):
            changed = changed_inputs(student.predict_polynomial, points, theta)
        inherited = changed == [0] and attempt(
            lambda: (
                own_powers(student, points, theta) and changed_inputs(student.polynomial_features, points, 3)
            )
        )
        expect_no_changes(changed and not inherited)
        expect_predictions(student, points, theta)

    diagnose = diagnosis(diagnose_prediction, IN_ARRAYS)
