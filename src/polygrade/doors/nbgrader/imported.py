"""Brings a learning system's download into submitted/, and remembers where each file came from."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from nbgrader.utils import rmtree
from pydantic import BaseModel, TypeAdapter, ValidationError

from polygrade.course.course import Course
from polygrade.doors.hand_ins import read_paths
from polygrade.doors.nbgrader.settings import Site
from polygrade.errors import UserError
from polygrade.files import write_atomically
from polygrade.intake.attempts import HandIn
from polygrade.intake.identity import Lms
from polygrade.intake.notebook import notebook_text, read_submission
from polygrade.intake.systems import TIMESTAMP_FILE
from polygrade.results.store import file_stem

# Outside every student's folder, where nobody can hand in one of their own.
_ORIGINS_FILE = ".imported.json"
# nbgrader puts an id into paths, globs and links as it is.
_USABLE_ID = re.compile(r"\w([\w .@+-]{0,78}\w)?")


class Origin(BaseModel):
    """What a gradebook needs in order to take the grade back, and nbgrader has no place for."""

    file: str
    digest: str
    name: str | None
    lms: Lms | None
    roster: dict[str, str]
    flagged_late: bool
    problem: str | None  # Why it cannot be graded, which the file alone may no longer show.


Origins = dict[str, dict[str, Origin]]  # By assignment and student.
_ORIGINS = TypeAdapter(Origins)


@dataclass
class Imported:
    written: dict[str, list[str]] = field(default_factory=dict)  # The students, by assignment.
    unchanged: int = 0
    refused: int = 0
    attention: list[str] = field(default_factory=list)


def _origins_path(site: Site) -> Path:
    return Path(site.root, site.folders.submitted_directory, _ORIGINS_FILE)


def read_origins(site: Site) -> Origins:
    path = _origins_path(site)
    try:
        return _ORIGINS.validate_json(path.read_bytes()) if path.exists() else {}
    except ValidationError:
        raise UserError(f"{path} is damaged. Delete it, and import each download again.") from None


def import_download(site: Site, paths: Sequence[Path], rosters: Sequence[Path], force: bool) -> Imported:
    found = read_paths(paths, site.course, rosters, keep_originals=True)
    origins, done = read_origins(site), Imported(attention=[*found.attention, *found.doubts.values()])
    with site.gradebook() as gradebook:
        enrolled = {student.lms_user_id: student.id for student in gradebook.students if student.lms_user_id}
        known = {student.id for student in gradebook.students}
        for file in found.hand_ins:
            student, assignment = _student_id(file, enrolled), file.submission.assignment
            if assignment is None or file.meant_for:
                cause = (
                    file.submission.problem or f"It is {assignment}, unlike the rest. Import it by itself."
                )
                done.attention.append(f"{student}: {file.entry.file} was not imported. {cause}")
                continue
            if origin := _place(site, file, student, assignment, force, done):
                earlier = origins.setdefault(assignment, {}).get(student)
                if earlier and not file.person:
                    origin.name, origin.roster = earlier.name or origin.name, earlier.roster
                if earlier and origin.lms and origin.lms.system == "nbgrader":
                    continue
                origins[assignment][student] = origin
                if origin != earlier and (graded := site.folder("autograded", student, assignment)).exists():
                    rmtree(str(graded))  # So that autograde takes it up again.
                if student not in known:
                    gradebook.add_student(student, last_name=origin.name)
                    known.add(student)
    write_atomically(_origins_path(site), _ORIGINS.dump_json(origins))
    return done


def _student_id(file: HandIn, enrolled: dict[str, str]) -> str:
    student, lms = file.identity.student, file.identity.lms
    if lms and lms.system == "nbgrader":
        return student
    # Moodle's number is not a user's id: it changes with the assignment.
    if lms and lms.system != "moodle" and lms.id in enrolled:
        return enrolled[lms.id]
    return student if _USABLE_ID.fullmatch(student) else file_stem(student)


def _place(
    site: Site, file: HandIn, student: str, assignment: str, force: bool, done: Imported
) -> Origin | None:
    folder, content = site.folder("submitted", student, assignment), file.original or b""
    if file.entry.suffix == ".py" and file.submission.cells:
        content = notebook_text(file.submission.cells).encode()
    notebook = folder / f"{assignment}.ipynb"
    same = notebook.is_file() and notebook.read_bytes() == content
    if notebook.exists() and not same and not force:
        done.refused += 1
        done.attention.append(f"{student}: {notebook} differs from {file.entry.file}. --force replaces it.")
        return None
    if problem := file.submission.problem:
        done.attention.append(f"{student}: {file.entry.file} cannot be graded. {problem}")
    if same:
        done.unchanged += 1
    else:
        write_atomically(notebook, content, durable=False)
        done.written.setdefault(assignment, []).append(student)
    in_place = Path(file.entry.file).resolve().is_relative_to(folder.resolve())
    if (time := file.identity.handed_in) and not in_place:
        write_atomically(folder / TIMESTAMP_FILE, _timestamp(time, site.course, assignment), durable=False)
    return Origin(
        file=file.entry.file,
        digest=read_submission(content, notebook.name, student, site.course, assignment).digest,
        name=(file.person and file.person.name) or file.identity.name,
        lms=file.identity.lms,
        roster=file.person.ids if file.person else {},
        flagged_late=file.identity.flagged_late,
        problem=problem,
    )


def _timestamp(time: datetime, course: Course, assignment: str) -> str:
    """A learning system writes the course's local time."""
    due, zone = course.assignment(assignment).due, course.config.time_zone
    local = ZoneInfo(zone) if zone else due.tzinfo if due else UTC
    return f"{time.replace(tzinfo=time.tzinfo or local).astimezone(UTC):%Y-%m-%d %H:%M:%S.%f} UTC"
