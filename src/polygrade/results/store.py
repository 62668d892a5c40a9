"""Where results are in the output folder, and the format of results.json."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from polygrade.errors import UserError
from polygrade.results.marks import NO_CELLS, Finder, Mark, apply_marks
from polygrade.results.marks_file import MarksFile
from polygrade.results.model import CheckResult, Result

FORMAT = 1
RESULTS = "results.json"
UNFINISHED = "UNFINISHED.txt"


@dataclass(frozen=True)
class Absentee:
    """Somebody in the roster who handed in nothing."""

    name: str
    ids: dict[str, str]

    @property
    def student(self) -> str:
        """A login says more than a number."""
        return min(self.ids.values(), key=str.isdecimal, default=self.name)


@dataclass
class Stored:
    results: list[Result] = field(default_factory=list)
    missing: dict[str, list[Absentee]] = field(default_factory=dict)  # By assignment.
    other_marks: list[Mark] = field(default_factory=list)  # From outside marks.csv, such as Formgrader.
    points: dict[str, float] = field(default_factory=dict)  # Each assignment's total.

    @property
    def missing_names(self) -> dict[str, list[str]]:
        return {
            assignment: [person.name or person.student for person in people]
            for assignment, people in self.missing.items()
        }

    @property
    def absent(self) -> list[Result]:
        """A result with no file for each of the missing, so that they are found as the others are."""
        return [
            Result(
                file="",
                student=person.student,
                name=person.name,
                roster=person.ids,
                assignment=assignment,
                status="ungraded",
                reason="Nothing was handed in.",
                practice=all(result.practice for result in self.results[:1]),
                digest=NO_CELLS,
            )
            for assignment, people in self.missing.items()
            for person in people
        ]

    def admit_marked(self, marks: Sequence[Mark]) -> None:
        """Somebody who handed in nothing gets a result once they are given a final score."""
        if not (absent := self.absent if marks else []):
            return
        finder = Finder([*absent, *self.results])
        found = (finder.find(mark.student, mark.assignment) for mark in marks if not mark.exercise)
        marked = {id(match[0]) for match in found if len(match) == 1}
        for result in absent:
            if id(result) in marked and result.assignment:
                self.missing[result.assignment].remove(Absentee(result.name or "", result.roster))
                self.results.append(result)


class _Version(msgspec.Struct):
    format: int


class _Document(_Version):
    results: list[msgspec.Raw]
    missing: dict[str, list[Absentee]] = msgspec.field(default_factory=dict)
    other_marks: list[Mark] = msgspec.field(default_factory=list)
    points: dict[str, float] = msgspec.field(default_factory=dict)


def file_stem(student: str) -> str:
    """A file name that is legal, and that no other id shares, on every file system and in every locale."""
    reserved = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", student.partition(".")[0])
    if re.fullmatch(r"[a-z0-9][a-z0-9_.-]{0,79}", student) and not reserved:
        return student
    letters = unicodedata.normalize("NFKD", student).encode("ascii", "ignore").decode()
    readable = "_".join(re.findall(r"[A-Za-z0-9]+", letters))[:60] or "student"
    return f"{readable}~{hashlib.sha256(student.encode()).hexdigest()[:10]}"


def _place(result: Result) -> str:
    return f"{result.assignment or '_unknown'}/{file_stem(result.student)}"


def feedback_path(result: Result) -> str:
    """Where the student's page is, from the output folder. It is also a valid relative link."""
    return f"feedback/{_place(result)}.html"


def notebook_path(result: Result) -> str:
    """Where the cells that were graded are kept, for an appeal."""
    return f"notebooks/{_place(result)}.{result.digest}.ipynb"


def replaced_path(result: Result) -> str:
    return f"replaced/{_place(result)}.{result.digest}.json"


def was_replaced(folder: Path, assignment: str | None, digest: str | None) -> bool:
    """Whether a notebook with these cells once had a result."""
    return any(folder.glob(f"replaced/{assignment}/*.{digest}.json"))


def load_results(folder: Path) -> list[Result]:
    """The results of every assignment, with marks.csv as it is now, by assignment and student."""
    return load_stored(folder).results


def load_stored(folder: Path) -> Stored:
    if (folder / UNFINISHED).exists():
        raise UserError(
            f"A run into {folder} has not finished. Let it finish, or run the same command again. "
            f"{folder / UNFINISHED} names its files."
        )
    require_results(folder)
    stored = read_stored(folder)
    stored.admit_marked(marks := MarksFile(folder).marks())
    stored.results, _ = apply_marks(stored.results, marks + stored.other_marks, stored.points)
    return stored


def require_results(folder: Path) -> None:
    if not (folder / RESULTS).is_file():
        raise UserError(
            f"{folder} holds no results. Run `polygrade grade` first, or name the folder with --out."
        )


def read_stored(folder: Path) -> Stored:
    """results.json as it was written, or nothing if there is none yet."""
    path = folder / RESULTS
    if not path.exists():
        return Stored()
    content, share = path.read_bytes(), Sharer()
    try:
        if (version := msgspec.json.decode(content, type=_Version).format) != FORMAT:
            raise UserError(
                f"{path} has format {version}, and this polygrade reads {FORMAT}. Upgrade polygrade."
            )
        document = msgspec.json.decode(content, type=_Document)
        results = [share(Result.model_validate_json(bytes(raw))) for raw in document.results]
    except (msgspec.DecodeError, ValueError) as error:
        raise UserError(
            f"{path} is not a file of results, or has been edited ({str(error).splitlines()[0]}). "
            "Move it away and grade again. The marks in marks.csv will be kept."
        ) from None
    return Stored(results, document.missing, document.other_marks, document.points)


def stored_json(stored: Stored) -> Iterator[bytes]:
    """results.json in pieces, a result to a line, so that a large class is never held twice."""
    head = {"format": FORMAT, **{key: value for key, value in vars(stored).items() if key != "results"}}
    yield msgspec.json.encode(head)[:-1] + b',"results":'
    yield from json_list(result.model_dump_json().encode() for result in stored.results)
    yield b"}\n"


def json_list(items: Iterable[bytes]) -> Iterator[bytes]:
    yield b"["
    for place, item in enumerate(items):
        yield (b",\n" if place else b"\n") + item
    yield b"\n]"


class Sharer:
    """Makes equal checks one object. Most of a class's checks are the same few dozen passes."""

    def __init__(self) -> None:
        self._checks: dict[tuple[object, ...], CheckResult] = {}

    def __call__(self, result: Result) -> Result:
        for exercise in result.exercises:
            exercise.checks[:] = map(self._shared, exercise.checks)
        return result

    def _shared(self, check: CheckResult) -> CheckResult:
        known = self._checks.setdefault((check.id, check.status, check.message, *check.facts.values()), check)
        return known if known == check else check
