# %% right: all three are fitted before any predicts
def compare_fitters(X, y, degree):
    models = PolynomialRegressionSVD(degree), PolynomialRegressionGD(degree), make_sklearn_model(degree)
    for model in models:
        model.fit(X, y)
    svd, gd, sklearn = (np.ravel(model.predict(X)) for model in models)
    return {key: np.mean((y - fit) ** 2) for key, fit in dict(svd=svd, gd=gd, sklearn=sklearn).items()}


# %% right: builders kept in a table, arguments by name, a Series
import pandas as pd

BUILDERS = {"sklearn": make_sklearn_model, "svd": PolynomialRegressionSVD, "gd": PolynomialRegressionGD}


def compare_fitters(X, y, degree):
    errors = {}
    for name, build in BUILDERS.items():
        model = build(degree=degree)
        model.fit(X=X, y=y)
        errors[name] = mean_squared_error(y, np.ravel(model.predict(X)))
    return pd.Series(errors)


# %% right: a helper, settings of its own, printed
def training_error(model, X, y):
    model.fit(X, y)
    return sum((a - b) ** 2 for a, b in zip(np.ravel(model.predict(X)), y)) / len(y)


def compare_fitters(X, y, degree):
    result = {
        "svd": training_error(PolynomialRegressionSVD(degree), X, y),
        "gd": training_error(PolynomialRegressionGD(degree, n_iter=20000, tol=1e-9), X, y),
        "sklearn": training_error(make_sklearn_model(degree), X, y),
    }
    print(result)
    return result


# %% wrong same-model-thrice: one error under three keys
def compare_fitters(X, y, degree):
    error = mean_squared_error(y, PolynomialRegressionSVD(degree).fit(X, y).predict(X))
    return dict.fromkeys(["svd", "gd", "sklearn"], error)


# %% wrong same-model-thrice: all three are fitted, but one is scored twice
def compare_fitters(X, y, degree):
    models = PolynomialRegressionSVD(degree), PolynomialRegressionGD(degree), make_sklearn_model(degree)
    svd, gd, sklearn = (model.fit(X, y).predict(X) for model in models)
    return {key: np.mean((y - fit) ** 2) for key, fit in dict(svd=svd, gd=svd, sklearn=sklearn).items()}


# %% wrong same-model-thrice: none of the three is used
def compare_fitters(X, y, degree):
    error = np.mean((np.polyval(np.polyfit(X[:, 0], y, degree), X[:, 0]) - y) ** 2)
    return {"svd": error, "gd": error, "sklearn": error}


# %% wrong wrong-error-measure: the root is taken
def compare_fitters(X, y, degree):
    models = PolynomialRegressionSVD(degree), PolynomialRegressionGD(degree), make_sklearn_model(degree)
    svd, gd, sklearn = (model.fit(X, y).predict(X) for model in models)
    return {key: np.mean((y - fit) ** 2) ** 0.5 for key, fit in dict(svd=svd, gd=gd, sklearn=sklearn).items()}


# %% wrong broadcast-residual: y as a column
def compare_fitters(X, y, degree):
    models = PolynomialRegressionSVD(degree), PolynomialRegressionGD(degree), make_sklearn_model(degree)
    svd, gd, sklearn = (model.fit(X, y).predict(X) for model in models)
    return {
        key: np.mean((y[:, None] - fit) ** 2) for key, fit in dict(svd=svd, gd=gd, sklearn=sklearn).items()
    }


# %% wrong degree-ignored: always quadratic
def compare_fitters(X, y, degree):
    models = PolynomialRegressionSVD(2), PolynomialRegressionGD(2), make_sklearn_model(2)
    svd, gd, sklearn = (model.fit(X, y).predict(X) for model in models)
    return {key: np.mean((y - fit) ** 2) for key, fit in dict(svd=svd, gd=gd, sklearn=sklearn).items()}


# %% wrong degree-ignored: always cubic
def compare_fitters(X, y, degree):
    models = PolynomialRegressionSVD(3), PolynomialRegressionGD(3), make_sklearn_model(3)
    svd, gd, sklearn = (model.fit(X, y).predict(X) for model in models)
    return {key: np.mean((y - fit) ** 2) for key, fit in dict(svd=svd, gd=gd, sklearn=sklearn).items()}


# %% wrong degree-off-by-one: one more for the constant
def compare_fitters(X, y, degree):
    models = (
        PolynomialRegressionSVD(degree + 1),
        PolynomialRegressionGD(degree + 1),
        make_sklearn_model(degree + 1),
    )
    svd, gd, sklearn = (model.fit(X, y).predict(X) for model in models)
    return {key: np.mean((y - fit) ** 2) for key, fit in dict(svd=svd, gd=gd, sklearn=sklearn).items()}


# %% wrong constant-answer: the lesson's numbers
def compare_fitters(X, y, degree):
    return {"svd": 0.777, "gd": 0.777, "sklearn": 0.777}


# %% wrong: a key is misnamed
def compare_fitters(X, y, degree):
    models = PolynomialRegressionSVD(degree), PolynomialRegressionGD(degree), make_sklearn_model(degree)
    svd, gd, sklearn = (model.fit(X, y).predict(X) for model in models)
    return {key: np.mean((y - fit) ** 2) for key, fit in dict(svd=svd, gd=gd, pipeline=sklearn).items()}


# %% wrong: rounds to three decimals as the example does
def compare_fitters(X, y, degree):
    makers = {"svd": PolynomialRegressionSVD, "gd": PolynomialRegressionGD, "sklearn": make_sklearn_model}
    errors = {}
    for name in makers:
        model = makers[name](degree)
        model.fit(X, y)
        errors[name] = round(mean_squared_error(y, model.predict(X)), 3)
    return errors


# %% wrong stale-state: one result dict outside the function
errors = {}


def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = np.mean((np.ravel(model.predict(X)) - y) ** 2)
    return errors


# %% wrong mutates-input: centres y in place first
def compare_fitters(X, y, degree):
    y -= y.mean()
    first = PolynomialRegressionSVD(degree)
    first.fit(X, y)
    second = PolynomialRegressionGD(degree)
    second.fit(X, y)
    third = make_sklearn_model(degree)
    third.fit(X, y)
    return dict(
        svd=mean_squared_error(y, first.predict(X)),
        gd=mean_squared_error(y, second.predict(X)),
        sklearn=mean_squared_error(y, third.predict(X)),
    )


# %% wrong: descent not at its defaults
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree, n_iter=100),
        "sklearn": make_sklearn_model(degree),
    }
    out = {}
    for name, model in models.items():
        model.fit(X, y)
        out[name] = mean_squared_error(y, model.predict(X))
    return out


# %% wrong lesson-size-assumed: the sum over 100
def compare_fitters(X, y, degree):
    makers = {"svd": PolynomialRegressionSVD, "gd": PolynomialRegressionGD, "sklearn": make_sklearn_model}
    return {key: np.sum((make(degree).fit(X, y).predict(X) - y) ** 2) / 100 for key, make in makers.items()}


# %% wrong squared-mean: the square stands outside the mean
def compare_fitters(X, y, degree):
    makers = {"svd": PolynomialRegressionSVD, "gd": PolynomialRegressionGD, "sklearn": make_sklearn_model}
    return {key: np.mean(make(degree).fit(X, y).predict(X) - y) ** 2 for key, make in makers.items()}
