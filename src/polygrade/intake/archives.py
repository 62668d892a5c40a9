"""Lists the files of a zip, within limits. Nothing is unpacked under a name that an archive chose."""

import re
import shutil
import stat
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from polygrade.intake import limits
from polygrade.intake.entry import DAMAGE, LINK, LONG_PATH, OPENED, OWN_RESULTS, Entry, Listing, clutter_in

_GRADED_COPY = re.compile(r"(^|/)notebooks/\w+/[^/]+\.[0-9a-f]{16}\.ipynb$")


@dataclass
class _Budget:
    """What is left for one archive and all those inside it."""

    size: int
    entries: int


def list_archive(path: Path, entry: Entry, size: int) -> Listing:
    allowance = limits.DOWNLOAD_ALLOWANCE + limits.UNPACKED_PER_BYTE * size
    return _archive(path, entry, [_Budget(allowance, limits.ARCHIVE_ENTRIES)])


def _open(source: Path | IO[bytes]) -> ZipFile:
    # macOS writes UTF-8 names without the flag that says so. Old Windows tools write code page 437.
    try:
        return ZipFile(source, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(source)


def _archive(source: Path | IO[bytes], entry: Entry, budgets: list[_Budget]) -> Listing:
    try:
        archive = _open(source)
    except DAMAGE as error:
        yield entry.refuse(f"It cannot be opened as a zip ({error}). It may be cut short.")
        return
    with archive:
        members = [member for member in archive.infolist() if not member.filename.endswith(("/", "\\"))]
        if not members:
            yield entry.refuse("The zip is empty.")
        elif len(members) > min(budget.entries for budget in budgets):
            cause = f"Its {len(members):,} files pass the limit of {limits.ARCHIVE_ENTRIES:,} for a download."
            yield entry.refuse(cause)
        else:
            for budget in budgets:
                budget.entries -= len(members)
            for member in members:
                yield from _member(archive, member, entry, budgets)


def _member(archive: ZipFile, member: ZipInfo, parent: Entry, budgets: list[_Budget]) -> Listing:
    name = unicodedata.normalize("NFC", member.filename).replace("\\", "/")
    parts = [part for part in name.split("/") if part not in ("", ".")] or ["unnamed"]
    entry = replace(parent.below(*parts), zips=(*parent.zips, (len(parent.path), _time(member))))
    if len(name) > limits.PATH_CHARACTERS:
        yield parent.below(name[:50]).refuse(LONG_PATH, unsafe=True)
    elif ".." in parts or re.match("/|[A-Za-z]:/", name):
        yield entry.refuse("Its path points outside the archive.", unsafe=True)
    elif clutter := clutter_in(*parts):
        yield entry.dismiss(clutter)
    elif _GRADED_COPY.search(name):
        yield entry.dismiss(OWN_RESULTS)
    elif stat.S_ISLNK(member.external_attr >> 16):
        yield entry.refuse(LINK, unsafe=True)
    elif entry.suffix not in OPENED:
        yield entry, None
    elif cause := _refusal(member, entry, budgets):
        yield entry.refuse(cause)
    else:
        for budget in budgets:
            budget.size -= member.file_size
        if entry.suffix == ".zip":
            yield from _inner_archive(archive, member, entry, budgets)
        else:
            yield entry.read(member.file_size, lambda: archive.open(member))


def _time(member: ZipInfo) -> datetime | None:
    """A program that knows no time writes 1980, or zeros."""
    with suppress(ValueError):
        if member.date_time[0] > 1980:
            return datetime(*member.date_time)
    return None


def _refusal(member: ZipInfo, entry: Entry, budgets: list[_Budget]) -> str | None:
    if member.flag_bits & 1:
        return "It is protected by a password."
    # zipfile cannot bound the memory that the other methods take.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "It is compressed by an unusual method. Zip it again with the ordinary one, Deflate."
    room = min(budget.size for budget in budgets)
    if entry.suffix == ".zip":
        if len(budgets) >= limits.ARCHIVE_DEPTH:
            return f"Zips are nested deeper than the limit of {limits.ARCHIVE_DEPTH}."
        room = min(room, _inner_allowance(member))
    elif member.file_size > limits.NOTEBOOK_BYTES:
        return limits.too_large(member.file_size)
    if member.file_size > room:
        return "Its archive unpacks to more than the limit for an archive of that size."
    return None


def _inner_allowance(member: ZipInfo) -> int:
    return limits.INNER_ARCHIVE_ALLOWANCE + limits.UNPACKED_PER_BYTE * member.compress_size


def _inner_archive(archive: ZipFile, member: ZipInfo, entry: Entry, budgets: list[_Budget]) -> Listing:
    with SpooledTemporaryFile(32 * limits.MB) as copy:
        try:
            with archive.open(member) as stream:
                shutil.copyfileobj(stream, copy)
        except DAMAGE as error:
            yield entry.refuse(f"It cannot be read ({error}).")
            return
        yield from _archive(copy, entry, [*budgets, _Budget(_inner_allowance(member), budgets[-1].entries)])
