# %% right: a negative power
def decayed_rate(initial_rate, decay, step):
    return initial_rate * (1.0 + step * decay) ** -1


# %% right: a lambda
decayed_rate = lambda rate, k, t: rate / (k * t + 1)


# %% right: no decay as a case of its own
def decayed_rate(initial_rate, decay, step):
    if decay == 0:
        return initial_rate
    return np.divide(initial_rate / decay, 1 / decay + step)


# %% wrong step-off-by-one: counted from 1
def decayed_rate(initial_rate, decay, step):
    return initial_rate / (1 + decay * (step + 1))


# %% wrong setting-ignored: no decay
def decayed_rate(initial_rate, decay, step):
    return initial_rate


# %% wrong: exponential decay
def decayed_rate(initial_rate, decay, step):
    return initial_rate * np.exp(-decay * step)


# %% wrong missing-brackets: the brackets are missing
def decayed_rate(initial_rate, decay, step):
    return initial_rate / 1 + decay * step


# %% wrong constant-answer: the docstring's example
def decayed_rate(initial_rate, decay, step):
    return 0.25


# %% wrong compounded-decay: each rate comes from the one before
def decayed_rate(initial_rate, decay, step):
    return initial_rate / np.prod([1.0 + decay * t for t in range(step + 1)])


# %% wrong setting-ignored: the decay is typed in
def decayed_rate(initial_rate, decay, step):
    return initial_rate / (1 + step / 100)


# %% wrong: the rate has a floor
def decayed_rate(initial_rate, decay, step):
    return max(1e-6, initial_rate / (1 + decay * step))


# %% wrong compounded-decay: divides at each step
def decayed_rate(initial_rate, decay, step):
    return initial_rate / (1 + decay) ** step
