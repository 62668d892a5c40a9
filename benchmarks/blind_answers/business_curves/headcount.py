# %% right: mean output of each team size, loop
import pandas as pd


def predict_output(X, y, X_new):
    means = pd.Series(y).groupby(X[:, 0]).mean()
    return np.interp(X_new[:, 0], means.index, means.values)


def smallest_team(sizes, output, share):
    needed = share * max(output)
    for size, amount in zip(sizes, output):
        if amount >= needed:
            return size


# %% right: curve_fit with guesses from the data, argmax of a mask
def predict_output(X, y, X_new):
    def form(x, a, b):
        return a * x / b * np.exp(1 - x / b)

    best = curve_fit(form, X[:, 0], y, p0=[y.max(), X[y.argmax(), 0]], bounds=(1e-6, np.inf))[0]
    return form(X_new[:, 0], *best)


def smallest_team(sizes, output, share):
    return sizes[(output >= output.max() * share).argmax()]


# %% right: polynomial in the square root, searchsorted on the running maximum
def predict_output(X, y, X_new):
    return list(np.poly1d(np.polyfit(np.sqrt(X[:, 0]), y, 6))(np.sqrt(X_new[:, 0])))


def smallest_team(sizes, output, share):
    record = np.maximum.accumulate(output)
    return sizes[np.searchsorted(record, share * record[-1])].item()


# %% right: unseeded random forest, comprehension
from sklearn.ensemble import RandomForestRegressor


def predict_output(X, y, X_new):
    return RandomForestRegressor(n_estimators=60).fit(X, y).predict(X_new)


def smallest_team(sizes, output, share):
    return min(s for s, o in zip(sizes, output) if not o < share * np.max(output))


# %% wrong curve-too-stiff: a parabola for the peak
def predict_output(X, y, X_new):
    return make_pipeline(PolynomialFeatures(2), LinearRegression()).fit(X, y).predict(X_new)


def smallest_team(sizes, output, share):
    return sizes[output >= share * output.max()][0]


# %% wrong wrong-end: the loop never breaks
def predict_output(X, y, X_new):
    return np.polynomial.Polynomial.fit(X[:, 0], y, 7)(X_new[:, 0])


def smallest_team(sizes, output, share):
    for i in range(len(sizes)):
        if output[i] >= share * max(output):
            answer = sizes[i]
    return answer


# %% wrong curve-chases-noise: a dictionary keeps one row for each size
def predict_output(X, y, X_new):
    seen = dict(zip(X[:, 0], y))
    known = sorted(seen)
    return np.interp(X_new[:, 0], known, [seen[size] for size in known])


def smallest_team(sizes, output, share):
    return sizes[output >= share * output.max()][0]


# %% wrong: the qualifying team with the least output
def predict_output(X, y, X_new):
    return np.polynomial.Polynomial.fit(X[:, 0], y, 7)(X_new[:, 0])


def smallest_team(sizes, output, share):
    rising = output[: np.argmax(output) + 1]
    return sizes[np.argmin(np.where(rising >= share * output.max(), rising, np.inf))]


# %% right: Chebyshev degree 9
def predict_output(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def smallest_team(sizes, output, share):
    return sizes[np.argmax(output >= share * output.max())]


# %% right: curve_fit, list
def predict_output(X, y, X_new):
    def form(x, a, b):
        return a * x / b * np.exp(1 - x / b)

    best, _ = curve_fit(form, X[:, 0], y, p0=[125, 12], bounds=(0, np.inf))
    return [form(row[0], *best) for row in X_new]


def smallest_team(sizes, output, share):
    goal = share * max(output)
    for size, amount in zip(sizes, output):
        if amount >= goal:
            return size


# %% right: spline with searched knots
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(), LinearRegression())
    grid = {"splinetransformer__n_knots": [5, 8, 12, 16]}
    return GridSearchCV(model, grid, cv=5).fit(X, y).predict(X_new)


def smallest_team(sizes, output, share):
    return sizes[np.searchsorted(np.maximum.accumulate(output), share * output.max())].item()


# %% right: smoothing spline of means, Series
def predict_output(X, y, X_new):
    import pandas as pd

    groups = pd.Series(y).groupby(X[:, 0]).mean()
    curve = make_smoothing_spline(groups.index.to_numpy(), groups.to_numpy())
    return pd.Series(curve(X_new[:, 0]))


def smallest_team(sizes, output, share):
    import pandas as pd

    table = pd.Series(output, index=sizes)
    return table[table >= table.max() * share].index.min()


# %% wrong curve-too-stiff: parabola
def predict_output(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 2)
    return fit(X_new.ravel())


def smallest_team(sizes, output, share):
    return sizes[np.argmax(output >= share * output.max())]


# %% wrong predictions-reordered: sorted
def predict_output(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(np.sort(X_new.ravel()))


def smallest_team(sizes, output, share):
    goal = share * max(output)
    for size, amount in zip(sizes, output):
        if amount >= goal:
            return size


# %% wrong wrong-end: largest
def predict_output(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def smallest_team(sizes, output, share):
    import pandas as pd

    table = pd.Series(output, index=sizes)
    return table[table >= table.max() * share].index.max()


# %% wrong position-for-decision: index
def predict_output(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def smallest_team(sizes, output, share):
    return np.argmax(output >= share * output.max())


# %% wrong: share of the range
def predict_output(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def smallest_team(sizes, output, share):
    goal = min(output) + share * (max(output) - min(output))
    for size, amount in zip(sizes, output):
        if amount >= goal:
            return size


# %% wrong: goal cut to a whole number
def predict_output(X, y, X_new):
    fit = np.polynomial.Chebyshev.fit(X.ravel(), y, 9)
    return fit(X_new.ravel())


def smallest_team(sizes, output, share):
    goal = int(share * max(output))
    for size, amount in zip(sizes, output):
        if amount >= goal:
            return size


# %% right: Chebyshev of degree 12; argmax of a mask
def predict_output(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(X_new.ravel())


def smallest_team(sizes, output, share):
    enough = output >= share * output.max()
    return sizes[np.argmax(enough)]


# %% right: curve_fit of the true form; loop
def predict_output(X, y, X_new):
    def shape(x, a, b):
        return a * x / b * np.exp(1 - x / b)

    guess = np.array([125.0, 12.0])
    found, _ = curve_fit(shape, X.ravel(), y, p0=guess, bounds=(0, np.inf))
    return shape(X_new.ravel(), *found)


def smallest_team(sizes, output, share):
    goal = max(output) * share
    for size, made in zip(sizes, output):
        if made >= goal:
            return size


# %% right: spline pipeline; searchsorted on the running maximum
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    record = np.maximum.accumulate(output)
    return sizes[np.searchsorted(record, share * record[-1])].item()


# %% right: mean of each team size; pandas
import pandas as pd


def predict_output(X, y, X_new):
    groups = pd.DataFrame({"x": X[:, 0], "y": y}).groupby("x")["y"]
    means = groups.mean()
    return np.interp(X_new[:, 0], means.index, means)


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s.ge(share * s.max())].index.min()


# %% wrong curve-too-stiff: a parabola
def predict_output(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 2)
    return curve(X_new.ravel())


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s.ge(share * s.max())].index.min()


# %% right: a cubic
def predict_output(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(4)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def smallest_team(sizes, output, share):
    enough = output >= share * output.max()
    return sizes[np.argmax(enough)]


# %% wrong curve-too-stiff penalty-added: ridge with a strong penalty
def predict_output(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(10), StandardScaler(), Ridge(alpha=30))
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    goal = max(output) * share
    for size, made in zip(sizes, output):
        if made >= goal:
            return size


# %% wrong curve-chases-noise: nearest neighbour
from sklearn.neighbors import KNeighborsRegressor


def predict_output(X, y, X_new):
    return KNeighborsRegressor(1).fit(X, y).predict(X_new)


def smallest_team(sizes, output, share):
    record = np.maximum.accumulate(output)
    return sizes[np.searchsorted(record, share * record[-1])].item()


# %% wrong curve-chases-noise: joins the dots
def predict_output(X, y, X_new):
    order = np.argsort(X[:, 0])
    return np.interp(X_new[:, 0], X[order, 0], y[order])


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s.ge(share * s.max())].index.min()


# %% wrong predictions-reordered: X_new sorted
def predict_output(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(np.sort(X_new.ravel()))


def smallest_team(sizes, output, share):
    enough = output >= share * output.max()
    return sizes[np.argmax(enough)]


# %% wrong rescaled-at-predict: X_new standardised by itself
def predict_output(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - X_new.mean()) / X_new.std()
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def smallest_team(sizes, output, share):
    goal = max(output) * share
    for size, made in zip(sizes, output):
        if made >= goal:
            return size


# %% wrong not-scaled-at-predict: raw X_new
def predict_output(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return X_new**powers @ w


def smallest_team(sizes, output, share):
    record = np.maximum.accumulate(output)
    return sizes[np.searchsorted(record, share * record[-1])].item()


# %% wrong missing-intercept: powers from 1
def predict_output(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(1, 12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s.ge(share * s.max())].index.min()


# %% wrong scaled-bias-column missing-intercept: the scaler zeroes the ones
def predict_output(X, y, X_new):
    model = make_pipeline(
        StandardScaler(), PolynomialFeatures(11), StandardScaler(), LinearRegression(fit_intercept=False)
    )
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    enough = output >= share * output.max()
    return sizes[np.argmax(enough)]


# %% wrong unscaled-features: raw powers into LinearRegression
def predict_output(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(12), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    goal = max(output) * share
    for size, made in zip(sizes, output):
        if made >= goal:
            return size


# %% wrong reversed-coefficients: lowest power first into polyval
def predict_output(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return np.polyval(w, z_new[:, 0])


def smallest_team(sizes, output, share):
    record = np.maximum.accumulate(output)
    return sizes[np.searchsorted(record, share * record[-1])].item()


# %% wrong constant-answer: fits the practice data
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X_team, y_output)
    return model.predict(X_new)


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s.ge(share * s.max())].index.min()


# %% wrong constant-answer: practice curve typed in
def predict_output(X, y, X_new):
    x = X_new.ravel()
    return 125 * x / 12 * np.exp(1 - x / 12)


def smallest_team(sizes, output, share):
    enough = output >= share * output.max()
    return sizes[np.argmax(enough)]


# %% wrong mutates-input: centres in place
def predict_output(X, y, X_new):
    mean, sd = X.mean(), X.std()
    X -= mean
    z = X / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def smallest_team(sizes, output, share):
    goal = max(output) * share
    for size, made in zip(sizes, output):
        if made >= goal:
            return size


# %% wrong stale-state: fitted only once
kept = {}


def predict_output(X, y, X_new):
    if not kept:
        kept["curve"] = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return kept["curve"](X_new.ravel())


def smallest_team(sizes, output, share):
    record = np.maximum.accumulate(output)
    return sizes[np.searchsorted(record, share * record[-1])].item()


# %% wrong: x sorted without y
def predict_output(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(np.sort(X.ravel()), y, 12)
    return curve(X_new.ravel())


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s.ge(share * s.max())].index.min()


# %% wrong wrong-end: largest qualifying team
def predict_output(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(X_new.ravel())


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s.ge(share * s.max())].index.max()


# %% wrong wrong-end: loop keeps the last
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    goal = max(output) * share
    for size, made in zip(sizes, output):
        if made >= goal:
            answer = size
    return answer


# %% wrong position-for-decision: row number
def predict_output(X, y, X_new):
    def shape(x, a, b):
        return a * x / b * np.exp(1 - x / b)

    guess = np.array([125.0, 12.0])
    found, _ = curve_fit(shape, X.ravel(), y, p0=guess, bounds=(0, np.inf))
    return shape(X_new.ravel(), *found)


def smallest_team(sizes, output, share):
    enough = output >= share * output.max()
    return np.argmax(enough)


# %% wrong height-for-decision: the output
def predict_output(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def smallest_team(sizes, output, share):
    goal = max(output) * share
    for size, made in zip(sizes, output):
        if made >= goal:
            return made


# %% wrong mutates-input: output normalised in place
def predict_output(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(X_new.ravel())


def smallest_team(sizes, output, share):
    output /= output.max()
    enough = output >= share
    return sizes[np.argmax(enough)]


# %% wrong constant-answer: 0.95 typed in
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    goal = max(output) * 0.95
    for size, made in zip(sizes, output):
        if made >= goal:
            return size


# %% wrong: strictly above
def predict_output(X, y, X_new):
    def shape(x, a, b):
        return a * x / b * np.exp(1 - x / b)

    guess = np.array([125.0, 12.0])
    found, _ = curve_fit(shape, X.ravel(), y, p0=guess, bounds=(0, np.inf))
    return shape(X_new.ravel(), *found)


def smallest_team(sizes, output, share):
    enough = output > share * output.max()
    return sizes[np.argmax(enough)]


# %% wrong: nearest to the goal
def predict_output(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    z_new = (X_new - mean) / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def smallest_team(sizes, output, share):
    miss = np.abs(output - share * output.max())
    return sizes[np.argmin(miss)]


# %% wrong wrong-end: searchsorted on the rising side, which may dip
def predict_output(X, y, X_new):
    curve = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return curve(X_new.ravel())


def smallest_team(sizes, output, share):
    record = output[: np.argmax(output) + 1]
    return sizes[np.searchsorted(record, share * record[-1])].item()


# %% right: group means and a smoothing spline; argmax of a mask
import pandas as pd


def predict_output(X, y, X_new):
    g = pd.DataFrame({"x": X[:, 0], "y": y}).groupby("x")["y"].agg(["mean", "size"])
    spline = make_smoothing_spline(g.index.to_numpy(), g["mean"].to_numpy(), w=g["size"].to_numpy(float))
    return spline(X_new[:, 0])


def smallest_team(sizes, output, share):
    need = share * output.max()
    return sizes[np.argmax(output >= need)]


# %% right: curve_fit; loop
def predict_output(X, y, X_new):
    def shape(x, a, b):
        return a * (x / b) * np.exp(1 - x / b)

    found, _ = curve_fit(shape, X[:, 0], y, p0=[125, 12], maxfev=20000)
    return shape(X_new[:, 0], *found)


def smallest_team(sizes, output, share):
    peak = max(output)
    for size, done in zip(sizes, output):
        if done >= share * peak:
            return size


# %% right: spline basis; searchsorted on the running maximum
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    record = np.maximum.accumulate(output)
    return sizes[np.searchsorted(record, share * record[-1])]


# %% right: ridge, list result; pandas
def predict_output(X, y, X_new):
    model = make_pipeline(
        PolynomialFeatures(12, include_bias=False), StandardScaler(), RidgeCV(alphas=np.logspace(-8, 0, 9))
    )
    return list(model.fit(X, y).predict(X_new))


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s >= s.max() * share].index.min()


# %% wrong curve-too-stiff: a parabola
def predict_output(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 2)
    return curve(X_new.ravel())


def smallest_team(sizes, output, share):
    peak = max(output)
    for size, done in zip(sizes, output):
        if done >= share * peak:
            return size


# %% wrong curve-too-stiff: straight line
def predict_output(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(1 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(1 + 1)
    return B @ w


def smallest_team(sizes, output, share):
    record = np.maximum.accumulate(output)
    return sizes[np.searchsorted(record, share * record[-1])]


# %% wrong curve-chases-noise: interpolates the sorted raw rows
def predict_output(X, y, X_new):
    order = np.argsort(X[:, 0])
    return np.interp(X_new[:, 0], X[order, 0], y[order])


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s >= s.max() * share].index.min()


# %% wrong curve-chases-noise: nearest neighbour
from sklearn.neighbors import KNeighborsRegressor


def predict_output(X, y, X_new):
    model = KNeighborsRegressor(1)
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    need = share * output.max()
    return sizes[np.argmax(output >= need)]


# %% wrong predictions-reordered: sorted as for a plot
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(np.sort(X_new, axis=0))


def smallest_team(sizes, output, share):
    peak = max(output)
    for size, done in zip(sizes, output):
        if done >= share * peak:
            return size


# %% wrong rescaled-at-predict: new rows use their own mean and std
def predict_output(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(6 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - X_new.mean()) / X_new.std()) ** np.arange(6 + 1)
    return B @ w


def smallest_team(sizes, output, share):
    record = np.maximum.accumulate(output)
    return sizes[np.searchsorted(record, share * record[-1])]


# %% wrong not-scaled-at-predict: coefficients of the mapped domain used on raw x
def predict_output(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 6)
    return np.polynomial.polynomial.polyval(X_new.ravel(), curve.coef)


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s >= s.max() * share].index.min()


# %% wrong missing-intercept: powers from 1
def predict_output(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(1, 6 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(1, 6 + 1)
    return B @ w


def smallest_team(sizes, output, share):
    need = share * output.max()
    return sizes[np.argmax(output >= need)]


# %% wrong scaled-bias-column: scaler zeroes the ones, intercept off
def predict_output(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(6), StandardScaler(), LinearRegression(fit_intercept=False))
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    peak = max(output)
    for size, done in zip(sizes, output):
        if done >= share * peak:
            return size


# %% wrong unscaled-features: degree 10 on raw powers
def predict_output(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(10), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    record = np.maximum.accumulate(output)
    return sizes[np.searchsorted(record, share * record[-1])]


# %% wrong reversed-coefficients: polyval with lowest-first weights
def predict_output(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(6 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    return np.polyval(w, (X_new[:, 0] - m) / s)


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s >= s.max() * share].index.min()


# %% wrong constant-answer: fits the practice data
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X_team, y_output)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    need = share * output.max()
    return sizes[np.argmax(output >= need)]


# %% wrong constant-answer: practice formula typed in
def predict_output(X, y, X_new):
    x = X_new.ravel()
    return 125 * x / 12 * np.exp(1 - x / 12)


def smallest_team(sizes, output, share):
    peak = max(output)
    for size, done in zip(sizes, output):
        if done >= share * peak:
            return size


# %% wrong stale-state: fits only once
def predict_output(X, y, X_new, cache={}):
    if "curve" not in cache:
        cache["curve"] = np.polynomial.Polynomial.fit(X.ravel(), y, 6)
    return cache["curve"](X_new.ravel())


def smallest_team(sizes, output, share):
    record = np.maximum.accumulate(output)
    return sizes[np.searchsorted(record, share * record[-1])]


# %% wrong mutates-input: centres y in place
def predict_output(X, y, X_new):
    level = y.mean()
    y -= level
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 6)
    return curve(X_new.ravel()) + level


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s >= s.max() * share].index.min()


# %% wrong broadcast-residual: hand-made loss subtracts flat y from a column
from scipy.optimize import minimize


def predict_output(X, y, X_new):
    def shape(x, a, b):
        return a * (x / b) * np.exp(1 - x / b)

    found = minimize(
        lambda p: np.mean((shape(X, *p) - y) ** 2), [125, 12], method="Nelder-Mead", options={"maxfev": 200}
    ).x
    return shape(X_new[:, 0], *found)


def smallest_team(sizes, output, share):
    need = share * output.max()
    return sizes[np.argmax(output >= need)]


# %% wrong: smoothing spline on repeated sizes raises
def predict_output(X, y, X_new):
    order = np.argsort(X[:, 0])
    return make_smoothing_spline(X[order, 0], y[order])(X_new[:, 0])


def smallest_team(sizes, output, share):
    peak = max(output)
    for size, done in zip(sizes, output):
        if done >= share * peak:
            return size


# %% wrong wrong-end: largest team
def predict_output(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 6)
    return curve(X_new.ravel())


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s >= s.max() * share].index.max()


# %% wrong wrong-end: walks down from the peak
def predict_output(X, y, X_new):
    def shape(x, a, b):
        return a * (x / b) * np.exp(1 - x / b)

    found, _ = curve_fit(shape, X[:, 0], y, p0=[125, 12], maxfev=20000)
    return shape(X_new[:, 0], *found)


def smallest_team(sizes, output, share):
    need = share * output.max()
    i = np.argmax(output)
    while i > 0 and output[i - 1] >= need:
        i -= 1
    return sizes[i]


# %% wrong position-for-decision: the row
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    need = share * output.max()
    return np.argmax(output >= need)


# %% wrong height-for-decision: the output
def predict_output(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(6 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(6 + 1)
    return B @ w


def smallest_team(sizes, output, share):
    peak = max(output)
    for size, done in zip(sizes, output):
        if done >= share * peak:
            return done


# %% wrong constant-answer: 0.95 typed in
def predict_output(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 6)
    return curve(X_new.ravel())


def smallest_team(sizes, output, share):
    record = np.maximum.accumulate(output)
    return sizes[np.searchsorted(record, 0.95 * record[-1])]


# %% wrong mutates-input: normalises in place
def predict_output(X, y, X_new):
    def shape(x, a, b):
        return a * (x / b) * np.exp(1 - x / b)

    found, _ = curve_fit(shape, X[:, 0], y, p0=[125, 12], maxfev=20000)
    return shape(X_new[:, 0], *found)


def smallest_team(sizes, output, share):
    output /= output.max()
    need = share
    return sizes[np.argmax(output >= need)]


# %% wrong: nearest to the target
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    need = share * output.max()
    return sizes[np.argmin(np.abs(output - need))]


# %% wrong wrong-end: binary search on output that is not sorted
def predict_output(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(6 + 1)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(6 + 1)
    return B @ w


def smallest_team(sizes, output, share):
    record = np.maximum.accumulate(output)
    return sizes[np.searchsorted(output[: output.argmax() + 1], share * record[-1])]


# %% right: curve_fit on the true form; decision by pandas
def predict_output(X, y, X_new):
    def form(x, a, b):
        return a * x / b * np.exp(1 - x / b)

    found, _ = curve_fit(form, X[:, 0], y, p0=[125, 12], maxfev=20000)
    return form(X_new[:, 0], *found)


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s >= s.max() * share].index.min()


# %% right: spline pipeline; decision by another search
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    best_so_far = np.maximum.accumulate(output)
    return sizes[np.searchsorted(best_so_far, share * best_so_far[-1])].item()


# %% right: degree by shuffled cross-validation, column out; decision by numpy
def predict_output(X, y, X_new):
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


def smallest_team(sizes, output, share):
    target = share * output.max()
    return sizes[np.argmax(output >= target)]


# %% right: smoothing spline on pandas group means; decision by a loop
import pandas as pd


def predict_output(X, y, X_new):
    groups = pd.Series(y).groupby(X[:, 0]).agg(["mean", "size"])
    spline = make_smoothing_spline(
        groups.index.values, groups["mean"].values, w=groups["size"].values.astype(float), lam=20.0
    )
    return spline(X_new[:, 0])


def smallest_team(sizes, output, share):
    need = share * max(output)
    for size, done in zip(sizes, output):
        if done >= need:
            return size


# %% wrong wrong-end: largest team that qualifies
def predict_output(X, y, X_new):
    def form(x, a, b):
        return a * x / b * np.exp(1 - x / b)

    found, _ = curve_fit(form, X[:, 0], y, p0=[125, 12], maxfev=20000)
    return form(X_new[:, 0], *found)


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s >= s.max() * share].index.max()


# %% wrong wrong-end: walks down from the peak until output falls short
def predict_output(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(8)
    return B @ w


def smallest_team(sizes, output, share):
    target = share * output.max()
    i = np.argmax(output)
    while i > 0 and output[i - 1] >= target:
        i -= 1
    return sizes[i]


# %% wrong position-for-decision: row number
def predict_output(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 7)
    return curve(X_new.ravel())


def smallest_team(sizes, output, share):
    target = share * output.max()
    return np.argmax(output >= target)


# %% wrong height-for-decision: the output
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    need = share * max(output)
    for size, done in zip(sizes, output):
        if done >= need:
            return done


# %% wrong constant-answer: 0.95 typed in
def predict_output(X, y, X_new):
    def form(x, a, b):
        return a * x / b * np.exp(1 - x / b)

    found, _ = curve_fit(form, X[:, 0], y, p0=[125, 12], maxfev=20000)
    return form(X_new[:, 0], *found)


def smallest_team(sizes, output, share):
    best_so_far = np.maximum.accumulate(output)
    return sizes[np.searchsorted(best_so_far, 0.95 * best_so_far[-1])].item()


# %% wrong mutates-input: output normalised in place
def predict_output(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(8)
    return B @ w


def smallest_team(sizes, output, share):
    output /= output.max()
    return sizes[np.argmax(output >= share)]


# %% wrong: strictly above
def predict_output(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 7)
    return curve(X_new.ravel())


def smallest_team(sizes, output, share):
    target = share * output.max()
    return sizes[np.argmax(output > target)]


# %% wrong: closest to the target
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    target = share * output.max()
    return sizes[np.argmin(abs(output - target))]


# %% wrong: share of the range
def predict_output(X, y, X_new):
    def form(x, a, b):
        return a * x / b * np.exp(1 - x / b)

    found, _ = curve_fit(form, X[:, 0], y, p0=[125, 12], maxfev=20000)
    return form(X_new[:, 0], *found)


def smallest_team(sizes, output, share):
    need = min(output) + share * (max(output) - min(output))
    for size, done in zip(sizes, output):
        if done >= need:
            return size


# %% wrong curve-too-stiff: a parabola
def predict_output(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 2)
    return curve(X_new.ravel())


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s >= s.max() * share].index.min()


# %% wrong curve-too-stiff: heavy ridge penalty
def predict_output(X, y, X_new):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(10), StandardScaler(), Ridge(alpha=300))
    return model.fit(X, y).predict(X_new).tolist()


def smallest_team(sizes, output, share):
    best_so_far = np.maximum.accumulate(output)
    return sizes[np.searchsorted(best_so_far, share * best_so_far[-1])].item()


# %% wrong curve-chases-noise: nearest neighbour
from sklearn.neighbors import KNeighborsRegressor


def predict_output(X, y, X_new):
    return KNeighborsRegressor(n_neighbors=1).fit(X, y).predict(X_new)


def smallest_team(sizes, output, share):
    target = share * output.max()
    return sizes[np.argmax(output >= target)]


# %% wrong curve-chases-noise: joins the dots
def predict_output(X, y, X_new):
    order = np.argsort(X[:, 0])
    return np.interp(X_new[:, 0], X[order, 0], y[order])


def smallest_team(sizes, output, share):
    need = share * max(output)
    for size, done in zip(sizes, output):
        if done >= need:
            return size


# %% wrong predictions-reordered: X_new sorted
def predict_output(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 7)
    return curve(np.sort(X_new.ravel()))


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s >= s.max() * share].index.min()


# %% wrong rescaled-at-predict: X_new scaled by itself
def predict_output(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - X_new.mean()) / X_new.std()) ** np.arange(8)
    return B @ w


def smallest_team(sizes, output, share):
    best_so_far = np.maximum.accumulate(output)
    return sizes[np.searchsorted(best_so_far, share * best_so_far[-1])].item()


# %% wrong not-scaled-at-predict: raw X_new
def predict_output(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = X_new ** np.arange(8)
    return B @ w


def smallest_team(sizes, output, share):
    target = share * output.max()
    return sizes[np.argmax(output >= target)]


# %% wrong missing-intercept: powers from 1
def predict_output(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(1, 8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    B = ((X_new - m) / s) ** np.arange(1, 8)
    return B @ w


def smallest_team(sizes, output, share):
    need = share * max(output)
    for size, done in zip(sizes, output):
        if done >= need:
            return size


# %% wrong scaled-bias-column missing-intercept: ones scaled to zero, no intercept
def predict_output(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(6), StandardScaler(), LinearRegression(fit_intercept=False))
    model.fit(X, y)
    return model.predict(X_new)


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s >= s.max() * share].index.min()


# %% wrong unscaled-features: raw degree 12
def predict_output(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(12), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    best_so_far = np.maximum.accumulate(output)
    return sizes[np.searchsorted(best_so_far, share * best_so_far[-1])].item()


# %% wrong reversed-coefficients: np.polyval on lowest-first weights
def predict_output(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    return np.polyval(w, (X_new[:, 0] - m) / s)


def smallest_team(sizes, output, share):
    target = share * output.max()
    return sizes[np.argmax(output >= target)]


# %% wrong constant-answer: fits the practice data
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X_team, y_output)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    need = share * max(output)
    for size, done in zip(sizes, output):
        if done >= need:
            return size


# %% wrong stale-state: model fitted once and kept
kept = {}


def predict_output(X, y, X_new):
    if "model" not in kept:
        kept["model"] = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
        kept["model"].fit(X, y)
    return kept["model"].predict(X_new)


import pandas as pd


def smallest_team(sizes, output, share):
    s = pd.Series(output, index=sizes)
    return s[s >= s.max() * share].index.min()


# %% wrong mutates-input: X_new scaled in place
def predict_output(X, y, X_new):
    m, s = X.mean(), X.std()
    A = ((X - m) / s) ** np.arange(8)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    X_new -= m
    X_new /= s
    B = X_new ** np.arange(8)
    return B @ w


def smallest_team(sizes, output, share):
    best_so_far = np.maximum.accumulate(output)
    return sizes[np.searchsorted(best_so_far, share * best_so_far[-1])].item()


# %% wrong: predicts the training rows
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=8), LinearRegression())
    model.fit(X, y)
    return model.predict(X)


def smallest_team(sizes, output, share):
    target = share * output.max()
    return sizes[np.argmax(output >= target)]


# %% right: curve_fit on the true form; decision with pandas
def predict_output(X, y, X_new):
    def curve(x, a, b):
        return a * x / b * np.exp(1 - x / b)

    found, _ = curve_fit(curve, X.ravel(), y, p0=[125, 12], maxfev=20000)
    return curve(X_new.ravel(), *found)


def smallest_team(sizes, output, share):
    import pandas as pd

    s = pd.Series(output, index=sizes)
    return s[s >= share * s.max()].index.min()


# %% right: fixed-degree Chebyshev; decision in one expression
def predict_output(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 9)
    return fit(X_new[:, 0])


def smallest_team(sizes, output, share):
    return sizes[np.searchsorted(np.maximum.accumulate(output), share * np.max(output))].item()


# %% right: spline; decision with numpy
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=10), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    return sizes[np.argmax(output >= share * output.max())]


# %% right: group means and np.interp; decision in a loop
def predict_output(X, y, X_new):
    import pandas as pd

    means = pd.Series(y).groupby(X.ravel()).mean()
    return np.interp(X_new.ravel(), means.index, means.values)


def smallest_team(sizes, output, share):
    need = share * max(output)
    for i, made in enumerate(output):
        if made >= need:
            return sizes[i]


# %% wrong curve-too-stiff: degree 2
def predict_output(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 2)
    return fit(X_new[:, 0])


def smallest_team(sizes, output, share):
    return sizes[np.searchsorted(np.maximum.accumulate(output), share * np.max(output))].item()


# %% wrong curve-too-stiff: ridge with a heavy penalty
def predict_output(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(8), StandardScaler(), Ridge(alpha=30))
    return model.fit(X, y).predict(X_new)


def smallest_team(sizes, output, share):
    return sizes[np.argmax(output >= share * output.max())]


# %% wrong curve-chases-noise: nearest row
def predict_output(X, y, X_new):
    nearest = np.abs(X_new - X.T).argmin(axis=1)
    return y[nearest]


def smallest_team(sizes, output, share):
    need = share * max(output)
    for i, made in enumerate(output):
        if made >= need:
            return sizes[i]


# %% wrong curve-chases-noise: two neighbours
def predict_output(X, y, X_new):
    from sklearn.neighbors import KNeighborsRegressor

    return KNeighborsRegressor(2).fit(X, y).predict(X_new)


def smallest_team(sizes, output, share):
    import pandas as pd

    s = pd.Series(output, index=sizes)
    return s[s >= share * s.max()].index.min()


# %% wrong predictions-reordered: new rows sorted
def predict_output(X, y, X_new):
    def curve(x, a, b):
        return a * x / b * np.exp(1 - x / b)

    found, _ = curve_fit(curve, X.ravel(), y, p0=[125, 12], maxfev=20000)
    return curve(np.sort(X_new.ravel()), *found)


def smallest_team(sizes, output, share):
    return sizes[np.searchsorted(np.maximum.accumulate(output), share * np.max(output))].item()


# %% wrong rescaled-at-predict: new powers get their own statistics
def predict_output(X, y, X_new):
    powers = np.arange(1, 8)
    P, N = X**powers, X_new**powers
    mu, sd = P.mean(axis=0), P.std(axis=0)
    P = (P - mu) / sd
    N = (N - N.mean(axis=0)) / N.std(axis=0)
    w = np.linalg.lstsq(np.c_[np.ones(len(P)), P], y, rcond=None)[0]
    return w[0] + N @ w[1:]


def smallest_team(sizes, output, share):
    return sizes[np.argmax(output >= share * output.max())]


# %% wrong not-scaled-at-predict: new powers left raw
def predict_output(X, y, X_new):
    powers = np.arange(1, 8)
    P, N = X**powers, X_new**powers
    mu, sd = P.mean(axis=0), P.std(axis=0)
    P = (P - mu) / sd
    w = np.linalg.lstsq(np.c_[np.ones(len(P)), P], y, rcond=None)[0]
    return w[0] + N @ w[1:]


def smallest_team(sizes, output, share):
    need = share * max(output)
    for i, made in enumerate(output):
        if made >= need:
            return sizes[i]


# %% wrong missing-intercept: no constant
def predict_output(X, y, X_new):
    powers = np.arange(1, 8)
    P, N = X**powers, X_new**powers
    mu, sd = P.mean(axis=0), P.std(axis=0)
    P = (P - mu) / sd
    N = (N - mu) / sd
    w = np.linalg.lstsq(P, y, rcond=None)[0]
    return N @ w


def smallest_team(sizes, output, share):
    import pandas as pd

    s = pd.Series(output, index=sizes)
    return s[s >= share * s.max()].index.min()


# %% wrong scaled-bias-column missing-intercept: ones through the scaler
def predict_output(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(7), StandardScaler(), LinearRegression(fit_intercept=False))
    return model.fit(X, y).predict(X_new)


def smallest_team(sizes, output, share):
    return sizes[np.searchsorted(np.maximum.accumulate(output), share * np.max(output))].item()


# %% wrong unscaled-features: raw powers up to 12
def predict_output(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(12), LinearRegression())
    return model.fit(X, y).predict(X_new)


def smallest_team(sizes, output, share):
    return sizes[np.argmax(output >= share * output.max())]


# %% wrong reversed-coefficients: lowest-first coefficients into polyval
def predict_output(X, y, X_new):
    c = np.polynomial.polynomial.polyfit(X.ravel(), y, 7)
    return np.polyval(c, X_new.ravel())


def smallest_team(sizes, output, share):
    need = share * max(output)
    for i, made in enumerate(output):
        if made >= need:
            return sizes[i]


# %% wrong constant-answer: fits the practice data
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=10), LinearRegression())
    model.fit(X_team, y_output)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    import pandas as pd

    s = pd.Series(output, index=sizes)
    return s[s >= share * s.max()].index.min()


# %% wrong stale-state: fit kept from the first call
_fits = {}


def predict_output(X, y, X_new):
    x = X[:, 0]
    if "fit" not in _fits:
        _fits["fit"] = np.polynomial.Chebyshev.fit(x, y, 9)
    return _fits["fit"](X_new[:, 0])


def smallest_team(sizes, output, share):
    return sizes[np.searchsorted(np.maximum.accumulate(output), share * np.max(output))].item()


# %% wrong mutates-input: X_new scaled in place
def predict_output(X, y, X_new):
    x = X[:, 0] / X.max()
    X_new /= X.max()
    fit = np.polynomial.Chebyshev.fit(x, y, 9)
    return fit(X_new[:, 0])


def smallest_team(sizes, output, share):
    return sizes[np.argmax(output >= share * output.max())]


# %% wrong: x sorted without y
def predict_output(X, y, X_new):
    x = np.sort(X[:, 0])
    fit = np.polynomial.Chebyshev.fit(x, y, 9)
    return fit(X_new[:, 0])


def smallest_team(sizes, output, share):
    need = share * max(output)
    for i, made in enumerate(output):
        if made >= need:
            return sizes[i]


# %% wrong wrong-end: largest team
def predict_output(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 9)
    return fit(X_new[:, 0])


def smallest_team(sizes, output, share):
    import pandas as pd

    s = pd.Series(output, index=sizes)
    return s[s >= share * s.max()].index.max()


# %% wrong wrong-end: last of the qualifying rows
def predict_output(X, y, X_new):
    def curve(x, a, b):
        return a * x / b * np.exp(1 - x / b)

    found, _ = curve_fit(curve, X.ravel(), y, p0=[125, 12], maxfev=20000)
    return curve(X_new.ravel(), *found)


def smallest_team(sizes, output, share):
    return sizes[np.where(output >= share * output.max())[0][-1]]


# %% wrong position-for-decision: row number
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=10), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    need = share * max(output)
    for i, made in enumerate(output):
        if made >= need:
            return i


# %% wrong height-for-decision: the output
def predict_output(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 9)
    return fit(X_new[:, 0])


def smallest_team(sizes, output, share):
    need = share * max(output)
    for i, made in enumerate(output):
        if made >= need:
            return made


# %% wrong constant-answer: 0.95 typed in
def predict_output(X, y, X_new):
    def curve(x, a, b):
        return a * x / b * np.exp(1 - x / b)

    found, _ = curve_fit(curve, X.ravel(), y, p0=[125, 12], maxfev=20000)
    return curve(X_new.ravel(), *found)


def smallest_team(sizes, output, share):
    import pandas as pd

    s = pd.Series(output, index=sizes)
    return s[s >= 0.95 * s.max()].index.min()


# %% wrong mutates-input: normalised in place
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=10), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    output /= output.max()
    return sizes[np.argmax(output >= share)]


# %% wrong: strictly above
def predict_output(X, y, X_new):
    x = X[:, 0]
    fit = np.polynomial.Chebyshev.fit(x, y, 9)
    return fit(X_new[:, 0])


def smallest_team(sizes, output, share):
    return sizes[np.argmax(output > share * output.max())]


# %% wrong wrong-end: binary search on the unsorted rise
def predict_output(X, y, X_new):
    def curve(x, a, b):
        return a * x / b * np.exp(1 - x / b)

    found, _ = curve_fit(curve, X.ravel(), y, p0=[125, 12], maxfev=20000)
    return curve(X_new.ravel(), *found)


def smallest_team(sizes, output, share):
    return sizes[np.searchsorted(output[: output.argmax() + 1], share * np.max(output))].item()


# %% wrong: share of the range
def predict_output(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=10), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def smallest_team(sizes, output, share):
    need = min(output) + share * (max(output) - min(output))
    for i, made in enumerate(output):
        if made >= need:
            return sizes[i]
