"""The error for a file of the output folder that cannot be written."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from polygrade.errors import UserError


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(
            f"{path} cannot be written: {error.strerror}. No stored result is lost. "
            "Make room on the disk, or close the file if it is open, and run the same command again."
        ) from None
