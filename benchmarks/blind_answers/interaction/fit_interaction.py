# %% right: scaled pipeline, scaling undone
def fit_interaction(X, y):
    model = make_pipeline(PolynomialFeatures(2, include_bias=False), StandardScaler(), LinearRegression())
    model.fit(X, y)
    raw = model[2].coef_ / model[1].scale_
    found = dict(zip(model[0].get_feature_names_out(["TV", "Radio"]), raw))
    found["1"] = model[2].intercept_ - raw @ model[1].mean_
    return found


# %% right: normal equations, columns in my own order
def fit_interaction(X, y):
    tv, radio = X.T
    columns = {"TV Radio": tv * radio, "TV^2": tv**2, "Radio^2": radio**2, "TV": tv, "Radio": radio}
    columns["1"] = np.ones(len(y))
    A = np.array(list(columns.values()))
    return dict(zip(columns, (np.linalg.inv(A @ A.T) @ A @ y).tolist()))


# %% right: pandas names, no second intercept
def fit_interaction(X, y):
    import pandas as pd

    budgets = pd.DataFrame(X, columns=["TV", "Radio"])
    table = PolynomialFeatures(2).set_output(transform="pandas").fit_transform(budgets)
    model = LinearRegression(fit_intercept=False).fit(table, y)
    return pd.Series(model.coef_, index=table.columns).to_dict()


# %% right: centred budgets, expanded back by hand
def fit_interaction(X, y):
    a, b = X.mean(axis=0)
    c = np.linalg.lstsq(PolynomialFeatures(2).fit_transform(X - [a, b]), y, rcond=None)[0]
    return {
        "1": c[0] - c[1] * a - c[2] * b + c[3] * a * a + c[4] * a * b + c[5] * b * b,
        "TV": c[1] - 2 * c[3] * a - c[4] * b,
        "Radio": c[2] - c[4] * a - 2 * c[5] * b,
        "TV^2": c[3],
        "TV Radio": c[4],
        "Radio^2": c[5],
    }


# %% right: curve_fit with the exact Jacobian
def fit_interaction(X, y):
    from scipy.optimize import curve_fit

    A = PolynomialFeatures(2).fit_transform(X)
    b, _ = curve_fit(lambda rows, *w: rows @ w, A, y, p0=np.zeros(6), jac=lambda rows, *w: rows)
    return dict(zip(["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"], b))


# %% right: plain LinearRegression
def fit_interaction(X, y):
    expander = PolynomialFeatures(2)
    model = LinearRegression().fit(expander.fit_transform(X), y)
    return dict(zip(expander.get_feature_names_out(["TV", "Radio"]), model.coef_)) | {"1": model.intercept_}


# %% wrong intercept-lost: names zipped with coef_
def fit_interaction(X, y):
    model = make_pipeline(PolynomialFeatures(2), LinearRegression()).fit(X, y)
    return dict(zip(model[0].get_feature_names_out(["TV", "Radio"]), model[1].coef_))


# %% wrong misaligned-terms: squares before the product
def fit_interaction(X, y):
    A = np.c_[np.ones(len(X)), X, X**2, X.prod(axis=1)]
    return dict(zip(ADS_FIT, np.linalg.pinv(A) @ y))


# %% wrong scaled-coefficients: division undone, shift forgotten
def fit_interaction(X, y):
    model = make_pipeline(PolynomialFeatures(2, include_bias=False), StandardScaler(), LinearRegression())
    model.fit(X, y)
    return dict(zip(ADS_FIT, [model[2].intercept_, *(model[2].coef_ / model[1].scale_)]))


# %% wrong: rounded to six places as in the printed table
def fit_interaction(X, y):
    b = np.linalg.lstsq(PolynomialFeatures(2).fit_transform(X), y, rcond=None)[0]
    return {name: round(float(value), 6) for name, value in zip(ADS_FIT, b)}


# %% wrong: fitted on a training split only
def fit_interaction(X, y):
    from sklearn.model_selection import train_test_split

    A, _, target, _ = train_test_split(PolynomialFeatures(2).fit_transform(X), y, random_state=42)
    return dict(zip(ADS_FIT, np.linalg.lstsq(A, target, rcond=None)[0]))


# %% right: pandas columns and QR
def fit_interaction(X, y):
    import pandas as pd

    d = pd.DataFrame(X, columns=["TV", "Radio"])
    d["TV Radio"] = d.TV * d.Radio
    d["TV^2"] = d.TV**2
    d["Radio^2"] = d.Radio**2
    d["1"] = 1.0
    q, r = np.linalg.qr(d.to_numpy())
    return pd.Series(np.linalg.solve(r, q.T @ y), index=d.columns).to_dict()


# %% right: scale, fit, convert back
def fit_interaction(X, y):
    p = make_pipeline(PolynomialFeatures(2, include_bias=False), StandardScaler(), LinearRegression())
    p.fit(X, y)
    w = p[2].coef_ / p[1].scale_
    out = dict(zip(p[0].get_feature_names_out(["TV", "Radio"]), w))
    out["1"] = p[2].intercept_ - w @ p[1].mean_
    return out


# %% right: normal equations summed in a loop
def fit_interaction(X, y):
    G = np.zeros((6, 6))
    h = np.zeros(6)
    for (t, r), sales in zip(X, y):
        row = np.array([1, t, r, t * t, t * r, r * r])
        G += np.outer(row, row)
        h += row * sales
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    return dict(zip(names, np.linalg.solve(G, h).tolist()))


# %% right: bias column, intercept added in
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    model = LinearRegression().fit(poly.fit_transform(X), y)
    out = dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))
    out["1"] += model.intercept_
    return out


# %% right: curve_fit on the surface
def fit_interaction(X, y):
    from scipy.optimize import curve_fit

    def surface(Z, a, b, c, d, e, g):
        t, r = Z
        return a + b * t + c * r + d * t**2 + e * t * r + g * r**2

    def jac(Z, *b):
        return PolynomialFeatures(2).fit_transform(Z.T)

    best, _ = curve_fit(surface, X.T, y, jac=jac)
    return dict(zip(["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"], best))


# %% wrong intercept-lost: only coef_
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    model = LinearRegression().fit(poly.fit_transform(X), y)
    out = dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))
    return out


# %% wrong misaligned-terms: squares built before the product
def fit_interaction(X, y):
    G = np.zeros((6, 6))
    h = np.zeros(6)
    for (t, r), sales in zip(X, y):
        row = np.array([1, t, r, t * t, r * r, t * r])
        G += np.outer(row, row)
        h += row * sales
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    return dict(zip(names, np.linalg.solve(G, h).tolist()))


# %% wrong scaled-coefficients: shift not undone
def fit_interaction(X, y):
    p = make_pipeline(PolynomialFeatures(2, include_bias=False), StandardScaler(), LinearRegression())
    p.fit(X, y)
    w = p[2].coef_ / p[1].scale_
    out = dict(zip(p[0].get_feature_names_out(["TV", "Radio"]), w))
    out["1"] = p[2].intercept_
    return out


# %% wrong: rounded to six places
def fit_interaction(X, y):
    G = np.zeros((6, 6))
    h = np.zeros(6)
    for (t, r), sales in zip(X, y):
        row = np.array([1, t, r, t * t, t * r, r * r])
        G += np.outer(row, row)
        h += row * sales
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    return dict(zip(names, np.linalg.solve(G, h).round(6).tolist()))


# %% wrong: tiny coefficients cleaned to zero
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    model = LinearRegression().fit(poly.fit_transform(X), y)
    out = dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))
    out["1"] += model.intercept_
    return {k: v if abs(v) > 1e-5 else 0.0 for k, v in out.items()}


# %% right: pandas columns and lstsq, in another key order
import pandas as pd


def fit_interaction(X, y):
    df = pd.DataFrame(X, columns=["TV", "Radio"])
    df = df.assign(**{"TV Radio": df.TV * df.Radio, "TV^2": df.TV**2, "Radio^2": df.Radio**2, "1": 1.0})
    return pd.Series(np.linalg.lstsq(df.values, y, rcond=None)[0], index=df.columns).to_dict()


# %% right: scaled pipeline, converted back
def fit_interaction(X, y):
    pipe = make_pipeline(PolynomialFeatures(2, include_bias=False), StandardScaler(), LinearRegression()).fit(
        X, y
    )
    w = pipe[2].coef_ / pipe[1].scale_
    out = dict(zip(pipe[0].get_feature_names_out(["TV", "Radio"]), w))
    out["1"] = pipe[2].intercept_ - w @ pipe[1].mean_
    return out


# %% right: normal equations with an inverse
def fit_interaction(X, y):
    t, r = X.T
    A = np.array([t**0, t, r, t * t, t * r, r * r]).T
    b = np.linalg.inv(A.T @ A) @ (A.T @ y)
    return {k: float(v) for k, v in zip(["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"], b)}


# %% right: centred budgets, expanded back by algebra
def fit_interaction(X, y):
    m, n = X.mean(axis=0)
    c = np.linalg.lstsq(PolynomialFeatures(2).fit_transform(X - [m, n]), y, rcond=None)[0]
    return {
        "1": c[0] - c[1] * m - c[2] * n + c[3] * m * m + c[4] * m * n + c[5] * n * n,
        "TV": c[1] - 2 * c[3] * m - c[4] * n,
        "Radio": c[2] - c[4] * m - 2 * c[5] * n,
        "TV^2": c[3],
        "TV Radio": c[4],
        "Radio^2": c[5],
    }


# %% wrong intercept-lost: zips coef_
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    model = LinearRegression().fit(poly.fit_transform(X), y)
    return dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))


# %% wrong intercept-lost: own ones column with LinearRegression
def fit_interaction(X, y):
    t, r = X.T
    cols = {"1": np.ones(len(t)), "TV": t, "Radio": r, "TV^2": t**2, "TV Radio": t * r, "Radio^2": r**2}
    reg = LinearRegression().fit(np.column_stack(list(cols.values())), y)
    return {name: reg.coef_[i] for i, name in enumerate(cols)}


# %% wrong scaled-coefficients: read from the scaled pipeline
def fit_interaction(X, y):
    pipe = make_pipeline(PolynomialFeatures(2, include_bias=False), StandardScaler(), LinearRegression()).fit(
        X, y
    )
    return {
        "1": pipe[-1].intercept_,
        **dict(zip(pipe[0].get_feature_names_out(["TV", "Radio"]), pipe[-1].coef_)),
    }


# %% wrong scaled-coefficients: slopes converted but not the intercept
def fit_interaction(X, y):
    pipe = make_pipeline(PolynomialFeatures(2, include_bias=False), StandardScaler(), LinearRegression()).fit(
        X, y
    )
    out = dict(zip(pipe[0].get_feature_names_out(["TV", "Radio"]), pipe[2].coef_ / pipe[1].scale_))
    out["1"] = pipe[2].intercept_
    return out


# %% wrong misaligned-terms: product filed last
def fit_interaction(X, y):
    b = np.linalg.lstsq(PolynomialFeatures(2).fit_transform(X), y, rcond=None)[0]
    return dict(zip(["1", "TV", "Radio", "TV^2", "Radio^2", "TV Radio"], b))


# %% wrong no-cross-terms: squares only
def fit_interaction(X, y):
    b = np.linalg.lstsq(np.c_[np.ones(len(X)), X, X**2], y, rcond=None)[0]
    return {"1": b[0], "TV": b[1], "Radio": b[2], "TV^2": b[3], "TV Radio": 0.0, "Radio^2": b[4]}


# %% wrong no-repeated-factors: interaction_only, squares reported as zero
def fit_interaction(X, y):
    b = np.linalg.lstsq(PolynomialFeatures(2, interaction_only=True).fit_transform(X), y, rcond=None)[0]
    return {"1": b[0], "TV": b[1], "Radio": b[2], "TV^2": 0.0, "TV Radio": b[3], "Radio^2": 0.0}


# %% wrong missing-intercept: neither bias column nor intercept
def fit_interaction(X, y):
    poly = PolynomialFeatures(2, include_bias=False)
    m = LinearRegression(fit_intercept=False).fit(poly.fit_transform(X), y)
    return {"1": m.intercept_, **dict(zip(poly.get_feature_names_out(["TV", "Radio"]), m.coef_))}


# %% wrong extra-intercept: ones twice, so the intercept is halved
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    b = np.linalg.lstsq(np.c_[np.ones(len(y)), poly.fit_transform(X)], y, rcond=None)[0]
    return dict(zip(poly.get_feature_names_out(["TV", "Radio"]), b[1:]))


# %% wrong penalty-added: Ridge
from sklearn.linear_model import Ridge


def fit_interaction(X, y):
    poly = PolynomialFeatures(2, include_bias=False)
    m = Ridge().fit(poly.fit_transform(X), y)
    return {"1": m.intercept_, **dict(zip(poly.get_feature_names_out(["TV", "Radio"]), m.coef_))}


# %% wrong constant-answer: fits the lesson's campaigns
def fit_interaction(X, y):
    b = np.linalg.lstsq(PolynomialFeatures(2).fit_transform(X_ads), y_ads, rcond=None)[0]
    return dict(zip(ADS_FIT, b))


# %% wrong mutates-input: y centred in place
def fit_interaction(X, y):
    level = y.mean()
    y -= level
    b = np.linalg.lstsq(PolynomialFeatures(2).fit_transform(X), y, rcond=None)[0]
    b[0] += level
    return dict(zip(ADS_FIT, b))


# %% wrong stale-state: one dict shared by all calls
result = {}


def fit_interaction(X, y):
    b = np.linalg.lstsq(PolynomialFeatures(2).fit_transform(X), y, rcond=None)[0]
    result.update(zip(ADS_FIT, b))
    return result


# %% wrong array-as-number: y as a column
def fit_interaction(X, y):
    b = np.linalg.lstsq(PolynomialFeatures(2).fit_transform(X), y[:, None], rcond=None)[0]
    return {name: float(v) for name, v in zip(ADS_FIT, b)}


# %% wrong unstable-solver: pinv of the Gram matrix with a coarse cut-off
def fit_interaction(X, y):
    A = PolynomialFeatures(2).fit_transform(X)
    return dict(zip(ADS_FIT, np.linalg.pinv(A.T @ A, 1e-10) @ A.T @ y))


# %% wrong degree-off-by-one: cubic fit, first six kept
def fit_interaction(X, y):
    b = np.linalg.lstsq(PolynomialFeatures(3).fit_transform(X), y, rcond=None)[0]
    return dict(zip(ADS_FIT, b))


# %% wrong elementwise-inverse: reciprocal of the Gram matrix
def fit_interaction(X, y):
    A = PolynomialFeatures(2).fit_transform(X)
    return dict(zip(ADS_FIT, (1 / (A.T @ A)) @ A.T @ y))


# %% wrong: rounded to six places
def fit_interaction(X, y):
    b = np.linalg.lstsq(PolynomialFeatures(2).fit_transform(X), y, rcond=None)[0]
    return dict(zip(ADS_FIT, np.round(b, 6)))


# %% wrong: fitted on a training split only
from sklearn.model_selection import train_test_split


def fit_interaction(X, y):
    Xa, _, ya, _ = train_test_split(X, y, test_size=0.2, random_state=0)
    return dict(zip(ADS_FIT, np.linalg.lstsq(PolynomialFeatures(2).fit_transform(Xa), ya, rcond=None)[0]))


# %% right: named columns and QR
def fit_interaction(X, y):
    tv, radio = X.T
    cols = {
        "TV Radio": tv * radio,
        "Radio^2": radio**2,
        "TV^2": tv**2,
        "Radio": radio,
        "TV": tv,
        "1": np.ones(len(y)),
    }
    Q, R = np.linalg.qr(np.column_stack(list(cols.values())))
    return dict(zip(cols, np.linalg.solve(R, Q.T @ y).tolist()))


# %% right: scaled pipeline, converted back
def fit_interaction(X, y):
    pipe = make_pipeline(PolynomialFeatures(2, include_bias=False), StandardScaler(), LinearRegression()).fit(
        X, y
    )
    raw = pipe[-1].coef_ / pipe[1].scale_
    return {
        "1": pipe[-1].intercept_ - raw @ pipe[1].mean_,
        **dict(zip(pipe[0].get_feature_names_out(["TV", "Radio"]), raw)),
    }


# %% right: pandas and normal equations
import pandas as pd


def fit_interaction(X, y):
    df = pd.DataFrame(X, columns=["TV", "Radio"], copy=True)
    df["TV^2"], df["TV Radio"], df["Radio^2"], df["1"] = df.TV**2, df.TV * df.Radio, df.Radio**2, 1.0
    A = df.to_numpy()
    result = pd.Series(np.linalg.inv(A.T @ A) @ (A.T @ y), index=df.columns)
    print(result)
    return result.to_dict()


# %% right: polyvander2d and scipy's lstsq
from scipy.linalg import lstsq


def fit_interaction(X, y):
    V = np.polynomial.polynomial.polyvander2d(X[:, 0], X[:, 1], [2, 2])
    where = {"1": 0, "Radio": 1, "Radio^2": 2, "TV": 3, "TV Radio": 4, "TV^2": 6}
    w = lstsq(V[:, list(where.values())], y)[0]
    return {name: w[i] for i, name in enumerate(where)}


# %% wrong intercept-lost: coef_ alone
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    A = poly.fit_transform(X)
    model = LinearRegression().fit(A, y)
    found = dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))
    return found


# %% wrong intercept-lost: reads intercept_ after fit_intercept=False
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    A = poly.fit_transform(X)
    model = LinearRegression(fit_intercept=False).fit(A, y)
    found = dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))
    found["1"] = model.intercept_
    return found


# %% wrong scaled-coefficients: a scaler after expanding
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    A = poly.fit_transform(X)
    model = LinearRegression().fit(StandardScaler().fit_transform(A), y)
    found = dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))
    found["1"] = model.intercept_
    return found


# %% wrong scaled-coefficients: budgets centred first
def fit_interaction(X, y):
    t, r = (X - X.mean(axis=0)).T
    w = np.linalg.lstsq(np.c_[np.ones(len(t)), t, r, t * t, t * r, r * r], y, rcond=None)[0]
    return dict(zip(["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"], w))


# %% wrong scaled-coefficients: slopes converted back, the intercept not
def fit_interaction(X, y):
    pipe = make_pipeline(PolynomialFeatures(2, include_bias=False), StandardScaler(), LinearRegression()).fit(
        X, y
    )
    values = [pipe[-1].intercept_, *(pipe[-1].coef_ / pipe[1].scale_)]
    return dict(zip(["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"], values))


# %% wrong misaligned-terms: the product is taken to be last
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    A = poly.fit_transform(X)
    model = LinearRegression().fit(A, y)
    found = dict(zip(["1", "TV", "Radio", "TV^2", "Radio^2", "TV Radio"], model.coef_))
    found["1"] = model.intercept_
    return found


# %% wrong misaligned-terms: the budgets are named the other way round
def fit_interaction(X, y):
    radio, tv = X.T
    w = np.linalg.pinv(np.c_[np.ones(len(y)), tv, radio, tv**2, tv * radio, radio**2]) @ y
    return dict(zip(["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"], w))


# %% wrong no-cross-terms: squares only
def fit_interaction(X, y):
    m = LinearRegression().fit(np.hstack([X, X**2]), y)
    a, b, c, d = m.coef_
    return {"1": m.intercept_, "TV": a, "Radio": b, "TV^2": c, "TV Radio": 0.0, "Radio^2": d}


# %% wrong no-repeated-factors: interaction_only
def fit_interaction(X, y):
    poly = PolynomialFeatures(2, interaction_only=True)
    A = poly.fit_transform(X)
    model = LinearRegression().fit(A, y)
    found = dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))
    found["1"] = model.intercept_
    return {"TV^2": 0.0, "Radio^2": 0.0, **found}


# %% wrong missing-intercept: no ones and no intercept
def fit_interaction(X, y):
    poly = PolynomialFeatures(2, include_bias=False)
    A = poly.fit_transform(X)
    model = LinearRegression(fit_intercept=False).fit(A, y)
    found = dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))
    found["1"] = model.intercept_
    return found


# %% wrong extra-intercept: two columns of ones share the constant
def fit_interaction(X, y):
    A = np.c_[np.ones(len(X)), PolynomialFeatures(2).fit_transform(X)]
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    return dict(zip(["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"], w[1:]))


# %% wrong penalty-added: Ridge at its default
def fit_interaction(X, y):
    from sklearn.linear_model import Ridge

    poly = PolynomialFeatures(2)
    A = poly.fit_transform(X)
    model = Ridge().fit(A, y)
    found = dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))
    found["1"] = model.intercept_
    return found


# %% wrong constant-answer: fits the lesson's data
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    A = poly.fit_transform(X_ads)
    model = LinearRegression().fit(A, y_ads)
    found = dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))
    found["1"] = model.intercept_
    return found


# %% wrong mutates-input: y centred in place
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    A = poly.fit_transform(X)
    level = y.mean()
    y -= level
    model = LinearRegression().fit(A, y)
    found = dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))
    found["1"] = model.intercept_ + level
    return found


# %% wrong stale-state: one dict is filled and returned each time
results = {}


def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    w = np.linalg.lstsq(poly.fit_transform(X), y, rcond=None)[0]
    results.update(zip(poly.get_feature_names_out(["TV", "Radio"]), w))
    return results


# %% wrong array-as-number: float of a one-entry intercept
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    A = poly.fit_transform(X)
    model = LinearRegression().fit(A, y.reshape(-1, 1))
    found = dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_[0]))
    found["1"] = float(model.intercept_)
    return found


# %% wrong unstable-solver: pinv of the Gram matrix with a coarse cut-off
def fit_interaction(X, y):
    A = PolynomialFeatures(2).fit_transform(X)
    w = np.linalg.pinv(A.T @ A, rcond=1e-8) @ A.T @ y
    return dict(zip(["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"], w))


# %% wrong: fitted on a training split only
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    A = poly.fit_transform(X)
    cut = int(0.8 * len(y))
    model = LinearRegression().fit(A[:cut], y[:cut])
    found = dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))
    found["1"] = model.intercept_
    return found


# %% wrong: tiny values are tidied to zero
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    A = poly.fit_transform(X)
    model = LinearRegression().fit(A, y)
    found = dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))
    found["1"] = model.intercept_
    return {k: 0.0 if abs(v) < 1e-5 else v for k, v in found.items()}


# %% right: scales, fits and converts back
def fit_interaction(X, y):
    poly = PolynomialFeatures(2, include_bias=False).fit(X)
    scaler = StandardScaler().fit(poly.transform(X))
    reg = LinearRegression().fit(scaler.transform(poly.transform(X)), y)
    raw = reg.coef_ / scaler.scale_
    return {
        "1": reg.intercept_ - raw @ scaler.mean_,
        **dict(zip(poly.get_feature_names_out(["TV", "Radio"]), raw)),
    }


# %% right: pandas table and pinv
import pandas as pd


def fit_interaction(X, y):
    df = pd.DataFrame(X, columns=["TV", "Radio"]).copy()
    df["TV^2"], df["Radio^2"], df["TV Radio"], df["1"] = df.TV**2, df.Radio**2, df.TV * df.Radio, 1.0
    return pd.Series(np.linalg.pinv(df.values) @ y, index=df.columns).to_dict()


# %% right: QR over a table of powers
def fit_interaction(X, y):
    powers = {
        "Radio^2": (0, 2),
        "TV^2": (2, 0),
        "TV Radio": (1, 1),
        "Radio": (0, 1),
        "TV": (1, 0),
        "1": (0, 0),
    }
    Q, R = np.linalg.qr(np.array([[t**i * r**j for i, j in powers.values()] for t, r in X]))
    return dict(zip(powers, np.linalg.solve(R, Q.T @ y).tolist()))


# %% right: centres the budgets and multiplies out
def fit_interaction(X, y):
    m, n = X.mean(0)
    u, v = (X - [m, n]).T
    a, b, c, d, e, f = np.linalg.lstsq(np.c_[u**0, u, v, u * u, u * v, v * v], y, rcond=None)[0]
    return {
        "1": a - b * m - c * n + d * m * m + e * m * n + f * n * n,
        "TV": b - 2 * d * m - e * n,
        "Radio": c - 2 * f * n - e * m,
        "TV^2": d,
        "TV Radio": e,
        "Radio^2": f,
    }


# %% wrong scaled-coefficients: reads the pipeline's weights
def fit_interaction(X, y):
    m = make_pipeline(PolynomialFeatures(2, include_bias=False), StandardScaler(), LinearRegression()).fit(
        X, y
    )
    return {"1": m[-1].intercept_} | dict(zip(m[0].get_feature_names_out(["TV", "Radio"]), m[-1].coef_))


# %% wrong scaled-coefficients: converts the weights but not the intercept
def fit_interaction(X, y):
    m = make_pipeline(PolynomialFeatures(2, include_bias=False), StandardScaler(), LinearRegression()).fit(
        X, y
    )
    return {"1": m[-1].intercept_} | dict(
        zip(m[0].get_feature_names_out(["TV", "Radio"]), m[-1].coef_ / m[1].scale_)
    )


# %% wrong scaled-coefficients: centres the budgets
def fit_interaction(X, y):
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    tv, radio = (X - X.mean(axis=0)).T
    A = np.column_stack([np.ones(len(X)), tv, radio, tv**2, tv * radio, radio**2])
    b = np.linalg.lstsq(A, y, rcond=None)[0]
    return dict(zip(names, b))


# %% wrong intercept-lost: zips coef_
def fit_interaction(X, y):
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    tv, radio = X.T
    A = np.column_stack([np.ones(len(X)), tv, radio, tv**2, tv * radio, radio**2])
    b = LinearRegression().fit(A, y).coef_
    return dict(zip(names, b))


# %% wrong intercept-lost: the intercept is overwritten by the update
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    reg = LinearRegression().fit(poly.fit_transform(X), y)
    out = {"1": reg.intercept_}
    out.update(zip(poly.get_feature_names_out(["TV", "Radio"]), reg.coef_))
    return out


# %% wrong misaligned-terms: product last in the columns
def fit_interaction(X, y):
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    tv, radio = X.T
    A = np.column_stack([np.ones(len(X)), tv, radio, tv**2, radio**2, tv * radio])
    b = np.linalg.lstsq(A, y, rcond=None)[0]
    return dict(zip(names, b))


# %% wrong misaligned-terms: budgets unpacked the other way
def fit_interaction(X, y):
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    radio, tv = X.T
    A = np.column_stack([np.ones(len(X)), tv, radio, tv**2, tv * radio, radio**2])
    b = np.linalg.lstsq(A, y, rcond=None)[0]
    return dict(zip(names, b))


# %% wrong no-cross-terms: powers alone
def fit_interaction(X, y):
    b = np.linalg.lstsq(np.c_[np.ones(len(y)), X, X**2], y, rcond=None)[0]
    return {"1": b[0], "TV": b[1], "Radio": b[2], "TV^2": b[3], "TV Radio": 0.0, "Radio^2": b[4]}


# %% wrong no-repeated-factors: interaction_only
def fit_interaction(X, y):
    reg = LinearRegression().fit(
        PolynomialFeatures(2, interaction_only=True, include_bias=False).fit_transform(X), y
    )
    return {
        "1": reg.intercept_,
        "TV^2": 0.0,
        "Radio^2": 0.0,
        **dict(zip(["TV", "Radio", "TV Radio"], reg.coef_)),
    }


# %% wrong missing-intercept: fits through the origin
def fit_interaction(X, y):
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    tv, radio = X.T
    A = np.column_stack([np.ones(len(X)), tv, radio, tv**2, tv * radio, radio**2])
    b = [0.0, *LinearRegression(fit_intercept=False).fit(A[:, 1:], y).coef_]
    return dict(zip(names, b))


# %% wrong extra-intercept: two columns of ones share the constant
def fit_interaction(X, y):
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    tv, radio = X.T
    A = np.column_stack([np.ones(len(X)), tv, radio, tv**2, tv * radio, radio**2])
    b = np.linalg.lstsq(np.c_[A, np.ones(len(y))], y, rcond=None)[0]
    return dict(zip(names, b))


# %% wrong penalty-added: Ridge
from sklearn.linear_model import Ridge


def fit_interaction(X, y):
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    tv, radio = X.T
    A = np.column_stack([np.ones(len(X)), tv, radio, tv**2, tv * radio, radio**2])
    reg = Ridge().fit(A[:, 1:], y)
    b = [reg.intercept_, *reg.coef_]
    return dict(zip(names, b))


# %% wrong unstable-solver: a coarse cut-off
def fit_interaction(X, y):
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    tv, radio = X.T
    A = np.column_stack([np.ones(len(X)), tv, radio, tv**2, tv * radio, radio**2])
    b = np.linalg.lstsq(A, y, rcond=1e-4)[0]
    return dict(zip(names, b))


# %% wrong elementwise-inverse: one over the matrix
def fit_interaction(X, y):
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    tv, radio = X.T
    A = np.column_stack([np.ones(len(X)), tv, radio, tv**2, tv * radio, radio**2])
    b = (1 / (A.T @ A)) @ A.T @ y
    return dict(zip(names, b))


# %% wrong degree-off-by-one: a cubic, of which six are reported
def fit_interaction(X, y):
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    tv, radio = X.T
    A = PolynomialFeatures(3).fit_transform(X)
    b = np.linalg.lstsq(A, y, rcond=None)[0]
    return dict(zip(names, b))


# %% wrong constant-answer: reads the lesson's table
def fit_interaction(X, y):
    return {name: pair[0] for name, pair in ADS_FIT.items()}


# %% wrong mutates-input: centres y in place
def fit_interaction(X, y):
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    tv, radio = X.T
    A = np.column_stack([np.ones(len(X)), tv, radio, tv**2, tv * radio, radio**2])
    level = y.mean()
    y -= level
    b = np.linalg.lstsq(A, y, rcond=None)[0]
    b[0] += level
    return dict(zip(names, b))


# %% wrong stale-state: one dict for all calls
result = {}


def fit_interaction(X, y):
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    tv, radio = X.T
    A = np.column_stack([np.ones(len(X)), tv, radio, tv**2, tv * radio, radio**2])
    b = np.linalg.lstsq(A, y, rcond=None)[0]
    result.update(zip(names, b))
    return result


# %% wrong array-as-number: y as a column, float of each weight
def fit_interaction(X, y):
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    tv, radio = X.T
    A = np.column_stack([np.ones(len(X)), tv, radio, tv**2, tv * radio, radio**2])
    b = np.linalg.lstsq(A, y[:, None], rcond=None)[0]
    return dict(zip(names, map(float, b)))


# %% wrong: rounds to six decimals
def fit_interaction(X, y):
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    tv, radio = X.T
    A = np.column_stack([np.ones(len(X)), tv, radio, tv**2, tv * radio, radio**2])
    b = np.linalg.lstsq(A, y, rcond=None)[0]
    return dict(zip(names, b.round(6)))


# %% wrong: the product column has the two from the square of a sum
def fit_interaction(X, y):
    names = ["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"]
    tv, radio = X.T
    A = np.column_stack([np.ones(len(X)), tv, radio, tv**2, 2 * tv * radio, radio**2])
    b = np.linalg.lstsq(A, y, rcond=None)[0]
    return dict(zip(names, b))


# %% right: scaled pipeline converted back
def fit_interaction(X, y):
    pipe = make_pipeline(PolynomialFeatures(2, include_bias=False), StandardScaler(), LinearRegression()).fit(
        X, y
    )
    w = pipe[2].coef_ / pipe[1].scale_
    return {
        "1": pipe[2].intercept_ - w @ pipe[1].mean_,
        **dict(zip(pipe[0].get_feature_names_out(["TV", "Radio"]), w)),
    }


# %% right: pandas and QR
def fit_interaction(X, y):
    import pandas as pd

    df = pd.DataFrame(X, columns=["TV", "Radio"])
    df["TV^2"], df["Radio^2"], df["TV Radio"], df["1"] = df.TV**2, df.Radio**2, df.TV * df.Radio, 1.0
    Q, R = np.linalg.qr(df.to_numpy())
    return pd.Series(np.linalg.solve(R, Q.T @ y), index=df.columns).to_dict()


# %% right: centred budgets, multiplied out by hand
def fit_interaction(X, y):
    m, n = X.mean(0)
    u, v = X[:, 0] - m, X[:, 1] - n
    a, b, c, d, e, f = np.linalg.lstsq(np.c_[u**0, u, v, u * u, u * v, v * v], y, rcond=None)[0]
    return {
        "TV^2": d,
        "TV Radio": e,
        "Radio^2": f,
        "TV": b - 2 * d * m - e * n,
        "Radio": c - 2 * f * n - e * m,
        "1": a - b * m - c * n + d * m * m + e * m * n + f * n * n,
    }


# %% right: textbook inverse, with a print
def fit_interaction(X, y):
    A = PolynomialFeatures(2).fit_transform(X)
    b = np.linalg.inv(A.T @ A) @ A.T @ y
    print(b)
    return dict(zip(ADS_FIT, b.tolist()))


# %% wrong intercept-lost: coef_ zipped with all six names
def fit_interaction(X, y):
    pipe = make_pipeline(PolynomialFeatures(2), LinearRegression()).fit(X, y)
    return dict(zip(pipe[0].get_feature_names_out(["TV", "Radio"]), pipe[1].coef_))


# %% wrong scaled-coefficients: weights read after the scaler
def fit_interaction(X, y):
    pipe = make_pipeline(PolynomialFeatures(2, include_bias=False), StandardScaler(), LinearRegression()).fit(
        X, y
    )
    return dict(zip(ADS_FIT, [pipe[2].intercept_, *pipe[2].coef_]))


# %% wrong scaled-coefficients: weights converted, the intercept not
def fit_interaction(X, y):
    pipe = make_pipeline(PolynomialFeatures(2, include_bias=False), StandardScaler(), LinearRegression()).fit(
        X, y
    )
    return dict(zip(ADS_FIT, [pipe[2].intercept_, *(pipe[2].coef_ / pipe[1].scale_)]))


# %% wrong scaled-coefficients: centred budgets
def fit_interaction(X, y):
    return dict(
        zip(ADS_FIT, np.linalg.lstsq(PolynomialFeatures(2).fit_transform(X - X.mean(0)), y, rcond=None)[0])
    )


# %% wrong misaligned-terms: squares before the product
def fit_interaction(X, y):
    t, r = X.T
    return dict(zip(ADS_FIT, np.linalg.lstsq(np.c_[t**0, X, X**2, t * r], y, rcond=None)[0]))


# %% wrong misaligned-terms: budgets unpacked the other way
def fit_interaction(X, y):
    radio, tv = X.T
    return dict(
        zip(ADS_FIT, np.linalg.lstsq(np.c_[tv**0, tv, radio, tv**2, tv * radio, radio**2], y, rcond=None)[0])
    )


# %% wrong no-cross-terms: only the powers
def fit_interaction(X, y):
    m = LinearRegression().fit(np.c_[X, X**2], y)
    return {"1": m.intercept_, "TV Radio": 0.0, **dict(zip(["TV", "Radio", "TV^2", "Radio^2"], m.coef_))}


# %% wrong no-repeated-factors: interaction_only
def fit_interaction(X, y):
    p = PolynomialFeatures(2, interaction_only=True)
    b = np.linalg.lstsq(p.fit_transform(X), y, rcond=None)[0]
    return dict.fromkeys(ADS_FIT, 0.0) | dict(zip(p.get_feature_names_out(["TV", "Radio"]), b))


# %% wrong missing-intercept: no ones and no intercept
def fit_interaction(X, y):
    m = LinearRegression(fit_intercept=False).fit(
        PolynomialFeatures(2, include_bias=False).fit_transform(X), y
    )
    return dict(zip(ADS_FIT, [m.intercept_, *m.coef_]))


# %% wrong extra-intercept: ones twice, the first dropped
def fit_interaction(X, y):
    A = np.c_[np.ones(len(y)), PolynomialFeatures(2).fit_transform(X)]
    return dict(zip(ADS_FIT, np.linalg.lstsq(A, y, rcond=None)[0][1:]))


# %% wrong penalty-added: Ridge
def fit_interaction(X, y):
    from sklearn.linear_model import Ridge

    m = Ridge().fit(PolynomialFeatures(2, include_bias=False).fit_transform(X), y)
    return dict(zip(ADS_FIT, [m.intercept_, *m.coef_]))


# %% wrong constant-answer: fits the lesson's campaigns
def fit_interaction(X, y):
    return dict(zip(ADS_FIT, np.linalg.pinv(PolynomialFeatures(2).fit_transform(X_ads)) @ y_ads))


# %% wrong stale-state: one dict for every call
result = {}


def fit_interaction(X, y):
    result.update(zip(ADS_FIT, np.linalg.pinv(PolynomialFeatures(2).fit_transform(X)) @ y))
    return result


# %% wrong mutates-input: y centred in place
def fit_interaction(X, y):
    mean = y.mean()
    y -= mean
    b = np.linalg.pinv(PolynomialFeatures(2).fit_transform(X)) @ y
    b[0] += mean
    return dict(zip(ADS_FIT, b))


# %% wrong array-as-number: y as a column
def fit_interaction(X, y):
    b = np.linalg.pinv(PolynomialFeatures(2).fit_transform(X)) @ y[:, None]
    return {k: float(v) for k, v in zip(ADS_FIT, b)}


# %% wrong elementwise-inverse: reciprocal
def fit_interaction(X, y):
    A = PolynomialFeatures(2).fit_transform(X)
    return dict(zip(ADS_FIT, (1 / (A.T @ A)) @ A.T @ y))


# %% wrong unstable-solver: pinv of the Gram matrix with a cut-off
def fit_interaction(X, y):
    A = PolynomialFeatures(2).fit_transform(X)
    return dict(zip(ADS_FIT, np.linalg.pinv(A.T @ A, rcond=1e-10) @ A.T @ y))


# %% wrong degree-off-by-one: degree 3, zip keeps six
def fit_interaction(X, y):
    return dict(zip(ADS_FIT, np.linalg.lstsq(PolynomialFeatures(3).fit_transform(X), y, rcond=None)[0]))


# %% wrong: rounds to six places
def fit_interaction(X, y):
    return dict(zip(ADS_FIT, (np.linalg.pinv(PolynomialFeatures(2).fit_transform(X)) @ y).round(6)))


# %% wrong: fits on the first four fifths
def fit_interaction(X, y):
    n = int(0.8 * len(y))
    return dict(zip(ADS_FIT, np.linalg.pinv(PolynomialFeatures(2).fit_transform(X[:n])) @ y[:n]))
