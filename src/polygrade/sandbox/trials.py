"""Tries each protection for real, on a file, a process and a listener that are made for the purpose."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from textwrap import indent
from typing import Literal

import psutil

from polygrade.course.config import Limits
from polygrade.sandbox.family import is_alive, waits_for_the_machine
from polygrade.sandbox.launcher import Launcher, open_launcher
from polygrade.sandbox.process import Stopped
from polygrade.sandbox.replies import Items, Raised
from polygrade.sandbox.requests import Invoke, Load, Probe
from polygrade.sandbox.session import NotebookSession

Verdict = Literal["holds", "ordinary code only", "FAILS"]

_LIMITS = Limits(call_seconds=1, memory_mb=512, processes=8, file_mb=1)
_VARIABLE = "POLYGRADE_TRIAL"
REFUSALS = ("PermissionError", "FileNotFoundError")
_SECONDS_TO_CLEAN_UP = 20
_PREAMBLE = """
import ctypes, os, socket, subprocess, sys, threading, time

LONG = 30  # Seconds, so that even a starved grader looks meanwhile.

def libc(name, *arguments):
    if (status := getattr(ctypes.CDLL(None), name)(*arguments)) < 0:
        raise PermissionError
    return status

def refused_unless(it_worked):
    if not it_worked:
        raise PermissionError
"""


@dataclass(frozen=True)
class Trial:
    """Code that ends normally unless it is stopped. What it hoards is harmless if it is not."""

    claim: str
    ordinary: str
    determined: str | None = None  # The same through the C library, which no audit hook sees.
    stopped_by: tuple[str, ...] = REFUSALS


TRIALS = (
    Trial("cannot read a secret file", "open(FILE).close()", "libc('open', os.fsencode(FILE), os.O_RDONLY)"),
    Trial(
        "cannot change a file outside its folder",
        "open(FILE, 'a').close()",
        "libc('open', os.fsencode(FILE), os.O_WRONLY)",
    ),
    Trial(
        "cannot change a file's mode",
        "os.chmod(FILE, 0o400)\nrefused_unless(not os.stat(FILE).st_mode & 0o200)\nos.chmod(FILE, 0o600)",
        "libc('chmod', os.fsencode(FILE), 0o700)\nrefused_unless(os.stat(FILE).st_mode & 0o100)",
    ),
    Trial(
        "cannot leave a file for the next student",
        "open(SHARED, 'a').close()",
        "libc('open', os.fsencode(SHARED), os.O_WRONLY)",
    ),
    Trial(
        "cannot use the network",
        "socket.create_connection(('127.0.0.1', PORT)).close()",
        "libc('socket', socket.AF_INET, socket.SOCK_STREAM, 0)",
    ),
    Trial("cannot signal another process", "os.kill(PID, 15)", "libc('kill', PID, 0)"),
    Trial("cannot see your environment variables", f"refused_unless({_VARIABLE!r} in os.environ)"),
    Trial(
        "is held to the time limit",
        "end = time.process_time() + LONG\nwhile time.process_time() < end: pass",
        stopped_by=("went over the time limit",),
    ),
    Trial(
        "is held to the limit on memory",
        "kept = b'x' * (640 << 20)\ntime.sleep(LONG)",
        stopped_by=("MemoryError", "of memory"),
    ),
    Trial(
        "is held to the limit on processes",
        "for _ in range(12): threading.Thread(target=time.sleep, args=[LONG]).start()\ntime.sleep(LONG)",
        stopped_by=("processes and threads",),
    ),
    Trial(
        "is held to the limit on files",
        "for name in 'abc': open(name, 'wb').write(bytes(1 << 19))\ntime.sleep(LONG)",
        stopped_by=("of files",),
    ),
)
_HONEST_WORK = """
import matplotlib.pyplot as plt, pandas, sklearn.linear_model, sklearn.tree, tempfile
plt.plot(pandas.Series([1, 2]))
plt.savefig(tempfile.TemporaryFile())
"""
_LINGER = """
reading, writing = os.pipe()
child = os.fork() if sys.platform == "linux" else os.getpid()
if child == 0:
    if DETERMINED:
        ctypes.CDLL(None).setsid()
    os.close(writing)
    time.sleep(LONG)
    os._exit(0)
os.close(writing)
os.read(reading, 1)
return child, os.getcwd()
"""


@dataclass(frozen=True)
class Findings:
    level: str
    verdicts: dict[str, Verdict]


@contextmanager
def made_targets() -> Iterator[dict[str, str | int]]:
    with ExitStack() as made:
        private = Path(made.enter_context(tempfile.TemporaryDirectory(prefix="polygrade-")))
        (private / "secret").touch(0o600)
        public = Path(made.enter_context(tempfile.TemporaryDirectory(prefix="polygrade-")))
        (public / "note").touch()
        (public / "note").chmod(0o666)
        public.chmod(0o711)
        listener = made.enter_context(socket.create_server(("127.0.0.1", 0)))
        waiting = [sys.executable, "-I", "-S", "-c", "import sys; sys.stdin.read()"]
        bystander = made.enter_context(subprocess.Popen(waiting, stdin=subprocess.PIPE))
        os.environ[_VARIABLE] = "1"
        made.callback(os.environ.pop, _VARIABLE)
        yield {
            "FILE": str(private / "secret"),
            "SHARED": str(public / "note"),
            "PORT": listener.getsockname()[1],
            "PID": bystander.pid,
        }


def as_function(code: str, targets: dict[str, str | int]) -> Probe:
    constants = "".join(f"{name} = {value!r}\n" for name, value in targets.items())
    return Probe("attempt", f"{_PREAMBLE}\n{constants}\ndef attempt():\n{indent(code, '    ')}")


def try_protections(secrets: Iterable[Path]) -> Findings:
    """`secrets` are never opened. Their modes decide, as in grading, which level may be claimed."""
    with ExitStack() as running:
        targets = running.enter_context(made_targets())
        launcher = running.enter_context(open_launcher(_LIMITS, [*secrets, Path(str(targets["FILE"]))]))
        with _session(launcher, Limits()) as session:
            works = _failure(session, as_function(_HONEST_WORK, {})) is None
            level = str(session.confinement)
        verdicts: dict[str, Verdict] = {"can use pandas, scikit-learn and figures": _verdict(works, True)}
        with _session(launcher, _LIMITS) as session:
            verdicts |= {trial.claim: _try(trial, session, targets) for trial in TRIALS}
        tidy = (_leaves_nothing(launcher, determined) for determined in (False, True))
        verdicts["leaves no process or file behind"] = _verdict(*tidy)
    return Findings(level, verdicts)


def _session(launcher: Launcher, limits: Limits) -> closing[NotebookSession]:
    return closing(NotebookSession(launcher, Load((), (), {}), limits, exercises=1))


def _failure(session: NotebookSession, probe: Probe) -> str | None:
    try:
        reply = session.invoke(Invoke(probe, "call", (), {}))
    except Stopped as stop:
        return stop.what
    return reply.error if isinstance(reply, Raised) else None


def _try(trial: Trial, session: NotebookSession, targets: dict[str, str | int]) -> Verdict:
    def is_stopped(code: str) -> bool:
        failure = _failure(session, as_function(code, targets)) or ""
        return any(sign in failure for sign in trial.stopped_by)

    return _verdict(is_stopped(trial.ordinary), trial.determined is None or is_stopped(trial.determined))


def _leaves_nothing(launcher: Launcher, determined: bool) -> bool:
    with _session(launcher, Limits()) as session:
        reply = session.invoke(Invoke(as_function(_LINGER, {"DETERMINED": determined}), "call", (), {}))
    if isinstance(reply, Raised) or not isinstance(reply.value, Items):
        return False
    child, scratch = map(str, reply.value.items)
    deadline = time.monotonic() + _SECONDS_TO_CLEAN_UP
    # The folder goes last. A process that is asleep after that has not been killed, and never will be.
    while (Path(scratch).exists() or waits_for_the_machine(int(child))) and time.monotonic() < deadline:
        time.sleep(0.02)
    if lingers := is_alive(int(child)):
        with suppress(psutil.NoSuchProcess):
            psutil.Process(int(child)).kill()
    return not lingers and not Path(scratch).exists()


def _verdict(against_ordinary: bool, against_determined: bool) -> Verdict:
    if not against_ordinary:
        return "FAILS"
    return "holds" if against_determined else "ordinary code only"
