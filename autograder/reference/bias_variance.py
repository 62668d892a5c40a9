"""The squared bias and the variance of repeated fits."""

from dataclasses import dataclass

import numpy as np
from numpy.polynomial.polynomial import polyvander


@dataclass(frozen=True, eq=False)
class Repeats:
    X: np.ndarray
    Y: np.ndarray
    truth: np.ndarray

    def __iter__(self):
        return iter((self.X, self.Y, self.truth))


def fitted_values(X, Y, degree):
    columns = polyvander(X[:, 0], degree)
    return (columns @ np.linalg.lstsq(columns, Y.T)[0]).T


def squared_bias(fitted, truth):
    return np.mean((fitted.mean(axis=0) - truth) ** 2)


def variances(fitted):
    return [fitted.var(axis=0, ddof=ddof).mean() for ddof in (0, 1)]
