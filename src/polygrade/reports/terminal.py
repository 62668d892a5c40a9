"""Scores and feedback in a terminal, and in the summary of a CI job."""

import re
from collections.abc import Iterable, Iterator
from glob import glob
from pathlib import Path

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.segment import Segment, Segments
from rich.style import Style
from rich.text import Text

from polygrade.course.course import Course
from polygrade.reports import findings, wording
from polygrade.reports.rows import exercise_points, flags, remarks, total
from polygrade.reports.wording import number, one_line, out_of
from polygrade.results.model import ExerciseResult, Override, Result

COLOURS = {"passed": "green", "partial": "yellow", "failed": "red"}
UNRECOGNISED = "Unrecognised files"
GAP = "  "
WIDEST_NAME = 32
MOST_MARKDOWN_DETAILS = 10  # GitHub drops a summary of more than 1 MB, so a class gets only the table.

Cell = tuple[str, str]  # Its text and its style.


def plain(text: str, style: str = "") -> Text:
    """`text` as it was written: no markup is read in it, and nothing in it acts on the terminal."""
    return Text(wording.printable(text), style)


def print_scores(console: Console, results: Iterable[Result]) -> None:
    """One table per assignment, with a row per student, or per exercise if there is only one student."""
    for name, group in findings.by_assignment(results).items():
        assignment = name or UNRECOGNISED
        exercises = list(dict.fromkeys(exercise.id for result in group for exercise in result.exercises))
        console.print()
        if len(group) == 1 and group[0].score is not None:
            console.print(plain(f"{assignment}: {one_line(group[0].display_name)}", "bold"))
            _print_table(console, ["Exercise", "Points", "Note"], _exercise_rows(group[0]))
            continue
        console.print(plain(assignment, "bold"))
        rows = [_student_row(result, exercises) for result in group]
        header = ["Student", *exercises, "Score", "Note"]
        if sum(width + len(GAP) for width in _widths(header, rows)[:-1]) + WIDEST_NAME > console.width:
            header[1:-2] = [f"#{place}" for place in range(1, len(exercises) + 1)]
            console.print(plain(GAP.join(map("=".join, zip(header[1:-2], exercises, strict=True)))))
        _print_table(console, header, rows)


def print_feedback(console: Console, result: Result, course: Course) -> None:
    """All that the feedback page says but its pictures, and then what to do next."""
    for exercise in result.exercises:
        if exercise.status != "passed" or exercise.override:
            console.print()
            console.print(*_diagnosis(exercise), sep="\n")
    console.print()
    for note in result.notes:
        console.print(_labelled("Note", note))
    title = findings.assignment_title(result.assignment, course)
    if result.score is None:
        console.print(_labelled("Not graded", result.reason or ""))
        console.print(plain(wording.GRADER_FAULT if result.status == "error" else "This is not a zero."))
        return
    console.print(plain(f"{title}: {total(result)}", "bold"))
    for sentence in findings.waiting(result), findings.lateness(result), result.practice and wording.PRACTICE:
        if sentence:
            console.print(plain(sentence))
    if result.override:
        console.print(_marked(result.override))
    if first := findings.first_to_fix(result):
        console.print(plain(f"Start with `{first.id}`, then grade the notebook again."))
    if following := findings.next_assignment(result, course):
        lesson = f"{findings.assignment_title(following, course)} ({_lesson_file(following, result, course)})"
        console.print(_labelled("Next lesson", lesson))
    elif not first:
        console.print(plain("That was the last lesson of the course. Well done."))


def scores_markdown(results: Iterable[Result]) -> str:
    """GitHub's Markdown. Whatever a student may have written is inside a code span or a code block."""
    lines = []
    for name, group in findings.by_assignment(results).items():
        assignment = name or UNRECOGNISED
        exercises = list(dict.fromkeys(exercise.id for result in group for exercise in result.exercises))
        header = ["Student", *map(_code_span, exercises), "Score", "Note"]
        rows = [header, ["---", *["---:"] * (len(exercises) + 1), "---"]]
        for result in group:
            name, *scores, note = (text for text, _ in _student_row(result, exercises))
            rows.append([_code_span(name), *scores, _code_span(note)])
        lines += [f"### {_code_span(assignment)}", "", *(f"| {' | '.join(row)} |" for row in rows), ""]
        for result in group if len(group) <= MOST_MARKDOWN_DETAILS else []:
            for exercise in findings.unfinished(result):
                text = wording.printable(exercise.feedback or wording.WORDS[exercise.status])
                heading = f"#### {_code_span(result.display_name)}: {_code_span(exercise.id)}"
                fence = "``" + _ticks_around(text)
                lines += [heading, "", f"{fence}text", text, fence, ""]
    return "\n".join(lines)


def _lesson_file(assignment: str, graded: Result, course: Course) -> str:
    """The numbered copy that `polygrade start` put beside the graded file, or else the handout's name."""
    folder, name = Path(graded.file).parent, course.handout_path(assignment).name
    return str(folder / min(copies)) if (copies := glob(f"[0-9]*-{name}", root_dir=folder)) else name  # noqa: PTH207


def _student_row(result: Result, exercises: list[str]) -> list[Cell]:
    name = one_line(result.student)
    name = name if len(name) <= WIDEST_NAME else f"{name[: WIDEST_NAME - 13]}...{name[-10:]}"
    colours = {exercise.id: _colour(exercise.status) for exercise in result.exercises}
    points = zip(exercise_points(result, exercises), (colours.get(key, "") for key in exercises), strict=True)
    return [(name, ""), *points, (total(result), "bold"), (remarks(result), "")]


def _exercise_rows(result: Result) -> list[list[Cell]]:
    rows = []
    for exercise in result.exercises:
        note = ", ".join(exercise.mistakes) or wording.WORDS[exercise.status]
        rows.append([(exercise.id, ""), (_points(exercise), _colour(exercise.status)), (note, "")])
    return [*rows, [("Total", "bold"), (total(result), "bold"), (", ".join(flags(result)), "")]]


def _points(exercise: ExerciseResult) -> str:
    marked = (
        [out_of(exercise.score, exercise.max_score)] if exercise.max_score or not exercise.pending else []
    )
    return ", ".join(marked + ([f"{number(exercise.pending)} pending"] if exercise.pending else []))


def _colour(status: str) -> str:
    return COLOURS.get(status, "")


def _widths(header: list[str], rows: list[list[Cell]]) -> list[int]:
    return [
        max(cell_len(heading), *(cell_len(row[column][0]) for row in rows))
        for column, heading in enumerate(header)
    ]


def _print_table(console: Console, header: list[str], rows: list[list[Cell]]) -> None:
    """The first column is set left, the last runs on, and those between are figures.

    rich's Table measures and wraps each cell, which takes many seconds for a class of 5,000.
    """
    widths = _widths(header, rows)[:-1]
    rule = [("-" * width, "dim") for width in [*widths, len(header[-1])]]
    segments = []
    for *row, (note, note_style) in [[(heading, "bold") for heading in header], rule, *rows]:
        for column, ((text, style), width) in enumerate(zip(row, widths, strict=True)):
            padding = " " * (width - cell_len(text))
            segments.append(Segment(GAP + padding + text if column else text + padding, Style.parse(style)))
        segments += [Segment(note and GAP + note, Style.parse(note_style)), Segment.line()]
    console.print(Segments(segments), crop=False)


def _diagnosis(exercise: ExerciseResult) -> Iterator[RenderableType]:
    heading = f"{exercise.id}: {_points(exercise)} ({wording.WORDS[exercise.status]})"
    yield plain(heading, f"bold {_colour(exercise.status)}")
    if exercise.override:
        yield _indented(_marked(exercise.override))
    elif not exercise.checks:
        yield _indented(plain(exercise.feedback))
    for mistake in exercise.diagnoses:
        yield _indented(_labelled("Mistake", mistake.title))
        yield _indented(plain(mistake.explanation), 2)
        yield _indented(_labelled("Hint", mistake.hint), 2)
        if mistake.section:
            yield _indented(_labelled("Reread", mistake.section), 2)
    for place, finding in enumerate(findings.findings(exercise)):
        check = finding.check
        if findings.never_started(exercise):
            yield _indented(plain(finding.message))
            if check.location:
                yield _indented(plain(f"Your {check.location}"))
            continue
        for title in finding.titles:
            yield _indented(_labelled(wording.WORDS[check.status].capitalize(), title))
        # Once the cause is named, the calls behind each further symptom would only bury it.
        calls = "" if exercise.diagnoses and place else finding.calls
        details = [check.message, check.remark, check.location and f"Your {check.location}", calls]
        yield from (_indented(plain(detail), 2) for detail in details if isinstance(detail, str) and detail)


def _marked(override: Override) -> Text:
    return plain(f"Your instructor gave this mark. {override.comment}".rstrip())


def _labelled(label: str, text: str) -> Text:
    return Text.assemble((f"{label}: ", "bold"), plain(text))


def _indented(text: Text, levels: int = 1) -> Padding:
    return Padding.indent(text, 2 * levels)


def _ticks_around(text: str) -> str:
    return "`" + max(re.findall("`+", text), key=len, default="")


def _code_span(text: str) -> str:
    # A backslash before the escaped bar would undo the escape, and let the bar end the cell.
    text = one_line(text).replace("\\|", "\\ |").replace("|", "\\|")
    ticks = _ticks_around(text)
    return text and (f"`{text}`" if ticks == "`" else f"{ticks} {text} {ticks}")
