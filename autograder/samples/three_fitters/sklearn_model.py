# %% right: a harmless column of ones
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), LinearRegression())


# %% right: named steps, scaled by range
from sklearn.preprocessing import MinMaxScaler


def make_sklearn_model(degree):
    expand = PolynomialFeatures(degree=degree, include_bias=False)
    return Pipeline([("expand", expand), ("scale", MinMaxScaler()), ("regress", LinearRegression())])


# %% right: scaled before expanding, with the intercept as a column
def make_sklearn_model(degree):
    return make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression(fit_intercept=False))


# %% right: a ridge of 1e-8
from sklearn.linear_model import Ridge


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), Ridge(1e-8))


# %% wrong unscaled-features: no scaler
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree), LinearRegression())


# %% wrong degree-ignored: the default degree
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(), StandardScaler(), LinearRegression())


# %% wrong degree-off-by-one: one more for the constant
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree + 1), StandardScaler(), LinearRegression())


# %% wrong missing-intercept: neither a column nor an intercept
def make_sklearn_model(degree):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False),
        StandardScaler(),
        LinearRegression(fit_intercept=False),
    )


# %% wrong scaled-bias-column: the scaler zeroes the only constant
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), LinearRegression(fit_intercept=False))


# %% wrong stale-state: all pipelines share two steps
shared_steps = StandardScaler(), LinearRegression()


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree), *shared_steps)


# %% wrong rescaled-at-predict: a scaler that stores nothing
from sklearn.preprocessing import FunctionTransformer, scale


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree), FunctionTransformer(scale), LinearRegression())


# %% wrong: it is already fitted
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), LinearRegression()).fit(X, y)


# %% wrong penalty-added: a real ridge
from sklearn.linear_model import Ridge


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), Ridge())


# %% wrong: a list of steps
def make_sklearn_model(degree):
    return [PolynomialFeatures(degree), StandardScaler(), LinearRegression()]


# %% wrong wrong-axis: Normalizer scales rows
from sklearn.preprocessing import Normalizer


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), Normalizer(), LinearRegression())


# %% wrong stale-state: one scaler shared by every pipeline
scaler = StandardScaler()


def make_sklearn_model(degree):
    steps = [("scale", scaler)]
    steps.append(("poly", PolynomialFeatures(degree=degree)))
    steps.append(("ols", LinearRegression()))
    return Pipeline(steps)


# %% wrong no-repeated-factors: interaction_only
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler())]
    steps.append(("poly", PolynomialFeatures(degree=degree, interaction_only=True)))
    steps.append(("ols", LinearRegression()))
    return Pipeline(steps)
