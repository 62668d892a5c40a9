"""What earlier exports filled in, which a gradebook that was saved before them would undo."""

from collections.abc import Iterator
from pathlib import Path

from polygrade.intake.table import read_table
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
        if any(_undoes(sheet.path, export, heading) for export in folder.glob(f"{record.stem[1:]}*.csv")):
            yield heading


def exports_to_import_first(sheet: Sheet, folder: Path, latest: Path) -> list[Path]:
    """Other assignments' files, which were written before this column was filled in."""
    others = sorted(set(folder.glob("*-canvas*.csv")) - {latest}) if latest.exists() else []
    return [path for path in others if _undoes(path, latest, sheet.heading)]


def _undoes(later: Path, earlier: Path, heading: str) -> bool:
    now, given = _grades(later, heading), _grades(earlier, heading)
    return any(grade is not None and now.get(student, grade) != grade for student, grade in given.items())


def _grades(path: Path, heading: str) -> dict[str, float | None]:
    table = read_table(path, lambda row: heading in row)
    if table is None or "id" not in table.keys:
        return {}
    student, grade = table.keys.index("id"), table.headings.index(heading)
    return {cells[student]: read_number(cells[grade]) for _, cells in table.rows if cells[student]}
