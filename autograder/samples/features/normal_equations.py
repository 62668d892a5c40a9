# %% right: the textbook inverse, returned as a column matrix
def normal_equations(X_poly, y):
    X = np.matrix(X_poly)
    return (X.T * X).I * X.T * y.reshape(-1, 1)


# %% right: lstsq, returned as a list
def normal_equations(X_poly, y):
    return np.linalg.lstsq(X_poly, y, rcond=None)[0].tolist()


# %% right: QR, returned as a series
import pandas as pd


def normal_equations(X_poly, y):
    q, r = np.linalg.qr(X_poly)
    return pd.Series(np.linalg.solve(r, q.T @ y))


# %% right: a ridge of 1e-8 for safety
def normal_equations(X_poly, y):
    return np.linalg.pinv(X_poly.T @ X_poly + 1e-8 * np.eye(X_poly.shape[1])) @ X_poly.T @ y


# %% right: polyfit, turned round
def normal_equations(X_poly, y):
    return np.polyfit(X_poly[:, 1], y, X_poly.shape[1] - 1)[::-1]


# %% wrong reversed-coefficients: polyfit as it comes
def normal_equations(X_poly, y):
    return np.polyfit(X_poly[:, 1], y, X_poly.shape[1] - 1)


# %% wrong intercept-lost: coef_ of a regression with its own intercept
def normal_equations(X_poly, y):
    return LinearRegression().fit(X_poly, y).coef_


# %% wrong missing-intercept: drops the column of ones
def normal_equations(X_poly, y):
    return np.linalg.lstsq(X_poly[:, 1:], y)[0]


# %% wrong extra-intercept: adds ones again
def normal_equations(X_poly, y):
    return np.linalg.pinv(np.c_[np.ones(len(y)), X_poly]) @ y


# %% wrong elementwise-inverse: a power of -1
def normal_equations(X_poly, y):
    return (X_poly.T @ X_poly) ** -1 @ X_poly.T @ y


# %% wrong constant-answer: fits the lesson's data
def normal_equations(X_poly, y):
    return np.linalg.lstsq(polynomial_features(hours_train, 2), scores_train)[0]


# %% wrong mutates-input: centres y in place
def normal_equations(X_poly, y):
    mean = y.mean()
    y -= mean
    theta = np.linalg.lstsq(X_poly, y)[0]
    theta[0] += mean
    return theta


# %% wrong array-as-number: float() of each row of a column
def normal_equations(X_poly, y):
    return [float(row) for row in np.linalg.pinv(X_poly) @ y.reshape(-1, 1)]


# %% wrong: nothing is solved
def normal_equations(X_poly, y):
    return X_poly.T @ y / len(y)


# %% right: LinearRegression with no intercept of its own
def normal_equations(X_poly, y):
    return LinearRegression(fit_intercept=False).fit(X_poly, y).coef_


# %% wrong: rounded to three places
def normal_equations(X_poly, y):
    return np.linalg.lstsq(X_poly, y)[0].round(3)


# %% wrong penalty-added: a ridge of 1e-3
def normal_equations(X_poly, y):
    return np.linalg.solve(X_poly.T @ X_poly + 1e-3 * np.eye(X_poly.shape[1]), X_poly.T @ y)


# %% wrong: coefficients below 0.001 are dropped
def normal_equations(X_poly, y):
    theta = np.linalg.lstsq(X_poly, y)[0]
    return theta * (np.abs(theta) >= 1e-3)


# %% wrong scaled-coefficients: Polynomial.fit without convert
def normal_equations(X_poly, y):
    return np.polynomial.Polynomial.fit(X_poly[:, 1], y, X_poly.shape[1] - 1).coef
