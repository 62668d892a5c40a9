"""Noisy curves for the fitters, built so that the course seed changes the numbers but not the difficulty."""

from dataclasses import dataclass, field

import numpy as np
from reference.held_out import Split
from reference.least_squares import fit_svd

from polygrade.checks import plot

# The sizes of the Legendre components of degree 0, 1, ...: each is large enough to be missed.
COMPONENTS = np.array([5, 3, 2, 2, 1, 1, 1])
NOISE = 0.5


@dataclass(frozen=True, eq=False)
class Curve:
    X: np.ndarray
    y: np.ndarray
    X_new: np.ndarray
    _fits: dict = field(default_factory=dict, init=False, repr=False)

    def __iter__(self):
        return iter((self.X, self.y, self.X_new))

    def best(self, degree, X=None):
        """The least-squares predictions, by default at the training rows."""
        if degree not in self._fits:
            self._fits[degree] = fit_svd(self.X, self.y, degree)
        return self._fits[degree].predict(self.X if X is None else X)

    def shrunk(self):
        """The same data in a larger unit of x. A fitter that scales cannot tell the two apart."""
        return Curve(self.X / 256, self.y, self.X_new / 256)

    def stretched(self):
        """The same data in a smaller unit of x."""
        return Curve(self.X * 16, self.y, self.X_new * 16)

    def picture(self, degree, X, predicted):
        order = np.argsort(X[:, 0])
        return plot(
            f"The fit of degree {degree}",
            "x",
            "y",
            data=(self.X[:, 0], self.y),
            yours=(X[order, 0], predicted[order]),
            expected=(X[order, 0], self.best(degree, X)[order]),
        )


def evenly(rng, rows):
    """One point in each equal part of (0, 1), shuffled. The conditioning is then alike for every seed."""
    return rng.permutation(np.arange(rows) + rng.uniform(size=rows)) / rows


def noisy_curve(rng, low, high, rows=97):
    """The new rows are off-centre and reach past the data, so their own statistics would be wrong.

    The rows are "about 100", as the stubs say, but not the lesson's 100, which could be typed in.
    """
    position = evenly(rng, rows)
    sizes = COMPONENTS * rng.uniform(0.9, 1.1, len(COMPONENTS)) * rng.choice([-1, 1], len(COMPONENTS))
    y = np.polynomial.legendre.legval(2 * position - 1, sizes) + rng.normal(0, NOISE, rows)
    new_position = 0.4 + 0.65 * evenly(rng, 23)
    X, X_new = (low + (high - low) * part[:, None] for part in (position, new_position))
    return Curve(X, y, X_new)


def past_both_ends(curve):
    """With a few more new rows: one below all the training rows, and enough between to draw a curve."""
    lower = np.linspace(curve.X.min() - 0.05 * np.ptp(curve.X), curve.X_new.min(), 7, endpoint=False)
    return Curve(curve.X, curve.y, np.r_[curve.X_new, lower[:, None]])


def _split_of_a_wave(rng, x_train, x_val, degrees, unit=1.0):
    """No polynomial fits a wave exactly."""
    x, cut = np.r_[x_train, x_val], len(x_train)
    y = unit * (4 + 3 * np.sin(rng.uniform(1.7, 2) * x + rng.uniform(0.5, 1)) + rng.normal(0, 0.4, len(x)))
    return Split(x[:cut, None], y[:cut], x[cut:, None], y[cut:], degrees)


def wavy_split(rng, degrees, training_rows, validation_rows):
    """Evenly spread x keeps every solver accurate."""
    x = rng.permutation(np.linspace(-2, 2, training_rows) + rng.uniform(-0.03, 0.03, training_rows))
    return _split_of_a_wave(rng, x, rng.uniform(-1.4, 1.9, validation_rows), degrees)


AWKWARD = "With unsorted degrees, repeated x values, small y and held-out rows beyond the training range"


def awkward_split(rng):
    """What tidy data forgives: rounding, clipping, and dropping or merging rows by their values."""
    grid = np.linspace(-2, 2, 17)
    x_train, x_val = np.r_[grid, rng.choice(grid, 13)], np.r_[-2.6, 2.6, rng.choice(grid, 18)]
    return _split_of_a_wave(rng, rng.permutation(x_train), rng.permutation(x_val), [5, 1, 3], unit=1e-4)


def crowded(rng):
    """Most x are near zero, so at degree 13 the condition number is about 1e9."""
    position = evenly(rng, 200)
    X = position[:, None] ** 5
    return Curve(X, np.sin(6 * position) + rng.normal(0, 0.5, 200), X)


def clustered(rng, condition=9.5e9):
    """Three tight clusters, on which one cubic is nearly zero. No scaling makes this well conditioned.

    For every seed, the worst of the usual scalings has this condition number. The clusters are so uneven
    that standardising only halves it, so one data set takes every answer near the bound in the stub.
    """
    centres, offsets = rng.permutation(np.repeat([0, 0.75, 1], [20, 2, 2])), 2 * evenly(rng, 24) - 1
    width = 1e-6 * np.linalg.cond(np.vander(centres + 1e-6 * offsets, 4)) / condition
    x = centres + width * offsets
    # Rounding grows with y, and at this size stays far below the tolerance.
    y = 0.01 * (1 + x + x * (x - 0.75) * (x - 1) / width + rng.normal(0, 0.3, 24))
    return Curve(x[:, None], y, x[:, None])
