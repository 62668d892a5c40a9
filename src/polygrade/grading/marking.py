"""The marking of one submission, from its first check to its Result."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from polygrade.checks.failed_check import FailedCheck
from polygrade.checks.failures import Failure
from polygrade.checks.student import CheckLog, Link, Proxy, current_log, results_as_objects
from polygrade.course.course import Course
from polygrade.grading.causes import Cause, Tracer
from polygrade.grading.notes import fate_of_cells, notes_on_run
from polygrade.grading.program import program_for
from polygrade.grading.scoring import score_exercise
from polygrade.grading.self_check import self_check_advice
from polygrade.grading.source import Source
from polygrade.grading.unscored import UNDECLARED, our_fault, unscored
from polygrade.intake.submission import Submission
from polygrade.quiz.bank import QUIZ
from polygrade.results.model import CheckResult, Diagnosis, ExerciseResult, Picture, Result
from polygrade.sandbox.launcher import Launcher
from polygrade.sandbox.session import NotebookSession

SHOWN_CALLS = 4
_HINT = re.compile(r"<summary>.*hint", re.IGNORECASE)
Diagnose = Callable[[], str | Sequence[str] | None]


@dataclass(frozen=True)
class Check:
    id: str
    exercise: str
    title: str
    weight: float


@dataclass
class _Findings:
    """What the checks of one exercise have shown so far."""

    checks: list[CheckResult] = field(default_factory=list)
    diagnosed: list[str] | None = None
    symptoms: list[str] = field(default_factory=list)
    picture: Picture | None = None
    self_check: str = ""


class Marking:
    def __init__(
        self,
        submission: Submission,
        course: Course,
        launcher: Launcher,
        checks: list[Check],
        transcript: bool,
    ) -> None:
        assert submission.assignment
        self.submission = submission
        self.fault: str | None = None
        self._course = course
        self._checks = checks
        self._transcript = transcript
        self._lesson = course.lesson(submission.assignment)
        self._points = course.assignment(submission.assignment).scored
        program = program_for(submission, course, submission.assignment)
        self._session = NotebookSession(launcher, program, course.config.limits, len(self._points))
        self._source = Source(submission, self._lesson.answers)
        self._tracer = Tracer(
            self._lesson, self._source, self._session.problems, course.config.limits, self._points
        )
        self._findings: dict[str, _Findings] = {}
        self._undeclared: set[str] = set()
        self._exercise: str | None = None
        self._link = Link(self._session)
        self._log = CheckLog()

    @property
    def student(self) -> Proxy:
        return Proxy(self._link)

    def begin(self, check: Check) -> Cause | None:
        """Gives a cause if the check is not to be run."""
        if check.exercise != self._exercise:
            self._exercise = check.exercise
            self._session.begin_exercise(last=check.exercise == self._checks[-1].exercise)
            self._link = Link(self._session)
        self._log = CheckLog()
        current_log.set(self._log)
        return (
            Cause("not_run", "Not run, because an earlier check went over a limit.")
            if self._link.stop
            else None
        )

    def passed(self) -> Cause:
        if self._link.stop:  # The check swallowed the failure, but nothing it saw afterwards is evidence.
            return self.failed(self._link.stop, None)
        if not self._log.calls:
            raise RuntimeError("the check passed without calling the student's code")
        return Cause("passed", "")

    def failed(self, failure: Failure, diagnose: Diagnose | None) -> Cause:
        assert self._exercise
        flawless, running = self._flawless(), self._running()
        cause = self._tracer.trace(self._link.stop or failure, self._exercise, flawless, running)
        if cause.status == "failed" and not self._link.stop:
            self._investigate(failure, diagnose, self._findings.setdefault(self._exercise, _Findings()))
        return cause

    def failed_check(self, failure: Failure, run: Callable[[], object]) -> FailedCheck:
        last = next((call for call in reversed(self._log.calls) if call.shown), None)
        return FailedCheck(failure.mistake, self._link, last, run)

    def record(self, check: Check, cause: Cause) -> CheckResult:
        calls = self._log.calls
        if not self._transcript:
            calls = [call for call in calls if call.shown] or calls
            calls = calls[-SHOWN_CALLS:] if cause.status in ("failed", "blocked") else []
        result = CheckResult(
            id=check.id,
            title=check.title,
            weight=check.weight,
            status=cause.status,
            message=cause.message,
            location=cause.location,
            calls=[call.worded() for call in calls],
            remark="\n\n".join(self._log.remarks),
            facts=self._log.facts,
            dropped_blocker=cause.dropped_blocker,
        )
        findings = self._findings.setdefault(check.exercise, _Findings())
        findings.checks.append(result)
        # Last, so that the self-check cannot change what a check meets.
        if self._is_complete(check.exercise) and self._needs_example(check.exercise):
            with self._aside():
                findings.self_check = self_check_advice(
                    self.student, self._lesson.self_checks[check.exercise]
                )
        return result

    def diagnoses(self, exercise: str) -> list[Diagnosis]:
        findings = self._findings[exercise]
        return [
            Diagnosis(
                id=name,
                section=self._lesson.section_for(name, exercise),
                **self._course.mistakes[name].model_dump(exclude={"raises", "general"}),
            )
            for name in dict.fromkeys([*(findings.diagnosed or []), *findings.symptoms])
        ]

    def finish(self, *, whole: bool = True) -> Result:
        """With `whole=False` the run was narrowed on purpose, and unfinished exercises are left out."""
        self._session.close()
        exercises = {exercise: self._exercise_result(exercise) for exercise in self._points}
        if whole and (unchecked := [exercise for exercise, result in exercises.items() if result is None]):
            self.fault = self.fault or f"the checks of {', '.join(unchecked)} are missing or did not all run."
        if self.fault:
            return our_fault(self.submission, self._course, self.fault)
        result = unscored(self.submission, self._course, "graded", None)
        result.notes += notes_on_run(self._session, self._source)
        result.notes += [UNDECLARED + name for name in sorted(self._undeclared)]
        result.ran = fate_of_cells(self._session, self.submission) if self._transcript else []
        result.confinement = self._session.confinement
        return result.with_exercises([found for found in exercises.values() if found])

    def _exercise_result(self, exercise: str) -> ExerciseResult | None:
        answer, points = self._lesson.answers[exercise], self._points[exercise]
        findings = self._findings.get(exercise)
        if answer.written:
            waiting = "This answer waits for a person's mark."
            result = ExerciseResult(
                id=exercise, status="pending", score=0, max_score=0, pending=points, feedback=waiting
            )
        elif findings and self._is_complete(exercise):
            result = score_exercise(
                exercise,
                points,
                findings.checks,
                self.diagnoses(exercise),
                findings.picture,
                self._help(exercise),
                findings.self_check,
            )
        else:
            return None
        result.answer = self._source.answer(exercise, answer.names)
        return result

    def _is_complete(self, exercise: str) -> bool:
        return len(self._findings[exercise].checks) == sum(
            check.exercise == exercise for check in self._checks
        )

    def _needs_example(self, exercise: str) -> bool:
        """Whether a result is wrong for no known reason, and not through an earlier answer."""
        if exercise == QUIZ or exercise not in self._lesson.self_checks or self._link.stop:
            return False
        checks = self._findings[exercise].checks
        if self.diagnoses(exercise) or all(check.status != "failed" or check.location for check in checks):
            return False
        answers = self._lesson.answers
        code = self._source.answer(exercise, answers[exercise].names)
        unproven = answers.keys() - self._flawless() - {exercise}
        return not any(name in code for other in unproven for name in answers[other].names)

    def _flawless(self) -> set[str]:
        return {
            exercise
            for exercise, findings in self._findings.items()
            if all(check.status == "passed" for check in findings.checks)
        }

    def _running(self) -> set[str]:
        return {
            exercise
            for exercise, findings in self._findings.items()
            if all(check.status in ("passed", "failed") and not check.location for check in findings.checks)
        }

    def _help(self, exercise: str) -> str:
        if exercise == QUIZ:  # Each question brings its own explanation.
            return ""
        answer = self._lesson.answers[exercise]
        section = f"“{answer.section}”" if answer.section else "The text of this exercise"
        above = (cell.source for cell in self._lesson.cells if cell.number == answer.cell.number - 1)
        hints = ", and open the hints just above your answer" if any(map(_HINT.search, above)) else ""
        return f"{section} in the lesson{hints}."

    def _investigate(self, failure: Failure, diagnose: Diagnose | None, findings: _Findings) -> None:
        catalogue = self._course.mistakes
        proven = [
            name for name, known in catalogue.items() if known.raises and known.raises.search(failure.error)
        ]
        named = proven or ([failure.mistake] if failure.mistake else [])
        if findings.picture is None and failure.picture:
            with self._aside():
                findings.picture = failure.picture()
        if findings.diagnosed is None:
            findings.diagnosed = proven
            if diagnose and not proven:
                with self._aside():
                    found = diagnose() or []
                    findings.diagnosed = [found] if isinstance(found, str) else list(found)
        findings.symptoms += named
        # A name only explains a score, so one that the course lacks is noted and costs nothing.
        self._undeclared |= {str(name) for name in {*findings.diagnosed, *named} - catalogue.keys()}
        findings.diagnosed = [name for name in findings.diagnosed if name in catalogue]
        findings.symptoms = [name for name in findings.symptoms if name in catalogue]

    @contextmanager
    def _aside(self) -> Iterator[None]:
        """For calls that only explain a failure: whatever goes wrong in them costs the student nothing."""
        token = current_log.set(CheckLog())
        try:
            with suppress(AssertionError), self._session.free_of_charge(), results_as_objects():
                yield
        finally:
            current_log.reset(token)
            self._link.stop = None
