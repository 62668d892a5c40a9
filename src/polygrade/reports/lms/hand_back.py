"""Chooses the results that go back to a learning system, and packs their feedback."""

import io
import zipfile
from collections import defaultdict
from dataclasses import dataclass

from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.intake.identity import System
from polygrade.reports.findings import wrong_files
from polygrade.reports.lms import canvas, moodle
from polygrade.reports.lms.gradebook import Notes
from polygrade.results.model import Result


@dataclass(frozen=True)
class Packed:
    content: bytes
    count: int
    notes: Notes


def choose_assignment(results: list[Result], wanted: str | None) -> str:
    """Unless one is wanted, the only one: a notebook handed in for the wrong assignment does not count."""
    held = list(dict.fromkeys(result.assignment for result in results if result.assignment))
    meant = {result.assignment for result in results if result.assignment and not result.misplaced}
    if wanted in held or (wanted is None and len(meant) == 1):
        return wanted or meant.pop()
    if not held:
        raise UserError("No file was recognised as an assignment, so there is nothing to export.")
    cause = f"There is no result for `{wanted}`" if wanted else "The results are of several assignments"
    raise UserError(f"{cause}. Choose one with --assignment: {', '.join(held)}.")


def handed_in_for(results: list[Result], assignment: str) -> list[Result]:
    """The right notebooks and the wrong ones. None that came in another assignment's download."""
    own = [result for result in results if result.assignment == assignment and not result.misplaced]
    return own + wrong_files(results, assignment)


def feedback_zip(results: list[Result], course: Course, system: System) -> Packed:
    """Both systems pass over an entry whose numbers belong to another assignment's download."""
    notes: Notes = defaultdict(list)
    entry_for = canvas.feedback_file if system == "canvas" else moodle.feedback_file
    packed, names = io.BytesIO(), set()
    with zipfile.ZipFile(packed, "w") as archive:
        for result in results:
            if not result.lms or result.lms.system != system:
                notes[f"Not from a {system.title()} download, so not in the zip"].append(result.display_name)
                continue
            name, text = entry_for(result, course)
            if name in names:
                continue
            names.add(name)
            if system == "canvas" and name.endswith(".html"):
                advice = "Handed in no notebook, so must rename the feedback that Canvas gives them to .html"
                notes[advice].append(result.display_name)
            entry = zipfile.ZipInfo(name)  # Without a date, so that the same pages give the same bytes.
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
    return Packed(packed.getvalue(), len(names), dict(notes))
