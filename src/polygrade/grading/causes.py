"""Traces a failure to its cause: the student's own line, an unsolved stub, or another exercise."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from polygrade.checks.failures import Failure, NotAttempted
from polygrade.course.config import Limits
from polygrade.course.lesson import Lesson
from polygrade.grading.source import Source
from polygrade.results.model import CheckStatus, Location
from polygrade.sandbox.requests import Step
from polygrade.sandbox.session import Problem


@dataclass(frozen=True)
class Cause:
    status: CheckStatus
    message: str
    location: Location | None = None
    dropped_blocker: str | None = None


@dataclass(frozen=True)
class Tracer:
    lesson: Lesson
    source: Source
    problems: Mapping[Step, Problem]
    limits: Limits
    scored: Collection[str]

    def trace(self, failure: Failure, exercise: str, flawless: set[str], running: set[str]) -> Cause:
        """An error inside a `flawless` exercise is the caller's doing. Inside a `running` one, it may be."""
        cause = self._direct_cause(failure)
        entered = [self.source.definition_at(*frame) for frame in failure.frames]
        names = filter(None, [*entered, failure.missing, failure.blocked_by])
        owners = map(self.lesson.exercise_defining, names)
        blockers = [owner for owner in owners if owner and owner not in (exercise, *flawless)]
        if not blockers:
            return cause
        # A dropped exercise has no row of its own, so it is named however deep it lies.
        dropped = next((owner for owner in blockers if owner not in self.scored), None)
        though = " though it has no points of its own" if dropped else ""
        message = f"Blocked by {dropped or blockers[0]}, which this exercise needs{though}. {cause.message}"
        if failure.error and not failure.blocked_by and running.issuperset(blockers):
            message += (
                f"\n{blockers[-1]} raises no error in its own checks, "
                "so the fault may instead lie in what is passed to it."
            )
        return Cause("blocked", message, cause.location, dropped)

    def _direct_cause(self, failure: Failure) -> Cause:
        location = self.source.locate(failure.frames)
        if isinstance(failure, NotAttempted):
            return Cause("not_attempted", failure.message)
        if failure.error.startswith("NotImplementedError"):
            return Cause(
                "not_attempted", "The stub's `raise NotImplementedError()` is still there.", location
            )
        if failure.missing and (cause := self._why_missing(failure.missing)):
            return cause
        if failure.error.startswith("MemoryError"):
            return Cause(
                "failed", f"Your code went over the limit of {self.limits.memory_mb} MB of memory.", location
            )
        if failure.error.endswith("File too large"):
            return Cause(
                "failed", f"Your code went over the limit of {self.limits.file_mb} MB of files.", location
            )
        return Cause("failed", failure.message, location)

    def _why_missing(self, name: str) -> Cause | None:
        cells = self.source.cells_defining([name])
        for cell in reversed(cells):
            for problem in self.problems.values():
                number, line = problem.step
                if number == cell.number and (line == 0 or self._is_about(problem, name)):
                    part = "statement" if line else "cell"
                    message = f"`{name}` is not defined, because its {part} {problem.what}"
                    return Cause("failed", message, self.source.locate(problem.frames or [problem.step]))
        if (exercise := self.lesson.exercise_defining(name)) is None:
            return None
        if self.source.predates(exercise, name, self.lesson.retired):
            return Cause("pending", f"This is an older handout, without `{name}`. A person decides the mark.")
        if text := next((cell for cell in cells if cell.kind != "code"), None):
            return Cause(
                "not_attempted",
                f"`{name}` is written in {self.source.cell_name(text.number)}, but that is a "
                f"{text.kind.title()} cell, which does not run. Change its type to Code.",
            )
        return Cause(
            "not_attempted", f"The notebook does not define `{name}`. Keep the name that the stub gives."
        )

    def _is_about(self, problem: Problem, name: str) -> bool:
        statement = self.source.locate([problem.step])
        return statement is not None and name in statement.text
