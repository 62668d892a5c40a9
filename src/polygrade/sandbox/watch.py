"""Holds a student's processes to the limits, from outside, where they cannot interfere."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from polygrade.course.config import Limits
from polygrade.sandbox.family import GONE, family_of, waits_for_the_machine
from polygrade.sandbox.scratch import bytes_in, nameless_bytes
from polygrade.sandbox.settings import Started

INTERVAL = 0.1
_MOST_INHERITED = 8  # Times the limit on files.
WALL_CLOCK_FACTOR = 30  # The backstop: a machine would have to be this overloaded to change a grade.
_KERNEL_COUNTS = Path("/proc/vmstat")


@dataclass
class Allowance:
    """Seconds to spend. Time is counted in looks, so that a suspended laptop spends none."""

    seconds: float
    of_what: str
    cpu: float = 0
    idle: float = 0
    wall: float = 0

    def spend(self, cpu: float, idle: bool) -> None:
        self.cpu += cpu
        self.idle += INTERVAL * idle
        self.wall += INTERVAL

    @property
    def spent(self) -> bool:
        return max(self.cpu, self.idle, self.wall / WALL_CLOCK_FACTOR) > self.seconds

    @property
    def barely_used(self) -> bool:
        return self.cpu + self.idle < INTERVAL

    def __str__(self) -> str:
        return f"the time limit of {self.seconds:.3g} seconds for {self.of_what}"


class Watch:
    def __init__(self, worker: Started, limits: Limits) -> None:
        self._worker = worker
        self._limits = limits
        self._cpu: dict[int, float] = {}
        self._inherited_files = 0

    def excuse_files(self, size: int) -> None:
        """For files that the code which runs next did not write."""
        self._inherited_files = size

    def begin_exercise(self) -> None:
        most = _MOST_INHERITED * (self._limits.file_mb << 20)
        self.excuse_files(min(bytes_in(self._worker.scratch, most), most))

    def usage(self) -> tuple[float, bool]:
        """The CPU seconds since the last look, and whether the processes seem to have slept through it."""
        members, cpu = family_of(self._worker.pid), 0.0
        for member in members:
            with suppress(*GONE):
                used = sum(member.cpu_times()[:2])
                cpu += max(used - self._cpu.get(member.pid, 0), 0)
                self._cpu[member.pid] = used
        return cpu, not cpu and not any(waits_for_the_machine(member.pid) for member in members)

    def exceeded_total(self) -> str | None:
        """Names the limit on processes, memory or files that is broken at this moment, if any."""
        members, limits = family_of(self._worker.pid), self._limits
        resident, threads = {}, 0
        for member in members:
            with suppress(*GONE):
                threads += member.num_threads()
                if size := member.memory_info().rss:  # A zombie has none.
                    resident[member] = size
        if threads > limits.processes:
            return f"the limit of {limits.processes} processes and threads"
        memory_room = (limits.memory_mb << 20) + self._worker.inherited_memory
        if sum(resident.values()) > memory_room and _memory_used(resident) > memory_room:
            return f"the limit of {limits.memory_mb} MB of memory"
        nameless = nameless_bytes([member.pid for member in members])
        file_room = (limits.file_mb << 20) + self._inherited_files - nameless
        if bytes_in(self._worker.scratch, file_room) > file_room:
            return f"the limit of {limits.file_mb} MB of files"
        return None


def kills_for_memory() -> int:
    """The kernel's count of the processes that it has killed to free memory. Only Linux tells."""
    with suppress(OSError):
        return sum(map(int, re.findall(rb"oom_kill (\d+)", _KERNEL_COUNTS.read_bytes())))
    return 0


def _memory_used(resident: dict[psutil.Process, int]) -> int:
    """Pages that they share count once."""
    used = 0
    try:
        for member in resident:
            with suppress(psutil.NoSuchProcess, OSError):
                used += member.memory_full_info().pss
    except psutil.AccessDenied, AttributeError:
        # The system does not tell, so take the smallest for what they have in common.
        return sum(resident.values()) - (len(resident) - 1) * min(resident.values())
    return used
