"""Four curves fitted by any method and judged against the noise floor, with a decision read off each."""

import numpy as np
from cases import markets
from diagnosis.business_curves import curve_mistake
from diagnosis.decisions import decision_mistake
from diagnosis.general import diagnosed
from probes.business_curves import (
    NEAR_THE_FLOOR,
    ROUGHLY_RIGHT,
    SAME_ENTRY,
    SHORT_TABLE,
    curve,
    gap,
    keeps_its_fit,
    middle_third,
    part_of_curve,
)
from probes.signs import expect_no_changes

from polygrade.checks import (
    Failure,
    as_number,
    attempt,
    changed_inputs,
    dataset,
    exercise,
    expect,
    is_close,
    plot,
    remark,
    weight,
)

# A real difference, which rounding or `isclose` would hide. It is far above any allowance for float error.
HAIR = 2.0**-20


@dataset
def hidden(rng):
    return {
        make.__name__: make(rng)
        for make in (markets.ad_spend, markets.price, markets.headcount, markets.product_age)
    }


def tabulated(market, values):
    order = np.argsort(market.X_new[:, 0])
    return market.X_new[order, 0], values[order]


def true_table(market):
    return tabulated(market, market.truth(market.X_new[:, 0]))


def expect_a_curve(market, found):
    """Nonsense must not earn the checks that ask only for consistency."""
    true = market.truth(market.X_new[:, 0])
    expect(
        gap(market, found, true) < gap(market, true.mean(), true) / 2,
        "Your curve misses more than half of the true curve's variation, so this cannot be judged yet.",
    )


class BusinessCurve:
    """The checks that the four exercises share. Each names its two functions and states its decision."""

    market: str
    predict: str
    decide: str
    rule: str  # What the second function is to return, in the docstring's sense.
    has_ties = False
    all_losses: tuple[list[float], float] | None = None  # Values and a setting at which nothing pays.
    # Curves as a rough fit might give them: what is awkward about each, its values, and the setting.
    awkward: tuple[tuple[str, list[float], float], ...]

    def row(self, x, y, setting):
        """The row of the table that is the right decision."""
        raise NotImplementedError

    def qualifies(self, x, y, setting):
        """Which rows meet the condition, where the decision is one end of them."""
        return np.zeros(len(x), bool)

    def settings(self, x, y):
        """The cases to decide on this table: first the usual one, then the edges."""
        raise NotImplementedError

    def known_slips(self, x, y, setting):
        """Pairs of a mistake and what it returns."""
        raise NotImplementedError

    def edge(self, x, y, setting):
        """A sentence on a table where no row qualifies. It is empty for any other."""
        return ""

    def flaw(self, x, y, setting, row):
        """Which part of the docstring a wrong row breaks."""
        raise NotImplementedError

    def decision(self, student, x, y, setting):
        return as_number(getattr(student, self.decide)(x, y, setting), what="the decision")

    def expect_decision(self, student, x, y, setting, case=""):
        reminder = f"\n{self.decide} should give {self.rule}."
        try:
            found = self.decision(student, x, y, setting)
        except Failure as failure:
            if failure.error:
                failure.message = f"{failure.message}\n{self.edge(x, y, setting) or case}".strip() + reminder
            raise
        if is_close(found, x[self.row(x, y, setting)], atol=SAME_ENTRY):
            return found
        rows = np.flatnonzero(np.abs(x - found) <= SAME_ENTRY)
        flaw = "It is no entry of the first array."
        if len(rows):
            flaw = self.edge(x, y, setting) or self.flaw(x, y, setting, rows[0])
        raise Failure(f"You return {found:.6g}. {flaw} {case}".strip() + reminder)

    def expect_within(self, student, market, limit):
        found = curve(student, self.predict, market)
        ratio = market.times_noise_floor(found)
        expect(
            ratio <= limit,
            f"On unseen rows your MSE is {ratio:.3g} times the noise floor.",
            picture=lambda: plot(
                "Your curve and the true one",
                market.x_label,
                market.y_label,
                data=(market.X[:, 0], market.y),
                yours=tabulated(market, found),
                expected=true_table(market),
            ),
        )
        return ratio

    @weight(2)
    def test_has_the_shape(self, student, hidden):
        """On unseen rows the MSE is at most twice the noise floor."""
        self.expect_within(student, hidden[self.market], ROUGHLY_RIGHT)

    @weight(3)
    def test_nears_the_floor(self, student, hidden):
        """On unseen rows the MSE is at most 1.3 times the noise floor."""
        ratio = self.expect_within(student, hidden[self.market], NEAR_THE_FLOOR)
        remark(f"Your MSE is {ratio:.2f} times the noise floor. The true curve scores 1.")

    def test_predicts_some_rows_alone(self, student, hidden):
        """The curve is the same when only a part of it is asked for."""
        market = hidden[self.market]
        whole, middle = curve(student, self.predict, market), middle_third(market)
        expect_a_curve(market, whole)
        alone, _ = part_of_curve(student, self.predict, market)
        # Two fits that draw random numbers may differ, but by less than the noise.
        expect(
            gap(market, alone, whole[middle]) <= 1,
            "The same rows got other predictions when the rest of X_new was left out.",
        )

    def test_has_no_side_effects(self, student, hidden):
        """Each call fits afresh, and neither function changes its arrays."""
        market = hidden[self.market]
        expect_a_curve(market, curve(student, self.predict, market))
        expect(not keeps_its_fit(student, self.predict, market), "Other values of y give the same curve.")
        expect_no_changes(part_of_curve(student, self.predict, market)[1])
        x, y = true_table(market)
        decide = getattr(student, self.decide)
        expect_no_changes(attempt(lambda: changed_inputs(decide, x, y, self.settings(x, y)[0])))

    @weight(3)
    def test_decides_on_a_given_curve(self, student, hidden):
        """The decision is right on a curve that the grader supplies."""
        x, y = true_table(hidden[self.market])
        for setting in self.settings(x, y):
            self.expect_decision(student, x, y, setting)
        for case, values, setting in self.awkward:
            self.expect_decision(student, SHORT_TABLE, np.array(values, dtype=float), setting, case)

    def test_decides_on_own_curve(self, student, hidden):
        """The decision follows from your own fitted curve."""
        market = hidden[self.market]
        found = curve(student, self.predict, market)
        expect_a_curve(market, found)
        (x, true), (_, own) = true_table(market), tabulated(market, found)
        setting = self.settings(x, own)[0]
        chosen, ideal = self.expect_decision(student, x, own, setting), x[self.row(x, true, setting)]
        if market.times_noise_floor(found) <= NEAR_THE_FLOOR:
            verdict = "A gap between the two is fine here, since a fit to noisy data is never exact."
        else:
            verdict = "The two should come closer once your fit is mended."
        remark(
            f"Your decision, {chosen:.3g}, follows from your curve. The true one gives {ideal:.3g}. {verdict}"
        )

    def diagnose(self, student, hidden, failed_check):
        market = hidden[self.market]

        def in_both_functions():
            mistakes = [
                attempt(lambda: curve_mistake(student, self.predict, market)),
                attempt(lambda: decision_mistake(student, self, *true_table(market))),
            ]
            return list(dict.fromkeys(filter(None, mistakes)))

        return diagnosed(student, failed_check, in_both_functions)


def part_way_up(y, share):
    return float(y.min() + share * np.ptp(y))


@exercise("ad_spend")
class TestAdSpend(BusinessCurve):
    market, predict, decide = "ad_spend", "predict_revenue", "best_budget"
    rule = "the budget whose profit is highest, and the smallest of any that tie"
    has_ties = True
    all_losses = ([-6, -4, 0, 7, 8, 9, 10], 0.5)
    awkward = (
        ("Here every budget makes a loss.", *all_losses),
        ("Here the profit dips before its highest point.", [20, 30, 28, 29, 44, 45, 46], 0.5),
        ("Here three budgets tie.", [20, 21, 34, 36, 37, 42, 43], 0.5),
        ("Here the largest budget pays best.", [20, 24, 30, 34, 40, 44, 60], 1.0),
        ("Here a larger budget wins by a hair.", [20, 21, 34, 35, 40 + HAIR, 41, 43], 0.5),
        ("Here the best budget just breaks even.", [2, 4, 10, 11, 12, 13, 14], 0.5),
        ("Here the profit falls for long, then recovers.", [30, 28, 27, 26, 25, 24, 52], 0.5),
    )

    def row(self, spend, revenue, margin):
        return np.argmax(margin * revenue - spend)

    def flaw(self, spend, revenue, margin, row):
        profit = margin * revenue - spend
        other = "A larger" if self.row(spend, revenue, margin) > row else "A smaller"
        gain = profit.max() - profit[row]
        return f"{other} budget makes {f'{gain:.2g} more' if gain else 'the same'} profit."

    def settings(self, spend, revenue):
        return [0.4, 0.15, 0.02]  # At the last, no advertising pays and every budget makes a loss.

    def known_slips(self, spend, revenue, margin):
        return [
            ("cost-ignored", spend[-1]),
            ("margin-ignored", spend[self.row(spend, revenue, 1)]),
            ("height-for-decision", np.max(margin * revenue - spend)),
        ]


@exercise("price")
class TestPrice(BusinessCurve):
    market, predict, decide = "price", "predict_demand", "clearing_price"
    rule = "the highest price at which demand is at least the stock"
    awkward = (
        ("Here demand dips and rises again.", [90, 70, 40, 35, 75, 60, 30], 50),
        ("Here demand stays level.", [90, 70, 50, 50, 50, 40, 30], 50),
        ("Here no price sells out, and demand is highest at the second.", [40, 45, 42, 35, 30, 25, 20], 50),
        ("Here a lower price sells out more narrowly.", [90, 52, 40, 35, 75, 60, 30], 50),
        ("Here demand falls short by a hair.", [90, 70, 50 + HAIR, 50 - HAIR, 40, 35, 30], 50),
        ("Here the lowest price does not sell out.", [40, 45, 60, 55, 30, 25, 20], 50),
        ("Here the highest price sells out again.", [90, 70, 40, 35, 45, 48, 55.5], 55.25),
    )

    def qualifies(self, prices, demand, stock):
        return demand >= stock

    def row(self, prices, demand, stock):
        return max(np.flatnonzero(self.qualifies(prices, demand, stock)), default=0)

    def edge(self, prices, demand, stock):
        if demand.max() >= stock:
            return ""
        return (
            "Demand is under the stock at every price of this table. The docstring says what to return then."
        )

    def flaw(self, prices, demand, stock, row):
        if demand[row] < stock:
            return f"Demand at that price is {stock - demand[row]:.2g} under the stock."
        return "That price sells out, but so does a higher one."

    def settings(self, prices, demand):
        just_enough, too_much, very_little = demand[40], demand.max() + 1, demand.min() / 2
        usual = [part_way_up(demand, 0.3), part_way_up(demand, 0.6)]
        return [*usual, float(just_enough), float(too_much), float(very_little)]

    def known_slips(self, prices, demand, stock):
        return [("wrong-end", prices[0]), ("wrong-end", prices[-1])]


@exercise("headcount")
class TestHeadcount(BusinessCurve):
    market, predict, decide = "headcount", "predict_output", "smallest_team"
    rule = "the smallest team whose output is at least that share of the highest. Equal is enough"
    awkward = (
        ("Here output dips before its peak.", [20, 62, 40, 70, 80, 75, 50], 0.75),
        ("Here a lower peak comes first.", [20, 50, 40, 60, 80, 75, 50], 0.75),
        ("Here the peak is flat.", [20, 50, 80, 80, 80, 75, 50], 1.0),
        ("Here output never falls.", [20, 30, 40, 50, 60, 70, 80], 1.0),
        ("Here a larger team qualifies more narrowly.", [20, 75, 62, 70, 80, 61, 50], 0.75),
        ("Here a team falls short by a hair.", [20, 60 - HAIR, 60 + HAIR, 70, 80, 75, 50], 0.75),
        ("Here the curve starts far below zero.", [-100, -70, 30, 65, 80, 75, 50], 0.75),
        ("Here the smallest team is the best.", [80, 70, 40, 65, 50, 40, 30], 0.75),
    )

    def qualifies(self, sizes, output, share):
        return output >= share * output.max()

    def row(self, sizes, output, share):
        return np.argmax(self.qualifies(sizes, output, share))

    def flaw(self, sizes, output, share, row):
        if (lack := share * output.max() - output[row]) > 0:
            return f"That team's output is {lack:.2g} under the given share of the highest output."
        return "That team produces enough, but so does a smaller one."

    def settings(self, sizes, output):
        return [0.95, 0.7, 1.0, 0.1]

    def known_slips(self, sizes, output, share):
        return [("wrong-end", sizes[self.qualifies(sizes, output, share)][-1])]


@exercise("product_age")
class TestProductAge(BusinessCurve):
    market, predict, decide = "product_age", "predict_defects", "replacement_age"
    rule = "the first age, from the lowest rate on, whose rate is at least the limit"
    awkward = (
        ("Here even the lowest rate is over the limit.", [9, 7, 5, 6, 8, 10, 12], 4),
        ("Here the rate reaches the limit and dips again.", [9, 3, 4, 7, 5, 8, 12], 6),
        ("Here the rate has a bump before its lowest point.", [9, 4, 7, 3, 5, 8, 12], 6),
        ("Here two rows share the lowest rate.", [9, 3, 7, 3, 5, 8, 12], 6),
        ("Here the rate only falls.", [12, 10, 9, 8, 7, 5, 4], 6),
        ("Here a later rate is nearer to the limit.", [9, 3, 4, 11, 7, 8, 12], 6),
        ("Here a rate stays under the limit by a hair.", [9, 3, 4, 6 - HAIR, 6 + HAIR, 8, 12], 6),
        ("Here the second dip is lower by a hair.", [9, 3, 7, 3 - HAIR, 5, 8, 12], 6),
        ("Here the rate ends under the limit again.", [0, 3, 4, 7, 5, 4, 5], 6),
        ("Here the rate never returns to the limit.", [9, -1, 5, 4, 3, 2, 4], 6),
    )

    def row(self, ages, defects, limit):
        worn_out = (ages >= ages[np.argmin(defects)]) & (defects >= limit)
        return min(np.flatnonzero(worn_out), default=len(ages) - 1)

    def edge(self, ages, defects, limit):
        if defects[np.argmin(defects) :].max() >= limit:
            return ""
        return "After its low point this rate stays under the limit. The docstring says what to return then."

    def flaw(self, ages, defects, limit, row):
        if row < np.argmin(defects):
            return (
                "That age lies before the lowest rate, where the search should start. "
                "If you search a slice, remember that its positions count from the slice's own start."
            )
        if defects[row] < limit:
            when = "early" if row < self.row(ages, defects, limit) else "late"
            return f"That is too {when}: the rate at that age is {limit - defects[row]:.2g} under the limit."
        return "That is too late: from the lowest rate on, an earlier age already reaches the limit."

    def settings(self, ages, defects):
        just_reached, never_reached = defects[-20], defects.max() + 1
        usual = [part_way_up(defects, 0.35), part_way_up(defects, 0.15)]
        return [*usual, float(just_reached), float(never_reached)]

    def known_slips(self, ages, defects, limit):
        broken_in = np.argmax(defects < limit)
        return [("wrong-end", ages[row]) for row in (0, broken_in - 1, broken_in, -1)]
