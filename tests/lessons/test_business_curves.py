"""The numbers that the capstone states, and its promises about the hidden markets."""

from types import SimpleNamespace

import numpy as np
import pytest
import test_business_curves as graders
from cases import markets
from lessons.stated import assert_examples_hold, assert_states, solved
from reference.least_squares import fit_svd
from scipy.optimize import curve_fit

LESSON = "business_curves"
PRACTICE_X = {"ad_spend": "X_spend", "price": "X_price", "headcount": "X_team", "product_age": "X_age"}


@pytest.fixture(scope="module")
def lesson(course):
    return solved(course, LESSON)


def test_examples(course):
    assert_examples_hold(course, LESSON)


def test_noise_floor(course, lesson):
    noise = lesson["PRACTICE"]["ad_spend"][1]
    assert_states(
        course,
        LESSON,
        f"is {noise}, so the floor is {noise**2:.2f}",
        f"8 parameters and {markets.ROWS} rows, {1 + 8 / markets.ROWS}",
    )


def test_decisions(course, lesson):
    def decide(function, market, x, setting):
        return lesson[function](x, lesson["PRACTICE"][market][0](x), setting)

    grid, sizes = np.linspace(0, 10, 10_001), np.arange(2, 37)
    peak, enough = (decide("smallest_team", "headcount", sizes, share) for share in (1, 0.95))
    assert_states(
        course,
        LESSON,
        f"best budget at {decide('best_budget', 'ad_spend', grid, 0.4):.1f}.",
        f"stock of 60, the true practice curve gives {decide('clearing_price', 'price', grid, 60):.2f}.",
        f"peaks at {peak} people, but {enough} already",
        f"gives {decide('replacement_age', 'product_age', grid, 6):.1f} years",
    )


@pytest.mark.parametrize("name", PRACTICE_X)
def test_hidden_markets_are_like_the_practice_ones_but_not_the_same(lesson, name):
    (truth, noise), X = lesson["PRACTICE"][name], lesson[PRACTICE_X[name]]
    for seed in range(20):
        market = getattr(markets, name)(np.random.default_rng(seed))
        assert (market.noise, market.X.shape) == (noise, X.shape)
        assert (market.X.min(), market.X.max()) == (X.min(), X.max())
        assert X.min() <= market.X_new.min() and market.X_new.max() <= X.max()
        assert market.times_noise_floor(truth(market.X_new[:, 0])) > 2


@pytest.mark.parametrize("name", PRACTICE_X)
def test_no_degree_lands_near_the_target(name):
    for seed in range(20):
        market = getattr(markets, name)(np.random.default_rng(seed))
        for degree in range(1, 11):
            ratio = market.times_noise_floor(fit_svd(market.X, market.y, degree).predict(market.X_new))
            assert not 1.15 < ratio < 1.4, (seed, degree)


FORMS = {
    "ad_spend": (lambda x, a, b, c: a + b * (1 - np.exp(-x / c)), [8, 45, 2.5]),
    "price": (lambda x, a, b, c: a + b * np.exp(-x / c), [18, 190, 2.7]),
    "headcount": (lambda x, a, b: a * x / b * np.exp(1 - x / b), [125, 12]),
    "product_age": (lambda x, a, b, c, d: a + b * np.exp(-x / c) + d * (x / 10) ** 4, [2, 8.5, 1.4, 12]),
}


@pytest.mark.parametrize("name", FORMS)
def test_the_practice_parameters_are_good_first_guesses(course, lesson, name):
    assert_states(course, LESSON, "is positive, and within a factor of 3 of its practice value")
    (form, practice), x = FORMS[name], np.unique(lesson[PRACTICE_X[name]])
    assert form(x, *practice) == pytest.approx(lesson["PRACTICE"][name][0](x))
    for seed in range(20):
        truth = getattr(markets, name)(np.random.default_rng(seed)).truth(x)
        hidden = curve_fit(form, x, truth, practice)[0]
        assert form(x, *hidden) == pytest.approx(truth)
        assert np.abs(np.log(hidden / practice)).max() < np.log(3)


@pytest.mark.parametrize(
    ("grader", "values", "setting", "row", "said"),
    [
        ("TestProductAge", [9, 5, 3, 4, 7, 10, 12], 6, 1, "before the lowest rate"),
        ("TestProductAge", [9, 5, 3, 4, 7, 10, 12], 6, 3, "too early: the rate at that age is 2 under"),
        ("TestProductAge", [9, 5, 3, 4, 7, 10, 12], 6, 5, "too late"),
        ("TestPrice", [90, 70, 60, 40, 35, 30, 20], 50, 3, "10 under the stock"),
        ("TestPrice", [90, 70, 60, 40, 35, 30, 20], 50, 1, "so does a higher one"),
        ("TestPrice", [90, 70, 60, 40, 35, 30, 20], 99, 1, "under the stock at every price"),
        ("TestHeadcount", [20, 50, 70, 80, 75, 60, 50], 0.75, 1, "10 under the given share"),
        ("TestAdSpend", [20, 21, 34, 36, 37, 42, 43], 0.5, 3, "A smaller budget makes the same profit"),
    ],
)
def test_a_wrong_decision_is_told_what_it_breaks(grader, values, setting, row, said):
    exercise = getattr(graders, grader)()
    student = SimpleNamespace(**{exercise.decide: lambda x, *_: x[row]})
    with pytest.raises(AssertionError, match=said):
        exercise.expect_decision(student, graders.SHORT_TABLE, np.array(values, dtype=float), setting)
