"""A worker and the processes that it started. They are its process group, where the system has groups."""

import os
import signal
import sys
from contextlib import suppress

import psutil

GONE = (psutil.Error, OSError)  # psutil lets some errors through from a process that is just ending.


def family_of(worker: int) -> list[psutil.Process]:
    members = []
    if sys.platform == "win32":
        with suppress(psutil.Error):
            members = [leader := psutil.Process(worker), *leader.children(recursive=True)]
        return members
    for pid in psutil.pids():
        with suppress(*GONE):
            if os.getpgid(pid) == worker:
                members.append(psutil.Process(pid))
    return members


def end_family(worker: int, *, showing_stack: bool = False) -> None:
    """Aborted, Python writes its stack before it ends. Windows has no way to ask for that."""
    if sys.platform == "win32":
        for member in family_of(worker):
            with suppress(psutil.Error):
                member.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group of zombies.
            os.killpg(worker, signal.SIGABRT if showing_stack else signal.SIGKILL)


def is_alive(pid: int) -> bool:
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def waits_for_the_machine(pid: int) -> bool:
    """Whether any thread waits for a core or the disk. Other systems call a sleeping process running."""
    if sys.platform == "linux":
        with suppress(*GONE):
            states = (psutil.Process(thread.id).status() for thread in psutil.Process(pid).threads())
            return any(state in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP) for state in states)
    return False
