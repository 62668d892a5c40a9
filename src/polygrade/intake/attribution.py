"""Settles whom each file is from, and for which assignment it was handed in."""

from collections.abc import Collection

from polygrade.intake.attempts import HandIn
from polygrade.intake.folders import name_students
from polygrade.intake.identity import NOBODY, Identity
from polygrade.intake.notebook import NOT_RECOGNISED
from polygrade.intake.pile import Pile
from polygrade.intake.placement import Recall, place
from polygrade.intake.systems import identify


def attribute(pile: Pile, assignments: Collection[str], named: str | None, recall: Recall) -> list[str]:
    """Fills in the pile's files, and gives what needs the instructor's attention."""
    files = pile.notebooks + pile.others
    identities = identify([file.entry for file in files], pile.receipts, assignments)
    for file, identity in zip(files, identities, strict=True):
        file.identity = identity or NOBODY
    place(files, named, recall)
    return _name_plain_files(pile.notebooks, assignments)


def _name_plain_files(notebooks: list[HandIn], assignments: Collection[str]) -> list[str]:
    plain = [file for file in notebooks if file.identity is NOBODY]
    # A scratch notebook beside a student's own does not make their folder a class.
    kinds = [
        (file.entry, None if file.submission.problem == NOT_RECOGNISED else file.submission.assignment)
        for file in plain
    ]
    taken = {file.key for file in notebooks}
    attention = []
    for file, student in zip(plain, name_students(kinds, assignments), strict=True):
        file.identity = Identity(student)
        if (student, file.submission.assignment) in taken:
            file.identity = Identity(f"{student} (separate file)")
            attention.append(
                f"{student}: {file.entry.file} has a downloaded student's name. Both were graded."
            )
    return attention
