"""What a run tells the instructor beside the scores: its list of files, and what needs attention."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from polygrade.intake.collect import FileAccount
from polygrade.reports.findings import unfinished
from polygrade.reports.spreadsheet import BYTE_ORDER_MARK, as_text, csv_text
from polygrade.reports.wording import counted, one_line
from polygrade.results import store
from polygrade.results.marks_file import MARKS
from polygrade.results.model import Result

_MOST_TOLD_APART = 3


def unfinished_runs(paths: Iterable[str], out: Path) -> list[str]:
    remedy = f"Run it again, or delete {out / store.UNFINISHED}."
    return [f"An earlier run on {path} did not finish. {remedy}" for path in paths]


def not_regraded(results: Iterable[Result]) -> list[str]:
    return [
        f"{assignment}: {counted(count, 'result')} with no copy in notebooks/ stayed as before. "
        f"Grade the files again, or run `nbgrader autograde {assignment} --force` if nbgrader graded them."
        for assignment, count in Counter(result.assignment for result in results).items()
    ]


def misplaced(results: Iterable[Result]) -> list[str]:
    return [
        f"{result.student}: {result.file} is {result.assignment}, unlike the rest, and is graded as that. "
        f"It counts nothing for {result.meant_for or 'their assignment'}."
        for result in results
        if result.misplaced
    ]


def without_score(results: Sequence[Result]) -> list[str]:
    """A cause that strikes many students alike, as a fault in a grader does, is told once."""
    faults = Counter(result.reason for result in results if result.status == "error")
    lines = [f"A grader failed, leaving {count} with no score. {reason}" for reason, count in faults.items()]
    ungraded = defaultdict(list)
    for result in results:
        if result.status == "ungraded" and result.file:
            ungraded[result.reason].append(result)
    for reason, alike in ungraded.items():
        together = (
            f"{len(alike)} are not graded. {reason} They are: {', '.join(one.student for one in alike)}"
        )
        lines += [together] if len(alike) > _MOST_TOLD_APART else map(_ungraded, alike)
    return lines


def _ungraded(result: Result) -> str:
    named = Path(result.file).name in (result.reason or "")
    return f"{result.student}: {'Not' if named else f'{result.file} is not'} graded. {result.reason}"


def blocked_by_dropped(results: Iterable[Result]) -> list[str]:
    students, exercises = defaultdict(set), defaultdict(set)
    for result in results:
        for exercise in unfinished(result):
            if exercise.dropped_blocker and not exercise.override and not result.override:
                students[result.assignment, exercise.dropped_blocker].add(result.student)
                exercises[result.assignment, exercise.dropped_blocker].add(exercise.id)
    return [
        f"{assignment}: {dropped} has 0 points, but {counted(len(who), 'student')} lost points in "
        f"{', '.join(sorted(exercises[assignment, dropped]))} because it is blank or fails. Let them hand in "
        "again with it, give marks with `polygrade mark`, or drop those exercises too."
        for (assignment, dropped), who in students.items()
    ]


def waiting(results: Iterable[Result], out: Path) -> list[str]:
    count = sum(bool(result.pending) for result in results)
    line = f"Waiting for your mark: {count}. Fill in {out / MARKS}, then run `polygrade mark`."
    return [line] if count else []


def files_csv(files: Iterable[FileAccount]) -> str:
    rows = [
        [as_text(cell) for cell in (file.file, file.outcome, file.student, file.reason)] for file in files
    ]
    return BYTE_ORDER_MARK + csv_text([["file", "outcome", "student", "reason"], *rows])


def summary(moved: list[str], attention: list[str]) -> str:
    sections = {"Scores that moved": moved, "Needs your attention": attention}
    return "\n".join(
        "".join([f"{title}\n", *(f"- {one_line(line)}\n" for line in lines or ["Nothing."])])
        for title, lines in sections.items()
    )
