# %% right: three blocks and a hand loop
def compare_fitters(X, y, degree):
    def mse(predictions):
        total = 0
        for guess, actual in zip(predictions, y):
            total += (guess - actual) ** 2
        return total / len(y)

    a = PolynomialRegressionSVD(degree)
    b = PolynomialRegressionGD(degree)
    c = make_sklearn_model(degree)
    a.fit(X, y)
    b.fit(X, y)
    c.fit(X, y)
    return dict(sklearn=mse(c.predict(X)), gd=mse(b.predict(X)), svd=mse(a.predict(X)))


# %% right: table of predictions in pandas
import pandas as pd


def compare_fitters(X, y, degree):
    table = pd.DataFrame()
    makers = [PolynomialRegressionSVD, PolynomialRegressionGD, make_sklearn_model]
    for name, make in zip(["svd", "gd", "sklearn"], makers):
        model = make(degree=degree)
        model.fit(X=X, y=y)
        table[name] = np.ravel(model.predict(X))
    return table.sub(y, axis=0).pow(2).mean().to_dict()


# %% right: builders in a table outside the function, MSE from R squared
from sklearn.metrics import r2_score

FITTERS = {"svd": PolynomialRegressionSVD, "gd": PolynomialRegressionGD, "sklearn": make_sklearn_model}


def compare_fitters(X, y, degree):
    errors = {}
    for name, make in FITTERS.items():
        model = make(degree)
        model.fit(X.copy(), y.copy())
        errors[name] = (1 - r2_score(y, model.predict(X))) * np.var(y)
    return errors


# %% right: squared norm, six significant digits, printed, OrderedDict
from collections import OrderedDict


def compare_fitters(X, y, degree):
    result = OrderedDict()
    models = PolynomialRegressionSVD(degree), PolynomialRegressionGD(degree), make_sklearn_model(degree)
    for name, model in zip("svd gd sklearn".split(), models):
        model.fit(X, y)
        error = np.linalg.norm(y - np.ravel(model.predict(X))) ** 2 / y.size
        result[name] = float(f"{error:.6g}")
        print(name, result[name])
    return result


# %% wrong same-model-thrice: pasted line scores the SVD model as gd
def compare_fitters(X, y, degree):
    svd = PolynomialRegressionSVD(degree)
    gd = PolynomialRegressionGD(degree)
    pipe = make_sklearn_model(degree)
    for model in (svd, gd, pipe):
        model.fit(X, y)
    return {
        "svd": mean_squared_error(y, svd.predict(X)),
        "gd": mean_squared_error(y, svd.predict(X)),
        "sklearn": mean_squared_error(y, pipe.predict(X)),
    }


# %% wrong broadcast-residual: y turned into a column
def compare_fitters(X, y, degree):
    makers = {"svd": PolynomialRegressionSVD, "gd": PolynomialRegressionGD, "sklearn": make_sklearn_model}
    errors = {}
    for name in makers:
        model = makers[name](degree)
        model.fit(X, y)
        errors[name] = np.square(y[:, None] - np.ravel(model.predict(X))).mean()
    return errors


# %% wrong wrong-error-measure: sample variance of the residuals, which divides by n - 1
import statistics


def compare_fitters(X, y, degree):
    makers = {"svd": PolynomialRegressionSVD, "gd": PolynomialRegressionGD, "sklearn": make_sklearn_model}
    errors = {}
    for name in makers:
        model = makers[name](degree)
        model.fit(X, y)
        errors[name] = statistics.variance((y - np.ravel(model.predict(X))).tolist())
    return errors


# %% wrong: rounds to three decimals as the example does
def compare_fitters(X, y, degree):
    makers = {"svd": PolynomialRegressionSVD, "gd": PolynomialRegressionGD, "sklearn": make_sklearn_model}
    errors = {}
    for name in makers:
        model = makers[name](degree)
        model.fit(X, y)
        errors[name] = round(mean_squared_error(y, model.predict(X)), 3)
    return errors


# %% right: loop and metric
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    out = {}
    for name, model in models.items():
        model.fit(X, y)
        out[name] = mean_squared_error(y, model.predict(X))
    return out


# %% right: python sums
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    out = {}
    for name, model in models.items():
        model.fit(X, y)
        total = 0.0
        for guess, actual in zip(np.ravel(model.predict(X)), y):
            total += (guess - actual) ** 2
        out[name] = float(total / len(y))
    return out


# %% right: norm, helper
def compare_fitters(X, y, degree):
    def mse(build):
        model = build(degree=degree)
        model.fit(X.copy(), y.copy())
        return np.linalg.norm(y - np.ravel(model.predict(X))) ** 2 / y.size

    return dict(
        sklearn=mse(make_sklearn_model), gd=mse(PolynomialRegressionGD), svd=mse(PolynomialRegressionSVD)
    )


# %% right: pandas table
def compare_fitters(X, y, degree):
    import pandas as pd

    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    out = {}
    for name, model in models.items():
        model.fit(X, y)
        out[name] = np.ravel(model.predict(X))
    return pd.DataFrame(out).sub(y, axis=0).pow(2).mean().to_dict()


# %% wrong same-model-thrice: copy and paste
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionSVD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    out = {}
    for name, model in models.items():
        model.fit(X, y)
        out[name] = mean_squared_error(y, model.predict(X))
    return out


# %% wrong wrong-error-measure: norm not squared
def compare_fitters(X, y, degree):
    def mse(build):
        model = build(degree=degree)
        model.fit(X.copy(), y.copy())
        return np.linalg.norm(y - np.ravel(model.predict(X))) / np.sqrt(y.size)

    return dict(
        sklearn=mse(make_sklearn_model), gd=mse(PolynomialRegressionGD), svd=mse(PolynomialRegressionSVD)
    )


# %% wrong wrong-error-measure: divides by n - 1
def compare_fitters(X, y, degree):
    def mse(build):
        model = build(degree=degree)
        model.fit(X.copy(), y.copy())
        return np.linalg.norm(y - np.ravel(model.predict(X))) ** 2 / (y.size - 1)

    return dict(
        sklearn=mse(make_sklearn_model), gd=mse(PolynomialRegressionGD), svd=mse(PolynomialRegressionSVD)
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


# %% right: loop over a dict
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = np.mean((np.ravel(model.predict(X)) - y) ** 2)
    return errors


# %% right: written out, mean_squared_error
def compare_fitters(X, y, degree):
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


# %% right: plain sums, on copies, with printing
def compare_fitters(X, y, degree):
    def score(build):
        m = build(degree)
        m.fit(X.copy(), y.copy())
        return float(sum((p - t) ** 2 for p, t in zip(np.ravel(m.predict(X.copy())), y)) / len(y))

    out = dict(
        zip(
            ["sklearn", "gd", "svd"],
            map(score, [make_sklearn_model, PolynomialRegressionGD, PolynomialRegressionSVD]),
        )
    )
    print(out)
    return out


# %% right: pandas table of predictions
import pandas as pd


def compare_fitters(X, y, degree):
    table = pd.DataFrame()
    for key, cls in (
        ("svd", PolynomialRegressionSVD),
        ("gd", PolynomialRegressionGD),
        ("sklearn", make_sklearn_model),
    ):
        m = cls(degree=degree)
        m.fit(X, y)
        table[key] = np.ravel(m.predict(X))
    return table.sub(y, axis=0).pow(2).mean(skipna=False).to_dict()


# %% wrong wrong-error-measure: RMSE
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = np.sqrt(np.mean((np.ravel(model.predict(X)) - y) ** 2))
    return errors


# %% wrong wrong-error-measure: divides by the degrees of freedom
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = np.sum((np.ravel(model.predict(X)) - y) ** 2) / (len(y) - degree - 1)
    return errors


# %% wrong wrong-error-measure: half the MSE
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = 0.5 * np.mean((np.ravel(model.predict(X)) - y) ** 2)
    return errors


# %% wrong same-model-thrice: copy and paste: gd scored with the first model
def compare_fitters(X, y, degree):
    first = PolynomialRegressionSVD(degree)
    first.fit(X, y)
    second = PolynomialRegressionGD(degree)
    second.fit(X, y)
    third = make_sklearn_model(degree)
    third.fit(X, y)
    return dict(
        svd=mean_squared_error(y, first.predict(X)),
        gd=mean_squared_error(y, first.predict(X)),
        sklearn=mean_squared_error(y, third.predict(X)),
    )


# %% wrong same-model-thrice: pipeline and SVD under each other's names
def compare_fitters(X, y, degree):
    first = PolynomialRegressionSVD(degree)
    first.fit(X, y)
    second = PolynomialRegressionGD(degree)
    second.fit(X, y)
    third = make_sklearn_model(degree)
    third.fit(X, y)
    return dict(
        svd=mean_squared_error(y, third.predict(X)),
        gd=mean_squared_error(y, second.predict(X)),
        sklearn=mean_squared_error(y, first.predict(X)),
    )


# %% wrong broadcast-residual: y made a column
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = np.mean((np.ravel(model.predict(X)) - y.reshape(-1, 1)) ** 2)
    return errors


# %% wrong degree-ignored: degree 2 typed in
def compare_fitters(X, y, degree):
    first = PolynomialRegressionSVD(2)
    first.fit(X, y)
    second = PolynomialRegressionGD(2)
    second.fit(X, y)
    third = make_sklearn_model(2)
    third.fit(X, y)
    return dict(
        svd=mean_squared_error(y, first.predict(X)),
        gd=mean_squared_error(y, second.predict(X)),
        sklearn=mean_squared_error(y, third.predict(X)),
    )


# %% wrong degree-off-by-one: degree + 1 passed on
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree + 1),
        "gd": PolynomialRegressionGD(degree + 1),
        "sklearn": make_sklearn_model(degree + 1),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = np.mean((np.ravel(model.predict(X)) - y) ** 2)
    return errors


# %% wrong constant-answer: arguments renamed, body reads the lesson data
def compare_fitters(X_data, y_data, degree):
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


# %% wrong stale-state: results cached by degree
known = {}


def compare_fitters(X, y, degree):
    if degree in known:
        return known[degree]
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = np.mean((np.ravel(model.predict(X)) - y) ** 2)
    known[degree] = errors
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


# %% wrong array-as-number: float of a 1 by 1 product
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        r = model.predict(X).reshape(-1, 1) - y.reshape(-1, 1)
        errors[name] = float(r.T @ r) / len(y)
    return errors


# %% wrong: rounded to six places
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = round(np.mean((np.ravel(model.predict(X)) - y) ** 2), 6)
    return errors


# %% wrong: descent run with own settings, not its defaults
def compare_fitters(X, y, degree):
    first = PolynomialRegressionSVD(degree)
    first.fit(X, y)
    second = PolynomialRegressionGD(degree, learning_rate=0.01, n_iter=500, tol=1e-6)
    second.fit(X, y)
    third = make_sklearn_model(degree)
    third.fit(X, y)
    return dict(
        svd=mean_squared_error(y, first.predict(X)),
        gd=mean_squared_error(y, second.predict(X)),
        sklearn=mean_squared_error(y, third.predict(X)),
    )


# %% right: loop over a dict
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = mean_squared_error(y, model.predict(X))
    return errors


# %% right: written out, by hand
def compare_fitters(X, y, degree):
    svd = PolynomialRegressionSVD(degree)
    gd = PolynomialRegressionGD(degree)
    sk = make_sklearn_model(degree)
    svd.fit(X, y)
    gd.fit(X, y)
    sk.fit(X, y)
    e1 = np.mean((svd.predict(X) - y) ** 2)
    e2 = np.mean((gd.predict(X) - y) ** 2)
    e3 = np.mean((sk.predict(X) - y) ** 2)
    return dict(svd=e1, gd=e2, sklearn=e3)


# %% right: pandas residual table, printed
import pandas as pd


def compare_fitters(X, y, degree):
    table = pd.DataFrame()
    for key, make in [
        ("sklearn", make_sklearn_model),
        ("gd", PolynomialRegressionGD),
        ("svd", PolynomialRegressionSVD),
    ]:
        m = make(degree)
        m.fit(X.copy(), y.copy())
        table[key] = np.ravel(m.predict(X))
    mse = table.sub(y, axis=0).pow(2).mean()
    print(mse.round(3))
    return mse.to_dict()


# %% right: helper with columns, and a comprehension
def training_error(model, X, y):
    model.fit(X, y)
    r = y.reshape(-1, 1) - np.reshape(model.predict(X), (-1, 1))
    return (r.T @ r).item() / len(y)


def compare_fitters(X, y, degree):
    makers = (PolynomialRegressionSVD, PolynomialRegressionGD, make_sklearn_model)
    return {k: training_error(f(degree), X, y) for k, f in zip(["svd", "gd", "sklearn"], makers)}


# %% wrong wrong-error-measure: RMSE
import pandas as pd


def compare_fitters(X, y, degree):
    table = pd.DataFrame()
    for key, make in [
        ("sklearn", make_sklearn_model),
        ("gd", PolynomialRegressionGD),
        ("svd", PolynomialRegressionSVD),
    ]:
        m = make(degree)
        m.fit(X.copy(), y.copy())
        table[key] = np.ravel(m.predict(X))
    mse = table.sub(y, axis=0).pow(2).mean() ** 0.5
    print(mse.round(3))
    return mse.to_dict()


# %% wrong wrong-error-measure: half the MSE
def training_error(model, X, y):
    model.fit(X, y)
    r = y.reshape(-1, 1) - np.reshape(model.predict(X), (-1, 1))
    return (r.T @ r).item() / (2 * len(y))


def compare_fitters(X, y, degree):
    makers = (PolynomialRegressionSVD, PolynomialRegressionGD, make_sklearn_model)
    return {k: training_error(f(degree), X, y) for k, f in zip(["svd", "gd", "sklearn"], makers)}


# %% wrong same-model-thrice: copy and paste left svd in the second line
def compare_fitters(X, y, degree):
    svd = PolynomialRegressionSVD(degree)
    gd = PolynomialRegressionGD(degree)
    sk = make_sklearn_model(degree)
    svd.fit(X, y)
    gd.fit(X, y)
    sk.fit(X, y)
    e1 = np.mean((svd.predict(X) - y) ** 2)
    e2 = np.mean((svd.predict(X) - y) ** 2)
    e3 = np.mean((sk.predict(X) - y) ** 2)
    return dict(svd=e1, gd=e2, sklearn=e3)


# %% wrong same-model-thrice: keys zipped in the wrong order
def training_error(model, X, y):
    model.fit(X, y)
    r = y.reshape(-1, 1) - np.reshape(model.predict(X), (-1, 1))
    return (r.T @ r).item() / len(y)


def compare_fitters(X, y, degree):
    makers = (PolynomialRegressionSVD, PolynomialRegressionGD, make_sklearn_model)
    return {k: training_error(f(degree), X, y) for k, f in zip(["gd", "svd", "sklearn"], makers)}


# %% wrong degree-ignored: degree 2 typed in
import pandas as pd


def compare_fitters(X, y, degree):
    table = pd.DataFrame()
    for key, make in [
        ("sklearn", make_sklearn_model),
        ("gd", PolynomialRegressionGD),
        ("svd", PolynomialRegressionSVD),
    ]:
        m = make(2)
        m.fit(X.copy(), y.copy())
        table[key] = np.ravel(m.predict(X))
    mse = table.sub(y, axis=0).pow(2).mean()
    print(mse.round(3))
    return mse.to_dict()


# %% wrong degree-off-by-one: adds one for the intercept
def training_error(model, X, y):
    model.fit(X, y)
    r = y.reshape(-1, 1) - np.reshape(model.predict(X), (-1, 1))
    return (r.T @ r).item() / len(y)


def compare_fitters(X, y, degree):
    makers = (PolynomialRegressionSVD, PolynomialRegressionGD, make_sklearn_model)
    return {k: training_error(f(degree + 1), X, y) for k, f in zip(["svd", "gd", "sklearn"], makers)}


# %% wrong constant-answer: renamed parameters, reads the lesson globals
def compare_fitters(X_data, y_data, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = mean_squared_error(y, model.predict(X))
    return errors


# %% wrong broadcast-residual: column y less flat predictions
def compare_fitters(X, y, degree):
    svd = PolynomialRegressionSVD(degree)
    gd = PolynomialRegressionGD(degree)
    sk = make_sklearn_model(degree)
    svd.fit(X, y)
    gd.fit(X, y)
    sk.fit(X, y)
    e1 = np.mean((svd.predict(X) - y[:, None]) ** 2)
    e2 = np.mean((gd.predict(X) - y[:, None]) ** 2)
    e3 = np.mean((sk.predict(X) - y[:, None]) ** 2)
    return dict(svd=e1, gd=e2, sklearn=e3)


# %% wrong array-as-number: float of a 1 x 1
def training_error(model, X, y):
    model.fit(X, y)
    r = y.reshape(-1, 1) - np.reshape(model.predict(X), (-1, 1))
    return float(r.T @ r) / len(y)


def compare_fitters(X, y, degree):
    makers = (PolynomialRegressionSVD, PolynomialRegressionGD, make_sklearn_model)
    return {k: training_error(f(degree), X, y) for k, f in zip(["svd", "gd", "sklearn"], makers)}


# %% wrong stale-state: result dict as a default argument
def compare_fitters(X, y, degree, errors={}):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = mean_squared_error(y, model.predict(X))
    return errors


# %% wrong mutates-input: centres X in place first
def compare_fitters(X, y, degree):
    X -= X.mean()
    svd = PolynomialRegressionSVD(degree)
    gd = PolynomialRegressionGD(degree)
    sk = make_sklearn_model(degree)
    svd.fit(X, y)
    gd.fit(X, y)
    sk.fit(X, y)
    e1 = np.mean((svd.predict(X) - y) ** 2)
    e2 = np.mean((gd.predict(X) - y) ** 2)
    e3 = np.mean((sk.predict(X) - y) ** 2)
    return dict(svd=e1, gd=e2, sklearn=e3)


# %% wrong: rounds to six places
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = round(mean_squared_error(y, model.predict(X)), 6)
    return errors


# %% wrong: descent is given settings of its own, not its defaults
def compare_fitters(X, y, degree):
    svd = PolynomialRegressionSVD(degree)
    gd = PolynomialRegressionGD(degree, learning_rate=0.01, n_iter=500)
    sk = make_sklearn_model(degree)
    svd.fit(X, y)
    gd.fit(X, y)
    sk.fit(X, y)
    e1 = np.mean((svd.predict(X) - y) ** 2)
    e2 = np.mean((gd.predict(X) - y) ** 2)
    e3 = np.mean((sk.predict(X) - y) ** 2)
    return dict(svd=e1, gd=e2, sklearn=e3)


# %% right: loop over a dict
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = np.mean((model.predict(X) - y) ** 2)
    return errors


# %% right: written out three times, mean_squared_error, printing
def compare_fitters(X, y, degree):
    a = PolynomialRegressionSVD(degree)
    a.fit(X, y)
    b = PolynomialRegressionGD(degree)
    b.fit(X, y)
    c = make_sklearn_model(degree).fit(X, y)
    result = dict(
        svd=mean_squared_error(y, a.predict(X)),
        gd=mean_squared_error(y, b.predict(X)),
        sklearn=mean_squared_error(y, c.predict(X)),
    )
    print(result)
    return result


# %% right: pandas table of predictions
import pandas as pd


def compare_fitters(X, y, degree):
    table = pd.DataFrame()
    for name, build in zip(
        ["sklearn", "svd", "gd"], [make_sklearn_model, PolynomialRegressionSVD, PolynomialRegressionGD]
    ):
        m = build(degree)
        m.fit(X.copy(), y.copy())
        table[name] = np.ravel(m.predict(X.copy()))
    return table.sub(y, axis=0).pow(2).mean().to_dict()


# %% right: helper with plain Python sums, one row at a time
def training_error(model, X, y):
    model.fit(X, y)
    total = 0.0
    for i in range(len(y)):
        total += (np.ravel(model.predict(X[i : i + 1]))[0] - y[i]) ** 2
    return float(total / len(y))


def compare_fitters(X, y, degree):
    return {
        "svd": training_error(PolynomialRegressionSVD(degree), X, y),
        "gd": training_error(PolynomialRegressionGD(degree), X, y),
        "sklearn": training_error(make_sklearn_model(degree), X, y),
    }


# %% wrong wrong-error-measure: RMSE
import pandas as pd


def compare_fitters(X, y, degree):
    table = pd.DataFrame()
    for name, build in zip(
        ["sklearn", "svd", "gd"], [make_sklearn_model, PolynomialRegressionSVD, PolynomialRegressionGD]
    ):
        m = build(degree)
        m.fit(X.copy(), y.copy())
        table[name] = np.ravel(m.predict(X.copy()))
    return table.sub(y, axis=0).pow(2).mean().pow(0.5).to_dict()


# %% wrong wrong-error-measure: half the MSE
def training_error(model, X, y):
    model.fit(X, y)
    total = 0.0
    for i in range(len(y)):
        total += (np.ravel(model.predict(X[i : i + 1]))[0] - y[i]) ** 2
    return float(total / (2 * len(y)))


def compare_fitters(X, y, degree):
    return {
        "svd": training_error(PolynomialRegressionSVD(degree), X, y),
        "gd": training_error(PolynomialRegressionGD(degree), X, y),
        "sklearn": training_error(make_sklearn_model(degree), X, y),
    }


# %% wrong same-model-thrice: copy and paste predicts with a for gd
def compare_fitters(X, y, degree):
    a = PolynomialRegressionSVD(degree)
    a.fit(X, y)
    b = PolynomialRegressionGD(degree)
    b.fit(X, y)
    c = make_sklearn_model(degree).fit(X, y)
    result = dict(
        svd=mean_squared_error(y, a.predict(X)),
        gd=mean_squared_error(y, a.predict(X)),
        sklearn=mean_squared_error(y, c.predict(X)),
    )
    print(result)
    return result


# %% wrong same-model-thrice: SVD class built under gd
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionSVD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = np.mean((model.predict(X) - y) ** 2)
    return errors


# %% wrong broadcast-residual: y made a column
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = np.mean((model.predict(X) - y.reshape(-1, 1)) ** 2)
    return errors


# %% wrong degree-ignored: degree 2 typed in
import pandas as pd


def compare_fitters(X, y, degree):
    table = pd.DataFrame()
    for name, build in zip(
        ["sklearn", "svd", "gd"], [make_sklearn_model, PolynomialRegressionSVD, PolynomialRegressionGD]
    ):
        m = build(2)
        m.fit(X.copy(), y.copy())
        table[name] = np.ravel(m.predict(X.copy()))
    return table.sub(y, axis=0).pow(2).mean().to_dict()


# %% wrong degree-ignored: only the pipeline has 2 typed in
def compare_fitters(X, y, degree):
    a = PolynomialRegressionSVD(degree)
    a.fit(X, y)
    b = PolynomialRegressionGD(degree)
    b.fit(X, y)
    c = make_sklearn_model(2).fit(X, y)
    result = dict(
        svd=mean_squared_error(y, a.predict(X)),
        gd=mean_squared_error(y, b.predict(X)),
        sklearn=mean_squared_error(y, c.predict(X)),
    )
    print(result)
    return result


# %% wrong degree-off-by-one: degree + 1
import pandas as pd


def compare_fitters(X, y, degree):
    table = pd.DataFrame()
    for name, build in zip(
        ["sklearn", "svd", "gd"], [make_sklearn_model, PolynomialRegressionSVD, PolynomialRegressionGD]
    ):
        m = build(degree + 1)
        m.fit(X.copy(), y.copy())
        table[name] = np.ravel(m.predict(X.copy()))
    return table.sub(y, axis=0).pow(2).mean().to_dict()


# %% wrong constant-answer: parameters renamed, body reads the lesson X and y
def compare_fitters(inputs, targets, degree):
    a = PolynomialRegressionSVD(degree)
    a.fit(X, y)
    b = PolynomialRegressionGD(degree)
    b.fit(X, y)
    c = make_sklearn_model(degree).fit(X, y)
    result = dict(
        svd=mean_squared_error(y, a.predict(X)),
        gd=mean_squared_error(y, b.predict(X)),
        sklearn=mean_squared_error(y, c.predict(X)),
    )
    print(result)
    return result


# %% wrong stale-state: one dict outside the function
errors = {}


def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = np.mean((model.predict(X) - y) ** 2)
    return errors


# %% wrong mutates-input: y centred in place
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    y -= y.mean()
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = np.mean((model.predict(X) - y) ** 2)
    return errors


# %% wrong array-as-number: float of a length 1 prediction
def training_error(model, X, y):
    model.fit(X, y)
    total = 0.0
    for i in range(len(y)):
        total += (float(model.predict(X[i : i + 1])) - y[i]) ** 2
    return float(total / len(y))


def compare_fitters(X, y, degree):
    return {
        "svd": training_error(PolynomialRegressionSVD(degree), X, y),
        "gd": training_error(PolynomialRegressionGD(degree), X, y),
        "sklearn": training_error(make_sklearn_model(degree), X, y),
    }


# %% wrong missing-brackets wrong-error-measure: only y is squared
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = np.mean(model.predict(X) - y**2)
    return errors


# %% wrong stopped-early: descent given its own short settings
def compare_fitters(X, y, degree):
    a = PolynomialRegressionSVD(degree)
    a.fit(X, y)
    b = PolynomialRegressionGD(degree, learning_rate=0.001, n_iter=500)
    b.fit(X, y)
    c = make_sklearn_model(degree).fit(X, y)
    result = dict(
        svd=mean_squared_error(y, a.predict(X)),
        gd=mean_squared_error(y, b.predict(X)),
        sklearn=mean_squared_error(y, c.predict(X)),
    )
    print(result)
    return result


# %% wrong: rounded to 6 places
def training_error(model, X, y):
    model.fit(X, y)
    total = 0.0
    for i in range(len(y)):
        total += (np.ravel(model.predict(X[i : i + 1]))[0] - y[i]) ** 2
    return round(float(total / len(y)), 6)


def compare_fitters(X, y, degree):
    return {
        "svd": training_error(PolynomialRegressionSVD(degree), X, y),
        "gd": training_error(PolynomialRegressionGD(degree), X, y),
        "sklearn": training_error(make_sklearn_model(degree), X, y),
    }


# %% wrong: fitted on the first 80% of the rows
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        cut = int(0.8 * len(y))
        model.fit(X[:cut], y[:cut])
        errors[name] = np.mean((model.predict(X) - y) ** 2)
    return errors


# %% right: loop over a dict
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = np.mean((np.ravel(model.predict(X)) - y) ** 2)
    return errors


# %% right: written out, sklearn's metric
def compare_fitters(X, y, degree):
    a = PolynomialRegressionSVD(degree)
    a.fit(X, y)
    b = PolynomialRegressionGD(degree=degree)
    b.fit(X, y)
    c = make_sklearn_model(degree).fit(X, y)
    return dict(
        sklearn=mean_squared_error(y, c.predict(X)),
        gd=mean_squared_error(y, b.predict(X)),
        svd=mean_squared_error(y, a.predict(X)),
    )


# %% right: pandas residual table, printed
import pandas as pd


def compare_fitters(X, y, degree):
    table = pd.DataFrame()
    for key, build in zip(
        ["svd", "gd", "sklearn"], [PolynomialRegressionSVD, PolynomialRegressionGD, make_sklearn_model]
    ):
        m = build(degree)
        m.fit(X.copy(), y.copy())
        table[key] = y - np.ravel(m.predict(X.copy()))
    result = table.pow(2).mean()
    print(result)
    return result.to_dict()


# %% right: plain Python sums
import math


def compare_fitters(X, y, degree):
    def score(model):
        model.fit(X, y)
        return math.fsum((p - t) ** 2 for p, t in zip(np.ravel(model.predict(X)), y)) / len(y)

    return {
        "svd": score(PolynomialRegressionSVD(degree)),
        "gd": score(PolynomialRegressionGD(degree)),
        "sklearn": score(make_sklearn_model(degree)),
    }


# %% wrong wrong-error-measure: RMSE
import pandas as pd


def compare_fitters(X, y, degree):
    table = pd.DataFrame()
    for key, build in zip(
        ["svd", "gd", "sklearn"], [PolynomialRegressionSVD, PolynomialRegressionGD, make_sklearn_model]
    ):
        m = build(degree)
        m.fit(X.copy(), y.copy())
        table[key] = y - np.ravel(m.predict(X.copy()))
    result = table.pow(2).mean() ** 0.5
    print(result)
    return result.to_dict()


# %% wrong wrong-error-measure: half MSE
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = 0.5 * np.mean((np.ravel(model.predict(X)) - y) ** 2)
    return errors


# %% wrong wrong-error-measure: variance with ddof 1
import pandas as pd


def compare_fitters(X, y, degree):
    table = pd.DataFrame()
    for key, build in zip(
        ["svd", "gd", "sklearn"], [PolynomialRegressionSVD, PolynomialRegressionGD, make_sklearn_model]
    ):
        m = build(degree)
        m.fit(X.copy(), y.copy())
        table[key] = y - np.ravel(m.predict(X.copy()))
    result = table.var()
    print(result)
    return result.to_dict()


# %% wrong same-model-thrice: pasted line keeps a
def compare_fitters(X, y, degree):
    a = PolynomialRegressionSVD(degree)
    a.fit(X, y)
    b = PolynomialRegressionGD(degree=degree)
    b.fit(X, y)
    c = make_sklearn_model(degree).fit(X, y)
    return dict(
        sklearn=mean_squared_error(y, c.predict(X)),
        gd=mean_squared_error(y, a.predict(X)),
        svd=mean_squared_error(y, a.predict(X)),
    )


# %% wrong same-model-thrice: names out of order
import pandas as pd


def compare_fitters(X, y, degree):
    table = pd.DataFrame()
    for key, build in zip(
        ["svd", "sklearn", "gd"], [PolynomialRegressionSVD, PolynomialRegressionGD, make_sklearn_model]
    ):
        m = build(degree)
        m.fit(X.copy(), y.copy())
        table[key] = y - np.ravel(m.predict(X.copy()))
    result = table.pow(2).mean()
    print(result)
    return result.to_dict()


# %% wrong broadcast-residual: y as a column
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = np.mean((np.ravel(model.predict(X)) - y[:, None]) ** 2)
    return errors


# %% wrong degree-ignored: 2 typed in
import pandas as pd


def compare_fitters(X, y, degree):
    table = pd.DataFrame()
    for key, build in zip(
        ["svd", "gd", "sklearn"], [PolynomialRegressionSVD, PolynomialRegressionGD, make_sklearn_model]
    ):
        m = build(2)
        m.fit(X.copy(), y.copy())
        table[key] = y - np.ravel(m.predict(X.copy()))
    result = table.pow(2).mean()
    print(result)
    return result.to_dict()


# %% wrong degree-off-by-one: degree + 1
import pandas as pd


def compare_fitters(X, y, degree):
    table = pd.DataFrame()
    for key, build in zip(
        ["svd", "gd", "sklearn"], [PolynomialRegressionSVD, PolynomialRegressionGD, make_sklearn_model]
    ):
        m = build(degree + 1)
        m.fit(X.copy(), y.copy())
        table[key] = y - np.ravel(m.predict(X.copy()))
    result = table.pow(2).mean()
    print(result)
    return result.to_dict()


# %% wrong constant-answer: uses the lesson's X and y
def compare_fitters(X_data, y_data, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = np.mean((np.ravel(model.predict(X)) - y) ** 2)
    return errors


# %% wrong stale-state: dict outside the function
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


# %% wrong mutates-input: X standardised in place
def compare_fitters(X, y, degree):
    X -= X.mean()
    X /= X.std()
    a = PolynomialRegressionSVD(degree)
    a.fit(X, y)
    b = PolynomialRegressionGD(degree=degree)
    b.fit(X, y)
    c = make_sklearn_model(degree).fit(X, y)
    return dict(
        sklearn=mean_squared_error(y, c.predict(X)),
        gd=mean_squared_error(y, b.predict(X)),
        svd=mean_squared_error(y, a.predict(X)),
    )


# %% wrong array-as-number: float of a 1 x 1
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    for name, model in models.items():
        model.fit(X, y)
        r = (np.ravel(model.predict(X)) - y).reshape(-1, 1)
        errors[name] = float(r.T @ r) / len(y)
    return errors


# %% wrong stopped-early: own settings for the descent
def compare_fitters(X, y, degree):
    a = PolynomialRegressionSVD(degree)
    a.fit(X, y)
    b = PolynomialRegressionGD(degree=degree, learning_rate=0.001, n_iter=1000)
    b.fit(X, y)
    c = make_sklearn_model(degree).fit(X, y)
    return dict(
        sklearn=mean_squared_error(y, c.predict(X)),
        gd=mean_squared_error(y, b.predict(X)),
        svd=mean_squared_error(y, a.predict(X)),
    )


# %% wrong: rounded to 6 places
import pandas as pd


def compare_fitters(X, y, degree):
    table = pd.DataFrame()
    for key, build in zip(
        ["svd", "gd", "sklearn"], [PolynomialRegressionSVD, PolynomialRegressionGD, make_sklearn_model]
    ):
        m = build(degree)
        m.fit(X.copy(), y.copy())
        table[key] = y - np.ravel(m.predict(X.copy()))
    result = table.pow(2).mean()
    print(result)
    return result.round(6).to_dict()


# %% wrong: fits and scores on 80% of the rows
def compare_fitters(X, y, degree):
    models = {
        "svd": PolynomialRegressionSVD(degree),
        "gd": PolynomialRegressionGD(degree),
        "sklearn": make_sklearn_model(degree),
    }
    errors = {}
    cut = int(0.8 * len(y))
    X, y = X[:cut], y[:cut]
    for name, model in models.items():
        model.fit(X, y)
        errors[name] = np.mean((np.ravel(model.predict(X)) - y) ** 2)
    return errors
