# %% right: curve_fit and a while loop
def predict_defects(X, y, X_new):
    def bathtub(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    numbers = curve_fit(bathtub, X[:, 0], y, p0=(2, 8.5, 1.4, 12))[0]
    return bathtub(X_new[:, 0], *numbers)


def replacement_age(ages, defects, limit):
    i = list(defects).index(min(defects))
    while i < len(ages) - 1 and defects[i] < limit:
        i += 1
    return ages[i]


# %% right: degree by BIC, pandas slicing by label
import pandas as pd


def predict_defects(X, y, X_new):
    x = X.ravel()
    fits = [np.polynomial.Legendre.fit(x, y, d) for d in range(2, 16)]
    scores = [len(y) * np.log(np.mean((f(x) - y) ** 2)) + len(f) * np.log(len(y)) for f in fits]
    return pd.Series(fits[np.argmin(scores)](X_new.ravel()))


def replacement_age(ages, defects, limit):
    rate = pd.Series(defects, index=ages)
    later = rate.loc[rate.idxmin() :]
    reached = later[later >= limit]
    return reached.index[0] if len(reached) else rate.index[-1]


# %% right: local cubic regression, masks
def predict_defects(X, y, X_new):
    x = X[:, 0]
    out = []
    for point in X_new[:, 0]:
        weights = np.exp(-(((x - point) / 0.5) ** 2) / 4)
        out.append(np.polyfit(x - point, y, 3, w=weights)[-1])
    return out


def replacement_age(ages, defects, limit):
    return np.append(ages[(ages >= ages[defects.argmin()]) & (defects >= limit)], ages[-1])[0]


# %% right: hand-made truncated-power spline, next with a default
def predict_defects(X, y, X_new):
    knots = np.quantile(X, [0.07, 0.17, 0.3, 0.5, 0.7, 0.85])

    def basis(rows):
        return np.hstack([rows ** np.arange(4), np.maximum(rows - knots, 0) ** 3])

    return basis(X_new) @ np.linalg.lstsq(basis(X), y, rcond=None)[0]


def replacement_age(ages, defects, limit):
    rows = list(zip(ages.tolist(), defects.tolist()))[np.argmin(defects) :]
    return next((age for age, rate in rows if rate >= limit), rows[-1][0])


# %% wrong wrong-end: searches from age zero
def predict_defects(X, y, X_new):
    return np.polynomial.Chebyshev.fit(X[:, 0], y, 10)(X_new[:, 0])


def replacement_age(ages, defects, limit):
    hits = np.flatnonzero(defects >= limit)
    return ages[hits[0]] if hits.size else ages[-1]


# %% wrong curve-too-stiff: a cubic
def predict_defects(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 3), X_new.ravel())


def replacement_age(ages, defects, limit):
    for i in range(np.argmin(defects), len(ages)):
        if defects[i] >= limit:
            return ages[i]
    return ages[-1]


# %% wrong height-for-decision: returns the rate
def predict_defects(X, y, X_new):
    return np.polynomial.Chebyshev.fit(X[:, 0], y, 10)(X_new[:, 0])


def replacement_age(ages, defects, limit):
    for rate in defects[np.argmin(defects) :]:
        if rate >= limit:
            return rate
    return ages[-1]


# %% wrong: takes the first dip for the lowest point
def predict_defects(X, y, X_new):
    return np.polynomial.Chebyshev.fit(X[:, 0], y, 10)(X_new[:, 0])


def replacement_age(ages, defects, limit):
    start = 0
    while start + 1 < len(ages) and defects[start + 1] < defects[start]:
        start += 1
    for i in range(start, len(ages)):
        if defects[i] >= limit:
            return ages[i]
    return ages[-1]


# %% right: Chebyshev degree 9
def predict_defects(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if hits.size else ages[-1]


# %% right: curve_fit, list
def predict_defects(X, y, X_new):
    def form(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    best, _ = curve_fit(form, X[:, 0], y, p0=[2, 8.5, 1.4, 12], bounds=(0, np.inf))
    return [form(row[0], *best) for row in X_new]


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return float(ages[i])


# %% right: spline with searched knots
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(), LinearRegression())
    grid = {"splinetransformer__n_knots": [5, 8, 12, 16]}
    return GridSearchCV(model, grid, cv=5).fit(X, y).predict(X_new)


def replacement_age(ages, defects, limit):
    return ages[(ages >= ages[defects.argmin()]) & (defects >= limit)].min(initial=ages[-1])


# %% right: smoothing spline of means, Series
def predict_defects(X, y, X_new):
    import pandas as pd

    groups = pd.Series(y).groupby(X[:, 0]).mean()
    curve = make_smoothing_spline(groups.index.to_numpy(), groups.to_numpy())
    return pd.Series(curve(X_new[:, 0]))


def replacement_age(ages, defects, limit):
    import pandas as pd

    rates = pd.Series(defects, index=ages)
    later = rates.loc[rates.idxmin() :]
    return next(iter(later[later >= limit].index), ages[-1])


# %% wrong curve-too-stiff: parabola
def predict_defects(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 2)
    return fit(X_new.ravel())


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if hits.size else ages[-1]


# %% wrong predictions-reordered: sorted
def predict_defects(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(np.sort(X_new.ravel()))


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return float(ages[i])


# %% wrong curve-chases-noise: interpolation
def predict_defects(X, y, X_new):
    order = np.argsort(X[:, 0])
    return np.interp(X_new[:, 0], X[order, 0], y[order])


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if hits.size else ages[-1]


# %% wrong wrong-end: from the start
def predict_defects(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def replacement_age(ages, defects, limit):
    low = 0
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if hits.size else ages[-1]


# %% wrong height-for-decision: rate
def predict_defects(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return float(rates[i])


# %% wrong: last of the tied lowest rows
def predict_defects(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def replacement_age(ages, defects, limit):
    low = np.flatnonzero(defects == defects.min())[-1]
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if hits.size else ages[-1]


# %% wrong: offset forgotten
def predict_defects(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[hits[0]] if hits.size else ages[-1]


# %% right: Chebyshev of degree 12; slice
def predict_defects(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(X_new.ravel())


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if len(hits) else ages[-1]


# %% right: curve_fit of the true form; while loop
def predict_defects(X, y, X_new):
    def shape(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    guess = np.array([2, 8.5, 1.4, 12])
    found, _ = curve_fit(shape, X.ravel(), y, p0=guess, bounds=(0, np.inf))
    return shape(X_new.ravel(), *found)


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return ages[i]


# %% right: spline pipeline; two masks
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    due = (ages >= ages[defects.argmin()]) & (defects >= limit)
    return float(np.where(due, ages, ages[-1]).min())


# %% right: degree by shuffled cross-validation, prints, list; pandas
def predict_defects(X, y, X_new):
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


import pandas as pd


def replacement_age(ages, defects, limit):
    s = pd.Series(defects, index=ages)
    later = s.loc[s.idxmin() :]
    return next((age for age, rate in later.items() if rate >= limit), ages[-1])


# %% wrong curve-too-stiff: a parabola
def predict_defects(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 2)
    return curve(X_new.ravel())


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if len(hits) else ages[-1]


# %% right: a quartic
def predict_defects(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(5)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return ages[i]


# %% wrong curve-too-stiff penalty-added: ridge with a strong penalty
def predict_defects(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(10), StandardScaler(), Ridge(alpha=10))
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    due = (ages >= ages[defects.argmin()]) & (defects >= limit)
    return float(np.where(due, ages, ages[-1]).min())


# %% wrong curve-chases-noise: nearest neighbour
from sklearn.neighbors import KNeighborsRegressor


def predict_defects(X, y, X_new):
    return KNeighborsRegressor(1).fit(X, y).predict(X_new)


import pandas as pd


def replacement_age(ages, defects, limit):
    s = pd.Series(defects, index=ages)
    later = s.loc[s.idxmin() :]
    return next((age for age, rate in later.items() if rate >= limit), ages[-1])


# %% wrong curve-chases-noise: joins the dots
def predict_defects(X, y, X_new):
    order = np.argsort(X[:, 0])
    return np.interp(X_new[:, 0], X[order, 0], y[order])


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if len(hits) else ages[-1]


# %% wrong predictions-reordered: X_new sorted
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X, y)
    return model.predict(np.sort(X_new, axis=0))


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return ages[i]


# %% wrong rescaled-at-predict: X_new standardised by itself
def predict_defects(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = StandardScaler().fit_transform(X_new)
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def replacement_age(ages, defects, limit):
    due = (ages >= ages[defects.argmin()]) & (defects >= limit)
    return float(np.where(due, ages, ages[-1]).min())


# %% wrong not-scaled-at-predict: raw X_new
def predict_defects(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return X_new**powers @ w


import pandas as pd


def replacement_age(ages, defects, limit):
    s = pd.Series(defects, index=ages)
    later = s.loc[s.idxmin() :]
    return next((age for age, rate in later.items() if rate >= limit), ages[-1])


# %% wrong missing-intercept: powers from 1
def predict_defects(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(1, 12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if len(hits) else ages[-1]


# %% wrong scaled-bias-column missing-intercept: the scaler zeroes the ones
def predict_defects(X, y, X_new):
    model = make_pipeline(
        StandardScaler(), PolynomialFeatures(11), StandardScaler(), LinearRegression(fit_intercept=False)
    )
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return ages[i]


# %% wrong unscaled-features: raw powers into LinearRegression
def predict_defects(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(12), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    due = (ages >= ages[defects.argmin()]) & (defects >= limit)
    return float(np.where(due, ages, ages[-1]).min())


# %% wrong reversed-coefficients: lowest power first into polyval
def predict_defects(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return np.polyval(w, z_new[:, 0])


import pandas as pd


def replacement_age(ages, defects, limit):
    s = pd.Series(defects, index=ages)
    later = s.loc[s.idxmin() :]
    return next((age for age, rate in later.items() if rate >= limit), ages[-1])


# %% wrong constant-answer: fits the practice data
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X_age, y_defects)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if len(hits) else ages[-1]


# %% wrong constant-answer: practice curve typed in
def predict_defects(X, y, X_new):
    x = X_new.ravel()
    return 2 + 8.5 * np.exp(-x / 1.4) + 12 * (x / 10) ** 4


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return ages[i]


# %% wrong mutates-input: centres in place
def predict_defects(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    X_new -= mean
    z_new = X_new / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def replacement_age(ages, defects, limit):
    due = (ages >= ages[defects.argmin()]) & (defects >= limit)
    return float(np.where(due, ages, ages[-1]).min())


# %% wrong stale-state: fitted only once
kept = {}


def predict_defects(X, y, X_new):
    if not kept:
        kept["curve"] = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return kept["curve"](X_new.ravel())


import pandas as pd


def replacement_age(ages, defects, limit):
    s = pd.Series(defects, index=ages)
    later = s.loc[s.idxmin() :]
    return next((age for age, rate in later.items() if rate >= limit), ages[-1])


# %% wrong broadcast-residual: degree chosen by a column minus a flat y
def predict_defects(X, y, X_new):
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


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if len(hits) else ages[-1]


# %% wrong: x sorted without y
def predict_defects(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(np.sort(X.ravel()), y, 12)
    return curve(X_new.ravel())


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return ages[i]


# %% wrong wrong-end: searches from age zero
def predict_defects(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(X_new.ravel())


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = 0
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return ages[i]


# %% wrong wrong-end: last row over the limit
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[-1]] if len(hits) else ages[-1]


# %% wrong position-for-decision: row number
def predict_defects(X, y, X_new):
    def shape(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    guess = np.array([2, 8.5, 1.4, 12])
    found, _ = curve_fit(shape, X.ravel(), y, p0=guess, bounds=(0, np.inf))
    return shape(X_new.ravel(), *found)


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return i


# %% wrong height-for-decision: the rate
def predict_defects(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return rates[i]


# %% wrong mutates-input: blanks the early rows
def predict_defects(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(X_new.ravel())


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    defects[:low] = -np.inf
    hits = np.flatnonzero(defects >= limit)
    return ages[hits[0]] if len(hits) else ages[-1]


# %% wrong constant-answer: limit 6 typed in
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    due = (ages >= ages[defects.argmin()]) & (defects >= 6)
    return float(np.where(due, ages, ages[-1]).min())


# %% wrong: offset of the slice forgotten
def predict_defects(X, y, X_new):
    def shape(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    guess = np.array([2, 8.5, 1.4, 12])
    found, _ = curve_fit(shape, X.ravel(), y, p0=guess, bounds=(0, np.inf))
    return shape(X_new.ravel(), *found)


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[hits[0]] if len(hits) else ages[-1]


# %% wrong: the lowest row does not count
def predict_defects(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def replacement_age(ages, defects, limit):
    due = (ages > ages[defects.argmin()]) & (defects >= limit)
    return float(np.where(due, ages, ages[-1]).min())


# %% wrong: strictly above the limit
def predict_defects(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(X_new.ravel())


import pandas as pd


def replacement_age(ages, defects, limit):
    s = pd.Series(defects, index=ages)
    later = s.loc[s.idxmin() :]
    return next((age for age, rate in later.items() if rate > limit), ages[-1])


# %% right: curve_fit; slices
def predict_defects(X, y, X_new):
    def shape(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    found, _ = curve_fit(shape, X[:, 0], y, p0=[2, 8.5, 1.4, 12], maxfev=20000)
    return shape(X_new[:, 0], *found)


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if hits.size else ages[-1]


# %% right: lstsq by hand; lists and a while loop
def predict_defects(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(8 + 1)
    return B @ w


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return ages[i]


# %% right: smoothing spline; one mask
import pandas as pd


def predict_defects(X, y, X_new):
    g = pd.DataFrame({"x": X[:, 0], "y": y}).groupby("x")["y"].agg(["mean", "size"])
    spline = make_smoothing_spline(g.index.to_numpy(), g["mean"].to_numpy(), w=g["size"].to_numpy(float))
    return spline(X_new[:, 0])


def replacement_age(ages, defects, limit):
    worn = (ages >= ages[defects.argmin()]) & (defects >= limit)
    return min(ages[worn], default=ages[-1])


# %% right: Polynomial.fit; pandas
def predict_defects(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 8)
    return curve(X_new.ravel())


import pandas as pd


def replacement_age(ages, defects, limit):
    s = pd.Series(defects, index=ages)
    tail = s.loc[s.idxmin() :]
    over = tail[tail >= limit]
    return over.index[0] if len(over) else s.index[-1]


# %% wrong curve-too-stiff: a parabola
def predict_defects(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 2)
    return curve(X_new.ravel())


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return ages[i]


# %% wrong curve-too-stiff: a cubic
def predict_defects(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(3 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(3 + 1)
    return B @ w


def replacement_age(ages, defects, limit):
    worn = (ages >= ages[defects.argmin()]) & (defects >= limit)
    return min(ages[worn], default=ages[-1])


# %% wrong curve-chases-noise: 250 knots
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=250), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


import pandas as pd


def replacement_age(ages, defects, limit):
    s = pd.Series(defects, index=ages)
    tail = s.loc[s.idxmin() :]
    over = tail[tail >= limit]
    return over.index[0] if len(over) else s.index[-1]


# %% wrong curve-chases-noise: nearest neighbour
from sklearn.neighbors import KNeighborsRegressor


def predict_defects(X, y, X_new):
    model = KNeighborsRegressor(1)
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if hits.size else ages[-1]


# %% wrong predictions-reordered: sorted as for a plot
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(np.sort(X_new, axis=0))


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return ages[i]


# %% wrong rescaled-at-predict: new rows use their own mean and std
def predict_defects(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - X_new.mean()) / X_new.std()) ** np.arange(8 + 1)
    return B @ w


def replacement_age(ages, defects, limit):
    worn = (ages >= ages[defects.argmin()]) & (defects >= limit)
    return min(ages[worn], default=ages[-1])


# %% wrong not-scaled-at-predict: coefficients of the mapped domain used on raw x
def predict_defects(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = X_new ** np.arange(8 + 1)
    return B @ w


import pandas as pd


def replacement_age(ages, defects, limit):
    s = pd.Series(defects, index=ages)
    tail = s.loc[s.idxmin() :]
    over = tail[tail >= limit]
    return over.index[0] if len(over) else s.index[-1]


# %% wrong missing-intercept: powers from 1
def predict_defects(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(1, 8 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(1, 8 + 1)
    return B @ w


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if hits.size else ages[-1]


# %% wrong scaled-bias-column: scaler zeroes the ones, intercept off
def predict_defects(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(8), StandardScaler(), LinearRegression(fit_intercept=False))
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return ages[i]


# %% wrong unscaled-features: degree 10 on raw powers
def predict_defects(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(10), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    worn = (ages >= ages[defects.argmin()]) & (defects >= limit)
    return min(ages[worn], default=ages[-1])


# %% wrong reversed-coefficients: polyval with lowest-first weights
def predict_defects(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    return np.polyval(w, (X_new[:, 0] - m) / s)


import pandas as pd


def replacement_age(ages, defects, limit):
    s = pd.Series(defects, index=ages)
    tail = s.loc[s.idxmin() :]
    over = tail[tail >= limit]
    return over.index[0] if len(over) else s.index[-1]


# %% wrong constant-answer: fits the practice data
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X_age, y_defects)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if hits.size else ages[-1]


# %% wrong constant-answer: practice formula typed in
def predict_defects(X, y, X_new):
    x = X_new.ravel()
    return 2 + 8.5 * np.exp(-x / 1.4) + 12 * (x / 10) ** 4


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return ages[i]


# %% wrong stale-state: fits only once
def predict_defects(X, y, X_new, cache={}):
    if "curve" not in cache:
        cache["curve"] = np.polynomial.Polynomial.fit(X.ravel(), y, 8)
    return cache["curve"](X_new.ravel())


def replacement_age(ages, defects, limit):
    worn = (ages >= ages[defects.argmin()]) & (defects >= limit)
    return min(ages[worn], default=ages[-1])


# %% wrong mutates-input: centres y in place
def predict_defects(X, y, X_new):
    level = y.mean()
    y -= level
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 8)
    return curve(X_new.ravel()) + level


import pandas as pd


def replacement_age(ages, defects, limit):
    s = pd.Series(defects, index=ages)
    tail = s.loc[s.idxmin() :]
    over = tail[tail >= limit]
    return over.index[0] if len(over) else s.index[-1]


# %% wrong broadcast-residual: hand-made loss subtracts flat y from a column
from scipy.optimize import minimize


def predict_defects(X, y, X_new):
    def shape(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    found = minimize(
        lambda p: np.mean((shape(X, *p) - y) ** 2),
        [2, 8.5, 1.4, 12],
        method="Nelder-Mead",
        options={"maxfev": 200},
    ).x
    return shape(X_new[:, 0], *found)


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if hits.size else ages[-1]


# %% wrong penalty-added curve-too-stiff: Ridge at its default on the spline basis
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=4), Ridge())
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return ages[i]


# %% wrong wrong-end: searches from birth
def predict_defects(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 8)
    return curve(X_new.ravel())


def replacement_age(ages, defects, limit):
    worn = defects >= limit
    return min(ages[worn], default=ages[-1])


# %% wrong wrong-end: last row over the limit
def predict_defects(X, y, X_new):
    def shape(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    found, _ = curve_fit(shape, X[:, 0], y, p0=[2, 8.5, 1.4, 12], maxfev=20000)
    return shape(X_new[:, 0], *found)


import pandas as pd


def replacement_age(ages, defects, limit):
    s = pd.Series(defects, index=ages)
    tail = s.loc[s.idxmin() :]
    over = tail[tail >= limit]
    return over.index[-1] if len(over) else s.index[-1]


# %% wrong position-for-decision: the row
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return i


# %% wrong height-for-decision: the rate
def predict_defects(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(8 + 1)
    return B @ w


def replacement_age(ages, defects, limit):
    rates = list(defects)
    i = rates.index(min(rates))
    while i < len(rates) - 1 and rates[i] < limit:
        i += 1
    return rates[i]


# %% wrong constant-answer: limit 6 typed in
def predict_defects(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 8)
    return curve(X_new.ravel())


import pandas as pd


def replacement_age(ages, defects, limit):
    s = pd.Series(defects, index=ages)
    tail = s.loc[s.idxmin() :]
    over = tail[tail >= 6]
    return over.index[0] if len(over) else s.index[-1]


# %% wrong mutates-input: blanks the early rows in place
def predict_defects(X, y, X_new):
    def shape(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    found, _ = curve_fit(shape, X[:, 0], y, p0=[2, 8.5, 1.4, 12], maxfev=20000)
    return shape(X_new[:, 0], *found)


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    defects[:low] = -np.inf
    hits = np.flatnonzero(defects >= limit)
    return ages[hits[0]] if hits.size else ages[-1]


# %% wrong: offset of the slice forgotten
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[hits[0]] if hits.size else ages[-1]


# %% wrong: the lowest row itself is left out
def predict_defects(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(8 + 1)
    return B @ w


def replacement_age(ages, defects, limit):
    worn = (ages > ages[defects.argmin()]) & (defects >= limit)
    return min(ages[worn], default=ages[-1])


# %% right: curve_fit on the true form; decision by another search
def predict_defects(X, y, X_new):
    def form(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    found, _ = curve_fit(form, X[:, 0], y, p0=[2, 8.5, 1.4, 12], maxfev=20000)
    return form(X_new[:, 0], *found)


def replacement_age(ages, defects, limit):
    bottom = ages[defects == defects.min()][0]
    return next((a for a, d in zip(ages, defects) if a >= bottom and d >= limit), ages[-1])


# %% right: spline pipeline; decision by numpy
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if len(hits) else ages[-1]


# %% right: RidgeCV, list out; decision by a loop
def predict_defects(X, y, X_new):
    model = make_pipeline(
        StandardScaler(), PolynomialFeatures(10), StandardScaler(), RidgeCV(alphas=np.logspace(-8, 0, 9))
    )
    return model.fit(X, y).predict(X_new).tolist()


def replacement_age(ages, defects, limit):
    i = list(defects).index(min(defects))
    while i < len(ages) - 1 and defects[i] < limit:
        i += 1
    return ages[i]


# %% right: smoothing spline on pandas group means; decision by pandas
import pandas as pd


def predict_defects(X, y, X_new):
    groups = pd.Series(y).groupby(X[:, 0]).agg(["mean", "size"])
    spline = make_smoothing_spline(
        groups.index.values, groups["mean"].values, w=groups["size"].values.astype(float), lam=0.5
    )
    return spline(X_new[:, 0])


import pandas as pd


def replacement_age(ages, defects, limit):
    rate = pd.Series(defects, index=ages)
    later = rate.loc[rate.idxmin() :]
    worn = later[later >= limit]
    return ages[-1] if worn.empty else worn.index[0]


# %% wrong wrong-end: searches from age zero
def predict_defects(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(8)
    return B @ w


def replacement_age(ages, defects, limit):
    return next((a for a, d in zip(ages, defects) if d >= limit), ages[-1])


# %% wrong wrong-end: last worn row
def predict_defects(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 7)
    return curve(X_new.ravel())


import pandas as pd


def replacement_age(ages, defects, limit):
    rate = pd.Series(defects, index=ages)
    later = rate.loc[rate.idxmin() :]
    worn = later[later >= limit]
    return ages[-1] if worn.empty else worn.index[-1]


# %% wrong position-for-decision: row number
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    i = list(defects).index(min(defects))
    while i < len(ages) - 1 and defects[i] < limit:
        i += 1
    return i


# %% wrong height-for-decision: the rate
def predict_defects(X, y, X_new):
    def form(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    found, _ = curve_fit(form, X[:, 0], y, p0=[2, 8.5, 1.4, 12], maxfev=20000)
    return form(X_new[:, 0], *found)


import pandas as pd


def replacement_age(ages, defects, limit):
    rate = pd.Series(defects, index=ages)
    later = rate.loc[rate.idxmin() :]
    worn = later[later >= limit]
    return ages[-1] if worn.empty else worn.iloc[0]


# %% wrong constant-answer: limit 6 typed in
def predict_defects(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(8)
    return B @ w


def replacement_age(ages, defects, limit):
    i = list(defects).index(min(defects))
    while i < len(ages) - 1 and defects[i] < 6:
        i += 1
    return ages[i]


# %% wrong mutates-input: early rates blanked in place
def predict_defects(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 7)
    return curve(X_new.ravel())


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    defects[:low] = -np.inf
    hits = np.flatnonzero(defects >= limit)
    return ages[hits[0]] if len(hits) else ages[-1]


# %% wrong: offset of the slice forgotten
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[hits[0]] if len(hits) else ages[-1]


# %% wrong: the lowest row is skipped
def predict_defects(X, y, X_new):
    def form(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    found, _ = curve_fit(form, X[:, 0], y, p0=[2, 8.5, 1.4, 12], maxfev=20000)
    return form(X_new[:, 0], *found)


def replacement_age(ages, defects, limit):
    bottom = ages[defects == defects.min()][0]
    return next((a for a, d in zip(ages, defects) if a > bottom and d >= limit), ages[-1])


# %% wrong: starts at the last of equal minima
def predict_defects(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(8)
    return B @ w


def replacement_age(ages, defects, limit):
    bottom = ages[defects == defects.min()][-1]
    return next((a for a, d in zip(ages, defects) if a >= bottom and d >= limit), ages[-1])


# %% wrong curve-too-stiff: a parabola
def predict_defects(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 2)
    return curve(X_new.ravel())


def replacement_age(ages, defects, limit):
    bottom = ages[defects == defects.min()][0]
    return next((a for a, d in zip(ages, defects) if a >= bottom and d >= limit), ages[-1])


# %% wrong curve-too-stiff: heavy ridge penalty
def predict_defects(X, y, X_new):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(10), StandardScaler(), Ridge(alpha=300))
    return model.fit(X, y).predict(X_new).tolist()


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if len(hits) else ages[-1]


# %% wrong curve-chases-noise: nearest neighbour
from sklearn.neighbors import KNeighborsRegressor


def predict_defects(X, y, X_new):
    return KNeighborsRegressor(n_neighbors=1).fit(X, y).predict(X_new)


def replacement_age(ages, defects, limit):
    i = list(defects).index(min(defects))
    while i < len(ages) - 1 and defects[i] < limit:
        i += 1
    return ages[i]


# %% wrong curve-chases-noise: 220 knots
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=220), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


import pandas as pd


def replacement_age(ages, defects, limit):
    rate = pd.Series(defects, index=ages)
    later = rate.loc[rate.idxmin() :]
    worn = later[later >= limit]
    return ages[-1] if worn.empty else worn.index[0]


# %% wrong predictions-reordered: X_new sorted
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(np.sort(X_new, axis=0))


def replacement_age(ages, defects, limit):
    bottom = ages[defects == defects.min()][0]
    return next((a for a, d in zip(ages, defects) if a >= bottom and d >= limit), ages[-1])


# %% wrong rescaled-at-predict: X_new scaled by itself
def predict_defects(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - X_new.mean()) / X_new.std()) ** np.arange(8)
    return B @ w


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if len(hits) else ages[-1]


# %% wrong not-scaled-at-predict: raw X_new
def predict_defects(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = X_new ** np.arange(8)
    return B @ w


def replacement_age(ages, defects, limit):
    i = list(defects).index(min(defects))
    while i < len(ages) - 1 and defects[i] < limit:
        i += 1
    return ages[i]


# %% wrong missing-intercept: powers from 1
def predict_defects(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(1, 8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(1, 8)
    return B @ w


import pandas as pd


def replacement_age(ages, defects, limit):
    rate = pd.Series(defects, index=ages)
    later = rate.loc[rate.idxmin() :]
    worn = later[later >= limit]
    return ages[-1] if worn.empty else worn.index[0]


# %% wrong scaled-bias-column missing-intercept: ones scaled to zero, no intercept
def predict_defects(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(6), StandardScaler(), LinearRegression(fit_intercept=False))
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    bottom = ages[defects == defects.min()][0]
    return next((a for a, d in zip(ages, defects) if a >= bottom and d >= limit), ages[-1])


# %% wrong unscaled-features: raw degree 12
def predict_defects(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(12), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if len(hits) else ages[-1]


# %% wrong reversed-coefficients: np.polyval on lowest-first weights
def predict_defects(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    return np.polyval(w, (X_new[:, 0] - m) / s)


def replacement_age(ages, defects, limit):
    i = list(defects).index(min(defects))
    while i < len(ages) - 1 and defects[i] < limit:
        i += 1
    return ages[i]


# %% wrong constant-answer: returns the first guess
def predict_defects(X, y, X_new):
    def form(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    found, _ = curve_fit(form, X[:, 0], y, p0=[2, 8.5, 1.4, 12], maxfev=20000)
    return form(X_new[:, 0], *[2, 8.5, 1.4, 12])


import pandas as pd


def replacement_age(ages, defects, limit):
    rate = pd.Series(defects, index=ages)
    later = rate.loc[rate.idxmin() :]
    worn = later[later >= limit]
    return ages[-1] if worn.empty else worn.index[0]


# %% wrong stale-state: model fitted once and kept
kept = {}


def predict_defects(X, y, X_new):
    if "model" not in kept:
        kept["model"] = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
        kept["model"].fit(X, y)
    return kept["model"].predict(X_new)


def replacement_age(ages, defects, limit):
    bottom = ages[defects == defects.min()][0]
    return next((a for a, d in zip(ages, defects) if a >= bottom and d >= limit), ages[-1])


# %% wrong mutates-input: y centred in place
def predict_defects(X, y, X_new):
    level = y.mean()
    y -= level
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 7)
    return level + curve(X_new.ravel())


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if len(hits) else ages[-1]


# %% wrong: predictions cut to whole numbers
def predict_defects(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 7)
    return curve(X_new.ravel()).astype(int)


def replacement_age(ages, defects, limit):
    i = list(defects).index(min(defects))
    while i < len(ages) - 1 and defects[i] < limit:
        i += 1
    return ages[i]


# %% right: curve_fit on the true form; decision in one expression
def predict_defects(X, y, X_new):
    def curve(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    found, _ = curve_fit(curve, X.ravel(), y, p0=[2, 8.5, 1.4, 12], maxfev=20000)
    return curve(X_new.ravel(), *found)


def replacement_age(ages, defects, limit):
    start = ages[defects.argmin()]
    return next((a for a, d in zip(ages, defects) if a >= start and d >= limit), ages[-1])


# %% right: fixed-degree Chebyshev; decision with numpy
def predict_defects(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 10)
    return fit(X_new[:, 0])


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if len(hits) else ages[-1]


# %% right: spline; decision in a loop
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=11), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    i = list(defects).index(min(defects))
    while i < len(ages) - 1 and defects[i] < limit:
        i += 1
    return float(ages[i])


# %% right: local parabolas, returns a list; decision with pandas
def predict_defects(X, y, X_new):
    x, out = X.ravel(), []
    for at in X_new.ravel():
        weight = np.exp(-0.25 * ((x - at) / 0.6) ** 2)
        out.append(np.polyfit(x - at, y, 2, w=weight)[-1])
    return out


def replacement_age(ages, defects, limit):
    import pandas as pd

    s = pd.Series(defects, index=ages)
    late = s.loc[s.idxmin() :]
    late = late[late >= limit]
    return late.index[0] if len(late) else ages[-1]


# %% wrong curve-too-stiff: degree 3
def predict_defects(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 3)
    return fit(X_new[:, 0])


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if len(hits) else ages[-1]


# %% wrong curve-too-stiff: ridge with a heavy penalty
def predict_defects(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(8), StandardScaler(), Ridge(alpha=30))
    return model.fit(X, y).predict(X_new)


def replacement_age(ages, defects, limit):
    i = list(defects).index(min(defects))
    while i < len(ages) - 1 and defects[i] < limit:
        i += 1
    return float(ages[i])


# %% wrong curve-chases-noise: nearest row
def predict_defects(X, y, X_new):
    nearest = np.abs(X_new - X.T).argmin(axis=1)
    return y[nearest]


def replacement_age(ages, defects, limit):
    import pandas as pd

    s = pd.Series(defects, index=ages)
    late = s.loc[s.idxmin() :]
    late = late[late >= limit]
    return late.index[0] if len(late) else ages[-1]


# %% wrong curve-chases-noise: 200 knots
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=200), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    start = ages[defects.argmin()]
    return next((a for a, d in zip(ages, defects) if a >= start and d >= limit), ages[-1])


# %% wrong predictions-reordered: new rows sorted
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=11), LinearRegression())
    model.fit(X, y)
    return model.predict(np.sort(X_new, axis=0))


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if len(hits) else ages[-1]


# %% wrong rescaled-at-predict: new powers get their own statistics
def predict_defects(X, y, X_new):
    powers = np.arange(1, 9)
    P, N = X**powers, X_new**powers
    mu, sd = P.mean(axis=0), P.std(axis=0)
    P = (P - mu) / sd
    N = (N - N.mean(axis=0)) / N.std(axis=0)
    w = np.linalg.lstsq(np.c_[np.ones(len(P)), P], y, rcond=None)[0]
    return w[0] + N @ w[1:]


def replacement_age(ages, defects, limit):
    i = list(defects).index(min(defects))
    while i < len(ages) - 1 and defects[i] < limit:
        i += 1
    return float(ages[i])


# %% wrong not-scaled-at-predict: new powers left raw
def predict_defects(X, y, X_new):
    powers = np.arange(1, 9)
    P, N = X**powers, X_new**powers
    mu, sd = P.mean(axis=0), P.std(axis=0)
    P = (P - mu) / sd
    w = np.linalg.lstsq(np.c_[np.ones(len(P)), P], y, rcond=None)[0]
    return w[0] + N @ w[1:]


def replacement_age(ages, defects, limit):
    import pandas as pd

    s = pd.Series(defects, index=ages)
    late = s.loc[s.idxmin() :]
    late = late[late >= limit]
    return late.index[0] if len(late) else ages[-1]


# %% wrong missing-intercept: no constant
def predict_defects(X, y, X_new):
    powers = np.arange(1, 9)
    P, N = X**powers, X_new**powers
    mu, sd = P.mean(axis=0), P.std(axis=0)
    P = (P - mu) / sd
    N = (N - mu) / sd
    w = np.linalg.lstsq(P, y, rcond=None)[0]
    return N @ w


def replacement_age(ages, defects, limit):
    start = ages[defects.argmin()]
    return next((a for a, d in zip(ages, defects) if a >= start and d >= limit), ages[-1])


# %% wrong scaled-bias-column missing-intercept: ones through the scaler
def predict_defects(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(8), StandardScaler(), LinearRegression(fit_intercept=False))
    return model.fit(X, y).predict(X_new)


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if len(hits) else ages[-1]


# %% wrong unscaled-features: raw powers up to 12
def predict_defects(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(12), LinearRegression())
    return model.fit(X, y).predict(X_new)


def replacement_age(ages, defects, limit):
    i = list(defects).index(min(defects))
    while i < len(ages) - 1 and defects[i] < limit:
        i += 1
    return float(ages[i])


# %% wrong reversed-coefficients: lowest-first coefficients into polyval
def predict_defects(X, y, X_new):
    c = np.polynomial.polynomial.polyfit(X.ravel(), y, 8)
    return np.polyval(c, X_new.ravel())


def replacement_age(ages, defects, limit):
    import pandas as pd

    s = pd.Series(defects, index=ages)
    late = s.loc[s.idxmin() :]
    late = late[late >= limit]
    return late.index[0] if len(late) else ages[-1]


# %% wrong constant-answer: first guess returned, not the fit
def predict_defects(X, y, X_new):
    def curve(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    found, _ = curve_fit(curve, X.ravel(), y, p0=[2, 8.5, 1.4, 12], maxfev=20000)
    return curve(X_new.ravel(), *[2, 8.5, 1.4, 12])


def replacement_age(ages, defects, limit):
    start = ages[defects.argmin()]
    return next((a for a, d in zip(ages, defects) if a >= start and d >= limit), ages[-1])


# %% wrong stale-state: fit kept from the first call
_fits = {}


def predict_defects(X, y, X_new):
    x = X[:, 0]
    if "fit" not in _fits:
        _fits["fit"] = np.polynomial.Chebyshev.fit(x, y, 10)
    return _fits["fit"](X_new[:, 0])


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[low + hits[0]] if len(hits) else ages[-1]


# %% wrong mutates-input: X_new scaled in place
def predict_defects(X, y, X_new):
    x = X[:, 0] / X.max()
    X_new /= X.max()
    fit = np.polynomial.Chebyshev.fit(x, y, 10)
    return fit(X_new[:, 0])


def replacement_age(ages, defects, limit):
    i = list(defects).index(min(defects))
    while i < len(ages) - 1 and defects[i] < limit:
        i += 1
    return float(ages[i])


# %% wrong: x sorted without y
def predict_defects(X, y, X_new):
    x = np.sort(X[:, 0])
    fit = np.polynomial.Chebyshev.fit(x, y, 10)
    return fit(X_new[:, 0])


def replacement_age(ages, defects, limit):
    import pandas as pd

    s = pd.Series(defects, index=ages)
    late = s.loc[s.idxmin() :]
    late = late[late >= limit]
    return late.index[0] if len(late) else ages[-1]


# %% wrong wrong-end: searches from age zero
def predict_defects(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 10)
    return fit(X_new[:, 0])


def replacement_age(ages, defects, limit):
    start = ages[defects.argmin()]
    return next((a for a, d in zip(ages, defects) if d >= limit), ages[-1])


# %% wrong wrong-end: last hit
def predict_defects(X, y, X_new):
    def curve(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    found, _ = curve_fit(curve, X.ravel(), y, p0=[2, 8.5, 1.4, 12], maxfev=20000)
    return curve(X_new.ravel(), *found)


def replacement_age(ages, defects, limit):
    import pandas as pd

    s = pd.Series(defects, index=ages)
    late = s.loc[s.idxmin() :]
    late = late[late >= limit]
    return late.index[-1] if len(late) else ages[-1]


# %% wrong position-for-decision: row number
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=11), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    i = list(defects).index(min(defects))
    while i < len(ages) - 1 and defects[i] < limit:
        i += 1
    return i


# %% wrong height-for-decision: the rate
def predict_defects(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 10)
    return fit(X_new[:, 0])


def replacement_age(ages, defects, limit):
    i = list(defects).index(min(defects))
    while i < len(ages) - 1 and defects[i] < limit:
        i += 1
    return float(defects[i])


# %% wrong constant-answer: 6 typed in
def predict_defects(X, y, X_new):
    def curve(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    found, _ = curve_fit(curve, X.ravel(), y, p0=[2, 8.5, 1.4, 12], maxfev=20000)
    return curve(X_new.ravel(), *found)


def replacement_age(ages, defects, limit):
    i = list(defects).index(min(defects))
    while i < len(ages) - 1 and defects[i] < 6:
        i += 1
    return float(ages[i])


# %% wrong mutates-input: youth blanked in place
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=11), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    defects[:low] = -np.inf
    hits = np.flatnonzero(defects >= limit)
    return ages[hits[0]] if len(hits) else ages[-1]


# %% wrong: offset of the slice forgotten
def predict_defects(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 10)
    return fit(X_new[:, 0])


def replacement_age(ages, defects, limit):
    low = np.argmin(defects)
    hits = np.flatnonzero(defects[low:] >= limit)
    return ages[hits[0]] if len(hits) else ages[-1]


# %% wrong: lowest row skipped
def predict_defects(X, y, X_new):
    def curve(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    found, _ = curve_fit(curve, X.ravel(), y, p0=[2, 8.5, 1.4, 12], maxfev=20000)
    return curve(X_new.ravel(), *found)


def replacement_age(ages, defects, limit):
    start = ages[defects.argmin()]
    return next((a for a, d in zip(ages, defects) if a > start and d >= limit), ages[-1])


# %% wrong: strictly above
def predict_defects(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=11), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def replacement_age(ages, defects, limit):
    import pandas as pd

    s = pd.Series(defects, index=ages)
    late = s.loc[s.idxmin() :]
    late = late[late > limit]
    return late.index[0] if len(late) else ages[-1]
