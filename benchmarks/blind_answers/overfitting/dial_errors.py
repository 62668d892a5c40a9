# %% right: beginner loops with Chebyshev.fit
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train = []
    test = []
    for d in degrees:
        curve = Chebyshev.fit([row[0] for row in X_train], y_train, d)
        for rows, values, out in ((X_train, y_train, train), (X_test, y_test, test)):
            total = 0
            for i in range(len(values)):
                total += (values[i] - curve(rows[i][0])) ** 2
            out.append(total / len(values))
    return train, test


# %% right: one QR of a Legendre basis for all degrees, 2-row array
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    mid = (X_train.max() + X_train.min()) / 2
    half = np.ptp(X_train) / 2
    A = np.polynomial.legendre.legvander((X_train[:, 0] - mid) / half, max(degrees))
    B = np.polynomial.legendre.legvander((X_test[:, 0] - mid) / half, max(degrees))
    Q, R = np.linalg.qr(A)
    out = np.empty((2, len(degrees)))
    for i, p in enumerate(np.add(degrees, 1)):
        w = np.linalg.solve(R[:p, :p], Q[:, :p].T @ y_train)
        out[:, i] = np.mean((A[:, :p] @ w - y_train) ** 2), np.mean((B[:, :p] @ w - y_test) ** 2)
    return out


# %% right: polyfit on standardised x, two Series indexed by degree
import pandas as pd


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    z = (X_train.ravel() - X_train.mean()) / X_train.std()
    z_test = (X_test.ravel() - X_train.mean()) / X_train.std()
    rows = []
    for d in degrees:
        f = np.poly1d(np.polyfit(z, y_train, d))
        rows.append({"train": np.mean((f(z) - y_train) ** 2), "test": np.mean((f(z_test) - y_test) ** 2)})
    table = pd.DataFrame(rows, index=degrees)
    return table["train"], table["test"]


# %% right: Polynomial.fit and zip
from sklearn.metrics import mean_squared_error as mse


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    fits = (np.polynomial.Polynomial.fit(X_train.flatten(), y_train, d) for d in degrees)
    return tuple(zip(*[(mse(y_train, f(X_train)), mse(y_test, f(X_test))) for f in fits]))


# %% wrong high-degree-lost: the set-up cell's design_matrix with lstsq
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train, test = [], []
    for d in degrees:
        A = design_matrix(X_train, d, X_train)
        theta = np.linalg.lstsq(A, y_train, rcond=None)[0]
        train.append(np.mean((A @ theta - y_train) ** 2))
        test.append(np.mean((design_matrix(X_test, d, X_train) @ theta - y_test) ** 2))
    return train, test


# %% wrong broadcast-residual: test column is not flattened
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x = X_train.ravel()
    fits = [Chebyshev.fit(x, y_train, d) for d in degrees]
    return [np.mean((f(x) - y_train) ** 2) for f in fits], [np.mean((f(X_test) - y_test) ** 2) for f in fits]


# %% wrong wrong-error-measure: variance of the residuals forgets their mean
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    fits = [Chebyshev.fit(X_train[:, 0], y_train, d) for d in degrees]
    train = [np.var(y_train - f(X_train[:, 0])) for f in fits]
    test = [np.var(y_test - f(X_test[:, 0])) for f in fits]
    return train, test


# %% wrong: test rows outside the training range are left out
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, t = X_train.ravel(), X_test.ravel()
    inside = (t >= x.min()) & (t <= x.max())
    fits = [Chebyshev.fit(x, y_train, d) for d in degrees]
    train = [np.mean((y_train - f(x)) ** 2) for f in fits]
    test = [np.mean((y_test - f(t))[inside] ** 2) for f in fits]
    return train, test


# %% right: Chebyshev loop
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train = []
    test = []
    for d in degrees:
        p = Chebyshev.fit(X_train.ravel(), y_train, d)
        train.append(np.mean((p(X_train.ravel()) - y_train) ** 2))
        test.append(np.mean((p(X_test.ravel()) - y_test) ** 2))
    return train, test


# %% right: one QR of a Legendre basis
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    from numpy.polynomial.legendre import legvander

    lo = X_train.min()
    hi = X_train.max()
    A, B = (legvander((2 * X[:, 0] - lo - hi) / (hi - lo), max(degrees)) for X in (X_train, X_test))
    Q, R = np.linalg.qr(A)
    out = np.empty((2, len(degrees)))
    for i, d in enumerate(degrees):
        w = np.linalg.solve(R[: d + 1, : d + 1], Q[:, : d + 1].T @ y_train)
        out[0, i] = np.mean((A[:, : d + 1] @ w - y_train) ** 2)
        out[1, i] = np.mean((B[:, : d + 1] @ w - y_test) ** 2)
    return out


# %% right: Polynomial.fit, Series by degree
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    import pandas as pd

    fits = [np.polynomial.Polynomial.fit(X_train[:, 0], y_train, d) for d in degrees]

    def errors(X, y):
        return pd.Series([((p(X[:, 0]) - y) ** 2).mean() for p in fits], index=degrees)

    return errors(X_train, y_train), errors(X_test, y_test)


# %% right: polyfit on standardised x
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    u = (X_train.ravel() - X_train.mean()) / X_train.std()
    v = (X_test.ravel() - X_train.mean()) / X_train.std()
    pairs = []
    for d in degrees:
        w = np.polyfit(u, y_train, d)
        pairs.append((np.mean((np.polyval(w, u) - y_train) ** 2), np.mean((np.polyval(w, v) - y_test) ** 2)))
    return tuple(zip(*pairs))


# %% wrong high-degree-lost: raw polyfit
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train = []
    test = []
    for d in degrees:
        p = np.poly1d(np.polyfit(X_train.ravel(), y_train, d))
        train.append(np.mean((p(X_train.ravel()) - y_train) ** 2))
        test.append(np.mean((p(X_test.ravel()) - y_test) ** 2))
    return train, test


# %% wrong rescaled-at-predict: test rows scale themselves
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    u = (X_train.ravel() - X_train.mean()) / X_train.std()
    v = (X_test.ravel() - X_test.mean()) / X_test.std()
    pairs = []
    for d in degrees:
        w = np.polyfit(u, y_train, d)
        pairs.append((np.mean((np.polyval(w, u) - y_train) ** 2), np.mean((np.polyval(w, v) - y_test) ** 2)))
    return tuple(zip(*pairs))


# %% wrong broadcast-residual: test column
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train = []
    test = []
    for d in degrees:
        p = Chebyshev.fit(X_train.ravel(), y_train, d)
        train.append(np.mean((p(X_train.ravel()) - y_train) ** 2))
        test.append(np.mean((p(X_test) - y_test) ** 2))
    return train, test


# %% wrong wrong-error-measure: variance of test residuals
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train = []
    test = []
    for d in degrees:
        p = Chebyshev.fit(X_train.ravel(), y_train, d)
        train.append(np.mean((p(X_train.ravel()) - y_train) ** 2))
        test.append(np.var(p(X_test.ravel()) - y_test))
    return train, test


# %% wrong: sorted degrees
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train = []
    test = []
    for d in sorted(degrees):
        p = Chebyshev.fit(X_train.ravel(), y_train, d)
        train.append(np.mean((p(X_train.ravel()) - y_train) ** 2))
        test.append(np.mean((p(X_test.ravel()) - y_test) ** 2))
    return train, test


# %% right: Chebyshev.fit, lists
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        curve = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((curve(x_new) - y_test) ** 2))
    return train, test


# %% right: Legendre columns and lstsq
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def unit(X):
        return 2 * (X[:, 0] - X_train.min()) / np.ptp(X_train) - 1

    out = np.zeros((2, len(degrees)))
    for i, degree in enumerate(degrees):
        A, B = legvander(unit(X_train), degree), legvander(unit(X_test), degree)
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out[0], out[1]


# %% right: pandas, Legendre.fit, prints
import pandas as pd
from sklearn.metrics import mean_squared_error as mse


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    fits = (np.polynomial.Legendre.fit(X_train[:, 0], y_train, d) for d in degrees)
    df = pd.DataFrame([{"train": mse(y_train, f(X_train)), "test": mse(y_test, f(X_test))} for f in fits])
    print(df)
    return df["train"].to_numpy(), df["test"].to_numpy()


# %% right: one big Chebyshev matrix, QR of its first columns
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    mid, half = (X_train.max() + X_train.min()) / 2, np.ptp(X_train) / 2
    A, B = (
        np.polynomial.chebyshev.chebvander((Z.ravel() - mid) / half, max(degrees)) for Z in (X_train, X_test)
    )

    def both(p):
        Q, T = np.linalg.qr(A[:, :p])
        w = np.linalg.solve(T, Q.T @ y_train)
        return [np.linalg.norm(M[:, :p] @ w - t) ** 2 / len(t) for M, t in ((A, y_train), (B, y_test))]

    return tuple(zip(*[both(d + 1) for d in degrees]))


# %% wrong high-degree-lost: the usual pipeline
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train, test = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d), StandardScaler(), LinearRegression()).fit(
            X_train, y_train
        )
        train.append(np.mean((model.predict(X_train) - y_train) ** 2))
        test.append(np.mean((model.predict(X_test) - y_test) ** 2))
    return train, test


# %% wrong high-degree-lost unscaled-features: polyfit on raw x
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        curve = np.poly1d(np.polyfit(x, y_train, d))
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((curve(x_new) - y_test) ** 2))
    return train, test


# %% wrong wrong-error-measure: RMSE
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def unit(X):
        return 2 * (X[:, 0] - X_train.min()) / np.ptp(X_train) - 1

    out = np.zeros((2, len(degrees)))
    for i, degree in enumerate(degrees):
        A, B = legvander(unit(X_train), degree), legvander(unit(X_test), degree)
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return np.sqrt(out[0]), np.sqrt(out[1])


# %% wrong wrong-error-measure: sum of squares
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        curve = Chebyshev.fit(x, y_train, d)
        train.append(np.sum((curve(x) - y_train) ** 2))
        test.append(np.sum((curve(x_new) - y_test) ** 2))
    return train, test


# %% wrong fit-on-validation: fits all the rows
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        curve = Chebyshev.fit(np.r_[x, x_new], np.r_[y_train, y_test], d)
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((curve(x_new) - y_test) ** 2))
    return train, test


# %% wrong fit-on-validation: a second fit for the test rows
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        curve = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((Chebyshev.fit(x_new, y_test, d)(x_new) - y_test) ** 2))
    return train, test


# %% wrong train-val-swapped: returned test first
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        curve = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((curve(x_new) - y_test) ** 2))
    return test, train


# %% wrong position-for-degree: counts 1, 2, 3 along the list
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in range(1, len(degrees) + 1):
        curve = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((curve(x_new) - y_test) ** 2))
    return train, test


# %% wrong degree-off-by-one: degree + 1 as for vander
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def unit(X):
        return 2 * (X[:, 0] - X_train.min()) / np.ptp(X_train) - 1

    out = np.zeros((2, len(degrees)))
    for i, degree in enumerate(degrees):
        A, B = legvander(unit(X_train), degree + 1), legvander(unit(X_test), degree + 1)
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out[0], out[1]


# %% wrong degree-ignored: always the highest degree
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        curve = Chebyshev.fit(x, y_train, max(degrees))
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((curve(x_new) - y_test) ** 2))
    return train, test


# %% wrong broadcast-residual: curve called on the columns
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        curve = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((curve(X_train) - y_train) ** 2))
        test.append(np.mean((curve(X_test) - y_test) ** 2))
    return train, test


# %% wrong rescaled-at-predict: each set mapped by its own range
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def unit(X):
        return 2 * (X[:, 0] - X.min()) / np.ptp(X) - 1

    out = np.zeros((2, len(degrees)))
    for i, degree in enumerate(degrees):
        A, B = legvander(unit(X_train), degree), legvander(unit(X_test), degree)
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out[0], out[1]


# %% wrong not-scaled-at-predict: test x not mapped
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def unit(X):
        return 2 * (X[:, 0] - X_train.min()) / np.ptp(X_train) - 1

    out = np.zeros((2, len(degrees)))
    for i, degree in enumerate(degrees):
        A, B = legvander(unit(X_train), degree), legvander(X_test[:, 0], degree)
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out[0], out[1]


# %% wrong missing-intercept: first column dropped
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def unit(X):
        return 2 * (X[:, 0] - X_train.min()) / np.ptp(X_train) - 1

    out = np.zeros((2, len(degrees)))
    for i, degree in enumerate(degrees):
        A, B = legvander(unit(X_train), degree)[:, 1:], legvander(unit(X_test), degree)[:, 1:]
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out[0], out[1]


# %% wrong penalty-added: a ridge to steady the solve
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def unit(X):
        return 2 * (X[:, 0] - X_train.min()) / np.ptp(X_train) - 1

    out = np.zeros((2, len(degrees)))
    for i, degree in enumerate(degrees):
        A, B = legvander(unit(X_train), degree), legvander(unit(X_test), degree)
        w = np.linalg.solve(A.T @ A + 0.01 * np.eye(degree + 1), A.T @ y_train)
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out[0], out[1]


# %% wrong stale-state: lists as default arguments
def dial_errors(X_train, y_train, X_test, y_test, degrees, train=[], test=[]):
    x, x_new = X_train.ravel(), X_test.ravel()
    for d in degrees:
        curve = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((curve(x_new) - y_test) ** 2))
    return train, test


# %% wrong mutates-input: shifts the views in place
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    centre = x.mean()
    x -= centre
    x_new -= centre
    train, test = [], []
    for d in degrees:
        curve = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((curve(x_new) - y_test) ** 2))
    return train, test


# %% wrong constant-answer: scores on the lesson test rows
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_fresh.ravel()
    train, test = [], []
    for d in degrees:
        curve = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((curve(x_new) - y_fresh) ** 2))
    return train, test


# %% wrong predictions-reordered: test x sorted as for a plot
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), np.sort(X_test.ravel())
    train, test = [], []
    for d in degrees:
        curve = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((curve(x_new) - y_test) ** 2))
    return train, test


# %% wrong: degrees sorted
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in sorted(degrees):
        curve = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((curve(x_new) - y_test) ** 2))
    return train, test


# %% wrong: one pair per degree, not two rows
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def unit(X):
        return 2 * (X[:, 0] - X_train.min()) / np.ptp(X_train) - 1

    out = np.zeros((2, len(degrees)))
    for i, degree in enumerate(degrees):
        A, B = legvander(unit(X_train), degree), legvander(unit(X_test), degree)
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out.T


# %% right: Chebyshev.fit in a loop
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        f = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((f(x) - y_train) ** 2))
        test.append(np.mean((f(x_new) - y_test) ** 2))
    return train, test


# %% right: Legendre columns and lstsq, one array
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    lo, hi = X_train.min(), X_train.max()
    u = 2 * (X_train[:, 0] - lo) / (hi - lo) - 1
    v = 2 * (X_test[:, 0] - lo) / (hi - lo) - 1
    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        A, B = legvander(u, d), legvander(v, d)
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out[0], out[1]


# %% right: Polynomial.fit, sklearn metric, pandas, prints
import pandas as pd
from sklearn.metrics import mean_squared_error as mse


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    rows = []
    for degree in degrees:
        p = np.polynomial.Polynomial.fit(X_train[:, 0], y_train, degree)
        rows.append({"train": mse(y_train, p(X_train)), "test": mse(y_test, p(X_test))})
    df = pd.DataFrame(rows, index=degrees)
    print(df)
    return df["train"].to_numpy(), df["test"].to_numpy()


# %% right: one QR at the top degree serves them all
from numpy.polynomial.chebyshev import chebvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    mid, half = (X_train.max() + X_train.min()) / 2, np.ptp(X_train) / 2
    A, B = (chebvander((M.flatten() - mid) / half, max(degrees)) for M in (X_train, X_test))
    Q, T = np.linalg.qr(A)
    weights = [np.linalg.solve(T[: d + 1, : d + 1], Q[:, : d + 1].T @ y_train) for d in degrees]

    def score(M, y):
        return tuple(float(np.mean((y - M[:, : len(w)] @ w) ** 2)) for w in weights)

    return score(A, y_train), score(B, y_test)


# %% wrong high-degree-lost: the usual sklearn pipeline
import pandas as pd
from sklearn.metrics import mean_squared_error as mse


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    rows = []
    for degree in degrees:
        p = (
            make_pipeline(PolynomialFeatures(degree), StandardScaler(), LinearRegression())
            .fit(X_train, y_train)
            .predict
        )
        rows.append({"train": mse(y_train, p(X_train)), "test": mse(y_test, p(X_test))})
    df = pd.DataFrame(rows, index=degrees)
    print(df)
    return df["train"].to_numpy(), df["test"].to_numpy()


# %% wrong high-degree-lost unscaled-features: polyfit on raw x
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        f = np.poly1d(np.polyfit(x, y_train, d))
        train.append(np.mean((f(x) - y_train) ** 2))
        test.append(np.mean((f(x_new) - y_test) ** 2))
    return train, test


# %% wrong high-degree-lost unstable-solver: normal equations on scaled powers
from numpy.polynomial.polynomial import polyvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    lo, hi = X_train.min(), X_train.max()
    u = 2 * (X_train[:, 0] - lo) / (hi - lo) - 1
    v = 2 * (X_test[:, 0] - lo) / (hi - lo) - 1
    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        A, B = polyvander(u, d), polyvander(v, d)
        w = np.linalg.pinv(A.T @ A) @ A.T @ y_train
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out[0], out[1]


# %% wrong wrong-error-measure: mean absolute error
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    lo, hi = X_train.min(), X_train.max()
    u = 2 * (X_train[:, 0] - lo) / (hi - lo) - 1
    v = 2 * (X_test[:, 0] - lo) / (hi - lo) - 1
    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        A, B = legvander(u, d), legvander(v, d)
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.abs(A @ w - y_train).mean(), np.abs(B @ w - y_test).mean()
    return out[0], out[1]


# %% wrong wrong-error-measure: sum of squares
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        f = Chebyshev.fit(x, y_train, d)
        train.append(np.sum((f(x) - y_train) ** 2))
        test.append(np.sum((f(x_new) - y_test) ** 2))
    return train, test


# %% wrong fit-on-validation: refits on the test rows
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        f = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((f(x) - y_train) ** 2))
        f = Chebyshev.fit(x_new, y_test, d)
        test.append(np.mean((f(x_new) - y_test) ** 2))
    return train, test


# %% wrong fit-on-validation: fits on all rows
import pandas as pd
from sklearn.metrics import mean_squared_error as mse


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    rows = []
    for degree in degrees:
        p = np.polynomial.Polynomial.fit(np.vstack([X_train, X_test])[:, 0], np.r_[y_train, y_test], degree)
        rows.append({"train": mse(y_train, p(X_train)), "test": mse(y_test, p(X_test))})
    df = pd.DataFrame(rows, index=degrees)
    print(df)
    return df["train"].to_numpy(), df["test"].to_numpy()


# %% wrong train-val-swapped: returned the other way round
from numpy.polynomial.chebyshev import chebvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    mid, half = (X_train.max() + X_train.min()) / 2, np.ptp(X_train) / 2
    A, B = (chebvander((M.flatten() - mid) / half, max(degrees)) for M in (X_train, X_test))
    Q, T = np.linalg.qr(A)
    weights = [np.linalg.solve(T[: d + 1, : d + 1], Q[:, : d + 1].T @ y_train) for d in degrees]

    def score(M, y):
        return tuple(float(np.mean((y - M[:, : len(w)] @ w) ** 2)) for w in weights)

    return score(B, y_test), score(A, y_train)


# %% wrong position-for-degree: uses the counter
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    lo, hi = X_train.min(), X_train.max()
    u = 2 * (X_train[:, 0] - lo) / (hi - lo) - 1
    v = 2 * (X_test[:, 0] - lo) / (hi - lo) - 1
    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        A, B = legvander(u, i + 1), legvander(v, i + 1)
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out[0], out[1]


# %% wrong degree-off-by-one: slices d columns
from numpy.polynomial.chebyshev import chebvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    mid, half = (X_train.max() + X_train.min()) / 2, np.ptp(X_train) / 2
    A, B = (chebvander((M.flatten() - mid) / half, max(degrees)) for M in (X_train, X_test))
    Q, T = np.linalg.qr(A)
    weights = [np.linalg.solve(T[:d, :d], Q[:, :d].T @ y_train) for d in degrees]

    def score(M, y):
        return tuple(float(np.mean((y - M[:, : len(w)] @ w) ** 2)) for w in weights)

    return score(A, y_train), score(B, y_test)


# %% wrong degree-ignored: fits the top degree each time
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        f = Chebyshev.fit(x, y_train, max(degrees))
        train.append(np.mean((f(x) - y_train) ** 2))
        test.append(np.mean((f(x_new) - y_test) ** 2))
    return train, test


# %% wrong broadcast-residual: test X is not flattened
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test
    train, test = [], []
    for d in degrees:
        f = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((f(x) - y_train) ** 2))
        test.append(np.mean((f(x_new) - y_test) ** 2))
    return train, test


# %% wrong rescaled-at-predict: test rows mapped with their own range
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    lo, hi = X_train.min(), X_train.max()
    u = 2 * (X_train[:, 0] - lo) / (hi - lo) - 1
    v = 2 * (X_test[:, 0] - X_test.min()) / np.ptp(X_test) - 1
    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        A, B = legvander(u, d), legvander(v, d)
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out[0], out[1]


# %% wrong not-scaled-at-predict: raw test x
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    lo, hi = X_train.min(), X_train.max()
    u = 2 * (X_train[:, 0] - lo) / (hi - lo) - 1
    v = X_test[:, 0]
    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        A, B = legvander(u, d), legvander(v, d)
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out[0], out[1]


# %% wrong missing-intercept: drops the constant column
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    lo, hi = X_train.min(), X_train.max()
    u = 2 * (X_train[:, 0] - lo) / (hi - lo) - 1
    v = 2 * (X_test[:, 0] - lo) / (hi - lo) - 1
    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        A, B = legvander(u, d)[:, 1:], legvander(v, d)[:, 1:]
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out[0], out[1]


# %% wrong stale-state: lists outside the function
train, test = [], []


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    for d in degrees:
        f = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((f(x) - y_train) ** 2))
        test.append(np.mean((f(x_new) - y_test) ** 2))
    return train, test


# %% wrong mutates-input: centres both in place
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    m = x.mean()
    x -= m
    x_new -= m
    train, test = [], []
    for d in degrees:
        f = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((f(x) - y_train) ** 2))
        test.append(np.mean((f(x_new) - y_test) ** 2))
    return train, test


# %% wrong constant-answer: scores on the lesson test rows
import pandas as pd
from sklearn.metrics import mean_squared_error as mse


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    rows = []
    for degree in degrees:
        p = np.polynomial.Polynomial.fit(X_train[:, 0], y_train, degree)
        rows.append({"train": mse(y_train, p(X_train)), "test": mse(y_fresh, p(X_fresh))})
    df = pd.DataFrame(rows, index=degrees)
    print(df)
    return df["train"].to_numpy(), df["test"].to_numpy()


# %% wrong: results in sorted order of degree
import pandas as pd
from sklearn.metrics import mean_squared_error as mse


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    rows = []
    for degree in degrees:
        p = np.polynomial.Polynomial.fit(X_train[:, 0], y_train, degree)
        rows.append({"train": mse(y_train, p(X_train)), "test": mse(y_test, p(X_test))})
    df = pd.DataFrame(rows, index=degrees).sort_index()
    print(df)
    return df["train"].to_numpy(), df["test"].to_numpy()


# %% wrong: test rows clipped to the training range
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    lo, hi = X_train.min(), X_train.max()
    u = 2 * (X_train[:, 0] - lo) / (hi - lo) - 1
    v = 2 * (X_test[:, 0] - lo) / (hi - lo) - 1
    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        A, B = legvander(u, d), legvander(v.clip(-1, 1), d)
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out[0], out[1]


# %% right: Chebyshev.fit in a loop
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        curve = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((curve(x_new) - y_test) ** 2))
    return train, test


# %% right: Legendre columns and lstsq, a 2 by k array
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    lo, hi = X_train.min(), X_train.max()

    def columns(X, d):
        return np.polynomial.legendre.legvander((2 * X[:, 0] - lo - hi) / (hi - lo), d)

    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        A, B = columns(X_train, d), columns(X_test, d)
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out


# %% right: pandas, Polynomial.fit, sklearn metric, prints the table
import pandas as pd
from sklearn.metrics import mean_squared_error as mse


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    fits = [np.polynomial.Polynomial.fit(X_train[:, 0], y_train, d) for d in degrees]
    df = pd.DataFrame(
        {"train": [mse(y_train, f(X_train)) for f in fits], "test": [mse(y_test, f(X_test)) for f in fits]},
        index=degrees,
    )
    print(df)
    return df["train"].values, df["test"].values


# %% right: np.polyfit on standardised x, zip of pairs
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    m, s = X_train.mean(), X_train.std()
    z, z_test = (X_train.ravel() - m) / s, (X_test.ravel() - m) / s

    def pair(d):
        c = np.polyfit(z, y_train, d)
        r, q = y_train - np.polyval(c, z), y_test - np.polyval(c, z_test)
        return r @ r / len(r), q @ q / len(q)

    return tuple(zip(*map(pair, degrees)))


# %% wrong high-degree-lost: sklearn pipeline
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d), StandardScaler(), LinearRegression()).fit(
            X_train, y_train
        )
        train.append(np.mean((model.predict(X_train) - y_train) ** 2))
        test.append(np.mean((model.predict(X_test) - y_test) ** 2))
    return train, test


# %% wrong high-degree-lost unscaled-features: np.polyfit on raw x
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        curve = np.poly1d(np.polyfit(x, y_train, d))
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((curve(x_new) - y_test) ** 2))
    return train, test


# %% wrong high-degree-lost unstable-solver: normal equations on design_matrix
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    lo, hi = X_train.min(), X_train.max()

    def columns(X, d):
        return design_matrix(X, d, X_train)

    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        A, B = columns(X_train, d), columns(X_test, d)
        w = np.linalg.solve(A.T @ A, A.T @ y_train)
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out


# %% wrong wrong-error-measure: sums of squares
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    lo, hi = X_train.min(), X_train.max()

    def columns(X, d):
        return np.polynomial.legendre.legvander((2 * X[:, 0] - lo - hi) / (hi - lo), d)

    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        A, B = columns(X_train, d), columns(X_test, d)
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.square(A @ w - y_train).sum(), np.square(B @ w - y_test).sum()
    return out


# %% wrong wrong-error-measure: mean absolute error
import pandas as pd
from sklearn.metrics import mean_absolute_error as mse


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    fits = [np.polynomial.Polynomial.fit(X_train[:, 0], y_train, d) for d in degrees]
    df = pd.DataFrame(
        {"train": [mse(y_train, f(X_train)) for f in fits], "test": [mse(y_test, f(X_test)) for f in fits]},
        index=degrees,
    )
    print(df)
    return df["train"].values, df["test"].values


# %% wrong fit-on-validation: fits on all rows
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        curve = Chebyshev.fit(np.r_[x, x_new], np.r_[y_train, y_test], d)
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((curve(x_new) - y_test) ** 2))
    return train, test


# %% wrong fit-on-validation: a second fit for the test rows
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        curve = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((curve(x) - y_train) ** 2))
        curve = Chebyshev.fit(x_new, y_test, d)
        test.append(np.mean((curve(x_new) - y_test) ** 2))
    return train, test


# %% wrong train-val-swapped: returned as test, train
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        curve = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((curve(x_new) - y_test) ** 2))
    return test, train


# %% wrong position-for-degree: loop counter + 1 used as the degree
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    lo, hi = X_train.min(), X_train.max()

    def columns(X, d):
        return np.polynomial.legendre.legvander((2 * X[:, 0] - lo - hi) / (hi - lo), d)

    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        A, B = columns(X_train, i + 1), columns(X_test, i + 1)
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out


# %% wrong broadcast-residual: X_test left a column
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        curve = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((curve(X_test) - y_test) ** 2))
    return train, test


# %% wrong rescaled-at-predict: test x standardised by itself
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    m, s = X_train.mean(), X_train.std()
    z, z_test = (X_train.ravel() - m) / s, (X_test.ravel() - X_test.mean()) / X_test.std()

    def pair(d):
        c = np.polyfit(z, y_train, d)
        r, q = y_train - np.polyval(c, z), y_test - np.polyval(c, z_test)
        return r @ r / len(r), q @ q / len(q)

    return tuple(zip(*map(pair, degrees)))


# %% wrong not-scaled-at-predict: raw test x
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    m, s = X_train.mean(), X_train.std()
    z, z_test = (X_train.ravel() - m) / s, X_test.ravel()

    def pair(d):
        c = np.polyfit(z, y_train, d)
        r, q = y_train - np.polyval(c, z), y_test - np.polyval(c, z_test)
        return r @ r / len(r), q @ q / len(q)

    return tuple(zip(*map(pair, degrees)))


# %% wrong degree-off-by-one: d + 1
import pandas as pd
from sklearn.metrics import mean_squared_error as mse


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    fits = [np.polynomial.Polynomial.fit(X_train[:, 0], y_train, d + 1) for d in degrees]
    df = pd.DataFrame(
        {"train": [mse(y_train, f(X_train)) for f in fits], "test": [mse(y_test, f(X_test)) for f in fits]},
        index=degrees,
    )
    print(df)
    return df["train"].values, df["test"].values


# %% wrong degree-ignored: always the largest degree
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    m, s = X_train.mean(), X_train.std()
    z, z_test = (X_train.ravel() - m) / s, (X_test.ravel() - m) / s

    def pair(d):
        c = np.polyfit(z, y_train, max(degrees))
        r, q = y_train - np.polyval(c, z), y_test - np.polyval(c, z_test)
        return r @ r / len(r), q @ q / len(q)

    return tuple(zip(*map(pair, degrees)))


# %% wrong reversed-coefficients: lowest-first polyfit with np.polyval
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    m, s = X_train.mean(), X_train.std()
    z, z_test = (X_train.ravel() - m) / s, (X_test.ravel() - m) / s

    def pair(d):
        c = np.polynomial.polynomial.polyfit(z, y_train, d)
        r, q = y_train - np.polyval(c, z), y_test - np.polyval(c, z_test)
        return r @ r / len(r), q @ q / len(q)

    return tuple(zip(*map(pair, degrees)))


# %% wrong missing-intercept: first column dropped
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    lo, hi = X_train.min(), X_train.max()

    def columns(X, d):
        return np.polynomial.legendre.legvander((2 * X[:, 0] - lo - hi) / (hi - lo), d)[:, 1:]

    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        A, B = columns(X_train, d), columns(X_test, d)
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out


# %% wrong stale-state: lists as default arguments
def dial_errors(X_train, y_train, X_test, y_test, degrees, train=[], test=[]):
    x, x_new = X_train.ravel(), X_test.ravel()
    for d in degrees:
        curve = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((curve(x_new) - y_test) ** 2))
    return train, test


# %% wrong mutates-input: standardises in place
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    m, s = X_train.mean(), X_train.std()
    z, z_test = X_train.ravel(), X_test.ravel()
    for v in (z, z_test):
        v -= m
        v /= s

    def pair(d):
        c = np.polyfit(z, y_train, d)
        r, q = y_train - np.polyval(c, z), y_test - np.polyval(c, z_test)
        return r @ r / len(r), q @ q / len(q)

    return tuple(zip(*map(pair, degrees)))


# %% wrong constant-answer: tests on the lesson rows
import pandas as pd
from sklearn.metrics import mean_squared_error as mse


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    fits = [np.polynomial.Polynomial.fit(X_train[:, 0], y_train, d) for d in degrees]
    df = pd.DataFrame(
        {"train": [mse(y_train, f(X_train)) for f in fits], "test": [mse(y_fresh, f(X_fresh)) for f in fits]},
        index=degrees,
    )
    print(df)
    return df["train"].values, df["test"].values


# %% wrong penalty-added: a small ridge
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    lo, hi = X_train.min(), X_train.max()

    def columns(X, d):
        return np.polynomial.legendre.legvander((2 * X[:, 0] - lo - hi) / (hi - lo), d)

    out = np.zeros((2, len(degrees)))
    for i, d in enumerate(degrees):
        A, B = columns(X_train, d), columns(X_test, d)
        w = Ridge(0.1, fit_intercept=False).fit(A, y_train).coef_
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out


# %% wrong: degrees are sorted
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, x_new = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in sorted(degrees):
        curve = Chebyshev.fit(x, y_train, d)
        train.append(np.mean((curve(x) - y_train) ** 2))
        test.append(np.mean((curve(x_new) - y_test) ** 2))
    return train, test


# %% wrong: test sum divided by the number of training rows
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    m, s = X_train.mean(), X_train.std()
    z, z_test = (X_train.ravel() - m) / s, (X_test.ravel() - m) / s

    def pair(d):
        c = np.polyfit(z, y_train, d)
        r, q = y_train - np.polyval(c, z), y_test - np.polyval(c, z_test)
        return r @ r / len(r), q @ q / len(r)

    return tuple(zip(*map(pair, degrees)))


# %% right: Chebyshev loop
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    a, b = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        fit = Chebyshev.fit(a, y_train, d)
        train.append(np.mean((fit(a) - y_train) ** 2))
        test.append(np.mean((fit(b) - y_test) ** 2))
    return train, test


# %% right: Legendre columns and lstsq, one 2-row array
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def squeeze(X):
        return 2 * (X[:, 0] - X_train.min()) / np.ptp(X_train) - 1

    out = np.zeros((2, len(degrees)))
    for i, degree in enumerate(degrees):
        L, M = legvander(squeeze(X_train), degree), legvander(squeeze(X_test), degree)
        w = np.linalg.lstsq(L, y_train, rcond=None)[0]
        out[:, i] = np.square(L @ w - y_train).mean(), np.square(M @ w - y_test).mean()
    return out


# %% right: pandas table and Polynomial.fit, printed
import pandas as pd
from sklearn.metrics import mean_squared_error as mse


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    curves = [np.polynomial.Polynomial.fit(X_train[:, 0], y_train, d) for d in degrees]
    table = pd.DataFrame(
        {
            "train": [mse(y_train, p(X_train[:, 0])) for p in curves],
            "test": [mse(y_test, p(X_test[:, 0])) for p in curves],
        }
    )
    print(table)
    return table["train"], table["test"]


# %% right: cosine recurrence by hand and QR, zip
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    mid, half = (X_train.max() + X_train.min()) / 2, np.ptp(X_train) / 2

    def basis(X, d):
        t = (X.ravel() - mid) / half
        cols = [np.ones_like(t), t]
        while len(cols) <= d:
            cols.append(2 * t * cols[-1] - cols[-2])
        return np.array(cols).T

    def both(d):
        Q, R = np.linalg.qr(basis(X_train, d))
        c = np.linalg.solve(R, Q.T @ y_train)
        return [float(np.mean((basis(X, d) @ c - y) ** 2)) for X, y in ((X_train, y_train), (X_test, y_test))]

    return tuple(zip(*map(both, degrees)))


# %% wrong high-degree-lost: design_matrix and lstsq
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def squeeze(X):
        return 2 * (X[:, 0] - X_train.min()) / np.ptp(X_train) - 1

    out = np.zeros((2, len(degrees)))
    for i, degree in enumerate(degrees):
        L, M = design_matrix(X_train, degree, X_train), design_matrix(X_test, degree, X_train)
        w = np.linalg.lstsq(L, y_train, rcond=None)[0]
        out[:, i] = np.square(L @ w - y_train).mean(), np.square(M @ w - y_test).mean()
    return out


# %% wrong high-degree-lost: sklearn pipeline
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    a, b = X_train, X_test
    train, test = [], []
    for d in degrees:
        fit = (
            make_pipeline(PolynomialFeatures(d), StandardScaler(), LinearRegression()).fit(a, y_train).predict
        )
        train.append(np.mean((fit(a) - y_train) ** 2))
        test.append(np.mean((fit(b) - y_test) ** 2))
    return train, test


# %% wrong high-degree-lost unscaled-features: np.polyfit
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    a, b = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        fit = np.poly1d(np.polyfit(a, y_train, d))
        train.append(np.mean((fit(a) - y_train) ** 2))
        test.append(np.mean((fit(b) - y_test) ** 2))
    return train, test


# %% wrong wrong-error-measure: roots
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def squeeze(X):
        return 2 * (X[:, 0] - X_train.min()) / np.ptp(X_train) - 1

    out = np.zeros((2, len(degrees)))
    for i, degree in enumerate(degrees):
        L, M = legvander(squeeze(X_train), degree), legvander(squeeze(X_test), degree)
        w = np.linalg.lstsq(L, y_train, rcond=None)[0]
        out[:, i] = np.square(L @ w - y_train).mean(), np.square(M @ w - y_test).mean()
    return np.sqrt(out)


# %% wrong wrong-error-measure: absolute errors
import pandas as pd
from sklearn.metrics import mean_absolute_error as mse


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    curves = [np.polynomial.Polynomial.fit(X_train[:, 0], y_train, d) for d in degrees]
    table = pd.DataFrame(
        {
            "train": [mse(y_train, p(X_train[:, 0])) for p in curves],
            "test": [mse(y_test, p(X_test[:, 0])) for p in curves],
        }
    )
    print(table)
    return table["train"], table["test"]


# %% wrong fit-on-validation: fit on all rows
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    a, b = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        fit = Chebyshev.fit(np.r_[a, b], np.r_[y_train, y_test], d)
        train.append(np.mean((fit(a) - y_train) ** 2))
        test.append(np.mean((fit(b) - y_test) ** 2))
    return train, test


# %% wrong fit-on-validation: refit for the test error
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    a, b = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        fit = Chebyshev.fit(a, y_train, d)
        train.append(np.mean((fit(a) - y_train) ** 2))
        fit = Chebyshev.fit(b, y_test, d)
        test.append(np.mean((fit(b) - y_test) ** 2))
    return train, test


# %% wrong train-val-swapped: returned the other way
import pandas as pd
from sklearn.metrics import mean_squared_error as mse


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    curves = [np.polynomial.Polynomial.fit(X_train[:, 0], y_train, d) for d in degrees]
    table = pd.DataFrame(
        {
            "train": [mse(y_train, p(X_train[:, 0])) for p in curves],
            "test": [mse(y_test, p(X_test[:, 0])) for p in curves],
        }
    )
    print(table)
    return table["test"], table["train"]


# %% wrong position-for-degree: counts 1, 2, 3
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    a, b = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in range(1, len(degrees) + 1):
        fit = Chebyshev.fit(a, y_train, d)
        train.append(np.mean((fit(a) - y_train) ** 2))
        test.append(np.mean((fit(b) - y_test) ** 2))
    return train, test


# %% wrong degree-off-by-one: d + 1
import pandas as pd
from sklearn.metrics import mean_squared_error as mse


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    curves = [np.polynomial.Polynomial.fit(X_train[:, 0], y_train, d + 1) for d in degrees]
    table = pd.DataFrame(
        {
            "train": [mse(y_train, p(X_train[:, 0])) for p in curves],
            "test": [mse(y_test, p(X_test[:, 0])) for p in curves],
        }
    )
    print(table)
    return table["train"], table["test"]


# %% wrong degree-ignored: the largest degree every time
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    a, b = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        fit = Chebyshev.fit(a, y_train, 20)
        train.append(np.mean((fit(a) - y_train) ** 2))
        test.append(np.mean((fit(b) - y_test) ** 2))
    return train, test


# %% wrong broadcast-residual: column predictions
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    a, b = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        fit = Chebyshev.fit(a, y_train, d)
        train.append(np.mean((fit(X_train) - y_train) ** 2))
        test.append(np.mean((fit(X_test) - y_test) ** 2))
    return train, test


# %% wrong rescaled-at-predict: own range for the test rows
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def squeeze(X):
        return 2 * (X[:, 0] - X.min()) / np.ptp(X) - 1

    out = np.zeros((2, len(degrees)))
    for i, degree in enumerate(degrees):
        L, M = legvander(squeeze(X_train), degree), legvander(squeeze(X_test), degree)
        w = np.linalg.lstsq(L, y_train, rcond=None)[0]
        out[:, i] = np.square(L @ w - y_train).mean(), np.square(M @ w - y_test).mean()
    return out


# %% wrong not-scaled-at-predict: raw test x
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def squeeze(X):
        return 2 * (X[:, 0] - X_train.min()) / np.ptp(X_train) - 1

    out = np.zeros((2, len(degrees)))
    for i, degree in enumerate(degrees):
        L, M = legvander(squeeze(X_train), degree), legvander(X_test[:, 0], degree)
        w = np.linalg.lstsq(L, y_train, rcond=None)[0]
        out[:, i] = np.square(L @ w - y_train).mean(), np.square(M @ w - y_test).mean()
    return out


# %% wrong missing-intercept: first column dropped
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def squeeze(X):
        return 2 * (X[:, 0] - X_train.min()) / np.ptp(X_train) - 1

    out = np.zeros((2, len(degrees)))
    for i, degree in enumerate(degrees):
        L, M = legvander(squeeze(X_train), degree)[:, 1:], legvander(squeeze(X_test), degree)[:, 1:]
        w = np.linalg.lstsq(L, y_train, rcond=None)[0]
        out[:, i] = np.square(L @ w - y_train).mean(), np.square(M @ w - y_test).mean()
    return out


# %% wrong stale-state: lists as defaults
def dial_errors(X_train, y_train, X_test, y_test, degrees, train=[], test=[]):
    a, b = X_train.ravel(), X_test.ravel()
    for d in degrees:
        fit = Chebyshev.fit(a, y_train, d)
        train.append(np.mean((fit(a) - y_train) ** 2))
        test.append(np.mean((fit(b) - y_test) ** 2))
    return train, test


# %% wrong mutates-input: centres both in place
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    a, b = X_train.ravel(), X_test.ravel()
    m = a.mean()
    a -= m
    b -= m
    train, test = [], []
    for d in degrees:
        fit = Chebyshev.fit(a, y_train, d)
        train.append(np.mean((fit(a) - y_train) ** 2))
        test.append(np.mean((fit(b) - y_test) ** 2))
    return train, test


# %% wrong constant-answer: lesson's test rows
import pandas as pd
from sklearn.metrics import mean_squared_error as mse


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    curves = [np.polynomial.Polynomial.fit(X_train[:, 0], y_train, d) for d in degrees]
    table = pd.DataFrame(
        {
            "train": [mse(y_train, p(X_train[:, 0])) for p in curves],
            "test": [mse(y_fresh, p(X_fresh[:, 0])) for p in curves],
        }
    )
    print(table)
    return table["train"], table["test"]


# %% wrong: degrees sorted
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    a, b = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in sorted(degrees):
        fit = Chebyshev.fit(a, y_train, d)
        train.append(np.mean((fit(a) - y_train) ** 2))
        test.append(np.mean((fit(b) - y_test) ** 2))
    return train, test


# %% wrong: test x clipped to the training range
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    a, b = X_train.ravel(), X_test.ravel()
    train, test = [], []
    for d in degrees:
        fit = Chebyshev.fit(a, y_train, d)
        train.append(np.mean((fit(a) - y_train) ** 2))
        test.append(np.mean((fit(np.clip(b, a.min(), a.max())) - y_test) ** 2))
    return train, test
