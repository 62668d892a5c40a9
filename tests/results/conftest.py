import tomllib

import pytest
from intake.downloads import zipped
from intake.messes import KINDS, as_one_line, clean

from polygrade.course.config import Config
from polygrade.course.course import Course
from polygrade.doors.class_run import grade_class


@pytest.fixture(scope="session")
def work(course):
    kinds = {kind: as_one_line(clean(course, kind)) for kind in KINDS}
    return kinds | {"features": course.handout_path("features").read_bytes(), "empty": b""}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture(scope="session")
def adjusted(course):
    """The course with other `settings`, such as due times and a late policy."""

    def changed(settings):
        config, added = course.config.model_dump(), tomllib.loads(settings)
        config["assignments"]["interaction"] |= added.pop("interaction", {})
        config = {key: value for key, value in config.items() if value is not None} | added
        return Course(course.root, Config.model_validate(config)) if settings else course

    return changed


@pytest.fixture
def run(adjusted, graders, work, tmp_path, out):
    """Grades a zip of {entry: kind of work} into `out`."""

    def graded(files, name="class.zip", roster=None, settings="", assignment=None):
        (tmp_path / name).write_bytes(zipped({entry: work[kind] for entry, kind in files.items()}))
        return grade_class(
            graders, adjusted(settings), [tmp_path / name], out, roster and [roster], assignment=assignment
        )

    return graded
