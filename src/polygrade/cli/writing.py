"""Writes a file that a command makes, unless that would lose a user's own."""

from pathlib import Path

from polygrade.errors import UserError
from polygrade.files import write_atomically


def write_unless_edited(path: Path, content: bytes, *, force: bool) -> None:
    if not force and path.exists() and path.read_bytes() != content:
        raise UserError(f"{path} already exists and differs. Pass --force to replace it.")
    write_atomically(path, content, durable=False)
