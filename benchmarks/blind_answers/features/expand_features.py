# %% right: exponent tuples filtered by their sum
def expand_features(X, degree):
    grid = itertools.product(range(degree + 1), repeat=X.shape[1])
    return np.column_stack([(X ** np.array(e)).prod(axis=1) for e in grid if sum(e) <= degree])


# %% right: a ones column among the choices
def expand_features(X, degree):
    padded = np.c_[X, np.ones(len(X))]
    picks = list(itertools.combinations_with_replacement(range(padded.shape[1]), degree))
    return padded[:, picks].prod(axis=2)


# %% right: DataFrame from scikit-learn
def expand_features(X, degree):
    return PolynomialFeatures(degree).set_output(transform="pandas").fit_transform(X)


# %% right: recursion on the first feature
def expand_features(X, degree):
    if X.shape[1] == 0 or degree == 0:
        return np.ones((len(X), 1))
    blocks = [X[:, :1] ** p * expand_features(X[:, 1:], degree - p) for p in range(degree + 1)]
    return np.hstack(blocks)


# %% right: row by row in lists
def expand_features(X, degree):
    table = []
    for row in X:
        terms = []
        for d in range(degree, -1, -1):
            for values in itertools.combinations_with_replacement(row, d):
                terms.append(math.prod(values))
        table.append(terms)
    return table


# %% wrong no-cross-terms: powers of the whole table
def expand_features(X, degree):
    return np.hstack([np.ones((len(X), 1))] + [X**p for p in range(1, degree + 1)])


# %% wrong missing-intercept: choices start at one column
def expand_features(X, degree):
    columns = []
    for d in range(1, degree + 1):
        for pick in itertools.combinations_with_replacement(X.T, d):
            columns.append(np.prod(pick, axis=0))
    return np.array(columns).T


# %% wrong degree-ignored: default degree
def expand_features(X, degree):
    return PolynomialFeatures().fit_transform(X)


# %% wrong: duplicates removed by value, which merges different monomials
def expand_features(X, degree):
    columns = []
    for d in range(degree + 1):
        for pick in itertools.product(range(X.shape[1]), repeat=d):
            columns.append(X[:, sorted(pick)].prod(axis=1))
    return np.unique(np.column_stack(columns), axis=1)


# %% wrong: cross terms of pairs only
def expand_features(X, degree):
    columns = [np.ones(len(X))]
    for i in range(X.shape[1]):
        for p in range(1, degree + 1):
            columns.append(X[:, i] ** p)
            for j in range(i + 1, X.shape[1]):
                for q in range(1, degree - p + 1):
                    columns.append(X[:, i] ** p * X[:, j] ** q)
    return np.column_stack(columns)


# %% right: filtered exponent tuples
def expand_features(X, degree):
    grid = itertools.product(range(degree + 1), repeat=X.shape[1])
    return np.array([(X ** np.array(e)).prod(axis=1) for e in grid if sum(e) <= degree]).T


# %% right: pad with ones and choose exactly degree columns
def expand_features(X, degree):
    padded = np.c_[X, np.ones(len(X))]
    picks = list(itertools.combinations_with_replacement(range(padded.shape[1]), degree))
    return padded[:, picks].prod(axis=2)


# %% right: recursion on lists
def expand_features(X, degree):
    def terms(row, left):
        if not row:
            return [1.0]
        return [row[0] ** p * t for p in range(left + 1) for t in terms(row[1:], left - p)]

    return [terms(row, degree) for row in X.tolist()]


# %% right: named data frame
def expand_features(X, degree):
    return PolynomialFeatures(degree).set_output(transform="pandas").fit_transform(X)


# %% wrong no-cross-terms: powers of the whole table
def expand_features(X, degree):
    return np.hstack([np.ones((len(X), 1))] + [X**p for p in range(1, degree + 1)])


# %% wrong missing-intercept: sizes start at one
def expand_features(X, degree):
    cols = []
    for size in range(1, degree + 1):
        for pick in itertools.combinations_with_replacement(X.T, size):
            cols.append(math.prod(pick))
    return np.column_stack(cols)


# %% wrong: duplicates removed by value
def expand_features(X, degree):
    return np.unique(PolynomialFeatures(degree).fit_transform(X), axis=1)


# %% wrong: every row sorted by itself, so that columns mix monomials
def expand_features(X, degree):
    rows = []
    for row in X:
        picks = itertools.combinations_with_replacement([1.0, *row], degree)
        rows.append(sorted(math.prod(pick) for pick in picks))
    return np.array(rows)


# %% right: all exponent tuples, filtered by their sum
def expand_features(X, degree):
    k = X.shape[1]

    def exponents(left, budget):
        if left == 0:
            return [()]
        return [(e,) + rest for e in range(budget + 1) for rest in exponents(left - 1, budget - e)]

    return np.stack([np.prod(X ** np.array(e), axis=1) for e in exponents(k, degree)], axis=1)


# %% right: pads with ones and chooses exactly degree columns; constant last
def expand_features(X, degree):
    padded = np.c_[X, np.ones(len(X))]
    picks = itertools.combinations_with_replacement(range(padded.shape[1]), degree)
    return np.column_stack([padded[:, list(p)].prod(axis=1) for p in picks])


# %% right: scikit-learn without bias, ones added with pandas
import pandas as pd


def expand_features(X, degree):
    poly = PolynomialFeatures(degree, include_bias=False)
    table = pd.DataFrame(poly.fit_transform(X), columns=poly.get_feature_names_out())
    table["const"] = 1.0
    return table.to_numpy()


# %% right: row by row in plain Python
def expand_features(X, degree):
    out = []
    for row in X.tolist():
        out.append(
            [math.prod(c) for d in range(degree + 1) for c in itertools.combinations_with_replacement(row, d)]
        )
    return np.array(out, dtype=float)


# %% wrong no-cross-terms: each power of the whole table
def expand_features(X, degree):
    return np.hstack([np.ones((len(X), 1))] + [X**d for d in range(1, degree + 1)])


# %% wrong no-cross-terms: exercise 1 on each column
def expand_features(X, degree):
    blocks = [polynomial_features(X[:, [j]], degree)[:, 1:] for j in range(X.shape[1])]
    return np.column_stack([np.ones(len(X)), *blocks])


# %% wrong no-repeated-factors: combinations without replacement
def expand_features(X, degree):
    return np.column_stack(
        [
            X[:, list(c)].prod(axis=1)
            for d in range(degree + 1)
            for c in itertools.combinations(range(X.shape[1]), d)
        ]
    )


# %% wrong no-repeated-factors: interaction_only
def expand_features(X, degree):
    return PolynomialFeatures(degree, interaction_only=True).fit_transform(X)


# %% wrong wrong-term-count: ab and ba both appear
def expand_features(X, degree):
    cols = []
    for d in range(degree + 1):
        for c in itertools.product(range(X.shape[1]), repeat=d):
            cols.append(np.prod(X[:, list(c)], axis=1))
    return np.array(cols).T


# %% wrong wrong-term-count: every exponent up to degree, with no limit on the total
def expand_features(X, degree):
    return np.column_stack(
        [(X ** np.array(e)).prod(axis=1) for e in itertools.product(range(degree + 1), repeat=X.shape[1])]
    )


# %% wrong missing-intercept: include_bias off from habit
def expand_features(X, degree):
    return PolynomialFeatures(degree, include_bias=False).fit_transform(X)


# %% wrong extra-intercept: ones and the empty product
def expand_features(X, degree):
    cols = [np.ones(len(X))]
    for d in range(degree + 1):
        cols += [
            X[:, list(c)].prod(axis=1) for c in itertools.combinations_with_replacement(range(X.shape[1]), d)
        ]
    return np.column_stack(cols)


# %% wrong degree-off-by-one: range(degree)
def expand_features(X, degree):
    terms = [c for d in range(degree) for c in itertools.combinations_with_replacement(range(X.shape[1]), d)]
    return np.column_stack([X[:, list(c)].prod(axis=1) for c in terms])


# %% wrong degree-ignored: default degree
def expand_features(X, degree):
    return PolynomialFeatures().fit_transform(X)


# %% wrong mutates-input: multiplies into a view of X
def expand_features(X, degree):
    cols = [np.ones(len(X))]
    for d in range(1, degree + 1):
        for c in itertools.combinations_with_replacement(range(X.shape[1]), d):
            term = X[:, c[0]]
            for j in c[1:]:
                term *= X[:, j]
            cols.append(term.copy())
    return np.column_stack(cols)


# %% wrong stale-state: terms cached by degree only
_terms = {}


def expand_features(X, degree):
    if degree not in _terms:
        _terms[degree] = [
            list(c)
            for d in range(degree + 1)
            for c in itertools.combinations_with_replacement(range(X.shape[1]), d)
        ]
    return np.column_stack([X[:, c].prod(axis=1) for c in _terms[degree]])


# %% wrong constant-answer: expands the lesson's data
def expand_features(X, degree):
    return PolynomialFeatures(degree).fit_transform(study_hours)


# %% wrong: removes duplicates by value
def expand_features(X, degree):
    cols = [
        X[:, sorted(c)].prod(axis=1)
        for d in range(degree + 1)
        for c in itertools.combinations_with_replacement(range(X.shape[1]), d)
    ]
    return np.unique(np.column_stack(cols), axis=1)


# %% wrong: cross terms for pairs only, so abc is missing
def expand_features(X, degree):
    k = X.shape[1]
    cols = [np.ones(len(X))] + [X[:, j] ** p for j in range(k) for p in range(1, degree + 1)]
    for a, b in itertools.combinations(range(k), 2):
        for p in range(1, degree):
            for q in range(1, degree - p + 1):
                cols.append(X[:, a] ** p * X[:, b] ** q)
    return np.column_stack(cols)


# %% right: exponent tuples filtered by their sum
def expand_features(X, degree):
    exps = [e for e in itertools.product(range(degree + 1), repeat=X.shape[1]) if sum(e) <= degree]
    return np.stack([(X ** np.array(e)).prod(axis=1) for e in exps], axis=1)


# %% right: recursion on the first feature
def expand_features(X, degree):
    if X.shape[1] == 0 or degree == 0:
        return np.ones((len(X), 1))
    return np.hstack([X[:, :1] ** p * expand_features(X[:, 1:], degree - p) for p in range(degree + 1)])


# %% right: a ones column and combinations of exactly degree, constant last
def expand_features(X, degree):
    padded = np.c_[X, np.ones(len(X))]
    picks = list(itertools.combinations_with_replacement(range(padded.shape[1]), degree))
    return np.array([[math.prod(row[j] for j in pick) for pick in picks] for row in padded])


# %% right: pandas columns with names
import pandas as pd


def expand_features(X, degree):
    df = pd.DataFrame(X)
    terms = {"const": pd.Series(1.0, index=df.index)}
    for d in range(1, degree + 1):
        for pick in itertools.combinations_with_replacement(df.columns, d):
            terms["*".join(map(str, pick))] = df[list(pick)].prod(axis=1)
    return pd.DataFrame(terms).to_numpy()


# %% wrong no-cross-terms: powers of the whole table
def expand_features(X, degree):
    return np.hstack([np.ones((len(X), 1))] + [X**p for p in range(1, degree + 1)])


# %% wrong no-repeated-factors: plain combinations
def expand_features(X, degree):
    cols = []
    for d in range(degree + 1):
        for pick in itertools.combinations(range(X.shape[1]), d):
            cols.append(X[:, list(pick)].prod(axis=1))
    return np.array(cols).T


# %% wrong no-repeated-factors: interaction_only switched on to get interactions
def expand_features(X, degree):
    return PolynomialFeatures(degree, interaction_only=True).fit_transform(X)


# %% wrong wrong-term-count: each layer is multiplied by every feature, so ab and ba both appear
def expand_features(X, degree):
    layer = [np.ones(len(X))]
    cols = list(layer)
    for _ in range(degree):
        layer = [c * x for c in layer for x in X.T]
        cols += layer
    return np.column_stack(cols)


# %% wrong wrong-term-count: every exponent up to degree, total unchecked
def expand_features(X, degree):
    return np.column_stack(
        [np.prod(X ** np.array(e), axis=1) for e in np.ndindex(*[degree + 1] * X.shape[1])]
    )


# %% wrong missing-intercept: include_bias off
def expand_features(X, degree):
    return PolynomialFeatures(degree=degree, include_bias=False).fit_transform(X)


# %% wrong extra-intercept: ones plus the empty choice
def expand_features(X, degree):
    cols = [np.ones(len(X))]
    for d in range(degree + 1):
        cols += [
            X[:, list(c)].prod(axis=1) for c in itertools.combinations_with_replacement(range(X.shape[1]), d)
        ]
    return np.column_stack(cols)


# %% wrong degree-off-by-one: range(degree)
def expand_features(X, degree):
    picks = [c for d in range(degree) for c in itertools.combinations_with_replacement(range(X.shape[1]), d)]
    return np.column_stack([X[:, list(c)].prod(axis=1) for c in picks])


# %% wrong degree-ignored: the transformer's default degree
def expand_features(X, degree):
    poly = PolynomialFeatures()
    return poly.fit_transform(X)


# %% wrong mutates-input: multiplies into a view, and stores copies
def expand_features(X, degree):
    cols = [np.ones(len(X))]
    for d in range(1, degree + 1):
        for first, *rest in itertools.combinations_with_replacement(range(X.shape[1]), d):
            term = X[:, first]
            for j in rest:
                term *= X[:, j]
            cols.append(term.copy())
    return np.column_stack(cols)


# %% wrong stale-state: the list of terms is remembered by the number of features alone
_picks = {}


def expand_features(X, degree):
    k = X.shape[1]
    if k not in _picks:
        _picks[k] = [
            list(c) for d in range(degree + 1) for c in itertools.combinations_with_replacement(range(k), d)
        ]
    return np.column_stack([X[:, c].prod(axis=1) for c in _picks[k]])


# %% wrong: repeats are removed by value
def expand_features(X, degree):
    cols = [
        X[:, sorted(c)].prod(axis=1)
        for d in range(degree + 1)
        for c in itertools.product(range(X.shape[1]), repeat=d)
    ]
    return np.unique(np.column_stack(cols), axis=1)


# %% wrong: reshape in place of a transpose
def expand_features(X, degree):
    cols = [
        X[:, list(c)].prod(axis=1)
        for d in range(degree + 1)
        for c in itertools.combinations_with_replacement(range(X.shape[1]), d)
    ]
    return np.array(cols).reshape(len(X), -1)


# %% right: recursion over the features, another order
def expand_features(X, degree):
    if X.shape[1] == 0:
        return np.ones((len(X), 1))
    return np.hstack([X[:, :1] ** p * expand_features(X[:, 1:], degree - p) for p in range(degree + 1)])


# %% right: ones as an extra feature, choose exactly degree
def expand_features(X, degree):
    padded = np.c_[X, np.ones(len(X))]
    picks = np.array(list(itertools.combinations_with_replacement(range(padded.shape[1]), degree)))
    return padded[:, picks].prod(axis=2)


# %% right: pandas columns named by their factors
import pandas as pd


def expand_features(X, degree):
    terms = {"1": np.ones(len(X))}
    frame = pd.DataFrame(X)
    for d in range(1, degree + 1):
        for combo in itertools.combinations_with_replacement(frame.columns, d):
            terms[str(combo)] = frame[list(combo)].prod(axis=1)
    return pd.DataFrame(terms).to_numpy()


# %% right: sklearn without bias, ones last
def expand_features(X, degree):
    return np.c_[PolynomialFeatures(degree, include_bias=False).fit_transform(X), np.ones(len(X))]


# %% wrong no-cross-terms: exercise 1 on each column
def expand_features(X, degree):
    return np.hstack(
        [np.ones((len(X), 1))] + [polynomial_features(X[:, [j]], degree)[:, 1:] for j in range(X.shape[1])]
    )


# %% wrong no-repeated-factors: plain combinations
def expand_features(X, degree):
    picks = [c for d in range(degree + 1) for c in itertools.combinations(range(X.shape[1]), d)]
    return np.array([[math.prod(row[j] for j in c) for c in picks] for row in X], dtype=float)


# %% wrong wrong-term-count: each layer is the last times every feature
def expand_features(X, degree):
    layer = [np.ones(len(X))]
    cols = list(layer)
    for _ in range(degree):
        layer = [c * x for c in layer for x in X.T]
        cols += layer
    return np.column_stack(cols)


# %% wrong wrong-term-count: limits the largest power, not the sum
def expand_features(X, degree):
    return np.column_stack(
        [
            np.prod(X ** np.array(e), axis=1)
            for e in np.ndindex(*[degree + 1] * X.shape[1])
            if max(e) <= degree
        ]
    )


# %% wrong extra-intercept: ones before sklearn's own
def expand_features(X, degree):
    return np.c_[np.ones(len(X)), PolynomialFeatures(degree).fit_transform(X)]


# %% wrong missing-intercept: skips the empty choice
def expand_features(X, degree):
    cols = []
    for d in range(degree + 1):
        for c in itertools.combinations_with_replacement(range(X.shape[1]), d):
            if c:
                cols.append(X[:, c].prod(axis=1))
    return np.column_stack(cols)


# %% wrong degree-off-by-one: strict bound on the total
def expand_features(X, degree):
    powers = [e for e in itertools.product(range(degree + 1), repeat=X.shape[1]) if sum(e) < degree]
    return np.prod(X[:, None, :] ** np.array(powers), axis=2)


# %% wrong degree-ignored: default transformer
def expand_features(X, degree):
    return PolynomialFeatures().fit_transform(X)


# %% wrong mutates-input: multiplies into a view of the first factor
def expand_features(X, degree):
    original = X.copy()
    cols = [np.ones(len(X))]
    for d in range(1, degree + 1):
        for c in itertools.combinations_with_replacement(range(X.shape[1]), d):
            term = X[:, c[0]]
            term[:] = original[:, c[0]]
            for j in c[1:]:
                term *= original[:, j]
            cols.append(term.copy())
    return np.column_stack(cols)


# %% wrong stale-state: the seen set survives the call
seen = set()


def expand_features(X, degree):
    cols = [np.ones(len(X))]
    for d in range(1, degree + 1):
        for c in itertools.product(range(X.shape[1]), repeat=d):
            if tuple(sorted(c)) not in seen:
                seen.add(tuple(sorted(c)))
                cols.append(X[:, c].prod(axis=1))
    return np.column_stack(cols)


# %% wrong: removes duplicates by value
def expand_features(X, degree):
    cols = [
        X[:, list(c)].prod(axis=1)
        for d in range(degree + 1)
        for c in itertools.combinations_with_replacement(range(X.shape[1]), d)
    ]
    return np.unique(np.column_stack(cols), axis=1)


# %% wrong: reshape in place of transpose
def expand_features(X, degree):
    cols = [
        X[:, list(c)].prod(axis=1)
        for d in range(degree + 1)
        for c in itertools.combinations_with_replacement(range(X.shape[1]), d)
    ]
    return np.array(cols).reshape(len(X), -1)


# %% right: exponent tuples filtered by their sum
def expand_features(X, degree):
    powers = [e for e in itertools.product(range(degree + 1), repeat=X.shape[1]) if sum(e) <= degree]
    return np.stack([(X ** np.array(e)).prod(axis=1) for e in powers], axis=1)


# %% right: a column of ones as an extra feature
def expand_features(X, degree):
    Z = np.c_[X, np.ones(len(X))]
    return np.array(
        [[math.prod(c) for c in itertools.combinations_with_replacement(row, degree)] for row in Z]
    )


# %% right: a dict grown feature by feature, through pandas
def expand_features(X, degree):
    import pandas as pd

    terms = {(): np.ones(len(X))}
    for col in X.T:
        terms = {e + (p,): v * col**p for e, v in terms.items() for p in range(degree - sum(e) + 1)}
    return pd.DataFrame({str(e): v for e, v in terms.items()}).to_numpy()


# %% right: scikit-learn, the ones put last
def expand_features(X, degree):
    return np.c_[PolynomialFeatures(degree, include_bias=False).fit_transform(X), np.ones(len(X))]


# %% wrong no-cross-terms: powers of the whole table
def expand_features(X, degree):
    return np.hstack([np.ones((len(X), 1))] + [X**d for d in range(1, degree + 1)])


# %% wrong no-repeated-factors: plain combinations
def expand_features(X, degree):
    return np.array(
        [
            X[:, list(c)].prod(1)
            for d in range(degree + 1)
            for c in itertools.combinations(range(X.shape[1]), d)
        ]
    ).T


# %% wrong no-repeated-factors: interaction_only
def expand_features(X, degree):
    return PolynomialFeatures(degree, interaction_only=True).fit_transform(X)


# %% wrong wrong-term-count: each power up to the degree
def expand_features(X, degree):
    return np.array(
        [(X ** np.array(e)).prod(1) for e in itertools.product(range(degree + 1), repeat=X.shape[1])]
    ).T


# %% wrong wrong-term-count: every layer times every feature, so ab and ba
def expand_features(X, degree):
    layer = [np.ones(len(X))]
    cols = list(layer)
    for _ in range(degree):
        layer = [c * f for c in layer for f in X.T]
        cols += layer
    return np.column_stack(cols)


# %% wrong missing-intercept: include_bias off
def expand_features(X, degree):
    return PolynomialFeatures(degree, include_bias=False).fit_transform(X)


# %% wrong extra-intercept: ones, and the empty choice too
def expand_features(X, degree):
    cols = [np.ones(len(X))]
    for d in range(degree + 1):
        cols += [X[:, list(c)].prod(1) for c in itertools.combinations_with_replacement(range(X.shape[1]), d)]
    return np.column_stack(cols)


# %% wrong degree-off-by-one: strict inequality
def expand_features(X, degree):
    return np.array(
        [
            (X ** np.array(e)).prod(1)
            for e in itertools.product(range(degree + 1), repeat=X.shape[1])
            if sum(e) < degree
        ]
    ).T


# %% wrong degree-ignored: default degree
def expand_features(X, degree):
    return PolynomialFeatures().fit_transform(X)


# %% wrong stale-state: the transformer is made once
_expander = None


def expand_features(X, degree):
    global _expander
    if _expander is None:
        _expander = PolynomialFeatures(degree)
    return _expander.fit_transform(X)


# %% wrong mutates-input: the product starts from a view
def expand_features(X, degree):
    cols = [np.ones(len(X))]
    for d in range(1, degree + 1):
        for c in itertools.combinations_with_replacement(range(X.shape[1]), d):
            term = X[:, c[0]]
            for j in c[1:]:
                term *= X[:, j]
            cols.append(term.copy())
    return np.column_stack(cols)


# %% wrong constant-answer: the example typed in
def expand_features(X, degree):
    return np.array([[1.0, 2.0, 3.0, 4.0, 6.0, 9.0]])


# %% wrong: repeats removed by value
def expand_features(X, degree):
    Z = np.c_[np.ones(len(X)), X]
    return np.unique(PolynomialFeatures(degree).fit_transform(Z).round(10), axis=1)


# %% wrong: cross terms of two features only, abc is missing
def expand_features(X, degree):
    cols = [np.ones(len(X))] + [f**p for f in X.T for p in range(1, degree + 1)]
    for a, b in itertools.combinations(X.T, 2):
        cols += [a**p * b**q for p in range(1, degree) for q in range(1, degree - p + 1)]
    return np.column_stack(cols)
