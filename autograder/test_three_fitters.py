"""Three ways to the least-squares polynomial, and a comparison of them."""

from dataclasses import replace
from functools import partial

import numpy as np
from cases import curves as cases
from cases.curves import noisy_curve, past_both_ends
from diagnosis.general import diagnosis
from diagnosis.three_fitters import diagnose_comparison, diagnose_descent, diagnose_pipeline, diagnose_svd
from probes.comparison import blocked_by_unusable_fitters, compared, is_as_at_defaults, marked_run, wrong_keys
from probes.descent_fitter import (
    at_defaults,
    broken_promise,
    excess,
    few_steps,
    is_iterative,
    rule_converges,
    tires,
)
from probes.estimators import (
    PIPELINE,
    SOLVER,
    depends_on_batch,
    expect_best_fit,
    expect_learning,
    expect_least_squares,
    fitted,
    new_pipeline,
    overwrites_inputs,
    predictions,
    remembers,
    remembers_a_scale,
    shares_state,
)
from probes.signs import expect_new_result, expect_no_changes, expect_unchanged, has_degree, is_constant, same
from reference.descent import DESCENT

from polygrade.checks import attempt, dataset, exercise, expect, once, weight


@dataset
def curve(rng):
    return past_both_ends(noisy_curve(rng, -3, 3))


@dataset
def hundreds(rng):
    return past_both_ends(noisy_curve(rng, 100, 500))


@dataset
def small_y(rng):
    usual = noisy_curve(rng, -3, 3, rows=88)
    return cases.Curve(usual.X, usual.y / 1e4, usual.X_new)


crowded = dataset(cases.crowded)
clustered = dataset(cases.clustered)


@once
def svd_model(student, degree, data):
    return fitted(student.PolynomialRegressionSVD(degree), data.X, data.y)


@once
def expect_svd_learns(student, curve):
    expect_learning(student.PolynomialRegressionSVD, curve)


@exercise("svd_fitter")
class TestSvdFitter:
    @weight(2)
    def test_is_least_squares(self, student, curve):
        """On the training rows, the fit is the least-squares polynomial."""
        for degree in (3, 1):
            expect_least_squares(svd_model(student, degree, curve), degree, curve, curve.X, SOLVER)

    @weight(3)
    def test_predicts_new_rows(self, student, curve):
        """New rows are predicted by the least-squares polynomial of the training rows."""
        expect_least_squares(svd_model(student, 3, curve), 3, curve, curve.X_new, SOLVER)

    @weight(2)
    def test_predicts_one_row_as_in_a_batch(self, student, curve):
        """A prediction does not depend on the other rows."""
        expect_svd_learns(student, curve)
        batched = depends_on_batch(svd_model(student, 3, curve), curve)
        expect(not batched, "A row on its own gets another prediction than it does among others.")

    @weight(3)
    def test_large_x(self, student, hundreds):
        """The fit stays accurate for x in the hundreds."""
        for rows in (hundreds.X, hundreds.X_new):
            expect_least_squares(svd_model(student, 6, hundreds), 6, hundreds, rows, SOLVER)

    @weight(4)
    def test_nearly_collinear_powers(self, student, crowded, clustered):
        """The fit stays accurate when the powers are nearly collinear."""
        for degree, data in ((13, crowded), (3, clustered)):
            expect_least_squares(svd_model(student, degree, data), degree, data, data.X, SOLVER)

    def test_keeps_its_inputs(self, student, curve):
        """X and y are left as they were."""
        expect_svd_learns(student, curve)
        expect_no_changes(overwrites_inputs(student.PolynomialRegressionSVD, curve))

    def test_fits_afresh(self, student, curve, hundreds):
        """A fit owes nothing to earlier fits or to other models."""
        expect_svd_learns(student, curve)
        build = student.PolynomialRegressionSVD
        expect(not shares_state(build, curve, hundreds), "Fitting one model changes another's predictions.")
        expect(
            not remembers_a_scale(build, curve, hundreds), "A second fit depends on the data of the first."
        )

    diagnose = diagnosis(diagnose_svd)


@once
def expect_gd_learns(student, curve):
    expect_learning(few_steps(student), curve)


def expect_iterative(student, curve):
    message = "A few steps at a tiny learning rate already give the least-squares fit."
    expect(is_iterative(student, curve), message)


def expect_defaults_converge(student, degree, data):
    found = at_defaults(student, degree, data)
    above = excess(found, degree, data)
    size = f"{above:.1%} above" if above < 100 else "far above"
    expect(
        above <= DESCENT,
        f"With your defaults, the training MSE at degree {degree} ends {size} that of least squares. "
        f"It has to come within {DESCENT:.0%}.",
        picture=lambda: data.picture(degree, data.X, found),
    )


def picture_of_new_rows(student, degree, curve):
    """With the student's defaults, since a few steps leave no curve to look at."""
    model = fitted(student.PolynomialRegressionGD(degree), curve.X, curve.y)
    return curve.picture(degree, curve.X_new, predictions(model, curve.X_new))


# The cheap checks come first, so that they still count if a full descent runs out of time.
@exercise("gd_fitter")
class TestGdFitter:
    def test_takes_the_steps_asked_for(self, student, curve):
        """The fit is made of full-batch steps, which follow `learning_rate` and `n_iter`."""
        expect_gd_learns(student, curve)
        expect_iterative(student, curve)
        _, complaint = broken_promise(student, curve)
        expect(not complaint, complaint)

    @weight(2)
    def test_predicts_with_one_polynomial(self, student, curve):
        """Training rows, new rows and a single row are predicted by one polynomial of the given degree."""
        expect_gd_learns(student, curve)
        for degree, count in ((3, len(curve.y)), (1, 80)):
            model = fitted(few_steps(student)(degree), curve.X[:count], curve.y[:count])
            batches = (curve.X, curve.X_new, curve.X_new[:1])
            found = np.concatenate([predictions(model, rows, finite=False) for rows in batches])
            expect(
                has_degree(np.vstack(batches), found, degree),
                f"The predictions for three batches of rows do not lie on one polynomial of degree {degree}.",
                picture=partial(picture_of_new_rows, student, degree, curve),
            )

    def test_has_no_side_effects(self, student, curve, hundreds):
        """A fit leaves X and y as they were, and owes nothing to earlier fits or to other models."""
        expect_gd_learns(student, curve)
        build = few_steps(student)
        expect_no_changes(overwrites_inputs(build, curve))
        other = replace(curve, X=curve.X + 1, y=hundreds.y)
        expect(not shares_state(build, curve, other), "Fitting one model changes another's predictions.")
        expect(not remembers(build, 2, curve, other), "A second fit depends on the data of the first.")
        expect(not tires(student, curve), "A second fit to the same data takes other steps than the first.")

    @weight(2)
    def test_update_rule(self, student, curve):
        """The steps lead to least squares, with your defaults or with settings that the grader tries."""
        expect_iterative(student, curve)
        expect(rule_converges(student, curve), "No learning rate that was tried led to least squares.")

    @weight(2)
    def test_defaults(self, student, curve):
        """Your defaults reach least squares at degree 3 for x in (-3, 3)."""
        expect_iterative(student, curve)
        expect_defaults_converge(student, 3, curve)

    @weight(2)
    def test_defaults_for_large_x(self, student, curve, hundreds):
        """Your defaults reach least squares at degree 2 for x in the hundreds."""
        expect_iterative(student, curve)
        expect_defaults_converge(student, 2, hundreds)

    diagnose = diagnosis(diagnose_descent)


@once
def pipeline(student, degree, data):
    return fitted(new_pipeline(student, degree), data.X, data.y)


@once
def at_first(student, curve):
    """What the first pipeline predicts before any other is fitted."""
    return predictions(pipeline(student, 3, curve), curve.X_new)


@exercise("sklearn_model")
class TestSklearnModel:
    @weight(4)
    def test_is_least_squares(self, student, curve):
        """Once fitted, the pipeline predicts new rows with the least-squares polynomial."""
        expect_best_fit(at_first(student, curve), 3, curve, curve.X_new, PIPELINE)

    @weight(3)
    def test_large_x(self, student, hundreds):
        """The pipeline stays accurate for x in the hundreds and thousands."""
        # Unscaled, scikit-learn 1.6 still copes with the hundreds, and later versions do not.
        for data in (hundreds, hundreds.stretched()):
            expect_least_squares(pipeline(student, 5, data), 5, data, data.X, PIPELINE)

    def test_is_new_and_unfitted(self, student, curve, hundreds):
        """Each call gives a new pipeline that has not been fitted. Fitting it leaves X as it was."""
        first, model = pipeline(student, 3, curve), new_pipeline(student, 3)
        expect(not is_constant(at_first(student, curve)), "It predicts a constant.")
        expect(attempt(lambda: model.predict(curve.X)) is None, "It can predict before `fit` is called.")
        expect_unchanged(model.fit, hundreds.X, hundreds.y)
        again = attempt(lambda: predictions(first, curve.X_new))
        unmoved = again is not None and same(again, at_first(student, curve))
        expect(unmoved, "Fitting one pipeline changes another's predictions.", mistake="stale-state")

    diagnose = diagnosis(diagnose_pipeline)


def keys(names):
    return ", ".join(f'"{name}"' for name in names)


@exercise("compare_fitters")
class TestCompareFitters:
    def test_reports_training_mse(self, student, curve, small_y):
        """Each value is the training MSE of a fit of the given degree."""
        with blocked_by_unusable_fitters(student, curve, 3):
            wrong = wrong_keys(student, curve, 3)
            expect(
                not wrong,
                f"What stands under {keys(wrong)} differs from that fitter's MSE at degree 3. "
                "Fit it, at its defaults, on all of X and y, predict the same rows, "
                "and average the squared residuals.",
            )
        with blocked_by_unusable_fitters(student, small_y, 1):
            # Where a descent stops on such small errors depends on its `tol`, so "gd" is not judged here.
            wrong = wrong_keys(student, small_y, 1, ("svd", "sklearn"))
            expect(
                not wrong,
                f"For small y, what stands under {keys(wrong)} is not the training MSE. Is it rounded?",
            )

    def test_uses_all_three_fitters(self, student, curve, hundreds):
        """Each value comes from the fitter that its key names. X and y are left as they were."""
        with blocked_by_unusable_fitters(student, curve, 3):
            compared(student, curve, 3)  # What fails unmarked is reported without the grader's marks.
        with blocked_by_unusable_fitters(student, curve, 1):
            wrong, other_settings, changed, reused, _ = marked_run(student, curve, 1)
            expect_no_changes(changed)
            expect_new_result(reused)
            expect(
                not wrong,
                "In a further run at degree 1, not shown here, the grader made your fitters disagree. "
                f"What stood under {keys(wrong)} was then not the training MSE of the fitter of that name.",
            )
        expect(
            not other_settings
            or (is_as_at_defaults(student, curve, 3) and is_as_at_defaults(student, hundreds, 2)),
            "`PolynomialRegressionGD` is given other settings than its defaults, and so has another error.",
        )

    diagnose = diagnosis(diagnose_comparison)
