"""Puts people's marks on results: overrides, and marks of written questions, from any source."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from polygrade.errors import UserError
from polygrade.results.model import Automatic, ExerciseResult, ExerciseStatus, Override, Result, typed_keys

Key = tuple[str, str | None]
NO_CELLS = "f" * 16  # The digest of a result for which nothing was handed in.
Totals = dict[str, float]  # The points of each assignment.


@dataclass(frozen=True)
class Mark:
    student: str  # Any of the student's ids.
    assignment: str
    exercise: str | None  # None for the final score of the whole assignment.
    score: float  # Of the exercise's full points, pending ones included. More is extra credit.
    comment: str = ""
    source: str = "marks.csv"
    digest: str | None = None  # Of the submission that was marked, where that is known.


class Finder:
    """Finds a result by what a person typed for the student."""

    def __init__(self, results: Iterable[Result]) -> None:
        self._exact: dict[Key, Result] = {}
        self._loose: dict[Key, list[Result]] = defaultdict(list)
        for result in results:
            self._exact[result.key] = result
            for name in result.ids:
                self._loose[name, (result.assignment or "").lower()].append(result)

    def find(self, student: str, assignment: str | None) -> list[Result]:
        if exact := self._exact.get((student, assignment)):
            return [exact]
        within, (as_id, *as_names) = (assignment or "").lower(), typed_keys(student)
        keys = [as_id] if (as_id, within) in self._loose else as_names
        if "?" in as_id:  # A spreadsheet writes it for each letter that its encoding lacks.
            lost = re.compile(re.escape(as_id).replace(r"\?", r"[^\0-\x7f]"))
            keys += [key for key, _ in self._loose if lost.fullmatch(key)]
        found = {result.key: result for key in keys for result in self._loose.get((key, within), [])}
        # A notebook that came for another assignment is no rival to one that came for this.
        return [result for result in found.values() if not result.misplaced] or list(found.values())


def ambiguous(typed: str, results: Iterable[Result], people: Iterable[object] = ()) -> UserError:
    choices = [one.student for one in results] or map(str, people)
    return UserError(f"`{typed}` could be {' or '.join(choices)}. Name one of them.")


def apply_marks(
    results: Sequence[Result], marks: Iterable[Mark], points: Totals
) -> tuple[list[Result], list[str]]:
    """The results with just these marks on them, and what needs the instructor's attention.

    Of two marks for one thing, the first counts. An unchanged result is returned as the same object.
    """
    finder, attention = Finder(results), []
    chosen: dict[Key, dict[str | None, Mark]] = defaultdict(dict)
    for mark in marks:
        found = finder.find(mark.student, mark.assignment)
        about = f"{mark.student}: The mark for {mark.exercise or mark.assignment} in {mark.source}"
        if len(found) != 1:
            cause = " or ".join(result.student for result in found[:5])
            cause = f"it could be for {cause}" if found else f"there is no such result for {mark.assignment}"
            attention.append(f"{about} is kept but not counted: {cause}.")
            continue
        [result] = found
        spelt = {exercise.id.lower(): exercise.id for exercise in result.exercises}
        if mark.exercise and mark.exercise not in spelt.values():
            mark = replace(mark, exercise=spelt.get(mark.exercise.lower(), mark.exercise))
        if mark.digest == NO_CELLS != result.digest and result.exercises:
            attention.append(f"{about} no longer counts: it was for handing in nothing, and work has come.")
            continue
        possible = points_possible(result, mark.exercise, points)
        first = chosen[result.key].setdefault(mark.exercise, mark)
        if possible is None:
            del chosen[result.key][mark.exercise]
            attention.append(f"{about} is kept but not counted: the result has no such exercise.")
        elif first.score != mark.score:
            attention.append(
                f"{about} is {mark.score:g}, but {first.source} has {first.score:g}. "
                f"The marks differ; {first.score:g} counts."
            )
        elif first is mark and mark.digest not in (None, result.digest):
            attention.append(f"{about} still counts, but the submission has changed since it was given.")
        elif first is mark and mark.score > possible:
            attention.append(f"{about} is {mark.score:g} of {possible:g}. It counts, as extra credit.")
    return [_marked(result, chosen.get(result.key, {}), points) for result in results], attention


def points_possible(result: Result, exercise: str | None, points: Totals) -> float | None:
    """What a mark would be out of, or None if there is nothing for it to mark."""
    totals = {found.id: found.max_score + found.pending for found in result.exercises}
    if exercise:
        return totals.get(exercise)
    return round(sum(totals.values()), 4) if totals else points.get(result.assignment or "", result.max_score)


def _marked(result: Result, marks: dict[str | None, Mark], points: Totals) -> Result:
    if not (marks or result.override or any(exercise.override for exercise in result.exercises)):
        return result
    marked = result
    if result.override:
        marked = result.model_copy(
            update={**result.override.automatic.model_dump(), "override": None, "raw_score": None}
        )
    if marked.status == "graded":
        marked = marked.with_exercises(
            [_marked_exercise(exercise, marks.get(exercise.id), result) for exercise in result.exercises]
        )
    if mark := marks.get(None):
        totals = {"score": mark.score, "raw_score": mark.score, "penalty": 0, "pending": 0}
        marked = marked.model_copy(
            update={
                **totals,
                "status": "graded",
                "max_score": points_possible(result, None, points),
                "override": _override(mark, marked, result),
            }
        )
    return result if marked == result else marked


def _marked_exercise(exercise: ExerciseResult, mark: Mark | None, result: Result) -> ExerciseResult:
    if exercise.override:
        exercise = exercise.model_copy(update={**exercise.override.automatic.model_dump(), "override": None})
    if not mark:
        return exercise
    possible = round(exercise.max_score + exercise.pending, 4)
    status: ExerciseStatus = "passed" if mark.score >= possible else "partial" if mark.score else "failed"
    totals = {"score": mark.score, "max_score": possible, "pending": 0}
    return exercise.model_copy(
        update={**totals, "status": status, "override": _override(mark, exercise, result)}
    )


def _override(mark: Mark, unmarked: Result | ExerciseResult, result: Result) -> Override:
    return Override(
        score=mark.score,
        comment=mark.comment,
        source=mark.source,
        stale=mark.digest not in (None, result.digest),
        automatic=Automatic.model_validate(unmarked, from_attributes=True),
    )
