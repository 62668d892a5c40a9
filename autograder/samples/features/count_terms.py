# %% right: factorials, giving a float
def count_terms(n_features, degree):
    return math.factorial(n_features + degree) / math.factorial(n_features) / math.factorial(degree)


# %% right: counts the columns of the expansion
def count_terms(n_features, degree):
    return np.shape(expand_features(np.ones((1, n_features)), degree))[1]


# %% right: Pascal's rule
def count_terms(n_features, degree):
    if n_features == 0 or degree == 0:
        return 1
    return count_terms(n_features - 1, degree) + count_terms(n_features, degree - 1)


# %% right: scipy, summed degree by degree
from scipy.special import comb


def count_terms(n_features, degree):
    return comb(n_features, np.arange(degree + 1), repetition=True).sum()


# %% wrong missing-intercept: leaves out the constant
def count_terms(n_features, degree):
    return math.comb(n_features + degree, degree) - 1


# %% wrong no-cross-terms: the powers of each feature only
def count_terms(n_features, degree):
    return n_features * degree + 1


# %% wrong degree-off-by-one: the sum stops before the degree
def count_terms(n_features, degree):
    return sum(math.comb(n_features + size - 1, size) for size in range(degree))


# %% wrong degree-ignored: the formula for degree 2
def count_terms(n_features, degree):
    return (n_features + 1) * (n_features + 2) // 2


# %% wrong wrong-term-count: every feature may reach the degree at once
def count_terms(n_features, degree):
    return (degree + 1) ** n_features


# %% wrong: right for the docstring's example only
def count_terms(n_features, degree):
    return 2 * (n_features + degree)


# %% wrong constant-answer: the docstring's example
def count_terms(n_features, degree):
    return 10


# %% wrong: int() cuts short a product of fractions
def count_terms(n_features, degree):
    return int(math.prod((n_features + i) / i for i in range(1, degree + 1)))


# %% wrong integer-overflow: factorials in numpy integers, which overflow
def count_terms(n_features, degree):
    factorials = np.cumprod(np.arange(1, n_features + degree + 1))
    return factorials[-1] // factorials[n_features - 1] // factorials[degree - 1]
