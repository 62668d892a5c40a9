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
    # When Moodle put the file into the zip. That orders two downloads, and is no hand-in time.
    zipped: datetime | None = None

    @property
    def slot(self) -> tuple[str, str]:
        """Two files that share it were handed in for one assignment."""
        return self.system, self.id if self.system == "moodle" else self.prefix

    @property
    def upload(self) -> int:
        """Canvas's attachment id, which grows with time."""
        found = re.search(r"(\d+)_$", self.prefix)
        return int(found[1]) if found and self.system == "canvas" else 0


@dataclass(frozen=True)
class Identity:
    student: str  # The same in every download, and different for namesakes.
    name: str | None = None
    lms: Lms | None = None
    handed_in: datetime | None = None  # Without a zone where the system writes its local time.
    flagged_late: bool = False

    @property
    def upload(self) -> int:
        return self.lms.upload if self.lms else 0


NOBODY = Identity("")


@dataclass(frozen=True)
class SystemName:
    """The part of a path that a system wrote."""

    system: System
    path: tuple[str, ...]
    at: int
    zipped: datetime | None = None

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
        zipped = self.zipped if self.system == "moodle" else None
        return Lms(system=self.system, id=user, prefix=name[:end], filename=name[end:], zipped=zipped)


def id_key(value: str) -> str:
    """The same for an id before and after a spreadsheet has taken it for a number."""
    key = unicodedata.normalize("NFC", value).strip().casefold()
    return number[1] if (number := re.fullmatch(r"0*(\d+)(\.0+)?", key)) else key


def name_words(name: str) -> list[str]:
    """Without case, accents and punctuation."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", name) if not "\u0300" <= c <= "\u036f")
    return re.findall(r"[^\s_,.()-]+", re.sub("['\u2019]", "", letters).casefold())


def name_orders(name: str) -> set[str]:
    """`janedoe` and `doejane`, for either of "Jane Doe" and "Doe, Jane"."""
    words = name_words(name)
    return {"".join(words[at:] + words[:at]) for at in range(len(words))}
