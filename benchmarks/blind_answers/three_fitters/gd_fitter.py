# %% right: separate bias and weights, half-MSE gradient, history kept
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.3, n_iter=30000, tol=1e-11):
        self.degree = degree
        self.lr = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def powers(self, X):
        out = np.zeros((len(X), self.degree))
        for j in range(self.degree):
            out[:, j] = X[:, 0] ** (j + 1.0)
        return out

    def fit(self, X, y):
        P = self.powers(X)
        self.mean = P.mean(axis=0)
        self.std = P.std(axis=0)
        Z = (P - self.mean) / self.std
        self.w = np.zeros(self.degree)
        self.b = 0.0
        self.history = []
        step = 0
        while step < self.n_iter:
            error = Z.dot(self.w) + self.b - y
            self.history.append(np.mean(error**2) / 2)
            if step > 0 and abs(self.history[-2] - self.history[-1]) < self.tol:
                break
            self.w = self.w - self.lr * Z.T.dot(error) / len(y)
            self.b = self.b - self.lr * error.mean()
            step += 1

    def predict(self, X):
        return list(((self.powers(X) - self.mean) / self.std).dot(self.w) + self.b)


# %% right: y standardised too, Gram matrix cached, stops on step length
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=50_000, tol=1e-9):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        return np.polynomial.chebyshev.chebvander((X.ravel() - self.mid_) / self.half_, self.degree)

    def fit(self, X, y):
        self.mid_ = (X.max() + X.min()) / 2
        self.half_ = np.ptp(X) / 2
        self.y_mean_ = y.mean()
        self.y_std_ = y.std() or 1.0
        A = self._design(X)
        H = 2 * A.T @ A / len(y)
        g = 2 * A.T @ ((y - self.y_mean_) / self.y_std_) / len(y)
        self.theta_ = np.zeros(len(g))
        for _ in range(self.n_iter):
            move = self.learning_rate * (H @ self.theta_ - g)
            self.theta_ -= move
            if np.linalg.norm(move) < self.tol:
                break
        return self

    def predict(self, X):
        return self._design(X) @ self.theta_ * self.y_std_ + self.y_mean_


# %% right: unseeded random start, slow decay, sklearn transformers
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=40000, tol=1e-12):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep_ = make_pipeline(StandardScaler(), PolynomialFeatures(self.degree, include_bias=False))
        self.scaler_ = StandardScaler()
        A = np.insert(self.scaler_.fit_transform(self.prep_.fit_transform(X)), 0, 1, axis=1)
        theta = np.random.default_rng().normal(0, 0.1, A.shape[1])
        before = np.inf
        for i in range(self.n_iter):
            residual = A @ theta - y
            loss = residual @ residual / len(y)
            theta = theta - self.learning_rate / (1 + 1e-4 * i) * 2 / len(y) * (A.T @ residual)
            if abs(before - loss) < self.tol:
                break
            before = loss
        self.theta_ = theta
        return self

    def predict(self, X):
        return self.theta_[0] + self.scaler_.transform(self.prep_.transform(X)) @ self.theta_[1:]


# %% right: None defaults resolved inside, summed gradient, relative tolerance
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=None, n_iter=None, tol=None):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = 60000 if n_iter is None else n_iter
        self.tol = 1e-11 if tol is None else tol

    def _design(self, X):
        Z = (X ** np.arange(1.0, self.degree + 1) - self.mu) / self.sigma
        return np.hstack([Z, np.ones((len(Z), 1))])

    def fit(self, X, y):
        P = X ** np.arange(1.0, self.degree + 1)
        self.mu = P.mean(0)
        self.sigma = P.std(0)
        A = self._design(X)
        rate = self.learning_rate
        if rate is None:
            rate = 1 / (len(y) * self.degree)
        target = y.reshape(-1, 1)
        self.theta = np.zeros((self.degree + 1, 1))
        old = (target.T @ target).item()
        for _ in range(self.n_iter):
            self.theta = self.theta + rate * A.T @ (target - A @ self.theta)
            new = np.sum((target - A @ self.theta) ** 2)
            if abs(old - new) <= self.tol * old:
                break
            old = new
        return self

    def predict(self, X):
        return (self._design(X) @ self.theta).ravel()


# %% wrong stopped-early: tutorial settings
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.01, n_iter=1000, tol=1e-6):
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
        last = np.inf
        for _ in range(self.n_iter):
            r = A @ self.theta - y
            if abs(last - np.mean(r**2)) < self.tol:
                break
            last = np.mean(r**2)
            self.theta -= self.learning_rate * 2 * A.T @ r / len(y)
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong stale-state: weights are zeroed in __init__ only
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=50000, tol=1e-12):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol
        self.theta = np.zeros(degree + 1)

    def _design(self, X):
        return np.c_[np.ones(len(X)), self.scaler.transform(X ** np.arange(1.0, self.degree + 1))]

    def fit(self, X, y):
        self.scaler = StandardScaler().fit(X ** np.arange(1.0, self.degree + 1))
        A = self._design(X)
        last = np.inf
        for _ in range(self.n_iter):
            r = A @ self.theta - y
            if abs(last - np.mean(r**2)) < self.tol:
                break
            last = np.mean(r**2)
            self.theta -= self.learning_rate * 2 * A.T @ r / len(y)
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong mutates-input: y is centred in place
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=50000, tol=1e-12):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        Z = self.prep.fit_transform(X)
        target = np.asarray(y, dtype=float)
        self.level = target.mean()
        target -= self.level
        self.w = np.zeros(self.degree)
        for _ in range(self.n_iter):
            move = self.learning_rate * 2 * Z.T @ (Z @ self.w - target) / len(Z)
            self.w -= move
            if move @ move < self.tol:
                break
        return self

    def predict(self, X):
        return self.level + self.prep.transform(X) @ self.w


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


# %% right: loss change, separate bias
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        P = np.asarray(X, dtype=float) ** np.arange(1, self.degree + 1)
        self.mu = P.mean(axis=0)
        self.sd = P.std(axis=0)
        Z = (P - self.mu) / self.sd
        self.w = np.zeros(self.degree)
        self.b = 0.0
        last = np.inf
        for i in range(self.n_iter):
            r = Z @ self.w + self.b - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            self.w -= self.learning_rate * 2 * Z.T @ r / len(y)
            self.b -= self.learning_rate * 2 * r.mean()
        return self

    def predict(self, X):
        P = np.asarray(X, dtype=float) ** np.arange(1, self.degree + 1)
        return (P - self.mu) / self.sd @ self.w + self.b


# %% right: x to [-1, 1], start at the mean, decay, gradient test
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=30000, tol=1e-09):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.mid = (X.max() + X.min()) / 2
        self.half = (X.max() - X.min()) / 2
        A = np.vander((X[:, 0] - self.mid) / self.half, self.degree + 1)
        w = np.zeros(self.degree + 1)
        w[-1] = np.mean(y)
        for i in range(self.n_iter):
            g = A.T @ (A @ w - y) / len(y)
            if np.abs(g).max() < self.tol:
                break
            w = w - self.learning_rate / (1 + 1e-4 * i) * g
        self.w = w

    def predict(self, X):
        return list(np.polyval(self.w, (X[:, 0] - self.mid) / self.half))


# %% right: seeded random start, Gram matrix, step test
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=50000, tol=1e-10):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        A = np.c_[np.ones(len(X)), self.prep.fit_transform(X)]
        H = 2 * A.T @ A / len(A)
        c = 2 * A.T @ y / len(A)
        self.w = np.random.default_rng(1).normal(0, 0.1, len(c))
        for _ in range(self.n_iter):
            step = self.learning_rate * (H @ self.w - c)
            self.w -= step
            if np.linalg.norm(step) < self.tol:
                break
        return self

    def predict(self, X):
        return self.w[0] + self.prep.transform(X) @ self.w[1:]


# %% right: standardises y too, never stops early
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=5000, tol=0.0):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.sc = StandardScaler()
        Z = self.sc.fit_transform(np.hstack([X ** float(j) for j in range(1, self.degree + 1)]))
        self.level = y.mean()
        self.spread = y.std() or 1.0
        t = (y - self.level) / self.spread
        self.w = np.zeros(self.degree)
        steps = 0
        while steps < self.n_iter:
            self.w += 2 * self.learning_rate * (t - Z @ self.w) @ Z / len(t)
            steps += 1
        return self

    def predict(self, X):
        Z = self.sc.transform(np.hstack([X ** float(j) for j in range(1, self.degree + 1)]))
        return self.level + self.spread * (Z @ self.w)


# %% wrong rescaled-at-predict: fit_transform in predict
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=50000, tol=1e-10):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        A = np.c_[np.ones(len(X)), self.prep.fit_transform(X)]
        H = 2 * A.T @ A / len(A)
        c = 2 * A.T @ y / len(A)
        self.w = np.random.default_rng(1).normal(0, 0.1, len(c))
        for _ in range(self.n_iter):
            step = self.learning_rate * (H @ self.w - c)
            self.w -= step
            if np.linalg.norm(step) < self.tol:
                break
        return self

    def predict(self, X):
        return self.w[0] + self.prep.fit_transform(X) @ self.w[1:]


# %% wrong stopped-early: tutorial tolerance
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.01, n_iter=20000, tol=1e-3):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        P = np.asarray(X, dtype=float) ** np.arange(1, self.degree + 1)
        self.mu = P.mean(axis=0)
        self.sd = P.std(axis=0)
        Z = (P - self.mu) / self.sd
        self.w = np.zeros(self.degree)
        self.b = 0.0
        last = np.inf
        for i in range(self.n_iter):
            r = Z @ self.w + self.b - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            self.w -= self.learning_rate * 2 * Z.T @ r / len(y)
            self.b -= self.learning_rate * 2 * r.mean()
        return self

    def predict(self, X):
        P = np.asarray(X, dtype=float) ** np.arange(1, self.degree + 1)
        return (P - self.mu) / self.sd @ self.w + self.b


# %% wrong setting-ignored: rate typed in
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=50000, tol=1e-10):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        A = np.c_[np.ones(len(X)), self.prep.fit_transform(X)]
        H = 2 * A.T @ A / len(A)
        c = 2 * A.T @ y / len(A)
        self.w = np.random.default_rng(1).normal(0, 0.1, len(c))
        for _ in range(self.n_iter):
            step = 0.1 * (H @ self.w - c)
            self.w -= step
            if np.linalg.norm(step) < self.tol:
                break
        return self

    def predict(self, X):
        return self.w[0] + self.prep.transform(X) @ self.w[1:]


# %% wrong missing-intercept: bias never updated
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        P = np.asarray(X, dtype=float) ** np.arange(1, self.degree + 1)
        self.mu = P.mean(axis=0)
        self.sd = P.std(axis=0)
        Z = (P - self.mu) / self.sd
        self.w = np.zeros(self.degree)
        self.b = 0.0
        last = np.inf
        for i in range(self.n_iter):
            r = Z @ self.w + self.b - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            self.w -= self.learning_rate * 2 * Z.T @ r / len(y)
        return self

    def predict(self, X):
        P = np.asarray(X, dtype=float) ** np.arange(1, self.degree + 1)
        return (P - self.mu) / self.sd @ self.w + self.b


# %% wrong step-off-by-one: one step too many
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        P = np.asarray(X, dtype=float) ** np.arange(1, self.degree + 1)
        self.mu = P.mean(axis=0)
        self.sd = P.std(axis=0)
        Z = (P - self.mu) / self.sd
        self.w = np.zeros(self.degree)
        self.b = 0.0
        last = np.inf
        for i in range(self.n_iter + 1):
            r = Z @ self.w + self.b - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            self.w -= self.learning_rate * 2 * Z.T @ r / len(y)
            self.b -= self.learning_rate * 2 * r.mean()
        return self

    def predict(self, X):
        P = np.asarray(X, dtype=float) ** np.arange(1, self.degree + 1)
        return (P - self.mu) / self.sd @ self.w + self.b


# %% wrong penalty-added: weight decay in the gradient
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=50000, tol=1e-10):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        A = np.c_[np.ones(len(X)), self.prep.fit_transform(X)]
        H = 2 * A.T @ A / len(A)
        c = 2 * A.T @ y / len(A)
        self.w = np.random.default_rng(1).normal(0, 0.1, len(c))
        for _ in range(self.n_iter):
            step = self.learning_rate * (H @ self.w - c + 0.05 * self.w)
            self.w -= step
            if np.linalg.norm(step) < self.tol:
                break
        return self

    def predict(self, X):
        return self.w[0] + self.prep.transform(X) @ self.w[1:]


# %% right: standardised powers, stops on the gradient
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-10):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        for i in range(self.n_iter):
            r = A @ self.theta - y
            grad = 2 / len(y) * A.T @ r
            self.theta -= self.learning_rate * grad
            if np.linalg.norm(grad) < self.tol:
                break
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% right: x scaled first, separate bias, 1/m gradient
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
            if abs(last - loss) < self.tol:
                break
            last = loss
            w = w + self.lr * F.T @ err / len(y)
            b = b + self.lr * err.mean()
        self.w, self.b = w, b

    def predict(self, X):
        z = self.scaler.transform(X)
        return np.hstack([z**p for p in range(1, self.degree + 1)]) @ self.w + self.b


# %% right: random start, columns, decaying rate, while loop, prints
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=15000, tol=1e-10):
        self.degree, self.learning_rate = degree, learning_rate
        self.n_iter, self.tol = n_iter, tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        A = np.insert(self.prep.fit_transform(X), 0, 1, axis=1)
        target = y.reshape(-1, 1)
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


# %% right: Chebyshev features, Gram matrix computed once, starts at the mean of y
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=None, n_iter=None, tol=None):
        self.degree = degree
        self.learning_rate = 0.2 if learning_rate is None else learning_rate
        self.n_iter = 8000 if n_iter is None else n_iter
        self.tol = 1e-12 if tol is None else tol

    def columns(self, X):
        return np.polynomial.chebyshev.chebvander((X[:, 0] - self.mid) / self.half, self.degree)

    def fit(self, X, y):
        self.mid, self.half = (X.max() + X.min()) / 2, np.ptp(X) / 2
        A = self.columns(X)
        H, c = 2 * A.T @ A / len(y), 2 * A.T @ y / len(y)
        w = np.array([y.mean()] + [0.0] * self.degree)
        for _ in range(self.n_iter):
            g = H @ w - c
            w = w - self.learning_rate * g
            if np.abs(g).max() < self.tol:
                break
        self.w = w
        return self

    def predict(self, X):
        return self.columns(X) @ self.w


# %% wrong rescaled-at-predict: fit_transform in predict
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=15000, tol=1e-10):
        self.degree, self.learning_rate = degree, learning_rate
        self.n_iter, self.tol = n_iter, tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        A = np.insert(self.prep.fit_transform(X), 0, 1, axis=1)
        target = y.reshape(-1, 1)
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
        return (np.insert(self.prep.fit_transform(X), 0, 1, axis=1) @ self.theta)[:, 0]


# %% wrong rescaled-at-predict: a new scaler in predict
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
            if abs(last - loss) < self.tol:
                break
            last = loss
            w = w + self.lr * F.T @ err / len(y)
            b = b + self.lr * err.mean()
        self.w, self.b = w, b

    def predict(self, X):
        z = StandardScaler().fit_transform(X)
        return np.hstack([z**p for p in range(1, self.degree + 1)]) @ self.w + self.b


# %% wrong not-scaled-at-predict: raw X in predict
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
            if abs(last - loss) < self.tol:
                break
            last = loss
            w = w + self.lr * F.T @ err / len(y)
            b = b + self.lr * err.mean()
        self.w, self.b = w, b

    def predict(self, X):
        return np.hstack([X**p for p in range(1, self.degree + 1)]) @ self.w + self.b


# %% wrong scaled-bias-column: ones standardised too
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-10):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(self.degree + 1)
        return (P - self.mu) / self.sd

    def fit(self, X, y):
        P = X ** np.arange(self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        for i in range(self.n_iter):
            r = A @ self.theta - y
            grad = 2 / len(y) * A.T @ r
            self.theta -= self.learning_rate * grad
            if np.linalg.norm(grad) < self.tol:
                break
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong scaled-bias-column missing-intercept: StandardScaler zeroes the bias column
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=15000, tol=1e-10):
        self.degree, self.learning_rate = degree, learning_rate
        self.n_iter, self.tol = n_iter, tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree), StandardScaler())
        A = self.prep.fit_transform(X)
        target = y.reshape(-1, 1)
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
        return (self.prep.transform(X) @ self.theta)[:, 0]


# %% wrong missing-intercept: bias never updated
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
            if abs(last - loss) < self.tol:
                break
            last = loss
            w = w + self.lr * F.T @ err / len(y)
        self.w, self.b = w, b

    def predict(self, X):
        z = self.scaler.transform(X)
        return np.hstack([z**p for p in range(1, self.degree + 1)]) @ self.w + self.b


# %% wrong unscaled-features: raw powers, with a rate that suits (-3, 3)
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.005, n_iter=10000, tol=1e-15):
        self.degree, self.lr, self.steps, self.tol = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        z = X
        F = np.hstack([z**p for p in range(1, self.degree + 1)])
        w, b = np.zeros(F.shape[1]), 0.0
        last = np.inf
        for step in range(self.steps):
            err = y - (F @ w + b)
            loss = np.mean(err**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            w = w + self.lr * F.T @ err / len(y)
            b = b + self.lr * err.mean()
        self.w, self.b = w, b

    def predict(self, X):
        z = X
        return np.hstack([z**p for p in range(1, self.degree + 1)]) @ self.w + self.b


# %% wrong diverged: default rate 0.9
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.9, n_iter=20000, tol=1e-10):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        for i in range(self.n_iter):
            r = A @ self.theta - y
            grad = 2 / len(y) * A.T @ r
            self.theta -= self.learning_rate * grad
            if np.linalg.norm(grad) < self.tol:
                break
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong diverged gradient-sign: residual is y minus fit, and still subtracted
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-10):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        for i in range(self.n_iter):
            r = y - A @ self.theta
            grad = 2 / len(y) * A.T @ r
            self.theta -= self.learning_rate * grad
            if np.linalg.norm(grad) < self.tol:
                break
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong diverged gradient-scale: summed gradient with the rate for the mean
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-10):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        for i in range(self.n_iter):
            r = A @ self.theta - y
            grad = 2 * A.T @ r
            self.theta -= self.learning_rate * grad
            if np.linalg.norm(grad) < self.tol:
                break
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong stopped-early: tutorial defaults
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.001, n_iter=1000, tol=1e-4):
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
            if abs(last - loss) < self.tol:
                break
            last = loss
            w = w + self.lr * F.T @ err / len(y)
            b = b + self.lr * err.mean()
        self.w, self.b = w, b

    def predict(self, X):
        z = self.scaler.transform(X)
        return np.hstack([z**p for p in range(1, self.degree + 1)]) @ self.w + self.b


# %% wrong stopped-early: only 150 steps
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=150, tol=1e-10):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        for i in range(self.n_iter):
            r = A @ self.theta - y
            grad = 2 / len(y) * A.T @ r
            self.theta -= self.learning_rate * grad
            if np.linalg.norm(grad) < self.tol:
                break
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong stopped-early no-step-taken: no abs in the stopping rule, difference the wrong way round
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


# %% wrong compounded-decay stopped-early: rate divided anew each step
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=15000, tol=1e-10):
        self.degree, self.learning_rate = degree, learning_rate
        self.n_iter, self.tol = n_iter, tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        A = np.insert(self.prep.fit_transform(X), 0, 1, axis=1)
        target = y.reshape(-1, 1)
        theta = np.random.randn(A.shape[1], 1) * 0.1
        done, rate = 0, self.learning_rate
        while done < self.n_iter:
            rate = rate / (1 + 0.001 * done)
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


# %% wrong not-iterative: starts from lstsq
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-10):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.linalg.lstsq(A, y, rcond=None)[0]
        for i in range(self.n_iter):
            r = A @ self.theta - y
            grad = 2 / len(y) * A.T @ r
            self.theta -= self.learning_rate * grad
            if np.linalg.norm(grad) < self.tol:
                break
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong setting-ignored: rate typed into __init__
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-10):
        self.degree = degree
        self.learning_rate = 0.2
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        for i in range(self.n_iter):
            r = A @ self.theta - y
            grad = 2 / len(y) * A.T @ r
            self.theta -= self.learning_rate * grad
            if np.linalg.norm(grad) < self.tol:
                break
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong setting-ignored: loop count typed in
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=10000, tol=1e-15):
        self.degree, self.lr, self.steps, self.tol = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        self.scaler = StandardScaler().fit(X)
        z = self.scaler.transform(X)
        F = np.hstack([z**p for p in range(1, self.degree + 1)])
        w, b = np.zeros(F.shape[1]), 0.0
        last = np.inf
        for step in range(10000):
            err = y - (F @ w + b)
            loss = np.mean(err**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            w = w + self.lr * F.T @ err / len(y)
            b = b + self.lr * err.mean()
        self.w, self.b = w, b

    def predict(self, X):
        z = self.scaler.transform(X)
        return np.hstack([z**p for p in range(1, self.degree + 1)]) @ self.w + self.b


# %% wrong step-off-by-one: one step more than n_iter
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-10):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        for i in range(self.n_iter + 1):
            r = A @ self.theta - y
            grad = 2 / len(y) * A.T @ r
            self.theta -= self.learning_rate * grad
            if np.linalg.norm(grad) < self.tol:
                break
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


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


# %% wrong array-as-number: float of a 1 by 1 loss
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=15000, tol=1e-10):
        self.degree, self.learning_rate = degree, learning_rate
        self.n_iter, self.tol = n_iter, tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        A = np.insert(self.prep.fit_transform(X), 0, 1, axis=1)
        target = y.reshape(-1, 1)
        theta = np.random.randn(A.shape[1], 1) * 0.1
        done = 0
        while done < self.n_iter:
            rate = self.learning_rate / (1 + 1e-5 * done)
            move = rate * 2 * A.T @ (A @ theta - target) / len(A)
            theta = theta - move
            done += 1
            r = A @ theta - target
            self.loss = float(r.T @ r) / len(A)
            if np.abs(move).max() < self.tol:
                break
        print("stopped after", done, "steps")
        self.theta = theta
        return self

    def predict(self, X):
        return (np.insert(self.prep.transform(X), 0, 1, axis=1) @ self.theta)[:, 0]


# %% wrong stale-state: weights made in __init__, so a refit goes on
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-10):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol
        self.theta = np.zeros(degree + 1)

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        for i in range(self.n_iter):
            r = A @ self.theta - y
            grad = 2 / len(y) * A.T @ r
            self.theta -= self.learning_rate * grad
            if np.linalg.norm(grad) < self.tol:
                break
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong stale-state: one scaler shared by the class
class PolynomialRegressionGD:
    scaler = StandardScaler()

    def __init__(self, degree, learning_rate=0.1, n_iter=10000, tol=1e-15):
        self.degree, self.lr, self.steps, self.tol = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        self.scaler.fit(X)
        z = self.scaler.transform(X)
        F = np.hstack([z**p for p in range(1, self.degree + 1)])
        w, b = np.zeros(F.shape[1]), 0.0
        last = np.inf
        for step in range(self.steps):
            err = y - (F @ w + b)
            loss = np.mean(err**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            w = w + self.lr * F.T @ err / len(y)
            b = b + self.lr * err.mean()
        self.w, self.b = w, b

    def predict(self, X):
        z = self.scaler.transform(X)
        return np.hstack([z**p for p in range(1, self.degree + 1)]) @ self.w + self.b


# %% wrong mutates-input: scaler with copy=False
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=10000, tol=1e-15):
        self.degree, self.lr, self.steps, self.tol = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        self.scaler = StandardScaler(copy=False).fit(X)
        z = self.scaler.transform(X)
        F = np.hstack([z**p for p in range(1, self.degree + 1)])
        w, b = np.zeros(F.shape[1]), 0.0
        last = np.inf
        for step in range(self.steps):
            err = y - (F @ w + b)
            loss = np.mean(err**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            w = w + self.lr * F.T @ err / len(y)
            b = b + self.lr * err.mean()
        self.w, self.b = w, b

    def predict(self, X):
        z = self.scaler.transform(X)
        return np.hstack([z**p for p in range(1, self.degree + 1)]) @ self.w + self.b


# %% wrong degree-off-by-one: range ends at degree
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-10):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        for i in range(self.n_iter):
            r = A @ self.theta - y
            grad = 2 / len(y) * A.T @ r
            self.theta -= self.learning_rate * grad
            if np.linalg.norm(grad) < self.tol:
                break
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong degree-ignored: always cubic
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=15000, tol=1e-10):
        self.degree, self.learning_rate = degree, learning_rate
        self.n_iter, self.tol = n_iter, tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(3, include_bias=False), StandardScaler())
        A = np.insert(self.prep.fit_transform(X), 0, 1, axis=1)
        target = y.reshape(-1, 1)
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


# %% wrong wrong-axis: statistics of the whole table
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-10):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(), P.std()
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        for i in range(self.n_iter):
            r = A @ self.theta - y
            grad = 2 / len(y) * A.T @ r
            self.theta -= self.learning_rate * grad
            if np.linalg.norm(grad) < self.tol:
                break
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong penalty-added: weight decay in the update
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
            if abs(last - loss) < self.tol:
                break
            last = loss
            w = (1 - 0.05 * self.lr) * w + self.lr * F.T @ err / len(y)
            b = b + self.lr * err.mean()
        self.w, self.b = w, b

    def predict(self, X):
        z = self.scaler.transform(X)
        return np.hstack([z**p for p in range(1, self.degree + 1)]) @ self.w + self.b


# %% wrong reversed-coefficients: polyval gets the lowest power first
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
            if abs(last - loss) < self.tol:
                break
            last = loss
            w = w + self.lr * F.T @ err / len(y)
            b = b + self.lr * err.mean()
        self.w, self.b = w, b

    def predict(self, X):
        z = self.scaler.transform(X)
        return np.polyval(np.r_[self.b, self.w], z.ravel())


# %% wrong constant-answer: fit reads the lesson X and y
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-10):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, rows, target):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        for i in range(self.n_iter):
            r = A @ self.theta - y
            grad = 2 / len(y) * A.T @ r
            self.theta -= self.learning_rate * grad
            if np.linalg.norm(grad) < self.tol:
                break
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong: gradient of the absolute error
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.02, n_iter=20000, tol=1e-10):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        for i in range(self.n_iter):
            r = A @ self.theta - y
            grad = 2 / len(y) * A.T @ np.sign(r)
            self.theta -= self.learning_rate * grad
            if np.linalg.norm(grad) < self.tol:
                break
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong: mini-batches of 32 rows, not the full batch
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-10):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        for i in range(self.n_iter):
            rows = np.arange(32 * i, 32 * i + 32) % len(y)
            grad = 2 / 32 * A[rows].T @ (A[rows] @ self.theta - y[rows])
            self.theta -= self.learning_rate * grad
            if np.linalg.norm(grad) < self.tol:
                break
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% right: standardised powers, stops on the change in loss
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.hstack([np.ones((len(X), 1)), (P - self.mu) / self.sd])

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ self.theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            self.theta -= self.learning_rate * 2 / len(y) * (A.T @ r)
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% right: x mapped to [-1, 1], 1/m gradient, while loop, gradient norm
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=10000, tol=1e-10):
        self.degree, self.lr, self.steps, self.eps = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        x = X[:, 0]
        self.mid, self.half = (x.max() + x.min()) / 2, np.ptp(x) / 2
        V = np.vander((x - self.mid) / self.half, self.degree + 1)
        w = np.zeros(self.degree + 1)
        done = 0
        while done < self.steps:
            g = V.T @ (V @ w - y) / len(x)
            w = w - self.lr * g
            done += 1
            if np.linalg.norm(g) < self.eps:
                break
        self.w = w

    def predict(self, X):
        return np.polyval(self.w, (X[:, 0] - self.mid) / self.half)


# %% right: random start, separate bias, sklearn scaler, history and printing
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.15, n_iter=15000, tol=1e-9):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        Z = self.prep.fit_transform(X)
        self.w = np.random.default_rng().normal(0, 0.01, Z.shape[1])
        self.b = 0.0
        self.history = []
        for step in range(self.n_iter):
            err = y - (Z @ self.w + self.b)
            self.history.append(err @ err / len(err))
            dw = 2 * self.learning_rate * (err @ Z) / len(err)
            db = 2 * self.learning_rate * err.mean()
            self.w += dw
            self.b += db
            if max(np.abs(dw).max(), abs(db)) < self.tol:
                break
        print(f"{len(self.history)} steps")
        return self

    def predict(self, X):
        return self.prep.transform(X) @ self.w + self.b


# %% right: columns throughout, Chebyshev features, slow decay, Gram matrix precomputed
from numpy.polynomial.chebyshev import chebvander


class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.3, n_iter=5000, tol=1e-11):
        self.degree, self.learning_rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def features(self, X):
        return chebvander(2 * (X.ravel() - self.lo) / self.span - 1, self.degree)

    def fit(self, X, y):
        self.lo, self.span = X.min(), np.ptp(X)
        F, Y = self.features(X), y.reshape(-1, 1)
        G, h = F.T @ F / len(F), F.T @ Y / len(F)
        theta = np.zeros((self.degree + 1, 1))
        for t in range(self.n_iter):
            rate = self.learning_rate / (1 + 0.0005 * t)
            move = rate * 2 * (G @ theta - h)
            theta = theta - move
            if np.abs(move).max() < self.tol:
                break
        self.theta_ = theta
        return self

    def predict(self, X):
        return (self.features(X) @ self.theta_).ravel()


# %% wrong stopped-early: tutorial defaults
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.001, n_iter=1000, tol=1e-4):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.hstack([np.ones((len(X), 1)), (P - self.mu) / self.sd])

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ self.theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            self.theta -= self.learning_rate * 2 / len(y) * (A.T @ r)
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong stopped-early: only 100 steps
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.15, n_iter=100, tol=1e-9):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        Z = self.prep.fit_transform(X)
        self.w = np.random.default_rng().normal(0, 0.01, Z.shape[1])
        self.b = 0.0
        self.history = []
        for step in range(self.n_iter):
            err = y - (Z @ self.w + self.b)
            self.history.append(err @ err / len(err))
            dw = 2 * self.learning_rate * (err @ Z) / len(err)
            db = 2 * self.learning_rate * err.mean()
            self.w += dw
            self.b += db
            if max(np.abs(dw).max(), abs(db)) < self.tol:
                break
        print(f"{len(self.history)} steps")
        return self

    def predict(self, X):
        return self.prep.transform(X) @ self.w + self.b


# %% wrong diverged: default rate 1
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=1.0, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.hstack([np.ones((len(X), 1)), (P - self.mu) / self.sd])

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ self.theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            self.theta -= self.learning_rate * 2 / len(y) * (A.T @ r)
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong diverged gradient-sign: y minus prediction, still subtracted
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=10000, tol=1e-10):
        self.degree, self.lr, self.steps, self.eps = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        x = X[:, 0]
        self.mid, self.half = (x.max() + x.min()) / 2, np.ptp(x) / 2
        V = np.vander((x - self.mid) / self.half, self.degree + 1)
        w = np.zeros(self.degree + 1)
        done = 0
        while done < self.steps:
            g = V.T @ (y - V @ w) / len(x)
            w = w - self.lr * g
            done += 1
            if np.linalg.norm(g) < self.eps:
                break
        self.w = w

    def predict(self, X):
        return np.polyval(self.w, (X[:, 0] - self.mid) / self.half)


# %% wrong diverged gradient-scale: sum gradient with the rate of a mean
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=10000, tol=1e-10):
        self.degree, self.lr, self.steps, self.eps = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        x = X[:, 0]
        self.mid, self.half = (x.max() + x.min()) / 2, np.ptp(x) / 2
        V = np.vander((x - self.mid) / self.half, self.degree + 1)
        w = np.zeros(self.degree + 1)
        done = 0
        while done < self.steps:
            g = V.T @ (V @ w - y)
            w = w - self.lr * g
            done += 1
            if np.linalg.norm(g) < self.eps:
                break
        self.w = w

    def predict(self, X):
        return np.polyval(self.w, (X[:, 0] - self.mid) / self.half)


# %% wrong not-iterative: starts from lstsq
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=10000, tol=1e-10):
        self.degree, self.lr, self.steps, self.eps = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        x = X[:, 0]
        self.mid, self.half = (x.max() + x.min()) / 2, np.ptp(x) / 2
        V = np.vander((x - self.mid) / self.half, self.degree + 1)
        w = np.linalg.lstsq(V, y, rcond=None)[0]
        done = 0
        while done < self.steps:
            g = V.T @ (V @ w - y) / len(x)
            w = w - self.lr * g
            done += 1
            if np.linalg.norm(g) < self.eps:
                break
        self.w = w

    def predict(self, X):
        return np.polyval(self.w, (X[:, 0] - self.mid) / self.half)


# %% wrong setting-ignored: rate typed into the update
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.hstack([np.ones((len(X), 1)), (P - self.mu) / self.sd])

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ self.theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            self.theta -= 0.2 * 2 / len(y) * (A.T @ r)
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong setting-ignored: n_iter never used
from numpy.polynomial.chebyshev import chebvander


class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.3, n_iter=5000, tol=1e-11):
        self.degree, self.learning_rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def features(self, X):
        return chebvander(2 * (X.ravel() - self.lo) / self.span - 1, self.degree)

    def fit(self, X, y):
        self.lo, self.span = X.min(), np.ptp(X)
        F, Y = self.features(X), y.reshape(-1, 1)
        G, h = F.T @ F / len(F), F.T @ Y / len(F)
        theta = np.zeros((self.degree + 1, 1))
        for t in range(5000):
            rate = self.learning_rate / (1 + 0.0005 * t)
            move = rate * 2 * (G @ theta - h)
            theta = theta - move
            if np.abs(move).max() < self.tol:
                break
        self.theta_ = theta
        return self

    def predict(self, X):
        return (self.features(X) @ self.theta_).ravel()


# %% wrong step-off-by-one: one step too many
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=10000, tol=1e-10):
        self.degree, self.lr, self.steps, self.eps = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        x = X[:, 0]
        self.mid, self.half = (x.max() + x.min()) / 2, np.ptp(x) / 2
        V = np.vander((x - self.mid) / self.half, self.degree + 1)
        w = np.zeros(self.degree + 1)
        done = 0
        while done <= self.steps:
            g = V.T @ (V @ w - y) / len(x)
            w = w - self.lr * g
            done += 1
            if np.linalg.norm(g) < self.eps:
                break
        self.w = w

    def predict(self, X):
        return np.polyval(self.w, (X[:, 0] - self.mid) / self.half)


# %% wrong compounded-decay stopped-early: decays the rate of the step before
from numpy.polynomial.chebyshev import chebvander


class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.3, n_iter=5000, tol=1e-11):
        self.degree, self.learning_rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def features(self, X):
        return chebvander(2 * (X.ravel() - self.lo) / self.span - 1, self.degree)

    def fit(self, X, y):
        self.lo, self.span = X.min(), np.ptp(X)
        F, Y = self.features(X), y.reshape(-1, 1)
        G, h = F.T @ F / len(F), F.T @ Y / len(F)
        theta = np.zeros((self.degree + 1, 1))
        rate = self.learning_rate
        for t in range(self.n_iter):
            rate = rate / (1 + 0.05 * t)
            move = rate * 2 * (G @ theta - h)
            theta = theta - move
            if np.abs(move).max() < self.tol:
                break
        self.theta_ = theta
        return self

    def predict(self, X):
        return (self.features(X) @ self.theta_).ravel()


# %% wrong broadcast-residual: column theta, flat y
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=3000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.hstack([np.ones((len(X), 1)), (P - self.mu) / self.sd])

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros((A.shape[1], 1))
        last = np.inf
        for i in range(self.n_iter):
            r = A @ self.theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            self.theta = self.theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong array-as-number: float of a 1 x 1 loss
from numpy.polynomial.chebyshev import chebvander


class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.3, n_iter=5000, tol=1e-11):
        self.degree, self.learning_rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def features(self, X):
        return chebvander(2 * (X.ravel() - self.lo) / self.span - 1, self.degree)

    def fit(self, X, y):
        self.lo, self.span = X.min(), np.ptp(X)
        F, Y = self.features(X), y.reshape(-1, 1)
        G, h = F.T @ F / len(F), F.T @ Y / len(F)
        theta = np.zeros((self.degree + 1, 1))
        for t in range(self.n_iter):
            r = F @ theta - Y
            self.loss_ = float(r.T @ r) / len(F)
            rate = self.learning_rate / (1 + 0.0005 * t)
            move = rate * 2 * (G @ theta - h)
            theta = theta - move
            if np.abs(move).max() < self.tol:
                break
        self.theta_ = theta
        return self

    def predict(self, X):
        return (self.features(X) @ self.theta_).ravel()


# %% wrong rescaled-at-predict: fit_transform in predict
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.15, n_iter=15000, tol=1e-9):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        Z = self.prep.fit_transform(X)
        self.w = np.random.default_rng().normal(0, 0.01, Z.shape[1])
        self.b = 0.0
        self.history = []
        for step in range(self.n_iter):
            err = y - (Z @ self.w + self.b)
            self.history.append(err @ err / len(err))
            dw = 2 * self.learning_rate * (err @ Z) / len(err)
            db = 2 * self.learning_rate * err.mean()
            self.w += dw
            self.b += db
            if max(np.abs(dw).max(), abs(db)) < self.tol:
                break
        print(f"{len(self.history)} steps")
        return self

    def predict(self, X):
        return self.prep.fit_transform(X) @ self.w + self.b


# %% wrong not-scaled-at-predict: polyval on raw x
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=10000, tol=1e-10):
        self.degree, self.lr, self.steps, self.eps = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        x = X[:, 0]
        self.mid, self.half = (x.max() + x.min()) / 2, np.ptp(x) / 2
        V = np.vander((x - self.mid) / self.half, self.degree + 1)
        w = np.zeros(self.degree + 1)
        done = 0
        while done < self.steps:
            g = V.T @ (V @ w - y) / len(x)
            w = w - self.lr * g
            done += 1
            if np.linalg.norm(g) < self.eps:
                break
        self.w = w

    def predict(self, X):
        return np.polyval(self.w, X[:, 0])


# %% wrong scaled-bias-column: ones go through StandardScaler, no other bias
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.15, n_iter=15000, tol=1e-9):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree), StandardScaler())
        Z = self.prep.fit_transform(X)
        self.w = np.random.default_rng().normal(0, 0.01, Z.shape[1])
        self.history = []
        for step in range(self.n_iter):
            err = y - (Z @ self.w)
            self.history.append(err @ err / len(err))
            dw = 2 * self.learning_rate * (err @ Z) / len(err)
            self.w += dw
            if np.abs(dw).max() < self.tol:
                break
        print(f"{len(self.history)} steps")
        return self

    def predict(self, X):
        return self.prep.transform(X) @ self.w


# %% wrong missing-intercept: no ones column
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return (P - self.mu) / self.sd

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ self.theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            self.theta -= self.learning_rate * 2 / len(y) * (A.T @ r)
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong unscaled-features: raw powers and a small rate
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.003, n_iter=15000, tol=1e-9):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = PolynomialFeatures(self.degree, include_bias=False)
        Z = self.prep.fit_transform(X)
        self.w = np.random.default_rng().normal(0, 0.01, Z.shape[1])
        self.b = 0.0
        self.history = []
        for step in range(self.n_iter):
            err = y - (Z @ self.w + self.b)
            self.history.append(err @ err / len(err))
            dw = 2 * self.learning_rate * (err @ Z) / len(err)
            db = 2 * self.learning_rate * err.mean()
            self.w += dw
            self.b += db
            if max(np.abs(dw).max(), abs(db)) < self.tol:
                break
        print(f"{len(self.history)} steps")
        return self

    def predict(self, X):
        return self.prep.transform(X) @ self.w + self.b


# %% wrong wrong-axis: statistics of the whole table
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.hstack([np.ones((len(X), 1)), (P - self.mu) / self.sd])

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(), P.std()
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ self.theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            self.theta -= self.learning_rate * 2 / len(y) * (A.T @ r)
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong degree-off-by-one: arange stops early
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree)
        return np.hstack([np.ones((len(X), 1)), (P - self.mu) / self.sd])

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ self.theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            self.theta -= self.learning_rate * 2 / len(y) * (A.T @ r)
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong degree-ignored: PolynomialFeatures keeps its default degree
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.15, n_iter=15000, tol=1e-9):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(include_bias=False), StandardScaler())
        Z = self.prep.fit_transform(X)
        self.w = np.random.default_rng().normal(0, 0.01, Z.shape[1])
        self.b = 0.0
        self.history = []
        for step in range(self.n_iter):
            err = y - (Z @ self.w + self.b)
            self.history.append(err @ err / len(err))
            dw = 2 * self.learning_rate * (err @ Z) / len(err)
            db = 2 * self.learning_rate * err.mean()
            self.w += dw
            self.b += db
            if max(np.abs(dw).max(), abs(db)) < self.tol:
                break
        print(f"{len(self.history)} steps")
        return self

    def predict(self, X):
        return self.prep.transform(X) @ self.w + self.b


# %% wrong stale-state: weights made in __init__, so a refit warm-starts
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol
        self.theta = np.zeros(degree + 1)

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.hstack([np.ones((len(X), 1)), (P - self.mu) / self.sd])

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        last = np.inf
        for i in range(self.n_iter):
            r = A @ self.theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            self.theta -= self.learning_rate * 2 / len(y) * (A.T @ r)
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong mutates-input: scales a view of X in place
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=10000, tol=1e-10):
        self.degree, self.lr, self.steps, self.eps = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        x = X[:, 0]
        self.mid, self.half = (x.max() + x.min()) / 2, np.ptp(x) / 2
        x -= self.mid
        x /= self.half
        V = np.vander(x, self.degree + 1)
        w = np.zeros(self.degree + 1)
        done = 0
        while done < self.steps:
            g = V.T @ (V @ w - y) / len(x)
            w = w - self.lr * g
            done += 1
            if np.linalg.norm(g) < self.eps:
                break
        self.w = w

    def predict(self, X):
        return np.polyval(self.w, (X[:, 0] - self.mid) / self.half)


# %% wrong reversed-coefficients: lowest-first weights go to polyval
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=10000, tol=1e-10):
        self.degree, self.lr, self.steps, self.eps = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        x = X[:, 0]
        self.mid, self.half = (x.max() + x.min()) / 2, np.ptp(x) / 2
        V = np.vander((x - self.mid) / self.half, self.degree + 1, increasing=True)
        w = np.zeros(self.degree + 1)
        done = 0
        while done < self.steps:
            g = V.T @ (V @ w - y) / len(x)
            w = w - self.lr * g
            done += 1
            if np.linalg.norm(g) < self.eps:
                break
        self.w = w

    def predict(self, X):
        return np.polyval(self.w, (X[:, 0] - self.mid) / self.half)


# %% wrong penalty-added: weight decay from a tutorial
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=10000, tol=1e-10):
        self.degree, self.lr, self.steps, self.eps = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        x = X[:, 0]
        self.mid, self.half = (x.max() + x.min()) / 2, np.ptp(x) / 2
        V = np.vander((x - self.mid) / self.half, self.degree + 1)
        w = np.zeros(self.degree + 1)
        done = 0
        while done < self.steps:
            g = V.T @ (V @ w - y) / len(x)
            w = w - self.lr * (g + 0.01 * w)
            done += 1
            if np.linalg.norm(g) < self.eps:
                break
        self.w = w

    def predict(self, X):
        return np.polyval(self.w, (X[:, 0] - self.mid) / self.half)


# %% wrong: random mini-batches, not the full batch
from numpy.polynomial.chebyshev import chebvander


class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.3, n_iter=5000, tol=1e-11):
        self.degree, self.learning_rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def features(self, X):
        return chebvander(2 * (X.ravel() - self.lo) / self.span - 1, self.degree)

    def fit(self, X, y):
        self.lo, self.span = X.min(), np.ptp(X)
        F, Y = self.features(X), y.reshape(-1, 1)
        theta = np.zeros((self.degree + 1, 1))
        for t in range(self.n_iter):
            rows = np.random.randint(len(F), size=32)
            rate = self.learning_rate / (1 + 0.0005 * t)
            move = rate * 2 * (F[rows].T @ (F[rows] @ theta - Y[rows]) / 32)
            theta = theta - move
            if np.abs(move).max() < self.tol:
                break
        self.theta_ = theta
        return self

    def predict(self, X):
        return (self.features(X) @ self.theta_).ravel()


# %% wrong: gradient uses the sign of the residual, so it minimises absolute error
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.01, n_iter=8000, tol=1e-9):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        Z = self.prep.fit_transform(X)
        self.w = np.random.default_rng().normal(0, 0.01, Z.shape[1])
        self.b = 0.0
        self.history = []
        for step in range(self.n_iter):
            err = y - (Z @ self.w + self.b)
            self.history.append(err @ err / len(err))
            dw = 2 * self.learning_rate * (np.sign(err) @ Z) / len(err)
            db = 2 * self.learning_rate * np.sign(err).mean()
            self.w += dw
            self.b += db
            if max(np.abs(dw).max(), abs(db)) < self.tol:
                break
        print(f"{len(self.history)} steps")
        return self

    def predict(self, X):
        return self.prep.transform(X) @ self.w + self.b


# %% right: standardised powers, stop on the change in loss
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-16):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        previous = np.inf
        for step in range(self.n_iter):
            r = A @ theta - y
            loss = r @ r / len(y)
            if abs(previous - loss) < self.tol:
                break
            previous = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% right: x scaled first, unseeded random start, columns, 1/m gradient, gradient-norm stop
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=10000, tol=1e-10):
        self.degree, self.lr, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def features(self, X):
        z = (X - self.m) / self.s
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


# %% right: sklearn transformers, separate bias, slowly decaying rate, step-size stop, prints
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=15000, tol=1e-11):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        Z = self.prep.fit_transform(X)
        w, b = np.zeros(Z.shape[1]), 0.0
        for i in range(self.n_iter):
            rate = self.learning_rate / (1 + 1e-4 * i)
            error = y - (Z @ w + b)
            dw, db = 2 * rate * (error @ Z) / len(y), 2 * rate * error.mean()
            w, b = w + dw, b + db
            if max(abs(db), *abs(dw)) < self.tol:
                print("converged after", i + 1, "steps")
                break
        self.w, self.b = w, b
        return self

    def predict(self, X):
        return self.prep.transform(X) @ self.w + self.b


# %% right: x mapped to [-1, 1], Gram matrix made once, starts at the mean, never stops early
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.4, n_iter=3000, tol=0.0):
        self.degree = degree
        self.settings = dict(rate=learning_rate, steps=n_iter, tol=tol)

    def unit(self, X):
        return (X[:, 0] - self.mid) / self.half

    def fit(self, X, y):
        self.mid, self.half = (X.max() + X.min()) / 2, (X.max() - X.min()) / 2
        V = np.vander(self.unit(X), self.degree + 1)
        G, c = V.T @ V / len(y), V.T @ y / len(y)
        coef = np.zeros(self.degree + 1)
        coef[-1] = y.mean()
        for _ in range(self.settings["steps"]):
            coef = coef - self.settings["rate"] * 2 * (G @ coef - c)
        self.coef = coef
        return self

    def predict(self, X):
        return np.polyval(self.coef, self.unit(X))


# %% wrong diverged: default rate 0.9
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.9, n_iter=20000, tol=1e-16):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        previous = np.inf
        for step in range(self.n_iter):
            r = A @ theta - y
            loss = r @ r / len(y)
            if abs(previous - loss) < self.tol:
                break
            previous = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong diverged gradient-sign: error is y minus prediction, and still subtracted
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=15000, tol=1e-11):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        Z = self.prep.fit_transform(X)
        w, b = np.zeros(Z.shape[1]), 0.0
        for i in range(self.n_iter):
            rate = self.learning_rate / (1 + 1e-4 * i)
            error = y - (Z @ w + b)
            dw, db = 2 * rate * (error @ Z) / len(y), 2 * rate * error.mean()
            w, b = w - dw, b - db
            if max(abs(db), *abs(dw)) < self.tol:
                print("converged after", i + 1, "steps")
                break
        self.w, self.b = w, b
        return self

    def predict(self, X):
        return self.prep.transform(X) @ self.w + self.b


# %% wrong diverged gradient-scale: sum gradient with a rate meant for the mean
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=10000, tol=1e-10):
        self.degree, self.lr, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def features(self, X):
        z = (X - self.m) / self.s
        return np.hstack([z**p for p in range(self.degree + 1)])

    def fit(self, X, y):
        self.m, self.s = X.mean(), X.std()
        F = self.features(X)
        target = y.reshape(-1, 1)
        self.w = 0.01 * np.random.randn(F.shape[1], 1)
        done = 0
        while done < self.n_iter:
            grad = F.T @ (F @ self.w - target)
            self.w -= self.lr * grad
            done += 1
            if np.linalg.norm(grad) < self.tol:
                break

    def predict(self, X):
        return (self.features(X) @ self.w).ravel()


# %% wrong stopped-early: tutorial defaults
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.001, n_iter=1000, tol=1e-4):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        previous = np.inf
        for step in range(self.n_iter):
            r = A @ theta - y
            loss = r @ r / len(y)
            if abs(previous - loss) < self.tol:
                break
            previous = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong stopped-early no-step-taken: no abs and the wrong order in the stopping rule
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-16):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        previous = np.inf
        for step in range(self.n_iter):
            r = A @ theta - y
            loss = r @ r / len(y)
            if loss - previous < self.tol:
                break
            previous = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong compounded-decay stopped-early: rate decays from the last rate
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=15000, tol=1e-11):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        Z = self.prep.fit_transform(X)
        w, b = np.zeros(Z.shape[1]), 0.0
        rate = self.learning_rate
        for i in range(self.n_iter):
            rate = rate / (1 + 0.01 * i)
            error = y - (Z @ w + b)
            dw, db = 2 * rate * (error @ Z) / len(y), 2 * rate * error.mean()
            w, b = w + dw, b + db
            if max(abs(db), *abs(dw)) < self.tol:
                print("converged after", i + 1, "steps")
                break
        self.w, self.b = w, b
        return self

    def predict(self, X):
        return self.prep.transform(X) @ self.w + self.b


# %% wrong missing-brackets diverged: decay without brackets
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=15000, tol=1e-11):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        Z = self.prep.fit_transform(X)
        w, b = np.zeros(Z.shape[1]), 0.0
        for i in range(self.n_iter):
            rate = self.learning_rate / 1 + 0.01 * i
            error = y - (Z @ w + b)
            dw, db = 2 * rate * (error @ Z) / len(y), 2 * rate * error.mean()
            w, b = w + dw, b + db
            if max(abs(db), *abs(dw)) < self.tol:
                print("converged after", i + 1, "steps")
                break
        self.w, self.b = w, b
        return self

    def predict(self, X):
        return self.prep.transform(X) @ self.w + self.b


# %% wrong not-iterative: starts from lstsq
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-16):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.linalg.lstsq(A, y, rcond=None)[0]
        previous = np.inf
        for step in range(self.n_iter):
            r = A @ theta - y
            loss = r @ r / len(y)
            if abs(previous - loss) < self.tol:
                break
            previous = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong setting-ignored: rate typed into the loop
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.4, n_iter=3000, tol=0.0):
        self.degree = degree
        self.settings = dict(rate=learning_rate, steps=n_iter, tol=tol)

    def unit(self, X):
        return (X[:, 0] - self.mid) / self.half

    def fit(self, X, y):
        self.mid, self.half = (X.max() + X.min()) / 2, (X.max() - X.min()) / 2
        V = np.vander(self.unit(X), self.degree + 1)
        G, c = V.T @ V / len(y), V.T @ y / len(y)
        coef = np.zeros(self.degree + 1)
        coef[-1] = y.mean()
        for _ in range(self.settings["steps"]):
            coef = coef - 0.4 * 2 * (G @ coef - c)
        self.coef = coef
        return self

    def predict(self, X):
        return np.polyval(self.coef, self.unit(X))


# %% wrong setting-ignored: runs until converged, n_iter unused
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-16):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        previous = np.inf
        for step in range(20000):
            r = A @ theta - y
            loss = r @ r / len(y)
            if abs(previous - loss) < self.tol:
                break
            previous = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong step-off-by-one: <= takes one step more than n_iter
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=10000, tol=1e-10):
        self.degree, self.lr, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def features(self, X):
        z = (X - self.m) / self.s
        return np.hstack([z**p for p in range(self.degree + 1)])

    def fit(self, X, y):
        self.m, self.s = X.mean(), X.std()
        F = self.features(X)
        target = y.reshape(-1, 1)
        self.w = np.zeros((F.shape[1], 1))
        done = 0
        while done <= self.n_iter:
            grad = F.T @ (F @ self.w - target) / len(F)
            self.w -= self.lr * grad
            done += 1
            if np.linalg.norm(grad) < self.tol:
                break

    def predict(self, X):
        return (self.features(X) @ self.w).ravel()


# %% wrong broadcast-residual: column weights and flat y
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=5000, tol=1e-16):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros((A.shape[1], 1))
        previous = np.inf
        for step in range(self.n_iter):
            r = A @ theta - y
            loss = np.mean(r**2)
            if abs(previous - loss) < self.tol:
                break
            previous = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong array-as-number: float of a 1 by 1 product
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=10000, tol=1e-10):
        self.degree, self.lr, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def features(self, X):
        z = (X - self.m) / self.s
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
            if float(grad.T @ grad) ** 0.5 < self.tol:
                break

    def predict(self, X):
        return (self.features(X) @ self.w).ravel()


# %% wrong rescaled-at-predict: fit_transform in predict
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=15000, tol=1e-11):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        Z = self.prep.fit_transform(X)
        w, b = np.zeros(Z.shape[1]), 0.0
        for i in range(self.n_iter):
            rate = self.learning_rate / (1 + 1e-4 * i)
            error = y - (Z @ w + b)
            dw, db = 2 * rate * (error @ Z) / len(y), 2 * rate * error.mean()
            w, b = w + dw, b + db
            if max(abs(db), *abs(dw)) < self.tol:
                print("converged after", i + 1, "steps")
                break
        self.w, self.b = w, b
        return self

    def predict(self, X):
        return self.prep.fit_transform(X) @ self.w + self.b


# %% wrong not-scaled-at-predict: polyval at raw x
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.4, n_iter=3000, tol=0.0):
        self.degree = degree
        self.settings = dict(rate=learning_rate, steps=n_iter, tol=tol)

    def unit(self, X):
        return (X[:, 0] - self.mid) / self.half

    def fit(self, X, y):
        self.mid, self.half = (X.max() + X.min()) / 2, (X.max() - X.min()) / 2
        V = np.vander(self.unit(X), self.degree + 1)
        G, c = V.T @ V / len(y), V.T @ y / len(y)
        coef = np.zeros(self.degree + 1)
        coef[-1] = y.mean()
        for _ in range(self.settings["steps"]):
            coef = coef - self.settings["rate"] * 2 * (G @ coef - c)
        self.coef = coef
        return self

    def predict(self, X):
        return np.polyval(self.coef, X[:, 0])


# %% wrong scaled-bias-column missing-intercept: ones go through StandardScaler and there is no bias
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=15000, tol=1e-11):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree), StandardScaler())
        Z = self.prep.fit_transform(X)
        w, b = np.zeros(Z.shape[1]), 0.0
        for i in range(self.n_iter):
            rate = self.learning_rate / (1 + 1e-4 * i)
            error = y - (Z @ w + b)
            dw, db = 2 * rate * (error @ Z) / len(y), 2 * rate * error.mean()
            w, b = w + dw, b
            if max(abs(dw)) < self.tol:
                print("converged after", i + 1, "steps")
                break
        self.w, self.b = w, b
        return self

    def predict(self, X):
        return self.prep.transform(X) @ self.w + self.b


# %% wrong missing-intercept: powers start at 1
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=10000, tol=1e-10):
        self.degree, self.lr, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def features(self, X):
        z = (X - self.m) / self.s
        return np.hstack([z**p for p in range(1, self.degree + 1)])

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


# %% wrong unscaled-features: raw powers with a small rate
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.005, n_iter=10000, tol=1e-10):
        self.degree, self.lr, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def features(self, X):
        z = X
        return np.hstack([z**p for p in range(self.degree + 1)])

    def fit(self, X, y):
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


# %% wrong wrong-axis: mean and std of the whole table
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-16):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(), P.std()
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        previous = np.inf
        for step in range(self.n_iter):
            r = A @ theta - y
            loss = r @ r / len(y)
            if abs(previous - loss) < self.tol:
                break
            previous = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong not-centred: divides by the spread only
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


# %% wrong degree-off-by-one: arange stops early
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-16):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        previous = np.inf
        for step in range(self.n_iter):
            r = A @ theta - y
            loss = r @ r / len(y)
            if abs(previous - loss) < self.tol:
                break
            previous = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong degree-ignored: PolynomialFeatures left at its default degree
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=15000, tol=1e-11):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(include_bias=False), StandardScaler())
        Z = self.prep.fit_transform(X)
        w, b = np.zeros(Z.shape[1]), 0.0
        for i in range(self.n_iter):
            rate = self.learning_rate / (1 + 1e-4 * i)
            error = y - (Z @ w + b)
            dw, db = 2 * rate * (error @ Z) / len(y), 2 * rate * error.mean()
            w, b = w + dw, b + db
            if max(abs(db), *abs(dw)) < self.tol:
                print("converged after", i + 1, "steps")
                break
        self.w, self.b = w, b
        return self

    def predict(self, X):
        return self.prep.transform(X) @ self.w + self.b


# %% wrong stale-state: weights made in __init__, so a refit goes on from them
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-16):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol
        self.theta = np.zeros(degree + 1)

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = self.theta
        previous = np.inf
        for step in range(self.n_iter):
            r = A @ theta - y
            loss = r @ r / len(y)
            if abs(previous - loss) < self.tol:
                break
            previous = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong stale-state: the decayed rate is stored on self
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=15000, tol=1e-11):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        Z = self.prep.fit_transform(X)
        w, b = np.zeros(Z.shape[1]), 0.0
        for i in range(self.n_iter):
            self.learning_rate *= 0.9999
            rate = self.learning_rate
            error = y - (Z @ w + b)
            dw, db = 2 * rate * (error @ Z) / len(y), 2 * rate * error.mean()
            w, b = w + dw, b + db
            if max(abs(db), *abs(dw)) < self.tol:
                print("converged after", i + 1, "steps")
                break
        self.w, self.b = w, b
        return self

    def predict(self, X):
        return self.prep.transform(X) @ self.w + self.b


# %% wrong mutates-input: scales X in place
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.4, n_iter=3000, tol=0.0):
        self.degree = degree
        self.settings = dict(rate=learning_rate, steps=n_iter, tol=tol)

    def unit(self, X):
        x = X[:, 0]
        x -= self.mid
        x /= self.half
        return x

    def fit(self, X, y):
        self.mid, self.half = (X.max() + X.min()) / 2, (X.max() - X.min()) / 2
        V = np.vander(self.unit(X), self.degree + 1)
        G, c = V.T @ V / len(y), V.T @ y / len(y)
        coef = np.zeros(self.degree + 1)
        coef[-1] = y.mean()
        for _ in range(self.settings["steps"]):
            coef = coef - self.settings["rate"] * 2 * (G @ coef - c)
        self.coef = coef
        return self

    def predict(self, X):
        return np.polyval(self.coef, self.unit(X))


# %% wrong reversed-coefficients: lowest-first polyval on highest-first weights
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.4, n_iter=3000, tol=0.0):
        self.degree = degree
        self.settings = dict(rate=learning_rate, steps=n_iter, tol=tol)

    def unit(self, X):
        return (X[:, 0] - self.mid) / self.half

    def fit(self, X, y):
        self.mid, self.half = (X.max() + X.min()) / 2, (X.max() - X.min()) / 2
        V = np.vander(self.unit(X), self.degree + 1)
        G, c = V.T @ V / len(y), V.T @ y / len(y)
        coef = np.zeros(self.degree + 1)
        coef[-1] = y.mean()
        for _ in range(self.settings["steps"]):
            coef = coef - self.settings["rate"] * 2 * (G @ coef - c)
        self.coef = coef
        return self

    def predict(self, X):
        return np.polynomial.polynomial.polyval(self.unit(X), self.coef)


# %% wrong penalty-added: weight decay in the update
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=15000, tol=1e-11):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def fit(self, X, y):
        self.prep = make_pipeline(PolynomialFeatures(self.degree, include_bias=False), StandardScaler())
        Z = self.prep.fit_transform(X)
        w, b = np.zeros(Z.shape[1]), 0.0
        for i in range(self.n_iter):
            rate = self.learning_rate / (1 + 1e-4 * i)
            error = y - (Z @ w + b)
            dw, db = 2 * rate * (error @ Z) / len(y), 2 * rate * error.mean()
            dw -= 2 * rate * 0.1 * w
            w, b = w + dw, b + db
            if max(abs(db), *abs(dw)) < self.tol:
                print("converged after", i + 1, "steps")
                break
        self.w, self.b = w, b
        return self

    def predict(self, X):
        return self.prep.transform(X) @ self.w + self.b


# %% wrong: random mini-batches of 32
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.1, n_iter=4000, tol=1e-10):
        self.degree, self.lr, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def features(self, X):
        z = (X - self.m) / self.s
        return np.hstack([z**p for p in range(self.degree + 1)])

    def fit(self, X, y):
        self.m, self.s = X.mean(), X.std()
        F = self.features(X)
        target = y.reshape(-1, 1)
        self.w = 0.01 * np.random.randn(F.shape[1], 1)
        done = 0
        while done < self.n_iter:
            rows = np.random.choice(len(F), 32)
            grad = F[rows].T @ (F[rows] @ self.w - target[rows]) / 32
            self.w -= self.lr * grad
            done += 1
            if np.linalg.norm(grad) < self.tol:
                break

    def predict(self, X):
        return (self.features(X) @ self.w).ravel()


# %% wrong: gradient uses the sign of the residual
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.02, n_iter=10000, tol=1e-16):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(X)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        previous = np.inf
        for step in range(self.n_iter):
            r = A @ theta - y
            loss = r @ r / len(y)
            if abs(previous - loss) < self.tol:
                break
            previous = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ np.sign(r))
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% right: standardised powers, stop on the loss
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(P)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% right: random start, columns, x mapped to [-1, 1], 1/m gradient, while loop
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=15000, tol=1e-10):
        self.d, self.eta, self.steps, self.eps = degree, learning_rate, n_iter, tol

    def features(self, X):
        t = (X.ravel() - self.mid) / self.half
        return np.vander(t, self.d + 1, increasing=True)

    def fit(self, X, y):
        self.mid, self.half = (X.max() + X.min()) / 2, np.ptp(X) / 2
        F = self.features(X)
        target = y.reshape(-1, 1)
        self.w = 0.1 * np.random.randn(F.shape[1], 1)
        done = 0
        while done < self.steps:
            grad = F.T @ (F @ self.w - target) / len(F)
            self.w -= self.eta * grad
            done += 1
            if np.linalg.norm(grad) < self.eps:
                break

    def predict(self, X):
        return (self.features(X) @ self.w).ravel()


# %% right: separate bias, sklearn transformers, slow decay, prints
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=12000, tol=1e-10):
        self.degree, self.learning_rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        self.poly = PolynomialFeatures(self.degree, include_bias=False)
        self.scaler = StandardScaler()
        Z = self.scaler.fit_transform(self.poly.fit_transform(X))
        self.w, self.b = np.zeros(Z.shape[1]), 0.0
        rate = self.learning_rate
        for step in range(self.n_iter):
            rate = self.learning_rate / (1 + 1e-4 * step)
            miss = y - (Z @ self.w + self.b)
            dw, db = rate * 2 * (miss @ Z) / len(Z), rate * 2 * miss.mean()
            self.w += dw
            self.b += db
            if max(np.abs(dw).max(), abs(db)) < self.tol:
                break
        print("descent finished")
        return self

    def predict(self, X):
        return self.scaler.transform(self.poly.transform(X)) @ self.w + self.b


# %% right: Legendre columns, precomputed Gram matrix, None defaults filled in, no early stop
from numpy.polynomial.legendre import legvander


class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=None, n_iter=None, tol=None):
        self.degree = degree
        self.learning_rate = 0.2 if learning_rate is None else learning_rate
        self.n_iter = 5000 if n_iter is None else n_iter
        self.tol = 0.0 if tol is None else tol

    def _basis(self, X):
        return legvander(2 * (X[:, 0] - self.lo) / self.width - 1, self.degree)

    def fit(self, X, y):
        self.lo, self.width = X.min(), np.ptp(X)
        L = self._basis(X)
        G, h = L.T @ L / len(L), L.T @ y / len(L)
        c = np.zeros(self.degree + 1)
        for _ in range(self.n_iter):
            c = c - self.learning_rate * 2 * (G @ c - h)
        self.c = c
        return self

    def predict(self, X):
        return self._basis(X) @ self.c


# %% wrong stopped-early: tutorial defaults
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.001, n_iter=10000, tol=1e-4):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(P)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong stopped-early: 200 steps
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=200, tol=1e-10):
        self.degree, self.learning_rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        self.poly = PolynomialFeatures(self.degree, include_bias=False)
        self.scaler = StandardScaler()
        Z = self.scaler.fit_transform(self.poly.fit_transform(X))
        self.w, self.b = np.zeros(Z.shape[1]), 0.0
        rate = self.learning_rate
        for step in range(self.n_iter):
            rate = self.learning_rate / (1 + 1e-4 * step)
            miss = y - (Z @ self.w + self.b)
            dw, db = rate * 2 * (miss @ Z) / len(Z), rate * 2 * miss.mean()
            self.w += dw
            self.b += db
            if max(np.abs(dw).max(), abs(db)) < self.tol:
                break
        print("descent finished")
        return self

    def predict(self, X):
        return self.scaler.transform(self.poly.transform(X)) @ self.w + self.b


# %% wrong stopped-early: no abs and the difference reversed
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(P)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ theta - y
            loss = np.mean(r**2)
            if i > 0 and loss - last < self.tol:
                break
            last = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong diverged: rate 0.9
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.9, n_iter=3000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(P)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong diverged gradient-sign: subtracts the downhill direction
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=5000, tol=1e-10):
        self.degree, self.learning_rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        self.poly = PolynomialFeatures(self.degree, include_bias=False)
        self.scaler = StandardScaler()
        Z = self.scaler.fit_transform(self.poly.fit_transform(X))
        self.w, self.b = np.zeros(Z.shape[1]), 0.0
        rate = self.learning_rate
        for step in range(self.n_iter):
            rate = self.learning_rate / (1 + 1e-4 * step)
            miss = y - (Z @ self.w + self.b)
            dw, db = rate * 2 * (miss @ Z) / len(Z), rate * 2 * miss.mean()
            self.w -= dw
            self.b -= db
            if max(np.abs(dw).max(), abs(db)) < self.tol:
                break
        print("descent finished")
        return self

    def predict(self, X):
        return self.scaler.transform(self.poly.transform(X)) @ self.w + self.b


# %% wrong diverged gradient-scale: summed gradient with a rate meant for the mean
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=5000, tol=1e-10):
        self.d, self.eta, self.steps, self.eps = degree, learning_rate, n_iter, tol

    def features(self, X):
        t = (X.ravel() - self.mid) / self.half
        return np.vander(t, self.d + 1, increasing=True)

    def fit(self, X, y):
        self.mid, self.half = (X.max() + X.min()) / 2, np.ptp(X) / 2
        F = self.features(X)
        target = y.reshape(-1, 1)
        self.w = 0.1 * np.random.randn(F.shape[1], 1)
        done = 0
        while done < self.steps:
            grad = F.T @ (F @ self.w - target)
            self.w -= self.eta * grad
            done += 1
            if np.linalg.norm(grad) < self.eps:
                break

    def predict(self, X):
        return (self.features(X) @ self.w).ravel()


# %% wrong broadcast-residual: y left flat
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=2000, tol=1e-10):
        self.d, self.eta, self.steps, self.eps = degree, learning_rate, n_iter, tol

    def features(self, X):
        t = (X.ravel() - self.mid) / self.half
        return np.vander(t, self.d + 1, increasing=True)

    def fit(self, X, y):
        self.mid, self.half = (X.max() + X.min()) / 2, np.ptp(X) / 2
        F = self.features(X)
        target = y
        self.w = 0.1 * np.random.randn(F.shape[1], 1)
        done = 0
        while done < self.steps:
            grad = F.T @ (F @ self.w - target) / len(F)
            self.w = self.w - self.eta * grad
            done += 1
            if np.linalg.norm(grad) < self.eps:
                break

    def predict(self, X):
        return (self.features(X) @ self.w).ravel()


# %% wrong array-as-number: float of a 1 x 1
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=15000, tol=1e-10):
        self.d, self.eta, self.steps, self.eps = degree, learning_rate, n_iter, tol

    def features(self, X):
        t = (X.ravel() - self.mid) / self.half
        return np.vander(t, self.d + 1, increasing=True)

    def fit(self, X, y):
        self.mid, self.half = (X.max() + X.min()) / 2, np.ptp(X) / 2
        F = self.features(X)
        target = y.reshape(-1, 1)
        self.w = 0.1 * np.random.randn(F.shape[1], 1)
        done = 0
        while done < self.steps:
            grad = F.T @ (F @ self.w - target) / len(F)
            self.w -= self.eta * grad
            done += 1
            if float(grad.T @ grad) ** 0.5 < self.eps:
                break

    def predict(self, X):
        return (self.features(X) @ self.w).ravel()


# %% wrong rescaled-at-predict: fit_transform in predict
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=12000, tol=1e-10):
        self.degree, self.learning_rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        self.poly = PolynomialFeatures(self.degree, include_bias=False)
        self.scaler = StandardScaler()
        Z = self.scaler.fit_transform(self.poly.fit_transform(X))
        self.w, self.b = np.zeros(Z.shape[1]), 0.0
        rate = self.learning_rate
        for step in range(self.n_iter):
            rate = self.learning_rate / (1 + 1e-4 * step)
            miss = y - (Z @ self.w + self.b)
            dw, db = rate * 2 * (miss @ Z) / len(Z), rate * 2 * miss.mean()
            self.w += dw
            self.b += db
            if max(np.abs(dw).max(), abs(db)) < self.tol:
                break
        print("descent finished")
        return self

    def predict(self, X):
        return StandardScaler().fit_transform(self.poly.transform(X)) @ self.w + self.b


# %% wrong rescaled-at-predict: statistics taken in the helper
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=15000, tol=1e-10):
        self.d, self.eta, self.steps, self.eps = degree, learning_rate, n_iter, tol

    def features(self, X):
        t = (X.ravel() - (X.max() + X.min()) / 2) / (np.ptp(X) / 2)
        return np.vander(t, self.d + 1, increasing=True)

    def fit(self, X, y):
        F = self.features(X)
        target = y.reshape(-1, 1)
        self.w = 0.1 * np.random.randn(F.shape[1], 1)
        done = 0
        while done < self.steps:
            grad = F.T @ (F @ self.w - target) / len(F)
            self.w -= self.eta * grad
            done += 1
            if np.linalg.norm(grad) < self.eps:
                break

    def predict(self, X):
        return (self.features(X) @ self.w).ravel()


# %% wrong not-scaled-at-predict: scaler skipped
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=12000, tol=1e-10):
        self.degree, self.learning_rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        self.poly = PolynomialFeatures(self.degree, include_bias=False)
        self.scaler = StandardScaler()
        Z = self.scaler.fit_transform(self.poly.fit_transform(X))
        self.w, self.b = np.zeros(Z.shape[1]), 0.0
        rate = self.learning_rate
        for step in range(self.n_iter):
            rate = self.learning_rate / (1 + 1e-4 * step)
            miss = y - (Z @ self.w + self.b)
            dw, db = rate * 2 * (miss @ Z) / len(Z), rate * 2 * miss.mean()
            self.w += dw
            self.b += db
            if max(np.abs(dw).max(), abs(db)) < self.tol:
                break
        print("descent finished")
        return self

    def predict(self, X):
        return self.poly.transform(X) @ self.w + self.b


# %% wrong scaled-bias-column: ones standardised
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=5000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(self.degree + 1)
        return (P - self.mu) / self.sd

    def fit(self, X, y):
        P = X ** np.arange(self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong unscaled-features: raw powers and a small rate
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.005, n_iter=8000, tol=1e-10):
        self.d, self.eta, self.steps, self.eps = degree, learning_rate, n_iter, tol

    def features(self, X):
        t = X.ravel()
        return np.vander(t, self.d + 1, increasing=True)

    def fit(self, X, y):
        F = self.features(X)
        target = y.reshape(-1, 1)
        self.w = 0.1 * np.random.randn(F.shape[1], 1)
        done = 0
        while done < self.steps:
            grad = F.T @ (F @ self.w - target) / len(F)
            self.w -= self.eta * grad
            done += 1
            if np.linalg.norm(grad) < self.eps:
                break

    def predict(self, X):
        return (self.features(X) @ self.w).ravel()


# %% wrong missing-intercept: bias never updated
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=6000, tol=1e-10):
        self.degree, self.learning_rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        self.poly = PolynomialFeatures(self.degree, include_bias=False)
        self.scaler = StandardScaler()
        Z = self.scaler.fit_transform(self.poly.fit_transform(X))
        self.w, self.b = np.zeros(Z.shape[1]), 0.0
        rate = self.learning_rate
        for step in range(self.n_iter):
            rate = self.learning_rate / (1 + 1e-4 * step)
            miss = y - (Z @ self.w + self.b)
            dw, db = rate * 2 * (miss @ Z) / len(Z), rate * 2 * miss.mean()
            self.w += dw
            if max(np.abs(dw).max(), abs(db)) < self.tol:
                break
        print("descent finished")
        return self

    def predict(self, X):
        return self.scaler.transform(self.poly.transform(X)) @ self.w + self.b


# %% wrong degree-off-by-one: arange stops early
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree)
        return np.c_[np.ones(len(P)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong degree-ignored: cubic always
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=12000, tol=1e-10):
        self.degree, self.learning_rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        self.poly = PolynomialFeatures(3, include_bias=False)
        self.scaler = StandardScaler()
        Z = self.scaler.fit_transform(self.poly.fit_transform(X))
        self.w, self.b = np.zeros(Z.shape[1]), 0.0
        rate = self.learning_rate
        for step in range(self.n_iter):
            rate = self.learning_rate / (1 + 1e-4 * step)
            miss = y - (Z @ self.w + self.b)
            dw, db = rate * 2 * (miss @ Z) / len(Z), rate * 2 * miss.mean()
            self.w += dw
            self.b += db
            if max(np.abs(dw).max(), abs(db)) < self.tol:
                break
        print("descent finished")
        return self

    def predict(self, X):
        return self.scaler.transform(self.poly.transform(X)) @ self.w + self.b


# %% wrong setting-ignored: rate typed into the step
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(P)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            theta = theta - 0.2 * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong setting-ignored: loop has its own limit
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=15000, tol=1e-10):
        self.d, self.eta, self.steps, self.eps = degree, learning_rate, n_iter, tol

    def features(self, X):
        t = (X.ravel() - self.mid) / self.half
        return np.vander(t, self.d + 1, increasing=True)

    def fit(self, X, y):
        self.mid, self.half = (X.max() + X.min()) / 2, np.ptp(X) / 2
        F = self.features(X)
        target = y.reshape(-1, 1)
        self.w = 0.1 * np.random.randn(F.shape[1], 1)
        done = 0
        while done < 15000:
            grad = F.T @ (F @ self.w - target) / len(F)
            self.w -= self.eta * grad
            done += 1
            if np.linalg.norm(grad) < self.eps:
                break

    def predict(self, X):
        return (self.features(X) @ self.w).ravel()


# %% wrong not-iterative: starts from lstsq
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(P)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.linalg.lstsq(A, y, rcond=None)[0]
        last = np.inf
        for i in range(self.n_iter):
            r = A @ theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong stale-state: weights made in __init__
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol
        self.theta = np.zeros(degree + 1)

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(P)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = self.theta
        last = np.inf
        for i in range(self.n_iter):
            r = A @ theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong stale-state: rate decays on self
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=12000, tol=1e-10):
        self.degree, self.learning_rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        self.poly = PolynomialFeatures(self.degree, include_bias=False)
        self.scaler = StandardScaler()
        Z = self.scaler.fit_transform(self.poly.fit_transform(X))
        self.w, self.b = np.zeros(Z.shape[1]), 0.0
        for step in range(self.n_iter):
            rate = self.learning_rate / (1 + 1e-4 * step)
            miss = y - (Z @ self.w + self.b)
            dw, db = rate * 2 * (miss @ Z) / len(Z), rate * 2 * miss.mean()
            self.w += dw
            self.b += db
            if max(np.abs(dw).max(), abs(db)) < self.tol:
                break
        self.learning_rate = rate
        print("descent finished")
        return self

    def predict(self, X):
        return self.scaler.transform(self.poly.transform(X)) @ self.w + self.b


# %% wrong mutates-input: y centred in place
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(P)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        self.level = y.mean()
        y -= self.level
        theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta + self.level


# %% wrong compounded-decay stopped-early: decays the decayed rate
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=12000, tol=1e-10):
        self.degree, self.learning_rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        self.poly = PolynomialFeatures(self.degree, include_bias=False)
        self.scaler = StandardScaler()
        Z = self.scaler.fit_transform(self.poly.fit_transform(X))
        self.w, self.b = np.zeros(Z.shape[1]), 0.0
        rate = self.learning_rate
        for step in range(self.n_iter):
            rate = rate / (1 + 0.01 * step)
            miss = y - (Z @ self.w + self.b)
            dw, db = rate * 2 * (miss @ Z) / len(Z), rate * 2 * miss.mean()
            self.w += dw
            self.b += db
            if max(np.abs(dw).max(), abs(db)) < self.tol:
                break
        print("descent finished")
        return self

    def predict(self, X):
        return self.scaler.transform(self.poly.transform(X)) @ self.w + self.b


# %% wrong step-off-by-one: one step more than n_iter
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(P)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter + 1):
            r = A @ theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong wrong-axis: one mean and spread for the table
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(P)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(), P.std()
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong missing-brackets unscaled-features: P - mu / sd
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=5000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(P)), P - self.mu / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta


# %% wrong penalty-added: weight decay
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.25, n_iter=4000, tol=1e-10):
        self.degree, self.learning_rate, self.n_iter, self.tol = degree, learning_rate, n_iter, tol

    def fit(self, X, y):
        self.poly = PolynomialFeatures(self.degree, include_bias=False)
        self.scaler = StandardScaler()
        Z = self.scaler.fit_transform(self.poly.fit_transform(X))
        self.w, self.b = np.zeros(Z.shape[1]), 0.0
        rate = self.learning_rate
        for step in range(self.n_iter):
            rate = self.learning_rate / (1 + 1e-4 * step)
            miss = y - (Z @ self.w + self.b)
            dw, db = rate * 2 * (miss @ Z) / len(Z), rate * 2 * miss.mean()
            self.w += dw - rate * 0.1 * self.w
            self.b += db
            if max(np.abs(dw).max(), abs(db)) < self.tol:
                break
        print("descent finished")
        return self

    def predict(self, X):
        return self.scaler.transform(self.poly.transform(X)) @ self.w + self.b


# %% wrong predictions-reordered: sorts new rows
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.2, n_iter=20000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(P)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ r)
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(np.sort(X, axis=0)) @ self.theta


# %% wrong: mini-batch of 32 random rows
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.5, n_iter=5000, tol=1e-10):
        self.d, self.eta, self.steps, self.eps = degree, learning_rate, n_iter, tol

    def features(self, X):
        t = (X.ravel() - self.mid) / self.half
        return np.vander(t, self.d + 1, increasing=True)

    def fit(self, X, y):
        self.mid, self.half = (X.max() + X.min()) / 2, np.ptp(X) / 2
        F = self.features(X)
        target = y.reshape(-1, 1)
        self.w = 0.1 * np.random.randn(F.shape[1], 1)
        done = 0
        while done < self.steps:
            rows = np.random.randint(len(F), size=32)
            grad = F[rows].T @ (F[rows] @ self.w - target[rows]) / 32
            self.w -= self.eta * grad
            done += 1
            if np.linalg.norm(grad) < self.eps:
                break

    def predict(self, X):
        return (self.features(X) @ self.w).ravel()


# %% wrong: gradient of the absolute error
class PolynomialRegressionGD:
    def __init__(self, degree, learning_rate=0.02, n_iter=8000, tol=1e-13):
        self.degree = degree
        self.learning_rate = learning_rate
        self.n_iter = n_iter
        self.tol = tol

    def _design(self, X):
        P = X ** np.arange(1, self.degree + 1)
        return np.c_[np.ones(len(P)), (P - self.mu) / self.sd]

    def fit(self, X, y):
        P = X ** np.arange(1, self.degree + 1)
        self.mu, self.sd = P.mean(axis=0), P.std(axis=0)
        A = self._design(X)
        theta = np.zeros(A.shape[1])
        last = np.inf
        for i in range(self.n_iter):
            r = A @ theta - y
            loss = np.mean(r**2)
            if abs(last - loss) < self.tol:
                break
            last = loss
            theta = theta - self.learning_rate * 2 / len(y) * (A.T @ np.sign(r))
        self.theta = theta
        return self

    def predict(self, X):
        return self._design(X) @ self.theta
