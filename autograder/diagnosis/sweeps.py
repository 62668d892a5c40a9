"""The slips of any answer that gives a training and a held-out error for each of some degrees."""

from dataclasses import replace

import numpy as np
from probes.sweeps import errors_by_degree
from reference.least_squares import fit_svd

from diagnosis.held_out import explain_errors
from polygrade.checks import attempt, is_close


def _squares_the_mean(split, val, rtol):
    """Only the held-out rows can show it: on the training rows, the mean residual is zero."""
    fits = (fit_svd(split.X_train, split.y_train, degree) for degree in split.degrees)
    return is_close(val, [np.mean(fit.predict(split.X_val) - split.y_val) ** 2 for fit in fits], rtol=rtol)


def sweep_mistakes(function, split, rtol):
    def errors(**changes):
        return errors_by_degree(function, replace(split, **changes))

    def same(one, other):
        return is_close(one, other, rtol=rtol)

    train, val = errors()
    if len(errors()[0]) > len(train):
        return "stale-state"
    if not np.isfinite(np.r_[train, val]).all():
        return None
    if _squares_the_mean(split, val, rtol):
        return "squared-mean"
    if same(errors(y_train=split.y_train[::-1] ** 2, y_val=split.y_val[::-1] ** 2)[0], train):
        return "constant-answer"
    if not len(train) == len(val) == len(split.degrees):
        return "degree-ignored" if same(errors(degrees=[1, 3, 5])[0], train) else None
    if same(train[1:], train[:-1]) and same(val[1:], val[:-1]):
        return "degree-ignored"
    if known := explain_errors(split, train, val, rtol):
        return known

    # The rest hold whatever the scaler.
    follows_training = not same(errors(y_train=2 * split.y_train)[1], val)
    if follows_training and not same(errors(X_val=split.X_val[::-1])[1], val):
        # Rows that are scaled by their own statistics look the same in any unit.
        if same(errors(X_val=2 * split.X_val)[1], val):
            return "rescaled-at-predict"
        if same(errors(X_train=2 * split.X_train)[1], val):
            return "not-scaled-at-predict"
    if not follows_training and same(errors(y_val=2 * split.y_val)[0], train):
        # No fit of a set of its own would miss an exact line.
        exact = errors(y_train=split.X_train[:, 0], y_val=split.X_val[:, 0])
        if np.min(exact) > 0.01:
            return "constant-answer"

    def on_a_level(height):
        return errors(y_train=0 * split.y_train + height, y_val=0 * split.y_val + height)[0] / height**2

    # Only a constant term can fit a level line. Without one, no fit is worse than predicting zero.
    level = attempt(lambda: on_a_level(1))
    lacks_constant = level is not None and ((level > 0.01) & (level < 1 + rtol)).all()
    return "missing-intercept" if lacks_constant and same(on_a_level(3), level) else None
