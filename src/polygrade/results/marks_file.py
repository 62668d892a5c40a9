"""marks.csv, the one file of the output folder that the instructor edits."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from polygrade.errors import UserError
from polygrade.files import write_atomically
from polygrade.intake.table import Table, heading_key, read_table
from polygrade.results.csv_cells import escaped, unescaped
from polygrade.results.marks import Finder, Mark, Totals, points_possible
from polygrade.results.model import Result
from polygrade.results.writing import writing

MARKS = "marks.csv"
COLUMNS = ["student", "assignment", "exercise", "score", "out_of", "comment", "answer", "submission"]
_REQUIRED = {"student", "assignment", "score"}
_LONGEST_ANSWER = 4000
_NO_ANSWER = "(No answer was found in its place. Look in the notebook before you give 0.)"
_VERSION = "v-"  # Before a digest, so that no spreadsheet takes it for a number.
_DIGEST = f"{_VERSION}[0-9a-f]{{16}}"
_SCORE = r"(\d{1,6}([.,]\d*)?|[.,]\d+)([eE][+-]?0?[0-3])?"
_FREE_TEXT = ("student", "comment", "answer")  # These may start like a formula.

Row = dict[int, str]  # Cells by their place, since the instructor's own columns may share a heading.


class MarksFile:
    """Rows and columns that the instructor added are kept. It is written only when there is more to add."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / MARKS
        self._changed = not self.path.exists()
        table = self._read()
        self._delimiter = table.delimiter
        width = max(len(row) for row in [table.headings, *(row for _, row in table.rows)])
        lacking = [column for column in COLUMNS if heading_key(column) not in table.keys]
        self._headings = table.headings + [""] * (width - len(table.headings)) + lacking
        keys = [*map(heading_key, self._headings)]
        self._columns = {column: keys.index(heading_key(column)) for column in COLUMNS}
        self._free_text = {self._columns[column] for column in _FREE_TEXT}
        self._rows: list[tuple[int, Row]] = []
        for number, cells in table.rows:
            row = {at: unescaped(cell) if at in self._free_text else cell for at, cell in enumerate(cells)}
            self._check(number, row, len(table.headings))
            self._rows.append((number, row))

    def _read(self) -> Table:
        if not (self.path.exists() and self.path.stat().st_size):
            return Table(COLUMNS, [], ",", "")
        table = read_table(self.path, lambda row: set(map(heading_key, row)) >= _REQUIRED)
        if table is None:
            raise UserError(f"{self.path} has lost its headings. Its first row is: {','.join(COLUMNS)}")
        return table

    def _check(self, number: int, row: Row, width: int) -> None:
        place, score = f"{self.path}, row {number}", self._get(row, "score")
        if any(cell for at, cell in row.items() if at >= width):
            raise UserError(
                f"{place}: it has more cells than there are headings. "
                f'Put "quotes" around text that holds `{self._delimiter}`.'
            )
        if any(re.search(f"\n.*{re.escape(self._delimiter)}{_DIGEST}", cell) for cell in row.values()):
            raise UserError(f'{place}: a " is not closed, and swallows the rows below.')
        if not score:
            return
        if not re.fullmatch(_SCORE, score):
            raise UserError(f"{place}: the score `{score:.40}` is not a number of points. Write 2 or 1.5.")
        if not (self._get(row, "student") and self._get(row, "assignment")):
            raise UserError(f"{place}: a score needs its student and its assignment. Fill them in.")
        if not re.fullmatch(f"({_DIGEST})?", self._get(row, "submission")):
            raise UserError(f"{place}: the column `submission` is polygrade's own. Empty that cell.")

    def _get(self, row: Row, column: str) -> str:
        return row.get(self._columns[column], "")

    def _set(self, row: Row, **cells: str) -> None:
        for column, text in cells.items():
            self._changed |= self._get(row, column) != text
            row[self._columns[column]] = text

    def marks(self) -> list[Mark]:
        return [
            Mark(
                student=self._get(row, "student"),
                assignment=self._get(row, "assignment"),
                exercise=self._get(row, "exercise") or None,
                score=float(score.replace(",", ".")),
                comment=self._get(row, "comment"),
                source=MARKS,
                digest=self._get(row, "submission").removeprefix(_VERSION) or None,
            )
            for _, row in self._rows
            if (score := self._get(row, "score"))
        ]

    def comments_without_score(self) -> list[str]:
        return [
            f"{MARKS}, row {number}: The comment has no score, so the student does not see it."
            for number, row in self._rows
            if self._get(row, "comment") and not self._get(row, "score")
        ]

    def _rows_by_result(self, results: Sequence[Result]) -> list[tuple[Result, str, Row]]:
        finder = Finder(results)
        found = (
            (finder.find(self._get(row, "student"), self._get(row, "assignment")), row)
            for _, row in self._rows
        )
        return [(match[0], self._get(row, "exercise"), row) for match, row in found if len(match) == 1]

    def pin(self, results: Sequence[Result]) -> None:
        """Record that each mark typed in since was given to the submission in `results`."""
        for result, _, row in self._rows_by_result(results):
            if self._get(row, "score") and not self._get(row, "submission"):
                self._set(row, submission=_version(result))

    def follow_points(
        self, earlier: Sequence[Result], was: Totals, results: Sequence[Result], now: Totals
    ) -> Iterator[str]:
        """Keep each mark's share of the points, where a regrade has changed those. Says what it did."""
        before = {result.key: result for result in earlier}
        for result, exercise, row in self._rows_by_result(results):
            score = self._get(row, "score").replace(",", ".")
            part = next((one.id for one in result.exercises if one.id.lower() == exercise.lower()), exercise)
            old = result.key in before and points_possible(before[result.key], part or None, was)
            if not old and re.fullmatch(r"\d+(\.\d+)?", out_of := self._get(row, "out_of")):
                old = float(out_of)  # The exercise had been dropped.
            new = points_possible(result, part or None, now)
            # If `out_of` is the new one already, so is the score.
            if score and old and new and old != new and self._get(row, "out_of") != f"{new:g}":
                self._set(row, score=(scaled := _written(float(score) * new / old)), out_of=f"{new:g}")
                yield (
                    f"{result.student}: The points have changed, so your mark of {score} of {old:g} "
                    f"for {part or result.assignment} is now {scaled} of {new:g}."
                )

    def offer_pending(self, results: Sequence[Result]) -> None:
        """Give each answer that waits for a mark a row, which shows that answer."""
        rows = {
            (result.key, exercise.lower()): row for result, exercise, row in self._rows_by_result(results)
        }
        for result in results:
            for exercise in result.exercises:
                row = rows.get((result.key, exercise.id.lower()))
                if exercise.pending and not result.override and not (row and self._get(row, "score")):
                    self._describe(row or self._new_row(result, exercise.id), result, exercise.id, {})

    def give(self, result: Result, exercise: str, score: float, comment: str | None, points: Totals) -> None:
        rows = [
            row
            for _, named, row in self._rows_by_result([result])
            if named == exercise and self._get(row, "student") == result.student
        ]
        # A new row goes first, as the first of two marks is the one that counts.
        for row in rows or [self._new_row(result, exercise, at=0)]:
            self._describe(row, result, exercise, points)
            self._set(row, score=_written(score))
            self._set(row, comment=self._get(row, "comment") if comment is None else comment)

    def _new_row(self, result: Result, exercise: str, at: int | None = None) -> Row:
        row: Row = {}
        self._set(row, student=result.student, assignment=result.assignment or "", exercise=exercise)
        self._rows.insert(len(self._rows) if at is None else at, (len(self._rows) + 2, row))
        return row

    def _describe(self, row: Row, result: Result, exercise: str, points: Totals) -> None:
        written = [found for found in result.exercises if found.id == exercise and found.pending]
        if written:
            self._set(row, answer=" ".join(written[0].answer.split())[:_LONGEST_ANSWER].strip() or _NO_ANSWER)
        self._set(row, out_of=f"{points_possible(result, exercise or None, points) or 0:g}")
        self._set(row, submission=_version(result))

    def save(self) -> None:
        if not self._changed:
            return
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self._delimiter)
        writer.writerow(self._headings)
        for _, row in self._rows:
            cells = ((at, row.get(at, "")) for at in range(len(self._headings)))
            writer.writerow(escaped(cell) if at in self._free_text else cell for at, cell in cells)
        with writing(self.path):
            write_atomically(self.path, text.getvalue().encode("utf-8-sig"))
        self._changed = False


def _written(score: float) -> str:
    return f"{score:.4f}".rstrip("0").rstrip(".")


def _version(result: Result) -> str:
    return f"{_VERSION}{result.digest}" if result.digest else ""
