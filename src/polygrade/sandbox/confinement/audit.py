"""The rules of Landlock and seccomp, as an audit hook. It stops ordinary code, not a determined student."""

import errno
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from polygrade.sandbox.confinement.readable import Readable

_REFUSED = """
    os.exec os.forkpty os.link os.posix_spawn os.spawn os.startfile os.system subprocess.Popen
    socket.getaddrinfo socket.gethostbyaddr socket.gethostbyname socket.getnameinfo socket.sendmsg
    socket.sendto syslog.syslog _winapi.CreateFile _winapi.CreateJunction _winapi.CreateNamedPipe
    _winapi.CreateProcess _winapi.OpenProcess _winapi.TerminateProcess
    winreg.CreateKey winreg.DeleteKey winreg.DeleteValue winreg.SetValue
"""
_CHANGE_A_FILE = "os.chflags os.chmod os.chown os.removexattr os.setxattr os.truncate os.utime"
# These raise no event.
_UNAUDITED = {
    "os": ("mkfifo", "mknod", "sched_setaffinity", "setpgid", "setpgrp", "setpriority", "setsid"),
    "_posixshmem": ("shm_open",),
    "_posixsubprocess": ("fork_exec",),
}
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_NO_SHELL = 127 << 8


class AuditRules:
    def __init__(self, readable: Readable) -> None:
        self._readable = frozenset(readable.trees)
        self._listable = frozenset(readable.roots)
        self._writable: frozenset[Path] = frozenset()

    def apply(self, scratch: str) -> None:
        self._writable = frozenset([Path(scratch).resolve()])
        guards: dict[str, Callable[..., object]] = {
            **dict.fromkeys(_REFUSED.split(), _refuse),
            **dict.fromkeys(_CHANGE_A_FILE.split(), self._change),
            **dict.fromkeys(("os.mkdir", "os.remove", "os.rmdir"), self._change_entry),
            **dict.fromkeys(("os.listdir", "os.scandir"), self._list),
            **dict.fromkeys(("os.kill", "resource.prlimit"), _aim_at_process),
            **dict.fromkeys(("socket.bind", "socket.connect"), _reach_out),
            "open": self._open,
            "os.killpg": lambda group, _: _aim_at_process(-group),
            "os.rename": self._rename,
            "os.symlink": lambda _, link, *__: self._change_entry(link),
            "sqlite3.connect": self._change,
        }

        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event in guards:
                guards[event](*arguments)

        for name, functions in _UNAUDITED.items():
            with suppress(ImportError):
                module = vars(import_module(name))
                module.update({function: _refuse for function in functions if function in module})
        vars(os).update(system=lambda command: _NO_SHELL)  # Under seccomp it fails without raising, too.
        sys.addaudithook(hook)

    def _open(self, path: Any, mode: str | None, flags: int) -> None:
        if path != os.devnull:
            # Through an open folder, as in shutil.rmtree, files are changed by names that cannot be judged.
            changing = flags & _WRITING or os.path.isdir(path)  # noqa: PTH112
            _require(path, self._writable, frozenset() if changing else self._readable)

    def _list(self, path: Any) -> None:
        _require(path or ".", self._writable, self._listable)

    def _change(self, path: Any, *_: object) -> None:
        _require(path, self._writable)

    def _change_entry(self, path: Any, *_: object) -> None:
        """A link is removed or renamed itself, wherever it leads."""
        _require(Path(os.fsdecode(path)).parent, self._writable)

    def _rename(self, old: Any, new: Any, *_: object) -> None:
        self._change_entry(old)
        self._change_entry(new)


def _require(path: Any, *allowed: frozenset[Path]) -> None:
    if isinstance(path, int):  # It was judged when it was opened.
        return
    real = Path(os.path.realpath(os.fsdecode(path)))
    if all(trees.isdisjoint((real, *real.parents)) for trees in allowed):
        # What does not exist is reported as missing, as under Landlock: notebooks catch that error.
        number = errno.EACCES if os.path.lexists(real) else errno.ENOENT
        raise OSError(number, os.strerror(number), os.fspath(path))


def _refuse(*args: object, **kwargs: object) -> NoReturn:
    raise PermissionError(errno.EPERM, os.strerror(errno.EPERM))


def _aim_at_process(pid: int, *_: object) -> None:
    if pid != os.getpid() and (
        sys.platform == "win32" or (-pid if pid < 0 else os.getpgid(pid)) != os.getpgrp()
    ):
        _refuse()


def _reach_out(*_: object) -> None:
    """Windows makes the pair of sockets that asyncio needs by connecting to itself."""
    if not sys._getframe(2).f_code.co_name.endswith("socketpair"):
        _refuse()
