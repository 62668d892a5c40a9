"""Advertising campaigns: two budgets, and the sales that followed."""

from dataclasses import dataclass

import numpy as np
from probes.interaction import SAME_FIT
from reference.interaction import TERMS, columns, least_squares

from polygrade.checks import is_close

LOWEST, HIGHEST = [20, 4], [210, 50]
# LinearRegression drops singular values below 1e-6 of the largest, so the budgets are drawn to stay five
# times clear of that. They are still uneven enough for a coarser cut-off to show.
CONDITION = 1.2e5, 2e5


@dataclass(frozen=True, eq=False)
class Campaigns:
    X: np.ndarray
    y: np.ndarray
    best: dict
    tolerance: dict

    def agree(self, found, model):
        return all(
            term in found and is_close(found[term], value, atol=self.tolerance[term])
            for term, value in model.items()
        )


def coefficients(rng):
    """Every term matters, and no two are alike, so that a lost or misplaced one shows."""
    typical = np.array([30, 0.3, 0.9, -0.0004, 0.003, -0.008])
    return dict(zip(TERMS, (typical * rng.uniform(0.8, 1.25, 6)).tolist(), strict=True))


def campaigns(rng, rows, unit, sales_unit=1):
    budgets = rng.uniform(LOWEST, HIGHEST, (rows, 2))
    while not CONDITION[0] < np.linalg.cond(columns(budgets)) < CONDITION[1]:
        budgets = rng.uniform(LOWEST, HIGHEST, (rows, 2))
    y = columns(budgets) @ list(coefficients(rng).values()) + rng.normal(size=rows)
    X, y = budgets / unit, y / sales_unit
    standard_errors = (
        np.linalg.norm(np.linalg.pinv(columns(X)), axis=1) / sales_unit
    )  # The noise had variance 1.
    return Campaigns(X, y, least_squares(X, y), dict(zip(TERMS, SAME_FIT * standard_errors, strict=True)))
