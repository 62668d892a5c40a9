"""Says which scores a run has moved."""

from collections.abc import Iterable

from polygrade.reports.wording import number
from polygrade.results.model import ExerciseResult, Result


def moved_scores(earlier: Iterable[Result], results: Iterable[Result]) -> list[str]:
    """A line for each result in which a score moved, even one that an override hides."""
    before, lines = {result.key: result for result in earlier}, []
    for new in results:
        if (old := before.get(new.key)) is None or old is new:
            continue
        was = {exercise.id: _exercise_score(exercise) for exercise in old.exercises}
        now = {exercise.id: _exercise_score(exercise) for exercise in new.exercises}
        causes = [
            f"{exercise} {was.get(exercise, 'unscored')} -> {now.get(exercise, 'unscored')}"
            for exercise in was | now
            if was and now and was.get(exercise) != now.get(exercise)
        ]
        if old.penalty != new.penalty:
            causes.append(f"late penalty {number(old.penalty)} -> {number(new.penalty)}")
        if causes or _total(old) != _total(new):
            causes += ["the submission changed"] * (old.digest != new.digest)
            causes += ["the override stands"] * bool(old.override and new.override and old.score == new.score)
            detail = f" ({'; '.join(causes)})" if causes else ""
            # Somebody who handed in nothing has only a roster's id, which may be a bare number.
            who = (
                new.student
                if new.file or new.name in (None, "", new.student)
                else f"{new.name} ({new.student})"
            )
            lines.append(f"{who}, {new.assignment}: {_total(old)} -> {_total(new)}{detail}")
    return lines


def _total(result: Result) -> str:
    return (
        result.status if result.score is None else f"{number(result.score)}/{number(result.max_score or 0)}"
    )


def _exercise_score(exercise: ExerciseResult) -> str:
    if not exercise.override:
        return "pending" if exercise.status == "pending" else number(exercise.score)
    automatic = exercise.override.automatic
    hidden = "" if automatic.status == "pending" else f" by your mark, not {number(automatic.score or 0)}"
    return f"{number(exercise.score)}{hidden}"
