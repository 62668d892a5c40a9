"""The statements that a check is made of."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from polygrade.checks.failures import Drawing, Failure
from polygrade.checks.gaps import describe_gap
from polygrade.checks.shapes import sentence
from polygrade.checks.student import current_log, results_as_objects
from polygrade.results.model import Picture, Series

Points = tuple[ArrayLike, ArrayLike]
Drawn = Points | Mapping[str, Points] | None


def expect(
    condition: object, message: str, *, mistake: str | None = None, picture: Drawing | None = None
) -> None:
    if not condition:
        raise Failure(message, mistake=mistake, picture=picture)


def is_close(found: Any, expected: Any, *, atol: ArrayLike = 0, rtol: float = 0) -> bool:
    """One expected number stands for every element. None and NaN are close to nothing."""
    if found is None or expected is None or (np.ndim(expected) and np.shape(found) != np.shape(expected)):
        return False
    near = _near(found, expected, atol, rtol)
    return bool(near.size and near.all())


def _near(found: Any, expected: Any, atol: ArrayLike, rtol: float) -> NDArray[np.bool_]:
    gaps = np.abs(np.subtract(found, expected))
    return np.asarray(np.isfinite(gaps) & (gaps <= atol + rtol * np.abs(expected)))


def expect_close(
    found: Any,
    expected: Any,
    what: str = "the result",
    *,
    atol: ArrayLike = 0,
    rtol: float = 0,
    mistake: str | None = None,
    picture: Drawing | None = None,
) -> None:
    if is_close(found, expected, atol=atol, rtol=rtol):
        return
    if not np.size(found) or (np.ndim(expected) and np.shape(found) != np.shape(expected)):
        message = f"{sentence(what)} should have shape {np.shape(expected)}, not {np.shape(found)}."
    else:
        message = f"{sentence(what)}: {describe_gap(found, expected, ~_near(found, expected, atol, rtol))}"
    raise Failure(message, mistake=mistake, picture=picture)


def attempt[T](action: Callable[[], T]) -> T | None:
    try:
        with results_as_objects():
            return action()
    except Failure:
        return None


def remark(markdown: str = "", **facts: str) -> None:
    log = current_log.get()
    log.remarks += [markdown] if markdown else []
    log.facts.update(facts)


def plot(
    title: str, x_label: str, y_label: str, *, data: Drawn = None, yours: Drawn = None, expected: Drawn = None
) -> Picture:
    parts: tuple[tuple[Any, str, Drawn], ...] = (
        ("data", "Data", data),
        ("expected", "Expected", expected),
        ("yours", "Yours", yours),
    )
    series = [
        Series(label=f"{whose}, {label}" if label else whose, role=role, x=_rounded(x), y=_rounded(y))
        for role, whose, drawn in parts
        if drawn is not None
        for label, (x, y) in (drawn if isinstance(drawn, Mapping) else {"": drawn}).items()
    ]
    return Picture(title=title, x_label=x_label, y_label=y_label, series=series)


def _rounded(values: ArrayLike) -> list[Any]:
    return [float(f"{value:.5g}") if abs(value) < 1e300 else None for value in np.ravel(values).tolist()]
