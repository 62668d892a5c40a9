"""Errors on rows that a fit has not seen: one split, and k folds."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reference.least_squares import fit_svd, mse
from reference.penalties import design, ridge


@dataclass(frozen=True, eq=False)
class Split:
    X_train: np.ndarray
    y_train: np.ndarray
    X_val: np.ndarray
    y_val: np.ndarray
    degrees: list

    @property
    def arrays(self):
        return self.X_train, self.y_train, self.X_val, self.y_val

    @cached_property
    def errors(self):
        fits = [fit_svd(self.X_train, self.y_train, degree) for degree in self.degrees]
        return {
            "training": np.array([mse(self.y_train, fit.predict(self.X_train)) for fit in fits]),
            "validation": np.array([mse(self.y_val, fit.predict(self.X_val)) for fit in fits]),
        }


@dataclass(frozen=True, eq=False)
class Folds:
    """One call of k-fold cross-validation for ridge."""

    X: np.ndarray
    y: np.ndarray
    degree: int
    alpha: float
    k: int

    @property
    def arguments(self):
        return self.X, self.y, self.degree, self.alpha, self.k

    def with_candidates(self, alphas):
        return self.X, self.y, self.degree, alphas, self.k

    def rounds(self, rows=lambda rest, held: (rest, held, rest, rest), fit=ridge, ddof=0):
        """Each round's y and predictions. `rows` says which are fitted and scored, and which scale each."""
        everything = np.arange(len(self.y))
        for held in np.array_split(everything, self.k):
            fitted, scored, fit_scale, score_scale = rows(np.delete(everything, held), held)
            theta = fit(
                design(self.X[fitted], self.degree, self.X[fit_scale], ddof), self.y[fitted], self.alpha
            )
            yield self.y[scored], design(self.X[scored], self.degree, self.X[score_scale], ddof) @ theta

    def error(self, **how):
        return np.mean([mse(*outcome) for outcome in self.rounds(**how)])

    def errors_by(self, alphas, ddof=0, measure=lambda y, misses: np.mean(misses**2, axis=1)):
        """The error at each of many penalties. It forms X'X, so it serves to choose cases, not to judge."""

        def ridges(X_poly, y, _):
            penalties = np.multiply.outer(alphas, np.diag(np.arange(X_poly.shape[1]) > 0))
            return np.linalg.solve(X_poly.T @ X_poly + penalties, X_poly.T @ y).T

        rounds = self.rounds(fit=ridges, ddof=ddof)
        return np.mean([measure(y, fits.T - y) for y, fits in rounds], axis=0)

    @cached_property
    def right_errors(self):
        """A standard deviation may divide by n or by n - 1."""
        return self.error(), self.error(ddof=1)
