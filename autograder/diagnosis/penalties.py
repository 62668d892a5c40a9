"""Names the mistake in the last four overfitting exercises: ridge, lasso, folds and the penalty."""

from dataclasses import replace
from functools import cache, partial

import numpy as np
from probes.earlier_answers import calls_to
from probes.estimators import as_model
from probes.overfitting import (
    COEFFICIENT,
    SAME_CV_ERROR,
    SAME_ERROR,
    chosen,
    cross_validated,
    fit_and_predict,
    is_right_error,
    is_same_lasso,
)
from probes.signs import by_slip, first_match, same
from reference.least_squares import powers, z_scores
from reference.penalties import design, lasso, lasso_predictions, ridge

from diagnosis.coefficients import theta_mistake
from diagnosis.general import IN_PENALISED_FITS, seen_in_run, with_root_causes
from diagnosis.held_out import wrong_errors
from polygrade.checks import as_number, as_vector, attempt, changed_inputs, is_close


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


@cache
def _known_errors(*cases):
    """Pairs of a mistake and its error on each case. One number can match by chance, so it takes two."""
    return [slip for ddof in (0, 1) for slip in by_slip(wrong_errors(case, ddof) for case in cases)]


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


def diagnose_folds(student, even_folds, other_folds, uneven_folds, single_rows):
    found = cross_validated(student, even_folds)
    if all(
        is_right_error(student, case, cross_validated(student, case)) for case in (even_folds, uneven_folds)
    ):
        return None
    both = np.array([found, cross_validated(student, other_folds)])
    if mistake := first_match(both, _known_errors(even_folds, other_folds), rtol=SAME_CV_ERROR):
        return mistake
    for mistake, change in [
        ("constant-answer", {"y": even_folds.y[::-1] ** 2}),
        ("degree-ignored", {"degree": 2}),
        ("penalty-ignored", {"alpha": 20.0}),
    ]:
        if found == cross_validated(student, replace(even_folds, **change)):
            # A ridge_fit that ignores its penalty has been named already, and is not this code's fault.
            return None if is_right_error(student, even_folds, found) else mistake
    # With one row in each fold, every way of dealing out the rows gives the same folds.
    if is_right_error(student, single_rows, cross_validated(student, single_rows)):
        return "wrong-folds"
    return "wrong-folds" if found == cross_validated(student, replace(even_folds, k=6)) else None


def _argument_not_passed_on(student, case, alphas):
    """What the student's own cross-validation was asked, where that is not what `choose_penalty` was."""
    given = case.with_candidates(alphas)
    _, calls = calls_to(student, "cross_validated_mse", 5, student.choose_penalty, *given)
    if not calls:
        return None
    _, y, degree, _, k, _ = calls[0]
    asked = {as_number(call[3]) for call in calls}
    slips = {
        "constant-answer": len(as_vector(y)) > len(case.y),
        "degree-off-by-one": abs(as_number(degree) - case.degree) == 1,
        "degree-ignored": as_number(degree) != case.degree,
        "wrong-folds": as_number(k) != case.k,
        "penalty-ignored": len(asked) == 1 < len(calls),
    }
    return next((mistake for mistake, shown in slips.items() if shown), None)


@cache
def _wrong_picks(case, alphas):
    """Pairs of a mistake in the cross-validation and the penalty that it leads to."""

    def slips(alpha):
        five_folds = replace(case, alpha=alpha, k=5)  # scikit-learn's default.
        return [*wrong_errors(replace(case, alpha=alpha)), ("wrong-folds", five_folds.error())]

    return [(mistake, alphas[np.argmin(errors)]) for mistake, errors in by_slip(map(slips, alphas))]


def _slip_in_own_cross_validation(student, choices, found):
    """A choice says little, so it takes many, and one mistake alone that leads to them all."""
    grid = tuple(0.003 * 3.0 ** np.arange(9))
    fine = [(replace(case, k=4, degree=5), grid) for case, _ in choices[-3:]]
    cases = [*((case, tuple(alphas)) for case, alphas in choices), *fine]
    picks = [*found, *(chosen(student, case, list(grid)) for case, _ in fine)]
    slips = by_slip(_wrong_picks(*case) for case in cases)
    mistakes = {mistake for mistake, wrong in slips if is_close(picks, wrong, rtol=SAME_ERROR)}
    return mistakes.pop() if len(mistakes) == 1 else None


def diagnose_choice(student, choices):
    found = np.array([chosen(student, case, alphas) for case, alphas in choices])
    if np.ptp(found) == 0 and found[0] > 0 and not all(found[0] in alphas for _, alphas in choices):
        return "constant-answer"
    if np.ptp(found) and all(
        pick in range(len(alphas)) for pick, (_, alphas) in zip(found, choices, strict=True)
    ):
        return "penalty-not-returned"
    # Two cases, so that a fixed degree cannot pass for one that is off by one.
    passed_on = [attempt(partial(_argument_not_passed_on, student, *choice)) for choice in choices[:2]]
    if any(passed_on):
        return "degree-ignored" if "degree-ignored" in passed_on else next(filter(None, passed_on))
    errors = [case.errors_by(alphas) for case, alphas in choices]
    candidates = [alphas for _, alphas in choices]
    wrong = [
        ("penalty-not-returned", [min(curve) for curve in errors]),
        ("weakest-penalty", [min(alphas) for alphas in candidates]),
        ("highest-error", [a[np.argmax(curve)] for a, curve in zip(candidates, errors, strict=True)]),
    ]
    if mistake := first_match(found, [(name, np.array(picks)) for name, picks in wrong], rtol=SAME_ERROR):
        return mistake
    is_right = is_close(found, [case.alpha for case, _ in choices], rtol=SAME_ERROR)
    case, alphas = choices[0]
    # Whoever calls cross_validated_mse has no cross-validation of their own to get wrong.
    _, calls = calls_to(
        student, "cross_validated_mse", 0, student.choose_penalty, *case.with_candidates(alphas)
    )
    return None if is_right or calls else _slip_in_own_cross_validation(student, choices, found)
