"""Who a file is from and when it was handed in, as far as a download tells."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from pydantic import BaseModel

System = Literal["canvas", "moodle", "blackboard", "brightspace", "nbgrader"]


class Lms(BaseModel, frozen=True):
    """What a learning system needs in order to take a grade or a feedback file back."""

    system: System
    # Canvas's user id (or anonymous id), Moodle's participant number for this assignment,
    # Blackboard's user name, Brightspace's user number, or nbgrader's student id.
    id: str
    # The download's name for the file, up to the student's own file name. It ends in "/" for a folder.
    prefix: str = ""
    filename: str = ""  # The rest of the download's name for the file.


@dataclass(frozen=True)
class Identity:
    student: str  # The same in every download, and different for namesakes.
    name: str | None = None
    lms: Lms | None = None
    handed_in: datetime | None = None  # Without a zone where the system writes its local time.
    flagged_late: bool = False
    upload: int = 0  # Canvas's attachment id, which grows with time.


NOBODY = Identity("")


@dataclass(frozen=True)
class SystemName:
    """The part of a path that a system wrote."""

    system: System
    path: tuple[str, ...]
    at: int

    @property
    def part(self) -> str:
        return self.path[self.at]

    @property
    def folder(self) -> tuple[str, ...]:
        return self.path[: self.at]

    def lms(self, user: str, end: int) -> Lms:
        """`end` is where the student's own name for the file begins."""
        name = "/".join(self.path[self.at :])
        end += name[end : end + 1] == "/"
        return Lms(system=self.system, id=user, prefix=name[:end], filename=name[end:])


def id_key(value: str) -> str:
    """The same for an id before and after a spreadsheet has taken it for a number."""
    key = unicodedata.normalize("NFC", value).strip().casefold()
    return number[1] if (number := re.fullmatch(r"0*(\d+)(\.0+)?", key)) else key
