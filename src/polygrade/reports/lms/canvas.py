"""Canvas: its gradebook export, and the zip that "Re-Upload Submissions" takes."""

import json
import re
from pathlib import Path

from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.intake.table import Row, Table, heading_key, read_table
from polygrade.reports.feedback import feedback_html, feedback_page
from polygrade.reports.findings import assignment_title
from polygrade.reports.lms.gradebook import EXCUSED, Sheet, read_number
from polygrade.reports.wording import one_line
from polygrade.results.model import Result

_ASSIGNMENT_HEADING = re.compile(r"(.*) \((\d+)\)", re.DOTALL)


def read_sheet(path: Path, course: Course, assignment: str, column: str | None, earlier: str | None) -> Sheet:
    """`earlier` is the heading that the last export of this assignment filled in."""
    table = read_table(path, lambda row: {"id", "section"} <= set(map(heading_key, row)))
    if table is None:
        raise UserError(
            f"{path} is not a Canvas gradebook: it lacks the columns ID and Section. "
            "In Canvas, choose Grades, Export, Export Entire Gradebook."
        )
    id_column = table.keys.index("id")
    students = [(number, cells) for number, cells in table.rows if cells[id_column]]
    # A spreadsheet may have saved the id 3143 as 3143.0, which Canvas still accepts.
    rows = {cells[id_column].removesuffix(".0"): (number, cells) for number, cells in students}
    if len(rows) < len(students):
        raise UserError(f"{path} has two rows with the same ID. Export it from Canvas again.")
    names = [column] if column else [assignment, assignment_title(assignment, course)]
    place = _find_column(path, table, students, names, named=bool(column), earlier=earlier)
    possible = next(
        (cells[place] for _, cells in table.rows if "pointspossible" in map(heading_key, cells)), ""
    )
    if not read_number(possible):
        raise UserError(
            f"{path} gives no Points Possible for {one_line(table.headings[place])}, so scores cannot be "
            "scaled. Give the assignment its points in Canvas, and export the gradebook again."
        )
    return Sheet("canvas", path, table, id_column, rows, place, possible, applies_own_penalty=True)


def _find_column(
    path: Path, table: Table, students: list[Row], names: list[str], *, named: bool, earlier: str | None
) -> int:
    """The column called one of `names`, else the one whose title holds one, else the only one."""
    headings = {
        place: found
        for place, heading in enumerate(table.headings)
        if (found := _ASSIGNMENT_HEADING.fullmatch(heading))
    }
    if not headings:
        raise UserError(f"{path} has no assignment. Publish it in Canvas, and export the gradebook again.")
    wanted, called = set(map(_words, names)), " or ".join(f"`{one_line(name)}`" for name in names)
    exact = [place for place, found in headings.items() if wanted & set(map(_words, found.group(0, 1, 2)))]
    holding = [place for place, found in headings.items() if any(name in _words(found[1]) for name in wanted)]
    places = exact or holding or ([] if named else list(headings))
    if len(places) != 1:
        doubt = f"{'Several titles hold' if exact or holding else 'No title holds'} {called}."
    else:
        doubt = "" if exact or named else _against_guess(table, students, places[0], earlier)
    if not doubt:
        return places[0]
    choices = "".join(f"\n  {one_line(found[0])}" for found in headings.values())
    raise UserError(
        f"Which column of {path} is {names[0]}? {doubt} Give its title or its number with --column:{choices}"
    )


def _against_guess(table: Table, students: list[Row], place: int, earlier: str | None) -> str:
    """Empty if the guess is safe. "Features quiz" may be another assignment than `features`."""
    if earlier in table.headings:
        return "" if table.headings[place] == earlier else f"The last export filled in `{one_line(earlier)}`."
    if {cells[place].upper() for _, cells in students} <= {"", *EXCUSED}:
        return ""
    return (
        f"It may be `{one_line(table.headings[place])}`, but that holds grades, which would be replaced, "
        "and no earlier export from these results is known to have filled it in."
    )


def _words(text: str) -> str:
    """With a space at each end, so that "Homework 1" is not found in "Homework 10"."""
    return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""])


def feedback_file(result: Result, course: Course) -> tuple[str, str]:
    """The name and text of one entry in the zip.

    Canvas shows it under the name of the file that the student handed in, whatever it is called here.
    So the answer to a notebook is a notebook, which holds the page: a web page would not open.
    Its score is the one that Canvas gets, without our late penalty.
    """
    if result.penalty:
        result = result.model_copy(update={"score": result.raw_score, "penalty": 0})
    assert result.lms
    *name, user, attachment = result.lms.prefix.rpartition("/")[2].rstrip("_").split("_")
    # Canvas takes the first two numbers for the ids, even where one is part of the student's name.
    prefix = "_".join([*(part for part in name if not part.isdecimal()), user, attachment])
    if not result.lms.filename.lower().endswith(".ipynb"):
        return f"{prefix}_feedback.html", feedback_page(result, course)
    shown = {"text/html": feedback_html(result, course), "text/plain": "Open this notebook to see feedback."}
    cell = {
        "cell_type": "code",
        "metadata": {"editable": False, "jupyter": {"source_hidden": True}},
        "source": "# Your feedback is this cell's output. Running the cell clears it.",
        "execution_count": None,
        "outputs": [{"output_type": "display_data", "metadata": {}, "data": shown}],
    }
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = {"cells": [cell], "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 4}
    return f"{prefix}_feedback.ipynb", json.dumps(notebook)
