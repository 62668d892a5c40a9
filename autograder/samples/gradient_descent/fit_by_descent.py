# %% right: a random start, giving a column
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, P_new = X ** np.arange(1, degree + 1), X_new ** np.arange(1, degree + 1)
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    A_new = np.c_[np.ones(len(P_new)), standardise(P_new, P)]
    theta, _ = descend(A, y, np.random.randn(A.shape[1]), initial_rate, decay, n_iter, tol)
    return A_new @ np.reshape(theta, (-1, 1))


# %% right: x scaled before expanding, highest power first, a start from ones
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    A = np.vander(np.ravel(standardise(X, X)), degree + 1)
    theta, _ = descend(A, y, np.ones(degree + 1), initial_rate, decay, n_iter, tol)
    return list(np.polyval(np.ravel(theta), np.ravel(standardise(X_new, X))))


# %% right: the mean of y is the intercept, and scikit-learn scales
from sklearn.preprocessing import StandardScaler


def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    def expand(rows):
        return np.hstack([rows**k for k in range(1, degree + 1)])

    scaler = StandardScaler().fit(expand(X))
    w, _ = descend(
        scaler.transform(expand(X)), y - y.mean(), np.zeros(degree), initial_rate, decay, n_iter, tol
    )
    return y.mean() + scaler.transform(expand(X_new)) @ np.ravel(w)


# %% wrong rescaled-at-predict: the new rows scale themselves
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, P_new = X ** np.arange(1, degree + 1), X_new ** np.arange(1, degree + 1)
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    A_new = np.c_[np.ones(len(P_new)), standardise(P_new, P_new)]
    theta, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return A_new @ theta


# %% wrong not-scaled-at-predict: the new rows stay raw
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, P_new = X ** np.arange(1, degree + 1), X_new ** np.arange(1, degree + 1)
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    A_new = np.c_[np.ones(len(P_new)), P_new]
    theta, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return A_new @ theta


# %% wrong unscaled-features: nothing is scaled
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, P_new = X ** np.arange(1, degree + 1), X_new ** np.arange(1, degree + 1)
    A = np.c_[np.ones(len(P)), P]
    A_new = np.c_[np.ones(len(P_new)), P_new]
    theta, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return A_new @ theta


# %% wrong missing-intercept: no ones
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, P_new = X ** np.arange(1, degree + 1), X_new ** np.arange(1, degree + 1)
    A = standardise(P, P)
    A_new = standardise(P_new, P)
    theta, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return A_new @ theta


# %% wrong scaled-bias-column: the ones are standardised
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, P_new = X ** np.arange(degree + 1), X_new ** np.arange(degree + 1)
    A = standardise(P, P)
    A_new = standardise(P_new, P)
    theta, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return A_new @ theta


# %% wrong degree-off-by-one: the powers end one early
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, P_new = X ** np.arange(1, degree), X_new ** np.arange(1, degree)
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    A_new = np.c_[np.ones(len(P_new)), standardise(P_new, P)]
    theta, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return A_new @ theta


# %% wrong degree-ignored: always cubic
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, P_new = X ** np.arange(1, 4), X_new ** np.arange(1, 4)
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    A_new = np.c_[np.ones(len(P_new)), standardise(P_new, P)]
    theta, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return A_new @ theta


# %% wrong not-iterative: lstsq
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, P_new = X ** np.arange(1, degree + 1), X_new ** np.arange(1, degree + 1)
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    A_new = np.c_[np.ones(len(P_new)), standardise(P_new, P)]
    theta = np.linalg.lstsq(A, y)[0]
    return A_new @ theta


# %% wrong setting-ignored: the decay is not passed on
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, P_new = X ** np.arange(1, degree + 1), X_new ** np.arange(1, degree + 1)
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    A_new = np.c_[np.ones(len(P_new)), standardise(P_new, P)]
    theta, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, 0, n_iter, tol)
    return A_new @ theta


# %% wrong mutates-input: y is centred in place
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, P_new = X ** np.arange(1, degree + 1), X_new ** np.arange(1, degree + 1)
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    A_new = np.c_[np.ones(len(P_new)), standardise(P_new, P)]
    level = y.mean()
    y -= level
    theta, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return level + A_new @ theta


# %% wrong constant-answer: it fits the lesson's data, whatever it is given
def fit_by_descent(rows, targets, X_new, degree, initial_rate, decay, n_iter, tol):
    P, P_new = X ** np.arange(1, degree + 1), X_new ** np.arange(1, degree + 1)
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    A_new = np.c_[np.ones(len(P_new)), standardise(P_new, P)]
    theta, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return A_new @ theta


# %% wrong constant-answer: it predicts the training rows
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, P_new = X ** np.arange(1, degree + 1), X_new ** np.arange(1, degree + 1)
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    A_new = np.c_[np.ones(len(P_new)), standardise(P_new, P)]
    theta, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return A @ theta


# %% wrong broadcast-residual: a column of weights is added to a flat vector
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, P_new = X ** np.arange(1, degree + 1), X_new ** np.arange(1, degree + 1)
    A, A_new = (np.c_[np.ones(len(rows)), standardise(rows, P)] for rows in (P, P_new))
    theta, _ = descend(A, y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return A_new[:, 0] * theta[0] + A_new[:, 1:] @ theta[1:, None]


# %% wrong: decay and tol change places
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, P_new = X ** np.arange(1, degree + 1), X_new ** np.arange(1, degree + 1)
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    theta, _ = descend(A, y, np.zeros(degree + 1), initial_rate, tol, n_iter, decay)
    return np.c_[np.ones(len(P_new)), standardise(P_new, P)] @ theta


# %% wrong: one step fewer than n_iter
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, P_new = X ** np.arange(1, degree + 1), X_new ** np.arange(1, degree + 1)
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    theta, _ = descend(A, y, np.zeros(degree + 1), initial_rate, decay, n_iter - 1, tol)
    return np.c_[np.ones(len(P_new)), standardise(P_new, P)] @ theta


# %% wrong wrong-axis: one mean and spread for the table
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P = np.hstack([X**p for p in range(1, degree + 1)])
    Q = np.hstack([X_new**p for p in range(1, degree + 1)])
    mu, sd = P.mean(), P.std()
    A = np.c_[np.ones(len(P)), (P - mu) / sd]
    B = np.c_[np.ones(len(Q)), (Q - mu) / sd]
    w = descend(A, y, np.ones(A.shape[1]), initial_rate, decay, n_iter, tol)[0]
    return B @ w


# %% wrong stopped-early: n_iter is capped
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    A, B = (np.c_[np.ones(len(rows)), standardise(rows**exponents, X**exponents)] for rows in (X, X_new))
    return B @ descend(A, y, np.zeros(degree + 1), initial_rate, decay, min(n_iter, 5000), tol)[0]


# %% wrong not-centred: the powers are only divided by their spreads
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    A, B = (np.c_[np.ones(len(rows)), rows**exponents / (X**exponents).std(axis=0)] for rows in (X, X_new))
    return B @ descend(A, y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)[0]
