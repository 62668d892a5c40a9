# %% right: the pipeline
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% right: polyfit, printing as it goes, and one array with two rows
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        theta = np.polyfit(X_train[:, 0], y_train, d)
        train.append(np.mean((y_train - np.polyval(theta, X_train[:, 0])) ** 2))
        val.append(np.mean((y_val - np.polyval(theta, X_val[:, 0])) ** 2))
        print(d, train[-1], val[-1])
    return np.array([train, val])


# %% right: an explicit inverse in np.matrix, returning columns
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        A, B = np.matrix(X_train ** np.arange(d + 1)), np.matrix(X_val ** np.arange(d + 1))
        theta = (A.T * A).I * A.T * y_train.reshape(-1, 1)
        train.append([np.square(A * theta - y_train[:, None]).mean()])
        val.append([np.square(B * theta - y_val[:, None]).mean()])
    return np.array(train), np.array(val)


# %% right: a ridge of 1e-8, returning pandas Series
import pandas as pd


def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        A, B = PolynomialFeatures(d).fit_transform(X_train), PolynomialFeatures(d).fit_transform(X_val)
        theta = np.linalg.solve(A.T @ A + 1e-8 * np.eye(d + 1), A.T @ y_train)
        train.append(np.mean((A @ theta - y_train) ** 2))
        val.append(np.mean((B @ theta - y_val) ** 2))
    return pd.Series(train, index=degrees), pd.Series(val, index=degrees)


# %% right: a scaler fitted on all rows, which least squares does not notice
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        A, B = X_train ** np.arange(1, d + 1), X_val ** np.arange(1, d + 1)
        scaler = StandardScaler().fit(np.vstack([A, B]))
        A, B = scaler.transform(A), scaler.transform(B)
        model = LinearRegression().fit(A, y_train)
        train.append(mean_squared_error(y_train, model.predict(A)))
        val.append(mean_squared_error(y_val, model.predict(B)))
    return train, val


# %% right: x is scaled by its range before it is expanded
from sklearn.preprocessing import MinMaxScaler


def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(MinMaxScaler(), PolynomialFeatures(d), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong wrong-error-measure: the RMSE
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        theta = np.polyfit(X_train[:, 0], y_train, d)
        train.append(np.mean((y_train - np.polyval(theta, X_train[:, 0])) ** 2))
        val.append(np.mean((y_val - np.polyval(theta, X_val[:, 0])) ** 2))
    return np.sqrt(train), np.sqrt(val)


# %% wrong wrong-error-measure: the model's score
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(model.score(X_train, y_train))
        val.append(model.score(X_val, y_val))
    return train, val


# %% wrong wrong-error-measure: half the MSE
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        theta = np.polyfit(X_train[:, 0], y_train, d)
        train.append(np.mean((y_train - np.polyval(theta, X_train[:, 0])) ** 2))
        val.append(np.mean((y_val - np.polyval(theta, X_val[:, 0])) ** 2))
    return np.array(train) / 2, np.array(val) / 2


# %% wrong fit-on-validation: fitted again on the validation rows
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d), StandardScaler(), LinearRegression())
        model.fit(X_train, y_train)
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        model.fit(X_val, y_val)
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong fit-on-validation: fitted on all rows
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d), StandardScaler(), LinearRegression())
        model.fit(np.vstack([X_train, X_val]), np.concatenate([y_train, y_val]))
        train.append(mean_squared_error(y_train, model.predict(X_train)))
        val.append(mean_squared_error(y_val, model.predict(X_val)))
    return train, val


# %% wrong train-val-swapped: returned in the other order
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        theta = np.polyfit(X_train[:, 0], y_train, d)
        train.append(np.mean((y_train - np.polyval(theta, X_train[:, 0])) ** 2))
        val.append(np.mean((y_val - np.polyval(theta, X_val[:, 0])) ** 2))
    return val, train


# %% wrong train-val-swapped wrong-error-measure: two mistakes at once
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        theta = np.polyfit(X_train[:, 0], y_train, d)
        train.append(np.mean((y_train - np.polyval(theta, X_train[:, 0])) ** 2))
        val.append(np.mean((y_val - np.polyval(theta, X_val[:, 0])) ** 2))
    return np.sqrt(val), np.sqrt(train)


# %% wrong position-for-degree: counts from 1 to the length of the list
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in range(1, len(degrees) + 1):
        theta = np.polyfit(X_train[:, 0], y_train, d)
        train.append(np.mean((y_train - np.polyval(theta, X_train[:, 0])) ** 2))
        val.append(np.mean((y_val - np.polyval(theta, X_val[:, 0])) ** 2))
    return train, val


# %% wrong degree-off-by-one: the powers stop one short
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        A, B = np.vander(X_train[:, 0], d), np.vander(X_val[:, 0], d)
        theta = np.linalg.lstsq(A, y_train)[0]
        train.append(np.mean((A @ theta - y_train) ** 2))
        val.append(np.mean((B @ theta - y_val) ** 2))
    return train, val


# %% wrong degree-ignored: always a cubic
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        theta = np.polyfit(X_train[:, 0], y_train, 3)
        train.append(np.mean((y_train - np.polyval(theta, X_train[:, 0])) ** 2))
        val.append(np.mean((y_val - np.polyval(theta, X_val[:, 0])) ** 2))
    return train, val


# %% wrong degree-ignored: always the lesson's degrees
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in range(1, 9):
        theta = np.polyfit(X_train[:, 0], y_train, d)
        train.append(np.mean((y_train - np.polyval(theta, X_train[:, 0])) ** 2))
        val.append(np.mean((y_val - np.polyval(theta, X_val[:, 0])) ** 2))
    return train, val


# %% wrong missing-intercept: the powers start at 1
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        A, B = X_train ** np.arange(1, d + 1), X_val ** np.arange(1, d + 1)
        theta = np.linalg.lstsq(A, y_train)[0]
        train.append(np.mean((A @ theta - y_train) ** 2))
        val.append(np.mean((B @ theta - y_val) ** 2))
    return train, val


# %% wrong rescaled-at-predict: the validation rows get a scaler of their own
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        A, B = X_train ** np.arange(1, d + 1), X_val ** np.arange(1, d + 1)
        A, B = StandardScaler().fit_transform(A), StandardScaler().fit_transform(B)
        model = LinearRegression().fit(A, y_train)
        train.append(mean_squared_error(y_train, model.predict(A)))
        val.append(mean_squared_error(y_val, model.predict(B)))
    return train, val


# %% wrong not-scaled-at-predict: only the training rows are scaled
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        A, B = X_train ** np.arange(1, d + 1), X_val ** np.arange(1, d + 1)
        A = StandardScaler().fit_transform(A)
        model = LinearRegression().fit(A, y_train)
        train.append(mean_squared_error(y_train, model.predict(A)))
        val.append(mean_squared_error(y_val, model.predict(B)))
    return train, val


# %% wrong scaled-bias-column: the ones are divided by their spread of zero
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        A, B = X_train ** np.arange(d + 1), X_val ** np.arange(d + 1)
        mean, spread = A.mean(axis=0), A.std(axis=0)
        A, B = (A - mean) / spread, (B - mean) / spread
        theta = np.linalg.inv(A.T @ A) @ A.T @ y_train
        train.append(np.mean((A @ theta - y_train) ** 2))
        val.append(np.mean((B @ theta - y_val) ** 2))
    return train, val


# %% wrong broadcast-residual: a column of predictions minus a flat y
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        theta = np.polyfit(X_train[:, 0], y_train, d)
        train.append(np.mean((y_train - np.polyval(theta, X_train)) ** 2))
        val.append(np.mean((y_val - np.polyval(theta, X_val)) ** 2))
    return train, val


# %% wrong stale-state: the lists live outside the function
train, val = [], []


def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    for d in degrees:
        theta = np.polyfit(X_train[:, 0], y_train, d)
        train.append(np.mean((y_train - np.polyval(theta, X_train[:, 0])) ** 2))
        val.append(np.mean((y_val - np.polyval(theta, X_val[:, 0])) ** 2))
    return train, val


# %% wrong mutates-input: centres the caller's arrays
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    X_val -= X_train.mean()
    X_train -= X_train.mean()
    train, val = [], []
    for d in degrees:
        theta = np.polyfit(X_train[:, 0], y_train, d)
        train.append(np.mean((y_train - np.polyval(theta, X_train[:, 0])) ** 2))
        val.append(np.mean((y_val - np.polyval(theta, X_val[:, 0])) ** 2))
    return train, val


# %% wrong constant-answer: sweeps the lesson's data, whatever it is given
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    X_train, y_train, X_val, y_val = X_large[:40], y_large[:40], X_large[40:], y_large[40:]
    train, val = [], []
    for d in degrees:
        theta = np.polyfit(X_train[:, 0], y_train, d)
        train.append(np.mean((y_train - np.polyval(theta, X_train[:, 0])) ** 2))
        val.append(np.mean((y_val - np.polyval(theta, X_val[:, 0])) ** 2))
    return train, val


# %% wrong: the degrees are sorted first
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in sorted(degrees):
        theta = np.polyfit(X_train[:, 0], y_train, d)
        train.append(np.mean((y_train - np.polyval(theta, X_train[:, 0])) ** 2))
        val.append(np.mean((y_val - np.polyval(theta, X_val[:, 0])) ** 2))
    return train, val


# %% wrong constant-answer: the training errors are returned twice
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        theta = np.polyfit(X_train[:, 0], y_train, d)
        train.append(np.mean((y_train - np.polyval(theta, X_train[:, 0])) ** 2))
        val.append(np.mean((y_val - np.polyval(theta, X_val[:, 0])) ** 2))
    return train, train


# %% wrong rescaled-at-predict: each set is divided by its own largest x
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    x, x_val = X_train[:, 0] / X_train.max(), X_val[:, 0] / X_val.max()
    fits = [np.poly1d(np.polyfit(x, y_train, d)) for d in degrees]
    return [np.mean((f(x) - y_train) ** 2) for f in fits], [np.mean((f(x_val) - y_val) ** 2) for f in fits]


# %% right: fit_transform on the new rows too, solve, and a warning
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse, val_mse = [], []
    for degree in degrees:
        if degree > 5:
            warnings.warn("This degree may overfit.")
        A, B = (PolynomialFeatures(degree).fit_transform(X) for X in (X_train, X_val))
        theta = np.linalg.solve(A.T @ A, A.T @ y_train)
        train_mse.append(mean_squared_error(y_train, A @ theta))
        val_mse.append(mean_squared_error(y_val, B @ theta))
    return train_mse, val_mse


# %% wrong reversed-coefficients: polyfit's weights meet the lowest power first
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse, val_mse = [], []
    for degree in degrees:
        curve = np.polynomial.Polynomial(np.polyfit(X_train.ravel(), y_train, degree))
        train_mse.append(np.mean((y_train - curve(X_train.ravel())) ** 2))
        val_mse.append(np.mean((y_val - curve(X_val.ravel())) ** 2))
    return train_mse, val_mse


# %% wrong: validation predictions interpolated from a grid over the training range
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    for d in degrees:
        f = np.polynomial.Polynomial.fit(X_train[:, 0], y_train, d)
        train.append(mean_squared_error(y_train, f(X_train[:, 0])))
        val.append(mean_squared_error(y_val, np.interp(X_val[:, 0], *f.linspace(5000))))
    return train, val


# %% wrong: the errors are rounded to six places
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    fits = [np.polynomial.Polynomial.fit(X_train[:, 0], y_train, degree) for degree in degrees]
    return [
        [round(mean_squared_error(y, fit(X[:, 0])), 6) for fit in fits]
        for X, y in [(X_train, y_train), (X_val, y_val)]
    ]


# %% wrong unstable-solver: coarse cut-off
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    xt, xv = X_train.ravel(), X_val.ravel()
    for d in degrees:
        c = np.linalg.lstsq(np.vander(xt, d + 1), y_train, rcond=1e-3)[0]
        train.append(np.mean((np.polyval(c, xt) - y_train) ** 2))
        val.append(np.mean((np.polyval(c, xv) - y_val) ** 2))
    return train, val


# %% wrong predictions-reordered: validation x sorted without y
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train, val = [], []
    xt, xv = X_train.ravel(), np.sort(X_val.ravel())
    for d in degrees:
        c = np.polyfit(xt, y_train, d)
        train.append(np.mean((np.polyval(c, xt) - y_train) ** 2))
        val.append(np.mean((np.polyval(c, xv) - y_val) ** 2))
    return train, val


# %% wrong constant-answer: fits the lesson's rows
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    train_mse, val_mse = [], []
    for d in degrees:
        model = make_pipeline(PolynomialFeatures(d, include_bias=False), StandardScaler(), LinearRegression())
        model.fit(X_large[:40], y_large[:40])
        train_mse.append(mean_squared_error(y_train, model.predict(X_train)))
        val_mse.append(mean_squared_error(y_val, model.predict(X_val)))
    return train_mse, val_mse


# %% wrong flat-for-column: X is flattened for the pipeline
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    models = [make_pipeline(PolynomialFeatures(d), LinearRegression()) for d in degrees]
    for model in models:
        model.fit(X_train.ravel(), y_train)
    train = [mean_squared_error(y_train, model.predict(X_train)) for model in models]
    return train, [mean_squared_error(y_val, model.predict(X_val)) for model in models]


# %% wrong squared-mean: the square stands outside the mean
def sweep_degrees(X_train, y_train, X_val, y_val, degrees):
    fits = [np.polynomial.Polynomial.fit(X_train[:, 0], y_train, degree) for degree in degrees]
    train = [np.mean(fit(X_train[:, 0]) - y_train) ** 2 for fit in fits]
    return train, [np.mean(fit(X_val[:, 0]) - y_val) ** 2 for fit in fits]
