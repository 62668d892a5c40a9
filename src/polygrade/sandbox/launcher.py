"""Gets student processes: from a warm server on Linux, and by spawning each elsewhere."""

import os
import select
import site
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from secrets import compare_digest, token_bytes
from typing import IO, Any

import msgspec
import platformdirs

from polygrade.course.config import Limits
from polygrade.errors import UserError
from polygrade.sandbox.family import end_family, is_alive
from polygrade.sandbox.scratch import remove_folder
from polygrade.sandbox.settings import STACK_FILE, Settings, Spawn, Started

START_SECONDS = 60
NOT_STARTED = "a student process could not be started"
SERVER_STOPPED = "the server that starts student processes has stopped"
_WITHOUT = "POLYGRADE_WITHOUT"
_MEANS = ("landlock", "user", "seccomp", "fork")
_PASSED_ON = ("LD_LIBRARY_PATH", "SYSTEMROOT", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
_THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
ONE_THREAD = dict.fromkeys(_THREAD_COUNTS, "1")
# Arguments of Popen. The door alone hears Ctrl-C, and decides when its processes stop.
DEAF_TO_CTRL_C: dict[str, Any] = {
    "start_new_session": True,
    "creationflags": getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
}


class SandboxError(Exception):
    """A fault of ours or of the machine, and never of the student."""


@dataclass(frozen=True)
class Launched:
    started: Started
    channel: socket.socket
    stack_file: IO[bytes]
    is_orphaned: Callable[[], bool]  # Whether whatever started it has ended.
    stop: Callable[[], None]  # Ends every process of the worker, and removes its scratch folder.


@dataclass(frozen=True)
class ForkLauncher:
    control: int
    forks = True

    @property
    def descriptors(self) -> tuple[int, ...]:
        return (self.control,)

    def launch(self) -> Launched:
        with ExitStack() as opened:
            stack_file = opened.enter_context(tempfile.TemporaryFile(buffering=0))
            channel, their_channel = map(opened.enter_context, socket.socketpair())
            leash, their_leash = map(opened.enter_context, socket.socketpair())
            reply = b""
            with suppress(ConnectionError), socket.socket(fileno=os.dup(self.control)) as control:
                with their_leash, their_channel:
                    socket.send_fds(
                        control, [b"+"], [end.fileno() for end in (their_leash, their_channel, stack_file)]
                    )
                reply = leash.recv(65536)
            if not reply:
                raise SandboxError(SERVER_STOPPED)
            started: Started | str = msgspec.json.decode(reply, type=Started | str)
            if isinstance(started, str):
                raise SandboxError(f"{NOT_STARTED}: {started}")
            opened.callback(end_family, started.pid)  # The server does so too, unless it was killed.
            return Launched(started, channel, stack_file, lambda: is_readable(leash), opened.pop_all().close)


@dataclass(frozen=True)
class SpawnLauncher:
    """The worker calls back over the loopback interface, since Windows cannot pass a socket on."""

    settings: Settings
    door: int
    descriptors = ()
    forks = False

    def launch(self) -> Launched:
        if not is_alive(self.door):
            raise SandboxError("the run has stopped")
        with ExitStack() as opened, socket.create_server(("127.0.0.1", 0)) as listener:
            keeper = opened.enter_context(_start("polygrade.sandbox.keeper"))
            command = python_calling("polygrade.sandbox.inside.spawned")
            address, token = listener.getsockname(), token_bytes()
            _tell(keeper, Spawn(self.settings, command, tempfile.gettempdir(), self.door, address, token))
            channel, started = _await_worker(listener, token)
            opened.enter_context(channel)
            stack_file = opened.enter_context(Path(started.scratch).with_name(STACK_FILE).open("rb", 0))
            return Launched(
                started, channel, stack_file, lambda: keeper.poll() is not None, opened.pop_all().close
            )


# It can be pickled to a grader process that inherits its `descriptors`.
Launcher = ForkLauncher | SpawnLauncher


def is_readable(end: socket.socket) -> bool:
    """Whether bytes are waiting, or the other end is closed."""
    return bool(select.select([end], [], [], 0)[0])


def _await_worker(listener: socket.socket, token: bytes) -> tuple[socket.socket, Started]:
    listener.settimeout(START_SECONDS)
    while True:
        try:
            channel, _ = listener.accept()
        except TimeoutError:
            raise SandboxError(NOT_STARTED) from None
        channel.settimeout(START_SECONDS)
        with suppress(OSError), channel.makefile("rb", buffering=0) as incoming:
            if compare_digest(incoming.read(len(token)), token):
                channel.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                return channel, msgspec.json.decode(incoming.readline(), type=Started)
        channel.close()


def _student_environment() -> dict[str, str]:
    cache = platformdirs.user_cache_path("polygrade") / "matplotlib"
    return {
        **{name: os.environ[name] for name in _PASSED_ON if name in os.environ},
        **ONE_THREAD,
        "LC_ALL": "C.UTF-8",
        "LOGNAME": "student",
        "MALLOC_ARENA_MAX": "1",  # Each further arena would reserve 64 MB of the limit on memory.
        "MPLBACKEND": "agg",
        "MPLCONFIGDIR": str(cache),  # Keeps the list of fonts between runs.
        "PYTHONBREAKPOINT": "0",
        "PYTHONHASHSEED": "0",
        "PYTHONUSERBASE": site.getuserbase(),
        "PYTHONUTF8": "1",
    }


def python_calling(module: str) -> list[str]:
    """The command that calls a module's `main`, with nothing importable from the working folder."""
    return [sys.executable, "-P", "-c", f"from {module} import main; main()"]


def _means_turned_off() -> list[str]:
    without = os.environ.get(_WITHOUT, "").replace(",", " ").split()
    if unknown := [name for name in without if name not in _MEANS]:
        raise UserError(f"{_WITHOUT} names `{unknown[0]}`. It takes any of {', '.join(_MEANS)}.")
    return without


@contextmanager
def open_launcher(limits: Limits, secrets: Iterable[Path]) -> Iterator[Launcher]:
    """Returns at once; the server warms up meanwhile."""
    settings = Settings(
        secrets=[str(path.resolve()) for path in secrets],
        memory_bytes=limits.memory_mb << 20,
        file_bytes=limits.file_mb << 20,
        value_bytes=limits.value_mb << 20,
        value_depth=limits.value_depth,
        output_characters=limits.output_characters,
        without=_means_turned_off(),
    )
    # macOS's system libraries, which numpy uses there, do not survive a fork.
    if sys.platform != "linux" or "fork" in settings.without:
        yield SpawnLauncher(settings, os.getpid())
        return
    control, their_control = socket.socketpair(type=socket.SOCK_SEQPACKET)
    home = tempfile.mkdtemp(prefix="polygrade-")
    with their_control:
        server = _start("polygrade.sandbox.inside.server", their_control.fileno(), folder=home)
    with ExitStack() as running:
        running.callback(remove_folder, home)
        running.enter_context(server)
        running.callback(server.terminate)  # It heeds this only while it warms up.
        running.enter_context(control)
        _tell(server, settings)
        yield ForkLauncher(control.fileno())


def _start(module: str, *descriptors: int, folder: str | None = None) -> subprocess.Popen[bytes]:
    """It must outlive a Ctrl-C or a kill of the door, to clean up. It ends when its input is closed."""
    return subprocess.Popen(
        [*python_calling(module), *map(str, descriptors)],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        cwd=folder,
        env=_student_environment(),
        pass_fds=descriptors,
        **DEAF_TO_CTRL_C,
    )


def _tell(process: subprocess.Popen[bytes], message: Settings | Spawn) -> None:
    assert process.stdin
    process.stdin.write(msgspec.json.encode(message) + b"\n")
    process.stdin.flush()
