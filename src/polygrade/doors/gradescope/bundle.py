"""Builds the autograder zip: two scripts, the course, this engine, and the versions of its libraries."""

import io
import re
import sys
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import polygrade
from polygrade.authoring.copies import course_files, files_in
from polygrade.course.course import Course
from polygrade.errors import UserError

_SCRIPTS = ("setup.sh", "run_autograder")
_NOT_FOR_GRADING = ("nbgrader", "nbclient")  # They would bring all of JupyterLab.


def autograder_zip(course: Course, assignment: str) -> bytes:
    if course.practice:
        raise UserError(
            "The bundled course's seed is public. Make your own course with `polygrade init DIR`."
        )
    course.lesson(assignment)
    engine = Path(polygrade.__file__).parent
    files = {
        **{name: Path(__file__).with_name(name).read_bytes().replace(b"\r\n", b"\n") for name in _SCRIPTS},
        "assignment": f"{assignment}\n".encode(),
        "python-version": f"{sys.version_info.major}.{sys.version_info.minor}\n".encode(),
        "requirements.txt": "".join(f"{line}\n" for line in _requirements()).encode(),
        **{f"engine/polygrade/{p.relative_to(engine).as_posix()}": p.read_bytes() for p in files_in(engine)},
        **{f"course/{path.as_posix()}": data for path, data in course_files(course).items()},
    }
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, (0o100755 if name in _SCRIPTS else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _requirements() -> Iterator[str]:
    """Each at the version installed here, so that Gradescope gives the scores that this machine does."""
    for requirement in metadata.requires("polygrade") or []:
        name = re.split(r"[^\w.-]", requirement)[0]
        if "extra ==" not in requirement and name not in _NOT_FOR_GRADING:
            try:
                yield f"{name}=={metadata.version(name)}"
            except metadata.PackageNotFoundError:  # It is for Linux only.
                yield requirement
