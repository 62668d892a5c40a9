"""Knows a learner's work folder, and where the results are, from wherever a command is run."""

import os
from pathlib import Path

from polygrade.course import layout
from polygrade.files import write_atomically

DEFAULT_NAME = "my-lessons"
_RESULTS = "results"
_MARK = ".polygrade-results"  # It holds the way from the work folder to its results.


def enclosing_work_folder(place: Path) -> Path | None:
    for folder in (place, *place.parents):
        if (folder / _MARK).is_file():
            return folder
        if (folder / layout.CONFIG_FILE).is_file():
            break
        if folder.name == DEFAULT_NAME:  # Made before work folders were marked.
            return folder
    return None


def results_for(place: Path) -> Path:
    """Those of the work folder or the course that `place`, an absolute path, is in. Else its own."""
    if folder := enclosing_work_folder(place):
        if (folder / _MARK).is_file():
            return (folder / os.fsdecode((folder / _MARK).read_bytes().strip())).resolve()
        place = folder.parent
    return (layout.nearest_course_root(place) or place) / _RESULTS


def mark_work_folder(folder: Path) -> None:
    """From now on, its results are where they would go from here."""
    if not (folder / _MARK).exists():
        results = results_for(Path.cwd())
        way = os.path.relpath(results, folder) if results.drive == folder.drive else results
        write_atomically(folder / _MARK, os.fsencode(way) + b"\n")
