"""Overfitting and its remedies: errors by degree, bias and variance, ridge, the lasso, cross-validation."""

from dataclasses import replace
from functools import partial

import numpy as np
from cases import overfitting as cases
from cases.curves import AWKWARD, awkward_split
from diagnosis.cross_validation import diagnose_choice, diagnose_folds
from diagnosis.general import IN_LEAST_SQUARES, IN_PENALISED_FITS, diagnosis
from diagnosis.overfitting import diagnose_dial, diagnose_parts
from diagnosis.penalties import diagnose_lasso, diagnose_ridge
from numpy.polynomial.polynomial import polyvander
from probes.earlier_answers import blocked_by
from probes.overfitting import (
    COEFFICIENT,
    SAME_ERROR,
    chosen,
    cross_validated,
    dial,
    dialled,
    fit_and_predict,
    follows_own_errors,
    gets_unusable_theta,
    is_right_error,
    is_same_lasso,
    needing_errors,
    overwrites_rows,
    parts,
)
from probes.signs import expect_no_changes, expect_unchanged, how_far, is_one_of, libraries_used
from reference.bias_variance import fitted_values, squared_bias, variances
from reference.penalties import lasso, ridge

from polygrade.checks import (
    as_vector,
    attempt,
    changed_inputs,
    dataset,
    exercise,
    expect,
    expect_close,
    is_close,
    plot,
    type_names,
    weight,
)

low_degrees = dataset(cases.low_degrees)
high_degrees = dataset(cases.high_degrees)
awkward_split = dataset(awkward_split)
clusters = dataset(cases.clusters)
repeats = dataset(cases.repeats)
small_repeats = dataset(cases.small_repeats)
off_centre = dataset(cases.off_centre)
steep_curve = dataset(cases.steep_curve)
bowl = dataset(cases.bowl)
even_folds = dataset(cases.even_folds)
other_folds = dataset(cases.other_folds)
uneven_folds = dataset(cases.uneven_folds)
single_rows = dataset(cases.single_rows)
choices = dataset(cases.choices)


def expect_errors(found, expected, degrees, what):
    order = np.argsort(degrees)
    yours, right = (sorted(degrees), found[order]), (sorted(degrees), expected[order])
    expect_close(
        found,
        expected,
        what,
        rtol=SAME_ERROR,
        picture=lambda: plot("The error by degree", "Degree", "MSE", yours=yours, expected=right),
    )


@exercise("dial_errors")
class TestDialErrors:
    def test_training_errors(self, student, low_degrees, awkward_split):
        """The first result is each degree's MSE on the training rows."""
        found, _ = dialled(student, low_degrees)
        expect_errors(found, low_degrees.errors["training"], low_degrees.degrees, "The training MSE")
        found, _ = dialled(student, awkward_split)
        expect_errors(
            found, awkward_split.errors["training"], awkward_split.degrees, f"{AWKWARD}, the training MSE"
        )

    def test_test_errors(self, student, low_degrees, awkward_split):
        """The second result is the MSE of each degree's training fit on the test rows."""
        _, found = dialled(student, low_degrees)
        expect_errors(found, low_degrees.errors["validation"], low_degrees.degrees, "The test MSE")
        _, found = dialled(student, awkward_split)
        expect_errors(
            found, awkward_split.errors["validation"], awkward_split.degrees, f"{AWKWARD}, the test MSE"
        )

    @weight(2)
    def test_high_degrees(self, student, high_degrees):
        """At degree 20 the errors are those of least squares."""
        arguments, expected = high_degrees
        for found, right, kind in zip(dial(student, *arguments), expected, ("training", "test"), strict=True):
            expect_errors(found, right, arguments[-1], f"The {kind} MSE")

    @weight(0.5)
    def test_leaves_its_inputs(self, student, low_degrees):
        """The errors are found without changing the four arrays."""
        train, _ = dialled(student, low_degrees)
        expect(np.ptp(train), "Every degree has the same training error.")
        expect_no_changes(set(changed_inputs(student.dial_errors, *low_degrees.arrays, [2])) & {0, 1, 2, 3})

    diagnose = diagnosis(diagnose_dial, IN_LEAST_SQUARES)


@exercise("bias_variance")
class TestBiasVariance:
    def test_squared_bias(self, student, repeats, small_repeats):
        """The squared bias is the mean squared gap between the average fit and the truth."""
        for data, degree in [(repeats, 1), (repeats, 4), (small_repeats, 6), (small_repeats, 1)]:
            X, Y, truth = data
            right = squared_bias(fitted_values(X, Y, degree), truth)
            expect_close(parts(student, data, degree)[0], right, "The squared bias", rtol=SAME_ERROR)

    def test_variance(self, student, repeats, small_repeats):
        """The variance is that of the fits at each x, averaged over x."""
        for data, degree in [(repeats, 1), (repeats, 4), (small_repeats, 6), (small_repeats, 1)]:
            X, Y, _ = data
            found, right = parts(student, data, degree)[1], variances(fitted_values(X, Y, degree))
            nearest = min(right, key=lambda value, found=found: abs(value - found))
            expect_close(found, nearest, f"The variance of the fits of degree {degree}", rtol=SAME_ERROR)

    @weight(0.5)
    def test_leaves_its_inputs(self, student, repeats):
        """The squared bias and the variance are found without changing the arrays."""
        expect(parts(student, repeats, 1) != parts(student, repeats, 4), "Degrees 1 and 4 give the same.")
        expect_unchanged(student.bias_variance, *repeats, 1)

    diagnose = diagnosis(diagnose_parts, IN_LEAST_SQUARES)


def expect_ridge(student, X_poly, y, alpha):
    found = as_vector(student.ridge_fit(X_poly, y, alpha), X_poly.shape[1], what="theta")
    right, grid = ridge(X_poly, y, alpha), np.linspace(-1, 2, 100)

    def picture():
        columns = polyvander(grid, len(right) - 1)
        with np.errstate(all="ignore"):
            yours, expected = (grid, columns @ found), (grid, columns @ right)
        return plot(
            f"Ridge at alpha = {alpha:g}", "x", "y", data=(X_poly[:, 1], y), yours=yours, expected=expected
        )

    expect_close(found, right, "theta", atol=COEFFICIENT, picture=picture)


@exercise("ridge_fit")
class TestRidgeFit:
    def test_no_penalty(self, student, off_centre):
        """With alpha = 0, theta is the least-squares solution."""
        expect_ridge(student, *off_centre, 0.0)

    @weight(3)
    def test_minimises_the_penalised_error(self, student, off_centre):
        """Theta minimises the squared error plus the penalty, which spares the intercept."""
        X_poly, y = off_centre
        expect_ridge(student, X_poly, y, 0.3)
        expect_ridge(student, X_poly * [1, -1, 1, -1, 1], y, 0.3)
        expect_ridge(student, X_poly[:, :3], y, 40.0)
        for alpha in (0.004, 1e9):
            expect_ridge(student, X_poly, y, alpha)

    def test_more_columns_than_rows(self, student, off_centre):
        """With a penalty, there may be more columns than rows."""
        X_poly, y = off_centre
        expect_ridge(student, X_poly[:3], y[:3], 2.5)

    @weight(2)
    def test_without_scikit_learn(self, student, off_centre):
        """The equations are solved without scikit-learn."""
        used = libraries_used(student.ridge_fit, *off_centre, 3.0)
        expect("sklearn" not in used, "The call ran code from scikit-learn.", mistake="not-numpy-alone")
        expect_ridge(student, *off_centre, 0.0)

    def test_leaves_its_inputs(self, student, off_centre):
        """Theta is found without changing X_poly or y."""
        expect_unchanged(student.ridge_fit, *off_centre, 3.0)
        expect_ridge(student, *off_centre, 0.0)

    diagnose = diagnosis(diagnose_ridge, IN_PENALISED_FITS)


def expect_lasso(model, data, degree, alpha):
    X, y, X_new = data
    found, right, x = fit_and_predict(model, *data), lasso(data, degree, alpha), X_new[:, 0]
    title = f"The lasso at degree {degree}, alpha = {alpha:g}"
    expect(
        is_same_lasso(found, right, y),
        f"The predictions should be those of a lasso with alpha = {alpha:g} on {degree} standardised powers. "
        f"They are {how_far(found, right)}.",
        picture=lambda: plot(title, "x", "y", data=(X[:, 0], y), yours=(x, found), expected=(x, right)),
    )


@exercise("lasso_model")
class TestLassoModel:
    @weight(3)
    def test_predicts_as_a_lasso(self, student, steep_curve, bowl):
        """Once fitted, the pipeline predicts as a lasso on standardised powers."""
        for degree in (2, 4):
            expect_lasso(student.lasso_model(degree, 0.2), steep_curve, degree, 0.2)
        expect_lasso(student.lasso_model(6, 0.6), bowl, 6, 0.6)

    def test_is_a_new_pipeline(self, student, steep_curve, bowl):
        """Each call gives a new, unfitted pipeline."""
        first = student.lasso_model(2, 0.2)
        expect("sklearn.pipeline.Pipeline" in type_names(first), "The result is not a scikit-learn Pipeline.")
        X_new = bowl.X_new
        unfitted = attempt(lambda: first.predict(X_new)) is None
        before = fit_and_predict(first, *bowl)
        fit_and_predict(student.lasso_model(2, 0.2), *steep_curve)
        after = as_vector(first.predict(X_new), len(X_new), what="the predictions")
        expect(is_close(after, before), "Fitting a second model changed the first.", mistake="stale-state")
        expect(unfitted, "The pipeline predicts before it is fitted.")

    diagnose = diagnosis(diagnose_lasso)


def expect_cross_validated(student, case):
    with blocked_by(
        "ridge_fit", partial(gets_unusable_theta, student, student.cross_validated_mse, *case.arguments)
    ):
        found = cross_validated(student, case)
        expect(
            is_right_error(student, case, found),
            f"Your result, {found:.6g}, is {'above' if found > case.right_errors[0] else 'below'} the mean "
            f"of the {case.k} held-out MSEs, by {abs(found / case.right_errors[0] - 1):.2%}.",
        )


@exercise("cross_validate")
class TestCrossValidate:
    @weight(2)
    def test_equal_folds(self, student, even_folds, other_folds):
        """The result is the mean of the held-out errors of k consecutive folds."""
        expect_cross_validated(student, even_folds)
        expect_cross_validated(student, other_folds)

    def test_unequal_folds(self, student, uneven_folds):
        """When k does not divide n, the first folds get one more row."""
        expect_cross_validated(student, uneven_folds)

    def test_one_row_in_each_fold(self, student, single_rows):
        """With k = n, each row is held out alone. X and y are left as they were."""
        expect_cross_validated(student, single_rows)
        halves = replace(single_rows, k=2).arguments
        expect_no_changes(overwrites_rows(student, ["ridge_fit"], student.cross_validated_mse, *halves))

    diagnose = diagnosis(diagnose_folds, IN_PENALISED_FITS)


def expect_candidate(found, alphas):
    expect(is_one_of(found, alphas, SAME_ERROR), f"{found:g} is not one of the candidates {alphas}.")


@exercise("choose_penalty")
class TestChoosePenalty:
    def test_lowest_error(self, student, choices):
        """The penalty is the candidate with the lowest cross-validated error."""
        for case, alphas in choices:
            with needing_errors(student, case, alphas):
                found = chosen(student, case, alphas)
                expect_candidate(found, alphas)
                expect(
                    is_close(found, case.alpha, rtol=SAME_ERROR)
                    or attempt(partial(follows_own_errors, student, case, alphas)),
                    f"You return {found:g}, but another candidate has a lower cross-validated error.",
                )

    @weight(0.25)
    def test_leaves_its_inputs(self, student, choices):
        """A candidate is chosen without changing X or y."""
        case, alphas = min(choices, key=lambda choice: choice[0].k * len(choice[1]))
        with needing_errors(student, case, alphas):
            expect_candidate(chosen(student, case, alphas), alphas)
        earlier = ["ridge_fit", "cross_validated_mse"]
        expect_no_changes(
            overwrites_rows(student, earlier, student.choose_penalty, *case.with_candidates(alphas))
        )

    diagnose = diagnosis(diagnose_choice, IN_PENALISED_FITS - {"constant-answer"})
