# %% right: a copy updated in place, giving lists and printing
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    theta = theta.copy()
    losses = [mse_loss(X_poly, y, theta)]
    for step in range(n_iter):
        theta -= decayed_rate(initial_rate, decay, step) * np.ravel(mse_gradient(X_poly, y, theta))
        losses.append(mse_loss(X_poly, y, theta))
        print(step, losses[-1])
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return [theta.tolist(), losses]


# %% right: a while loop with everything written out, on columns
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    w, y = theta.reshape(-1, 1), y.reshape(-1, 1)
    history, change = [np.mean((y - X_poly @ w) ** 2)], np.inf
    while len(history) <= n_iter and change >= tol:
        w = w + initial_rate / (1 + decay * (len(history) - 1)) * 2 * X_poly.T @ (y - X_poly @ w) / len(y)
        history.append(np.mean((y - X_poly @ w) ** 2))
        change = abs(history[-1] - history[-2])
    return w, np.array(history)


# %% right: an array of losses, filled in and trimmed
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = np.full(n_iter + 1, np.squeeze(mse_loss(X_poly, y, theta)))
    for t in range(1, n_iter + 1):
        theta = theta - decayed_rate(initial_rate, decay, t - 1) * np.ravel(mse_gradient(X_poly, y, theta))
        losses[t] = np.squeeze(mse_loss(X_poly, y, theta))
        if -tol < losses[t] - losses[t - 1] < tol:
            return theta, losses[: t + 1]
    return theta, losses


# %% wrong diverged: the gradient is added
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for step in range(n_iter):
        theta = theta + decayed_rate(initial_rate, decay, step) * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, theta))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return theta, losses


# %% wrong mutates-input: the start is overwritten
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for step in range(n_iter):
        theta -= decayed_rate(initial_rate, decay, step) * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, theta))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return theta, losses


# %% wrong compounded-decay: the rate is decayed again and again
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for step in range(n_iter):
        initial_rate = decayed_rate(initial_rate, decay, step)
        theta = theta - initial_rate * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, theta))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return theta, losses


# %% wrong step-off-by-one: the steps are numbered from 1
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for step in range(1, n_iter + 1):
        theta = theta - decayed_rate(initial_rate, decay, step) * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, theta))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return theta, losses


# %% wrong step-off-by-one: one step too many
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for step in range(n_iter + 1):
        theta = theta - decayed_rate(initial_rate, decay, step) * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, theta))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return theta, losses


# %% wrong setting-ignored: no decay
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for step in range(n_iter):
        theta = theta - initial_rate * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, theta))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return theta, losses


# %% wrong setting-ignored: no stopping rule
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for step in range(n_iter):
        theta = theta - decayed_rate(initial_rate, decay, step) * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, theta))
    return theta, losses


# %% wrong stopped-early: the stopping test is the wrong way round
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for step in range(n_iter):
        theta = theta - decayed_rate(initial_rate, decay, step) * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, theta))
        if abs(losses[-1] - losses[-2]) > tol:
            break
    return theta, losses


# %% wrong stale-state: the losses live in a default argument
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol, losses=[]):
    losses.append(mse_loss(X_poly, y, theta))
    for step in range(n_iter):
        theta = theta - decayed_rate(initial_rate, decay, step) * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, theta))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return theta, losses


# %% wrong broadcast-residual: the weights are made a column
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    theta = theta.reshape(-1, 1)
    losses = [np.mean((X_poly @ theta - y) ** 2)]
    for step in range(n_iter):
        theta = theta - decayed_rate(initial_rate, decay, step) * 2 * X_poly.T @ (X_poly @ theta - y) / len(y)
        losses.append(np.mean((X_poly @ theta - y) ** 2))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return theta, losses


# %% wrong not-iterative: lstsq
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    best = np.linalg.lstsq(X_poly, y)[0]
    return best, [mse_loss(X_poly, y, theta), mse_loss(X_poly, y, best)]


# %% wrong signed-change: a rising loss counts as convergence
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for step in range(n_iter):
        theta = theta - decayed_rate(initial_rate, decay, step) * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, theta))
        if losses[-2] - losses[-1] < tol:
            break
    return theta, losses


# %% wrong: the starting loss is dropped
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for step in range(n_iter):
        theta = theta - decayed_rate(initial_rate, decay, step) * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, theta))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return theta, losses[1:]


# %% wrong constant-answer: the docstring's example
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    return np.array([3.5]), [16.0, 4.0, 1.0, 0.25]


# %% wrong: a change equal to tol stops it
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for step in range(n_iter):
        theta = theta - decayed_rate(initial_rate, decay, step) * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, theta))
        if abs(losses[-1] - losses[-2]) <= tol:
            break
    return theta, losses


# %% wrong: np.isclose adds a relative tolerance
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for step in range(n_iter):
        theta = theta - decayed_rate(initial_rate, decay, step) * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, theta))
        if np.isclose(losses[-1], losses[-2], atol=tol):
            break
    return theta, losses


# %% wrong: a small rise does not stop it
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for step in range(n_iter):
        theta = theta - decayed_rate(initial_rate, decay, step) * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, theta))
        if losses[-2] - tol < losses[-1] <= losses[-2]:
            break
    return theta, losses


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


# %% wrong update-lost: the new weights get a name that nothing reads
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for step in range(n_iter):
        new = theta - decayed_rate(initial_rate, decay, step) * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, new))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return theta, losses


# %% wrong update-lost: every step leaves from the start
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for step in range(n_iter):
        new = theta - decayed_rate(initial_rate, decay, step) * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, new))
        if abs(losses[-1] - losses[-2]) < tol:
            break
    return new, losses


# %% wrong no-step-taken: the starting loss is compared with itself
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [previous := mse_loss(X_poly, y, theta)]
    for step in range(n_iter):
        if abs(losses[-1] - previous) < tol:
            break
        previous = losses[-1]
        theta = theta - decayed_rate(initial_rate, decay, step) * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, theta))
    return theta, losses


# %% wrong signed-change: every fall counts as convergence
def descend(X_poly, y, theta, initial_rate, decay, n_iter, tol):
    losses = [mse_loss(X_poly, y, theta)]
    for step in range(n_iter):
        theta = theta - decayed_rate(initial_rate, decay, step) * mse_gradient(X_poly, y, theta)
        losses.append(mse_loss(X_poly, y, theta))
        if losses[-1] - losses[-2] < tol:
            break
    return theta, losses
