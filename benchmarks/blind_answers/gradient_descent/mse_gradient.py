# %% right: list of slopes
def mse_gradient(X_poly, y, theta):
    residual = X_poly @ theta - y
    slopes = []
    for column in X_poly.T:
        slopes.append(2 * float(sum(column * residual)) / len(y))
    return slopes


# %% right: mean of per-row gradients
def mse_gradient(X_poly, y, theta):
    return -2 * np.mean(X_poly * (y - X_poly @ theta)[:, None], axis=0)


# %% right: Gram form
def mse_gradient(X_poly, y, theta):
    return (X_poly.T @ X_poly @ theta - y @ X_poly) * 2 / len(X_poly)


# %% right: central difference, exact for a quadratic
def mse_gradient(X_poly, y, theta):
    steps = np.eye(len(theta))
    return np.array([(mse_loss(X_poly, y, theta + h) - mse_loss(X_poly, y, theta - h)) / 2 for h in steps])


# %% right: pandas
def mse_gradient(X_poly, y, theta):
    import pandas as pd

    return 2 * pd.DataFrame(X_poly).mul(X_poly @ theta - y, axis=0).mean()


# %% wrong gradient-scale: mean without the two
def mse_gradient(X_poly, y, theta):
    return np.mean(X_poly.T * (X_poly @ theta - y), axis=1)


# %% wrong gradient-sign: y minus predictions
def mse_gradient(X_poly, y, theta):
    errors = y - X_poly.dot(theta)
    return 2 * errors.dot(X_poly) / len(errors)


# %% wrong mutates-input: residual made in y
def mse_gradient(X_poly, y, theta):
    y -= X_poly @ theta
    return -2 / len(y) * X_poly.T @ y


# %% wrong: first column assumed to be ones
def mse_gradient(X_poly, y, theta):
    residual = X_poly @ theta - y
    return np.r_[2 * residual.mean(), 2 * X_poly[:, 1:].T @ residual / len(y)]


# %% wrong: gradient clipped against overflow
def mse_gradient(X_poly, y, theta):
    return np.clip(2 / len(y) * X_poly.T @ (X_poly @ theta - y), -1000, 1000)


# %% right: list of slopes
def mse_gradient(X_poly, y, theta):
    slopes = [0.0] * len(theta)
    for row, target in zip(X_poly, y):
        for j in range(len(theta)):
            slopes[j] += 2 * (np.dot(row, theta) - target) * row[j] / len(y)
    return slopes


# %% right: mean of row gradients
def mse_gradient(X_poly, y, theta):
    return -2 * (X_poly.T * (y - X_poly @ theta)).mean(axis=1)


# %% right: gram form
def mse_gradient(X_poly, y, theta):
    return (X_poly.T @ X_poly @ theta - y @ X_poly) / (0.5 * len(y))


# %% right: pandas
def mse_gradient(X_poly, y, theta):
    import pandas as pd

    table = pd.DataFrame(X_poly)
    return 2 * table.mul(table @ theta - y, axis=0).mean()


# %% wrong gradient-scale: mean and then divided by m again
def mse_gradient(X_poly, y, theta):
    return 2 / len(y) * (X_poly.T * (X_poly @ theta - y)).mean(axis=1)


# %% wrong gradient-sign: y minus prediction
def mse_gradient(X_poly, y, theta):
    return np.einsum("i,ij->j", y - X_poly @ theta, X_poly) * 2 / len(y)


# %% wrong mutates-input: residual kept in y
def mse_gradient(X_poly, y, theta):
    y -= X_poly @ theta
    return -2 * y @ X_poly / len(y)


# %% wrong: first slope treated as an intercept's
def mse_gradient(X_poly, y, theta):
    r = X_poly @ theta - y
    return np.r_[2 * r.mean(), 2 * r @ X_poly[:, 1:] / len(r)]


# %% right: a mean over rows
def mse_gradient(X_poly, y, theta):
    return 2 * np.mean(X_poly * (X_poly @ theta - y)[:, None], axis=0)


# %% right: a list, one weight at a time
def mse_gradient(X_poly, y, theta):
    r = y - np.dot(X_poly, theta)
    return [-2 * float(np.dot(column, r)) / len(r) for column in X_poly.T]


# %% right: complex step
def mse_gradient(X_poly, y, theta):
    g = np.zeros(len(theta))
    for j in range(len(theta)):
        w = theta.astype(complex)
        w[j] += 1e-30j
        g[j] = np.mean((X_poly @ w - y) ** 2).imag / 1e-30
    return g


# %% right: accumulates row by row
def mse_gradient(X_poly, y, theta):
    g = np.zeros(X_poly.shape[1])
    for row, target in zip(X_poly, y):
        g += 2 * (row @ theta - target) * row
    return g / X_poly.shape[0]


# %% wrong gradient-scale: 1/m
def mse_gradient(X_poly, y, theta):
    return X_poly.T @ (X_poly @ theta - y) / len(y)


# %% wrong gradient-scale: divides by the number of weights
def mse_gradient(X_poly, y, theta):
    return 2 / len(theta) * (X_poly @ theta - y) @ X_poly


# %% wrong gradient-scale: no m
def mse_gradient(X_poly, y, theta):
    return 2 * X_poly.T.dot(X_poly.dot(theta) - y)


# %% wrong gradient-sign: y minus predictions
def mse_gradient(X_poly, y, theta):
    error = y - X_poly @ theta
    return 2 * error @ X_poly / len(error)


# %% wrong broadcast-residual: column minus flat, averaged
def mse_gradient(X_poly, y, theta):
    r = X_poly @ theta.reshape(-1, 1) - y
    return (2 / len(y) * X_poly.T @ r).mean(axis=1)


# %% wrong mutates-input: scales X_poly in place
def mse_gradient(X_poly, y, theta):
    r = X_poly @ theta - y
    X_poly *= r[:, None]
    return 2 * X_poly.mean(axis=0)


# %% wrong wrong-axis: mean along the rows
def mse_gradient(X_poly, y, theta):
    return 2 * (X_poly * (X_poly @ theta - y)[:, None]).mean(axis=1)


# %% wrong array-as-number: float of each slope
def mse_gradient(X_poly, y, theta):
    r = (X_poly @ theta - y)[:, None]
    return np.array([float(2 * c @ r / len(y)) for c in X_poly.T])


# %% wrong constant-answer gradient-scale: m taken from the lesson's X
def mse_gradient(X_poly, y, theta):
    return 2 / len(X) * X_poly.T @ (X_poly @ theta - y)


# %% wrong stale-state: one buffer for each size, never cleared
buffers = {}


def mse_gradient(X_poly, y, theta):
    g = buffers.setdefault(len(theta), np.zeros(len(theta)))
    for row, target in zip(X_poly, y):
        g += 2 * (row @ theta - target) * row / len(y)
    return g.copy()


# %% wrong: first entry assumes a column of ones
def mse_gradient(X_poly, y, theta):
    r = X_poly @ theta - y
    return np.r_[2 * r.mean(), 2 * X_poly[:, 1:].T @ r / len(y)]


# %% wrong: clipped against blow-ups
def mse_gradient(X_poly, y, theta):
    return np.clip(2 / len(y) * X_poly.T @ (X_poly @ theta - y), -1000, 1000)


# %% right: mean of the rows' gradients
def mse_gradient(X_poly, y, theta):
    return np.mean(2 * (X_poly @ theta - y)[:, None] * X_poly, axis=0)


# %% right: loop over the weights
def mse_gradient(X_poly, y, theta):
    grad = np.zeros(len(theta))
    errors = y - X_poly.dot(theta)
    for j in range(len(theta)):
        grad[j] = -2 * sum(e * a for e, a in zip(errors, X_poly[:, j])) / len(y)
    return grad


# %% right: Gram form
def mse_gradient(X_poly, y, theta):
    return (X_poly.T @ X_poly @ theta - X_poly.T @ y) / (len(y) / 2)


# %% right: complex-step derivative
def mse_gradient(X_poly, y, theta):
    h = 1e-20
    return np.array([np.mean((X_poly @ (theta + 1j * h * e) - y) ** 2).imag / h for e in np.eye(len(theta))])


# %% wrong gradient-scale: 1/m
def mse_gradient(X_poly, y, theta):
    return (X_poly @ theta - y) @ X_poly / len(y)


# %% wrong gradient-scale: m is the number of columns
def mse_gradient(X_poly, y, theta):
    m = X_poly.shape[1]
    return 2 / m * X_poly.T @ (X_poly @ theta - y)


# %% wrong gradient-sign: y minus the prediction
def mse_gradient(X_poly, y, theta):
    errors = y - X_poly @ theta
    return 2 * np.dot(errors, X_poly) / len(errors)


# %% wrong broadcast-residual: a column of predictions, then summed
def mse_gradient(X_poly, y, theta):
    r = X_poly @ theta.reshape(-1, 1) - y
    return 2 * (X_poly.T @ r).mean(axis=1) / len(y)


# %% wrong mutates-input: rows are weighted in place
def mse_gradient(X_poly, y, theta):
    X_poly *= (X_poly @ theta - y)[:, None]
    return 2 * X_poly.mean(axis=0)


# %% wrong array-as-number: float of a one-entry product
def mse_gradient(X_poly, y, theta):
    r = (X_poly @ theta - y).reshape(-1, 1)
    return np.array([2 * float(col @ r) / len(y) for col in X_poly.T])


# %% wrong stale-state: the accumulator is kept between calls
_grad = {}


def mse_gradient(X_poly, y, theta):
    g = _grad.setdefault(len(theta), np.zeros(len(theta)))
    for row, target in zip(X_poly, y):
        g += 2 * (row @ theta - target) * row / len(y)
    return g.copy()


# %% wrong missing-intercept: the first slope is left at zero
def mse_gradient(X_poly, y, theta):
    r = X_poly @ theta - y
    g = np.zeros(len(theta))
    for j in range(1, len(theta)):
        g[j] = 2 * np.mean(r * X_poly[:, j])
    return g


# %% wrong: the first slope assumes a column of ones
def mse_gradient(X_poly, y, theta):
    r = X_poly @ theta - y
    return np.r_[2 * r.mean(), 2 * X_poly[:, 1:].T @ r / len(r)]


# %% wrong: clipped to guard against divergence
def mse_gradient(X_poly, y, theta):
    return np.clip(2 / len(y) * X_poly.T @ (X_poly @ theta - y), -1000, 1000)


# %% right: mean of the rows' gradients
def mse_gradient(X_poly, y, theta):
    return np.mean([2 * (row @ theta - t) * row for row, t in zip(X_poly, y)], axis=0)


# %% right: Gram matrix
def mse_gradient(X_poly, y, theta):
    return (X_poly.T @ X_poly @ theta - X_poly.T @ y) * (2 / len(y))


# %% right: complex step
def mse_gradient(X_poly, y, theta):
    out = []
    for e in np.eye(len(theta)):
        out.append(np.mean((X_poly @ (theta + 1e-20j * e) - y) ** 2).imag / 1e-20)
    return np.array(out)


# %% right: minus two times y minus prediction
def mse_gradient(X_poly, y, theta):
    return -2.0 * np.einsum("i,ij->j", y - X_poly @ theta, X_poly) / X_poly.shape[0]


# %% wrong gradient-scale: no two
def mse_gradient(X_poly, y, theta):
    return ((X_poly @ theta - y)[:, None] * X_poly).mean(axis=0)


# %% wrong gradient-scale: m is the number of weights
def mse_gradient(X_poly, y, theta):
    m = len(theta)
    return 2 / m * X_poly.T @ (X_poly @ theta - y)


# %% wrong gradient-sign: the first lesson's residual
def mse_gradient(X_poly, y, theta):
    return 2 * (y - X_poly @ theta) @ X_poly / len(y)


# %% wrong broadcast-residual: y made a column
def mse_gradient(X_poly, y, theta):
    return 2 / len(y) * X_poly.T @ (X_poly @ theta - y[:, None])


# %% wrong mutates-input: weights the rows in place
def mse_gradient(X_poly, y, theta):
    X_poly *= (X_poly @ theta - y)[:, None]
    return 2 * X_poly.mean(axis=0)


# %% wrong missing-brackets: y is outside the factor
def mse_gradient(X_poly, y, theta):
    return 2 / len(y) * X_poly.T @ X_poly @ theta - X_poly.T @ y


# %% wrong array-as-number: float of each slope
def mse_gradient(X_poly, y, theta):
    r = (X_poly @ theta - y).reshape(-1, 1)
    return np.array([float(2 * c @ r / len(y)) for c in X_poly.T])


# %% wrong stale-state: the accumulator is never zeroed
buffers = {}


def mse_gradient(X_poly, y, theta):
    g = buffers.setdefault(len(theta), np.zeros(len(theta)))
    for row, t in zip(X_poly, y):
        g += 2 * (row @ theta - t) * row / len(y)
    return g.copy()


# %% wrong gradient-scale constant-answer: the lesson's 30 rows
def mse_gradient(X_poly, y, theta):
    return 2 / len(X) * X_poly.T @ (X_poly @ theta - y)


# %% wrong: intercept slope assumes ones
def mse_gradient(X_poly, y, theta):
    r = X_poly @ theta - y
    return 2 * np.r_[r.mean(), X_poly[:, 1:].T @ r / len(y)]


# %% wrong: clips the gradient
def mse_gradient(X_poly, y, theta):
    return np.clip(2 * X_poly.T @ (X_poly @ theta - y) / len(y), -1e3, 1e3)


# %% right: Gram form
def mse_gradient(X_poly, y, theta):
    return 2 * (X_poly.T @ X_poly @ theta - y @ X_poly) / len(y)


# %% right: mean of row gradients
def mse_gradient(X_poly, y, theta):
    return np.mean([2 * (row @ theta - v) * row for row, v in zip(X_poly, y)], axis=0)


# %% right: list, one column at a time
def mse_gradient(X_poly, y, theta):
    miss = y - X_poly @ theta
    return [float(-2 * np.mean(miss * col)) for col in X_poly.T]


# %% right: complex step
def mse_gradient(X_poly, y, theta):
    return np.array(
        [np.mean((X_poly @ (theta + 1e-30j * e) - y) ** 2).imag / 1e-30 for e in np.eye(len(theta))]
    )


# %% wrong gradient-scale: 1/m
def mse_gradient(X_poly, y, theta):
    return (X_poly @ theta - y) @ X_poly / len(y)


# %% wrong gradient-scale: m is the number of weights
def mse_gradient(X_poly, y, theta):
    return 2 / len(theta) * X_poly.T @ (X_poly @ theta - y)


# %% wrong gradient-sign: y minus prediction
def mse_gradient(X_poly, y, theta):
    return 2 * np.dot(y - X_poly @ theta, X_poly) / len(y)


# %% wrong broadcast-residual: a column minus y, then averaged
def mse_gradient(X_poly, y, theta):
    r = X_poly @ theta[:, None] - y
    return 2 * (X_poly.T @ r).mean(axis=1) / len(y)


# %% wrong missing-brackets: residual without brackets
def mse_gradient(X_poly, y, theta):
    return 2 / len(y) * X_poly.T @ X_poly @ theta - X_poly.T @ y


# %% wrong mutates-input: rows weighted in place
def mse_gradient(X_poly, y, theta):
    X_poly *= (X_poly @ theta - y)[:, None]
    return 2 * X_poly.mean(axis=0)


# %% wrong wrong-axis: mean along rows
def mse_gradient(X_poly, y, theta):
    return 2 * (X_poly * (X_poly @ theta - y)[:, None]).mean(axis=1)


# %% wrong array-as-number: float of each slope
def mse_gradient(X_poly, y, theta):
    r = (X_poly @ theta - y)[:, None]
    return np.array([2 * float(c @ r) / len(y) for c in X_poly.T])


# %% wrong stale-state: the gradient is never zeroed
_grads = {}


def mse_gradient(X_poly, y, theta):
    g = _grads.setdefault(len(theta), np.zeros(len(theta)))
    for row, v in zip(X_poly, y):
        g += 2 * (row @ theta - v) * row / len(y)
    return g.copy()


# %% wrong constant-answer gradient-scale: m from the lesson's X
def mse_gradient(X_poly, y, theta):
    return 2 / len(X) * X_poly.T @ (X_poly @ theta - y)


# %% wrong missing-intercept: the first slope stays zero
def mse_gradient(X_poly, y, theta):
    g = np.zeros(len(theta))
    for j in range(1, len(theta)):
        g[j] = 2 * np.mean((X_poly @ theta - y) * X_poly[:, j])
    return g


# %% wrong wrong-error-measure: gradient of the absolute error
def mse_gradient(X_poly, y, theta):
    return 2 / len(y) * X_poly.T @ np.sign(X_poly @ theta - y)


# %% wrong: clipped
def mse_gradient(X_poly, y, theta):
    return np.clip(2 / len(y) * X_poly.T @ (X_poly @ theta - y), -1000, 1000)


# %% wrong: first column taken for ones
def mse_gradient(X_poly, y, theta):
    r = X_poly @ theta - y
    return np.r_[2 * r.mean(), 2 / len(y) * X_poly[:, 1:].T @ r]
