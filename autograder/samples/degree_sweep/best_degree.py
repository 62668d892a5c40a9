# %% right: the smallest pair
def best_degree(degrees, val_mse):
    return min(zip(val_mse, degrees))[1]


# %% right: list methods
def best_degree(degrees, val_mse):
    return degrees[val_mse.index(min(val_mse))]


# %% right: array methods
def best_degree(degrees, val_mse):
    return degrees[val_mse == val_mse.min()].min()


# %% right: a plain loop
def best_degree(degrees, val_mse):
    best, lowest = None, float("inf")
    for degree, error in zip(degrees, val_mse):
        if error < lowest:
            best, lowest = degree, error
    return best


# %% wrong: isclose takes small or nearly equal errors for a tie
def best_degree(degrees, val_mse):
    return int(np.array(degrees)[np.isclose(val_mse, np.min(val_mse))][0])


# %% wrong position-for-degree: the position
def best_degree(degrees, val_mse):
    return np.argmin(val_mse)


# %% wrong position-for-degree: the position plus 1
def best_degree(degrees, val_mse):
    return np.argmin(val_mse) + 1


# %% wrong error-for-degree: the error itself
def best_degree(degrees, val_mse):
    return min(val_mse)


# %% wrong tie-to-larger: a later degree overwrites an equal error
def best_degree(degrees, val_mse):
    return dict(zip(val_mse, degrees))[min(val_mse)]


# %% wrong constant-answer: the lesson's winner
def best_degree(degrees, val_mse):
    return 3


# %% wrong highest-error: the highest error
def best_degree(degrees, val_mse):
    return degrees[np.argmax(val_mse)]


# %% wrong: stops at the first rise
def best_degree(degrees, val_mse):
    for i in range(len(degrees) - 1):
        if val_mse[i + 1] >= val_mse[i]:
            return degrees[i]
    return degrees[-1]


# %% right: a float, from a table of both lists
def best_degree(degrees, val_mse):
    table = np.column_stack([degrees, val_mse])
    return table[table[:, 1].argmin(), 0]


# %% wrong: zero is the marker for no error yet
def best_degree(degrees, val_mse):
    lowest = 0
    for degree, error in zip(degrees, val_mse):
        if not lowest or error < lowest:
            best = degree
            lowest = error
    return best


# %% wrong start-never-beaten: None, with an error of 1000
def best_degree(degrees, val_mse):
    best, best_error = None, 1000
    for degree, error in zip(degrees, val_mse):
        if error < best_error:
            best, best_error = degree, error
    return best


# %% wrong not-a-function: round brackets for an index
def best_degree(degrees, val_mse):
    return degrees(np.argmin(val_mse))
