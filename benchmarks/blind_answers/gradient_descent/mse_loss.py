# %% right: double loop
def mse_loss(X_poly, y, theta):
    total = 0
    for i in range(len(y)):
        prediction = 0
        for j in range(len(theta)):
            prediction += X_poly[i][j] * theta[j]
        total += (prediction - y[i]) ** 2
    return total / len(y)


# %% right: squared norm
def mse_loss(X_poly, y, theta):
    return np.linalg.norm(y - X_poly.dot(theta)) ** 2 / y.size


# %% right: scikit-learn metric
def mse_loss(X_poly, y, theta):
    from sklearn.metrics import mean_squared_error

    return mean_squared_error(y, X_poly @ theta)


# %% right: columns and item
def mse_loss(X_poly, y, theta):
    r = X_poly @ theta[:, None] - y[:, None]
    return (r.T @ r).item() / len(r)


# %% right: variance plus squared mean
def mse_loss(X_poly, y, theta):
    r = X_poly @ theta - y
    return float(r.var() + r.mean() ** 2)


# %% wrong wrong-error-measure: half the MSE
def mse_loss(X_poly, y, theta):
    return np.square(X_poly @ theta - y).sum() / (2 * len(y))


# %% wrong broadcast-residual: theta made a column
def mse_loss(X_poly, y, theta):
    return np.square(X_poly @ theta.reshape(-1, 1) - y).mean()


# %% wrong array-as-number: float of a 1 by 1 array
def mse_loss(X_poly, y, theta):
    r = (X_poly @ theta - y).reshape(-1, 1)
    return float(r.T @ r) / len(y)


# %% wrong: divides by the number of columns
def mse_loss(X_poly, y, theta):
    k, m = X_poly.shape
    return np.sum((X_poly @ theta - y) ** 2) / m


# %% wrong: rounded to five places like the lesson's numbers
def mse_loss(X_poly, y, theta):
    return round(float(np.mean((X_poly @ theta - y) ** 2)), 5)


# %% right: loops
def mse_loss(X_poly, y, theta):
    total = 0
    for row, target in zip(X_poly, y):
        total += (sum(a * w for a, w in zip(row, theta)) - target) ** 2
    return total / len(y)


# %% right: norm
def mse_loss(X_poly, y, theta):
    return np.linalg.norm(y - X_poly.dot(theta)) ** 2 / y.size


# %% right: variance plus squared mean
def mse_loss(X_poly, y, theta):
    r = X_poly @ theta - y
    return r.var() + r.mean() ** 2


# %% right: pandas
def mse_loss(X_poly, y, theta):
    import pandas as pd

    return pd.DataFrame(X_poly).dot(theta).sub(y).pow(2).mean()


# %% wrong wrong-error-measure: half
def mse_loss(X_poly, y, theta):
    return np.square(X_poly @ theta - y).sum() / (2 * len(y))


# %% wrong broadcast-residual: column of predictions
def mse_loss(X_poly, y, theta):
    return np.average((X_poly @ theta[:, None] - y) ** 2)


# %% wrong array-as-number: float of a 1 by 1
def mse_loss(X_poly, y, theta):
    r = (X_poly @ theta - y)[:, None]
    return float(r.T.dot(r)) / len(r)


# %% wrong: assumes the first column is ones
def mse_loss(X_poly, y, theta):
    return np.mean((theta[0] + X_poly[:, 1:] @ theta[1:] - y) ** 2)


# %% right: norm squared
def mse_loss(X_poly, y, theta):
    return np.linalg.norm(y - X_poly.dot(theta)) ** 2 / y.size


# %% right: plain Python
import math


def mse_loss(X_poly, y, theta):
    return math.fsum(
        (sum(a * t for a, t in zip(row, theta)) - target) ** 2 for row, target in zip(X_poly, y)
    ) / len(y)


# %% right: scikit-learn's metric
from sklearn.metrics import mean_squared_error


def mse_loss(X_poly, y, theta):
    return mean_squared_error(y, X_poly @ theta)


# %% right: columns and item
def mse_loss(X_poly, y, theta):
    r = X_poly @ theta[:, None] - y[:, None]
    return (r.T @ r).item() / len(r)


# %% wrong wrong-error-measure: half
def mse_loss(X_poly, y, theta):
    r = X_poly @ theta - y
    return r @ r / (2 * len(y))


# %% wrong wrong-error-measure: sum
def mse_loss(X_poly, y, theta):
    return np.sum((X_poly @ theta - y) ** 2)


# %% wrong wrong-error-measure: root
def mse_loss(X_poly, y, theta):
    return np.sqrt(np.square(X_poly @ theta - y).mean())


# %% wrong broadcast-residual: theta as a column
def mse_loss(X_poly, y, theta):
    return np.mean((X_poly @ theta.reshape(-1, 1) - y) ** 2)


# %% wrong array-as-number: float of 1 x 1
def mse_loss(X_poly, y, theta):
    r = (X_poly @ theta - y).reshape(-1, 1)
    return float(r.T @ r) / len(y)


# %% wrong mutates-input: residual in y
def mse_loss(X_poly, y, theta):
    y -= X_poly @ theta
    return np.mean(y**2)


# %% wrong constant-answer: measures the lesson's X and y, not the arguments
Y = y


def mse_loss(X_poly, y, theta):
    return np.mean((np.vander(X[:, 0], len(theta), increasing=True) @ theta - Y) ** 2)


# %% wrong stale-state: squares gathered outside
squares = []


def mse_loss(X_poly, y, theta):
    squares.extend((X_poly @ theta - y) ** 2)
    return np.mean(squares)


# %% wrong extra-intercept: adds ones
def mse_loss(X_poly, y, theta):
    return np.mean((np.c_[np.ones(len(y)), X_poly] @ theta - y) ** 2)


# %% wrong: takes the first column for ones
def mse_loss(X_poly, y, theta):
    return np.mean((theta[0] + X_poly[:, 1:] @ theta[1:] - y) ** 2)


# %% wrong wrong-error-measure: variance of the residual
def mse_loss(X_poly, y, theta):
    return np.var(X_poly @ theta - y)


# %% right: norm squared
def mse_loss(X_poly, y, theta):
    return np.linalg.norm(y - X_poly.dot(theta)) ** 2 / y.size


# %% right: loops and fsum
import math


def mse_loss(X_poly, y, theta):
    return math.fsum((sum(a * w for a, w in zip(row, theta)) - t) ** 2 for row, t in zip(X_poly, y)) / len(y)


# %% right: columns and item
def mse_loss(X_poly, y, theta):
    r = X_poly @ theta[:, None] - y[:, None]
    return (r.T @ r).item() / len(r)


# %% right: sklearn's metric
from sklearn.metrics import mean_squared_error


def mse_loss(X_poly, y, theta):
    return mean_squared_error(y, (X_poly * theta).sum(axis=1))


# %% wrong wrong-error-measure: half the MSE
def mse_loss(X_poly, y, theta):
    m = len(y)
    return 1 / (2 * m) * np.sum((X_poly @ theta - y) ** 2)


# %% wrong wrong-error-measure: the sum
def mse_loss(X_poly, y, theta):
    r = X_poly @ theta - y
    return r @ r


# %% wrong broadcast-residual: only y is made a column
def mse_loss(X_poly, y, theta):
    return np.square(X_poly @ theta - y[:, np.newaxis]).mean()


# %% wrong array-as-number: float of 1 by 1
def mse_loss(X_poly, y, theta):
    r = (X_poly @ theta - y).reshape(-1, 1)
    return float(r.T @ r) / len(y)


# %% wrong mutates-input: the residual is written into y
def mse_loss(X_poly, y, theta):
    y -= X_poly @ theta
    return np.mean(y * y)


# %% wrong stale-state: squares pile up in a list outside
squares = []


def mse_loss(X_poly, y, theta):
    squares.extend((X_poly @ theta - y) ** 2)
    return np.mean(squares)


# %% wrong constant-answer: divides by the length of the lesson's X
def mse_loss(X_poly, y, theta):
    return np.sum((X_poly @ theta - y) ** 2) / len(X)


# %% wrong missing-intercept: skips the first weight
def mse_loss(X_poly, y, theta):
    return np.mean((X_poly[:, 1:] @ theta[1:] - y) ** 2)


# %% wrong: takes the first column to be ones
def mse_loss(X_poly, y, theta):
    return np.mean((theta[0] + X_poly[:, 1:] @ theta[1:] - y) ** 2)


# %% wrong: rounded to six places
def mse_loss(X_poly, y, theta):
    return round(float(np.mean((X_poly @ theta - y) ** 2)), 6)


# %% right: fsum over rows
import math


def mse_loss(X_poly, y, theta):
    return math.fsum((row.dot(theta) - t) ** 2 for row, t in zip(X_poly, y)) / len(y)


# %% right: squared norm
def mse_loss(X_poly, y, theta):
    return np.linalg.norm(y - X_poly.dot(theta)) ** 2 / y.size


# %% right: columns and item
def mse_loss(X_poly, y, theta):
    r = X_poly @ theta[:, None] - y[:, None]
    return (r.T @ r).item() / len(r)


# %% right: pandas
import pandas as pd


def mse_loss(X_poly, y, theta):
    return pd.DataFrame(X_poly).dot(theta).sub(y).pow(2).mean()


# %% wrong wrong-error-measure: the other book's half
def mse_loss(X_poly, y, theta):
    return np.square(X_poly @ theta - y).sum() / (2 * len(y))


# %% wrong wrong-error-measure: norm over m, not squared
def mse_loss(X_poly, y, theta):
    return np.linalg.norm(X_poly @ theta - y) / len(y)


# %% wrong broadcast-residual: theta made a column
def mse_loss(X_poly, y, theta):
    return np.average((X_poly @ theta.reshape(-1, 1) - y) ** 2)


# %% wrong array-as-number: float of a 1 by 1
def mse_loss(X_poly, y, theta):
    r = (X_poly @ theta - y)[:, None]
    return float(r.T @ r / len(y))


# %% wrong mutates-input: peels the terms off y
def mse_loss(X_poly, y, theta):
    r = y
    for j, t in enumerate(theta):
        r -= t * X_poly[:, j]
    return np.mean(r * r)


# %% wrong constant-answer: fits its own theta
def mse_loss(X_poly, y, theta):
    theta = np.linalg.lstsq(X_poly, y, rcond=None)[0]
    return np.mean((X_poly @ theta - y) ** 2)


# %% wrong stale-state: squares pile up
squares = []


def mse_loss(X_poly, y, theta):
    squares.extend((X_poly @ theta - y) ** 2)
    return np.mean(squares)


# %% wrong missing-intercept: skips the first column
def mse_loss(X_poly, y, theta):
    return np.mean((X_poly[:, 1:] @ theta[1:] - y) ** 2)


# %% wrong extra-intercept: adds theta[0] again
def mse_loss(X_poly, y, theta):
    return np.mean((theta[0] + X_poly @ theta - y) ** 2)


# %% wrong missing-brackets: squares only y
def mse_loss(X_poly, y, theta):
    return np.mean(X_poly @ theta - y**2)


# %% wrong: assumes the first column is ones
def mse_loss(X_poly, y, theta):
    return np.mean((theta[0] + X_poly[:, 1:] @ theta[1:] - y) ** 2)


# %% wrong wrong-error-measure: variance of the residuals
def mse_loss(X_poly, y, theta):
    return np.var(X_poly @ theta - y)


# %% right: a norm
def mse_loss(X_poly, y, theta):
    return np.linalg.norm(y - X_poly.dot(theta)) ** 2 / y.size


# %% right: plain Python
def mse_loss(X_poly, y, theta):
    return sum((sum(a * t for a, t in zip(row, theta)) - v) ** 2 for row, v in zip(X_poly, y)) / len(y)


# %% right: columns and item
def mse_loss(X_poly, y, theta):
    r = X_poly @ theta[:, None] - y[:, None]
    return (r.T @ r).item() / len(r)


# %% right: variance plus squared mean
def mse_loss(X_poly, y, theta):
    r = X_poly @ theta - y
    return r.var() + r.mean() ** 2


# %% wrong wrong-error-measure: half
def mse_loss(X_poly, y, theta):
    r = X_poly @ theta - y
    return r @ r / (2 * len(y))


# %% wrong wrong-error-measure: len of one squared norm
def mse_loss(X_poly, y, theta):
    return np.mean(np.linalg.norm(X_poly @ theta - y) ** 2)


# %% wrong broadcast-residual: theta as a column
def mse_loss(X_poly, y, theta):
    return np.square(X_poly @ theta.reshape(-1, 1) - y).mean()


# %% wrong array-as-number: float of 1 x 1
def mse_loss(X_poly, y, theta):
    r = (X_poly @ theta - y).reshape(-1, 1)
    return float(r.T @ r) / len(y)


# %% wrong mutates-input: residual kept in y
def mse_loss(X_poly, y, theta):
    y -= X_poly @ theta
    return np.mean(y * y)


# %% wrong constant-answer: misnamed argument, the lesson's y is read
def mse_loss(X_poly, y_true, theta):
    return np.mean((X_poly @ theta - y) ** 2)


# %% wrong stale-state: squares pile up
squares = []


def mse_loss(X_poly, y, theta):
    squares.extend((X_poly @ theta - y) ** 2)
    return np.mean(squares)


# %% wrong missing-brackets: only y is squared
def mse_loss(X_poly, y, theta):
    return np.mean(X_poly @ theta - y**2)


# %% wrong missing-intercept: skips the first column
def mse_loss(X_poly, y, theta):
    return np.mean((X_poly[:, 1:] @ theta[1:] - y) ** 2)


# %% wrong extra-intercept: adds theta[0]
def mse_loss(X_poly, y, theta):
    return np.mean((theta[0] + X_poly @ theta - y) ** 2)


# %% wrong reversed-coefficients: polyval on the x column
def mse_loss(X_poly, y, theta):
    return np.mean((np.polyval(theta, X_poly[:, 1]) - y) ** 2)


# %% wrong: takes the first column for ones
def mse_loss(X_poly, y, theta):
    return np.mean((theta[0] + X_poly[:, 1:] @ theta[1:] - y) ** 2)


# %% wrong: rounds
def mse_loss(X_poly, y, theta):
    return round(np.mean((X_poly @ theta - y) ** 2), 6)
