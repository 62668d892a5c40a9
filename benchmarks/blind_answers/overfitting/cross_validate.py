# %% right: hand-counted fold sizes
def cross_validated_mse(X, y, degree, alpha, k):
    n = len(y)
    start = 0
    total = 0
    for fold in range(k):
        size = n // k
        if fold < n % k:
            size += 1
        held = list(range(start, start + size))
        rest = [i for i in range(n) if i not in held]
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guesses = np.dot(design_matrix(X[held], degree, X[rest]), theta)
        total += sum((guesses - y[held]) ** 2) / size
        start += size
    return total / k


# %% right: cross_val_score on a pipeline
from sklearn.model_selection import cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha))
    return -cross_val_score(model, X, y, cv=k, scoring="neg_mean_squared_error").mean()


# %% right: fold labels and a pandas groupby
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    fold = np.sort(np.arange(len(y)) % k)
    squared = np.zeros(len(y))
    for f in range(k):
        out = fold == f
        A = design_matrix(X, degree, X[~out])
        squared[out] = (A[out] @ ridge_fit(A[~out], y[~out], alpha) - y[out]) ** 2
    return pd.Series(squared).groupby(fold).mean().mean()


# %% right: rotating queue of blocks
from collections import deque


def cross_validated_mse(X, y, degree, alpha, k):
    blocks = deque(np.array_split(np.column_stack([X, y]), k))
    scores = []
    for _ in range(k):
        held = blocks.popleft()
        rest = np.vstack(list(blocks))
        theta = ridge_fit(design_matrix(rest[:, :1], degree, rest[:, :1]), rest[:, 1], alpha)
        r = design_matrix(held[:, :1], degree, rest[:, :1]) @ theta - held[:, 1]
        scores.append(r @ r / r.size)
        blocks.append(held)
    return float(np.average(scores))


# %% wrong scaled-before-split: design matrix built once
from sklearn.model_selection import KFold


def cross_validated_mse(X, y, degree, alpha, k):
    A = design_matrix(X, degree, X)
    errors = []
    for fit, held in KFold(k).split(A):
        errors.append(np.mean((A[held] @ ridge_fit(A[fit], y[fit], alpha) - y[held]) ** 2))
    return np.mean(errors)


# %% wrong wrong-folds: edges from linspace
def cross_validated_mse(X, y, degree, alpha, k):
    edges = np.linspace(0, len(y), k + 1).astype(int)
    errors = []
    for a, b in zip(edges, edges[1:]):
        X_fit = np.concatenate([X[:a], X[b:]])
        theta = ridge_fit(design_matrix(X_fit, degree, X_fit), np.concatenate([y[:a], y[b:]]), alpha)
        errors.append(np.mean((design_matrix(X[a:b], degree, X_fit) @ theta - y[a:b]) ** 2))
    return np.mean(errors)


# %% wrong one-fold-only: return indented into the loop
def cross_validated_mse(X, y, degree, alpha, k):
    errors = []
    for held in np.array_split(np.arange(len(y)), k):
        X_fit = np.delete(X, held, axis=0)
        theta = ridge_fit(design_matrix(X_fit, degree, X_fit), np.delete(y, held), alpha)
        errors.append(np.mean((design_matrix(X[held], degree, X_fit) @ theta - y[held]) ** 2))
        return np.mean(errors)


# %% wrong: fitting rows are chosen by value, so repeated x values vanish
def cross_validated_mse(X, y, degree, alpha, k):
    errors = []
    for X_held, y_held in zip(np.array_split(X, k), np.array_split(y, k)):
        keep = ~np.isin(X[:, 0], X_held)
        theta = ridge_fit(design_matrix(X[keep], degree, X[keep]), y[keep], alpha)
        errors.append(np.mean((design_matrix(X_held, degree, X[keep]) @ theta - y_held) ** 2))
    return np.mean(errors)


# %% right: array_split
def cross_validated_mse(X, y, degree, alpha, k):
    errors = []
    for held in np.array_split(np.arange(len(y)), k):
        rest = np.setdiff1d(np.arange(len(y)), held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((guess - y[held]) ** 2))
    return np.mean(errors)


# %% right: cross_val_score
def cross_validated_mse(X, y, degree, alpha, k):
    from sklearn.model_selection import cross_val_score

    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha, solver="svd")
    )
    return -cross_val_score(model, X, y, cv=k, scoring="neg_mean_squared_error").mean()


# %% right: counting by hand
def cross_validated_mse(X, y, degree, alpha, k):
    size, extra = divmod(len(y), k)
    start = 0
    total = 0.0
    for i in range(k):
        stop = start + size + (i < extra)
        X_fit = np.concatenate([X[:start], X[stop:]])
        y_fit = np.concatenate([y[:start], y[stop:]])
        theta = ridge_fit(design_matrix(X_fit, degree, X_fit), y_fit, alpha)
        r = y[start:stop] - design_matrix(X[start:stop], degree, X_fit) @ theta
        total += float(r @ r) / len(r)
        start = stop
    return total / k


# %% right: fold labels and groupby
def cross_validated_mse(X, y, degree, alpha, k):
    import pandas as pd

    fold = np.sort(np.arange(len(y)) % k)
    guess = np.empty(len(y))
    for i in range(k):
        A = design_matrix(X, degree, X[fold != i])
        guess[fold == i] = A[fold == i] @ ridge_fit(A[fold != i], y[fold != i], alpha)
    return pd.Series((y - guess) ** 2).groupby(fold).mean().mean()


# %% wrong scaled-before-split: all rows
def cross_validated_mse(X, y, degree, alpha, k):
    errors = []
    for held in np.array_split(np.arange(len(y)), k):
        rest = np.setdiff1d(np.arange(len(y)), held)
        theta = ridge_fit(design_matrix(X[rest], degree, X), y[rest], alpha)
        guess = design_matrix(X[held], degree, X) @ theta
        errors.append(np.mean((guess - y[held]) ** 2))
    return np.mean(errors)


# %% wrong wrong-folds: left-overs last
def cross_validated_mse(X, y, degree, alpha, k):
    size, extra = divmod(len(y), k)
    start = 0
    total = 0.0
    for i in range(k):
        stop = start + size + (i >= k - extra)
        X_fit = np.concatenate([X[:start], X[stop:]])
        y_fit = np.concatenate([y[:start], y[stop:]])
        theta = ridge_fit(design_matrix(X_fit, degree, X_fit), y_fit, alpha)
        r = y[start:stop] - design_matrix(X[start:stop], degree, X_fit) @ theta
        total += float(r @ r) / len(r)
        start = stop
    return total / k


# %% wrong one-fold-only: total overwritten
def cross_validated_mse(X, y, degree, alpha, k):
    size, extra = divmod(len(y), k)
    start = 0
    total = 0.0
    for i in range(k):
        stop = start + size + (i < extra)
        X_fit = np.concatenate([X[:start], X[stop:]])
        y_fit = np.concatenate([y[:start], y[stop:]])
        theta = ridge_fit(design_matrix(X_fit, degree, X_fit), y_fit, alpha)
        r = y[start:stop] - design_matrix(X[start:stop], degree, X_fit) @ theta
        total = float(r @ r) / len(r)
        start = stop
    return total


# %% wrong: median of folds
def cross_validated_mse(X, y, degree, alpha, k):
    errors = []
    for held in np.array_split(np.arange(len(y)), k):
        rest = np.setdiff1d(np.arange(len(y)), held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((guess - y[held]) ** 2))
    return np.median(errors)


# %% wrong: held-out rows scaled by all the rows
def cross_validated_mse(X, y, degree, alpha, k):
    errors = []
    for held in np.array_split(np.arange(len(y)), k):
        rest = np.setdiff1d(np.arange(len(y)), held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X) @ theta
        errors.append(np.mean((guess - y[held]) ** 2))
    return np.mean(errors)


# %% right: array_split and the helpers
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((guess - y[held]) ** 2))
    return np.mean(errors)


# %% right: cross_val_score
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=alpha, solver="svd")
    )
    scores = cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error")
    return -scores.mean()


# %% right: pandas, fold labels, ddof 1
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    P = pd.DataFrame({p: X[:, 0] ** p for p in range(1, degree + 1)})
    size, extra = divmod(len(y), k)
    label = np.repeat(range(k), [size + (i < extra) for i in range(k)])
    total = 0
    for fold in range(k):
        out = label == fold
        Z = (P - P[~out].mean()) / P[~out].std()
        Z.insert(0, "one", 1.0)
        A = Z.to_numpy()
        theta = ridge_fit(A[~out], y[~out], alpha)
        total += ((y[out] - A[out] @ theta) ** 2).mean()
    return total / k


# %% right: moving slice, own solve, prints
def cross_validated_mse(X, y, degree, alpha, k):
    start, found = 0, []
    while k:
        stop = start - (-(len(y) - start) // k)
        X_fit, y_fit = np.vstack([X[:start], X[stop:]]), np.hstack([y[:start], y[stop:]])
        A = design_matrix(X_fit, degree, X_fit)
        w = np.linalg.solve(A.T @ A + np.diag([0] + [alpha] * degree), A.T @ y_fit)
        r = design_matrix(X[start:stop], degree, X_fit) @ w - y[start:stop]
        found.append(float(r @ r) / len(r))
        start, k = stop, k - 1
    print(found)
    return sum(found) / len(found)


# %% wrong scaled-before-split: all rows set the scale
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X), y[rest], alpha)
        guess = design_matrix(X[held], degree, X) @ theta
        errors.append(np.mean((guess - y[held]) ** 2))
    return np.mean(errors)


# %% wrong scaled-before-split: statistics of the whole table
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    P = pd.DataFrame({p: X[:, 0] ** p for p in range(1, degree + 1)})
    size, extra = divmod(len(y), k)
    label = np.repeat(range(k), [size + (i < extra) for i in range(k)])
    total = 0
    for fold in range(k):
        out = label == fold
        Z = (P - P.mean()) / P.std(ddof=0)
        Z.insert(0, "one", 1.0)
        A = Z.to_numpy()
        theta = ridge_fit(A[~out], y[~out], alpha)
        total += ((y[out] - A[out] @ theta) ** 2).mean()
    return total / k


# %% wrong rescaled-at-predict: held-out fold scaled by itself
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[held]) @ theta
        errors.append(np.mean((guess - y[held]) ** 2))
    return np.mean(errors)


# %% wrong not-scaled-at-predict: raw powers for the fold
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = X[held] ** np.arange(degree + 1) @ theta
        errors.append(np.mean((guess - y[held]) ** 2))
    return np.mean(errors)


# %% wrong wrong-folds: shuffled
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=alpha, solver="svd")
    )
    scores = cross_val_score(
        model, X, y, cv=KFold(k, shuffle=True, random_state=0), scoring="neg_mean_squared_error"
    )
    return -scores.mean()


# %% wrong wrong-folds: last fold takes the left-over rows
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    P = pd.DataFrame({p: X[:, 0] ** p for p in range(1, degree + 1)})
    size, extra = divmod(len(y), k)
    label = np.repeat(range(k), [size] * (k - 1) + [size + extra])
    total = 0
    for fold in range(k):
        out = label == fold
        Z = (P - P[~out].mean()) / P[~out].std(ddof=0)
        Z.insert(0, "one", 1.0)
        A = Z.to_numpy()
        theta = ridge_fit(A[~out], y[~out], alpha)
        total += ((y[out] - A[out] @ theta) ** 2).mean()
    return total / k


# %% wrong wrong-folds: pooled over rows
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.extend((guess - y[held]) ** 2)
    return np.mean(errors)


# %% wrong one-fold-only: return inside the loop
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((guess - y[held]) ** 2))
        return np.mean(errors)


# %% wrong fit-on-validation: ridge fitted to every row
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    P = pd.DataFrame({p: X[:, 0] ** p for p in range(1, degree + 1)})
    size, extra = divmod(len(y), k)
    label = np.repeat(range(k), [size + (i < extra) for i in range(k)])
    total = 0
    for fold in range(k):
        out = label == fold
        Z = (P - P[~out].mean()) / P[~out].std(ddof=0)
        Z.insert(0, "one", 1.0)
        A = Z.to_numpy()
        theta = ridge_fit(A, y, alpha)
        total += ((y[out] - A[out] @ theta) ** 2).mean()
    return total / k


# %% wrong train-val-swapped: fits the fold and scores the rest
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for rest in np.array_split(rows, k):
        held = np.delete(rows, rest)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((guess - y[held]) ** 2))
    return np.mean(errors)


# %% wrong wrong-error-measure: RMSE
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=alpha, solver="svd")
    )
    scores = cross_val_score(model, X, y, cv=KFold(k), scoring="neg_root_mean_squared_error")
    return -scores.mean()


# %% wrong wrong-error-measure: sum over the folds
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    P = pd.DataFrame({p: X[:, 0] ** p for p in range(1, degree + 1)})
    size, extra = divmod(len(y), k)
    label = np.repeat(range(k), [size + (i < extra) for i in range(k)])
    total = 0
    for fold in range(k):
        out = label == fold
        Z = (P - P[~out].mean()) / P[~out].std(ddof=0)
        Z.insert(0, "one", 1.0)
        A = Z.to_numpy()
        theta = ridge_fit(A[~out], y[~out], alpha)
        total += ((y[out] - A[out] @ theta) ** 2).mean()
    return total


# %% wrong penalty-ignored: Ridge default
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(solver="svd")
    )
    scores = cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error")
    return -scores.mean()


# %% wrong penalty-rescaled: alpha times the rows
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha * len(rest))
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((guess - y[held]) ** 2))
    return np.mean(errors)


# %% wrong penalised-intercept: Ridge on the design matrix, no own intercept
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = Ridge(alpha, fit_intercept=False).fit(design_matrix(X[rest], degree, X[rest]), y[rest]).coef_
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((guess - y[held]) ** 2))
    return np.mean(errors)


# %% wrong intercept-lost missing-intercept: only coef_ is used
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = Ridge(alpha).fit(design_matrix(X[rest], degree, X[rest]), y[rest]).coef_
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((guess - y[held]) ** 2))
    return np.mean(errors)


# %% wrong scaled-before-expanding: scaler first
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        StandardScaler(), PolynomialFeatures(degree, include_bias=False), Ridge(alpha=alpha, solver="svd")
    )
    scores = cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error")
    return -scores.mean()


# %% wrong unscaled-features: no scaler
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(PolynomialFeatures(degree, include_bias=False), Ridge(alpha=alpha, solver="svd"))
    scores = cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error")
    return -scores.mean()


# %% wrong degree-off-by-one: range ends at degree
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    P = pd.DataFrame({p: X[:, 0] ** p for p in range(1, degree)})
    size, extra = divmod(len(y), k)
    label = np.repeat(range(k), [size + (i < extra) for i in range(k)])
    total = 0
    for fold in range(k):
        out = label == fold
        Z = (P - P[~out].mean()) / P[~out].std(ddof=0)
        Z.insert(0, "one", 1.0)
        A = Z.to_numpy()
        theta = ridge_fit(A[~out], y[~out], alpha)
        total += ((y[out] - A[out] @ theta) ** 2).mean()
    return total / k


# %% wrong degree-ignored: 20 typed in
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], 20, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], 20, X[rest]) @ theta
        errors.append(np.mean((guess - y[held]) ** 2))
    return np.mean(errors)


# %% wrong broadcast-residual: theta as a column
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ np.reshape(theta, (-1, 1))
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


# %% wrong constant-answer: lesson data
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=alpha, solver="svd")
    )
    scores = cross_val_score(model, X_quadratic, y_quadratic, cv=KFold(k), scoring="neg_mean_squared_error")
    return -scores.mean()


# %% wrong wrong-error-measure: sign of the scores kept
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=alpha, solver="svd")
    )
    scores = cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error")
    return scores.mean()


# %% wrong: median of the folds
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((guess - y[held]) ** 2))
    return np.median(errors)


# %% right: array_split and the lesson helpers
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.mean(errors)


# %% right: cross_val_score
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha, solver="svd")
    )
    scores = cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error")
    return -scores.mean()


# %% right: divmod, masks, own ridge, ddof 1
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
        total += ((Z[~fit] @ w + level - y[~fit]) ** 2).mean()
        start = stop
    return float(total / k)


# %% right: pandas fold labels and groupby, prints
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    df = pd.DataFrame({"x": X[:, 0], "y": y, "fold": np.sort(np.arange(len(y)) % k), "sq": 0.0})
    for f in range(k):
        out = (df.fold == f).to_numpy()
        A = design_matrix(X, degree, X[~out])
        theta = ridge_fit(A[~out], y[~out], alpha)
        df.loc[out, "sq"] = (A[out] @ theta - y[out]) ** 2
    per_fold = df.groupby("fold")["sq"].mean()
    print(per_fold.round(3).tolist())
    return per_fold.mean()


# %% wrong scaled-before-split: all rows set the scale
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    df = pd.DataFrame({"x": X[:, 0], "y": y, "fold": np.sort(np.arange(len(y)) % k), "sq": 0.0})
    for f in range(k):
        out = (df.fold == f).to_numpy()
        A = design_matrix(X, degree, X)
        theta = ridge_fit(A[~out], y[~out], alpha)
        df.loc[out, "sq"] = (A[out] @ theta - y[out]) ** 2
    per_fold = df.groupby("fold")["sq"].mean()
    print(per_fold.round(3).tolist())
    return per_fold.mean()


# %% wrong scaled-before-split: transforms before cross_val_score
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    Z = StandardScaler().fit_transform(PolynomialFeatures(degree, include_bias=False).fit_transform(X))
    scores = cross_val_score(Ridge(alpha), Z, y, cv=KFold(k), scoring="neg_mean_squared_error")
    return -scores.mean()


# %% wrong wrong-folds: shuffled
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha, solver="svd")
    )
    scores = cross_val_score(
        model, X, y, cv=KFold(k, shuffle=True, random_state=1), scoring="neg_mean_squared_error"
    )
    return -scores.mean()


# %% wrong wrong-folds: last fold takes the left-over rows
def cross_validated_mse(X, y, degree, alpha, k):
    n = len(X)
    size, extra = divmod(n, k)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for i in range(k):
        stop = n if i == k - 1 else start + size
        fit = np.ones(n, dtype=bool)
        fit[start:stop] = False
        Z = (P - P[fit].mean(axis=0)) / P[fit].std(axis=0, ddof=1)
        level = y[fit].mean()
        w = np.linalg.solve(Z[fit].T @ Z[fit] + alpha * np.eye(degree), Z[fit].T @ (y[fit] - level))
        total += ((Z[~fit] @ w + level - y[~fit]) ** 2).mean()
        start = stop
    return float(total / k)


# %% wrong wrong-folds: pooled over rows
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    df = pd.DataFrame({"x": X[:, 0], "y": y, "fold": np.sort(np.arange(len(y)) % k), "sq": 0.0})
    for f in range(k):
        out = (df.fold == f).to_numpy()
        A = design_matrix(X, degree, X[~out])
        theta = ridge_fit(A[~out], y[~out], alpha)
        df.loc[out, "sq"] = (A[out] @ theta - y[out]) ** 2
    per_fold = df.groupby("fold")["sq"].mean()
    print(per_fold.round(3).tolist())
    return df["sq"].mean()


# %% wrong one-fold-only: return inside the loop
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
        return np.mean(errors)


# %% wrong fit-on-validation: fits on every row
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    df = pd.DataFrame({"x": X[:, 0], "y": y, "fold": np.sort(np.arange(len(y)) % k), "sq": 0.0})
    for f in range(k):
        out = (df.fold == f).to_numpy()
        A = design_matrix(X, degree, X[~out])
        theta = ridge_fit(A, y, alpha)
        df.loc[out, "sq"] = (A[out] @ theta - y[out]) ** 2
    per_fold = df.groupby("fold")["sq"].mean()
    print(per_fold.round(3).tolist())
    return per_fold.mean()


# %% wrong train-val-swapped fit-on-validation: scores the fitting rows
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
        total += ((Z[fit] @ w + level - y[fit]) ** 2).mean()
        start = stop
    return float(total / k)


# %% wrong rescaled-at-predict: fold scaled by itself
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[held]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.mean(errors)


# %% wrong not-scaled-at-predict: raw powers for the fold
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
        total += ((P[~fit] @ w + level - y[~fit]) ** 2).mean()
        start = stop
    return float(total / k)


# %% wrong wrong-error-measure: RMSE
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha, solver="svd")
    )
    scores = cross_val_score(model, X, y, cv=KFold(k), scoring="neg_root_mean_squared_error")
    return -scores.mean()


# %% wrong wrong-error-measure: sum of the fold errors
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
        total += ((Z[~fit] @ w + level - y[~fit]) ** 2).mean()
        start = stop
    return float(total)


# %% wrong unscaled-features: no scaler
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(PolynomialFeatures(degree, include_bias=False), Ridge(alpha, solver="svd"))
    scores = cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error")
    return -scores.mean()


# %% wrong scaled-before-expanding: scaler first
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        StandardScaler(), PolynomialFeatures(degree, include_bias=False), Ridge(alpha, solver="svd")
    )
    scores = cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error")
    return -scores.mean()


# %% wrong penalty-ignored: default alpha
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(solver="svd")
    )
    scores = cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error")
    return -scores.mean()


# %% wrong penalty-rescaled: alpha times the rows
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
        w = np.linalg.solve(
            Z[fit].T @ Z[fit] + alpha * fit.sum() * np.eye(degree), Z[fit].T @ (y[fit] - level)
        )
        total += ((Z[~fit] @ w + level - y[~fit]) ** 2).mean()
        start = stop
    return float(total / k)


# %% wrong penalty-off-diagonal: adds the bare number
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
        w = np.linalg.solve(Z[fit].T @ Z[fit] + alpha * np.ones(degree), Z[fit].T @ (y[fit] - level))
        total += ((Z[~fit] @ w + level - y[~fit]) ** 2).mean()
        start = stop
    return float(total / k)


# %% wrong penalised-intercept: Ridge on the ones column
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = Ridge(alpha, fit_intercept=False).fit(design_matrix(X[rest], degree, X[rest]), y[rest]).coef_
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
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


# %% wrong wrong-axis: one mean and std
def cross_validated_mse(X, y, degree, alpha, k):
    n = len(X)
    size, extra = divmod(n, k)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for i in range(k):
        stop = start + size + (i < extra)
        fit = np.ones(n, dtype=bool)
        fit[start:stop] = False
        Z = (P - P[fit].mean()) / P[fit].std()
        level = y[fit].mean()
        w = np.linalg.solve(Z[fit].T @ Z[fit] + alpha * np.eye(degree), Z[fit].T @ (y[fit] - level))
        total += ((Z[~fit] @ w + level - y[~fit]) ** 2).mean()
        start = stop
    return float(total / k)


# %% wrong degree-ignored: 20 typed in
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    df = pd.DataFrame({"x": X[:, 0], "y": y, "fold": np.sort(np.arange(len(y)) % k), "sq": 0.0})
    for f in range(k):
        out = (df.fold == f).to_numpy()
        A = design_matrix(X, 20, X[~out])
        theta = ridge_fit(A[~out], y[~out], alpha)
        df.loc[out, "sq"] = (A[out] @ theta - y[out]) ** 2
    per_fold = df.groupby("fold")["sq"].mean()
    print(per_fold.round(3).tolist())
    return per_fold.mean()


# %% wrong degree-off-by-one: one power more
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree + 1, include_bias=False), StandardScaler(), Ridge(alpha, solver="svd")
    )
    scores = cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error")
    return -scores.mean()


# %% wrong constant-answer wrong-folds: always five folds
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha, solver="svd")
    )
    scores = cross_val_score(model, X, y, cv=5, scoring="neg_mean_squared_error")
    return -scores.mean()


# %% wrong broadcast-residual: column y
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held, None] - guess) ** 2))
    return np.mean(errors)


# %% wrong stale-state: errors as a default argument
def cross_validated_mse(X, y, degree, alpha, k, errors=[]):
    rows = np.arange(len(y))
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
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
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.mean(errors)


# %% wrong: median of the folds
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    df = pd.DataFrame({"x": X[:, 0], "y": y, "fold": np.sort(np.arange(len(y)) % k), "sq": 0.0})
    for f in range(k):
        out = (df.fold == f).to_numpy()
        A = design_matrix(X, degree, X[~out])
        theta = ridge_fit(A[~out], y[~out], alpha)
        df.loc[out, "sq"] = (A[out] @ theta - y[out]) ** 2
    per_fold = df.groupby("fold")["sq"].mean()
    print(per_fold.round(3).tolist())
    return per_fold.median()


# %% wrong wrong-error-measure: negative score returned as it is
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha, solver="svd")
    )
    scores = cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error")
    return scores.mean()


# %% right: array_split and the lesson helpers
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.mean(errors)


# %% right: cross_val_score
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=alpha)
    )
    return -cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error").mean()


# %% right: running offsets, masks, own scaling with ddof 1
def cross_validated_mse(X, y, degree, alpha, k):
    n = len(y)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        size = n // k + (fold < n % k)
        out = np.zeros(n, dtype=bool)
        out[start : start + size] = True
        start += size
        mu, sd = P[~out].mean(axis=0), P[~out].std(axis=0, ddof=1)
        A = np.c_[np.ones(n), (P - mu) / sd]
        theta = ridge_fit(A[~out], y[~out], alpha)
        total += ((A[out] @ theta - y[out]) ** 2).mean()
    return total / k


# %% right: pandas groupby on fold labels
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    df = pd.DataFrame({"x": X[:, 0], "y": y, "fold": np.sort(np.arange(len(y)) % k), "sq": 0.0})
    for f in range(k):
        fit, test = df[df.fold != f], df[df.fold == f]
        model = Ridge(alpha).fit(design_matrix(fit.x.values, degree, fit.x.values)[:, 1:], fit.y)
        df.loc[test.index, "sq"] = (
            test.y - model.predict(design_matrix(test.x.values, degree, fit.x.values)[:, 1:])
        ) ** 2
    return float(df.groupby("fold").sq.mean().mean())


# %% wrong scaled-before-split: all of X sets the scale
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X), y[rest], alpha)
        guess = design_matrix(X[held], degree, X) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.mean(errors)


# %% wrong scaled-before-split: statistics of all the powers
def cross_validated_mse(X, y, degree, alpha, k):
    n = len(y)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        size = n // k + (fold < n % k)
        out = np.zeros(n, dtype=bool)
        out[start : start + size] = True
        start += size
        mu, sd = P.mean(axis=0), P.std(axis=0)
        A = np.c_[np.ones(n), (P - mu) / sd]
        theta = ridge_fit(A[~out], y[~out], alpha)
        total += ((A[out] @ theta - y[out]) ** 2).mean()
    return total / k


# %% wrong rescaled-at-predict: held-out fold scaled by itself
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[held]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.mean(errors)


# %% wrong not-scaled-at-predict: raw powers held out
def cross_validated_mse(X, y, degree, alpha, k):
    n = len(y)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        size = n // k + (fold < n % k)
        out = np.zeros(n, dtype=bool)
        out[start : start + size] = True
        start += size
        mu, sd = P[~out].mean(axis=0), P[~out].std(axis=0)
        A = np.c_[np.ones(n), (P - mu) / sd]
        theta = ridge_fit(A[~out], y[~out], alpha)
        total += ((np.c_[np.ones(size), P[out]] @ theta - y[out]) ** 2).mean()
    return total / k


# %% wrong wrong-folds: shuffled
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=alpha)
    )
    return -cross_val_score(
        model, X, y, cv=KFold(k, shuffle=True, random_state=0), scoring="neg_mean_squared_error"
    ).mean()


# %% wrong wrong-folds: left-over rows never held out
def cross_validated_mse(X, y, degree, alpha, k):
    n = len(y)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        size = n // k
        out = np.zeros(n, dtype=bool)
        out[start : start + size] = True
        start += size
        mu, sd = P[~out].mean(axis=0), P[~out].std(axis=0)
        A = np.c_[np.ones(n), (P - mu) / sd]
        theta = ridge_fit(A[~out], y[~out], alpha)
        total += ((A[out] @ theta - y[out]) ** 2).mean()
    return total / k


# %% wrong wrong-folds: rows pooled
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    df = pd.DataFrame({"x": X[:, 0], "y": y, "fold": np.sort(np.arange(len(y)) % k), "sq": 0.0})
    for f in range(k):
        fit, test = df[df.fold != f], df[df.fold == f]
        model = Ridge(alpha).fit(design_matrix(fit.x.values, degree, fit.x.values)[:, 1:], fit.y)
        df.loc[test.index, "sq"] = (
            test.y - model.predict(design_matrix(test.x.values, degree, fit.x.values)[:, 1:])
        ) ** 2
    return float(df.sq.mean())


# %% wrong wrong-folds: dealt in turns
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    df = pd.DataFrame({"x": X[:, 0], "y": y, "fold": np.arange(len(y)) % k, "sq": 0.0})
    for f in range(k):
        fit, test = df[df.fold != f], df[df.fold == f]
        model = Ridge(alpha).fit(design_matrix(fit.x.values, degree, fit.x.values)[:, 1:], fit.y)
        df.loc[test.index, "sq"] = (
            test.y - model.predict(design_matrix(test.x.values, degree, fit.x.values)[:, 1:])
        ) ** 2
    return float(df.groupby("fold").sq.mean().mean())


# %% wrong one-fold-only: return inside the loop
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
        return np.mean(errors)


# %% wrong one-fold-only: total overwritten
def cross_validated_mse(X, y, degree, alpha, k):
    n = len(y)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        size = n // k + (fold < n % k)
        out = np.zeros(n, dtype=bool)
        out[start : start + size] = True
        start += size
        mu, sd = P[~out].mean(axis=0), P[~out].std(axis=0)
        A = np.c_[np.ones(n), (P - mu) / sd]
        theta = ridge_fit(A[~out], y[~out], alpha)
        total = ((A[out] @ theta - y[out]) ** 2).mean()
    return total


# %% wrong fit-on-validation: fits on all rows
def cross_validated_mse(X, y, degree, alpha, k):
    n = len(y)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        size = n // k + (fold < n % k)
        out = np.zeros(n, dtype=bool)
        out[start : start + size] = True
        start += size
        mu, sd = P[~out].mean(axis=0), P[~out].std(axis=0)
        A = np.c_[np.ones(n), (P - mu) / sd]
        theta = ridge_fit(A, y, alpha)
        total += ((A[out] @ theta - y[out]) ** 2).mean()
    return total / k


# %% wrong train-val-swapped: fits on the fold and scores the rest
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    df = pd.DataFrame({"x": X[:, 0], "y": y, "fold": np.sort(np.arange(len(y)) % k), "sq": 0.0})
    for f in range(k):
        test, fit = df[df.fold != f], df[df.fold == f]
        model = Ridge(alpha).fit(design_matrix(fit.x.values, degree, fit.x.values)[:, 1:], fit.y)
        df.loc[fit.index, "sq"] = np.mean(
            (test.y - model.predict(design_matrix(test.x.values, degree, fit.x.values)[:, 1:])) ** 2
        )
    return float(df.groupby("fold").sq.mean().mean())


# %% wrong wrong-error-measure: default scoring is R2
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=alpha)
    )
    return cross_val_score(model, X, y, cv=KFold(k)).mean()


# %% wrong wrong-error-measure: sum over folds
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.sum(errors)


# %% wrong penalty-ignored: Ridge()
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge())
    return -cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error").mean()


# %% wrong penalty-rescaled: alpha times n
def cross_validated_mse(X, y, degree, alpha, k):
    n = len(y)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        size = n // k + (fold < n % k)
        out = np.zeros(n, dtype=bool)
        out[start : start + size] = True
        start += size
        mu, sd = P[~out].mean(axis=0), P[~out].std(axis=0)
        A = np.c_[np.ones(n), (P - mu) / sd]
        theta = ridge_fit(A[~out], y[~out], alpha * (n - size))
        total += ((A[out] @ theta - y[out]) ** 2).mean()
    return total / k


# %% wrong penalised-intercept: Ridge on the whole design matrix without intercept
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    df = pd.DataFrame({"x": X[:, 0], "y": y, "fold": np.sort(np.arange(len(y)) % k), "sq": 0.0})
    for f in range(k):
        fit, test = df[df.fold != f], df[df.fold == f]
        model = Ridge(alpha, fit_intercept=False).fit(
            design_matrix(fit.x.values, degree, fit.x.values), fit.y
        )
        df.loc[test.index, "sq"] = (
            test.y - model.predict(design_matrix(test.x.values, degree, fit.x.values))
        ) ** 2
    return float(df.groupby("fold").sq.mean().mean())


# %% wrong scaled-before-expanding: scaler first
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        StandardScaler(), PolynomialFeatures(degree, include_bias=False), Ridge(alpha=alpha)
    )
    return -cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error").mean()


# %% wrong unscaled-features: no scaler
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(PolynomialFeatures(degree, include_bias=False), Ridge(alpha=alpha))
    return -cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error").mean()


# %% wrong degree-off-by-one: arange stops early
def cross_validated_mse(X, y, degree, alpha, k):
    n = len(y)
    P = X ** np.arange(1, degree)
    start, total = 0, 0.0
    for fold in range(k):
        size = n // k + (fold < n % k)
        out = np.zeros(n, dtype=bool)
        out[start : start + size] = True
        start += size
        mu, sd = P[~out].mean(axis=0), P[~out].std(axis=0)
        A = np.c_[np.ones(n), (P - mu) / sd]
        theta = ridge_fit(A[~out], y[~out], alpha)
        total += ((A[out] @ theta - y[out]) ** 2).mean()
    return total / k


# %% wrong degree-ignored: 20 typed in
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    df = pd.DataFrame({"x": X[:, 0], "y": y, "fold": np.sort(np.arange(len(y)) % k), "sq": 0.0})
    for f in range(k):
        fit, test = df[df.fold != f], df[df.fold == f]
        model = Ridge(alpha).fit(design_matrix(fit.x.values, 20, fit.x.values)[:, 1:], fit.y)
        df.loc[test.index, "sq"] = (
            test.y - model.predict(design_matrix(test.x.values, 20, fit.x.values)[:, 1:])
        ) ** 2
    return float(df.groupby("fold").sq.mean().mean())


# %% wrong wrong-axis: no axis
def cross_validated_mse(X, y, degree, alpha, k):
    n = len(y)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        size = n // k + (fold < n % k)
        out = np.zeros(n, dtype=bool)
        out[start : start + size] = True
        start += size
        mu, sd = P[~out].mean(), P[~out].std()
        A = np.c_[np.ones(n), (P - mu) / sd]
        theta = ridge_fit(A[~out], y[~out], alpha)
        total += ((A[out] @ theta - y[out]) ** 2).mean()
    return total / k


# %% wrong missing-intercept: fit_intercept False
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False),
        StandardScaler(),
        Ridge(alpha=alpha, fit_intercept=False),
    )
    return -cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error").mean()


# %% wrong broadcast-residual: held-out y as a column
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held, None] - guess) ** 2))
    return np.mean(errors)


# %% wrong stale-state: errors as a default argument
def cross_validated_mse(X, y, degree, alpha, k, errors=[]):
    rows = np.arange(len(y))
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.mean(errors)


# %% wrong mutates-input: y centred in place
def cross_validated_mse(X, y, degree, alpha, k):
    n = len(y)
    y -= y.mean()
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        size = n // k + (fold < n % k)
        out = np.zeros(n, dtype=bool)
        out[start : start + size] = True
        start += size
        mu, sd = P[~out].mean(axis=0), P[~out].std(axis=0)
        A = np.c_[np.ones(n), (P - mu) / sd]
        theta = ridge_fit(A[~out], y[~out], alpha)
        total += ((A[out] @ theta - y[out]) ** 2).mean()
    return total / k


# %% wrong constant-answer: lesson data
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=alpha)
    )
    return -cross_val_score(
        model, X_quadratic, y_quadratic, cv=KFold(k), scoring="neg_mean_squared_error"
    ).mean()


# %% wrong wrong-error-measure: sign left negative
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=alpha)
    )
    return cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error").mean()


# %% wrong: median of the folds
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.median(errors)


# %% wrong: fitting rows chosen by x value, so repeats of a held-out x are lost
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = rows[~np.isin(X[:, 0], X[held, 0])]
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.mean(errors)


# %% right: array_split and delete
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.mean(errors)


# %% right: cross_val_score on a pipeline
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=alpha, solver="svd")
    )
    return -cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error").mean()


# %% right: slices by hand, running total
def cross_validated_mse(X, y, degree, alpha, k):
    size, spare = divmod(len(y), k)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        stop = start + size + (fold < spare)
        use = np.ones(len(y), dtype=bool)
        use[start:stop] = False
        Z = (P - P[use].mean(axis=0)) / P[use].std(axis=0)
        A = np.c_[np.ones(len(y)), Z]
        w = np.ravel(ridge_fit(A[use], y[use], alpha))
        total += np.mean((A[~use] @ w - y[~use]) ** 2)
        start = stop
    return float(total / k)


# %% right: pandas groupby, ddof 1
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    df = pd.DataFrame({j: X[:, 0] ** j for j in range(1, degree + 1)})
    fold = np.sort(np.arange(len(y)) % k)
    guess = np.empty(len(y))
    for f in range(k):
        fit = fold != f
        A = np.c_[np.ones(len(y)), (df - df[fit].mean()) / df[fit].std()]
        guess[~fit] = A[~fit] @ np.ravel(ridge_fit(A[fit], y[fit], alpha))
    return pd.Series((guess - y) ** 2).groupby(fold).mean().mean()


# %% wrong scaled-before-split: all X sets the scale
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X), y[rest], alpha)
        guess = design_matrix(X[held], degree, X) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.mean(errors)


# %% wrong scaled-before-split: statistics of all P
def cross_validated_mse(X, y, degree, alpha, k):
    size, spare = divmod(len(y), k)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        stop = start + size + (fold < spare)
        use = np.ones(len(y), dtype=bool)
        use[start:stop] = False
        Z = (P - P.mean(axis=0)) / P.std(axis=0)
        A = np.c_[np.ones(len(y)), Z]
        w = np.ravel(ridge_fit(A[use], y[use], alpha))
        total += np.mean((A[~use] @ w - y[~use]) ** 2)
        start = stop
    return float(total / k)


# %% wrong rescaled-at-predict: fold's own statistics
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[held]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.mean(errors)


# %% wrong not-scaled-at-predict: raw powers for the fold
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = X[held] ** np.arange(degree + 1) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.mean(errors)


# %% wrong wrong-folds: shuffled
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=alpha, solver="svd")
    )
    return -cross_val_score(
        model, X, y, cv=KFold(k, shuffle=True, random_state=0), scoring="neg_mean_squared_error"
    ).mean()


# %% wrong wrong-folds: left-over rows never held out
def cross_validated_mse(X, y, degree, alpha, k):
    size, spare = divmod(len(y), k)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        stop = start + size
        use = np.ones(len(y), dtype=bool)
        use[start:stop] = False
        Z = (P - P[use].mean(axis=0)) / P[use].std(axis=0)
        A = np.c_[np.ones(len(y)), Z]
        w = np.ravel(ridge_fit(A[use], y[use], alpha))
        total += np.mean((A[~use] @ w - y[~use]) ** 2)
        start = stop
    return float(total / k)


# %% wrong wrong-folds: pooled errors
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    df = pd.DataFrame({j: X[:, 0] ** j for j in range(1, degree + 1)})
    fold = np.sort(np.arange(len(y)) % k)
    guess = np.empty(len(y))
    for f in range(k):
        fit = fold != f
        A = np.c_[np.ones(len(y)), (df - df[fit].mean()) / df[fit].std()]
        guess[~fit] = A[~fit] @ np.ravel(ridge_fit(A[fit], y[fit], alpha))
    return pd.Series((guess - y) ** 2).mean()


# %% wrong wrong-folds constant-answer: default five folds
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=alpha, solver="svd")
    )
    return -cross_val_score(model, X, y, scoring="neg_mean_squared_error").mean()


# %% wrong one-fold-only: return inside the loop
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
        return np.mean(errors)


# %% wrong fit-on-validation: fit on all rows
def cross_validated_mse(X, y, degree, alpha, k):
    size, spare = divmod(len(y), k)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        stop = start + size + (fold < spare)
        use = np.ones(len(y), dtype=bool)
        use[start:stop] = False
        Z = (P - P[use].mean(axis=0)) / P[use].std(axis=0)
        A = np.c_[np.ones(len(y)), Z]
        w = np.ravel(ridge_fit(A, y, alpha))
        total += np.mean((A[~use] @ w - y[~use]) ** 2)
        start = stop
    return float(total / k)


# %% wrong train-val-swapped fit-on-validation: scores the fitting rows
def cross_validated_mse(X, y, degree, alpha, k):
    size, spare = divmod(len(y), k)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        stop = start + size + (fold < spare)
        use = np.ones(len(y), dtype=bool)
        use[start:stop] = False
        Z = (P - P[use].mean(axis=0)) / P[use].std(axis=0)
        A = np.c_[np.ones(len(y)), Z]
        w = np.ravel(ridge_fit(A[use], y[use], alpha))
        total += np.mean((A[use] @ w - y[use]) ** 2)
        start = stop
    return float(total / k)


# %% wrong wrong-error-measure: sum of fold errors
def cross_validated_mse(X, y, degree, alpha, k):
    size, spare = divmod(len(y), k)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        stop = start + size + (fold < spare)
        use = np.ones(len(y), dtype=bool)
        use[start:stop] = False
        Z = (P - P[use].mean(axis=0)) / P[use].std(axis=0)
        A = np.c_[np.ones(len(y)), Z]
        w = np.ravel(ridge_fit(A[use], y[use], alpha))
        total += np.mean((A[~use] @ w - y[~use]) ** 2)
        start = stop
    return float(total)


# %% wrong wrong-error-measure: RMSE
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=alpha, solver="svd")
    )
    return -cross_val_score(model, X, y, cv=KFold(k), scoring="neg_root_mean_squared_error").mean()


# %% wrong penalty-ignored: default alpha
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(solver="svd")
    )
    return -cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error").mean()


# %% wrong penalty-rescaled: alpha times n
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha * len(rest))
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.mean(errors)


# %% wrong penalised-intercept: own solve with the identity
def cross_validated_mse(X, y, degree, alpha, k):
    size, spare = divmod(len(y), k)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        stop = start + size + (fold < spare)
        use = np.ones(len(y), dtype=bool)
        use[start:stop] = False
        Z = (P - P[use].mean(axis=0)) / P[use].std(axis=0)
        A = np.c_[np.ones(len(y)), Z]
        w = np.linalg.solve(A[use].T @ A[use] + alpha * np.eye(degree + 1), A[use].T @ y[use])
        total += np.mean((A[~use] @ w - y[~use]) ** 2)
        start = stop
    return float(total / k)


# %% wrong unscaled-features: no scaler
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(PolynomialFeatures(degree, include_bias=False), Ridge(alpha=alpha, solver="svd"))
    return -cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error").mean()


# %% wrong scaled-before-expanding: scaler first
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        StandardScaler(), PolynomialFeatures(degree, include_bias=False), Ridge(alpha=alpha, solver="svd")
    )
    return -cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error").mean()


# %% wrong degree-off-by-one: range ends early
import pandas as pd


def cross_validated_mse(X, y, degree, alpha, k):
    df = pd.DataFrame({j: X[:, 0] ** j for j in range(1, degree)})
    fold = np.sort(np.arange(len(y)) % k)
    guess = np.empty(len(y))
    for f in range(k):
        fit = fold != f
        A = np.c_[np.ones(len(y)), (df - df[fit].mean()) / df[fit].std()]
        guess[~fit] = A[~fit] @ np.ravel(ridge_fit(A[fit], y[fit], alpha))
    return pd.Series((guess - y) ** 2).groupby(fold).mean().mean()


# %% wrong degree-ignored: 20 typed in
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], 20, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], 20, X[rest]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.mean(errors)


# %% wrong missing-intercept: no ones
def cross_validated_mse(X, y, degree, alpha, k):
    size, spare = divmod(len(y), k)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        stop = start + size + (fold < spare)
        use = np.ones(len(y), dtype=bool)
        use[start:stop] = False
        Z = (P - P[use].mean(axis=0)) / P[use].std(axis=0)
        A = Z
        w = np.ravel(ridge_fit(A[use], y[use], alpha))
        total += np.mean((A[~use] @ w - y[~use]) ** 2)
        start = stop
    return float(total / k)


# %% wrong wrong-axis: whole-table statistics
def cross_validated_mse(X, y, degree, alpha, k):
    size, spare = divmod(len(y), k)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        stop = start + size + (fold < spare)
        use = np.ones(len(y), dtype=bool)
        use[start:stop] = False
        Z = (P - P[use].mean()) / P[use].std()
        A = np.c_[np.ones(len(y)), Z]
        w = np.ravel(ridge_fit(A[use], y[use], alpha))
        total += np.mean((A[~use] @ w - y[~use]) ** 2)
        start = stop
    return float(total / k)


# %% wrong missing-brackets unscaled-features: no brackets
def cross_validated_mse(X, y, degree, alpha, k):
    size, spare = divmod(len(y), k)
    P = X ** np.arange(1, degree + 1)
    start, total = 0, 0.0
    for fold in range(k):
        stop = start + size + (fold < spare)
        use = np.ones(len(y), dtype=bool)
        use[start:stop] = False
        Z = P - P[use].mean(axis=0) / P[use].std(axis=0)
        A = np.c_[np.ones(len(y)), Z]
        w = np.ravel(ridge_fit(A[use], y[use], alpha))
        total += np.mean((A[~use] @ w - y[~use]) ** 2)
        start = stop
    return float(total / k)


# %% wrong broadcast-residual: column of y
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held, None] - guess) ** 2))
    return np.mean(errors)


# %% wrong stale-state: default list
def cross_validated_mse(X, y, degree, alpha, k, errors=[]):
    rows = np.arange(len(y))
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.mean(errors)


# %% wrong mutates-input: y centred in place
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    y -= y.mean()
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.mean(errors)


# %% wrong wrong-error-measure: sign of sklearn's score kept
from sklearn.model_selection import KFold, cross_val_score


def cross_validated_mse(X, y, degree, alpha, k):
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=alpha, solver="svd")
    )
    return cross_val_score(model, X, y, cv=KFold(k), scoring="neg_mean_squared_error").mean()


# %% wrong: median of the folds
def cross_validated_mse(X, y, degree, alpha, k):
    rows = np.arange(len(y))
    errors = []
    for held in np.array_split(rows, k):
        rest = np.delete(rows, held)
        theta = ridge_fit(design_matrix(X[rest], degree, X[rest]), y[rest], alpha)
        guess = design_matrix(X[held], degree, X[rest]) @ theta
        errors.append(np.mean((y[held] - guess) ** 2))
    return np.median(errors)
