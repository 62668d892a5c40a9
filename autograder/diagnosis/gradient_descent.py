"""Names the mistake in a wrong answer to an exercise of gradient_descent."""

from dataclasses import replace
from functools import reduce
from itertools import product

import numpy as np
from cases.gradient_descent import halving
from probes.earlier_answers import calls_to
from probes.gradient_descent import (
    DECAY,
    RATE,
    ROUNDING,
    SAME_STEPS,
    STEPS,
    TO_THE_END,
    descended,
    early_fit,
    factor_on_gradient,
    gradient_at,
    is_fair_early_fit,
    is_z_scores,
    loss_at,
    matches,
    predicted,
    rate_at,
    scaled,
    wrong_parts_in_use,
)
from probes.signs import HUGE, error_of, first_match, is_typed_in, named
from reference.descent import DESCENT, Descent, gradient, loss, rate
from reference.least_squares import mse

from diagnosis.fits import broadcasts, is_reversed, other_measures, structural_mistakes
from diagnosis.general import IN_ARRAYS, IN_SCALING, seen_in_run
from polygrade.checks import as_matrix, as_sequence, as_vector, attempt, changed_inputs, is_close


def _with_slipped_weights(measure, X_poly, y, theta):
    """Pairs of a mistake in the predictions and the loss or gradient that follows from it."""
    yield "reversed-coefficients", measure(X_poly, y, theta[::-1])
    yield "reversed-coefficients", measure(X_poly[:, ::-1], y, theta)
    yield "missing-intercept", measure(X_poly, y, np.r_[0, theta[1:]])
    yield "extra-intercept", measure(X_poly, y, np.r_[2 * theta[0], theta[1:]])
    yield "degree-off-by-one", measure(X_poly, y, np.r_[theta[:-1], 0])


def _adds_ones(function, measure, data):
    """Whether it is right only when the column of ones is left for it to add."""
    X_poly, y, theta = data
    found = attempt(lambda: as_vector(function(X_poly[:, 1:], y, theta)))
    return matches(found, np.ravel(measure(*data))) and bool(error_of(lambda: function(*data)))


def diagnose_loss(student, cubic, line):
    if _adds_ones(student.mse_loss, loss, cubic):
        return "extra-intercept"
    found, predicted = loss_at(student, cubic), cubic.X_poly @ cubic.theta
    every_pair = np.mean((predicted[:, None] - cubic.y) ** 2)
    return named(
        {
            "constant-answer": found == attempt(lambda: loss_at(student, line)),
            "broadcast-residual": any(matches(found, n * every_pair) for n in (1, len(predicted))),
            "missing-brackets": matches(found, np.mean(predicted - cubic.y**2)),
            "squared-mean": matches(found, np.mean(predicted - cubic.y) ** 2),
            "wrong-error-measure": any(matches(found, it) for it in other_measures(cubic.y, predicted)),
            "mutates-input": changed_inputs(student.mse_loss, *cubic),
        }
    ) or first_match(found, _with_slipped_weights(loss, *cubic), rtol=ROUNDING)


def diagnose_gradient(student, cubic):
    X_poly, y, theta = cubic
    if _adds_ones(student.mse_gradient, gradient, cubic):
        return "extra-intercept"
    if is_typed_in(student.mse_gradient(*cubic), student.mse_gradient(2 * X_poly, 3 * y, -theta)):
        return "constant-answer"
    every_pair = 2 / len(y) * X_poly.T @ ((X_poly @ theta)[:, None] - y)
    if f"shape {X_poly.T.shape}" in (error := error_of(lambda: gradient_at(student, cubic))):
        # Each row's own term, not yet summed, has this shape too.
        table = as_matrix(student.mse_gradient(*cubic))
        flipped = 2 / len(y) * X_poly.T @ (X_poly @ theta - y[:, None])
        return "broadcast-residual" if matches(table, every_pair) or matches(table, flipped) else None
    if error:
        slopes = attempt(lambda: as_vector(student.mse_gradient(*cubic)))
        return "missing-intercept" if matches(slopes, gradient(*cubic)[1:]) else None
    factor, right = factor_on_gradient(student, cubic), gradient(*cubic)
    residual = X_poly @ theta - y
    wrong = [
        *_with_slipped_weights(gradient, *cubic),
        ("reversed-coefficients", right[::-1]),
        ("missing-brackets", 2 / len(y) * X_poly.T @ X_poly @ theta - X_poly.T @ y),
        ("missing-intercept", np.r_[0, right[1:]]),
        *(("wrong-error-measure", n / len(y) * np.sign(residual) @ X_poly) for n in (1, 2)),
        *(("broadcast-residual", every_pair.sum(axis=1) / n) for n in (1, len(y))),
    ]
    if mistake := next((name for name, value in wrong if matches(gradient_at(student, cubic), value)), None):
        return mistake
    return named(
        {
            "gradient-sign": factor < 0,
            "gradient-scale": factor and not matches(abs(factor), 1),
            "mutates-input": changed_inputs(student.mse_gradient, *cubic),
        }
    )


def _takes_another_axis(found, table):
    """Whether the mean, the spread or both are those of the whole table, or of its rows."""
    return any(
        matches(
            found, (table - table.mean(centre, keepdims=True)) / table.std(spread, ddof=ddof, keepdims=True)
        )
        for centre, spread, ddof in product((0, 1, None), (0, 1, None), (0, 1))
        if (centre, spread) != (0, 0)
    )


def diagnose_scaling(student, tables):
    training, new = tables
    if is_typed_in(student.standardise(training, training), student.standardise(new, training**2)):
        return "constant-answer"
    on_itself = scaled(student, training, training)
    if any(matches(on_itself, training - centre) for centre in (0, training.mean(axis=0))):
        return "unscaled-features"
    for spread in (training.std(axis=0, ddof=ddof) for ddof in (0, 1)):
        if matches(on_itself, training / spread):
            return "not-centred"
        if matches(on_itself, (training - training.mean(axis=0)) / spread**2):
            return "variance-for-spread"
        if matches(on_itself - training, 0 * training - training.mean(axis=0) / spread):
            return "missing-brackets"
    follows_batch = attempt(
        lambda: not matches(scaled(student, new[:5], training), scaled(student, new, training)[:5])
    )
    return named(
        {
            "wrong-axis": _takes_another_axis(on_itself, training),
            "rescaled-at-predict": follows_batch and is_z_scores(on_itself, training, training),
            "not-scaled-at-predict": attempt(lambda: matches(scaled(student, new, training), new)),
            "mutates-input": attempt(lambda: changed_inputs(student.standardise, new, training)),
        }
    )


def _compounded(initial_rate, decay, step):
    return initial_rate / np.prod(1 + decay * np.arange(step + 1))


def diagnose_rate(student, schedule):
    found = rate_at(student, *schedule, 30)
    if is_typed_in(found, rate_at(student, 1.0, 0.5, 3)):
        return "constant-answer"
    if any(matches(found, rate(*schedule, step)) for step in (29, 31)):
        return "step-off-by-one"
    initial_rate, decay = schedule
    if matches(found, initial_rate + decay * 30) or matches(found, initial_rate / (1 + decay) * 30):
        return "missing-brackets"
    compounded = [*(_compounded(*schedule, step) for step in (29, 30)), initial_rate / (1 + decay) ** 30]
    if any(matches(found, value) for value in compounded):
        return "compounded-decay"
    changes = [(initial_rate / 2, decay, 30), (initial_rate, decay / 2, 30), (initial_rate, decay, 3)]
    # A rate that is stuck at a floor or a cap follows no setting, though it uses them all.
    ignored = [found == rate_at(student, *change) for change in changes]
    return "setting-ignored" if any(ignored) and not all(ignored) else None


def _heeds_the_sign(student):
    """Whether of two runs with large changes, only the falling or only the rising one stops at once."""
    runs = [descended(student, halving(), rate, 0.0, 3, 1e-3)[1] for rate in (0.25, 1.5)]
    falls, rises = (len(losses) > 1 and losses[1] - losses[0] for losses in runs)
    return falls < -1 and rises > 1 and sorted(map(len, runs)) == [2, 4]


def diagnose_descent(student, cubic):
    error = error_of(lambda: descended(student, cubic, RATE, 0.0, STEPS, 0.0))
    if broadcasts(error, len(cubic.y)) or f"array of shape {cubic.X_poly.T.shape}" in error:
        return "broadcast-residual"
    one, other = (
        student.descend(cubic.X_poly, n * cubic.y, n * cubic.theta, RATE, 0.0, 1, 0.0) for n in (1, 2)
    )
    if is_typed_in(as_sequence(one, 2)[0], as_sequence(other, 2)[0]):
        return "constant-answer"
    plain, losses = descended(student, cubic, RATE, 0.0, STEPS, 0.0)
    decayed, _ = descended(student, cubic, RATE, DECAY, STEPS, 0.0)
    stopped, _ = descended(student, cubic, RATE, 0.0, STEPS, 1e30)
    _, losses_again = descended(student, cubic, RATE, 0.0, STEPS, 0.0)
    X_poly, y, _ = cubic
    # A wrong earlier answer is named at its own exercise. Here it is part of what the loop has to follow.
    parts = wrong_parts_in_use(student, cubic)
    own = Descent(**parts)

    def reached(steps=STEPS, decay=0.0, start=cubic.theta, **changes):
        return replace(own, loss=loss, **changes)(X_poly, y, start, RATE, decay, steps, 0.0)[0]

    sound, sound_decay = matches(plain, reached()), matches(decayed, reached(decay=DECAY))

    def steps_as(**how):
        return not sound and matches(plain, reached(**how))

    def decays_as(rate):
        return not sound_decay and matches(decayed, reached(decay=DECAY, rate=rate))

    def compounded(initial_rate, decay, step):
        return reduce(lambda last, at: own.rate(last, decay, at), range(step + 1), initial_rate)

    def moves(tol):
        return not matches(descended(student, cubic, RATE, 0.0, STEPS, tol)[0], cubic.theta)

    if steps_as(steps=0):
        # One of these two silences a stopping rule, whichever way round it is.
        return "no-step-taken" if moves(-np.inf) or moves(np.inf) else "update-lost"
    if not matches(plain, cubic.theta) and not moves(1e-12):
        return "no-step-taken"
    if len(losses) >= STEPS and steps_as(steps=1):
        return "update-lost"
    if _heeds_the_sign(student):
        return "signed-change"
    is_right_loss = "loss" not in parts
    signs = {
        "stale-state": len(losses_again) > len(losses),
        "not-iterative": matches(plain, np.linalg.lstsq(X_poly, y)[0]),
        "diverged": steps_as(gradient=lambda *args: -own.gradient(*args))
        and factor_on_gradient(student, cubic) > 0,
        "missing-intercept": steps_as(gradient=lambda *args: np.r_[0, own.gradient(*args)[1:]]),
        "gradient-scale": any(
            steps_as(gradient=lambda *args, factor=factor: factor * own.gradient(*args))
            for factor in (1 / 2, 2, len(y), len(y) / 2, 1 / len(y))
        )
        and matches(factor_on_gradient(student, cubic), 1),
        "wrong-error-measure": sound
        and is_right_loss
        and any(matches(losses[-1:], [value]) for value in other_measures(y, X_poly @ plain)),
        "squared-mean": sound and is_right_loss and matches(losses[-1:], [np.mean(X_poly @ plain - y) ** 2]),
        "stopped-early": any(steps_as(steps=steps) for steps in range(1, STEPS - 1)),
        "step-off-by-one": any(steps_as(steps=STEPS + slip) for slip in (-1, 1))
        or decays_as(lambda initial_rate, decay, step: own.rate(initial_rate, decay, step + 1)),
        "compounded-decay": decays_as(compounded),
        "constant-answer": steps_as(start=0 * cubic.theta),
        "setting-ignored": sound
        and (
            (matches(stopped, plain) and not matches(reached(1), plain))
            or (matches(decayed, plain) and not sound_decay)
        ),
        "mutates-input": changed_inputs(student.descend, *cubic, RATE, 0.0, STEPS, 0.0),
    }
    return named(signs)


_OF_STANDARDISE = {
    *IN_SCALING,
    "unscaled-features",
    "not-centred",
    "rescaled-at-predict",
    "not-scaled-at-predict",
}


def _as_list(mistakes):
    return [mistakes] if isinstance(mistakes, str) else mistakes or []


def diagnose_fit(student, curve, wide_curve, tables, cubic):
    """What the fit only inherits from `standardise` or `descend` is named there, and not again."""
    found = _as_list(_mistakes_in_fit(student, curve, wide_curve))
    for part, kinds, diagnose in (
        ("standardise", _OF_STANDARDISE, lambda: diagnose_scaling(student, tables)),
        (
            "descend",
            {"setting-ignored", "diverged", "not-iterative"},
            lambda: diagnose_descent(student, cubic),
        ),
    ):
        inherited = kinds.intersection(found) and kinds.intersection(_as_list(attempt(diagnose)))
        if inherited and calls_to(student, part, 0, student.fit_by_descent, *curve, 2, RATE, 0.0, 1, 0.0)[1]:
            found = [mistake for mistake in found if mistake not in inherited]
    return found


def _mistakes_in_fit(student, curve, wide_curve):
    def fit(degree, X, y):
        return lambda rows: predicted(student, X, y, rows, degree, 1e-3, 0.0, STEPS, 0.0)

    def early(*settings):
        return early_fit(student, curve, *settings)[0]

    one_step = (student.fit_by_descent, *curve, 2, RATE, 0.0, 1, 0.0)
    if found := seen_in_run(student, {"scaled-bias-column"}, *one_step) or structural_mistakes(fit, curve):
        return found
    small, large = (
        np.abs(fit(2, data.X, data.y)(data.X)).max() for data in (wide_curve.shrunk(), wide_curve)
    )
    usual, given = early_fit(student, curve, RATE, DECAY, STEPS, 0.0)
    changes = [(RATE / 2, DECAY, STEPS, 0.0), (RATE, 0.0, STEPS, 0.0), (RATE, DECAY, 2, 0.0)]
    changes.append((RATE, DECAY, STEPS, 1e30))
    direct = is_close(fit(3, curve.X, curve.y)(curve.X), curve.best(3), atol=1e-9)
    # Unscaled steps explode. Predictions from the wrong columns grow too, but only as the powers do.
    unscaled = 0 < small < np.inf and not large < 1e6 * small
    ignored = np.ptp(usual) > 0 and any(np.array_equal(early(*change), usual) for change in changes)
    # With decay and tol in each other's place, both have an effect.
    exchanged = early(RATE, 0.0, STEPS, DECAY)
    swapped = not matches(exchanged, usual, SAME_STEPS) and is_fair_early_fit(student, exchanged, given)
    return named(
        {
            "not-iterative": direct,
            "unscaled-features": unscaled,
            "not-centred": not unscaled and attempt(lambda: _is_not_centred(student, wide_curve)),
            "setting-ignored": ignored and not direct and not swapped,
            "mutates-input": changed_inputs(student.fit_by_descent, *given),
        }
    ) or _why_the_end_is_missed(student, curve)


def _is_not_centred(student, curve):
    """From the column of x that `descend` gets."""
    _, calls = calls_to(student, "descend", 1, student.fit_by_descent, *curve, 1, RATE, 0.0, 1, 0.0)
    spreads_and_means = [(it.std(), it.mean()) for call in calls for it in as_matrix(call[0]).T]
    return any(abs(spread - 1) < 0.02 and abs(mean) > 0.1 for spread, mean in spreads_and_means)


def _why_the_end_is_missed(student, curve):
    given = (curve.X, curve.y, curve.X, 3, *TO_THE_END)
    found = predicted(student, *given)
    if not np.abs(found).max() < HUGE:
        return seen_in_run(student, {*IN_SCALING, "diverged"}, student.fit_by_descent, *given)
    if is_reversed(found, curve):
        return "reversed-coefficients"
    if mse(found, curve.best(3)) > DESCENT * mse(curve.y, curve.best(3)):
        return seen_in_run(
            student, {*IN_ARRAYS, *IN_SCALING, "stopped-early"}, student.fit_by_descent, *given
        )
    return None
