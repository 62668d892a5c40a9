"""`pytest autograder`: one pytest session over the solutions, or over what was handed in."""

import os
from collections import defaultdict
from collections.abc import Generator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest
from rich.console import Console

from polygrade.authoring.notebooks import master_submission
from polygrade.course.course import Course
from polygrade.doors.hand_ins import read_paths
from polygrade.doors.streams import escape_what_stdout_cannot_encode
from polygrade.grading.plugin import GradingPlugin
from polygrade.grading.pool import launcher_for
from polygrade.grading.unscored import unscored
from polygrade.intake.submission import Submission
from polygrade.reports.terminal import plain, print_scores, scores_markdown
from polygrade.results.model import Result

_SOLUTIONS_NOTE = (
    "These graders ran on the course's own solutions/.\n"
    "To grade your own notebook: pytest autograder --submission=PATH"
)


class PytestRun:
    def __init__(self, config: pytest.Config, root: Path) -> None:
        course = self._course = Course.at(root)
        paths = [config.invocation_params.dir / path for path in config.option.submission or []]
        resources = ExitStack()
        config.add_cleanup(resources.close)
        self._grading = GradingPlugin(course, resources.enter_context(launcher_for(course, paths)))
        config.pluginmanager.register(self._grading)
        self._of_students = bool(paths)
        self._results: list[Result] = []
        self._attention: list[str] = []
        self._waiting: dict[str, list[Submission]] = defaultdict(list)
        for submission in self._handed_in(paths) if paths else self._solutions():
            if submission.assignment and not submission.problem:
                course.lesson(submission.assignment)
                self._waiting[submission.assignment].append(submission)
            else:
                self._results.append(unscored(submission, course, "ungraded", submission.problem))
        self._work: dict[pytest.Item, tuple[Submission, list[pytest.Item]]] = {}
        self._current: Submission | None = None
        self._narrowed = any(
            not (config.invocation_params.dir / target).is_dir() for target in config.option.file_or_dir
        )

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        assignment = self._grading.assignment_of(collection_path)
        return True if assignment and assignment not in self._waiting else None

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        submissions = self._waiting.get(self._grading.assignment_of(metafunc.definition.path) or "", [])
        if len(submissions) > 1 and metafunc.definition.get_closest_marker("exercise"):
            metafunc.fixturenames.append("submission")
            metafunc.parametrize("submission", submissions, ids=[found.student for found in submissions])

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        """One submission after another, and only the checks that count."""
        by_submission: dict[int, list[pytest.Item]] = defaultdict(list)
        for item in items:
            parameters = item.callspec.params if hasattr(item, "callspec") else {}
            by_submission[id(parameters.get("submission"))].append(item)
        for assignment, submissions in self._waiting.items():
            for submission in submissions:
                own = by_submission[id(submission if len(submissions) > 1 else None)]
                checks = self._grading.checks_of(assignment, own)
                self._work.update(dict.fromkeys(checks, (submission, checks)))
        others = [item for item in items if not item.get_closest_marker("exercise") and not self._of_students]
        items[:] = [*self._work, *others]

    def pytest_deselected(self) -> None:
        self._narrowed = True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> None:
        if item in self._work and self._work[item][0] is not self._current:
            self._finish_current()
            self._current, checks = self._work[item]
            self._grading.begin(self._current, checks)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        try:
            outcome = yield
        except BaseException:
            self._narrowed = True
            raise
        finally:
            self._finish_current()
        if not self._narrowed and not session.config.option.collectonly:
            started = {id(submission) for submission, _ in self._work.values()}
            for submission in [found for waiting in self._waiting.values() for found in waiting]:
                if id(submission) not in started:  # It has no check at all, which is a result too.
                    self._results.append(self._grading.begin(submission, []).finish())
        return outcome

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        unharmed = (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
        if session.exitstatus in unharmed and any(result.score is None for result in self._results):
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    @pytest.hookimpl(wrapper=True, tryfirst=True, specname="pytest_sessionfinish")
    def pytest_sessionfinish_with_scores(self, session: pytest.Session) -> Generator[None, Any, Any]:
        """After pytest's own summary, so that the run ends with the scores."""
        outcome = yield
        if self._results:
            self._show_scores(session.config)
        return outcome

    def _show_scores(self, config: pytest.Config) -> None:
        escape_what_stdout_cannot_encode()
        plain_text = config.option.color == "no" or os.environ.get("NO_COLOR")
        console = Console(color_system=None if plain_text else "auto", soft_wrap=True)
        shown = [result for result in self._results if self._of_students or result.score is None]
        if shown:
            print_scores(console, shown)
        remarks = [*self._attention, *(shown[0].notes if len(shown) == 1 else [])]
        if self._narrowed and self._of_students:
            remarks.append("Only some of the checks may have run, so do not take this for a grade.")
        console.print()
        for remark in remarks if self._of_students else [_SOLUTIONS_NOTE]:
            console.print(plain(remark))
        if self._of_students and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
            with Path(summary).open("a", encoding="utf-8") as file:
                file.write(scores_markdown(self._results))

    def _finish_current(self) -> None:
        if self._current and self._grading.marking:
            self._results.append(self._grading.marking.finish(whole=not self._narrowed))
        self._current = None

    def _handed_in(self, paths: list[Path]) -> list[Submission]:
        collection = read_paths(paths, self._course)
        self._attention = collection.attention
        return collection.submissions

    def _solutions(self) -> list[Submission]:
        return [master_submission(self._course, name) for name in self._course.config.assignments]
