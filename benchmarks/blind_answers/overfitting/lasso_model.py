# %% right: named steps with all defaults
def lasso_model(degree, alpha):
    first = ("powers", PolynomialFeatures(degree))
    second = ("scale", StandardScaler())
    third = ("lasso", Lasso(alpha))
    return Pipeline([first, second, third])


# %% right: elastic net with only the L1 part, tight tolerance
from sklearn.linear_model import ElasticNet


def lasso_model(degree, alpha):
    net = ElasticNet(alpha=alpha, l1_ratio=1.0, max_iter=100_000, tol=1e-7)
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), net)


# %% right: own transformer around design_matrix
from sklearn.base import BaseEstimator, TransformerMixin


class Powers(TransformerMixin, BaseEstimator):
    def __init__(self, degree):
        self.degree = degree

    def fit(self, X, y=None):
        self.seen_ = np.array(X, dtype=float)
        return self

    def transform(self, X):
        return design_matrix(X, self.degree, self.seen_)[:, 1:]


def lasso_model(degree, alpha):
    return make_pipeline(Powers(degree), Lasso(alpha=alpha, max_iter=20000))


# %% right: set_params, random coordinate order
def lasso_model(degree, alpha):
    pipe = make_pipeline(PolynomialFeatures(include_bias=False), StandardScaler(), Lasso())
    pipe.set_params(polynomialfeatures__degree=degree, lasso__alpha=alpha)
    pipe.set_params(lasso__selection="random", lasso__random_state=1, lasso__max_iter=50000)
    return pipe


# %% wrong scaled-before-expanding: scaler comes first
def lasso_model(degree, alpha):
    return Pipeline([("s", StandardScaler()), ("p", PolynomialFeatures(degree)), ("l", Lasso(alpha))])


# %% wrong scaled-bias-column missing-intercept: relies on the bias column
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), Lasso(alpha, fit_intercept=False))


# %% wrong penalty-rescaled: halves alpha for the factor in the formula
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), Lasso(alpha / 2))


# %% wrong: weights forced to be positive
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), Lasso(alpha, positive=True))


# %% wrong: an extra scaler centres x before the powers are made
def lasso_model(degree, alpha):
    return make_pipeline(StandardScaler(), PolynomialFeatures(degree), StandardScaler(), Lasso(alpha))


# %% right: plain, bias kept
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), Lasso(alpha))


# %% right: elastic net, all l1
def lasso_model(degree, alpha):
    from sklearn.linear_model import ElasticNet

    last = ElasticNet(alpha=alpha, l1_ratio=1.0, max_iter=20000)
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), last)


# %% right: nested steps
def lasso_model(degree, alpha):
    prep = make_pipeline(PolynomialFeatures((1, degree), include_bias=False), StandardScaler())
    return Pipeline([("prep", prep), ("lasso", Lasso(alpha=alpha, max_iter=50000, tol=1e-6))])


# %% right: own powers, random coordinates
def lasso_model(degree, alpha):
    from sklearn.preprocessing import FunctionTransformer

    powers = FunctionTransformer(lambda X: np.asarray(X, dtype=float) ** np.arange(1, degree + 1))
    last = Lasso(alpha, selection="random", random_state=0, max_iter=20000)
    return make_pipeline(powers, StandardScaler(), last)


# %% wrong scaled-before-expanding: order
def lasso_model(degree, alpha):
    return make_pipeline(StandardScaler(), PolynomialFeatures(degree), Lasso(alpha))


# %% wrong ridge-for-lasso: ridge
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), Ridge(alpha))


# %% wrong penalty-rescaled: halved
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), Lasso(alpha / 2))


# %% wrong: positive weights
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), Lasso(alpha, positive=True))


# %% right: plain
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Lasso(alpha=alpha))


# %% right: named steps, bias column kept, more iterations
def lasso_model(degree, alpha):
    expand = PolynomialFeatures(degree=degree)
    scale = StandardScaler()
    regress = Lasso(alpha, max_iter=50000)
    return Pipeline([("expand", expand), ("scale", scale), ("regress", regress)])


# %% right: ElasticNet with l1_ratio 1
from sklearn.linear_model import ElasticNet


def lasso_model(degree, alpha):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False),
        StandardScaler(),
        ElasticNet(alpha=alpha, l1_ratio=1.0),
    )


# %% right: own expander, random coordinate order
from sklearn.preprocessing import FunctionTransformer


def lasso_model(degree, alpha):
    expand = FunctionTransformer(lambda X: np.asarray(X, dtype=float) ** np.arange(1, degree + 1))
    scale = StandardScaler()
    regress = Lasso(alpha, max_iter=50000, selection="random")
    return Pipeline([("expand", expand), ("scale", scale), ("regress", regress)])


# %% wrong scaled-before-expanding: scaler first
def lasso_model(degree, alpha):
    expand = PolynomialFeatures(degree=degree)
    scale = StandardScaler()
    regress = Lasso(alpha, max_iter=50000)
    return Pipeline([("scale", scale), ("expand", expand), ("regress", regress)])


# %% wrong scaled-before-expanding: scaler first, make_pipeline
def lasso_model(degree, alpha):
    return make_pipeline(StandardScaler(), PolynomialFeatures(degree, include_bias=False), Lasso(alpha=alpha))


# %% wrong unscaled-features: no scaler
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), Lasso(alpha=alpha))


# %% wrong ridge-for-lasso: Ridge
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=alpha))


# %% wrong penalty-ignored: Lasso with its default
def lasso_model(degree, alpha):
    expand = PolynomialFeatures(degree=degree)
    scale = StandardScaler()
    regress = Lasso(max_iter=50000)
    return Pipeline([("expand", expand), ("scale", scale), ("regress", regress)])


# %% wrong penalty-ignored: 0.1 typed in
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Lasso(alpha=0.1))


# %% wrong penalty-rescaled: halved for the 1/2n
def lasso_model(degree, alpha):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Lasso(alpha=alpha / 2)
    )


# %% wrong missing-intercept scaled-bias-column: relies on the scaled bias column
def lasso_model(degree, alpha):
    expand = PolynomialFeatures(degree=degree)
    scale = StandardScaler()
    regress = Lasso(alpha, fit_intercept=False)
    return Pipeline([("expand", expand), ("scale", scale), ("regress", regress)])


# %% wrong missing-intercept: no intercept
def lasso_model(degree, alpha):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False),
        StandardScaler(),
        Lasso(alpha=alpha, fit_intercept=False),
    )


# %% wrong degree-ignored: default degree
def lasso_model(degree, alpha):
    expand = PolynomialFeatures()
    scale = StandardScaler()
    regress = Lasso(alpha, max_iter=50000)
    return Pipeline([("expand", expand), ("scale", scale), ("regress", regress)])


# %% wrong degree-off-by-one: one too many
def lasso_model(degree, alpha):
    return make_pipeline(
        PolynomialFeatures(degree + 1, include_bias=False), StandardScaler(), Lasso(alpha=alpha)
    )


# %% wrong no-repeated-factors degree-ignored: interaction_only
def lasso_model(degree, alpha):
    expand = PolynomialFeatures(degree=degree, interaction_only=True)
    scale = StandardScaler()
    regress = Lasso(alpha, max_iter=50000)
    return Pipeline([("expand", expand), ("scale", scale), ("regress", regress)])


# %% wrong stale-state: shared Lasso with set_params
shared = Lasso()


def lasso_model(degree, alpha):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), shared.set_params(alpha=alpha)
    )


# %% wrong rescaled-at-predict: scale as a function step
from sklearn.preprocessing import FunctionTransformer, scale


def lasso_model(degree, alpha):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False), FunctionTransformer(scale), Lasso(alpha=alpha)
    )


# %% wrong wrong-axis: Normalizer
from sklearn.preprocessing import Normalizer


def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), Normalizer(), Lasso(alpha=alpha))


# %% wrong: MinMaxScaler
from sklearn.preprocessing import MinMaxScaler


def lasso_model(degree, alpha):
    expand = PolynomialFeatures(degree=degree)
    scale = MinMaxScaler()
    regress = Lasso(alpha, max_iter=50000)
    return Pipeline([("expand", expand), ("scale", scale), ("regress", regress)])


# %% wrong: weights forced positive
def lasso_model(degree, alpha):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Lasso(alpha=alpha, positive=True)
    )


# %% right: make_pipeline
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Lasso(alpha=alpha))


# %% right: named steps, bias column kept, more iterations
def lasso_model(degree, alpha):
    expand = ("expand", PolynomialFeatures(degree=degree))
    scale = ("scale", StandardScaler())
    lasso = ("lasso", Lasso(alpha, max_iter=50000))
    return Pipeline([expand, scale, lasso])


# %% right: ElasticNet with l1_ratio 1, set_params
from sklearn.linear_model import ElasticNet


def lasso_model(degree, alpha):
    pipe = Pipeline(
        [
            ("p", PolynomialFeatures(include_bias=False)),
            ("s", StandardScaler()),
            ("m", ElasticNet(l1_ratio=1.0)),
        ]
    )
    return pipe.set_params(p__degree=degree, m__alpha=alpha)


# %% right: own power function, random coordinate order
from sklearn.preprocessing import FunctionTransformer


def powers(X, top):
    return np.asarray(X, dtype=float) ** np.arange(1, top + 1)


def lasso_model(degree, alpha):
    return make_pipeline(
        FunctionTransformer(powers, kw_args={"top": degree}),
        StandardScaler(),
        Lasso(alpha=alpha, selection="random", max_iter=100000, tol=1e-6),
    )


# %% wrong scaled-before-expanding: steps in the other order
def lasso_model(degree, alpha):
    expand = ("expand", PolynomialFeatures(degree=degree))
    scale = ("scale", StandardScaler())
    lasso = ("lasso", Lasso(alpha, max_iter=50000))
    return Pipeline([scale, expand, lasso])


# %% wrong scaled-before-expanding: scaler first
def lasso_model(degree, alpha):
    return make_pipeline(StandardScaler(), PolynomialFeatures(degree, include_bias=False), Lasso(alpha=alpha))


# %% wrong unscaled-features: scale step left out
def lasso_model(degree, alpha):
    expand = ("expand", PolynomialFeatures(degree=degree))
    scale = ("scale", StandardScaler())
    lasso = ("lasso", Lasso(alpha, max_iter=50000))
    return Pipeline([expand, lasso])


# %% wrong ridge-for-lasso: Ridge
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=alpha))


# %% wrong penalty-ignored: alpha never set
from sklearn.linear_model import ElasticNet


def lasso_model(degree, alpha):
    pipe = Pipeline(
        [
            ("p", PolynomialFeatures(include_bias=False)),
            ("s", StandardScaler()),
            ("m", ElasticNet(l1_ratio=1.0)),
        ]
    )
    return pipe.set_params(p__degree=degree)


# %% wrong penalty-rescaled: halved for the 1/2n
def lasso_model(degree, alpha):
    expand = ("expand", PolynomialFeatures(degree=degree))
    scale = ("scale", StandardScaler())
    lasso = ("lasso", Lasso(alpha / 2, max_iter=50000))
    return Pipeline([expand, scale, lasso])


# %% wrong degree-ignored: degree never set
from sklearn.linear_model import ElasticNet


def lasso_model(degree, alpha):
    pipe = Pipeline(
        [
            ("p", PolynomialFeatures(include_bias=False)),
            ("s", StandardScaler()),
            ("m", ElasticNet(l1_ratio=1.0)),
        ]
    )
    return pipe.set_params(m__alpha=alpha)


# %% wrong degree-off-by-one: arange ends early
from sklearn.preprocessing import FunctionTransformer


def powers(X, top):
    return np.asarray(X, dtype=float) ** np.arange(1, top)


def lasso_model(degree, alpha):
    return make_pipeline(
        FunctionTransformer(powers, kw_args={"top": degree}),
        StandardScaler(),
        Lasso(alpha=alpha, selection="random", max_iter=100000, tol=1e-6),
    )


# %% wrong missing-intercept: fit_intercept=False
def lasso_model(degree, alpha):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False),
        StandardScaler(),
        Lasso(alpha=alpha, fit_intercept=False),
    )


# %% wrong scaled-bias-column missing-intercept: relies on a ones column that the scaler zeroes
def lasso_model(degree, alpha):
    expand = ("expand", PolynomialFeatures(degree=degree))
    scale = ("scale", StandardScaler())
    lasso = ("lasso", Lasso(alpha, fit_intercept=False))
    return Pipeline([expand, scale, lasso])


# %% wrong penalised-intercept: ones added after scaling, intercept off
def lasso_model(degree, alpha):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False),
        StandardScaler(),
        PolynomialFeatures(1),
        Lasso(alpha=alpha, fit_intercept=False),
    )


# %% wrong rescaled-at-predict: stateless scale
from sklearn.preprocessing import FunctionTransformer, scale


def powers(X, top):
    return np.asarray(X, dtype=float) ** np.arange(1, top + 1)


def lasso_model(degree, alpha):
    return make_pipeline(
        FunctionTransformer(powers, kw_args={"top": degree}),
        FunctionTransformer(scale),
        Lasso(alpha=alpha, selection="random", max_iter=100000, tol=1e-6),
    )


# %% wrong stale-state: shared scaler
scale = ("scale", StandardScaler())


def lasso_model(degree, alpha):
    expand = ("expand", PolynomialFeatures(degree=degree))
    lasso = ("lasso", Lasso(alpha, max_iter=50000))
    return Pipeline([expand, scale, lasso])


# %% wrong no-repeated-factors: interaction_only
def lasso_model(degree, alpha):
    return make_pipeline(
        PolynomialFeatures(degree, interaction_only=True), StandardScaler(), Lasso(alpha=alpha)
    )


# %% wrong wrong-axis: Normalizer
from sklearn.preprocessing import Normalizer


def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), Normalizer(), Lasso(alpha=alpha))


# %% wrong: MinMaxScaler for standardising
from sklearn.preprocessing import MinMaxScaler


def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), MinMaxScaler(), Lasso(alpha=alpha))


# %% wrong: positive weights only
def lasso_model(degree, alpha):
    expand = ("expand", PolynomialFeatures(degree=degree))
    scale = ("scale", StandardScaler())
    lasso = ("lasso", Lasso(alpha, positive=True))
    return Pipeline([expand, scale, lasso])


# %% right: make_pipeline
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Lasso(alpha=alpha))


# %% right: named steps, keeps the ones, more iterations
def lasso_model(degree, alpha):
    return Pipeline(
        [
            ("poly", PolynomialFeatures(degree=degree)),
            ("scale", StandardScaler()),
            ("lasso", Lasso(alpha, max_iter=50000)),
        ]
    )


# %% right: ElasticNet with l1_ratio 1, own powers
from sklearn.linear_model import ElasticNet
from sklearn.preprocessing import FunctionTransformer


def lasso_model(degree, alpha):
    expand = FunctionTransformer(lambda X: np.asarray(X, dtype=float) ** np.arange(1, degree + 1))
    return make_pipeline(expand, StandardScaler(), ElasticNet(alpha=alpha, l1_ratio=1.0))


# %% right: cloned template with random coordinate order
from sklearn.base import clone

blank = make_pipeline(
    PolynomialFeatures(), StandardScaler(), Lasso(selection="random", max_iter=20000, tol=1e-6)
)


def lasso_model(degree, alpha):
    model = clone(blank)
    model.set_params(polynomialfeatures__degree=degree, lasso__alpha=alpha)
    return model


# %% wrong scaled-before-expanding: scaler first
def lasso_model(degree, alpha):
    return make_pipeline(StandardScaler(), PolynomialFeatures(degree, include_bias=False), Lasso(alpha=alpha))


# %% wrong scaled-before-expanding: own powers after the scaler
from sklearn.linear_model import ElasticNet
from sklearn.preprocessing import FunctionTransformer


def lasso_model(degree, alpha):
    expand = FunctionTransformer(lambda X: np.asarray(X, dtype=float) ** np.arange(1, degree + 1))
    return make_pipeline(StandardScaler(), expand, ElasticNet(alpha=alpha, l1_ratio=1.0))


# %% wrong unscaled-features: no scaler
def lasso_model(degree, alpha):
    return Pipeline(
        [
            ("poly", PolynomialFeatures(degree=degree)),
            ("lasso", Lasso(alpha, max_iter=50000)),
        ]
    )


# %% wrong ridge-for-lasso: Ridge
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha=alpha))


# %% wrong ridge-for-lasso: l1_ratio 0
from sklearn.linear_model import ElasticNet
from sklearn.preprocessing import FunctionTransformer


def lasso_model(degree, alpha):
    expand = FunctionTransformer(lambda X: np.asarray(X, dtype=float) ** np.arange(1, degree + 1))
    return make_pipeline(expand, StandardScaler(), ElasticNet(alpha=alpha, l1_ratio=0.0))


# %% wrong penalty-ignored: alpha never set
from sklearn.base import clone

blank = make_pipeline(
    PolynomialFeatures(), StandardScaler(), Lasso(selection="random", max_iter=20000, tol=1e-6)
)


def lasso_model(degree, alpha):
    model = clone(blank)
    model.set_params(polynomialfeatures__degree=degree)
    return model


# %% wrong penalty-rescaled: halved for the 1/2n
def lasso_model(degree, alpha):
    return Pipeline(
        [
            ("poly", PolynomialFeatures(degree=degree)),
            ("scale", StandardScaler()),
            ("lasso", Lasso(alpha / 2, max_iter=50000)),
        ]
    )


# %% wrong missing-intercept: fit_intercept False
def lasso_model(degree, alpha):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False),
        StandardScaler(),
        Lasso(alpha=alpha, fit_intercept=False),
    )


# %% wrong scaled-bias-column missing-intercept: relies on the ones, which are scaled away
def lasso_model(degree, alpha):
    return Pipeline(
        [
            ("poly", PolynomialFeatures(degree=degree)),
            ("scale", StandardScaler()),
            ("lasso", Lasso(alpha, fit_intercept=False)),
        ]
    )


# %% wrong penalised-intercept: ones added after scaling and penalised
def lasso_model(degree, alpha):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False),
        StandardScaler(),
        PolynomialFeatures(1),
        Lasso(alpha=alpha, fit_intercept=False),
    )


# %% wrong degree-ignored: 20 typed in
def lasso_model(degree, alpha):
    return Pipeline(
        [
            ("poly", PolynomialFeatures(degree=20)),
            ("scale", StandardScaler()),
            ("lasso", Lasso(alpha, max_iter=50000)),
        ]
    )


# %% wrong degree-off-by-one: arange stops early
from sklearn.linear_model import ElasticNet
from sklearn.preprocessing import FunctionTransformer


def lasso_model(degree, alpha):
    expand = FunctionTransformer(lambda X: np.asarray(X, dtype=float) ** np.arange(1, degree))
    return make_pipeline(expand, StandardScaler(), ElasticNet(alpha=alpha, l1_ratio=1.0))


# %% wrong stale-state: template not cloned
from sklearn.base import clone

blank = make_pipeline(
    PolynomialFeatures(), StandardScaler(), Lasso(selection="random", max_iter=20000, tol=1e-6)
)


def lasso_model(degree, alpha):
    model = blank
    model.set_params(polynomialfeatures__degree=degree, lasso__alpha=alpha)
    return model


# %% wrong no-repeated-factors: interaction_only
def lasso_model(degree, alpha):
    return make_pipeline(
        PolynomialFeatures(degree, interaction_only=True), StandardScaler(), Lasso(alpha=alpha)
    )


# %% wrong rescaled-at-predict: scale() as a transformer
from sklearn.linear_model import ElasticNet
from sklearn.preprocessing import FunctionTransformer, scale


def lasso_model(degree, alpha):
    expand = FunctionTransformer(lambda X: np.asarray(X, dtype=float) ** np.arange(1, degree + 1))
    return make_pipeline(expand, FunctionTransformer(scale), ElasticNet(alpha=alpha, l1_ratio=1.0))


# %% wrong: MinMaxScaler
from sklearn.preprocessing import MinMaxScaler


def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), MinMaxScaler(), Lasso(alpha=alpha))


# %% wrong: ElasticNet left at half and half
from sklearn.linear_model import ElasticNet
from sklearn.preprocessing import FunctionTransformer


def lasso_model(degree, alpha):
    expand = FunctionTransformer(lambda X: np.asarray(X, dtype=float) ** np.arange(1, degree + 1))
    return make_pipeline(expand, StandardScaler(), ElasticNet(alpha=alpha))


# %% wrong: positive=True
def lasso_model(degree, alpha):
    return Pipeline(
        [
            ("poly", PolynomialFeatures(degree=degree)),
            ("scale", StandardScaler()),
            ("lasso", Lasso(alpha, positive=True)),
        ]
    )


# %% right: three steps
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Lasso(alpha=alpha))


# %% right: named steps, ones kept, more iterations
def lasso_model(degree, alpha):
    steps = [("powers", PolynomialFeatures(degree)), ("scale", StandardScaler())]
    return Pipeline(steps + [("lasso", Lasso(alpha, max_iter=50000))])


# %% right: ElasticNet with l1_ratio 1 and own powers
from sklearn.linear_model import ElasticNet
from sklearn.preprocessing import FunctionTransformer


def lasso_model(degree, alpha):
    expand = FunctionTransformer(lambda X: np.asarray(X, dtype=float) ** np.arange(1, degree + 1))
    return make_pipeline(expand, StandardScaler(), ElasticNet(alpha=alpha, l1_ratio=1.0))


# %% right: cloned template, random coordinate order
from sklearn.base import clone

BASE = make_pipeline(
    PolynomialFeatures(include_bias=False),
    StandardScaler(),
    Lasso(selection="random", max_iter=20000, tol=1e-6),
)


def lasso_model(degree, alpha):
    return clone(BASE).set_params(polynomialfeatures__degree=degree, lasso__alpha=alpha)


# %% wrong scaled-before-expanding: scaler first
def lasso_model(degree, alpha):
    return make_pipeline(StandardScaler(), PolynomialFeatures(degree, include_bias=False), Lasso(alpha=alpha))


# %% wrong scaled-before-expanding: steps reversed
def lasso_model(degree, alpha):
    steps = [("powers", PolynomialFeatures(degree)), ("scale", StandardScaler())]
    return Pipeline(steps[::-1] + [("lasso", Lasso(alpha, max_iter=50000))])


# %% wrong unscaled-features: no scaler
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), Lasso(alpha=alpha))


# %% wrong ridge-for-lasso: Ridge
def lasso_model(degree, alpha):
    steps = [("powers", PolynomialFeatures(degree)), ("scale", StandardScaler())]
    return Pipeline(steps + [("lasso", Ridge(alpha, max_iter=50000))])


# %% wrong penalty-ignored: default alpha
from sklearn.base import clone

BASE = make_pipeline(
    PolynomialFeatures(include_bias=False),
    StandardScaler(),
    Lasso(selection="random", max_iter=20000, tol=1e-6),
)


def lasso_model(degree, alpha):
    return clone(BASE).set_params(polynomialfeatures__degree=degree)


# %% wrong penalty-rescaled: halved
def lasso_model(degree, alpha):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Lasso(alpha=alpha / 2)
    )


# %% wrong missing-intercept: fit_intercept off
def lasso_model(degree, alpha):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False),
        StandardScaler(),
        Lasso(alpha=alpha, fit_intercept=False),
    )


# %% wrong scaled-bias-column missing-intercept: relies on the scaled ones
def lasso_model(degree, alpha):
    steps = [("powers", PolynomialFeatures(degree)), ("scale", StandardScaler())]
    return Pipeline(steps + [("lasso", Lasso(alpha, fit_intercept=False))])


# %% wrong degree-ignored: 20 typed in
def lasso_model(degree, alpha):
    steps = [("powers", PolynomialFeatures(20)), ("scale", StandardScaler())]
    return Pipeline(steps + [("lasso", Lasso(alpha, max_iter=50000))])


# %% wrong degree-off-by-one: degree + 1
def lasso_model(degree, alpha):
    return make_pipeline(
        PolynomialFeatures(degree + 1, include_bias=False), StandardScaler(), Lasso(alpha=alpha)
    )


# %% wrong stale-state: template shared
from sklearn.base import clone

BASE = make_pipeline(
    PolynomialFeatures(include_bias=False),
    StandardScaler(),
    Lasso(selection="random", max_iter=20000, tol=1e-6),
)


def lasso_model(degree, alpha):
    return BASE.set_params(polynomialfeatures__degree=degree, lasso__alpha=alpha)


# %% wrong no-repeated-factors: interaction_only
def lasso_model(degree, alpha):
    steps = [("powers", PolynomialFeatures(degree, interaction_only=True)), ("scale", StandardScaler())]
    return Pipeline(steps + [("lasso", Lasso(alpha, max_iter=50000))])


# %% wrong rescaled-at-predict: scale() as a step
from sklearn.preprocessing import FunctionTransformer, scale


def lasso_model(degree, alpha):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False), FunctionTransformer(scale), Lasso(alpha=alpha)
    )


# %% wrong wrong-axis: Normalizer
from sklearn.preprocessing import Normalizer


def lasso_model(degree, alpha):
    steps = [("powers", PolynomialFeatures(degree)), ("scale", Normalizer())]
    return Pipeline(steps + [("lasso", Lasso(alpha, max_iter=50000))])


# %% wrong: min-max in place of standardising
from sklearn.preprocessing import MinMaxScaler


def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), MinMaxScaler(), Lasso(alpha=alpha))


# %% wrong: positive weights
def lasso_model(degree, alpha):
    return make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Lasso(alpha=alpha, positive=True)
    )
