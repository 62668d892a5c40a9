# %% right: loop over the terms
def marginal_effect(coefficients, tv, radio):
    slopes = {"TV": 1, "TV^2": 2 * tv, "TV Radio": radio}
    total = 0
    for name, value in coefficients.items():
        total += value * slopes.get(name, 0)
    return total


# %% right: derivative of the slice
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return np.polynomial.Polynomial([0, b["TV"] + b["TV Radio"] * radio, b["TV^2"]]).deriv()(tv)


# %% right: central difference, exact for a quadratic
def marginal_effect(coefficients, tv, radio):
    def sales(t):
        b = coefficients
        return b["TV"] * t + b["TV^2"] * t * t + b["TV Radio"] * t * radio

    return (sales(tv + 1) - sales(tv - 1)) / 2


# %% right: complex step
def marginal_effect(coefficients, tv, radio):
    t = complex(tv, 1e-20)
    terms = {"1": 1, "TV": t, "Radio": radio, "TV^2": t * t, "TV Radio": t * radio, "Radio^2": radio**2}
    return sum(coefficients[name] * terms[name] for name in terms).imag / 1e-20


# %% right: pandas dot product
def marginal_effect(coefficients, tv, radio):
    import pandas as pd

    return pd.Series(coefficients)[["TV", "TV^2", "TV Radio"]].dot([1, 2 * tv, radio])


# %% wrong square-term-slope: the two is missing
def marginal_effect(coefficients, tv, radio):
    return np.dot([coefficients[k] for k in ("TV", "TV^2", "TV Radio")], [1, tv, radio])


# %% wrong interaction-ignored: Radio is fixed so its terms are dropped
def marginal_effect(coefficients, tv, radio):
    return coefficients["TV"] + coefficients["TV^2"] * tv * 2


# %% wrong whole-unit-step: the last unit bought
def marginal_effect(coefficients, tv, radio):
    def sales(t):
        b = coefficients
        return b["TV"] * t + b["TV^2"] * t * t + b["TV Radio"] * t * radio

    return sales(tv) - sales(tv - 1)


# %% wrong: slope never reported as negative
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return max(0.0, b["TV"] + 2 * b["TV^2"] * tv + b["TV Radio"] * radio)


# %% wrong: forward difference of 0.01, too coarse for a large square term
def marginal_effect(coefficients, tv, radio):
    def sales(t):
        b = coefficients
        return b["TV"] * t + b["TV^2"] * t * t + b["TV Radio"] * t * radio

    return (sales(tv + 0.01) - sales(tv)) / 0.01


# %% wrong misaligned-terms: values unpacked by position, whatever the order of the keys
def marginal_effect(coefficients, tv, radio):
    _, b1, _, b3, b4, _ = coefficients.values()
    return b1 + 2 * b3 * tv + b4 * radio


# %% right: dot with term slopes
def marginal_effect(coefficients, tv, radio):
    slopes = {"TV": 1, "TV^2": 2 * tv, "TV Radio": radio}
    return sum(value * slopes.get(name, 0) for name, value in coefficients.items())


# %% right: central difference of one unit
def marginal_effect(coefficients, tv, radio):
    c = coefficients

    def sales(t):
        linear = c["1"] + c["TV"] * t + c["Radio"] * radio
        return linear + c["TV^2"] * t**2 + c["TV Radio"] * t * radio + c["Radio^2"] * radio**2

    return sales(tv + 0.5) - sales(tv - 0.5)


# %% right: Polynomial.deriv
def marginal_effect(coefficients, tv, radio):
    c = coefficients
    return np.polynomial.Polynomial([0, c["TV"] + c["TV Radio"] * radio, c["TV^2"]]).deriv()(tv)


# %% right: complex step
def marginal_effect(coefficients, tv, radio):
    t = complex(tv, 1e-20)
    terms = {"TV": t, "TV^2": t * t, "TV Radio": t * radio}
    return sum(coefficients[k] * terms[k] for k in terms).imag / 1e-20


# %% wrong whole-unit-step: backward unit
def marginal_effect(coefficients, tv, radio):
    c = coefficients

    def sales(t):
        linear = c["1"] + c["TV"] * t + c["Radio"] * radio
        return linear + c["TV^2"] * t**2 + c["TV Radio"] * t * radio + c["Radio^2"] * radio**2

    return sales(tv) - sales(tv - 1)


# %% wrong square-term-slope: no two
def marginal_effect(coefficients, tv, radio):
    slopes = {"TV": 1, "TV^2": tv, "TV Radio": radio}
    return sum(value * slopes.get(name, 0) for name, value in coefficients.items())


# %% wrong interaction-ignored: misspelt key gets zero
def marginal_effect(coefficients, tv, radio):
    slopes = {"TV": 1, "TV^2": 2 * tv, "TV*Radio": radio}
    return sum(value * slopes.get(name, 0) for name, value in coefficients.items())


# %% wrong: rounded to three places
def marginal_effect(coefficients, tv, radio):
    slopes = {"TV": 1, "TV^2": 2 * tv, "TV Radio": radio}
    return round(sum(value * slopes.get(name, 0) for name, value in coefficients.items()), 3)


# %% wrong: forward step of 0.001
def marginal_effect(coefficients, tv, radio):
    c = coefficients

    def sales(t):
        linear = c["1"] + c["TV"] * t + c["Radio"] * radio
        return linear + c["TV^2"] * t**2 + c["TV Radio"] * t * radio + c["Radio^2"] * radio**2

    return (sales(tv + 0.001) - sales(tv)) / 0.001


# %% right: table of derivatives
def marginal_effect(coefficients, tv, radio):
    d = {"TV": 1, "TV^2": 2 * tv, "TV Radio": radio}
    return sum(value * d.get(name, 0) for name, value in coefficients.items())


# %% right: central difference over one unit each side, exact for a parabola
def marginal_effect(coefficients, tv, radio):
    b = coefficients

    def part(t):
        return b["TV"] * t + b["TV^2"] * t * t + b["TV Radio"] * t * radio

    return (part(tv + 1) - part(tv - 1)) / 2


# %% right: complex step
def marginal_effect(coefficients, tv, radio):
    b, t = coefficients, tv + 1e-20j
    sales = (
        b["1"]
        + b["TV"] * t
        + b["Radio"] * radio
        + b["TV^2"] * t * t
        + b["TV Radio"] * t * radio
        + b["Radio^2"] * radio**2
    )
    return sales.imag / 1e-20


# %% right: numpy's polynomial derivative
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    curve = np.poly1d([b["TV^2"], b["TV"] + b["TV Radio"] * radio, b["1"]])
    return np.float64(curve.deriv()(tv))


# %% wrong interaction-ignored: no radio term
def marginal_effect(coefficients, tv, radio):
    return coefficients["TV"] + 2 * coefficients["TV^2"] * tv


# %% wrong interaction-ignored: the coefficient is added without radio
def marginal_effect(coefficients, tv, radio):
    return coefficients["TV"] + 2 * tv * coefficients["TV^2"] + coefficients["TV Radio"]


# %% wrong interaction-ignored square-term-slope: TV coefficient alone
def marginal_effect(coefficients, tv, radio):
    return coefficients["TV"]


# %% wrong square-term-slope: no factor 2
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return b["TV"] + b["TV^2"] * tv + b["TV Radio"] * radio


# %% wrong square-term-slope: the lesson's two-term formula
def marginal_effect(coefficients, tv, radio):
    return coefficients["TV"] + radio * coefficients["TV Radio"]


# %% wrong product-term-slope: tv kept in the product
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return b["TV"] + 2 * b["TV^2"] * tv + b["TV Radio"] * tv * radio


# %% wrong product-term-slope: product rule as if both moved
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return b["TV"] + 2 * b["TV^2"] * tv + b["TV Radio"] * (tv + radio)


# %% wrong whole-unit-step: predicts at tv + 1
def marginal_effect(coefficients, tv, radio):
    def sales(t):
        terms = {
            "1": 1,
            "TV": t,
            "Radio": radio,
            "TV^2": t * t,
            "TV Radio": t * radio,
            "Radio^2": radio * radio,
        }
        return sum(coefficients[k] * terms[k] for k in terms)

    return sales(tv + 1) - sales(tv)


# %% wrong misaligned-terms: values unpacked by position
def marginal_effect(coefficients, tv, radio):
    b0, b1, b2, b3, b4, b5 = coefficients.values()
    return b1 + 2 * b3 * tv + b4 * radio


# %% wrong mutates-input: pops the coefficients
def marginal_effect(coefficients, tv, radio):
    return coefficients.pop("TV") + 2 * coefficients.pop("TV^2") * tv + coefficients.pop("TV Radio") * radio


# %% wrong constant-answer: refits the lesson's data
def marginal_effect(coefficients, tv, radio):
    b = fit_interaction(X_ads, y_ads)
    return b["TV"] + 2 * b["TV^2"] * tv + b["TV Radio"] * radio


# %% wrong array-as-number: float of a (1,) product
def marginal_effect(coefficients, tv, radio):
    w = np.array([[coefficients["TV"], coefficients["TV^2"], coefficients["TV Radio"]]])
    return float(w @ np.array([1, 2 * tv, radio]))


# %% wrong: forward difference with h = 0.001
def marginal_effect(coefficients, tv, radio):
    b, h = coefficients, 1e-3
    f = lambda t: b["TV"] * t + b["TV^2"] * t**2 + b["TV Radio"] * t * radio
    return (f(tv + h) - f(tv)) / h


# %% wrong: rounded to two places, as the example prints
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return round(b["TV"] + 2 * b["TV^2"] * tv + b["TV Radio"] * radio, 2)


# %% right: slopes of the terms by name
def marginal_effect(coefficients, tv, radio):
    slopes = {"TV": 1, "TV^2": 2 * tv, "TV Radio": radio}
    return sum(value * slopes.get(name, 0) for name, value in coefficients.items())


# %% right: central difference over a unit each side, exact for a parabola
def marginal_effect(coefficients, tv, radio):
    b = coefficients

    def f(t):
        return (b["TV"] + b["TV Radio"] * radio) * t + b["TV^2"] * t * t

    return (f(tv + 1) - f(tv - 1)) / 2


# %% right: Polynomial.deriv
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    curve = np.polynomial.Polynomial(
        [b["1"] + b["Radio"] * radio + b["Radio^2"] * radio**2, b["TV"] + b["TV Radio"] * radio, b["TV^2"]]
    )
    return curve.deriv()(tv)


# %% right: pandas dot product, printed
import pandas as pd


def marginal_effect(coefficients, tv, radio):
    slope = pd.Series(coefficients)[["TV", "TV^2", "TV Radio"]].dot([1, 2 * tv, radio])
    print(f"slope = {slope:.3f}")
    return float(slope)


# %% wrong interaction-ignored: no product term
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return b["TV"] + 2 * b["TV^2"] * tv


# %% wrong interaction-ignored: the product's coefficient without radio
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return b["TV"] + 2 * b["TV^2"] * tv + b["TV Radio"]


# %% wrong interaction-ignored square-term-slope constant-answer: the TV coefficient alone
def marginal_effect(coefficients, tv, radio):
    return coefficients["TV"]


# %% wrong square-term-slope: no factor 2
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return b["TV"] + b["TV^2"] * tv + b["TV Radio"] * radio


# %% wrong square-term-slope: no tv
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return b["TV"] + 2 * b["TV^2"] + b["TV Radio"] * radio


# %% wrong product-term-slope: the product is not differentiated
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return b["TV"] + 2 * b["TV^2"] * tv + b["TV Radio"] * tv * radio


# %% wrong product-term-slope: the product rule on both budgets
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return b["TV"] + 2 * b["TV^2"] * tv + b["TV Radio"] * (radio + tv)


# %% wrong whole-unit-step: prediction at tv + 1 minus that at tv
def marginal_effect(coefficients, tv, radio):
    def sales(t):
        terms = {"1": 1, "TV": t, "Radio": radio, "TV^2": t * t, "TV Radio": t * radio, "Radio^2": radio**2}
        return sum(coefficients[k] * terms[k] for k in terms)

    return sales(tv + 1) - sales(tv)


# %% wrong constant-answer: uses the lesson's fit
def marginal_effect(coefficients, tv, radio):
    b = {name: pair[0] for name, pair in ADS_FIT.items()}
    return b["TV"] + 2 * b["TV^2"] * tv + b["TV Radio"] * radio


# %% wrong mutates-input: pops the keys
def marginal_effect(coefficients, tv, radio):
    return coefficients.pop("TV") + 2 * tv * coefficients.pop("TV^2") + radio * coefficients.pop("TV Radio")


# %% wrong misaligned-terms: unpacks the values by position
def marginal_effect(coefficients, tv, radio):
    b0, b1, b2, b3, b4, b5 = coefficients.values()
    return b1 + 2 * b3 * tv + b4 * radio


# %% wrong: a forward difference with a step of 0.001
def marginal_effect(coefficients, tv, radio):
    b, h = coefficients, 1e-3
    f = lambda t: b["TV"] * t + b["TV^2"] * t**2 + b["TV Radio"] * t * radio
    return (f(tv + h) - f(tv)) / h


# %% wrong: a negative slope is reported as zero
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return max(0.0, b["TV"] + 2 * b["TV^2"] * tv + b["TV Radio"] * radio)


# %% right: central difference over a whole unit each way
def marginal_effect(coefficients, tv, radio):
    b = coefficients

    def part(t):
        return b["TV"] * t + b["TV^2"] * t * t + b["TV Radio"] * t * radio

    return (part(tv + 1) - part(tv - 1)) / 2


# %% right: Polynomial.deriv
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return np.polynomial.Polynomial(
        [b["1"] + b["Radio"] * radio + b["Radio^2"] * radio**2, b["TV"] + b["TV Radio"] * radio, b["TV^2"]]
    ).deriv()(tv)


# %% right: a table of the terms' slopes
def marginal_effect(coefficients, tv, radio):
    slopes = {"TV": 1, "TV^2": 2 * tv, "TV Radio": radio}
    return sum(value * slopes.get(name, 0) for name, value in coefficients.items())


# %% right: complex step
def marginal_effect(coefficients, tv, radio):
    b, t = coefficients, complex(tv, 1e-12)
    return (
        b["1"]
        + b["TV"] * t
        + b["Radio"] * radio
        + b["TV^2"] * t * t
        + b["TV Radio"] * t * radio
        + b["Radio^2"] * radio**2
    ).imag / 1e-12


# %% wrong interaction-ignored: leaves the product out
def marginal_effect(coefficients, tv, radio):
    return np.polyval([2 * coefficients["TV^2"], coefficients["TV"]], tv)


# %% wrong interaction-ignored: the product's coefficient without radio
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    linear = b["TV"]
    bend = 2 * b["TV^2"] * tv
    cross = b["TV Radio"]
    return linear + bend + cross


# %% wrong square-term-slope: no two
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    linear = b["TV"]
    bend = b["TV^2"] * tv
    cross = b["TV Radio"] * radio
    return linear + bend + cross


# %% wrong square-term-slope: the lesson's bracket alone
def marginal_effect(coefficients, tv, radio):
    return coefficients["TV"] + radio * coefficients["TV Radio"]


# %% wrong square-term-slope: keeps the square
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    linear = b["TV"]
    bend = 2 * b["TV^2"] * tv**2
    cross = b["TV Radio"] * radio
    return linear + bend + cross


# %% wrong product-term-slope: the term is copied, not differentiated
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    linear = b["TV"]
    bend = 2 * b["TV^2"] * tv
    cross = b["TV Radio"] * tv * radio
    return linear + bend + cross


# %% wrong product-term-slope interaction-ignored: tv in place of radio
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    linear = b["TV"]
    bend = 2 * b["TV^2"] * tv
    cross = b["TV Radio"] * tv
    return linear + bend + cross


# %% wrong whole-unit-step: predicts one unit on
def marginal_effect(coefficients, tv, radio):
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    sales = PolynomialFeatures(2).fit_transform([[tv, radio], [tv + 1, radio]]) @ [
        coefficients[n] for n in names
    ]
    return sales[1] - sales[0]


# %% wrong constant-answer: the lesson's fit
def marginal_effect(coefficients, tv, radio):
    b = fit_interaction(X_ads, y_ads)
    linear = b["TV"]
    bend = 2 * b["TV^2"] * tv
    cross = b["TV Radio"] * radio
    return linear + bend + cross


# %% wrong mutates-input: pops the entries
def marginal_effect(coefficients, tv, radio):
    return coefficients.pop("TV") + 2 * tv * coefficients.pop("TV^2") + radio * coefficients.pop("TV Radio")


# %% wrong misaligned-terms: unpacks the values by position
def marginal_effect(coefficients, tv, radio):
    b0, b1, b2, b3, b4, b5 = coefficients.values()
    return b1 + 2 * b3 * tv + b4 * radio


# %% wrong stale-state: remembers slopes by point
known = {}


def marginal_effect(coefficients, tv, radio):
    b = coefficients
    linear = b["TV"]
    bend = 2 * b["TV^2"] * tv
    cross = b["TV Radio"] * radio
    return known.setdefault((tv, radio), linear + bend + cross)


# %% wrong array-as-number: float of a one-row product
def marginal_effect(coefficients, tv, radio):
    return float(np.array([[1, 2 * tv, radio]]) @ [coefficients[k] for k in ("TV", "TV^2", "TV Radio")])


# %% wrong missing-brackets: a central difference over 2 * h
def marginal_effect(coefficients, tv, radio):
    b, h = coefficients, 0.01
    f = lambda t: b["TV"] * t + b["TV^2"] * t * t + b["TV Radio"] * t * radio
    return (f(tv + h) - f(tv - h)) / 2 * h


# %% wrong: a forward step of 0.01
def marginal_effect(coefficients, tv, radio):
    b, h = coefficients, 0.01
    f = lambda t: b["TV"] * t + b["TV^2"] * t * t + b["TV Radio"] * t * radio
    return (f(tv + h) - f(tv)) / h


# %% wrong: never negative
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    linear = b["TV"]
    bend = 2 * b["TV^2"] * tv
    cross = b["TV Radio"] * radio
    return max(0.0, linear + bend + cross)


# %% right: a central difference, exact for a parabola
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    f = lambda t: (
        b["1"]
        + b["TV"] * t
        + b["Radio"] * radio
        + b["TV^2"] * t * t
        + b["TV Radio"] * t * radio
        + b["Radio^2"] * radio**2
    )
    return f(tv + 0.5) - f(tv - 0.5)


# %% right: polyder of the slice
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return np.polyval(np.polyder([b["TV^2"], b["TV"] + b["TV Radio"] * radio, 0]), tv)


# %% right: a table of derivatives
def marginal_effect(coefficients, tv, radio):
    slopes = {"TV": 1, "TV^2": 2 * tv, "TV Radio": radio}
    return sum(v * slopes.get(k, 0) for k, v in coefficients.items())


# %% right: a complex step
def marginal_effect(coefficients, tv, radio):
    b, t = coefficients, tv + 1e-20j
    return (b["TV"] * t + b["TV^2"] * t * t + b["TV Radio"] * t * radio).imag / 1e-20


# %% wrong interaction-ignored: only the pure TV terms
def marginal_effect(coefficients, tv, radio):
    return coefficients["TV"] + 2 * tv * coefficients["TV^2"]


# %% wrong interaction-ignored square-term-slope: the TV coefficient
def marginal_effect(coefficients, tv, radio):
    return coefficients["TV"]


# %% wrong square-term-slope: no factor 2
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return b["TV"] + tv * b["TV^2"] + radio * b["TV Radio"]


# %% wrong square-term-slope: the power is not lowered
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return b["TV"] + 2 * b["TV^2"] * tv**2 + radio * b["TV Radio"]


# %% wrong product-term-slope: the product is kept whole
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return b["TV"] + 2 * b["TV^2"] * tv + b["TV Radio"] * tv * radio


# %% wrong product-term-slope interaction-ignored: tv in place of radio
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return b["TV"] + (2 * b["TV^2"] + b["TV Radio"]) * tv


# %% wrong whole-unit-step: the last unit bought
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    f = lambda t: t * (b["TV"] + b["TV^2"] * t + b["TV Radio"] * radio)
    return f(tv) - f(tv - 1)


# %% wrong constant-answer: reads the lesson's fit
def marginal_effect(coefficients, tv, radio):
    return ADS_FIT["TV"][0] + 2 * ADS_FIT["TV^2"][0] * tv + ADS_FIT["TV Radio"][0] * radio


# %% wrong mutates-input: pops the terms
def marginal_effect(coefficients, tv, radio):
    return coefficients.pop("TV") + 2 * tv * coefficients.pop("TV^2") + radio * coefficients.pop("TV Radio")


# %% wrong misaligned-terms: values unpacked by position
def marginal_effect(coefficients, tv, radio):
    _, b1, _, b3, b4, _ = coefficients.values()
    return b1 + 2 * b3 * tv + b4 * radio


# %% wrong missing-brackets: difference quotient
def marginal_effect(coefficients, tv, radio):
    b, h = coefficients, 1e-3
    f = lambda t: t * (b["TV"] + b["TV^2"] * t + b["TV Radio"] * radio)
    return f(tv + h) - f(tv - h) / (2 * h)


# %% wrong stale-state: cached by the point
_seen = {}


def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return _seen.setdefault((tv, radio), b["TV"] + 2 * b["TV^2"] * tv + b["TV Radio"] * radio)


# %% wrong: the Radio coefficient is added
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return b["TV"] + b["Radio"] + 2 * b["TV^2"] * tv + b["TV Radio"] * radio


# %% wrong: forward step of 0.001, too long for a large square
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    f = lambda t: t * (b["TV"] + b["TV^2"] * t + b["TV Radio"] * radio)
    return (f(tv + 0.001) - f(tv)) / 0.001
