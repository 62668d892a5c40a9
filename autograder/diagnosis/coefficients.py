"""The slips of any answer that returns theta for a given design matrix."""

import numpy as np
from probes.signs import first_match
from reference.least_squares import powers

from diagnosis.fits import SCALINGS
from polygrade.checks import is_close


def _slipped_thetas(fit, X_poly, y):
    ones, columns, right = X_poly[:, :1], X_poly[:, 1:], fit(X_poly, y)
    yield None, right
    yield "reversed-coefficients", right[::-1]
    yield "misaligned-terms", np.roll(right, -1)
    yield "intercept-lost", np.r_[0, right[1:]]
    through_origin = fit(np.c_[0 * ones, columns], y)
    for theta in (through_origin, through_origin[1:], right[1:], fit(columns, y), fit(X_poly, y - y.mean())):
        yield "missing-intercept", theta
    yield "extra-intercept", fit(np.c_[ones, X_poly], y)
    yield "extra-intercept", np.r_[right[0], 0, right[1:]]
    shorter, x, degree = fit(X_poly[:, :-1], y), columns[:, :1], columns.shape[1]
    for theta in (shorter, np.r_[shorter, 0], right[:-1], fit(np.c_[ones, powers(x, degree + 1)], y)):
        yield "degree-off-by-one", theta
    yield "scaled-coefficients", np.r_[y.mean(), right[1:]]
    yield "scaled-coefficients", fit(X_poly / np.linalg.norm(X_poly, axis=0), y)
    for scaling in SCALINGS:
        (centre, spread), (centres, spreads) = scaling(x), scaling(columns)
        for scaled in (
            (columns - centres) / spreads,
            columns / spreads,
            powers((x - centre) / spread, degree),
        ):
            yield "scaled-coefficients", fit(np.c_[ones, scaled], y)


def theta_mistake(found, fit, X_poly, y, atol):
    """`fit(columns, y)` gives the right theta."""
    return first_match(found, _slipped_thetas(fit, X_poly, y), atol=atol)


def is_ridge(theta, X_poly, y):
    """At a ridge's minimum, what pulls on each weight but the intercept is one multiple of that weight."""
    if theta.shape != X_poly[0].shape or not theta.all():
        return False
    alphas = (X_poly.T @ (y - X_poly @ theta) / theta)[1:]
    return any(
        (scaled > 1e-6).all() and is_close(scaled, np.full_like(scaled, scaled[0]), rtol=1e-3)
        for scaled in (alphas, alphas / X_poly[:, 1:].var(axis=0))
    )
