"""Keeps the exports of several sections apart, where one results folder holds them all."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from polygrade.reports.lms.gradebook import Sheet
from polygrade.results.model import Result


@dataclass(frozen=True)
class Section:
    """One gradebook's students, and the name under which their grades and feedback are written."""

    stem: str
    students: frozenset[str] = frozenset()  # The system's ids.


def listing_name(stem: str) -> str:
    return f".{stem}.students"


def sections_exported(folder: Path, stem: str) -> list[Section]:
    """Those of earlier exports, and last a new one."""
    sections = []
    for number in count(1):
        name = stem if number == 1 else f"{stem}-{number}"
        if not (listing := folder / listing_name(name)).is_file():
            break
        sections.append(Section(name, frozenset(listing.read_text("utf-8", "replace").splitlines())))
    return [*sections, Section(name)]


def section_of(sheet: Sheet, sections: list[Section]) -> Section:
    """The first that has mostly the same students, though a few may have moved."""
    return next(
        section
        for section in sections
        if section is sections[-1]
        or 2 * len(section.students.intersection(sheet.rows)) > min(len(section.students), len(sheet.rows))
    )


def of_other_sections(results: list[Result], sheet: Sheet, others: list[Section]) -> set[str]:
    """The students with no row whom another export lists, or in whose download nobody has a row."""
    listed = {student for section in others for student in section.students} - sheet.rows.keys()
    downloads: dict[str, set[str]] = defaultdict(set)
    for result in results:
        if result.lms and result.lms.prefix and result.is_downloaded:
            downloads[result.file.partition(result.lms.prefix)[0]].add(result.lms.id)
    listed.update(*(ids for ids in downloads.values() if len(ids) > 1 and ids.isdisjoint(sheet.rows)))
    return {one.student for one in results if _system_id(one, sheet) in listed}


def _system_id(result: Result, sheet: Sheet) -> str | None:
    """A student with a mark and no file is known by the gradebook that was their roster."""
    if result.lms and result.lms.system == sheet.system:
        return result.lms.id
    return result.roster.get(sheet.table.headings[sheet.id_column])
