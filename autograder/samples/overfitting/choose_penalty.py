# %% right: argmin
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, alpha, k) for alpha in alphas]
    return alphas[np.argmin(errors)]


# %% right: a running best, with printing
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = None, float("inf")
    for alpha in sorted(alphas, reverse=True):
        error = cross_validated_mse(X, y, degree, alpha, k)
        print(alpha, error)
        if error < lowest:
            best, lowest = alpha, error
    return best


# %% right: scikit-learn's grid search
from sklearn.model_selection import GridSearchCV


def choose_penalty(X, y, degree, alphas, k):
    model = make_pipeline(PolynomialFeatures(degree), StandardScaler(), Ridge())
    search = GridSearchCV(model, {"ridge__alpha": alphas}, cv=k, scoring="neg_mean_squared_error")
    return search.fit(X, y).best_params_["ridge__alpha"]


# %% wrong penalty-not-returned: its position
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, alpha, k) for alpha in alphas]
    return np.argmin(errors)


# %% wrong penalty-not-returned: its error
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, alpha, k) for alpha in alphas]
    return min(errors)


# %% wrong highest-error: argmax
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, alpha, k) for alpha in alphas]
    return alphas[np.argmax(errors)]


# %% wrong weakest-penalty: judged by the training error
def choose_penalty(X, y, degree, alphas, k):
    columns = design_matrix(X, degree, X)
    return min(alphas, key=lambda alpha: np.mean((columns @ ridge_fit(columns, y, alpha) - y) ** 2))


# %% wrong wrong-folds: always five folds
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, degree, alpha, 5) for alpha in alphas]
    return alphas[np.argmin(errors)]


# %% wrong: the middle candidate
def choose_penalty(X, y, degree, alphas, k):
    return sorted(alphas)[len(alphas) // 2]


# %% wrong constant-answer: the docstring's example
def choose_penalty(X, y, degree, alphas, k):
    return 1.0


# %% wrong: each penalty is halved before it is tried
def choose_penalty(X, y, degree, alphas, k):
    return min(alphas, key=lambda alpha: cross_validated_mse(X, y, degree, alpha / 2, k))


# %% wrong: each penalty is doubled before it is tried
def choose_penalty(X, y, degree, alphas, k):
    return min(alphas, key=lambda alpha: cross_validated_mse(X, y, degree, 2 * alpha, k))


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


# %% wrong start-never-beaten: the lowest error so far starts at a million
def choose_penalty(X, y, degree, alphas, k):
    best, lowest = alphas[0], 1e6
    for alpha in alphas:
        error = cross_validated_mse(X, y, degree, alpha, k)
        if error < lowest:
            best, lowest = alpha, error
    return best


# %% wrong degree-ignored: 20 typed in
def choose_penalty(X, y, degree, alphas, k):
    errors = [cross_validated_mse(X, y, 20, alpha, k) for alpha in alphas]
    return alphas[np.argmin(errors)]


# %% wrong mutates-input: centres y in place
def choose_penalty(X, y, degree, alphas, k):
    y -= np.mean(y)
    errors = [cross_validated_mse(X, y, degree, alpha, k) for alpha in alphas]
    return alphas[np.argmin(errors)]


# %% wrong wrong-error-measure: a grid search with its default score, R^2
from sklearn.model_selection import GridSearchCV


def choose_penalty(X, y, degree, alphas, k):
    model = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge())
    return GridSearchCV(model, {"ridge__alpha": alphas}, cv=k).fit(X, y).best_params_["ridge__alpha"]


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


# %% wrong start-never-beaten: None, with an error of 1000
def choose_penalty(X, y, degree, alphas, k):
    best, best_error = None, 1000
    for alpha in alphas:
        error = cross_validated_mse(X, y, degree, alpha, k)
        if error < best_error:
            best, best_error = alpha, error
    return best
