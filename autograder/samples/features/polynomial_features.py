# %% right: np.vander, lowest power first
def polynomial_features(X, degree):
    return np.vander(X.ravel().astype(float), degree + 1, increasing=True)


# %% right: plain Python lists, whose integers cannot overflow
def polynomial_features(X, degree):
    return [[x**power for power in range(degree + 1)] for (x,) in X.tolist()]


# %% right: each column from the one before, returned as a matrix
def polynomial_features(X, degree):
    columns = np.ones((len(X), degree + 1))
    for power in range(1, degree + 1):
        columns[:, power] = columns[:, power - 1] * X[:, 0]
        print("made power", power)
    return np.matrix(columns)


# %% right: a helper, and the result wrapped in a data frame
import pandas as pd


def power_of(X, power):
    return np.float_power(X, power)


def polynomial_features(X, degree):
    return pd.DataFrame(np.hstack([power_of(X, power) for power in range(degree + 1)]))


# %% wrong degree-off-by-one: range stops before the degree
def polynomial_features(X, degree):
    return np.hstack([X.astype(float) ** power for power in range(degree)])


# %% wrong degree-ignored: always a parabola
def polynomial_features(X, degree):
    return np.c_[np.ones(len(X)), X, X**2]


# %% wrong missing-intercept: starts at the first power
def polynomial_features(X, degree):
    return X.astype(float) ** np.arange(1, degree + 1)


# %% wrong reversed-coefficients: np.vander's default order
def polynomial_features(X, degree):
    return np.vander(X.ravel().astype(float), degree + 1)


# %% wrong integer-overflow: converts after taking the powers
def polynomial_features(X, degree):
    return (X ** np.arange(degree + 1)).astype(float)


# %% wrong not-numpy-alone: scikit-learn makes the columns
def polynomial_features(X, degree):
    return PolynomialFeatures(degree).fit_transform(X)


# %% wrong mutates-input: keeps the running power in the caller's array
def polynomial_features(X, degree):
    X = np.asarray(X, dtype=float)
    x, columns = X.copy(), [np.ones_like(X)]
    for _ in range(degree):
        columns.append(X.copy())
        X *= x
    return np.hstack(columns)


# %% wrong multiples-for-powers: multiples in place of powers
def polynomial_features(X, degree):
    return np.hstack([np.ones_like(X)] + [X * power for power in range(1, degree + 1)])


# %% wrong constant-answer: the docstring's example
def polynomial_features(X, degree):
    return np.array([[1.0, 2, 4, 8], [1, 3, 9, 27]])


# %% wrong: rounded, which loses the powers of small x
def polynomial_features(X, degree):
    return np.float_power(X, np.arange(degree + 1)).round(8)


# %% wrong: the ones are x / x
def polynomial_features(X, degree):
    return np.float_power(X, np.arange(1, degree + 2)) / X


# %% wrong integer-overflow: only the default integers are converted
def polynomial_features(X, degree):
    X = X.astype(float) if X.dtype == int else X
    return np.hstack([X**power for power in range(degree + 1)])


# %% wrong caret-for-power: a caret for the power
def polynomial_features(X, degree):
    return np.hstack([X.astype(float) ^ power for power in range(degree + 1)])


# %% wrong column-for-flat: vander is given the column
def polynomial_features(X, degree):
    return np.vander(X.astype(float), degree + 1, increasing=True)
