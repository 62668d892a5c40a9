"""Fills in one column of the instructor's own export, and leaves every other cell as it was."""

import codecs
import csv
import io
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from polygrade.errors import UserError
from polygrade.intake.identity import Identity, System
from polygrade.intake.roster import Roster
from polygrade.intake.table import Row, Table
from polygrade.reports.spreadsheet import BYTE_ORDER_MARK, csv_text, final_score, unpenalised_score
from polygrade.reports.wording import out_of
from polygrade.results.model import Result

EXCUSED = ("EX", "N/A")  # Or not assigned.
WAITING = "Waiting for a mark"
Notes = dict[str, list[str]]  # The names of students, by what the instructor should know about them.


@dataclass(frozen=True)
class Sheet:
    """An export, and where in it the grades go."""

    system: System
    path: Path
    table: Table
    id_column: int
    rows: dict[str, Row]  # Each student's row of the table, by the system's id.
    column: int
    maximum: str  # As the export writes it.
    applies_own_penalty: bool = False
    refuses_extra_credit: bool = False

    @property
    def points(self) -> float:
        return read_number(self.maximum) or 0

    @property
    def heading(self) -> str:
        return self.table.headings[self.column]

    @cached_property
    def decimal_sign(self) -> str:
        """The maximum's, else the commonest: a spreadsheet saves 12,00 as 12."""
        for cells in [self.maximum], (cell for _, row in self.table.rows for cell in row):
            if signs := Counter(found[1] for cell in cells if (found := re.fullmatch(r"\d+([.,])\d+", cell))):
                return signs.most_common(1)[0][0]
        return "."

    def written(self, grade: float) -> str:
        return f"{grade:.2f}".replace(".", self.decimal_sign)


@dataclass(frozen=True)
class Filled:
    sheet: Sheet
    text: str
    maxima: list[float]  # What each grade was out of, before it was scaled.
    notes: Notes
    left_out: list[str]  # Headings.

    @property
    def count(self) -> int:
        return len(self.maxima)


def read_number(cell: str) -> float | None:
    """As both systems write one: with a point or a comma, and no sign between thousands."""
    digits = cell.replace(",", ".")
    return float(digits) if digits.replace(".", "", 1).isdecimal() else None


def fill(sheet: Sheet, results: list[Result], penalty_missed: set[str], left_out: list[str]) -> Filled:
    notes: Notes = defaultdict(list)
    delimiter, text = sheet.table.delimiter, sheet.table.text
    # Spaces stay, unless keeping them would split the rows otherwise than the table's were.
    spaced = bool(re.search(f'(?m)(^|{re.escape(delimiter)}) +"', text))
    rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=spaced))
    maxima = []
    if not (matched := _match(sheet, results, notes)):
        raise UserError(
            f"No student in {sheet.path} can be matched to a graded file. Check that it is the export for "
            "this class and assignment, and that the download was not anonymous."
        )
    for system_id, result in matched.items():
        number, cells = sheet.rows[system_id]
        if result.student in penalty_missed:
            notes["Late by this worksheet, so left as it was. Grade again with it as --roster"].append(
                result.display_name
            )
        elif (grade := _grade(sheet, result, cells[sheet.column], notes)) is not None:
            row = rows[number - 1]
            row += [""] * (len(cells) - len(row))
            row[sheet.column] = sheet.written(grade)
            maxima.append(result.max_score or 0)
    dropped = set(map(sheet.table.headings.index, left_out))
    rows = [[cell for place, cell in enumerate(row) if place not in dropped] for row in rows]
    mark = BYTE_ORDER_MARK if sheet.path.read_bytes().startswith(codecs.BOM_UTF8) else ""
    return Filled(sheet, mark + csv_text(rows, delimiter), maxima, dict(notes), left_out)


def _grade(sheet: Sheet, result: Result, old: str, notes: Notes) -> float | None:
    """None leaves the cell alone: uploading a blank to Canvas would erase the grade that is there."""

    def note(what: str) -> None:
        notes[what].append(result.display_name)

    score = unpenalised_score(result) if sheet.applies_own_penalty else final_score(result)
    if old.upper() in EXCUSED:
        note("Excused or not assigned, so left as it was")
        return None
    if score is None or not result.max_score:
        cause = "Not graded" if result.score is None else WAITING
        note(f"{cause}, so the earlier grade is left as it was" if old else f"{cause}, so left blank")
        return None
    grade = round(score / result.max_score * sheet.points, 2)
    if sheet.refuses_extra_credit and grade > sheet.points:
        note("Lowered to the maximum, since a higher grade would be refused")
        grade = sheet.points
    elif grade > sheet.points:
        above = f"{result.display_name} ({out_of(score, result.max_score)} gives {sheet.written(grade)})"
        notes["Above the maximum, so check the mark before you import"].append(above)
    if sheet.applies_own_penalty and result.excused:
        note(f"Late with an extension, which must be set in {sheet.system.title()} too")
    elif sheet.applies_own_penalty and result.late and (result.penalty or result.override):
        note("Late: given without our penalty, so only the gradebook's own late policy applies")
    if any(mark and mark.stale for mark in (result.override, *(one.override for one in result.exercises))):
        note("Has your mark, which was given to an earlier submission")
    if old and read_number(old) != grade:
        note("An earlier grade is replaced")
    return grade


def _match(sheet: Sheet, results: list[Result], notes: Notes) -> dict[str, Result]:
    """Results by the system's id. Where there is any doubt about a row, it gets no grade."""
    from_elsewhere = [result for result in results if not result.lms or result.lms.system != sheet.system]
    roster = Roster(sheet.path) if from_elsewhere else None
    by_cell = {cells[sheet.id_column]: system_id for system_id, (_, cells) in sheet.rows.items()}
    claims = defaultdict(list)
    for result in results:
        if result.misplaced or not result.assignment:
            notes["Handed in the wrong file, so left as it was"].append(result.display_name)
            continue
        if result.lms and result.lms.system == sheet.system:
            found = [result.lms.id] if result.lms.id in sheet.rows else []
        else:
            assert roster
            cells, by_name = _look_up(result, roster, sheet.table.headings[sheet.id_column])
            found = [by_cell[cell] for cell in cells if cell in by_cell]
            if by_name and len(found) == 1:
                notes["Matched by name, not by id"].append(result.display_name)
        if len(found) == 1:
            claims[found[0]].append(result)
        else:
            cause = (
                "Several rows could be theirs, so"
                if found
                else "No row is theirs, so export their section or"
            )
            notes[f"{cause} enter the grade yourself"].append(result.display_name)
    for rivals in claims.values():
        for result in rivals if len(rivals) > 1 else []:
            notes["Several files belong to one row, so enter the grade yourself"].append(result.file)
    return {system_id: found[0] for system_id, found in claims.items() if len(found) == 1}


def _look_up(result: Result, roster: Roster, heading: str) -> tuple[list[str], bool]:
    """The id cell of each row that fits, and whether only the name did."""
    # A number from another list may be somebody else's in this one, but a login or an address cannot.
    logins = [value for value in result.roster.values() if not value.isdecimal()]
    identities = [*map(Identity, logins), Identity(result.student, result.name, result.lms)]
    *by_login, own = (roster.match(identity, [result.assignment or ""]) for identity in identities)
    match = next((found for found in by_login if found.people and not found.by_name), own)
    return [person.ids.get(heading, "") for person in match.people], match.by_name
