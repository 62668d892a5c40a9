"""Finds the participants in Moodle's grading worksheet, whose headings and words may be translated."""

import re

from polygrade.intake.table import Row, Table, heading_key

_PARTICIPANT = re.compile(r"(?P<word>\D{4,}|[^\x00-\x7f]+)(?P<number>\d+)")  # Not an id such as S1234.


def participant_column(table: Table) -> int:
    return table.keys.index("identifier") if "identifier" in table.keys else 0


def participants(table: Table) -> list[tuple[str, Row]]:
    """Each one's number and row. There are none unless most rows share one word for "Participant"."""
    column = participant_column(table)
    labelled = [(label, row) for row in table.rows if (label := _PARTICIPANT.fullmatch(row[1][column]))]
    words = {heading_key(label["word"]) for label, _ in labelled}
    if len(words) != 1 or 2 * len(labelled) < len(table.rows):
        return []
    return [(label["number"], row) for label, row in labelled]
