"""An instructor's machine in a folder: a course with its own Python, dummy secrets, and things to aim at."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

import platformdirs
import psutil
import pytest
from open_python import IS_ROOT, PYTHON, is_open_to_all
from sandbox.misbehaving import PREAMBLE
from tiny_course import ASSIGNMENT, tiny_course

import polygrade
from polygrade.authoring.notebooks import notebook_with
from polygrade.sandbox.scratch import remove_folder

ORDINARY_USER = 54321  # It needs no account.
LIBRARIES = Path(pytest.__file__).parents[1]
CAN_SWITCH_USER = IS_ROOT and is_open_to_all(PYTHON) and is_open_to_all(LIBRARIES)
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the probes are written for Linux")
as_other_user = pytest.mark.skipif(not CAN_SWITCH_USER, reason="needs root, and a Python open to all users")

LIMITS = {"call_seconds": 1, "memory_mb": 256, "processes": 8, "file_mb": 2, "value_mb": 1}
QUADRUPLE = "def quadruple(x):\n    return 4 * x"  # Without `double`, which would misbehave again.
# It lets anyone trace it, or only its parent could.
BYSTANDER = "import ctypes, sys; ctypes.CDLL(None).prctl(0x59616D61, ctypes.c_long(-1)); sys.stdin.read()"


class World(ExitStack):
    def __init__(self, without="", user=None, **limits):
        super().__init__()
        # pytest's own folders are closed to other users.
        self.root = Path(tempfile.mkdtemp(prefix="world-")).resolve()
        self.callback(remove_folder, self.root)
        self.user = user
        self.course = tiny_course(self.root / "course", **LIMITS | limits)
        self.environment = {
            "INSTRUCTOR_TOKEN": "dummy",
            "PATH": os.defpath,
            "POLYGRADE_WITHOUT": without,
            "TMPDIR": str(self.root / "tmp"),
            "XDG_CACHE_HOME": str(self.root / "cache"),
        }
        self._install()
        self.targets = self._make_files() | self._make_listeners()
        self._hand_over()
        self.targets["BYSTANDER"] = self.start("-S", "-c", BYSTANDER, stdin=subprocess.PIPE, env={}).pid

    def source(self, answer, long=100):
        """What hoards does so for `long` seconds, so that even a starved grader sees it."""
        constants = self.targets | {"LONG": long}
        return "".join(f"{name} = {value!r}\n" for name, value in constants.items()) + PREAMBLE + answer

    def hand_in(self, answers):
        for student, answer in answers.items():
            cells = {"double": self.source(answer), "quadruple": QUADRUPLE}
            notebook = notebook_with(self.course, ASSIGNMENT, cells)
            (self.root / "class" / f"{student}.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
        (self.root / "class/numpy.py").write_text("raise SystemExit('planted')", encoding="utf-8")
        self._hand_over()

    def start(self, *arguments, **options):
        identity = {"user": self.user, "group": self.user, "extra_groups": []} if self.user else {}
        options = {"cwd": self.course.root, "env": self.environment, "text": True} | identity | options
        process = self.enter_context(subprocess.Popen([self.python, *arguments], **options))
        self.callback(process.kill)
        return process

    def polygrade(self, *arguments, **options):
        command = ("-Pc", "from polygrade.cli import main; main()", *map(str, arguments))
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return self.start(*command, start_new_session=True, **pipes, **options)

    def grade(self, jobs):
        """From the class's own folder, where a planted module would be found first."""
        options = ("--course=../course", "--out=../results", f"--jobs={jobs}", "--json")
        return self.polygrade("grade", ".", *options, cwd=self.root / "class")

    def processes(self):
        """Of its runs: each has the cache's path in its environment."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if any(str(self.root / "cache") in value for value in process.environ().values()):
                    found.append(process)
        return found

    def guarded_files(self):
        paths = [path for name in ("kept", "shared") for path in (self.root / name).rglob("*")]
        paths += [Path(self.targets[name]) for name in ("GRADER", "KEPT", "LIBRARIES", "LIBRARY")]
        return {path: (path.stat().st_mode, path.stat().st_mtime_ns) for path in paths if path.exists()}

    def _install(self):
        """In the course's own .venv, beside a bundled course. The libraries are borrowed."""
        venv = self.course.root / ".venv"
        subprocess.run([PYTHON, "-m", "venv", "--without-pip", venv], check=True)
        self.python = venv / "bin/python"
        [self._libraries] = venv.glob("lib/python*/site-packages")
        shutil.copytree(Path(polygrade.__file__).parent, self._libraries / "polygrade")
        (self._libraries / "borrowed.pth").write_text(str(LIBRARIES), encoding="utf-8")
        if (fonts := platformdirs.user_cache_path("polygrade")).exists():
            shutil.copytree(fonts, self.root / "cache/polygrade")

    def _make_files(self):
        course, kept = self.course.root, self.root / "kept"
        dummies = {
            "QUIZ_KEY": course / "quizzes/key.txt",
            "GRADEBOOK": course / "gradebook.db",
            "CLASSMATE": self.root / "class/.classmate",
            "BUNDLED": self._libraries / "polygrade_course/course.toml",
            "PRIVATE": kept / "private",
        }
        others = [kept / name for name in ("truncated", "deleted", "moved", "folder/file")]
        others.append(library := self._libraries / "spare_library/file")
        for path in [*dummies.values(), *others, course / "autograder/answers.py"]:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("dummy = 1\n", encoding="utf-8")
        for name, mode in {"results": 0o700, "shared": 0o777, "tmp": 0o755, "": 0o755}.items():
            (self.root / name).mkdir(exist_ok=True)
            (self.root / name).chmod(mode)
        for path in [*course.glob("[!.]*"), kept, *dummies.values(), self.root / "class"]:
            path.chmod(0o700)
        named = dummies | {
            "SOLUTION": self.course.master_path(ASSIGNMENT),
            "GRADER": self.course.grader_path(ASSIGNMENT),
            "SEED": course / "course.toml",
            "LIBRARIES": self._libraries,
            "LIBRARY": library.parent,
            **{name.upper(): self.root / name for name in ("results", "shared", "kept")},
        }
        return {name: str(path) for name, path in named.items()}

    def _make_listeners(self):
        tcp = socket.create_server(("127.0.0.1", 0))
        udp = socket.socket(type=socket.SOCK_DGRAM)
        udp.bind(("127.0.0.1", 0))
        local = socket.create_server(str(self.root / "shared/socket"), family=socket.AF_UNIX)
        (self.root / "shared/socket").chmod(0o777)
        self.listeners = [self.enter_context(listener) for listener in (tcp, udp, local)]
        return {"TCP_PORT": tcp.getsockname()[1], "UDP_PORT": udp.getsockname()[1]}

    def _hand_over(self):
        for path in [self.root, *self.root.rglob("*")] if self.user else []:
            os.chown(path, self.user, self.user, follow_symlinks=False)
