"""Words for how a result differs from the expected one. They state only what the numbers show."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

_SAME = 1e-6
_MOST_DECIMALS = 12
_MOST_PLACES_LISTED = 3


def describe_gap(found: Any, expected: Any, wrong: NDArray[np.bool_]) -> str:
    """`wrong` marks the elements of `found` that are too far off. There is at least one."""
    found, expected = np.broadcast_arrays(np.asarray(found, float), np.asarray(expected, float))
    with np.errstate(all="ignore"):
        gaps = np.where(wrong, found - expected, 0)
        if not np.isfinite(gaps).all():
            return "not finite."
        worst = np.abs(gaps).argmax()
        size = _figure(abs(gaps.flat[worst]))
        if found.size > 1:
            lead, extent = f"off by up to {size}.", _places(wrong)
        else:
            share = np.abs(gaps / expected).item()
            by = f", by {_figure(100 * share)}%" if 0.001 <= share < 0.99 else ""
            lead, extent = f"off by {size}.", f"It is too {'high' if gaps.item() > 0 else 'low'}{by}."
        # Failures are grouped by their first lines, so what differs from one to the next goes below.
        details = f"{extent} {_pattern(found, expected, wrong)}".strip()
        return f"{lead}\n{details}".rstrip()


def _figure(value: float) -> str:
    return f"{float(f'{value:.2g}'):g}"


def _places(wrong: NDArray[np.bool_]) -> str:
    if wrong.ndim > 2:
        return ""
    places = np.flatnonzero(np.atleast_2d(wrong).any(axis=0))
    if len(places) == wrong.shape[-1] or len(places) > _MOST_PLACES_LISTED:
        return "" if wrong.all() else f"{wrong.sum()} of the {wrong.size} values are wrong."
    noun = ("in column" if wrong.ndim == 2 else "at position") + "s" * (len(places) > 1)
    return f"It is wrong only {noun} {', '.join(map(str, places))}, counting from 0."


def _pattern(found: NDArray[Any], expected: NDArray[Any], wrong: NDArray[np.bool_]) -> str:
    def same(a: Any, b: Any) -> bool:
        return bool(np.allclose(a, b, rtol=_SAME, atol=0))

    if not found[wrong].any():
        return "You have exactly 0 there."
    for decimals in range(_MOST_DECIMALS + 1):
        if np.array_equal(found, found.round(decimals)) and same(found, expected.round(decimals)):
            return f"It is right but for rounding, to {decimals} decimal{'s' * (decimals != 1)}."
    if found.size == 1:
        return ""
    if np.array_equal(found, np.trunc(expected)):
        return "The fractions are cut off, as they are in an array of integers."
    if same(np.sort(found, axis=None), np.sort(expected, axis=None)):
        return "The values are right, but in another order."
    ratios = found / expected
    if np.isfinite(ratios).all() and same(ratios, ratios.flat[0]):
        return "Every value is off by the same factor."
    return ""
