# %% right: a 1/m gradient, stopping on its size
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% right: a summed gradient, a random start, columns, and progress printed
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.004, n_iter=5000, tol=1e-6):
        self.degree, self.lr, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def features(self, X):
        powers = np.hstack([X**k for k in range(1, self.degree + 1)])
        return np.hstack([np.ones_like(X), (powers - self.mu) / self.sigma])

    def fit(self, X, y):
        powers = np.hstack([X**k for k in range(1, self.degree + 1)])
        self.mu, self.sigma = powers.mean(0), powers.std(0, ddof=1) + 1e-8
        A, self.theta, self.losses = self.features(X), np.random.randn(self.degree + 1, 1), []
        for step in range(self.n_iter):
            error = A @ self.theta - y.reshape(-1, 1)
            self.losses.append((error.T @ error).item())
            if step % (self.n_iter // 10) == 0:
                print(step, self.losses[-1])
            if step and self.losses[-2] - self.losses[-1] < self.tol:
                break
            self.theta -= self.lr * A.T @ error
        return self

    def predict(self, X):
        return self.features(X) @ self.theta


# %% right: plain Python loops, x scaled first, a start from ones
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.15, n_iter=3000, tol=1e-8):
        self.degree, self.learning_rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def value(self, z):
        return sum(weight * z**k for k, weight in enumerate(self.weights))

    def fit(self, X, y):
        self.centre, self.spread = float(X.mean()), float(X.std())
        zs = [(row[0] - self.centre) / self.spread for row in X.tolist()]
        self.weights, previous = [1.0] * (self.degree + 1), float("inf")
        for _ in range(self.n_iter):
            errors = [self.value(z) - target for z, target in zip(zs, y.tolist())]
            for k in range(self.degree + 1):
                self.weights[k] -= (
                    self.learning_rate * 2 * sum(e * z**k for e, z in zip(errors, zs)) / len(zs)
                )
            loss = sum(e * e for e in errors) / len(zs)
            if abs(previous - loss) < self.tol:
                break
            previous = loss

    def predict(self, X):
        return [self.value((row[0] - self.centre) / self.spread) for row in X]


# %% right: scaled by range, the intercept as a variable, a decaying rate, predict used in the loop
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.9, n_iter=20000, tol=1e-5):
        self.degree, self.learning_rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def features(self, X):
        return (2 * (X - self.low) / self.width - 1) ** np.arange(1, self.degree + 1)

    def fit(self, X, y):
        self.low, self.width = X.min(), np.ptp(X)
        self.w, self.b = np.random.default_rng().normal(size=self.degree), 0.0
        features = self.features(X)
        for i in range(self.n_iter):
            error, rate = self.predict(X) - y, self.learning_rate / (1 + 0.001 * i)
            step = rate * features.T @ error / len(y)
            self.w, self.b = self.w - step, self.b - rate * error.mean()
            if max(np.abs(step).max(), abs(rate * error.mean())) < self.tol:
                break

    def predict(self, X):
        return self.features(X) @ self.w + self.b


# %% right: one generator, made with the model, draws the start of every fit
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree, self.rng = degree, np.random.default_rng(0)
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = self.rng.normal(size=A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% right: a start that no seed can repeat
from random import SystemRandom


class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=4000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.array([SystemRandom().gauss(0, 1) for _ in A.T])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong degree-off-by-one: the powers end one early
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong degree-ignored: always cubic
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = 3
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong missing-intercept: no column of ones
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return (P - self.mean) / self.std

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong rescaled-at-predict: the statistics of whatever rows come
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - P.mean(axis=0)) / P.std(axis=0)]

    def fit(self, X, y):
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong not-scaled-at-predict: raw powers meet scaled weights
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return X ** np.arange(self.degree + 1) @ self.w


# %% wrong scaled-bias-column: the ones become NaN
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(self.degree + 1)
        return (P - self.mean) / self.std

    def fit(self, X, y):
        P = X ** np.arange(self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong scaled-bias-column: an epsilon turns the ones into zeros
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(self.degree + 1)
        return (P - self.mean) / (self.std + 1e-8)

    def fit(self, X, y):
        P = X ** np.arange(self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong mutates-input: y is centred in place
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        self.level = y.mean()
        y -= self.level
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.level + self.design(X) @ self.w


# %% wrong stale-state: the statistics of the first fit are kept
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        if not hasattr(self, "mean"):
            self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong stale-state: the statistics live on the class
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        type(self).mean, type(self).std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong constant-answer: it fits the lesson's data, whatever it is given
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, rows, targets):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong unscaled-features: raw powers, at a rate that suits small x
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.01, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), P]

    def fit(self, X, y):
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong unscaled-features: raw powers, which diverge even for small x
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), P]

    def fit(self, X, y):
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong stale-state: the weights are made once, with the model
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree, self.w = degree, np.zeros(degree + 1)
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong broadcast-residual: a column of weights, so that they grow into a table
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=200, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros((A.shape[1], 1))
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if np.sum(gradient**2) < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong broadcast-residual: a column of weights, updated in place
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros((A.shape[1], 1))
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w -= self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong broadcast-residual: the n x n residual is averaged away
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = (A.T @ ((A @ self.w)[:, None] - y)).mean(axis=1) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong diverged: the default rate is too large
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=1.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong diverged: the steps go uphill
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (y - A @ self.w) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong diverged: a mean's rate on a summed gradient
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong diverged: the gradient is multiplied by the number of rows
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) * len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong stopped-early: a summed gradient on x scaled to (0, 1), which needs a rate of its own
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=1e-4, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = ((X - self.low) / self.width) ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), P]

    def fit(self, X, y):
        self.low, self.width = X.min(), np.ptp(X)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong stopped-early: the usual tutorial defaults
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.01, n_iter=1000, tol=1e-4):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong stopped-early: a loose tolerance
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-2):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong stopped-early: the stopping test is the wrong way round
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient > self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong not-iterative: lstsq
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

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


# %% wrong not-iterative: the descent starts from the solution
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.linalg.pinv(A) @ y
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong setting-ignored: a fixed number of steps
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(2000):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong setting-ignored: a fixed rate
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - 0.5 * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong step-off-by-one: one step more than n_iter
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter + 1):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong array-as-number: float() of a 1 x 1 array
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y)
            self.w = self.w - self.learning_rate * gradient
            if float(gradient[None] @ gradient[:, None]) < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong: two half batches in each pass
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            for half in np.array_split(np.arange(len(y)), 2):
                gradient = A[half].T @ (A[half] @ self.w - y[half]) / len(half)
                self.w = self.w - self.learning_rate * gradient / 2
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong penalty-added: a penalty pulls the weights towards zero
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-7):
        self.degree = degree
        self.learning_rate, self.n_iter, self.tol = learning_rate, n_iter, tol

    def design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A = self.design(X)
        self.w = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = A.T @ (A @ self.w - y) / len(y) + 0.1 * self.w
            self.w = self.w - self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong reversed-coefficients: polyval reads the weights highest power first
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.3, n_iter=1000, tol=1e-7):
        self.degree, self.learning_rate, self.n_iter = degree, learning_rate, n_iter

    def fit(self, X, y):
        self.mean, self.std = X.mean(), X.std()
        A, self.w = ((X - self.mean) / self.std) ** np.arange(self.degree + 1), np.zeros(self.degree + 1)
        for _ in range(self.n_iter):
            self.w = self.w - self.learning_rate * A.T @ (A @ self.w - y) / len(y)

    def predict(self, X):
        return np.polyval(self.w, (X[:, 0] - self.mean) / self.std)


# %% wrong penalty-added: a little weight decay left in the gradient
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=50000, tol=1e-12):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        return np.c_[np.ones(len(X)), self.scaler.transform(X ** np.arange(1.0, self.degree + 1))]

    def fit(self, X, y):
        self.scaler = StandardScaler().fit(X ** np.arange(1.0, self.degree + 1))
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        for _ in range(self.n_iter):
            gradient = 2 * A.T @ (A @ self.theta - y) / len(y)
            gradient[1:] += 0.01 * self.theta[1:]
            self.theta -= self.learning_rate * gradient
            if gradient @ gradient < self.tol:
                break
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong no-step-taken: no abs in the stopping rule, difference the wrong way round
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=10000, tol=1e-15):
        self.degree, self.lr, self.steps, self.tol = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        self.scaler = StandardScaler().fit(X)
        z = self.scaler.transform(X)
        F = np.hstack([z**p for p in range(1, self.degree + 1)])
        w, b = np.zeros(F.shape[1]), 0.0
        last = np.inf
        for step in range(self.steps):
            err = y - (F @ w + b)
            loss = np.mean(err**2)
            if loss - last < self.tol:
                break
            last = loss
            w = w + self.lr * F.T @ err / len(y)
            b = b + self.lr * err.mean()
        self.w, self.b = w, b

    def predict(self, X):
        z = self.scaler.transform(X)
        return np.hstack([z**p for p in range(1, self.degree + 1)]) @ self.w + self.b


# %% wrong broadcast-residual: column weights, flat y
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=3000, tol=1e-10):
        self.degree, self.learning_rate = degree, learning_rate
        self.n_iter, self.tol = n_iter, tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        A = np.insert(self.prep.fit_transform(X), 0, 1, axis=1)
        target = y
        theta = np.random.randn(A.shape[1], 1) * 0.1
        done = 0
        while done < self.n_iter:
            rate = self.learning_rate / (1 + 1e-5 * done)
            move = rate * 2 * A.T @ (A @ theta - target) / len(A)
            theta = theta - move
            done += 1
            if np.abs(move).max() < self.tol:
                break
        print("stopped after", done, "steps")
        self.theta = theta
        return self

    def predict(self, X):
        return (np.insert(self.prep.transform(X), 0, 1, axis=1) @ self.theta)[:, 0]


# %% wrong stale-state: the decayed rate is kept for the next fit
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.3, n_iter=2000, tol=0):
        self.degree, self.learning_rate, self.n_iter = degree, learning_rate, n_iter

    def design(self, X):
        powers, seen = (rows ** np.arange(1, self.degree + 1) for rows in (X, self.X))
        return np.c_[np.ones(len(X)), (powers - seen.mean(axis=0)) / seen.std(axis=0)]

    def fit(self, X, y):
        self.X, self.theta = X.copy(), np.zeros(self.degree + 1)
        A = self.design(X)
        for _ in range(self.n_iter):
            self.theta -= self.learning_rate * 2 / len(y) * A.T @ (A @ self.theta - y)
            self.learning_rate *= 0.9999

    def predict(self, X):
        return self.design(X) @ self.theta


# %% wrong not-centred diverged: divides by the spread only
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=10000, tol=1e-10):
        self.degree, self.lr, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def features(self, X):
        z = X / self.s
        return np.hstack([z**p for p in range(self.degree + 1)])

    def fit(self, X, y):
        self.m, self.s = X.mean(), X.std()
        F = self.features(X)
        target = y.reshape(-1, 1)
        self.w = 0.01 * np.random.randn(F.shape[1], 1)
        done = 0
        while done < self.n_iter:
            grad = F.T @ (F @ self.w - target) / len(F)
            self.w -= self.lr * grad
            done += 1
            if np.linalg.norm(grad) < self.tol:
                break

    def predict(self, X):
        return (self.features(X) @ self.w).ravel()


# %% wrong defaults-not-chosen: the stub's three Nones
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=None, n_iter=None, tol=None):
        self.degree, self.rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def design(self, X):
        return np.c_[np.ones(len(X)), (X ** np.arange(1, self.degree + 1) - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A, self.w = self.design(X), np.zeros(self.degree + 1)
        for _ in range(self.n_iter):
            gradient = 2 / len(y) * A.T @ (A @ self.w - y)
            if np.abs(gradient).max() < self.tol:
                break
            self.w -= self.rate * gradient

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong lesson-size-assumed: the lesson's 100 rows are typed in
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.3, n_iter=5000, tol=1e-5):
        self.degree, self.rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def design(self, X):
        return np.c_[np.ones(len(X)), (X ** np.arange(1, self.degree + 1) - self.mean) / self.std]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.std = P.mean(axis=0), P.std(axis=0)
        A, self.w = np.c_[np.ones(100), (P - self.mean) / self.std], np.zeros(self.degree + 1)
        for _ in range(self.n_iter):
            gradient = 2 / len(y) * A.T @ (A @ self.w - y)
            if np.abs(gradient).max() < self.tol:
                break
            self.w -= self.rate * gradient

    def predict(self, X):
        return self.design(X) @ self.w


# %% wrong no-step-taken: the starting loss is compared with itself
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=5000, tol=1e-10):
        self.degree, self.rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def design(self, X):
        return np.c_[np.ones(len(X)), (X ** np.arange(1, self.degree + 1) - self.mean) / self.spread]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.spread = P.mean(axis=0), P.std(axis=0)
        A, self.theta, previous = self.design(X), np.zeros(self.degree + 1), np.mean(y**2)
        for _ in range(self.n_iter):
            residual = A @ self.theta - y
            loss = np.mean(residual**2)
            if abs(previous - loss) < self.tol:
                break
            previous = loss
            self.theta = self.theta - self.rate * 2 / len(y) * A.T @ residual

    def predict(self, X):
        return self.design(X) @ self.theta


# %% wrong no-step-taken: a default of no steps
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=0, tol=1e-10):
        self.degree, self.rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def design(self, X):
        return np.c_[np.ones(len(X)), (X ** np.arange(1, self.degree + 1) - self.mean) / self.spread]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.spread = P.mean(axis=0), P.std(axis=0)
        A, self.theta, previous = self.design(X), np.zeros(self.degree + 1), np.inf
        for _ in range(self.n_iter):
            residual = A @ self.theta - y
            loss = np.mean(residual**2)
            if abs(previous - loss) < self.tol:
                break
            previous = loss
            self.theta = self.theta - self.rate * 2 / len(y) * A.T @ residual

    def predict(self, X):
        return self.design(X) @ self.theta


# %% wrong update-lost: the update goes to a local name
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=5000, tol=1e-10):
        self.degree, self.rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def design(self, X):
        return np.c_[np.ones(len(X)), (X ** np.arange(1, self.degree + 1) - self.mean) / self.spread]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.spread = P.mean(axis=0), P.std(axis=0)
        A, self.theta, previous = self.design(X), np.zeros(self.degree + 1), np.inf
        for _ in range(self.n_iter):
            residual = A @ self.theta - y
            loss = np.mean(residual**2)
            if abs(previous - loss) < self.tol:
                break
            previous = loss
            theta = self.theta - self.rate * 2 / len(y) * A.T @ residual

    def predict(self, X):
        return self.design(X) @ self.theta


# %% wrong update-lost: a random start is never replaced
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=5000, tol=1e-10):
        self.degree, self.rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def design(self, X):
        return np.c_[np.ones(len(X)), (X ** np.arange(1, self.degree + 1) - self.mean) / self.spread]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.spread = P.mean(axis=0), P.std(axis=0)
        A, self.theta, previous = self.design(X), np.random.randn(self.degree + 1), np.inf
        for _ in range(self.n_iter):
            residual = A @ self.theta - y
            loss = np.mean(residual**2)
            if abs(previous - loss) < self.tol:
                break
            previous = loss
            theta = self.theta - self.rate * 2 / len(y) * A.T @ residual

    def predict(self, X):
        return self.design(X) @ self.theta


# %% wrong variance-for-spread: var for std
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=5000, tol=1e-10):
        self.degree, self.rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def design(self, X):
        return np.c_[np.ones(len(X)), (X ** np.arange(1, self.degree + 1) - self.mean) / self.spread]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mean, self.spread = P.mean(axis=0), P.var(axis=0)
        A, self.theta, previous = self.design(X), np.zeros(self.degree + 1), np.inf
        for _ in range(self.n_iter):
            residual = A @ self.theta - y
            loss = np.mean(residual**2)
            if abs(previous - loss) < self.tol:
                break
            previous = loss
            self.theta = self.theta - self.rate * 2 / len(y) * A.T @ residual

    def predict(self, X):
        return self.design(X) @ self.theta
