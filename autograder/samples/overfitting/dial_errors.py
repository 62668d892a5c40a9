# %% right: Polynomial.fit, which also maps x, and scikit-learn's metric
from sklearn.metrics import mean_squared_error


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    fits = [np.polynomial.Polynomial.fit(X_train[:, 0], y_train, degree) for degree in degrees]
    return np.array(
        [[mean_squared_error(y, fit(X)) for fit in fits] for X, y in [(X_train, y_train), (X_test, y_test)]]
    )


# %% right: x standardised by hand, then lstsq, returned as two series
import pandas as pd


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    rows = []
    for degree in degrees:
        A, B = (
            ((X - X_train.mean()) / X_train.std(ddof=1)) ** np.arange(degree + 1) for X in (X_train, X_test)
        )
        theta = np.linalg.lstsq(A, y_train)[0]
        rows.append(
            {"train": np.mean((A @ theta - y_train) ** 2), "test": np.mean((B @ theta - y_test) ** 2)}
        )
    table = pd.DataFrame(rows, index=degrees)
    return table["train"], table["test"]


# %% right: the normal equations on Chebyshev columns, with printing
def chebyshev_columns(X, seen, degree):
    return np.polynomial.chebyshev.chebvander(2 * (X[:, 0] - seen.min()) / np.ptp(seen) - 1, degree)


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train, test = np.zeros((2, len(degrees), 1))
    for i, degree in enumerate(degrees):
        A, B = chebyshev_columns(X_train, X_train, degree), chebyshev_columns(X_test, X_train, degree)
        theta = np.linalg.inv(A.T @ A) @ A.T @ y_train
        train[i], test[i] = np.mean((A @ theta - y_train) ** 2), np.mean((B @ theta - y_test) ** 2)
        print(degree, train[i], test[i])
    return train, test


# %% wrong high-degree-lost: polyfit on raw powers
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train, test = [], []
    for degree in degrees:
        fit = np.poly1d(np.polyfit(X_train.ravel(), y_train, degree))
        train.append(np.mean((fit(X_train.ravel()) - y_train) ** 2))
        test.append(np.mean((fit(X_test.ravel()) - y_test) ** 2))
    return train, test


# %% wrong high-degree-lost: scikit-learn's usual pipeline
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train, test = [], []
    for degree in degrees:
        fit = make_pipeline(PolynomialFeatures(degree), StandardScaler(), LinearRegression()).fit(
            X_train, y_train
        )
        train.append(np.mean((fit.predict(X_train) - y_train) ** 2))
        test.append(np.mean((fit.predict(X_test) - y_test) ** 2))
    return train, test


# %% wrong train-val-swapped: the test errors come first
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train, test = [], []
    for degree in degrees:
        fit = Chebyshev.fit(X_train.ravel(), y_train, degree)
        train.append(np.mean((fit(X_train.ravel()) - y_train) ** 2))
        test.append(np.mean((fit(X_test.ravel()) - y_test) ** 2))
    return test, train


# %% wrong wrong-error-measure: the root of the MSE
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train, test = [], []
    for degree in degrees:
        fit = Chebyshev.fit(X_train.ravel(), y_train, degree)
        train.append(np.mean((fit(X_train.ravel()) - y_train) ** 2))
        test.append(np.mean((fit(X_test.ravel()) - y_test) ** 2))
    return np.sqrt(train), np.sqrt(test)


# %% wrong fit-on-validation: fits all the rows
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train, test = [], []
    for degree in degrees:
        fit = Chebyshev.fit(np.r_[X_train, X_test].ravel(), np.r_[y_train, y_test], degree)
        train.append(np.mean((fit(X_train.ravel()) - y_train) ** 2))
        test.append(np.mean((fit(X_test.ravel()) - y_test) ** 2))
    return train, test


# %% wrong broadcast-residual: predicts on columns
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train, test = [], []
    for degree in degrees:
        fit = Chebyshev.fit(X_train.ravel(), y_train, degree)
        train.append(np.mean((fit(X_train) - y_train) ** 2))
        test.append(np.mean((fit(X_test) - y_test) ** 2))
    return train, test


# %% wrong degree-off-by-one: counts coefficients
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train, test = [], []
    for degree in degrees:
        fit = Chebyshev.fit(X_train.ravel(), y_train, degree + 1)
        train.append(np.mean((fit(X_train.ravel()) - y_train) ** 2))
        test.append(np.mean((fit(X_test.ravel()) - y_test) ** 2))
    return train, test


# %% wrong degree-ignored: always a parabola
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train, test = [], []
    for degree in degrees:
        fit = Chebyshev.fit(X_train.ravel(), y_train, 2)
        train.append(np.mean((fit(X_train.ravel()) - y_train) ** 2))
        test.append(np.mean((fit(X_test.ravel()) - y_test) ** 2))
    return train, test


# %% wrong position-for-degree: counts along the list
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train, test = [], []
    for degree in range(1, len(degrees) + 1):
        fit = Chebyshev.fit(X_train.ravel(), y_train, degree)
        train.append(np.mean((fit(X_train.ravel()) - y_train) ** 2))
        test.append(np.mean((fit(X_test.ravel()) - y_test) ** 2))
    return train, test


# %% wrong constant-answer: uses the lesson's data
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    X_train, y_train, X_test, y_test = X_quadratic, y_quadratic, X_fresh, y_fresh
    train, test = [], []
    for degree in degrees:
        fit = Chebyshev.fit(X_train.ravel(), y_train, degree)
        train.append(np.mean((fit(X_train.ravel()) - y_train) ** 2))
        test.append(np.mean((fit(X_test.ravel()) - y_test) ** 2))
    return train, test


# %% wrong: sorts the degrees
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train, test = [], []
    for degree in sorted(degrees):
        fit = Chebyshev.fit(X_train.ravel(), y_train, degree)
        train.append(np.mean((fit(X_train.ravel()) - y_train) ** 2))
        test.append(np.mean((fit(X_test.ravel()) - y_test) ** 2))
    return train, test


# %% wrong rescaled-at-predict: the test rows scale themselves
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def scaled(X, seen=X_train):
        return (X.ravel() - seen.mean()) / seen.std()

    train_mse, test_mse = [], []
    for degree in degrees:
        theta = np.polyfit(scaled(X_train), y_train, degree)
        on_train, on_test = np.polyval(theta, scaled(X_train)), np.polyval(theta, scaled(X_test, X_test))
        train_mse.append(np.mean((y_train - on_train) ** 2))
        test_mse.append(np.mean((y_test - on_test) ** 2))
    return train_mse, test_mse


# %% wrong not-scaled-at-predict: the test rows stay raw
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def scaled(X, seen=X_train):
        return (X.ravel() - seen.mean()) / seen.std()

    train_mse, test_mse = [], []
    for degree in degrees:
        theta = np.polyfit(scaled(X_train), y_train, degree)
        on_train, on_test = np.polyval(theta, scaled(X_train)), np.polyval(theta, X_test.ravel())
        train_mse.append(np.mean((y_train - on_train) ** 2))
        test_mse.append(np.mean((y_test - on_test) ** 2))
    return train_mse, test_mse


# %% wrong reversed-coefficients: polyfit's weights meet the lowest power first
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def scaled(X, seen=X_train):
        return (X.ravel() - seen.mean()) / seen.std()

    train_mse, test_mse = [], []
    for degree in degrees:
        theta = np.polyfit(scaled(X_train), y_train, degree)
        on_train, on_test = (np.polynomial.Polynomial(theta)(scaled(X)) for X in (X_train, X_test))
        train_mse.append(np.mean((y_train - on_train) ** 2))
        test_mse.append(np.mean((y_test - on_test) ** 2))
    return train_mse, test_mse


# %% wrong stale-state: the lists live outside the function
train_mse, test_mse = [], []


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def scaled(X, seen=X_train):
        return (X.ravel() - seen.mean()) / seen.std()

    for degree in degrees:
        theta = np.polyfit(scaled(X_train), y_train, degree)
        on_train, on_test = (np.polyval(theta, scaled(X)) for X in (X_train, X_test))
        train_mse.append(np.mean((y_train - on_train) ** 2))
        test_mse.append(np.mean((y_test - on_test) ** 2))
    return train_mse, test_mse


# %% wrong missing-intercept: the powers start at 1
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def scaled(X, seen=X_train):
        return (X.ravel() - seen.mean()) / seen.std()

    train_mse, test_mse = [], []
    for degree in degrees:
        A, B = (scaled(X)[:, None] ** np.arange(1, degree + 1) for X in (X_train, X_test))
        theta = np.linalg.lstsq(A, y_train)[0]
        on_train, on_test = A @ theta, B @ theta
        train_mse.append(np.mean((y_train - on_train) ** 2))
        test_mse.append(np.mean((y_test - on_test) ** 2))
    return train_mse, test_mse


# %% wrong scaled-bias-column: the ones are divided by their spread of zero
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def scaled(X, seen=X_train):
        return (X.ravel() - seen.mean()) / seen.std()

    train_mse, test_mse = [], []
    for degree in degrees:
        A, B = (np.vander(scaled(X), degree + 1) for X in (X_train, X_test))
        A, B = ((columns - A.mean(axis=0)) / A.std(axis=0) for columns in (A, B))
        theta = np.linalg.pinv(A) @ y_train
        on_train, on_test = A @ theta, B @ theta
        train_mse.append(np.mean((y_train - on_train) ** 2))
        test_mse.append(np.mean((y_test - on_test) ** 2))
    return train_mse, test_mse


# %% wrong: test rows outside the training range are left out
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    x, t = X_train.ravel(), X_test.ravel()
    inside = (t >= x.min()) & (t <= x.max())
    fits = [Chebyshev.fit(x, y_train, d) for d in degrees]
    train = [np.mean((y_train - f(x)) ** 2) for f in fits]
    test = [np.mean((y_test - f(t))[inside] ** 2) for f in fits]
    return train, test


# %% wrong high-degree-lost: the set-up cell's design_matrix with lstsq
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train, test = [], []
    for d in degrees:
        A = design_matrix(X_train, d, X_train)
        theta = np.linalg.lstsq(A, y_train, rcond=None)[0]
        train.append(np.mean((A @ theta - y_train) ** 2))
        test.append(np.mean((design_matrix(X_test, d, X_train) @ theta - y_test) ** 2))
    return train, test


# %% wrong unscaled-features high-degree-lost: lstsq on raw powers
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train, test = [], []
    for degree in degrees:
        A, B = (X ** np.arange(degree + 1) for X in (X_train, X_test))
        theta = np.linalg.lstsq(A, y_train)[0]
        train.append(np.mean((A @ theta - y_train) ** 2))
        test.append(np.mean((B @ theta - y_test) ** 2))
    return train, test


# %% wrong unstable-solver high-degree-lost: pinv of X'X on the powers of standardised x
def dial_errors(X_train, y_train, X_test, y_test, degrees):
    train, test = [], []
    for degree in degrees:
        A, B = (((X - X_train.mean()) / X_train.std()) ** np.arange(degree + 1) for X in (X_train, X_test))
        theta = np.linalg.pinv(A.T @ A) @ A.T @ y_train
        train.append(np.mean((A @ theta - y_train) ** 2))
        test.append(np.mean((B @ theta - y_test) ** 2))
    return train, test


# %% wrong penalty-added: a ridge to steady the solve
from numpy.polynomial.legendre import legvander


def dial_errors(X_train, y_train, X_test, y_test, degrees):
    def unit(X):
        return 2 * (X[:, 0] - X_train.min()) / np.ptp(X_train) - 1

    out = np.zeros((2, len(degrees)))
    for i, degree in enumerate(degrees):
        A, B = legvander(unit(X_train), degree), legvander(unit(X_test), degree)
        w = np.linalg.solve(A.T @ A + 0.5 * np.eye(degree + 1), A.T @ y_train)
        out[:, i] = np.square(A @ w - y_train).mean(), np.square(B @ w - y_test).mean()
    return out[0], out[1]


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


# %% wrong unstable-solver high-degree-lost: normal equations on scaled powers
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
