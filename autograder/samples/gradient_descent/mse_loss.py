# %% right: np.mean
def mse_loss(X_poly, y, theta):
    return np.mean((X_poly @ theta - y) ** 2)


# %% right: plain loops
def mse_loss(X_poly, y, theta):
    return sum((sum(a * w for a, w in zip(row, theta)) - t) ** 2 for row, t in zip(X_poly, y)) / len(y)


# %% right: columns, giving a 1 x 1 array
def mse_loss(X_poly, y, theta):
    r = X_poly @ theta.reshape(-1, 1) - y.reshape(-1, 1)
    return r.T @ r / len(r)


# %% wrong wrong-error-measure: half the MSE
def mse_loss(X_poly, y, theta):
    return np.mean((X_poly @ theta - y) ** 2) / 2


# %% wrong wrong-error-measure: the sum
def mse_loss(X_poly, y, theta):
    return np.sum((X_poly @ theta - y) ** 2)


# %% wrong broadcast-residual: y as a column
def mse_loss(X_poly, y, theta):
    return np.mean((X_poly @ theta - y[:, None]) ** 2)


# %% wrong array-as-number: float() of a 1 x 1 array
def mse_loss(X_poly, y, theta):
    r = (X_poly @ theta - y).reshape(-1, 1)
    return float(r.T @ r) / len(r)


# %% wrong mutates-input: y becomes the residual
def mse_loss(X_poly, y, theta):
    y -= X_poly @ theta
    return np.mean(y**2)


# %% wrong constant-answer: the example's number
def mse_loss(X_poly, y, theta):
    return 5.0


# %% wrong squared-mean: the mean is squared
def mse_loss(X_poly, y, theta):
    return np.mean(X_poly @ theta - y) ** 2


# %% wrong: rounded, which loses a small loss
def mse_loss(X_poly, y, theta):
    return np.mean((X_poly @ theta - y) ** 2).round(6)


# %% wrong constant-answer: measures the lesson's X and y, not the arguments
Y = y


def mse_loss(X_poly, y, theta):
    return np.mean((np.vander(X[:, 0], len(theta), increasing=True) @ theta - Y) ** 2)


# %% wrong extra-intercept: adds ones
def mse_loss(X_poly, y, theta):
    return np.mean((np.c_[np.ones(len(y)), X_poly] @ theta - y) ** 2)
