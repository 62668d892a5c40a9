# %% right: Horner in plain Python
def predict_polynomial(X, theta):
    predictions = []
    for (x,) in X:
        value = 0.0
        for c in reversed(theta):
            value = value * x + c
        predictions.append(value)
    return predictions


# %% right: Polynomial object
def predict_polynomial(X, theta):
    return np.polynomial.Polynomial(theta)(X[:, 0])


# %% right: own design matrix and einsum
def predict_polynomial(X, theta):
    return np.einsum("ij,j->i", polynomial_features(X, theta.size - 1), theta)


# %% right: pandas map
def predict_polynomial(X, theta):
    import pandas as pd

    return pd.Series(X.ravel()).map(np.poly1d(theta[::-1]))


# %% right: scikit-learn model with weights set by hand
def predict_polynomial(X, theta):
    model = LinearRegression()
    model.coef_ = theta[1:]
    model.intercept_ = theta[0]
    return model.predict(PolynomialFeatures(len(theta) - 1, include_bias=False).fit_transform(X))


# %% wrong reversed-coefficients: Horner from the wrong end
def predict_polynomial(X, theta):
    value = np.zeros(len(X))
    for c in theta:
        value = value * X[:, 0] + c
    return value


# %% wrong missing-intercept: loop from one
def predict_polynomial(X, theta):
    return sum(theta[p] * X[:, 0] ** p for p in range(1, len(theta)))


# %% wrong mutates-input: running power kept in a view of X
def predict_polynomial(X, theta):
    x = X[:, 0].copy()
    power = X[:, 0]
    total = np.full(len(X), theta[0], dtype=float)
    for c in theta[1:]:
        total += c * power
        power *= x
    return total


# %% wrong predictions-reordered: sorted for plotting
def predict_polynomial(X, theta):
    return np.polyval(theta[::-1], np.sort(X, axis=0).ravel())


# %% wrong: the power is squared at each pass
def predict_polynomial(X, theta):
    power = X[:, 0]
    total = theta[0]
    for c in theta[1:]:
        total = total + c * power
        power = power * power
    return total


# %% wrong: power looked up by value, so equal coefficients collide
def predict_polynomial(X, theta):
    coefficients = list(theta)
    return sum(c * X[:, 0] ** coefficients.index(c) for c in coefficients)


# %% right: horner on lists
def predict_polynomial(X, theta):
    out = []
    for (x,) in X:
        value = 0
        for c in reversed(theta):
            value = value * x + c
        out.append(value)
    return out


# %% right: Polynomial object
def predict_polynomial(X, theta):
    return np.polynomial.Polynomial(theta)(X[:, 0])


# %% right: einsum on my own columns
def predict_polynomial(X, theta):
    return np.einsum("ij,j", polynomial_features(X, theta.size - 1), theta)


# %% right: pandas map
def predict_polynomial(X, theta):
    import pandas as pd

    return pd.Series(X.ravel()).map(lambda x: sum(c * x**p for p, c in enumerate(theta)))


# %% wrong reversed-coefficients: poly1d
def predict_polynomial(X, theta):
    return np.poly1d(theta)(X.ravel())


# %% wrong predictions-reordered: sorted for plotting
def predict_polynomial(X, theta):
    return np.array([np.polyval(theta[::-1], x) for x in sorted(X[:, 0])])


# %% wrong: power looked up by value
def predict_polynomial(X, theta):
    coefficients = list(theta)
    return sum(c * X[:, 0] ** coefficients.index(c) for c in coefficients)


# %% wrong: integer accumulator truncates
def predict_polynomial(X, theta):
    out = np.array([0] * len(X))
    for i in range(len(X)):
        out[i] = np.polyval(theta[::-1], X[i, 0])
    return out


# %% right: Horner's rule
def predict_polynomial(X, theta):
    out = np.zeros(len(X))
    for c in theta[::-1]:
        out = out * X[:, 0] + c
    return out


# %% right: a list from plain Python
def predict_polynomial(X, theta):
    return [sum(c * row[0] ** p for p, c in enumerate(theta)) for row in X]


# %% right: a Polynomial object
def predict_polynomial(X, theta):
    return np.polynomial.Polynomial(theta)(X).reshape(-1)


# %% right: exercise 1 and einsum
def predict_polynomial(X, theta):
    return np.einsum("ij,j->i", polynomial_features(X, theta.size - 1), theta)


# %% wrong reversed-coefficients: np.polyval
def predict_polynomial(X, theta):
    return np.polyval(theta, X[:, 0])


# %% wrong reversed-coefficients: Horner in the given order
def predict_polynomial(X, theta):
    total = 0
    for c in theta:
        total = total * X.ravel() + c
    return total


# %% wrong degree-off-by-one: last coefficient left out
def predict_polynomial(X, theta):
    degree = len(theta) - 1
    return sum(theta[p] * X[:, 0] ** p for p in range(degree))


# %% wrong degree-off-by-one: one column too many
def predict_polynomial(X, theta):
    return polynomial_features(X, len(theta)) @ theta


# %% wrong missing-intercept: starts from power 1
def predict_polynomial(X, theta):
    return (X ** np.arange(1, len(theta))) @ theta[1:]


# %% wrong extra-intercept: theta[0] added on top of the design matrix
def predict_polynomial(X, theta):
    return theta[0] + polynomial_features(X, len(theta) - 1) @ theta


# %% wrong degree-ignored: parabola only
def predict_polynomial(X, theta):
    x = X[:, 0]
    return theta[0] + theta[1] * x + theta[2] * x**2


# %% wrong broadcast-residual: flat zeros plus a column
def predict_polynomial(X, theta):
    out = np.zeros(len(X))
    for p, c in enumerate(theta):
        out = out + c * X**p
    return out


# %% wrong predictions-reordered: sorted as for a plot
def predict_polynomial(X, theta):
    return polynomial_features(np.sort(X, axis=0), len(theta) - 1) @ theta


# %% wrong mutates-input: reverses theta in place
def predict_polynomial(X, theta):
    theta[:] = theta[::-1]
    return np.polyval(theta, X.ravel())


# %% wrong constant-answer: the lesson's coefficients
def predict_polynomial(X, theta):
    x = X.ravel()
    return 23.015 + 19.320 * x - 1.375 * x**2


# %% wrong stale-state: list outside the function
predictions = []


def predict_polynomial(X, theta):
    for (x,) in X:
        predictions.append(np.polyval(theta[::-1], x))
    return np.array(predictions)


# %% wrong array-as-number: float of a row's value
def predict_polynomial(X, theta):
    return np.array([float(sum(c * row**p for p, c in enumerate(theta))) for row in X])


# %% wrong rescaled-at-predict: standardises the new x first
def predict_polynomial(X, theta):
    x = (X - X.mean()) / X.std()
    return polynomial_features(x, len(theta) - 1) @ theta


# %% wrong: power found by list.index, which fails on repeated coefficients
def predict_polynomial(X, theta):
    coefs = list(theta)
    return sum(c * X[:, 0] ** coefs.index(c) for c in coefs)


# %% wrong: the coefficient is raised with x
def predict_polynomial(X, theta):
    return theta[0] + sum((theta[p] * X[:, 0]) ** p for p in range(1, len(theta)))


# %% right: Horner
def predict_polynomial(X, theta):
    total = np.zeros(len(X))
    for c in reversed(theta):
        total = total * X[:, 0] + c
    return total


# %% right: a plain list
def predict_polynomial(X, theta):
    return [sum(c * row[0] ** p for p, c in enumerate(theta)) for row in X]


# %% right: poly1d on the flipped weights
def predict_polynomial(X, theta):
    return np.poly1d(np.flip(theta))(X.flatten())


# %% right: own features and einsum
def predict_polynomial(X, theta):
    return np.einsum("ij,j->i", polynomial_features(X, theta.size - 1), theta)


# %% wrong reversed-coefficients: polyval
def predict_polynomial(X, theta):
    return np.polyval(theta, X[:, 0])


# %% wrong reversed-coefficients: Horner from the wrong end
def predict_polynomial(X, theta):
    out = 0
    for c in theta:
        out = out * X.ravel() + c
    return out


# %% wrong missing-intercept: the sum begins at power 1
def predict_polynomial(X, theta):
    return sum(theta[p] * X[:, 0] ** p for p in range(1, len(theta)))


# %% wrong extra-intercept: starts at theta[0] and adds it again
def predict_polynomial(X, theta):
    out = np.full(len(X), float(theta[0]))
    for p, c in enumerate(theta):
        out += c * X[:, 0] ** p
    return out


# %% wrong degree-off-by-one: the last coefficient is never used
def predict_polynomial(X, theta):
    degree = len(theta) - 1
    return sum(theta[p] * X[:, 0] ** p for p in range(degree))


# %% wrong degree-ignored: always a parabola
def predict_polynomial(X, theta):
    x = X[:, 0]
    return theta[0] + theta[1] * x + theta[2] * x**2


# %% wrong predictions-reordered: sorted as for a plot
def predict_polynomial(X, theta):
    return polynomial_features(np.sort(X, axis=0), len(theta) - 1) @ theta


# %% wrong broadcast-residual: a flat total plus a column
def predict_polynomial(X, theta):
    total = np.zeros(len(X))
    for p, c in enumerate(theta):
        total = total + c * X**p
    return total


# %% wrong mutates-input: the running power is a view of X
def predict_polynomial(X, theta):
    x, power = X[:, 0].copy(), X[:, 0]
    out = theta[0] * np.ones(len(X))
    for c in theta[1:]:
        out += c * power
        power *= x
    return out


# %% wrong array-as-number: float of a row
def predict_polynomial(X, theta):
    return np.array([float(sum(c * row**p for p, c in enumerate(theta))) for row in X])


# %% wrong constant-answer: the lesson's parabola typed in
def predict_polynomial(X, theta):
    return polynomial_features(X, 2) @ np.array([23.015, 19.320, -1.375])


# %% wrong: the power is looked up by the coefficient's value
def predict_polynomial(X, theta):
    cs = list(theta)
    return sum(c * X[:, 0] ** cs.index(c) for c in cs)


# %% wrong: the coefficient is raised too
def predict_polynomial(X, theta):
    return ((theta[1:] * X) ** np.arange(1, len(theta))).sum(axis=1) + theta[0]


# %% right: Horner by reduce
from functools import reduce


def predict_polynomial(X, theta):
    return reduce(lambda acc, t: acc * X[:, 0] + t, theta[::-1], np.zeros(len(X)))


# %% right: a Polynomial object
def predict_polynomial(X, theta):
    return np.polynomial.Polynomial(theta)(X.ravel())


# %% right: plain lists
def predict_polynomial(X, theta):
    return [sum(t * row[0] ** p for p, t in enumerate(theta)) for row in X.tolist()]


# %% right: einsum with exercise 1
def predict_polynomial(X, theta):
    return np.einsum("ij,j->i", polynomial_features(X, theta.size - 1), theta)


# %% wrong reversed-coefficients: poly1d
def predict_polynomial(X, theta):
    return np.poly1d(theta)(X[:, 0])


# %% wrong reversed-coefficients: Horner from the wrong end
def predict_polynomial(X, theta):
    out = np.zeros(len(X))
    for t in theta:
        out = out * X[:, 0] + t
    return out


# %% wrong predictions-reordered: sorted as for a plot
def predict_polynomial(X, theta):
    return polynomial_features(np.sort(X, axis=0), len(theta) - 1) @ theta


# %% wrong missing-intercept: loop from one
def predict_polynomial(X, theta):
    return sum(theta[p] * X[:, 0] ** p for p in range(1, len(theta)))


# %% wrong extra-intercept: starts at theta[0] and loops from zero
def predict_polynomial(X, theta):
    out = np.full(len(X), theta[0], dtype=float)
    for p, t in enumerate(theta):
        out += t * X[:, 0] ** p
    return out


# %% wrong degree-off-by-one: loses the last power
def predict_polynomial(X, theta):
    degree = len(theta) - 1
    return sum(theta[p] * X[:, 0] ** p for p in range(degree))


# %% wrong degree-ignored: the docstring's three terms
def predict_polynomial(X, theta):
    x = X[:, 0]
    return sum(t * c for t, c in zip(theta, [1, x, x**2]))


# %% wrong broadcast-residual: flat total plus column terms
def predict_polynomial(X, theta):
    out = np.zeros(len(X))
    for p, t in enumerate(theta):
        out = out + t * X**p
    return out


# %% wrong mutates-input: reverses theta in place
def predict_polynomial(X, theta):
    theta[:] = theta[::-1].copy()
    return np.polyval(theta, X[:, 0])


# %% wrong array-as-number: float of a row
def predict_polynomial(X, theta):
    return np.array([float(np.polyval(theta[::-1], row)) for row in X])


# %% wrong stale-state: a list outside
predictions = []


def predict_polynomial(X, theta):
    for x in X[:, 0]:
        predictions.append(np.polyval(theta[::-1], x))
    return np.array(predictions)


# %% wrong constant-answer: the lesson's parabola typed in
def predict_polynomial(X, theta):
    x = X[:, 0]
    return 23.015 + 19.320 * x - 1.375 * x**2


# %% wrong rescaled-at-predict: standardises the rows given
def predict_polynomial(X, theta):
    z = (X - X.mean()) / (X.std() or 1.0)
    return polynomial_features(z, len(theta) - 1) @ theta


# %% wrong: finds the power by list.index
def predict_polynomial(X, theta):
    ts = list(theta)
    return sum(t * X[:, 0] ** ts.index(t) for t in ts)


# %% wrong: collects in an integer array
def predict_polynomial(X, theta):
    out = np.full(len(X), 0)
    for i, x in enumerate(X[:, 0]):
        out[i] = np.polyval(theta[::-1], x)
    return out


# %% right: Horner
def predict_polynomial(X, theta):
    out = 0
    for c in reversed(theta):
        out = out * X[:, 0] + c
    return out


# %% right: a Polynomial object
def predict_polynomial(X, theta):
    return np.polynomial.Polynomial(theta)(X).flatten()


# %% right: a plain list
def predict_polynomial(X, theta):
    return [math.fsum(c * x**p for p, c in enumerate(theta)) for (x,) in X]


# %% right: own design matrix and einsum
def predict_polynomial(X, theta):
    return np.einsum("ij,j->i", polynomial_features(X, theta.size - 1), theta)


# %% wrong reversed-coefficients: poly1d
def predict_polynomial(X, theta):
    return np.poly1d(theta)(X[:, 0])


# %% wrong reversed-coefficients: Horner from the front
def predict_polynomial(X, theta):
    out = np.zeros(len(X))
    for c in theta:
        out = out * X.ravel() + c
    return out


# %% wrong missing-intercept: starts at power 1
def predict_polynomial(X, theta):
    return sum(theta[p] * X[:, 0] ** p for p in range(1, len(theta)))


# %% wrong extra-intercept: theta[0] added again
def predict_polynomial(X, theta):
    return theta[0] + polynomial_features(X, len(theta) - 1) @ theta


# %% wrong degree-off-by-one: the last term is left out
def predict_polynomial(X, theta):
    degree = len(theta) - 1
    return sum(theta[p] * X[:, 0] ** p for p in range(degree))


# %% wrong degree-ignored: always a parabola
def predict_polynomial(X, theta):
    x = X.ravel()
    return theta[0] + theta[1] * x + theta[2] * x**2


# %% wrong predictions-reordered: sorted for plotting
def predict_polynomial(X, theta):
    return np.polyval(theta[::-1], sorted(X[:, 0]))


# %% wrong broadcast-residual: a flat total plus columns
def predict_polynomial(X, theta):
    out = np.zeros(len(X))
    for p, c in enumerate(theta):
        out = out + c * X**p
    return out


# %% wrong mutates-input: theta reversed in place
def predict_polynomial(X, theta):
    theta[:] = theta[::-1]
    return np.polyval(theta, X[:, 0])


# %% wrong stale-state: a list outside
predictions = []


def predict_polynomial(X, theta):
    for x in X[:, 0]:
        predictions.append(np.polyval(theta[::-1], x))
    return np.array(predictions)


# %% wrong array-as-number: float of a row
def predict_polynomial(X, theta):
    return np.array([float(sum(c * row**p for p, c in enumerate(theta))) for row in X])


# %% wrong constant-answer: the lesson's fit
def predict_polynomial(X, theta):
    return 23.015 + 19.320 * X[:, 0] - 1.375 * X[:, 0] ** 2


# %% wrong rescaled-at-predict: standardises the rows
def predict_polynomial(X, theta):
    x = X[:, 0]
    return np.polyval(theta[::-1], (x - x.mean()) / (x.std() or 1))


# %% wrong: index() finds the first of equal coefficients
def predict_polynomial(X, theta):
    coefs = list(theta)
    return sum(c * X[:, 0] ** coefs.index(c) for c in coefs)


# %% wrong: the coefficient is raised too
def predict_polynomial(X, theta):
    return theta[0] + sum((theta[p] * X[:, 0]) ** p for p in range(1, len(theta)))
