"""The typed model of course.toml."""

import math
import re
from contextlib import suppress
from datetime import date, datetime, time
from typing import Annotated, Self
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from polygrade.course.toml_files import TIME_EXAMPLE, Table, as_written

FORMAT = 1


def usable_as_id(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]\w*", text, re.ASCII):
        raise ValueError("an id starts with a letter and holds only letters, digits and `_`. Rename it.")
    return text


def _readable_format(number: int) -> int:
    if number != FORMAT:
        raise ValueError(f"this polygrade reads format {FORMAT}, not {number}. Upgrade polygrade.")
    return number


def _known_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except KeyError, ValueError, OSError:
        raise ValueError(
            f'`{name}` is not a time zone. Write one such as "Europe/London" or "UTC".'
        ) from None
    return name


def _as_time(value: object) -> datetime:
    """A date alone means the end of that day."""
    if isinstance(value, str):
        with suppress(ValueError):
            value = (datetime if ":" in value else date).fromisoformat(value.strip())
    if not isinstance(value, date):
        raise ValueError(f"{as_written(value)} is not a time. {TIME_EXAMPLE}")
    return value if isinstance(value, datetime) else datetime.combine(value, time(23, 59, 59))


Id = Annotated[str, AfterValidator(usable_as_id)]
Time = Annotated[datetime, BeforeValidator(_as_time)]


class Limits(Table):
    call_seconds: PositiveFloat = 20
    submission_seconds: PositiveFloat = 600
    memory_mb: int = Field(2048, ge=256)
    processes: int = Field(64, ge=4)
    file_mb: PositiveInt = 64
    output_characters: PositiveInt = 2000
    value_mb: PositiveInt = 16
    value_depth: int = Field(20, ge=4, le=100)


class LatePolicy(Table):
    """Percentages are of the points possible."""

    percent: float = Field(0, ge=0, le=100)  # Once, however late.
    percent_per_day: float = Field(0, ge=0, le=100)  # For each 24 hours begun.
    max_percent: float = Field(100, ge=0, le=100)
    grace_minutes: NonNegativeFloat = 0

    def penalty_percent(self, seconds_late: float | None) -> float:
        """None stands for work that is known to be late, but not by how much."""
        if seconds_late is not None and seconds_late <= 60 * self.grace_minutes:
            return 0
        days = math.ceil((seconds_late or 0) / 86400)
        return min(self.max_percent, self.percent + self.percent_per_day * days)


class Assignment(Table):
    title: str
    points: dict[Id, NonNegativeFloat]
    due: Time | None = None
    extensions: dict[str, Time] = Field(default_factory=dict)  # Due times, by any id of the student.

    @property
    def scored(self) -> dict[str, float]:
        """The exercises that count. One with no points is not checked, though other answers may call it."""
        return {exercise: points for exercise, points in self.points.items() if points}


class Config(Table):
    format: Annotated[int, AfterValidator(_readable_format)] = FORMAT
    title: str
    seed: int
    reveal_quiz_answers: bool = False
    limits: Limits = Limits()
    time_zone: Annotated[str, AfterValidator(_known_zone)] | None = None
    late: LatePolicy = LatePolicy()
    assignments: dict[Id, Assignment] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _times_have_zones(self) -> Self:
        for name, assignment in self.assignments.items():
            if assignment.extensions and not assignment.due:
                raise ValueError(f"assignments.{name}.extensions: there is no due time to extend. Add `due`.")
            if assignment.due and not assignment.due.tzinfo and not self.time_zone:
                raise ValueError(
                    f"assignments.{name}.due: this time has no time zone. "
                    'Add a line such as time_zone = "Europe/London" at the top of the file.'
                )
        return self
