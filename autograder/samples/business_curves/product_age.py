# %% right: the true form, by curve_fit
def predict_defects(X, y, X_new):
    def form(x, a, b, c, d):
        return a + b * np.exp(-x / c) + d * (x / 10) ** 4

    return form(X_new, *curve_fit(form, X.ravel(), y, p0=[3, 8, 1, 10])[0])


def replacement_age(ages, defects, limit):
    lowest = np.argmin(defects)
    return min(ages[lowest:][defects[lowest:] >= limit], default=ages[-1])


# %% right: ridge, with its penalty cross-validated
def predict_defects(X, y, X_new):
    ridge = RidgeCV(alphas=np.logspace(-8, 0, 9))
    return make_pipeline(PolynomialFeatures(10), StandardScaler(), ridge).fit(X, y).predict(X_new)


def replacement_age(ages, defects, limit):
    for row in range(np.argmin(defects), len(ages)):
        if defects[row] >= limit:
            return ages[row]
    return ages[-1]


# %% right: the one-standard-error rule
def predict_defects(X, y, X_new):
    x, fit = X.ravel(), np.polynomial.Polynomial.fit
    folds = list(KFold(5).split(x))
    errors = np.array(
        [[np.mean((fit(x[a], y[a], d)(x[b]) - y[b]) ** 2) for a, b in folds] for d in range(1, 9)]
    )
    means = errors.mean(axis=1)
    line = means.min() + errors[means.argmin()].std(ddof=1) / np.sqrt(5)
    return fit(x, y, 1 + np.argmax(means <= line))(X_new)


def replacement_age(ages, defects, limit):
    worn = (ages >= ages[defects.argmin()]) & (defects >= limit)
    return ages[worn.argmax()] if worn.any() else ages.max()


# %% right: one random split picks the degree
def predict_defects(X, y, X_new):
    x, fit = X.ravel(), np.polynomial.Polynomial.fit
    out = np.random.rand(len(x)) < 0.25
    best = min(range(1, 11), key=lambda d: np.sum((fit(x[~out], y[~out], d)(x[out]) - y[out]) ** 2))
    return fit(x, y, best)(X_new.ravel()).tolist()


def replacement_age(ages, defects, limit):
    lowest = np.argmin(defects)
    return min(ages[lowest:][defects[lowest:] >= limit], default=ages[-1])


# %% right: a regression spline
def predict_defects(X, y, X_new):
    return make_pipeline(SplineTransformer(n_knots=6), LinearRegression()).fit(X, y).predict(X_new)


def replacement_age(ages, defects, limit):
    for row in range(np.argmin(defects), len(ages)):
        if defects[row] >= limit:
            return ages[row]
    return ages[-1]


# %% wrong curve-too-stiff: a penalty that is far too strong
def predict_defects(X, y, X_new):
    return make_pipeline(PolynomialFeatures(8), StandardScaler(), Ridge(100)).fit(X, y).predict(X_new)


def replacement_age(ages, defects, limit):
    lowest = np.argmin(defects)
    return min(ages[lowest:][defects[lowest:] >= limit], default=ages[-1])


# %% wrong curve-chases-noise: copies the nearest training row
def predict_defects(X, y, X_new):
    return y[np.abs(X_new - X.T).argmin(axis=1)]


def replacement_age(ages, defects, limit):
    lowest = np.argmin(defects)
    return min(ages[lowest:][defects[lowest:] >= limit], default=ages[-1])


# %% wrong predictions-reordered: sorts the new rows
def predict_defects(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), np.sort(X_new.ravel()))


def replacement_age(ages, defects, limit):
    lowest = np.argmin(defects)
    return min(ages[lowest:][defects[lowest:] >= limit], default=ages[-1])


# %% wrong rescaled-at-predict: the new rows get a scaler of their own
def predict_defects(X, y, X_new):
    theta = np.polyfit(StandardScaler().fit_transform(X).ravel(), y, 6)
    return np.polyval(theta, StandardScaler().fit_transform(X_new))


def replacement_age(ages, defects, limit):
    lowest = np.argmin(defects)
    return min(ages[lowest:][defects[lowest:] >= limit], default=ages[-1])


# %% wrong not-scaled-at-predict: only the training rows are scaled
def predict_defects(X, y, X_new):
    return np.polyval(np.polyfit(StandardScaler().fit_transform(X).ravel(), y, 5), X_new)


def replacement_age(ages, defects, limit):
    lowest = np.argmin(defects)
    return min(ages[lowest:][defects[lowest:] >= limit], default=ages[-1])


# %% wrong missing-intercept: standardised powers, and no constant
def predict_defects(X, y, X_new):
    steps = PolynomialFeatures(5, include_bias=False), StandardScaler()
    return make_pipeline(*steps, LinearRegression(fit_intercept=False)).fit(X, y).predict(X_new)


def replacement_age(ages, defects, limit):
    lowest = np.argmin(defects)
    return min(ages[lowest:][defects[lowest:] >= limit], default=ages[-1])


# %% wrong constant-answer: fits the practice data, whatever it is given
def predict_defects(X, y, X_new):
    return np.polyval(np.polyfit(X_age.ravel(), y_defects, 6), X_new)


def replacement_age(ages, defects, limit):
    lowest = np.argmin(defects)
    return min(ages[lowest:][defects[lowest:] >= limit], default=ages[-1])


# %% wrong wrong-end: searches from age zero
def predict_defects(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def replacement_age(ages, defects, limit):
    return min(ages[defects >= limit], default=ages[-1])


# %% wrong position-for-decision: the row number
def predict_defects(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def replacement_age(ages, defects, limit):
    lowest = np.argmin(defects)
    return lowest + np.argmax(defects[lowest:] >= limit)


# %% wrong height-for-decision: the defect rate
def predict_defects(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def replacement_age(ages, defects, limit):
    worn = defects[np.argmin(defects) :]
    return worn[np.argmax(worn >= limit)]


# %% wrong: slices the rates but not the ages
def predict_defects(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def replacement_age(ages, defects, limit):
    return ages[np.argmax(defects[np.argmin(defects) :] >= limit)]


# %% wrong: starts one row after the lowest rate
def predict_defects(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def replacement_age(ages, defects, limit):
    after = np.argmin(defects) + 1
    return min(ages[after:][defects[after:] >= limit], default=ages[-1])


# %% wrong: walks back from the last age while the rate is over the limit
def predict_defects(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def replacement_age(ages, defects, limit):
    row = len(ages) - 1
    while row > np.argmin(defects) and defects[row - 1] >= limit:
        row -= 1
    return ages[row]


# %% wrong curve-too-stiff: RidgeCV's own three penalties, which are all too strong
def predict_defects(X, y, X_new):
    return make_pipeline(PolynomialFeatures(10), StandardScaler(), RidgeCV()).fit(X, y).predict(X_new)


def replacement_age(ages, defects, limit):
    lowest = np.argmin(defects)
    return min(ages[lowest:][defects[lowest:] >= limit], default=ages[-1])


# %% wrong: predictions cut to whole numbers
def predict_defects(X, y, X_new):
    curve = np.polynomial.Polynomial.fit(X.ravel(), y, 7)
    return curve(X_new.ravel()).astype(int)


def replacement_age(ages, defects, limit):
    i = list(defects).index(min(defects))
    while i < len(ages) - 1 and defects[i] < limit:
        i += 1
    return ages[i]
