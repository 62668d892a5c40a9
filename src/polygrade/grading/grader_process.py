"""A grader process: collects the graders once, then runs them for one submission after another."""

import os
import pickle
import re
import sys
from contextlib import suppress
from typing import IO

import pytest

from polygrade.course import layout
from polygrade.grading.plugin import GradingPlugin, exercise_of
from polygrade.grading.unscored import our_fault
from polygrade.intake.submission import Submission
from polygrade.results.model import Result

# Each costs time on every check, and serves only a person who watches pytest run.
_UNUSED_PLUGINS = (
    "cacheprovider capture debugging doctest faulthandler junitxml logging subtests terminal threadexception "
    "unittest unraisableexception warnings"
)


class _SubmissionLoop:
    def __init__(self, grading: GradingPlugin, jobs: IO[bytes], results: IO[bytes]) -> None:
        self._grading = grading
        self._jobs = jobs
        self._results = results
        self._broken: dict[str | None, str] = {}
        self._items: dict[str, list[pytest.Item]] = {}

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            cause = report.longreprtext.strip().rpartition("\n")[2].removeprefix("E ").strip()
            assignment = self._grading.assignment_of(self._grading.course.root / report.fspath)
            self._broken[assignment] = f"{report.fspath} could not be loaded{_place(report)}: {cause}"

    def pytest_runtestloop(self, session: pytest.Session) -> None:
        with suppress(EOFError, pickle.UnpicklingError, BrokenPipeError):  # The door may die mid-job.
            while True:
                pickle.dump(self._grade(session, *pickle.load(self._jobs)), self._results)
                self._results.flush()
        os._exit(0)  # Nothing is left to save, and the door is waiting.

    def _grade(
        self, session: pytest.Session, submission: Submission, only: set[str] | None, transcript: bool
    ) -> Result:
        assignment = submission.assignment
        assert assignment
        if assignment in self._broken:
            return our_fault(submission, self._grading.course, self._broken[assignment])
        if assignment not in self._items:
            self._items[assignment] = self._grading.checks_of(assignment, session.items)
        items = [item for item in self._items[assignment] if not only or exercise_of(item) in only]
        marking = self._grading.begin(submission, items, transcript=transcript)
        # The session follows the last check, so that its data sets stay for the next submission.
        for item, following in zip(items, [*items[1:], session], strict=False):
            item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
        return marking.finish(whole=not only)


def _place(report: pytest.CollectReport) -> str:
    """The last line of a grader in the traceback."""
    places = re.findall(rf"{layout.GRADERS}[/\\](\S+?\.py)(?:\", line |:)(\d+)", report.longreprtext)
    return f", at {':'.join(places[-1])}" if places else ""


def main() -> None:
    results = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A grader's print() must not end up among the results.
    try:
        course, launcher = pickle.load(sys.stdin.buffer)
    except EOFError:  # The door was killed.
        return
    grading = GradingPlugin(course, launcher)
    paths = [path for name in course.config.assignments if (path := course.grader_path(name)).is_file()]
    pytest.main(
        [
            *map(str, paths or [course.root / layout.GRADERS]),
            f"--config-file={os.devnull}",
            f"--rootdir={course.root}",
            f"--confcutdir={course.root}",
            "--assert=plain",
            *(f"-pno:{name}" for name in _UNUSED_PLUGINS.split()),
        ],
        plugins=[grading, _SubmissionLoop(grading, sys.stdin.buffer, results)],
    )
