"""Changes the output folder all at once or not at all, and lets only one command do so at a time.

New files are drafted in a hidden folder and moved into place when all are whole. So an interruption or a
full disk leaves the results of the last whole run, and UNFINISHED.txt says that a later one did not end.
"""

import hashlib
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from polygrade.errors import UserError
from polygrade.files import EXPORTS, write_atomically
from polygrade.results.store import RESULTS, UNFINISHED
from polygrade.results.writing import writing

SCORES = "scores.csv"
FILES = "files.csv"
SUMMARY = "summary.txt"
MARKING = "(polygrade mark)"  # These two stand in UNFINISHED.txt for a run that has no files.
REGRADING = "(polygrade regrade)"
_SIGN = ".polygrade"  # It lists digests of the names and the contents of the editable files that we wrote.
_EDITABLE = (".html", SCORES)
_LOCK = ".polygrade.lock"
_DRAFTS = ".drafts"
_KEPT_FOR_GOOD = ("notebooks/", "replaced/", _SIGN)  # These only grow, so they can go in before results.json.
_OWN_NAMES = (SCORES, FILES, SUMMARY, "report.html", "feedback", "notebooks", "replaced", _DRAFTS)
_UNFINISHED_TEXT = """\
The grading of the files below has not finished, so the results in this folder do not include it.
Run the same command again to complete it. To go on without it, delete this file.

"""


def is_output(folder: Path) -> bool:
    """Whether `folder` holds results, and so nothing that a student handed in."""
    return (folder / _SIGN).exists() or (folder.name in _OWN_NAMES and (folder.parent / _SIGN).exists())


def kept_rosters(folder: Path) -> list[Path]:
    """A copy of each roster that was given, the newest first. Version 0.3.0 kept one, as .roster.csv."""
    return sorted(folder.glob(".roster*.csv"), reverse=True)


class OutputFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.drafts = path / _DRAFTS
        self._drafted: dict[str, None] = {}
        self.edited: dict[str, str] = {}  # The files that somebody has changed, and where each is kept.
        self._written = {_digest(SCORES.encode()), *(path / _SIGN).read_text("ascii", "replace").split()}
        # Version 0.3.0 kept a copy of each export, in place of its digest.
        self._written |= {_digest(copy.read_bytes()) for copy in path.glob(f"{EXPORTS}/.*.written")}
        self._signed = set(self._written)
        marker = path / UNFINISHED
        self.interrupted = marker.exists()
        lines = marker.read_text(encoding="utf-8", errors="replace").splitlines() if self.interrupted else []
        self.unfinished = [line for line in lines if line not in _UNFINISHED_TEXT.splitlines()]

    def begin(self, inputs: Iterable[str]) -> None:
        self._record(list(dict.fromkeys([*self.unfinished, *inputs])))

    def draft(self, name: str, content: str | Iterable[bytes]) -> None:
        if isinstance(content, str) and (name.endswith(_EDITABLE) or name.startswith(EXPORTS)):
            self.keep_if_edited(name)
            self._signed |= {_digest(name.encode()), _digest(content.encode())}
        path = self.drafts / name
        with writing(self.path / name):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("wb") as file:
                file.writelines([content.encode()] if isinstance(content, str) else content)
                if name == RESULTS:
                    file.flush()
                    os.fsync(file.fileno())
        self._drafted[name] = None

    def keep_rosters(self, contents: list[bytes]) -> None:
        kept = kept_rosters(self.path)
        if [path.read_bytes() for path in kept[: len(contents)]] != contents[::-1]:
            last = int(kept[0].stem.removeprefix(".roster") or 0) if kept else 0
            for number, content in enumerate(contents, last + 1):
                self.draft(f".roster{number:05}.csv", [content])

    def keep_if_edited(self, name: str) -> None:
        path = self.path / name
        is_ours = _digest(name.encode()) in self._written or name.startswith(EXPORTS)
        if not (is_ours and path.is_file()):
            return
        if (digest := _digest(content := path.read_bytes())) not in self._written:
            stem, _, suffix = name.rpartition(".")
            self.edited[name] = f"replaced/{stem}.{digest}.{suffix}"
            self.draft(self.edited[name], [content])

    def commit(self, inputs: Iterable[str], obsolete: Iterable[str] = ()) -> None:
        """Move the drafts into place, and record that `inputs` are done."""
        self.draft(_SIGN, "\n".join(sorted(self._signed)))
        for name in sorted(
            self._drafted, key=lambda name: (not name.startswith(_KEPT_FOR_GOOD), name != RESULTS)
        ):
            with writing(self.path / name):
                (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                (self.drafts / name).replace(self.path / name)
        for name in obsolete:
            (self.path / name).unlink(missing_ok=True)
        self._drafted.clear()
        done = {*inputs, MARKING}  # After an interruption, any run writes every page again.
        self._record([line for line in self.unfinished if line not in done])

    def _record(self, unfinished: list[str]) -> None:
        self.unfinished = unfinished
        with writing(self.path / UNFINISHED):
            if unfinished:
                write_atomically(self.path / UNFINISHED, _UNFINISHED_TEXT + "\n".join(unfinished) + "\n")
            else:
                (self.path / UNFINISHED).unlink(missing_ok=True)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


@contextmanager
def locked(path: Path) -> Iterator[OutputFolder]:
    """The system drops the lock when its process ends, so a killed run never leaves the folder stuck."""
    if path.exists() and not path.is_dir():
        raise UserError(f"{path} is a file. Name a folder with --out.")
    ours = (path / _SIGN).exists() or (path / RESULTS).exists()
    if not ours and (taken := next((name for name in _OWN_NAMES if (path / name).exists()), None)):
        raise UserError(f"{path / taken} is not polygrade's, and would be overwritten. Name another --out.")
    path.mkdir(mode=0o700, parents=True, exist_ok=True)  # It holds every student's work and grade.
    (path / _SIGN).touch()
    try:
        lock = FileLock(path / _LOCK).acquire(timeout=1)
    except Timeout:
        raise UserError(
            f"Another polygrade is writing to {path}. Wait for it, or name another --out."
        ) from None
    with lock:
        folder = OutputFolder(path)
        shutil.rmtree(folder.drafts, ignore_errors=True)
        try:
            yield folder
        finally:
            shutil.rmtree(folder.drafts, ignore_errors=True)
