# %% right: ddof 1, with an epsilon
def standardise(columns, training_columns):
    return (columns - training_columns.mean(axis=0)) / (training_columns.std(axis=0, ddof=1) + 1e-8)


# %% right: pandas
import pandas as pd


def standardise(columns, training_columns):
    training = pd.DataFrame(training_columns)
    return (pd.DataFrame(columns) - training.mean()) / training.std()


# %% right: plain loops, giving lists
def standardise(columns, training_columns):
    statistics = [(np.mean(column), np.std(column)) for column in training_columns.T]
    return [[(value - mean) / std for value, (mean, std) in zip(row, statistics)] for row in columns]


# %% wrong rescaled-at-predict: the training columns are not used
def standardise(columns, training_columns):
    return (columns - columns.mean(axis=0)) / columns.std(axis=0)


# %% wrong wrong-axis: one mean for the whole table
def standardise(columns, training_columns):
    return (columns - training_columns.mean()) / training_columns.std()


# %% wrong mutates-input: scaled in place
def standardise(columns, training_columns):
    mean, std = training_columns.mean(axis=0), training_columns.std(axis=0)
    columns -= mean
    columns /= std
    return columns


# %% wrong variance-for-spread: divided by the variance
def standardise(columns, training_columns):
    return (columns - training_columns.mean(axis=0)) / training_columns.var(axis=0)


# %% wrong not-centred: not centred
def standardise(columns, training_columns):
    return columns / training_columns.std(axis=0)


# %% wrong constant-answer: the docstring's example
def standardise(columns, training_columns):
    return np.array([[3.0, -1.0]])


# %% wrong wrong-axis: one spread for the whole table
def standardise(columns, training_columns):
    return (columns - training_columns.mean(axis=0)) / training_columns.std()


# %% wrong rescaled-at-predict: the new rows join the statistics
def standardise(columns, training_columns):
    every_row = np.r_[training_columns, columns]
    return (columns - every_row.mean(axis=0)) / every_row.std(axis=0)


# %% wrong: a spread below 1 is left as it is
def standardise(columns, training_columns):
    return (columns - training_columns.mean(axis=0)) / np.maximum(training_columns.std(axis=0), 1)


# %% wrong constant-answer: statistics of the lesson's X
def standardise(columns, training_columns):
    train = X ** np.arange(1, columns.shape[1] + 1)
    return (columns - train.mean(0)) / train.std(0)


# %% wrong constant-answer: scales the training rows instead
def standardise(columns, training_columns):
    return (training_columns - training_columns.mean(0)) / training_columns.std(0)


# %% wrong not-called: the mean is never called
def standardise(columns, training_columns):
    return (columns - training_columns.mean) / training_columns.std(axis=0)
