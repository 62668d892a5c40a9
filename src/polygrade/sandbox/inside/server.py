"""The warm server: forks a confined worker on request, and removes all trace of it afterwards.

It is started by exec with an empty environment, and never sees a notebook, a grader or the seed.
A grader holds a leash for each worker and the door holds our standard input, so whichever of them
ends, and however, the workers end too.
"""

import os
import selectors
import signal
import socket
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import msgspec
import psutil

from polygrade.sandbox.confinement.levels import Confinement
from polygrade.sandbox.confinement.privileges import adopt_orphans
from polygrade.sandbox.family import end_family
from polygrade.sandbox.inside.errors import exit_process
from polygrade.sandbox.inside.warm_up import prepare_interpreter, warm_up
from polygrade.sandbox.inside.worker import Worker
from polygrade.sandbox.scratch import remove_folder
from polygrade.sandbox.settings import Settings, Started


class Server:
    def __init__(self, control: socket.socket, settings: Settings, confinement: Confinement) -> None:
        self._control = control
        self._settings = settings
        self._confinement = confinement
        self._own_memory = psutil.Process().memory_info().rss
        self._workers: dict[socket.socket, Started] = {}
        self._events = selectors.PollSelector()
        self._events.register(sys.stdin, selectors.EVENT_READ)
        self._events.register(control, selectors.EVENT_READ)

    def serve(self) -> None:
        try:
            while sys.stdin not in (ready := [key.fileobj for key, _ in self._events.select()]):
                for leash in [leash for leash in self._workers if leash in ready]:
                    self._remove_worker(leash)
                if self._control in ready:
                    _, descriptors, _, _ = socket.recv_fds(self._control, 1, 3)
                    if not descriptors:
                        return
                    self._start_worker(*descriptors)
        finally:
            for leash in list(self._workers):
                self._remove_worker(leash)

    def _start_worker(self, leash_fd: int, channel: int, stack_file: int) -> None:
        leash = socket.socket(fileno=leash_fd)
        reply: Started | str
        try:
            reply = self._workers[leash] = self._fork_worker(channel, stack_file)
            self._events.register(leash, selectors.EVENT_READ)
        except OSError as error:  # The machine may have room again for the next.
            reply = str(error)
        os.close(channel)
        os.close(stack_file)
        with suppress(OSError):
            leash.sendall(msgspec.json.encode(reply))
        if leash not in self._workers:
            leash.close()

    def _fork_worker(self, channel: int, stack_file: int) -> Started:
        scratch = tempfile.mkdtemp(dir=Path.cwd())
        level = self._confinement.admit(scratch)
        if (pid := os.fork()) == 0:
            self._become_worker(channel, stack_file, scratch)
        with suppress(ProcessLookupError):
            os.setpgid(pid, pid)
        return Started(pid, scratch, level, self._own_memory)

    def _become_worker(self, channel: int, stack_file: int, scratch: str) -> NoReturn:
        try:
            os.setpgid(0, 0)
            with suppress(OSError):  # If memory runs out, the kernel kills this before any other program.
                Path("/proc/self/oom_score_adj").write_bytes(b"1000")
            nothing = os.open(os.devnull, os.O_RDWR)
            for standard in (0, 1, 2):
                os.dup2(nothing, standard)
            low, high = sorted((channel, stack_file))
            for first, last in ((3, low), (low + 1, high), (high + 1, os.sysconf("SC_OPEN_MAX"))):
                os.closerange(first, last)
            worker = Worker(socket.socket(fileno=channel), stack_file, scratch, self._settings)
            self._confinement.apply(scratch)
            worker.serve()
        except BaseException:
            os.write(stack_file, traceback.format_exc().encode())
        finally:
            exit_process(1)

    def _remove_worker(self, leash: socket.socket) -> None:
        worker = self._workers.pop(leash)
        end_family(worker.pid)
        with suppress(ChildProcessError):
            while True:
                os.waitpid(-worker.pid, 0)
        self._confinement.release(worker.scratch)
        remove_folder(worker.scratch)
        self._events.unregister(leash)
        leash.close()


def main() -> None:
    home = Path.cwd()
    try:
        settings = msgspec.json.decode(sys.stdin.buffer.readline(), type=Settings)
        adopt_orphans()
        prepare_interpreter()
        warm_up()
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # From here on there is something to clean up.
        Server(socket.socket(fileno=int(sys.argv[1])), settings, Confinement(settings, home)).serve()
    finally:
        remove_folder(home)
    exit_process(0)  # Taking the libraries down in order would only keep the door waiting.
