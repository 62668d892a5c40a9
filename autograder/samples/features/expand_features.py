# %% right: scikit-learn, which this stub allows
def expand_features(X, degree):
    return PolynomialFeatures(degree).fit_transform(X)


# %% right: filters all tuples of exponents, so the order differs
def expand_features(X, degree):
    exponents = [p for p in itertools.product(range(degree + 1), repeat=X.shape[1]) if sum(p) <= degree]
    return np.array([np.prod(X**p, axis=1) for p in reversed(exponents)]).T


# %% right: recursion over plain lists
def monomials(row, degree):
    if not row:
        return [1]
    return [row[0] ** p * rest for p in range(degree + 1) for rest in monomials(row[1:], degree - p)]


def expand_features(X, degree):
    return [monomials(row, degree) for row in X.tolist()]


# %% right: a data frame with a named column for each term
import pandas as pd


def expand_features(X, degree):
    padded = np.c_[np.ones(len(X)), X]
    choices = itertools.combinations_with_replacement(range(padded.shape[1]), degree)
    return pd.DataFrame({str(choice): padded[:, choice].prod(axis=1) for choice in choices})


# %% wrong no-cross-terms: the powers of each feature only
def expand_features(X, degree):
    return np.hstack([np.ones((len(X), 1))] + [X**power for power in range(1, degree + 1)])


# %% wrong missing-intercept: no constant
def expand_features(X, degree):
    return PolynomialFeatures(degree, include_bias=False).fit_transform(X)


# %% wrong degree-off-by-one: range stops before the degree
def expand_features(X, degree):
    choices = [
        c for d in range(degree) for c in itertools.combinations_with_replacement(range(X.shape[1]), d)
    ]
    return np.column_stack([X[:, list(choice)].prod(axis=1) for choice in choices])


# %% wrong degree-ignored: always degree 2
def expand_features(X, degree):
    return PolynomialFeatures().fit_transform(X)


# %% wrong mutates-input: multiplies into a view of X
def expand_features(X, degree):
    columns = [np.ones(len(X))]
    for size in range(1, degree + 1):
        for first, *others in itertools.combinations_with_replacement(range(X.shape[1]), size):
            column = X[:, first]
            for other in others:
                column *= X[:, other]
            columns.append(column)
    return np.column_stack(columns)


# %% wrong wrong-term-count: ab and ba are both kept
def expand_features(X, degree):
    choices = [c for d in range(degree + 1) for c in itertools.product(range(X.shape[1]), repeat=d)]
    return np.column_stack([X[:, list(choice)].prod(axis=1) for choice in choices])


# %% wrong: only the first two features are used
def expand_features(X, degree):
    return PolynomialFeatures(degree).fit_transform(X[:, :2])


# %% wrong constant-answer: the docstring's example
def expand_features(X, degree):
    return np.array([[1.0, 2, 3, 4, 6, 9]])


# %% wrong: columns with equal values are merged
def expand_features(X, degree):
    return np.unique(PolynomialFeatures(degree).fit_transform(X), axis=1)


# %% wrong no-repeated-factors: combinations without replacement
def expand_features(X, degree):
    from itertools import combinations

    chosen = [list(one) for size in range(degree + 1) for one in combinations(range(X.shape[1]), size)]
    return np.column_stack([X[:, one].prod(axis=1) for one in chosen])


# %% wrong extra-intercept: ones and the empty product
def expand_features(X, degree):
    cols = [np.ones(len(X))]
    for d in range(degree + 1):
        cols += [
            X[:, list(c)].prod(axis=1) for c in itertools.combinations_with_replacement(range(X.shape[1]), d)
        ]
    return np.column_stack(cols)
