# %% right: grid over c with a linear fit inside, backward loop
def predict_demand(X, y, X_new):
    best = None
    for c in np.geomspace(0.5, 15, 300):
        line = np.polyfit(np.exp(-X[:, 0] / c), y, 1)
        error = np.mean((np.polyval(line, np.exp(-X[:, 0] / c)) - y) ** 2)
        if best is None or error < best[0]:
            best = (error, c, line)
    return np.polyval(best[2], np.exp(-X_new[:, 0] / best[1])).tolist()


def clearing_price(prices, demand, stock):
    i = len(prices) - 1
    while i > 0 and demand[i] < stock:
        i -= 1
    return prices[i]


# %% right: spline pipeline, max with initial
def predict_demand(X, y, X_new):
    return make_pipeline(SplineTransformer(n_knots=8), LinearRegression()).fit(X, y).predict(X_new)


def clearing_price(prices, demand, stock):
    return np.max(prices, where=demand >= stock, initial=prices[0])


# %% right: polynomial in 1 / price, pandas query
import pandas as pd


def predict_demand(X, y, X_new):
    return np.polynomial.Chebyshev.fit(1 / X.ravel(), y, 6)(1 / X_new.ravel())


def clearing_price(prices, demand, stock):
    table = pd.DataFrame({"price": prices, "demand": demand})
    sold = table[table.demand >= stock]
    return table.price.min() if sold.empty else sold.price.max()


# %% right: RidgeCV on degree 12, searchsorted on the running maximum
def predict_demand(X, y, X_new):
    ridge = RidgeCV(alphas=np.logspace(-8, 0, 17))
    model = make_pipeline(PolynomialFeatures(12, include_bias=False), StandardScaler(), ridge)
    return model.fit(X, y).predict(X_new)


def clearing_price(prices, demand, stock):
    from_right = np.searchsorted(np.maximum.accumulate(demand[::-1]), stock)
    return prices[max(len(prices) - 1 - from_right, 0)]


# %% wrong predictions-reordered: sorts both inputs for the spline
def predict_demand(X, y, X_new):
    order = np.argsort(X[:, 0])
    return make_smoothing_spline(X[order, 0], y[order])(np.sort(X_new[:, 0]))


def clearing_price(prices, demand, stock):
    return max(prices[demand >= stock], default=prices[0])


# %% wrong wrong-end: first price that sells out
def predict_demand(X, y, X_new):
    return np.polynomial.Polynomial.fit(X[:, 0], y, 7)(X_new[:, 0])


def clearing_price(prices, demand, stock):
    return prices[np.argmax(demand >= stock)]


# %% wrong curve-too-stiff: exponential without a floor
def predict_demand(X, y, X_new):
    (b, c), _ = curve_fit(lambda x, b, c: b * np.exp(-x / c), X[:, 0], y, p0=[190, 2.7])
    return b * np.exp(-X_new[:, 0] / c)


def clearing_price(prices, demand, stock):
    return max(prices[demand >= stock], default=prices[0])


# %% wrong: demand rounded to whole cakes before the comparison
def predict_demand(X, y, X_new):
    return np.polynomial.Polynomial.fit(X[:, 0], y, 7)(X_new[:, 0])


def clearing_price(prices, demand, stock):
    return max(prices[np.round(demand) >= stock], default=prices[0])


# %% wrong wrong-end: the sold-out row with the least demand
def predict_demand(X, y, X_new):
    return np.polynomial.Polynomial.fit(X[:, 0], y, 7)(X_new[:, 0])


def clearing_price(prices, demand, stock):
    sells = demand >= stock
    if not sells.any():
        return prices[0]
    return prices[demand == demand[sells].min()].max()


# %% right: Chebyshev degree 9
def predict_demand(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def clearing_price(prices, demand, stock):
    return max(prices[demand >= stock], default=prices[0])


# %% right: curve_fit, list
def predict_demand(X, y, X_new):
    def form(x, a, b, c):
        return a + b * np.exp(-x / c)

    best, _ = curve_fit(form, X[:, 0], y, p0=[18, 190, 2.7], bounds=(0, np.inf))
    return [form(row[0], *best) for row in X_new]


def clearing_price(prices, demand, stock):
    for i in range(len(prices) - 1, -1, -1):
        if demand[i] >= stock:
            return float(prices[i])
    return float(prices[0])


# %% right: spline with searched knots
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(), LinearRegression())
    grid = {"splinetransformer__n_knots": [5, 8, 12, 16]}
    return GridSearchCV(model, grid, cv=5).fit(X, y).predict(X_new)


def clearing_price(prices, demand, stock):
    return np.where(demand >= stock, prices, prices.min()).max()


# %% right: smoothing spline of means, Series
def predict_demand(X, y, X_new):
    import pandas as pd

    groups = pd.Series(y).groupby(X[:, 0]).mean()
    curve = make_smoothing_spline(groups.index.to_numpy(), groups.to_numpy())
    return pd.Series(curve(X_new[:, 0]))


def clearing_price(prices, demand, stock):
    import pandas as pd

    sold = pd.Series(demand, index=prices).loc[lambda s: s >= stock]
    return prices[0] if sold.empty else sold.index[-1]


# %% wrong curve-too-stiff: parabola
def predict_demand(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 2)
    return fit(X_new.ravel())


def clearing_price(prices, demand, stock):
    return max(prices[demand >= stock], default=prices[0])


# %% wrong predictions-reordered: sorted
def predict_demand(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(np.sort(X_new.ravel()))


def clearing_price(prices, demand, stock):
    for i in range(len(prices) - 1, -1, -1):
        if demand[i] >= stock:
            return float(prices[i])
    return float(prices[0])


# %% wrong curve-chases-noise: interpolation
def predict_demand(X, y, X_new):
    order = np.argsort(X[:, 0])
    return np.interp(X_new[:, 0], X[order, 0], y[order])


def clearing_price(prices, demand, stock):
    return max(prices[demand >= stock], default=prices[0])


# %% wrong wrong-end: lowest
def predict_demand(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def clearing_price(prices, demand, stock):
    return min(prices[demand >= stock], default=prices[0])


# %% wrong height-for-decision: demand
def predict_demand(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def clearing_price(prices, demand, stock):
    for i in range(len(prices) - 1, -1, -1):
        if demand[i] >= stock:
            return float(demand[i])
    return float(prices[0])


# %% wrong: loop skips the highest price
def predict_demand(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def clearing_price(prices, demand, stock):
    for i in range(len(prices) - 2, -1, -1):
        if demand[i] >= stock:
            return float(prices[i])
    return float(prices[0])


# %% wrong: strict
def predict_demand(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def clearing_price(prices, demand, stock):
    return max(prices[demand > stock], default=prices[0])


# %% right: Chebyshev of degree 12; mask
def predict_demand(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(X_new.ravel())


def clearing_price(prices, demand, stock):
    ok = demand >= stock
    return prices[ok].max() if ok.any() else prices[0]


# %% right: curve_fit of the true form; backward loop
def predict_demand(X, y, X_new):
    def shape(x, a, b, c):
        return a + b * np.exp(-x / c)

    guess = np.array([18, 190, 2.7])
    found, _ = curve_fit(shape, X.ravel(), y, p0=guess, bounds=(0, np.inf))
    return shape(X_new.ravel(), *found)


def clearing_price(prices, demand, stock):
    for i in reversed(range(len(prices))):
        if demand[i] >= stock:
            return prices[i]
    return prices[0]


# %% right: spline pipeline; max with a default
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% right: lstsq by hand; pandas query
def predict_demand(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


import pandas as pd


def clearing_price(prices, demand, stock):
    sold = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return float(prices[0] if sold.empty else sold.p.iloc[-1])


# %% wrong curve-too-stiff: a parabola
def predict_demand(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 2)
    return curve(X_new.ravel())


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% wrong curve-too-stiff: a line through log demand
def predict_demand(X, y, X_new):
    line = np.polyfit(X[:, 0], np.log(np.maximum(y, 1)), 1)
    return np.exp(np.polyval(line, X_new[:, 0]))


import pandas as pd


def clearing_price(prices, demand, stock):
    sold = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return float(prices[0] if sold.empty else sold.p.iloc[-1])


# %% wrong curve-too-stiff penalty-added: ridge with a strong penalty
def predict_demand(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(10), StandardScaler(), Ridge(alpha=20))
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    ok = demand >= stock
    return prices[ok].max() if ok.any() else prices[0]


# %% wrong curve-chases-noise: nearest neighbour
from sklearn.neighbors import KNeighborsRegressor


def predict_demand(X, y, X_new):
    return KNeighborsRegressor(1).fit(X, y).predict(X_new)


def clearing_price(prices, demand, stock):
    for i in reversed(range(len(prices))):
        if demand[i] >= stock:
            return prices[i]
    return prices[0]


# %% wrong curve-chases-noise: joins the dots
def predict_demand(X, y, X_new):
    order = np.argsort(X[:, 0])
    return np.interp(X_new[:, 0], X[order, 0], y[order])


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% wrong predictions-reordered: X_new sorted
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X, y)
    return model.predict(np.sort(X_new, axis=0))


import pandas as pd


def clearing_price(prices, demand, stock):
    sold = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return float(prices[0] if sold.empty else sold.p.iloc[-1])


# %% wrong rescaled-at-predict: X_new standardised by itself
def predict_demand(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = StandardScaler().fit_transform(X_new)
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def clearing_price(prices, demand, stock):
    ok = demand >= stock
    return prices[ok].max() if ok.any() else prices[0]


# %% wrong not-scaled-at-predict: raw X_new
def predict_demand(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return X_new**powers @ w


def clearing_price(prices, demand, stock):
    for i in reversed(range(len(prices))):
        if demand[i] >= stock:
            return prices[i]
    return prices[0]


# %% wrong missing-intercept: powers from 1
def predict_demand(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(1, 12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% wrong scaled-bias-column missing-intercept: the scaler zeroes the ones
def predict_demand(X, y, X_new):
    model = make_pipeline(
        StandardScaler(), PolynomialFeatures(11), StandardScaler(), LinearRegression(fit_intercept=False)
    )
    model.fit(X, y)
    return model.predict(X_new)


import pandas as pd


def clearing_price(prices, demand, stock):
    sold = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return float(prices[0] if sold.empty else sold.p.iloc[-1])


# %% wrong unscaled-features: raw powers into LinearRegression
def predict_demand(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(12), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    ok = demand >= stock
    return prices[ok].max() if ok.any() else prices[0]


# %% wrong reversed-coefficients: lowest power first into polyval
def predict_demand(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return np.polyval(w, z_new[:, 0])


def clearing_price(prices, demand, stock):
    for i in reversed(range(len(prices))):
        if demand[i] >= stock:
            return prices[i]
    return prices[0]


# %% wrong constant-answer: fits the practice data
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X_price, y_demand)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% wrong constant-answer: practice curve typed in
def predict_demand(X, y, X_new):
    x = X_new.ravel()
    return 18 + 190 * np.exp(-x / 2.7)


import pandas as pd


def clearing_price(prices, demand, stock):
    sold = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return float(prices[0] if sold.empty else sold.p.iloc[-1])


# %% wrong mutates-input: centres in place
def predict_demand(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    X_new -= mean
    z_new = X_new / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def clearing_price(prices, demand, stock):
    ok = demand >= stock
    return prices[ok].max() if ok.any() else prices[0]


# %% wrong stale-state: fitted only once
kept = {}


def predict_demand(X, y, X_new):
    if not kept:
        kept["curve"] = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return kept["curve"](X_new.ravel())


def clearing_price(prices, demand, stock):
    for i in reversed(range(len(prices))):
        if demand[i] >= stock:
            return prices[i]
    return prices[0]


# %% wrong broadcast-residual: degree chosen by a column minus a flat y
def predict_demand(X, y, X_new):
    x = X[:, 0]
    folds = list(KFold(5, shuffle=True).split(x))
    scores = {}
    for degree in range(2, 15):
        scores[degree] = sum(
            np.mean((np.polynomial.Polynomial.fit(x[a], y[a], degree)(X[b]) - y[b]) ** 2) for a, b in folds
        )
    best = min(scores, key=scores.get)
    print("degree", best)
    return np.polynomial.Polynomial.fit(x, y, best)(X_new[:, 0]).tolist()


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% wrong: x sorted without y
def predict_demand(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(np.sort(X.ravel()), y, 12)
    return curve(X_new.ravel())


import pandas as pd


def clearing_price(prices, demand, stock):
    sold = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return float(prices[0] if sold.empty else sold.p.iloc[-1])


# %% wrong wrong-end: lowest price that sells out
def predict_demand(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(X_new.ravel())


def clearing_price(prices, demand, stock):
    ok = demand >= stock
    return prices[ok].min() if ok.any() else prices[0]


# %% wrong wrong-end: forward loop
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    for i in range(len(prices)):
        if demand[i] >= stock:
            return prices[i]
    return prices[0]


# %% wrong position-for-decision: row number
def predict_demand(X, y, X_new):
    def shape(x, a, b, c):
        return a + b * np.exp(-x / c)

    guess = np.array([18, 190, 2.7])
    found, _ = curve_fit(shape, X.ravel(), y, p0=guess, bounds=(0, np.inf))
    return shape(X_new.ravel(), *found)


def clearing_price(prices, demand, stock):
    for i in reversed(range(len(prices))):
        if demand[i] >= stock:
            return i
    return 0


# %% wrong height-for-decision: demand at that row
def predict_demand(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


import pandas as pd


def clearing_price(prices, demand, stock):
    sold = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return float(prices[0] if sold.empty else sold.d.iloc[-1])


# %% wrong mutates-input: blanks the prices that fail
def predict_demand(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(X_new.ravel())


def clearing_price(prices, demand, stock):
    ok = demand >= stock
    prices[~ok] = prices[0]
    return prices.max()


# %% wrong constant-answer: stock of 60 typed in
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= 60), default=min(prices))


# %% wrong: strictly more than the stock
def predict_demand(X, y, X_new):
    def shape(x, a, b, c):
        return a + b * np.exp(-x / c)

    guess = np.array([18, 190, 2.7])
    found, _ = curve_fit(shape, X.ravel(), y, p0=guess, bounds=(0, np.inf))
    return shape(X_new.ravel(), *found)


def clearing_price(prices, demand, stock):
    ok = demand > stock
    return prices[ok].max() if ok.any() else prices[0]


# %% wrong: falls back on the highest price
def predict_demand(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=max(prices))


# %% wrong: counts the rows, as if demand only fell
def predict_demand(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(X_new.ravel())


def clearing_price(prices, demand, stock):
    ok = demand >= stock
    return prices[ok.sum() - 1] if ok.any() else prices[0]


# %% right: Polynomial.fit; mask
def predict_demand(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 6)
    return curve(X_new.ravel())


def clearing_price(prices, demand, stock):
    sells_out = demand >= stock
    if not sells_out.any():
        return prices[0]
    return prices[sells_out].max()


# %% right: curve_fit; backward loop
def predict_demand(X, y, X_new):
    def shape(x, a, b, c):
        return a + b * np.exp(-x / c)

    found, _ = curve_fit(shape, X[:, 0], y, p0=[18, 190, 2.7], maxfev=20000)
    return shape(X_new[:, 0], *found)


def clearing_price(prices, demand, stock):
    for i in range(len(prices) - 1, -1, -1):
        if demand[i] >= stock:
            return prices[i]
    return prices[0]


# %% right: lstsq by hand; max with a default
def predict_demand(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(6 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(6 + 1)
    return B @ w


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% right: degree by shuffled CV; pandas
def predict_demand(X, y, X_new):
    pipe = make_pipeline(StandardScaler(), PolynomialFeatures(), LinearRegression())
    folds = KFold(4, shuffle=True)
    search = GridSearchCV(
        pipe, {"polynomialfeatures__degree": [2, 6, 8, 10]}, cv=folds, scoring="neg_mean_squared_error"
    )
    search.fit(X, y)
    print(search.best_params_)
    return search.predict(X_new)


import pandas as pd


def clearing_price(prices, demand, stock):
    table = pd.DataFrame({"price": prices, "demand": demand})
    ok = table[table.demand >= stock]
    return float(prices[0] if ok.empty else ok.price.iloc[-1])


# %% wrong curve-too-stiff: a parabola
def predict_demand(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 2)
    return curve(X_new.ravel())


def clearing_price(prices, demand, stock):
    for i in range(len(prices) - 1, -1, -1):
        if demand[i] >= stock:
            return prices[i]
    return prices[0]


# %% wrong curve-too-stiff: line through log demand
def predict_demand(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), np.log(np.maximum(y, 1)), 1)
    return np.exp(curve(X_new.ravel()))


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% wrong curve-chases-noise: interpolates the rows
def predict_demand(X, y, X_new):
    order = np.argsort(X[:, 0])
    return np.interp(X_new[:, 0], X[order, 0], y[order])


import pandas as pd


def clearing_price(prices, demand, stock):
    table = pd.DataFrame({"price": prices, "demand": demand})
    ok = table[table.demand >= stock]
    return float(prices[0] if ok.empty else ok.price.iloc[-1])


# %% wrong curve-chases-noise: nearest neighbour
from sklearn.neighbors import KNeighborsRegressor


def predict_demand(X, y, X_new):
    model = KNeighborsRegressor(1)
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    sells_out = demand >= stock
    if not sells_out.any():
        return prices[0]
    return prices[sells_out].max()


# %% wrong predictions-reordered: sorted as for a plot
def predict_demand(X, y, X_new):
    def shape(x, a, b, c):
        return a + b * np.exp(-x / c)

    found, _ = curve_fit(shape, X[:, 0], y, p0=[18, 190, 2.7], maxfev=20000)
    return shape(np.sort(X_new[:, 0]), *found)


def clearing_price(prices, demand, stock):
    for i in range(len(prices) - 1, -1, -1):
        if demand[i] >= stock:
            return prices[i]
    return prices[0]


# %% wrong rescaled-at-predict: new rows use their own mean and std
def predict_demand(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(6 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - X_new.mean()) / X_new.std()) ** np.arange(6 + 1)
    return B @ w


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% wrong not-scaled-at-predict: coefficients of the mapped domain used on raw x
def predict_demand(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 6)
    return np.polynomial.polynomial.polyval(X_new.ravel(), curve.coef)


import pandas as pd


def clearing_price(prices, demand, stock):
    table = pd.DataFrame({"price": prices, "demand": demand})
    ok = table[table.demand >= stock]
    return float(prices[0] if ok.empty else ok.price.iloc[-1])


# %% wrong missing-intercept: powers from 1
def predict_demand(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(1, 6 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(1, 6 + 1)
    return B @ w


def clearing_price(prices, demand, stock):
    sells_out = demand >= stock
    if not sells_out.any():
        return prices[0]
    return prices[sells_out].max()


# %% wrong scaled-bias-column: scaler zeroes the ones, intercept off
def predict_demand(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(6), StandardScaler(), LinearRegression(fit_intercept=False))
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    for i in range(len(prices) - 1, -1, -1):
        if demand[i] >= stock:
            return prices[i]
    return prices[0]


# %% wrong unscaled-features: degree 10 on raw powers
def predict_demand(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(10), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% wrong reversed-coefficients: polyval with lowest-first weights
def predict_demand(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(6 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    return np.polyval(w, (X_new[:, 0] - m) / s)


import pandas as pd


def clearing_price(prices, demand, stock):
    table = pd.DataFrame({"price": prices, "demand": demand})
    ok = table[table.demand >= stock]
    return float(prices[0] if ok.empty else ok.price.iloc[-1])


# %% wrong constant-answer: fits the practice data
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X_price, y_demand)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    sells_out = demand >= stock
    if not sells_out.any():
        return prices[0]
    return prices[sells_out].max()


# %% wrong constant-answer: practice formula typed in
def predict_demand(X, y, X_new):
    x = X_new.ravel()
    return 18 + 190 * np.exp(-x / 2.7)


def clearing_price(prices, demand, stock):
    for i in range(len(prices) - 1, -1, -1):
        if demand[i] >= stock:
            return prices[i]
    return prices[0]


# %% wrong stale-state: fits only once
def predict_demand(X, y, X_new, cache={}):
    if "curve" not in cache:
        cache["curve"] = np.polynomial.Polynomial.fit(X.ravel(), y, 6)
    return cache["curve"](X_new.ravel())


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% wrong mutates-input: centres y in place
def predict_demand(X, y, X_new):
    level = y.mean()
    y -= level
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 6)
    return curve(X_new.ravel()) + level


import pandas as pd


def clearing_price(prices, demand, stock):
    table = pd.DataFrame({"price": prices, "demand": demand})
    ok = table[table.demand >= stock]
    return float(prices[0] if ok.empty else ok.price.iloc[-1])


# %% wrong broadcast-residual: hand-made loss subtracts flat y from a column
from scipy.optimize import minimize


def predict_demand(X, y, X_new):
    def shape(x, a, b, c):
        return a + b * np.exp(-x / c)

    found = minimize(
        lambda p: np.mean((shape(X, *p) - y) ** 2),
        [18, 190, 2.7],
        method="Nelder-Mead",
        options={"maxfev": 200},
    ).x
    return shape(X_new[:, 0], *found)


def clearing_price(prices, demand, stock):
    sells_out = demand >= stock
    if not sells_out.any():
        return prices[0]
    return prices[sells_out].max()


# %% wrong missing-intercept curve-too-stiff: exponential with no floor
def predict_demand(X, y, X_new):
    def shape(x, b, c):
        return b * np.exp(-x / c)

    found, _ = curve_fit(shape, X[:, 0], y, p0=[190, 2.7], maxfev=20000)
    return shape(X_new[:, 0], *found)


def clearing_price(prices, demand, stock):
    for i in range(len(prices) - 1, -1, -1):
        if demand[i] >= stock:
            return prices[i]
    return prices[0]


# %% wrong wrong-end: first row
def predict_demand(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 6)
    return curve(X_new.ravel())


import pandas as pd


def clearing_price(prices, demand, stock):
    table = pd.DataFrame({"price": prices, "demand": demand})
    ok = table[table.demand >= stock]
    return float(prices[0] if ok.empty else ok.price.iloc[0])


# %% wrong wrong-end: stops at the first shortfall
def predict_demand(X, y, X_new):
    def shape(x, a, b, c):
        return a + b * np.exp(-x / c)

    found, _ = curve_fit(shape, X[:, 0], y, p0=[18, 190, 2.7], maxfev=20000)
    return shape(X_new[:, 0], *found)


def clearing_price(prices, demand, stock):
    sells_out = demand >= stock
    if not sells_out.any():
        return prices[0]
    if sells_out.all():
        return prices[-1]
    return prices[max(np.argmin(sells_out) - 1, 0)]


# %% wrong position-for-decision: the row
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    for i in range(len(prices) - 1, -1, -1):
        if demand[i] >= stock:
            return i
    return prices[0]


# %% wrong height-for-decision: the demand
def predict_demand(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(6 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(6 + 1)
    return B @ w


import pandas as pd


def clearing_price(prices, demand, stock):
    table = pd.DataFrame({"price": prices, "demand": demand})
    ok = table[table.demand >= stock]
    return float(prices[0] if ok.empty else ok.demand.iloc[-1])


# %% wrong constant-answer: stock 60 typed in
def predict_demand(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 6)
    return curve(X_new.ravel())


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= 60), default=min(prices))


# %% wrong mutates-input: subtracts the stock in place
def predict_demand(X, y, X_new):
    def shape(x, a, b, c):
        return a + b * np.exp(-x / c)

    found, _ = curve_fit(shape, X[:, 0], y, p0=[18, 190, 2.7], maxfev=20000)
    return shape(X_new[:, 0], *found)


def clearing_price(prices, demand, stock):
    demand -= stock
    sells_out = demand >= 0
    if not sells_out.any():
        return prices[0]
    return prices[sells_out].max()


# %% wrong: strict comparison
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d > stock), default=min(prices))


# %% wrong: falls back on the highest price
def predict_demand(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(6 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(6 + 1)
    return B @ w


def clearing_price(prices, demand, stock):
    for i in range(len(prices) - 1, -1, -1):
        if demand[i] >= stock:
            return prices[i]
    return prices[-1]


# %% right: curve_fit on the true form; decision by a loop
def predict_demand(X, y, X_new):
    def form(x, a, b, c):
        return a + b * np.exp(-x / c)

    found, _ = curve_fit(form, X[:, 0], y, p0=[18, 190, 2.7], maxfev=20000)
    return form(X_new[:, 0], *found)


def clearing_price(prices, demand, stock):
    for i in range(len(prices) - 1, -1, -1):
        if demand[i] >= stock:
            return prices[i]
    return prices[0]


# %% right: spline pipeline; decision by pandas
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


import pandas as pd


def clearing_price(prices, demand, stock):
    ok = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return float(prices.min() if ok.empty else ok["p"].iloc[-1])


# %% right: RidgeCV, list out; decision by another search
def predict_demand(X, y, X_new):
    model = make_pipeline(
        StandardScaler(), PolynomialFeatures(10), StandardScaler(), RidgeCV(alphas=np.logspace(-8, 0, 9))
    )
    return model.fit(X, y).predict(X_new).tolist()


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% right: hand-made lstsq; decision by numpy
def predict_demand(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(8)
    return B @ w


def clearing_price(prices, demand, stock):
    sold_out = prices[demand >= stock]
    return sold_out.max() if sold_out.size else prices[0]


# %% wrong wrong-end: lowest price that sells out
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    sold_out = prices[demand >= stock]
    return sold_out.min() if sold_out.size else prices[0]


# %% wrong wrong-end: loop runs upwards
def predict_demand(X, y, X_new):
    def form(x, a, b, c):
        return a + b * np.exp(-x / c)

    found, _ = curve_fit(form, X[:, 0], y, p0=[18, 190, 2.7], maxfev=20000)
    return form(X_new[:, 0], *found)


def clearing_price(prices, demand, stock):
    for i in range(len(prices)):
        if demand[i] >= stock:
            return prices[i]
    return prices[0]


# %% wrong wrong-end: stops before the first shortfall
def predict_demand(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(8)
    return B @ w


def clearing_price(prices, demand, stock):
    for i in range(len(prices)):
        if demand[i] < stock:
            return prices[max(i - 1, 0)]
    return prices[-1]


# %% wrong position-for-decision: row number
def predict_demand(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 7)
    return curve(X_new.ravel())


def clearing_price(prices, demand, stock):
    for i in range(len(prices) - 1, -1, -1):
        if demand[i] >= stock:
            return i
    return 0


# %% wrong height-for-decision: demand at that row
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


import pandas as pd


def clearing_price(prices, demand, stock):
    ok = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return float(prices.min() if ok.empty else ok["d"].iloc[-1])


# %% wrong constant-answer: stock 60 typed in
def predict_demand(X, y, X_new):
    def form(x, a, b, c):
        return a + b * np.exp(-x / c)

    found, _ = curve_fit(form, X[:, 0], y, p0=[18, 190, 2.7], maxfev=20000)
    return form(X_new[:, 0], *found)


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= 60), default=min(prices))


# %% wrong mutates-input: stock subtracted in place
def predict_demand(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(8)
    return B @ w


def clearing_price(prices, demand, stock):
    demand -= stock
    sold_out = prices[demand >= 0]
    return sold_out.max() if sold_out.size else prices[0]


# %% wrong: strictly above
def predict_demand(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 7)
    return curve(X_new.ravel())


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d > stock), default=min(prices))


# %% wrong: fallback is the highest price
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


import pandas as pd


def clearing_price(prices, demand, stock):
    ok = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return float(prices.max() if ok.empty else ok["p"].iloc[-1])


# %% wrong wrong-end: lowest sufficient demand is taken
def predict_demand(X, y, X_new):
    def form(x, a, b, c):
        return a + b * np.exp(-x / c)

    found, _ = curve_fit(form, X[:, 0], y, p0=[18, 190, 2.7], maxfev=20000)
    return form(X_new[:, 0], *found)


import pandas as pd


def clearing_price(prices, demand, stock):
    ok = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return float(prices.min() if ok.empty else ok["p"][ok["d"].idxmin()])


# %% wrong curve-too-stiff: a parabola
def predict_demand(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 2)
    return curve(X_new.ravel())


def clearing_price(prices, demand, stock):
    for i in range(len(prices) - 1, -1, -1):
        if demand[i] >= stock:
            return prices[i]
    return prices[0]


# %% wrong curve-too-stiff: heavy ridge penalty
def predict_demand(X, y, X_new):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(10), StandardScaler(), Ridge(alpha=300))
    return model.fit(X, y).predict(X_new).tolist()


import pandas as pd


def clearing_price(prices, demand, stock):
    ok = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return float(prices.min() if ok.empty else ok["p"].iloc[-1])


# %% wrong curve-chases-noise: nearest neighbour
from sklearn.neighbors import KNeighborsRegressor


def predict_demand(X, y, X_new):
    return KNeighborsRegressor(n_neighbors=1).fit(X, y).predict(X_new)


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% wrong curve-chases-noise: 220 knots
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=220), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    sold_out = prices[demand >= stock]
    return sold_out.max() if sold_out.size else prices[0]


# %% wrong predictions-reordered: X_new sorted
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(np.sort(X_new, axis=0))


def clearing_price(prices, demand, stock):
    for i in range(len(prices) - 1, -1, -1):
        if demand[i] >= stock:
            return prices[i]
    return prices[0]


# %% wrong rescaled-at-predict: X_new scaled by itself
def predict_demand(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - X_new.mean()) / X_new.std()) ** np.arange(8)
    return B @ w


import pandas as pd


def clearing_price(prices, demand, stock):
    ok = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return float(prices.min() if ok.empty else ok["p"].iloc[-1])


# %% wrong not-scaled-at-predict: raw X_new
def predict_demand(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = X_new ** np.arange(8)
    return B @ w


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% wrong missing-intercept: powers from 1
def predict_demand(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(1, 8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(1, 8)
    return B @ w


def clearing_price(prices, demand, stock):
    sold_out = prices[demand >= stock]
    return sold_out.max() if sold_out.size else prices[0]


# %% wrong scaled-bias-column missing-intercept: ones scaled to zero, no intercept
def predict_demand(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(6), StandardScaler(), LinearRegression(fit_intercept=False))
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    for i in range(len(prices) - 1, -1, -1):
        if demand[i] >= stock:
            return prices[i]
    return prices[0]


# %% wrong unscaled-features: raw degree 12
def predict_demand(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(12), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


import pandas as pd


def clearing_price(prices, demand, stock):
    ok = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return float(prices.min() if ok.empty else ok["p"].iloc[-1])


# %% wrong reversed-coefficients: np.polyval on lowest-first weights
def predict_demand(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    return np.polyval(w, (X_new[:, 0] - m) / s)


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% wrong constant-answer: returns the first guess
def predict_demand(X, y, X_new):
    def form(x, a, b, c):
        return a + b * np.exp(-x / c)

    found, _ = curve_fit(form, X[:, 0], y, p0=[18, 190, 2.7], maxfev=20000)
    return form(X_new[:, 0], *[18, 190, 2.7])


def clearing_price(prices, demand, stock):
    sold_out = prices[demand >= stock]
    return sold_out.max() if sold_out.size else prices[0]


# %% wrong stale-state: model fitted once and kept
kept = {}


def predict_demand(X, y, X_new):
    if "model" not in kept:
        kept["model"] = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
        kept["model"].fit(X, y)
    return kept["model"].predict(X_new)


def clearing_price(prices, demand, stock):
    for i in range(len(prices) - 1, -1, -1):
        if demand[i] >= stock:
            return prices[i]
    return prices[0]


# %% wrong mutates-input: y centred in place
def predict_demand(X, y, X_new):
    level = y.mean()
    y -= level
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 7)
    return level + curve(X_new.ravel())


import pandas as pd


def clearing_price(prices, demand, stock):
    ok = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return float(prices.min() if ok.empty else ok["p"].iloc[-1])


# %% wrong: log y fitted and never turned back
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, np.log(np.maximum(y, 0.1)))
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% right: curve_fit on the true form; decision in a loop
def predict_demand(X, y, X_new):
    def curve(x, a, b, c):
        return a + b * np.exp(-x / c)

    found, _ = curve_fit(curve, X.ravel(), y, p0=[18, 190, 2.7], maxfev=20000)
    return curve(X_new.ravel(), *found)


def clearing_price(prices, demand, stock):
    for i in reversed(range(len(prices))):
        if demand[i] >= stock:
            return float(prices[i])
    return float(prices[0])


# %% right: fixed-degree Chebyshev; decision with pandas
def predict_demand(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 9)
    return fit(X_new[:, 0])


def clearing_price(prices, demand, stock):
    import pandas as pd

    rows = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return prices.min() if rows.empty else rows.p.iloc[-1]


# %% right: spline; decision in one expression
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=9), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% right: RidgeCV, returns a column; decision with numpy
def predict_demand(X, y, X_new):
    pipe = make_pipeline(
        StandardScaler(), PolynomialFeatures(12), StandardScaler(), RidgeCV(alphas=np.logspace(-8, 0, 9))
    )
    return pipe.fit(X, y).predict(X_new).reshape(-1, 1)


def clearing_price(prices, demand, stock):
    ok = prices[demand >= stock]
    return ok.max() if ok.size else prices[0]


# %% wrong curve-too-stiff: degree 2
def predict_demand(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 2)
    return fit(X_new[:, 0])


def clearing_price(prices, demand, stock):
    import pandas as pd

    rows = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return prices.min() if rows.empty else rows.p.iloc[-1]


# %% wrong curve-too-stiff: ridge with a heavy penalty
def predict_demand(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(8), StandardScaler(), Ridge(alpha=30))
    return model.fit(X, y).predict(X_new)


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% wrong curve-chases-noise: nearest row
def predict_demand(X, y, X_new):
    nearest = np.abs(X_new - X.T).argmin(axis=1)
    return y[nearest]


def clearing_price(prices, demand, stock):
    ok = prices[demand >= stock]
    return ok.max() if ok.size else prices[0]


# %% wrong curve-chases-noise: 200 knots
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=200), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    for i in reversed(range(len(prices))):
        if demand[i] >= stock:
            return float(prices[i])
    return float(prices[0])


# %% wrong predictions-reordered: new rows sorted
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=9), LinearRegression())
    model.fit(X, y)
    return model.predict(np.sort(X_new, axis=0))


def clearing_price(prices, demand, stock):
    import pandas as pd

    rows = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return prices.min() if rows.empty else rows.p.iloc[-1]


# %% wrong rescaled-at-predict: new powers get their own statistics
def predict_demand(X, y, X_new):
    powers = np.arange(1, 8)
    P, N = X**powers, X_new**powers
    mu, sd = P.mean(axis=0), P.std(axis=0)
    P = (P - mu) / sd
    N = (N - N.mean(axis=0)) / N.std(axis=0)
    w = np.linalg.lstsq(np.c_[np.ones(len(P)), P], y, rcond=None)[0]
    return w[0] + N @ w[1:]


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% wrong not-scaled-at-predict: new powers left raw
def predict_demand(X, y, X_new):
    powers = np.arange(1, 8)
    P, N = X**powers, X_new**powers
    mu, sd = P.mean(axis=0), P.std(axis=0)
    P = (P - mu) / sd
    w = np.linalg.lstsq(np.c_[np.ones(len(P)), P], y, rcond=None)[0]
    return w[0] + N @ w[1:]


def clearing_price(prices, demand, stock):
    ok = prices[demand >= stock]
    return ok.max() if ok.size else prices[0]


# %% wrong missing-intercept: no constant
def predict_demand(X, y, X_new):
    powers = np.arange(1, 8)
    P, N = X**powers, X_new**powers
    mu, sd = P.mean(axis=0), P.std(axis=0)
    P = (P - mu) / sd
    N = (N - mu) / sd
    w = np.linalg.lstsq(P, y, rcond=None)[0]
    return N @ w


def clearing_price(prices, demand, stock):
    for i in reversed(range(len(prices))):
        if demand[i] >= stock:
            return float(prices[i])
    return float(prices[0])


# %% wrong scaled-bias-column missing-intercept: ones through the scaler
def predict_demand(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(7), StandardScaler(), LinearRegression(fit_intercept=False))
    return model.fit(X, y).predict(X_new)


def clearing_price(prices, demand, stock):
    import pandas as pd

    rows = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return prices.min() if rows.empty else rows.p.iloc[-1]


# %% wrong unscaled-features: raw powers up to 12
def predict_demand(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(12), LinearRegression())
    return model.fit(X, y).predict(X_new)


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% wrong reversed-coefficients: lowest-first coefficients into polyval
def predict_demand(X, y, X_new):
    c = np.polynomial.polynomial.polyfit(X.ravel(), y, 7)
    return np.polyval(c, X_new.ravel())


def clearing_price(prices, demand, stock):
    ok = prices[demand >= stock]
    return ok.max() if ok.size else prices[0]


# %% wrong constant-answer: first guess returned, not the fit
def predict_demand(X, y, X_new):
    def curve(x, a, b, c):
        return a + b * np.exp(-x / c)

    found, _ = curve_fit(curve, X.ravel(), y, p0=[18, 190, 2.7], maxfev=20000)
    return curve(X_new.ravel(), *[18, 190, 2.7])


def clearing_price(prices, demand, stock):
    for i in reversed(range(len(prices))):
        if demand[i] >= stock:
            return float(prices[i])
    return float(prices[0])


# %% wrong stale-state: fit kept from the first call
_fits = {}


def predict_demand(X, y, X_new):
    x = X[:, 0]
    if "fit" not in _fits:
        _fits["fit"] = np.polynomial.Chebyshev.fit(x, y, 9)
    return _fits["fit"](X_new[:, 0])


def clearing_price(prices, demand, stock):
    import pandas as pd

    rows = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return prices.min() if rows.empty else rows.p.iloc[-1]


# %% wrong mutates-input: y centred in place
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=9), LinearRegression())
    level = y.mean()
    y -= level
    model.fit(X, y)
    return model.predict(X_new) + level


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= stock), default=min(prices))


# %% wrong: x sorted without y
def predict_demand(X, y, X_new):
    x = np.sort(X[:, 0])
    fit = np.polynomial.Chebyshev.fit(x, y, 9)
    return fit(X_new[:, 0])


def clearing_price(prices, demand, stock):
    ok = prices[demand >= stock]
    return ok.max() if ok.size else prices[0]


# %% wrong wrong-end: lowest that sells out
def predict_demand(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 9)
    return fit(X_new[:, 0])


def clearing_price(prices, demand, stock):
    ok = prices[demand >= stock]
    return ok.min() if ok.size else prices[0]


# %% wrong wrong-end: loop runs upwards
def predict_demand(X, y, X_new):
    def curve(x, a, b, c):
        return a + b * np.exp(-x / c)

    found, _ = curve_fit(curve, X.ravel(), y, p0=[18, 190, 2.7], maxfev=20000)
    return curve(X_new.ravel(), *found)


def clearing_price(prices, demand, stock):
    for i in range(len(prices)):
        if demand[i] >= stock:
            return float(prices[i])
    return float(prices[0])


# %% wrong position-for-decision: row number
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=9), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    for i in reversed(range(len(prices))):
        if demand[i] >= stock:
            return i
    return 0


# %% wrong height-for-decision: the demand
def predict_demand(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 9)
    return fit(X_new[:, 0])


def clearing_price(prices, demand, stock):
    import pandas as pd

    rows = pd.DataFrame({"p": prices, "d": demand}).query("d >= @stock")
    return prices.min() if rows.empty else rows.d.iloc[-1]


# %% wrong constant-answer: 60 typed in
def predict_demand(X, y, X_new):
    def curve(x, a, b, c):
        return a + b * np.exp(-x / c)

    found, _ = curve_fit(curve, X.ravel(), y, p0=[18, 190, 2.7], maxfev=20000)
    return curve(X_new.ravel(), *found)


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= 60), default=min(prices))


# %% wrong mutates-input: surplus in place
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=9), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    demand -= stock
    ok = prices[demand >= 0]
    return ok.max() if ok.size else prices[0]


# %% wrong: strictly above
def predict_demand(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 9)
    return fit(X_new[:, 0])


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d > stock), default=min(prices))


# %% wrong: nearest demand
def predict_demand(X, y, X_new):
    def curve(x, a, b, c):
        return a + b * np.exp(-x / c)

    found, _ = curve_fit(curve, X.ravel(), y, p0=[18, 190, 2.7], maxfev=20000)
    return curve(X_new.ravel(), *found)


def clearing_price(prices, demand, stock):
    return prices[np.abs(demand - stock).argmin()]


# %% wrong: falls back to the highest price
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=9), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    ok = prices[demand >= stock]
    return ok.max() if ok.size else prices[-1]
