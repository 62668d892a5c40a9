# %% right: beginner loops, columns scaled one by one, explicit SVD sum
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def build(self, X):
        A = np.ones((len(X), self.degree + 1))
        for i in range(len(X)):
            for j in range(1, self.degree + 1):
                A[i, j] = (float(X[i][0]) ** j - self.means[j - 1]) / self.stds[j - 1]
        return A

    def fit(self, X, y):
        self.means = []
        self.stds = []
        for j in range(1, self.degree + 1):
            column = [float(row[0]) ** j for row in X]
            self.means.append(np.mean(column))
            self.stds.append(np.std(column, ddof=1))
        U, s, Vt = np.linalg.svd(self.build(X))
        self.theta = np.zeros(self.degree + 1)
        for k in range(len(s)):
            if s[k] > 1e-14 * s[0]:
                self.theta = self.theta + np.dot(U[:, k], y) / s[k] * Vt[k]

    def predict(self, X):
        return [float(np.dot(row, self.theta)) for row in self.build(X)]


# %% right: Legendre basis on min-max x, scipy lstsq
import scipy.linalg


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _basis(self, X):
        t = 2 * (np.ravel(X) - self.low_) / (self.high_ - self.low_) - 1
        return np.polynomial.legendre.legvander(t, self.degree)

    def fit(self, X, y):
        self.low_ = np.min(X)
        self.high_ = np.max(X)
        self.w_ = scipy.linalg.lstsq(self._basis(X), y, lapack_driver="gelss")[0]
        return self

    def predict(self, X):
        return self._basis(X) @ self.w_


# %% right: sklearn transformers, centred y, no ones column, Series out
import pandas as pd


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        Z = self.prep.fit_transform(X)
        self.offset = np.mean(y)
        self.coef = np.linalg.lstsq(Z, y - self.offset, rcond=1e-14)[0]
        return self

    def predict(self, X):
        return pd.Series(self.prep.transform(X) @ self.coef + self.offset, name="prediction")


# %% right: QR on median-centred x, Horner by polyval
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = np.asarray(X, dtype=float)[:, 0]
        self.centre = np.median(x)
        self.radius = np.abs(x - self.centre).max()
        Q, R = np.linalg.qr(np.vander((x - self.centre) / self.radius, self.degree + 1))
        self.p = np.linalg.solve(R, Q.T @ y)
        return self

    def predict(self, X):
        return np.polyval(self.p, (np.asarray(X)[:, 0] - self.centre) / self.radius)


# %% right: only divides by the largest x, pinv of A
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        self.unit = np.abs(X).max()
        self.theta = np.linalg.pinv((X / self.unit) ** np.arange(self.degree + 1)) @ y
        return self

    def predict(self, X):
        return (X / self.unit) ** np.arange(self.degree + 1) @ self.theta


# %% wrong unstable-solver: SVD taken of the Gram matrix
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _design(self, X):
        return ((X - self.mu) / self.sd) ** np.arange(self.degree + 1)

    def fit(self, X, y):
        self.mu = X.mean()
        self.sd = X.std()
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A.T @ A)
        keep = s > 1e-14 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ (A.T @ y) / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong rescaled-at-predict: helper calls fit_transform each time
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree
        self.scaler = StandardScaler()

    def _design(self, X):
        Z = self.scaler.fit_transform(X ** np.arange(1.0, self.degree + 1))
        return np.c_[np.ones(len(X)), Z]

    def fit(self, X, y):
        self.theta = np.linalg.lstsq(self._design(X), y, rcond=None)[0]
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong stale-state: statistics appended to lists made in __init__
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree
        self.stats = []

    def _design(self, X):
        columns = [np.ones(len(X))]
        for j in range(self.degree):
            mean, std = self.stats[j]
            columns.append((X[:, 0] ** (j + 1.0) - mean) / std)
        return np.column_stack(columns)

    def fit(self, X, y):
        for j in range(self.degree):
            power = X[:, 0] ** (j + 1.0)
            self.stats.append((power.mean(), power.std()))
        self.theta = np.linalg.lstsq(self._design(X), y, rcond=None)[0]
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong: new rows are clipped to the training range
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _design(self, X):
        t = np.interp(X[:, 0], self.span, [-1, 1])
        return np.vander(t, self.degree + 1, increasing=True)

    def fit(self, X, y):
        self.span = [X.min(), X.max()]
        self.theta = np.linalg.lstsq(self._design(X), y, rcond=None)[0]
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% right: standardised powers, explicit SVD
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        P = np.asarray(X, dtype=float) ** np.arange(1, self.degree + 1)
        self.mu = P.mean(axis=0)
        self.sd = P.std(axis=0)
        A = np.c_[np.ones(len(P)), (P - self.mu) / self.sd]
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.w = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        P = np.asarray(X, dtype=float) ** np.arange(1, self.degree + 1)
        return self.w[0] + ((P - self.mu) / self.sd) @ self.w[1:]


# %% right: Legendre.fit, list back
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        self.p = np.polynomial.Legendre.fit(X[:, 0], y, self.degree)

    def predict(self, X):
        return [float(self.p(row[0])) for row in X]


# %% right: min-max x, QR, polyval
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        from scipy.linalg import qr, solve_triangular

        self.lo = X.min()
        self.span = X.max() - X.min()
        z = 2 * (X.ravel() - self.lo) / self.span - 1
        Q, R = qr(np.vander(z, self.degree + 1), mode="economic")
        self.w = solve_triangular(R, Q.T @ y)
        return self

    def predict(self, X):
        return np.polyval(self.w, 2 * (X.ravel() - self.lo) / self.span - 1)


# %% right: standardised x, lstsq, loops
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        self.mu = np.mean(X)
        self.sd = np.std(X, ddof=1)
        A = []
        for row in X:
            A.append([((row[0] - self.mu) / self.sd) ** j for j in range(self.degree + 1)])
        self.w = np.linalg.lstsq(np.array(A), y, rcond=None)[0]

    def predict(self, X):
        z = (X[:, 0] - self.mu) / self.sd
        total = np.zeros(len(z))
        for j, w in enumerate(self.w):
            total += w * z**j
        return total


# %% wrong unstable-solver: cut-off 1e-8
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        P = np.asarray(X, dtype=float) ** np.arange(1, self.degree + 1)
        self.mu = P.mean(axis=0)
        self.sd = P.std(axis=0)
        A = np.c_[np.ones(len(P)), (P - self.mu) / self.sd]
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-8 * s[0]
        self.w = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        P = np.asarray(X, dtype=float) ** np.arange(1, self.degree + 1)
        return self.w[0] + ((P - self.mu) / self.sd) @ self.w[1:]


# %% wrong not-scaled-at-predict: raw x
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        self.mu = np.mean(X)
        self.sd = np.std(X, ddof=1)
        A = []
        for row in X:
            A.append([((row[0] - self.mu) / self.sd) ** j for j in range(self.degree + 1)])
        self.w = np.linalg.lstsq(np.array(A), y, rcond=None)[0]

    def predict(self, X):
        z = X[:, 0]
        total = np.zeros(len(z))
        for j, w in enumerate(self.w):
            total += w * z**j
        return total


# %% wrong degree-off-by-one: vander gets the degree
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        from scipy.linalg import qr, solve_triangular

        self.lo = X.min()
        self.span = X.max() - X.min()
        z = 2 * (X.ravel() - self.lo) / self.span - 1
        Q, R = qr(np.vander(z, self.degree), mode="economic")
        self.w = solve_triangular(R, Q.T @ y)
        return self

    def predict(self, X):
        return np.polyval(self.w, 2 * (X.ravel() - self.lo) / self.span - 1)


# %% wrong: new rows clipped to the range
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        from scipy.linalg import qr, solve_triangular

        self.lo = X.min()
        self.span = X.max() - X.min()
        z = 2 * (X.ravel() - self.lo) / self.span - 1
        Q, R = qr(np.vander(z, self.degree + 1), mode="economic")
        self.w = solve_triangular(R, Q.T @ y)
        return self

    def predict(self, X):
        return np.polyval(self.w, np.clip(2 * (X.ravel() - self.lo) / self.span - 1, -1, 1))


# %% wrong: epsilon added in fit only
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        self.mu = np.mean(X)
        self.sd = np.std(X, ddof=1)
        A = []
        for row in X:
            A.append([((row[0] - self.mu) / (self.sd + 1e-4)) ** j for j in range(self.degree + 1)])
        self.w = np.linalg.lstsq(np.array(A), y, rcond=None)[0]

    def predict(self, X):
        z = (X[:, 0] - self.mu) / self.sd
        total = np.zeros(len(z))
        for j, w in enumerate(self.w):
            total += w * z**j
        return total


# %% right: thin SVD of standardised powers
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
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.w = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.w


# %% right: x scaled first, lstsq, a sum of terms, fit returns nothing
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre, self.spread = x.mean(), x.std()
        t = (x - self.centre) / self.spread
        V = np.vander(t, self.degree + 1, increasing=True)
        self.coef = np.linalg.lstsq(V, y, rcond=None)[0]

    def predict(self, X):
        t = (X.ravel() - self.centre) / self.spread
        return sum(c * t**j for j, c in enumerate(self.coef))


# %% right: Legendre basis on [-1, 1], QR and back substitution, prints
from scipy.linalg import qr, solve_triangular
from numpy.polynomial.legendre import legvander


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def basis(self, X):
        lo, hi = self.ends
        return legvander((2 * X[:, 0] - lo - hi) / (hi - lo), self.degree)

    def fit(self, X, y):
        self.ends = X.min(), X.max()
        Q, T = qr(self.basis(X), mode="economic")
        print("condition number", np.linalg.cond(T))
        self.theta = solve_triangular(T, Q.T @ y)
        return self

    def predict(self, X):
        return self.basis(X).dot(self.theta)


# %% right: pandas table of powers, y centred in place of a ones column, scipy lstsq
import pandas as pd
import scipy.linalg


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def table(self, X):
        x = pd.Series(X[:, 0]) - self.mid
        return pd.DataFrame({p: x**p for p in range(1, self.degree + 1)})

    def fit(self, X, y):
        self.mid = X.mean()
        df = self.table(X)
        self.m, self.s, self.level = df.mean(), df.std(), y.mean()
        self.w = scipy.linalg.lstsq(((df - self.m) / self.s).to_numpy(), y - self.level)[0]
        return self

    def predict(self, X):
        return ((self.table(X) - self.m) / self.s).to_numpy() @ self.w + self.level


# %% wrong rescaled-at-predict: the helper takes the statistics of whatever it gets
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(1, self.degree + 1)

    def _design(self, X):
        P = self._powers(X)
        Z = (P - P.mean(axis=0)) / P.std(axis=0)
        return np.c_[np.ones(len(Z)), Z]

    def fit(self, X, y):
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.w = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.w


# %% wrong rescaled-at-predict: new rows centred on their own mean, spread stored
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre, self.spread = x.mean(), x.std()
        t = (x - self.centre) / self.spread
        V = np.vander(t, self.degree + 1, increasing=True)
        self.coef = np.linalg.lstsq(V, y, rcond=None)[0]

    def predict(self, X):
        t = (X.ravel() - X.mean()) / self.spread
        return sum(c * t**j for j, c in enumerate(self.coef))


# %% wrong not-scaled-at-predict: raw x in predict
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre, self.spread = x.mean(), x.std()
        t = (x - self.centre) / self.spread
        V = np.vander(t, self.degree + 1, increasing=True)
        self.coef = np.linalg.lstsq(V, y, rcond=None)[0]

    def predict(self, X):
        t = X.ravel()
        return sum(c * t**j for j, c in enumerate(self.coef))


# %% wrong not-scaled-at-predict: raw powers times the weights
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
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.w = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self.w[0] + self._powers(X) @ self.w[1:]


# %% wrong scaled-bias-column: powers from 0, all standardised
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(0, self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sd
        return Z

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.w = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.w


# %% wrong scaled-bias-column missing-intercept: ones standardised with an epsilon in the spread
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(0, self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sd
        return Z

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0) + 1e-12
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.w = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.w


# %% wrong missing-intercept: ones never added
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(1, self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sd
        return Z

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.w = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.w


# %% wrong unscaled-features: lstsq on the raw Vandermonde matrix
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        t = x
        V = np.vander(t, self.degree + 1, increasing=True)
        self.coef = np.linalg.lstsq(V, y, rcond=None)[0]

    def predict(self, X):
        t = X.ravel()
        return sum(c * t**j for j, c in enumerate(self.coef))


# %% wrong unstable-solver: SVD-based pinv of the Gram matrix
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre, self.spread = x.mean(), x.std()
        t = (x - self.centre) / self.spread
        V = np.vander(t, self.degree + 1, increasing=True)
        self.coef = np.linalg.pinv(V.T @ V) @ V.T @ y

    def predict(self, X):
        t = (X.ravel() - self.centre) / self.spread
        return sum(c * t**j for j, c in enumerate(self.coef))


# %% wrong unstable-solver: cut-off of 1e-8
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
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-8 * s[0]
        self.w = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.w


# %% wrong unstable-solver penalty-added: damps the singular values with 1e-8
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
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.w = Vt[keep].T @ (U[:, keep].T @ y * s[keep] / (s[keep] ** 2 + 1e-8))
        return self

    def predict(self, X):
        return self._design(X) @ self.w


# %% wrong elementwise-inverse: power -1 of the Gram matrix
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre, self.spread = x.mean(), x.std()
        t = (x - self.centre) / self.spread
        V = np.vander(t, self.degree + 1, increasing=True)
        self.coef = (V.T @ V) ** -1 @ V.T @ y

    def predict(self, X):
        t = (X.ravel() - self.centre) / self.spread
        return sum(c * t**j for j, c in enumerate(self.coef))


# %% wrong degree-off-by-one: vander with degree columns
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre, self.spread = x.mean(), x.std()
        t = (x - self.centre) / self.spread
        V = np.vander(t, self.degree, increasing=True)
        self.coef = np.linalg.lstsq(V, y, rcond=None)[0]

    def predict(self, X):
        t = (X.ravel() - self.centre) / self.spread
        return sum(c * t**j for j, c in enumerate(self.coef))


# %% wrong degree-ignored: always x and its square
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.array([1, 2])

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sd
        return np.c_[np.ones(len(Z)), Z]

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.w = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.w


# %% wrong reversed-coefficients: vander default order, summed lowest first
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre, self.spread = x.mean(), x.std()
        t = (x - self.centre) / self.spread
        V = np.vander(t, self.degree + 1)
        self.coef = np.linalg.lstsq(V, y, rcond=None)[0]

    def predict(self, X):
        t = (X.ravel() - self.centre) / self.spread
        return sum(c * t**j for j, c in enumerate(self.coef))


# %% wrong mutates-input: centres the ravel view in place
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre, self.spread = x.mean(), x.std()
        x -= self.centre
        t = x / self.spread
        V = np.vander(t, self.degree + 1, increasing=True)
        self.coef = np.linalg.lstsq(V, y, rcond=None)[0]

    def predict(self, X):
        t = (X.ravel() - self.centre) / self.spread
        return sum(c * t**j for j, c in enumerate(self.coef))


# %% wrong stale-state: statistics only learned the first time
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
        if not hasattr(self, "mu"):
            self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.w = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.w


# %% wrong stale-state: class-level dict holds the weights
class PolynomialRegressionSVD:
    learned = {}

    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre, self.spread = x.mean(), x.std()
        t = (x - self.centre) / self.spread
        V = np.vander(t, self.degree + 1, increasing=True)
        self.learned["coef"] = np.linalg.lstsq(V, y, rcond=None)[0]

    def predict(self, X):
        t = (X.ravel() - self.centre) / self.spread
        return sum(c * t**j for j, c in enumerate(self.learned["coef"]))


# %% wrong broadcast-residual: column y divided by flat singular values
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
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.w = Vt[keep].T @ (U[:, keep].T @ y.reshape(-1, 1) / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.w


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


# %% wrong constant-answer: fits the lesson data, whatever is passed
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X_train, y_train):
        x = X.ravel()
        self.centre, self.spread = x.mean(), x.std()
        t = (x - self.centre) / self.spread
        V = np.vander(t, self.degree + 1, increasing=True)
        self.coef = np.linalg.lstsq(V, y, rcond=None)[0]

    def predict(self, X):
        t = (X.ravel() - self.centre) / self.spread
        return sum(c * t**j for j, c in enumerate(self.coef))


# %% wrong svd-not-transposed: Vt not transposed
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
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.w = Vt[:, keep] @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.w


# %% wrong: new rows clipped to the training range
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.lo, self.hi = x.min(), x.max()
        self.centre, self.spread = x.mean(), x.std()
        t = (x - self.centre) / self.spread
        V = np.vander(t, self.degree + 1, increasing=True)
        self.coef = np.linalg.lstsq(V, y, rcond=None)[0]

    def predict(self, X):
        t = (np.clip(X.ravel(), self.lo, self.hi) - self.centre) / self.spread
        return sum(c * t**j for j, c in enumerate(self.coef))


# %% wrong: weights rounded to four decimals
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre, self.spread = x.mean(), x.std()
        t = (x - self.centre) / self.spread
        V = np.vander(t, self.degree + 1, increasing=True)
        self.coef = np.linalg.lstsq(V, y, rcond=None)[0].round(4)

    def predict(self, X):
        t = (X.ravel() - self.centre) / self.spread
        return sum(c * t**j for j, c in enumerate(self.coef))


# %% right: standardised powers, SVD by hand with a cut-off
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(1, self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sigma
        return np.c_[np.ones(len(Z)), Z]

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sigma = P.mean(axis=0), P.std(axis=0)
        U, s, Vt = np.linalg.svd(self._design(X), full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% right: z-scores x, lstsq, Horner loop, fit returns nothing
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.m, self.s = x.mean(), x.std()
        z = (x - self.m) / self.s
        A = np.vander(z, self.degree + 1, increasing=True)
        self.w = np.linalg.lstsq(A, y, rcond=None)[0]

    def predict(self, X):
        z = (X.ravel() - self.m) / self.s
        total = np.zeros(len(z))
        for c in self.w[::-1]:
            total = total * z + c
        return total


# %% right: Legendre basis on [-1, 1], QR and back-substitution, prints
from numpy.polynomial.legendre import legvander
from scipy.linalg import qr, solve_triangular


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def basis(self, X):
        return legvander(2 * (X[:, 0] - self.lo) / (self.hi - self.lo) - 1, self.degree)

    def fit(self, X, y):
        self.lo, self.hi = X.min(), X.max()
        Q, T = qr(self.basis(X), mode="economic")
        self.coef_ = solve_triangular(T, Q.T @ y)
        print("fitted", len(self.coef_), "weights")
        return self

    def predict(self, X):
        return self.basis(X) @ self.coef_


# %% right: pandas table of powers, centred y in place of a ones column, pinv
import pandas as pd


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def table(self, X):
        return pd.DataFrame({k: (X[:, 0] - self.mid) ** k for k in range(1, self.degree + 1)})

    def fit(self, X, y):
        self.mid = X.mean()
        df = self.table(X)
        self.means, self.sds = df.mean(), df.std()
        self.level = y.mean()
        Z = ((df - self.means) / self.sds).to_numpy()
        self.w = np.linalg.pinv(Z) @ (y - self.level)
        return self

    def predict(self, X):
        Z = ((self.table(X) - self.means) / self.sds).to_numpy()
        return Z @ self.w + self.level


# %% wrong rescaled-at-predict: predict z-scores the batch itself
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.m, self.s = x.mean(), x.std()
        z = (x - self.m) / self.s
        A = np.vander(z, self.degree + 1, increasing=True)
        self.w = np.linalg.lstsq(A, y, rcond=None)[0]

    def predict(self, X):
        z = (X.ravel() - X.mean()) / X.std()
        total = np.zeros(len(z))
        for c in self.w[::-1]:
            total = total * z + c
        return total


# %% wrong rescaled-at-predict: the shared helper stores the range each time it runs
from numpy.polynomial.legendre import legvander
from scipy.linalg import qr, solve_triangular


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def basis(self, X):
        self.lo, self.hi = X.min(), X.max()
        return legvander(2 * (X[:, 0] - self.lo) / (self.hi - self.lo) - 1, self.degree)

    def fit(self, X, y):
        Q, T = qr(self.basis(X), mode="economic")
        self.coef_ = solve_triangular(T, Q.T @ y)
        print("fitted", len(self.coef_), "weights")
        return self

    def predict(self, X):
        return self.basis(X) @ self.coef_


# %% wrong not-scaled-at-predict: weights applied to raw powers
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(1, self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sigma
        return np.c_[np.ones(len(Z)), Z]

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sigma = P.mean(axis=0), P.std(axis=0)
        U, s, Vt = np.linalg.svd(self._design(X), full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self.theta[0] + self._powers(X) @ self.theta[1:]


# %% wrong scaled-bias-column: powers from 0, all standardised, with an epsilon
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / (self.sigma + 1e-12)
        return Z

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sigma = P.mean(axis=0), P.std(axis=0)
        U, s, Vt = np.linalg.svd(self._design(X), full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong scaled-bias-column: whole Vandermonde matrix standardised, 0/0
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return np.vander(X[:, 0], self.degree + 1, increasing=True)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sigma
        return Z

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sigma = P.mean(axis=0), P.std(axis=0)
        U, s, Vt = np.linalg.svd(self._design(X), full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong unscaled-features: lstsq on raw powers
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        A = np.vander(x, self.degree + 1, increasing=True)
        self.w = np.linalg.lstsq(A, y, rcond=None)[0]

    def predict(self, X):
        z = X.ravel()
        total = np.zeros(len(z))
        for c in self.w[::-1]:
            total = total * z + c
        return total


# %% wrong unstable-solver: pinv of the Gram matrix
import pandas as pd


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def table(self, X):
        return pd.DataFrame({k: (X[:, 0] - self.mid) ** k for k in range(1, self.degree + 1)})

    def fit(self, X, y):
        self.mid = X.mean()
        df = self.table(X)
        self.means, self.sds = df.mean(), df.std()
        self.level = y.mean()
        Z = ((df - self.means) / self.sds).to_numpy()
        self.w = np.linalg.pinv(Z.T @ Z) @ Z.T @ (y - self.level)
        return self

    def predict(self, X):
        Z = ((self.table(X) - self.means) / self.sds).to_numpy()
        return Z @ self.w + self.level


# %% wrong unstable-solver: cut-off of 1e-6
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(1, self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sigma
        return np.c_[np.ones(len(Z)), Z]

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sigma = P.mean(axis=0), P.std(axis=0)
        U, s, Vt = np.linalg.svd(self._design(X), full_matrices=False)
        keep = s > 1e-6 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong missing-intercept: no column of ones after centring
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(1, self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sigma
        return Z

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sigma = P.mean(axis=0), P.std(axis=0)
        U, s, Vt = np.linalg.svd(self._design(X), full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong degree-off-by-one: vander given degree columns
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.m, self.s = x.mean(), x.std()
        z = (x - self.m) / self.s
        A = np.vander(z, self.degree, increasing=True)
        self.w = np.linalg.lstsq(A, y, rcond=None)[0]

    def predict(self, X):
        z = (X.ravel() - self.m) / self.s
        total = np.zeros(len(z))
        for c in self.w[::-1]:
            total = total * z + c
        return total


# %% wrong degree-ignored: always the quadratic
import pandas as pd


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def table(self, X):
        return pd.DataFrame({k: (X[:, 0] - self.mid) ** k for k in (1, 2)})

    def fit(self, X, y):
        self.mid = X.mean()
        df = self.table(X)
        self.means, self.sds = df.mean(), df.std()
        self.level = y.mean()
        Z = ((df - self.means) / self.sds).to_numpy()
        self.w = np.linalg.pinv(Z) @ (y - self.level)
        return self

    def predict(self, X):
        Z = ((self.table(X) - self.means) / self.sds).to_numpy()
        return Z @ self.w + self.level


# %% wrong reversed-coefficients: polyval fed lowest-first weights
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.m, self.s = x.mean(), x.std()
        z = (x - self.m) / self.s
        A = np.vander(z, self.degree + 1, increasing=True)
        self.w = np.linalg.lstsq(A, y, rcond=None)[0]

    def predict(self, X):
        z = (X.ravel() - self.m) / self.s
        return np.polyval(self.w, z)


# %% wrong mutates-input: centres y in place
import pandas as pd


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def table(self, X):
        return pd.DataFrame({k: (X[:, 0] - self.mid) ** k for k in range(1, self.degree + 1)})

    def fit(self, X, y):
        self.mid = X.mean()
        df = self.table(X)
        self.means, self.sds = df.mean(), df.std()
        self.level = y.mean()
        y -= self.level
        Z = ((df - self.means) / self.sds).to_numpy()
        self.w = np.linalg.pinv(Z) @ y
        return self

    def predict(self, X):
        Z = ((self.table(X) - self.means) / self.sds).to_numpy()
        return Z @ self.w + self.level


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


# %% wrong stale-state: statistics in a class-level dict
class PolynomialRegressionSVD:
    stats = {}

    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.stats["m"], self.stats["s"] = x.mean(), x.std()
        z = (x - self.stats["m"]) / self.stats["s"]
        A = np.vander(z, self.degree + 1, increasing=True)
        self.w = np.linalg.lstsq(A, y, rcond=None)[0]

    def predict(self, X):
        z = (X.ravel() - self.stats["m"]) / self.stats["s"]
        total = np.zeros(len(z))
        for c in self.w[::-1]:
            total = total * z + c
        return total


# %% wrong elementwise-inverse: normal equations with ** -1
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.m, self.s = x.mean(), x.std()
        z = (x - self.m) / self.s
        A = np.vander(z, self.degree + 1, increasing=True)
        self.w = (A.T @ A) ** -1 @ A.T @ y

    def predict(self, X):
        z = (X.ravel() - self.m) / self.s
        total = np.zeros(len(z))
        for c in self.w[::-1]:
            total = total * z + c
        return total


# %% wrong wrong-axis unscaled-features: one mean and std for the whole table of powers
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(1, self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sigma
        return np.c_[np.ones(len(Z)), Z]

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sigma = P.mean(), P.std()
        U, s, Vt = np.linalg.svd(self._design(X), full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong penalty-added: Ridge with the svd solver
import pandas as pd
from sklearn.linear_model import Ridge


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def table(self, X):
        return pd.DataFrame({k: (X[:, 0] - self.mid) ** k for k in range(1, self.degree + 1)})

    def fit(self, X, y):
        self.mid = X.mean()
        df = self.table(X)
        self.means, self.sds = df.mean(), df.std()
        self.level = y.mean()
        Z = ((df - self.means) / self.sds).to_numpy()
        self.w = Ridge(solver="svd").fit(Z, y - self.level).coef_
        return self

    def predict(self, X):
        Z = ((self.table(X) - self.means) / self.sds).to_numpy()
        return Z @ self.w + self.level


# %% wrong predictions-reordered: sorts for a neat plot
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.m, self.s = x.mean(), x.std()
        z = (x - self.m) / self.s
        A = np.vander(z, self.degree + 1, increasing=True)
        self.w = np.linalg.lstsq(A, y, rcond=None)[0]

    def predict(self, X):
        z = (np.sort(X.ravel()) - self.m) / self.s
        total = np.zeros(len(z))
        for c in self.w[::-1]:
            total = total * z + c
        return total


# %% wrong broadcast-residual: column U.T @ y divided by flat s
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(1, self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sigma
        return np.c_[np.ones(len(Z)), Z]

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sigma = P.mean(axis=0), P.std(axis=0)
        U, s, Vt = np.linalg.svd(self._design(X), full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y.reshape(-1, 1) / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong: clips new rows to the training range
from numpy.polynomial.legendre import legvander
from scipy.linalg import qr, solve_triangular


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def basis(self, X):
        return legvander(2 * (X[:, 0] - self.lo) / (self.hi - self.lo) - 1, self.degree)

    def fit(self, X, y):
        self.lo, self.hi = X.min(), X.max()
        Q, T = qr(self.basis(X), mode="economic")
        self.coef_ = solve_triangular(T, Q.T @ y)
        print("fitted", len(self.coef_), "weights")
        return self

    def predict(self, X):
        return self.basis(np.clip(X, self.lo, self.hi)) @ self.coef_


# %% wrong svd-not-transposed: Vt is not transposed back
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(1, self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sigma
        return np.c_[np.ones(len(Z)), Z]

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sigma = P.mean(axis=0), P.std(axis=0)
        U, s, Vt = np.linalg.svd(self._design(X), full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.theta = Vt[:, keep] @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% right: explicit SVD on standardised powers, with a design helper
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(1, self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sd
        return np.c_[np.ones(len(X)), Z]

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% right: x standardised first, vander and lstsq, Horner in predict, fit returns None
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre = x.mean()
        self.spread = x.std()
        z = (x - self.centre) / self.spread
        V = np.vander(z, self.degree + 1, increasing=True)
        self.w = np.linalg.lstsq(V, y, rcond=None)[0]

    def predict(self, X):
        x = X.ravel()
        z = (x - self.centre) / self.spread
        total = np.zeros(len(z))
        for w in self.w[::-1]:
            total = total * z + w
        return total


# %% right: QR of a Legendre basis on [-1, 1], prints the condition number
from scipy.linalg import solve_triangular
from numpy.polynomial.legendre import legvander


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def basis(self, X):
        t = 2 * (X[:, 0] - self.lo) / (self.hi - self.lo) - 1
        return legvander(t, self.degree)

    def fit(self, X, y):
        self.lo, self.hi = X.min(), X.max()
        Q, R = np.linalg.qr(self.basis(X))
        print("condition", np.linalg.cond(R))
        self.c = solve_triangular(R, Q.T @ y)
        return self

    def predict(self, X):
        return self.basis(X).dot(self.c)


# %% right: pandas frame of powers, centred y in place of a ones column, scipy lstsq
import pandas as pd
import scipy.linalg


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def table(self, X):
        return pd.DataFrame({p: X[:, 0] ** p for p in range(1, self.degree + 1)})

    def fit(self, X, y):
        df = self.table(X)
        self.stats = (df.mean(), df.std())
        self.level = np.mean(y)
        Z = ((df - self.stats[0]) / self.stats[1]).to_numpy()
        self.coef = scipy.linalg.lstsq(Z, y - self.level)[0]
        return self

    def predict(self, X):
        df = self.table(X)
        Z = ((df - self.stats[0]) / self.stats[1]).to_numpy()
        return self.level + Z @ self.coef


# %% wrong rescaled-at-predict: the helper takes mean and std of whatever it is given
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(1, self.degree + 1)

    def _design(self, X):
        P = self._powers(X)
        Z = (P - P.mean(axis=0)) / P.std(axis=0)
        return np.c_[np.ones(len(X)), Z]

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong rescaled-at-predict: min and max are found inside basis()
from scipy.linalg import solve_triangular
from numpy.polynomial.legendre import legvander


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def basis(self, X):
        self.lo, self.hi = X.min(), X.max()
        t = 2 * (X[:, 0] - self.lo) / (self.hi - self.lo) - 1
        return legvander(t, self.degree)

    def fit(self, X, y):
        Q, R = np.linalg.qr(self.basis(X))
        print("condition", np.linalg.cond(R))
        self.c = solve_triangular(R, Q.T @ y)
        return self

    def predict(self, X):
        return self.basis(X).dot(self.c)


# %% wrong not-scaled-at-predict: Horner on raw x
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre = x.mean()
        self.spread = x.std()
        z = (x - self.centre) / self.spread
        V = np.vander(z, self.degree + 1, increasing=True)
        self.w = np.linalg.lstsq(V, y, rcond=None)[0]

    def predict(self, X):
        x = X.ravel()
        total = np.zeros(len(x))
        for w in self.w[::-1]:
            total = total * x + w
        return total


# %% wrong scaled-bias-column: powers from 0, all standardised with a small epsilon
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sd
        return Z

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0) + 1e-12
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong scaled-bias-column: the frame includes power 0, which becomes NaN
import pandas as pd
import scipy.linalg


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def table(self, X):
        return pd.DataFrame({p: X[:, 0] ** p for p in range(self.degree + 1)})

    def fit(self, X, y):
        df = self.table(X)
        self.stats = (df.mean(), df.std())
        self.level = np.mean(y)
        Z = ((df - self.stats[0]) / self.stats[1]).to_numpy()
        self.coef = scipy.linalg.lstsq(Z, y - self.level)[0]
        return self

    def predict(self, X):
        df = self.table(X)
        Z = ((df - self.stats[0]) / self.stats[1]).to_numpy()
        return self.level + Z @ self.coef


# %% wrong unscaled-features: lstsq on raw powers
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        z = x
        V = np.vander(z, self.degree + 1, increasing=True)
        self.w = np.linalg.lstsq(V, y, rcond=None)[0]

    def predict(self, X):
        x = X.ravel()
        z = x
        total = np.zeros(len(z))
        for w in self.w[::-1]:
            total = total * z + w
        return total


# %% wrong unstable-solver: pinv of the Gram matrix
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre = x.mean()
        self.spread = x.std()
        z = (x - self.centre) / self.spread
        V = np.vander(z, self.degree + 1, increasing=True)
        self.w = np.linalg.pinv(V.T @ V) @ V.T @ y

    def predict(self, X):
        x = X.ravel()
        z = (x - self.centre) / self.spread
        total = np.zeros(len(z))
        for w in self.w[::-1]:
            total = total * z + w
        return total


# %% wrong unstable-solver: singular values cut at 1e-8 of the largest
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(1, self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sd
        return np.c_[np.ones(len(X)), Z]

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-8 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong missing-intercept: mean of y is not added back
import pandas as pd
import scipy.linalg


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def table(self, X):
        return pd.DataFrame({p: X[:, 0] ** p for p in range(1, self.degree + 1)})

    def fit(self, X, y):
        df = self.table(X)
        self.stats = (df.mean(), df.std())
        self.level = np.mean(y)
        Z = ((df - self.stats[0]) / self.stats[1]).to_numpy()
        self.coef = scipy.linalg.lstsq(Z, y - self.level)[0]
        return self

    def predict(self, X):
        df = self.table(X)
        Z = ((df - self.stats[0]) / self.stats[1]).to_numpy()
        return Z @ self.coef


# %% wrong degree-off-by-one: vander given degree columns
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre = x.mean()
        self.spread = x.std()
        z = (x - self.centre) / self.spread
        V = np.vander(z, self.degree, increasing=True)
        self.w = np.linalg.lstsq(V, y, rcond=None)[0]

    def predict(self, X):
        x = X.ravel()
        z = (x - self.centre) / self.spread
        total = np.zeros(len(z))
        for w in self.w[::-1]:
            total = total * z + w
        return total


# %% wrong degree-ignored: always a quadratic
from scipy.linalg import solve_triangular
from numpy.polynomial.legendre import legvander


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def basis(self, X):
        t = 2 * (X[:, 0] - self.lo) / (self.hi - self.lo) - 1
        return legvander(t, 2)

    def fit(self, X, y):
        self.lo, self.hi = X.min(), X.max()
        Q, R = np.linalg.qr(self.basis(X))
        print("condition", np.linalg.cond(R))
        self.c = solve_triangular(R, Q.T @ y)
        return self

    def predict(self, X):
        return self.basis(X).dot(self.c)


# %% wrong reversed-coefficients: Horner runs over lowest-first weights
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre = x.mean()
        self.spread = x.std()
        z = (x - self.centre) / self.spread
        V = np.vander(z, self.degree + 1, increasing=True)
        self.w = np.linalg.lstsq(V, y, rcond=None)[0]

    def predict(self, X):
        x = X.ravel()
        z = (x - self.centre) / self.spread
        total = np.zeros(len(z))
        for w in self.w:
            total = total * z + w
        return total


# %% wrong mutates-input: y centred in place
import pandas as pd
import scipy.linalg


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def table(self, X):
        return pd.DataFrame({p: X[:, 0] ** p for p in range(1, self.degree + 1)})

    def fit(self, X, y):
        df = self.table(X)
        self.stats = (df.mean(), df.std())
        self.level = np.mean(y)
        Z = ((df - self.stats[0]) / self.stats[1]).to_numpy()
        y -= self.level
        self.coef = scipy.linalg.lstsq(Z, y)[0]
        return self

    def predict(self, X):
        df = self.table(X)
        Z = ((df - self.stats[0]) / self.stats[1]).to_numpy()
        return self.level + Z @ self.coef


# %% wrong mutates-input: predict scales a view of X in place
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre = x.mean()
        self.spread = x.std()
        z = (x - self.centre) / self.spread
        V = np.vander(z, self.degree + 1, increasing=True)
        self.w = np.linalg.lstsq(V, y, rcond=None)[0]

    def predict(self, X):
        z = X.ravel()
        z -= self.centre
        z /= self.spread
        total = np.zeros(len(z))
        for w in self.w[::-1]:
            total = total * z + w
        return total


# %% wrong stale-state: statistics learned only in the first fit
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(1, self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sd
        return np.c_[np.ones(len(X)), Z]

    def fit(self, X, y):
        P = self._powers(X)
        if not hasattr(self, "mu"):
            self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong stale-state: class-level dict holds the range
from scipy.linalg import solve_triangular
from numpy.polynomial.legendre import legvander


class PolynomialRegressionSVD:
    limits = {}

    def __init__(self, degree):
        self.degree = degree

    def basis(self, X):
        t = 2 * (X[:, 0] - self.limits["lo"]) / (self.limits["hi"] - self.limits["lo"]) - 1
        return legvander(t, self.degree)

    def fit(self, X, y):
        self.limits["lo"], self.limits["hi"] = X.min(), X.max()
        Q, R = np.linalg.qr(self.basis(X))
        print("condition", np.linalg.cond(R))
        self.c = solve_triangular(R, Q.T @ y)
        return self

    def predict(self, X):
        return self.basis(X).dot(self.c)


# %% wrong elementwise-inverse: 1 / R for the inverse of R
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre = x.mean()
        self.spread = x.std()
        z = (x - self.centre) / self.spread
        V = np.vander(z, self.degree + 1, increasing=True)
        Q, R = np.linalg.qr(V)
        self.w = (1 / R) @ Q.T @ y

    def predict(self, X):
        x = X.ravel()
        z = (x - self.centre) / self.spread
        total = np.zeros(len(z))
        for w in self.w[::-1]:
            total = total * z + w
        return total


# %% wrong penalty-added unstable-solver: damped singular values for safety
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(1, self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sd
        return np.c_[np.ones(len(X)), Z]

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y * s[keep] / (s[keep] ** 2 + 1e-3))
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong wrong-axis unscaled-features: one mean and std for the whole table
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(1, self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sd
        return np.c_[np.ones(len(X)), Z]

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sd = P.mean(), P.std()
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong predictions-reordered: predict sorts x for plotting
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre = x.mean()
        self.spread = x.std()
        z = (x - self.centre) / self.spread
        V = np.vander(z, self.degree + 1, increasing=True)
        self.w = np.linalg.lstsq(V, y, rcond=None)[0]

    def predict(self, X):
        x = np.sort(X.ravel())
        z = (x - self.centre) / self.spread
        total = np.zeros(len(z))
        for w in self.w[::-1]:
            total = total * z + w
        return total


# %% wrong broadcast-residual: column U.T y divided by flat s
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(1, self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sd
        return np.c_[np.ones(len(X)), Z]

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y.reshape(-1, 1) / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong svd-not-transposed: Vt is not transposed
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return X ** np.arange(1, self.degree + 1)

    def _design(self, X):
        Z = (self._powers(X) - self.mu) / self.sd
        return np.c_[np.ones(len(X)), Z]

    def fit(self, X, y):
        P = self._powers(X)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.theta = Vt[:, keep] @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong: new rows are clipped to the training range
from scipy.linalg import solve_triangular
from numpy.polynomial.legendre import legvander


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def basis(self, X):
        t = 2 * (X[:, 0] - self.lo) / (self.hi - self.lo) - 1
        return legvander(np.clip(t, -1, 1), self.degree)

    def fit(self, X, y):
        self.lo, self.hi = X.min(), X.max()
        Q, R = np.linalg.qr(self.basis(X))
        print("condition", np.linalg.cond(R))
        self.c = solve_triangular(R, Q.T @ y)
        return self

    def predict(self, X):
        return self.basis(X).dot(self.c)


# %% wrong: weights rounded to 4 places
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X.ravel()
        self.centre = x.mean()
        self.spread = x.std()
        z = (x - self.centre) / self.spread
        V = np.vander(z, self.degree + 1, increasing=True)
        self.w = np.linalg.lstsq(V, y, rcond=None)[0].round(4)

    def predict(self, X):
        x = X.ravel()
        z = (x - self.centre) / self.spread
        total = np.zeros(len(z))
        for w in self.w[::-1]:
            total = total * z + w
        return total


# %% right: explicit SVD on standardised powers of standardised x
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
        keep = s > 1e-14 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% right: min-max to [-1, 1], scipy gelsy, Horner loop, fit returns None
import scipy.linalg


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X[:, 0]
        self.mid = (x.max() + x.min()) / 2
        self.half = (x.max() - x.min()) / 2
        t = (x - self.mid) / self.half
        V = np.vander(t, self.degree + 1, increasing=True)
        self.w = scipy.linalg.lstsq(V, y, lapack_driver="gelsy")[0]

    def predict(self, X):
        t = (X[:, 0] - self.mid) / self.half
        total = np.zeros(len(t))
        for weight in self.w[::-1]:
            total = total * t + weight
        return total


# %% right: numpy's Legendre class, prints, returns a list
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        self.curve, info = np.polynomial.Legendre.fit(X.flatten(), y, self.degree, full=True)
        print("rank", info[1])
        return self

    def predict(self, X):
        return [float(self.curve(row[0])) for row in X]


# %% right: pandas table of powers, lstsq, statistics in a dict
import pandas as pd


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree
        self.stats = {}

    def table(self, X):
        z = (pd.Series(X.ravel()) - self.stats["mean"]) / self.stats["std"]
        return pd.DataFrame({p: z**p for p in range(self.degree + 1)}).to_numpy()

    def fit(self, X, y):
        self.stats["mean"] = np.mean(X)
        self.stats["std"] = np.std(X, ddof=1)
        M = self.table(X)
        self.coef = np.linalg.lstsq(M, y, rcond=None)[0]
        return self

    def predict(self, X):
        return self.table(X).dot(self.coef)


# %% wrong rescaled-at-predict: batch statistics in predict
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def expand(self, X):
        return np.hstack([X**j for j in range(1, self.degree + 1)])

    def fit(self, X, y):
        F = self.expand(X)
        self.m, self.s = F.mean(axis=0), F.std(axis=0)
        A = np.column_stack([np.ones(len(F)), (F - self.m) / self.s])
        self.w = np.linalg.pinv(A) @ y
        return self

    def predict(self, X):
        F = self.expand(X)
        F = (F - F.mean(axis=0)) / F.std(axis=0)
        return np.column_stack([np.ones(len(F)), F]) @ self.w


# %% wrong rescaled-at-predict: min and max of the new rows
import scipy.linalg


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X[:, 0]
        self.mid = (x.max() + x.min()) / 2
        self.half = (x.max() - x.min()) / 2
        t = (x - self.mid) / self.half
        V = np.vander(t, self.degree + 1, increasing=True)
        self.w = scipy.linalg.lstsq(V, y, lapack_driver="gelsy")[0]

    def predict(self, X):
        t = 2 * (X[:, 0] - X.min()) / np.ptp(X) - 1
        total = np.zeros(len(t))
        for weight in self.w[::-1]:
            total = total * t + weight
        return total


# %% wrong not-scaled-at-predict: raw x in Horner's rule
import scipy.linalg


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X[:, 0]
        self.mid = (x.max() + x.min()) / 2
        self.half = (x.max() - x.min()) / 2
        t = (x - self.mid) / self.half
        V = np.vander(t, self.degree + 1, increasing=True)
        self.w = scipy.linalg.lstsq(V, y, lapack_driver="gelsy")[0]

    def predict(self, X):
        t = X[:, 0]
        total = np.zeros(len(t))
        for weight in self.w[::-1]:
            total = total * t + weight
        return total


# %% wrong not-scaled-at-predict: scaling line forgotten
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def expand(self, X):
        return np.hstack([X**j for j in range(1, self.degree + 1)])

    def fit(self, X, y):
        F = self.expand(X)
        self.m, self.s = F.mean(axis=0), F.std(axis=0)
        A = np.column_stack([np.ones(len(F)), (F - self.m) / self.s])
        self.w = np.linalg.pinv(A) @ y
        return self

    def predict(self, X):
        F = self.expand(X)
        return np.column_stack([np.ones(len(F)), F]) @ self.w


# %% wrong scaled-bias-column: powers start at 0, epsilon in the spread
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def expand(self, X):
        return np.hstack([X**j for j in range(0, self.degree + 1)])

    def fit(self, X, y):
        F = self.expand(X)
        self.m, self.s = F.mean(axis=0), F.std(axis=0) + 1e-12
        A = (F - self.m) / self.s
        self.w = np.linalg.pinv(A) @ y
        return self

    def predict(self, X):
        F = self.expand(X)
        F = (F - self.m) / self.s
        return F @ self.w


# %% wrong unscaled-features: lstsq on raw powers
import pandas as pd


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree
        self.stats = {}

    def table(self, X):
        z = pd.Series(X.ravel())
        return pd.DataFrame({p: z**p for p in range(self.degree + 1)}).to_numpy()

    def fit(self, X, y):
        M = self.table(X)
        self.coef = np.linalg.lstsq(M, y, rcond=None)[0]
        return self

    def predict(self, X):
        return self.table(X).dot(self.coef)


# %% wrong unstable-solver: pinv of the Gram matrix
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def expand(self, X):
        return np.hstack([X**j for j in range(1, self.degree + 1)])

    def fit(self, X, y):
        F = self.expand(X)
        self.m, self.s = F.mean(axis=0), F.std(axis=0)
        A = np.column_stack([np.ones(len(F)), (F - self.m) / self.s])
        self.w = np.linalg.pinv(A.T @ A) @ A.T @ y
        return self

    def predict(self, X):
        F = self.expand(X)
        F = (F - self.m) / self.s
        return np.column_stack([np.ones(len(F)), F]) @ self.w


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


# %% wrong missing-intercept: no ones
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def _powers(self, X):
        return ((X - self.centre) / self.spread) ** np.arange(1, self.degree + 1)

    def _design(self, X):
        P = self._powers(X)
        return (P - self.mu) / self.sd

    def fit(self, X, y):
        self.centre, self.spread = X.mean(), X.std() or 1.0
        P = self._powers(X)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        self.sd[self.sd == 0] = 1
        A = self._design(X)
        U, s, Vt = np.linalg.svd(A, full_matrices=False)
        keep = s > 1e-14 * s[0]
        self.theta = Vt[keep].T @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong degree-off-by-one: vander with degree columns
import scipy.linalg


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X[:, 0]
        self.mid = (x.max() + x.min()) / 2
        self.half = (x.max() - x.min()) / 2
        t = (x - self.mid) / self.half
        V = np.vander(t, self.degree, increasing=True)
        self.w = scipy.linalg.lstsq(V, y, lapack_driver="gelsy")[0]

    def predict(self, X):
        t = (X[:, 0] - self.mid) / self.half
        total = np.zeros(len(t))
        for weight in self.w[::-1]:
            total = total * t + weight
        return total


# %% wrong degree-ignored: always a parabola
import pandas as pd


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree
        self.stats = {}

    def table(self, X):
        z = (pd.Series(X.ravel()) - self.stats["mean"]) / self.stats["std"]
        return pd.DataFrame({p: z**p for p in (0, 1, 2)}).to_numpy()

    def fit(self, X, y):
        self.stats["mean"] = np.mean(X)
        self.stats["std"] = np.std(X, ddof=1)
        M = self.table(X)
        self.coef = np.linalg.lstsq(M, y, rcond=None)[0]
        return self

    def predict(self, X):
        return self.table(X).dot(self.coef)


# %% wrong reversed-coefficients: Horner starts at the constant
import scipy.linalg


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X[:, 0]
        self.mid = (x.max() + x.min()) / 2
        self.half = (x.max() - x.min()) / 2
        t = (x - self.mid) / self.half
        V = np.vander(t, self.degree + 1, increasing=True)
        self.w = scipy.linalg.lstsq(V, y, lapack_driver="gelsy")[0]

    def predict(self, X):
        t = (X[:, 0] - self.mid) / self.half
        total = np.zeros(len(t))
        for weight in self.w:
            total = total * t + weight
        return total


# %% wrong mutates-input: x scaled in place
import scipy.linalg


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X[:, 0]
        self.mid = (x.max() + x.min()) / 2
        self.half = (x.max() - x.min()) / 2
        x -= self.mid
        x /= self.half
        V = np.vander(x, self.degree + 1, increasing=True)
        self.w = scipy.linalg.lstsq(V, y, lapack_driver="gelsy")[0]

    def predict(self, X):
        t = (X[:, 0] - self.mid) / self.half
        total = np.zeros(len(t))
        for weight in self.w[::-1]:
            total = total * t + weight
        return total


# %% wrong stale-state: class-level dict
import pandas as pd


class PolynomialRegressionSVD:
    stats = {}

    def __init__(self, degree):
        self.degree = degree

    def table(self, X):
        z = (pd.Series(X.ravel()) - self.stats["mean"]) / self.stats["std"]
        return pd.DataFrame({p: z**p for p in range(self.degree + 1)}).to_numpy()

    def fit(self, X, y):
        self.stats["mean"] = np.mean(X)
        self.stats["std"] = np.std(X, ddof=1)
        M = self.table(X)
        self.coef = np.linalg.lstsq(M, y, rcond=None)[0]
        return self

    def predict(self, X):
        return self.table(X).dot(self.coef)


# %% wrong stale-state: statistics only learned the first time
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def expand(self, X):
        return np.hstack([X**j for j in range(1, self.degree + 1)])

    def fit(self, X, y):
        F = self.expand(X)
        if not hasattr(self, "m"):
            self.m, self.s = F.mean(axis=0), F.std(axis=0)
        A = np.column_stack([np.ones(len(F)), (F - self.m) / self.s])
        self.w = np.linalg.pinv(A) @ y
        return self

    def predict(self, X):
        F = self.expand(X)
        F = (F - self.m) / self.s
        return np.column_stack([np.ones(len(F)), F]) @ self.w


# %% wrong elementwise-inverse: 1 / A.T as pseudo-inverse
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def expand(self, X):
        return np.hstack([X**j for j in range(1, self.degree + 1)])

    def fit(self, X, y):
        F = self.expand(X)
        self.m, self.s = F.mean(axis=0), F.std(axis=0)
        A = np.column_stack([np.ones(len(F)), (F - self.m) / self.s])
        self.w = (1 / A.T) @ y
        return self

    def predict(self, X):
        F = self.expand(X)
        F = (F - self.m) / self.s
        return np.column_stack([np.ones(len(F)), F]) @ self.w


# %% wrong penalty-added: Ridge with the svd solver
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def expand(self, X):
        return np.hstack([X**j for j in range(1, self.degree + 1)])

    def fit(self, X, y):
        F = self.expand(X)
        self.m, self.s = F.mean(axis=0), F.std(axis=0)
        A = np.column_stack([np.ones(len(F)), (F - self.m) / self.s])
        from sklearn.linear_model import Ridge

        r = Ridge(solver="svd").fit(A[:, 1:], y)
        self.w = np.r_[r.intercept_, r.coef_]
        return self

    def predict(self, X):
        F = self.expand(X)
        F = (F - self.m) / self.s
        return np.column_stack([np.ones(len(F)), F]) @ self.w


# %% wrong predictions-reordered: sorted for plotting
import scipy.linalg


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X[:, 0]
        self.mid = (x.max() + x.min()) / 2
        self.half = (x.max() - x.min()) / 2
        t = (x - self.mid) / self.half
        V = np.vander(t, self.degree + 1, increasing=True)
        self.w = scipy.linalg.lstsq(V, y, lapack_driver="gelsy")[0]

    def predict(self, X):
        t = (np.sort(X[:, 0]) - self.mid) / self.half
        total = np.zeros(len(t))
        for weight in self.w[::-1]:
            total = total * t + weight
        return total


# %% wrong missing-brackets not-scaled-at-predict: predict lacks brackets
class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def expand(self, X):
        return np.hstack([X**j for j in range(1, self.degree + 1)])

    def fit(self, X, y):
        F = self.expand(X)
        self.m, self.s = F.mean(axis=0), F.std(axis=0)
        A = np.column_stack([np.ones(len(F)), (F - self.m) / self.s])
        self.w = np.linalg.pinv(A) @ y
        return self

    def predict(self, X):
        F = self.expand(X)
        F = F - self.m / self.s
        return np.column_stack([np.ones(len(F)), F]) @ self.w


# %% wrong constant-answer: fits the lesson's y
import pandas as pd


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree
        self.stats = {}

    def table(self, X):
        z = (pd.Series(X.ravel()) - self.stats["mean"]) / self.stats["std"]
        return pd.DataFrame({p: z**p for p in range(self.degree + 1)}).to_numpy()

    def fit(self, X, Y):
        self.stats["mean"] = np.mean(X)
        self.stats["std"] = np.std(X, ddof=1)
        M = self.table(X)
        self.coef = np.linalg.lstsq(M, y, rcond=None)[0]
        return self

    def predict(self, X):
        return self.table(X).dot(self.coef)


# %% wrong array-as-number: float of a row's prediction
import pandas as pd


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree
        self.stats = {}

    def table(self, X):
        z = (pd.Series(X.ravel()) - self.stats["mean"]) / self.stats["std"]
        return pd.DataFrame({p: z**p for p in range(self.degree + 1)}).to_numpy()

    def fit(self, X, y):
        self.stats["mean"] = np.mean(X)
        self.stats["std"] = np.std(X, ddof=1)
        M = self.table(X)
        self.coef = np.linalg.lstsq(M, y, rcond=None)[0]
        return self

    def predict(self, X):
        return np.array([float(self.table(row) @ self.coef) for row in X])


# %% wrong svd-not-transposed: Vt not transposed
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
        keep = s > 1e-14 * s[0]
        self.theta = Vt[:, keep] @ (U[:, keep].T @ y / s[keep])
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong: new rows clipped to the training range
import scipy.linalg


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y):
        x = X[:, 0]
        self.mid = (x.max() + x.min()) / 2
        self.half = (x.max() - x.min()) / 2
        t = (x - self.mid) / self.half
        V = np.vander(t, self.degree + 1, increasing=True)
        self.w = scipy.linalg.lstsq(V, y, lapack_driver="gelsy")[0]

    def predict(self, X):
        t = np.clip((X[:, 0] - self.mid) / self.half, -1, 1)
        total = np.zeros(len(t))
        for weight in self.w[::-1]:
            total = total * t + weight
        return total


# %% wrong: predictions rounded to 4 places
import pandas as pd


class PolynomialRegressionSVD:
    def __init__(self, degree):
        self.degree = degree
        self.stats = {}

    def table(self, X):
        z = (pd.Series(X.ravel()) - self.stats["mean"]) / self.stats["std"]
        return pd.DataFrame({p: z**p for p in range(self.degree + 1)}).to_numpy()

    def fit(self, X, y):
        self.stats["mean"] = np.mean(X)
        self.stats["std"] = np.std(X, ddof=1)
        M = self.table(X)
        self.coef = np.linalg.lstsq(M, y, rcond=None)[0]
        return self

    def predict(self, X):
        return self.table(X).dot(self.coef).round(4)
