"""One file of a download, and the rules for reading it that folders and zips share."""

import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import IO

from polygrade.intake import limits

DAMAGE = (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error)
OPENED = {"", ".ipynb", ".py", ".json", ".txt", ".zip"}
OWN_RESULTS = "It belongs to polygrade's own results."
LINK = "It is a link, and links are never followed."
LONG_PATH = f"Its path is longer than the limit of {limits.PATH_CHARACTERS:,} characters."
_TOOL_FOLDERS = {"__MACOSX", "__pycache__", "node_modules", "site-packages"}

Place = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Entry:
    file: str  # As the user would name it. A zip is written like a folder.
    above: Place  # The absolute path of the folder or zip that the user named, or of a named file's.
    parts: Place  # The rest of the path.
    clutter: str | None = None  # Why it is nobody's work.
    refused: str | None = None  # Why it was not read, though it may be somebody's work.
    unsafe: bool = False
    # For each zip that it is in, outermost first: the length of the zip's path, and the time of its entry.
    zips: tuple[tuple[int, datetime | None], ...] = ()

    @property
    def path(self) -> Place:
        return (*self.above, *self.parts)

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def suffix(self) -> str:
        _, dot, ending = self.name.rpartition(".")
        return f".{ending.lower()}" if dot else ""

    def zipped(self, at: int) -> datetime | None:
        """The time of the entry whose name holds `path[at]`. A student's own zip, further in, has no say."""
        return next((time for depth, time in reversed(self.zips) if depth <= at), None)

    def below(self, *parts: str) -> Entry:
        return Entry("/".join((self.file, *parts)), self.above, (*self.parts, *parts), zips=self.zips)

    def refuse(self, cause: str, *, unsafe: bool = False) -> Found:
        return replace(self, refused=cause, unsafe=unsafe), None

    def dismiss(self, cause: str) -> Found:
        return replace(self, clutter=cause), None

    def read(self, size: int, opener: Callable[[], IO[bytes]]) -> Found:
        if self.suffix not in OPENED:
            return self, None
        if size > limits.NOTEBOOK_BYTES:
            return self.refuse(limits.too_large(size))
        try:
            with opener() as stream:
                return self, stream.read(size + 1)
        except DAMAGE as error:
            return self.refuse(f"It cannot be read ({error}).")


Found = tuple[Entry, bytes | None]  # With its content, if it could be a notebook or a receipt.
Listing = Iterator[Found]


def clutter_in(*names: str) -> str | None:
    hidden = any(name.startswith(".") or name in _TOOL_FOLDERS for name in names)
    return "A program made it for its own use." if hidden else None
