"""Comparisons that many graders and diagnoses share."""

import numpy as np
from numpy.polynomial.chebyshev import chebvander

from polygrade.checks import (
    Failure,
    as_matrix,
    as_vector,
    attempt,
    beside,
    changed_inputs,
    expect,
    functions_used,
    is_close,
)

# Relative to the largest prediction: above float32 rounding, below any change of model.
SAME = 1e-5
# Rounding alone, so that a power which is only small does not count as missing.
EXACT = 1e-11
HUGE = 1e100  # Beyond this, and for NaN, nothing can be read from a prediction.


def first_match(found, wrong_answers, **tolerance):
    """From pairs of a mistake and the value that it would give, the first mistake that gives `found`."""
    return next((mistake for mistake, value in wrong_answers if is_close(found, value, **tolerance)), None)


def by_slip(cases):
    """From each case's pairs of a mistake and its value, in one order: each mistake, and all its values."""
    return [(pairs[0][0], np.array([value for _, value in pairs])) for pairs in zip(*cases, strict=True)]


def expect_no_changes(changed):
    expect(not changed, "An argument holds other values after the call.", mistake="mutates-input")


def parameter_at(function, position):
    """Runs beside the student's code."""
    import inspect

    return list(inspect.signature(function).parameters)[position][:40]


def expect_unchanged(function, *args):
    if changed := changed_inputs(function, *args):
        name = attempt(lambda: beside(function, parameter_at)(function, changed[0]))
        which = f"`{name}`" if isinstance(name, str) else f"number {changed[0] + 1}"
        raise Failure(f"The argument {which} holds other values after the call.", mistake="mutates-input")


def overwrites_result(function, args, other_args):
    """Runs beside the student's code. Whether a second call changes what the first one returned."""
    first = function(*args)
    before = repr(first)
    function(*other_args)
    return repr(first) != before


def expect_new_result(overwritten):
    expect(not overwritten, "A second call changes what the first one returned.", mistake="stale-state")


def libraries_used(function, *args):
    return {name.partition(".")[0] for name in functions_used(function, *args)}


def is_one_of(found, values, rtol):
    return any(is_close(found, value, rtol=rtol) for value in values)


def same(found, expected, share=SAME):
    return is_close(found, expected, atol=share * np.abs(expected).max())


def is_constant(predicted):
    return same(predicted, predicted[0])


def degree_of(X, predicted, share=SAME):
    """The lowest degree of a polynomial through the predictions, or None if they lie on none."""
    if not np.abs(predicted).max() < HUGE:
        return None
    # The first d + 1 of these orthonormal columns span the polynomials of degree d.
    basis, _ = np.linalg.qr(chebvander(2 * (X[:, 0] - X.min()) / np.ptp(X) - 1, 7))
    fits = np.cumsum(basis * (predicted @ basis), axis=1).T
    return next((degree for degree, fit in enumerate(fits) if same(fit, predicted, share)), None)


def has_degree(X, predicted, degree):
    lower = range(degree)
    return degree_of(X, predicted) in (*lower, degree) and degree_of(X, predicted, EXACT) not in lower


def error_of(call):
    try:
        call()
    except Failure as failure:
        return failure.message
    return ""


def named(signs):
    return [mistake for mistake, shown in signs.items() if shown] or None


def is_typed_in(result, other_result):
    """Whether two calls on different data gave the same numbers, and not merely a blank such as zeros."""

    def numbers(value):
        flat = attempt(lambda: as_vector(value))
        return as_matrix(value).ravel() if flat is None else flat

    one, other = (attempt(lambda value=value: numbers(value)) for value in (result, other_result))
    return one is not None and np.array_equal(one, other) and not np.isin(one, (0, 1)).all()


def how_far(found, expected):
    """Words for the gap between two arrays of one shape, which do not give the expected one away."""
    with np.errstate(all="ignore"):
        gap = np.max(np.abs(np.subtract(found, expected)))
    return f"off by up to {gap:.2g}" if np.isfinite(gap) else "not all finite"
