"""The slips of any polynomial fit: known by how the fitter behaves, or by the numbers that it gives.

`fit(degree, X, y)` gives a function from rows to the student's predictions, which may not be finite.
"""

import re

import numpy as np
from probes.signs import EXACT, HUGE, SAME, degree_of, error_of, is_constant, same
from reference.descent import DESCENT
from reference.least_squares import fit_svd, mse, powers

from polygrade.checks import attempt, is_close

SCALINGS = (
    lambda columns: (columns.mean(axis=0), columns.std(axis=0)),
    lambda columns: (columns.mean(axis=0), columns.std(axis=0, ddof=1)),
    lambda columns: (columns.min(axis=0), np.ptp(columns, axis=0)),
    lambda columns: (columns.min(axis=0) + np.ptp(columns, axis=0) / 2, np.ptp(columns, axis=0) / 2),
    lambda columns: (0, np.abs(columns).max(axis=0)),
)


def broadcasts(error, rows):
    """Whether the error shows an n x n residual, or the k x n gradient that comes of one."""
    text = error.replace(" ", "")
    return any(f"arrayofshape{shape}" in text for shape in (f"({rows},{rows})", f"({rows**2},)")) or bool(
        re.search(rf"broadcast.*\((\d),1?\).*\(\1,{rows}\)", text)
    )


def _is_sorted(fit, curve):
    predict = fit(2, curve.X, curve.y)
    in_order = np.sort(curve.X, axis=0)
    return same(predict(curve.X), predict(in_order)) and degree_of(in_order, predict(in_order)) is not None


def _rescaled(fit, curve):
    predict = fit(2, curve.X, curve.y)
    batch = predict(curve.X)
    row_by_row = same(predict(curve.X[::-1])[::-1], batch)  # Not sorted, and not random.
    return row_by_row and not same(predict(curve.X[:10]), batch[:10])


def _not_scaled(fit, curve):
    """Scaled weights do not depend on the unit of x, so on raw powers they give the same curve."""
    as_given, stretched = (fit(2, unit * curve.X, curve.y)(curve.X_new) for unit in (1, 2))
    return not is_constant(as_given) and same(stretched, as_given)


def _degree_slip(fit, curve):
    # Large targets, so that a penalty cannot pass for a missing power.
    fits = [fit(degree, curve.X, 1000 * curve.y)(curve.X) for degree in (2, 3)]
    if not np.abs(fits).max() < 1e6 * np.abs(curve.y).max():
        return None  # One wild weight drowns the others.
    found = [degree_of(curve.X, predicted, EXACT) for predicted in fits]
    if found in ([1, 2], [3, 4]):
        return "degree-off-by-one"
    if not found[0] or found[0] != found[1]:
        return None
    # A weight that is kept from going negative hides a power for one sign of y only.
    flipped = degree_of(curve.X, fit(3, curve.X, -1000 * curve.y)(curve.X), EXACT)
    return "degree-ignored" if flipped == found[1] else None


def _lacks_constant(fit, curve):
    """Over many targets, the fits span every power that the model has. Is the constant among them?"""
    targets = np.random.default_rng(0).normal(size=(7, 6)) @ (curve.X.T / 3) ** np.arange(6)[:, None]
    fits = np.array([fit(2, curve.X, target)(curve.X) for target in targets])
    if not np.abs(fits).max() < HUGE:
        return False
    directions, sizes, _ = np.linalg.svd((fits[1:] - fits[0]).T, full_matrices=False)
    span, ones = directions[:, sizes > SAME * sizes[0]], np.ones(len(curve.y))
    has_every_power = span.shape[1] > 0 and span.shape[1] == degree_of(curve.X, fits[0])
    return has_every_power and not is_close(span @ (span.T @ ones), ones, atol=0.01)


def structural_mistakes(fit, curve):
    """The slips in how the columns are made and scaled. `curve` has x in (-3, 3), where nothing overflows."""
    if error := error_of(lambda: fit(2, curve.X, curve.y)(curve.X)):
        return ["broadcast-residual"] if broadcasts(error, len(curve.y)) else []
    predicted = fit(2, curve.X, curve.y)(curve.X)
    if not np.abs(predicted).max() < HUGE:
        return []
    others = (curve.y[::-1], -curve.y)
    if not is_constant(predicted) and all(same(fit(2, curve.X, y)(curve.X), predicted) for y in others):
        return ["constant-answer"]
    if not is_constant(predicted) and attempt(lambda: _is_sorted(fit, curve)):
        return ["predictions-reordered"]
    rescaled = attempt(lambda: _rescaled(fit, curve))
    signs = {
        "rescaled-at-predict": rescaled,
        "not-scaled-at-predict": not rescaled and attempt(lambda: _not_scaled(fit, curve)),
        "missing-intercept": attempt(lambda: _lacks_constant(fit, curve)),
    }
    degree_slip = attempt(lambda: _degree_slip(fit, curve))
    return [mistake for mistake, shown in signs.items() if shown] + ([degree_slip] if degree_slip else [])


def other_measures(y, predicted, degree=0):
    """The numbers that get reported in place of the mean squared error."""
    residuals = y - predicted
    total, n = residuals @ residuals, len(y)
    unexplained = total / n / y.var()
    roots = [np.sqrt(total / n), np.sqrt(total), np.sqrt(total) / n]
    multiples = [total, total / 2, total / (2 * n), total / (n - 1), total / (n - degree - 1), -total / n]
    return [*roots, *multiples, np.abs(residuals).mean(), residuals.var(), unexplained, 1 - unexplained]


def _predict(columns, y, new_columns):
    """Least squares on these columns and a constant."""
    theta = np.linalg.lstsq(np.c_[np.ones(len(y)), columns], y)[0]
    return theta[0] + new_columns @ theta[1:]


def reversed_predictions(X, y, X_new, degree):
    """What the right weights predict in the opposite order, for each usual way to make the columns."""
    columns, new_columns = powers(X, degree), powers(X_new, degree)
    yield np.polyval(fit_svd(X, y, degree).coefficients, X_new[:, 0])
    ways = []
    for scaling in SCALINGS:
        (centre, spread), (centres, spreads) = scaling(X), scaling(columns)
        ways.append(tuple(powers((rows - centre) / spread, degree) for rows in (X, X_new)))
        ways.append(((columns - centres) / spreads, (new_columns - centres) / spreads))
    for seen, new in ways:
        theta = np.linalg.lstsq(np.c_[np.ones(len(y)), seen], y)[0][::-1]
        yield theta[0] + new @ theta[1:]


def is_reversed(found, curve):
    """At degree 3, to within what a finished descent leaves. Only a fit far from the right one is named."""
    nearest = min(mse(found, other) for other in reversed_predictions(curve.X, curve.y, curve.X, 3))
    return nearest < DESCENT**2 * mse(found, curve.best(3))


def slipped_predictions(X, y, X_new, degree):
    """Pairs of a mistake and what a polynomial fit with that mistake predicts, always in the same order."""
    columns, new_columns = powers(X, degree), powers(X_new, degree)
    yield "missing-intercept", new_columns @ np.linalg.lstsq(columns, y)[0]
    yield "missing-intercept", _predict(columns, y, new_columns) - y.mean()  # Centred, with no constant.
    yield "predictions-reordered", _predict(columns, y, powers(np.sort(X_new, axis=0), degree))
    for predicted in reversed_predictions(X, y, X_new, degree):
        yield "reversed-coefficients", predicted
    for scaling in SCALINGS:
        centre, spread = scaling(X)
        theta = np.linalg.lstsq(powers((X - centre) / spread, degree), y)[0]
        yield "missing-intercept", powers((X_new - centre) / spread, degree) @ theta

        def scaled(values, scaling=scaling):
            centre, spread = scaling(values)
            return (values - centre) / spread

        for seen, seen_again in (
            (scaled(columns), scaled(new_columns)),
            (powers(scaled(X), degree), powers(scaled(X_new), degree)),
        ):
            yield "rescaled-at-predict", _predict(seen, y, seen_again)
            yield "not-scaled-at-predict", _predict(seen, y, new_columns)
