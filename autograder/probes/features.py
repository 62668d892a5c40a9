"""Calls of the features exercises, and what they owe to earlier answers."""

import numpy as np
from reference.monomials import powers_of

from polygrade.checks import as_matrix, as_number, as_vector, attempt, expect, is_close, unshown
from probes.earlier_answers import blocked_by, calls_to

# Powers and sums differ only by rounding. This leaves room for single precision; a wrong term is off by 0.1.
ROUNDING = 1e-5
# The stub's promise. On these designs an explicit inverse, or a ridge of 1e-8, is within 1e-6.
COEFFICIENT = 1e-4
# Small enough for an answer that lists the terms in order to count them. 21! overflows a numpy integer,
# and at (2, 13) and (9, 2) a product of fractions falls just short of the count.
FEW_FEATURES = [(1, 1), (1, 6), (2, 2), (2, 5), (2, 13), (1, 25)]
MORE_FEATURES = [(3, 4), (4, 1), (5, 2), (5, 3), (9, 2)]


def same_columns(found, expected):
    """Whether the columns pair off one to one, in any order. Different monomials may have equal values."""

    def matches_in(table):
        return np.isclose(table[:, :, None], expected[:, None, :], rtol=ROUNDING, atol=0).all(axis=0)

    if found.shape != expected.shape:
        return False
    pairs = matches_in(found)
    return pairs.any(axis=1).all() and np.array_equal(pairs.sum(axis=0), matches_in(expected).sum(axis=0))


def counts(student, sizes):
    return np.array([as_number(student.count_terms(k, degree), what="the count") for k, degree in sizes])


@unshown()
def counts_own_expansion(student, k, degree, found):
    """Whether the count comes from the student's own expand_features, whose mistake has been paid for."""
    _, calls = calls_to(student, "expand_features", 2, student.count_terms, k, degree)
    return any(
        as_matrix(X).shape[1] == k and as_number(asked) == degree and as_matrix(made).shape[1] == found
        for X, asked, made in calls
    )


def own_powers(student, X, theta):
    """The degree that the prediction asks of polynomial_features, the columns it gets, and its result."""
    result, calls = calls_to(student, "polynomial_features", 2, student.predict_polynomial, X, theta)
    expect(calls, "polynomial_features is not used.")
    rows, degree, columns = calls[-1]
    expect(is_close(as_vector(rows), X[:, 0]), "polynomial_features is given other rows.")
    return as_number(degree), columns, result


@unshown()
def follows_own_powers(student, X, theta):
    """Whether the prediction comes from the student's own columns, whose mistake has been paid for."""
    _, columns, found = own_powers(student, X, theta)
    columns = as_matrix(columns, len(X), len(theta))
    with np.errstate(all="ignore"):
        room = ROUNDING * (np.abs(columns) @ np.abs(theta)).max()
        # Right columns excuse nothing: the first result was wrong, whatever this one is.
        return not is_close(columns, powers_of(X, len(theta) - 1), rtol=1e-12) and is_close(
            as_vector(found), columns @ theta, atol=room
        )


def gets_unusable_powers(student, X, theta):
    degree, columns, _ = own_powers(student, X, theta)
    return degree == len(theta) - 1 and attempt(lambda: as_matrix(columns, len(X), len(theta))) is None


def needing_powers(student, X, theta):
    return blocked_by("polynomial_features", when=lambda: gets_unusable_powers(student, X, theta))
