"""Names the mistake in a cross-validation, and in the choice of a penalty by one."""

from dataclasses import replace
from functools import cache, partial

import numpy as np
from probes.earlier_answers import calls_to
from probes.overfitting import (
    SAME_CV_ERROR,
    SAME_ERROR,
    chosen,
    cross_validated,
    follows_own_errors,
    is_right_error,
)
from probes.signs import by_slip, first_match

from diagnosis.held_out import wrong_errors
from polygrade.checks import as_number, as_vector, attempt, is_close


@cache
def _known_errors(*cases):
    """Pairs of a mistake and its error on each case. One number can match by chance, so it takes two."""
    return [slip for ddof in (0, 1) for slip in by_slip(wrong_errors(case, ddof) for case in cases)]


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


def _questions(student, case, alphas):
    """The calls that `choose_penalty` makes to the student's own cross-validation."""
    given = case.with_candidates(alphas)
    return calls_to(student, "cross_validated_mse", 5, student.choose_penalty, *given)[1]


def _argument_not_passed_on(case, calls):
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


def _fails_on_large_errors_alone(student, choices):
    """Whether it finds no best where y is huge, and the right one in every case once y is small."""

    def sized(case, size):
        return replace(case, y=size * case.y / case.y.std())

    def is_right(case, alphas):
        found = chosen(student, case, alphas)
        return is_close(found, case.alpha, rtol=SAME_ERROR) or follows_own_errors(student, case, alphas)

    case, alphas = choices[0]
    huge, small = (attempt(partial(chosen, student, sized(case, size), alphas)) for size in (1e7, 0.01))
    is_a_start = huge != small and huge in (None, 0, alphas[0], alphas[-1])
    return is_a_start and all(
        attempt(partial(is_right, sized(case, 0.01), alphas)) for case, alphas in choices
    )


def diagnose_choice(student, choices):
    if _fails_on_large_errors_alone(student, choices):
        return "start-never-beaten"
    found = np.array([chosen(student, case, alphas) for case, alphas in choices])
    if np.ptp(found) == 0 and found[0] > 0 and not all(found[0] in alphas for _, alphas in choices):
        return "constant-answer"
    if np.ptp(found) and all(
        pick in range(len(alphas)) for pick, (_, alphas) in zip(found, choices, strict=True)
    ):
        return "penalty-not-returned"
    # Two cases, so that a fixed degree cannot pass for one that is off by one.
    asked = {case: attempt(partial(_questions, student, case, alphas)) for case, alphas in choices[:2]}
    passed_on = [attempt(partial(_argument_not_passed_on, *pair)) for pair in asked.items() if pair[1]]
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
    # Whoever calls cross_validated_mse has no cross-validation of their own to get wrong.
    return None if is_right or any(asked.values()) else _slip_in_own_cross_validation(student, choices, found)
