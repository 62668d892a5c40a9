"""The result of one submission. Every door, page and export is made from this."""

import re
from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from polygrade.intake.identity import Lms, id_key, name_orders, name_words

CheckStatus = Literal["passed", "failed", "not_attempted", "blocked", "not_run", "pending"]
ExerciseStatus = Literal["passed", "partial", "failed", "not_attempted", "blocked", "pending"]
# "ungraded": the file could not be graded. "error": the fault is in a grader, not in the student's work.
ResultStatus = Literal["graded", "ungraded", "error"]
_FIGURE = re.compile(r"(?<![\w^])-?\d+(\.\d+)?(e[+-]?\d+)?")


class Call(BaseModel):
    """One call of the student's code. All three texts may be the student's own."""

    text: str
    outcome: str  # "returned ..." or "raised ..."
    printed: str = ""


class Location(BaseModel):
    """A line of the student's notebook."""

    cell: int
    line: int
    text: str
    within: str = ""  # The function, class or cell, in words. Jupyter shows run counts, not cell numbers.
    callers: list[Location] = []  # The student's own lines that led here, the nearest first.

    @property
    def place(self) -> str:
        if not self.within:  # As some results stored by earlier versions are.
            return f"cell {self.cell}, line {self.line}"
        return f"{self.within} (line {self.line} of the cell)"

    def __str__(self) -> str:
        return "\n  called in ".join(f"{one.place}: {one.text}" for one in (self, *self.callers))


class Series(BaseModel):
    label: str
    role: Literal["data", "yours", "expected"]  # Data is drawn as points, the other two as lines.
    x: list[float]
    y: list[float | None]  # None where the value was not finite.


class Picture(BaseModel):
    title: str
    x_label: str
    y_label: str
    series: list[Series]


class Diagnosis(BaseModel):
    """A named mistake. Its texts are the course's own, with code in `backticks`."""

    id: str
    title: str
    explanation: str
    hint: str
    section: str | None = None  # The heading of the lesson to reread.


class CheckResult(BaseModel):
    id: str
    title: str
    status: CheckStatus
    weight: float = 1
    message: str = ""  # Plain text, which may quote the student's.
    remark: str = ""  # Markdown with $maths$, written by the course, shown whether or not the check passed.
    calls: list[Call] = []  # The last few before a failure; all of them in a transcript.
    location: Location | None = None
    facts: dict[str, str] = {}  # For the class report, such as the option chosen in a quiz.
    dropped_blocker: str | None = None  # The exercise that blocked it, if that one has no points.

    @property
    def gist(self) -> str:
        """What failures of one kind share: a first line, without the figures that follow each one's data."""
        return _FIGURE.sub("0", self.message.partition("\n")[0])

    @property
    def label(self) -> str:
        """What goes before the title of a check that did not pass. But in a quiz, a title is a statement."""
        if self.status == "failed":
            return "Not right" if "question" in self.facts else "Not yet true"
        return "Waiting for a mark" if self.status == "pending" else "Not checked"


class Automatic(BaseModel):
    """What the graders gave, kept so that a person's mark can be changed or taken back."""

    status: str
    score: float | None
    max_score: float | None
    pending: float


class Override(BaseModel):
    """A person's mark: of a written question, or in place of the graders' score."""

    score: float
    comment: str = ""  # Plain text for the student.
    source: str  # Such as "marks.csv" or "Formgrader".
    stale: bool = False  # The submission has changed since the mark was given.
    automatic: Automatic


class ExerciseResult(BaseModel):
    id: str
    status: ExerciseStatus
    score: float
    max_score: float
    pending: float = 0  # Points that wait for a person's mark, outside score and max_score.
    mistakes: list[str] = []  # The root cause first.
    feedback: str = ""  # All that the student needs, as plain text.
    diagnoses: list[Diagnosis] = []
    checks: list[CheckResult] = []
    picture: Picture | None = None
    reread: str = ""  # Where to look for help with a failure that no diagnosis explains.
    self_check: str = ""  # What the handout's self-check says of such a failure, as plain text.
    answer: str = ""  # The student's own cells for this exercise.
    override: Override | None = None  # Already counted in score.

    @property
    def dropped_blocker(self) -> str | None:
        return next(filter(None, (check.dropped_blocker for check in self.checks)), None)


class Result(BaseModel):
    file: str
    student: str
    assignment: str | None
    status: ResultStatus
    reason: str | None = None  # Why there is no score.
    score: float | None = None  # Final: raw_score less penalty.
    max_score: float | None = None
    pending: float = 0
    raw_score: float | None = None  # With people's marks, before the late penalty.
    penalty: float = 0  # In points.
    exercises: list[ExerciseResult] = []
    notes: list[str] = []  # What was skipped or assumed, as plain text for the student.
    ran: list[str] = []  # In a transcript: what became of each code cell.
    confinement: str | None = None
    practice: bool = False
    name: str | None = None  # As the download or the roster spells it.
    lms: Lms | None = None  # Where the file came from, if from a learning system.
    misplaced: bool = False  # It came in the download for another assignment, which `lms` belongs to.
    meant_for: str | None = None  # That assignment, if known. Also of a wrong file that is left ungraded.
    unplaced: bool = False  # Its download was too small to show its assignment, which is thus a guess.
    roster: dict[str, str] = {}  # The student's ids in the roster, by column heading.
    handed_in: datetime | None = None
    late: bool = False
    excused: bool = False  # A LATE flag is all that is known, and the student has an extension.
    seconds_late: float | None = None  # None where only a LATE flag, or nothing, is known.
    penalty_percent: float = 0  # Of max_score.
    override: Override | None = None  # Of the whole score. It is final: no penalty is taken from it.
    digest: str | None = None  # Of the cells' text. Outputs and metadata do not change it.
    chosen_over: list[str] = []  # The digests of files that it replaced, where no time tells their order.

    @property
    def key(self) -> tuple[str, str | None]:
        """An output folder holds one result for each."""
        return self.student, self.assignment

    @property
    def flagged_late(self) -> bool:
        return self.late and not self.handed_in

    @property
    def is_downloaded(self) -> bool:
        """Whether the file is the download's own, and not one that was sent in its place."""
        return self.lms is not None and self.lms.prefix in self.file

    @property
    def is_wrong_file(self) -> bool:
        return self.misplaced or self.meant_for is not None

    @property
    def automatic_share(self) -> float:
        """Of the points that the graders could give, before people's marks and the late penalty."""
        parts = [one.override.automatic if one.override else one for one in self.exercises]
        return sum(part.score or 0 for part in parts) / (sum(part.max_score or 0 for part in parts) or 1)

    @property
    def display_name(self) -> str:
        return self.name or self.student

    @property
    def ids(self) -> set[str]:
        """A key for everything that an instructor may call this student. See `typed_keys`."""
        known = [self.student, self.name, self.lms and self.lms.id, *self.roster.values()]
        logins = [value.partition("@")[0] for value in self.roster.values()]
        return {id_key(value) for value in (*known, *logins) if value} | {self.name_key}

    @property
    def name_key(self) -> str:
        """The space sets it apart from any id."""
        return " " + "".join(name_words(self.display_name))

    def with_exercises(self, exercises: list[ExerciseResult]) -> Result:
        """A copy whose totals are those of `exercises`."""
        raw_score, max_score, pending = (
            round(sum(getattr(exercise, part) for exercise in exercises), 4)
            for part in ("score", "max_score", "pending")
        )
        penalty = round(min(raw_score, max_score * self.penalty_percent / 100), 4)
        totals = {"raw_score": raw_score, "penalty": penalty, "score": round(raw_score - penalty, 4)}
        return self.model_copy(
            update={"exercises": exercises, "max_score": max_score, "pending": pending, **totals}
        )


def typed_keys(typed: str) -> list[str]:
    """What to look for in `Result.ids`: the text as an id, then as a whole name in any order."""
    orders = name_orders(typed) if len(name_words(typed)) > 1 else ()
    return [id_key(typed), *(f" {order}" for order in sorted(orders))]
