"""The errors that known mistakes give on a split or on folds."""

from functools import cache, partial
from itertools import compress, product

import numpy as np
from reference.held_out import Folds
from reference.least_squares import fit_svd, mse, powers, z_scores
from reference.penalties import design, ridge

from diagnosis.fits import other_measures, slipped_predictions


@cache
def _explanations(split):
    """For each kind of error, lists of mistakes and the curves that they would give."""
    rows = {"training": (split.X_train, split.y_train), "validation": (split.X_val, split.y_val)}
    found = {kind: tuple(zip(*_curves(split, X, y), strict=True)) for kind, (X, y) in rows.items()}
    return {kind: (named, np.array(curves)) for kind, (named, curves) in found.items()}


def _predictions(split, X, degree):
    every_row = np.r_[split.X_train, split.X_val], np.r_[split.y_train, split.y_val]
    yield None, fit_svd(split.X_train, split.y_train, degree).predict(X)
    yield "fit-on-validation", fit_svd(split.X_val, split.y_val, degree).predict(X)
    yield "fit-on-validation", fit_svd(*every_row, degree).predict(X)
    yield from slipped_predictions(split.X_train, split.y_train, X, degree)


def _measures(y, predicted, degree):
    yield None, mse(y, predicted)
    yield "broadcast-residual", np.mean((y[:, None] - predicted) ** 2)
    for value in other_measures(y, predicted, degree):
        yield "wrong-error-measure", value


def _curves(split, X, y):
    degrees, positions = np.array(split.degrees), np.arange(len(split.degrees))
    for wrong_degree, used in [
        (None, degrees),
        ("degree-off-by-one", degrees - 1),
        ("degree-off-by-one", degrees + 1),
        ("position-for-degree", positions),
        ("position-for-degree", positions + 1),
    ]:
        by_degree = [
            [
                ((wrong_fit, wrong_degree, wrong_measure), value)
                for wrong_fit, predicted in _predictions(split, X, degree)
                for wrong_measure, value in _measures(y, predicted, degree)
            ]
            for degree in used
        ]
        for points in zip(*by_degree, strict=True):
            yield [mistake for mistake in points[0][0] if mistake], [value for _, value in points]


def explain_errors(split, train, val, rtol):
    """The fewest mistakes that give exactly these two curves; none if no known ones do."""

    def causes(kind, found):
        named, curves = _explanations(split)[kind]
        return compress(named, np.isclose(found, curves, rtol=rtol, atol=0).all(axis=1))

    accounts = [
        list(dict.fromkeys([*swap, *of_training, *of_validation]))
        for swap, (first, second) in [([], (train, val)), (["train-val-swapped"], (val, train))]
        for of_training, of_validation in product(causes("training", first), causes("validation", second))
    ]
    return min(accounts, key=len, default=[])


def _error_with_columns(case, seen, new):
    """Each of the two makes the powers of some rows, given also the rows that are fitted."""
    errors = []
    for held in np.array_split(np.arange(len(case.y)), case.k):
        X_fit, y_fit = np.delete(case.X, held, axis=0), np.delete(case.y, held)
        theta = ridge(np.c_[np.ones(len(X_fit)), seen(X_fit, X_fit)], y_fit, case.alpha)
        errors.append(mse(case.y[held], theta[0] + new(case.X[held], X_fit) @ theta[1:]))
    return np.mean(errors)


def _errors_of_wrong_columns(case, ddof):
    def raw(X, _):
        return powers(X, case.degree)

    def scaled(X, X_fit):
        return design(X, case.degree, X_fit, ddof)[:, 1:]

    def scaled_first(X, X_fit):
        return raw(z_scores(X, X_fit, ddof), X_fit)

    def scaled_as_one(X, X_fit):
        return (raw(X, X_fit) - raw(X_fit, X_fit).mean()) / raw(X_fit, X_fit).std(ddof=ddof)

    def by_variance(X, X_fit):
        return scaled(X, X_fit) / raw(X_fit, X_fit).std(axis=0, ddof=ddof)

    yield "not-scaled-at-predict", _error_with_columns(case, scaled, raw)
    for mistake, columns in [
        ("unscaled-features", raw),
        ("scaled-before-expanding", scaled_first),
        ("wrong-axis", scaled_as_one),
        ("variance-for-spread", by_variance),
    ]:
        yield mistake, _error_with_columns(case, columns, columns)


_WRONG_FITS = [
    ("missing-intercept", lambda X, y, alpha: np.r_[0, ridge(X, y, alpha)[1:]]),
    ("missing-intercept", lambda X, y, alpha: np.r_[0, ridge(X[:, 1:], y, alpha)]),
    ("reversed-coefficients", lambda X, y, alpha: ridge(X, y, alpha)[::-1]),
    ("penalised-intercept", lambda X, y, alpha: ridge(np.c_[0 * y, X], y, alpha)[1:]),
    ("penalty-rescaled", lambda X, y, alpha: ridge(X, y, alpha * len(y))),
    ("penalty-rescaled", lambda X, y, alpha: ridge(X, y, alpha / len(y))),
    ("penalty-rescaled", lambda X, y, alpha: ridge(X, y, alpha**2)),
    ("penalty-off-diagonal", lambda X, y, alpha: np.linalg.solve(X.T @ X + alpha, X.T @ y)),
    (
        "penalty-off-diagonal",
        lambda X, y, alpha: np.r_[y.mean(), np.linalg.solve(X[:, 1:].T @ X[:, 1:] + alpha, X[:, 1:].T @ y)],
    ),
]


def wrong_errors(case, ddof=0):
    """Pairs of a mistake and the cross-validated error that it gives."""
    every, rounds, error = slice(None), list(case.rounds(ddof=ddof)), partial(case.error, ddof=ddof)
    by_rows = [
        ("scaled-before-split", lambda rest, held: (rest, held, every, every)),
        ("rescaled-at-predict", lambda rest, held: (rest, held, rest, held)),
        ("fit-on-validation", lambda rest, held: (every, held, every, every)),
        ("fit-on-validation", lambda rest, held: (every, held, rest, rest)),
        ("fit-on-validation", lambda rest, held: (held, held, held, held)),
        ("fit-on-validation", lambda rest, held: (held, held, rest, rest)),
        ("fit-on-validation", lambda rest, held: (rest, rest, rest, rest)),
        ("train-val-swapped", lambda rest, held: (held, rest, held, held)),
    ]
    measures = np.mean([other_measures(*outcome) for outcome in rounds], axis=0)
    neighbours = [Folds(case.X, case.y, case.degree + step, case.alpha, case.k) for step in (-1, 1)]
    return [
        *((mistake, error(rows=rows)) for mistake, rows in by_rows),
        *(("wrong-error-measure", value) for value in [*measures, case.k * error(), error() ** 0.5]),
        *(("one-fold-only", mse(*rounds[at]) / share) for at in (0, -1) for share in (1, case.k)),
        *_errors_of_wrong_columns(case, ddof),
        *((mistake, error(fit=fit)) for mistake, fit in _WRONG_FITS),
        *(("degree-off-by-one", other.error(ddof=ddof)) for other in neighbours),
        ("squared-mean", np.mean([np.mean(y - fit) ** 2 for y, fit in rounds])),
        ("broadcast-residual", np.mean([np.mean((y[:, None] - fit) ** 2) for y, fit in rounds])),
    ]
