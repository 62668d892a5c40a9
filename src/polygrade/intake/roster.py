"""Reads a list of the class, and finds in it the person whom a file is from."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from polygrade.errors import UserError
from polygrade.intake.folders import telling_words
from polygrade.intake.identity import Identity, System, id_key, name_orders, name_words
from polygrade.intake.systems import read_time
from polygrade.intake.table import Table, heading_key, read_table
from polygrade.intake.worksheet import participant_column, participants

_FULL_NAME = re.compile(r"(student|full|display)?name|student")
_FIRST_NAME = re.compile(r"(first|given|fore)(name)?")
_LAST_NAME = re.compile(r"(last|family|sur)(name)?")
_ID = re.compile(
    r"(student|user|sis(user|login)|login|canvas(user)?|orgdefined|net|lmsuser|integration)?(id|number|no)"
    r"|idnumber|identifier|username|user|login|email(address)?"
)
_HANDED_IN = re.compile("lastmodifiedsubmission")
_NOT_A_STUDENT = re.compile(r"(pointspossible|(class|grand)?(total|average|mean|median)s?)?")
_MOODLE_COLUMNS = 6  # The fewest that a grading worksheet has.


@dataclass(frozen=True, eq=False)
class Person:
    name: str
    ids: dict[str, str]  # By column heading.
    handed_in: datetime | None = None  # Moodle's worksheet has the time that its download lacks.

    @property
    def is_real(self) -> bool:
        """Canvas adds a student for the instructor's own trials."""
        return self.name not in ("Student, Test", "Test Student")

    def __str__(self) -> str:
        first = next(iter(self.ids.values()), None)
        return f"{self.name} ({first})" if self.name and first else self.name or str(first)


@dataclass(frozen=True)
class Match:
    people: list[Person]  # One, unless there is nobody or the match is ambiguous.
    by_name: bool = False
    shared: bool = False  # Another file matches them too.
    other_class: bool = False  # Most of the files match nobody.
    namesakes: tuple[Person, ...] = ()  # Those who have the name, but another number.
    handed_in: datetime | None = None

    @property
    def by_id(self) -> bool:
        return bool(self.people) and not self.by_name

    @property
    def person(self) -> Person | None:
        return self.people[0] if len(self.people) == 1 and not self.shared else None


class Roster:
    def __init__(self, path: Path) -> None:
        table = read_table(path, _is_header) or _translated_worksheet(path)
        if table is None:
            raise UserError(
                f"{path} has no column of names or ids. Use your system's gradebook export, "
                "or a CSV whose first row has headings such as `name`, `id` and `email`."
            )
        self._system, system_ids = _system_ids(table)
        self.people: list[Person] = []
        self._by_system_id: dict[str, list[Person]] = defaultdict(list)
        self._by_id: dict[str, list[Person]] = defaultdict(list)
        self._by_name: dict[str, list[Person]] = defaultdict(list)
        for person, row in _people(table, self._system):
            self._add(person)
            if row in system_ids:
                self._by_system_id[id_key(system_ids[row])].append(person)
        if not self.people:
            raise UserError(f"{path} has headings but no students. Export it again.")

    @property
    def participants(self) -> set[str]:
        """The numbers that a worksheet of Moodle's lists, which are all one assignment's."""
        return set(self._by_system_id) if self._system == "moodle" else set()

    def _add(self, person: Person) -> None:
        self.people.append(person)
        spellings = {part for value in person.ids.values() for part in (value, value.partition("@")[0])}
        for key in set(map(id_key, spellings)):
            self._by_id[key].append(person)
        for key in name_orders(person.name):
            self._by_name[key].append(person)

    def match(self, identity: Identity, assignments: Collection[str]) -> Match:
        """By id where there is one, else by name in either order. Never by likeness."""
        lms = identity.lms
        if lms and lms.system == self._system:
            people = self._by_system_id.get(id_key(lms.id), [])
            if people or lms.system == "canvas":  # Moodle's numbers change with the assignment.
                return Match(people)
        told = telling_words(identity.student, assignments)
        by_name = self._named(identity.name or identity.student) or self._named(" ".join(told))
        if lms and lms.system in ("canvas", "moodle", "brightspace"):
            # The roster's numbers need not be this system's, so they only choose between namesakes.
            agreed = [person for person in by_name if person in self._by_id.get(id_key(lms.id), [])]
            return Match(agreed) if agreed else Match(by_name, by_name=True)
        if by_id := self._by_id.get(id_key(identity.student)):
            return Match(by_id)
        if by_name or lms:
            return Match(by_name, by_name=True)
        mentioned = {person: None for word in told for person in self._by_id.get(id_key(word), [])}
        return Match(list(mentioned), by_name=True)

    def _named(self, name: str) -> list[Person]:
        return self._by_name.get("".join(name_words(name)), [])


def _people(table: Table, system: System | None) -> Iterator[tuple[Person, int]]:
    """Each student once, with their row's number."""

    def columns(pattern: re.Pattern[str]) -> list[int]:
        return [at for at, key in enumerate(table.keys) if pattern.fullmatch(key)]

    names = columns(_FIRST_NAME)[:1] + columns(_LAST_NAME)[:1]
    names = names if len(names) == 2 else columns(_FULL_NAME)[-1:] or names
    ids, times = columns(_ID), columns(_HANDED_IN)
    if system == "moodle":
        names, ids = names or [1], sorted({participant_column(table), *ids})
    seen = set()
    for number, row in table.rows:
        name = " ".join(" ".join(row[at] for at in names).split())
        own = {table.headings[at]: row[at].removeprefix("#") for at in ids if row[at]}
        nobody = all(_NOT_A_STUDENT.fullmatch(heading_key(label)) for label in (name, *own.values()))
        if nobody or (system == "canvas" and not own):
            continue
        # A student in two sections may be listed twice. Without an id, that could be a namesake.
        listing = (*sorted(name_words(name)), *own.items())
        if own and listing in seen:
            continue
        seen.add(listing)
        yield Person(name, own, read_time(row[times[0]]) if times else None), number


def _is_header(row: list[str]) -> bool:
    return any(
        pattern.fullmatch(heading_key(cell)) for cell in row for pattern in (_FULL_NAME, _LAST_NAME, _ID)
    )


def _system_ids(table: Table) -> tuple[System | None, dict[int, str]]:
    """The system that exported the table, and its own id for each student, by row number."""
    if {"student", "id", "section"} <= set(table.keys):
        column = table.keys.index("id")
        return "canvas", {row: cells[column] for row, cells in table.rows}
    wide = len(table.headings) >= (2 if "identifier" in table.keys else _MOODLE_COLUMNS)
    if wide and (listed := participants(table)):
        return "moodle", {row: participant for participant, (row, _) in listed}
    return None, {}


def _translated_worksheet(path: Path) -> Table | None:
    table = read_table(path, lambda row: sum(map(bool, row)) >= _MOODLE_COLUMNS and not row[0][-1:].isdigit())
    return table if table and participants(table) else None
