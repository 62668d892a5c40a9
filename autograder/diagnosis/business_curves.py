"""Names the mistake in a fitted curve of business_curves."""

from functools import cache

import numpy as np
from probes.business_curves import NEAR_THE_FLOOR, curve, gap, middle_third, predictions
from probes.signs import error_of, first_match, is_constant, same
from reference.least_squares import fit_svd

from diagnosis.fits import broadcasts, slipped_predictions
from diagnosis.general import IN_ARRAYS, seen_in_run, with_root_causes
from polygrade.checks import as_matrix, attempt, is_close

# How closely predictions must equal those of a known slip to be named as it.
SAME_MODEL = 1e-4


@cache
def _known_slips(market):
    return [
        (mistake, slipped)
        for degree in range(1, 13)
        for mistake, slipped in slipped_predictions(market.X, market.y, market.X_new, degree)
        if mistake != "rescaled-at-predict"
    ]


def curve_mistake(student, function, market):
    predict, given = getattr(student, function), (market.X, market.y, market.X_new)

    def seen(possible):
        return next(iter(seen_in_run(student, possible, predict, *given)), None)

    if error := error_of(lambda: curve(student, function, market)):
        # A column of weights that met a flat y has grown a column for each training row.
        table = attempt(lambda: as_matrix(predict(*given), len(market.X_new), len(market.y)))
        if table is not None or broadcasts(error, len(market.y)):
            return "broadcast-residual"
        return seen({*IN_ARRAYS, "diverged"})
    mistake = _mistake_in_curve(student, function, market, seen)
    return with_root_causes([mistake], student, predict, *given)[0]


def _mistake_in_curve(student, function, market, seen):
    X, y, X_new = market.X, market.y, market.X_new
    found, true = curve(student, function, market), market.truth(X_new[:, 0])

    def refit(X=X, y=y, X_new=X_new):
        return predictions(student, function, X, y, X_new)

    def is_good(values):
        return market.times_noise_floor(values) <= NEAR_THE_FLOOR

    if np.array_equal(found, stretched := refit(y=1.2 * y)):
        return "constant-answer"
    if not is_good(found) and is_good(found[X_new[:, 0].argsort().argsort()]):
        return "predictions-reordered"
    middle = middle_third(market)
    alone = refit(X_new=X_new[middle])
    if gap(market, alone, found[middle]) > 1:
        # Rows that are scaled by their own statistics look the same in any unit.
        return "rescaled-at-predict" if gap(market, alone, refit(X_new=X_new[middle] / 2)) < 1 else None
    if is_good(found):
        return None
    if mistake := first_match(found, _known_slips(market), rtol=SAME_MODEL):
        return mistake
    # Scaled weights do not depend on the unit of x, so on raw rows they give the same curve.
    if not is_constant(found) and attempt(lambda: same(refit(X=2 * X), found, SAME_MODEL)):
        return "not-scaled-at-predict"
    if mistake := seen({*IN_ARRAYS, "wrong-axis", "diverged"}):
        return mistake
    is_polynomial = is_close(found, fit_svd(X_new, found, 12).predict(X_new), rtol=SAME_MODEL)
    if is_polynomial and attempt(lambda: is_good(refit(X=X / X.std(), X_new=X_new / X.std()))):
        return "unscaled-features"
    if mistake := seen({"stopped-early"}):
        return mistake
    # What remains without noise is bias; what goes with the noise is variance.
    without_noise = refit(y=market.truth(X[:, 0]))
    bias_share = gap(market, without_noise, true) / gap(market, found, true)
    if bias_share < 0.1:
        return "curve-chases-noise"
    if mistake := seen({"unscaled-features", "unstable-solver"}):
        return mistake
    # Only a constant term can fit a level line. Without one, no fit is worse than predicting zero.
    is_linear = same(stretched, 1.2 * found, SAME_MODEL)
    level = attempt(lambda: refit(y=np.full_like(y, y.mean()))) if is_linear else None
    if level is not None and NEAR_THE_FLOOR - 1 < gap(market, level, y.mean()) < 1.001 * gap(
        market, 0, y.mean()
    ):
        return "missing-intercept"
    flat = gap(market, true.mean(), true)
    is_a_fit = gap(market, found, true) < 1.1 * flat and gap(market, found.mean(), true.mean()) < 1
    # A fit to x and y that are out of step is flat too, but it hangs on the order of the rows.
    in_step = gap(market, refit(X=X[::-1], y=y[::-1]), found) < 0.1
    return "curve-too-stiff" if is_a_fit and in_step and bias_share > 0.7 else None
