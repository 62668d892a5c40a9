# %% right: keeps the column of ones, which the scaler turns to zeros
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), Lasso(alpha))


# %% right: named steps and a tighter solver
def lasso_model(degree, alpha):
    return Pipeline(
        [
            ("expand", PolynomialFeatures(degree=degree, include_bias=False)),
            ("scale", StandardScaler()),
            ("lasso", Lasso(alpha=alpha, max_iter=100_000, tol=1e-8, selection="random")),
        ]
    )


# %% right: its own expansion, and the lasso by least-angle regression
from sklearn.linear_model import LassoLars
from sklearn.preprocessing import FunctionTransformer


def lasso_model(degree, alpha):
    expand = FunctionTransformer(lambda X: np.asarray(X) ** np.arange(1, degree + 1))
    return make_pipeline(expand, StandardScaler(), LassoLars(alpha))


# %% wrong ridge-for-lasso: the other penalty
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), Ridge(alpha))


# %% wrong penalty-ignored: Lasso's default alpha
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), Lasso())


# %% wrong unscaled-features: no scaler
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree), Lasso(alpha))


# %% wrong scaled-before-expanding: the first two steps change places
def lasso_model(degree, alpha):
    return make_pipeline(StandardScaler(), PolynomialFeatures(degree), Lasso(alpha))


# %% wrong scaled-bias-column: relies on a column of ones that the scaler wipes out
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), Lasso(alpha, fit_intercept=False))


# %% wrong degree-ignored: the default degree
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(), StandardScaler(), Lasso(alpha))


# %% wrong degree-off-by-one: counts the constant
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree + 1), StandardScaler(), Lasso(alpha))


# %% wrong stale-state: every model shares one scaler
shared_scaler = StandardScaler()


def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree), shared_scaler, Lasso(alpha))


# %% wrong: already fitted
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), Lasso(alpha)).fit(
        X_quadratic, y_quadratic
    )


# %% wrong degree-ignored: always a cubic
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(3), StandardScaler(), Lasso(alpha))


# %% wrong penalty-rescaled: halves alpha for the factor in the formula
def lasso_model(degree, alpha):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), Lasso(alpha / 2))


# %% wrong stale-state: template not cloned

blank = make_pipeline(
    PolynomialFeatures(), StandardScaler(), Lasso(selection="random", max_iter=20000, tol=1e-6)
)


def lasso_model(degree, alpha):
    model = blank
    model.set_params(polynomialfeatures__degree=degree, lasso__alpha=alpha)
    return model
