"""The student's process: loads one notebook, then answers the grader's requests."""

import faulthandler
import io
import os
import pickle
import signal
import socket
import sys
import tempfile
import threading
from contextlib import suppress
from functools import reduce
from types import ModuleType
from typing import Any, NoReturn

import msgspec

from polygrade.sandbox.inside.encoding import ValueEncoder, clean_text
from polygrade.sandbox.inside.errors import describe_error, exit_process, report_exits_to
from polygrade.sandbox.inside.notebook import NotebookRun
from polygrade.sandbox.inside.observers import OBSERVERS
from polygrade.sandbox.inside.randomness import seed_randomness
from polygrade.sandbox.replies import (
    HEADER,
    MAX_LISTED,
    Ended,
    Loaded,
    Raised,
    Ready,
    Reply,
    Returned,
    Starting,
)
from polygrade.sandbox.requests import Begin, End, Invoke, Load, Probe, Reference, Request
from polygrade.sandbox.settings import Settings


class _Printed(io.RawIOBase):
    """Keeps the start of what is printed, and drops the rest."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.kept = bytearray()

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.kept += data[: self.limit - len(self.kept)]
        return len(data)

    def close(self) -> None:
        """It outlives any wrapper that the student makes and drops."""


def _fork_if_possible() -> int:
    """On a machine with no room for it, the exercise runs here, and the notebook is loaded again after it."""
    try:
        return os.fork()
    except OSError:
        return 0


class Worker:
    def __init__(self, channel: socket.socket, stack_file: int, scratch: str, settings: Settings) -> None:
        self._channel = channel
        self._incoming = channel.makefile("rb")
        self._stack_file = stack_file
        self._settings = settings
        self._pid = os.getpid()
        self._held: list[object] = []
        self._main = sys.modules["__main__"] = ModuleType("__main__")
        self._printed = _Printed(settings.output_characters)
        self._stdout = sys.stdout = sys.stderr = io.TextIOWrapper(self._printed, "utf-8", "replace")
        os.chdir(scratch)
        os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), scratch))
        tempfile.tempdir = scratch
        sys.path.append(scratch)
        report_exits_to(stack_file)

    def serve(self) -> NoReturn:
        try:
            self._send(Ready())
            while not isinstance(request := self._receive(), End):
                if isinstance(request, Load):
                    self._send(self._load(request))
                elif isinstance(request, Begin):
                    self._begin(request)
                elif isinstance(request, Invoke):
                    self._send(self._invoke(request))
        finally:
            exit_process(0)

    def _load(self, load: Load) -> Loaded | Raised:
        seed_randomness()
        run = NotebookRun(load, vars(self._main), self._send_and_wait if load.paced else self._send)
        try:
            run.set_up()
        except Exception as error:
            return describe_error(error)
        skipped = run.run_cells()
        restored = [clean_text(name) for name in run.restore_reused_names()[:MAX_LISTED]]
        # A fork keeps no other thread, so a pool that the notebook left open would hang there.
        return Loaded(skipped, restored, forkable=threading.active_count() == 1)

    def _begin(self, begin: Begin) -> None:
        # When time is up the whole group is told to show its stack; only the exercise's is wanted.
        faulthandler.disable()
        signal.signal(signal.SIGABRT, signal.SIG_IGN)
        if begin.fork and (child := _fork_if_possible()):
            with suppress(ChildProcessError):
                os.waitpid(child, 0)
            self._send(Ended())
            return
        self._pid = os.getpid()
        signal.signal(signal.SIGABRT, signal.SIG_DFL)
        faulthandler.enable(self._stack_file)
        self._take_printed()
        self._send(Ready())

    def _invoke(self, invoke: Invoke) -> Returned | Raised:
        try:
            seed_randomness()  # So that no verdict depends on which checks came before.
            args = tuple(map(self._resolve, invoke.args))
            kwargs = {name: self._resolve(value) for name, value in invoke.kwargs.items()}
            value, observed = OBSERVERS[invoke.mode](self._resolve(invoke.target), args, kwargs)
            encoder = ValueEncoder(self._settings, self._held)
            reply: Returned | Raised = Returned(encoder.encode(value), encoder.encode(observed))
        except BaseException as error:
            reply = describe_error(error)
        reply.printed = self._take_printed()
        return reply

    def _resolve(self, value: Any) -> object:
        if isinstance(value, Probe):
            namespace: dict[str, object] = {"__name__": "probe"}
            exec(value.source, namespace)
            return namespace[value.name]
        if type(value) in (list, tuple):
            return type(value)(map(self._resolve, value))
        if not isinstance(value, Reference):
            return value
        if value.handle is not None:
            return reduce(getattr, value.path, self._held[value.handle])
        if (name := value.path[0]) not in vars(self._main):
            raise NameError(f"name {name!r} is not defined", name=name)
        return reduce(getattr, value.path, self._main)

    def _take_printed(self) -> str:
        with suppress(ValueError):
            self._stdout.flush()
        text = self._printed.kept.decode(errors="replace")
        self._printed.kept.clear()
        return text

    def _receive(self) -> Request:
        (size,) = HEADER.unpack(self._incoming.read(HEADER.size))
        request: Request = pickle.loads(self._incoming.read(size))
        return request

    def _send_and_wait(self, reply: Reply) -> None:
        self._send(reply)
        if isinstance(reply, Starting):
            self._receive()

    def _send(self, reply: Reply) -> None:
        if os.getpid() != self._pid:  # A fork of the student's own has run past its statement.
            exit_process(0)
        payload = msgspec.msgpack.encode(reply)
        self._channel.sendall(HEADER.pack(len(payload)) + payload)
