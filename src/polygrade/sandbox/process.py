"""The grader's end of one student process."""

import re
import select
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field

from polygrade.course.config import Limits
from polygrade.sandbox.family import end_family, is_alive
from polygrade.sandbox.launcher import (
    NOT_STARTED,
    SERVER_STOPPED,
    START_SECONDS,
    Launcher,
    SandboxError,
    is_readable,
)
from polygrade.sandbox.replies import HEADER, MAX_LISTED, MalformedReply, Ready, Reply, decode_reply
from polygrade.sandbox.requests import CELL_FILE, Request, encode_request
from polygrade.sandbox.watch import INTERVAL, Allowance, Watch, kills_for_memory

_STACK_BYTES = 65536
_STACK_LINE = re.compile(rf'File "{CELL_FILE.pattern}", line (\d{{1,9}})')
_CRASH = re.compile(r"Fatal Python error: (Segmentation fault|Aborted|Bus error|Illegal instruction)")
_STACK_SECONDS = 0.2
_OUT_OF_MEMORY = "the machine ran out of memory. Grade again with a lower --jobs, or lower memory_mb."
GARBLED = "sent the grader something that is not a result"


@dataclass(eq=False)
class Stopped(Exception):
    """The student's process is gone, or must go."""

    what: str  # It completes "Your code ...".
    frames: list[tuple[int, int]] = field(default_factory=list)
    limit: bool = False
    unplaced: bool = False  # The statement last announced need not be the one at fault.
    blameless: bool = False  # It is not: those before it used up the time.


class StudentProcess:
    def __init__(self, launcher: Launcher, limits: Limits) -> None:
        self._kills_before = kills_for_memory()
        self._launched = launcher.launch()
        self._channel = self._launched.channel
        self._channel.settimeout(INTERVAL)
        self._limits = limits
        self._max_reply = 2 * (limits.value_mb << 20) + 4 * limits.output_characters
        self._next_look = time.monotonic() + INTERVAL
        self._incoming = bytearray()
        self._outgoing = memoryview(b"")
        self.watch = Watch(self._launched.started, limits)
        self.confinement = self._launched.started.confinement
        self.stop = self._launched.stop
        with ExitStack() as unless_ready:
            unless_ready.callback(self.stop)
            self._await_ready()
            unless_ready.pop_all()

    def send(self, request: Request) -> None:
        """It goes out with the next `receive`, under the same limits: the student may refuse to read."""
        if self._outgoing:  # The last reply came before its request had gone out.
            raise Stopped(GARBLED)
        payload = encode_request(request)
        self._outgoing = memoryview(HEADER.pack(len(payload)) + payload)

    def receive(self, share: Allowance, seconds: float | None = None) -> Reply:
        call = Allowance(seconds or self._limits.call_seconds, "one call or statement")
        charged = [share]  # The time before the first look may belong to earlier calls.
        while (payload := self._take_message()) is None:
            if time.monotonic() >= self._next_look:
                self._look(charged, call)
                charged = [call, share]
            if not self._exchange():
                raise self.death()
        try:
            return decode_reply(payload)
        except MalformedReply:
            raise Stopped(GARBLED) from None

    def check_totals(self) -> None:
        if limit := self.watch.exceeded_total():
            raise Stopped(f"went over {limit}", self._interrupt(), limit=True, unplaced=True)

    def death(self) -> Stopped | SandboxError:
        stack = self._stack()
        if not stack and kills_for_memory() > self._kills_before:
            return SandboxError(_OUT_OF_MEMORY)
        if self._launched.is_orphaned():
            return SandboxError(SERVER_STOPPED)
        crash = _CRASH.search(stack)
        return Stopped(f"crashed Python ({crash[1].lower()})" if crash else "ended Python", _frames(stack))

    def _await_ready(self) -> None:
        with suppress(Stopped):
            if isinstance(self.receive(Allowance(START_SECONDS, "starting"), START_SECONDS), Ready):
                return
        cause = self._stack().strip().rpartition("\n")[2]
        raise SandboxError(f"{NOT_STARTED}: {cause}")

    def _look(self, charged: list[Allowance], call: Allowance) -> None:
        self.check_totals()
        cpu, asleep = self.watch.usage()
        idle = asleep and not self._waits_for_us()
        for allowance in charged:
            allowance.spend(cpu, idle)
        if spent := next((allowance for allowance in charged if allowance.spent), None):
            unplaced, blameless = self._has_unread(), call.barely_used and not call.spent
            raise Stopped(
                f"went over {spent}", self._interrupt(), limit=True, unplaced=unplaced, blameless=blameless
            )
        # A child may hold the channel open. What was sent before the end is still to be read.
        if not is_alive(self._launched.started.pid) and not self._has_unread():
            raise self.death()
        self._next_look = time.monotonic() + INTERVAL

    def _waits_for_us(self) -> bool:
        return any(select.select([self._channel], [self._channel] if self._outgoing else [], [], 0))

    def _has_unread(self) -> bool:
        return bool(self._incoming) or is_readable(self._channel)

    def _take_message(self) -> bytearray | None:
        if len(self._incoming) < HEADER.size:
            return None
        (size,) = HEADER.unpack_from(self._incoming)
        if size > self._max_reply:
            raise Stopped(GARBLED)
        if len(self._incoming) < (end := HEADER.size + size):
            return None
        payload = self._incoming[HEADER.size : end]
        del self._incoming[:end]
        return payload

    def _exchange(self) -> bool:
        """Move some bytes, waiting no longer than to the next look. False once the other end is closed."""
        try:
            if self._outgoing:
                self._outgoing = self._outgoing[self._channel.send(self._outgoing) :]
                return True
            received = self._channel.recv(65536)
        except TimeoutError:
            return True
        except OSError:
            return False
        self._incoming += received
        return bool(received)

    def _interrupt(self) -> list[tuple[int, int]]:
        """Gives the lines that were running. A process that may not signal itself lives on afterwards."""
        end_family(self._launched.started.pid, showing_stack=True)
        telling = Allowance(_STACK_SECONDS, "showing its stack")
        while not self._incoming and not telling.spent and self._exchange():
            telling.spend(*self.watch.usage())
        return _frames(self._stack())

    def _stack(self) -> str:
        self._launched.stack_file.seek(0)
        return self._launched.stack_file.read(_STACK_BYTES).decode(errors="replace")


def _frames(stack: str) -> list[tuple[int, int]]:
    return [(int(cell), int(line)) for cell, line in _STACK_LINE.findall(stack)[:MAX_LISTED]][::-1]
