# %% right: the true form, by curve_fit
def predict_demand(X, y, X_new):
    def form(x, a, b, c):
        return a + b * np.exp(-x / c)

    return form(X_new, *curve_fit(form, X.ravel(), y, p0=[y.min(), y.max(), 3])[0])


def clearing_price(prices, demand, stock):
    return max(prices[demand >= stock], default=prices[0])


# %% right: ridge, with its penalty cross-validated
def predict_demand(X, y, X_new):
    ridge = RidgeCV(alphas=np.logspace(-8, 0, 9))
    return make_pipeline(PolynomialFeatures(10), StandardScaler(), ridge).fit(X, y).predict(X_new)


def clearing_price(prices, demand, stock):
    for price, sold in zip(prices[::-1], demand[::-1]):
        if sold >= stock:
            break
    return price


# %% right: a regression spline
def predict_demand(X, y, X_new):
    return make_pipeline(SplineTransformer(n_knots=6), LinearRegression()).fit(X, y).predict(X_new)


def clearing_price(prices, demand, stock):
    return np.where(demand >= stock, prices, prices.min()).max()


# %% right: a grid search over shuffled folds
def predict_demand(X, y, X_new):
    model = make_pipeline(PolynomialFeatures(), StandardScaler(), LinearRegression())
    degrees = {"polynomialfeatures__degree": [2, 4, 6]}
    return GridSearchCV(model, degrees, cv=KFold(3, shuffle=True)).fit(X, y).predict(X_new)


def clearing_price(prices, demand, stock):
    return max(prices[demand >= stock], default=prices[0])


# %% right: the one-standard-error rule
def predict_demand(X, y, X_new):
    x, fit = X.ravel(), np.polynomial.Polynomial.fit
    folds = list(KFold(5).split(x))
    errors = np.array(
        [[np.mean((fit(x[a], y[a], d)(x[b]) - y[b]) ** 2) for a, b in folds] for d in range(1, 9)]
    )
    means = errors.mean(axis=1)
    line = means.min() + errors[means.argmin()].std(ddof=1) / np.sqrt(5)
    return fit(x, y, 1 + np.argmax(means <= line))(X_new)


def clearing_price(prices, demand, stock):
    for price, sold in zip(prices[::-1], demand[::-1]):
        if sold >= stock:
            break
    return price


# %% wrong curve-too-stiff: a straight line
def predict_demand(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 1), X_new)


def clearing_price(prices, demand, stock):
    return max(prices[demand >= stock], default=prices[0])


# %% wrong curve-chases-noise: copies the nearest training row
def predict_demand(X, y, X_new):
    return y[np.abs(X_new - X.T).argmin(axis=1)]


def clearing_price(prices, demand, stock):
    return max(prices[demand >= stock], default=prices[0])


# %% wrong predictions-reordered: sorts the new rows
def predict_demand(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), np.sort(X_new.ravel()))


def clearing_price(prices, demand, stock):
    return max(prices[demand >= stock], default=prices[0])


# %% wrong rescaled-at-predict: the new rows get a scaler of their own
def predict_demand(X, y, X_new):
    theta = np.polyfit(StandardScaler().fit_transform(X).ravel(), y, 6)
    return np.polyval(theta, StandardScaler().fit_transform(X_new))


def clearing_price(prices, demand, stock):
    return max(prices[demand >= stock], default=prices[0])


# %% wrong not-scaled-at-predict: only the training rows are scaled
def predict_demand(X, y, X_new):
    return np.polyval(np.polyfit(StandardScaler().fit_transform(X).ravel(), y, 5), X_new)


def clearing_price(prices, demand, stock):
    return max(prices[demand >= stock], default=prices[0])


# %% wrong missing-intercept: standardised powers, and no constant
def predict_demand(X, y, X_new):
    steps = PolynomialFeatures(5, include_bias=False), StandardScaler()
    return make_pipeline(*steps, LinearRegression(fit_intercept=False)).fit(X, y).predict(X_new)


def clearing_price(prices, demand, stock):
    return max(prices[demand >= stock], default=prices[0])


# %% wrong constant-answer: fits the practice data, whatever it is given
def predict_demand(X, y, X_new):
    return np.polyval(np.polyfit(X_price.ravel(), y_demand, 6), X_new)


def clearing_price(prices, demand, stock):
    return max(prices[demand >= stock], default=prices[0])


# %% wrong wrong-end: the first price that sells out
def predict_demand(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def clearing_price(prices, demand, stock):
    return prices[np.argmax(demand >= stock)]


# %% wrong position-for-decision: the row number
def predict_demand(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def clearing_price(prices, demand, stock):
    return max(np.flatnonzero(demand >= stock), default=0)


# %% wrong height-for-decision: the demand
def predict_demand(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def clearing_price(prices, demand, stock):
    return min(demand[demand >= stock], default=demand[0])


# %% wrong: demand must exceed the stock
def predict_demand(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def clearing_price(prices, demand, stock):
    return max(prices[demand > stock], default=prices[0])


# %% wrong: fails when no price sells out
def predict_demand(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def clearing_price(prices, demand, stock):
    return prices[demand >= stock].max()


# %% wrong wrong-end: stops at the first price that leaves stock over
def predict_demand(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def clearing_price(prices, demand, stock):
    best = prices[0]
    for price, sold in zip(prices, demand):
        if sold < stock:
            break
        best = price
    return best


# %% wrong reversed-coefficients: polyfit's weights meet the lowest power first
def predict_demand(X, y, X_new):
    return X_new ** np.arange(6) @ np.polyfit(X.ravel(), y, 5)


def clearing_price(prices, demand, stock):
    return max(prices[demand >= stock], default=prices[0])


# %% wrong wrong-end: the sold-out row with the least demand
def predict_demand(X, y, X_new):
    return np.polynomial.Polynomial.fit(X[:, 0], y, 7)(X_new[:, 0])


def clearing_price(prices, demand, stock):
    sells = demand >= stock
    if not sells.any():
        return prices[0]
    return prices[demand == demand[sells].min()].max()


# %% wrong constant-answer: stock of 60 typed in
def predict_demand(X, y, X_new):
    model = make_pipeline(SplineTransformer(n_knots=16), LinearRegression())
    model.fit(X, y)
    return model.predict(X_new)


def clearing_price(prices, demand, stock):
    return max((p for p, d in zip(prices, demand) if d >= 60), default=min(prices))


# %% wrong mutates-input: centres in place
def predict_demand(X, y, X_new):
    mean, sd = X.mean(), X.std()
    z = (X - mean) / sd
    X_new -= mean
    z_new = X_new / sd
    powers = np.arange(12)
    w = np.linalg.lstsq(z**powers, y, rcond=None)[0]
    return z_new**powers @ w


def clearing_price(prices, demand, stock):
    ok = demand >= stock
    return prices[ok].max() if ok.any() else prices[0]


# %% wrong wrong-end: stops at the first shortfall
def predict_demand(X, y, X_new):
    def shape(x, a, b, c):
        return a + b * np.exp(-x / c)

    found, _ = curve_fit(shape, X[:, 0], y, p0=[18, 190, 2.7], maxfev=20000)
    return shape(X_new[:, 0], *found)


def clearing_price(prices, demand, stock):
    sells_out = demand >= stock
    if not sells_out.any():
        return prices[0]
    if sells_out.all():
        return prices[-1]
    return prices[max(np.argmin(sells_out) - 1, 0)]
