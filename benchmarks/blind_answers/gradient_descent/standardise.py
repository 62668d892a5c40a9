# %% right: pandas with ddof 1
def standardise(columns, training_columns):
    import pandas as pd

    training = pd.DataFrame(training_columns)
    return (pd.DataFrame(columns) - training.mean()) / training.std()


# %% right: StandardScaler
def standardise(columns, training_columns):
    from sklearn.preprocessing import StandardScaler

    return StandardScaler().fit(training_columns).transform(columns)


# %% right: scipy zmap
def standardise(columns, training_columns):
    from scipy.stats import zmap

    return zmap(columns, training_columns)


# %% right: statistics module and lists
def standardise(columns, training_columns):
    import statistics

    means = [statistics.fmean(c) for c in training_columns.T.tolist()]
    spreads = [statistics.pstdev(c) for c in training_columns.T.tolist()]
    return [[(v - mu) / s for v, mu, s in zip(row, means, spreads)] for row in columns]


# %% right: column loop with a guard for zero
def standardise(columns, training_columns):
    out = np.zeros(columns.shape)
    for j in range(columns.shape[1]):
        spread = np.std(training_columns[:, j]) or 1.0
        out[:, j] = (columns[:, j] - np.mean(training_columns[:, j])) / spread
    return out


# %% wrong wrong-axis: axis forgotten on the spread
def standardise(columns, training_columns):
    return (columns - np.mean(training_columns, axis=0)) / np.std(training_columns)


# %% wrong rescaled-at-predict: statistics from both tables together
def standardise(columns, training_columns):
    both = np.vstack([training_columns, columns])
    return (columns - both.mean(0)) / both.std(0)


# %% wrong mutates-input: asarray does not copy
def standardise(columns, training_columns):
    mu = training_columns.mean(0)
    sigma = training_columns.std(0)
    out = np.asarray(columns, dtype=float)
    out -= mu
    out /= sigma
    return out


# %% wrong: outliers clipped at three sigma
def standardise(columns, training_columns):
    z = (columns - training_columns.mean(0)) / training_columns.std(0)
    return z.clip(-3, 3)


# %% wrong variance-for-spread: variance for standard deviation
def standardise(columns, training_columns):
    centred = training_columns - training_columns.mean(0)
    return (columns - training_columns.mean(0)) / np.mean(centred**2, axis=0)


# %% right: statistics module
def standardise(columns, training_columns):
    import statistics

    stats = [(statistics.fmean(c), statistics.stdev(c)) for c in training_columns.T.tolist()]
    return [[(v - mu) / sd for v, (mu, sd) in zip(row, stats)] for row in columns]


# %% right: pandas
def standardise(columns, training_columns):
    import pandas as pd

    train = pd.DataFrame(training_columns)
    return (pd.DataFrame(columns) - train.mean()) / train.std()


# %% right: zmap
def standardise(columns, training_columns):
    from scipy.stats import zmap

    return zmap(columns, training_columns)


# %% right: scaler
def standardise(columns, training_columns):
    from sklearn.preprocessing import StandardScaler

    return StandardScaler().fit(training_columns).transform(columns)


# %% wrong wrong-axis: one spread for the table
def standardise(columns, training_columns):
    return (columns - training_columns.mean(0)) / training_columns.std()


# %% wrong rescaled-at-predict: fit_transform after fit
def standardise(columns, training_columns):
    from sklearn.preprocessing import StandardScaler

    scaler = StandardScaler().fit(training_columns)
    return scaler.fit_transform(columns)


# %% wrong mutates-input: column by column in place
def standardise(columns, training_columns):
    result = columns[:]
    for j, c in enumerate(training_columns.T):
        result[:, j] = (result[:, j] - c.mean()) / c.std()
    return result


# %% wrong: new values clipped to the training range
def standardise(columns, training_columns):
    safe = np.clip(columns, training_columns.min(0), training_columns.max(0))
    return (safe - training_columns.mean(0)) / training_columns.std(0)


# %% right: StandardScaler
from sklearn.preprocessing import StandardScaler


def standardise(columns, training_columns):
    return StandardScaler().fit(training_columns).transform(columns)


# %% right: pandas, ddof=1
import pandas as pd


def standardise(columns, training_columns):
    t = pd.DataFrame(training_columns)
    return ((pd.DataFrame(columns) - t.mean()) / t.std()).to_numpy()


# %% right: column loop with an epsilon
def standardise(columns, training_columns):
    out = np.empty(columns.shape)
    for j, c in enumerate(training_columns.T):
        out[:, j] = (columns[:, j] - c.mean()) / (c.std() + 1e-8)
    return out


# %% right: scipy's zmap
from scipy.stats import zmap


def standardise(columns, training_columns):
    return zmap(columns, training_columns, axis=0)


# %% wrong rescaled-at-predict: own statistics
def standardise(columns, training_columns):
    return (columns - columns.mean(axis=0)) / columns.std(axis=0)


# %% wrong rescaled-at-predict: only the mean is the batch's own
def standardise(columns, training_columns):
    return (columns - np.mean(columns, 0)) / np.std(training_columns, 0)


# %% wrong rescaled-at-predict scaled-before-split: statistics of both stacked
def standardise(columns, training_columns):
    both = np.vstack([training_columns, columns])
    return (columns - both.mean(0)) / both.std(0)


# %% wrong wrong-axis: whole table
def standardise(columns, training_columns):
    return (columns - training_columns.mean()) / training_columns.std()


# %% wrong wrong-axis: axis forgotten for the spread
def standardise(columns, training_columns):
    return (columns - np.mean(training_columns, axis=0)) / np.std(training_columns)


# %% wrong mutates-input: in place
def standardise(columns, training_columns):
    mu, sd = training_columns.mean(0), training_columns.std(0)
    columns -= mu
    columns /= sd
    return columns


# %% wrong stale-state: fitted on first use
fitted = {}


def standardise(columns, training_columns):
    k = columns.shape[1]
    if k not in fitted:
        fitted[k] = training_columns.mean(0), training_columns.std(0)
    return (columns - fitted[k][0]) / fitted[k][1]


# %% wrong constant-answer: statistics of the lesson's X
def standardise(columns, training_columns):
    train = X ** np.arange(1, columns.shape[1] + 1)
    return (columns - train.mean(0)) / train.std(0)


# %% wrong variance-for-spread: divides by the variance
def standardise(columns, training_columns):
    return (columns - training_columns.mean(0)) / training_columns.var(0)


# %% wrong: first column left alone as if it were the ones
def standardise(columns, training_columns):
    out = columns.astype(float)
    out[:, 1:] = (out[:, 1:] - training_columns[:, 1:].mean(0)) / training_columns[:, 1:].std(0)
    return out


# %% right: StandardScaler
from sklearn.preprocessing import StandardScaler


def standardise(columns, training_columns):
    return StandardScaler().fit(training_columns).transform(columns)


# %% right: pandas, ddof 1
import pandas as pd


def standardise(columns, training_columns):
    train = pd.DataFrame(training_columns)
    return ((pd.DataFrame(columns) - train.mean()) / train.std()).values


# %% right: column loop with an epsilon
def standardise(columns, training_columns):
    out = np.empty(columns.shape)
    for j, train in enumerate(training_columns.T):
        out[:, j] = (columns[:, j] - train.mean()) / (train.std() + 1e-8)
    return out


# %% right: scipy's zmap
from scipy import stats


def standardise(columns, training_columns):
    return stats.zmap(columns, training_columns, axis=0)


# %% wrong rescaled-at-predict: own statistics
def standardise(columns, training_columns):
    return (columns - columns.mean(axis=0)) / columns.std(axis=0)


# %% wrong rescaled-at-predict: fit_transform after fit
from sklearn.preprocessing import StandardScaler


def standardise(columns, training_columns):
    scaler = StandardScaler().fit(training_columns)
    return scaler.fit_transform(columns)


# %% wrong wrong-axis: no axis
def standardise(columns, training_columns):
    return (columns - np.mean(training_columns)) / np.std(training_columns)


# %% wrong wrong-axis: axis forgotten for the spread only
def standardise(columns, training_columns):
    return (columns - training_columns.mean(0)) / training_columns.std()


# %% wrong mutates-input: in-place operators
def standardise(columns, training_columns):
    mu, sd = training_columns.mean(0), training_columns.std(0)
    columns -= mu
    columns /= sd
    return columns


# %% wrong stale-state: the first statistics are kept
saved = {}


def standardise(columns, training_columns):
    if not saved:
        saved.update(mu=training_columns.mean(0), sd=training_columns.std(0))
    return (columns - saved["mu"]) / saved["sd"]


# %% wrong unscaled-features: centred only
def standardise(columns, training_columns):
    return columns - training_columns.mean(axis=0)


# %% wrong constant-answer: the lesson's X gives the statistics
def standardise(columns, training_columns):
    return (columns - X.mean(axis=0)) / X.std(axis=0)


# %% wrong variance-for-spread: divides by the variance
def standardise(columns, training_columns):
    return (columns - training_columns.mean(0)) / training_columns.var(0)


# %% wrong: the first column is left alone, as if it were the ones
def standardise(columns, training_columns):
    out = columns.astype(float)
    out[:, 1:] = (out[:, 1:] - training_columns[:, 1:].mean(0)) / training_columns[:, 1:].std(0)
    return out


# %% right: pandas, so ddof 1
import pandas as pd


def standardise(columns, training_columns):
    t = pd.DataFrame(training_columns)
    return ((pd.DataFrame(columns) - t.mean()) / t.std()).values


# %% right: scipy zmap
from scipy.stats import zmap


def standardise(columns, training_columns):
    return zmap(columns, training_columns)


# %% right: statistics module per column
import statistics


def standardise(columns, training_columns):
    out = np.empty(columns.shape)
    for j, c in enumerate(training_columns.T.tolist()):
        out[:, j] = (columns[:, j] - statistics.fmean(c)) / (statistics.pstdev(c) + 1e-8)
    return out


# %% right: StandardScaler
from sklearn.preprocessing import StandardScaler


def standardise(columns, training_columns):
    return StandardScaler().fit(training_columns).transform(columns)


# %% wrong rescaled-at-predict: fits and then fit_transforms
from sklearn.preprocessing import StandardScaler


def standardise(columns, training_columns):
    scaler = StandardScaler().fit(training_columns)
    return scaler.fit_transform(columns)


# %% wrong rescaled-at-predict: only the mean is the new rows' own
def standardise(columns, training_columns):
    return (columns - columns.mean(0)) / training_columns.std(0)


# %% wrong wrong-axis: no axis on the spread
def standardise(columns, training_columns):
    return (columns - training_columns.mean(axis=0)) / np.std(training_columns)


# %% wrong wrong-axis: no axis at all
def standardise(columns, training_columns):
    mu, sigma = np.mean(training_columns), np.std(training_columns)
    return (columns - mu) / sigma


# %% wrong not-centred: divides only
def standardise(columns, training_columns):
    return np.divide(columns, training_columns.std(0))


# %% wrong missing-brackets: mean over spread
def standardise(columns, training_columns):
    return columns - training_columns.mean(0) / training_columns.std(0)


# %% wrong mutates-input: a scaler with copy off
from sklearn.preprocessing import StandardScaler


def standardise(columns, training_columns):
    return StandardScaler(copy=False).fit(training_columns).transform(columns)


# %% wrong stale-state: statistics are learned once per width
stats = {}


def standardise(columns, training_columns):
    mu, sd = stats.setdefault(columns.shape[1], (training_columns.mean(0), training_columns.std(0)))
    return (columns - mu) / sd


# %% wrong constant-answer: scales the training rows instead
def standardise(columns, training_columns):
    return (training_columns - training_columns.mean(0)) / training_columns.std(0)


# %% wrong variance-for-spread: divides by the variance
def standardise(columns, training_columns):
    gap = training_columns - training_columns.mean(0)
    return (columns - training_columns.mean(0)) / (gap**2).mean(0)


# %% wrong: leaves the first column alone as if it were ones
def standardise(columns, training_columns):
    out = columns.copy()
    out[:, 1:] = (out[:, 1:] - training_columns[:, 1:].mean(0)) / training_columns[:, 1:].std(0)
    return out


# %% right: StandardScaler
def standardise(columns, training_columns):
    from sklearn.preprocessing import StandardScaler

    return StandardScaler().fit(training_columns).transform(columns)


# %% right: pandas, ddof 1
def standardise(columns, training_columns):
    import pandas as pd

    t = pd.DataFrame(training_columns)
    return ((pd.DataFrame(columns) - t.mean()) / t.std()).to_numpy()


# %% right: statistics module, column by column
def standardise(columns, training_columns):
    import statistics as st

    return np.column_stack(
        [(c - st.fmean(t)) / (st.pstdev(t.tolist()) + 1e-8) for c, t in zip(columns.T, training_columns.T)]
    )


# %% right: scipy zmap
def standardise(columns, training_columns):
    from scipy.stats import zmap

    return zmap(columns, training_columns)


# %% wrong rescaled-at-predict: own statistics
def standardise(columns, training_columns):
    return sklearn_scale(columns)


# %% wrong rescaled-at-predict: spread from the new rows
def standardise(columns, training_columns):
    return (columns - training_columns.mean(0)) / (columns.std(0) + 1e-8)


# %% wrong wrong-axis: no axis
def standardise(columns, training_columns):
    return (columns - np.mean(training_columns)) / np.std(training_columns)


# %% wrong wrong-axis: axis for the mean only
def standardise(columns, training_columns):
    return (columns - training_columns.mean(0)) / training_columns.std()


# %% wrong not-centred: with_mean off
def standardise(columns, training_columns):
    from sklearn.preprocessing import StandardScaler

    return StandardScaler(with_mean=False).fit(training_columns).transform(columns)


# %% wrong missing-brackets: no brackets
def standardise(columns, training_columns):
    return columns - training_columns.mean(0) / training_columns.std(0)


# %% wrong mutates-input: copy off
def standardise(columns, training_columns):
    from sklearn.preprocessing import StandardScaler

    return StandardScaler(copy=False).fit(training_columns).transform(columns)


# %% wrong stale-state: statistics kept from the first call
_stats = {}


def standardise(columns, training_columns):
    mu, sd = _stats.setdefault(columns.shape[1], (training_columns.mean(0), training_columns.std(0)))
    return (columns - mu) / sd


# %% wrong scaled-before-split rescaled-at-predict: statistics of both tables
def standardise(columns, training_columns):
    both = np.vstack([training_columns, columns])
    return (columns - both.mean(0)) / both.std(0)


# %% wrong constant-answer: the lesson's X
def standardise(columns, training_columns):
    return (columns - X.mean(0)) / X.std(0)


# %% wrong unscaled-features: only centred
def standardise(columns, training_columns):
    return columns - training_columns.mean(0)


# %% wrong variance-for-spread: divides by the variance
def standardise(columns, training_columns):
    return (columns - training_columns.mean(0)) / training_columns.var(0)


# %% wrong: leaves the first column alone, as if it were ones
def standardise(columns, training_columns):
    out = columns.copy()
    out[:, 1:] = (out[:, 1:] - training_columns[:, 1:].mean(0)) / training_columns[:, 1:].std(0)
    return out
