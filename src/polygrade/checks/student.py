"""The student's notebook as a grader sees it: proxies, whose calls cross to the other process."""

import re
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from polygrade.checks.failures import Failure
from polygrade.checks.wording import brief
from polygrade.results.model import Call
from polygrade.sandbox.process import GARBLED, Stopped
from polygrade.sandbox.replies import Handle, MalformedReply, Raised, Table, ValueDecoder
from polygrade.sandbox.requests import CELL_FILE, Invoke, Mode, Probe, Reference
from polygrade.sandbox.session import NotebookSession

_WARNING_PLACE = re.compile(rf"{CELL_FILE.pattern}:(\d+):")  # The cell's number means nothing to a student.


@dataclass
class LoggedCall:
    """Worded only if it is shown, which is rare."""

    target: Proxy
    mode: Mode
    args: tuple[object, ...]
    kwargs: dict[str, object]
    follows_others: bool
    value: object = None
    encoded: object = None  # The value as it crossed, which `==` can compare.
    failure: str | None = None
    printed: str = ""
    shown: bool = True

    def worded(self) -> Call:
        arguments = [
            *map(brief, self.args),
            *(f"{name}={brief(value)}" for name, value in self.kwargs.items()),
        ]
        text = self.target._name if self.mode == "read" else f"{self.target._name}({', '.join(arguments)})"
        outcome = {"read": f"is {brief(self.value)}", "figures": "finished"}.get(self.mode)
        return Call(
            text=text,
            outcome=self.failure or outcome or f"returned {brief(self.value)}",
            printed=_WARNING_PLACE.sub(r"line \2:", self.printed),
        )


@dataclass
class CheckLog:
    calls: list[LoggedCall] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    facts: dict[str, str] = field(default_factory=dict)


current_log: ContextVar[CheckLog] = ContextVar("current_log")


@contextmanager
def unshown() -> Iterator[None]:
    calls = current_log.get().calls
    first = len(calls)
    try:
        yield
    finally:
        for call in calls[first:]:
            call.shown = False


@contextmanager
def results_as_objects() -> Iterator[None]:
    """To call a method of what a call returned, or to call that, fails the check if it is plain data."""
    try:
        yield
    except (AttributeError, TypeError) as error:
        calls = current_log.get().calls
        for call in reversed(calls):
            if lack := _lack_of(call, error, last=call is calls[-1]):
                advice = " Is a `return` missing?" if call.value is None else ""
                gave = "is" if call.mode == "read" else "returned"
                message = f"`{call.target._name}` {gave} {brief(call.value)}, which {lack}.{advice}"
                raise Failure(message) from None
        raise


def _lack_of(call: LoggedCall, error: Exception, *, last: bool) -> str | None:
    """Any other error of this kind is the grader's own. One None is like another, so only the last counts."""
    if call.failure or isinstance(call.value, Proxy):
        return None
    if isinstance(error, AttributeError):
        if isinstance(call.value, list | tuple | float | int | Table) and hasattr(
            np.ndarray, error.name or ""
        ):
            return None  # An honest way to hold numbers, which the grader did not pass through `as_vector`.
        lacking = error.name and error.obj is call.value and (last or call.value is not None)
        return f"has no `{error.name}`" if lacking else None
    uncallable = last and str(error).endswith(f"{type(call.value).__name__}' object is not callable")
    return "cannot be called" if uncallable else None


class Link:
    """The way to the student's process during one exercise."""

    def __init__(self, session: NotebookSession) -> None:
        self.session = session
        self.shared: dict[Hashable, Any] = {}
        self.stop: Failure | None = None  # Set once a limit is broken: nothing more is run.
        self._used = False
        self._afresh = False

    @contextmanager
    def each_call_afresh(self) -> Iterator[None]:
        """Calls of a returned object stay with the call that made it."""
        self.session.restart()  # So that `once` has nothing from before.
        self._afresh = True
        try:
            yield
        finally:
            self._afresh = False

    def repeats(self, call: LoggedCall) -> bool:
        """Whether this call can be made again, and then ends as it did."""
        log = current_log.get().calls
        first = len(log)
        with suppress(Failure):
            self.invoke(call.target, call.mode, call.args, call.kwargs)
        return any((made.encoded, made.failure) == (call.encoded, call.failure) for made in log[first:])

    def invoke(
        self, target: Proxy, mode: Mode, args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> tuple[Any, Any]:
        if self.stop:
            raise self.stop
        if self._afresh and not any(isinstance(part, Proxy) and part._handle for part in (target, *args)):
            self.session.restart()
        request = Invoke(
            self._portable(target),
            mode,
            tuple(map(self._portable, args)),
            {name: self._portable(value) for name, value in kwargs.items()},
        )
        call = LoggedCall(target, mode, args, kwargs, self._used, shown=not isinstance(target, ProbeProxy))
        self._used = True
        current_log.get().calls.append(call)
        try:
            reply = self.session.invoke(request)
            call.printed = reply.printed[: self.session.limits.output_characters]
            if isinstance(reply, Raised):
                call.failure = f"raised {reply.error}"
                message = f"Your code raised {reply.error}"
                raise Failure(message, error=reply.error, frames=reply.frames, missing=reply.missing)
            decoder = _ProxyDecoder(self)
            call.value, call.encoded = decoder.decode(reply.value), reply.value
            return call.value, decoder.decode(reply.observed)
        except MalformedReply:
            call.failure = GARBLED
            raise Failure(f"Your code {GARBLED}.") from None
        except Stopped as stopped:
            call.failure = stopped.what
            failure = Failure(f"Your code {stopped.what}.", frames=stopped.frames)
            self.stop = failure if stopped.limit else None
            raise failure from None

    def _portable(self, value: Any) -> Any:
        if type(value) in (list, tuple):
            return type(value)(map(self._portable, value))
        if isinstance(value, ProbeProxy):
            return value._probe
        if not isinstance(value, Proxy):
            return value
        if value._handle and value._generation != self.session.generation:
            raise Failure("Your code ended Python, and with it the object that this check was using.")
        return Reference(value._handle.number if value._handle else None, value._path)


class Proxy:
    """The notebook, an object that it returned, or an attribute of either. Its own names start with `_`."""

    __slots__ = ("_generation", "_handle", "_link", "_path")

    def __init__(
        self, link: Link, handle: Handle | None = None, path: tuple[str, ...] = (), generation: int = 0
    ):
        self._link = link
        self._handle = handle
        self._path = path
        self._generation = generation

    def __getattr__(self, name: str) -> Proxy:
        if name.startswith("_") and name != "__dict__":
            raise AttributeError(name)
        return Proxy(self._link, self._handle, (*self._path, name), self._generation)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._link.invoke(self, "call", args, kwargs)[0]

    @property
    def _name(self) -> str:
        if self._handle is None:
            return ".".join(self._path)
        kind = self._handle.type_names[0].rpartition(".")[2][:60]
        return ".".join([f"your_{kind}", *self._path]) if self._path else f"<{kind} object>"

    def __repr__(self) -> str:
        return self._name or "<the notebook>"


class ProbeProxy(Proxy):
    __slots__ = ("_probe",)

    def __init__(self, link: Link, probe: Probe) -> None:
        super().__init__(link, path=(probe.name,))
        self._probe = probe


class _ProxyDecoder(ValueDecoder):
    def __init__(self, link: Link) -> None:
        super().__init__(link.session.limits.value_mb << 20, link.session.limits.value_depth)
        self._link = link

    def stand_in(self, handle: Handle) -> Proxy:
        return Proxy(self._link, handle, (), self._link.session.generation)
