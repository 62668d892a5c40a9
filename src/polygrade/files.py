"""Writes a file so that a reader finds the old content or the new, never a part."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from polygrade.errors import UserError

EXPORTS = "export"  # Within the results folder.


def write_atomically(path: Path, content: str | bytes, *, durable: bool = True) -> None:
    """Replace `path`. Skip the wait for the disk (`durable=False`) only for files that can be made again."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            if path.is_file():
                shutil.copymode(path, draft)  # What was private stays so.
            file.write(content.encode() if isinstance(content, str) else content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def refuse_edited(files: Mapping[Path, str | bytes]) -> None:
    """A file that is there and differs may have been edited."""
    for path, content in files.items():
        if path.exists() and path.read_bytes() != (content.encode() if isinstance(content, str) else content):
            raise UserError(f"{path} already exists and differs. Pass --force to replace it.")


def write_unless_edited(files: Mapping[Path, str | bytes], *, force: bool) -> None:
    """All or none."""
    if not force:
        refuse_edited(files)
    for path, content in files.items():
        write_atomically(path, content, durable=False)
