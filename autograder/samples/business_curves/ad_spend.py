# %% right: the one-standard-error rule
def predict_revenue(X, y, X_new):
    x, fit = X.ravel(), np.polynomial.Polynomial.fit
    folds = list(KFold(5).split(x))
    errors = np.array(
        [[np.mean((fit(x[a], y[a], d)(x[b]) - y[b]) ** 2) for a, b in folds] for d in range(1, 9)]
    )
    means = errors.mean(axis=1)
    line = means.min() + errors[means.argmin()].std(ddof=1) / np.sqrt(5)
    return fit(x, y, 1 + np.argmax(means <= line))(X_new)


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% right: ridge, with its penalty cross-validated
def predict_revenue(X, y, X_new):
    ridge = RidgeCV(alphas=np.logspace(-8, 0, 9))
    return make_pipeline(PolynomialFeatures(10), StandardScaler(), ridge).fit(X, y).predict(X_new)


def best_budget(spend, revenue, margin):
    return max(zip(spend, revenue), key=lambda row: margin * row[1] - row[0])[0]


# %% right: a regression spline
def predict_revenue(X, y, X_new):
    return make_pipeline(SplineTransformer(n_knots=6), LinearRegression()).fit(X, y).predict(X_new)


def best_budget(spend, revenue, margin):
    return float(spend[np.argmin(spend / margin - revenue)])


# %% right: another saturating formula
def predict_revenue(X, y, X_new):
    def form(x, a, b, c):
        return a + b * x / (c + x)

    return form(X_new, *curve_fit(form, X.ravel(), y, p0=[10, 50, 2])[0])


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% right: nearest neighbours
def predict_revenue(X, y, X_new):
    from sklearn.neighbors import KNeighborsRegressor

    return KNeighborsRegressor(15).fit(X, y).predict(X_new)


def best_budget(spend, revenue, margin):
    return max(zip(spend, revenue), key=lambda row: margin * row[1] - row[0])[0]


# %% wrong curve-too-stiff: a parabola
def predict_revenue(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 2), X_new)


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% wrong curve-chases-noise: copies the nearest training row
def predict_revenue(X, y, X_new):
    return y[np.abs(X_new - X.T).argmin(axis=1)]


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% wrong predictions-reordered: sorts the new rows
def predict_revenue(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), np.sort(X_new.ravel()))


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% wrong rescaled-at-predict: the new rows get a scaler of their own
def predict_revenue(X, y, X_new):
    theta = np.polyfit(StandardScaler().fit_transform(X).ravel(), y, 6)
    return np.polyval(theta, StandardScaler().fit_transform(X_new))


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% wrong not-scaled-at-predict: only the training rows are scaled
def predict_revenue(X, y, X_new):
    return np.polyval(np.polyfit(StandardScaler().fit_transform(X).ravel(), y, 5), X_new)


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% wrong missing-intercept: standardised powers, and no constant
def predict_revenue(X, y, X_new):
    steps = PolynomialFeatures(5, include_bias=False), StandardScaler()
    return make_pipeline(*steps, LinearRegression(fit_intercept=False)).fit(X, y).predict(X_new)


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% wrong constant-answer: fits the practice data, whatever it is given
def predict_revenue(X, y, X_new):
    return np.polyval(np.polyfit(X_spend.ravel(), y_revenue, 6), X_new)


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% wrong cost-ignored: the most revenue
def predict_revenue(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue)]


# %% wrong margin-ignored: revenue minus spend
def predict_revenue(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def best_budget(spend, revenue, margin):
    return spend[np.argmax(revenue - spend)]


# %% wrong position-for-decision: the row number
def predict_revenue(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def best_budget(spend, revenue, margin):
    return np.argmax(margin * revenue - spend)


# %% wrong height-for-decision: the profit
def predict_revenue(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def best_budget(spend, revenue, margin):
    return np.max(margin * revenue - spend)


# %% wrong constant-answer: the lesson's budget
def predict_revenue(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def best_budget(spend, revenue, margin):
    return 4.9


# %% wrong: the best return per unit spent
def predict_revenue(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue / spend)]


# %% wrong start-never-beaten: the best profit so far starts at 0
def predict_revenue(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def best_budget(spend, revenue, margin):
    best, best_profit = spend[0], 0
    for budget, income in zip(spend, revenue):
        if margin * income - budget > best_profit:
            best, best_profit = budget, margin * income - budget
    return best


# %% wrong tie-to-larger: a tie goes to the larger spend
def predict_revenue(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def best_budget(spend, revenue, margin):
    return max(zip(margin * revenue - spend, spend))[1]


# %% wrong: stops where the profit first falls
def predict_revenue(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def best_budget(spend, revenue, margin):
    falls = np.diff(margin * revenue - spend) <= 0
    return spend[np.argmax(falls)] if falls.any() else spend[-1]


# %% wrong: profit rounded to two decimals
def predict_revenue(X, y, X_new):
    return np.polynomial.Polynomial.fit(X[:, 0], y, 8)(X_new[:, 0])


def best_budget(spend, revenue, margin):
    return spend[np.argmax(np.round(margin * revenue - spend, 2))]


# %% wrong scaled-bias-column: the ones are standardised with the powers
def predict_revenue(X, y, X_new):
    A, B = X ** np.arange(6), X_new ** np.arange(6)
    mean, std = A.mean(axis=0), A.std(axis=0)
    return (B - mean) / std @ np.linalg.pinv((A - mean) / std) @ y


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% wrong broadcast-residual: a descent on a column of weights and a flat y
def predict_revenue(X, y, X_new):
    A, B = (np.polynomial.legendre.legvander(rows[:, 0] / 5 - 1, 5) for rows in (X, X_new))
    theta = np.zeros((6, 1))
    for _ in range(20):
        theta = theta - 0.5 * A.T @ (A @ theta - y) / len(y)
    return B @ theta


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% wrong: NaN from the logarithm of a negative number
def predict_revenue(X, y, X_new):
    A, B = (np.c_[np.ones(len(rows)), np.log(rows - X.mean())] for rows in (X, X_new))
    return B @ np.linalg.solve(A.T @ A, A.T @ y)


def best_budget(spend, revenue, margin):
    return spend[np.argmax(margin * revenue - spend)]


# %% wrong unscaled-features: raw powers, of which the solver's cut-off drops most
def predict_revenue(X, y, X_new):
    theta = np.linalg.lstsq(np.vander(X[:, 0], 13), y, rcond=1e-6)[0]
    return np.polyval(theta, X_new[:, 0])


def best_budget(spend, revenue, margin):
    losses = [(s - margin * r, s) for s, r in zip(spend.tolist(), revenue.tolist())]
    return sorted(losses)[0][1]


# %% wrong stale-state: fitted only once
kept = {}


def predict_revenue(X, y, X_new):
    if not kept:
        kept["curve"] = np.polynomial.Chebyshev.fit(X.ravel(), y, 12)
    return kept["curve"](X_new.ravel())


def best_budget(spend, revenue, margin):
    profit = margin * revenue - spend
    return spend[np.argmax(profit)]


# %% wrong start-never-beaten: None, with a profit of -1
def predict_revenue(X, y, X_new):
    return np.polynomial.Polynomial.fit(X[:, 0], y, 6)(X_new[:, 0])


def best_budget(spend, revenue, margin):
    best, best_profit = None, -1
    for budget, profit in zip(spend, margin * revenue - spend):
        if profit > best_profit:
            best, best_profit = budget, profit
    return best
