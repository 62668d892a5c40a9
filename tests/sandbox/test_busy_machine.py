"""Neither the moment at which the watch looks nor other work on the machine changes what a student loses."""

import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import msgspec
import psutil
import pytest
from sandbox.world import linux_only

from polygrade.course.config import Limits
from polygrade.sandbox import watch
from polygrade.sandbox.launcher import SandboxError, open_launcher
from polygrade.sandbox.process import GARBLED, Stopped
from polygrade.sandbox.replies import HEADER, Starting
from polygrade.sandbox.requests import CodeCell, Invoke, Load, Reference
from polygrade.sandbox.session import NotebookSession

pytestmark = linux_only
LIMITS = Limits(memory_mb=256, processes=8, file_mb=2)
SETUP = """
import gc, os, threading, time

def channel():
    return next(found for found in gc.get_objects() if type(found).__name__ == 'Worker')._channel

def write(megabytes):
    for _ in range(megabytes):
        with open(f"file{len(os.listdir())}", "wb") as file:
            file.write(bytes(1 << 20))

def start_threads(count):
    for _ in range(count):
        threading.Thread(target=time.sleep, args=[100], daemon=True).start()

def spin(seconds, clock=time.process_time):
    end = clock() + seconds
    while clock() < end: pass

def hold(megabytes, seconds):
    kept = b"x" * (megabytes << 20)
    time.sleep(seconds)
"""
CONFINE_AFTER_REMOVAL = """
import sys
from pathlib import Path
from polygrade.sandbox.confinement.landlock import FileRules
from polygrade.sandbox.confinement.privileges import drop_privileges

library = Path("library")
library.touch()
rules = FileRules([library], [])
library.unlink()
drop_privileges()
rules.apply(".")
"""


@pytest.fixture(scope="module")
def launcher():
    with open_launcher(LIMITS, []) as opened:
        yield opened


@pytest.fixture(params=["prompt", "late"])
def grader_timing(request, monkeypatch):
    """A late grader loses its core just before each look, while the notebook runs on."""
    if request.param == "late":
        look = watch.Watch.exceeded_total
        monkeypatch.setattr(watch.Watch, "exceeded_total", lambda self: time.sleep(0.15) or look(self))


def notebook(launcher, *lines, limits=LIMITS, files=None):
    load = Load((SETUP,), (CodeCell(1, "\n".join(lines)),), files or {})
    return closing(NotebookSession(launcher, load, limits, exercises=2))


def call(session, name, *args):
    return session.invoke(Invoke(Reference(None, tuple(name.split("."))), "call", args, {})).value


@pytest.mark.usefixtures("grader_timing")
@pytest.mark.parametrize(
    ("statement", "told"),
    [("os._exit(0)", "ended Python"), ("write(3)", "2 MB of files"), ("start_threads(9)", "and threads")],
)
def test_only_the_statement_at_fault_is_lost(launcher, statement, told):
    with notebook(launcher, "time.sleep(0.15)", statement, "time.sleep(0.15)", "one = lambda: 1") as session:
        assert call(session, "one") == 1
    [problem] = session.problems.values()
    assert problem.step == (1, 2) and told in problem.what


def test_a_notebook_that_ends_before_the_first_look_is_held_to_the_totals(launcher):
    with notebook(launcher, "start_threads(9)") as session:
        call(session, "time.sleep", 0.3)
    assert list(session.problems) == [(1, 1)]


def test_steps_that_are_announced_out_of_turn_end_the_statement(launcher):
    """Or each of them would cost the grader a look."""
    step = msgspec.msgpack.encode(Starting((1, 1)))
    forged = (HEADER.pack(len(step)) + step) * 2
    flood = f"channel().sendall({forged!r})"
    with notebook(launcher, flood, "start_threads(9)") as session:
        call(session, "os.getpid")
    assert [problem.what for problem in session.problems.values()][:1] == [GARBLED]


def test_files_that_an_exercise_did_not_write_are_not_held_against_it(launcher):
    data = dict.fromkeys("ab", bytes(3 << 19))
    for files in ({}, data):
        with notebook(launcher, "write(1)", "time.sleep(0.15)", files=files) as session:
            call(session, "write", 2)
            call(session, "time.sleep", 0.3)
        assert not session.problems


def test_memory_counts_what_the_notebook_adds_in_all_its_processes(launcher):
    shared_out = "def share_out():\n    os.fork() and os.fork()\n    hold(180, 100)"
    with notebook(launcher, shared_out) as session:
        call(session, "hold", 230, 0.3)
        with pytest.raises(Stopped, match="256 MB of memory"):
            call(session, "share_out")


def test_a_thread_that_waits_for_a_core_is_not_asleep(launcher, monkeypatch):
    """With its CPU time standing still, it looks as it does when other work holds every core."""
    source = """
def in_a_thread():
    (thread := threading.Thread(target=spin, args=[0.7, time.monotonic])).start()
    thread.join()
    return 1
"""
    monkeypatch.setattr(psutil.Process, "cpu_times", lambda self: (0, 0))
    with notebook(launcher, source, limits=Limits(call_seconds=0.35)) as session:
        assert call(session, "in_a_thread") == 1


def test_the_server_survives_a_failed_start_and_its_end_is_not_blamed_on_the_student():
    with open_launcher(LIMITS, []) as launcher, notebook(launcher) as session:
        session.begin_exercise(last=True)
        server = psutil.Process(call(session, "os.getppid"))
        assert server in psutil.Process().children()
        shutil.rmtree(server.cwd())
        with pytest.raises(SandboxError, match=r"could not be started: .*No such file"):
            launcher.launch()
        worker = psutil.Process(call(session, "os.getpid"))
        server.kill()
        psutil.wait_procs([worker], timeout=0.2)
        with pytest.raises(SandboxError, match="server"):
            call(session, "time.sleep", 100)


def test_a_library_that_is_removed_during_a_run_stops_no_worker(tmp_path):
    assert subprocess.run([sys.executable, "-c", CONFINE_AFTER_REMOVAL], cwd=tmp_path).returncode == 0


def test_waiting_for_the_grader_is_not_sleep(launcher):
    with notebook(launcher, limits=Limits(submission_seconds=0.75)) as session:
        for _ in range(6):
            time.sleep(watch.INTERVAL)
            assert call(session, "os.fspath", "x") == "x"


def test_no_quick_statement_is_blamed_for_the_time_of_the_whole_notebook(launcher):
    lines = ["spin(0.02)", "one = lambda: 1"] * 100
    with notebook(launcher, *lines, limits=Limits(submission_seconds=0.75)) as session:
        assert call(session, "one") == 1
    assert session.definitions_only and not session.problems


def test_an_exercise_runs_though_the_machine_has_no_room_for_its_fork(launcher):
    full = "def refuse():\n    raise BlockingIOError\nos.fork = refuse"
    with notebook(launcher, full, "seen = []") as session:
        for exercise in "ab":
            session.begin_exercise(last=False)
            call(session, "seen.append", exercise)
            assert call(session, "seen.count", "a") == (exercise == "a")


@pytest.mark.parametrize(
    ("kills", "error", "told"), [(7, Stopped, "ended Python"), (8, SandboxError, "ran out of memory")]
)
def test_a_kill_for_the_machines_memory_is_not_blamed_on_the_student(
    launcher, monkeypatch, tmp_path, kills, error, told
):
    monkeypatch.setattr(watch, "_KERNEL_COUNTS", counts := tmp_path / "vmstat")
    counts.write_bytes(b"pgfault 1\noom_kill 7\n")
    with notebook(launcher) as session:
        worker = psutil.Process(call(session, "os.getpid"))
        assert int(Path(f"/proc/{worker.pid}/oom_score_adj").read_bytes()) == 1000
        counts.write_bytes(b"pgfault 2\noom_kill %d\n" % kills)
        worker.kill()
        with pytest.raises(error, match=told):
            call(session, "time.sleep", 100)
