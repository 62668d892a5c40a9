"""Calls of the overfitting exercises, and what they owe to earlier answers."""

from contextlib import contextmanager
from functools import partial

import numpy as np
from reference.least_squares import mse

from polygrade.checks import (
    Failure,
    as_matrix,
    as_number,
    as_sequence,
    as_vector,
    attempt,
    beside,
    changed_inputs,
    expect,
    is_close,
    once,
    type_names,
)
from probes.earlier_answers import blocked_by, calls_to, give_copies_to
from probes.signs import is_one_of

# Stated in the stub. An epsilon of 1e-8 in the scaling is far inside; each known mistake is 10 times outside.
SAME_CV_ERROR = 1e-4
# Each of these three is stated in the stubs.
# Any fit on x mapped to about (-1, 1) is within 1e-6 at degree 20. Dividing by n - 1 is off by over 1e-2.
SAME_ERROR = 1e-3
# An explicit inverse is within 1e-8 on these designs. The mildest known mistake is off by 1e-2.
COEFFICIENT = 1e-4
# Lasso stops at a duality gap of 1e-4 var(y), which leaves its fit within 1.4% of std(y), root mean square.
SAME_LASSO = 0.02


def cross_validated(student, case):
    return as_number(student.cross_validated_mse(*case.arguments), what="the cross-validated error")


def follows_own_ridge(student, case, ddof):
    """Whether the error is that of the thetas which the student's own ridge_fit gave during this call."""
    found, calls = calls_to(student, "ridge_fit", 3, student.cross_validated_mse, *case.arguments)

    def given_theta(X_poly, y, alpha):
        for their_X, their_y, their_alpha, theta in calls:
            same_rows = all(
                is_close(np.sort(theirs, axis=0), np.sort(ours, axis=0), atol=SAME_CV_ERROR * unit)
                for theirs, ours, unit in [(as_matrix(their_X), X_poly, 1), (as_vector(their_y), y, y.std())]
            )
            if same_rows and as_number(their_alpha) == alpha:
                return as_vector(theta, X_poly.shape[1])
        raise Failure("ridge_fit was not asked for this round's fit.")

    with np.errstate(all="ignore"):
        return is_close(as_number(found), case.error(fit=given_theta, ddof=ddof), rtol=SAME_CV_ERROR)


def is_right_error(student, case, found):
    return is_one_of(found, case.right_errors, SAME_CV_ERROR) or any(
        attempt(partial(follows_own_ridge, student, case, ddof)) for ddof in (0, 1)
    )


def overwrites_rows(student, earlier, function, *args):
    """Whether X or y is changed, and not by an earlier answer that has paid for it."""
    if not set(changed_inputs(function, *args)) & {0, 1}:
        return False
    for name in earlier:
        attempt(partial(give_copies_to, student, name))
    return bool(set(changed_inputs(function, *args)) & {0, 1})


def gets_unusable_theta(student, function, *args):
    _, calls = calls_to(student, "ridge_fit", 3, function, *args)
    return any(
        attempt(partial(as_vector, theta, as_matrix(X_poly).shape[1])) is None
        for X_poly, _, _, theta in calls
    )


def own_errors(student, case, alphas):
    """The choice, and what the student's own cross-validation told it about each candidate, on this data."""
    arguments = case.with_candidates(alphas)
    choice, calls = calls_to(student, "cross_validated_mse", 5, student.choose_penalty, *arguments)
    return choice, {
        as_number(alpha): error
        for X, y, degree, alpha, k, error in calls
        if is_close(np.r_[as_vector(X), as_vector(y)], np.r_[case.X[:, 0], case.y])
        and (as_number(degree), as_number(k)) == (case.degree, case.k)
    }


def choice_when_favouring(favourite, *arguments):
    """Runs beside the student's code. Their cross-validation is made to give every other alpha more."""
    import inspect
    import sys

    notebook = vars(sys.modules["__main__"])
    own = notebook["cross_validated_mse"]

    def tilted(*args, **kwargs):
        alpha, error = inspect.signature(own).bind(*args, **kwargs).args[3], own(*args, **kwargs)
        return error + (abs(alpha / favourite - 1) > 1e-6) * (1 + abs(error))

    notebook["cross_validated_mse"] = tilted
    try:
        return notebook["choose_penalty"](*arguments)
    finally:
        notebook["cross_validated_mse"] = own


def follows_own_errors(student, case, alphas):
    choice, errors = own_errors(student, case, alphas)
    if errors.keys() != set(alphas):
        return False
    curve = [as_number(error) for error in errors.values()]
    if min(curve) == max(curve):  # An earlier answer ignores alpha, and any choice would follow from that.
        choice = beside(student, choice_when_favouring)(case.alpha, *case.with_candidates(alphas))
        return is_close(as_number(choice), case.alpha, rtol=SAME_ERROR)
    return as_number(errors.get(as_number(choice))) == min(curve)


def gets_unusable_error(student, case, alphas):
    return any(
        attempt(partial(as_number, error)) is None for error in own_errors(student, case, alphas)[1].values()
    )


@contextmanager
def needing_errors(student, case, alphas):
    theta = partial(gets_unusable_theta, student, student.choose_penalty, *case.with_candidates(alphas))
    # The outer one has the last word: an unusable theta is what makes the error unusable.
    with (
        blocked_by("ridge_fit", theta),
        blocked_by("cross_validated_mse", partial(gets_unusable_error, student, case, alphas)),
    ):
        yield


def dial(student, *arguments):
    train, test = as_sequence(student.dial_errors(*arguments), 2)
    count = len(arguments[-1])
    return as_vector(train, count, what="the training errors"), as_vector(test, count, what="the test errors")


@once
def dialled(student, split):
    return dial(student, *split.arrays, split.degrees)


@once
def parts(student, repeats, degree):
    bias, variance = as_sequence(student.bias_variance(*repeats, degree), 2)
    return as_number(bias, what="the squared bias"), as_number(variance, what="the variance")


def fit_and_predict(model, X, y, X_new):
    expect(type_names(model), "The result should be a scikit-learn Pipeline. Is a `return` missing?")
    model.fit(X, y)
    return as_vector(model.predict(X_new), len(X_new), what="the predictions")


def is_same_lasso(found, expected, y):
    with np.errstate(over="ignore"):
        return mse(found, expected) <= SAME_LASSO**2 * y.var()


def chosen(student, case, alphas):
    return as_number(student.choose_penalty(*case.with_candidates(alphas)), what="the penalty")
