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


# %% wrong: Vt not transposed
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
