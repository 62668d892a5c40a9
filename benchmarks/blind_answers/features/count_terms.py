# %% right: sum over exact degrees
def count_terms(n_features, degree):
    return sum(math.comb(n_features + d - 1, d) for d in range(degree + 1))


# %% right: factorials with true division
def count_terms(n_features, degree):
    return math.factorial(n_features + degree) / (math.factorial(n_features) * math.factorial(degree))


# %% right: scipy comb, rounded
def count_terms(n_features, degree):
    from scipy.special import comb

    return round(comb(n_features + degree, n_features))


# %% right: Pascal's triangle by cumsum
def count_terms(n_features, degree):
    row = np.ones(degree + 1, dtype=object)
    for _ in range(n_features):
        row = np.cumsum(row)
    return row[-1]


# %% right: running product
def count_terms(n_features, degree):
    count = 1
    for i in range(1, degree + 1):
        count = count * (n_features + i) // i
    return count


# %% wrong wrong-term-count: ordered products
def count_terms(n_features, degree):
    return sum(n_features**d for d in range(degree + 1))


# %% wrong missing-intercept: sum starts at degree one
def count_terms(n_features, degree):
    return sum(math.comb(n_features + d - 1, d) for d in range(1, degree + 1))


# %% wrong no-cross-terms: powers and a constant
def count_terms(n_features, degree):
    return 1 + degree * n_features


# %% wrong: float product truncated by int
def count_terms(n_features, degree):
    count = 1.0
    for i in range(1, degree + 1):
        count *= (n_features + i) / i
    return int(count)


# %% wrong integer-overflow: factorials by np.prod, which wrap round past 20
def count_terms(n_features, degree):
    def factorial(n):
        return np.prod(np.arange(1, n + 1))

    return factorial(n_features + degree) // (factorial(n_features) * factorial(degree))


# %% right: pascal by running sums
def count_terms(n_features, degree):
    row = np.ones(degree + 1)
    for _ in range(n_features):
        row = row.cumsum()
    return row[-1]


# %% right: sum over exact degrees
def count_terms(n_features, degree):
    return sum(math.comb(n_features + d - 1, d) for d in range(degree + 1))


# %% right: scipy binom
def count_terms(n_features, degree):
    from scipy.special import binom

    return binom(n_features + degree, n_features)


# %% right: rounded log gamma
def count_terms(n_features, degree):
    top = math.lgamma(n_features + degree + 1)
    return round(math.exp(top - math.lgamma(n_features + 1) - math.lgamma(degree + 1)))


# %% wrong wrong-term-count: ordered products
def count_terms(n_features, degree):
    return sum(n_features**d for d in range(degree + 1))


# %% wrong missing-intercept: sum starts at degree one
def count_terms(n_features, degree):
    return sum(math.comb(n_features + d - 1, d) for d in range(1, degree + 1))


# %% wrong degree-off-by-one: range stops early
def count_terms(n_features, degree):
    total = 1
    for i in range(1, degree):
        total = total * (n_features + i) // i
    return total


# %% wrong: int cuts a product of ratios short
def count_terms(n_features, degree):
    total = 1.0
    for i in range(1, degree + 1):
        total *= (n_features + i) / i
    return int(total)


# %% right: factorials with true division
def count_terms(n_features, degree):
    f = math.factorial
    return f(n_features + degree) / (f(n_features) * f(degree))


# %% right: sums the terms of each exact degree
def count_terms(n_features, degree):
    return sum(math.comb(n_features + d - 1, d) for d in range(degree + 1))


# %% right: Pascal's triangle by cumulative sums
def count_terms(n_features, degree):
    row = np.ones(degree + 1, dtype=np.int64)
    for _ in range(n_features):
        row = row.cumsum()
    return row[-1]


# %% right: scipy's float binomial, rounded
from scipy.special import binom


def count_terms(n_features, degree):
    return np.rint(binom(n_features + degree, n_features))


# %% wrong wrong-term-count: only the highest terms
def count_terms(n_features, degree):
    return math.comb(n_features + degree - 1, degree)


# %% wrong wrong-term-count: ordered products
def count_terms(n_features, degree):
    return sum(n_features**d for d in range(degree + 1))


# %% wrong wrong-term-count: each power from 0 to degree
def count_terms(n_features, degree):
    return (degree + 1) ** n_features


# %% wrong missing-intercept: sum starts at degree 1
def count_terms(n_features, degree):
    total = 0
    for d in range(1, degree + 1):
        total += math.comb(n_features + d - 1, d)
    return total


# %% wrong extra-intercept: adds one for the constant
def count_terms(n_features, degree):
    return math.comb(n_features + degree, degree) + 1


# %% wrong no-cross-terms: separate powers and a constant
def count_terms(n_features, degree):
    return 1 + n_features * degree


# %% wrong no-repeated-factors: subsets of the features
def count_terms(n_features, degree):
    return sum(math.comb(n_features, d) for d in range(degree + 1))


# %% wrong degree-off-by-one: range(degree)
def count_terms(n_features, degree):
    return sum(math.comb(n_features + d - 1, d) for d in range(degree))


# %% wrong degree-ignored: the quadratic formula
def count_terms(n_features, degree):
    return (n_features + 1) * (n_features + 2) // 2


# %% wrong integer-overflow: factorials by np.prod
def count_terms(n_features, degree):
    def fact(n):
        return np.prod(np.arange(1, n + 1))

    return fact(n_features + degree) // (fact(n_features) * fact(degree))


# %% wrong constant-answer: the example typed in
def count_terms(n_features, degree):
    return math.comb(2 + 3, 3)


# %% wrong stale-state: a global total
total = 0


def count_terms(n_features, degree):
    global total
    for d in range(degree + 1):
        total += math.comb(n_features + d - 1, d)
    return total


# %% wrong: truncates a float running product
def count_terms(n_features, degree):
    count = 1.0
    for i in range(1, degree + 1):
        count *= (n_features + i) / i
    return int(count)


# %% wrong missing-brackets: brackets missing from the denominator
def count_terms(n_features, degree):
    return math.factorial(n_features + degree) / math.factorial(n_features) * math.factorial(degree)


# %% right: sum over exact degrees
def count_terms(n_features, degree):
    return sum(math.comb(n_features + d - 1, d) for d in range(degree + 1))


# %% right: repeated cumulative sums
def count_terms(n_features, degree):
    row = np.ones(degree + 1, dtype=np.int64)
    for _ in range(n_features):
        row = row.cumsum()
    return row[-1]


# %% right: scipy's float binomial
from scipy.special import binom


def count_terms(n_features, degree):
    return np.rint(binom(n_features + degree, n_features))


# %% right: memoised recursion
from functools import cache


@cache
def count_terms(n_features, degree):
    if n_features == 0 or degree == 0:
        return 1
    return count_terms(n_features - 1, degree) + count_terms(n_features, degree - 1)


# %% wrong missing-intercept: sums from degree 1
def count_terms(n_features, degree):
    total = 0
    for d in range(1, degree + 1):
        total += math.comb(n_features + d - 1, d)
    return total


# %% wrong extra-intercept: adds one for the constant
def count_terms(n_features, degree):
    return 1 + math.comb(n_features + degree, n_features)


# %% wrong no-cross-terms: powers of each feature and a constant
def count_terms(n_features, degree):
    return degree * n_features + 1


# %% wrong no-repeated-factors: subsets only
def count_terms(n_features, degree):
    return sum(math.comb(n_features, d) for d in range(degree + 1))


# %% wrong wrong-term-count: only the top degree
def count_terms(n_features, degree):
    return math.comb(n_features + degree - 1, degree)


# %% wrong wrong-term-count: ordered products
def count_terms(n_features, degree):
    return sum(n_features**d for d in range(degree + 1))


# %% wrong degree-off-by-one: range(degree)
def count_terms(n_features, degree):
    return sum(math.comb(n_features + d - 1, d) for d in range(degree))


# %% wrong integer-overflow: factorials by np.prod
def fact(n):
    return np.prod(np.arange(1, n + 1))


def count_terms(n_features, degree):
    return fact(n_features + degree) // (fact(n_features) * fact(degree))


# %% wrong degree-ignored: the quadratic count
def count_terms(n_features, degree):
    return (n_features + 1) * (n_features + 2) // 2


# %% wrong constant-answer: the example's numbers typed in
def count_terms(n_features, degree):
    return math.comb(2 + 3, 3)


# %% wrong: a float product truncated by int
def count_terms(n_features, degree):
    total = 1.0
    for i in range(1, degree + 1):
        total *= (n_features + i) / i
    return int(total)


# %% wrong missing-brackets: brackets missing in the denominator
def count_terms(n_features, degree):
    f = math.factorial
    return f(n_features + degree) / f(n_features) * f(degree)


# %% right: Pascal's triangle by running sums
def count_terms(n_features, degree):
    row = [1] * (degree + 1)
    for _ in range(n_features):
        row = list(itertools.accumulate(row))
    return row[-1]


# %% right: sums the terms of each exact degree
def count_terms(n_features, degree):
    return sum(math.comb(n_features + d - 1, d) for d in range(degree + 1))


# %% right: scipy's float binomial
from scipy.special import binom


def count_terms(n_features, degree):
    return binom(n_features + degree, n_features)


# %% right: log-gamma, rounded
def count_terms(n_features, degree):
    return round(
        math.exp(math.lgamma(n_features + degree + 1) - math.lgamma(n_features + 1) - math.lgamma(degree + 1))
    )


# %% wrong missing-intercept: sums from degree one
def count_terms(n_features, degree):
    return sum(math.comb(n_features + d - 1, d) for d in range(1, degree + 1))


# %% wrong no-cross-terms: powers of each and a constant
def count_terms(n_features, degree):
    per_feature = degree
    return 1 + n_features * per_feature


# %% wrong no-repeated-factors: subsets of features
def count_terms(n_features, degree):
    return sum(math.comb(n_features, d) for d in range(degree + 1))


# %% wrong wrong-term-count: ordered products
def count_terms(n_features, degree):
    return sum(n_features**d for d in range(degree + 1))


# %% wrong wrong-term-count: only the top degree
def count_terms(n_features, degree):
    return math.comb(n_features + degree - 1, degree)


# %% wrong degree-off-by-one: range stops early
def count_terms(n_features, degree):
    return sum(math.comb(n_features + d - 1, d) for d in range(degree))


# %% wrong extra-intercept: adds one for the constant
def count_terms(n_features, degree):
    return math.comb(n_features + degree, degree) + 1


# %% wrong degree-ignored: the quadratic count
def count_terms(n_features, degree):
    return (n_features + 1) * (n_features + 2) // 2


# %% wrong integer-overflow: numpy product on top
def count_terms(n_features, degree):
    return np.prod(np.arange(n_features + 1, n_features + degree + 1)) / math.factorial(degree)


# %% wrong missing-brackets: the denominator lacks brackets
def count_terms(n_features, degree):
    f = math.factorial
    return f(n_features + degree) / f(n_features) * f(degree)


# %% wrong constant-answer: the example's values are left in
def count_terms(n_features, degree):
    k, d = 2, 3
    return math.comb(k + d, d)


# %% wrong stale-state: a counter outside the function
total = 0


def count_terms(n_features, degree):
    global total
    for d in range(degree + 1):
        total += math.comb(n_features + d - 1, d)
    return total


# %% wrong: truncates a float product
def count_terms(n_features, degree):
    count = 1.0
    for i in range(1, degree + 1):
        count *= (n_features + i) / i
    return int(count)


# %% wrong: floor division before the product
def count_terms(n_features, degree):
    count = 1
    for i in range(1, degree + 1):
        count *= (n_features + i) // i
    return count


# %% right: a sum over exact degrees
def count_terms(n_features, degree):
    return sum(math.comb(n_features + d - 1, d) for d in range(degree + 1))


# %% right: repeated running sums
def count_terms(n_features, degree):
    row = np.ones(degree + 1)
    for _ in range(n_features):
        row = row.cumsum()
    return row[-1]


# %% right: log-gamma, rounded
def count_terms(n_features, degree):
    return round(
        math.exp(math.lgamma(n_features + degree + 1) - math.lgamma(n_features + 1) - math.lgamma(degree + 1))
    )


# %% right: scipy's binomial as a float
def count_terms(n_features, degree):
    from scipy.special import binom

    return binom(n_features + degree, n_features)


# %% wrong missing-intercept: the sum starts at degree 1
def count_terms(n_features, degree):
    return sum(math.comb(n_features + d - 1, d) for d in range(1, degree + 1))


# %% wrong extra-intercept: one more for the constant
def count_terms(n_features, degree):
    return 1 + math.comb(n_features + degree, degree)


# %% wrong no-cross-terms: powers of each feature
def count_terms(n_features, degree):
    return 1 + degree * n_features


# %% wrong no-repeated-factors: choices without repeats
def count_terms(n_features, degree):
    return sum(math.comb(n_features, d) for d in range(degree + 1))


# %% wrong wrong-term-count: the top degree alone
def count_terms(n_features, degree):
    return math.comb(n_features + degree - 1, degree)


# %% wrong wrong-term-count: ordered products
def count_terms(n_features, degree):
    return sum(n_features**d for d in range(degree + 1))


# %% wrong degree-off-by-one: range stops early
def count_terms(n_features, degree):
    return sum(math.comb(n_features + d - 1, d) for d in range(degree))


# %% wrong degree-ignored: the quadratic formula
def count_terms(n_features, degree):
    return (n_features + 1) * (n_features + 2) // 2


# %% wrong integer-overflow: numpy factorials
def count_terms(n_features, degree):
    fact = lambda n: np.prod(np.arange(1, n + 1))
    return fact(n_features + degree) // (fact(n_features) * fact(degree))


# %% wrong missing-brackets: denominator without brackets
def count_terms(n_features, degree):
    return math.factorial(n_features + degree) / math.factorial(n_features) * math.factorial(degree)


# %% wrong constant-answer: the example's numbers
def count_terms(n_features, degree):
    k, d = 2, 3
    return math.comb(k + d, d)


# %% wrong stale-state: a global total
total = 0


def count_terms(n_features, degree):
    global total
    for d in range(degree + 1):
        total += math.comb(n_features + d - 1, d)
    return total


# %% wrong: int cuts a float product short
def count_terms(n_features, degree):
    count = 1
    for i in range(1, degree + 1):
        count *= (n_features + i) / i
    return int(count)


# %% wrong: floor division before multiplying
def count_terms(n_features, degree):
    count = 1
    for i in range(1, degree + 1):
        count *= (n_features + i) // i
    return count
