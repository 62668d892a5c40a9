"""Gradient descent, one part at a time."""

from dataclasses import replace

import numpy as np
from cases.curves import noisy_curve
from cases.gradient_descent import halving, in_units, problem
from diagnosis.general import IN_ARRAYS, IN_SCALING, diagnosis
from diagnosis.gradient_descent import (
    diagnose_descent,
    diagnose_fit,
    diagnose_gradient,
    diagnose_loss,
    diagnose_rate,
    diagnose_scaling,
)
from probes.descent_parts import uses_every_part, uses_loss_gradient_and_rate
from probes.gradient_descent import (
    DECAY,
    RATE,
    ROUNDING,
    STEPS,
    TO_THE_END,
    TOO_LARGE,
    caps_the_steps,
    descended,
    due_run,
    early_fit,
    factor_on_gradient,
    fair_descents,
    fair_fits,
    gradient_at,
    is_fair_early_fit,
    is_z_scores,
    loss_at,
    matches,
    predicted,
    rate_at,
    scaled,
    tolerance_for,
    wrong_losses,
)
from probes.signs import expect_unchanged, how_far
from reference.descent import DESCENT, gradient, loss, rate
from reference.least_squares import mse, powers, z_scores

from polygrade.checks import Failure, attempt, dataset, exercise, expect, expect_close, plot, weight


def expect_match(found, expected, what):
    expect_close(found, expected, what, atol=ROUNDING * np.abs(expected).max())


@dataset
def cubic(rng):
    return problem(rng, rows=40, degree=3)


@dataset
def line(rng):
    return problem(rng, rows=13, degree=1)


@dataset
def rescaled(rng):
    """Tiny numbers in the shape of `line`, and huge ones in a square matrix, whose transpose fits too."""
    return in_units(problem(rng, rows=13, degree=1), 1e-4), in_units(problem(rng, rows=3, degree=2), 1e9)


@exercise("mse_loss")
class TestMseLoss:
    @weight(3)
    def test_is_the_mean_squared_error(self, student, cubic, line, rescaled):
        """The loss is the mean of the squared residuals."""
        for data in (cubic, line, *rescaled):
            expect_match(loss_at(student, data), loss(*data), "The loss")

    def test_keeps_its_inputs(self, student, cubic, line):
        """The loss is worked out from the arguments, which are left as they were."""
        expect(loss_at(student, cubic) != loss_at(student, line), "Other data gives the same loss.")
        expect_unchanged(student.mse_loss, *cubic)

    diagnose = diagnosis(diagnose_loss, IN_ARRAYS)


@exercise("mse_gradient")
class TestMseGradient:
    @weight(3)
    def test_points_uphill(self, student, cubic):
        """The gradient points the way in which the loss rises fastest."""
        expect(factor_on_gradient(student, cubic) > 0, "It points another way.")

    @weight(4)
    def test_is_the_derivative(self, student, cubic, line, rescaled):
        """Each entry is the derivative of the MSE in that weight."""
        for data in (cubic, line, *rescaled):
            expect_match(gradient_at(student, data), gradient(*data), "The gradient")

    def test_keeps_its_inputs(self, student, cubic):
        """The gradient is worked out from the arguments, which are left as they were."""
        expect(factor_on_gradient(student, cubic), "The result is no multiple of the gradient.")
        expect_unchanged(student.mse_gradient, *cubic)

    diagnose = diagnosis(diagnose_gradient, IN_ARRAYS)


@dataset
def tables(rng):
    """Training columns and new ones, whose sizes run from about one to many thousands."""
    curve = noisy_curve(rng, 1, 12, rows=25)
    return powers(curve.X, 4), powers(curve.X_new, 4)


def expect_z_scores(student, columns, training):
    found = scaled(student, columns, training)
    expect(
        is_z_scores(found, columns, training),
        f"The values are {how_far(found, z_scores(columns, training))}. "
        "Each column should lose its training mean, and then be divided by its training spread.",
    )


@exercise("standardise")
class TestStandardise:
    @weight(3)
    def test_training_rows(self, student, tables):
        """Each training column gets mean 0 and standard deviation 1."""
        training, _ = tables
        expect_z_scores(student, training, training)
        expect_z_scores(student, training[:, :1], training[:, :1])
        narrow = -training[:17] / training.max(axis=0)  # Negative, with spreads below 1.
        expect_z_scores(student, narrow, narrow)

    @weight(4)
    def test_new_rows(self, student, tables):
        """New rows, or a single one, are scaled with the training statistics."""
        training, new = tables
        expect_z_scores(student, new, training)
        expect_z_scores(student, new[:1], training)
        expect_z_scores(student, 20 * new[:4], training)

    def test_keeps_its_inputs(self, student, tables):
        """The result is a new table, and both arguments are left as they were."""
        training, new = tables
        found = scaled(student, new, training)
        expect(
            found.max() > found.min() and not matches(found, new), "The result is flat, or still unscaled."
        )
        expect_unchanged(student.standardise, new, training)

    diagnose = diagnosis(diagnose_scaling, {"constant-answer"})


@dataset
def schedule(rng):
    return float(rng.uniform(0.2, 0.6)), float(rng.uniform(0.05, 0.1))


@exercise("decayed_rate")
class TestDecayedRate:
    def test_starts_at_the_initial_rate(self, student, schedule):
        """The rate starts at the initial rate, and falls only if there is decay."""
        initial_rate, decay = schedule
        expect_match(rate_at(student, initial_rate, decay, 0), initial_rate, "The rate of step 0")
        expect_match(rate_at(student, initial_rate, 0.0, 50), initial_rate, "The rate without decay")
        expect(rate_at(student, initial_rate, decay, 50) < initial_rate, "The rate does not fall.")

    @weight(3)
    def test_follows_the_schedule(self, student, schedule):
        """The rate of step t is the initial rate over 1 + decay * t."""
        for step in (1, 30, 5000):
            expect_match(rate_at(student, *schedule, step), rate(*schedule, step), f"The rate of step {step}")
        for settings in ((1e-30, 3.0, 5000), (20.0, 1e-4, 30)):
            expect_match(rate_at(student, *settings), rate(*settings), f"The rate of step {settings[2]}")

    diagnose = diagnosis(diagnose_rate)


def expect_weights(student, data, *settings, case):
    theta, losses = descended(student, data, *settings)
    if any(matches(theta, fair) for fair, _ in fair_descents(student, *data, *settings)):
        return
    due_theta, due, stop, basis = due_run(student, data, settings, theta, losses)
    flaw = stop or f"The weights are {how_far(theta, due_theta)}."
    title = "The loss after each step"
    if due[-1] > due[0] and not basis:
        title += ". It should rise: this rate is too large on purpose"
    yours, expected = ((np.arange(len(curve)), curve) for curve in (losses[:200], due))
    raise Failure(
        f"{flaw} {case}{basis}",
        picture=lambda: plot(title, "Steps taken", "Loss", yours=yours, expected=expected),
    )


@exercise("descend")
class TestDescend:
    @weight(3)
    @uses_loss_gradient_and_rate
    def test_steps(self, student, cubic, line):
        """Each of the `n_iter` steps subtracts the rate times the gradient."""
        for data, steps in ((line, 1), (cubic, STEPS)):
            case = f"This run should take {steps} step{'s' * (steps > 1)} at a constant rate."
            expect_weights(student, data, RATE, 0.0, steps, 0.0, case=case)

    @weight(2)
    @uses_loss_gradient_and_rate
    def test_decay(self, student, cubic):
        """Each step has its own decayed rate."""
        case = "This run has decay, so each step has a smaller rate than the one before."
        expect_weights(student, cubic, RATE, DECAY, STEPS, 0.0, case=case)

    @weight(2)
    @uses_loss_gradient_and_rate
    def test_losses(self, student, cubic):
        """Each run ends at the right step, and lists the loss at the start and after each step."""
        for settings in (
            (RATE, DECAY, STEPS, 0.0),
            (RATE, 0.0, STEPS, tolerance_for(cubic)),
            (TOO_LARGE, 0.0, 3, 0.0),
        ):
            theta, found = descended(student, cubic, *settings)
            if not any(matches(found, fair) for _, fair in fair_descents(student, *cubic, *settings)):
                _, due, stop, basis = due_run(student, cubic, settings, theta, found)
                raise Failure((stop or wrong_losses(found, due)) + basis)

    @weight(2)
    @uses_loss_gradient_and_rate
    def test_stopping(self, student, cubic):
        """The descent stops after the first step that changes the loss, up or down, by less than `tol`."""
        tol = tolerance_for(cubic)
        case = "The last step should be the first that changes the loss by less than `tol`."
        expect_weights(student, cubic, RATE, 0.0, STEPS, tol, case=case)
        expect_weights(student, cubic, RATE, 0.0, STEPS, 1e6, case=case)
        case = "The rate is too large here on purpose, and all 3 steps are due."
        expect_weights(student, cubic, TOO_LARGE, 0.0, 3, tol, case=case)
        case = "The first step raises the loss, but by less than `tol`. That step is the last."
        expect_weights(student, halving(), 1.125, 0.0, 3, 12.0, case=case)
        case = "The second step changes the loss by exactly `tol`, which is not less. A third is due."
        expect_weights(student, halving(), 0.25, 0.0, STEPS, 3.0, case=case)
        case = "However large or small the loss is, only `tol` decides. Here it allows exactly 3 steps."
        for size, misfit in ((1.0, 1024.0), (2.0**-20, 0.0), (2.0**20, 0.0)):
            expect_weights(student, halving(size, misfit), 0.25, 0.0, STEPS, size**2, case=case)

    @uses_loss_gradient_and_rate
    def test_keeps_its_inputs(self, student, cubic):
        """The new weights are a new array, and the arguments are left as they were."""
        settings = (RATE, 0.0, STEPS, 0.0)
        theta, _ = descended(student, cubic, *settings)
        if np.ptp(theta) == 0 or matches(theta, cubic.theta):
            expect_weights(student, cubic, *settings, case="They have not been learned.")
        expect_unchanged(student.descend, *cubic, *settings)

    diagnose = diagnosis(diagnose_descent, {"broadcast-residual"})


@dataset
def curve(rng):
    return noisy_curve(rng, -3, 3, rows=40)


@dataset
def wide_curve(rng):
    return noisy_curve(rng, -200, 300, rows=47)


def expect_least_squares(student, data, X_new, degree):
    given = (data.X, data.y, X_new, degree, *TO_THE_END)
    found = predicted(student, *given)

    def is_near(expected):
        with np.errstate(all="ignore"):
            gap = mse(found, expected)
        return gap <= DESCENT * mse(data.y, data.best(degree)) or matches(found, expected)

    expect(
        is_near(data.best(degree, X_new)) or any(map(is_near, fair_fits(student, *given))),
        f"With enough steps at a safe rate, the fit should be that of least squares at degree {degree}. "
        f"Your predictions are {how_far(found, data.best(degree, X_new))}.",
        picture=lambda: data.picture(degree, X_new, found),
    )
    if not np.isfinite(found).all():
        expect_right_beginning(student, replace(data, X_new=X_new), degree)


def expect_right_beginning(student, data, degree):
    """Where an earlier answer makes long runs overflow, only a short one shows the fit's own mistakes."""
    overflow = "An earlier answer makes long runs overflow, so this one is short."
    expect(
        is_fair_early_fit(student, *early_fit(student, data, RATE, DECAY, STEPS, 0.0, degree=degree)),
        f"{overflow} At degree {degree}, your predictions do not follow from your earlier answers.",
    )
    level, (X, y, *rest) = early_fit(student, data, RATE, 0.0, 1, 0.0, degree=degree)
    raised = predicted(student, *(given := (X, y + np.ptp(y), *rest)))
    expect(
        not matches(raised, level, 1e-9) or is_fair_early_fit(student, raised, given),
        f"{overflow} Adding a constant to every target does not change your predictions.",
    )


@exercise("fit_by_descent")
class TestFitByDescent:
    @weight(3)
    @uses_every_part
    def test_reaches_least_squares(self, student, curve):
        """Given enough steps, the fit at degree 3 is that of least squares."""
        expect_least_squares(student, curve, curve.X, 3)

    @weight(4)
    @uses_every_part
    def test_new_rows_and_large_x(self, student, wide_curve):
        """The predictions for new rows, with x in the hundreds, are those of least squares."""
        expect_least_squares(student, wide_curve, wide_curve.X_new, 2)
        expect_least_squares(student, wide_curve, wide_curve.X.max(keepdims=True) + 100, 1)

    @weight(2)
    @uses_every_part
    def test_follows_its_settings(self, student, curve):
        """The fit is a descent on standardised columns, with the rate, decay, `n_iter` and `tol` given."""
        for tol in (0.0, 1e30):
            expect(
                is_fair_early_fit(student, *early_fit(student, curve, RATE, DECAY, STEPS, tol)),
                f"After {'one step' if tol else 'a few steps'} no such descent gives your predictions. "
                "Look at the scaling, the start, and the order in which the settings are passed on.",
            )
        capped = attempt(lambda: caps_the_steps(student, curve))
        expect(not capped, "`descend` is given fewer steps than `n_iter` allows.", mistake="stopped-early")

    @uses_every_part
    def test_keeps_its_inputs(self, student, curve):
        """The predictions are worked out from the arguments, which are left as they were."""
        given = (curve.X, curve.y, curve.X_new, 2, RATE, 0.0, 1, 0.0)
        one, other = predicted(student, *given), predicted(student, curve.X, -curve.y, *given[2:])
        if np.array_equal(one, other):
            follows = any(matches(one, fair) for fair in fair_fits(student, *given))
            expect(follows, "The predictions are the same whatever y is.")
        expect_unchanged(student.fit_by_descent, *given)

    diagnose = diagnosis(diagnose_fit, IN_ARRAYS | IN_SCALING)
