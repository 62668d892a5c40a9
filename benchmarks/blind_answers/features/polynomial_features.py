# %% right: Python ints, exact, nested lists
def polynomial_features(X, degree):
    rows = []
    for row in X.tolist():
        rows.append([row[0] ** power for power in range(degree + 1)])
    return rows


# %% right: cumulative product
def polynomial_features(X, degree):
    steps = np.ones((len(X), degree + 1))
    steps[:, 1:] = X
    return np.cumprod(steps, axis=1)


# %% right: polyvander
def polynomial_features(X, degree):
    return np.polynomial.polynomial.polyvander(X[:, 0], degree)


# %% right: float_power
def polynomial_features(X, degree):
    return np.float_power(X, range(degree + 1))


# %% right: recursion
def polynomial_features(X, degree):
    if degree == 0:
        return np.ones(X.shape)
    lower = polynomial_features(X, degree - 1)
    return np.c_[lower, lower[:, -1:] * X]


# %% right: object dtype for exact powers
def polynomial_features(X, degree):
    exact = X.astype(object)
    return np.hstack([exact**p for p in range(degree + 1)])


# %% wrong integer-overflow: float table filled with integer powers
def polynomial_features(X, degree):
    out = np.zeros((len(X), degree + 1), dtype=float)
    for p in range(degree + 1):
        out[:, p] = X[:, 0] ** p
    return out


# %% wrong reversed-coefficients: each new column is put in front
def polynomial_features(X, degree):
    out = np.ones((len(X), 1))
    for p in range(1, degree + 1):
        out = np.hstack([X.astype(float) ** p, out])
    return out


# %% wrong not-numpy-alone: the imported transformer
def polynomial_features(X, degree):
    return PolynomialFeatures(degree=degree).fit_transform(X.astype(float))


# %% wrong degree-off-by-one: vander given the degree
def polynomial_features(X, degree):
    return np.vander(X.ravel().astype(float), degree, increasing=True)


# %% wrong: squeezes away the only row
def polynomial_features(X, degree):
    columns = [X.astype(float) ** p for p in range(degree + 1)]
    return np.stack(columns, axis=1).squeeze()


# %% wrong: ones made as X over X, NaN at zero
def polynomial_features(X, degree):
    x = X.astype(float)
    return np.hstack([x / x] + [x**p for p in range(1, degree + 1)])


# %% right: python numbers in nested lists
def polynomial_features(X, degree):
    table = []
    for value in X[:, 0].tolist():
        table.append([value**p for p in range(degree + 1)])
    return table


# %% right: float_power
def polynomial_features(X, degree):
    return np.float_power(X, range(degree + 1))


# %% right: running product
def polynomial_features(X, degree):
    factors = np.ones((len(X), degree + 1))
    factors[:, 1:] = X
    return factors.cumprod(axis=1)


# %% right: polyvander
def polynomial_features(X, degree):
    from numpy.polynomial import polynomial as P

    return P.polyvander(X.flatten(), degree)


# %% right: flipped long double vander
def polynomial_features(X, degree):
    return np.fliplr(np.vander(X.ravel().astype(np.longdouble), degree + 1))


# %% wrong integer-overflow: float table filled with integer powers
def polynomial_features(X, degree):
    out = np.empty((len(X), degree + 1), dtype=float)
    for p in range(degree + 1):
        out[:, p] = X[:, 0] ** p
    return out


# %% wrong reversed-coefficients: new column put in front
def polynomial_features(X, degree):
    out = np.ones((len(X), 1))
    for p in range(1, degree + 1):
        out = np.c_[X.astype(float) ** p, out]
    return out


# %% wrong not-numpy-alone: sklearn adds the ones
def polynomial_features(X, degree):
    from sklearn.preprocessing import add_dummy_feature

    return add_dummy_feature(X.astype(float) ** np.arange(1, degree + 1))


# %% wrong: squares the previous column
def polynomial_features(X, degree):
    cols = [np.ones(len(X)), X[:, 0].astype(float)]
    while len(cols) <= degree:
        cols.append(cols[-1] * cols[-1])
    return np.array(cols).T


# %% wrong: always starts with three columns, so degree 1 has a square
def polynomial_features(X, degree):
    x = X.astype(float)
    cols = [np.ones_like(x), x, x * x]
    for p in range(3, degree + 1):
        cols.append(x**p)
    return np.hstack(cols)


# %% right: running product with cumprod
def polynomial_features(X, degree):
    x = np.array(X, dtype=np.float64)
    return np.cumprod(np.hstack([np.ones_like(x)] + [x] * degree), axis=1)


# %% right: plain Python big integers, turned to floats at the end
def polynomial_features(X, degree):
    rows = []
    for (value,) in X.tolist():
        rows.append([float(value**p) for p in range(degree + 1)])
    return np.array(rows)


# %% right: numpy's polyvander, with a print
from numpy.polynomial import polynomial as P


def polynomial_features(X, degree):
    out = P.polyvander(X[:, 0].astype("float64"), degree)
    print("design matrix", out.shape)
    return out


# %% right: float_power promotes by itself; built as rows and transposed
def polynomial_features(X, degree):
    return np.float_power(X.T, np.arange(degree + 1)[:, None]).T


# %% wrong reversed-coefficients: vander with its default order
def polynomial_features(X, degree):
    return np.vander(X.flatten().astype(float), N=degree + 1)


# %% wrong reversed-coefficients: each new power is stacked on the left
def polynomial_features(X, degree):
    x = X.astype(float)
    out = np.ones((len(x), 1))
    for p in range(1, degree + 1):
        out = np.c_[x**p, out]
    return out


# %% wrong integer-overflow: integer powers stored in a float table
def polynomial_features(X, degree):
    out = np.zeros((X.shape[0], degree + 1))
    for p in range(degree + 1):
        out[:, p] = X[:, 0] ** p
    return out


# %% wrong integer-overflow: converts only when the dtype is int, so int32 and uint8 wrap
def polynomial_features(X, degree):
    if X.dtype == int:
        X = X.astype(float)
    return np.hstack([X**p for p in range(degree + 1)]).astype(float)


# %% wrong degree-off-by-one: range(1, degree) after the ones
def polynomial_features(X, degree):
    cols = [np.ones(len(X))]
    for p in range(1, degree):
        cols.append(X[:, 0].astype(float) ** p)
    return np.column_stack(cols)


# %% wrong degree-off-by-one: multiplies once too often
def polynomial_features(X, degree):
    x = X[:, 0].astype(float)
    cols = [np.ones(len(x))]
    for _ in range(degree + 1):
        cols.append(cols[-1] * x)
    return np.array(cols).T


# %% wrong missing-intercept: powers start from 1
def polynomial_features(X, degree):
    return X.astype(float) ** np.arange(1, degree + 1)


# %% wrong extra-intercept: ones in front of x**0
def polynomial_features(X, degree):
    powers = X.astype(float) ** np.arange(degree + 1)
    return np.insert(powers, 0, 1.0, axis=1)


# %% wrong degree-ignored: always the cubic of the example
def polynomial_features(X, degree):
    x = X.astype(float)
    return np.hstack((x**0, x, x * x, x * x * x))


# %% wrong not-numpy-alone: scikit-learn's transformer
def polynomial_features(X, degree):
    return PolynomialFeatures(degree=degree).fit_transform(X.astype(float))


# %% wrong mutates-input: the running power is the caller's float array
def polynomial_features(X, degree):
    power = np.asarray(X, dtype=float)
    x = power.copy()
    cols = [np.ones_like(x), x]
    for _ in range(2, degree + 1):
        power *= x
        cols.append(power.copy())
    return np.hstack(cols)


# %% wrong stale-state: columns gathered in a list outside the function
columns = []


def polynomial_features(X, degree):
    for p in range(degree + 1):
        columns.append(X.astype(float) ** p)
    return np.hstack(columns)


# %% wrong constant-answer: expands the lesson's hours
def polynomial_features(X, degree):
    return hours_train.astype(float) ** np.arange(degree + 1)


# %% wrong: squares the previous column, so 1, x, x^2, x^4
def polynomial_features(X, degree):
    cols = [np.ones((len(X), 1)), X.astype(float)]
    while len(cols) <= degree:
        cols.append(cols[-1] * cols[-1])
    return np.hstack(cols)


# %% wrong: squeeze makes a single row a scalar, so the result is flat
def polynomial_features(X, degree):
    x = np.squeeze(X).astype(float)
    return np.array([x**p for p in range(degree + 1)]).T


# %% right: running product with cumprod
def polynomial_features(X, degree):
    steps = np.ones((len(X), degree + 1))
    steps[:, 1:] = X
    return np.cumprod(steps, axis=1)


# %% right: plain Python integers, nested lists
def polynomial_features(X, degree):
    table = []
    for (value,) in X.tolist():
        table.append([float(value**p) for p in range(degree + 1)])
    return np.array(table)


# %% right: polyvander, with a printed shape
from numpy.polynomial import polynomial as P


def polynomial_features(X, degree):
    out = P.polyvander(np.asarray(X, dtype=np.float64)[:, 0], degree)
    print("design matrix", out.shape)
    return out


# %% right: recursion and float_power
def polynomial_features(X, degree):
    if degree == 0:
        return np.ones(X.shape)
    return np.c_[polynomial_features(X, degree - 1), np.float_power(X, degree)]


# %% wrong degree-off-by-one: vander's N taken for the degree
def polynomial_features(X, degree):
    return np.vander(X.ravel().astype(float), N=degree, increasing=True)


# %% wrong degree-off-by-one: the loop appends degree + 1 powers after the ones
def polynomial_features(X, degree):
    cols = [np.ones(X.shape)]
    for _ in range(degree + 1):
        cols.append(cols[-1] * X)
    return np.hstack(cols)


# %% wrong integer-overflow: float output array, but integer powers
def polynomial_features(X, degree):
    out = np.empty((X.shape[0], degree + 1), dtype=float)
    for p in range(degree + 1):
        out[:, p] = X[:, 0] ** p
    return out


# %% wrong integer-overflow: widened to int64 only
def polynomial_features(X, degree):
    return (X.astype(np.int64) ** np.arange(degree + 1)).astype(float)


# %% wrong reversed-coefficients: each new power is put in front
def polynomial_features(X, degree):
    out = np.ones((len(X), 1))
    for p in range(1, degree + 1):
        out = np.concatenate([X.astype(float) ** p, out], axis=1)
    return out


# %% wrong missing-intercept: powers from 1
def polynomial_features(X, degree):
    return np.column_stack([X[:, 0].astype(float) ** p for p in range(1, degree + 1)])


# %% wrong extra-intercept: ones inserted before powers from 0
def polynomial_features(X, degree):
    powers = np.float_power(X, range(degree + 1))
    return np.insert(powers, 0, 1.0, axis=1)


# %% wrong not-numpy-alone: sklearn's transformer
def polynomial_features(X, degree):
    maker = PolynomialFeatures(degree=degree)
    return maker.fit_transform(X.astype(float))


# %% wrong degree-ignored: always the cubic of the example
def polynomial_features(X, degree):
    x = X.astype(float)
    return np.hstack([np.ones_like(x), x, x * x, x * x * x])


# %% wrong mutates-input: the running power is the caller's array when it is float
def polynomial_features(X, degree):
    power = np.asarray(X, dtype=float)
    base = power.copy()
    out = np.ones((len(X), degree + 1))
    for p in range(1, degree + 1):
        out[:, p] = power[:, 0]
        power *= base
    return out


# %% wrong stale-state: a default list collects the columns
def polynomial_features(X, degree, cols=[]):
    for p in range(degree + 1):
        cols.append(X.astype(float) ** p)
    return np.hstack(cols)


# %% wrong constant-answer: reads the lesson's hours
def polynomial_features(X, degree):
    return hours_train.astype(float) ** np.arange(degree + 1)


# %% wrong: squares the last column rather than multiplying by x
def polynomial_features(X, degree):
    cols = [np.ones(X.shape), X.astype(float)]
    while len(cols) <= degree:
        cols.append(cols[-1] * cols[-1])
    return np.hstack(cols)


# %% wrong: squeeze loses the row axis for a single row
def polynomial_features(X, degree):
    x = np.squeeze(X).astype(float)
    return np.array([x**p for p in range(degree + 1)]).T


# %% right: running product along the rows
def polynomial_features(X, degree):
    steps = np.repeat(X.astype("float64"), degree + 1, axis=1)
    steps[:, 0] = 1
    return steps.cumprod(axis=1)


# %% right: exact Python integers, converted last
def polynomial_features(X, degree):
    table = []
    for (value,) in X.tolist():
        table.append([float(value**p) for p in range(degree + 1)])
    return np.array(table)


# %% right: numpy's polyvander, with a print
from numpy.polynomial.polynomial import polyvander


def polynomial_features(X, degree):
    out = polyvander(np.asarray(X, float)[:, 0], degree)
    print("design matrix", out.shape)
    return out


# %% right: recursion with float_power
def polynomial_features(X, degree):
    if degree == 0:
        return np.ones((len(X), 1))
    return np.append(polynomial_features(X, degree - 1), np.float_power(X, degree), axis=1)


# %% wrong reversed-coefficients: each new power is put in front
def polynomial_features(X, degree):
    out = np.ones((len(X), 1))
    for p in range(1, degree + 1):
        out = np.c_[X.astype(float) ** p, out]
    return out


# %% wrong integer-overflow: a float table filled with integer powers
def polynomial_features(X, degree):
    out = np.empty((X.shape[0], degree + 1), dtype=float)
    for p in range(degree + 1):
        out[:, p] = X[:, 0] ** p
    return out


# %% wrong integer-overflow: widens to int64 and thinks it enough
def polynomial_features(X, degree):
    wide = X.astype(np.int64) if X.dtype.kind in "iu" else X
    return np.vander(wide.ravel(), degree + 1, increasing=True).astype(float)


# %% wrong not-numpy-alone: calls the imported transformer
def polynomial_features(X, degree):
    return PolynomialFeatures(degree).fit_transform(X * 1.0)


# %% wrong extra-intercept: add_ones on top of powers from zero
def add_ones(M):
    return np.insert(M, 0, 1.0, axis=1)


def polynomial_features(X, degree):
    return add_ones(np.float_power(X, range(degree + 1)))


# %% wrong degree-off-by-one: vander's N taken for the degree
def polynomial_features(X, degree):
    return np.vander(X[:, 0].astype(float), N=degree, increasing=True)


# %% wrong degree-off-by-one: starts with 1 and x, then multiplies degree more times
def polynomial_features(X, degree):
    x = X[:, 0].astype(float)
    cols = [np.ones_like(x), x]
    for _ in range(degree):
        cols.append(cols[-1] * x)
    return np.array(cols).T


# %% wrong degree-ignored: the example's four columns
def polynomial_features(X, degree):
    x = X.astype(float)
    return np.hstack([x**0, x, x * x, x * x * x])


# %% wrong missing-intercept: powers from one
def polynomial_features(X, degree):
    return np.concatenate([X.astype(float) ** (p + 1) for p in range(degree)], axis=1)


# %% wrong mutates-input: the running power is the caller's array
def polynomial_features(X, degree):
    power = np.asarray(X, dtype=float)
    x = power.copy()
    cols = [np.ones_like(x), x]
    for _ in range(degree - 1):
        power *= x
        cols.append(power.copy())
    return np.hstack(cols)


# %% wrong stale-state: remembers the columns by shape and degree
_made = {}


def polynomial_features(X, degree):
    key = (X.shape, degree)
    if key not in _made:
        _made[key] = X.astype(float) ** np.arange(degree + 1)
    return _made[key].copy()


# %% wrong constant-answer: reads the lesson's hours
def polynomial_features(X, degree):
    return hours_train ** np.arange(degree + 1.0)


# %% wrong: squares the last column each time
def polynomial_features(X, degree):
    cols = [np.ones(X.shape), X.astype(float)]
    while len(cols) <= degree:
        cols.append(cols[-1] * cols[-1])
    return np.hstack(cols)


# %% wrong: squeeze drops the row axis of a single row
def polynomial_features(X, degree):
    return np.squeeze(np.array([X.astype(float) ** p for p in range(degree + 1)]).T)


# %% right: running product with cumprod
def polynomial_features(X, degree):
    table = np.ones((len(X), degree + 1))
    table[:, 1:] = X
    return np.cumprod(table, axis=1)


# %% right: exact Python integers, floats at the end
def polynomial_features(X, degree):
    return np.array([[float(v**p) for p in range(degree + 1)] for (v,) in X.tolist()])


# %% right: float_power, with a print
def polynomial_features(X, degree):
    out = np.float_power(X, range(degree + 1))
    print("design matrix", out.shape)
    return out


# %% right: recursion on the degree
def polynomial_features(X, degree):
    if degree == 0:
        return np.ones(X.shape)
    lower = polynomial_features(X, degree - 1)
    return np.append(lower, lower[:, -1:] * X, axis=1)


# %% wrong integer-overflow: powers stored in a float table, but taken as integers
def polynomial_features(X, degree):
    out = np.empty((len(X), degree + 1), dtype=float)
    for p in range(degree + 1):
        out[:, p] = X[:, 0] ** p
    return out


# %% wrong integer-overflow: only int64 is converted
def polynomial_features(X, degree):
    if X.dtype == int:
        X = X.astype(float)
    return np.hstack([X**p for p in range(degree + 1)])


# %% wrong degree-off-by-one: vander's N taken for the degree
def polynomial_features(X, degree):
    return np.vander(X.ravel() * 1.0, N=degree, increasing=True)


# %% wrong degree-off-by-one: starts with 1 and x, then adds degree more
def polynomial_features(X, degree):
    x = X[:, 0].astype(float)
    cols = [np.ones_like(x), x]
    for _ in range(degree):
        cols.append(cols[-1] * x)
    return np.array(cols).T


# %% wrong reversed-coefficients: each new column is put in front
def polynomial_features(X, degree):
    out = np.ones((len(X), 1))
    for p in range(1, degree + 1):
        out = np.c_[X.astype(float) ** p, out]
    return out


# %% wrong missing-intercept: first column left at zero
def polynomial_features(X, degree):
    out = np.zeros((len(X), degree + 1))
    for p in range(1, degree + 1):
        out[:, p] = X.astype(float).ravel() ** p
    return out


# %% wrong extra-intercept: ones inserted before polyvander
def polynomial_features(X, degree):
    return np.insert(np.polynomial.polynomial.polyvander(X[:, 0].astype(float), degree), 0, 1, axis=1)


# %% wrong degree-ignored: the cubic of the example
def polynomial_features(X, degree):
    x = X.astype(float)
    return np.c_[x**0, x, x * x, x * x * x]


# %% wrong not-numpy-alone: the transformer
def polynomial_features(X, degree):
    return PolynomialFeatures(degree=degree).fit_transform(X.astype(float))


# %% wrong mutates-input: asarray does not copy floats
def polynomial_features(X, degree):
    power = np.asarray(X, dtype=float)
    base = power.copy()
    cols = [np.ones_like(base), base]
    for _ in range(degree - 1):
        power *= base
        cols.append(power.copy())
    return np.hstack(cols)


# %% wrong stale-state: default list
def polynomial_features(X, degree, cols=[]):
    while len(cols) <= degree:
        cols.append(X.astype(float) ** len(cols))
    return np.hstack(cols)


# %% wrong constant-answer: reads the lesson's hours
def polynomial_features(X, degree):
    return hours_train.astype(float) ** np.arange(degree + 1)


# %% wrong predictions-reordered: sorts x for a neat plot
def polynomial_features(X, degree):
    return np.sort(X.astype(float), axis=0) ** np.arange(degree + 1)


# %% wrong: squares the last column each time
def polynomial_features(X, degree):
    cols = [np.ones(X.shape), X.astype(float)]
    for _ in range(2, degree + 1):
        cols.append(cols[-1] * cols[-1])
    return np.hstack(cols)


# %% wrong: reshape in place of transpose
def polynomial_features(X, degree):
    return np.array([X.astype(float) ** p for p in range(degree + 1)]).reshape(len(X), degree + 1)
