"""Fresh grader processes for one run, and the warm server that they share."""

import os
import pickle
import subprocess
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path
from queue import LifoQueue
from typing import Self

from polygrade.course import layout
from polygrade.course.course import Course
from polygrade.grading.capacity import default_jobs
from polygrade.grading.unscored import our_fault, unscored
from polygrade.intake.submission import Submission
from polygrade.results.model import Result
from polygrade.sandbox.launcher import DEAF_TO_CTRL_C, ONE_THREAD, Launcher, open_launcher, python_calling


def launcher_for(course: Course, secrets: Iterable[Path]) -> AbstractContextManager[Launcher]:
    bundled = layout.bundled_course_root()
    return open_launcher(course.config.limits, [course.root, *filter(None, [bundled]), *secrets])


class _GraderProcess:
    def __init__(self, course: Course, launcher: Launcher) -> None:
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
        self._process = subprocess.Popen(
            python_calling("polygrade.grading.grader_process"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=course.root,
            env=environment | ONE_THREAD | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
            pass_fds=launcher.descriptors,
            **DEAF_TO_CTRL_C,
        )
        with suppress(OSError):
            self._send((Course(course.root, course.config, course.practice), launcher))

    def grade(self, submission: Submission, only: set[str] | None, transcript: bool) -> Result:
        assert self._process.stdout
        self._send((submission, only, transcript))
        result: Result = pickle.load(self._process.stdout)
        return result

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        with suppress(OSError), self._process:
            self.kill()

    def _send(self, message: object) -> None:
        assert self._process.stdin
        pickle.dump(message, self._process.stdin)
        self._process.stdin.flush()


class Graders:
    """A context manager. `secrets` are the paths, besides the course, that student code must not read."""

    def __init__(self, course: Course, jobs: int | None = None, secrets: Iterable[Path] = ()) -> None:
        self.course = course
        self.jobs = jobs or default_jobs()
        self._secrets = secrets
        self._started: list[_GraderProcess] = []
        self._idle: LifoQueue[_GraderProcess | None] = LifoQueue()  # None: one that is yet to be started.
        self._threads = ThreadPoolExecutor(self.jobs)
        self._resources = ExitStack()

    def __enter__(self) -> Self:
        self._launcher = self._resources.enter_context(launcher_for(self.course, self._secrets))
        for _ in range(self.jobs - 1):
            self._idle.put(None)
        self._idle.put(self._start())
        return self

    def __exit__(self, *error: object) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self._started:
            process.kill()
        with self._resources:
            self._threads.shutdown()
            for process in self._started:
                process.close()

    def submit(
        self, submission: Submission, *, only: set[str] | None = None, transcript: bool = False
    ) -> Future[Result]:
        """With `only`, other exercises are left out. A transcript keeps every call, and each cell's fate."""
        if submission.assignment and not submission.problem:
            # A mistake in the course is the instructor's to see, once, and not a fault per student.
            self.course.lesson(submission.assignment)
            self.course.mistakes  # noqa: B018
        return self._threads.submit(self._grade, submission, only, transcript)

    def grade(self, submissions: Iterable[Submission]) -> Iterator[Result]:
        """In the order given."""
        futures = [self.submit(submission) for submission in submissions][::-1]
        while futures:
            yield futures.pop().result()

    def _start(self) -> _GraderProcess:
        self._started.append(process := _GraderProcess(self.course, self._launcher))
        return process

    def _grade(self, submission: Submission, only: set[str] | None, transcript: bool) -> Result:
        if submission.problem or not submission.assignment:
            return unscored(submission, self.course, "ungraded", submission.problem)
        process = self._idle.get()
        try:
            process = process or self._start()
            return process.grade(submission, only, transcript)
        except OSError, EOFError, pickle.UnpicklingError:
            if process:
                process.close()
            process = None
            return our_fault(submission, self.course, "a grader process stopped.")
        finally:
            self._idle.put(process)
