"""The full degree-2 model in two budgets, and its slope in one of them."""

import numpy as np
from cases.interaction import campaigns, coefficients
from diagnosis.general import IN_LEAST_SQUARES, diagnosis
from diagnosis.interaction import diagnose_fit, diagnose_slope
from probes.interaction import SAME_SLOPE, fitted, numbers, numbers_present, slope
from probes.signs import expect_new_result, expect_unchanged, overwrites_result
from reference.interaction import TERMS, columns, derivative

from polygrade.checks import beside, dataset, exercise, expect, expect_close, plot, weight


@dataset
def market(rng):
    return campaigns(rng, rows=160, unit=1)


@dataset
def small_market(rng):
    """Few rows and small numbers, where even a mild penalty moves the fit."""
    return campaigns(rng, rows=45, unit=20)


@dataset
def market_in_thousands(rng):
    """Tiny coefficients, which any rounding spoils."""
    return campaigns(rng, rows=160, unit=1, sales_unit=1000)


def expect_least_squares(student, data, terms):
    result = fitted(student, data)
    for term, value in numbers(result, terms).items():
        expect_close(
            value,
            data.best[term],
            f"The coefficient {term!r}",
            atol=data.tolerance[term],
            picture=lambda: slices(numbers_present(result), data),
        )


def slices(found, data):
    """Sales against TV, at a low and a high radio budget."""
    (tv_low, radio_low), (tv_high, radio_high) = data.X.min(axis=0), data.X.max(axis=0)
    tv = np.linspace(tv_low, tv_high, 50)

    def curves(model):
        weights = [model.get(term, 0) for term in TERMS]
        with np.errstate(all="ignore"):
            return {
                f"Radio = {radio:.2g}": (tv, columns(np.c_[tv, np.full(len(tv), radio)]) @ weights)
                for radio in (radio_low, radio_high)
            }

    return plot(
        "Sales that the coefficients predict",
        "TV",
        "Sales",
        data=(data.X[:, 0], data.y),
        yours=curves(found),
        expected=curves(data.best),
    )


@exercise("fit_interaction")
class TestFitInteraction:
    @weight(3)
    def test_interaction(self, student, market):
        """The coefficient of TV times Radio is that of least squares, in raw units."""
        expect_least_squares(student, market, ["TV Radio"])

    @weight(3)
    def test_single_budget_terms(self, student, market):
        """The coefficients of TV, Radio and their squares are those of least squares, in raw units."""
        expect_least_squares(student, market, ["TV", "Radio", "TV^2", "Radio^2"])

    @weight(3)
    def test_intercept(self, student, market):
        """The key "1" holds the intercept."""
        expect_least_squares(student, market, ["1"])

    @weight(2)
    def test_other_units(self, student, small_market, market_in_thousands):
        """Other campaigns, counted in other units, get slopes of their own."""
        expect_least_squares(student, small_market, TERMS[1:])
        expect_least_squares(student, market_in_thousands, TERMS[1:])

    def test_has_no_side_effects(self, student, market):
        """The fit leaves X, y and earlier results as they were."""
        numbers(fitted(student, market), ["TV"])
        expect_unchanged(student.fit_interaction, market.X, market.y)
        calls = (market.X, market.y), (market.X, 2 * market.y)
        expect_new_result(beside(student, overwrites_result)(student.fit_interaction, *calls))

    diagnose = diagnosis(diagnose_fit, IN_LEAST_SQUARES)


@dataset
def surface(rng):
    return coefficients(rng)


@dataset
def other_surface(rng):
    """The other signs: curving upward, with budgets that get in each other's way."""
    return {term: -value for term, value in coefficients(rng).items()}


@dataset
def points(rng):
    return rng.uniform([100, 10], [250, 60], (3, 2)).tolist()


def expect_derivative(student, b, points):
    for tv, radio in points:
        expect_close(slope(student, b, tv, radio), derivative(b, tv, radio), "The slope", atol=SAME_SLOPE)


@exercise("marginal_effect")
class TestMarginalEffect:
    def test_plane(self, student, surface, points):
        """With no TV^2 term and no interaction, the slope is the TV coefficient."""
        expect_derivative(student, surface | {"TV^2": 0.0, "TV Radio": 0.0}, points[:1])

    @weight(3)
    def test_interaction(self, student, surface, points):
        """With an interaction, the slope is right at each radio budget."""
        expect_derivative(student, surface | {"TV^2": 0.0}, points[:2])

    @weight(2)
    def test_curvature(self, student, surface, points):
        """With a TV^2 term, the slope is right at each TV budget."""
        expect_derivative(student, surface | {"TV Radio": 0.0}, points[:2])

    @weight(2)
    def test_whole_model(self, student, surface, other_surface, points):
        """With all six terms, of any sign and size and in any order, the slope is the derivative in TV."""
        expect_derivative(student, surface, points[2:])
        expect_derivative(student, other_surface, points[:1])
        expect_derivative(student, dict(reversed(surface.items())), points[:1])
        steep = surface | {"TV": 0.0, "TV^2": -0.25, "TV Radio": 12.5}
        expect_derivative(student, steep, [(3, 2), (0, 1.5), (2.5, 0)])

    def test_keeps_the_coefficients(self, student, surface, points):
        """The slope is worked out from the dict, which is left as it was."""
        one, other = (slope(student, surface | {"TV": tv}, *points[0]) for tv in (1.0, 2.0))
        expect(one != other, "Another TV coefficient gives the same slope.")
        expect_unchanged(student.marginal_effect, surface, *points[0])

    diagnose = diagnosis(diagnose_slope)
