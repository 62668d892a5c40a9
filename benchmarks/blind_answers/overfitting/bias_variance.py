# %% right: loops and the statistics module, r - 1
import statistics


def bias_variance(X, Y, truth, degree):
    xs = [row[0] for row in X]
    curves = [Chebyshev.fit(xs, ys, degree) for ys in Y]
    biases = []
    variances = []
    for x, t in zip(xs, truth):
        values = [float(curve(x)) for curve in curves]
        biases.append((statistics.mean(values) - t) ** 2)
        variances.append(statistics.variance(values))
    return sum(biases) / len(xs), sum(variances) / len(xs)


# %% right: hat matrix, array out
def bias_variance(X, Y, truth, degree):
    A = design_matrix(X, degree, X)
    F = Y @ (A @ np.linalg.pinv(A)).T
    return np.array([np.square(F.mean(0) - truth).mean(), F.var(0).mean()])


# %% right: multi-output pipeline and pandas
import pandas as pd


def bias_variance(X, Y, truth, degree):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
    fits = pd.DataFrame(model.fit(X, Y.T).predict(X))
    return [((fits.mean(axis=1) - truth) ** 2).mean(), fits.var(axis=1).mean()]


# %% right: fits the mean row for bias, variance is total minus bias
from collections import namedtuple

Parts = namedtuple("Parts", "squared_bias variance")


def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    bias = np.mean((Chebyshev.fit(x, Y.mean(axis=0), degree)(x) - truth) ** 2)
    total = np.mean([(Chebyshev.fit(x, row, degree)(x) - truth) ** 2 for row in Y])
    return Parts(bias, total - bias)


# %% wrong bias-not-squared: averages the gaps, then squares
def bias_variance(X, Y, truth, degree):
    F = np.array([Chebyshev.fit(X[:, 0], row, degree)(X[:, 0]) for row in Y])
    return np.mean(F.mean(axis=0) - truth) ** 2, F.var(axis=0).mean()


# %% wrong wrong-spread: variance of the whole table
def bias_variance(X, Y, truth, degree):
    F = np.array([Chebyshev.fit(X[:, 0], row, degree)(X[:, 0]) for row in Y])
    return np.mean((F.mean(axis=0) - truth) ** 2), np.var(F)


# %% wrong bias-includes-variance: every fit compared with the truth
def bias_variance(X, Y, truth, degree):
    A = design_matrix(X, degree, X)
    F = A @ np.linalg.lstsq(A, Y.T, rcond=None)[0]
    return ((F - truth[:, None]) ** 2).mean(axis=1).mean(), F.var(axis=1).mean()


# %% wrong averaged-before-squaring: averages the standard deviations, then squares
def bias_variance(X, Y, truth, degree):
    F = np.array([Chebyshev.fit(X[:, 0], row, degree)(X[:, 0]) for row in Y])
    spread = F.std(axis=0).mean()
    return np.mean((F.mean(axis=0) - truth) ** 2), spread**2


# %% wrong constant-answer: the mean measurement stands in for the truth
def bias_variance(X, Y, truth, degree):
    F = np.array([Chebyshev.fit(X[:, 0], row, degree)(X[:, 0]) for row in Y])
    return np.mean((F.mean(axis=0) - Y.mean(axis=0)) ** 2), F.var(axis=0).mean()


# %% right: loop
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias = np.mean((fits.mean(axis=0) - truth) ** 2)
    return bias, fits.var(axis=0).mean()


# %% right: projection, r - 1
def bias_variance(X, Y, truth, degree):
    Q = np.linalg.qr(np.vander((X[:, 0] - X.mean()) / X.std(), degree + 1))[0]
    fits = Y @ Q @ Q.T
    return np.array([np.square(fits.mean(0) - truth).mean(), fits.var(0, ddof=1).mean()])


# %% right: pandas and design_matrix
def bias_variance(X, Y, truth, degree):
    import pandas as pd

    A = design_matrix(X, degree, X)
    table = pd.DataFrame((A @ np.linalg.lstsq(A, Y.T, rcond=None)[0]).T)
    return [((table.mean() - truth) ** 2).mean(), table.var().mean()]


# %% right: multi-output pipeline, variance by subtraction
def bias_variance(X, Y, truth, degree):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
    fits = model.fit(X, Y.T).predict(X).T
    total = np.mean((fits - truth) ** 2)
    bias = np.mean((fits.mean(axis=0) - truth) ** 2)
    return float(bias), float(total - bias)


# %% wrong bias-not-squared: square last
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias = np.mean(fits.mean(axis=0) - truth) ** 2
    return bias, fits.var(axis=0).mean()


# %% wrong wrong-spread: measurements
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias = np.mean((fits.mean(axis=0) - truth) ** 2)
    return bias, Y.var(axis=0).mean()


# %% wrong: median fit
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias = np.mean((np.median(fits, axis=0) - truth) ** 2)
    return bias, fits.var(axis=0).mean()


# %% wrong averaged-before-squaring: mean deviation squared
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias = np.mean((fits.mean(axis=0) - truth) ** 2)
    return bias, fits.std(axis=0).mean() ** 2


# %% right: one fit for each row
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    average = fits.mean(axis=0)
    bias2 = np.mean((average - truth) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% right: all repeats in one lstsq
def bias_variance(X, Y, truth, degree):
    A = np.vander(X[:, 0], degree + 1, increasing=True)
    F = (A @ np.linalg.lstsq(A, Y.T, rcond=None)[0]).T
    gap = F.mean(0) - truth
    return float(gap @ gap / len(gap)), float(((F - F.mean(0)) ** 2).mean())


# %% right: pandas with r - 1, polyfit
import pandas as pd


def bias_variance(X, Y, truth, degree):
    df = pd.DataFrame([np.polyval(np.polyfit(X[:, 0], y, degree), X[:, 0]) for y in Y])
    return ((df.mean() - truth) ** 2).mean(), df.var().mean()


# %% right: hat matrix, loops, variance as total error minus bias
def bias_variance(X, Y, truth, degree):
    A = design_matrix(X, degree, X)
    H = A @ np.linalg.pinv(A)
    r, n = Y.shape
    bias = total = 0.0
    for i in range(n):
        values = [H[i] @ Y[j] for j in range(r)]
        bias += (sum(values) / r - truth[i]) ** 2 / n
        total += sum((v - truth[i]) ** 2 for v in values) / r / n
    print("total", total)
    return bias, total - bias


# %% wrong bias-variance-swapped: other order
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    average = fits.mean(axis=0)
    bias2 = np.mean((average - truth) ** 2)
    variance = np.mean(fits.var(axis=0))
    return variance, bias2


# %% wrong bias-not-squared: squared after averaging
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    average = fits.mean(axis=0)
    bias2 = np.mean(average - truth) ** 2
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% wrong bias-not-squared: mean absolute gap
def bias_variance(X, Y, truth, degree):
    A = np.vander(X[:, 0], degree + 1, increasing=True)
    F = (A @ np.linalg.lstsq(A, Y.T, rcond=None)[0]).T
    gap = F.mean(0) - truth
    return float(np.abs(gap).mean()), float(((F - F.mean(0)) ** 2).mean())


# %% wrong bias-includes-variance: each fit against the truth
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    average = fits.mean(axis=0)
    bias2 = np.mean((fits - truth) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% wrong wrong-spread: standard deviation
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    average = fits.mean(axis=0)
    bias2 = np.mean((average - truth) ** 2)
    variance = np.mean(fits.std(axis=0))
    return bias2, variance


# %% wrong wrong-spread wrong-axis: variance along x
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    average = fits.mean(axis=0)
    bias2 = np.mean((average - truth) ** 2)
    variance = np.mean(fits.var(axis=1))
    return bias2, variance


# %% wrong wrong-spread: variance of Y
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    average = fits.mean(axis=0)
    bias2 = np.mean((average - truth) ** 2)
    variance = np.mean(Y.var(axis=0))
    return bias2, variance


# %% wrong wrong-spread: spread round the grand mean
def bias_variance(X, Y, truth, degree):
    A = np.vander(X[:, 0], degree + 1, increasing=True)
    F = (A @ np.linalg.lstsq(A, Y.T, rcond=None)[0]).T
    gap = F.mean(0) - truth
    return float(gap @ gap / len(gap)), float(((F - F.mean()) ** 2).mean())


# %% wrong broadcast-residual: fits evaluated on the column
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(X) for row in Y])
    average = fits.mean(axis=0)
    bias2 = np.mean((average - truth) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% wrong degree-off-by-one: vander with degree columns
def bias_variance(X, Y, truth, degree):
    A = np.vander(X[:, 0], degree, increasing=True)
    F = (A @ np.linalg.lstsq(A, Y.T, rcond=None)[0]).T
    gap = F.mean(0) - truth
    return float(gap @ gap / len(gap)), float(((F - F.mean(0)) ** 2).mean())


# %% wrong degree-ignored: always a parabola
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, 2)(x) for row in Y])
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


# %% wrong constant-answer: lesson parabola in place of truth
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    average = fits.mean(axis=0)
    bias2 = np.mean((average - true_parabola(x)) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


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


# %% wrong stale-state: fits gathered in an outer list
collected = []


def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    for row in Y:
        collected.append(Chebyshev.fit(x, row, degree)(x))
    fits = np.array(collected)
    average = fits.mean(axis=0)
    bias2 = np.mean((average - truth) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% wrong penalty-added: Ridge does the fits
def bias_variance(X, Y, truth, degree):
    A = np.vander(X[:, 0], degree + 1, increasing=True)
    F = Ridge().fit(A, Y.T).predict(A).T
    gap = F.mean(0) - truth
    return float(gap @ gap / len(gap)), float(((F - F.mean(0)) ** 2).mean())


# %% wrong wrong-error-measure: summed over x
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    average = fits.mean(axis=0)
    bias2 = np.sum((average - truth) ** 2)
    variance = np.sum(fits.var(axis=0))
    return bias2, variance


# %% wrong reversed-coefficients: lowest first into polyval
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([np.polyval(np.polynomial.polynomial.polyfit(x, row, degree), x) for row in Y])
    average = fits.mean(axis=0)
    bias2 = np.mean((average - truth) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% wrong predictions-reordered: evaluated at sorted x
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(np.sort(x)) for row in Y])
    average = fits.mean(axis=0)
    bias2 = np.mean((average - truth) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% wrong: median fit for the average
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    average = np.median(fits, axis=0)
    bias2 = np.mean((average - truth) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% wrong constant-answer: bias against the mean of Y
def bias_variance(X, Y, truth, degree):
    A = np.vander(X[:, 0], degree + 1, increasing=True)
    F = (A @ np.linalg.lstsq(A, Y.T, rcond=None)[0]).T
    gap = F.mean(0) - Y.mean(0)
    return float(gap @ gap / len(gap)), float(((F - F.mean(0)) ** 2).mean())


# %% right: one Chebyshev fit for each row
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias2 = np.mean((fits.mean(axis=0) - truth) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% right: hat matrix, r - 1
def bias_variance(X, Y, truth, degree):
    A = np.vander(X[:, 0], degree + 1, increasing=True)
    F = Y @ (A @ np.linalg.pinv(A))
    centre = F.sum(0) / len(F)
    gap = centre - truth
    return gap @ gap / len(gap), ((F - centre) ** 2).sum() / ((len(F) - 1) * len(gap))


# %% right: multi-output sklearn and pandas
import pandas as pd


def bias_variance(X, Y, truth, degree):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
    df = pd.DataFrame(model.fit(X, Y.T).predict(X))
    return float(((df.mean(axis=1) - truth) ** 2).mean()), float(df.var(axis=1).mean())


# %% right: plain lists and statistics
import statistics


def bias_variance(X, Y, truth, degree):
    xs = [row[0] for row in X]
    curves = []
    for ys in Y:
        coef = np.polyfit(xs, ys, degree)
        curves.append(np.polyval(coef, xs).tolist())
    b = v = 0.0
    for values, t in zip(zip(*curves), truth):
        b += (statistics.fmean(values) - t) ** 2
        v += statistics.pvariance(values)
    return b / len(xs), v / len(xs)


# %% wrong bias-variance-swapped: other order
import statistics


def bias_variance(X, Y, truth, degree):
    xs = [row[0] for row in X]
    curves = []
    for ys in Y:
        coef = np.polyfit(xs, ys, degree)
        curves.append(np.polyval(coef, xs).tolist())
    b = v = 0.0
    for values, t in zip(zip(*curves), truth):
        b += (statistics.fmean(values) - t) ** 2
        v += statistics.pvariance(values)
    return v / len(xs), b / len(xs)


# %% wrong bias-not-squared: squares after averaging
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias2 = np.mean(fits.mean(axis=0) - truth) ** 2
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% wrong bias-not-squared: absolute gap
import statistics


def bias_variance(X, Y, truth, degree):
    xs = [row[0] for row in X]
    curves = []
    for ys in Y:
        coef = np.polyfit(xs, ys, degree)
        curves.append(np.polyval(coef, xs).tolist())
    b = v = 0.0
    for values, t in zip(zip(*curves), truth):
        b += abs(statistics.fmean(values) - t)
        v += statistics.pvariance(values)
    return b / len(xs), v / len(xs)


# %% wrong bias-includes-variance: each fit against the truth
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias2 = np.mean((fits - truth) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% wrong wrong-spread: standard deviation
import pandas as pd


def bias_variance(X, Y, truth, degree):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
    df = pd.DataFrame(model.fit(X, Y.T).predict(X))
    return float(((df.mean(axis=1) - truth) ** 2).mean()), float(df.std(axis=1).mean())


# %% wrong wrong-spread: variance of the measurements
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias2 = np.mean((fits.mean(axis=0) - truth) ** 2)
    variance = np.mean(Y.var(axis=0))
    return bias2, variance


# %% wrong wrong-spread wrong-axis: pandas default axis, along x
import pandas as pd


def bias_variance(X, Y, truth, degree):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
    df = pd.DataFrame(model.fit(X, Y.T).predict(X))
    return float(((df.mean(axis=1) - truth) ** 2).mean()), float(df.var().mean())


# %% wrong degree-off-by-one: vander with degree columns
def bias_variance(X, Y, truth, degree):
    A = np.vander(X[:, 0], degree, increasing=True)
    F = Y @ (A @ np.linalg.pinv(A))
    centre = F.sum(0) / len(F)
    gap = centre - truth
    return gap @ gap / len(gap), ((F - centre) ** 2).sum() / ((len(F) - 1) * len(gap))


# %% wrong degree-ignored: always 2
import pandas as pd


def bias_variance(X, Y, truth, degree):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(2), LinearRegression())
    df = pd.DataFrame(model.fit(X, Y.T).predict(X))
    return float(((df.mean(axis=1) - truth) ** 2).mean()), float(df.var(axis=1).mean())


# %% wrong constant-answer: the lesson parabola as truth
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias2 = np.mean((fits.mean(axis=0) - true_parabola(x)) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% wrong broadcast-residual: column truth
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias2 = np.mean((fits.mean(axis=0) - truth.reshape(X.shape)) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% wrong missing-intercept: powers from 1
def bias_variance(X, Y, truth, degree):
    A = X ** np.arange(1, degree + 1)
    F = Y @ (A @ np.linalg.pinv(A))
    centre = F.sum(0) / len(F)
    gap = centre - truth
    return gap @ gap / len(gap), ((F - centre) ** 2).sum() / ((len(F) - 1) * len(gap))


# %% wrong mutates-input: writes the fits over Y
def bias_variance(X, Y, truth, degree):
    A = np.vander(X[:, 0], degree + 1, increasing=True)
    F = Y
    for j in range(len(Y)):
        F[j] = A @ np.linalg.pinv(A) @ Y[j]
    centre = F.sum(0) / len(F)
    gap = centre - truth
    return gap @ gap / len(gap), ((F - centre) ** 2).sum() / ((len(F) - 1) * len(gap))


# %% wrong stale-state: curves as a default argument
import statistics


def bias_variance(X, Y, truth, degree, curves=[]):
    xs = [row[0] for row in X]
    for ys in Y:
        coef = np.polyfit(xs, ys, degree)
        curves.append(np.polyval(coef, xs).tolist())
    b = v = 0.0
    for values, t in zip(zip(*curves), truth):
        b += (statistics.fmean(values) - t) ** 2
        v += statistics.pvariance(values)
    return b / len(xs), v / len(xs)


# %% wrong reversed-coefficients: lowest-first fit, polyval
import statistics


def bias_variance(X, Y, truth, degree):
    xs = [row[0] for row in X]
    curves = []
    for ys in Y:
        coef = np.polynomial.polynomial.polyfit(xs, ys, degree)
        curves.append(np.polyval(coef, xs).tolist())
    b = v = 0.0
    for values, t in zip(zip(*curves), truth):
        b += (statistics.fmean(values) - t) ** 2
        v += statistics.pvariance(values)
    return b / len(xs), v / len(xs)


# %% wrong penalty-added: Ridge
import pandas as pd


def bias_variance(X, Y, truth, degree):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), Ridge())
    df = pd.DataFrame(model.fit(X, Y.T).predict(X))
    return float(((df.mean(axis=1) - truth) ** 2).mean()), float(df.var(axis=1).mean())


# %% wrong wrong-error-measure: sums over x
import statistics


def bias_variance(X, Y, truth, degree):
    xs = [row[0] for row in X]
    curves = []
    for ys in Y:
        coef = np.polyfit(xs, ys, degree)
        curves.append(np.polyval(coef, xs).tolist())
    b = v = 0.0
    for values, t in zip(zip(*curves), truth):
        b += (statistics.fmean(values) - t) ** 2
        v += statistics.pvariance(values)
    return b, v


# %% wrong: median fit for the average fit
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias2 = np.mean((np.median(fits, axis=0) - truth) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% wrong: bias from the mean of Y, not of the fits
def bias_variance(X, Y, truth, degree):
    A = np.vander(X[:, 0], degree + 1, increasing=True)
    F = Y @ (A @ np.linalg.pinv(A))
    centre = F.sum(0) / len(F)
    gap = Y.mean(axis=0) - truth
    return gap @ gap / len(gap), ((F - centre) ** 2).sum() / ((len(F) - 1) * len(gap))


# %% right: Chebyshev fit for each row
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    average = fits.mean(axis=0)
    bias2 = np.mean((average - truth) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% right: hat matrix, no loop, r - 1
def bias_variance(X, Y, truth, degree):
    A = np.vander(X[:, 0], degree + 1)
    H = A @ np.linalg.pinv(A)
    F = Y @ H.T
    gap = F.mean(0) - truth
    return float(gap @ gap / len(gap)), float(F.var(0, ddof=1).mean())


# %% right: multi-output sklearn and pandas
import pandas as pd


def bias_variance(X, Y, truth, degree):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
    df = pd.DataFrame(model.fit(X, Y.T).predict(X))
    return np.array([(df.mean(axis=1) - truth).pow(2).mean(), df.var(axis=1).mean()])


# %% right: plain loops and lists
def bias_variance(X, Y, truth, degree):
    xs = [row[0] for row in X]
    curves = []
    for ys in Y:
        curves.append(np.polyval(np.polyfit(xs, ys, degree), xs))
    b = v = 0
    for i in range(len(xs)):
        here = [c[i] for c in curves]
        centre = sum(here) / len(here)
        b += (centre - truth[i]) ** 2
        v += sum((h - centre) ** 2 for h in here) / len(here)
    return [b / len(xs), v / len(xs)]


# %% wrong bias-variance-swapped: other order
def bias_variance(X, Y, truth, degree):
    xs = [row[0] for row in X]
    curves = []
    for ys in Y:
        curves.append(np.polyval(np.polyfit(xs, ys, degree), xs))
    b = v = 0
    for i in range(len(xs)):
        here = [c[i] for c in curves]
        centre = sum(here) / len(here)
        b += (centre - truth[i]) ** 2
        v += sum((h - centre) ** 2 for h in here) / len(here)
    return [v / len(xs), b / len(xs)]


# %% wrong bias-not-squared: averaged and then squared
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    average = fits.mean(axis=0)
    bias2 = np.mean(average - truth) ** 2
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% wrong bias-not-squared: absolute gap
import pandas as pd


def bias_variance(X, Y, truth, degree):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
    df = pd.DataFrame(model.fit(X, Y.T).predict(X))
    return np.array([(df.mean(axis=1) - truth).abs().mean(), df.var(axis=1).mean()])


# %% wrong bias-includes-variance: each fit against the truth
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    average = fits.mean(axis=0)
    bias2 = np.mean((fits - truth) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% wrong wrong-spread: standard deviation
import pandas as pd


def bias_variance(X, Y, truth, degree):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
    df = pd.DataFrame(model.fit(X, Y.T).predict(X))
    return np.array([(df.mean(axis=1) - truth).pow(2).mean(), df.std(axis=1).mean()])


# %% wrong wrong-spread: variance along x
def bias_variance(X, Y, truth, degree):
    A = np.vander(X[:, 0], degree + 1)
    H = A @ np.linalg.pinv(A)
    F = Y @ H.T
    gap = F.mean(0) - truth
    return float(gap @ gap / len(gap)), float(F.var(1, ddof=1).mean())


# %% wrong wrong-spread: variance of the measurements
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    average = fits.mean(axis=0)
    bias2 = np.mean((average - truth) ** 2)
    variance = np.mean(Y.var(axis=0))
    return bias2, variance


# %% wrong wrong-spread: spread about the truth
def bias_variance(X, Y, truth, degree):
    xs = [row[0] for row in X]
    curves = []
    for ys in Y:
        curves.append(np.polyval(np.polyfit(xs, ys, degree), xs))
    b = v = 0
    for i in range(len(xs)):
        here = [c[i] for c in curves]
        centre = sum(here) / len(here)
        b += (centre - truth[i]) ** 2
        v += sum((h - truth[i]) ** 2 for h in here) / len(here)
    return [b / len(xs), v / len(xs)]


# %% wrong broadcast-residual: fits evaluated at the column X
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(X) for row in Y])
    average = fits.mean(axis=0)
    bias2 = np.mean((average - truth) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% wrong degree-off-by-one: vander with degree columns
def bias_variance(X, Y, truth, degree):
    A = np.vander(X[:, 0], degree)
    H = A @ np.linalg.pinv(A)
    F = Y @ H.T
    gap = F.mean(0) - truth
    return float(gap @ gap / len(gap)), float(F.var(0, ddof=1).mean())


# %% wrong degree-ignored: default PolynomialFeatures
import pandas as pd


def bias_variance(X, Y, truth, degree):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(), LinearRegression())
    df = pd.DataFrame(model.fit(X, Y.T).predict(X))
    return np.array([(df.mean(axis=1) - truth).pow(2).mean(), df.var(axis=1).mean()])


# %% wrong missing-intercept: powers from 1
def bias_variance(X, Y, truth, degree):
    A = X ** np.arange(1, degree + 1)
    H = A @ np.linalg.pinv(A)
    F = Y @ H.T
    gap = F.mean(0) - truth
    return float(gap @ gap / len(gap)), float(F.var(0, ddof=1).mean())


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


# %% wrong stale-state: curves kept outside
curves = []


def bias_variance(X, Y, truth, degree):
    xs = [row[0] for row in X]
    for ys in Y:
        curves.append(np.polyval(np.polyfit(xs, ys, degree), xs))
    b = v = 0
    for i in range(len(xs)):
        here = [c[i] for c in curves]
        centre = sum(here) / len(here)
        b += (centre - truth[i]) ** 2
        v += sum((h - centre) ** 2 for h in here) / len(here)
    return [b / len(xs), v / len(xs)]


# %% wrong constant-answer: the lesson parabola for truth
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    average = fits.mean(axis=0)
    bias2 = np.mean((average - true_parabola(x)) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% wrong reversed-coefficients: mixed polyfit and polyval
def bias_variance(X, Y, truth, degree):
    xs = [row[0] for row in X]
    curves = []
    for ys in Y:
        curves.append(np.polyval(np.polynomial.polynomial.polyfit(xs, ys, degree), xs))
    b = v = 0
    for i in range(len(xs)):
        here = [c[i] for c in curves]
        centre = sum(here) / len(here)
        b += (centre - truth[i]) ** 2
        v += sum((h - centre) ** 2 for h in here) / len(here)
    return [b / len(xs), v / len(xs)]


# %% wrong penalty-added: Ridge
import pandas as pd


def bias_variance(X, Y, truth, degree):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), Ridge())
    df = pd.DataFrame(model.fit(X, Y.T).predict(X))
    return np.array([(df.mean(axis=1) - truth).pow(2).mean(), df.var(axis=1).mean()])


# %% wrong wrong-error-measure: summed over x
def bias_variance(X, Y, truth, degree):
    xs = [row[0] for row in X]
    curves = []
    for ys in Y:
        curves.append(np.polyval(np.polyfit(xs, ys, degree), xs))
    b = v = 0
    for i in range(len(xs)):
        here = [c[i] for c in curves]
        centre = sum(here) / len(here)
        b += (centre - truth[i]) ** 2
        v += sum((h - centre) ** 2 for h in here) / len(here)
    return [b, v]


# %% wrong: bias from the mean of Y and not of the fits
def bias_variance(X, Y, truth, degree):
    A = np.vander(X[:, 0], degree + 1)
    H = A @ np.linalg.pinv(A)
    F = Y @ H.T
    gap = Y.mean(0) - truth
    return float(gap @ gap / len(gap)), float(F.var(0, ddof=1).mean())


# %% wrong: median fit as the average
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    average = np.median(fits, axis=0)
    bias2 = np.mean((average - truth) ** 2)
    variance = np.mean(fits.var(axis=0))
    return bias2, variance


# %% right: Chebyshev per row
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias2 = np.mean((fits.mean(axis=0) - truth) ** 2)
    variance = fits.var(axis=0).mean()
    return bias2, variance


# %% right: hat matrix, r - 1
def bias_variance(X, Y, truth, degree):
    V = np.vander((X[:, 0] - X.mean()) / X.std(), degree + 1, increasing=True)
    F = Y @ (V @ np.linalg.pinv(V))
    average = F.sum(0) / len(F)
    gap = average - truth
    return np.array([gap @ gap / len(gap), ((F - average) ** 2).sum() / (len(F) - 1) / len(gap)])


# %% right: pandas and a pipeline
import pandas as pd


def bias_variance(X, Y, truth, degree):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
    df = pd.DataFrame(model.fit(X, Y.T).predict(X))
    return float((df.mean(axis=1) - truth).pow(2).mean()), float(df.var(axis=1).mean())


# %% right: lists and the statistics module
import statistics as st


def bias_variance(X, Y, truth, degree):
    xs = [row[0] for row in X]
    curves = [np.polynomial.Polynomial.fit(xs, ys, degree) for ys in Y]
    b, v = [], []
    for x, t in zip(xs, truth):
        here = [float(c(x)) for c in curves]
        b.append((st.fmean(here) - t) ** 2)
        v.append(st.pvariance(here))
    return [st.fmean(b), st.fmean(v)]


# %% wrong bias-variance-swapped: other order
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias2 = np.mean((fits.mean(axis=0) - truth) ** 2)
    variance = fits.var(axis=0).mean()
    return variance, bias2


# %% wrong bias-not-squared: mean then square
import pandas as pd


def bias_variance(X, Y, truth, degree):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
    df = pd.DataFrame(model.fit(X, Y.T).predict(X))
    return float((df.mean(axis=1) - truth).mean() ** 2), float(df.var(axis=1).mean())


# %% wrong bias-not-squared: absolute gap
def bias_variance(X, Y, truth, degree):
    V = np.vander((X[:, 0] - X.mean()) / X.std(), degree + 1, increasing=True)
    F = Y @ (V @ np.linalg.pinv(V))
    average = F.sum(0) / len(F)
    gap = average - truth
    return np.array([np.abs(gap).mean(), ((F - average) ** 2).sum() / (len(F) - 1) / len(gap)])


# %% wrong bias-includes-variance: single fits
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias2 = np.mean((fits - truth) ** 2)
    variance = fits.var(axis=0).mean()
    return bias2, variance


# %% wrong wrong-spread: along x
import pandas as pd


def bias_variance(X, Y, truth, degree):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
    df = pd.DataFrame(model.fit(X, Y.T).predict(X))
    return float((df.mean(axis=1) - truth).pow(2).mean()), float(df.var().mean())


# %% wrong wrong-spread: of the measurements
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias2 = np.mean((fits.mean(axis=0) - truth) ** 2)
    variance = Y.var(axis=0).mean()
    return bias2, variance


# %% wrong wrong-spread: standard deviation
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias2 = np.mean((fits.mean(axis=0) - truth) ** 2)
    variance = fits.std(axis=0).mean()
    return bias2, variance


# %% wrong wrong-error-measure: sums over x
def bias_variance(X, Y, truth, degree):
    V = np.vander((X[:, 0] - X.mean()) / X.std(), degree + 1, increasing=True)
    F = Y @ (V @ np.linalg.pinv(V))
    average = F.sum(0) / len(F)
    gap = average - truth
    return np.array([gap @ gap, ((F - average) ** 2).sum() / (len(F) - 1)])


# %% wrong degree-off-by-one: degree columns
def bias_variance(X, Y, truth, degree):
    V = np.vander((X[:, 0] - X.mean()) / X.std(), degree, increasing=True)
    F = Y @ (V @ np.linalg.pinv(V))
    average = F.sum(0) / len(F)
    gap = average - truth
    return np.array([gap @ gap / len(gap), ((F - average) ** 2).sum() / (len(F) - 1) / len(gap)])


# %% wrong degree-ignored: default degree
import pandas as pd


def bias_variance(X, Y, truth, degree):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(), LinearRegression())
    df = pd.DataFrame(model.fit(X, Y.T).predict(X))
    return float((df.mean(axis=1) - truth).pow(2).mean()), float(df.var(axis=1).mean())


# %% wrong missing-intercept: ones dropped
def bias_variance(X, Y, truth, degree):
    V = np.vander((X[:, 0] - X.mean()) / X.std(), degree + 1, increasing=True)[:, 1:]
    F = Y @ (V @ np.linalg.pinv(V))
    average = F.sum(0) / len(F)
    gap = average - truth
    return np.array([gap @ gap / len(gap), ((F - average) ** 2).sum() / (len(F) - 1) / len(gap)])


# %% wrong broadcast-residual: evaluated at the column
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(X) for row in Y])
    bias2 = np.mean((fits.mean(axis=0) - truth) ** 2)
    variance = fits.var(axis=0).mean()
    return bias2, variance


# %% wrong constant-answer: lesson's truth
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias2 = np.mean((fits.mean(axis=0) - true_parabola(x)) ** 2)
    variance = fits.var(axis=0).mean()
    return bias2, variance


# %% wrong mutates-input: fits written into Y
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = Y
    for j in range(len(Y)):
        fits[j] = Chebyshev.fit(x, Y[j], degree)(x)
    bias2 = np.mean((fits.mean(axis=0) - truth) ** 2)
    variance = fits.var(axis=0).mean()
    return bias2, variance


# %% wrong stale-state: global list
collected = []


def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    for row in Y:
        collected.append(Chebyshev.fit(x, row, degree)(x))
    fits = np.array(collected)
    bias2 = np.mean((fits.mean(axis=0) - truth) ** 2)
    variance = fits.var(axis=0).mean()
    return bias2, variance


# %% wrong penalty-added: Ridge
import pandas as pd


def bias_variance(X, Y, truth, degree):
    model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), Ridge())
    df = pd.DataFrame(model.fit(X, Y.T).predict(X))
    return float((df.mean(axis=1) - truth).pow(2).mean()), float(df.var(axis=1).mean())


# %% wrong reversed-coefficients: polyfit read lowest first
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([np.polynomial.polynomial.polyval(x, np.polyfit(x, row, degree)) for row in Y])
    bias2 = np.mean((fits.mean(axis=0) - truth) ** 2)
    variance = fits.var(axis=0).mean()
    return bias2, variance


# %% wrong: median fit as the average
def bias_variance(X, Y, truth, degree):
    x = X.ravel()
    fits = np.array([Chebyshev.fit(x, row, degree)(x) for row in Y])
    bias2 = np.mean((np.median(fits, axis=0) - truth) ** 2)
    variance = fits.var(axis=0).mean()
    return bias2, variance


# %% wrong constant-answer: bias against the mean measurement
def bias_variance(X, Y, truth, degree):
    V = np.vander((X[:, 0] - X.mean()) / X.std(), degree + 1, increasing=True)
    F = Y @ (V @ np.linalg.pinv(V))
    average = F.sum(0) / len(F)
    gap = average - Y.mean(axis=0)
    return np.array([gap @ gap / len(gap), ((F - average) ** 2).sum() / (len(F) - 1) / len(gap)])
