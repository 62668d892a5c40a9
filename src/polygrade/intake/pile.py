"""Reads every file once, and sorts it: a notebook, a system's receipt, clutter, or something else."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from polygrade.course.course import Course
from polygrade.intake.attempts import HandIn
from polygrade.intake.entry import Entry, Found, Place
from polygrade.intake.identity import NOBODY
from polygrade.intake.notebook import NOT_A_NOTEBOOK, read_submission
from polygrade.intake.submission import Submission
from polygrade.intake.systems import is_receipt, nbgrader_assignment

OTHER_ARCHIVES = {".rar", ".7z", ".tar", ".gz", ".tgz"}
_NOTEBOOK_NAME = re.compile(r"\.ipynb(\.txt|\.json)?$", re.IGNORECASE)  # Browsers add such endings.


@dataclass
class Pile:
    notebooks: list[HandIn] = field(default_factory=list)  # Damaged ones too.
    others: list[HandIn] = field(default_factory=list)  # Each has as its problem why it is no notebook.
    clutter: list[Entry] = field(default_factory=list)
    receipts: dict[Place, str] = field(default_factory=dict)


def read_pile(listing: Iterable[Found], course: Course, keep_originals: bool) -> Pile:
    pile, seen = Pile(), set()
    for entry, content in listing:
        file = HandIn(entry, _read(entry, content, course), NOBODY)
        # The user may name a file twice, and a zip may hold two different files under one name.
        if (sight := (entry.path, file.submission.cells, file.submission.problem)) in seen:
            continue
        seen.add(sight)
        if entry.clutter:
            pile.clutter.append(entry)
            continue
        if content is not None and is_receipt(entry):
            pile.receipts[entry.path] = content[:1000].decode("utf-8-sig", "replace")
        if _has_notebook_name(entry) or not file.submission.problem:
            file.original = content if keep_originals else None
            pile.notebooks.append(file)
        else:
            pile.others.append(file)
    return pile


def _has_notebook_name(entry: Entry) -> bool:
    return bool(_NOTEBOOK_NAME.search(entry.name)) and not entry.unsafe


def _read(entry: Entry, content: bytes | None, course: Course) -> Submission:
    expected = nbgrader_assignment(entry, course.config.assignments)
    problem = entry.refused or NOT_A_NOTEBOOK
    if entry.suffix in OTHER_ARCHIVES:
        problem = "Only zip archives are opened. Unpack it, or ask for the notebook itself."
    elif content is not None:
        if is_receipt(entry):
            problem = "It is the system's record of a hand-in."
        elif _has_notebook_name(entry):
            return read_submission(content, entry.file, "", course, expected)
        elif entry.suffix == ".py" or b'"cells"' in content:
            submission = read_submission(content, entry.file, "", course)
            if not submission.problem:
                return submission
            problem = submission.problem
    return Submission(entry.file, "", expected, problem=problem)
