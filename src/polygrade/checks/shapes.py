"""Checks the type, shape and finiteness of what came back, and accepts every honest way to hold it."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from polygrade.checks.failures import Failure
from polygrade.checks.wording import brief
from polygrade.sandbox.replies import Table

Floats = NDArray[np.float64]


def as_number(value: object, *, what: str = "the result", finite: bool = True) -> float:
    array = _floats(value, what, "one number")
    if array.size != 1:
        raise _wrong_shape(what, "one number", array)
    return float(_finite(array, what, finite).item())


def as_vector(
    value: object, length: int | None = None, *, what: str = "the result", finite: bool = True
) -> Floats:
    wanted = "a list or flat array of numbers" if length is None else f"{length} number{'s' * (length != 1)}"
    array = _floats(value, what, wanted)
    if np.squeeze(array).ndim > 1 or length not in (None, array.size):
        raise _wrong_shape(what, wanted, array)
    return _finite(array.ravel(), what, finite)


def as_matrix(
    value: object,
    rows: int | None = None,
    columns: int | None = None,
    *,
    what: str = "the result",
    finite: bool = True,
) -> Floats:
    wanted = (
        f"an array of shape ({'rows' if rows is None else rows}, {'columns' if columns is None else columns})"
    )
    array = _floats(value, what, wanted)
    if array.ndim == 1 and columns == 1:
        array = array[:, None]
    if array.ndim != 2 or rows not in (None, array.shape[0]) or columns not in (None, array.shape[1]):
        raise _wrong_shape(what, wanted, array)
    return _finite(array, what, finite)


def as_sequence(value: object, length: int, *, what: str = "the result") -> list[Any]:
    items: Any = value
    if isinstance(value, Table):  # The parts of a DataFrame are its columns.
        items = value.values.T if isinstance(value.values, np.ndarray) else value.values
    sized = isinstance(items, list | tuple) or (isinstance(items, np.ndarray) and items.ndim > 0)
    if not sized or len(items) != length:
        raise _wrong_type(what, f"{length} values, such as a tuple", value)
    return list(items)


def as_mapping(value: object, keys: Iterable[str], *, what: str = "the result") -> dict[Any, Any]:
    keys = list(keys)
    pairs = value.items() if isinstance(value, dict) else _labelled(value, len(keys))
    if pairs is None:
        raise _wrong_type(what, "a dict", value)
    # The key 1 is as good as "1".
    mapping = {str(key) if isinstance(key, int) else key: item for key, item in pairs}
    if missing := [key for key in keys if key not in mapping]:
        raise Failure(
            f"{sentence(what)} lacks a key that is asked for. Its keys are {brief(list(mapping))}.\n"
            f"This check needs {', '.join(map(repr, missing))}."
        )
    return mapping


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] if text.startswith(("the ", "your ", "a ", "an ", "each ")) else text


def _labelled(value: object, at_least: int) -> Iterable[tuple[Any, Any]] | None:
    """The labels and values of a Series, or of a DataFrame with one row or one column."""
    if not isinstance(value, Table) or not isinstance(value.values, np.ndarray | list):
        return None
    items = value.values.ravel() if isinstance(value.values, np.ndarray) else value.values
    for labels in (value.index, value.columns):
        if isinstance(labels, list) and len(labels) == len(items) >= at_least:
            return [(str(label), item) for label, item in zip(labels, items, strict=True)]
    return None


def _floats(value: object, what: str, wanted: str) -> Floats:
    try:
        array = np.asarray(_unwrapped(value))
    except ValueError:
        raise _wrong_type(what, wanted, value) from None
    if array.dtype.kind == "c" and not array.imag.any():
        array = array.real
    if array.dtype.kind not in "biuf":
        raise _wrong_type(what, wanted, value)
    return array.astype(float)


def _unwrapped(value: object) -> Any:
    if isinstance(value, Table):
        return _unwrapped(value.values)
    if isinstance(value, list | tuple):
        items = [_unwrapped(item) for item in value]
        if len({np.shape(item) for item in items}) > 1:  # Such as floats beside arrays of one element.
            return [np.squeeze(item) for item in items]
        return items
    # numpy would widen every item of a list to the longest text in it.
    return None if isinstance(value, str) else value


def _finite(array: Floats, what: str, required: bool) -> Floats:
    if required and not np.isfinite(array).all():
        found = "NaN" if np.isnan(array).any() else "infinity"
        raise Failure(f"{sentence(what)} should be finite, but {found} came back.")
    return array


def _wrong_type(what: str, wanted: str, value: object) -> Failure:
    advice = " Is a `return` missing? Or is the variable that you return still None?" if value is None else ""
    return Failure(f"{sentence(what)} should be {wanted}, not {brief(value)}.{advice}")


def _wrong_shape(what: str, wanted: str, array: Floats) -> Failure:
    found = f"an array of shape {array.shape}" if array.ndim else "a single number"
    return Failure(f"{sentence(what)} should be {wanted}, not {found}.")
