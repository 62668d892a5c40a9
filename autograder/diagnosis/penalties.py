"""Names the mistake in a ridge fit or a lasso."""

from functools import cache, partial

import numpy as np
from probes.estimators import as_model
from probes.overfitting import (
    COEFFICIENT,
    fit_and_predict,
    is_same_lasso,
)
from probes.signs import first_match, same
from reference.least_squares import powers, z_scores
from reference.penalties import design, lasso, lasso_predictions, ridge

from diagnosis.coefficients import theta_mistake
from diagnosis.general import IN_PENALISED_FITS, seen_in_run, with_root_causes
from polygrade.checks import as_vector, attempt, changed_inputs, is_close


def wrong_ridges(X_poly, y, alpha):
    (n, p), gram, target = X_poly.shape, X_poly.T @ X_poly, X_poly.T @ y
    diagonal = alpha * (np.arange(p) > 0)
    yield "penalised-intercept", np.linalg.solve(gram + alpha * np.eye(p), target)
    for factor in (n, 1 / n, 2 * n, 2, 1 / 2, alpha, alpha**-0.5):
        yield "penalty-rescaled", ridge(X_poly, y, factor * alpha)
    for added in (alpha, diagonal, diagonal[:, None], np.outer(diagonal, diagonal) / alpha):
        yield "penalty-off-diagonal", np.linalg.solve(gram + added, target)
    yield "elementwise-inverse", 1 / (gram + np.diag(diagonal)) @ target


def wrong_lassos(curve, degree, alpha):
    X, y, X_new = curve
    yield "missing-intercept", lasso(curve, degree, alpha) - y.mean()
    yield "penalised-intercept", lasso(curve, degree, alpha) - np.sign(y.mean()) * alpha
    yield "ridge-for-lasso", design(X_new, degree, X) @ ridge(design(X, degree, X), y, alpha)
    yield "degree-off-by-one", lasso(curve, degree - 1, alpha)
    yield "degree-off-by-one", lasso(curve, degree + 1, alpha)
    for factor in (2, 1 / 2):
        yield "penalty-rescaled", lasso(curve, degree, factor * alpha)
    yield "unscaled-features", lasso_predictions(powers(X, degree), y, powers(X_new, degree), alpha)
    early, early_new = (powers(z_scores(rows, X), degree) for rows in (X, X_new))
    yield "scaled-before-expanding", lasso_predictions(early, y, early_new, alpha)


@cache
def _known_lassos(curve):
    return [(None, lasso(curve, 3, 0.2)), *wrong_lassos(curve, 3, 0.2)]


def diagnose_ridge(student, off_centre):
    X_poly, y = off_centre
    if changed_inputs(student.ridge_fit, X_poly, y, 3.0):
        return "mutates-input"
    found = as_vector(student.ridge_fit(X_poly, y, 3.0))
    if is_close(found, as_vector(student.ridge_fit(X_poly, y, 30.0))):
        moved = not is_close(found, as_vector(student.ridge_fit(X_poly, 2 * y, 3.0)))
        return "penalty-ignored" if moved else "constant-answer"
    if len(found) == len(as_vector(student.ridge_fit(X_poly[:, :3], y, 3.0))):
        return "degree-ignored"
    return first_match(found, wrong_ridges(X_poly, y, 3.0), atol=COEFFICIENT) or theta_mistake(
        found, partial(ridge, alpha=3.0), X_poly, y, COEFFICIENT
    )


def diagnose_lasso(student, steep_curve):
    mistake = attempt(lambda: _lasso_mistake(student, steep_curve))
    fit = as_model(student.lasso_model(4, 0.2)).fit, steep_curve.X, steep_curve.y
    if mistake:
        return with_root_causes([mistake], student, *fit)
    return seen_in_run(student, IN_PENALISED_FITS, *fit)


def _lasso_mistake(student, steep_curve):
    X, y, X_new = steep_curve
    found = fit_and_predict(student.lasso_model(3, 0.2), *steep_curve)
    if np.ptp(found) and is_close(found, fit_and_predict(student.lasso_model(2, 0.2), *steep_curve)):
        return "degree-ignored"
    if np.ptp(found) and is_close(found, fit_and_predict(student.lasso_model(3, 0.6), *steep_curve)):
        return "penalty-ignored"
    if not same(fit_and_predict(student.lasso_model(3, 0.2), X, y, X_new[:9]), found[:9]):
        return "rescaled-at-predict"
    # Some mistakes give similar curves, so the nearest counts, and the right one competes.
    candidates = _known_lassos(steep_curve)
    mistake, nearest = min(candidates, key=lambda candidate: np.abs(found - candidate[1]).max())
    return mistake if is_same_lasso(found, nearest, steep_curve.y / 10) else None
