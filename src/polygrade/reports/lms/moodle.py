"""Moodle: its grading worksheet, and the zip that "Upload multiple feedback files" takes."""

import re
from pathlib import Path

from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.intake.identity import Identity
from polygrade.intake.roster import Roster
from polygrade.intake.table import Table, heading_key, read_table
from polygrade.intake.worksheet import participant_column, participants
from polygrade.reports.feedback import feedback_page
from polygrade.reports.lms.gradebook import Sheet, read_number
from polygrade.reports.wording import one_line
from polygrade.results.lateness import with_lateness
from polygrade.results.model import Result

FEWEST_COLUMNS = 4


def read_sheet(path: Path, column: str | None) -> Sheet:
    table = read_table(path, lambda row: sum(map(bool, row)) >= FEWEST_COLUMNS)
    listed = participants(table) if table else []
    rows = dict(listed)
    if table is None or not rows:
        raise UserError(
            f"{path} is not a Moodle grading worksheet: its rows have no participants' numbers. Turn on "
            "the feedback type Offline grading worksheet, then choose Download grading worksheet."
        )
    if len(rows) < len(listed):
        raise UserError(f"{path} has two rows for one participant. Download it from Moodle again.")
    students = [cells for _, cells in rows.values()]
    place = _find_column(path, table, students, column)
    id_column, maximum = participant_column(table), students[0][_maximum_column(table, place)]
    return Sheet("moodle", path, table, id_column, rows, place, maximum, refuses_extra_credit=True)


def _maximum_column(table: Table, grade_column: int) -> int:
    """Where the headings are translated, it is known by standing just after the grade."""
    named = table.keys[grade_column] == "grade" and "maximumgrade" in table.keys
    return table.keys.index("maximumgrade") if named else grade_column + 1


def _holds_grades(table: Table, students: list[list[str]], place: int) -> bool:
    """Whether the column has only numbers and blanks, and every row has the same maximum for it."""
    if (beside := _maximum_column(table, place)) == len(table.headings):
        return False
    maximum, *others = {read_number(cells[beside]) for cells in students}
    numbers = all(read_number(cells[place] or "0") is not None for cells in students)
    return numbers and bool(maximum) and not others


def _find_column(path: Path, table: Table, students: list[list[str]], column: str | None) -> int:
    keys = table.keys
    places = [place for place in range(len(keys)) if _holds_grades(table, students, place)]
    named = [place for place in places if keys[place] == heading_key(column or "grade")]
    if len(found := named if column or "grade" in keys else places) == 1:
        return found[0]
    if not places or (not column and "grade" in keys):
        raise UserError(
            f"{path} has no column of grades with the same maximum beside it in every row. In the "
            "assignment's settings, set the grade's type to Point, and download the worksheet again."
        )
    choices = "".join(f"\n  {one_line(table.headings[place])}" for place in places)
    raise UserError(f"Which column of {path} holds the grade? Give its heading with --column:{choices}")


def graded_as_on_time(sheet: Sheet, results: list[Result], course: Course) -> set[str]:
    """The students whose score lacks a penalty, since only this worksheet tells when they handed in."""
    untimed = [one for one in results if one.is_downloaded and not one.handed_in]
    if not any(course.assignment(one.assignment).due for one in untimed if one.assignment):
        return set()
    roster = Roster(sheet.path)
    matches = ((one, roster.match(Identity(one.student, one.name, one.lms), [])) for one in untimed)
    return {
        one.student
        for one, match in matches
        if match.by_id and with_lateness(one, course.config, match.people[0].handed_in).score != one.score
    }


def feedback_file(result: Result, course: Course) -> tuple[str, str]:
    """The name and text of one entry in the zip.

    Moodle takes what follows the first underscore for the participant, and passes over a name that
    starts with a dot or a tilde.
    """
    assert result.lms
    name = " ".join(re.findall(r"[^\W_]+", result.display_name))[:80] or "Student"
    return f"{name}_{result.lms.id}_assignsubmission_file_feedback.html", feedback_page(result, course)
