"""Where an nbgrader course and the polygrade course inside it keep their parts."""

import logging
import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cached_property
from glob import glob
from pathlib import Path
from typing import Any

from nbgrader.converters import NbGraderException
from traitlets import Integer, Unicode
from traitlets.config import Configurable
lazy from nbgrader.apps.baseapp import NbGrader
lazy from nbgrader.exchange.default import Exchange

from polygrade.course.course import Course
from polygrade.doors.nbgrader.gradebook import open_gradebook
from polygrade.doors.nbgrader.link import SQLITE
from polygrade.errors import UserError
from polygrade.reports.wording import one_line


class Polygrade(Configurable):
    course = Unicode(help="The folder of course.toml, from the root of the nbgrader course.").tag(config=True)
    jobs = Integer(None, min=1, allow_none=True, help="Notebooks graded at once.").tag(config=True)


class Site:
    """An nbgrader course, as an app or converter of nbgrader's has it configured."""

    def __init__(self, owner: Any) -> None:
        self.folders = owner.coursedir
        self.config = owner.config
        self.settings = Polygrade(config=owner.config)
        self.root = Path(self.folders.root).resolve()
        self.results = self.root / "results"

    @cached_property
    def course(self) -> Course:
        return Course.at(self.root / self.settings.course)

    def gradebook(self) -> AbstractContextManager[Any]:
        return open_gradebook(self.folders.db_url, self.folders.course_id)

    def excludes(self, student: str) -> bool:
        return student in self.folders.student_id_exclude.split(",")

    def folder(self, step: str, student: str, assignment: str) -> Path:
        """`step` is source, release, submitted, autograded or feedback."""
        return Path(self.folders.format_path(getattr(self.folders, f"{step}_directory"), student, assignment))

    def owns(self, assignment: str) -> bool:
        if assignment not in self.course.config.assignments:
            return False
        source, master = self.folder("source", ".", assignment), self.course.master_path(assignment).parent
        if source.exists() and source.resolve() != master.resolve():
            raise UserError(
                f"{source} has the name of an assignment in course.toml, but is not {master}. "
                "If it is a copy, replace it with a link. If it is another assignment, rename one of the two."
            )
        return True

    def find(self, step: str) -> dict[str, list[str]]:
        """By assignment, the students that the running command names and that have a folder for `step`."""
        directory = getattr(self.folders, f"{step}_directory")
        wanted = self.folders.format_path(directory, self.folders.student_id, self.folders.assignment_id)
        found: dict[str, list[str]] = {}
        for path in sorted(glob(wanted)):  # noqa: PTH207
            student, assignment = self.place(step, path)
            if Path(path).is_dir():
                found.setdefault(assignment, []).append(student)
        return found

    def place(self, step: str, folder: str) -> tuple[str, str]:
        """The student and the assignment of a folder."""
        directory = getattr(self.folders, f"{step}_directory")
        pattern = self.folders.format_path(directory, "(?P<student>.*)", "(?P<assignment>.*)", escape=True)
        found = re.match(pattern, folder)
        assert found
        return found["student"], found["assignment"]

    def secrets(self) -> list[Path]:
        """Each is named, because nbgrader lets any of them lie outside the course."""
        steps = ("source", "submitted", "autograded", "feedback", "solution")
        paths = [self.root / getattr(self.folders, f"{step}_directory") for step in steps]
        paths.append(Path(self.config.Exchange.get("root", Exchange.root.default_value)))
        if self.folders.db_url.startswith(SQLITE):
            paths.append(Path(self.folders.db_url.removeprefix(SQLITE)))
        return [self.root, self.results, *paths]


def site_at(root: Path) -> Site:
    """For a command of ours: the configuration that nbgrader would load in `root`."""
    app = NbGrader(log_level=logging.ERROR)
    app.initialize([], root=str(root.resolve()))
    site = Site(app)
    if not site.settings.course:
        raise UserError(
            f"No nbgrader_config.py in {root.resolve()} turns polygrade on. Run this where you run nbgrader."
        )
    return site


def warn(log: logging.Logger, lines: Iterable[str]) -> None:
    for line in lines:
        log.warning("%s", one_line(line))


@contextmanager
def reported(log: logging.Logger) -> Iterator[None]:
    """Fails as nbgrader's converters do, which its commands show without a traceback."""
    try:
        yield
    except (UserError, OSError) as error:
        log.error("%s", error)
        raise NbGraderException(str(error)) from None
