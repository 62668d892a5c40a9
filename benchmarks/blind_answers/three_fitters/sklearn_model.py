# %% right: named steps appended one by one, ones column kept
def make_sklearn_model(degree):
    steps = []
    steps.append(("powers", PolynomialFeatures(degree=degree)))
    steps.append(("scale", StandardScaler()))
    steps.append(("line", LinearRegression()))
    return Pipeline(steps)


# %% right: min-max scaler
from sklearn.preprocessing import MinMaxScaler


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures((1, degree)), MinMaxScaler((-1, 1)), LinearRegression())


# %% right: powers by a FunctionTransformer
from sklearn.preprocessing import FunctionTransformer


def make_sklearn_model(degree):
    expand = FunctionTransformer(lambda X: np.asarray(X, dtype=float) ** np.arange(1, degree + 1))
    return make_pipeline(expand, StandardScaler(), LinearRegression())


# %% right: clone of a nested template, pandas output between steps
from sklearn.base import clone

TEMPLATE = Pipeline(
    [
        ("prep", Pipeline([("poly", PolynomialFeatures(include_bias=False)), ("scale", StandardScaler())])),
        ("fit", LinearRegression()),
    ]
)


def make_sklearn_model(degree):
    return clone(TEMPLATE).set_params(prep__poly__degree=degree).set_output(transform="pandas")


# %% right: scales before and after expanding
def make_sklearn_model(degree):
    return make_pipeline(StandardScaler(), PolynomialFeatures(degree), StandardScaler(), LinearRegression())


# %% wrong scaled-bias-column: trusts the ones column, which the scaler zeroes
def make_sklearn_model(degree):
    regression = LinearRegression(fit_intercept=False)
    return make_pipeline(PolynomialFeatures(degree, include_bias=True), StandardScaler(), regression)


# %% wrong unscaled-features: centres but does not divide
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(with_std=False), LinearRegression())


# %% wrong stale-state: one regression object for every pipeline
regression = LinearRegression()


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), regression)


# %% wrong: min-max scaler that clips new rows
from sklearn.preprocessing import MinMaxScaler


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree), MinMaxScaler(clip=True), LinearRegression())


# %% right: named steps
def make_sklearn_model(degree):
    steps = [("poly", PolynomialFeatures(degree, include_bias=False))]
    steps.append(("scale", StandardScaler()))
    steps.append(("fit", LinearRegression()))
    return Pipeline(steps)


# %% right: min-max scaler
def make_sklearn_model(degree):
    from sklearn.preprocessing import MinMaxScaler

    return make_pipeline(PolynomialFeatures(degree), MinMaxScaler(), LinearRegression())


# %% right: function transformer
def make_sklearn_model(degree):
    from sklearn.preprocessing import FunctionTransformer

    expand = FunctionTransformer(lambda X: np.asarray(X, dtype=float) ** np.arange(1, degree + 1))
    return make_pipeline(expand, StandardScaler(), LinearRegression())


# %% right: set_params
def make_sklearn_model(degree):
    model = make_pipeline(PolynomialFeatures(), StandardScaler(), LinearRegression())
    return model.set_params(polynomialfeatures__degree=degree)


# %% wrong unscaled-features: centres only
def make_sklearn_model(degree):
    steps = [("poly", PolynomialFeatures(degree, include_bias=False))]
    steps.append(("scale", StandardScaler(with_std=False)))
    steps.append(("fit", LinearRegression()))
    return Pipeline(steps)


# %% wrong scaled-bias-column: ones are scaled away, no intercept
def make_sklearn_model(degree):
    model = make_pipeline(PolynomialFeatures(), StandardScaler(), LinearRegression(fit_intercept=False))
    return model.set_params(polynomialfeatures__degree=degree)


# %% wrong degree-ignored: default degree
def make_sklearn_model(degree):
    steps = [("poly", PolynomialFeatures(include_bias=False))]
    steps.append(("scale", StandardScaler()))
    steps.append(("fit", LinearRegression()))
    return Pipeline(steps)


# %% wrong: only the top power
def make_sklearn_model(degree):
    steps = [("poly", PolynomialFeatures((degree, degree), include_bias=False))]
    steps.append(("scale", StandardScaler()))
    steps.append(("fit", LinearRegression()))
    return Pipeline(steps)


# %% wrong: positive weights only
def make_sklearn_model(degree):
    steps = [("poly", PolynomialFeatures(degree, include_bias=False))]
    steps.append(("scale", StandardScaler()))
    steps.append(("fit", LinearRegression(positive=True)))
    return Pipeline(steps)


# %% right: the plain pipeline
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), LinearRegression())


# %% right: scales first, the ones carry the intercept
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler())]
    steps.append(("powers", PolynomialFeatures(degree=degree)))
    steps.append(("line", LinearRegression(fit_intercept=False)))
    return Pipeline(steps)


# %% right: own expander in a FunctionTransformer
from sklearn.preprocessing import FunctionTransformer


def make_sklearn_model(degree):
    expand = FunctionTransformer(
        lambda X: np.hstack([np.asarray(X, float) ** p for p in range(1, degree + 1)])
    )
    return make_pipeline(expand, StandardScaler(), LinearRegression())


# %% right: clones a template, min-max scaling before and standardising after
from sklearn.base import clone
from sklearn.preprocessing import MinMaxScaler

TEMPLATE = Pipeline(
    [
        ("pre", MinMaxScaler((-1, 1))),
        ("poly", PolynomialFeatures()),
        ("std", StandardScaler()),
        ("ols", LinearRegression()),
    ]
)


def make_sklearn_model(degree):
    return clone(TEMPLATE).set_params(poly__degree=degree)


# %% wrong unscaled-features: no scaler
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), LinearRegression())


# %% wrong unscaled-features: scaler only centres
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler(with_std=False))]
    steps.append(("powers", PolynomialFeatures(degree=degree)))
    steps.append(("line", LinearRegression(fit_intercept=False)))
    return Pipeline(steps)


# %% wrong missing-intercept: no bias column and no intercept
def make_sklearn_model(degree):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False),
        StandardScaler(),
        LinearRegression(fit_intercept=False),
    )


# %% wrong scaled-bias-column missing-intercept: relies on a bias column that the scaler zeroes
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), LinearRegression(fit_intercept=False))


# %% wrong degree-ignored: degree never passed
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler())]
    steps.append(("powers", PolynomialFeatures()))
    steps.append(("line", LinearRegression(fit_intercept=False)))
    return Pipeline(steps)


# %% wrong degree-off-by-one: adds one for the constant
def make_sklearn_model(degree):
    return make_pipeline(
        PolynomialFeatures(degree + 1, include_bias=False), StandardScaler(), LinearRegression()
    )


# %% wrong no-repeated-factors degree-ignored: interaction_only
def make_sklearn_model(degree):
    return make_pipeline(
        PolynomialFeatures(degree, interaction_only=True, include_bias=False),
        StandardScaler(),
        LinearRegression(),
    )


# %% wrong penalty-added: Ridge at the end
from sklearn.linear_model import Ridge


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge())


# %% wrong penalty-added unstable-solver: a tiny ridge for safety
from sklearn.linear_model import Ridge


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=1e-5))


# %% wrong stale-state: the scaler is made once, outside
scaler = StandardScaler()


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), scaler, LinearRegression())


# %% wrong stale-state: lru_cache on the factory
from functools import lru_cache


@lru_cache
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler())]
    steps.append(("powers", PolynomialFeatures(degree=degree)))
    steps.append(("line", LinearRegression(fit_intercept=False)))
    return Pipeline(steps)


# %% wrong mutates-input: first step scales in place
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler(copy=False))]
    steps.append(("powers", PolynomialFeatures(degree=degree)))
    steps.append(("line", LinearRegression(fit_intercept=False)))
    return Pipeline(steps)


# %% wrong rescaled-at-predict: preprocessing.scale as a step
from sklearn.preprocessing import FunctionTransformer, scale


def make_sklearn_model(degree):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False), FunctionTransformer(scale), LinearRegression()
    )


# %% wrong wrong-axis: Normalizer scales rows
from sklearn.preprocessing import Normalizer


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), Normalizer(), LinearRegression())


# %% wrong: comes back fitted to the lesson data
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler())]
    steps.append(("powers", PolynomialFeatures(degree=degree)))
    steps.append(("line", LinearRegression(fit_intercept=False)))
    return Pipeline(steps).fit(X, y)


# %% wrong: weights forced positive
def make_sklearn_model(degree):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), LinearRegression(positive=True)
    )


# %% right: expand, scale, regress
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), LinearRegression())


# %% right: named steps, scale first
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler())]
    steps.append(("poly", PolynomialFeatures(degree=degree)))
    steps.append(("ols", LinearRegression()))
    return Pipeline(steps)


# %% right: MinMaxScaler first, the ones column as intercept
from sklearn.preprocessing import MinMaxScaler


def make_sklearn_model(degree):
    model = make_pipeline(MinMaxScaler((-1, 1)), PolynomialFeatures(), LinearRegression(fit_intercept=False))
    model.set_params(polynomialfeatures__degree=degree)
    return model


# %% right: nested pipeline with a FunctionTransformer, scaled on both sides
from sklearn.preprocessing import FunctionTransformer


def make_sklearn_model(degree):
    expand = FunctionTransformer(lambda Z: np.column_stack([Z[:, 0] ** k for k in range(1, degree + 1)]))
    features = make_pipeline(StandardScaler(), expand, StandardScaler())
    return Pipeline([("features", features), ("regression", LinearRegression())])


# %% wrong unscaled-features: no scaler
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), LinearRegression())


# %% wrong unscaled-features: centres only
def make_sklearn_model(degree):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(with_std=False), LinearRegression()
    )


# %% wrong degree-ignored: degree never set
from sklearn.preprocessing import MinMaxScaler


def make_sklearn_model(degree):
    model = make_pipeline(MinMaxScaler((-1, 1)), PolynomialFeatures(), LinearRegression(fit_intercept=False))
    return model


# %% wrong degree-off-by-one: range ends early
from sklearn.preprocessing import FunctionTransformer


def make_sklearn_model(degree):
    expand = FunctionTransformer(lambda Z: np.column_stack([Z[:, 0] ** k for k in range(1, degree)]))
    features = make_pipeline(StandardScaler(), expand, StandardScaler())
    return Pipeline([("features", features), ("regression", LinearRegression())])


# %% wrong degree-off-by-one: adds one for the constant
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler())]
    steps.append(("poly", PolynomialFeatures(degree=degree + 1)))
    steps.append(("ols", LinearRegression()))
    return Pipeline(steps)


# %% wrong missing-intercept: no bias and no intercept
def make_sklearn_model(degree):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False),
        StandardScaler(),
        LinearRegression(fit_intercept=False),
    )


# %% wrong scaled-bias-column missing-intercept: ones are centred to zero, intercept off
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), LinearRegression(fit_intercept=False))


# %% wrong penalty-added: Ridge as the regression
from sklearn.linear_model import Ridge


def make_sklearn_model(degree):
    steps = [("scale", StandardScaler())]
    steps.append(("poly", PolynomialFeatures(degree=degree)))
    steps.append(("ols", Ridge()))
    return Pipeline(steps)


# %% wrong stale-state: one scaler shared by every pipeline
scaler = StandardScaler()


def make_sklearn_model(degree):
    steps = [("scale", scaler)]
    steps.append(("poly", PolynomialFeatures(degree=degree)))
    steps.append(("ols", LinearRegression()))
    return Pipeline(steps)


# %% wrong stale-state: cached by degree
from functools import lru_cache


@lru_cache
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), LinearRegression())


# %% wrong mutates-input: first scaler has copy=False
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler(copy=False))]
    steps.append(("poly", PolynomialFeatures(degree=degree)))
    steps.append(("ols", LinearRegression()))
    return Pipeline(steps)


# %% wrong rescaled-at-predict: stateless scale function
from sklearn.preprocessing import FunctionTransformer, scale


def make_sklearn_model(degree):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False), FunctionTransformer(scale), LinearRegression()
    )


# %% wrong no-repeated-factors: interaction_only
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler())]
    steps.append(("poly", PolynomialFeatures(degree=degree, interaction_only=True)))
    steps.append(("ols", LinearRegression()))
    return Pipeline(steps)


# %% wrong wrong-axis: Normalizer scales rows
from sklearn.preprocessing import Normalizer


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), Normalizer(), LinearRegression())


# %% wrong: returns it already fitted to the lesson data
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler())]
    steps.append(("poly", PolynomialFeatures(degree=degree)))
    steps.append(("ols", LinearRegression()))
    return Pipeline(steps).fit(X, y)


# %% wrong: MinMaxScaler clips new rows
from sklearn.preprocessing import MinMaxScaler


def make_sklearn_model(degree):
    model = make_pipeline(
        MinMaxScaler((-1, 1), clip=True), PolynomialFeatures(), LinearRegression(fit_intercept=False)
    )
    model.set_params(polynomialfeatures__degree=degree)
    return model


# %% right: make_pipeline
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), LinearRegression())


# %% right: named steps, scale first, ones column in place of the intercept
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler())]
    steps.append(("expand", PolynomialFeatures(degree=degree)))
    steps.append(("ols", LinearRegression(fit_intercept=False)))
    return Pipeline(steps)


# %% right: clone of a template, with MinMaxScaler
from sklearn.base import clone
from sklearn.preprocessing import MinMaxScaler

TEMPLATE = Pipeline([("s", MinMaxScaler((-1, 1))), ("p", PolynomialFeatures()), ("r", LinearRegression())])


def make_sklearn_model(degree):
    return clone(TEMPLATE).set_params(p__degree=degree)


# %% right: FunctionTransformer for powers, scaled before and after
from sklearn.preprocessing import FunctionTransformer


def make_sklearn_model(degree):
    powers = FunctionTransformer(lambda Z: np.hstack([Z**p for p in range(1, degree + 1)]))
    return make_pipeline(StandardScaler(), powers, StandardScaler(), LinearRegression())


# %% wrong unscaled-features: no scaler
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), LinearRegression())


# %% wrong unscaled-features: scaler only centres
def make_sklearn_model(degree):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(with_std=False), LinearRegression()
    )


# %% wrong missing-intercept: no ones and no intercept
def make_sklearn_model(degree):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False),
        StandardScaler(),
        LinearRegression(fit_intercept=False),
    )


# %% wrong scaled-bias-column missing-intercept: the ones are scaled to zeros
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), LinearRegression(fit_intercept=False))


# %% wrong degree-ignored: template degree never set
from sklearn.base import clone
from sklearn.preprocessing import MinMaxScaler

TEMPLATE = Pipeline([("s", MinMaxScaler((-1, 1))), ("p", PolynomialFeatures()), ("r", LinearRegression())])


def make_sklearn_model(degree):
    return clone(TEMPLATE)


# %% wrong degree-off-by-one: range stops early
from sklearn.preprocessing import FunctionTransformer


def make_sklearn_model(degree):
    powers = FunctionTransformer(lambda Z: np.hstack([Z**p for p in range(1, degree)]))
    return make_pipeline(StandardScaler(), powers, StandardScaler(), LinearRegression())


# %% wrong degree-off-by-one: one added for the constant
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler())]
    steps.append(("expand", PolynomialFeatures(degree=degree + 1)))
    steps.append(("ols", LinearRegression(fit_intercept=False)))
    return Pipeline(steps)


# %% wrong stale-state: template is not cloned
from sklearn.base import clone
from sklearn.preprocessing import MinMaxScaler

TEMPLATE = Pipeline([("s", MinMaxScaler((-1, 1))), ("p", PolynomialFeatures()), ("r", LinearRegression())])


def make_sklearn_model(degree):
    return TEMPLATE.set_params(p__degree=degree)


# %% wrong stale-state: one scaler shared by all
scaler = StandardScaler()


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), scaler, LinearRegression())


# %% wrong mutates-input: copy=False on the first step
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler(copy=False))]
    steps.append(("expand", PolynomialFeatures(degree=degree)))
    steps.append(("ols", LinearRegression(fit_intercept=False)))
    return Pipeline(steps)


# %% wrong penalty-added: Ridge as the last step
from sklearn.linear_model import Ridge


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge())


# %% wrong no-repeated-factors: interaction_only
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler())]
    steps.append(("expand", PolynomialFeatures(degree=degree, interaction_only=True)))
    steps.append(("ols", LinearRegression(fit_intercept=False)))
    return Pipeline(steps)


# %% wrong wrong-term-count: only the highest power
def make_sklearn_model(degree):
    return make_pipeline(
        PolynomialFeatures((degree, degree), include_bias=False), StandardScaler(), LinearRegression()
    )


# %% wrong rescaled-at-predict: the function scale() in a FunctionTransformer
from sklearn.preprocessing import FunctionTransformer, scale


def make_sklearn_model(degree):
    steps = [("scale", FunctionTransformer(scale))]
    steps.append(("expand", PolynomialFeatures(degree=degree)))
    steps.append(("ols", LinearRegression(fit_intercept=False)))
    return Pipeline(steps)


# %% wrong wrong-axis: Normalizer scales rows
from sklearn.preprocessing import Normalizer


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), Normalizer(), LinearRegression())


# %% wrong: returned already fitted to the lesson data
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler())]
    steps.append(("expand", PolynomialFeatures(degree=degree)))
    steps.append(("ols", LinearRegression(fit_intercept=False)))
    return Pipeline(steps).fit(X, y)


# %% wrong: MinMaxScaler clips new rows
from sklearn.base import clone
from sklearn.preprocessing import MinMaxScaler

TEMPLATE = Pipeline(
    [("s", MinMaxScaler((-1, 1), clip=True)), ("p", PolynomialFeatures()), ("r", LinearRegression())]
)


def make_sklearn_model(degree):
    return clone(TEMPLATE).set_params(p__degree=degree)


# %% wrong: weights forced positive
from sklearn.preprocessing import FunctionTransformer


def make_sklearn_model(degree):
    powers = FunctionTransformer(lambda Z: np.hstack([Z**p for p in range(1, degree + 1)]))
    return make_pipeline(StandardScaler(), powers, StandardScaler(), LinearRegression(positive=True))


# %% right: three steps
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), LinearRegression())


# %% right: named steps, scales first, ones column as the intercept
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler())]
    steps.append(("expand", PolynomialFeatures(degree=degree)))
    steps.append(("solve", LinearRegression(fit_intercept=False)))
    return Pipeline(steps)


# %% right: clone of a template, min-max scaler
from sklearn.base import clone
from sklearn.preprocessing import MinMaxScaler

TEMPLATE = Pipeline(
    [("mm", MinMaxScaler((-1, 1))), ("poly", PolynomialFeatures()), ("lin", LinearRegression())]
)


def make_sklearn_model(degree):
    return clone(TEMPLATE).set_params(poly__degree=degree)


# %% right: own power function, scaled on both sides
from sklearn.preprocessing import FunctionTransformer


def make_sklearn_model(degree):
    powers = FunctionTransformer(lambda Z: np.asarray(Z) ** np.arange(1, degree + 1))
    return make_pipeline(StandardScaler(), powers, StandardScaler(copy=False), LinearRegression())


# %% wrong unscaled-features: no scaler
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), LinearRegression())


# %% wrong unscaled-features: centres only
def make_sklearn_model(degree):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(with_std=False), LinearRegression()
    )


# %% wrong missing-intercept: no intercept anywhere
def make_sklearn_model(degree):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False),
        StandardScaler(),
        LinearRegression(fit_intercept=False),
    )


# %% wrong scaled-bias-column missing-intercept: ones go through the scaler
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), LinearRegression(fit_intercept=False))


# %% wrong degree-off-by-one: adds one for the constant
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler())]
    steps.append(("expand", PolynomialFeatures(degree=degree + 1)))
    steps.append(("solve", LinearRegression(fit_intercept=False)))
    return Pipeline(steps)


# %% wrong degree-ignored: default degree
from sklearn.base import clone
from sklearn.preprocessing import MinMaxScaler

TEMPLATE = Pipeline(
    [("mm", MinMaxScaler((-1, 1))), ("poly", PolynomialFeatures()), ("lin", LinearRegression())]
)


def make_sklearn_model(degree):
    return clone(TEMPLATE)


# %% wrong stale-state: template not cloned
from sklearn.base import clone
from sklearn.preprocessing import MinMaxScaler

TEMPLATE = Pipeline(
    [("mm", MinMaxScaler((-1, 1))), ("poly", PolynomialFeatures()), ("lin", LinearRegression())]
)


def make_sklearn_model(degree):
    return TEMPLATE.set_params(poly__degree=degree)


# %% wrong stale-state: one shared scaler
scaler = StandardScaler()


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), scaler, LinearRegression())


# %% wrong mutates-input: copy=False on the first step
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler(copy=False))]
    steps.append(("expand", PolynomialFeatures(degree=degree)))
    steps.append(("solve", LinearRegression(fit_intercept=False)))
    return Pipeline(steps)


# %% wrong penalty-added: Ridge
from sklearn.linear_model import Ridge


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge())


# %% wrong penalty-added: small ridge for stability
from sklearn.linear_model import Ridge


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=1e-4))


# %% wrong no-repeated-factors: interaction_only
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler())]
    steps.append(("expand", PolynomialFeatures(degree=degree, interaction_only=True)))
    steps.append(("solve", LinearRegression(fit_intercept=False)))
    return Pipeline(steps)


# %% wrong wrong-term-count: only the top power
def make_sklearn_model(degree):
    return make_pipeline(
        PolynomialFeatures((degree, degree), include_bias=False), StandardScaler(), LinearRegression()
    )


# %% wrong wrong-axis: Normalizer scales rows
from sklearn.preprocessing import Normalizer


def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), Normalizer(), LinearRegression())


# %% wrong rescaled-at-predict: scale() as a step
from sklearn.preprocessing import FunctionTransformer, scale


def make_sklearn_model(degree):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False), FunctionTransformer(scale), LinearRegression()
    )


# %% wrong: positive weights only
def make_sklearn_model(degree):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), LinearRegression(positive=True)
    )


# %% wrong: returned already fitted
def make_sklearn_model(degree):
    steps = [("scale", StandardScaler())]
    steps.append(("expand", PolynomialFeatures(degree=degree)))
    steps.append(("solve", LinearRegression(fit_intercept=False)))
    return Pipeline(steps).fit(X, y)


# %% wrong: scaler clips new rows
from sklearn.base import clone
from sklearn.preprocessing import MinMaxScaler

TEMPLATE = Pipeline(
    [("mm", MinMaxScaler((-1, 1), clip=True)), ("poly", PolynomialFeatures()), ("lin", LinearRegression())]
)


def make_sklearn_model(degree):
    return clone(TEMPLATE).set_params(poly__degree=degree)
