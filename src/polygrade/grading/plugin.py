"""The pytest plug-in behind every door: it gives graders the student, and makes a Result of their reports."""

import inspect
import re
import traceback
import warnings
from collections.abc import Generator, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pytest

from polygrade.checks.declarations import COURSE_SEED
from polygrade.checks.failed_check import FailedCheck
from polygrade.checks.failures import Failure, HeldForReview
from polygrade.checks.student import Proxy, results_as_objects
from polygrade.course import layout
from polygrade.course.course import Course
from polygrade.grading.causes import Cause
from polygrade.grading.marking import Check, Diagnose, Marking
from polygrade.grading.scoring import check_text, diagnosis_text
from polygrade.intake.submission import Submission
from polygrade.quiz.bank import QUIZ
from polygrade.sandbox.launcher import Launcher
lazy from polygrade.quiz.checks import quiz_checks

_CHECK = pytest.StashKey[Check]()
_CAUSE = pytest.StashKey[Cause]()


class _GraderModule(pytest.Module):
    """A grader file, with the checks of its assignment's quiz added."""

    course: Course
    assignment: str

    def collect(self) -> Iterable[pytest.Item | pytest.Collector]:
        if QUIZ in self.course.assignment(self.assignment).scored:
            self.obj.TestQuiz = quiz_checks(self.course, self.assignment)
        return super().collect()


class GradingPlugin:
    def __init__(self, course: Course, launcher: Launcher) -> None:
        self.course = course
        self.marking: Marking | None = None
        self._launcher = launcher
        self._assignments = {course.grader_path(name): name for name in course.config.assignments}

    def assignment_of(self, path: Path) -> str | None:
        return self._assignments.get(path) or self._assignments.get(path.resolve())

    def begin(self, submission: Submission, items: list[pytest.Item], *, transcript: bool = False) -> Marking:
        checks = [item.stash[_CHECK] for item in items]
        self.marking = Marking(submission, self.course, self._launcher, checks, transcript)
        return self.marking

    def checks_of(self, assignment: str, items: list[pytest.Item]) -> list[pytest.Item]:
        """Those of `items` that earn points in an assignment, in the order of its lesson."""
        scored, order = (
            self.course.assignment(assignment).scored,
            list(self.course.lesson(assignment).answers),
        )
        found = []
        for item in items:
            marker = item.get_closest_marker("exercise")
            if marker and marker.args[0] in scored and self.assignment_of(item.path) == assignment:
                item.stash[_CHECK] = _describe(item, marker.args[0])
                found.append(item)
        return sorted(found, key=lambda item: order.index(exercise_of(item)))

    @pytest.fixture
    def student(self) -> Proxy:
        """The notebook that is being graded."""
        assert self.marking
        return self.marking.student

    def pytest_configure(self, config: pytest.Config) -> None:
        config.stash[COURSE_SEED] = self.course.config.seed
        config.addinivalue_line("markers", "exercise(id): the checks of one exercise")
        config.addinivalue_line("markers", "weight(share): a check's share of its exercise's points")

    def pytest_pycollect_makemodule(
        self, module_path: Path, parent: pytest.Collector
    ) -> pytest.Module | None:
        if (assignment := self.assignment_of(module_path)) is None:
            return None
        module: _GraderModule = _GraderModule.from_parent(parent, path=module_path)
        module.course, module.assignment = self.course, assignment
        return module

    @pytest.hookimpl(tryfirst=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> bool | None:
        """Runs a check. What it raises is a fault of ours; a failure of the student's becomes its cause."""
        if _CHECK not in pyfuncitem.stash:
            return None
        # Wild answers overflow in the graders' arithmetic, and a warning would quote their source.
        with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
            pyfuncitem.stash[_CAUSE] = pyfuncitem.stash.get(_CAUSE, None) or self._run_check(pyfuncitem)
        return True

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> Generator[None]:
        if _CHECK not in item.stash:
            return (yield)
        assert self.marking
        if _CAUSE in item.stash:
            del item.stash[_CAUSE]
        if cause := self.marking.begin(item.stash[_CHECK]):
            item.stash[_CAUSE] = cause
        try:
            with results_as_objects():
                yield
        except Failure as failure:  # From a fixture that calls the student's code.
            item.stash[_CAUSE] = self.marking.failed(failure, None)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if _CHECK not in item.stash or self.marking is None:
            return report
        if call.excinfo:
            error = call.excinfo.value
            fault = _fault(item, error)
            self.marking.fault = self.marking.fault or f"{fault}: {str(error)[:200]}"
            report.outcome, report.longrepr = (
                "failed",
                f"A fault in the grader, not in the notebook: {fault}: {error}",
            )
        elif call.when == "call":
            check = item.stash[_CHECK]
            result = self.marking.record(check, item.stash[_CAUSE])
            if result.status == "pending":
                report.outcome, report.longrepr = "skipped", (item.nodeid, 0, result.message)
            elif result.status != "passed":
                diagnoses = map(diagnosis_text, self.marking.diagnoses(check.exercise))
                report.outcome, report.longrepr = (
                    "failed",
                    _printable("\n\n".join([*diagnoses, check_text(result)])),
                )
        return report

    def _run_check(self, item: pytest.Function) -> Cause:
        assert self.marking
        run = partial(item.obj, **{name: item.funcargs[name] for name in item._fixtureinfo.argnames})
        try:
            with results_as_objects():
                run()
        except HeldForReview as held:
            return Cause("pending", str(held))
        except AssertionError as error:
            failure = _as_failure(error)
            return self.marking.failed(failure, _diagnose_of(item, self.marking.failed_check(failure, run)))
        return self.marking.passed()


def _fault(check: pytest.Item, error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    in_graders = [frame for frame in frames if Path(frame.filename).parent.name == layout.GRADERS]
    frame = (in_graders or frames)[-1]
    diagnosing = any(found.name == "diagnose" for found in frames)
    culprit = f"{check.nodeid.rpartition('::')[0]}::diagnose" if diagnosing else check.nodeid
    return f"{culprit} raised {type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"


def exercise_of(check: pytest.Item) -> str:
    return check.stash[_CHECK].exercise


def _describe(item: Any, exercise: str) -> Check:
    weight = item.get_closest_marker("weight")
    title = (inspect.getdoc(item.function) or item.originalname).partition("\n")[0]
    return Check(item.originalname.removeprefix("test_"), exercise, title, weight.args[0] if weight else 1)


def _as_failure(error: AssertionError) -> Failure:
    if isinstance(error, Failure):
        return error
    # pytest adds the assertion's source and values after the author's message.
    return Failure(re.split(r"(?m)^\s*assert ", str(error))[0].strip() or "This does not hold.")


def _diagnose_of(item: pytest.Function, failed_check: FailedCheck) -> Diagnose | None:
    if (method := getattr(item.instance, "diagnose", None)) is None:
        return None

    def given(name: str) -> object:
        return failed_check if name == "failed_check" else item._request.getfixturevalue(name)

    return lambda: method(*map(given, inspect.signature(method).parameters))


def _printable(text: str) -> str:
    return "".join(
        letter if letter.isprintable() or letter == "\n" else repr(letter)[1:-1] for letter in text
    )
