# %% right: walks backwards with less-or-equal
def best_degree(degrees, val_mse):
    best = len(degrees) - 1
    for i in range(len(degrees) - 1, -1, -1):
        if val_mse[i] <= val_mse[best]:
            best = i
    return degrees[best]


# %% right: boolean mask, needs arrays
def best_degree(degrees, val_mse):
    return degrees[val_mse == val_mse.min()].min()


# %% right: sorted data frame, float out
import pandas as pd


def best_degree(degrees, val_mse):
    table = pd.DataFrame({"degree": degrees, "mse": val_mse})
    return table.sort_values(["mse", "degree"]).iloc[0]["degree"]


# %% right: list.index
def best_degree(degrees, val_mse):
    return degrees[val_mse.index(min(val_mse))]


# %% wrong tie-to-larger: dictionary keyed by error
def best_degree(degrees, val_mse):
    return dict(zip(val_mse, degrees))[min(val_mse)]


# %% wrong position-for-degree: offset from the first degree
def best_degree(degrees, val_mse):
    return degrees[0] + int(np.argmin(val_mse))


# %% wrong error-for-degree: wrong half of the pair
def best_degree(degrees, val_mse):
    return min(zip(val_mse, degrees))[0]


# %% wrong: near ties count as ties
def best_degree(degrees, val_mse):
    errors = np.round(val_mse, 2)
    return degrees[np.argmin(errors)]


# %% wrong: zero is the marker for no error yet
def best_degree(degrees, val_mse):
    lowest = 0
    for degree, error in zip(degrees, val_mse):
        if not lowest or error < lowest:
            best = degree
            lowest = error
    return best


# %% right: tuples
def best_degree(degrees, val_mse):
    return sorted(zip(val_mse, degrees))[0][1]


# %% right: idxmin
def best_degree(degrees, val_mse):
    import pandas as pd

    return pd.Series(val_mse, index=degrees).idxmin()


# %% right: arrays only
def best_degree(degrees, val_mse):
    return float(degrees[val_mse == val_mse.min()].min())


# %% right: lists only, backwards
def best_degree(degrees, val_mse):
    best = degrees[-1]
    for d in reversed(degrees):
        if val_mse[degrees.index(d)] <= val_mse[degrees.index(best)]:
            best = d
    return best


# %% wrong tie-to-larger: dict keyed by error
def best_degree(degrees, val_mse):
    return dict(zip(val_mse, degrees))[min(val_mse)]


# %% wrong position-for-degree: offset from the first degree
def best_degree(degrees, val_mse):
    return degrees[0] + np.argmin(val_mse)


# %% wrong error-for-degree: wrong half of the pair
def best_degree(degrees, val_mse):
    return min(zip(val_mse, degrees))[0]


# %% wrong: near ties with a relative tolerance
def best_degree(degrees, val_mse):
    return degrees[np.isclose(val_mse, min(val_mse), atol=0).argmax()]


# %% right: min of pairs
def best_degree(degrees, val_mse):
    return min(zip(val_mse, degrees))[1]


# %% right: needs arrays; mask and min
def best_degree(degrees, val_mse):
    return degrees[val_mse == val_mse.min()].min()


# %% right: pandas idxmin
import pandas as pd


def best_degree(degrees, val_mse):
    return pd.Series(val_mse, index=degrees).idxmin()


# %% right: walks backwards with <=, returns a float
def best_degree(degrees, val_mse):
    best, lowest = None, float("inf")
    for d, e in zip(degrees[::-1], val_mse[::-1]):
        if e <= lowest:
            best, lowest = d, e
    print("best degree:", best)
    return float(best)


# %% wrong position-for-degree: argmin
def best_degree(degrees, val_mse):
    return int(np.argmin(val_mse))


# %% wrong position-for-degree: index plus one
def best_degree(degrees, val_mse):
    return val_mse.index(min(val_mse)) + 1


# %% wrong position-for-degree: offset from the first degree
def best_degree(degrees, val_mse):
    return degrees[0] + np.argmin(val_mse)


# %% wrong tie-to-larger: <= in the loop
def best_degree(degrees, val_mse):
    best = 0
    for i in range(len(degrees)):
        if val_mse[i] <= val_mse[best]:
            best = i
    return degrees[best]


# %% wrong tie-to-larger: dict keyed by error
def best_degree(degrees, val_mse):
    return dict(zip(val_mse, degrees))[min(val_mse)]


# %% wrong error-for-degree: first of the pair
def best_degree(degrees, val_mse):
    return sorted(zip(val_mse, degrees))[0][0]


# %% wrong constant-answer: the lesson's winner
def best_degree(degrees, val_mse):
    return 3


# %% wrong stale-state: best so far is global
record = {"error": np.inf, "degree": None}


def best_degree(degrees, val_mse):
    for d, e in zip(degrees, val_mse):
        if e < record["error"]:
            record.update(error=e, degree=d)
    return record["degree"]


# %% wrong highest-error: argmax, as for a score
def best_degree(degrees, val_mse):
    return degrees[np.argmax(val_mse)]


# %% wrong: stops at the first rise
def best_degree(degrees, val_mse):
    for i in range(len(degrees) - 1):
        if val_mse[i + 1] >= val_mse[i]:
            return degrees[i]
    return degrees[-1]


# %% wrong: near ties count as ties
def best_degree(degrees, val_mse):
    return degrees[np.flatnonzero(np.isclose(val_mse, min(val_mse)))[0]]


# %% wrong: an error of zero is taken for no error yet
def best_degree(degrees, val_mse):
    lowest = best = None
    for d, e in zip(degrees, val_mse):
        if not lowest or e < lowest:
            lowest, best = e, d
    return best


# %% right: min of pairs
def best_degree(degrees, val_mse):
    return min(zip(val_mse, degrees))[1]


# %% right: pandas idxmin
import pandas as pd


def best_degree(degrees, val_mse):
    return pd.Series(val_mse, index=degrees).idxmin()


# %% right: backwards loop with <=
def best_degree(degrees, val_mse):
    lowest = float("inf")
    for d, e in zip(degrees[::-1], val_mse[::-1]):
        if e <= lowest:
            lowest, choice = e, d
    print("best:", choice)
    return float(choice)


# %% right: a mask, for arrays
def best_degree(degrees, val_mse):
    return degrees[val_mse == val_mse.min()].min()


# %% wrong position-for-degree: argmin
def best_degree(degrees, val_mse):
    return int(np.argmin(val_mse))


# %% wrong position-for-degree: index plus the first degree
def best_degree(degrees, val_mse):
    return val_mse.index(min(val_mse)) + degrees[0]


# %% wrong tie-to-larger: a dict keyed by error
def best_degree(degrees, val_mse):
    return dict(zip(val_mse, degrees))[min(val_mse)]


# %% wrong tie-to-larger: <= in the loop
def best_degree(degrees, val_mse):
    best = 0
    for i in range(len(degrees)):
        if val_mse[i] <= val_mse[best]:
            best = i
    return degrees[best]


# %% wrong highest-error: max as for a score
def best_degree(degrees, val_mse):
    scores = dict(zip(degrees, val_mse))
    return max(scores, key=scores.get)


# %% wrong error-for-degree: the wrong half of the pair
def best_degree(degrees, val_mse):
    return sorted(zip(val_mse, degrees))[0][0]


# %% wrong constant-answer: the lesson's winner
def best_degree(degrees, val_mse):
    return 3


# %% wrong stale-state: the best so far is global
best = [float("inf"), None]


def best_degree(degrees, val_mse):
    for d, e in zip(degrees, val_mse):
        if e < best[0]:
            best[:] = e, d
    return best[1]


# %% wrong: stops at the first rise
def best_degree(degrees, val_mse):
    i = 0
    while i + 1 < len(degrees) and val_mse[i + 1] < val_mse[i]:
        i += 1
    return degrees[i]


# %% wrong: near ties count as ties
def best_degree(degrees, val_mse):
    return next(d for d, e in zip(degrees, val_mse) if np.isclose(e, min(val_mse)))


# %% right: lexsort
def best_degree(degrees, val_mse):
    return degrees[np.lexsort((degrees, val_mse))[0]]


# %% right: pandas idxmin
import pandas as pd


def best_degree(degrees, val_mse):
    return pd.Series(val_mse, index=degrees).idxmin()


# %% right: mask that needs arrays
def best_degree(degrees, val_mse):
    return degrees[val_mse == val_mse.min()].min()


# %% right: backwards scan with a print
def best_degree(degrees, val_mse):
    best, low = None, float("inf")
    for d, e in zip(degrees[::-1], val_mse[::-1]):
        if e <= low:
            best, low = d, e
    print("best:", best)
    return float(best)


# %% wrong position-for-degree: index alone
def best_degree(degrees, val_mse):
    return list(val_mse).index(min(val_mse))


# %% wrong position-for-degree: offset from the first degree
def best_degree(degrees, val_mse):
    return degrees[0] + int(np.argmin(val_mse))


# %% wrong tie-to-larger: a dict keyed by error
def best_degree(degrees, val_mse):
    return dict(zip(val_mse, degrees))[min(val_mse)]


# %% wrong highest-error: last of the sorted pairs
def best_degree(degrees, val_mse):
    return sorted(zip(val_mse, degrees), key=lambda p: p[0], reverse=True)[0][1]


# %% wrong error-for-degree: wrong half of the pair
def best_degree(degrees, val_mse):
    return min(zip(val_mse, degrees))[0]


# %% wrong constant-answer: the lesson's winner
def best_degree(degrees, val_mse):
    return 3


# %% wrong stale-state: the record is kept outside
record = {"error": np.inf, "degree": None}


def best_degree(degrees, val_mse):
    for d, e in zip(degrees, val_mse):
        if e < record["error"]:
            record.update(error=e, degree=d)
    return record["degree"]


# %% wrong array-as-number: int of where
def best_degree(degrees, val_mse):
    errors = np.array(val_mse)
    return int(np.array(degrees)[np.where(errors == errors.min())])


# %% wrong: near ties count as ties
def best_degree(degrees, val_mse):
    return next(d for d, e in zip(degrees, val_mse) if np.isclose(e, min(val_mse)))


# %% wrong: compares with the neighbour only
def best_degree(degrees, val_mse):
    best = degrees[0]
    for i in range(1, len(degrees)):
        if val_mse[i] < val_mse[i - 1]:
            best = degrees[i]
    return best


# %% right: tuples
def best_degree(degrees, val_mse):
    return min(zip(val_mse, degrees))[1]


# %% right: pandas
def best_degree(degrees, val_mse):
    import pandas as pd

    return pd.Series(val_mse, index=degrees).idxmin()


# %% right: a mask, needs arrays
def best_degree(degrees, val_mse):
    return degrees[val_mse == val_mse.min()].min()


# %% right: from the far end, with a print
def best_degree(degrees, val_mse):
    best = len(degrees) - 1
    for i in reversed(range(len(degrees))):
        if val_mse[i] <= val_mse[best]:
            best = i
    print("best:", degrees[best])
    return float(degrees[best])


# %% wrong position-for-degree: argmin
def best_degree(degrees, val_mse):
    return int(np.argmin(val_mse))


# %% wrong position-for-degree: offset by the first degree
def best_degree(degrees, val_mse):
    return degrees[0] + list(val_mse).index(min(val_mse))


# %% wrong tie-to-larger: a dict keyed by error
def best_degree(degrees, val_mse):
    return dict(zip(val_mse, degrees))[min(val_mse)]


# %% wrong tie-to-larger: less or equal
def best_degree(degrees, val_mse):
    low = float("inf")
    for d, e in zip(degrees, val_mse):
        if e <= low:
            low, best = e, d
    return best


# %% wrong highest-error: max
def best_degree(degrees, val_mse):
    return max(zip(degrees, val_mse), key=lambda p: p[1])[0]


# %% wrong error-for-degree: wrong half of the pair
def best_degree(degrees, val_mse):
    return sorted(zip(val_mse, degrees))[0][0]


# %% wrong constant-answer position-for-degree: the lesson's degrees
def best_degree(degrees, val_mse):
    return list(range(1, 9))[np.argmin(val_mse)]


# %% wrong degree-off-by-one: one is added to the degree
def best_degree(degrees, val_mse):
    return degrees[np.argmin(val_mse)] + 1


# %% wrong stale-state: the best so far lives outside
best = [float("inf"), None]


def best_degree(degrees, val_mse):
    for d, e in zip(degrees, val_mse):
        if e < best[0]:
            best[:] = e, d
    return best[1]


# %% wrong mutates-input: sorts the errors before looking them up
def best_degree(degrees, val_mse):
    val_mse.sort()
    return degrees[list(val_mse).index(val_mse[0])]


# %% wrong: stops at the first rise
def best_degree(degrees, val_mse):
    for i in range(len(degrees) - 1):
        if val_mse[i + 1] >= val_mse[i]:
            return degrees[i]
    return degrees[-1]


# %% wrong: isclose makes ties
def best_degree(degrees, val_mse):
    return degrees[np.flatnonzero(np.isclose(val_mse, min(val_mse)))[0]]
