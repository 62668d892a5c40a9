"""Makes a call and watches what it does besides returning."""

import copy
import sys
import threading
from collections.abc import Callable
from types import FrameType
from typing import Any

import numpy as np

from polygrade.sandbox.inside.figures import drawn_axes
from polygrade.sandbox.requests import Mode

Arguments = tuple[Any, ...]
Observer = Callable[[Any, Arguments, dict[str, Any]], tuple[object, object]]


def _changes(function: Any, args: Arguments, kwargs: dict[str, Any]) -> tuple[object, object]:
    before = {
        i: copy.deepcopy(arg) for i, arg in enumerate(args) if isinstance(arg, np.ndarray | list | dict)
    }
    value = function(*args, **kwargs)
    return value, [i for i, original in before.items() if not _same(original, args[i])]


def _same(first: Any, second: Any) -> bool:
    if isinstance(first, np.ndarray):
        return np.array_equal(first, second, equal_nan=first.dtype.kind == "f")
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() == second.keys() and all(_same(first[key], second[key]) for key in first)
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(_same, first, second, strict=False))
    return repr(first) == repr(second)


def _functions(function: Any, args: Arguments, kwargs: dict[str, Any]) -> tuple[object, object]:
    used: set[tuple[object, str]] = set()
    importing = 0

    def note(frame: FrameType, event: str, called: Any) -> None:
        # Importing a library runs much of it, but is no use of it.
        nonlocal importing
        if frame.f_code.co_name == "_find_and_load":
            importing += {"call": 1, "return": -1}.get(event, 0)
        elif event == "call" and not importing:
            used.add((frame.f_globals.get("__name__"), frame.f_code.co_qualname))
        elif event == "c_call" and not importing:
            used.add((called.__module__, called.__qualname__))

    threading.setprofile(note)
    sys.setprofile(note)
    try:
        value = function(*args, **kwargs)
    finally:
        sys.setprofile(None)
        threading.setprofile(None)
    return value, sorted({f"{module}.{name}" for module, name in used if module not in (None, "__main__")})


def _figures(function: Any, args: Arguments, kwargs: dict[str, Any]) -> tuple[object, object]:
    with drawn_axes() as axes:
        function(*args, **kwargs)
    return None, axes


OBSERVERS: dict[Mode, Observer] = {
    "call": lambda function, args, kwargs: (function(*args, **kwargs), None),
    "read": lambda value, args, kwargs: (value, None),
    "changes": _changes,
    "functions": _functions,
    "figures": _figures,
}
