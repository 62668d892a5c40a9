"""What earlier exports filled in, which a gradebook that was saved before them would undo."""

from collections.abc import Iterator
from pathlib import Path

from polygrade.intake.table import Table, read_table
from polygrade.reports.lms.gradebook import Sheet, read_number


def column_record(folder: Path, stem: str) -> Path:
    return folder / f".{stem}.column"


def filled_heading(record: Path) -> str | None:
    return record.read_bytes().decode(errors="replace") if record.exists() else None


def outdated_columns(sheet: Sheet, folder: Path) -> Iterator[str]:
    """The headings of other assignments for which `sheet` lacks a grade that was exported.

    Canvas imports every column, and takes a blank for a grade to erase.
    """
    for record in sorted(folder.glob(column_record(folder, "*-canvas").name)):
        heading = filled_heading(record)
        if not heading or heading == sheet.heading:
            continue
        here = _grades(sheet.table, heading)
        exports = (read_table(path, lambda _: True) for path in folder.glob(f"{record.stem[1:]}*.csv"))
        given = [grade for table in exports if table for grade in _grades(table, heading).items()]
        if any(grade is not None and here.get(student, grade) != grade for student, grade in given):
            yield heading


def _grades(table: Table, heading: str) -> dict[str, float | None]:
    if heading not in table.headings or "id" not in table.keys:
        return {}
    student, grade = table.keys.index("id"), table.headings.index(heading)
    return {cells[student]: read_number(cells[grade]) for _, cells in table.rows if cells[student]}
