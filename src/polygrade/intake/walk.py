"""Lists every file under a path on disk, inside zips too."""

import os
import stat
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from polygrade.intake import limits
from polygrade.intake.archives import list_archive
from polygrade.intake.entry import LINK, LONG_PATH, OWN_RESULTS, Entry, Listing, clutter_in

Skip = Callable[[Path], bool]  # Whether a folder holds our own results.


def walk(path: Path, skip: Skip) -> Listing:
    file, parts = _text(path.as_posix()), tuple(map(_text, Path(os.path.abspath(path)).parts))  # noqa: PTH100
    if path.is_dir():
        yield from _folder(path, Entry(file, parts, ()), skip)
        return
    for entry, content in _file(path, Entry(file, parts[:-1], parts[-1:]), path.stat()):
        in_zip = len(entry.parts) > 1
        yield replace(entry, above=parts, parts=entry.parts[1:]) if in_zip else entry, content


def _text(name: str) -> str:
    """A name on disk is UTF-8 whatever the locale says."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace"))


def _folder(path: Path, entry: Entry, skip: Skip) -> Listing:
    try:
        if entry.parts and skip(path):
            yield entry.dismiss(OWN_RESULTS)
            return
        children = [(child, child.lstat()) for child in sorted(path.iterdir())]
    except OSError as error:
        yield replace(entry, parts=entry.parts or ("",)).refuse(f"It cannot be read: {error.strerror}.")
        return
    for child, status in children:
        below = entry.below(_text(child.name))
        if clutter := clutter_in(child.name):
            yield below.dismiss(clutter)
        elif len("/".join(below.parts)) > limits.PATH_CHARACTERS:  # This also bounds the recursion.
            yield below.refuse(LONG_PATH, unsafe=True)
        elif stat.S_ISLNK(status.st_mode):
            yield below.refuse(LINK, unsafe=True)
        elif stat.S_ISDIR(status.st_mode):
            yield from _folder(child, below, skip)
        else:
            yield from _file(child, below, status)


def _file(path: Path, entry: Entry, status: os.stat_result) -> Listing:
    if not stat.S_ISREG(status.st_mode):
        yield entry.refuse("It is not an ordinary file.", unsafe=True)
    elif entry.suffix == ".zip":
        yield from list_archive(path, entry, status.st_size)
    else:
        yield entry.read(status.st_size, lambda: path.open("rb"))
