"""Copies a course out for an instructor. Nobody's file is overwritten."""

import re
import secrets
from collections.abc import Iterator
from pathlib import Path

import tomlkit

from polygrade.course import layout
from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.files import write_atomically


def copy_course(course: Course, folder: Path, *, force: bool, empty: bool = False) -> None:
    """An empty copy has the settings alone, and the name of its folder."""
    files = {folder / path: content for path, content in course_files(course).items()}
    config = tomlkit.parse(files[folder / layout.CONFIG_FILE].decode())
    config["seed"] = secrets.randbits(63)
    if empty:
        name = folder.resolve().name
        files = {path: _renamed(content, name) for path, content in files.items() if path.parent == folder}
        config["title"] = re.sub(r"[-_]", " ", name).capitalize()
        del config["assignments"]
    files[folder / layout.CONFIG_FILE] = (tomlkit.dumps(config).rstrip() + "\n").encode()
    if not force:
        refuse_to_overwrite(list(files), "Choose an empty folder, or replace the course there with --force.")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for path, content in files.items():
        write_atomically(path, content, durable=False)
    # A folder that was there before may be open to others.
    for part in (folder / name for name in layout.SECRET_PARTS):
        if not part.exists():
            part.mkdir()
        part.chmod(0o700 if part.is_dir() else 0o600)


def _renamed(settings: bytes, name: str) -> bytes:
    """nbgrader's exchange keeps courses apart by their ids."""
    course_id = re.sub(r"[^\w-]+", "-", name, flags=re.ASCII)
    return re.sub(rb'(?<=course_id = ")[^"]*', course_id.encode(), settings)


def refuse_to_overwrite(paths: list[Path], remedy: str) -> None:
    if taken := next((path for path in paths if path.exists()), None):
        raise UserError(f"{taken} already exists, so nothing was written. {remedy}")


def course_files(course: Course) -> dict[Path, bytes]:
    """By their paths within the course."""
    return {
        path.relative_to(course.root): path.read_bytes()
        for part in layout.COURSE_PARTS
        for path in files_in(course.root / part)
    }


def files_in(top: Path) -> Iterator[Path]:
    """Links to folders are followed. What is hidden or compiled is left out."""
    if top.is_file():
        yield top
    elif top.is_dir():
        for path in sorted(top.iterdir()):
            if not path.name.startswith((".", "__pycache__")):
                yield from files_in(path)
