# %% right: running best
def choose_penalty(X, y, degree, alphas, k):
    best = None
    lowest = None
    for alpha in alphas:
        error = cross_validated_mse(X, y, degree, alpha, k)
        if best is None or error < lowest:
            best = alpha
            lowest = error
    return best


# %% right: idxmin of a Series
import pandas as pd


def choose_penalty(X, y, degree, alphas, k):
    return pd.Series({a: cross_validated_mse(X, y, degree, alpha=a, k=k) for a in alphas}).idxmin()


# %% right: grid search
from sklearn.model_selection import GridSearchCV, KFold


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge())
    grid = {"ridge__alpha": alphas}
    search = GridSearchCV(pipe, grid, cv=KFold(k), scoring="neg_mean_squared_error", refit=False)
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% right: sorted pairs
def choose_penalty(X, y, degree, alphas, k):
    return sorted((cross_validated_mse(X, y, degree, a, k), a) for a in set(alphas))[0][1]


# %% wrong highest-error: negates the error and still takes the minimum
def choose_penalty(X, y, degree, alphas, k):
    scores = [-cross_validated_mse(X, y, degree, a, k) for a in alphas]
    return alphas[scores.index(min(scores))]


# %% wrong weakest-penalty: judged on the training rows
def choose_penalty(X, y, degree, alphas, k):
    A = design_matrix(X, degree, X)
    return min(alphas, key=lambda a: np.mean((A @ ridge_fit(A, y, a) - y) ** 2))


# %% wrong penalty-not-returned: takes the wrong half of the pair
def choose_penalty(X, y, degree, alphas, k):
    return min((cross_validated_mse(X, y, degree, a, k), a) for a in alphas)[0]


# %% wrong wrong-folds: always five folds
def choose_penalty(X, y, degree, alphas, k):
    return min(alphas, key=lambda a: cross_validated_mse(X, y, degree, a, 5))


# %% wrong: stops at the first rise along the sorted candidates
def choose_penalty(X, y, degree, alphas, k):
    lowest = np.inf
    for alpha in sorted(alphas):
        error = cross_validated_mse(X, y, degree, alpha, k)
        if error > lowest:
            break
        best = alpha
        lowest = error
    return best


# %% right: min with key
def choose_penalty(X, y, degree, alphas, k):
    return min(alphas, key=lambda a: cross_validated_mse(X, y, degree, a, k))


# %% right: running best
def choose_penalty(X, y, degree, alphas, k):
    best = None
    lowest = float("inf")
    for alpha in alphas:
        error = cross_validated_mse(X, y, degree, alpha, k)
        if error < lowest:
            lowest = error
            best = alpha
    return best


# %% right: idxmin
def choose_penalty(X, y, degree, alphas, k):
    import pandas as pd

    return pd.Series({a: cross_validated_mse(X, y, degree, a, k) for a in alphas}).idxmin()


# %% right: grid search
def choose_penalty(X, y, degree, alphas, k):
    from sklearn.model_selection import GridSearchCV

    model = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge())
    search = GridSearchCV(model, {"ridge__alpha": alphas}, cv=k, scoring="neg_mean_squared_error")
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% wrong highest-error: max
def choose_penalty(X, y, degree, alphas, k):
    return max(alphas, key=lambda a: cross_validated_mse(X, y, degree, a, k))


# %% wrong penalty-not-returned: error
def choose_penalty(X, y, degree, alphas, k):
    best = None
    lowest = float("inf")
    for alpha in alphas:
        error = cross_validated_mse(X, y, degree, alpha, k)
        if error < lowest:
            lowest = error
            best = alpha
    return lowest


# %% wrong: stops at the first rise
def choose_penalty(X, y, degree, alphas, k):
    best = None
    lowest = float("inf")
    for alpha in alphas:
        error = cross_validated_mse(X, y, degree, alpha, k)
        if error < lowest:
            lowest = error
            best = alpha
        else:
            break
    return best


# %% wrong start-never-beaten: starting best of 1000
def choose_penalty(X, y, degree, alphas, k):
    best = alphas[0]
    lowest = 1000
    for alpha in alphas:
        error = cross_validated_mse(X, y, degree, alpha, k)
        if error < lowest:
            lowest = error
            best = alpha
    return best


# %% right: argmin
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, alpha, k) for alpha in alphas]
    return alphas[np.argmin(errors)]


# %% right: running best
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for alpha in alphas:
        error = cross_validated_mse(X, y, degree, alpha, k)
        if error < lowest:
            best, lowest = alpha, error
    return best


# %% right: GridSearchCV
from sklearn.model_selection import GridSearchCV, KFold


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge())
    search = GridSearchCV(pipe, {"ridge__alpha": alphas}, cv=KFold(k), scoring="neg_mean_squared_error")
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% right: pandas idxmin, prints
import pandas as pd


def choose_penalty(X, y, degree, alphas, k):
    table = pd.Series({a: cross_validated_mse(X, y, degree=degree, alpha=a, k=k) for a in sorted(alphas)})
    print(table)
    return table.idxmin()


# %% wrong penalty-not-returned: the position
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, alpha, k) for alpha in alphas]
    return np.argmin(errors)


# %% wrong penalty-not-returned: the error
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for alpha in alphas:
        error = cross_validated_mse(X, y, degree, alpha, k)
        if error < lowest:
            best, lowest = alpha, error
    return lowest


# %% wrong weakest-penalty fit-on-validation: training error
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for alpha in alphas:
        A = design_matrix(X, degree, X)
        error = np.mean((A @ ridge_fit(A, y, alpha) - y) ** 2)
        if error < lowest:
            best, lowest = alpha, error
    return best


# %% wrong weakest-penalty: min of (alpha, error) pairs
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, alpha, k) for alpha in alphas]
    return min(zip(alphas, errors))[0]


# %% wrong highest-error: argmax
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, alpha, k) for alpha in alphas]
    return alphas[np.argmax(errors)]


# %% wrong highest-error: scorer taken as greater is better
from sklearn.metrics import make_scorer, mean_squared_error
from sklearn.model_selection import GridSearchCV, KFold


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge())
    search = GridSearchCV(
        pipe, {"ridge__alpha": alphas}, cv=KFold(k), scoring=make_scorer(mean_squared_error)
    )
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% wrong degree-ignored: 20 typed in
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, 20, alpha, k) for alpha in alphas]
    return alphas[np.argmin(errors)]


# %% wrong wrong-folds: always five folds
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for alpha in alphas:
        error = cross_validated_mse(X, y, degree, alpha, 5)
        if error < lowest:
            best, lowest = alpha, error
    return best


# %% wrong wrong-folds: shuffled folds
from sklearn.model_selection import GridSearchCV, KFold


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge())
    search = GridSearchCV(
        pipe,
        {"ridge__alpha": alphas},
        cv=KFold(k, shuffle=True, random_state=1),
        scoring="neg_mean_squared_error",
    )
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% wrong wrong-error-measure: mean absolute error
from sklearn.model_selection import GridSearchCV, KFold


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge())
    search = GridSearchCV(pipe, {"ridge__alpha": alphas}, cv=KFold(k), scoring="neg_mean_absolute_error")
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% wrong scaled-before-split: RidgeCV on one design matrix
from sklearn.linear_model import RidgeCV


def choose_penalty(X, y, degree, alphas, k):
    Z = design_matrix(X, degree, X)[:, 1:]
    return RidgeCV(alphas=alphas, cv=k, scoring="neg_mean_squared_error").fit(Z, y).alpha_


# %% wrong unscaled-features: no scaler in the search
from sklearn.model_selection import GridSearchCV, KFold


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(PolynomialFeatures(degree, include_bias=False), Ridge())
    search = GridSearchCV(pipe, {"ridge__alpha": alphas}, cv=KFold(k), scoring="neg_mean_squared_error")
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% wrong penalty-ignored: 1.0 passed for every candidate
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, 1.0, k) for alpha in alphas]
    return alphas[np.argmin(errors)]


# %% wrong constant-answer: lesson data
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X_quadratic, y_quadratic, degree, alpha, k) for alpha in alphas]
    return alphas[np.argmin(errors)]


# %% wrong stale-state: errors remembered by alpha
seen = {}


def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for alpha in alphas:
        if alpha not in seen:
            seen[alpha] = cross_validated_mse(X, y, degree, alpha, k)
        error = seen[alpha]
        if error < lowest:
            best, lowest = alpha, error
    return best


# %% wrong mutates-input: centres y in place
def choose_penalty(X, y, degree, alphas, k):
    y -= np.mean(y)
    errors = [cross_validated_mse(X, y, degree, alpha, k) for alpha in alphas]
    return alphas[np.argmin(errors)]


# %% wrong: errors of the sorted list index the unsorted one
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, alpha, k) for alpha in sorted(alphas)]
    return alphas[np.argmin(errors)]


# %% wrong: stops at the first rise
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for alpha in alphas:
        error = cross_validated_mse(X, y, degree, alpha, k)
        if error < lowest:
            best, lowest = alpha, error
        else:
            break
    return best


# %% right: argmin
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, alpha, k) for alpha in alphas]
    return alphas[int(np.argmin(errors))]


# %% right: running best, prints
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for a in alphas:
        e = cross_validated_mse(X, y, degree, a, k)
        print(f"alpha {a:g}: {e:.4f}")
        if e < lowest:
            best, lowest = a, e
    return best


# %% right: GridSearchCV
from sklearn.model_selection import GridSearchCV, KFold


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(solver="svd")
    )
    search = GridSearchCV(
        pipe, {"ridge__alpha": list(alphas)}, cv=KFold(k), scoring="neg_mean_squared_error", refit=False
    )
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% right: pandas idxmin
import pandas as pd


def choose_penalty(X, y, degree, alphas, k):
    s = pd.Series({a: cross_validated_mse(X, y, degree=degree, alpha=a, k=k) for a in sorted(alphas)})
    return s.idxmin()


# %% wrong penalty-not-returned position-for-decision: the position
import pandas as pd


def choose_penalty(X, y, degree, alphas, k):
    s = pd.Series({a: cross_validated_mse(X, y, degree=degree, alpha=a, k=k) for a in sorted(alphas)})
    return s.argmin()


# %% wrong penalty-not-returned: the error
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for a in alphas:
        e = cross_validated_mse(X, y, degree, a, k)
        print(f"alpha {a:g}: {e:.4f}")
        if e < lowest:
            best, lowest = a, e
    return lowest


# %% wrong highest-error: argmax
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, alpha, k) for alpha in alphas]
    return alphas[int(np.argmax(errors))]


# %% wrong weakest-penalty fit-on-validation: training error
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for a in alphas:
        A = design_matrix(X, degree, X)
        e = np.mean((A @ ridge_fit(A, y, a) - y) ** 2)
        print(f"alpha {a:g}: {e:.4f}")
        if e < lowest:
            best, lowest = a, e
    return best


# %% wrong weakest-penalty: min of (alpha, error) pairs
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, alpha, k) for alpha in alphas]
    return min(zip(alphas, errors))[0]


# %% wrong degree-ignored: degree 20 typed in
import pandas as pd


def choose_penalty(X, y, degree, alphas, k):
    s = pd.Series({a: cross_validated_mse(X, y, degree=20, alpha=a, k=k) for a in sorted(alphas)})
    return s.idxmin()


# %% wrong constant-answer wrong-folds: k is always 5
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for a in alphas:
        e = cross_validated_mse(X, y, degree, a, 5)
        print(f"alpha {a:g}: {e:.4f}")
        if e < lowest:
            best, lowest = a, e
    return best


# %% wrong constant-answer: the lesson data
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X_quadratic, y_quadratic, degree, alpha, k) for alpha in alphas]
    return alphas[int(np.argmin(errors))]


# %% wrong wrong-folds: shuffled
from sklearn.model_selection import GridSearchCV, KFold


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(solver="svd")
    )
    search = GridSearchCV(
        pipe,
        {"ridge__alpha": list(alphas)},
        cv=KFold(k, shuffle=True, random_state=0),
        scoring="neg_mean_squared_error",
        refit=False,
    )
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% wrong wrong-error-measure: default R2 scoring
from sklearn.model_selection import GridSearchCV, KFold


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(solver="svd")
    )
    search = GridSearchCV(pipe, {"ridge__alpha": list(alphas)}, cv=KFold(k), refit=False)
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% wrong one-fold-only: first split only
from sklearn.model_selection import GridSearchCV, KFold


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(solver="svd")
    )
    search = GridSearchCV(
        pipe,
        {"ridge__alpha": list(alphas)},
        cv=[next(KFold(k).split(X))],
        scoring="neg_mean_squared_error",
        refit=False,
    )
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% wrong unscaled-features: no scaler
from sklearn.model_selection import GridSearchCV, KFold


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(PolynomialFeatures(degree, include_bias=False), Ridge(solver="svd"))
    search = GridSearchCV(
        pipe, {"ridge__alpha": list(alphas)}, cv=KFold(k), scoring="neg_mean_squared_error", refit=False
    )
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% wrong scaled-before-split: design matrix from all rows
from sklearn.model_selection import GridSearchCV, KFold


def choose_penalty(X, y, degree, alphas, k):
    X = design_matrix(X, degree, X)[:, 1:]
    pipe = make_pipeline(Ridge(solver="svd"))
    search = GridSearchCV(
        pipe, {"ridge__alpha": list(alphas)}, cv=KFold(k), scoring="neg_mean_squared_error", refit=False
    )
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% wrong stale-state: errors cached by alpha
seen = {}


def choose_penalty(X, y, degree, alphas, k):
    for a in alphas:
        if a not in seen:
            seen[a] = cross_validated_mse(X, y, degree, a, k)
    return min(alphas, key=seen.get)


# %% wrong mutates-input: centres y in place
def choose_penalty(X, y, degree, alphas, k):
    y -= y.mean()
    errors = [cross_validated_mse(X, y, degree, alpha, k) for alpha in alphas]
    return alphas[int(np.argmin(errors))]


# %% wrong: errors in sorted order, index into the unsorted list
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, alpha, k) for alpha in sorted(alphas)]
    return alphas[int(np.argmin(errors))]


# %% wrong: stops when the error first rises
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for a in alphas:
        e = cross_validated_mse(X, y, degree, a, k)
        print(f"alpha {a:g}: {e:.4f}")
        if e < lowest:
            best, lowest = a, e
        else:
            break
    return best


# %% right: argmin
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, a, k) for a in alphas]
    return alphas[int(np.argmin(errors))]


# %% right: running best, printing
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for alpha in sorted(alphas):
        error = cross_validated_mse(X, y, degree, alpha, k)
        print(alpha, error)
        if error < lowest:
            best, lowest = alpha, error
    return best


# %% right: GridSearchCV
from sklearn.model_selection import GridSearchCV


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge())
    search = GridSearchCV(pipe, {"ridge__alpha": alphas}, cv=k, scoring="neg_mean_squared_error")
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% right: pandas idxmin
import pandas as pd


def choose_penalty(X, y, degree, alphas, k):
    scores = pd.Series({a: cross_validated_mse(X, y, degree=degree, alpha=a, k=k) for a in alphas})
    return scores.idxmin()


# %% wrong penalty-not-returned: position
import pandas as pd


def choose_penalty(X, y, degree, alphas, k):
    scores = pd.Series({a: cross_validated_mse(X, y, degree=degree, alpha=a, k=k) for a in alphas})
    return scores.argmin()


# %% wrong penalty-not-returned: error
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for alpha in sorted(alphas):
        error = cross_validated_mse(X, y, degree, alpha, k)
        print(alpha, error)
        if error < lowest:
            best, lowest = alpha, error
    return lowest


# %% wrong highest-error: argmax
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, a, k) for a in alphas]
    return alphas[int(np.argmax(errors))]


# %% wrong weakest-penalty fit-on-validation: training error
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for alpha in sorted(alphas):
        A = design_matrix(X, degree, X)
        error = np.mean((A @ ridge_fit(A, y, alpha) - y) ** 2)
        print(alpha, error)
        if error < lowest:
            best, lowest = alpha, error
    return best


# %% wrong weakest-penalty: min over (alpha, error) pairs
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, a, k) for a in alphas]
    return min(zip(alphas, errors))[0]


# %% wrong wrong-folds: k not passed on
from sklearn.model_selection import GridSearchCV


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge())
    search = GridSearchCV(pipe, {"ridge__alpha": alphas}, scoring="neg_mean_squared_error")
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% wrong wrong-folds: 5 typed in
import pandas as pd


def choose_penalty(X, y, degree, alphas, k):
    scores = pd.Series({a: cross_validated_mse(X, y, degree=degree, alpha=a, k=5) for a in alphas})
    return scores.idxmin()


# %% wrong degree-ignored: 20 typed in
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, 20, a, k) for a in alphas]
    return alphas[int(np.argmin(errors))]


# %% wrong constant-answer: lesson data
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for alpha in sorted(alphas):
        error = cross_validated_mse(X_quadratic, y_quadratic, degree, alpha, k)
        print(alpha, error)
        if error < lowest:
            best, lowest = alpha, error
    return best


# %% wrong penalty-ignored: 1.0 passed for every candidate
import pandas as pd


def choose_penalty(X, y, degree, alphas, k):
    scores = pd.Series({a: cross_validated_mse(X, y, degree=degree, alpha=1.0, k=k) for a in alphas})
    return scores.idxmin()


# %% wrong unscaled-features: no scaler
from sklearn.model_selection import GridSearchCV


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(PolynomialFeatures(degree, include_bias=False), Ridge())
    search = GridSearchCV(pipe, {"ridge__alpha": alphas}, cv=k, scoring="neg_mean_squared_error")
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% wrong scaled-before-split: design matrix made once
from sklearn.model_selection import GridSearchCV


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(Ridge())
    search = GridSearchCV(pipe, {"ridge__alpha": alphas}, cv=k, scoring="neg_mean_squared_error")
    return search.fit(design_matrix(X, degree, X)[:, 1:], y).best_params_["ridge__alpha"]


# %% wrong stale-state: errors cached by alpha
seen = {}


def choose_penalty(X, y, degree, alphas, k):
    for a in alphas:
        if a not in seen:
            seen[a] = cross_validated_mse(X, y, degree, a, k)
    errors = [seen[a] for a in alphas]
    return alphas[int(np.argmin(errors))]


# %% wrong mutates-input: y centred in place
def choose_penalty(X, y, degree, alphas, k):
    y -= y.mean()
    errors = [cross_validated_mse(X, y, degree, a, k) for a in alphas]
    return alphas[int(np.argmin(errors))]


# %% wrong: errors of the sorted list index the unsorted one
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, a, k) for a in sorted(alphas)]
    return alphas[int(np.argmin(errors))]


# %% wrong: stops at the first rise, in the given order
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for alpha in alphas:
        error = cross_validated_mse(X, y, degree, alpha, k)
        print(alpha, error)
        if error < lowest:
            best, lowest = alpha, error
        else:
            break
    return best


# %% wrong start-never-beaten: lowest starts at 100
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = alphas[0], 100
    for alpha in sorted(alphas):
        error = cross_validated_mse(X, y, degree, alpha, k)
        print(alpha, error)
        if error < lowest:
            best, lowest = alpha, error
    return best


# %% right: argmin
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, a, k) for a in alphas]
    return alphas[int(np.argmin(errors))]


# %% right: running best, prints
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for alpha in sorted(alphas):
        error = cross_validated_mse(X, y, degree, alpha, k)
        print(alpha, error)
        if error < lowest:
            best, lowest = alpha, error
    return best


# %% right: GridSearchCV
from sklearn.model_selection import GridSearchCV, KFold


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge())
    search = GridSearchCV(
        pipe, {"ridge__alpha": alphas}, cv=KFold(k), scoring="neg_mean_squared_error", refit=False
    )
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% right: pandas idxmin
import pandas as pd


def choose_penalty(X, y, degree, alphas, k):
    return pd.Series({a: cross_validated_mse(X, y, degree, a, k) for a in alphas}).idxmin()


# %% wrong penalty-not-returned: position
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, a, k) for a in alphas]
    return int(np.argmin(errors))


# %% wrong penalty-not-returned: error
import pandas as pd


def choose_penalty(X, y, degree, alphas, k):
    return pd.Series({a: cross_validated_mse(X, y, degree, a, k) for a in alphas}).min()


# %% wrong highest-error: argmax
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, a, k) for a in alphas]
    return alphas[int(np.argmax(errors))]


# %% wrong weakest-penalty fit-on-validation: training error
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for alpha in sorted(alphas):
        A = design_matrix(X, degree, X)
        error = np.mean((A @ ridge_fit(A, y, alpha) - y) ** 2)
        print(alpha, error)
        if error < lowest:
            best, lowest = alpha, error
    return best


# %% wrong weakest-penalty: min over the keys of a dict
import pandas as pd


def choose_penalty(X, y, degree, alphas, k):
    return min({a: cross_validated_mse(X, y, degree, a, k) for a in alphas})


# %% wrong wrong-folds constant-answer: k typed as 5
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, a, 5) for a in alphas]
    return alphas[int(np.argmin(errors))]


# %% wrong wrong-folds: shuffled
from sklearn.model_selection import GridSearchCV, KFold


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge())
    search = GridSearchCV(
        pipe,
        {"ridge__alpha": alphas},
        cv=KFold(k, shuffle=True, random_state=1),
        scoring="neg_mean_squared_error",
        refit=False,
    )
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% wrong degree-ignored: 20 typed in
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for alpha in sorted(alphas):
        error = cross_validated_mse(X, y, 20, alpha, k)
        print(alpha, error)
        if error < lowest:
            best, lowest = alpha, error
    return best


# %% wrong constant-answer: lesson's data
import pandas as pd


def choose_penalty(X, y, degree, alphas, k):
    return pd.Series(
        {a: cross_validated_mse(X_quadratic, y_quadratic, degree, a, k) for a in alphas}
    ).idxmin()


# %% wrong wrong-error-measure: default R2 scoring
from sklearn.model_selection import GridSearchCV, KFold


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge())
    search = GridSearchCV(pipe, {"ridge__alpha": alphas}, cv=KFold(k), refit=False)
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% wrong unscaled-features: no scaler
from sklearn.model_selection import GridSearchCV, KFold


def choose_penalty(X, y, degree, alphas, k):
    pipe = make_pipeline(PolynomialFeatures(degree, include_bias=False), Ridge())
    search = GridSearchCV(
        pipe, {"ridge__alpha": alphas}, cv=KFold(k), scoring="neg_mean_squared_error", refit=False
    )
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% wrong stale-state: errors remembered by alpha
seen = {}


def choose_penalty(X, y, degree, alphas, k):
    errors = [seen.setdefault(a, cross_validated_mse(X, y, degree, a, k)) for a in alphas]
    return alphas[int(np.argmin(errors))]


# %% wrong mutates-input: y centred in place
def choose_penalty(X, y, degree, alphas, k):
    y -= y.mean()
    errors = [cross_validated_mse(X, y, degree, a, k) for a in alphas]
    return alphas[int(np.argmin(errors))]


# %% wrong: lowest never updated
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for alpha in sorted(alphas):
        error = cross_validated_mse(X, y, degree, alpha, k)
        print(alpha, error)
        if error < lowest:
            best = alpha
    return best


# %% wrong: errors of the sorted list index the unsorted one
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, a, k) for a in sorted(alphas)]
    return alphas[int(np.argmin(errors))]


# %% wrong: stops at the first rise
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for alpha in sorted(alphas):
        error = cross_validated_mse(X, y, degree, alpha, k)
        print(alpha, error)
        if error < lowest:
            best, lowest = alpha, error
        else:
            break
    return best
