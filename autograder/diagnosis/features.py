"""Names the mistake in a wrong answer to an exercise of features."""

from itertools import product
from math import comb, factorial

import numpy as np
from numpy.polynomial.polynomial import polyval
from probes.features import (
    COEFFICIENT,
    FEW_FEATURES,
    MORE_FEATURES,
    ROUNDING,
    counts,
    own_powers,
    same_columns,
)
from probes.signs import first_match, is_typed_in
from reference.least_squares import best_theta
from reference.monomials import monomials, powers_of

from diagnosis.coefficients import is_ridge, theta_mistake
from polygrade.checks import as_matrix, as_vector, attempt, changed_inputs, is_close


def mistake_in_powers(student, X):
    low, high = (as_matrix(student.polynomial_features(X, degree), len(X)) for degree in (3, 5))
    if is_close(low, high):
        return "degree-ignored"
    right = powers_of(X, 5)
    wrong = [
        ("degree-off-by-one", powers_of(X, 4)),
        ("degree-off-by-one", powers_of(X, 6)),
        ("missing-intercept", right[:, 1:]),
        ("missing-intercept", np.c_[0 * X, right[:, 1:]]),
        ("extra-intercept", np.c_[right[:, 0], right]),
        ("reversed-coefficients", right[:, ::-1]),
        ("multiples-for-powers", X * np.arange(6)),
        ("multiples-for-powers", np.c_[right[:, 0], X * np.arange(1, 6)]),
    ]
    return first_match(high, wrong, rtol=ROUNDING, atol=ROUNDING)


def mistake_in_monomials(student, X):
    # Degree 1 too: without repeated factors, two features give the same columns from degree 2 on.
    first, low, high = (as_matrix(student.expand_features(X, degree), len(X)) for degree in (1, 2, 3))
    if is_close(first, high) and is_close(low, high):
        return "degree-ignored"
    wrong = [
        ("degree-off-by-one", monomials(X, 2)),
        ("degree-off-by-one", monomials(X, 4)),
        ("missing-intercept", monomials(X, 3, keep=any)),
        ("extra-intercept", np.c_[np.ones(len(X)), monomials(X, 3)]),
        ("wrong-term-count", monomials(X, 6, keep=lambda powers: max(powers) <= 3)),
        ("wrong-term-count", monomials(X, 3, keep=lambda powers: sum(powers) == 3)),
        ("wrong-term-count", monomials(X, 3, keep=lambda powers: sum(powers) in (0, 3))),
        (
            "wrong-term-count",
            np.column_stack(
                [
                    X[:, list(factors)].prod(axis=1)
                    for size in range(4)
                    for factors in product((0, 1), repeat=size)
                ]
            ),
        ),
        ("no-cross-terms", monomials(X, 3, keep=lambda powers: np.count_nonzero(powers) < 2)),
        ("no-repeated-factors", monomials(X, 3, keep=lambda powers: max(powers) < 2)),
    ]
    return next((mistake for mistake, columns in wrong if same_columns(high, columns)), None)


WRONG_COUNTS = [
    ("missing-intercept", lambda k, d: comb(k + d, d) - 1),
    ("extra-intercept", lambda k, d: comb(k + d, d) + 1),
    ("degree-off-by-one", lambda k, d: comb(k + d - 1, k)),
    ("degree-off-by-one", lambda k, d: comb(k + d + 1, k)),
    ("no-repeated-factors", lambda k, d: sum(comb(k, size) for size in range(d + 1))),
    ("missing-brackets", lambda k, d: factorial(k + d) / factorial(k) * factorial(d)),
    ("no-cross-terms", lambda k, d: k * d + 1),
    ("wrong-term-count", lambda k, d: comb(k + d - 1, d)),
    ("wrong-term-count", lambda k, d: (d + 1) ** k),
    ("wrong-term-count", lambda k, d: k**d),
    ("wrong-term-count", lambda k, d: sum(k**size for size in range(d + 1))),
]


def diagnose_powers(student, points):
    if changed_inputs(student.polynomial_features, points, 3):
        return "mutates-input"
    if is_typed_in(student.polynomial_features(points, 3), student.polynomial_features(2 * points, 3)):
        return "constant-answer"
    if mistake := mistake_in_powers(student, points):
        return mistake
    kinds, large = (np.int64, np.int32), np.array([[1000], [700]])
    wrapped = [("integer-overflow", large.astype(kind) ** np.arange(8, dtype=kind)) for kind in kinds]
    found = (as_matrix(student.polynomial_features(large.astype(kind), 7)) for kind in kinds)
    return next(filter(None, (first_match(table, wrapped, rtol=ROUNDING) for table in found)), None)


def diagnose_monomials(student, table):
    if changed_inputs(student.expand_features, table[:, :2], 2):
        return "mutates-input"
    if is_typed_in(student.expand_features(table[:, :2], 2), student.expand_features(table[:, 2:], 2)):
        return "constant-answer"
    return mistake_in_monomials(student, table[:, :2])


def diagnose_count(student):
    if is_typed_in(student.count_terms(2, 3), student.count_terms(5, 4)):
        return "constant-answer"
    sizes = FEW_FEATURES + MORE_FEATURES
    wrong = [(mistake, np.array([count(*size) for size in sizes])) for mistake, count in WRONG_COUNTS]
    if len(set(counts(student, [(3, 1), (3, 2), (3, 4)]))) == 1:
        return "degree-ignored"
    # A factorial or a product that wraps round spoils only the largest numbers, and not by a little.
    small, large = [(2, 5), (3, 4), (5, 3)], [(1, 25), (15, 15)]
    if is_close(counts(student, small), [21, 35, 56], atol=ROUNDING):
        found = attempt(lambda: counts(student, large))
        if found is not None and (abs(found / [26, comb(30, 15)] - 1) > 0.5).all():
            return "integer-overflow"
    return first_match(counts(student, sizes), wrong, atol=ROUNDING, rtol=1e-9)


def diagnose_theta(student, noisy_curve):
    X, y = noisy_curve
    X_poly = powers_of(X, 2)
    if changed_inputs(student.normal_equations, X_poly, y):
        return "mutates-input"
    found = as_vector(student.normal_equations(X_poly, y))
    if found.any() and is_close(found, as_vector(student.normal_equations(X_poly, 1 - 2 * y))):
        return "constant-answer"
    if len(found) == len(as_vector(student.normal_equations(powers_of(X, 4), y))):
        return "degree-ignored"
    if is_close(found, 1 / (X_poly.T @ X_poly) @ X_poly.T @ y, atol=COEFFICIENT):
        return "elementwise-inverse"
    known = theta_mistake(found, best_theta, X_poly, y, COEFFICIENT)
    return known or ("penalty-added" if is_ridge(found, X_poly, y) else None)


def diagnose_prediction(student, points, coefficients):
    x, theta = points[:, 0], coefficients[:4]
    returned = attempt(lambda: student.predict_polynomial(points, theta))
    if returned is None:
        return "degree-off-by-one" if own_powers(student, points, theta)[0] in (2, 4) else None
    if changed_inputs(student.predict_polynomial, points, theta):
        return "mutates-input"
    if is_typed_in(returned, student.predict_polynomial(points, 2 * theta)):
        return "constant-answer"
    if attempt(lambda: as_matrix(returned, len(x), len(x))) is not None:
        return "broadcast-residual"
    found = as_vector(returned, len(x))
    if is_close(found, as_vector(student.predict_polynomial(points, coefficients))) and np.ptp(found):
        return "degree-ignored"
    wrong = [
        ("reversed-coefficients", polyval(x, theta[::-1])),
        ("predictions-reordered", polyval(np.sort(x), theta)),
        ("missing-intercept", polyval(x, theta) - theta[0]),
        ("extra-intercept", polyval(x, theta) + theta[0]),
        ("degree-off-by-one", polyval(x, theta[:-1])),
        ("degree-off-by-one", polyval(x, theta) * x),
        ("missing-intercept", polyval(x, theta[1:])),
        ("multiples-for-powers", x * (theta @ np.arange(4))),
        ("multiples-for-powers", theta[0] + x * (theta @ np.arange(4))),
    ]
    if mistake := first_match(found, wrong, rtol=ROUNDING, atol=ROUNDING):
        return mistake
    # Rows that are scaled by their own statistics look the same in any unit.
    stretched = as_vector(student.predict_polynomial(2 * points, theta))
    return "rescaled-at-predict" if np.ptp(found) and is_close(stretched, found, rtol=ROUNDING) else None
