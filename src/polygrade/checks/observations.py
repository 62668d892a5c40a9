"""What can be learned about the student's code besides the value of a call."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from polygrade.checks.failures import Failure
from polygrade.checks.student import ProbeProxy, Proxy
from polygrade.checks.wording import brief
from polygrade.sandbox.process import GARBLED
from polygrade.sandbox.requests import Mode, Probe


@dataclass(frozen=True)
class Mark:
    kind: str
    label: str
    style: str  # Equal for marks that look alike.
    x: Any
    y: Any

    def __post_init__(self) -> None:
        if not (_is_vector(self.x) and _is_vector(self.y) and len(self.x) == len(self.y)):
            raise ValueError("x and y do not pair up")


@dataclass(frozen=True)
class Axes:
    title: str
    x_label: str
    y_label: str
    legend: list[str]
    marks: list[Mark]
    x_ticks: dict[float, str]  # Only where the student chose the texts.
    x_limits: tuple[float, float] | None  # Lowest first, and only where the student fixed them.
    y_limits: tuple[float, float] | None


def read(proxy: Proxy) -> Any:
    return _proxy(proxy)._link.invoke(proxy, "read", (), {})[0]


def type_names(value: object) -> list[str]:
    """Empty for plain data."""
    return (
        list(value._handle.type_names)
        if isinstance(value, Proxy) and value._handle and not value._path
        else []
    )


def changed_inputs(function: Proxy, *args: Any, **kwargs: Any) -> list[int]:
    return result_and_changes(function, *args, **kwargs)[1]


def result_and_changes(function: Proxy, *args: Any, **kwargs: Any) -> tuple[Any, list[int]]:
    result, changed = _observe(function, "changes", args, kwargs, list[int])
    return result, [position for position in range(len(args)) if position in changed]


def functions_used(function: Proxy, *args: Any, **kwargs: Any) -> set[str]:
    return _observe(function, "functions", args, kwargs, set[str])[1]


def figures_of(function: Proxy, *args: Any, **kwargs: Any) -> list[Axes]:
    return _observe(function, "figures", args, kwargs, list[Axes])[1]


def beside(student: Proxy, function: Callable[..., object]) -> Proxy:
    return ProbeProxy(student._link, _probe_of(function))


@cache
def _probe_of(function: Callable[..., object]) -> Probe:
    return Probe(function.__name__, inspect.getsource(function))


def _observe[T](
    function: Proxy, mode: Mode, args: tuple[Any, ...], kwargs: dict[str, Any], shape: type[T]
) -> tuple[Any, T]:
    result, observed = _proxy(function)._link.invoke(function, mode, args, kwargs)
    try:
        return result, msgspec.convert(observed, shape)
    except msgspec.ValidationError:
        raise Failure(f"Your code {GARBLED}.") from None


def _proxy(value: object) -> Proxy:
    if not isinstance(value, Proxy):
        raise Failure(f"Your code gave {brief(value)} where an object or a function is needed.")
    return value


def _is_vector(value: NDArray[Any] | object) -> bool:
    return isinstance(value, np.ndarray) and value.ndim == 1 and value.dtype == float
