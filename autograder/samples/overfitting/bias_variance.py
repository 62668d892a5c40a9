# %% right: all the repeats at once, through the hat matrix
def bias_variance(X, Y, truth, degree):
    A = design_matrix(X, degree, X)
    fits = Y @ A @ np.linalg.pinv(A)
    bias = np.mean((fits.mean(axis=0) - truth) ** 2)
    return np.array([bias, np.mean((fits - truth) ** 2) - bias])


# %% right: scikit-learn and pandas, whose variance divides by r - 1
import pandas as pd


def bias_variance(X, Y, truth, degree):
    model = make_pipeline(PolynomialFeatures(degree), LinearRegression())
    fits = pd.DataFrame([model.fit(X, y).predict(X) for y in Y])
    return ((fits.mean() - truth) ** 2).mean(), fits.var().mean()


# %% right: plain loops over the points
def bias_variance(X, Y, truth, degree):
    curves = [np.poly1d(np.polyfit(X[:, 0], y, degree)) for y in Y]
    bias = variance = 0
    for (x,), true in zip(X, truth):
        values = [curve(x) for curve in curves]
        average = sum(values) / len(values)
        bias += (average - true) ** 2 / len(X)
        variance += sum((value - average) ** 2 for value in values) / len(values) / len(X)
    return [bias, variance]


# %% wrong bias-variance-swapped: the variance comes first
def bias_variance(X, Y, truth, degree):
    fits = np.array([np.polyval(np.polyfit(X[:, 0], y, degree), X[:, 0]) for y in Y])
    bias = np.mean((fits.mean(axis=0) - truth) ** 2)
    variance = fits.var(axis=0).mean()
    return variance, bias


# %% wrong bias-not-squared: averages over x before squaring
def bias_variance(X, Y, truth, degree):
    fits = np.array([np.polyval(np.polyfit(X[:, 0], y, degree), X[:, 0]) for y in Y])
    bias = np.mean(fits.mean(axis=0) - truth) ** 2
    variance = fits.var(axis=0).mean()
    return bias, variance


# %% wrong bias-not-squared: the mean size of the gap
def bias_variance(X, Y, truth, degree):
    fits = np.array([np.polyval(np.polyfit(X[:, 0], y, degree), X[:, 0]) for y in Y])
    bias = np.abs(fits.mean(axis=0) - truth).mean()
    variance = fits.var(axis=0).mean()
    return bias, variance


# %% wrong bias-includes-variance: compares each fit with the truth
def bias_variance(X, Y, truth, degree):
    fits = np.array([np.polyval(np.polyfit(X[:, 0], y, degree), X[:, 0]) for y in Y])
    bias = np.mean((fits - truth) ** 2)
    variance = fits.var(axis=0).mean()
    return bias, variance


# %% wrong wrong-spread: the variance along x
def bias_variance(X, Y, truth, degree):
    fits = np.array([np.polyval(np.polyfit(X[:, 0], y, degree), X[:, 0]) for y in Y])
    bias = np.mean((fits.mean(axis=0) - truth) ** 2)
    variance = fits.var(axis=1).mean()
    return bias, variance


# %% wrong wrong-spread: the variance of the measurements
def bias_variance(X, Y, truth, degree):
    fits = np.array([np.polyval(np.polyfit(X[:, 0], y, degree), X[:, 0]) for y in Y])
    bias = np.mean((fits.mean(axis=0) - truth) ** 2)
    variance = Y.var(axis=0).mean()
    return bias, variance


# %% wrong degree-off-by-one: counts coefficients
def bias_variance(X, Y, truth, degree):
    fits = np.array([np.polyval(np.polyfit(X[:, 0], y, degree + 1), X[:, 0]) for y in Y])
    bias = np.mean((fits.mean(axis=0) - truth) ** 2)
    variance = fits.var(axis=0).mean()
    return bias, variance


# %% wrong degree-ignored: always a line
def bias_variance(X, Y, truth, degree):
    fits = np.array([np.polyval(np.polyfit(X[:, 0], y, 1), X[:, 0]) for y in Y])
    bias = np.mean((fits.mean(axis=0) - truth) ** 2)
    variance = fits.var(axis=0).mean()
    return bias, variance


# %% wrong constant-answer: the docstring's example
def bias_variance(X, Y, truth, degree):
    return 4.0, 1.0


# %% wrong wrong-error-measure: sums over x
def bias_variance(X, Y, truth, degree):
    fits = np.array([np.polyval(np.polyfit(X[:, 0], y, degree), X[:, 0]) for y in Y])
    bias = np.mean((fits.mean(axis=0) - truth) ** 2)
    variance = fits.var(axis=0).mean()
    return bias * len(X), variance * len(X)


# %% wrong: rounded to six places
def bias_variance(X, Y, truth, degree):
    fitted = np.array([Chebyshev.fit(X[:, 0], y, degree)(X[:, 0]) for y in Y])
    return np.round([np.mean((fitted.mean(axis=0) - truth) ** 2), fitted.var(axis=0).mean()], 6)


# %% wrong mutates-input: fits written over Y
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = Y
    for j in range(len(Y)):
        fits[j] = Chebyshev.fit(x, Y[j], degree)(x)
    average = fits.mean(axis=0)
    bias2 = np.mean((average - truth) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% wrong missing-intercept: powers from 1
def bias_variance(X, Y, truth, degree):
    A = X ** np.arange(1, degree + 1)
    F = (A @ np.linalg.lstsq(A, Y.T, rcond=None)[0]).T
    gap = F.mean(0) - truth
    return float(gap @ gap / len(gap)), float(((F - F.mean(0)) ** 2).mean())


# %% wrong averaged-before-squaring: the mean standard deviation, squared
def bias_variance(X, Y, truth, degree):
    fits = np.array([Chebyshev.fit(X[:, 0], y, degree)(X[:, 0]) for y in Y])
    return np.mean((fits.mean(axis=0) - truth) ** 2), fits.std(axis=0).mean() ** 2


# %% wrong: divides by the 25 of the lesson's figure
def bias_variance(X, Y, truth, degree):
    fits = np.array([Chebyshev.fit(X[:, 0], y, degree)(X[:, 0]) for y in Y])
    return np.sum((fits.mean(axis=0) - truth) ** 2) / 25, fits.var(axis=0).mean()
