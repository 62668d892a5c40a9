"""Names the mistake in a wrong answer to an exercise of interaction."""

from itertools import permutations

import numpy as np
from probes.interaction import SAME_FIT, SAME_SLOPE, fitted, numbers_present, slope
from probes.signs import named
from reference.interaction import TERMS, columns, derivative, least_squares
from reference.least_squares import best_theta
from reference.monomials import monomials

from diagnosis.coefficients import is_ridge
from polygrade.checks import attempt, changed_inputs, is_close


def in_scaled_units(found, data):
    """Whether this is the right surface, described in stretched or shifted budgets or columns."""
    design, weights = columns(data.X)[:, 1:], np.array([data.best[term] for term in TERMS[1:]])
    if data.agree(found, {"1": data.y.mean()}) and data.agree(found, {"TV Radio": data.best["TV Radio"]}):
        return True  # The scaler's division was undone, but not its shift.
    stretch = np.array([found.get(term, 0) for term in TERMS[1:]]) / weights
    spreads = (design.std(axis=0), np.ptp(design, axis=0), np.abs(design).max(axis=0))
    if any(is_close(stretch, spread, rtol=0.01) for spread in spreads):  # 1% covers either ddof.
        return True
    # Stretching TV by a and Radio by b multiplies the last three weights by a^2, ab and b^2.
    aa, ab, bb = stretch[2:]
    if min(aa, ab, bb) > 0 and not is_close(ab, 1, rtol=0.5) and is_close(aa / ab, ab / bb, rtol=1e-4):
        return True
    centred = least_squares(data.X - data.X.mean(axis=0), data.y)
    return data.agree(found, {term: centred[term] for term in TERMS[1:]})


def misplaced(found, data):
    """How many values are the right coefficient of another term."""
    return sum(
        is_close(value, data.best[other], rtol=SAME_FIT / 10)
        for term, value in found.items()
        for other in TERMS
        if other != term
    )


def diagnose_fit(student, market, small_market):
    found = numbers_present(fitted(student, market))
    if not found:
        return None
    if found == numbers_present(attempt(lambda: fitted(student, small_market))):
        return "constant-answer"

    def is_fit_without(*left_out):
        model = least_squares(market.X, market.y, [term for term in TERMS if term not in left_out])
        return market.agree(found, {term: value for term, value in model.items() if term != "1"})

    with np.errstate(all="ignore"):
        scaled = in_scaled_units(found, market)
    additive = is_fit_without("TV Radio") or is_fit_without("TV Radio", "TV^2", "Radio^2")
    backwards = market.agree(found, dict(zip(TERMS[::-1], market.best.values(), strict=True)))
    shuffled = misplaced(found, market) >= 2
    design = columns(market.X)
    cubic = best_theta(np.c_[design, monomials(market.X / 100, 3, lambda p: sum(p) == 3)], market.y)
    signs = {
        "scaled-coefficients": scaled,
        "no-cross-terms": additive,
        "no-repeated-factors": is_fit_without("TV^2", "Radio^2"),
        "degree-off-by-one": is_close([*found.values()], cubic[:6], rtol=0.01),
        "reversed-coefficients": backwards,
        "misaligned-terms": shuffled and not backwards,
        "penalty-added": is_ridge(np.array([*found.values()]), design, market.y),
        "missing-intercept": is_fit_without("1"),
        "extra-intercept": market.agree(found, {"1": market.best["1"] / 2}),
        "elementwise-inverse": is_close(
            [*found.values()], 1 / (design.T @ design) @ design.T @ market.y, rtol=1e-6
        ),
        "intercept-lost": market.agree(found, {"1": 0})
        and (scaled or additive or shuffled or is_fit_without()),
        "mutates-input": bool(changed_inputs(student.fit_interaction, market.X, market.y)),
    }
    return named(signs)


def diagnose_slope(student, surface, other_surface, points):
    tv, radio = points[0]
    here = slope(student, surface, tv, radio)
    if here == slope(student, other_surface, tv, radio):
        return "constant-answer"
    needed = ("TV", "TV^2", "TV Radio")
    for keys in set(permutations(TERMS, 3)) - {needed}:
        refiled = {term: surface[key] for term, key in zip(needed, keys, strict=True)}
        if is_close(here, derivative(refiled, tv, radio), rtol=1e-9):
            return "misaligned-terms"
    if is_close(slope(student, surface, tv, 2 * radio), here, rtol=1e-4):
        return "interaction-ignored"
    additive, straight = surface | {"TV Radio": 0.0}, surface | {"TV^2": 0.0}
    if is_close(slope(student, straight, tv, radio), derivative(straight, tv, radio), atol=SAME_SLOPE):
        bends = slope(student, surface, 2 * tv, radio) - here
        if not is_close(bends, 2 * surface["TV^2"] * tv, atol=SAME_SLOPE):
            return "square-term-slope"
    if is_close(slope(student, additive, tv, radio), derivative(additive, tv, radio), atol=SAME_SLOPE):
        grows = slope(student, straight, 2 * tv, radio) - slope(student, straight, tv, radio)
        if abs(grows) > SAME_SLOPE:
            return "product-term-slope"
    if is_close(abs(here - derivative(surface, tv, radio)), abs(surface["TV^2"]), rtol=1e-3):
        return "whole-unit-step"
    by_position = abs(slope(student, dict(reversed(surface.items())), tv, radio) - here) > SAME_SLOPE
    return "misaligned-terms" if by_position else None
