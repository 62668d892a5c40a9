# %% right: Horner's rule, returned as a column
def predict_polynomial(X, theta):
    total = 0
    for coefficient in theta[::-1]:
        total = total * X + coefficient
    return total


# %% right: numpy's Polynomial
def predict_polynomial(X, theta):
    return np.polynomial.Polynomial(theta)(X.ravel())


# %% right: plain loops
def predict_polynomial(X, theta):
    return [sum(c * row[0] ** power for power, c in enumerate(theta)) for row in X]


# %% right: polyval turned round, and squeezed, so that one row gives one number
def predict_polynomial(X, theta):
    return np.polyval(np.flip(theta), X.squeeze())


# %% wrong reversed-coefficients: polyval as it comes
def predict_polynomial(X, theta):
    return np.polyval(theta, X.ravel())


# %% wrong missing-intercept: the sum starts at the first power
def predict_polynomial(X, theta):
    return sum(theta[power] * X.ravel() ** power for power in range(1, len(theta)))


# %% wrong degree-off-by-one: the sum stops before the degree
def predict_polynomial(X, theta):
    return sum(theta[power] * X.ravel() ** power for power in range(len(theta) - 1))


# %% wrong degree-off-by-one: takes the length of theta for the degree
def predict_polynomial(X, theta):
    return polynomial_features(X, len(theta)) @ theta


# %% wrong degree-ignored: always a parabola
def predict_polynomial(X, theta):
    return theta[0] + theta[1] * X + theta[2] * X**2


# %% wrong broadcast-residual: adds columns to a flat vector
def predict_polynomial(X, theta):
    total = np.zeros(len(X))
    for power, coefficient in enumerate(theta):
        total = total + coefficient * X**power
    return total


# %% wrong mutates-input: keeps the running power in the caller's array
def predict_polynomial(X, theta):
    x, total = X.copy(), theta[0]
    for coefficient in theta[1:]:
        total = total + coefficient * X
        X *= x
    return total


# %% wrong: raises the coefficient to the power too
def predict_polynomial(X, theta):
    return sum((coefficient * X) ** power for power, coefficient in enumerate(theta))


# %% wrong constant-answer: the docstring's example
def predict_polynomial(X, theta):
    return np.array([1.0, 13.0])


# %% wrong predictions-reordered: x is sorted, as for a plot
def predict_polynomial(X, theta):
    return np.polynomial.Polynomial(theta)(np.sort(X.ravel()))


# %% wrong: equal coefficients share one power
def predict_polynomial(X, theta):
    return sum(c * X.ravel() ** theta.tolist().index(c) for c in theta)


# %% wrong predictions-reordered: sorted as for a plot
def predict_polynomial(X, theta):
    return polynomial_features(np.sort(X, axis=0), len(theta) - 1) @ theta


# %% wrong constant-answer: the lesson's coefficients
def predict_polynomial(X, theta):
    x = X.ravel()
    return 23.015 + 19.320 * x - 1.375 * x**2


# %% wrong return-in-loop: returns after the constant
def predict_polynomial(X, theta):
    total = np.zeros(len(X))
    for power, coefficient in enumerate(theta):
        total += coefficient * X[:, 0] ** power
        return total


# %% wrong overwritten-in-loop: assigns each term, and adds none
def predict_polynomial(X, theta):
    total = np.zeros(len(X))
    for power, coefficient in enumerate(theta):
        total = coefficient * X[:, 0] ** power
    return total
