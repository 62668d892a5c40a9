"""What a grader asks of a student process. These are pickled, which is safe in this direction only."""

import io
import pickle
import re
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any, Literal

from polygrade.course.layout import GRADERS

# A cell's number, and the first line of a statement in it; line 0 is parsing the cell.
Step = tuple[int, int]
Mode = Literal["call", "read", "changes", "functions", "figures"]

CELL_FILE = re.compile(r"<cell (\d{1,9})>")


def cell_file(number: int) -> str:
    return f"<cell {number}>"


@dataclass(frozen=True)
class CodeCell:
    number: int
    source: str
    # Set for a cell that equals a demonstration: it runs only if a cell that runs mentions one of these.
    binds: frozenset[str] | None = None


@dataclass(frozen=True)
class Load:
    setup: tuple[str, ...]
    cells: tuple[CodeCell, ...]
    files: dict[str, bytes]
    skip: frozenset[Step] = frozenset()  # What stopped the process on an earlier try.
    definitions_only: bool = False
    paced: bool = False  # Each step waits for a Proceed.


@dataclass(frozen=True)
class Proceed:
    """Take the step that was announced."""


@dataclass(frozen=True)
class Begin:
    """Start an exercise: in a fork, unless nothing will need the loaded notebook afterwards."""

    fork: bool


@dataclass(frozen=True)
class End:
    """Leave the exercise's fork."""


@dataclass(frozen=True)
class Reference:
    """An object in the student's process: a path of attributes from a handle, or from the notebook itself."""

    handle: int | None
    path: tuple[str, ...]


@dataclass(frozen=True)
class Probe:
    """A function of the grader's that must run beside the student's objects. The student could read it."""

    name: str
    source: str


@dataclass(frozen=True)
class Invoke:
    target: Reference | Probe
    mode: Mode
    args: tuple[object, ...]
    kwargs: dict[str, object]


Request = Load | Proceed | Begin | End | Invoke


@cache
def _is_a_grader(module: str) -> bool:
    file = getattr(sys.modules.get(module), "__file__", None)
    return file is not None and Path(file).parent.name == GRADERS


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        """The student's process cannot import a grader, and would seem to have crashed in trying."""
        if isinstance(value, (type, FunctionType)) and _is_a_grader(value.__module__):
            raise TypeError(f"`{value.__name__}` is defined among the graders. Pass plain data instead.")
        return NotImplemented


def encode_request(request: Request) -> bytes:
    # Protocol 5 would carry an array's read-only flag along.
    _Pickler(encoded := io.BytesIO(), protocol=4).dump(request)
    return encoded.getvalue()
