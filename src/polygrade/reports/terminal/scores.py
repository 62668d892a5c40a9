"""The table of scores."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

from polygrade.course.course import Course
from polygrade.reports.findings import assignment_title, by_assignment
from polygrade.reports.rows import (
    by_name,
    causes,
    exercise_ids,
    exercise_points,
    flags,
    points,
    remarks,
    total,
)
from polygrade.reports.terminal.text import colour, plain
from polygrade.reports.wording import WORDS, one_line
from polygrade.results.model import Result

UNRECOGNISED = "Unrecognised files"
GAP = "  "
WIDEST_NAME = 32

Cell = tuple[str, str]  # Its text and its style.


def print_scores(console: Console, results: Iterable[Result]) -> None:
    """One table per assignment, with a row per student, or per exercise if there is only one student."""
    for assignment, group in by_assignment(results).items():
        console.print()
        if len(group) == 1 and group[0].score is not None:
            console.print(plain(f"{assignment or UNRECOGNISED}: {one_line(group[0].display_name)}", "bold"))
            _print_table(console, ["Exercise", "Points", "Note"], _exercise_rows(group[0]))
        else:
            console.print(plain(assignment or UNRECOGNISED, "bold"))
            _print_class(console, group)


def print_overview(console: Console, results: Sequence[Result], course: Course) -> None:
    """Where one student stands, with a row per lesson."""
    rows = [
        [(assignment_title(result.assignment, course), ""), (total(result), "bold"), (remarks(result), "")]
        for result in results
    ]
    console.print()
    _print_table(console, ["Lesson", "Score", "Note"], rows)


def student_rows(results: list[Result], exercises: list[str]) -> list[list[Cell]]:
    """Namesakes go by their ids, which tell them apart."""
    names = Counter(result.display_name for result in results)
    return [
        _student_row(
            result, result.display_name if names[result.display_name] == 1 else result.student, exercises
        )
        for result in by_name(results)
    ]


def _student_row(result: Result, name: str, exercises: list[str]) -> list[Cell]:
    name = one_line(name)
    name = name if len(name) <= WIDEST_NAME else f"{name[: WIDEST_NAME - 13]}...{name[-10:]}"
    colours = {exercise.id: colour(exercise.status) for exercise in result.exercises}
    scores = zip(exercise_points(result, exercises), (colours.get(key, "") for key in exercises), strict=True)
    return [(name, ""), *scores, (total(result), "bold"), (remarks(result), "")]


def _print_class(console: Console, results: list[Result]) -> None:
    """Where the exercises' ids would not fit as headings, they are numbered."""
    exercises = exercise_ids(results)
    rows = student_rows(results, exercises)
    footnotes = _move_shared_reasons(results, rows)
    header = ["Student", *exercises, "Score", "Note"]
    if sum(width + len(GAP) for width in _widths(header, rows)[:-1]) + WIDEST_NAME > console.width:
        header[1:-2] = [f"#{place}" for place in range(1, len(exercises) + 1)]
        console.print(plain(GAP.join(map("=".join, zip(header[1:-2], exercises, strict=True)))))
    _print_table(console, header, rows)
    for footnote in footnotes:
        console.print(plain(footnote))


def _move_shared_reasons(results: list[Result], rows: list[list[Cell]]) -> list[str]:
    """A reason that several files have no score for becomes a footnote, and their notes point to it."""
    reasons = Counter(one_line(result.reason) for result in results if result.score is None and result.reason)
    shared = [reason for reason, count in reasons.items() if count > 1]
    for place, reason in enumerate(shared, 1):
        for row in rows:
            row[-1] = row[-1][0].replace(reason, f"see [{place}]"), row[-1][1]
    return [f"[{place}] {reason}" for place, reason in enumerate(shared, 1)]


def _exercise_rows(result: Result) -> list[list[Cell]]:
    rows = []
    for exercise in result.exercises:
        note = ", ".join(causes(exercise)) or WORDS[exercise.status]
        rows.append([(exercise.id, ""), (points(exercise), colour(exercise.status)), (note, "")])
    return [*rows, [("Total", "bold"), (total(result), "bold"), (", ".join(flags(result)), "")]]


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
