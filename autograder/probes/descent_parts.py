"""One mistake costs once: a flaw in an earlier part of the descent is not charged to what calls it."""

from functools import wraps

import numpy as np

from polygrade.checks import (
    Failure,
    as_matrix,
    as_number,
    as_sequence,
    as_vector,
    attempt,
    beside,
    changed_inputs,
    unshown,
)
from probes.earlier_answers import calls_to, give_copies_to, steady

_Y = np.array([1.0, 3.0, 2.0])


def _trials(width):
    """For each part: some arguments, and a reader that fails on a result which no caller could use."""
    table, theta = np.vander([1.0, 2.0, 4.0], width) + np.eye(3, width), np.ones(width)
    return {
        "mse_loss": ((table, _Y, theta), lambda result: as_number(result, finite=False)),
        "mse_gradient": ((table, _Y, theta), lambda result: as_vector(result, width, finite=False)),
        "standardise": ((table[:2], 2 * table), lambda result: as_matrix(result, 2, width, finite=False)),
        "decayed_rate": ((0.1, 0.1, 1), lambda result: as_number(result, finite=False)),
        "descend": (
            (table, _Y, theta, 0.01, 0.0, 2, 0.0),
            lambda result: as_vector(as_sequence(result, 2)[0], width, finite=False),
        ),
    }


# A result of fixed size can suit one width, but not both.
PARTS, WIDER_PARTS = _trials(2), _trials(4)


@unshown()
def _overwrites(student, name):
    return attempt(lambda: changed_inputs(getattr(student, name), *PARTS[name][0]))


@unshown()
def _keeps_state(student, name):
    given, reader = PARTS[name]
    first, second = (attempt(lambda: reader(getattr(student, name)(*given))) for _ in range(2))
    return first is not None and second is not None and not np.array_equal(first, second, equal_nan=True)


@unshown()
def _spoils(student, name, caller, args):
    """Whether the caller gets from this part something that cannot be used."""

    def is_usable(given, reader):
        return attempt(lambda: reader(getattr(student, name)(*given))) is not None

    unusable = not (is_usable(*PARTS[name]) and is_usable(*WIDER_PARTS[name]))
    return unusable and attempt(lambda: calls_to(student, name, 0, getattr(student, caller), *args)[1])


def built_on(names, caller, args):
    """For a check of the function `caller`, which may use these parts when it is given `args`."""

    def decorate(check):
        @wraps(check)
        def forgiving(self, student, **fixtures):
            try:
                return check(self, student, **fixtures)
            except Failure as failure:
                overwriting = [name for name in names if _overwrites(student, name)]
                changeable = [name for name in names if _keeps_state(student, name)]
                if not (overwriting or changeable):
                    failure.blocked_by = next((n for n in names if _spoils(student, n, caller, args)), None)
                    raise
            for name in overwriting:
                give_copies_to(student, name)
            for name in changeable:
                beside(student, steady)(name)
            return check(self, student, **fixtures)

        return forgiving

    return decorate


uses_loss_gradient_and_rate = built_on(
    ["mse_loss", "mse_gradient", "decayed_rate"], "descend", PARTS["descend"][0]
)
uses_every_part = built_on(
    list(PARTS), "fit_by_descent", (_Y[:, None], _Y, _Y[:, None], 2, 0.01, 0.0, 2, 0.0)
)
