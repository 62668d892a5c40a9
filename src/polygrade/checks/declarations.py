"""The decorators that tie pytest tests to a course."""

import hashlib
import random
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any

import numpy as np
import pytest

from polygrade.checks.failures import Failure
from polygrade.checks.student import Proxy, current_log

COURSE_SEED = pytest.StashKey[int]()


def exercise(exercise_id: str) -> pytest.MarkDecorator:
    return pytest.mark.exercise(exercise_id)


def weight(share: float) -> pytest.MarkDecorator:
    if not share > 0:
        raise ValueError("a check's weight must be positive")
    return pytest.mark.weight(share)


def dataset(draw: Callable[[np.random.Generator], object]) -> Any:
    def fixture(pytestconfig: pytest.Config) -> object:
        # Hashed, so that the data, which students' code sees, tells nothing of the seed.
        digest = hashlib.sha256(f"{pytestconfig.stash[COURSE_SEED]}/{draw.__name__}".encode()).digest()
        # For an author who draws from a global generator: every student must still get the same data.
        random.seed(digest)
        np.random.seed(list(digest))
        return draw(np.random.default_rng(int.from_bytes(digest)))

    fixture.__doc__ = draw.__doc__
    return pytest.fixture(fixture, scope="session", name=draw.__name__)


def once[T](helper: Callable[..., T]) -> Callable[..., T]:
    @wraps(helper)
    def shared(student: Proxy, *args: Any, **kwargs: Any) -> T:
        link, calls = student._link, current_log.get().calls
        key = (helper, *map(_identity, args), *((name, _identity(value)) for name, value in kwargs.items()))
        if (kept := link.shared.get((link.session.generation, key))) is None:
            first = len(calls)
            try:
                outcome: T | Failure = helper(student, *args, **kwargs)
            except Failure as failure:
                outcome = failure
            # The arguments are kept so that no other object can take their ids.
            link.shared[link.session.generation, key] = (outcome, calls[first:], args, kwargs)
        else:
            outcome = kept[0]
            calls += kept[1]
        if isinstance(outcome, Failure):
            raise outcome
        return outcome

    return shared


def _identity(value: Any) -> Hashable:
    try:
        hash(value)
    except TypeError:
        return (id, id(value))
    hashable: Hashable = value
    return hashable
