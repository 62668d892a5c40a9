"""Names the mistake in a wrong answer to an exercise of three_fitters."""

import re
from dataclasses import replace

import numpy as np
from probes.comparison import MARKS, SAME_MSE, compared, marked_run, wrong_keys
from probes.descent_fitter import (
    FEW_STEPS,
    GENTLE_RATE,
    MANY_STEPS,
    after_steps,
    at_defaults,
    broken_promise,
    depends_on_row_order,
    excess,
    few_steps,
    gets_there_in_time,
    is_iterative,
    reaches_optimum,
    stays_at_the_start,
    tires,
    training_fit,
)
from probes.estimators import (
    PIPELINE,
    SOLVER,
    as_model,
    decomposition_in,
    fitted,
    new_pipeline,
    overwrites_inputs,
    predictions,
    remembers,
    remembers_a_scale,
    runs_with_thin_svd,
    shares_state,
)
from probes.signs import error_of, is_constant, is_one_of, same
from reference.descent import DESCENT
from reference.least_squares import mse

from diagnosis.fits import is_reversed, other_measures, structural_mistakes
from diagnosis.general import IN_LEAST_SQUARES, IN_SCALING, seen_in_run, with_root_causes
from polygrade.checks import as_matrix, as_sequence, as_vector, attempt, beside, is_close, once

LESSON_ROWS = 100


def common_mistakes(student, build, curve, other):
    """The slips that any of the three fitters can have, root cause first."""

    def fit(degree, X, y):
        model = fitted(build(degree), X, y)
        return lambda rows: predictions(model, rows, finite=False)

    def is_right(degree):
        found = fit(degree, curve.X, curve.y)(curve.X_new)
        return is_close(found, curve.best(degree, curve.X_new), atol=SOLVER)

    def at_the_lessons_size(sign):
        X, y = np.resize(curve.X, (LESSON_ROWS, 1)), np.resize(curve.y, LESSON_ROWS)
        return attempt(lambda: fit(2, X, sign * y)(X))

    if error_of(lambda: fit(2, curve.X, curve.y)(curve.X)) and (works := at_the_lessons_size(1)) is not None:
        return ["constant-answer" if same(at_the_lessons_size(-1), works) else "lesson-size-assumed"]
    if attempt(lambda: shares_state(build, curve, other)):
        return ["stale-state"]
    found = []
    if not attempt(lambda: is_right(2) and is_right(3)):
        run = as_model(build(2)).fit, curve.X, curve.y
        found = seen_in_run(student, {"scaled-bias-column"}, *run) or structural_mistakes(fit, curve)
        found = with_root_causes(found, student, *run)
    if attempt(lambda: overwrites_inputs(build, curve)):
        found.append("mutates-input")
    return found


def _overflows(run):
    return bool(re.search(r"(?i)overflow|diverg|\bnan\b|\binfs?\b|finite", error_of(run)))


def _is_unscaled(student, hundreds):
    small = np.abs(after_steps(student, 2, hundreds.shrunk())).max()
    if _overflows(lambda: after_steps(student, 2, hundreds)):
        return True
    return 0 < small < np.inf and not np.abs(after_steps(student, 2, hundreds)).max() < 100 * small


@once
def _without_stopping(student, degree, data, steps=300):
    """At the default rate. A stopping rule can end a divergence before it shows."""
    return training_fit(lambda d: student.PolynomialRegressionGD(d, n_iter=steps, tol=-np.inf), degree, data)


def _why_defaults_miss(student, curve, degree, data):
    start = after_steps(student, degree, data, FEW_STEPS, 1e-14)
    for run in (at_defaults, _without_stopping):
        found = attempt(lambda run=run: run(student, degree, data))
        if found is None and _overflows(lambda run=run: run(student, degree, data)):
            return ["diverged"]
        if found is not None and not excess(found, degree, data) < 1.001 * excess(start, degree, data):
            return ["diverged"]
    found = at_defaults(student, degree, data)
    if is_close(found, start, atol=1e-9):
        return ["no-step-taken"]

    def is_the_mean(predicted):
        return is_close(predicted, data.y.mean(), atol=0.01 * data.y.std())

    if is_the_mean(found) and not is_the_mean(start):
        return ["broadcast-residual"]
    if gets_there_in_time(student, curve, degree, data):
        return ["stopped-early"]
    return ["penalty-added"] if attempt(lambda: _settles_on_a_flatter_line(student, curve)) else []


def _settles_on_a_flatter_line(student, curve):
    """A line is so easy that any sound descent finishes it."""
    half_way, end = (_without_stopping(student, 1, curve, steps) for steps in (MANY_STEPS // 2, MANY_STEPS))
    return same(half_way, end) and 0.1 < np.ptp(end) / np.ptp(curve.best(1)) < 0.9999


def _minds_a_shift(student, curve):
    usual, shifted = (after_steps(student, 1, replace(curve, X=curve.X + shift)) for shift in (0, 5))
    repeats = same(after_steps(student, 1, curve), usual)  # A start that cannot be seeded does not.
    return repeats and not same(shifted, usual)


def _learns_one_target(student, curve):
    """Weights that have grown a column for each target fit that target alone, in each column."""
    first, others = curve.y[0], curve.y[1:]
    usual = after_steps(student, 3, curve)
    others_moved, first_moved = (
        after_steps(student, 3, replace(curve, y=y))
        for y in (np.r_[first, -others], np.r_[first + 9, others])
    )
    return same(others_moved, usual) and not same(first_moved, usual)


def _lacks_a_default(student, curve):
    """For a fitter that runs when it is given every setting."""
    return bool(re.search("TypeError.*NoneType", error_of(lambda: at_defaults(student, 3, curve))))


def descent_mistakes(student, curve, hundreds):
    """The slips in the descent itself, for a fitter whose columns are sound."""
    if not is_iterative(student, curve):
        # A loop that ends only when it converges would be stopped at once by this tolerance.
        direct = reaches_optimum(after_steps, student, 3, curve, FEW_STEPS, GENTLE_RATE, 1e6)
        return ["not-iterative" if direct else "setting-ignored"]
    if attempt(lambda: _is_unscaled(student, hundreds)):
        return ["unscaled-features"]
    if attempt(lambda: _learns_one_target(student, curve)):
        return ["broadcast-residual"]
    if attempt(lambda: depends_on_row_order(student, curve)):
        return []  # Steps on part of the rows miss the optimum however many there are.
    if _lacks_a_default(student, curve):
        return ["defaults-not-chosen"]
    for degree, data in ((3, curve), (2, hundreds)):
        if not reaches_optimum(at_defaults, student, degree, data):
            if seen := seen_in_run(
                student, IN_SCALING, as_model(few_steps(student)(degree)).fit, data.X, data.y
            ):
                return seen
            if degree == 3 and attempt(lambda: is_reversed(at_defaults(student, 3, curve), curve)):
                return ["reversed-coefficients"]
            # Around zero, there is no mean to take off.
            off_centre = ["not-centred"] if data is hundreds and _minds_a_shift(student, curve) else []
            return off_centre + _why_defaults_miss(student, curve, degree, data)
    mistake, _ = broken_promise(student, curve)
    return [mistake] if mistake else []


def solves(build, degree, data, atol):
    found = attempt(lambda: predictions(fitted(build(degree), data.X, data.y), data.X))
    return found is not None and is_close(found, data.best(degree), atol=atol)


def _leaves_vt_as_it_is(student, curve):
    """The signs of singular vectors hang on rounding, so only the student's own can give this fit."""
    model = as_model(student.PolynomialRegressionSVD(3))
    U, s, Vt = as_sequence(beside(student, decomposition_in)(model.fit, curve.X, curve.y), 3)
    s = as_vector(s)
    U, Vt = as_matrix(U, len(curve.y))[:, : len(s)], as_matrix(Vt, len(s), len(s))
    with np.errstate(all="ignore"):
        slipped = U * s @ Vt @ Vt @ (U.T @ curve.y / s)
    found = predictions(model, curve.X)
    # The intercept may be kept apart. Where V is its own transpose, the fault lies elsewhere.
    return same(found - found.mean(), slipped - slipped.mean()) and not same(Vt, Vt.T)


def diagnose_svd(student, curve, hundreds, crowded, clustered):
    build = student.PolynomialRegressionSVD
    if "ValueError" in error_of(lambda: training_fit(build, 3, curve)) and attempt(
        lambda: beside(student, runs_with_thin_svd)(build, curve.X, curve.y) is True
    ):
        return ["full-svd"]
    if not solves(build, 3, curve, SOLVER) and attempt(lambda: _leaves_vt_as_it_is(student, curve)):
        return ["svd-not-transposed"]
    found = common_mistakes(student, build, curve, hundreds)
    if attempt(lambda: remembers_a_scale(build, curve, hundreds)) and "stale-state" not in found:
        found.append("stale-state")
    if solves(build, 2, curve, SOLVER) and solves(build, 3, curve, SOLVER):
        if not solves(build, 6, hundreds, SOLVER) and solves(build, 6, hundreds.shrunk(), SOLVER):
            wrong_spread = seen_in_run(student, IN_SCALING, as_model(build(3)).fit, curve.X, curve.y)
            found += wrong_spread or ["unscaled-features"]
        if not (solves(build, 13, crowded, SOLVER) and solves(build, 3, clustered, SOLVER)):
            found.append("unstable-solver")
    elif not found and attempt(lambda: is_reversed(training_fit(build, 3, curve), curve)):
        found.append("reversed-coefficients")
    return found or seen_in_run(student, IN_LEAST_SQUARES, as_model(build(3)).fit, curve.X, curve.y)


def _why_nothing_is_learned(student, curve):
    if not stays_at_the_start(student, curve):
        return None
    # One of these two silences a stopping rule, whichever way round it is.
    if not all(stays_at_the_start(student, curve, tol) for tol in (-np.inf, np.inf)):
        return "no-step-taken"
    # A random start meets the scaling of the training rows. Coefficients that are typed in do not.
    start = after_steps(student, 3, curve)
    rescaled = predictions(fitted(few_steps(student)(3), 2 * curve.X, curve.y), curve.X)
    return "update-lost" if is_constant(start) or not same(rescaled, start) else None


def diagnose_descent(student, curve, hundreds):
    if mistake := attempt(lambda: _why_nothing_is_learned(student, curve)):
        return [mistake]
    other = replace(curve, X=curve.X + 1, y=hundreds.y)
    found = common_mistakes(student, few_steps(student), curve, other)
    stale = attempt(lambda: remembers(few_steps(student), 2, curve, other) or tires(student, curve))
    if stale and "stale-state" not in found:
        found.append("stale-state")
    # These two leave a fresh fit to the training rows as it should be. Any other slip explains a bad one.
    if set(found) <= {"rescaled-at-predict", "mutates-input"}:
        found += attempt(lambda: descent_mistakes(student, curve, hundreds)) or []
    return found or None


def diagnose_pipeline(student, curve, hundreds):
    def build(degree):
        return new_pipeline(student, degree)

    found = common_mistakes(student, build, curve, hundreds)
    with_small_x = solves(build, 3, curve, PIPELINE) and solves(build, 5, hundreds.shrunk(), PIPELINE)
    if with_small_x and not solves(build, 5, hundreds.stretched(), PIPELINE):
        found.append("unscaled-features")
    return found or seen_in_run(
        student, IN_LEAST_SQUARES | IN_SCALING, as_model(build(3)).fit, curve.X, curve.y
    )


def _squares_the_mean(student, curve):
    """A fit's mean residual is zero. Only a fitter that learns a multiple of y has one to square."""
    errors = marked_run(student, curve, 1).errors
    return any(
        is_close(errors[key], ((mark - 1) * curve.y.mean()) ** 2, rtol=SAME_MSE**2)
        for key, mark in MARKS.items()
    )


def diagnose_comparison(student, curve):
    found, wrong = compared(student, curve, 3), wrong_keys(student, curve, 3)
    if any(abs(found[key]) < 1e-12 for key in wrong) and attempt(lambda: _squares_the_mean(student, curve)):
        return "squared-mean"
    if found == compared(student, replace(curve, y=2 * curve.y), 3):
        return "constant-answer"
    if not wrong and not wrong_keys(student, curve, 1):
        run = marked_run(student, curve, 1)
        explained = run.changes_inputs or run.reuses_result
        return "same-model-thrice" if run.wrong_keys and not explained else None
    best = curve.best(3)
    signs = {
        "broadcast-residual": [np.mean((curve.y - best[:, None]) ** 2)],
        "wrong-error-measure": other_measures(curve.y, best, degree=3),
        "lesson-size-assumed": [mse(curve.y, best) * len(best) / LESSON_ROWS],
        "degree-off-by-one": [mse(curve.y, curve.best(degree)) for degree in (2, 4)],
    }
    key = (wrong or wrong_keys(student, curve, 1))[0]
    some_fit = is_one_of(found[key], [mse(curve.y, curve.best(degree)) for degree in range(1, 11)], DESCENT)
    if some_fit and is_close(compared(student, curve, 1)[key], found[key], rtol=SAME_MSE):
        return "degree-ignored"
    # A right value would match too, since the residuals of a fit have the MSE as their variance.
    return next(
        (name for name, values in signs.items() if wrong and is_one_of(found[key], values, SAME_MSE)), None
    )
