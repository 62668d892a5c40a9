"""What to tell a student, and in which order. The page and the terminal both follow it."""

import math
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from polygrade.course.course import Course
from polygrade.reports.wording import PRACTICE, UNSAVED, WORDS, counted, number
from polygrade.results.model import CheckResult, ExerciseResult, Result

_NO_NEWS = re.compile(r"returned (None|<\w+ object>)")


@dataclass(frozen=True)
class Finding:
    """One thing that went wrong, told through the first check that it stopped."""

    check: CheckResult
    # The label and title of each check that it is told under. Empty where they would add nothing.
    titles: list[tuple[str, str]]
    # The titles of later checks that failed in the same way, and so never reached what they are about.
    waiting: list[str]

    @property
    def calls(self) -> str:
        """As in a Python session. An earlier call that only made or changed an object has no result line."""
        lines: list[str] = []
        for call in self.check.calls:
            if lines and call is self.check.calls[-1] and not call.outcome.startswith("raised"):
                lines.append("# The check failed after this last call:")
            lines.append(f">>> {call.text}")
            if call.printed:
                lines.append(f"printed {call.printed.rstrip()}")
            if call.outcome.startswith("raised") and call.outcome in self.check.message:
                lines.append("raised the error above")
            elif call is self.check.calls[-1] or not _NO_NEWS.fullmatch(call.outcome):
                lines.append(call.outcome)
        return "\n".join(lines)

    @property
    def message(self) -> str:
        """What happened, starting with the status unless that is a plain failure."""
        status, message = WORDS[self.check.status].capitalize(), self.check.message
        if self.check.status == "blocked":
            blocker, cause = _blocker_and_cause(self.check)
            return f"{blocker}. Mend that exercise first.\n{cause}".rstrip()
        if message and (self.check.status == "failed" or message.startswith(status)):
            return message
        return f"{status}. {message}".rstrip()


def findings(exercise: ExerciseResult) -> list[Finding]:
    """The checks that did not pass, failures first, and those that had one cause as one."""
    alike = defaultdict(list)
    for check in sorted(exercise.checks, key=lambda check: check.status != "failed"):
        if check.status != "passed":
            alike[check.status, _cause(check)].append(check)
    return [_finding(checks, exercise) for checks in alike.values()]


def _cause(check: CheckResult) -> Hashable:
    if check.status == "blocked":
        return _blocker_and_cause(check)[0]
    if check.location:  # An error's details, after its type, differ with each check's data.
        return check.location.cell, check.location.line, check.message.partition(":")[0], check.remark
    calls = () if check.message else tuple((call.text, call.outcome) for call in check.calls)
    message = check.gist if check.status == "failed" else check.message
    return message, check.remark, calls


def _blocker_and_cause(check: CheckResult) -> tuple[str, str]:
    """A blocked check's message names the other exercise in its first sentence."""
    blocker, _, cause = check.message.partition(".")
    return blocker, cause.strip()


def _finding(checks: list[CheckResult], exercise: ExerciseResult) -> Finding:
    first, whole = checks[0], len(checks) == len(exercise.checks)
    if exercise.status == "blocked" or (whole and exercise.status == "not_attempted"):
        return Finding(first, [], [])
    crashed = first.location or any(call.outcome.startswith("raised") for call in first.calls[-1:])
    if whole and crashed and len(checks) > 1:
        title = f"All {len(checks)} checks stop at this one error."
        return Finding(first, [(WORDS[first.status].capitalize(), title)], [])
    if first.status == "failed":
        return Finding(first, [(first.label, first.title)], [check.title for check in checks[1:]])
    return Finding(first, [(check.label, check.title) for check in checks], [])


def untouched(result: Result) -> bool:
    marked = [exercise for exercise in result.exercises if exercise.max_score]
    return bool(marked) and not result.score and all(found.status == "not_attempted" for found in marked)


def unfinished(result: Result) -> list[ExerciseResult]:
    return [
        exercise
        for exercise in result.exercises
        if exercise.score < exercise.max_score and exercise.status not in ("passed", "pending")
    ]


def first_to_fix(result: Result) -> ExerciseResult | None:
    """The earliest exercise that lost points by itself or by a dropped one, since later ones build on it."""
    lost = unfinished(result)
    return min(lost, key=lambda found: found.status == "blocked" and not found.dropped_blocker, default=None)


def by_assignment(results: Iterable[Result]) -> dict[str | None, list[Result]]:
    groups: dict[str | None, list[Result]] = {}
    for result in results:
        groups.setdefault(result.assignment, []).append(result)
    return groups


def wrong_files(results: Sequence[Result], assignment: str | None) -> list[Result]:
    """What came in the download for `assignment`, from students who have no result for it."""
    students = {result.student for result in results if result.assignment == assignment}
    rostered = [result.roster for result in results if result.assignment == assignment and result.roster]
    strays = [one for one in results if (one.misplaced or not one.assignment) and one.roster not in rostered]
    # Where the download was not recorded, it is known only while there has been just one.
    downloads = {result.assignment for result in results if result.assignment and not result.misplaced}
    only = downloads.pop() if len(downloads) == 1 else None
    return [
        result
        for result in strays
        if assignment and (result.meant_for or only) == assignment and result.student not in students
    ]


def assignment_title(assignment: str | None, course: Course) -> str:
    known = course.config.assignments.get(assignment or "")
    return known.title if known else assignment or "Unrecognised work"


def next_assignment(result: Result, course: Course) -> str | None:
    """None until half of this one's points are earned."""
    if 2 * (result.raw_score or 0) < (result.max_score or 0):
        return None
    return dict(pairwise(course.config.assignments)).get(result.assignment or "")


def wrong_notebook(result: Result, course: Course) -> str:
    """What a student must read before the score. It is empty if the notebook is the one that was due."""
    if not result.misplaced:
        return ""
    due = (
        f"“{assignment_title(result.meant_for, course)}”"
        if result.meant_for
        else "the assignment it came for"
    )
    return (
        f"This is the wrong notebook, and it counts nothing for {due}. Hand in the right one, or ask your "
        f"instructor. All that follows is about “{assignment_title(result.assignment, course)}”."
    )


def about_the_score(result: Result, course: Course) -> list[str]:
    """The sentences that follow a score."""
    sentences = [
        UNSAVED if untouched(result) else "",
        waiting(result),
        not_scored(result, course),
        lateness(result),
    ]
    return [*filter(None, sentences), *([PRACTICE] if result.practice else [])]


def not_scored(result: Result, course: Course) -> str:
    """A sentence on the written answers that carry no points, lest they seem lost. Empty if all do."""
    if not result.exercises or result.assignment not in course.config.assignments:
        return ""
    listed = {exercise.id for exercise in result.exercises}
    answers = course.lesson(result.assignment).answers
    names = [f"`{name}`" for name, answer in answers.items() if answer.written and name not in listed]
    if not names:
        return ""
    subject = "answer {} is" if len(names) == 1 else "answers {} are"
    return f"The written {subject.format(', '.join(names))} not scored in this assignment."


def lateness(result: Result) -> str:
    """A sentence on how late the work was and what that cost. It is empty for work on time."""
    if not result.late:
        return ""
    if result.excused:
        return "Canvas flags this as late, but you have an extension, so no late penalty is taken here."
    late = f"Handed in {_duration(result.seconds_late)} late" if result.seconds_late else "Handed in late"
    if not result.penalty:
        in_canvas = result.lms and result.lms.system == "canvas"
        return f"{late}. Any late penalty that Canvas takes is not counted here." if in_canvas else f"{late}."
    before, cost = number(result.raw_score or 0), counted(result.penalty, "point")
    return f"{late}: the work earned {before}, and the late penalty takes off {cost}."


def waiting(result: Result) -> str:
    """A sentence on the points that wait for a person. It is empty if none do."""
    if not result.pending:
        return ""
    return f"Still to be marked by a person, and not counted above: {counted(result.pending, 'point')}."


def _duration(seconds: float) -> str:
    days, minutes = divmod(math.ceil(seconds / 60), 24 * 60)
    parts = {"day": days, "hour": minutes // 60, "minute": minutes % 60}
    return " ".join(counted(count, unit) for unit, count in parts.items() if count)
