"""Names the mistake in the first two overfitting exercises. The rest are in penalties.py."""

from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np
from probes.overfitting import SAME_ERROR, dial, parts
from probes.signs import by_slip, is_one_of, named
from reference.bias_variance import fitted_values, squared_bias, variances

from diagnosis.fits import slipped_predictions
from diagnosis.sweeps import sweep_mistakes
from polygrade.checks import attempt, functions_used, is_close

# Among so many single numbers, one would match by chance at the stub's tolerance.
SAME_FORMULA = 1e-6


def _is_right(student, split, unit=1):
    X_train, y_train, X_test, y_test = split.arrays
    found = attempt(lambda: dial(student, unit * X_train, y_train, unit * X_test, y_test, split.degrees))
    return found is not None and is_close(
        np.array(found), np.array([*split.errors.values()]), rtol=SAME_ERROR
    )


def _why_high_degrees_fail(student, low_degrees, clusters):
    """The causes that show at a low degree too, then the loss itself, whose hint leads to a better basis."""
    used = functions_used(student.dial_errors, *low_degrees.arrays, [2])
    # LinearRegression's cut-off is no choice of the student's, and the lesson treats it under the last name.
    own_solver = not any(name.startswith("sklearn.linear_model") for name in used)
    return named(
        {
            "unscaled-features": not _is_right(student, low_degrees, unit=256),
            "unstable-solver": own_solver and not _is_right(student, clusters),
            "high-degree-lost": True,
        }
    )


def diagnose_dial(student, low_degrees, high_degrees, clusters):
    if not _is_right(student, low_degrees):
        return sweep_mistakes(student.dial_errors, low_degrees, SAME_ERROR)
    arguments, expected = high_degrees
    found = np.array(dial(student, *arguments))  # An error raised there has a cause of its own.
    lost = not is_close(found, expected, rtol=SAME_ERROR)
    return _why_high_degrees_fail(student, low_degrees, clusters) if lost else None


@cache
def _slipped_fits(repeats):
    """Pairs of a mistake and the fitted values of each repeat at degree 4. The right ones come first."""
    X, Y, _ = repeats
    return [
        (None, fitted_values(X, Y, 4)),
        *(("degree-off-by-one", fitted_values(X, Y, degree)) for degree in (3, 5)),
        *by_slip(slipped_predictions(X, y, X, 4) for y in Y),
    ]


def diagnose_parts(student, repeats):
    X, Y, truth = repeats
    bias, variance = found = parts(student, repeats, 4)
    if found == parts(student, repeats, 1):
        moved = parts(student, replace(repeats, Y=2 * Y), 4) != found
        return "degree-ignored" if moved else "constant-answer"

    def are_parts_of(fitted, bias, variance):
        return is_close(bias, squared_bias(fitted, truth), rtol=SAME_ERROR) and is_one_of(
            variance, variances(fitted), SAME_ERROR
        )

    fitted = fitted_values(X, Y, 4)
    if are_parts_of(fitted, variance, bias):
        return "bias-variance-swapped"
    for mistake, slipped in _slipped_fits(repeats):
        if are_parts_of(slipped, bias, variance):
            return mistake
    gap = fitted.mean(axis=0) - truth
    unsquared = [gap.mean(), -gap.mean(), gap.mean() ** 2, np.abs(gap).mean(), np.abs(gap).mean() ** 2]
    spreads = [
        measure(table, axis=axis, ddof=ddof).mean()
        for measure, table, axis, ddof in product((np.var, np.std), (fitted, Y), (0, 1, None), (0, 1))
        if not (measure is np.var and table is fitted and axis == 0)
    ]
    mistakes = {
        "bias-not-squared": is_one_of(bias, [*unsquared, np.mean(gap**2) ** 0.5], SAME_FORMULA),
        "bias-includes-variance": is_close(bias, np.mean((fitted - truth) ** 2), rtol=SAME_FORMULA),
        "wrong-spread": is_one_of(variance, [*spreads, np.mean((fitted - truth) ** 2)], SAME_FORMULA),
        "averaged-before-squaring": is_one_of(
            variance, [fitted.std(axis=0, ddof=ddof).mean() ** 2 for ddof in (0, 1)], SAME_FORMULA
        ),
        "wrong-error-measure": is_close(bias, gap @ gap, rtol=SAME_FORMULA)
        or is_one_of(variance / len(X), variances(fitted), SAME_FORMULA),
    }
    return named(mistakes)
