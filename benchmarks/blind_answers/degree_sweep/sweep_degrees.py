# %% right: normal equations on raw powers, loops
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse = []
    val_mse = []
    for d in degrees:
        A = np.array([[row[0] ** j for j in range(d + 1)] for row in X_train])
        B = np.array([[row[0] ** j for j in range(d + 1)] for row in X_val])
        theta = np.linalg.inv(A.T @ A) @ A.T @ y_train
        train_mse.append(sum((A @ theta - y_train) ** 2) / len(A))
        val_mse.append(sum((B @ theta - y_val) ** 2) / len(B))
    return train_mse, val_mse


# %% right: validation_curve with one fixed split
from sklearn.model_selection import validation_curve


def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    n = len(y_train)
    train, val = validation_curve(
        make_pipeline(PolynomialFeatures(), StandardScaler(), LinearRegression()),
        np.vstack([X_train, X_val]),
        np.r_[y_train, y_val],
        param_name="polynomialfeatures__degree",
        param_range=degrees,
        cv=[(np.arange(n), n + np.arange(len(y_val)))],
        scoring="neg_mean_squared_error",
    )
    return -train[:, 0], -val[:, 0]


# %% right: terse polyfit, transposed array
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    sets = (X_train[:, 0], y_train), (X_val[:, 0], y_val)
    fits = [np.poly1d(np.polyfit(*sets[0], d)) for d in degrees]
    return np.array([[np.mean((f(x) - t) ** 2) for x, t in sets] for f in fits]).T


# %% right: one pipeline refitted, results in a data frame
import pandas as pd


def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    model = Pipeline([("poly", PolynomialFeatures()), ("ols", LinearRegression(fit_intercept=False))])
    rows = []
    for d in degrees:
        model.set_params(poly__degree=d).fit(X_train, y_train)
        train = mean_squared_error(model.predict(X_train), y_train)
        rows.append((train, mean_squared_error(model.predict(X_val), y_val)))
    table = pd.DataFrame(rows, index=degrees, columns=["train", "val"])
    return table.train.to_numpy(), table.val.tolist()


# %% wrong fit-on-validation: helper fits whatever it scores
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    def error(X, y, d):
        return mean_squared_error(y, np.polynomial.Polynomial.fit(X[:, 0], y, d)(X[:, 0]))

    return [error(X_train, y_train, d) for d in degrees], [error(X_val, y_val, d) for d in degrees]


# %% wrong rescaled-at-predict: sklearn's scale function on both sets
from sklearn.preprocessing import scale


def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        A = scale(X_train ** np.arange(1, d + 1))
        B = scale(X_val ** np.arange(1, d + 1))
        model = LinearRegression().fit(A, y_train)
        train.append(mean_squared_error(y_train, model.predict(A)))
        val.append(mean_squared_error(y_val, model.predict(B)))
    return train, val


# %% wrong degree-off-by-one: vander takes a number of columns
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        p = np.linalg.lstsq(np.vander(X_train[:, 0], d), y_train, rcond=None)[0]
        train.append(mean_squared_error(y_train, np.polyval(p, X_train[:, 0])))
        val.append(mean_squared_error(y_val, np.polyval(p, X_val[:, 0])))
    return train, val


# %% wrong wrong-error-measure: training error read from polyfit's residuals, divided by n - 1
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        p, squares, *_ = np.polyfit(X_train[:, 0], y_train, d, full=True)
        train.append(squares.sum() / (len(y_train) - 1))
        val.append(mean_squared_error(y_val, np.polyval(p, X_val[:, 0])))
    return train, val


# %% wrong: validation predictions interpolated from a grid over the training range
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        f = np.polynomial.Polynomial.fit(X_train[:, 0], y_train, d)
        train.append(mean_squared_error(y_train, f(X_train[:, 0])))
        val.append(mean_squared_error(y_val, np.interp(X_val[:, 0], *f.linspace(5000))))
    return train, val


# %% right: Chebyshev objects
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    fits = [np.polynomial.Chebyshev.fit(X_train[:, 0], y_train, d) for d in degrees]

    def errors(X, y):
        return np.array([np.mean((f(X[:, 0]) - y) ** 2) for f in fits])

    return errors(X_train, y_train), errors(X_val, y_val)


# %% right: one QR for all degrees
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    p = np.arange(max(degrees) + 1)
    Q, R = np.linalg.qr(X_train**p)
    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        w = np.linalg.solve(R[: d + 1, : d + 1], Q[:, : d + 1].T @ y_train)
        out[0, i] = mean_squared_error(y_train, X_train ** p[: d + 1] @ w)
        out[1, i] = mean_squared_error(y_val, X_val ** p[: d + 1] @ w)
    return out[0], out[1]


# %% right: one pipeline with set_params
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    steps = [("p", PolynomialFeatures(include_bias=False)), ("s", StandardScaler())]
    model = Pipeline(steps + [("r", LinearRegression())])
    train = []
    val = []
    for d in degrees:
        model.set_params(p__degree=d).fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% right: validation_curve with one fixed split
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    from sklearn.model_selection import validation_curve

    m = len(y_train)
    a, b = validation_curve(
        make_pipeline(PolynomialFeatures(include_bias=False), StandardScaler(), LinearRegression()),
        np.vstack([X_train, X_val]),
        np.r_[y_train, y_val],
        param_name="polynomialfeatures__degree",
        param_range=degrees,
        cv=[(np.arange(m), m + np.arange(len(y_val)))],
        scoring="neg_mean_squared_error",
    )
    return -a[:, 0], -b[:, 0]


# %% wrong fit-on-validation: all rows fitted
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    x = X_train.ravel()
    v = X_val.ravel()
    train = []
    val = []
    for d in degrees:
        curve = np.poly1d(np.polyfit(np.r_[x, v], np.r_[y_train, y_val], d))
        train.append(np.mean((curve(x) - y_train) ** 2))
        val.append(np.mean((curve(v) - y_val) ** 2))
    return train, val


# %% wrong position-for-degree: counts along the list
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    x = X_train.ravel()
    v = X_val.ravel()
    train = []
    val = []
    for d in range(1, len(degrees) + 1):
        curve = np.poly1d(np.polyfit(x, y_train, d))
        train.append(np.mean((curve(x) - y_train) ** 2))
        val.append(np.mean((curve(v) - y_val) ** 2))
    return train, val


# %% wrong broadcast-residual: validation column
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    x = X_train.ravel()
    v = X_val.ravel()
    train = []
    val = []
    for d in degrees:
        curve = np.poly1d(np.polyfit(x, y_train, d))
        train.append(np.mean((curve(x) - y_train) ** 2))
        val.append(np.mean((curve(X_val) - y_val) ** 2))
    return train, val


# %% wrong: validation sum divided by the training size
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    x = X_train.ravel()
    v = X_val.ravel()
    train = []
    val = []
    for d in degrees:
        curve = np.poly1d(np.polyfit(x, y_train, d))
        train.append(np.mean((curve(x) - y_train) ** 2))
        val.append(np.sum((curve(v) - y_val) ** 2) / len(x))
    return train, val


# %% wrong: degrees sorted
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    x = X_train.ravel()
    v = X_val.ravel()
    train = []
    val = []
    for d in sorted(degrees):
        curve = np.poly1d(np.polyfit(x, y_train, d))
        train.append(np.mean((curve(x) - y_train) ** 2))
        val.append(np.mean((curve(v) - y_val) ** 2))
    return train, val


# %% right: Chebyshev fits, arrays
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    fits = [np.polynomial.Chebyshev.fit(X_train[:, 0], y_train, d) for d in degrees]

    def errors(X, y):
        return np.array([np.mean((f(X[:, 0]) - y) ** 2) for f in fits])

    return errors(X_train, y_train), errors(X_val, y_val)


# %% right: one big matrix, sliced, with lstsq
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    A, B = (M ** np.arange(max(degrees) + 1) for M in (X_train, X_val))
    train, val = [], []
    for d in degrees:
        w = np.linalg.lstsq(A[:, : d + 1], y_train, rcond=None)[0]
        train.append(float(np.square(A[:, : d + 1] @ w - y_train).mean()))
        val.append(float(np.square(B[:, : d + 1] @ w - y_val).mean()))
    return train, val


# %% right: polyfit and a printed pandas table
import pandas as pd


def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    rows = []
    for d in degrees:
        p = np.poly1d(np.polyfit(X_train.ravel(), y_train, d))
        rows.append(
            (d, mean_squared_error(y_train, p(X_train.ravel())), mean_squared_error(y_val, p(X_val.ravel())))
        )
    table = pd.DataFrame(rows, columns=["degree", "train", "val"])
    print(table)
    return table["train"].tolist(), table["val"].tolist()


# %% right: validation_curve with one fixed split
from sklearn.model_selection import validation_curve


def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    n = len(y_train)
    pipe = Pipeline(
        [
            ("s", StandardScaler()),
            ("p", PolynomialFeatures()),
            ("z", StandardScaler()),
            ("r", LinearRegression()),
        ]
    )
    a, b = validation_curve(
        pipe,
        np.vstack([X_train, X_val]),
        np.r_[y_train, y_val],
        param_name="p__degree",
        param_range=degrees,
        cv=[(np.arange(n), n + np.arange(len(y_val)))],
        scoring="neg_mean_squared_error",
    )
    return -a[:, 0], -b[:, 0]


# %% wrong wrong-error-measure: RMSE
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    xt, xv = X_train.ravel(), X_val.ravel()
    for d in degrees:
        c = np.polyfit(xt, y_train, d)
        train.append(np.sqrt(np.mean((np.polyval(c, xt) - y_train) ** 2)))
        val.append(np.sqrt(np.mean((np.polyval(c, xv) - y_val) ** 2)))
    return train, val


# %% wrong wrong-error-measure: score
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse = []
    val_mse = []
    for degree in degrees:
        model = make_pipeline(PolynomialFeatures(degree), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train_mse.append(model.score(X_train, y_train))
        val_mse.append(model.score(X_val, y_val))
    return train_mse, val_mse


# %% wrong fit-on-validation: refits before validating
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse = []
    val_mse = []
    for degree in degrees:
        model = make_pipeline(PolynomialFeatures(degree), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.fit(X_val, y_val).predict(X_val)))
    return train_mse, val_mse


# %% wrong fit-on-validation: fits all rows
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    xt, xv = X_train.ravel(), X_val.ravel()
    for d in degrees:
        c = np.polyfit(np.r_[xt, xv], np.r_[y_train, y_val], d)
        train.append(np.mean((np.polyval(c, xt) - y_train) ** 2))
        val.append(np.mean((np.polyval(c, xv) - y_val) ** 2))
    return train, val


# %% wrong train-val-swapped: return order
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        P, Q = X_train ** np.arange(1, d + 1), X_val ** np.arange(1, d + 1)
        mu, sd = P.mean(axis=0), P.std(axis=0)
        A = np.c_[np.ones(len(P)), (P - mu) / sd]
        B = np.c_[np.ones(len(Q)), (Q - mu) / sd]
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.mean((A @ w - y_train) ** 2), np.mean((B @ w - y_val) ** 2)
    return out[1], out[0]


# %% wrong position-for-degree: counts 1, 2, 3
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse = []
    val_mse = []
    for degree in range(1, len(degrees) + 1):
        model = make_pipeline(PolynomialFeatures(degree), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.predict(X_val)))
    return train_mse, val_mse


# %% wrong degree-off-by-one: vander with d columns
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    xt, xv = X_train.ravel(), X_val.ravel()
    for d in degrees:
        c = np.linalg.lstsq(np.vander(xt, d), y_train, rcond=None)[0]
        train.append(np.mean((np.polyval(c, xt) - y_train) ** 2))
        val.append(np.mean((np.polyval(c, xv) - y_val) ** 2))
    return train, val


# %% wrong degree-ignored: default degree
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse = []
    val_mse = []
    for degree in degrees:
        model = make_pipeline(PolynomialFeatures(), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.predict(X_val)))
    return train_mse, val_mse


# %% wrong missing-intercept scaled-bias-column: scaler wipes the ones and no intercept is fitted
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse = []
    val_mse = []
    for degree in degrees:
        model = make_pipeline(
            PolynomialFeatures(degree), StandardScaler(), LinearRegression(fit_intercept=False)
        )
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.predict(X_val)))
    return train_mse, val_mse


# %% wrong missing-intercept: raw powers from 1
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        P, Q = X_train ** np.arange(1, d + 1), X_val ** np.arange(1, d + 1)
        A = P
        B = Q
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.mean((A @ w - y_train) ** 2), np.mean((B @ w - y_val) ** 2)
    return out[0], out[1]


# %% wrong rescaled-at-predict: own statistics
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        P, Q = X_train ** np.arange(1, d + 1), X_val ** np.arange(1, d + 1)
        mu, sd = P.mean(axis=0), P.std(axis=0)
        A = np.c_[np.ones(len(P)), (P - mu) / sd]
        B = np.c_[np.ones(len(Q)), (Q - Q.mean(axis=0)) / Q.std(axis=0)]
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.mean((A @ w - y_train) ** 2), np.mean((B @ w - y_val) ** 2)
    return out[0], out[1]


# %% wrong not-scaled-at-predict: raw validation powers
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        P, Q = X_train ** np.arange(1, d + 1), X_val ** np.arange(1, d + 1)
        mu, sd = P.mean(axis=0), P.std(axis=0)
        A = np.c_[np.ones(len(P)), (P - mu) / sd]
        B = np.c_[np.ones(len(Q)), Q]
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.mean((A @ w - y_train) ** 2), np.mean((B @ w - y_val) ** 2)
    return out[0], out[1]


# %% wrong broadcast-residual: predicts on the column
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    xt, xv = X_train.ravel(), X_val.ravel()
    for d in degrees:
        c = np.polyfit(xt, y_train, d)
        train.append(np.mean((np.polyval(c, X_train) - y_train) ** 2))
        val.append(np.mean((np.polyval(c, X_val) - y_val) ** 2))
    return train, val


# %% wrong reversed-coefficients: two conventions mixed
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    xt, xv = X_train.ravel(), X_val.ravel()
    for d in degrees:
        c = np.polynomial.polynomial.polyfit(xt, y_train, d)
        train.append(np.mean((np.polyval(c, xt) - y_train) ** 2))
        val.append(np.mean((np.polyval(c, xv) - y_val) ** 2))
    return train, val


# %% wrong penalty-added: a light ridge
from sklearn.linear_model import Ridge


def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse = []
    val_mse = []
    for degree in degrees:
        model = make_pipeline(PolynomialFeatures(degree), StandardScaler(), Ridge(alpha=0.01))
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.predict(X_val)))
    return train_mse, val_mse


# %% wrong stale-state: lists outside
train_mse, val_mse = [], []


def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    for degree in degrees:
        model = make_pipeline(PolynomialFeatures(degree), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.predict(X_val)))
    return train_mse, val_mse


# %% wrong mutates-input: centres x in place
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    xt, xv = X_train.ravel(), X_val.ravel()
    centre = xt.mean()
    xt -= centre
    xv -= centre
    for d in degrees:
        c = np.polyfit(xt, y_train, d)
        train.append(np.mean((np.polyval(c, xt) - y_train) ** 2))
        val.append(np.mean((np.polyval(c, xv) - y_val) ** 2))
    return train, val


# %% wrong constant-answer: the lesson's split
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    X_train, y_train, X_val, y_val = X_large[:40], y_large[:40], X_large[40:], y_large[40:]
    train_mse = []
    val_mse = []
    for degree in degrees:
        model = make_pipeline(PolynomialFeatures(degree), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.predict(X_val)))
    return train_mse, val_mse


# %% wrong unstable-solver high-degree-lost: coarse cut-off
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    xt, xv = X_train.ravel(), X_val.ravel()
    for d in degrees:
        c = np.linalg.lstsq(np.vander(xt, d + 1), y_train, rcond=1e-3)[0]
        train.append(np.mean((np.polyval(c, xt) - y_train) ** 2))
        val.append(np.mean((np.polyval(c, xv) - y_val) ** 2))
    return train, val


# %% wrong array-as-number: float of r.T @ r
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    xt, xv = X_train.ravel(), X_val.ravel()
    for d in degrees:
        c = np.polyfit(xt, y_train, d)
        r = np.polyval(c, X_train) - y_train[:, None]
        train.append(float(r.T @ r) / len(r))
        val.append(np.mean((np.polyval(c, xv) - y_val) ** 2))
    return train, val


# %% wrong predictions-reordered: validation x sorted without y
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    xt, xv = X_train.ravel(), np.sort(X_val.ravel())
    for d in degrees:
        c = np.polyfit(xt, y_train, d)
        train.append(np.mean((np.polyval(c, xt) - y_train) ** 2))
        val.append(np.mean((np.polyval(c, xv) - y_val) ** 2))
    return train, val


# %% wrong: degrees are sorted
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse = []
    val_mse = []
    for degree in sorted(degrees):
        model = make_pipeline(PolynomialFeatures(degree), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.predict(X_val)))
    return train_mse, val_mse


# %% wrong: np.interp for validation, between the fitted training points
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    xt, xv = X_train.ravel(), X_val.ravel()
    for d in degrees:
        c = np.polyfit(xt, y_train, d)
        train.append(np.mean((np.polyval(c, xt) - y_train) ** 2))
        val.append(np.mean((np.interp(xv, np.sort(xt), np.polyval(c, np.sort(xt))) - y_val) ** 2))
    return train, val


# %% right: Chebyshev fits, arrays
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    fits = [np.polynomial.Chebyshev.fit(X_train[:, 0], y_train, d) for d in degrees]

    def errors(X, y):
        return np.array([np.mean((f(X[:, 0]) - y) ** 2) for f in fits])

    return errors(X_train, y_train), errors(X_val, y_val)


# %% right: one QR for every degree
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    A, B = (np.vander(X.ravel(), max(degrees) + 1, increasing=True) for X in (X_train, X_val))
    Q, R = np.linalg.qr(A)
    train, val = [], []
    for d in degrees:
        k = d + 1
        w = np.linalg.solve(R[:k, :k], Q[:, :k].T @ y_train)
        train.append(mean_squared_error(y_train, A[:, :k] @ w))
        val.append(mean_squared_error(y_val, B[:, :k] @ w))
    return train, val


# %% right: polyfit and a printed pandas table
import pandas as pd


def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    rows = []
    for d in degrees:
        p = np.poly1d(np.polyfit(X_train.ravel(), y_train, d))
        rows.append(
            {
                "degree": d,
                "train": ((p(X_train.ravel()) - y_train) ** 2).mean(),
                "val": ((p(X_val.ravel()) - y_val) ** 2).mean(),
            }
        )
    table = pd.DataFrame(rows)
    print(table)
    return table["train"].tolist(), table["val"].tolist()


# %% right: validation_curve with a fixed split
from sklearn.model_selection import validation_curve


def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    n = len(y_train)
    X, y = np.vstack([X_train, X_val]), np.r_[y_train, y_val]
    pipe = Pipeline(
        [
            ("pre", StandardScaler()),
            ("poly", PolynomialFeatures(include_bias=False)),
            ("scale", StandardScaler()),
            ("fit", LinearRegression()),
        ]
    )
    tr, va = validation_curve(
        pipe,
        X,
        y,
        param_name="poly__degree",
        param_range=degrees,
        cv=[(np.arange(n), np.arange(n, len(y)))],
        scoring="neg_mean_squared_error",
    )
    return -tr[:, 0], -va[:, 0]


# %% wrong fit-on-validation: refits before the second predict
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse, val_mse = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.fit(X_val, y_val).predict(X_val)))
    return train_mse, val_mse


# %% wrong fit-on-validation: fits all the rows
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    x, y = np.r_[X_train[:, 0], X_val[:, 0]], np.r_[y_train, y_val]
    errs = [(np.polyval(np.polyfit(x, y, d), x) - y) ** 2 for d in degrees]
    n = len(y_train)
    return [e[:n].mean() for e in errs], [e[n:].mean() for e in errs]


# %% wrong train-val-swapped: returned in the other order
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse, val_mse = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.predict(X_val)))
    return val_mse, train_mse


# %% wrong wrong-error-measure: RMSE
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse, val_mse = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.predict(X_val)))
    return np.sqrt(train_mse), np.sqrt(val_mse)


# %% wrong wrong-error-measure: score
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse, val_mse = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train_mse.append(model.score(X_train, y_train))
        val_mse.append(model.score(X_val, y_val))
    return train_mse, val_mse


# %% wrong position-for-degree: counts 1, 2, 3
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse, val_mse = [], []
    for d in range(1, len(degrees) + 1):
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.predict(X_val)))
    return train_mse, val_mse


# %% wrong degree-off-by-one: vander with d columns
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        w = np.linalg.lstsq(np.vander(X_train[:, 0], d), y_train, rcond=None)[0]
        out[:, i] = [
            np.mean((np.polyval(w, X[:, 0]) - y) ** 2) for X, y in [(X_train, y_train), (X_val, y_val)]
        ]
    return out[0], out[1]


# %% wrong degree-ignored: the default degree
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse, val_mse = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.predict(X_val)))
    return train_mse, val_mse


# %% wrong missing-intercept: both constants are switched off
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse, val_mse = [], []
    for d in degrees:
        model = make_pipeline(
            PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression(fit_intercept=False)
        )
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.predict(X_val)))
    return train_mse, val_mse


# %% wrong scaled-bias-column missing-intercept: ones are scaled, and no intercept is fitted
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse, val_mse = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d), StandardScaler(), LinearRegression(fit_intercept=False))
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.predict(X_val)))
    return train_mse, val_mse


# %% wrong rescaled-at-predict: fit_transform on the validation rows
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse, val_mse = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model[-1].predict(model[:-1].fit_transform(X_val))))
    return train_mse, val_mse


# %% wrong not-scaled-at-predict: the scaler is skipped for validation
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    tr, va = [], []
    for d in degrees:
        poly = PolynomialFeatures(d, include_bias=False)
        Z = StandardScaler().fit_transform(poly.fit_transform(X_train))
        reg = LinearRegression().fit(Z, y_train)
        tr.append(np.mean((reg.predict(Z) - y_train) ** 2))
        va.append(np.mean((reg.predict(poly.transform(X_val)) - y_val) ** 2))
    return tr, va


# %% wrong broadcast-residual: polyval of a column
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    coefs = [np.polyfit(X_train.ravel(), y_train, d) for d in degrees]
    return (
        [np.mean((np.polyval(c, X_train) - y_train) ** 2) for c in coefs],
        [np.mean((np.polyval(c, X_val) - y_val) ** 2) for c in coefs],
    )


# %% wrong reversed-coefficients: the two polynomial conventions mixed
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    coefs = [np.polynomial.polynomial.polyfit(X_train[:, 0], y_train, d) for d in degrees]
    return tuple(
        [mean_squared_error(y, np.polyval(c, X[:, 0])) for c in coefs]
        for X, y in [(X_train, y_train), (X_val, y_val)]
    )


# %% wrong penalty-added: Ridge
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    from sklearn.linear_model import Ridge

    train_mse, val_mse = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), Ridge(alpha=0.01))
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.predict(X_val)))
    return train_mse, val_mse


# %% wrong stale-state: lists outside the function
train_errors, val_errors = [], []


def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    for d in degrees:
        f = np.polynomial.Polynomial.fit(X_train[:, 0], y_train, d)
        train_errors.append(mean_squared_error(y_train, f(X_train[:, 0])))
        val_errors.append(mean_squared_error(y_val, f(X_val[:, 0])))
    return train_errors, val_errors


# %% wrong mutates-input: centred in place
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse, val_mse = [], []
    centre = X_train.mean()
    X_train -= centre
    X_val -= centre
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.predict(X_val)))
    return train_mse, val_mse


# %% wrong constant-answer: fits the lesson's rows
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse, val_mse = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_large[:40], y_large[:40])
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.predict(X_val)))
    return train_mse, val_mse


# %% wrong: degrees are sorted
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse, val_mse = [], []
    for d in sorted(degrees):
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.predict(X_val)))
    return train_mse, val_mse


# %% wrong: the validation sum is divided by the number of training rows
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse, val_mse = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(np.sum((y_val - model.predict(X_val)) ** 2) / len(y_train))
    return train_mse, val_mse


# %% right: Legendre fits, arrays back
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    fits = [np.polynomial.Legendre.fit(X_train[:, 0], y_train, d) for d in degrees]
    return tuple(
        np.array([np.mean((f(x[:, 0]) - t) ** 2) for f in fits])
        for x, t in [(X_train, y_train), (X_val, y_val)]
    )


# %% right: one QR for all degrees
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    top = max(degrees) + 1
    c, s = X_train.mean(), X_train.std()
    A, B = (np.vander((x[:, 0] - c) / s, top, increasing=True) for x in (X_train, X_val))
    Q, R = np.linalg.qr(A)
    train, val = [], []
    for d in degrees:
        w = np.linalg.solve(R[: d + 1, : d + 1], Q[:, : d + 1].T @ y_train)
        train.append(np.square(A[:, : d + 1] @ w - y_train).mean())
        val.append(np.square(B[:, : d + 1] @ w - y_val).mean())
    return train, val


# %% right: pipeline that scales x first, printed pandas table
import pandas as pd


def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    rows = []
    for d in degrees:
        m = make_pipeline(StandardScaler(), PolynomialFeatures(d), StandardScaler(), LinearRegression()).fit(
            X_train, y_train
        )
        rows.append(
            {
                "degree": d,
                "train": mean_squared_error(y_train, m.predict(X_train)),
                "val": mean_squared_error(y_val, m.predict(X_val)),
            }
        )
    table = pd.DataFrame(rows)
    print(table)
    return table["train"].tolist(), table["val"].tolist()


# %% right: polyfit into a dict
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    errors = {}
    for d in sorted(degrees):
        p = np.poly1d(np.polyfit(X_train.ravel(), y_train, d))
        errors[d] = [((p(x.ravel()) - t) ** 2).mean() for x, t in ((X_train, y_train), (X_val, y_val))]
    return [errors[d][0] for d in degrees], [errors[d][1] for d in degrees]


# %% wrong fit-on-validation: a helper fits whatever it scores
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    def error(x, t, d):
        return np.mean((np.polyval(np.polyfit(x[:, 0], t, d), x[:, 0]) - t) ** 2)

    return [error(X_train, y_train, d) for d in degrees], [error(X_val, y_val, d) for d in degrees]


# %% wrong fit-on-validation: fits all the rows
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(np.r_[X_train, X_val], np.r_[y_train, y_val])
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong wrong-error-measure: polyfit's residual sum
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        p = np.polyfit(X_train[:, 0], y_train, d)
        r, s = y_train - np.polyval(p, X_train[:, 0]), y_val - np.polyval(p, X_val[:, 0])
        train.append(r @ r)
        val.append(s @ s)
    return train, val


# %% wrong wrong-error-measure: one minus score
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(1 - model.score(X_train, y_train))
        val.append(1 - model.score(X_val, y_val))
    return train, val


# %% wrong train-val-swapped: returned the other way
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return val, train


# %% wrong position-for-degree: counts along the list
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in range(1, len(degrees) + 1):
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong degree-off-by-one: one more for the constant
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(
            PolynomialFeatures(d + 1, include_bias=False), StandardScaler(), LinearRegression()
        )
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong degree-ignored: default degree
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong missing-intercept: neither bias nor intercept
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(
            PolynomialFeatures(d, include_bias=False), LinearRegression(fit_intercept=False)
        )
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong scaled-bias-column: ones are scaled and the regression has no intercept
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d), StandardScaler(), LinearRegression(fit_intercept=False))
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong rescaled-at-predict: fit_transform on the validation rows
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model[-1].predict(model[:-1].fit_transform(X_val))))
    return train, val


# %% wrong not-scaled-at-predict: skips the scaler
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model[-1].predict(model[0].transform(X_val))))
    return train, val


# %% wrong penalty-added: Ridge
from sklearn.linear_model import Ridge


def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), Ridge(alpha=0.01))
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong high-degree-lost unstable-solver: a coarse cut-off
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        A, B = np.vander(X_train[:, 0], d + 1), np.vander(X_val[:, 0], d + 1)
        w = np.linalg.pinv(A.T @ A, rcond=1e-6) @ A.T @ y_train
        train.append(np.mean((A @ w - y_train) ** 2))
        val.append(np.mean((B @ w - y_val) ** 2))
    return train, val


# %% wrong broadcast-residual: polyval of a column
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    fits = [np.polyfit(X_train[:, 0], y_train, d) for d in degrees]
    return (
        [np.mean((np.polyval(p, X_train) - y_train) ** 2) for p in fits],
        [np.mean((np.polyval(p, X_val) - y_val) ** 2) for p in fits],
    )


# %% wrong reversed-coefficients: two polynomial conventions mixed
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    fits = [np.poly1d(np.polynomial.polynomial.polyfit(X_train[:, 0], y_train, d)) for d in degrees]
    return [
        [mean_squared_error(t, f(x[:, 0])) for f in fits] for x, t in [(X_train, y_train), (X_val, y_val)]
    ]


# %% wrong intercept-lost missing-intercept: predicts from coef_ alone
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model[:-1].transform(X_train) @ model[-1].coef_))
        val.append(mean_squared_error(y_val, model[:-1].transform(X_val) @ model[-1].coef_))
    return train, val


# %% wrong stale-state: lists at the top of the cell
train, val = [], []


def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong mutates-input: centres the targets in place
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    level = y_train.mean()
    y_train -= level
    y_val -= level
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong constant-answer: splits the lesson's data
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    X_train, X_val, y_train, y_val = X_large[:40], X_large[40:], y_large[:40], y_large[40:]
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong predictions-reordered: sorts the validation x only
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(np.sort(X_val, axis=0))))
    return train, val


# %% wrong array-as-number: float of a column product
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        r = (y_val - model.predict(X_val)).reshape(-1, 1)
        val.append(float(r.T @ r) / len(r))
    return train, val


# %% wrong: sorts the degrees
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in sorted(degrees):
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong: validation sum divided by the training count
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(np.sum((y_val - model.predict(X_val)) ** 2) / len(y_train))
    return train, val


# %% right: Chebyshev fits
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    fits = [np.polynomial.Chebyshev.fit(X_train[:, 0], y_train, d) for d in degrees]
    return tuple(
        [np.mean((f(X[:, 0]) - y) ** 2) for f in fits] for X, y in ((X_train, y_train), (X_val, y_val))
    )


# %% right: one QR for all degrees
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    top = max(degrees) + 1
    A, B = (np.vander(X[:, 0], top, increasing=True) for X in (X_train, X_val))
    Q, R = np.linalg.qr(A)
    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        w = np.linalg.solve(R[: d + 1, : d + 1], Q[:, : d + 1].T @ y_train)
        out[:, i] = np.mean((A[:, : d + 1] @ w - y_train) ** 2), np.mean((B[:, : d + 1] @ w - y_val) ** 2)
    return out[0], out[1]


# %% right: polyfit and a printed pandas table
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    import pandas as pd

    rows = []
    for d in degrees:
        p = np.poly1d(np.polyfit(X_train.ravel(), y_train, d))
        rows.append(
            {"train": mean_squared_error(y_train, p(X_train)), "val": mean_squared_error(y_val, p(X_val))}
        )
    table = pd.DataFrame(rows, index=degrees)
    print(table)
    return table.train.tolist(), table.val.tolist()


# %% right: one pipeline with set_params, x scaled first
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    model = Pipeline([("s", StandardScaler()), ("p", PolynomialFeatures()), ("r", LinearRegression())])
    pairs = []
    for d in degrees:
        model.set_params(p__degree=d).fit(X_train, y_train)
        pairs.append(
            (
                mean_squared_error(y_train, model.predict(X_train)),
                mean_squared_error(y_val, model.predict(X_val)),
            )
        )
    return tuple(map(list, zip(*pairs)))


# %% wrong fit-on-validation: refits on the validation rows
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.fit(X_val, y_val).predict(X_val)))
    return train, val


# %% wrong fit-on-validation: fits all the rows
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    x, y = np.r_[X_train[:, 0], X_val[:, 0]], np.r_[y_train, y_val]
    squares = np.array([(np.polyval(np.polyfit(x, y, d), x) - y) ** 2 for d in degrees])
    return squares[:, : len(y_train)].mean(1), squares[:, len(y_train) :].mean(1)


# %% wrong wrong-error-measure: score
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(model.score(X_train, y_train))
        val.append(model.score(X_val, y_val))
    return train, val


# %% wrong wrong-error-measure: variance of the residuals
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(np.var(y_train - model.predict(X_train)))
        val.append(np.var(y_val - model.predict(X_val)))
    return train, val


# %% wrong train-val-swapped: returned the other way
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return val, train


# %% wrong position-for-degree: counts along the list
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in range(1, len(degrees) + 1):
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong degree-ignored: default degree
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong degree-off-by-one: adds one for the constant
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(
            PolynomialFeatures(d + 1, include_bias=False), StandardScaler(), LinearRegression()
        )
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong missing-intercept: no ones and no intercept
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(
            PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression(fit_intercept=False)
        )
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong rescaled-at-predict: fit_transform on the validation rows
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model[-1].predict(model[:-1].fit_transform(X_val))))
    return train, val


# %% wrong not-scaled-at-predict: the scaler is skipped
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model[-1].predict(model[0].transform(X_val))))
    return train, val


# %% wrong scaled-bias-column missing-intercept: ones scaled to zeros
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d), StandardScaler(), LinearRegression(fit_intercept=False))
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong penalty-added: Ridge
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    from sklearn.linear_model import Ridge

    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), Ridge(alpha=0.01))
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong stale-state: default lists
def sweep_degrees(X_train, y_train, X_val, y_val, degrees, train=[], val=[]):
    # one entry per degree
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong constant-answer: fits the lesson's rows
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_large[:40], y_large[:40])
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong mutates-input: scaler without a copy
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    s = StandardScaler(copy=False).fit(X_train)
    X_train, X_val = s.transform(X_train), s.transform(X_val)
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong broadcast-residual: polyval of a column
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    fits = [np.polyfit(X_train[:, 0], y_train, d) for d in degrees]
    return [np.mean((np.polyval(c, X_train) - y_train) ** 2) for c in fits], [
        np.mean((np.polyval(c, X_val) - y_val) ** 2) for c in fits
    ]


# %% wrong reversed-coefficients: two conventions mixed
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    fits = [np.polynomial.Polynomial(np.polyfit(X_train[:, 0], y_train, d)) for d in degrees]
    return [mean_squared_error(y_train, f(X_train)) for f in fits], [
        mean_squared_error(y_val, f(X_val)) for f in fits
    ]


# %% wrong high-degree-lost unstable-solver: a coarse cut-off
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    fits = [np.poly1d(np.polyfit(X_train[:, 0], y_train, d, rcond=1e-2)) for d in degrees]
    return [mean_squared_error(y_train, f(X_train)) for f in fits], [
        mean_squared_error(y_val, f(X_val)) for f in fits
    ]


# %% wrong predictions-reordered: sorted validation x
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(np.sort(X_val, axis=0))))
    return train, val


# %% wrong array-as-number: float of 1 x 1
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        r = (y_val - model.predict(X_val))[:, None]
        val.append(float(r.T @ r) / len(r))
    return train, val


# %% wrong elementwise-inverse: reciprocal
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        A = np.vander(X_train[:, 0], d + 1)
        w = (A.T @ A) ** -1 @ A.T @ y_train
        train.append(np.mean((A @ w - y_train) ** 2))
        val.append(np.mean((np.polyval(w, X_val[:, 0]) - y_val) ** 2))
    return train, val


# %% wrong: sorts the degrees
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in sorted(degrees):
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong: validation sum divided by the training count
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(np.sum((y_val - model.predict(X_val)) ** 2) / len(y_train))
    return train, val
