"""A learner's copies of the handouts, and how far they have got. Their work is never overwritten."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from polygrade.authoring.copies import files_in
from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.files import write_atomically
from polygrade.intake.notebook import read_submission
from polygrade.results.store import load_results

_BLANK = re.compile(r"# YOUR CODE HERE\s+raise NotImplementedError")


@dataclass(frozen=True, order=True)
class Copy:
    """Of two copies of a lesson, the greater is the one that is being worked on."""

    begun: bool
    saved: float
    path: Path
    digest: str = ""


def copy_handouts(course: Course, folder: Path) -> dict[str, Copy]:
    """Gives the lessons in teaching order. One that is already there is kept, whatever it is now called."""
    found, lessons, files = _copies_in(folder, course), dict[str, Copy](), dict[Path, bytes]()
    for number, assignment in enumerate(course.config.assignments, 1):
        handout = course.handout_path(assignment)
        if not handout.is_file():
            raise UserError(f"{handout} is missing. Run `polygrade build` in that course.")
        lessons[assignment] = found.get(assignment) or Copy(False, 0, folder / f"{number}-{handout.name}")
        for path in files_in(handout.parent):
            copy = lessons[assignment].path if path == handout else folder / path.relative_to(handout.parent)
            if files.setdefault(copy, content := path.read_bytes()) != content:
                raise UserError(f"{path} has the name of another lesson's file. Rename one of the two.")
    for path, content in files.items():
        if not path.exists():
            write_atomically(path, content)
    return lessons


def lesson_to_go_on_with(lessons: dict[str, Copy], results: Path) -> Copy | None:
    """The last one worked on or, if that has full marks, the next without them. None when all have."""
    finished = set()
    with suppress(UserError):  # Nothing has been graded yet.
        finished = {
            (result.assignment, sign)
            for result in load_results(results)
            if result.score is not None and result.score >= (result.max_score or 0)
            for sign in (Path(result.file).name, result.digest)  # It may have been edited since, or renamed.
        }
    order = list(lessons.items())
    last = max(order, key=lambda lesson: lesson[1].saved if lesson[1].begun else 0)
    onward = order[order.index(last) :] + order
    for name, copy in onward:
        if not copy.begun or finished.isdisjoint([(name, copy.path.name), (name, copy.digest)]):
            return copy
    return None


def _copies_in(folder: Path, course: Course) -> dict[str, Copy]:
    copies: dict[str, Copy] = {}
    for path in filter(Path.is_file, folder.glob("[!.]*.ipynb")):
        notebook = read_submission(path.read_bytes(), path.name, "", course)
        if assignment := notebook.assignment:
            left = _blanks(cell.source for cell in notebook.cells)
            begun = not notebook.problem and left < _blanks(course.lesson(assignment).stubs)
            copy = Copy(begun, path.stat().st_mtime, path, notebook.digest)
            # A notebook of notes may bear a lesson's name. A damaged lesson still has its number.
            if not notebook.problem or path.match(f"[0-9]*-{assignment}.ipynb"):
                copies[assignment] = max(copy, copies.get(assignment, copy))
    return copies


def _blanks(sources: Iterable[str]) -> int:
    """Counted, and not compared with the handout, whose wording may be newer than the copy's."""
    return sum(len(_BLANK.findall(source)) for source in sources)
