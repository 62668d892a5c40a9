"""Tells the student what was skipped or assumed in running their notebook."""

from polygrade.grading.source import Source
from polygrade.intake.submission import Submission
from polygrade.sandbox.session import NotebookSession, Problem

MAX_LISTED_PROBLEMS = 10


def notes_on_run(session: NotebookSession, source: Source) -> list[str]:
    problems = [session.problems[step] for step in sorted(session.problems)]
    # A call of an unsolved stub is already reported as "not attempted".
    problems = [problem for problem in problems if problem.error != "NotImplementedError"]
    notes = [_describe(problem, source) for problem in problems[:MAX_LISTED_PROBLEMS]]
    if len(problems) > MAX_LISTED_PROBLEMS:
        notes.append("More statements failed than are listed here.")
    if session.definitions_only:
        notes.append("The notebook kept breaking limits, so only its definitions were run.")
    for name in session.loaded.restored if session.loaded else []:
        notes.append(
            f"The name `{name[:60]}` held a function, class or module and was later given to a plain value. "
            "It was graded with its earlier meaning; in Jupyter the reuse would break whatever calls it."
        )
    return notes


def fate_of_cells(session: NotebookSession, submission: Submission) -> list[str]:
    if session.loaded is None:
        return []
    fates = []
    for cell in submission.cells:
        if cell.kind == "code":
            problems = [
                problem.what for (number, _), problem in session.problems.items() if number == cell.number
            ]
            skipped = cell.number in session.loaded.skipped
            fate = (
                "skipped, as an unchanged demonstration or self-check"
                if skipped
                else "; ".join(problems) or "ran"
            )
            fates.append(f"Cell {cell.number}: {fate}")
    return fates


def _describe(problem: Problem, source: Source) -> str:
    cell, line = problem.step
    place = source.locate([frame for frame in problem.frames if frame[0] == cell] or [problem.step])
    outcome = "a statement was left unfinished" if line else "nothing was run"
    where = f" (line {place.line}: {place.text})" if place else ""
    return f"In {source.cell_name(cell)}, {outcome}: it {problem.what}{where}"
