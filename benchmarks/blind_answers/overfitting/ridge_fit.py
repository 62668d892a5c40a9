# %% right: loop over the diagonal, explicit inverse, list out
def ridge_fit(X_poly, y, alpha):
    M = np.dot(X_poly.T, X_poly).astype(float)
    for j in range(1, len(M)):
        M[j][j] = M[j][j] + alpha
    return np.linalg.inv(M).dot(X_poly.T).dot(y).tolist()


# %% right: extra rows and lstsq
def ridge_fit(X_poly, y, alpha):
    extra = np.sqrt(alpha) * np.eye(X_poly.shape[1])[1:]
    return np.linalg.lstsq(np.vstack([X_poly, extra]), np.pad(y, (0, len(extra))), rcond=None)[0]


# %% right: centre, shrink singular values, recover the intercept
def ridge_fit(X_poly, y, alpha):
    means = X_poly[:, 1:].mean(axis=0)
    U, s, Vt = np.linalg.svd(X_poly[:, 1:] - means, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - y.mean())))
    return np.r_[y.mean() - means @ w, w]


# %% right: scipy Cholesky
from scipy.linalg import cho_factor, cho_solve


def ridge_fit(X_poly, y, alpha):
    penalty = np.diag([0] + [alpha] * (X_poly.shape[1] - 1))
    return cho_solve(cho_factor(X_poly.T @ X_poly + penalty), y @ X_poly)


# %% wrong penalty-off-diagonal: flat vector added to the Gram matrix
def ridge_fit(X_poly, y, alpha):
    D = np.ones(X_poly.shape[1])
    D[0] = 0
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% wrong penalty-rescaled: extra rows without the square root
def ridge_fit(X_poly, y, alpha):
    extra = alpha * np.eye(X_poly.shape[1])[1:]
    return np.linalg.lstsq(np.vstack([X_poly, extra]), np.r_[y, np.zeros(len(extra))], rcond=None)[0]


# %% wrong penalised-intercept: the zero goes on a discarded copy
def ridge_fit(X_poly, y, alpha):
    D = np.identity(X_poly.shape[1])
    penalty = alpha * D
    D[0, 0] = 0
    return np.linalg.solve(X_poly.T @ X_poly + penalty, X_poly.T @ y)


# %% wrong: integer array truncates a fractional alpha
def ridge_fit(X_poly, y, alpha):
    penalties = np.array([0] * X_poly.shape[1])
    penalties[1:] = alpha
    return np.linalg.solve(X_poly.T @ X_poly + np.diag(penalties), X_poly.T @ y)


# %% wrong: assumes centred columns, so the intercept is the mean of y
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    w = np.linalg.solve(Z.T @ Z + alpha * np.eye(Z.shape[1]), Z.T @ (y - y.mean()))
    return np.concatenate([[y.mean()], w])


# %% right: diagonal loop
def ridge_fit(X_poly, y, alpha):
    G = X_poly.T @ X_poly
    for j in range(1, len(G)):
        G[j, j] += alpha
    return np.linalg.solve(G, X_poly.T @ y).tolist()


# %% right: augmented rows
def ridge_fit(X_poly, y, alpha):
    p = X_poly.shape[1]
    A = np.vstack([X_poly, np.sqrt(alpha) * np.eye(p)[1:]])
    return np.linalg.lstsq(A, np.r_[y, np.zeros(p - 1)], rcond=None)[0]


# %% right: centre and SVD
def ridge_fit(X_poly, y, alpha):
    mu = X_poly[:, 1:].mean(axis=0)
    U, s, Vt = np.linalg.svd(X_poly[:, 1:] - mu, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - y.mean())))
    return np.r_[y.mean() - mu @ w, w]


# %% right: Cholesky
def ridge_fit(X_poly, y, alpha):
    from scipy.linalg import cho_factor, cho_solve

    D = np.diag(np.arange(X_poly.shape[1]) > 0)
    return cho_solve(cho_factor(X_poly.T @ X_poly + alpha * D), y @ X_poly)


# %% wrong penalty-rescaled: no root
def ridge_fit(X_poly, y, alpha):
    p = X_poly.shape[1]
    A = np.vstack([X_poly, alpha * np.eye(p)[1:]])
    return np.linalg.lstsq(A, np.r_[y, np.zeros(p - 1)], rcond=None)[0]


# %% wrong penalised-intercept: from zero
def ridge_fit(X_poly, y, alpha):
    G = X_poly.T @ X_poly
    for j in range(len(G)):
        G[j, j] += alpha
    return np.linalg.solve(G, X_poly.T @ y).tolist()


# %% wrong penalty-off-diagonal: whole row
def ridge_fit(X_poly, y, alpha):
    G = X_poly.T @ X_poly
    for j in range(1, len(G)):
        G[j] += alpha
    return np.linalg.solve(G, X_poly.T @ y).tolist()


# %% wrong scaled-coefficients: intercept assumes centred columns
def ridge_fit(X_poly, y, alpha):
    mu = X_poly[:, 1:].mean(axis=0)
    U, s, Vt = np.linalg.svd(X_poly[:, 1:] - mu, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - y.mean())))
    return np.r_[y.mean(), w]


# %% wrong: integer penalty vector truncates alpha
def ridge_fit(X_poly, y, alpha):
    d = np.array([0] * X_poly.shape[1])
    d[1:] = alpha
    return np.linalg.solve(X_poly.T @ X_poly + np.diag(d), X_poly.T @ y)


# %% right: normal equations
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% right: centring and SVD
def ridge_fit(X_poly, y, alpha):
    means = X_poly[:, 1:].mean(axis=0)
    Z = X_poly[:, 1:] - means
    U, s, Vt = np.linalg.svd(Z, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - y.mean())))
    return np.r_[y.mean() - means @ w, w]


# %% right: extra rows and lstsq
def ridge_fit(X_poly, y, alpha):
    p = X_poly.shape[1]
    rows = np.vstack([X_poly, np.sqrt(alpha) * np.eye(p)[1:]])
    theta, *_ = np.linalg.lstsq(rows, np.concatenate([y, np.zeros(p - 1)]), rcond=None)
    return theta


# %% right: loop on the diagonal, Cholesky, returns a list
from scipy.linalg import cho_factor, cho_solve


def ridge_fit(X_poly, y, alpha):
    G = np.einsum("ij,ik->jk", X_poly, X_poly)
    for j in range(1, len(G)):
        G[j, j] += alpha
    return cho_solve(cho_factor(G), y @ X_poly).tolist()


# %% wrong penalised-intercept: plain identity
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% wrong penalised-intercept: an extra row for every column
def ridge_fit(X_poly, y, alpha):
    p = X_poly.shape[1]
    rows = np.vstack([X_poly, np.sqrt(alpha) * np.eye(p)])
    theta, *_ = np.linalg.lstsq(rows, np.concatenate([y, np.zeros(p)]), rcond=None)
    return theta


# %% wrong penalty-ignored: alpha left out
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return np.linalg.solve(X_poly.T @ X_poly + D, X_poly.T @ y)


# %% wrong penalty-rescaled: no root on the extra rows
def ridge_fit(X_poly, y, alpha):
    p = X_poly.shape[1]
    rows = np.vstack([X_poly, alpha * np.eye(p)[1:]])
    theta, *_ = np.linalg.lstsq(rows, np.concatenate([y, np.zeros(p - 1)]), rcond=None)
    return theta


# %% wrong penalty-rescaled: means in place of sums
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return np.linalg.solve(X_poly.T @ X_poly / len(y) + alpha * D, X_poly.T @ y / len(y))


# %% wrong penalty-off-diagonal: D is a flat vector
def ridge_fit(X_poly, y, alpha):
    D = np.ones(X_poly.shape[1])
    D[0] = 0
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% wrong elementwise-inverse: reciprocal
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return (1 / (X_poly.T @ X_poly + alpha * D)) @ X_poly.T @ y


# %% wrong extra-intercept: ones added again
def ridge_fit(X_poly, y, alpha):
    X_poly = np.c_[np.ones(len(y)), X_poly]
    p = X_poly.shape[1]
    rows = np.vstack([X_poly, np.sqrt(alpha) * np.eye(p)[1:]])
    theta, *_ = np.linalg.lstsq(rows, np.concatenate([y, np.zeros(p - 1)]), rcond=None)
    return theta


# %% wrong not-numpy-alone: scikit-learn Ridge
def ridge_fit(X_poly, y, alpha):
    m = Ridge(alpha=alpha).fit(X_poly[:, 1:], y)
    return np.r_[m.intercept_, m.coef_]


# %% wrong scaled-coefficients: intercept of the centred model
def ridge_fit(X_poly, y, alpha):
    means = X_poly[:, 1:].mean(axis=0)
    Z = X_poly[:, 1:] - means
    U, s, Vt = np.linalg.svd(Z, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - y.mean())))
    return np.r_[y.mean(), w]


# %% wrong scaled-coefficients: standardises the columns again
def ridge_fit(X_poly, y, alpha):
    X_poly = X_poly.copy()
    X_poly[:, 1:] = (X_poly[:, 1:] - X_poly[:, 1:].mean(0)) / X_poly[:, 1:].std(0)
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% wrong intercept-lost missing-intercept: centres everything, and the ones get weight 0
def ridge_fit(X_poly, y, alpha):
    means = X_poly[:, 1:].mean(axis=0)
    Z = X_poly[:, 1:] - means
    U, s, Vt = np.linalg.svd(Z, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - y.mean())))
    return np.r_[0.0, w]


# %% wrong mutates-input: centres a view in place
def ridge_fit(X_poly, y, alpha):
    means = X_poly[:, 1:].mean(axis=0)
    Z = X_poly[:, 1:]
    Z -= means
    U, s, Vt = np.linalg.svd(Z, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - y.mean())))
    return np.r_[y.mean() - means @ w, w]


# %% wrong misaligned-terms: intercept last
def ridge_fit(X_poly, y, alpha):
    means = X_poly[:, 1:].mean(axis=0)
    Z = X_poly[:, 1:] - means
    U, s, Vt = np.linalg.svd(Z, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - y.mean())))
    return np.append(w, y.mean() - means @ w)


# %% wrong reversed-coefficients: flipped for polyval
def ridge_fit(X_poly, y, alpha):
    p = X_poly.shape[1]
    rows = np.vstack([X_poly, np.sqrt(alpha) * np.eye(p)[1:]])
    theta, *_ = np.linalg.lstsq(rows, np.concatenate([y, np.zeros(p - 1)]), rcond=None)
    return theta[::-1]


# %% wrong stale-state: cached D scaled in place
masks = {}


def ridge_fit(X_poly, y, alpha):
    D = masks.setdefault(X_poly.shape[1], np.eye(X_poly.shape[1]))
    D[0, 0] = 0
    D *= alpha
    return np.linalg.solve(X_poly.T @ X_poly + D, X_poly.T @ y)


# %% wrong: penalty subtracted
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return np.linalg.solve(X_poly.T @ X_poly - alpha * D, X_poly.T @ y)


# %% wrong: integer diagonal truncates alpha
def ridge_fit(X_poly, y, alpha):
    d = np.array([0] * X_poly.shape[1])
    d[1:] = alpha
    return np.linalg.solve(X_poly.T @ X_poly + np.diag(d), X_poly.T @ y)


# %% right: solve
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% right: augmented rows and scipy lstsq
import scipy.linalg


def ridge_fit(X_poly, y, alpha):
    p = X_poly.shape[1]
    extra = np.sqrt(alpha) * np.identity(p)[1:]
    theta, *_ = scipy.linalg.lstsq(np.vstack([X_poly, extra]), np.concatenate([y, np.zeros(p - 1)]))
    return theta


# %% right: centres, shrinks singular values, recovers the intercept
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    means, level = Z.mean(axis=0), y.mean()
    U, s, Vt = np.linalg.svd(Z - means, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - level)))
    return np.r_[level - means @ w, w]


# %% right: loop on the diagonal, Cholesky, column y
from scipy.linalg import cho_factor, cho_solve


def ridge_fit(X_poly, y, alpha):
    gram = np.dot(X_poly.T, X_poly)
    for j in range(1, len(gram)):
        gram[j][j] += alpha
    rhs = np.dot(X_poly.T, y.reshape(-1, 1))
    return cho_solve(cho_factor(gram), rhs).flatten()


# %% wrong penalised-intercept: plain identity
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% wrong penalised-intercept: loop from 0
from scipy.linalg import cho_factor, cho_solve


def ridge_fit(X_poly, y, alpha):
    gram = np.dot(X_poly.T, X_poly)
    for j in range(len(gram)):
        gram[j][j] += alpha
    rhs = np.dot(X_poly.T, y.reshape(-1, 1))
    return cho_solve(cho_factor(gram), rhs).flatten()


# %% wrong penalty-ignored: D built but not used
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return np.linalg.solve(X_poly.T @ X_poly, X_poly.T @ y)


# %% wrong penalty-ignored constant-answer: alpha left off D
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return np.linalg.solve(X_poly.T @ X_poly + D, X_poly.T @ y)


# %% wrong penalty-rescaled: no square root
import scipy.linalg


def ridge_fit(X_poly, y, alpha):
    p = X_poly.shape[1]
    extra = alpha * np.identity(p)[1:]
    theta, *_ = scipy.linalg.lstsq(np.vstack([X_poly, extra]), np.concatenate([y, np.zeros(p - 1)]))
    return theta


# %% wrong penalty-rescaled: Gram matrix averaged
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return np.linalg.solve(X_poly.T @ X_poly / len(y) + alpha * D, X_poly.T @ y / len(y))


# %% wrong penalty-off-diagonal: flat vector
def ridge_fit(X_poly, y, alpha):
    D = np.ones(X_poly.shape[1])
    D[0] = 0
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% wrong elementwise-inverse: 1 / A
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return (1 / (X_poly.T @ X_poly + alpha * D)) @ X_poly.T @ y


# %% wrong not-numpy-alone: sklearn Ridge
def ridge_fit(X_poly, y, alpha):
    m = Ridge(alpha=alpha).fit(X_poly[:, 1:], y)
    return np.append(m.intercept_, m.coef_)


# %% wrong extra-intercept: adds ones again
import scipy.linalg


def ridge_fit(X_poly, y, alpha):
    X_poly = np.c_[np.ones(len(y)), X_poly]
    p = X_poly.shape[1]
    extra = np.sqrt(alpha) * np.identity(p)[1:]
    theta, *_ = scipy.linalg.lstsq(np.vstack([X_poly, extra]), np.concatenate([y, np.zeros(p - 1)]))
    return theta


# %% wrong missing-intercept: returns only the weights
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    means, level = Z.mean(axis=0), y.mean()
    U, s, Vt = np.linalg.svd(Z - means, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - level)))
    return w


# %% wrong scaled-coefficients: intercept of the centred columns
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    means, level = Z.mean(axis=0), y.mean()
    U, s, Vt = np.linalg.svd(Z - means, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - level)))
    return np.r_[level, w]


# %% wrong intercept-lost missing-intercept: centred y, level never added back
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ (y - y.mean()))


# %% wrong misaligned-terms: intercept last
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    means, level = Z.mean(axis=0), y.mean()
    U, s, Vt = np.linalg.svd(Z - means, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - level)))
    return np.r_[w, level - means @ w]


# %% wrong mutates-input: centres a view in place
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    means, level = Z.mean(axis=0), y.mean()
    Z -= means
    U, s, Vt = np.linalg.svd(Z, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - level)))
    return np.r_[level - means @ w, w]


# %% wrong stale-state: penalty matrix cached by size
_penalties = {}


def ridge_fit(X_poly, y, alpha):
    p = X_poly.shape[1]
    if p not in _penalties:
        _penalties[p] = np.diag([0.0] + [alpha] * (p - 1))
    return np.linalg.solve(X_poly.T @ X_poly + _penalties[p], X_poly.T @ y)


# %% wrong: integer diagonal truncates alpha
def ridge_fit(X_poly, y, alpha):
    diagonal = np.array([0] * X_poly.shape[1])
    diagonal[1:] = alpha
    return np.linalg.solve(X_poly.T @ X_poly + np.diag(diagonal), X_poly.T @ y)


# %% wrong: the last weight escapes the penalty
from scipy.linalg import cho_factor, cho_solve


def ridge_fit(X_poly, y, alpha):
    gram = np.dot(X_poly.T, X_poly)
    for j in range(1, len(gram) - 1):
        gram[j][j] += alpha
    rhs = np.dot(X_poly.T, y.reshape(-1, 1))
    return cho_solve(cho_factor(gram), rhs).flatten()


# %% right: solve
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% right: augmented rows and lstsq
def ridge_fit(X_poly, y, alpha):
    p = X_poly.shape[1]
    extra = np.sqrt(alpha) * np.eye(p)[1:]
    theta, *_ = np.linalg.lstsq(np.vstack([X_poly, extra]), np.r_[y, np.zeros(len(extra))], rcond=None)
    return theta


# %% right: centre, shrink the singular values, recover the intercept
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    means, level = Z.mean(axis=0), y.mean()
    U, s, Vt = np.linalg.svd(Z - means, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - level)))
    return np.concatenate([[level - means @ w], w])


# %% right: loop on the diagonal, scipy Cholesky, a list
from scipy.linalg import cho_factor, cho_solve


def ridge_fit(X_poly, y, alpha):
    G = X_poly.T.dot(X_poly)
    for j in range(1, len(G)):
        G[j, j] += alpha
    return cho_solve(cho_factor(G), X_poly.T.dot(y)).tolist()


# %% wrong penalised-intercept: plain identity
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% wrong penalised-intercept: loop from 0
from scipy.linalg import cho_factor, cho_solve


def ridge_fit(X_poly, y, alpha):
    G = X_poly.T.dot(X_poly)
    for j in range(len(G)):
        G[j, j] += alpha
    return cho_solve(cho_factor(G), X_poly.T.dot(y)).tolist()


# %% wrong penalty-ignored: alpha left out
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return np.linalg.solve(X_poly.T @ X_poly + D, X_poly.T @ y)


# %% wrong penalty-rescaled: no square root on the extra rows
def ridge_fit(X_poly, y, alpha):
    p = X_poly.shape[1]
    extra = alpha * np.eye(p)[1:]
    theta, *_ = np.linalg.lstsq(np.vstack([X_poly, extra]), np.r_[y, np.zeros(len(extra))], rcond=None)
    return theta


# %% wrong penalty-rescaled: times n
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    means, level = Z.mean(axis=0), y.mean()
    U, s, Vt = np.linalg.svd(Z - means, full_matrices=False)
    w = Vt.T @ (s / (s**2 + len(y) * alpha) * (U.T @ (y - level)))
    return np.concatenate([[level - means @ w], w])


# %% wrong penalty-off-diagonal: flat D
def ridge_fit(X_poly, y, alpha):
    D = np.ones(X_poly.shape[1])
    D[0] = 0
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% wrong penalty-off-diagonal: G[j] for G[j, j]
def ridge_fit(X_poly, y, alpha):
    G = X_poly.T.dot(X_poly)
    for j in range(1, len(G)):
        G[j] += alpha
    return np.linalg.solve(G, X_poly.T.dot(y)).tolist()


# %% wrong elementwise-inverse: ** -1
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return (X_poly.T @ X_poly + alpha * D) ** -1 @ X_poly.T @ y


# %% wrong not-numpy-alone: sklearn Ridge
def ridge_fit(X_poly, y, alpha):
    model = Ridge(alpha=alpha).fit(X_poly[:, 1:], y)
    return np.r_[model.intercept_, model.coef_]


# %% wrong mutates-input: centres a view in place
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    means, level = Z.mean(axis=0), y.mean()
    Z -= means
    U, s, Vt = np.linalg.svd(Z, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - level)))
    return np.concatenate([[level - means @ w], w])


# %% wrong scaled-coefficients: intercept of the centred columns
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    means, level = Z.mean(axis=0), y.mean()
    U, s, Vt = np.linalg.svd(Z - means, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - level)))
    return np.concatenate([[level], w])


# %% wrong scaled-coefficients: standardises the columns again
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    X_poly = np.c_[X_poly[:, 0], (Z - Z.mean(0)) / Z.std(0)]
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% wrong extra-intercept: another column of ones
def ridge_fit(X_poly, y, alpha):
    X_poly = np.c_[np.ones(len(y)), X_poly]
    p = X_poly.shape[1]
    extra = np.sqrt(alpha) * np.eye(p)[1:]
    theta, *_ = np.linalg.lstsq(np.vstack([X_poly, extra]), np.r_[y, np.zeros(len(extra))], rcond=None)
    return theta


# %% wrong missing-intercept: only the slopes are returned
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    means, level = Z.mean(axis=0), y.mean()
    U, s, Vt = np.linalg.svd(Z - means, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - level)))
    return w


# %% wrong intercept-lost: centres the ones too, and reports their weight
def ridge_fit(X_poly, y, alpha):
    Z = X_poly
    means, level = Z.mean(axis=0), y.mean()
    U, s, Vt = np.linalg.svd(Z - means, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - level)))
    return w


# %% wrong reversed-coefficients: flipped as for polyval
def ridge_fit(X_poly, y, alpha):
    p = X_poly.shape[1]
    extra = np.sqrt(alpha) * np.eye(p)[1:]
    theta, *_ = np.linalg.lstsq(np.vstack([X_poly, extra]), np.r_[y, np.zeros(len(extra))], rcond=None)
    return theta[::-1]


# %% wrong missing-brackets: shrink factor without brackets
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    means, level = Z.mean(axis=0), y.mean()
    U, s, Vt = np.linalg.svd(Z - means, full_matrices=False)
    w = Vt.T @ ((s / s**2 + alpha) * (U.T @ (y - level)))
    return np.concatenate([[level - means @ w], w])


# %% wrong stale-state: D cached by size and multiplied in place
cache = {}


def ridge_fit(X_poly, y, alpha):
    p = X_poly.shape[1]
    D = cache.setdefault(p, np.eye(p))
    D[0, 0] = 0
    D *= alpha
    return np.linalg.solve(X_poly.T @ X_poly + D, X_poly.T @ y)


# %% wrong: integer diagonal truncates alpha
def ridge_fit(X_poly, y, alpha):
    penalty = np.array([0] * X_poly.shape[1])
    penalty[1:] = alpha
    return np.linalg.solve(X_poly.T @ X_poly + np.diag(penalty), X_poly.T @ y)


# %% wrong: the last weight escapes the penalty
from scipy.linalg import cho_factor, cho_solve


def ridge_fit(X_poly, y, alpha):
    G = X_poly.T.dot(X_poly)
    for j in range(1, len(G) - 1):
        G[j, j] += alpha
    return cho_solve(cho_factor(G), X_poly.T.dot(y)).tolist()


# %% right: normal equations
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% right: augmented rows and scipy lstsq
from scipy import linalg


def ridge_fit(X_poly, y, alpha):
    n, p = X_poly.shape
    extra = np.sqrt(alpha) * np.identity(p)[1:]
    return linalg.lstsq(np.vstack([X_poly, extra]), np.concatenate([y, np.zeros(p - 1)]))[0]


# %% right: centred SVD shrinkage
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    means, level = Z.mean(axis=0), y.mean()
    U, s, Vt = np.linalg.svd(Z - means, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - level)))
    return np.r_[level - means @ w, w]


# %% right: loop on the diagonal, inverse, list
def ridge_fit(X_poly, y, alpha):
    G = X_poly.T.dot(X_poly)
    for j in range(1, len(G)):
        G[j, j] += alpha
    theta = np.linalg.inv(G).dot(X_poly.T.dot(y))
    return theta.tolist()


# %% wrong penalised-intercept: full identity
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% wrong penalised-intercept: loop from 0
def ridge_fit(X_poly, y, alpha):
    G = X_poly.T.dot(X_poly)
    for j in range(len(G)):
        G[j, j] += alpha
    theta = np.linalg.inv(G).dot(X_poly.T.dot(y))
    return theta.tolist()


# %% wrong penalty-ignored: alpha left out
def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return np.linalg.solve(X_poly.T @ X_poly + D, X_poly.T @ y)


# %% wrong penalty-rescaled: no root
from scipy import linalg


def ridge_fit(X_poly, y, alpha):
    n, p = X_poly.shape
    extra = alpha * np.identity(p)[1:]
    return linalg.lstsq(np.vstack([X_poly, extra]), np.concatenate([y, np.zeros(p - 1)]))[0]


# %% wrong penalty-rescaled: times n
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    means, level = Z.mean(axis=0), y.mean()
    U, s, Vt = np.linalg.svd(Z - means, full_matrices=False)
    w = Vt.T @ (s / (s**2 + len(y) * alpha) * (U.T @ (y - level)))
    return np.r_[level - means @ w, w]


# %% wrong penalty-off-diagonal: flat vector
def ridge_fit(X_poly, y, alpha):
    D = np.ones(X_poly.shape[1])
    D[0] = 0
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% wrong penalty-off-diagonal: whole row
def ridge_fit(X_poly, y, alpha):
    G = X_poly.T.dot(X_poly)
    for j in range(1, len(G)):
        G[j] += alpha
    theta = np.linalg.inv(G).dot(X_poly.T.dot(y))
    return theta.tolist()


# %% wrong elementwise-inverse: power -1
def ridge_fit(X_poly, y, alpha):
    G = X_poly.T.dot(X_poly)
    for j in range(1, len(G)):
        G[j, j] += alpha
    theta = (G**-1).dot(X_poly.T.dot(y))
    return theta.tolist()


# %% wrong not-numpy-alone: sklearn Ridge
def ridge_fit(X_poly, y, alpha):
    model = Ridge(alpha=alpha).fit(X_poly[:, 1:], y)
    return np.r_[model.intercept_, model.coef_]


# %% wrong extra-intercept: ones added again
from scipy import linalg


def ridge_fit(X_poly, y, alpha):
    X_poly = np.c_[np.ones(len(y)), X_poly]
    n, p = X_poly.shape
    extra = np.sqrt(alpha) * np.identity(p)[1:]
    return linalg.lstsq(np.vstack([X_poly, extra]), np.concatenate([y, np.zeros(p - 1)]))[0]


# %% wrong missing-intercept: weights only
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    means, level = Z.mean(axis=0), y.mean()
    U, s, Vt = np.linalg.svd(Z - means, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - level)))
    return w


# %% wrong scaled-coefficients: standardises inside
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    X_poly = np.c_[X_poly[:, 0], (Z - Z.mean(0)) / Z.std(0)]
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    return np.linalg.solve(X_poly.T @ X_poly + alpha * D, X_poly.T @ y)


# %% wrong mutates-input: centres in place
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    means, level = Z.mean(axis=0), y.mean()
    Z -= means
    U, s, Vt = np.linalg.svd(Z, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - level)))
    return np.r_[level - means @ w, w]


# %% wrong reversed-coefficients: flipped for polyval
def ridge_fit(X_poly, y, alpha):
    G = X_poly.T.dot(X_poly)
    for j in range(1, len(G)):
        G[j, j] += alpha
    theta = np.linalg.inv(G).dot(X_poly.T.dot(y))
    return theta[::-1].tolist()


# %% wrong stale-state: penalty matrix cached by size
_penalties = {}


def ridge_fit(X_poly, y, alpha):
    D = np.eye(X_poly.shape[1])
    D[0, 0] = 0
    P = _penalties.setdefault(len(D), alpha * D)
    return np.linalg.solve(X_poly.T @ X_poly + P, X_poly.T @ y)


# %% wrong array-as-number: float of each row of a column
def ridge_fit(X_poly, y, alpha):
    G = X_poly.T.dot(X_poly)
    for j in range(1, len(G)):
        G[j, j] += alpha
    theta = np.linalg.inv(G).dot(X_poly.T.dot(y.reshape(-1, 1)))
    return [float(t) for t in theta]


# %% wrong scaled-coefficients: intercept is the mean of y, as if columns were centred
def ridge_fit(X_poly, y, alpha):
    Z = X_poly[:, 1:]
    means, level = Z.mean(axis=0), y.mean()
    U, s, Vt = np.linalg.svd(Z - means, full_matrices=False)
    w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - level)))
    return np.r_[level, w]


# %% wrong: last weight escapes the penalty
def ridge_fit(X_poly, y, alpha):
    G = X_poly.T.dot(X_poly)
    for j in range(1, len(G) - 1):
        G[j, j] += alpha
    theta = np.linalg.inv(G).dot(X_poly.T.dot(y))
    return theta.tolist()
