"""Experiments on `PolynomialRegressionGD`. Descent is the costliest thing graded, so most take few steps."""

from dataclasses import replace
from functools import partial

import numpy as np
from reference.descent import DESCENT
from reference.least_squares import mse

from polygrade.checks import attempt, is_close, once
from probes.estimators import fitted, predictions
from probes.signs import same

# With any factor on the gradient (1/m, 2/m, 1 or 2), these steps are stable and end far from the optimum.
# There are more than ten because progress is often printed every `n_iter // 10` steps.
FEW_STEPS, GENTLE_RATE = 20, 5e-4
# With any such factor and any usual scaling, one of these rates reaches the optimum at degree 2.
MANY_STEPS, TRIED_RATES = 4000, (0.1, 0.002, 1.0, 0.4, 0.01, 0.005)
NEVER_STOP = 1e-14
# An excess at degree 2. Any weight decay that costs a check leaves over ten times as much.
UNBIASED = 3e-7
# Between two runs of the same steps. One more step changes far more, even beside a random start.
SAME_STEPS = 1e-11


def few_steps(student, n_iter=FEW_STEPS, learning_rate=GENTLE_RATE, tol=NEVER_STOP):
    """A builder of models with these settings."""
    return lambda degree: student.PolynomialRegressionGD(
        degree, learning_rate=learning_rate, n_iter=n_iter, tol=tol
    )


def training_fit(build, degree, data):
    return predictions(fitted(build(degree), data.X, data.y), data.X, finite=False)


@once
def after_steps(student, degree, data, n_iter=FEW_STEPS, learning_rate=GENTLE_RATE, tol=NEVER_STOP):
    return training_fit(few_steps(student, n_iter, learning_rate, tol), degree, data)


@once
def at_defaults(student, degree, data):
    """A full descent. A right answer gets two."""
    return training_fit(student.PolynomialRegressionGD, degree, data)


def excess(found, degree, data):
    """How far a polynomial's MSE is above that of least squares, as a share. It is never NaN."""
    best = data.best(degree)
    with np.errstate(all="ignore"):
        share = mse(found, best) / mse(data.y, best)
    return np.inf if np.isnan(share) else share


def reaches_optimum(run, student, degree, data, *settings):
    found = attempt(lambda: run(student, degree, data, *settings))
    return found is not None and excess(found, degree, data) <= DESCENT


def is_iterative(student, curve):
    return excess(after_steps(student, 3, curve), 3, curve) > DESCENT


def rule_converges(student, curve):
    return reaches_optimum(at_defaults, student, 3, curve) or any(
        reaches_optimum(after_steps, student, 2, curve, MANY_STEPS, rate) for rate in TRIED_RATES
    )


def gets_there_in_time(student, curve, degree, data):
    """Whether some other settings show that nothing but more descent is missing."""

    def with_own_rate(tol):
        return training_fit(
            lambda degree: student.PolynomialRegressionGD(degree, n_iter=MANY_STEPS, tol=tol), degree, data
        )

    def is_within(share, run, degree, data):
        found = attempt(run)
        return found is not None and excess(found, degree, data) <= share

    # A stopping test that is the wrong way round lets the loop run only at a huge or a negative tolerance.
    if any(
        is_within(DESCENT, partial(with_own_rate, tol), degree, data) for tol in (NEVER_STOP, 1e6, -np.inf)
    ):
        return True
    # Slow steps cannot finish a hard problem here. On an easy one, they must end at the very optimum.
    return any(
        is_within(UNBIASED, partial(after_steps, student, 2, curve, MANY_STEPS, rate), 2, curve)
        or reaches_optimum(after_steps, student, degree, data, MANY_STEPS, rate)
        for rate in TRIED_RATES
    )


def _identical(one, other):
    return is_close(one, other, atol=SAME_STEPS)


def stays_at_the_start(student, curve, tol=NEVER_STOP):
    """Neither the rate nor the order of y matters. A fixed rate alone would still follow y."""
    usual = after_steps(student, 3, curve, FEW_STEPS, GENTLE_RATE, tol)
    return _identical(after_steps(student, 3, curve, FEW_STEPS, GENTLE_RATE / 2, tol), usual) and _identical(
        after_steps(student, 3, replace(curve, y=curve.y[::-1]), FEW_STEPS, GENTLE_RATE, tol), usual
    )


def ignores_n_iter(student, curve):
    return _identical(after_steps(student, 3, curve, FEW_STEPS + 1), after_steps(student, 3, curve))


def _steps_when_asked_for_none(student, curve):
    def moved(n_iter):
        slow, fast = (after_steps(student, 3, curve, n_iter, rate) for rate in (GENTLE_RATE / 2, GENTLE_RATE))
        return np.abs(fast - slow).max()

    # The upper bound excuses `n_iter or DEFAULT`, for which 0 means many.
    return SAME_STEPS < moved(0) < moved(1)


def _with_rows(student, curve, order):
    return predictions(fitted(few_steps(student)(3), curve.X[order], curve.y[order]), curve.X)


def _repeats(student, curve):
    """A start that cannot be seeded differs every time, so a difference between two fits proves nothing."""
    return _identical(_with_rows(student, curve, slice(None)), after_steps(student, 3, curve))


@once
def depends_on_row_order(student, curve):
    # Sorted by x, any part of the rows is unlike the whole, whatever the curve.
    reordered = _with_rows(student, curve, np.argsort(curve.X[:, 0]))
    return not same(reordered, after_steps(student, 3, curve)) and _repeats(student, curve)


def tires(student, curve):
    """Whether a model's second fit takes other steps than its first, as when a decayed rate is kept."""

    def refit_differs(rate):
        model = fitted(few_steps(student, learning_rate=rate)(3), curve.X, curve.y)
        first = predictions(model, curve.X, finite=False)
        return not is_close(predictions(fitted(model, curve.X, curve.y), curve.X, False), first, atol=1e-9)

    # A model may well draw a new start for each fit. That shows even when it takes no real step.
    return refit_differs(GENTLE_RATE) and not refit_differs(1e-16)


def broken_promise(student, curve):
    """The first way in which the steps are not those asked for: a mistake or None, and a message."""
    usual = after_steps(student, 3, curve)
    if ignores_n_iter(student, curve):
        return "setting-ignored", f"`n_iter={FEW_STEPS}` and `n_iter={FEW_STEPS + 1}` give the very same fit."
    if _identical(after_steps(student, 3, curve, FEW_STEPS, GENTLE_RATE / 2), usual):
        return "setting-ignored", "Halving `learning_rate` does not change the first steps."
    if depends_on_row_order(student, curve):
        return None, "The order of the rows changes the fit, so a step does not use all of them at once."
    if attempt(lambda: _steps_when_asked_for_none(student, curve)) and _repeats(student, curve):
        return "step-off-by-one", "With `n_iter=0` a step is still taken."
    return None, ""
