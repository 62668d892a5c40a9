# %% right: the true form, by curve_fit
def predict_output(X, y, X_new):
    def form(x, a, b):
        return a * x / b * np.exp(1 - x / b)

    return form(X_new, *curve_fit(form, X.ravel(), y, p0=[y.max(), 10])[0])


def smallest_team(sizes, output, share):
    return sizes[output >= share * output.max()][0]


# %% right: ridge, with its penalty cross-validated
def predict_output(X, y, X_new):
    ridge = RidgeCV(alphas=np.logspace(-8, 0, 9))
    return make_pipeline(PolynomialFeatures(10), StandardScaler(), ridge).fit(X, y).predict(X_new)


def smallest_team(sizes, output, share):
    return int(next(size for size, made in zip(sizes, output) if made >= share * max(output)))


# %% right: a regression spline
def predict_output(X, y, X_new):
    return make_pipeline(SplineTransformer(n_knots=6), LinearRegression()).fit(X, y).predict(X_new)


def smallest_team(sizes, output, share):
    return sizes[np.argmax(output / output.max() >= share)]


# %% right: the one-standard-error rule
def predict_output(X, y, X_new):
    x, fit = X.ravel(), np.polynomial.Polynomial.fit
    folds = list(KFold(5).split(x))
    errors = np.array(
        [[np.mean((fit(x[a], y[a], d)(x[b]) - y[b]) ** 2) for a, b in folds] for d in range(1, 9)]
    )
    means = errors.mean(axis=1)
    line = means.min() + errors[means.argmin()].std(ddof=1) / np.sqrt(5)
    return fit(x, y, 1 + np.argmax(means <= line))(X_new)


def smallest_team(sizes, output, share):
    return sizes[output >= share * output.max()][0]


# %% right: the mean of each team size, in pandas
def predict_output(X, y, X_new):
    import pandas as pd

    return pd.Series(y).groupby(X.ravel()).mean()[X_new.ravel()]


def smallest_team(sizes, output, share):
    return int(next(size for size, made in zip(sizes, output) if made >= share * max(output)))


# %% wrong curve-too-stiff: a parabola
def predict_output(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 2), X_new)


def smallest_team(sizes, output, share):
    return sizes[output >= share * output.max()][0]


# %% wrong curve-chases-noise: copies the nearest training row
def predict_output(X, y, X_new):
    return y[np.abs(X_new - X.T).argmin(axis=1)]


def smallest_team(sizes, output, share):
    return sizes[output >= share * output.max()][0]


# %% wrong unscaled-features: raw powers, of which the solver keeps only the highest
def predict_output(X, y, X_new):
    return PolynomialFeatures(8).fit_transform(X_new) @ np.linalg.lstsq(X ** np.arange(9), y, rcond=1e-6)[0]


def smallest_team(sizes, output, share):
    return sizes[output >= share * output.max()][0]


# %% wrong predictions-reordered: sorts the new rows
def predict_output(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), np.sort(X_new.ravel()))


def smallest_team(sizes, output, share):
    return sizes[output >= share * output.max()][0]


# %% wrong rescaled-at-predict: the new rows get a scaler of their own
def predict_output(X, y, X_new):
    theta = np.polyfit(StandardScaler().fit_transform(X).ravel(), y, 6)
    return np.polyval(theta, StandardScaler().fit_transform(X_new))


def smallest_team(sizes, output, share):
    return sizes[output >= share * output.max()][0]


# %% wrong not-scaled-at-predict: only the training rows are scaled
def predict_output(X, y, X_new):
    return np.polyval(np.polyfit(StandardScaler().fit_transform(X).ravel(), y, 5), X_new)


def smallest_team(sizes, output, share):
    return sizes[output >= share * output.max()][0]


# %% wrong missing-intercept: standardised powers, and no constant
def predict_output(X, y, X_new):
    steps = PolynomialFeatures(5, include_bias=False), StandardScaler()
    return make_pipeline(*steps, LinearRegression(fit_intercept=False)).fit(X, y).predict(X_new)


def smallest_team(sizes, output, share):
    return sizes[output >= share * output.max()][0]


# %% wrong constant-answer: fits the practice data, whatever it is given
def predict_output(X, y, X_new):
    return np.polyval(np.polyfit(X_team.ravel(), y_output, 6), X_new)


def smallest_team(sizes, output, share):
    return sizes[output >= share * output.max()][0]


# %% wrong wrong-end: the largest team that is good enough
def predict_output(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def smallest_team(sizes, output, share):
    return sizes[output >= share * output.max()][-1]


# %% wrong position-for-decision: the row number
def predict_output(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def smallest_team(sizes, output, share):
    return np.argmax(output >= share * output.max())


# %% wrong height-for-decision: the output
def predict_output(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def smallest_team(sizes, output, share):
    return output[output >= share * output.max()][0]


# %% wrong constant-answer: the peak, whatever the share
def predict_output(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def smallest_team(sizes, output, share):
    return sizes[np.argmax(output)]


# %% wrong wrong-end: walks down from the peak until output falls short
def predict_output(X, y, X_new):
    return np.polyval(np.polyfit(X.ravel(), y, 6), X_new)


def smallest_team(sizes, output, share):
    row = np.argmax(output)
    while row > 0 and output[row - 1] >= share * output.max():
        row -= 1
    return sizes[row]


# %% wrong: the qualifying team with the least output
def predict_output(X, y, X_new):
    return np.polynomial.Polynomial.fit(X[:, 0], y, 7)(X_new[:, 0])


def smallest_team(sizes, output, share):
    rising = output[: np.argmax(output) + 1]
    return sizes[np.argmin(np.where(rising >= share * output.max(), rising, np.inf))]


# %% wrong stopped-early: a descent of too few steps
def predict_output(X, y, X_new):
    A, B = (np.vander((rows[:, 0] - X.mean()) / X.std(), 5) for rows in (X, X_new))
    theta = np.zeros(5)
    for _ in range(150):
        theta = theta - 0.01 * A.T @ (A @ theta - y) / len(y)
    return B @ theta


def smallest_team(sizes, output, share):
    return sizes[output >= share * output.max()][0]


# %% wrong diverged: a descent whose rate is too large
def predict_output(X, y, X_new):
    A, B = (np.vander((rows[:, 0] - X.mean()) / X.std(), 5) for rows in (X, X_new))
    theta = np.zeros(5)
    for _ in range(1000):
        theta = theta - 0.5 * A.T @ (A @ theta - y) / len(y)
    return B @ theta


def smallest_team(sizes, output, share):
    return sizes[output >= share * output.max()][0]
