# %% right: curve_fit and a loop
def predict_revenue(X, y, X_new):
    def form(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    found, _ = curve_fit(form, X.ravel(), y, p0=[8, 45, 2.5], maxfev=10000)
    return [form(row[0], *found) for row in X_new]


def best_budget(spend, revenue, margin):
    best = 0
    for i in range(len(spend)):
        if margin * revenue[i] - spend[i] > margin * revenue[best] - spend[best]:
            best = i
    return spend[best]


# %% right: polynomial in log spend, idxmax
import pandas as pd


def predict_revenue(X, y, X_new):
    fit = np.polynomial.Polynomial.fit(np.log(X[:, 0]), y, 6)
    return pd.Series(fit(np.log(X_new[:, 0])))


def best_budget(spend, revenue, margin):
    return pd.Series(margin * revenue - spend, index=spend).idxmax()


# %% right: smoothing spline, tuples
def predict_revenue(X, y, X_new):
    order = X[:, 0].argsort()
    return make_smoothing_spline(X[order, 0], y[order])(X_new[:, 0])


def best_budget(spend, revenue, margin):
    return float(min(zip(spend - margin * revenue, spend))[1])


# %% right: grid search with shuffled folds, mask
def predict_revenue(X, y, X_new):
    pipe = make_pipeline(StandardScaler(), PolynomialFeatures(), LinearRegression())
    grid = {"polynomialfeatures__degree": range(2, 11)}
    search = GridSearchCV(pipe, grid, cv=KFold(5, shuffle=True), scoring="neg_mean_squared_error")
    return search.fit(X, y).predict(X_new)


def best_budget(spend, revenue, margin):
    profit = revenue * margin - spend
    return spend[profit == profit.max()].min()


# %% wrong curve-too-stiff: a parabola
def predict_revenue(X, y, X_new):
    return np.polyval(np.polyfit(X[:, 0], y, 2), X_new[:, 0])


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% wrong margin-ignored: margin applied after the spend is taken off
def predict_revenue(X, y, X_new):
    return np.polynomial.Polynomial.fit(X[:, 0], y, 8)(X_new[:, 0])


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * (revenue - spend))]


# %% wrong curve-chases-noise: joins the dots
def predict_revenue(X, y, X_new):
    order = np.argsort(X[:, 0])
    return np.interp(X_new[:, 0], X[order, 0], y[order])


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% wrong: profit rounded to two decimals
def predict_revenue(X, y, X_new):
    return np.polynomial.Polynomial.fit(X[:, 0], y, 8)(X_new[:, 0])


def best_budget(spend, revenue, margin):
    return spend[np.argmax(np.round(margin * revenue - spend, 2))]


# %% right: Chebyshev degree 9
def predict_revenue(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% right: curve_fit, list
def predict_revenue(X, y, X_new):
    def form(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    best, _ = curve_fit(form, X[:, 0], y, p0=[8, 45, 2.5], bounds=(0, np.inf))
    return [form(row[0], *best) for row in X_new]


def best_budget(spend, revenue, margin):
    best = 0
    for i in range(len(spend)):
        if margin * revenue[i] - spend[i] > margin * revenue[best] - spend[best]:
            best = i
    return float(spend[best])


# %% right: spline with searched knots
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(), LinearRegression())
    grid = {"splinetransformer__n_knots": [5, 8, 12, 16]}
    return GridSearchCV(model, grid, cv=5).fit(X, y).predict(X_new)


def best_budget(spend, revenue, margin):
    return min(zip(spend - margin * revenue, spend))[1]


# %% right: smoothing spline of means, Series
def predict_revenue(X, y, X_new):
    import pandas as pd

    groups = pd.Series(y).groupby(X[:, 0]).mean()
    curve = make_smoothing_spline(groups.index.to_numpy(), groups.to_numpy())
    return pd.Series(curve(X_new[:, 0]))


def best_budget(spend, revenue, margin):
    import pandas as pd

    return pd.Series(margin * revenue - spend, index=spend).idxmax()


# %% wrong curve-too-stiff: parabola
def predict_revenue(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 2)
    return fit(X_new.ravel())


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% wrong predictions-reordered: sorted
def predict_revenue(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(np.sort(X_new.ravel()))


def best_budget(spend, revenue, margin):
    best = 0
    for i in range(len(spend)):
        if margin * revenue[i] - spend[i] > margin * revenue[best] - spend[best]:
            best = i
    return float(spend[best])


# %% wrong curve-chases-noise: interpolation
def predict_revenue(X, y, X_new):
    order = np.argsort(X[:, 0])
    return np.interp(X_new[:, 0], X[order, 0], y[order])


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% wrong margin-ignored: margin on both
def predict_revenue(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * (revenue - spend))]


# %% wrong position-for-decision: index
def predict_revenue(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def best_budget(spend, revenue, margin):
    best = 0
    for i in range(len(spend)):
        if margin * revenue[i] - spend[i] > margin * revenue[best] - spend[best]:
            best = i
    return best


# %% wrong tie-to-larger: tie to the later
def predict_revenue(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def best_budget(spend, revenue, margin):
    best = 0
    for i in range(len(spend)):
        if margin * revenue[i] - spend[i] >= margin * revenue[best] - spend[best]:
            best = i
    return float(spend[best])


# %% wrong: profit rounded to cents
def predict_revenue(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def best_budget(spend, revenue, margin):
    return spend[np.argmax(np.round(margin * revenue - spend, 2))]


# %% right: Chebyshev of degree 12; argmax
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(X_new.ravel())


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return spend[np.argmax(profit)]


# %% right: curve_fit of the true form; loop
def predict_revenue(X, y, X_new):
    def shape(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    guess = np.array([8, 45, 2.5])
    found, _ = curve_fit(shape, X.ravel(), y, p0=guess, bounds=(0, np.inf))
    return shape(X_new.ravel(), *found)


def best_budget(spend, revenue, margin):
    best, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            best, top = s, margin * r - s
    return best


# %% right: spline pipeline; idxmax
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


import pandas as pd


def best_budget(spend, revenue, margin):
    return pd.Series(revenue * margin - spend, index=spend).idxmax()


# %% right: degree by shuffled cross-validation, prints, list; sorted pairs
def predict_revenue(X, y, X_new):
    x = X[:, 0]
    folds = list(KFold(5, shuffle=True).split(x))
    scores = {}
    for degree in range(2, 15):
        scores[degree] = sum(
            np.mean((np.polynomial.Polynomial.fit(x[a], y[a], degree)(x[b]) - y[b]) ** 2) for a, b in folds
        )
    best = min(scores, key=scores.get)
    print("degree", best)
    return np.polynomial.Polynomial.fit(x, y, best)(X_new[:, 0]).tolist()


def best_budget(spend, revenue, margin):
    losses = [(s - margin * r, s) for s, r in zip(spend.tolist(), revenue.tolist())]
    return sorted(losses)[0][1]


# %% wrong curve-too-stiff: a parabola
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 2)
    return curve(X_new.ravel())


def best_budget(spend, revenue, margin):
    best, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            best, top = s, margin * r - s
    return best


# %% wrong curve-too-stiff: square-root law
def predict_revenue(X, y, X_new):
    return LinearRegression().fit(np.sqrt(X), y).predict(np.sqrt(X_new))


import pandas as pd


def best_budget(spend, revenue, margin):
    return pd.Series(revenue * margin - spend, index=spend).idxmax()


# %% wrong curve-too-stiff penalty-added: ridge with a strong penalty
def predict_revenue(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(10), StandardScaler(), Ridge(alpha=10))
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    losses = [(s - margin * r, s) for s, r in zip(spend.tolist(), revenue.tolist())]
    return sorted(losses)[0][1]


# %% wrong curve-chases-noise: nearest neighbour
from sklearn.neighbors import KNeighborsRegressor


def predict_revenue(X, y, X_new):
    return KNeighborsRegressor(1).fit(X, y).predict(X_new)


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return spend[np.argmax(profit)]


# %% wrong curve-chases-noise: joins the dots
def predict_revenue(X, y, X_new):
    order = np.argsort(X[:, 0])
    return np.interp(X_new[:, 0], X[order, 0], y[order])


def best_budget(spend, revenue, margin):
    best, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            best, top = s, margin * r - s
    return best


# %% wrong predictions-reordered: X_new sorted
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(np.sort(X_new.ravel()))


import pandas as pd


def best_budget(spend, revenue, margin):
    return pd.Series(revenue * margin - spend, index=spend).idxmax()


# %% wrong rescaled-at-predict: X_new standardised by itself
def predict_revenue(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - X_new.mean()) / X_new.std()
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def best_budget(spend, revenue, margin):
    losses = [(s - margin * r, s) for s, r in zip(spend.tolist(), revenue.tolist())]
    return sorted(losses)[0][1]


# %% wrong not-scaled-at-predict: raw X_new
def predict_revenue(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return X_new**powers @ w


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return spend[np.argmax(profit)]


# %% wrong missing-intercept: powers from 1
def predict_revenue(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(1, 12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def best_budget(spend, revenue, margin):
    best, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            best, top = s, margin * r - s
    return best


# %% wrong scaled-bias-column missing-intercept: the scaler zeroes the ones
def predict_revenue(X, y, X_new):
    model = make_pipeline(
        StandardScaler(), PolynomialFeatures(11), StandardScaler(), LinearRegression(fit_intercept=False)
    )
    model.fit(X, y)
    return model.predict(X_new)


import pandas as pd


def best_budget(spend, revenue, margin):
    return pd.Series(revenue * margin - spend, index=spend).idxmax()


# %% wrong unscaled-features: raw powers into LinearRegression
def predict_revenue(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(12), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    losses = [(s - margin * r, s) for s, r in zip(spend.tolist(), revenue.tolist())]
    return sorted(losses)[0][1]


# %% wrong reversed-coefficients: lowest power first into polyval
def predict_revenue(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return np.polyval(w, z_new[:, 0])


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return spend[np.argmax(profit)]


# %% wrong constant-answer: fits the practice data
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X_spend, y_revenue)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    best, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            best, top = s, margin * r - s
    return best


# %% wrong constant-answer: practice curve typed in
def predict_revenue(X, y, X_new):
    x = X_new.ravel()
    return 8 + 45 * (1 - np.exp(-x / 2.5))


import pandas as pd


def best_budget(spend, revenue, margin):
    return pd.Series(revenue * margin - spend, index=spend).idxmax()


# %% wrong mutates-input: centres in place
def predict_revenue(X, y, X_new):
    mean, sd = X.mean(), X.std()
    X -= mean
    z = X / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def best_budget(spend, revenue, margin):
    losses = [(s - margin * r, s) for s, r in zip(spend.tolist(), revenue.tolist())]
    return sorted(losses)[0][1]


# %% wrong stale-state: fitted only once
kept = {}


def predict_revenue(X, y, X_new):
    if not kept:
        kept["curve"] = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return kept["curve"](X_new.ravel())


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return spend[np.argmax(profit)]


# %% wrong: x sorted without y
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(np.sort(X.ravel()), y, 12)
    return curve(X_new.ravel())


def best_budget(spend, revenue, margin):
    best, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            best, top = s, margin * r - s
    return best


# %% wrong cost-ignored: spend not subtracted
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(X_new.ravel())


def best_budget(spend, revenue, margin):
    profit = margin * revenue
    return spend[np.argmax(profit)]


# %% wrong cost-ignored: highest revenue
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


import pandas as pd


def best_budget(spend, revenue, margin):
    return pd.Series(revenue, index=spend).idxmax()


# %% wrong margin-ignored: revenue minus spend
def predict_revenue(X, y, X_new):
    def shape(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    guess = np.array([8, 45, 2.5])
    found, _ = curve_fit(shape, X.ravel(), y, p0=guess, bounds=(0, np.inf))
    return shape(X_new.ravel(), *found)


def best_budget(spend, revenue, margin):
    best, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if r - s > top:
            best, top = s, r - s
    return best


# %% wrong margin-ignored: margin on both terms
def predict_revenue(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def best_budget(spend, revenue, margin):
    profit = margin * (revenue - spend)
    return spend[np.argmax(profit)]


# %% wrong position-for-decision: argmax returned
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(X_new.ravel())


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return np.argmax(profit)


# %% wrong position-for-decision: no index on the Series
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


import pandas as pd


def best_budget(spend, revenue, margin):
    return pd.Series(revenue * margin - spend).idxmax()


# %% wrong height-for-decision: the profit
def predict_revenue(X, y, X_new):
    def shape(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    guess = np.array([8, 45, 2.5])
    found, _ = curve_fit(shape, X.ravel(), y, p0=guess, bounds=(0, np.inf))
    return shape(X_new.ravel(), *found)


def best_budget(spend, revenue, margin):
    best, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            best, top = s, margin * r - s
    return top


# %% wrong height-for-decision: the revenue there
def predict_revenue(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return revenue[np.argmax(profit)]


# %% wrong mutates-input: revenue turned into profit in place
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(X_new.ravel())


def best_budget(spend, revenue, margin):
    profit = revenue
    profit *= margin
    profit -= spend
    return spend[np.argmax(profit)]


# %% wrong constant-answer: margin 0.4 typed in
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    losses = [(s - 0.4 * r, s) for s, r in zip(spend.tolist(), revenue.tolist())]
    return sorted(losses)[0][1]


# %% wrong tie-to-larger: a tie goes to the larger spend
def predict_revenue(X, y, X_new):
    def shape(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    guess = np.array([8, 45, 2.5])
    found, _ = curve_fit(shape, X.ravel(), y, p0=guess, bounds=(0, np.inf))
    return shape(X_new.ravel(), *found)


def best_budget(spend, revenue, margin):
    best, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s >= top:
            best, top = s, margin * r - s
    return best


# %% wrong start-never-beaten: best profit starts at zero
def predict_revenue(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def best_budget(spend, revenue, margin):
    best, top = spend[0], 0
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            best, top = s, margin * r - s
    return best


# %% wrong: best return per unit spent
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(X_new.ravel())


def best_budget(spend, revenue, margin):
    profit = margin * revenue / spend
    return spend[np.argmax(profit)]


# %% right: curve_fit; argmax
def predict_revenue(X, y, X_new):
    def shape(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    found, _ = curve_fit(shape, X[:, 0], y, p0=[8, 45, 2.5], maxfev=20000)
    return shape(X_new[:, 0], *found)


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return spend[np.argmax(profit)]


# %% right: degree by shuffled CV; loop
def predict_revenue(X, y, X_new):
    pipe = make_pipeline(StandardScaler(), PolynomialFeatures(), LinearRegression())
    folds = KFold(4, shuffle=True)
    search = GridSearchCV(
        pipe, {"polynomialfeatures__degree": [2, 6, 8, 10]}, cv=folds, scoring="neg_mean_squared_error"
    )
    search.fit(X, y)
    print(search.best_params_)
    return search.predict(X_new)


def best_budget(spend, revenue, margin):
    best, top = spend[0], -np.inf
    for s, r in zip(spend, revenue):
        p = r * margin - s
        if p > top:
            best, top = s, p
    return best


# %% right: ridge, list result; pandas
def predict_revenue(X, y, X_new):
    model = make_pipeline(
        PolynomialFeatures(12, include_bias=False), StandardScaler(), RidgeCV(alphas=np.logspace(-8, 0, 9))
    )
    return list(model.fit(X, y).predict(X_new))


import pandas as pd


def best_budget(spend, revenue, margin):
    return pd.Series(margin * revenue - spend, index=spend).idxmax()


# %% right: spline basis; sorted pairs
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    losses = sorted((s - margin * r, s) for s, r in zip(spend.tolist(), revenue.tolist()))
    return losses[0][1]


# %% wrong curve-too-stiff: a parabola
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 2)
    return curve(X_new.ravel())


def best_budget(spend, revenue, margin):
    best, top = spend[0], -np.inf
    for s, r in zip(spend, revenue):
        p = r * margin - s
        if p > top:
            best, top = s, p
    return best


# %% wrong curve-too-stiff: straight line
def predict_revenue(X, y, X_new):
    model = LinearRegression()
    model.fit(X, y)
    return model.predict(X_new)


import pandas as pd


def best_budget(spend, revenue, margin):
    return pd.Series(margin * revenue - spend, index=spend).idxmax()


# %% wrong curve-chases-noise: 250 knots
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=250), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    losses = sorted((s - margin * r, s) for s, r in zip(spend.tolist(), revenue.tolist()))
    return losses[0][1]


# %% wrong curve-chases-noise: nearest neighbour
from sklearn.neighbors import KNeighborsRegressor


def predict_revenue(X, y, X_new):
    model = KNeighborsRegressor(1)
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return spend[np.argmax(profit)]


# %% wrong predictions-reordered: sorted as for a plot
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 5)
    return curve(np.sort(X_new.ravel()))


def best_budget(spend, revenue, margin):
    best, top = spend[0], -np.inf
    for s, r in zip(spend, revenue):
        p = r * margin - s
        if p > top:
            best, top = s, p
    return best


# %% wrong rescaled-at-predict: new rows use their own mean and std
def predict_revenue(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(5 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - X_new.mean()) / X_new.std()) ** np.arange(5 + 1)
    return B @ w


import pandas as pd


def best_budget(spend, revenue, margin):
    return pd.Series(margin * revenue - spend, index=spend).idxmax()


# %% wrong not-scaled-at-predict: coefficients of the mapped domain used on raw x
def predict_revenue(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(5 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = X_new ** np.arange(5 + 1)
    return B @ w


def best_budget(spend, revenue, margin):
    losses = sorted((s - margin * r, s) for s, r in zip(spend.tolist(), revenue.tolist()))
    return losses[0][1]


# %% wrong missing-intercept: powers from 1
def predict_revenue(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(1, 5 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(1, 5 + 1)
    return B @ w


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return spend[np.argmax(profit)]


# %% wrong scaled-bias-column: scaler zeroes the ones, intercept off
def predict_revenue(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(5), StandardScaler(), LinearRegression(fit_intercept=False))
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    best, top = spend[0], -np.inf
    for s, r in zip(spend, revenue):
        p = r * margin - s
        if p > top:
            best, top = s, p
    return best


# %% wrong unscaled-features: degree 10 on raw powers
def predict_revenue(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(10), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


import pandas as pd


def best_budget(spend, revenue, margin):
    return pd.Series(margin * revenue - spend, index=spend).idxmax()


# %% wrong reversed-coefficients: polyval with lowest-first weights
def predict_revenue(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(5 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    return np.polyval(w, (X_new[:, 0] - m) / s)


def best_budget(spend, revenue, margin):
    losses = sorted((s - margin * r, s) for s, r in zip(spend.tolist(), revenue.tolist()))
    return losses[0][1]


# %% wrong constant-answer: fits the practice data
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X_spend, y_revenue)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return spend[np.argmax(profit)]


# %% wrong constant-answer: practice formula typed in
def predict_revenue(X, y, X_new):
    x = X_new.ravel()
    return 8 + 45 * (1 - np.exp(-x / 2.5))


def best_budget(spend, revenue, margin):
    best, top = spend[0], -np.inf
    for s, r in zip(spend, revenue):
        p = r * margin - s
        if p > top:
            best, top = s, p
    return best


# %% wrong stale-state: fits only once
def predict_revenue(X, y, X_new, cache={}):
    if "curve" not in cache:
        cache["curve"] = np.polynomial.Polynomial.fit(X.ravel(), y, 5)
    return cache["curve"](X_new.ravel())


import pandas as pd


def best_budget(spend, revenue, margin):
    return pd.Series(margin * revenue - spend, index=spend).idxmax()


# %% wrong mutates-input: centres y in place
def predict_revenue(X, y, X_new):
    level = y.mean()
    y -= level
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 5)
    return curve(X_new.ravel()) + level


def best_budget(spend, revenue, margin):
    losses = sorted((s - margin * r, s) for s, r in zip(spend.tolist(), revenue.tolist()))
    return losses[0][1]


# %% wrong broadcast-residual: hand-made loss subtracts flat y from a column
from scipy.optimize import minimize


def predict_revenue(X, y, X_new):
    def shape(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    found = minimize(
        lambda p: np.mean((shape(X, *p) - y) ** 2),
        [8, 45, 2.5],
        method="Nelder-Mead",
        options={"maxfev": 200},
    ).x
    return shape(X_new[:, 0], *found)


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return spend[np.argmax(profit)]


# %% wrong penalty-added curve-too-stiff: Lasso with its default penalty
from sklearn.linear_model import Lasso


def predict_revenue(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(5), StandardScaler(), Lasso())
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    best, top = spend[0], -np.inf
    for s, r in zip(spend, revenue):
        p = r * margin - s
        if p > top:
            best, top = s, p
    return best


# %% wrong cost-ignored: no spend
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 5)
    return curve(X_new.ravel())


def best_budget(spend, revenue, margin):
    profit = margin * revenue
    return spend[np.argmax(profit)]


# %% wrong margin-ignored: no margin
def predict_revenue(X, y, X_new):
    def shape(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    found, _ = curve_fit(shape, X[:, 0], y, p0=[8, 45, 2.5], maxfev=20000)
    return shape(X_new[:, 0], *found)


def best_budget(spend, revenue, margin):
    best, top = spend[0], -np.inf
    for s, r in zip(spend, revenue):
        p = r - s
        if p > top:
            best, top = s, p
    return best


# %% wrong margin-ignored: margin on the difference
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


import pandas as pd


def best_budget(spend, revenue, margin):
    return pd.Series(margin * (revenue - spend), index=spend).idxmax()


# %% wrong position-for-decision: no index
def predict_revenue(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(5 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(5 + 1)
    return B @ w


import pandas as pd


def best_budget(spend, revenue, margin):
    return pd.Series(margin * revenue - spend).idxmax()


# %% wrong height-for-decision: the profit
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 5)
    return curve(X_new.ravel())


def best_budget(spend, revenue, margin):
    best, top = spend[0], -np.inf
    for s, r in zip(spend, revenue):
        p = r * margin - s
        if p > top:
            best, top = s, p
    return top


# %% wrong height-for-decision: the revenue
def predict_revenue(X, y, X_new):
    def shape(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    found, _ = curve_fit(shape, X[:, 0], y, p0=[8, 45, 2.5], maxfev=20000)
    return shape(X_new[:, 0], *found)


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return revenue[np.argmax(profit)]


# %% wrong wrong-end tie-to-larger: tie goes to the larger spend
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    best, top = spend[0], -np.inf
    for s, r in zip(spend, revenue):
        p = r * margin - s
        if p >= top:
            best, top = s, p
    return best


# %% wrong constant-answer: margin 0.4 typed in
def predict_revenue(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(5 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(5 + 1)
    return B @ w


def best_budget(spend, revenue, margin):
    losses = sorted((s - 0.4 * r, s) for s, r in zip(spend.tolist(), revenue.tolist()))
    return losses[0][1]


# %% wrong mutates-input: profit built in place
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 5)
    return curve(X_new.ravel())


def best_budget(spend, revenue, margin):
    profit = revenue
    profit *= margin
    profit -= spend
    return spend[np.argmax(profit)]


# %% wrong start-never-beaten: running best starts at zero, so losses are missed
def predict_revenue(X, y, X_new):
    def shape(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    found, _ = curve_fit(shape, X[:, 0], y, p0=[8, 45, 2.5], maxfev=20000)
    return shape(X_new[:, 0], *found)


def best_budget(spend, revenue, margin):
    best, top = spend[0], 0
    for s, r in zip(spend, revenue):
        p = r * margin - s
        if p > top:
            best, top = s, p
    return best


# %% wrong: stops at the first dip
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    best, top = spend[0], -np.inf
    for s, r in zip(spend, revenue):
        p = r * margin - s
        if p > top:
            best, top = s, p
        else:
            break
    return best


# %% right: curve_fit on the true form; decision by numpy
def predict_revenue(X, y, X_new):
    def form(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    found, _ = curve_fit(form, X[:, 0], y, p0=[8, 45, 2.5], maxfev=20000)
    return form(X_new[:, 0], *found)


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return spend[np.argmax(profit)]


# %% right: spline pipeline; decision by a loop
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    choice, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            choice, top = s, margin * r - s
    return choice


# %% right: degree by shuffled cross-validation, column out; decision by pandas
def predict_revenue(X, y, X_new):
    pipe = make_pipeline(StandardScaler(), PolynomialFeatures(), LinearRegression())
    search = GridSearchCV(
        pipe,
        {"polynomialfeatures__degree": [4, 6, 8, 10]},
        cv=KFold(4, shuffle=True),
        scoring="neg_mean_squared_error",
    )
    search.fit(X, y)
    print(search.best_params_)
    return search.predict(X_new).reshape(-1, 1)


import pandas as pd


def best_budget(spend, revenue, margin):
    return (pd.Series(revenue, index=spend) * margin - spend).idxmax()


# %% right: hand-made lstsq; decision by another search
def predict_revenue(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(8)
    return B @ w


def best_budget(spend, revenue, margin):
    ranked = sorted((s - margin * r, s) for s, r in zip(spend.tolist(), revenue.tolist()))
    return ranked[0][1]


# %% wrong cost-ignored: spend not subtracted
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 7)
    return curve(X_new.ravel())


def best_budget(spend, revenue, margin):
    profit = margin * revenue
    return spend[np.argmax(profit)]


# %% wrong margin-ignored: revenue minus spend
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    choice, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if r - s > top:
            choice, top = s, r - s
    return choice


# %% wrong margin-ignored: margin applied to the difference
def predict_revenue(X, y, X_new):
    def form(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    found, _ = curve_fit(form, X[:, 0], y, p0=[8, 45, 2.5], maxfev=20000)
    return form(X_new[:, 0], *found)


def best_budget(spend, revenue, margin):
    profit = margin * (revenue - spend)
    return spend[np.argmax(profit)]


# %% wrong position-for-decision: argmax for idxmax
def predict_revenue(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(8)
    return B @ w


import pandas as pd


def best_budget(spend, revenue, margin):
    return (pd.Series(revenue, index=spend) * margin - spend).argmax()


# %% wrong height-for-decision: best profit
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 7)
    return curve(X_new.ravel())


def best_budget(spend, revenue, margin):
    choice, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            choice, top = s, margin * r - s
    return top


# %% wrong height-for-decision: revenue at the best row
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return revenue[np.argmax(profit)]


# %% wrong wrong-end tie-to-larger: a tie goes to the larger spend
def predict_revenue(X, y, X_new):
    def form(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    found, _ = curve_fit(form, X[:, 0], y, p0=[8, 45, 2.5], maxfev=20000)
    return form(X_new[:, 0], *found)


def best_budget(spend, revenue, margin):
    choice, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s >= top:
            choice, top = s, margin * r - s
    return choice


# %% wrong constant-answer margin-ignored: margin 0.4 typed in
def predict_revenue(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(8)
    return B @ w


def best_budget(spend, revenue, margin):
    ranked = sorted((s - 0.4 * r, s) for s, r in zip(spend.tolist(), revenue.tolist()))
    return ranked[0][1]


# %% wrong mutates-input: profit made in revenue
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 7)
    return curve(X_new.ravel())


def best_budget(spend, revenue, margin):
    profit = revenue
    profit *= margin
    profit -= spend
    return spend[np.argmax(profit)]


# %% wrong broadcast-residual: revenue as a column
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    profit = margin * revenue.reshape(-1, 1) - spend
    return spend[np.argmax(profit) % len(spend)]


# %% wrong start-never-beaten: best profit starts at zero
def predict_revenue(X, y, X_new):
    def form(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    found, _ = curve_fit(form, X[:, 0], y, p0=[8, 45, 2.5], maxfev=20000)
    return form(X_new[:, 0], *found)


def best_budget(spend, revenue, margin):
    choice, top = spend[0], 0
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            choice, top = s, margin * r - s
    return choice


# %% wrong: stops at the first fall in profit
def predict_revenue(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(8)
    return B @ w


def best_budget(spend, revenue, margin):
    choice, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            choice, top = s, margin * r - s
        else:
            break
    return choice


# %% wrong: return on spend is maximised
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 7)
    return curve(X_new.ravel())


def best_budget(spend, revenue, margin):
    profit = margin * revenue / spend
    return spend[np.argmax(profit)]


# %% wrong curve-too-stiff: a straight line
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 1)
    return curve(X_new.ravel())


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return spend[np.argmax(profit)]


# %% wrong curve-too-stiff: heavy ridge penalty
def predict_revenue(X, y, X_new):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(10), StandardScaler(), Ridge(alpha=300))
    return model.fit(X, y).predict(X_new).tolist()


def best_budget(spend, revenue, margin):
    choice, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            choice, top = s, margin * r - s
    return choice


# %% wrong curve-chases-noise: nearest neighbour
from sklearn.neighbors import KNeighborsRegressor


def predict_revenue(X, y, X_new):
    return KNeighborsRegressor(n_neighbors=1).fit(X, y).predict(X_new)


import pandas as pd


def best_budget(spend, revenue, margin):
    return (pd.Series(revenue, index=spend) * margin - spend).idxmax()


# %% wrong curve-chases-noise: joins the dots
def predict_revenue(X, y, X_new):
    order = np.argsort(X[:, 0])
    return np.interp(X_new[:, 0], X[order, 0], y[order])


def best_budget(spend, revenue, margin):
    ranked = sorted((s - margin * r, s) for s, r in zip(spend.tolist(), revenue.tolist()))
    return ranked[0][1]


# %% wrong predictions-reordered: X_new sorted
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 7)
    return curve(np.sort(X_new.ravel()))


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return spend[np.argmax(profit)]


# %% wrong rescaled-at-predict: X_new scaled by itself
def predict_revenue(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - X_new.mean()) / X_new.std()) ** np.arange(8)
    return B @ w


def best_budget(spend, revenue, margin):
    choice, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            choice, top = s, margin * r - s
    return choice


# %% wrong not-scaled-at-predict: raw X_new
def predict_revenue(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = X_new ** np.arange(8)
    return B @ w


import pandas as pd


def best_budget(spend, revenue, margin):
    return (pd.Series(revenue, index=spend) * margin - spend).idxmax()


# %% wrong missing-intercept: powers from 1
def predict_revenue(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(1, 8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(1, 8)
    return B @ w


def best_budget(spend, revenue, margin):
    ranked = sorted((s - margin * r, s) for s, r in zip(spend.tolist(), revenue.tolist()))
    return ranked[0][1]


# %% wrong scaled-bias-column missing-intercept: ones scaled to zero, no intercept
def predict_revenue(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(6), StandardScaler(), LinearRegression(fit_intercept=False))
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return spend[np.argmax(profit)]


# %% wrong unscaled-features: raw degree 12
def predict_revenue(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(12), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    choice, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            choice, top = s, margin * r - s
    return choice


# %% wrong reversed-coefficients: np.polyval on lowest-first weights
def predict_revenue(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    return np.polyval(w, (X_new[:, 0] - m) / s)


import pandas as pd


def best_budget(spend, revenue, margin):
    return (pd.Series(revenue, index=spend) * margin - spend).idxmax()


# %% wrong constant-answer: fits the practice data
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X_spend, y_revenue)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    ranked = sorted((s - margin * r, s) for s, r in zip(spend.tolist(), revenue.tolist()))
    return ranked[0][1]


# %% wrong stale-state: model fitted once and kept
kept = {}


def predict_revenue(X, y, X_new):
    if "model" not in kept:
        kept["model"] = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
        kept["model"].fit(X, y)
    return kept["model"].predict(X_new)


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return spend[np.argmax(profit)]


# %% wrong mutates-input: X_new scaled in place
def predict_revenue(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    X_new -= m
    X_new /= s
    B = X_new ** np.arange(8)
    return B @ w


def best_budget(spend, revenue, margin):
    choice, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            choice, top = s, margin * r - s
    return choice


# %% wrong: x sorted without y
def predict_revenue(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(np.sort(X.ravel()), y, 7)
    return curve(X_new.ravel())


import pandas as pd


def best_budget(spend, revenue, margin):
    return (pd.Series(revenue, index=spend) * margin - spend).idxmax()


# %% right: curve_fit on the true form; decision with numpy
def predict_revenue(X, y, X_new):
    def curve(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    found, _ = curve_fit(curve, X.ravel(), y, p0=[8, 45, 2.5], maxfev=20000)
    return curve(X_new.ravel(), *found)


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% right: fixed-degree Chebyshev; decision in a loop
def predict_revenue(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 8)
    return fit(X_new[:, 0])


def best_budget(spend, revenue, margin):
    best, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            best, top = s, margin * r - s
    return float(best)


# %% right: spline; decision with pandas
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    import pandas as pd

    return pd.Series(revenue * margin - spend, index=spend).idxmax()


# %% right: degree by shuffled cross-validation, printed; decision in one expression
def predict_revenue(X, y, X_new):
    pipe = make_pipeline(StandardScaler(), PolynomialFeatures(), LinearRegression())
    search = GridSearchCV(pipe, {"polynomialfeatures__degree": [4, 6, 8, 10]}, cv=KFold(4, shuffle=True)).fit(
        X, y
    )
    print(search.best_params_)
    return search.predict(X_new)


def best_budget(spend, revenue, margin):
    loss = spend - margin * revenue
    return min(zip(loss.tolist(), spend.tolist()))[1]


# %% wrong curve-too-stiff: degree 2
def predict_revenue(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 2)
    return fit(X_new[:, 0])


def best_budget(spend, revenue, margin):
    best, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            best, top = s, margin * r - s
    return float(best)


# %% wrong curve-too-stiff: ridge with a heavy penalty
def predict_revenue(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(8), StandardScaler(), Ridge(alpha=30))
    return model.fit(X, y).predict(X_new)


def best_budget(spend, revenue, margin):
    import pandas as pd

    return pd.Series(revenue * margin - spend, index=spend).idxmax()


# %% wrong curve-chases-noise: nearest row
def predict_revenue(X, y, X_new):
    nearest = np.abs(X_new - X.T).argmin(axis=1)
    return y[nearest]


def best_budget(spend, revenue, margin):
    loss = spend - margin * revenue
    return min(zip(loss.tolist(), spend.tolist()))[1]


# %% wrong curve-chases-noise: 200 knots
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=200), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% wrong predictions-reordered: new rows sorted
def predict_revenue(X, y, X_new):
    def curve(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    found, _ = curve_fit(curve, X.ravel(), y, p0=[8, 45, 2.5], maxfev=20000)
    return curve(np.sort(X_new.ravel()), *found)


def best_budget(spend, revenue, margin):
    best, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            best, top = s, margin * r - s
    return float(best)


# %% wrong rescaled-at-predict: new powers get their own statistics
def predict_revenue(X, y, X_new):
    powers = np.arange(1, 7)
    P, N = X**powers, X_new**powers
    mu, sd = P.mean(axis=0), P.std(axis=0)
    P = (P - mu) / sd
    N = (N - N.mean(axis=0)) / N.std(axis=0)
    w = np.linalg.lstsq(np.c_[np.ones(len(P)), P], y, rcond=None)[0]
    return w[0] + N @ w[1:]


def best_budget(spend, revenue, margin):
    import pandas as pd

    return pd.Series(revenue * margin - spend, index=spend).idxmax()


# %% wrong not-scaled-at-predict: new powers left raw
def predict_revenue(X, y, X_new):
    powers = np.arange(1, 7)
    P, N = X**powers, X_new**powers
    mu, sd = P.mean(axis=0), P.std(axis=0)
    P = (P - mu) / sd
    w = np.linalg.lstsq(np.c_[np.ones(len(P)), P], y, rcond=None)[0]
    return w[0] + N @ w[1:]


def best_budget(spend, revenue, margin):
    loss = spend - margin * revenue
    return min(zip(loss.tolist(), spend.tolist()))[1]


# %% wrong missing-intercept: no constant
def predict_revenue(X, y, X_new):
    powers = np.arange(1, 7)
    P, N = X**powers, X_new**powers
    mu, sd = P.mean(axis=0), P.std(axis=0)
    P = (P - mu) / sd
    N = (N - mu) / sd
    w = np.linalg.lstsq(P, y, rcond=None)[0]
    return N @ w


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% wrong scaled-bias-column missing-intercept: ones through the scaler
def predict_revenue(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(6), StandardScaler(), LinearRegression(fit_intercept=False))
    return model.fit(X, y).predict(X_new)


def best_budget(spend, revenue, margin):
    best, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            best, top = s, margin * r - s
    return float(best)


# %% wrong unscaled-features: raw powers up to 12
def predict_revenue(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(12), LinearRegression())
    return model.fit(X, y).predict(X_new)


def best_budget(spend, revenue, margin):
    import pandas as pd

    return pd.Series(revenue * margin - spend, index=spend).idxmax()


# %% wrong reversed-coefficients: lowest-first coefficients into polyval
def predict_revenue(X, y, X_new):
    c = np.polynomial.polynomial.polyfit(X.ravel(), y, 6)
    return np.polyval(c, X_new.ravel())


def best_budget(spend, revenue, margin):
    loss = spend - margin * revenue
    return min(zip(loss.tolist(), spend.tolist()))[1]


# %% wrong constant-answer: fits the practice data
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X_spend, y_revenue)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% wrong stale-state: fit kept from the first call
_fits = {}


def predict_revenue(X, y, X_new):
    x = X[:, 0]
    if "fit" not in _fits:
        _fits["fit"] = np.polynomial.Chebyshev.fit(x, y, 8)
    return _fits["fit"](X_new[:, 0])


def best_budget(spend, revenue, margin):
    best, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            best, top = s, margin * r - s
    return float(best)


# %% wrong mutates-input: y centred in place
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    level = y.mean()
    y -= level
    model.fit(X, y)
    return model.predict(X_new) + level


def best_budget(spend, revenue, margin):
    import pandas as pd

    return pd.Series(revenue * margin - spend, index=spend).idxmax()


# %% wrong: x sorted without y
def predict_revenue(X, y, X_new):
    x = np.sort(X[:, 0])
    fit = np.polynomial.Chebyshev.fit(x, y, 8)
    return fit(X_new[:, 0])


def best_budget(spend, revenue, margin):
    loss = spend - margin * revenue
    return min(zip(loss.tolist(), spend.tolist()))[1]


# %% wrong cost-ignored: spend never subtracted
def predict_revenue(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 8)
    return fit(X_new[:, 0])


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue)]


# %% wrong cost-ignored: revenue alone
def predict_revenue(X, y, X_new):
    def curve(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    found, _ = curve_fit(curve, X.ravel(), y, p0=[8, 45, 2.5], maxfev=20000)
    return curve(X_new.ravel(), *found)


def best_budget(spend, revenue, margin):
    import pandas as pd

    return pd.Series(revenue, index=spend).idxmax()


# %% wrong margin-ignored: whole revenue
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    best, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if r - s > top:
            best, top = s, r - s
    return float(best)


# %% wrong margin-ignored: margin applied to both
def predict_revenue(X, y, X_new):
    def curve(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    found, _ = curve_fit(curve, X.ravel(), y, p0=[8, 45, 2.5], maxfev=20000)
    return curve(X_new.ravel(), *found)


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * (revenue - spend))]


# %% wrong position-for-decision: index left out
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    import pandas as pd

    return pd.Series(revenue * margin - spend).idxmax()


# %% wrong height-for-decision: the profit
def predict_revenue(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 8)
    return fit(X_new[:, 0])


def best_budget(spend, revenue, margin):
    best, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            best, top = s, margin * r - s
    return float(top)


# %% wrong wrong-end tie-to-larger: tie to the larger spend
def predict_revenue(X, y, X_new):
    def curve(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    found, _ = curve_fit(curve, X.ravel(), y, p0=[8, 45, 2.5], maxfev=20000)
    return curve(X_new.ravel(), *found)


def best_budget(spend, revenue, margin):
    best, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s >= top:
            best, top = s, margin * r - s
    return float(best)


# %% wrong constant-answer: 0.4 typed in
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    loss = spend - 0.4 * revenue
    return min(zip(loss.tolist(), spend.tolist()))[1]


# %% wrong mutates-input: profit worked out in place
def predict_revenue(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 8)
    return fit(X_new[:, 0])


def best_budget(spend, revenue, margin):
    revenue *= margin
    revenue -= spend
    return spend[revenue.argmax()]


# %% wrong start-never-beaten: best profit starts at zero
def predict_revenue(X, y, X_new):
    def curve(x, a, b, c):
        return a + b * (1 - np.exp(-x / c))

    found, _ = curve_fit(curve, X.ravel(), y, p0=[8, 45, 2.5], maxfev=20000)
    return curve(X_new.ravel(), *found)


def best_budget(spend, revenue, margin):
    best, top = spend[0], 0
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            best, top = s, margin * r - s
    return float(best)


# %% wrong: return on spend
def predict_revenue(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue / spend)]


# %% wrong: stops at the first fall
def predict_revenue(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 8)
    return fit(X_new[:, 0])


def best_budget(spend, revenue, margin):
    best, top = None, -np.inf
    for s, r in zip(spend, revenue):
        if margin * r - s > top:
            best, top = s, margin * r - s
        else:
            break
    return float(best)
