"""Merges a run's results into those already stored, and says what moved."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from polygrade.results.model import ExerciseResult, Result


@dataclass
class Merged:
    results: list[Result]
    replaced: list[Result] = field(default_factory=list)  # Those that grading again could not bring back.
    attention: list[str] = field(default_factory=list)


def merge(earlier: Sequence[Result], fresh: Sequence[Result], removed: Sequence[Result] = ()) -> Merged:
    by_key = {result.key: result for result in fresh}
    # The same file under a new student id, as when a plain folder has gained a namesake.
    renamed = {(result.file, result.digest, result.assignment): result for result in fresh}
    recognised = {result.student for result in fresh if result.assignment}
    merged, unwanted = Merged(list(fresh)), {result.key for result in removed}
    for old in earlier:
        new = by_key.get(old.key)
        settled = old.key in unwanted or (old.assignment is None and old.student in recognised)
        heir = None if new else renamed.get((old.file, old.digest, old.assignment))
        if heir and (old.chosen_over or (old.roster and heir.roster and old.roster != heir.roster)):
            merged.results.append(old)
            merged.attention.append(
                f"{old.student}: {old.file} counts for {heir.student} too. If it is not theirs as well, "
                "take their result out with `polygrade remove`, and grade their own file again."
            )
        elif not (new or settled or heir):
            merged.results.append(old)
        elif not new or new.digest != old.digest or (old.score is not None and new.score is None):
            merged.replaced.append(old)
        if new and new.digest != old.digest and old.file and (doubt := _doubt(old, new)) is not None:
            change = f"{new.student}: {new.file} took the place of {old.file}{doubt}."
            merged.attention.append(f"{change} The old result is in replaced/.")
    merged.results.sort(key=lambda result: (result.assignment or "", result.student))
    merged.attention += _doubles(merged.results)
    return merged


def _doubt(old: Result, new: Result) -> str | None:
    """What to add about a replacement, or None if it is an ordinary later attempt."""
    if old.handed_in and new.handed_in and old.handed_in.timestamp() > new.handed_in.timestamp():
        return ", which was handed in later"
    downloaded = all(one.lms and one.lms.prefix in one.file for one in (old, new))
    unordered = new.handed_in == old.handed_in if new.handed_in else old.file != new.file
    if downloaded and unordered and new.lms and new.lms.system == "moodle":
        return ". No time tells which is later. Grade the latest download with the latest worksheet"
    if (new.raw_score or 0) < (old.raw_score or 0) and old.file != new.file and downloaded:
        return ", which scored higher"
    if old.file == new.file or downloaded:
        return None
    return "" if new.lms or new.roster else ". Only their names say that they are one student's"


def _doubles(results: Iterable[Result]) -> list[str]:
    people = defaultdict(list)
    for result in results:
        if result.roster:
            people[result.assignment, *result.roster.items()].append(result.student)
    return [
        f"{' and '.join(students)} are one person in the roster, with a result each for {assignment}. "
        "Take out the one that does not count with `polygrade remove`."
        for (assignment, *_), students in people.items()
        if len(students) > 1
    ]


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
            causes.append(f"late penalty {_points(old.penalty)} -> {_points(new.penalty)}")
        if causes or _total(old) != _total(new):
            causes += ["the submission changed"] * (old.digest != new.digest)
            causes += ["the override stands"] * bool(old.override and new.override and old.score == new.score)
            detail = f" ({'; '.join(causes)})" if causes else ""
            lines.append(f"{new.student}, {new.assignment}: {_total(old)} -> {_total(new)}{detail}")
    return lines


def _points(points: float | None) -> str:
    return f"{round(points or 0, 2):g}"


def _total(result: Result) -> str:
    return result.status if result.score is None else f"{_points(result.score)}/{_points(result.max_score)}"


def _exercise_score(exercise: ExerciseResult) -> str:
    if not exercise.override:
        return "pending" if exercise.status == "pending" else _points(exercise.score)
    automatic = exercise.override.automatic
    hidden = "" if automatic.status == "pending" else f" by your mark, not {_points(automatic.score)}"
    return f"{_points(exercise.score)}{hidden}"
