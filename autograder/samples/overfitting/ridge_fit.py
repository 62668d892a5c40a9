# %% right: centres the columns, shrinks the singular values, and returns a list
def ridge_fit(X_poly, y, alpha):
    centre, level = X_poly[:, 1:].mean(axis=0), y.mean()
    u, s, vt = np.linalg.svd(X_poly[:, 1:] - centre, full_matrices=False)
    weights = vt.T @ (s / (s**2 + alpha) * (u.T @ (y - level)))
    return [level - centre @ weights, *weights]


# %% right: an explicit inverse, returned as a column
def ridge_fit(X_poly, y, alpha):
    D = np.identity(X_poly.shape[1])
    D[0] = 0
    return np.linalg.inv(X_poly.T.dot(X_poly) + alpha * D).dot(X_poly.T).dot(y.reshape(-1, 1))


# %% right: scipy's least squares with extra rows
from scipy import linalg


def ridge_fit(X_poly, y, alpha):
    p = X_poly.shape[1]
    return linalg.lstsq(np.vstack([X_poly, alpha**0.5 * np.eye(p)[1:]]), np.append(y, np.zeros(p - 1)))[0]


# %% wrong penalised-intercept: the whole identity
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% wrong penalty-rescaled: adds the penalty to the mean error
def ridge_fit(X_poly, y, alpha):
    D = np.diag([0.0] + [1.0] * (X_poly.shape[1] - 1))
    return np.linalg.solve(X_poly.T @ X_poly + len(y) * alpha * D, X_poly.T @ y)


# %% wrong penalty-ignored: alpha is left out
def ridge_fit(X_poly, y, alpha):
    D = np.diag([0.0] + [1.0] * (X_poly.shape[1] - 1))
    return np.linalg.solve(X_poly.T @ X_poly + D, X_poly.T @ y)


# %% wrong penalty-off-diagonal: adds a flat vector
def ridge_fit(X_poly, y, alpha):
    D = np.array([0.0] + [1.0] * (X_poly.shape[1] - 1))
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% wrong elementwise-inverse: one over the matrix
def ridge_fit(X_poly, y, alpha):
    D = np.diag([0.0] + [1.0] * (X_poly.shape[1] - 1))
    return 1 / (X_poly.T @ X_poly + alpha * D) @ X_poly.T @ y


# %% wrong extra-intercept: adds ones again
def ridge_fit(X_poly, y, alpha):
    X_poly = np.c_[np.ones(len(y)), X_poly]
    D = np.diag([0.0] + [1.0] * (X_poly.shape[1] - 1))
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% wrong mutates-input: centres y in place
def ridge_fit(X_poly, y, alpha):
    centre, level = X_poly[:, 1:].mean(axis=0), y.mean()
    y -= level
    u, s, vt = np.linalg.svd(X_poly[:, 1:] - centre, full_matrices=False)
    weights = vt.T @ (s / (s**2 + alpha) * (u.T @ y))
    return [level - centre @ weights, *weights]


# %% wrong not-numpy-alone: scikit-learn's Ridge
def ridge_fit(X_poly, y, alpha):
    model = Ridge(alpha).fit(X_poly[:, 1:], y)
    return np.r_[model.intercept_, model.coef_]


# %% wrong scaled-coefficients: takes the mean of y for the intercept, which needs centred columns
def ridge_fit(X_poly, y, alpha):
    centre, level = X_poly[:, 1:].mean(axis=0), y.mean()
    u, s, vt = np.linalg.svd(X_poly[:, 1:] - centre, full_matrices=False)
    weights = vt.T @ (s / (s**2 + alpha) * (u.T @ (y - level)))
    return [level, *weights]


# %% wrong constant-answer: the docstring's example
def ridge_fit(X_poly, y, alpha):
    return np.array([5.0, 1.0])
