# %% right: while loop on a float copy
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    weights = np.array(theta, dtype=float)
    losses = [mse_loss(X_poly, y, weights)]
    change = float("inf")
    while len(losses) <= n_iter and not change < tol:
        rate = decayed_rate(initial_rate, decay, len(losses) - 1)
        weights -= rate * mse_gradient(X_poly, y, weights)
        losses.append(mse_loss(X_poly, y, weights))
        change = abs(losses[-2] - losses[-1])
    return weights, losses


# %% right: preallocated array, formulas inline
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = np.empty(n_iter + 1)
    r = X_poly @ theta - y
    losses[0] = r @ r / len(y)
    for t in range(n_iter):
        theta = theta - initial_rate / (1 + decay * t) * 2 / len(y) * (r @ X_poly)
        r = X_poly @ theta - y
        losses[t + 1] = r @ r / len(y)
        if np.ptp(losses[t : t + 2]) < tol:
            return theta, losses[: t + 2]
    return theta, losses


# %% right: generator, lists returned
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    def walk(w):
        yield w
        for t in range(n_iter):
            w = w - decayed_rate(initial_rate, decay, t) * np.asarray(mse_gradient(X_poly, y, w))
            yield w

    losses = []
    for w in walk(theta):
        losses.append(float(mse_loss(X_poly, y, w)))
        if len(losses) > 1 and -tol < losses[-1] - losses[-2] < tol:
            break
    return list(w), losses


# %% right: named tuple with a Series of losses
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    from collections import namedtuple
    import pandas as pd

    history = {0: mse_loss(X_poly, y, theta)}
    for t in range(1, n_iter + 1):
        theta = theta - decayed_rate(initial_rate, decay, t - 1) * mse_gradient(X_poly, y, theta)
        history[t] = mse_loss(X_poly, y, theta)
        if abs(history[t] - history[t - 1]) < tol:
            break
    return namedtuple("Descent", "weights losses")(theta, pd.Series(history))


# %% wrong compounded-decay: rate fed back in
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    rate = initial_rate
    losses = [mse_loss(X_poly, y, theta)]
    for t in range(n_iter):
        rate = decayed_rate(rate, decay, t)
        theta = theta - rate * mse_gradient(X_poly, y, theta)
        losses += [mse_loss(X_poly, y, theta)]
        if abs(losses[t + 1] - losses[t]) < tol:
            break
    return theta, losses


# %% wrong step-off-by-one: schedule counted from one
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for t in range(1, n_iter + 1):
        theta = theta - decayed_rate(initial_rate, decay, t) * mse_gradient(X_poly, y, theta)
        losses += [mse_loss(X_poly, y, theta)]
        if abs(losses[t] - losses[t - 1]) < tol:
            break
    return theta, losses


# %% wrong mutates-input: asarray then in-place steps
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = np.asarray(theta, dtype=float)
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        w -= decayed_rate(initial_rate, decay, t) * mse_gradient(X_poly, y, w)
        losses += [mse_loss(X_poly, y, w)]
        if abs(losses[t + 1] - losses[t]) < tol:
            break
    return w, losses


# %% wrong: stops on a change equal to tol
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for t in range(n_iter):
        theta = theta - decayed_rate(initial_rate, decay, t) * mse_gradient(X_poly, y, theta)
        losses += [mse_loss(X_poly, y, theta)]
        if abs(losses[t + 1] - losses[t]) <= tol:
            break
    return theta, losses


# %% wrong: isclose brings its default relative tolerance
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for t in range(n_iter):
        theta = theta - decayed_rate(initial_rate, decay, t) * mse_gradient(X_poly, y, theta)
        losses += [mse_loss(X_poly, y, theta)]
        if np.isclose(losses[-1], losses[-2], atol=tol):
            break
    return theta, losses


# %% wrong: the first step is never tested
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for t in range(n_iter):
        theta = theta - decayed_rate(initial_rate, decay, t) * mse_gradient(X_poly, y, theta)
        losses += [mse_loss(X_poly, y, theta)]
        if t > 0 and abs(losses[-1] - losses[-2]) < tol:
            break
    return theta, losses


# %% right: while loop with lists
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = list(theta)
    losses = [mse_loss(X_poly, y, theta)]
    done = False
    while not done and len(losses) <= n_iter:
        rate = decayed_rate(initial_rate, decay, len(losses) - 1)
        w = [a - rate * g for a, g in zip(w, mse_gradient(X_poly, y, np.array(w)))]
        losses.append(mse_loss(X_poly, y, np.array(w)))
        done = -tol < losses[-1] - losses[-2] < tol
    return w, losses


# %% right: preallocated, helpers inlined
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.astype(float)
    losses = np.empty(n_iter + 1)
    for t in range(n_iter + 1):
        r = X_poly @ w - y
        losses[t] = r @ r / len(r)
        if t == n_iter or (t and abs(losses[t] - losses[t - 1]) < tol):
            return w, losses[: t + 1]
        w -= initial_rate / (1 + decay * t) * 2 * (r @ X_poly) / len(r)


# %% right: generator and named tuple
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    from collections import namedtuple

    def path(w):
        for t in range(n_iter):
            w = w - decayed_rate(initial_rate, decay, t) * mse_gradient(X_poly, y, w)
            yield w

    last = theta.copy()
    losses = [mse_loss(X_poly, y, last)]
    for last in path(theta):
        losses.append(mse_loss(X_poly, y, last))
        if np.ptp(losses[-2:]) < tol:
            break
    return namedtuple("Descent", "weights losses")(last, tuple(losses))


# %% right: series of losses
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    import pandas as pd

    log = {0: mse_loss(X_poly, y, theta)}
    for k in range(1, n_iter + 1):
        theta = theta - mse_gradient(X_poly, y, theta) * decayed_rate(initial_rate, decay, k - 1)
        log[k] = mse_loss(X_poly, y, theta)
        if abs(log[k] - log[k - 1]) < tol:
            break
    return theta, pd.Series(log)


# %% wrong mutates-input: asarray is no copy
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = np.asarray(theta, dtype=float)
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w -= rate * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if abs(history[-2] - history[-1]) < tol:
            break
    return w, history


# %% wrong compounded-decay: rate overwritten
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        initial_rate = decayed_rate(initial_rate, decay, t)
        w -= initial_rate * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if abs(history[-2] - history[-1]) < tol:
            break
    return w, history


# %% wrong setting-ignored: rate computed but unused
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w -= initial_rate * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if abs(history[-2] - history[-1]) < tol:
            break
    return w, history


# %% wrong: never stops on the first step
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w -= rate * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if t > 0 and abs(history[-2] - history[-1]) < tol:
            break
    return w, history


# %% wrong: stops only if the loss fell
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w -= rate * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if 0 <= history[-2] - history[-1] < tol:
            break
    return w, history


# %% right: own formulas in a while loop, losses as an array
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    m, step = len(y), 0
    history = [np.mean((X_poly @ theta - y) ** 2)]
    while step < n_iter:
        rate = initial_rate / (1 + decay * step)
        theta = theta - rate * 2 / m * X_poly.T @ (X_poly @ theta - y)
        history.append(np.mean((X_poly @ theta - y) ** 2))
        step += 1
        if np.abs(history[-2] - history[-1]) < tol:
            break
    return theta, np.array(history)


# %% right: preallocated losses, trimmed
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = np.array(theta, dtype=float)
    L = np.empty(n_iter + 1)
    L[0] = mse_loss(X_poly, y, w)
    for i in range(1, n_iter + 1):
        w -= decayed_rate(initial_rate, decay, i - 1) * mse_gradient(X_poly, y, w)
        L[i] = mse_loss(X_poly, y, w)
        if -tol < L[i] - L[i - 1] < tol:
            return w, L[: i + 1]
    return w, L


# %% right: a generator of iterates
import itertools


def iterates(A, y, w, rate, decay):
    for t in itertools.count():
        yield w, float(mse_loss(A, y, w))
        w = w - decayed_rate(rate, decay, t) * mse_gradient(A, y, w)


def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = []
    for w, loss in itertools.islice(iterates(X_poly, y, theta.copy(), initial_rate, decay), n_iter + 1):
        losses.append(loss)
        if len(losses) > 1 and abs(loss - losses[-2]) < tol:
            break
    return w, losses


# %% right: Gram matrix worked out once, progress printed
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    H, b = 2 * X_poly.T @ X_poly / len(y), 2 * X_poly.T @ y / len(y)
    w, losses, change = theta + 0.0, [mse_loss(X_poly, y, theta)], np.inf
    for t in range(n_iter):
        w = w - decayed_rate(initial_rate, decay, t) * (H @ w - b)
        losses += [mse_loss(X_poly, y, w)]
        change = abs(losses[t + 1] - losses[t])
        if t % 1000 == 0:
            print(f"step {t}: {losses[-1]:.4g}")
        if change < tol:
            break
    return w, losses


# %% wrong mutates-input: -= on the start
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    m, step = len(y), 0
    history = [np.mean((X_poly @ theta - y) ** 2)]
    while step < n_iter:
        rate = initial_rate / (1 + decay * step)
        theta -= rate * 2 / m * X_poly.T @ (X_poly @ theta - y)
        history.append(np.mean((X_poly @ theta - y) ** 2))
        step += 1
        if np.abs(history[-2] - history[-1]) < tol:
            break
    return theta, np.array(history)


# %% wrong mutates-input: asarray is no copy
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = np.asarray(theta, dtype=float)
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        w -= decayed_rate(initial_rate, decay, t) * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong stale-state: losses outside
losses = []


def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses.append(mse_loss(X_poly, y, w))
    for t in range(n_iter):
        w = w - decayed_rate(initial_rate, decay, t) * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong diverged gradient-sign: residual the other way
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    m, step = len(y), 0
    history = [np.mean((X_poly @ theta - y) ** 2)]
    while step < n_iter:
        rate = initial_rate / (1 + decay * step)
        theta = theta - rate * 2 / m * X_poly.T @ (y - X_poly @ theta)
        history.append(np.mean((X_poly @ theta - y) ** 2))
        step += 1
        if np.abs(history[-2] - history[-1]) < tol:
            break
    return theta, np.array(history)


# %% wrong diverged: adds the gradient
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        w = w + decayed_rate(initial_rate, decay, t) * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong gradient-scale: 1/m
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    m, step = len(y), 0
    history = [np.mean((X_poly @ theta - y) ** 2)]
    while step < n_iter:
        rate = initial_rate / (1 + decay * step)
        theta = theta - rate * 1 / m * X_poly.T @ (X_poly @ theta - y)
        history.append(np.mean((X_poly @ theta - y) ** 2))
        step += 1
        if np.abs(history[-2] - history[-1]) < tol:
            break
    return theta, np.array(history)


# %% wrong step-off-by-one: schedule from 1
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(1, n_iter + 1):
        w = w - decayed_rate(initial_rate, decay, t) * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong step-off-by-one: one step too many
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    m, step = len(y), 0
    history = [np.mean((X_poly @ theta - y) ** 2)]
    while step <= n_iter:
        rate = initial_rate / (1 + decay * step)
        theta = theta - rate * 2 / m * X_poly.T @ (X_poly @ theta - y)
        history.append(np.mean((X_poly @ theta - y) ** 2))
        step += 1
        if np.abs(history[-2] - history[-1]) < tol:
            break
    return theta, np.array(history)


# %% wrong compounded-decay: rate overwritten
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        initial_rate = decayed_rate(initial_rate, decay, t)
        w = w - initial_rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong setting-ignored: constant rate
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        w = w - initial_rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong setting-ignored: no stopping rule
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    m, step = len(y), 0
    history = [np.mean((X_poly @ theta - y) ** 2)]
    while step < n_iter:
        rate = initial_rate / (1 + decay * step)
        theta = theta - rate * 2 / m * X_poly.T @ (X_poly @ theta - y)
        history.append(np.mean((X_poly @ theta - y) ** 2))
        step += 1
    return theta, np.array(history)


# %% wrong stopped-early signed-change: no abs, new minus old
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        w = w - decayed_rate(initial_rate, decay, t) * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if losses[-1] - losses[-2] < tol:
            break
    return w, losses


# %% wrong wrong-error-measure: half the MSE is recorded
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    m, step = len(y), 0
    history = [np.mean((X_poly @ theta - y) ** 2) / 2]
    while step < n_iter:
        rate = initial_rate / (1 + decay * step)
        theta = theta - rate * 2 / m * X_poly.T @ (X_poly @ theta - y)
        history.append(np.mean((X_poly @ theta - y) ** 2) / 2)
        step += 1
        if np.abs(history[-2] - history[-1]) < tol:
            break
    return theta, np.array(history)


# %% wrong broadcast-residual: y as a column in the losses
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    m, step = len(y), 0
    history = [np.mean((X_poly @ theta - y.reshape(-1, 1)) ** 2)]
    while step < n_iter:
        rate = initial_rate / (1 + decay * step)
        theta = theta - rate * 2 / m * X_poly.T @ (X_poly @ theta - y)
        history.append(np.mean((X_poly @ theta - y.reshape(-1, 1)) ** 2))
        step += 1
        if np.abs(history[-2] - history[-1]) < tol:
            break
    return theta, np.array(history)


# %% wrong array-as-number: float of a 1 x 1 loss
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    def loss(w):
        r = (X_poly @ w - y).reshape(-1, 1)
        return float(r.T @ r) / len(y)

    w = theta.copy()
    losses = [loss(w)]
    for t in range(n_iter):
        w = w - decayed_rate(initial_rate, decay, t) * mse_gradient(X_poly, y, w)
        losses.append(loss(w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong not-iterative: solves directly
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = np.linalg.lstsq(X_poly, y, rcond=None)[0]
    return w, [mse_loss(X_poly, y, theta), mse_loss(X_poly, y, w)]


# %% wrong signed-change: a rise in the loss counts as convergence
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        w = w - decayed_rate(initial_rate, decay, t) * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if losses[-2] - losses[-1] < tol:
            break
    return w, losses


# %% wrong: stops when the change equals tol
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    m, step = len(y), 0
    history = [np.mean((X_poly @ theta - y) ** 2)]
    while step < n_iter:
        rate = initial_rate / (1 + decay * step)
        theta = theta - rate * 2 / m * X_poly.T @ (X_poly @ theta - y)
        history.append(np.mean((X_poly @ theta - y) ** 2))
        step += 1
        if np.abs(history[-2] - history[-1]) <= tol:
            break
    return theta, np.array(history)


# %% wrong constant-answer setting-ignored: starts from zeros whatever theta is
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = np.zeros_like(theta)
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        w = w - decayed_rate(initial_rate, decay, t) * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% right: while loop with inline formulas
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = np.array(theta, dtype=float)
    r = X_poly @ w - y
    history, t, change = [r @ r / len(y)], 0, np.inf
    while t < n_iter and not change < tol:
        w -= initial_rate / (1 + decay * t) * 2 / len(y) * (r @ X_poly)
        r = X_poly @ w - y
        history.append(r @ r / len(y))
        change = abs(history[-1] - history[-2])
        t += 1
    return w, history


# %% right: preallocated array, cut at the stop
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    L = np.empty(n_iter + 1)
    L[0] = mse_loss(X_poly, y, theta)
    for t in range(1, n_iter + 1):
        theta = theta - decayed_rate(initial_rate, decay, t - 1) * mse_gradient(X_poly, y, theta)
        L[t] = mse_loss(X_poly, y, theta)
        if abs(L[t] - L[t - 1]) < tol:
            return theta, L[: t + 1]
    return theta, L


# %% right: a generator of weights
def _walk(A, y, w, rate, decay, n):
    yield w
    for t in range(n):
        w = w - decayed_rate(rate, decay, t) * mse_gradient(A, y, w)
        yield w


def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = []
    for w in _walk(X_poly, y, theta.copy(), initial_rate, decay, n_iter):
        losses.append(mse_loss(X_poly, y, w))
        if len(losses) > 1 and -tol < losses[-1] - losses[-2] < tol:
            break
    return w, losses


# %% right: keeps the path and prints a report
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    path, losses = [theta], [float(mse_loss(X_poly, y, theta))]
    for t in range(n_iter):
        path.append(path[-1] - mse_gradient(X_poly, y, path[-1]) * decayed_rate(initial_rate, decay, t))
        losses.append(float(mse_loss(X_poly, y, path[-1])))
        if np.abs(np.diff(losses[-2:]))[0] < tol:
            print(f"converged after {t + 1} steps")
            break
    return path[-1], tuple(losses)


# %% wrong mutates-input: asarray does not copy
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = np.asarray(theta, dtype=float)
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w -= rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong stale-state: a default list of losses
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol, history=[]):
    history.append(mse_loss(X_poly, y, theta))
    for i in range(n_iter):
        theta = theta - decayed_rate(initial_rate, decay, i) * mse_gradient(X_poly, y, theta)
        history.append(mse_loss(X_poly, y, theta))
        if abs(history[-2] - history[-1]) < tol:
            break
    return theta, history


# %% wrong diverged gradient-sign: adds the gradient
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w = w + rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong compounded-decay: the rate is fed back
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        initial_rate = decayed_rate(initial_rate, decay, t)
        w = w - initial_rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong step-off-by-one: the schedule starts at 1
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(1, n_iter + 1):
        rate = decayed_rate(initial_rate, decay, t)
        w = w - rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong step-off-by-one: one step too many
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses, step = [mse_loss(X_poly, y, theta)], 0
    while step <= n_iter:
        theta = theta - decayed_rate(initial_rate, decay, step) * mse_gradient(X_poly, y, theta)
        losses += [mse_loss(X_poly, y, theta)]
        step += 1
        if abs(losses[step] - losses[step - 1]) < tol:
            break
    return theta, losses


# %% wrong stopped-early signed-change: no abs, so a rise stops it
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w = w - rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if losses[-2] - losses[-1] < tol:
            break
    return w, losses


# %% wrong stopped-early signed-change: no abs, and every fall stops it
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w = w - rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if losses[-1] - losses[-2] < tol:
            break
    return w, losses


# %% wrong setting-ignored: the rate is computed and not used
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w = w - initial_rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong setting-ignored: a fixed tolerance
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w = w - rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < 1e-9:
            break
    return w, losses


# %% wrong gradient-scale: an inline gradient with 1/m
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w = w - rate * X_poly.T @ (X_poly @ w - y) / len(y)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong wrong-error-measure: records the RMSE
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [np.sqrt(mse_loss(X_poly, y, w))]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w = w - rate * mse_gradient(X_poly, y, w)
        losses.append(np.sqrt(mse_loss(X_poly, y, w)))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong constant-answer setting-ignored: always starts from zeros
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = np.zeros(X_poly.shape[1])
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w = w - rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong broadcast-residual: the recorded loss uses a column of y
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [np.mean((X_poly @ w - y.reshape(-1, 1)) ** 2)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w = w - rate * mse_gradient(X_poly, y, w)
        losses.append(np.mean((X_poly @ w - y.reshape(-1, 1)) ** 2))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong: isclose brings a relative tolerance with it
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w = w - rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if np.isclose(losses[-1], losses[-2], atol=tol):
            break
    return w, losses


# %% wrong: stops at a change equal to tol
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w = w - rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) <= tol:
            break
    return w, losses


# %% right: a generator of iterates
def iterates(A, b, w, rate, decay):
    t = 0
    while True:
        w = w - decayed_rate(rate, decay, t) * mse_gradient(A, b, w)
        t += 1
        yield w


def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w, losses = theta.copy(), [mse_loss(X_poly, y, theta)]
    for _, w in zip(range(n_iter), iterates(X_poly, y, theta, initial_rate, decay)):
        losses += [mse_loss(X_poly, y, w)]
        if -tol < losses[-1] - losses[-2] < tol:
            break
    return w, losses


# %% right: preallocated history, formulas inline
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = np.array(theta, dtype=float)
    history = np.empty(n_iter + 1)
    r = X_poly @ w - y
    history[0] = r @ r / len(y)
    for t in range(n_iter):
        w -= initial_rate / (1 + decay * t) * 2 / len(y) * (r @ X_poly)
        r = X_poly @ w - y
        history[t + 1] = r @ r / len(y)
        if abs(history[t + 1] - history[t]) < tol:
            return w, history[: t + 2]
    return w, history


# %% right: while with a flag and a closing print
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w, losses, done = theta + 0.0, [mse_loss(X_poly, y, theta)], False
    while not done and len(losses) <= n_iter:
        w = w - decayed_rate(initial_rate, decay, len(losses) - 1) * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        done = np.fabs(losses[-2] - losses[-1]) < tol
    print("steps:", len(losses) - 1)
    return w, losses


# %% right: record and test at the top of the loop
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    path, losses = [theta.copy()], []
    for t in range(n_iter + 1):
        losses.append(float(mse_loss(X_poly, y, path[-1])))
        if t == n_iter or (t and abs(losses[t] - losses[t - 1]) < tol):
            break
        path.append(path[-1] - decayed_rate(initial_rate, decay, t) * mse_gradient(X_poly, y, path[-1]))
    return path[-1], tuple(losses)


# %% wrong mutates-input: asarray is no copy
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = np.asarray(theta, dtype=float)
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        eta = decayed_rate(initial_rate, decay, t)
        w -= eta * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if abs(history[-1] - history[-2]) < tol:
            break
    return w, history


# %% wrong mutates-input: a slice is no copy
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta[:]
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        eta = decayed_rate(initial_rate, decay, t)
        w -= eta * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if abs(history[-1] - history[-2]) < tol:
            break
    return w, history


# %% wrong stale-state: a default list
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol, history=[]):
    w = theta.copy()
    history.append(mse_loss(X_poly, y, w))
    for t in range(n_iter):
        eta = decayed_rate(initial_rate, decay, t)
        w -= eta * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if abs(history[-1] - history[-2]) < tol:
            break
    return w, history


# %% wrong diverged gradient-sign: steps along the gradient
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        eta = decayed_rate(initial_rate, decay, t)
        w += eta * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if abs(history[-1] - history[-2]) < tol:
            break
    return w, history


# %% wrong stopped-early: the tolerance is compared with the squared change
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        eta = decayed_rate(initial_rate, decay, t)
        w -= eta * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if (history[-1] - history[-2]) ** 2 < tol:
            break
    return w, history


# %% wrong stopped-early signed-change: no abs, so any fall stops it
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        eta = decayed_rate(initial_rate, decay, t)
        w -= eta * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if history[-1] - history[-2] < tol:
            break
    return w, history


# %% wrong setting-ignored: the decayed rate is worked out and not used
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        eta = decayed_rate(initial_rate, decay, t)
        w -= initial_rate * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if abs(history[-1] - history[-2]) < tol:
            break
    return w, history


# %% wrong setting-ignored: continue for break
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        eta = decayed_rate(initial_rate, decay, t)
        w -= eta * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if abs(history[-1] - history[-2]) < tol:
            continue
    return w, history


# %% wrong step-off-by-one: the history's length is the step
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        eta = decayed_rate(initial_rate, decay, len(history))
        w -= eta * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if abs(history[-1] - history[-2]) < tol:
            break
    return w, history


# %% wrong step-off-by-one: one step too many
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter + 1):
        eta = decayed_rate(initial_rate, decay, t)
        w -= eta * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if abs(history[-1] - history[-2]) < tol:
            break
    return w, history


# %% wrong compounded-decay: feeds the rate back
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        eta = initial_rate = decayed_rate(initial_rate, decay, t)
        w -= eta * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if abs(history[-1] - history[-2]) < tol:
            break
    return w, history


# %% wrong gradient-scale: its own gradient with 1/m
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        eta = decayed_rate(initial_rate, decay, t)
        w -= eta * X_poly.T @ (X_poly @ w - y) / len(y)
        history.append(mse_loss(X_poly, y, w))
        if abs(history[-1] - history[-2]) < tol:
            break
    return w, history


# %% wrong wrong-error-measure: records the sum of squares
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [np.sum((X_poly @ w - y) ** 2)]
    for t in range(n_iter):
        eta = decayed_rate(initial_rate, decay, t)
        w -= eta * mse_gradient(X_poly, y, w)
        history.append(np.sum((X_poly @ w - y) ** 2))
        if abs(history[-1] - history[-2]) < tol:
            break
    return w, history


# %% wrong broadcast-residual: the recorded loss takes y as a column
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [np.mean((X_poly @ w - y[:, None]) ** 2)]
    for t in range(n_iter):
        eta = decayed_rate(initial_rate, decay, t)
        w -= eta * mse_gradient(X_poly, y, w)
        history.append(np.mean((X_poly @ w - y[:, None]) ** 2))
        if abs(history[-1] - history[-2]) < tol:
            break
    return w, history


# %% wrong constant-answer: starts from zeros whatever theta is
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = np.zeros(len(theta))
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        eta = decayed_rate(initial_rate, decay, t)
        w -= eta * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if abs(history[-1] - history[-2]) < tol:
            break
    return w, history


# %% wrong not-iterative: solves directly
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    best = np.linalg.lstsq(X_poly, y, rcond=None)[0]
    return best, [mse_loss(X_poly, y, theta), mse_loss(X_poly, y, best)]


# %% wrong array-as-number: float of a column product
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        eta = decayed_rate(initial_rate, decay, t)
        w -= eta * mse_gradient(X_poly, y, w)
        r = (X_poly @ w - y)[:, None]
        history.append(float(r.T @ r) / len(y))
        if abs(history[-1] - history[-2]) < tol:
            break
    return w, history


# %% wrong signed-change: a rise also stops the loop
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        eta = decayed_rate(initial_rate, decay, t)
        w -= eta * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if history[-2] - history[-1] < tol:
            break
    return w, history


# %% wrong: the gradient is always taken at the start
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        eta = decayed_rate(initial_rate, decay, t)
        w -= eta * mse_gradient(X_poly, y, theta)
        history.append(mse_loss(X_poly, y, w))
        if abs(history[-1] - history[-2]) < tol:
            break
    return w, history


# %% wrong: compares with the starting loss
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    history = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        eta = decayed_rate(initial_rate, decay, t)
        w -= eta * mse_gradient(X_poly, y, w)
        history.append(mse_loss(X_poly, y, w))
        if abs(history[-1] - history[0]) < tol:
            break
    return w, history


# %% right: while loop, formulas inline
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w, t = np.array(theta, dtype=float), 0
    r = X_poly @ w - y
    history = [r @ r / len(y)]
    while t < n_iter and not (t and abs(history[-1] - history[-2]) < tol):
        w -= initial_rate / (1 + decay * t) * 2 / len(y) * (r @ X_poly)
        r = X_poly @ w - y
        history.append(r @ r / len(y))
        t += 1
    return w, history


# %% right: preallocated array
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    out = np.empty(n_iter + 1)
    out[0] = mse_loss(X_poly, y, theta)
    for k in range(1, n_iter + 1):
        theta = theta - decayed_rate(initial_rate, decay, k - 1) * mse_gradient(X_poly, y, theta)
        out[k] = mse_loss(X_poly, y, theta)
        if np.isclose(out[k], out[k - 1], rtol=0, atol=tol) and abs(out[k] - out[k - 1]) != tol:
            return theta, out[: k + 1]
    return theta, out


# %% right: a generator of weights
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    def path(w):
        for t in range(n_iter):
            yield w
            w = w - decayed_rate(initial_rate, decay, t) * mse_gradient(X_poly, y, w)
        yield w

    losses = []
    for w in path(theta.copy()):
        losses.append(mse_loss(X_poly, y, w))
        if len(losses) > 1 and -tol < losses[-1] - losses[-2] < tol:
            break
    return w, tuple(losses)


# %% right: keeps every weight, prints
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    trail, losses = [theta.copy()], [mse_loss(X_poly, y, theta)]
    for t in range(n_iter):
        trail.append(trail[-1] - decayed_rate(initial_rate, decay, t) * mse_gradient(X_poly, y, trail[-1]))
        losses += [mse_loss(X_poly, y, trail[-1])]
        if np.ptp(losses[-2:]) < tol:
            print("converged at step", t)
            break
    return trail[-1], np.array(losses)


# %% wrong mutates-input: asarray is no copy
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = np.asarray(theta, dtype=float)
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w -= rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong mutates-input: updates weight by weight
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for t in range(n_iter):
        for j, g in enumerate(mse_gradient(X_poly, y, theta)):
            theta[j] = theta[j] - decayed_rate(initial_rate, decay, t) * g
        losses.append(mse_loss(X_poly, y, theta))
        if abs(losses[-2] - losses[-1]) < tol:
            break
    return theta, losses


# %% wrong stale-state: default list
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol, losses=[]):
    w = theta.copy()
    losses.append(mse_loss(X_poly, y, w))
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w -= rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong diverged gradient-sign: adds the gradient
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w += rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong compounded-decay: overwrites the initial rate
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        initial_rate = decayed_rate(initial_rate, decay, t)
        w -= initial_rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong step-off-by-one: steps from 1
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(1, n_iter + 1):
        rate = decayed_rate(initial_rate, decay, t)
        w -= rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong step-off-by-one: one step too many
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter + 1):
        rate = decayed_rate(initial_rate, decay, t)
        w -= rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong setting-ignored: no decay
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = initial_rate
        w -= rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong setting-ignored: tolerance typed in
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w -= rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < 1e-9:
            break
    return w, losses


# %% wrong stopped-early signed-change: no abs, so a rise stops it
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w -= rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if losses[-2] - losses[-1] < tol:
            break
    return w, losses


# %% wrong return-in-loop stopped-early: return inside the loop
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w -= rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            return w, losses
        return w, losses


# %% wrong gradient-scale: own gradient with 1/m
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w -= rate * X_poly.T @ (X_poly @ w - y) / len(y)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong wrong-error-measure: records the root
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [np.sqrt(mse_loss(X_poly, y, w))]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w -= rate * mse_gradient(X_poly, y, w)
        losses.append(np.sqrt(mse_loss(X_poly, y, w)))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong not-iterative: solver
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = np.linalg.lstsq(X_poly, y, rcond=None)[0]
    return w, [mse_loss(X_poly, y, theta), mse_loss(X_poly, y, w)]


# %% wrong constant-answer setting-ignored: starts from zeros
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = np.zeros(len(theta))
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w -= rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong broadcast-residual: weights as a column
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.reshape(-1, 1).copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w = w - rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong array-as-number: float of 1 x 1
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w -= rate * mse_gradient(X_poly, y, w)
        r = (X_poly @ w - y)[:, None]
        losses.append(float(r.T @ r) / len(y))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses


# %% wrong: relative tolerance
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w -= rate * mse_gradient(X_poly, y, w)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol * losses[-2]:
            break
    return w, losses


# %% wrong: gradient always at the start
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w = theta.copy()
    losses = [mse_loss(X_poly, y, w)]
    for t in range(n_iter):
        rate = decayed_rate(initial_rate, decay, t)
        w -= rate * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, w))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return w, losses
