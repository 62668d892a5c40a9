"""Data on which right and wrong answers to the overfitting exercises lie clearly apart, for any seed."""

from dataclasses import replace

import numpy as np
from diagnosis.held_out import wrong_errors
from numpy.polynomial import Legendre
from numpy.polynomial.polynomial import polyvander
from probes.overfitting import SAME_CV_ERROR
from probes.signs import is_one_of
from reference.bias_variance import Repeats
from reference.held_out import Folds, Split
from reference.least_squares import mse

from cases.curves import Curve, clustered

# The data is redrawn until right and wrong answers differ by this much, so that no seed makes a close call.
CLEAR_GAP = 0.02
# A unit of y in which rounding an error, or comparing it with an absolute tolerance, shows.
SMALL = 1e-4


def spread(rng, low, high, rows):
    """A shuffled column that leaves no wide gap, so that a high-degree fit stays well determined."""
    step = (high - low) / rows
    return rng.permutation(low + step * (np.arange(rows) + rng.uniform(0.2, 0.8, rows))).reshape(-1, 1)


def wave(rng, X, noise):
    return 4 + 3 * np.sin(1.8 * X[:, 0] + 0.7) + rng.normal(0, noise, len(X))


def low_degrees(rng):
    X_train, X_test = spread(rng, -2, 2, 40), spread(rng, -1.4, 1.9, 25)
    return Split(X_train, wave(rng, X_train, 0.4), X_test, wave(rng, X_test, 0.4), [4, 1, 7, 2])


def high_degrees(rng):
    """The truth needs all 20 degrees, so a solver that drops any of them is far out.

    On so few rows, X'X drops some even when x is mapped to (-1, 1).
    """
    X_train, X_test = spread(rng, 0, 10, 30), spread(rng, 0.5, 9.5, 40)
    truth = Legendre(rng.uniform(2, 4, 21) * rng.choice([-1, 1], 21), domain=[0, 10])
    y_train, y_test = (truth(X[:, 0]) + rng.normal(0, 0.1, len(X)) for X in (X_train, X_test))
    fits = [Legendre.fit(X_train[:, 0], y_train, degree) for degree in (12, 20)]
    errors = [[mse(y, fit(X)) for fit in fits] for X, y in [(X_train, y_train), (X_test, y_test)]]
    return (X_train, y_train, X_test, y_test, [12, 20]), np.array(errors)


def clusters(rng):
    """Only a solver that keeps tiny singular values can fit this cubic, whatever its basis."""
    X, y, _ = clustered(rng, condition=2e9)
    return Split(X, y, X, y, [3])


def repeats(rng, copies=12, rows=23, reach=2):
    """Noisy copies of a curve that every degree up to 6 misses by a different amount."""
    X = spread(rng, -reach, reach, rows)
    X[-2:] = X[:2]
    truth = 5 + Legendre([0, 1, 4, -4, 3, 3, -3, 3], domain=[-reach, reach])(X[:, 0])
    return Repeats(X, truth + rng.normal(0, 0.8, (copies, rows)), truth)


def small_repeats(rng):
    """Small y, with as few repeats and as wide an x as the stub allows."""
    X, Y, truth = repeats(rng, copies=2, rows=17, reach=3)
    return Repeats(X, SMALL * Y, SMALL * truth)


def off_centre(rng):
    """Raw powers of an x that is not centred, and a large intercept, so that every shortcut shows."""
    X = spread(rng, -1, 2, 20)
    return polyvander(X[:, 0], 4), 20 + wave(rng, X, 0.5)


def steep_curve(rng):
    """A high power dominates, so that at every degree tried the lasso leans on the last column."""
    X, X_new = spread(rng, 0, 3, 60), np.linspace(0.1, 2.9, 40).reshape(-1, 1)
    return Curve(X, 5 + 10 * (X[:, 0] / 3) ** 7 + rng.normal(0, 0.1, 60), X_new)


def bowl(rng):
    X, X_new = spread(rng, -4, 6, 60), np.linspace(-3.8, 5.8, 40).reshape(-1, 1)
    return Curve(X, 3 - 2 * X[:, 0] + 0.6 * X[:, 0] ** 2 + rng.normal(0, 0.5, 60), X_new)


def draw_folds(rng, rows, degree, alpha, k):
    X = spread(rng, -2, 2, rows)
    return Folds(X, wave(rng, X, 0.7), degree, alpha, k)


def in_unit(case, unit):
    return replace(case, y=unit * case.y)


def untidy(case):
    """Small y, and two last rows that repeat the x of the first two."""
    return replace(in_unit(case, SMALL), X=np.r_[case.X[:-2], case.X[:2]])


def other_folds(rng):
    """The shapes and settings of `even_folds`, so that a result which is kept for them shows."""
    return draw_folds(rng, rows=18, degree=5, alpha=1.5, k=3)


def even_folds(rng):
    """No known mistake comes near the right error, or near another mistake's."""
    while True:
        case = other_folds(rng)
        known = [*((None, error) for error in case.right_errors), *wrong_errors(case)]
        names, errors = np.array([str(name) for name, _ in known]), np.array([error for _, error in known])
        gaps = np.abs(errors[:, None] / errors - 1)
        if gaps[names[:, None] != names].min() > 10 * SAME_CV_ERROR:
            return case


def uneven_folds(rng):
    """Weighting the folds by their sizes makes a clear difference."""
    while True:
        case = untidy(draw_folds(rng, rows=14, degree=3, alpha=0.2, k=4))
        pooled = mse(*map(np.concatenate, zip(*case.rounds(), strict=True)))
        if not is_one_of(pooled, case.right_errors, CLEAR_GAP):
            return case


def single_rows(rng):
    """As untidy as the uneven folds, so that a slip which fails there is not put down to the folds."""
    return untidy(draw_folds(rng, rows=7, degree=2, alpha=0.7, k=7))


def clearly_beats(errors):
    """A table of whether the penalty of each row has a clearly lower error than that of each column."""
    return (1 + 2 * CLEAR_GAP) * errors[:, None] < errors


def fair_wins(case, alphas):
    """Wins that do not hang on how a standard deviation is taken."""
    return clearly_beats(case.errors_by(alphas)) & clearly_beats(case.errors_by(alphas, ddof=1))


def case_won_by(rng, winner, alphas, rows, degree, k):
    while True:
        case = draw_folds(rng, rows, degree, winner, k)
        if fair_wins(case, alphas)[alphas.index(winner)].sum() == len(alphas) - 1:
            return case, alphas


def close_call(rng, *slips, k=2):
    """Two penalties whose order turns round under each slip, which gives the errors of a case's penalties."""
    alphas = 0.001 * 2.0 ** np.arange(18)
    while True:
        case = draw_folds(rng, rows=20, degree=7, alpha=None, k=k)
        decisive = fair_wins(case, alphas)
        for slip in slips:
            if decisive.any():
                decisive &= clearly_beats(slip(case, alphas)).T
        if decisive.any():
            winner, loser = alphas[np.argwhere(decisive)[-1]].tolist()
            return replace(case, alpha=winner), [winner, loser]


def with_other(factor=1, **changes):
    return lambda case, alphas: replace(case, **changes).errors_by(factor * alphas)


def measured_by(measure):
    return lambda case, alphas: case.errors_by(alphas, measure=measure)


def past_a_rise(rng, direction):
    """Three penalties in order of size, along which the error first rises and then falls to its lowest."""
    alphas = (1e-5 * 4.0 ** np.arange(12))[::direction]
    while True:
        case = draw_folds(rng, rows=20, degree=7, alpha=None, k=2)
        wins = fair_wins(case, alphas)
        # Indexed by the first, the second and the third penalty.
        found = np.argwhere(np.triu(wins)[:, :, None] & wins.T[:, None, :] & np.triu(wins.T)[None])
        if len(found):
            candidates = alphas[found[0]].tolist()
            return replace(case, alpha=candidates[-1]), candidates


def choices(rng):
    """Cases whose `alpha` is the winner among the candidates. In the close calls, every argument matters.

    Each fold of each candidate is a fit, and those are most of this assignment's time. So k is small.
    """
    inner, inner_alphas = case_won_by(rng, 0.05, [1e-7, 0.05, 30.0, 900.0], rows=20, degree=9, k=3)
    last, last_alphas = case_won_by(rng, 0.02, [70.0, 900.0, 8.5, 0.02], rows=16, degree=3, k=2)
    return [
        (in_unit(inner, SMALL**2), inner_alphas),
        (in_unit(last, 1e7), last_alphas),
        past_a_rise(rng, 1),
        past_a_rise(rng, -1),
        close_call(rng, with_other(factor=2), with_other(k=3), with_other(k=5), with_other(degree=3)),
        close_call(rng, with_other(factor=1 / 2)),
        close_call(rng, with_other(degree=6)),
        close_call(rng, with_other(degree=8)),
        close_call(rng, measured_by(lambda y, misses: np.mean(misses**2, axis=1) / y.var()), k=3),  # As R^2.
        close_call(
            rng,
            measured_by(lambda y, misses: np.mean(misses**2, axis=1) ** 0.5),
            measured_by(lambda y, misses: np.mean(abs(misses), axis=1)),
            with_other(k=2),
            k=3,
        ),
    ]
