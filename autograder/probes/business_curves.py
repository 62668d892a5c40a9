"""Calls of the capstone's four fitting functions."""

import numpy as np

from polygrade.checks import as_vector, is_close, once, result_and_changes

# Both are stated in the stubs, in noise floors. Sound methods stay near 1.05; too low a degree is above 1.45.
NEAR_THE_FLOOR = 1.3
ROUGHLY_RIGHT = 2
# A decision is an entry of the table, so only the rounding of that number is allowed for.
SAME_ENTRY = 1e-6
# Unevenly spaced whole numbers, so that ties are exact however the arithmetic is arranged.
SHORT_TABLE = np.array([2.0, 3, 5, 6, 8, 9, 12])
# On y. It moves a curve by a hundredth of the noise or less.
NUDGE = 1.0001


def predictions(student, function, X, y, X_new):
    return as_vector(getattr(student, function)(X, y, X_new), len(X_new), what="the predictions")


@once
def curve(student, function, market):
    return predictions(student, function, market.X, market.y, market.X_new)


@once
def part_of_curve(student, function, market):
    """The middle third, and the changed arguments. y is nudged, so that a fit which is kept shows."""
    X_new = market.X_new[middle_third(market)]
    found, changed = result_and_changes(getattr(student, function), market.X, NUDGE * market.y, X_new)
    return as_vector(found, len(X_new), what="the predictions"), changed


def keeps_its_fit(student, function, market):
    whole, (part, _) = curve(student, function, market), part_of_curve(student, function, market)
    # Rounded predictions may not notice the nudge, but they notice this.
    return is_close(part, whole[middle_third(market)], rtol=1e-9) and is_close(
        predictions(student, function, market.X, 1.2 * market.y, market.X_new), whole, rtol=1e-9
    )


def gap(market, first, second):
    """The mean squared difference, in noise floors."""
    with np.errstate(over="ignore"):
        return float(np.mean((first - second) ** 2)) / market.noise**2


def middle_third(market):
    x = market.X_new[:, 0]
    return np.abs(x - np.median(x)) < np.ptp(x) / 6
