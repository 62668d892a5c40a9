# %% right: a dot product with the derivative of each term
def marginal_effect(coefficients, tv, radio):
    return np.array([[coefficients[term] for term in ("TV", "TV^2", "TV Radio")]]) @ [1, 2 * tv, radio]


# %% right: a forward difference with a small step
def predict_sales(b, tv, radio):
    linear = b["1"] + b["TV"] * tv + b["Radio"] * radio
    return linear + b["TV^2"] * tv**2 + b["TV Radio"] * tv * radio + b["Radio^2"] * radio**2


def marginal_effect(coefficients, tv, radio):
    return (predict_sales(coefficients, tv + 1e-4, radio) - predict_sales(coefficients, tv, radio)) / 1e-4


# %% right: numpy differentiates the slice at this radio budget
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return np.polynomial.Polynomial([b["1"], b["TV"] + b["TV Radio"] * radio, b["TV^2"]]).deriv()(tv)


# %% right: rounded to four places
def marginal_effect(coefficients, tv, radio):
    return round(coefficients["TV"] + 2 * tv * coefficients["TV^2"] + radio * coefficients["TV Radio"], 4)


# %% wrong interaction-ignored: the TV coefficient alone
def marginal_effect(coefficients, tv, radio):
    return coefficients["TV"]


# %% wrong interaction-ignored: only the terms in TV alone
def marginal_effect(coefficients, tv, radio):
    return coefficients["TV"] + 2 * coefficients["TV^2"] * tv


# %% wrong square-term-slope: the square is left out, as it is tiny in the lesson
def marginal_effect(coefficients, tv, radio):
    return coefficients["TV"] + coefficients["TV Radio"] * radio


# %% wrong square-term-slope: the factor 2 is missing
def marginal_effect(coefficients, tv, radio):
    return coefficients["TV"] + coefficients["TV^2"] * tv + coefficients["TV Radio"] * radio


# %% wrong constant-answer: the true coefficients are typed in
def marginal_effect(coefficients, tv, radio):
    return 0.04 + 0.003 * radio


# %% wrong: the slope in Radio
def marginal_effect(coefficients, tv, radio):
    return coefficients["Radio"] + 2 * coefficients["Radio^2"] * radio + coefficients["TV Radio"] * tv


# %% wrong: the sales that TV accounts for, not their slope
def marginal_effect(coefficients, tv, radio):
    return tv * (coefficients["TV"] + coefficients["TV^2"] * tv + coefficients["TV Radio"] * radio)


# %% wrong whole-unit-step: the sales that one more unit adds
def marginal_effect(coefficients, tv, radio):
    def sales(tv):
        terms = {"TV": tv, "TV^2": tv**2, "TV Radio": tv * radio}
        return sum(coefficients[name] * value for name, value in terms.items())

    return sales(tv + 1) - sales(tv)


# %% wrong misaligned-terms: the values are read by position
def marginal_effect(coefficients, tv, radio):
    return np.dot(list(coefficients.values()), [0, 1, 0, 2 * tv, radio, 0])


# %% wrong: a step of 0.01, too long for a large square term
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    sales = np.polynomial.Polynomial([0, b["TV"] + b["TV Radio"] * radio, b["TV^2"]])
    return (sales(tv + 0.01) - sales(tv)) / 0.01


# %% wrong product-term-slope: the product is not differentiated
def marginal_effect(coefficients, tv, radio):
    return coefficients["TV"] + 2 * coefficients["TV^2"] * tv + coefficients["TV Radio"] * tv * radio


# %% wrong product-term-slope: product rule as if both moved
def marginal_effect(coefficients, tv, radio):
    b = coefficients
    return b["TV"] + 2 * b["TV^2"] * tv + b["TV Radio"] * (tv + radio)


# %% wrong mutates-input: pops the coefficients
def marginal_effect(coefficients, tv, radio):
    return coefficients.pop("TV") + 2 * coefficients.pop("TV^2") * tv + coefficients.pop("TV Radio") * radio
