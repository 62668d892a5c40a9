"""Lets a results folder find the gradebook that it belongs with. Folders without one never load nbgrader."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel, ValidationError

from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.files import write_atomically
lazy from polygrade.doors.nbgrader.gradebook import open_gradebook
lazy from polygrade.doors.nbgrader.marks import Formgrader
lazy from polygrade.doors.publish import Published

LINK = "gradebook.json"
SQLITE = "sqlite:///"


class _Link(BaseModel):
    db_url: str
    course_id: str


def link_gradebook(out: Path, db_url: str, course_id: str) -> None:
    if db_url.startswith(SQLITE):  # Relative, so that a copy of the course uses its own.
        db_url = SQLITE + os.path.relpath(Path(db_url.removeprefix(SQLITE)).resolve(), out.resolve())
    write_atomically(out / LINK, _Link(db_url=db_url, course_id=course_id).model_dump_json())


def _read_link(out: Path) -> tuple[str, str]:
    remedy = f"Restore it, or delete {out / LINK} to go on with the marks as they last were."
    try:
        link = _Link.model_validate_json((out / LINK).read_bytes())
    except ValidationError:
        raise UserError(f"{out / LINK} is damaged, and leads to Formgrader's marks. {remedy}") from None
    if not link.db_url.startswith(SQLITE):
        return link.db_url, link.course_id
    if not (path := (out.resolve() / link.db_url.removeprefix(SQLITE)).resolve()).is_file():
        raise UserError(f"{path} is missing, and holds Formgrader's marks. {remedy}")
    return f"{SQLITE}{path}", link.course_id


@contextmanager
def linked_formgrader(out: Path, course: Course) -> Iterator[Formgrader | None]:
    if not (out / LINK).is_file():
        yield None
        return
    with open_gradebook(*_read_link(out)) as gradebook:
        if not any(assignment.name in course.config.assignments for assignment in gradebook.assignments):
            raise UserError(f"{out} is not from the course in {course.root}. Name its course with --course.")
        yield Formgrader(gradebook, course, out)


def bring_in_marks(out: Path, course: Course) -> Published | None:
    """Make `out` and the gradebook agree on every mark and score, if `out` belongs with a gradebook."""
    with linked_formgrader(out, course) as formgrader:
        return formgrader.reconcile() if formgrader else None
