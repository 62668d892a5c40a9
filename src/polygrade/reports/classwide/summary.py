"""The spread of scores, success per exercise, the commonest mistakes, and who needs attention."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from polygrade.reports.findings import untouched
from polygrade.results.model import Diagnosis, ExerciseResult, Result

FEWEST_FOR_QUARTILES = 8  # Two students to a quarter.
LOW_SHARE = 0.5
BANDS = 10


@dataclass(frozen=True)
class Spread:
    """Scores as shares of full marks."""

    count: int
    mean: float
    median: float
    lowest: float
    highest: float
    middle_half: tuple[float, float] | None
    bands: list[int]  # Students in each tenth, and last those with full marks.


@dataclass(frozen=True)
class Success:
    """How the class did on one exercise."""

    id: str
    marked: int
    mean: float | None  # As a share of its points.
    full: int
    partial: int
    zero: int
    not_attempted: int
    pending: int
    hardest_check: tuple[str, int] | None  # Its title, and how many failed it.


@dataclass(frozen=True)
class CommonMistake:
    diagnosis: Diagnosis
    exercises: list[str]
    students: list[Result]


def share(result: Result) -> float | None:
    """Before any late penalty, which says nothing about what was learned."""
    if result.raw_score is None or not result.max_score:
        return None
    return round(result.raw_score / result.max_score, 9)


def spread(results: list[Result]) -> Spread | None:
    shares = [found for found in map(share, results) if found is not None]
    if not shares:
        return None
    middle_half = None
    if len(shares) >= FEWEST_FOR_QUARTILES:
        lower, _, upper = statistics.quantiles(shares, method="inclusive")
        middle_half = (lower, upper)
    bands = Counter(min(int(round(found * BANDS, 6)), BANDS) for found in shares)
    return Spread(
        count=len(shares),
        mean=statistics.fmean(shares),
        median=statistics.median(shares),
        lowest=min(shares),
        highest=max(shares),
        middle_half=middle_half,
        bands=[bands[band] for band in range(BANDS + 1)],
    )


def successes(results: list[Result]) -> list[Success]:
    by_id = defaultdict(list)
    for result in results:
        for exercise in result.exercises:
            if exercise.max_score or exercise.pending:  # Any other holds only a comment or extra credit.
                by_id[exercise.id].append(exercise)
    return [_success(name, exercises) for name, exercises in by_id.items()]


def _success(name: str, exercises: list[ExerciseResult]) -> Success:
    marked = [exercise for exercise in exercises if exercise.max_score]
    outcomes = Counter(map(_outcome, exercises))
    failed = Counter(
        check.title for exercise in exercises for check in exercise.checks if check.status == "failed"
    )
    return Success(
        id=name,
        marked=len(marked),
        mean=statistics.fmean(exercise.score / exercise.max_score for exercise in marked) if marked else None,
        full=outcomes["full"],
        partial=outcomes["partial"],
        zero=outcomes["zero"],
        not_attempted=outcomes["not_attempted"],
        pending=outcomes["pending"],
        hardest_check=next(iter(failed.most_common(1)), None),
    )


def _outcome(exercise: ExerciseResult) -> str:
    if exercise.pending:
        return "pending"
    if exercise.score:
        return "full" if exercise.score >= exercise.max_score else "partial"
    return "not_attempted" if exercise.status == "not_attempted" else "zero"


def common_mistakes(results: list[Result]) -> list[CommonMistake]:
    """Commonest first. A student counts once, in however many exercises they made the mistake."""
    found: dict[str, CommonMistake] = {}
    for result in results:
        for exercise in result.exercises:
            for diagnosis in exercise.diagnoses:
                mistake = found.setdefault(diagnosis.id, CommonMistake(diagnosis, [], []))
                if exercise.id not in mistake.exercises:
                    mistake.exercises.append(exercise.id)
                if not mistake.students or mistake.students[-1] is not result:
                    mistake.students.append(result)
    return sorted(found.values(), key=lambda mistake: (-len(mistake.students), mistake.diagnosis.id))


def _low(result: Result) -> bool:
    found = share(result)
    return found is not None and found < LOW_SHARE and not untouched(result)


def _stale(result: Result) -> bool:
    marks = [result.override, *(exercise.override for exercise in result.exercises)]
    return any(mark and mark.stale for mark in marks)


_CONCERNS: dict[str, Callable[[Result], bool]] = {
    "A grader failed on their work": lambda result: result.score is None and result.status == "error",
    "Their file could not be graded": lambda result: result.score is None and result.status != "error",
    "Handed this in for another assignment": lambda result: result.misplaced,
    "Their work changed after you marked it": _stale,
    "Attempted nothing": untouched,
    "Under half marks": _low,
    "Waiting for your mark": lambda result: bool(result.pending),
}


def concerns(results: list[Result]) -> dict[str, list[Result]]:
    """The students who need attention, by reason, lowest score first."""
    ranked = sorted(results, key=lambda result: share(result) or 0)
    groups = {reason: list(filter(applies, ranked)) for reason, applies in _CONCERNS.items()}
    return {reason: group for reason, group in groups.items() if group}
