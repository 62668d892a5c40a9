"""`polygrade explain`: grades a stored notebook again and shows every step, for an appeal."""

from collections.abc import Iterator
from pathlib import Path
from textwrap import indent

from polygrade.course.course import Course
from polygrade.doors.kept_work import is_ungraded, kept_submission
from polygrade.errors import UserError
from polygrade.grading.pool import Graders
from polygrade.reports.findings import lateness
from polygrade.results.model import ExerciseResult, Override, Result
from polygrade.results.store import notebook_path

Line = tuple[str, str]  # Its text and its style.


def explanation(graders: Graders, course: Course, out: Path, stored: Result) -> Iterator[Line]:
    """Nothing that is stored changes."""
    yield f"{stored.display_name}: {stored.assignment or 'no assignment'}", "bold"
    yield f"File: {stored.file}", ""
    if stored.handed_in:
        yield f"Handed in: {stored.handed_in:%Y-%m-%d %H:%M:%S %Z}".rstrip(), ""
    if stored.score is not None:
        yield f"Stored score: {stored.score:g} of {stored.max_score or 0:g}", ""
    for line in lateness(stored), stored.reason, *(f"Note: {note}" for note in stored.notes):
        if line:
            yield line, ""
    if stored.override:
        yield _marked(stored.override), "yellow"
    if is_ungraded(stored):
        return
    copy = out / notebook_path(stored)
    if not (submission := kept_submission(out, stored, course)):
        raise UserError(f"{copy} is missing. Run `polygrade grade` on {stored.file} again.")
    yield f"Its cells: {copy}", ""
    again = graders.submit(submission, transcript=True).result()
    yield "\nWhat ran", "bold"
    for line in again.ran or [again.reason or "No code."]:
        yield indent(line, "  "), ""
    before = {exercise.id: exercise for exercise in stored.exercises}
    for exercise in again.exercises:
        yield from _exercise(exercise, before.get(exercise.id))


def _exercise(exercise: ExerciseResult, stored: ExerciseResult | None) -> Iterator[Line]:
    yield f"\n{exercise.id}: {exercise.score:g} of {exercise.max_score:g} ({_words(exercise.status)})", "bold"
    if stored and stored.override:
        yield f"  {_marked(stored.override)}", "yellow"
    was = stored and (stored.override.automatic if stored.override else stored).score
    if was != exercise.score:
        then = "no score" if was is None else f"{was:g}"
        yield (
            f"  The stored result has {then}: the course has changed since. Grade again to update it.",
            "yellow",
        )
    for mistake in exercise.diagnoses:
        yield f"  Mistake: {mistake.title} ({mistake.id})", ""
    if not exercise.checks:
        yield indent(exercise.feedback, "  "), ""
    for check in exercise.checks:
        style = {"passed": "green", "failed": "red"}.get(check.status, "")
        label = check.label.lower() if check.status == "failed" else _words(check.status)
        yield f"  [{label}] {check.title} ({check.id}, weight {check.weight:g})", style
        details = []
        for call in check.calls:
            details += [call.text, indent(call.outcome, "  ")]
            details.append(call.printed and indent(f"printed {call.printed.rstrip()}", "  "))
        details += [check.message, f"In {check.location}" if check.location else ""]
        yield from ((indent(detail, "      "), "") for detail in details if detail)


def _words(status: str) -> str:
    return status.replace("_", " ")


def _marked(override: Override) -> str:
    stale = " The submission has changed since." if override.stale else ""
    return f"Marked {override.score:g} in {override.source}.{stale} {override.comment}".rstrip()
