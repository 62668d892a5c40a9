# %% right: QR
def normal_equations(X_poly, y):
    Q, R = np.linalg.qr(X_poly)
    return np.linalg.solve(R, Q.T @ y)


# %% right: Gauss-Jordan by hand, as a list
def normal_equations(X_poly, y):
    table = np.column_stack([X_poly.T @ X_poly, X_poly.T @ y]).astype(float)
    for i in range(len(table)):
        table[i] = table[i] / table[i, i]
        for j in range(len(table)):
            if j != i:
                table[j] = table[j] - table[j, i] * table[i]
    return table[:, -1].tolist()


# %% right: Cholesky, as a Series
def normal_equations(X_poly, y):
    import pandas as pd
    from scipy.linalg import cho_factor, cho_solve

    return pd.Series(cho_solve(cho_factor(X_poly.T @ X_poly), X_poly.T @ y))


# %% right: textbook inverse
def normal_equations(X_poly, y):
    return np.linalg.inv(X_poly.T.dot(X_poly)).dot(X_poly.T).dot(y)


# %% right: LinearRegression with the intercept put back
def normal_equations(X_poly, y):
    model = LinearRegression().fit(X_poly, y)
    theta = model.coef_.copy()
    theta[0] += model.intercept_
    return theta


# %% wrong intercept-lost: coef_ alone
def normal_equations(X_poly, y):
    return LinearRegression().fit(X_poly, y).coef_


# %% wrong elementwise-inverse: power of minus one
def normal_equations(X_poly, y):
    gram = X_poly.T @ X_poly
    return gram**-1.0 @ (X_poly.T @ y)


# %% wrong extra-intercept: intercept joined to all the weights
def normal_equations(X_poly, y):
    A = np.insert(X_poly, 0, 1.0, axis=1)
    return np.linalg.pinv(A) @ y


# %% wrong reversed-coefficients: polyfit on the x column
def normal_equations(X_poly, y):
    return np.polyfit(X_poly[:, 1], y, X_poly.shape[1] - 1)


# %% wrong: rounded to three places as in the lesson
def normal_equations(X_poly, y):
    return np.linalg.solve(X_poly.T @ X_poly, X_poly.T @ y).round(3)


# %% wrong penalty-added: a little ridge for safety
def normal_equations(X_poly, y):
    gram = X_poly.T @ X_poly + 1e-3 * np.eye(X_poly.shape[1])
    return np.linalg.solve(gram, X_poly.T @ y)


# %% right: cholesky
def normal_equations(X_poly, y):
    from scipy.linalg import cho_factor, cho_solve

    return cho_solve(cho_factor(X_poly.T @ X_poly), X_poly.T @ y)


# %% right: elimination by hand
def normal_equations(X_poly, y):
    M = np.c_[X_poly.T @ X_poly, X_poly.T @ y].astype(float)
    for i in range(len(M)):
        M[i] /= M[i, i]
        for j in range(len(M)):
            if j != i:
                M[j] -= M[j, i] * M[i]
    return M[:, -1].tolist()


# %% right: polyfit on the x column
def normal_equations(X_poly, y):
    return np.polyfit(X_poly[:, 1], y, X_poly.shape[1] - 1)[::-1]


# %% right: sklearn into a series
def normal_equations(X_poly, y):
    import pandas as pd

    model = LinearRegression().fit(X_poly[:, 1:], y)
    return pd.Series([model.intercept_, *model.coef_])


# %% wrong intercept-lost: coef_ only
def normal_equations(X_poly, y):
    model = LinearRegression()
    model.fit(X_poly, y)
    return list(model.coef_)


# %% wrong elementwise-inverse: power minus one
def normal_equations(X_poly, y):
    gram = np.dot(X_poly.T, X_poly)
    return np.dot(gram**-1, np.dot(X_poly.T, y))


# %% wrong extra-intercept: ones inserted again
def normal_equations(X_poly, y):
    return np.linalg.pinv(np.insert(X_poly, 0, 1, axis=1)) @ y


# %% wrong: small coefficients tidied to zero
def normal_equations(X_poly, y):
    theta = np.linalg.solve(X_poly.T @ X_poly, X_poly.T @ y)
    return np.where(abs(theta) < 0.01, 0.0, theta)


# %% right: QR and back substitution
from scipy.linalg import solve_triangular


def normal_equations(X_poly, y):
    Q, R = np.linalg.qr(X_poly)
    return solve_triangular(R, Q.T @ y)


# %% right: Gauss-Jordan by hand
def normal_equations(X_poly, y):
    M = np.column_stack([X_poly.T @ X_poly, X_poly.T @ y]).astype(float)
    for i in range(len(M)):
        M[i] = M[i] / M[i, i]
        for j in range(len(M)):
            if j != i:
                M[j] -= M[j, i] * M[i]
    return M[:, -1]


# %% right: LinearRegression with its intercept put in the first place
def normal_equations(X_poly, y):
    model = LinearRegression().fit(X_poly[:, 1:], y)
    print("R2", model.score(X_poly[:, 1:], y))
    return np.r_[model.intercept_, model.coef_]


# %% right: polyfit on the x column, flipped
def normal_equations(X_poly, y):
    return np.polyfit(X_poly[:, 1], y, X_poly.shape[1] - 1)[::-1]


# %% wrong elementwise-inverse: ** -1
def normal_equations(X_poly, y):
    return (X_poly.T @ X_poly) ** -1 @ X_poly.T @ y


# %% wrong elementwise-inverse: b / A, summed
def normal_equations(X_poly, y):
    A, b = np.dot(X_poly.T, X_poly), np.dot(X_poly.T, y)
    return np.dot(1 / A, b)


# %% wrong extra-intercept: ones again, with pinv
def normal_equations(X_poly, y):
    A = np.c_[np.ones(len(y)), X_poly]
    return np.linalg.pinv(A.T @ A) @ A.T @ y


# %% wrong intercept-lost: coef_ alone
def normal_equations(X_poly, y):
    return LinearRegression().fit(X_poly, y).coef_


# %% wrong missing-intercept: drops the ones
def normal_equations(X_poly, y):
    A = X_poly[:, 1:]
    return np.linalg.solve(A.T @ A, A.T @ y)


# %% wrong reversed-coefficients: polyfit's order
def normal_equations(X_poly, y):
    return np.polyfit(X_poly[:, 1], y, X_poly.shape[1] - 1)


# %% wrong scaled-coefficients: Polynomial.fit without convert
def normal_equations(X_poly, y):
    return np.polynomial.Polynomial.fit(X_poly[:, 1], y, X_poly.shape[1] - 1).coef


# %% wrong scaled-coefficients: columns divided by their norms and not converted back
def normal_equations(X_poly, y):
    A = X_poly / np.linalg.norm(X_poly, axis=0)
    return np.linalg.solve(A.T @ A, A.T @ y)


# %% wrong penalty-added: a small ridge for safety
def normal_equations(X_poly, y):
    G = X_poly.T @ X_poly
    return np.linalg.solve(G + 0.01 * np.eye(len(G)), X_poly.T @ y)


# %% wrong mutates-input: residual computed in y
def normal_equations(X_poly, y):
    theta = np.linalg.lstsq(X_poly, y, rcond=None)[0]
    y -= X_poly @ theta
    print("MSE", np.mean(y**2))
    return theta


# %% wrong array-as-number: float of each row of a column
def normal_equations(X_poly, y):
    theta = np.linalg.inv(X_poly.T @ X_poly) @ X_poly.T @ y.reshape(-1, 1)
    return np.array([float(t) for t in theta])


# %% wrong constant-answer: fits the lesson's students
def normal_equations(X_poly, y):
    A = polynomial_features(hours_train, X_poly.shape[1] - 1)
    return np.linalg.solve(A.T @ A, A.T @ scores_train)


# %% wrong degree-off-by-one: number of columns taken as degree
def normal_equations(X_poly, y):
    return np.polynomial.polynomial.polyfit(X_poly[:, 1], y, X_poly.shape[1])


# %% wrong degree-ignored: always a parabola
def normal_equations(X_poly, y):
    return np.polynomial.polynomial.polyfit(X_poly[:, 1], y, 2)


# %% wrong: rounds to three places
def normal_equations(X_poly, y):
    return np.linalg.solve(X_poly.T @ X_poly, X_poly.T @ y).round(3)


# %% wrong: solves the first p rows exactly
def normal_equations(X_poly, y):
    p = X_poly.shape[1]
    return np.linalg.solve(X_poly[:p], y[:p])


# %% right: QR
def normal_equations(X_poly, y):
    Q, R = np.linalg.qr(X_poly)
    return np.linalg.solve(R, Q.T @ y)


# %% right: Gauss-Jordan by hand
def normal_equations(X_poly, y):
    M = np.column_stack([X_poly.T @ X_poly, X_poly.T @ y]).astype(float)
    for i in range(len(M)):
        M[i] /= M[i, i]
        for j in range(len(M)):
            if j != i:
                M[j] -= M[j, i] * M[i]
    return M[:, -1]


# %% right: LinearRegression with the intercept put back
def normal_equations(X_poly, y):
    model = LinearRegression().fit(X_poly[:, 1:], y)
    print("R^2:", model.score(X_poly[:, 1:], y))
    return np.r_[model.intercept_, model.coef_]


# %% right: Cholesky, returned as a list
from scipy.linalg import cho_factor, cho_solve


def normal_equations(X_poly, y):
    return cho_solve(cho_factor(X_poly.T.dot(X_poly)), X_poly.T.dot(y)).tolist()


# %% wrong elementwise-inverse: power of minus one
def normal_equations(X_poly, y):
    return (X_poly.T @ X_poly) ** -1 @ X_poly.T @ y


# %% wrong elementwise-inverse: divides by the matrix
def normal_equations(X_poly, y):
    A, b = X_poly.T @ X_poly, X_poly.T @ y
    return (b / A).sum(axis=1)


# %% wrong intercept-lost: coef_ alone
def normal_equations(X_poly, y):
    return LinearRegression().fit(X_poly, y).coef_


# %% wrong reversed-coefficients: polyfit's order
def normal_equations(X_poly, y):
    return np.polyfit(X_poly[:, 1], y, X_poly.shape[1] - 1)


# %% wrong extra-intercept: adds ones again
def normal_equations(X_poly, y):
    A = np.c_[np.ones(len(y)), X_poly]
    return np.linalg.pinv(A.T @ A) @ A.T @ y


# %% wrong missing-intercept: drops the ones
def normal_equations(X_poly, y):
    A = X_poly[:, 1:]
    return np.linalg.solve(A.T @ A, A.T @ y)


# %% wrong scaled-coefficients: Polynomial.fit without convert
def normal_equations(X_poly, y):
    return np.polynomial.Polynomial.fit(X_poly[:, 1], y, X_poly.shape[1] - 1).coef


# %% wrong penalty-added: a ridge to keep it invertible
def normal_equations(X_poly, y):
    A = X_poly.T @ X_poly + 0.1 * np.eye(X_poly.shape[1])
    return np.linalg.solve(A, X_poly.T @ y)


# %% wrong degree-off-by-one: the column count used as the degree
def normal_equations(X_poly, y):
    return np.polynomial.polynomial.polyfit(X_poly[:, 1], y, X_poly.shape[1])


# %% wrong mutates-input: centres y in place
def normal_equations(X_poly, y):
    level = y.mean()
    y -= level
    theta = np.linalg.lstsq(X_poly, y, rcond=None)[0]
    theta[0] += level
    return theta


# %% wrong array-as-number: float of each row of a column
def normal_equations(X_poly, y):
    theta = np.linalg.inv(X_poly.T @ X_poly) @ X_poly.T @ y.reshape(-1, 1)
    return np.array([float(t) for t in theta])


# %% wrong: rounds to three places
def normal_equations(X_poly, y):
    return np.linalg.solve(X_poly.T @ X_poly, X_poly.T @ y).round(3)


# %% wrong: each column is fitted on its own
def normal_equations(X_poly, y):
    return (X_poly.T @ y) / np.diag(X_poly.T @ X_poly)


# %% right: Cholesky from scipy
from scipy.linalg import cho_factor, cho_solve


def normal_equations(X_poly, y):
    return cho_solve(cho_factor(X_poly.T @ X_poly), X_poly.T @ y)


# %% right: Gauss-Jordan by hand
def normal_equations(X_poly, y):
    M = np.c_[X_poly.T @ X_poly, X_poly.T @ y].astype(float)
    for i in range(len(M)):
        M[i] /= M[i, i]
        for j in range(len(M)):
            if j != i:
                M[j] -= M[j, i] * M[i]
    return M[:, -1].tolist()


# %% right: polyfit on the x column, turned round
def normal_equations(X_poly, y):
    return np.polyfit(X_poly[:, 1], y, X_poly.shape[1] - 1)[::-1]


# %% right: sklearn, with the intercept put back
def normal_equations(X_poly, y):
    model = LinearRegression().fit(X_poly[:, 1:], y)
    print("R2", model.score(X_poly[:, 1:], y))
    return np.r_[model.intercept_, model.coef_]


# %% wrong elementwise-inverse: power minus one
def normal_equations(X_poly, y):
    return np.dot(np.power(np.dot(X_poly.T, X_poly), -1.0), np.dot(X_poly.T, y))


# %% wrong elementwise-inverse: divides the right side by the matrix
def normal_equations(X_poly, y):
    return ((X_poly.T @ y) / (X_poly.T @ X_poly)).sum(axis=1)


# %% wrong reversed-coefficients: polyfit as it comes
def normal_equations(X_poly, y):
    return np.polyfit(X_poly[:, 1], y, deg=len(X_poly[0]) - 1)


# %% wrong intercept-lost: coef_ alone
def normal_equations(X_poly, y):
    return LinearRegression().fit(X_poly, y).coef_


# %% wrong extra-intercept: adds ones again
def normal_equations(X_poly, y):
    return np.linalg.pinv(np.c_[np.ones(len(y)), X_poly]) @ y


# %% wrong missing-intercept: drops the ones
def normal_equations(X_poly, y):
    A = X_poly[:, 1:]
    return np.linalg.solve(A.T @ A, A.T @ y)


# %% wrong penalty-added: a ridge to keep it invertible
def normal_equations(X_poly, y):
    return np.linalg.inv(X_poly.T @ X_poly + 0.1 * np.eye(X_poly.shape[1])) @ X_poly.T @ y


# %% wrong scaled-coefficients: divides the columns by their largest size and never converts back
def normal_equations(X_poly, y):
    A = X_poly / np.abs(X_poly).max(axis=0)
    return np.linalg.solve(A.T @ A, A.T @ y)


# %% wrong mutates-input: centres y in place
def normal_equations(X_poly, y):
    mean = y.mean()
    y -= mean
    theta = np.linalg.lstsq(X_poly, y, rcond=None)[0]
    theta[0] += mean
    return theta


# %% wrong constant-answer: fits the lesson's scores
def normal_equations(X_poly, y):
    A = polynomial_features(hours_train, X_poly.shape[1] - 1)
    return np.linalg.solve(A.T @ A, A.T @ scores_train)


# %% wrong array-as-number: float of each row of a column
def normal_equations(X_poly, y):
    theta = np.linalg.inv(X_poly.T @ X_poly) @ X_poly.T @ y.reshape(-1, 1)
    return np.array([float(t) for t in theta])


# %% wrong degree-ignored: always a parabola
def normal_equations(X_poly, y):
    return np.polynomial.polynomial.polyfit(X_poly[:, 1], y, 2)


# %% wrong degree-off-by-one: column count taken for the degree
def normal_equations(X_poly, y):
    return np.polynomial.polynomial.polyfit(X_poly[:, 1], y, X_poly.shape[1])


# %% wrong stale-state: keeps the inverse for each shape
inverses = {}


def normal_equations(X_poly, y):
    inverse = inverses.setdefault(X_poly.shape, np.linalg.pinv(X_poly))
    return inverse @ y


# %% wrong: tidies small coefficients to zero
def normal_equations(X_poly, y):
    theta = np.linalg.solve(X_poly.T @ X_poly, X_poly.T @ y)
    return np.where(abs(theta) < 1e-3, 0.0, theta)


# %% wrong: projects on each column separately
def normal_equations(X_poly, y):
    return np.array([c @ y / (c @ c) for c in X_poly.T])


# %% right: QR
def normal_equations(X_poly, y):
    Q, R = np.linalg.qr(X_poly)
    return np.linalg.solve(R, Q.T @ y)


# %% right: Gauss-Jordan by hand
def normal_equations(X_poly, y):
    M = np.c_[X_poly.T @ X_poly, X_poly.T @ y].astype(float)
    for i in range(len(M)):
        M[i] /= M[i, i]
        for j in range(len(M)):
            if j != i:
                M[j] -= M[j, i] * M[i]
    return M[:, -1]


# %% right: polyfit on the x column, turned round
def normal_equations(X_poly, y):
    return np.polyfit(X_poly[:, 1], y, X_poly.shape[1] - 1)[::-1]


# %% right: scikit-learn with the intercept put back, as a list
def normal_equations(X_poly, y):
    model = LinearRegression().fit(X_poly[:, 1:], y)
    return [model.intercept_, *model.coef_]


# %% wrong elementwise-inverse: power minus one
def normal_equations(X_poly, y):
    return (X_poly.T @ X_poly) ** -1.0 @ X_poly.T @ y


# %% wrong elementwise-inverse: divides by the matrix
def normal_equations(X_poly, y):
    return (X_poly.T @ y / (X_poly.T @ X_poly)).sum(axis=1)


# %% wrong intercept-lost: coef_ alone
def normal_equations(X_poly, y):
    return LinearRegression().fit(X_poly, y).coef_


# %% wrong reversed-coefficients: polyfit's order
def normal_equations(X_poly, y):
    return np.polyfit(X_poly[:, 1], y, X_poly.shape[1] - 1)


# %% wrong extra-intercept: adds ones again
def normal_equations(X_poly, y):
    A = np.c_[np.ones(len(y)), X_poly]
    return np.linalg.pinv(A.T @ A) @ A.T @ y


# %% wrong missing-intercept: the ones are dropped
def normal_equations(X_poly, y):
    A = X_poly[:, 1:]
    return np.linalg.solve(A.T @ A, A.T @ y)


# %% wrong penalty-added: Ridge with its default
def normal_equations(X_poly, y):
    from sklearn.linear_model import Ridge

    return Ridge(fit_intercept=False).fit(X_poly, y).coef_


# %% wrong penalty-added unstable-solver: a ridge for safety
def normal_equations(X_poly, y):
    return np.linalg.solve(X_poly.T @ X_poly + 0.01 * np.eye(X_poly.shape[1]), X_poly.T @ y)


# %% wrong scaled-coefficients: Polynomial.fit without convert
def normal_equations(X_poly, y):
    return np.polynomial.Polynomial.fit(X_poly[:, 1], y, X_poly.shape[1] - 1).coef


# %% wrong degree-ignored: always a parabola
def normal_equations(X_poly, y):
    return np.polynomial.polynomial.polyfit(X_poly[:, 1], y, 2)


# %% wrong degree-off-by-one: column count as degree
def normal_equations(X_poly, y):
    return np.polynomial.polynomial.polyfit(X_poly[:, 1], y, X_poly.shape[1])


# %% wrong mutates-input: centres y in place
def normal_equations(X_poly, y):
    level = y.mean()
    y -= level
    theta = np.linalg.lstsq(X_poly, y, rcond=None)[0]
    theta[0] += level
    return theta


# %% wrong constant-answer: the worked example's numbers
def normal_equations(X_poly, y):
    return np.linalg.solve([[4, 2, 6], [2, 6, 8], [6, 8, 18]], [10, 10, 24])


# %% wrong stale-state: inverse cached by shape
_solvers = {}


def normal_equations(X_poly, y):
    if X_poly.shape not in _solvers:
        _solvers[X_poly.shape] = np.linalg.pinv(X_poly)
    return _solvers[X_poly.shape] @ y


# %% wrong array-as-number: float of each row
def normal_equations(X_poly, y):
    theta = np.linalg.solve(X_poly.T @ X_poly, X_poly.T @ y.reshape(-1, 1))
    return np.array([float(t) for t in theta])


# %% wrong misaligned-terms: intercept put last
def normal_equations(X_poly, y):
    model = LinearRegression().fit(X_poly[:, 1:], y)
    return np.append(model.coef_, model.intercept_)


# %% wrong stopped-early: a short descent
def normal_equations(X_poly, y):
    theta = np.zeros(X_poly.shape[1])
    for _ in range(200):
        theta -= X_poly.T @ (X_poly @ theta - y) / (X_poly**2).sum()
    return theta


# %% wrong: rounds to three places
def normal_equations(X_poly, y):
    return np.linalg.lstsq(X_poly, y, rcond=None)[0].round(3)


# %% wrong: each column is fitted alone
def normal_equations(X_poly, y):
    return X_poly.T @ y / np.diag(X_poly.T @ X_poly)
