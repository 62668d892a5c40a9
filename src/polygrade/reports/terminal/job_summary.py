"""GitHub's Markdown. Whatever a student may have written is inside a code span or a code block."""

import re
from collections.abc import Iterable, Iterator

from polygrade.reports.findings import by_assignment, unfinished
from polygrade.reports.rows import exercise_ids
from polygrade.reports.terminal.feedback import diagnosis_text
from polygrade.reports.terminal.scores import UNRECOGNISED, student_rows
from polygrade.reports.wording import WORDS, one_line
from polygrade.results.model import Result

MOST_WITH_DETAILS = 10  # GitHub drops a summary of more than 1 MB, so a class gets only the table.


def scores_markdown(results: Iterable[Result]) -> str:
    lines = []
    for assignment, group in by_assignment(results).items():
        lines += [f"### {_code_span(assignment or UNRECOGNISED)}", "", *_table(group), ""]
        if len(group) <= MOST_WITH_DETAILS:
            lines += [line for result in group for line in _details(result)]
    return "\n".join(lines)


def _table(results: list[Result]) -> list[str]:
    exercises = exercise_ids(results)
    rows = [
        ["Student", *map(_code_span, exercises), "Score", "Note"],
        ["---", *["---:"] * (len(exercises) + 1), "---"],
    ]
    for row in student_rows(results, exercises):
        name, *scores, note = (text for text, _ in row)
        rows.append([_code_span(name), *scores, _code_span(note)])
    return [f"| {' | '.join(row)} |" for row in rows]


def _details(result: Result) -> Iterator[str]:
    for exercise in unfinished(result):
        text = diagnosis_text(exercise) or WORDS[exercise.status]
        fence = "``" + _ticks_around(text)
        yield f"#### {_code_span(result.display_name)}: {_code_span(exercise.id)}\n"
        yield f"{fence}text\n{text}\n{fence}\n"


def _ticks_around(text: str) -> str:
    return "`" + max(re.findall("`+", text), key=len, default="")


def _code_span(text: str) -> str:
    # A backslash before the escaped bar would undo the escape, and let the bar end the cell.
    text = one_line(text).replace("\\|", "\\ |").replace("|", "\\|")
    ticks = _ticks_around(text)
    return text and (f"`{text}`" if ticks == "`" else f"{ticks} {text} {ticks}")
