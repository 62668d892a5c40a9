"""Reads a CSV file as spreadsheets save it: any usual encoding and delimiter, with or without title rows."""

import csv
import io
import logging
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

lazy from bs4.dammit import UnicodeDammit

from polygrade.errors import UserError

_HEADER_SEARCH_ROWS = 20
_END = "end of the file"  # A last row of our own, which only an unclosed quote can swallow.
csv.field_size_limit(2**24)
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # An empty or binary file gets our own error.

Row = tuple[int, list[str]]  # The spreadsheet's row number, and a cell for each heading or more.


@dataclass(frozen=True)
class Table:
    headings: list[str]
    rows: list[Row]
    delimiter: str
    text: str  # The whole file, decoded.

    @property
    def keys(self) -> list[str]:
        return [*map(heading_key, self.headings)]


def heading_key(heading: str) -> str:
    """The same for `Student ID`, `student_id` and `studentId`."""
    return re.sub(r"[\W_]+", "", heading).casefold()


def read_table(path: Path, is_header: Callable[[list[str]], bool]) -> Table | None:
    """None if no row near the top is a header. Cells are stripped, and blank rows are left out."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from None
    if path.suffix.lower() == ".zip":
        raise UserError(f"{path} is a zip, and a CSV file is wanted here, such as your gradebook export.")
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise UserError(f"{path} is a workbook. In your spreadsheet, save it as CSV UTF-8.")
    text = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    found = []
    for delimiter in ",;\t|":
        reader = csv.reader(
            io.StringIO(f"{text}\n{_END}", newline=""), delimiter=delimiter, skipinitialspace=True
        )
        try:
            *rows, last = [[cell.replace("\0", "").strip() for cell in row] for row in reader]
        except csv.Error as error:
            raise UserError(f"{path}, line {reader.line_num}: {error}. Save it again as CSV UTF-8.") from None
        for number, headings in enumerate(rows[:_HEADER_SEARCH_ROWS], 1):
            if is_header(headings):
                body = [
                    (at, row + [""] * (len(headings) - len(row)))
                    for at, row in enumerate(rows[number:], number + 1)
                    if any(row) and row != headings
                ]
                found.append((Table(headings, body, delimiter, text), last != [_END] and len(rows) + 1))
    table, unclosed = max(found, key=lambda read: sum(map(bool, read[0].headings)), default=(None, 0))
    if unclosed:
        raise UserError(f'{path}, row {unclosed}: a " is not closed, and swallows the rows below. Close it.')
    return table
