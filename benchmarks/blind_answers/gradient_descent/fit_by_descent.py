# %% right: scikit-learn pipeline and keyword arguments
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import PolynomialFeatures, StandardScaler, add_dummy_feature

    prepare = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler())
    A = add_dummy_feature(prepare.fit_transform(X))
    settings = dict(initial_rate=initial_rate, decay=decay, n_iter=n_iter, tol=tol)
    theta, _ = descend(X_poly=A, y=y, theta=np.zeros(degree + 1), **settings)
    return add_dummy_feature(prepare.transform(X_new)) @ theta


# %% right: small unseeded random start, ones last
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    powers = np.arange(1.0, degree + 1)
    A = np.c_[standardise(X**powers, X**powers), np.ones(len(X))]
    start = 0.01 * np.random.default_rng().normal(size=degree + 1)
    theta = descend(A, y, start, initial_rate, decay, n_iter, tol)[0]
    return standardise(X_new**powers, X**powers) @ theta[:-1] + theta[-1]


# %% right: pandas tables with ddof 1
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    import pandas as pd

    train = pd.DataFrame({p: X[:, 0] ** float(p) for p in range(1, degree + 1)})
    new = pd.DataFrame({p: X_new[:, 0] ** float(p) for p in range(1, degree + 1)})
    A = ((train - train.mean()) / train.std()).assign(one=1.0)
    B = ((new - train.mean()) / train.std()).assign(one=1.0)
    theta, _ = descend(A.to_numpy(), y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return B @ theta


# %% right: weights turned back into raw units
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    raw = np.vander(X.ravel().astype(float), degree + 1, increasing=True)[:, 1:]
    A = np.insert((raw - raw.mean(0)) / raw.std(0), 0, 1.0, axis=1)
    theta, _ = descend(A, y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    slopes = theta[1:] / raw.std(0)
    intercept = theta[0] - slopes @ raw.mean(0)
    return list(np.polynomial.polynomial.polyval(X_new.ravel(), [intercept, *slopes]))


# %% right: one stacked table, training statistics only
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    m = len(X)
    powers = np.cumprod(np.tile(np.vstack([X, X_new]).astype(float), degree), axis=1)
    A = np.c_[np.ones(len(powers)), standardise(powers, powers[:m])]
    theta, _ = descend(A[:m], y, np.full(degree + 1, 1e-3), initial_rate, decay, n_iter, tol)
    return A[m:] @ theta


# %% wrong rescaled-at-predict: helper scales by its own rows
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    def design(rows):
        powers = rows ** np.arange(1.0, degree + 1)
        return np.c_[np.ones(len(rows)), standardise(powers, powers)]

    theta, _ = descend(design(X), y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return design(X_new) @ theta


# %% wrong not-scaled-at-predict: polyval on the scaled weights
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    powers = X ** np.arange(1.0, degree + 1)
    A = np.c_[np.ones(len(X)), standardise(powers, powers)]
    theta, _ = descend(A, y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return np.polyval(theta[::-1], X_new[:, 0])


# %% wrong scaled-bias-column: the whole design matrix is standardised
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    A = X ** np.arange(degree + 1.0)
    B = X_new ** np.arange(degree + 1.0)
    theta, _ = descend(standardise(A, A), y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return standardise(B, A) @ theta


# %% right: x is standardised, not its powers
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    A = standardise(X, X) ** np.arange(degree + 1)
    B = standardise(X_new, X) ** np.arange(degree + 1)
    theta, _ = descend(A, y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return B @ theta


# %% wrong not-scaled-at-predict: training powers overwritten before the new rows are scaled
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    train = X ** np.arange(1.0, degree + 1)
    new = X_new ** np.arange(1.0, degree + 1)
    train = standardise(train, train)
    new = standardise(new, train)
    A = np.c_[np.ones(len(X)), train]
    theta, _ = descend(A, y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return theta[0] + new @ theta[1:]


# %% wrong: predictions clipped to the range of y
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    powers = np.arange(1.0, degree + 1)
    A = np.c_[np.ones(len(X)), standardise(X**powers, X**powers)]
    theta, _ = descend(A, y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return np.clip(theta[0] + standardise(X_new**powers, X**powers) @ theta[1:], y.min(), y.max())


# %% wrong: decay and tol passed in each other's place
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    powers = np.arange(1.0, degree + 1)
    A = np.c_[np.ones(len(X)), standardise(X**powers, X**powers)]
    theta, _ = descend(A, y, np.zeros(degree + 1), initial_rate, tol, n_iter, decay)
    return theta[0] + standardise(X_new**powers, X**powers) @ theta[1:]


# %% right: x scaled first, start from ones
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    A = standardise(X, X) ** np.arange(degree + 1)
    w, _ = descend(A, y, np.ones(degree + 1), initial_rate, decay, n_iter, tol)
    return np.polyval(w[::-1], standardise(X_new, X)[:, 0])


# %% right: sklearn columns, ones last, random start
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import PolynomialFeatures, StandardScaler

    prep = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler())
    A = np.c_[prep.fit_transform(X), np.ones(len(X))]
    start = np.random.default_rng().uniform(-1, 1, degree + 1)
    w = descend(A, y, start, initial_rate=initial_rate, decay=decay, n_iter=n_iter, tol=tol)[0]
    return prep.transform(X_new) @ w[:-1] + w[-1]


# %% right: pandas, weights turned back into raw units
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    import pandas as pd

    P = pd.DataFrame({p: X[:, 0] ** p for p in range(1, degree + 1)})
    A = np.c_[np.ones(len(P)), (P - P.mean()) / P.std()]
    w, _ = descend(A, y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    raw = w[1:] / P.std()
    base = w[0] - (raw * P.mean()).sum()
    return [base + sum(c * x**p for p, c in raw.items()) for x in X_new[:, 0]]


# %% right: one stacked table, training statistics
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    m = len(X)
    table = np.vander(np.r_[X[:, 0], X_new[:, 0]], degree + 1)
    table[:, :-1] = standardise(table[:, :-1], table[:m, :-1])
    w, _ = descend(table[:m], y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return table[m:] @ w


# %% wrong not-scaled-at-predict: raw new powers
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    old = X ** np.arange(1, degree + 1)
    new = X_new ** np.arange(1, degree + 1)
    A = np.insert(standardise(old, old), 0, 1, axis=1)
    B = np.insert(new, 0, 1, axis=1)
    w, _ = descend(A, y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong rescaled-at-predict: own statistics
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    old = X ** np.arange(1, degree + 1)
    new = X_new ** np.arange(1, degree + 1)
    A = np.insert(standardise(old, old), 0, 1, axis=1)
    B = np.insert(standardise(new, new), 0, 1, axis=1)
    w, _ = descend(A, y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong setting-ignored: fixed tolerance
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    old = X ** np.arange(1, degree + 1)
    new = X_new ** np.arange(1, degree + 1)
    A = np.insert(standardise(old, old), 0, 1, axis=1)
    B = np.insert(standardise(new, old), 0, 1, axis=1)
    w, _ = descend(A, y, np.zeros(degree + 1), initial_rate, decay, n_iter, 1e-12)
    return B @ w


# %% wrong: predictions clipped to the range of y
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    old = X ** np.arange(1, degree + 1)
    new = X_new ** np.arange(1, degree + 1)
    A = np.insert(standardise(old, old), 0, 1, axis=1)
    B = np.insert(standardise(new, old), 0, 1, axis=1)
    w, _ = descend(A, y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return np.clip(B @ w, y.min(), y.max())


# %% right: x standardised first, then vander
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    mu, sd = X.mean(), X.std()
    A, B = (np.vander((M[:, 0] - mu) / sd, degree + 1) for M in (X, X_new))
    w, _ = descend(A, y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return B @ w


# %% right: scikit-learn transformers, unseeded random start, keywords
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler


def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    prep = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), PolynomialFeatures(1)
    )
    start = np.random.default_rng().uniform(-1, 1, degree + 1)
    w, _ = descend(
        prep.fit_transform(X), y, start, initial_rate=initial_rate, decay=decay, n_iter=n_iter, tol=tol
    )
    return prep.transform(X_new) @ w


# %% right: pandas with ddof=1, ones last, start from ones
import pandas as pd


def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    def table(rows):
        return pd.DataFrame({f"x{p}": rows[:, 0] ** p for p in range(1, degree + 1)})

    train = table(X)
    A, B = (((t - train.mean()) / train.std()).assign(one=1.0).to_numpy() for t in (train, table(X_new)))
    w, losses = descend(A, y, np.ones(degree + 1), initial_rate, decay, n_iter, tol)
    print(len(losses) - 1, "steps")
    return B.dot(w)


# %% right: weights converted back to raw units
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P = X ** np.arange(1, degree + 1)
    mu, sd = P.mean(0), P.std(0)
    w, _ = descend(
        np.insert((P - mu) / sd, 0, 1, axis=1), y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol
    )
    raw = w[1:] / sd
    return np.polynomial.polynomial.polyval(X_new[:, 0], np.r_[w[0] - raw @ mu, raw])


# %% wrong rescaled-at-predict: each batch by itself
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    def design(rows):
        Z = standardise(rows**powers, rows**powers)
        return np.column_stack([np.ones(len(Z)), Z])

    powers = np.arange(1, degree + 1)
    A = design(X)
    theta, losses = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return design(X_new) @ theta


# %% wrong rescaled-at-predict: sklearn_scale on the new powers
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P = np.hstack([X**p for p in range(1, degree + 1)])
    Q = np.hstack([X_new**p for p in range(1, degree + 1)])
    mu, sd = P.mean(axis=0), P.std(axis=0)
    A = np.c_[np.ones(len(P)), (P - mu) / sd]
    B = np.c_[np.ones(len(Q)), sklearn_scale(Q)]
    w = descend(A, y, np.ones(A.shape[1]), initial_rate, decay, n_iter, tol)[0]
    return B @ w


# %% wrong not-scaled-at-predict: raw new powers
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P = np.hstack([X**p for p in range(1, degree + 1)])
    Q = np.hstack([X_new**p for p in range(1, degree + 1)])
    mu, sd = P.mean(axis=0), P.std(axis=0)
    A = np.c_[np.ones(len(P)), (P - mu) / sd]
    B = np.c_[np.ones(len(Q)), Q]
    w = descend(A, y, np.ones(A.shape[1]), initial_rate, decay, n_iter, tol)[0]
    return B @ w


# %% wrong unscaled-features: no scaling
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    def design(rows):
        Z = rows**powers
        return np.column_stack([np.ones(len(Z)), Z])

    powers = np.arange(1, degree + 1)
    A = design(X)
    theta, losses = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return design(X_new) @ theta


# %% wrong scaled-bias-column: ones standardised, NaN
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    def design(rows):
        Z = standardise(rows**powers, X**powers)
        return Z

    powers = np.arange(degree + 1)
    A = design(X)
    theta, losses = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return design(X_new) @ theta


# %% wrong scaled-bias-column missing-intercept: ones become zeros
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P = np.hstack([X**p for p in range(degree + 1)])
    Q = np.hstack([X_new**p for p in range(degree + 1)])
    mu, sd = P.mean(axis=0), P.std(axis=0) + 1e-8
    A = (P - mu) / sd
    B = (Q - mu) / sd
    w = descend(A, y, np.ones(A.shape[1]), initial_rate, decay, n_iter, tol)[0]
    return B @ w


# %% wrong missing-intercept: no ones
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    def design(rows):
        Z = standardise(rows**powers, X**powers)
        return Z

    powers = np.arange(1, degree + 1)
    A = design(X)
    theta, losses = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return design(X_new) @ theta


# %% wrong degree-off-by-one: arange(1, degree)
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    def design(rows):
        Z = standardise(rows**powers, X**powers)
        return np.column_stack([np.ones(len(Z)), Z])

    powers = np.arange(1, degree)
    A = design(X)
    theta, losses = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return design(X_new) @ theta


# %% wrong degree-ignored: always cubic
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P = np.hstack([X**p for p in (1, 2, 3)])
    Q = np.hstack([X_new**p for p in (1, 2, 3)])
    mu, sd = P.mean(axis=0), P.std(axis=0)
    A = np.c_[np.ones(len(P)), (P - mu) / sd]
    B = np.c_[np.ones(len(Q)), (Q - mu) / sd]
    w = descend(A, y, np.ones(A.shape[1]), initial_rate, decay, n_iter, tol)[0]
    return B @ w


# %% wrong wrong-axis: one mean and spread for the table
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P = np.hstack([X**p for p in range(1, degree + 1)])
    Q = np.hstack([X_new**p for p in range(1, degree + 1)])
    mu, sd = P.mean(), P.std()
    A = np.c_[np.ones(len(P)), (P - mu) / sd]
    B = np.c_[np.ones(len(Q)), (Q - mu) / sd]
    w = descend(A, y, np.ones(A.shape[1]), initial_rate, decay, n_iter, tol)[0]
    return B @ w


# %% wrong not-iterative: lstsq
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P = np.hstack([X**p for p in range(1, degree + 1)])
    Q = np.hstack([X_new**p for p in range(1, degree + 1)])
    mu, sd = P.mean(axis=0), P.std(axis=0)
    A = np.c_[np.ones(len(P)), (P - mu) / sd]
    B = np.c_[np.ones(len(Q)), (Q - mu) / sd]
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    return B @ w


# %% wrong setting-ignored: decay not passed
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    def design(rows):
        Z = standardise(rows**powers, X**powers)
        return np.column_stack([np.ones(len(Z)), Z])

    powers = np.arange(1, degree + 1)
    A = design(X)
    theta, losses = descend(A, y, np.zeros(A.shape[1]), initial_rate, 0.0, n_iter, tol)
    return design(X_new) @ theta


# %% wrong setting-ignored stopped-early: 1000 steps typed in
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P = np.hstack([X**p for p in range(1, degree + 1)])
    Q = np.hstack([X_new**p for p in range(1, degree + 1)])
    mu, sd = P.mean(axis=0), P.std(axis=0)
    A = np.c_[np.ones(len(P)), (P - mu) / sd]
    B = np.c_[np.ones(len(Q)), (Q - mu) / sd]
    w = descend(A, y, np.ones(A.shape[1]), initial_rate, decay, 1000, tol)[0]
    return B @ w


# %% wrong mutates-input: x centred in place
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    def design(rows):
        Z = standardise(rows**powers, X**powers)
        return np.column_stack([np.ones(len(Z)), Z])

    centre = X.mean()
    X -= centre
    X_new -= centre
    powers = np.arange(1, degree + 1)
    A = design(X)
    theta, losses = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return design(X_new) @ theta


# %% wrong stale-state: statistics kept per degree
stats = {}


def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P = np.hstack([X**p for p in range(1, degree + 1)])
    Q = np.hstack([X_new**p for p in range(1, degree + 1)])
    mu, sd = stats.setdefault(degree, (P.mean(axis=0), P.std(axis=0)))
    A = np.c_[np.ones(len(P)), (P - mu) / sd]
    B = np.c_[np.ones(len(Q)), (Q - mu) / sd]
    w = descend(A, y, np.ones(A.shape[1]), initial_rate, decay, n_iter, tol)[0]
    return B @ w


# %% wrong predictions-reordered: sorted for plotting
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    def design(rows):
        Z = standardise(rows**powers, X**powers)
        return np.column_stack([np.ones(len(Z)), Z])

    powers = np.arange(1, degree + 1)
    A = design(X)
    theta, losses = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return design(np.sort(X_new, axis=0)) @ theta


# %% wrong broadcast-residual: y passed as a column
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    def design(rows):
        Z = standardise(rows**powers, X**powers)
        return np.column_stack([np.ones(len(Z)), Z])

    powers = np.arange(1, degree + 1)
    A = design(X)
    theta, losses = descend(A, y.reshape(-1, 1), np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return design(X_new) @ theta


# %% wrong: decay and tol change places
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P = np.hstack([X**p for p in range(1, degree + 1)])
    Q = np.hstack([X_new**p for p in range(1, degree + 1)])
    mu, sd = P.mean(axis=0), P.std(axis=0)
    A = np.c_[np.ones(len(P)), (P - mu) / sd]
    B = np.c_[np.ones(len(Q)), (Q - mu) / sd]
    w = descend(A, y, np.ones(A.shape[1]), initial_rate, tol, n_iter, decay)[0]
    return B @ w


# %% wrong missing-intercept: y is centred and its mean is not added back
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    def design(rows):
        Z = standardise(rows**powers, X**powers)
        return np.column_stack([np.ones(len(Z)), Z])

    powers = np.arange(1, degree + 1)
    A = design(X)
    theta, losses = descend(A, y - y.mean(), np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return design(X_new) @ theta


# %% wrong constant-answer: predicts the training rows
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P = np.hstack([X**p for p in range(1, degree + 1)])
    Q = np.hstack([X_new**p for p in range(1, degree + 1)])
    mu, sd = P.mean(axis=0), P.std(axis=0)
    A = np.c_[np.ones(len(P)), (P - mu) / sd]
    B = np.c_[np.ones(len(Q)), (Q - mu) / sd]
    w = descend(A, y, np.ones(A.shape[1]), initial_rate, decay, n_iter, tol)[0]
    return A @ w


# %% right: x standardised first, then vander
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    mu, sd = X.mean(), X.std()
    A, B = (np.vander((rows[:, 0] - mu) / sd, degree + 1, increasing=True) for rows in (X, X_new))
    return B @ descend(A, y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)[0]


# %% right: sklearn preprocessing and a random start
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler


def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    prep = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), PolynomialFeatures(1)
    )
    start = np.random.default_rng().uniform(-0.5, 0.5, degree + 1)
    w, losses = descend(prep.fit_transform(X), y, start, initial_rate, decay, n_iter, tol)
    print("steps:", len(losses) - 1)
    return prep.transform(X_new) @ w


# %% right: rows stacked, ones last, start at ones, keywords
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    m = len(X)
    P = np.vstack([X, X_new]) ** np.arange(degree, 0, -1)
    D = np.c_[standardise(P, P[:m]), np.ones(len(P))]
    w, _ = descend(
        D[:m], y, np.ones(degree + 1), initial_rate=initial_rate, decay=decay, n_iter=n_iter, tol=tol
    )
    return D[m:] @ w


# %% right: weights converted back to raw units
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P = np.hstack([X**p for p in range(1, degree + 1)])
    mu, sd = P.mean(0), P.std(0, ddof=1)
    w, _ = descend(
        np.insert((P - mu) / sd, 0, 1, axis=1), y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol
    )
    raw = w[1:] / sd
    return np.polynomial.polynomial.polyval(X_new[:, 0], np.r_[w[0] - raw @ mu, raw])


# %% wrong rescaled-at-predict: the helper scales rows by themselves
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    def design(rows):
        cols = np.hstack([rows**p for p in range(1, degree + 1)])
        return np.hstack([np.ones_like(rows), standardise(cols, cols)])

    theta, _ = descend(design(X), y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return design(X_new) @ theta


# %% wrong rescaled-at-predict: x first, by its own mean and spread
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    def design(rows):
        return ((rows - rows.mean()) / (rows.std() + 1e-8)) ** np.arange(degree + 1)

    return design(X_new) @ descend(design(X), y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)[0]


# %% wrong not-scaled-at-predict: raw powers for the new rows
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, Q = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), Q]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong not-scaled-at-predict: the training powers are overwritten before they serve as the reference
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, Q = X**exps, X_new**exps
    P = standardise(P, P)
    A = np.c_[np.ones(len(P)), P]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong scaled-bias-column: the ones go through standardise
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, Q = (np.vander(r[:, 0], degree + 1, increasing=True) for r in (X, X_new))
    theta, _ = descend(standardise(P, P), y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return standardise(Q, P) @ theta


# %% wrong scaled-bias-column missing-intercept: StandardScaler zeroes the ones
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler


def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    prep = make_pipeline(PolynomialFeatures(degree), StandardScaler()).fit(X)
    theta, _ = descend(prep.transform(X), y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return prep.transform(X_new) @ theta


# %% wrong missing-intercept: no ones
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, Q = X**exps, X_new**exps
    A = standardise(P, P)
    B = standardise(Q, P)
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong unscaled-features: raw powers
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    p = np.arange(degree + 1)
    theta, losses = descend(X**p, y, np.zeros(len(p)), initial_rate, decay, n_iter, tol)
    return X_new**p @ theta


# %% wrong degree-off-by-one: arange stops early
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree)
    P, Q = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong degree-ignored: always cubic
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.array([1, 2, 3])
    P, Q = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong not-iterative: lstsq
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, Q = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    return B @ w


# %% wrong setting-ignored: no decay passed
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, Q = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, 0.0, n_iter, tol)
    return B @ w


# %% wrong stopped-early setting-ignored: a loose tolerance typed in
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, Q = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, 1e-2)
    return B @ w


# %% wrong wrong-axis: one mean and spread for all powers
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, Q = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), (P - P.mean()) / P.std()]
    B = np.c_[np.ones(len(Q)), (Q - P.mean()) / P.std()]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong mutates-input: x is scaled in place
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    mu, sd = X.mean(), X.std()
    X -= mu
    X /= sd
    p = np.arange(degree + 1)
    w, _ = descend(X**p, y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return ((X_new - mu) / sd) ** p @ w


# %% wrong stale-state: warm start from the last call
last = {}


def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, Q = (r ** np.arange(1, degree + 1) for r in (X, X_new))
    start = last.get(degree, np.zeros(degree + 1))
    last[degree], _ = descend(
        np.c_[np.ones(len(P)), standardise(P, P)], y, start, initial_rate, decay, n_iter, tol
    )
    return np.c_[np.ones(len(Q)), standardise(Q, P)] @ last[degree]


# %% wrong predictions-reordered: new rows sorted
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, Q = X**exps, np.sort(X_new, axis=0) ** exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong missing-intercept: y is centred and its mean never added back
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, Q = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y - y.mean(), np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong: new rows are clipped to the training range
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, Q = X**exps, np.clip(X_new, X.min(), X.max()) ** exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% right: sklearn preprocessing, random start, ones last
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler


def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    prep = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler()).fit(X)
    A, B = (np.c_[prep.transform(rows), np.ones(len(rows))] for rows in (X, X_new))
    start = np.random.default_rng().uniform(-1, 1, degree + 1)
    return B @ descend(A, y, start, initial_rate, decay, n_iter, tol)[0]


# %% right: standardises x, expands, standardises again
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    z, z_new = standardise(X, X), standardise(X_new, X)
    P, Q = z ** np.arange(1, degree + 1), z_new ** np.arange(1, degree + 1)
    w, _ = descend(
        np.insert(standardise(P, P), 0, 1, axis=1), y, np.ones(degree + 1), initial_rate, decay, n_iter, tol
    )
    return w[0] + standardise(Q, P) @ w[1:]


# %% right: converts the weights back to raw units
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    V = np.vander(X[:, 0], degree + 1)
    mu, sd = V.mean(0), V.std(0, ddof=1)
    mu[-1], sd[-1] = 0, 1
    w, losses = descend(
        (V - mu) / sd, y, np.zeros(degree + 1), initial_rate=initial_rate, decay=decay, n_iter=n_iter, tol=tol
    )
    raw = w / sd
    raw[-1] -= raw @ mu
    print("last loss", losses[-1])
    return np.polyval(raw, X_new[:, 0])


# %% right: one pandas table for both sets of rows
import pandas as pd


def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    x = np.r_[X[:, 0], X_new[:, 0]]
    table = pd.DataFrame({p: x**p for p in range(1, degree + 1)})
    train = table.iloc[: len(X)]
    table = (table - train.mean()) / train.std()
    table.insert(0, "one", 1.0)
    A = table.to_numpy()
    w, _ = descend(A[: len(X)], y, 0.01 * np.random.randn(degree + 1), initial_rate, decay, n_iter, tol)
    return list(A[len(X) :] @ w)


# %% wrong rescaled-at-predict: a helper that scales whatever it gets
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    def design(rows):
        return np.c_[np.ones(len(rows)), sklearn_scale(rows ** np.arange(1, degree + 1))]

    return design(X_new) @ descend(design(X), y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)[0]


# %% wrong rescaled-at-predict: pools old and new rows for the statistics
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    P, Q = X**exponents, X_new**exponents
    A = np.c_[np.ones(len(P)), standardise(P, np.vstack([P, Q]))]
    B = np.c_[np.ones(len(Q)), standardise(Q, np.vstack([P, Q]))]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong not-scaled-at-predict: raw powers for the new rows
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    P, Q = X**exponents, X_new**exponents
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), Q]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong not-scaled-at-predict: the training powers are overwritten by their scaled selves
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    P, Q = X**exponents, X_new**exponents
    P = standardise(P, P)
    A = np.c_[np.ones(len(P)), P]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong scaled-bias-column: scales the whole Vandermonde matrix with an epsilon
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    V, W = (np.vander(r[:, 0], degree + 1, increasing=True) for r in (X, X_new))
    mu, sd = V.mean(0), V.std(0) + 1e-8
    w, _ = descend((V - mu) / sd, y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return (W - mu) / sd @ w


# %% wrong scaled-bias-column: exponents from zero go into standardise
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(degree + 1)
    P, Q = X**exponents, X_new**exponents
    A = standardise(P, P)
    B = standardise(Q, P)
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong unscaled-features: centres only
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    P, Q = X**exponents, X_new**exponents
    A = np.c_[np.ones(len(P)), P - P.mean(0)]
    B = np.c_[np.ones(len(Q)), Q - P.mean(0)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong not-centred: divides only
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    P, Q = X**exponents, X_new**exponents
    A = np.c_[np.ones(len(P)), P / P.std(0)]
    B = np.c_[np.ones(len(Q)), Q / P.std(0)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong wrong-axis: one mean and spread for the table
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    P, Q = X**exponents, X_new**exponents
    A = np.c_[np.ones(len(P)), (P - P.mean()) / P.std()]
    B = np.c_[np.ones(len(Q)), (Q - P.mean()) / P.std()]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong missing-intercept: no ones
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    P, Q = X**exponents, X_new**exponents
    A = standardise(P, P)
    B = standardise(Q, P)
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong degree-off-by-one: arange stops early
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree)
    P, Q = X**exponents, X_new**exponents
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong degree-ignored: always a cubic
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.array([1, 2, 3])
    P, Q = X**exponents, X_new**exponents
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong not-iterative: lstsq
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    P, Q = X**exponents, X_new**exponents
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w = np.linalg.pinv(A) @ y
    return B @ w


# %% wrong setting-ignored: no decay is passed on
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    P, Q = X**exponents, X_new**exponents
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, 0.0, n_iter, tol)
    return B @ w


# %% wrong stopped-early setting-ignored: caps the steps
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    P, Q = X**exponents, X_new**exponents
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, min(n_iter, 200), tol)
    return B @ w


# %% wrong mutates-input: shifts x in place
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    centre = X.mean()
    X -= centre
    X_new = X_new - centre
    exponents = np.arange(1, degree + 1)
    P, Q = X**exponents, X_new**exponents
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong stale-state: warm start from the last fit
warm = {}


def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    P, Q = X**exponents, X_new**exponents
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y, warm.get(degree, np.zeros(degree + 1)), initial_rate, decay, n_iter, tol)
    warm[degree] = w
    return B @ w


# %% wrong predictions-reordered: sorts the new rows
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    P, Q = X**exponents, np.sort(X_new, axis=0) ** exponents
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong reversed-coefficients: the new rows' powers come from vander
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    P, Q = X**exponents, np.vander(X_new[:, 0], degree + 1)[:, :-1]
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong constant-answer: predicts the training rows
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    P, Q = X**exponents, X_new**exponents
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return A @ w


# %% wrong missing-brackets unscaled-features: scales by hand without brackets
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    P, Q = X**exponents, X_new**exponents
    A = np.c_[np.ones(len(P)), P - P.mean(0) / P.std(0)]
    B = np.c_[np.ones(len(Q)), Q - P.mean(0) / P.std(0)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong missing-intercept: centres y and forgets to add the mean back
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    P, Q = X**exponents, X_new**exponents
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y - y.mean(), np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong: clips new rows to the training range
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exponents = np.arange(1, degree + 1)
    P, Q = X**exponents, np.clip(X_new, X.min(), X.max()) ** exponents
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(Q)), standardise(Q, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% right: scikit-learn preprocessing, random start
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import PolynomialFeatures, StandardScaler, add_dummy_feature

    prep = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler()).fit(X)
    w, _ = descend(
        add_dummy_feature(prep.transform(X)),
        y,
        np.random.uniform(-1, 1, degree + 1),
        initial_rate,
        decay,
        n_iter,
        tol,
    )
    return add_dummy_feature(prep.transform(X_new)) @ w


# %% right: x scaled, expanded, and scaled again
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, N = (standardise(rows, X) ** np.arange(1, degree + 1) for rows in (X, X_new))
    w = descend(
        np.c_[standardise(P, P), np.ones(len(P))], y, np.ones(degree + 1), initial_rate, decay, n_iter, tol
    )[0]
    return standardise(N, P) @ w[:-1] + w[-1]


# %% right: weights turned back to raw units
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P = np.vander(X[:, 0], degree + 1, increasing=True)
    mu, sd = P.mean(0), P.std(0, ddof=1)
    mu[0], sd[0] = 0, 1
    w, losses = descend(
        (P - mu) / sd, y, np.zeros(degree + 1), initial_rate=initial_rate, decay=decay, n_iter=n_iter, tol=tol
    )
    print("final loss", losses[-1])
    raw = w / sd
    raw[0] -= raw @ mu
    return np.polyval(raw[::-1], X_new[:, 0])


# %% right: x standardised first, highest power first, a list back
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    z = lambda rows: (rows[:, 0] - X.mean()) / X.std()
    w, _ = descend(np.vander(z(X), degree + 1), y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)
    return np.polyval(w, z(X_new)).tolist()


# %% wrong rescaled-at-predict: one helper for both tables
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    def design(rows):
        return np.insert(sklearn_scale(np.hstack([rows**p for p in range(1, degree + 1)])), 0, 1, axis=1)

    return design(X_new) @ descend(design(X), y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)[0]


# %% wrong rescaled-at-predict: N with itself
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, N = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(N)), standardise(N, N)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong not-scaled-at-predict: raw new rows
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, N = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(N)), N]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong not-scaled-at-predict: the name is reused, so the statistics are 0 and 1
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, N = X**exps, X_new**exps
    P = standardise(P, P)
    A = np.c_[np.ones(len(P)), P]
    B = np.c_[np.ones(len(N)), standardise(N, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong scaled-bias-column: scales the whole vander
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    P, N = np.vander(X[:, 0], degree + 1), np.vander(X_new[:, 0], degree + 1)
    return (
        standardise(N, P)
        @ descend(standardise(P, P), y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol)[0]
    )


# %% wrong scaled-bias-column missing-intercept: the scaler zeroes the ones
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    from sklearn.preprocessing import StandardScaler

    s = StandardScaler()
    w, _ = descend(
        s.fit_transform(X ** np.arange(degree + 1)), y, np.zeros(degree + 1), initial_rate, decay, n_iter, tol
    )
    return s.transform(X_new ** np.arange(degree + 1)) @ w


# %% wrong missing-intercept: no ones
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, N = X**exps, X_new**exps
    A = standardise(P, P)
    B = standardise(N, P)
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong unscaled-features diverged: raw powers
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, N = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), P]
    B = np.c_[np.ones(len(N)), N]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong not-centred: divides only
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, N = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), P / P.std(0)]
    B = np.c_[np.ones(len(N)), N / P.std(0)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong wrong-axis: whole-table statistics
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, N = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), (P - P.mean()) / P.std()]
    B = np.c_[np.ones(len(N)), (N - P.mean()) / P.std()]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong degree-off-by-one: stops early
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree)
    P, N = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(N)), standardise(N, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong degree-ignored: a cubic
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.array([1, 2, 3])
    P, N = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(N)), standardise(N, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong not-iterative: lstsq
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, N = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(N)), standardise(N, P)]
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    return B @ w


# %% wrong setting-ignored: decay of 0
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, N = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(N)), standardise(N, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, 0.0, n_iter, tol)
    return B @ w


# %% wrong stopped-early setting-ignored: steps capped
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, N = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(N)), standardise(N, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, min(n_iter, 100), tol)
    return B @ w


# %% wrong predictions-reordered: sorted new rows
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, N = X**exps, np.sort(X_new, axis=0) ** exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(N)), standardise(N, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong mutates-input: y centred in place
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, N = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(N)), standardise(N, P)]
    level = y.mean()
    y -= level
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w + level


# %% wrong stale-state: warm start
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol, last={}):
    exps = np.arange(1, degree + 1)
    P, N = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(N)), standardise(N, P)]
    w, _ = descend(A, y, last.get(degree, np.zeros(degree + 1)), initial_rate, decay, n_iter, tol)
    last[degree] = w
    return B @ w


# %% wrong scaled-before-split rescaled-at-predict: statistics from all rows
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, N = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, np.vstack([P, N]))]
    B = np.c_[np.ones(len(N)), standardise(N, np.vstack([P, N]))]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w


# %% wrong reversed-coefficients: polyval with lowest first
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    z = lambda rows: (rows[:, 0] - X.mean()) / X.std()
    w, _ = descend(
        np.vander(z(X), degree + 1, increasing=True),
        y,
        np.zeros(degree + 1),
        initial_rate,
        decay,
        n_iter,
        tol,
    )
    return np.polyval(w, z(X_new))


# %% wrong constant-answer: predicts the training rows
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, N = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(N)), standardise(N, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return A @ w


# %% wrong: decay and tol change places
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, N = X**exps, X_new**exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(N)), standardise(N, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, tol, n_iter, decay)
    return B @ w


# %% wrong: new rows clipped to the training range
def fit_by_descent(X, y, X_new, degree, initial_rate, decay, n_iter, tol):
    exps = np.arange(1, degree + 1)
    P, N = X**exps, np.clip(X_new, X.min(), X.max()) ** exps
    A = np.c_[np.ones(len(P)), standardise(P, P)]
    B = np.c_[np.ones(len(N)), standardise(N, P)]
    w, _ = descend(A, y, np.zeros(A.shape[1]), initial_rate, decay, n_iter, tol)
    return B @ w
