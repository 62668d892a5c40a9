# %% right: negative power
def decayed_rate(initial_rate, decay, step):
    return initial_rate * (1 + decay * step) ** -1


# %% right: special cases first
def decayed_rate(initial_rate, decay, step):
    if step == 0 or decay == 0:
        return initial_rate
    return initial_rate / (decay * step + 1)


# %% right: denominator built in a loop
def decayed_rate(initial_rate, decay, step):
    denominator = 1.0
    for _ in range(step):
        denominator += decay
    return initial_rate / denominator


# %% right: numpy divide and polyval
def decayed_rate(initial_rate, decay, step):
    return np.divide(initial_rate, np.polyval([decay, 1], step))


# %% wrong step-off-by-one: counted from one
def decayed_rate(initial_rate, decay, step):
    t = step + 1
    return initial_rate / (1 + t * decay)


# %% wrong compounded-decay: rate updated in a loop
def decayed_rate(initial_rate, decay, step):
    rate = initial_rate
    for t in range(step + 1):
        rate /= 1 + decay * t
    return rate


# %% wrong setting-ignored: the lesson's decay typed in
def decayed_rate(initial_rate, decay, step):
    return initial_rate / (1 + 0.01 * step)


# %% wrong missing-brackets: brackets forgotten
def decayed_rate(initial_rate, decay, step):
    return initial_rate / 1 + decay * step


# %% wrong: a floor under the rate
def decayed_rate(initial_rate, decay, step):
    return max(initial_rate / (1 + decay * step), 1e-3)


# %% right: negative power
def decayed_rate(initial_rate, decay, step):
    return initial_rate * (decay * step + 1) ** -1


# %% right: denominator by loop
def decayed_rate(initial_rate, decay, step):
    bottom = 1
    for _ in range(step):
        bottom += decay
    return initial_rate / bottom


# %% right: logs
def decayed_rate(initial_rate, decay, step):
    return initial_rate * np.exp(-np.log1p(decay * step))


# %% right: special case first
def decayed_rate(initial_rate, decay, step):
    if step == 0 or decay == 0:
        return initial_rate
    return np.divide(initial_rate, 1 + step * decay)


# %% wrong step-off-by-one: counts from one
def decayed_rate(initial_rate, decay, step):
    step += 1
    return initial_rate / (1 + decay * step)


# %% wrong compounded-decay: loop over earlier steps
def decayed_rate(initial_rate, decay, step):
    rate = initial_rate
    for t in range(step + 1):
        rate /= 1 + decay * t
    return rate


# %% wrong: rounded to ten places
def decayed_rate(initial_rate, decay, step):
    return round(initial_rate / (1 + decay * step), 10)


# %% right: negative power
def decayed_rate(initial_rate, decay, step):
    return initial_rate * (1.0 + step * decay) ** -1


# %% right: exact fractions
from fractions import Fraction


def decayed_rate(initial_rate, decay, step):
    return float(Fraction(float(initial_rate)) / (1 + Fraction(float(decay)) * int(step)))


# %% right: special cases first
def decayed_rate(initial_rate, decay, step):
    if step == 0 or decay == 0:
        return initial_rate
    return np.divide(initial_rate, np.add(1, decay * step))


# %% right: denominator built by a loop
def decayed_rate(initial_rate, decay, step):
    denominator = 1.0
    for _ in range(step):
        denominator += decay
    return initial_rate / denominator


# %% wrong step-off-by-one: step + 1
def decayed_rate(initial_rate, decay, step):
    return initial_rate / (1 + decay * (step + 1))


# %% wrong step-off-by-one: step - 1
def decayed_rate(initial_rate, decay, step):
    return initial_rate / (1 + decay * max(step - 1, 0))


# %% wrong compounded-decay: schedule applied again and again
def decayed_rate(initial_rate, decay, step):
    rate = initial_rate
    for t in range(step + 1):
        rate /= 1 + decay * t
    return rate


# %% wrong compounded-decay: divides at each step
def decayed_rate(initial_rate, decay, step):
    return initial_rate / (1 + decay) ** step


# %% wrong stale-state compounded-decay: remembers the last rate
current = None


def decayed_rate(initial_rate, decay, step):
    global current
    if step == 0 or current is None:
        current = initial_rate
    current = current / (1 + decay * step)
    return current


# %% wrong setting-ignored: step left out
def decayed_rate(initial_rate, decay, step):
    return initial_rate / (1 + decay)


# %% wrong setting-ignored: the example's decay typed in
def decayed_rate(initial_rate, decay, step):
    return initial_rate / (1 + 0.01 * step)


# %% wrong constant-answer: the example's numbers
def decayed_rate(initial_rate, decay, step):
    return 0.5 / (1 + 0.01 * 100)


# %% wrong: floor on the rate
def decayed_rate(initial_rate, decay, step):
    return max(initial_rate / (1 + decay * step), 1e-6)


# %% wrong missing-brackets: brackets missing
def decayed_rate(initial_rate, decay, step):
    return initial_rate / 1 + decay * step


# %% right: negative power
def decayed_rate(initial_rate, decay, step):
    return initial_rate * (1.0 + step * decay) ** -1


# %% right: special case for the first step
def decayed_rate(initial_rate, decay, step):
    if step == 0 or not decay:
        return initial_rate
    return np.divide(initial_rate, decay * step + 1)


# %% right: exact fractions
from fractions import Fraction


def decayed_rate(initial_rate, decay, step):
    return float(Fraction(float(initial_rate)) / (1 + Fraction(float(decay)) * int(step)))


# %% right: a lambda
decayed_rate = lambda initial_rate, decay, step: initial_rate / (decay * step + 1)


# %% wrong step-off-by-one: counts from 1
def decayed_rate(initial_rate, decay, step):
    t = step + 1
    return initial_rate / (1 + decay * t)


# %% wrong step-off-by-one: subtracts one
def decayed_rate(initial_rate, decay, step):
    return initial_rate / (1 + decay * max(step - 1, 0))


# %% wrong compounded-decay: loops over the earlier steps
def decayed_rate(initial_rate, decay, step):
    rate = initial_rate
    for t in range(step + 1):
        rate /= 1 + decay * t
    return rate


# %% wrong compounded-decay: divides by 1 + decay at each step
def decayed_rate(initial_rate, decay, step):
    return initial_rate * (1 + decay) ** -float(step)


# %% wrong compounded-decay stale-state: keeps the current rate in a global
current = None


def decayed_rate(initial_rate, decay, step):
    global current
    if step == 0 or current is None:
        current = initial_rate
    current = current / (1 + decay * step)
    return current


# %% wrong constant-answer setting-ignored: the lesson's decay is typed in
def decayed_rate(initial_rate, decay, step):
    return initial_rate / (1 + 0.01 * step)


# %% wrong: a floor on the rate
def decayed_rate(initial_rate, decay, step):
    return max(initial_rate / (1 + decay * step), 1e-6)


# %% wrong: brackets misplaced
def decayed_rate(initial_rate, decay, step):
    return initial_rate / ((1 + decay) * step) if step else initial_rate


# %% right: negative power
def decayed_rate(initial_rate, decay, step):
    return initial_rate * (1.0 + step * decay) ** -1


# %% right: exact fractions
from fractions import Fraction


def decayed_rate(initial_rate, decay, step):
    return float(Fraction(float(initial_rate)) / (1 + Fraction(float(decay)) * int(step)))


# %% right: logarithm of the denominator
def decayed_rate(initial_rate, decay, step):
    return initial_rate * np.exp(-np.log1p(decay * step))


# %% right: early return
def decayed_rate(initial_rate, decay, step):
    if step == 0 or not decay:
        return initial_rate
    return np.divide(initial_rate, np.add(1, decay * step))


# %% wrong missing-brackets: none at all
def decayed_rate(initial_rate, decay, step):
    return initial_rate / 1 + step * decay


# %% wrong step-off-by-one: counts from one
def decayed_rate(initial_rate, decay, step):
    t = step + 1
    return initial_rate / (1 + decay * t)


# %% wrong step-off-by-one: one step late, guarded at zero
def decayed_rate(initial_rate, decay, step):
    return initial_rate / (1 + decay * max(step - 1, 0))


# %% wrong compounded-decay: a loop over the steps
def decayed_rate(initial_rate, decay, step):
    if step == 0:
        return initial_rate
    rate = initial_rate
    for t in range(1, step + 1):
        rate /= 1 + decay * t
    return rate


# %% wrong compounded-decay stale-state: keeps the last rate
last = {}


def decayed_rate(initial_rate, decay, step):
    rate = initial_rate if step == 0 else last.get("rate", initial_rate)
    last["rate"] = rate / (1 + decay * step)
    return last["rate"]


# %% wrong setting-ignored constant-answer: the lesson's decay typed in
def decayed_rate(initial_rate, decay, step):
    return initial_rate / (1 + 0.01 * step)


# %% wrong: a floor on the rate
def decayed_rate(initial_rate, decay, step):
    return max(initial_rate / (1 + decay * step), 1e-6)


# %% wrong: exponential schedule
def decayed_rate(initial_rate, decay, step):
    return initial_rate * np.exp(-decay * step)


# %% right: a negative power
def decayed_rate(initial_rate, decay, step):
    return initial_rate * (1.0 + step * decay) ** -1


# %% right: a loop for the denominator
def decayed_rate(initial_rate, decay, step):
    below = 1
    for _ in range(step):
        below += decay
    return initial_rate / below


# %% right: log1p
def decayed_rate(initial_rate, decay, step):
    return initial_rate * np.exp(-np.log1p(decay * step))


# %% right: fractions, early return
def decayed_rate(initial_rate, decay, step):
    from fractions import Fraction

    if not step or not decay:
        return initial_rate
    return float(Fraction(initial_rate) / (1 + Fraction(decay) * int(step)))


# %% wrong missing-brackets: none
def decayed_rate(initial_rate, decay, step):
    return initial_rate / 1 + decay * step


# %% wrong missing-brackets: closed too early
def decayed_rate(initial_rate, decay, step):
    return initial_rate / (1 + decay) * step


# %% wrong step-off-by-one: counts from 1
def decayed_rate(initial_rate, decay, step):
    return initial_rate / (1 + decay * (step + 1))


# %% wrong step-off-by-one: a step behind
def decayed_rate(initial_rate, decay, step):
    return initial_rate / (1 + decay * max(step - 1, 0))


# %% wrong compounded-decay: recursion
def decayed_rate(initial_rate, decay, step):
    rate = initial_rate
    for t in range(step + 1):
        rate /= 1 + decay * t
    return rate


# %% wrong compounded-decay: same divisor at every step
def decayed_rate(initial_rate, decay, step):
    return initial_rate * (1 / (1 + decay)) ** step


# %% wrong stale-state compounded-decay: a global rate
_rate = None


def decayed_rate(initial_rate, decay, step):
    global _rate
    if _rate is None or step == 0:
        _rate = initial_rate
    _rate = _rate / (1 + decay * step)
    return _rate


# %% wrong setting-ignored constant-answer: decay typed in
def decayed_rate(initial_rate, decay, step):
    return initial_rate / (1 + 0.01 * step)


# %% wrong: a floor
def decayed_rate(initial_rate, decay, step):
    return max(initial_rate / (1 + decay * step), 1e-6)


# %% wrong: exponential schedule
def decayed_rate(initial_rate, decay, step):
    return initial_rate * np.exp(-decay * step)
