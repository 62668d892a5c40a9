# %% right: lstsq, and fit returns nothing
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.linalg.lstsq(A, y)[0]

    def predict(self, X):
        return self.design(X) @ self.w


# %% right: x scaled before expanding, pinv, highest power first
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        self.mean, self.std = X.mean(), X.std()
        A = np.vander((X[:, 0] - self.mean) / self.std, self.degree + 1)
        self.w = np.linalg.pinv(A) @ y
        return self

    def predict(self, X):
        return np.polyval(self.w, (X[:, 0] - self.mean) / self.std)


# %% right: Polynomial.fit, which scales by itself, giving a list
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        self.polynomial = np.polynomial.Polynomial.fit(X.ravel(), y, self.degree)

    def predict(self, X):
        return [self.polynomial(row[0]) for row in X]


# %% right: polyfit on x scaled by its range, giving a column
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        self.low, self.width = X.min(), np.ptp(X)
        self.coefficients = np.polyfit((X.ravel() - self.low) / self.width, y, self.degree)

    def predict(self, X):
        return np.polyval(self.coefficients, (X - self.low) / self.width)


# %% right: QR in pandas, ddof 1 with an epsilon, the intercept apart
import pandas as pd


def power_table(X, degree):
    return pd.DataFrame({k: X[:, 0] ** k for k in range(1, degree + 1)})


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        table = power_table(X, self.degree)
        self.mean, self.std, self.intercept = table.mean(), table.std() + 1e-8, y.mean()
        Q, R = np.linalg.qr((table - self.mean) / self.std)
        self.slopes = np.linalg.solve(R, Q.T @ (y - self.intercept))
        return self

    def predict(self, X):
        return self.intercept + ((power_table(X, self.degree) - self.mean) / self.std) @ self.slopes


# %% right: a hand-made SVD with a cut-off of 1e-10, np.matrix and scikit-learn's transformers
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.expand = PolynomialFeatures(degree, include_bias=False)
        self.scaler = StandardScaler()

    def fit(self, X, y):
        A = np.matrix(np.c_[self.scaler.fit_transform(self.expand.fit_transform(X)), np.ones(len(X))])
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        self.w = Vt.T * np.diag([1 / v if v > 1e-10 * s[0] else 0 for v in s]) * U.T * np.matrix(y).T
        print("fitted", self.w.T)

    def predict(self, X):
        return np.c_[self.scaler.transform(self.expand.fit_transform(X)), np.ones(len(X))] * self.w


# %% right: the ones are among the powers, but exempt from scaling
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        P = X ** np.arange(self.degree + 1)
        return (P - self.mean) / self.std

    def fit(self, X, y):
        P = X ** np.arange(self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        self.mean[0], self.std[0] = 0, 1
        A = self.design(X)
        self.w = np.linalg.lstsq(A, y)[0]

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong degree-off-by-one: the powers end one early
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        P = X ** np.arange(1, self.degree)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.linalg.lstsq(A, y)[0]

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong degree-ignored: always cubic
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = 3

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.linalg.lstsq(A, y)[0]

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong missing-intercept: no column of ones
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return (P - self.mean) / self.std

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.linalg.lstsq(A, y)[0]

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong rescaled-at-predict: the statistics of whatever rows come
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - P.mean(axis=0)) / P.std(axis=0)]

    def fit(self, X, y):
        A = self.design(X)
        self.w = np.linalg.lstsq(A, y)[0]

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong not-scaled-at-predict: raw powers meet scaled weights
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.linalg.lstsq(A, y)[0]

    def predict(self, X):
        return X ** np.arange(self.degree + 1) @ self.w


# %% wrong scaled-bias-column: the ones become NaN
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        P = X ** np.arange(self.degree + 1)
        return (P - self.mean) / self.std

    def fit(self, X, y):
        P = X ** np.arange(self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.linalg.pinv(A) @ y

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong scaled-bias-column: an epsilon turns the ones into zeros
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        P = X ** np.arange(self.degree + 1)
        return (P - self.mean) / (self.std + 1e-8)

    def fit(self, X, y):
        P = X ** np.arange(self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.linalg.lstsq(A, y)[0]

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong mutates-input: y is centred in place
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        self.level = y.mean()
        y -= self.level
        A = self.design(X)
        self.w = np.linalg.lstsq(A, y)[0]

    def predict(self, X):
        return self.level + self.design(X) @ self.w


# %% wrong stale-state: the statistics of the first fit are kept
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        if not hasattr(self, "mean"):
            self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.linalg.lstsq(A, y)[0]

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong stale-state: the statistics live on the class
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        type(self).mean, type(self).std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.linalg.lstsq(A, y)[0]

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong constant-answer: it fits the lesson's data, whatever it is given
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, rows, targets):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.linalg.lstsq(A, y)[0]

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong degree-off-by-one: one power too many
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        self.mean, self.std = X.mean(), X.std()
        A = np.vander((X[:, 0] - self.mean) / self.std, self.degree + 2)
        self.w = np.linalg.pinv(A) @ y
        return self

    def predict(self, X):
        return np.polyval(self.w, (X[:, 0] - self.mean) / self.std)


# %% wrong rescaled-at-predict: x is scaled by its own statistics
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        self.mean, self.std = X.mean(), X.std()
        A = np.vander((X[:, 0] - self.mean) / self.std, self.degree + 1)
        self.w = np.linalg.pinv(A) @ y
        return self

    def predict(self, X):
        return np.polyval(self.w, (X[:, 0] - X.mean()) / X.std())


# %% wrong unscaled-features: lstsq on raw powers
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), P]

    def fit(self, X, y):
        A = self.design(X)
        self.w = np.linalg.lstsq(A, y)[0]

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong unstable-solver: an explicit inverse
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.linalg.inv(A.T @ A) @ A.T @ y

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong unstable-solver: solve on the normal equations, with x mapped to (-1, 1)
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        self.mean, self.std = (X.max() + X.min()) / 2, np.ptp(X) / 2
        A = np.vander((X[:, 0] - self.mean) / self.std, self.degree + 1)
        self.w = np.linalg.solve(A.T @ A, A.T @ y)
        return self

    def predict(self, X):
        return np.polyval(self.w, (X[:, 0] - self.mean) / self.std)


# %% wrong unstable-solver: a ridge of 1e-8
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.linalg.solve(A.T @ A + 1e-8 * np.eye(A.shape[1]), A.T @ y)

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong unscaled-features unstable-solver: pinv of X'X on raw powers
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), P]

    def fit(self, X, y):
        A = self.design(X)
        self.w = np.linalg.pinv(A.T @ A) @ A.T @ y

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong svd-not-transposed: V is used where its transpose belongs
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        U, s, V = np.linalg.svd(A, full_matrices=False)
        self.w = V @ (U.T @ y / s)

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong predictions-reordered: the predictions come back sorted by x
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.linalg.lstsq(A, y)[0]

    def predict(self, X):
        return self.design(np.sort(X, axis=0)) @ self.w


# %% wrong: it predicts the mean
class PolynomialRegressionSVD:
    def __init__(self, degree):
        pass

    def fit(self, X, y):
        self.level = y.mean()

    def predict(self, X):
        return np.full(len(X), self.level)


# %% wrong reversed-coefficients: polyfit's weights meet the lowest power first
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        self.mean, self.std = X.mean(), X.std()
        self.w = np.polyfit((X[:, 0] - self.mean) / self.std, y, self.degree)

    def predict(self, X):
        return ((X - self.mean) / self.std) ** np.arange(self.degree + 1) @ self.w


# %% wrong: new rows are not allowed below the training range
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        self.curve = np.polynomial.Polynomial.fit(X[:, 0], y, self.degree)

    def predict(self, X):
        return self.curve(np.maximum(X[:, 0], self.curve.domain[0]))


# %% wrong wrong-axis: one mean and spread for the whole table
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(1, self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sd
        return np.c_[np.ones(len(Z)), Z]

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sd = P.mean(), P.std()
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.w = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.w


# %% wrong stale-state: range only learned in the first fit
from numpy.polynomial.legendre import legvander
from scipy.linalg import qr, solve_triangular


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree
        self.lo = self.hi = None

    def basis(self, X):
        return legvander(2 * (X[:, 0] - self.lo) / (self.hi - self.lo) - 1, self.degree)

    def fit(self, X, y):
        if self.lo is None:
            self.lo, self.hi = X.min(), X.max()
        Q, T = qr(self.basis(X), mode="economic")
        self.coef_ = solve_triangular(T, Q.T @ y)
        print("fitted", len(self.coef_), "weights")
        return self

    def predict(self, X):
        return self.basis(X) @ self.coef_


# %% wrong unstable-solver: cut-off of 1e-8
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return ((X - self.centre) / self.spread) ** np.arange(1, self.degree + 1)

    def _design(self, X):
        P = self._powers(X)
        return np.c_[np.ones(len(P)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        self.centre, self.spread = X.mean(), X.std() or 1.0
        P = self._powers(X)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        self.sd[self.sd == 0] = 1
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-8 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong unstable-solver: singular values under 1e-8 are dropped, whatever the largest is
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        return np.c_[np.ones(len(X)), (X ** np.arange(1, self.degree + 1) - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        U, s, Vt = np.linalg.svd(self.design(X), full_matrices=False)
        kept = s > 1e-8
        self.w = Vt[kept].T @ (U[:, kept].T @ y / s[kept])

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong unstable-solver: a cut-off that allows condition numbers of 2e9 only
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        return np.c_[np.ones(len(X)), (X ** np.arange(1, self.degree + 1) - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        U, s, Vt = np.linalg.svd(self.design(X), full_matrices=False)
        kept = s > 5e-10 * s[0]
        self.w = Vt[kept].T @ (U[:, kept].T @ y / s[kept])

    def predict(self, X):
        return self.design(X) @ self.w


# %% right: x scaled to (0, 1), the worst conditioned of the usual ways, with a cut-off of 1e-10
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        return ((X - self.low) / self.range) ** np.arange(self.degree + 1)

    def fit(self, X, y):
        self.low, self.range = X.min(), np.ptp(X)
        self.w = np.linalg.pinv(self.design(X), 1e-10) @ y

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong full-svd: full_matrices is left at its default
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        return np.c_[np.ones(len(X)), (X ** np.arange(1, self.degree + 1) - self.mean) / self.spread]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.spread = P.mean(axis=0), P.std(axis=0)
        U, s, Vt = np.linalg.svd(self.design(X))
        self.theta = Vt.T @ (U.T @ y / s)

    def predict(self, X):
        return self.design(X) @ self.theta


# %% wrong variance-for-spread: var for std
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        return np.c_[np.ones(len(X)), (X ** np.arange(1, self.degree + 1) - self.mean) / self.spread]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.spread = P.mean(axis=0), P.var(axis=0)
        self.theta = np.linalg.lstsq(self.design(X), y)[0]

    def predict(self, X):
        return self.design(X) @ self.theta


# %% wrong: the full U is cut to size, but not transposed
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def design(self, X):
        return np.c_[np.ones(len(X)), (X ** np.arange(1, self.degree + 1) - self.mean) / self.spread]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.spread = P.mean(axis=0), P.std(axis=0)
        U, s, Vt = np.linalg.svd(self.design(X))
        self.theta = Vt.T @ (U[:, : len(s)] @ y / s)

    def predict(self, X):
        return self.design(X) @ self.theta
