# %% right: scikit-learn throughout
from sklearn.model_selection import cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(PolynomialFeatures(degree), StandardScaler(), Ridge(alpha))
    return -cross_val_score(model, X, y, cv=k, scoring="neg_mean_squared_error").mean()


# %% right: slices worked out by hand, and a running total
def cross_validated_mse(X, y, degree, alpha, k):
    total, start = 0.0, 0
    for fold in range(k):
        stop = start + len(y) // k + (fold < len(y) % k)
        X_fit, y_fit = np.vstack([X[:start], X[stop:]]), np.hstack([y[:start], y[stop:]])
        columns = design_matrix(X, degree, X_fit)
        theta = np.ravel(ridge_fit(np.vstack([columns[:start], columns[stop:]]), y_fit, alpha))
        total += sum((columns[i] @ theta - y[i]) ** 2 for i in range(start, stop)) / (stop - start)
        start = stop
    return total / k


# %% right: KFold, and its own scaling with ddof = 1 and an epsilon
from sklearn.model_selection import KFold


def cross_validated_mse(X, y, degree, alpha, k):
    powers, errors = X ** np.arange(1, degree + 1), []
    for rest, held in KFold(k).split(X):
        scaled = (powers - powers[rest].mean(axis=0)) / (powers[rest].std(axis=0, ddof=1) + 1e-8)
        columns = np.c_[np.ones(len(y)), scaled]
        theta = np.ravel(ridge_fit(columns[rest], y[rest], alpha))
        errors.append(np.mean((columns[held] @ theta - y[held]) ** 2))
    return np.mean(errors, keepdims=True)


# %% wrong scaled-before-split: the scale comes from every row
def cross_validated_mse(X, y, degree, alpha, k):
    rows, errors = np.arange(len(y)), []
    for held in np.array_split(rows, k):
        rest = np.setdiff1d(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X), y[rest], alpha)
        errors.append(np.mean((design_matrix(X[held], degree, X) @ theta - y[held]) ** 2))
    return np.mean(errors)


# %% wrong rescaled-at-predict: the held-out fold scales itself
def cross_validated_mse(X, y, degree, alpha, k):
    rows, errors = np.arange(len(y)), []
    for held in np.array_split(rows, k):
        rest = np.setdiff1d(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        errors.append(np.mean((design_matrix(X[held], degree, X[held]) @ theta - y[held]) ** 2))
    return np.mean(errors)


# %% wrong fit-on-validation: fits every row
def cross_validated_mse(X, y, degree, alpha, k):
    rows, errors = np.arange(len(y)), []
    for held in np.array_split(rows, k):
        rest = rows
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        errors.append(np.mean((design_matrix(X[held], degree, X[rest]) @ theta - y[held]) ** 2))
    return np.mean(errors)


# %% wrong train-val-swapped: fits one fold and measures on the others
def cross_validated_mse(X, y, degree, alpha, k):
    rows, errors = np.arange(len(y)), []
    for rest in np.array_split(rows, k):
        held = np.setdiff1d(rows, rest)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        errors.append(np.mean((design_matrix(X[held], degree, X[rest]) @ theta - y[held]) ** 2))
    return np.mean(errors)


# %% wrong wrong-error-measure: the sum over the folds
def cross_validated_mse(X, y, degree, alpha, k):
    rows, errors = np.arange(len(y)), []
    for held in np.array_split(rows, k):
        rest = np.setdiff1d(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        errors.append(np.mean((design_matrix(X[held], degree, X[rest]) @ theta - y[held]) ** 2))
    return np.sum(errors)


# %% wrong one-fold-only: returns from inside the loop
def cross_validated_mse(X, y, degree, alpha, k):
    rows, errors = np.arange(len(y)), []
    for held in np.array_split(rows, k):
        rest = np.setdiff1d(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        errors.append(np.mean((design_matrix(X[held], degree, X[rest]) @ theta - y[held]) ** 2))
        return np.mean(errors)


# %% wrong wrong-folds: shuffles the rows
def cross_validated_mse(X, y, degree, alpha, k):
    rows, errors = np.arange(len(y)), []
    for held in np.array_split(np.random.permutation(rows), k):
        rest = np.setdiff1d(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        errors.append(np.mean((design_matrix(X[held], degree, X[rest]) @ theta - y[held]) ** 2))
    return np.mean(errors)


# %% wrong wrong-folds: never holds out the left-over rows
def cross_validated_mse(X, y, degree, alpha, k):
    rows, errors = np.arange(len(y)), []
    for held in np.array_split(rows[: len(y) // k * k], k):
        rest = np.setdiff1d(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        errors.append(np.mean((design_matrix(X[held], degree, X[rest]) @ theta - y[held]) ** 2))
    return np.mean(errors)


# %% wrong wrong-folds: always five folds
def cross_validated_mse(X, y, degree, alpha, k):
    rows, errors = np.arange(len(y)), []
    for held in np.array_split(rows, 5):
        rest = np.setdiff1d(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        errors.append(np.mean((design_matrix(X[held], degree, X[rest]) @ theta - y[held]) ** 2))
    return np.mean(errors)


# %% wrong broadcast-residual: theta as a column
def cross_validated_mse(X, y, degree, alpha, k):
    rows, errors = np.arange(len(y)), []
    for held in np.array_split(rows, k):
        rest = np.setdiff1d(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        errors.append(np.mean((design_matrix(X[held], degree, X[rest]) @ theta[:, None] - y[held]) ** 2))
    return np.mean(errors)


# %% wrong penalty-ignored: a fixed alpha
def cross_validated_mse(X, y, degree, alpha, k):
    rows, errors = np.arange(len(y)), []
    for held in np.array_split(rows, k):
        rest = np.setdiff1d(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], 1.0)
        errors.append(np.mean((design_matrix(X[held], degree, X[rest]) @ theta - y[held]) ** 2))
    return np.mean(errors)


# %% wrong degree-ignored: the example's degree
def cross_validated_mse(X, y, degree, alpha, k):
    rows, errors = np.arange(len(y)), []
    for held in np.array_split(rows, k):
        rest = np.setdiff1d(rows, held)
        theta = ridge_fit(design_matrix(X[rest], 20, X[rest]), y[rest], alpha)
        errors.append(np.mean((design_matrix(X[held], 20, X[rest]) @ theta - y[held]) ** 2))
    return np.mean(errors)


# %% wrong degree-off-by-one: counts the constant
def cross_validated_mse(X, y, degree, alpha, k):
    rows, errors = np.arange(len(y)), []
    for held in np.array_split(rows, k):
        rest = np.setdiff1d(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree + 1, X[rest]), y[rest], alpha)
        errors.append(np.mean((design_matrix(X[held], degree + 1, X[rest]) @ theta - y[held]) ** 2))
    return np.mean(errors)


# %% wrong constant-answer: the docstring's example
def cross_validated_mse(X, y, degree, alpha, k):
    return 0.9682


# %% wrong not-scaled-at-predict: the held-out fold stays raw
def cross_validated_mse(X, y, degree, alpha, k):
    errors = []
    for held in np.array_split(np.arange(len(y)), k):
        X_fit = np.delete(X, held, axis=0)
        theta = ridge_fit(design_matrix(X_fit, degree, X_fit), np.delete(y, held), alpha)
        errors.append(np.mean((y[held] - X[held] ** np.arange(degree + 1) @ theta) ** 2))
    return np.mean(errors)


# %% wrong: fitting rows are chosen by value, so repeated x values vanish
def cross_validated_mse(X, y, degree, alpha, k):
    errors = []
    for X_held, y_held in zip(np.array_split(X, k), np.array_split(y, k)):
        keep = ~np.isin(X[:, 0], X_held)
        theta = ridge_fit(design_matrix(X[keep], degree, X[keep]), y[keep], alpha)
        errors.append(np.mean((design_matrix(X_held, degree, X[keep]) @ theta - y_held) ** 2))
    return np.mean(errors)


# %% wrong mutates-input: centres y in place
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    y -= y.mean()
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((guess - y[held]) ** 2))
    return np.mean(errors)


# %% wrong stale-state: errors as a default argument
def cross_validated_mse(X, y, degree, alpha, k, errors=[]):
    rows = np.arange(len(y))
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((guess - y[held]) ** 2))
    return np.mean(errors)


# %% wrong missing-intercept: level not added back
def cross_validated_mse(X, y, degree, alpha, k):
    n = len(X)
    size, extra = divmod(n, k)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for i in range(k):
        stop = start + size + (i < extra)
        fit = np.ones(n, dtype=bool)
        fit[start:stop] = False
        Z = (P - P[fit].mean(axis=0)) / P[fit].std(axis=0, ddof=1)
        level = y[fit].mean()
        w = np.linalg.solve(Z[fit].T @ Z[fit] + alpha * np.eye(degree), Z[fit].T @ (y[fit] - level))
        total += ((Z[~fit] @ w - y[~fit]) ** 2).mean()
        start = stop
    return float(total / k)


# %% wrong variance-for-spread: var for std
def cross_validated_mse(X, y, degree, alpha, k):
    P, errors = X ** np.arange(1, degree + 1), []
    for held in np.array_split(np.arange(len(y)), k):
        rest = np.delete(np.arange(len(y)), held)
        A = np.c_[np.ones(len(y)), (P - P[rest].mean(axis=0)) / P[rest].var(axis=0)]
        errors.append(np.mean((A[held] @ ridge_fit(A[rest], y[rest], alpha) - y[held]) ** 2))
    return np.mean(errors)


# %% wrong squared-mean: the square stands outside the mean
def cross_validated_mse(X, y, degree, alpha, k):
    P, errors = X ** np.arange(1, degree + 1), []
    for held in np.array_split(np.arange(len(y)), k):
        rest = np.delete(np.arange(len(y)), held)
        A = np.c_[np.ones(len(y)), (P - P[rest].mean(axis=0)) / P[rest].std(axis=0)]
        errors.append(np.mean(A[held] @ ridge_fit(A[rest], y[rest], alpha) - y[held]) ** 2)
    return np.mean(errors)
