"""Writes the handouts of a course, and the quiz cells of its masters."""

import json
from dataclasses import dataclass
from pathlib import Path

from polygrade.course import layout
from polygrade.course.course import Course
from polygrade.course.data_files import holds_solutions, visible_files
from polygrade.course.earlier_cells import add_earlier_cells
from polygrade.course.lesson import given_cells, read_lesson
from polygrade.errors import UserError
from polygrade.files import write_atomically
from polygrade.handouts.generate import handout_text, refreshed_master_text
from polygrade.handouts.markers import refuse_faulty_markers
from polygrade.handouts.quiz_cells import quiz_was_edited
from polygrade.handouts.stamp import Stamp, stamped

_REPLACED = "replaced"  # Within the course: where `force` keeps what it replaces.
_EDITED_QUIZ = (
    "{path}: its quiz cells were edited, but come from the bank. Make the change in "
    f"{layout.QUIZZES}/, then replace them with `polygrade build --force`."
)
_EDITED_HANDOUT = (
    "{path} was edited after it was generated. Make the change in the master's folder, under "
    f"{layout.MASTERS}/, then replace this file with `polygrade build --force`."
)
_UNWANTED = (
    f"{{path}} must not be handed out: it holds solutions, or has left {layout.MASTERS}/. "
    "Move it away, or remove it with --force."
)


@dataclass(frozen=True)
class Change:
    path: Path
    content: bytes | None  # None removes the file.
    # Both are set if a person changed or added the file.
    keep_as: Path | None = None
    objection: str = ""


def pending_changes(course: Course, assignment: str, folder: Path | None = None) -> list[Change]:
    """What would bring the assignment up to date. `folder` stands in for its folder in exercises/."""
    master = course.master_path(assignment)
    folder = folder or course.handout_path(assignment).parent
    wanted = {folder / name: content for name, content in _generated(course, assignment).items()}
    stamp = Stamp.of(folder / master.name)

    def change(path: Path, content: bytes | None, *, generated: bool) -> Change:
        if generated:
            return Change(path, content)
        kept = course.root / _REPLACED / assignment / path.relative_to(folder)
        return Change(
            path, content, kept, (_UNWANTED if content is None else _EDITED_HANDOUT).format(path=path)
        )

    changes = [
        change(path, content, generated=not path.is_file() or stamp.vouches_for(path))
        for path, content in wanted.items()
        if not _holds(path, content)
    ]
    for path in visible_files(folder):
        if path not in wanted:
            copied = _holds(master.parent / path.relative_to(folder), path.read_bytes())
            if copied or stamp.lists(path) or holds_solutions(path):
                generated = copied or (stamp.lists(path) and stamp.vouches_for(path))
                changes.append(change(path, None, generated=generated))
    if refreshed := refreshed_master_text(course, assignment):
        kept = course.root / _REPLACED / layout.MASTERS / master.name
        edits = (kept, _EDITED_QUIZ.format(path=master)) if quiz_was_edited(master) else (None, "")
        changes.append(Change(master, refreshed.encode(), *edits))
    return changes


def build_handouts(
    course: Course, assignments: list[str], *, force: bool = False, folder: Path | None = None
) -> list[Change]:
    """Write what has changed, and nothing unless all of it can be written."""
    if course.practice:
        raise UserError("There is no course here to build. Make one with `polygrade init DIR`.")
    changes = [change for name in assignments for change in pending_changes(course, name, folder)]
    if not force and (objections := [change.objection for change in changes if change.keep_as]):
        raise UserError("\n".join([*objections, "Nothing was written."]))
    given = {name: _given_in(course.handout_path(name)) for name in assignments}
    for change in changes:
        if change.keep_as:
            write_atomically(change.keep_as, change.path.read_bytes())
        if change.content is None:
            change.path.unlink()
        else:
            write_atomically(change.path, change.content)
    for name, before in given.items():
        add_earlier_cells(course.earlier_cells_path(name), before - _given_in(course.handout_path(name)))
    return changes


def _given_in(handout: Path) -> frozenset[str]:
    return given_cells(handout) if handout.is_file() else frozenset()


def _generated(course: Course, assignment: str) -> dict[str, bytes]:
    course.assignment(assignment)
    refuse_faulty_markers(course, assignment)
    master = course.master_path(assignment)
    data = {
        path.relative_to(master.parent).as_posix(): path.read_bytes()
        for path in course.data_files(assignment)
    }
    text = handout_text(course, assignment)
    sources = "".join("".join(cell["source"]) for cell in json.loads(text)["cells"])
    if exercise := read_lesson(master, master).solved_in(sources):
        raise UserError(f"{master} holds the solution of {exercise} outside its markers. Remove that copy.")
    # The handout is written last, so that its stamp never describes data that is yet to be written.
    return {**data, master.name: stamped(text, master.name, data)}


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content
