# %% right: one weight at a time, as a list
def mse_gradient(X_poly, y, theta):
    return [-2 * np.mean((y - X_poly @ theta) * column) for column in X_poly.T]


# %% right: np.matrix, giving a column
def mse_gradient(X_poly, y, theta):
    A = np.matrix(X_poly)
    return 2 * A.T * (A * np.matrix(theta).T - np.matrix(y).T) / len(A)


# %% right: central differences
def mse_gradient(X_poly, y, theta):
    nudges = 1e-5 * np.eye(len(theta))
    return np.array([mse_loss(X_poly, y, theta + h) - mse_loss(X_poly, y, theta - h) for h in nudges]) / 2e-5


# %% wrong gradient-scale: 1/m
def mse_gradient(X_poly, y, theta):
    return 1 / len(y) * X_poly.T @ (X_poly @ theta - y)


# %% wrong gradient-scale: divided by the number of weights
def mse_gradient(X_poly, y, theta):
    return 2 / len(theta) * X_poly.T @ (X_poly @ theta - y)


# %% wrong gradient-sign: y minus the predictions
def mse_gradient(X_poly, y, theta):
    return 2 / len(y) * X_poly.T @ (y - X_poly @ theta)


# %% wrong broadcast-residual: theta as a column
def mse_gradient(X_poly, y, theta):
    return 2 / len(y) * X_poly.T @ (X_poly @ theta[:, None] - y)


# %% wrong mutates-input: y becomes the residual
def mse_gradient(X_poly, y, theta):
    y -= X_poly @ theta
    return -2 / len(y) * X_poly.T @ y


# %% wrong: the columns are left out
def mse_gradient(X_poly, y, theta):
    return np.full(len(theta), 2 * np.mean(X_poly @ theta - y))


# %% wrong constant-answer: the docstring's example
def mse_gradient(X_poly, y, theta):
    return np.array([2.0, 6.0])


# %% right: forward differences
def mse_gradient(X_poly, y, theta):
    here = np.mean((X_poly @ theta - y) ** 2)
    return [(np.mean((X_poly @ (theta + h) - y) ** 2) - here) / 1e-6 for h in 1e-6 * np.eye(len(theta))]


# %% wrong: the first column is taken for ones
def mse_gradient(X_poly, y, theta):
    return 2 * (X_poly @ theta - y) @ np.c_[np.ones(len(y)), X_poly[:, 1:]] / len(y)


# %% wrong: large slopes are clipped
def mse_gradient(X_poly, y, theta):
    return (2 * (X_poly @ theta - y) @ X_poly / len(y)).clip(-1e6, 1e6)


# %% wrong stale-state: one buffer for each size, never cleared
buffers = {}


def mse_gradient(X_poly, y, theta):
    g = buffers.setdefault(len(theta), np.zeros(len(theta)))
    for row, target in zip(X_poly, y):
        g += 2 * (row @ theta - target) * row / len(y)
    return g.copy()
