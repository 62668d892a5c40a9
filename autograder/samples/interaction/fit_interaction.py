# %% right: scikit-learn, with the intercept put back
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    model = LinearRegression().fit(poly.fit_transform(X), y)
    result = dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))
    result["1"] = model.intercept_
    return result


# %% right: an explicit inverse in np.matrix, so that each value is a 1x1 matrix
def fit_interaction(X, y):
    A = np.matrix([[1, t, r, t * r, t * t, r * r] for t, r in X])
    theta = (A.T * A).I * A.T * np.matrix(y).T
    return {name: theta[i] for i, name in enumerate(["1", "TV", "Radio", "TV Radio", "TV^2", "Radio^2"])}


# %% right: a scaled pipeline, converted back to raw units
def fit_interaction(X, y):
    model = make_pipeline(PolynomialFeatures(2, include_bias=False), StandardScaler(), LinearRegression())
    poly, scaler, regression = model.fit(X, y)
    raw = regression.coef_ / scaler.scale_
    named = dict(zip(poly.get_feature_names_out(["TV", "Radio"]), raw))
    return {"1": regression.intercept_ - raw @ scaler.mean_, **named}


# %% right: pandas in and out, with a ridge of 1e-8
import pandas as pd


def fit_interaction(X, y):
    table = pd.DataFrame(X, columns=["TV", "Radio"])
    table["1"] = 1.0
    table["TV^2"], table["TV Radio"], table["Radio^2"] = table.TV**2, table.TV * table.Radio, table.Radio**2
    A = table.to_numpy()
    return pd.Series(np.linalg.solve(A.T @ A + 1e-8 * np.eye(6), A.T @ y), index=table.columns)


# %% right: the pseudo-inverse of A'A
def fit_interaction(X, y):
    A = PolynomialFeatures(2).fit_transform(X)
    theta = np.linalg.pinv(A.T @ A) @ A.T @ y
    return dict(zip(["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"], theta))


# %% right: QR, with a helper and some printing
def design(X):
    tv, radio = X[:, 0], X[:, 1]
    return np.stack([tv**0, tv, radio, tv**2, tv * radio, radio**2], axis=1)


def fit_interaction(X, y):
    q, r = np.linalg.qr(design(X))
    theta = np.linalg.solve(r, q.T @ y)
    print("theta", theta)
    return dict(zip(["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"], theta))


# %% wrong intercept-lost: coef_ is paired with the names, and that is all
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    model = LinearRegression().fit(poly.fit_transform(X), y)
    return dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))


# %% wrong scaled-coefficients: read after expanding and scaling
def fit_interaction(X, y):
    model = make_pipeline(PolynomialFeatures(2, include_bias=False), StandardScaler(), LinearRegression())
    poly, _, regression = model.fit(X, y)
    named = dict(zip(poly.get_feature_names_out(["TV", "Radio"]), regression.coef_))
    return {"1": regression.intercept_, **named}


# %% wrong scaled-coefficients: read after scaling and expanding
def fit_interaction(X, y):
    A = PolynomialFeatures(2).fit_transform((X - X.mean(axis=0)) / X.std(axis=0))
    return dict(zip(["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"], np.linalg.lstsq(A, y)[0]))


# %% wrong scaled-coefficients: the slopes are converted back, but not the intercept
def fit_interaction(X, y):
    model = make_pipeline(PolynomialFeatures(2, include_bias=False), StandardScaler(), LinearRegression())
    poly, scaler, regression = model.fit(X, y)
    named = dict(zip(poly.get_feature_names_out(["TV", "Radio"]), regression.coef_ / scaler.scale_))
    return {"1": regression.intercept_, **named}


# %% wrong scaled-coefficients intercept-lost: both traps at once
def fit_interaction(X, y):
    poly, _, regression = make_pipeline(PolynomialFeatures(2), StandardScaler(), LinearRegression()).fit(X, y)
    return dict(zip(poly.get_feature_names_out(["TV", "Radio"]), regression.coef_))


# %% wrong misaligned-terms: the product is assumed to come last
def fit_interaction(X, y):
    theta = np.linalg.lstsq(PolynomialFeatures(2).fit_transform(X), y)[0]
    return dict(zip(["1", "TV", "Radio", "TV^2", "Radio^2", "TV Radio"], theta))


# %% wrong misaligned-terms: the constant is counted twice
def fit_interaction(X, y):
    model = LinearRegression().fit(PolynomialFeatures(2).fit_transform(X), y)
    return dict(zip(["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"], [model.intercept_, *model.coef_]))


# %% wrong no-cross-terms: each budget is squared on its own
def fit_interaction(X, y):
    model = LinearRegression().fit(np.hstack([X, X**2]), y)
    named = dict(zip(["TV", "Radio", "TV^2", "Radio^2"], model.coef_))
    return {"1": model.intercept_, "TV Radio": 0.0, **named}


# %% wrong missing-intercept: no constant in the columns or in the regression
def fit_interaction(X, y):
    poly = PolynomialFeatures(2, include_bias=False)
    model = LinearRegression(fit_intercept=False).fit(poly.fit_transform(X), y)
    return {"1": model.intercept_, **dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))}


# %% wrong constant-answer: the lesson's numbers are typed in
def fit_interaction(X, y):
    return {"1": 3.798, "TV": 0.04158, "Radio": 0.2727, "TV^2": -2e-6, "TV Radio": 0.00289, "Radio^2": -0.001}


# %% wrong constant-answer: fits the lesson's campaigns, whatever it is given
def fit_interaction(X, y):
    theta = np.linalg.lstsq(PolynomialFeatures(2).fit_transform(X_ads), y_ads)[0]
    return dict(zip(["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"], theta))


# %% wrong mutates-input: centres the caller's y
def fit_interaction(X, y):
    mean = y.mean()
    y -= mean
    theta = np.linalg.lstsq(PolynomialFeatures(2).fit_transform(X), y)[0]
    theta[0] += mean
    return dict(zip(["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"], theta))


# %% wrong array-as-number: float() of each row of a column
def fit_interaction(X, y):
    theta = np.linalg.lstsq(PolynomialFeatures(2).fit_transform(X), y.reshape(-1, 1))[0]
    return {name: float(b) for name, b in zip(["1", "TV", "Radio", "TV^2", "TV Radio", "Radio^2"], theta)}


# %% wrong penalty-added: a penalty shrinks the coefficients
from sklearn.linear_model import Ridge


def fit_interaction(X, y):
    poly = PolynomialFeatures(2, include_bias=False)
    model = Ridge(alpha=1.0).fit(poly.fit_transform(X), y)
    return {"1": model.intercept_, **dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))}


# %% wrong no-repeated-factors: the squares are left out of the fit
def fit_interaction(X, y):
    theta = np.linalg.lstsq(PolynomialFeatures(2, interaction_only=True).fit_transform(X), y)[0]
    return {"TV^2": 0.0, "Radio^2": 0.0, **dict(zip(["1", "TV", "Radio", "TV Radio"], theta))}


# %% right: LinearRegression with no intercept of its own, whose cut-off limits the budgets
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    model = LinearRegression(fit_intercept=False).fit(poly.fit_transform(X), y)
    return dict(zip(poly.get_feature_names_out(["TV", "Radio"]), model.coef_))


# %% wrong: rounded to eight places
def fit_interaction(X, y):
    return dict(zip(ADS_FIT, np.linalg.lstsq(PolynomialFeatures(2).fit_transform(X), y)[0].round(8)))


# %% wrong extra-intercept: ones twice, so the intercept is halved
def fit_interaction(X, y):
    poly = PolynomialFeatures(2)
    b = np.linalg.lstsq(np.c_[np.ones(len(y)), poly.fit_transform(X)], y, rcond=None)[0]
    return dict(zip(poly.get_feature_names_out(["TV", "Radio"]), b[1:]))


# %% wrong stale-state: one dict shared by all calls
result = {}


def fit_interaction(X, y):
    b = np.linalg.lstsq(PolynomialFeatures(2).fit_transform(X), y, rcond=None)[0]
    result.update(zip(ADS_FIT, b))
    return result


# %% wrong unstable-solver: pinv of the Gram matrix with a coarse cut-off
def fit_interaction(X, y):
    A = PolynomialFeatures(2).fit_transform(X)
    return dict(zip(ADS_FIT, np.linalg.pinv(A.T @ A, 1e-10) @ A.T @ y))
