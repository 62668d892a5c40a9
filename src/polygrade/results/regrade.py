"""Merges a run's results into those already stored."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from polygrade.results.model import Result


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
    right = {sign for result in fresh if not result.misplaced for sign in _signs(result)}
    placed = {result.lms.slot for result in fresh if result.lms and not result.unplaced}
    merged, unwanted = Merged(list(fresh)), {result.key for result in removed}
    for old in earlier:
        new = by_key.get(old.key)
        settled = old.key in unwanted or (old.assignment is None and old.student in recognised)
        settled |= old.misplaced and not right.isdisjoint(_signs(old))
        settled |= bool(old.unplaced and old.is_downloaded and old.lms and old.lms.slot in placed)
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
        later_attempt = new and new.digest != old.digest and new.is_downloaded and old.is_downloaded
        if new and later_attempt and new.lms != old.lms and new.automatic_share < old.automatic_share:
            change = f"{new.student}: {new.file} took the place of {old.file}, which scored higher."
            merged.attention.append(f"{change} The old result is in replaced/.")
    merged.results.sort(key=lambda result: (result.assignment or "", result.student))
    merged.attention += _doubles(merged.results)
    return merged


def _signs(result: Result) -> set[object]:
    return {(result.assignment, result.name_key, value) for value in result.roster.values()}


def _doubles(results: Iterable[Result]) -> list[str]:
    people = defaultdict(list)
    for result in results:
        if result.roster and not result.misplaced:
            people[result.assignment, *result.roster.items()].append(result.student)
    return [
        f"{' and '.join(students)} are one person in the roster, with a result each for {assignment}. "
        "Take out the one that does not count with `polygrade remove`."
        for (assignment, *_), students in people.items()
        if len(students) > 1
    ]
