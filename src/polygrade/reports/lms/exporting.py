"""Writes exported files, and says what the instructor should know about them."""

import zlib
from collections.abc import Iterator
from pathlib import Path

from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.files import write_atomically, write_unless_edited
from polygrade.intake.identity import System
from polygrade.reports.lms import canvas, moodle
from polygrade.reports.lms.gradebook import Filled, Notes, fill
from polygrade.reports.lms.hand_back import choose_assignment, feedback_zip, handed_in_for
from polygrade.reports.wording import counted, number, one_line
from polygrade.results.model import Result

MOST_NAMES = 30
GRADES_GO_TO = {"canvas": "Grades, Import", "moodle": "Upload grading worksheet"}
FEEDBACK_GOES_TO = {"canvas": "Re-Upload Submissions", "moodle": "Upload multiple feedback files in a zip"}


def export_to_system(
    system: System,
    results: list[Result],
    course: Course,
    folder: Path,
    *,
    gradebook: Path | None,
    assignment: str | None,
    column: str | None,
    force: bool,
) -> Iterator[str]:
    """Write the filled-in gradebook and the feedback zip into `folder`, and yield the lines to print."""
    assignment = choose_assignment(results, assignment)
    early = [
        result.display_name for result in results if result.misplaced and result.assignment == assignment
    ]
    results, where = handed_in_for(results, assignment), system.title()
    grades, feedback = folder / f"{assignment}-{system}.csv", folder / f"{assignment}-{system}-feedback.zip"
    record = folder / f".{assignment}-{system}.column"  # The heading that the last export filled in.
    filled = None
    if gradebook and system == "canvas":
        earlier = record.read_bytes().decode(errors="replace") if record.exists() else None
        filled = fill(canvas.read_sheet(gradebook, course, assignment, column, earlier), results)
    elif gradebook:
        filled = fill(moodle.read_sheet(gradebook, column), results)
    packed = feedback_zip(results, course, system)
    if not packed.count and not filled:
        raise UserError(f"These files are not from a {where} download. Name your export, to fill in grades.")

    files: dict[Path, str | bytes] = {grades: filled.text} if filled and filled.count else {}
    kept = _keep_edits(grades) if files and force else None
    write_unless_edited(files | ({feedback: packed.content} if packed.count else {}), force=force)
    if files:
        write_atomically(_as_written(grades), files[grades], durable=False)
    if filled and filled.count and system == "canvas":
        write_atomically(record, filled.sheet.heading, durable=False)

    if kept:
        yield f"You had edited {grades}, which is kept as {kept}. `polygrade mark` gives grades that last."
    if any(result.practice for result in results):
        yield "These are practice marks, from the bundled course. Make your own with `polygrade init DIR`."
    if filled:
        yield from _about_grades(filled, grades)
        if early:
            yield from _listed({"Handed this in for another assignment, so enter any grade yourself": early})
    if packed.count:
        yield f"Wrote {feedback}: feedback for {counted(packed.count, 'student')}."
        yield f"  In {where}, open the assignment and give it to: {FEEDBACK_GOES_TO[system]}."
        yield from _listed(packed.notes)
    else:
        yield f"There is no feedback zip: {where} takes one only for files from its own download."
    if not filled:
        yield f"For the grades, run this again with the CSV file that {where} exports."


def _as_written(path: Path) -> Path:
    return path.with_name(f".{path.name}.written")


def _keep_edits(path: Path) -> Path | None:
    """People pass --force after every regrade, and need not remember a grade that they typed in here."""
    original = _as_written(path)
    if not (path.is_file() and original.is_file()) or (edited := path.read_bytes()) == original.read_bytes():
        return None
    kept = path.parents[1] / "replaced" / f"{path.stem}.{zlib.crc32(edited):08x}.csv"
    write_atomically(kept, edited)
    return kept


def _about_grades(filled: Filled, path: Path) -> Iterator[str]:
    sheet, heading = filled.sheet, one_line(filled.sheet.heading)
    if filled.count:
        ours, theirs = " or ".join(map(number, sorted(set(filled.maxima)))), counted(sheet.points, "point")
        scale = f"each out of {theirs}" if ours == number(sheet.points) else f"scaled from {ours} to {theirs}"
        yield f"Wrote {path}: {counted(filled.count, 'grade')}, {scale}, in `{heading}`."
        yield f"  In {sheet.system.title()}, give it to: {GRADES_GO_TO[sheet.system]}."
    else:
        yield f"No grade can be filled in for `{heading}`, so there is no file to import."
    yield from _listed(filled.notes)


def _listed(notes: Notes) -> Iterator[str]:
    for what, names in notes.items():
        more = f"; and {len(names) - MOST_NAMES} more" if len(names) > MOST_NAMES else ""
        yield one_line(f"  {what} ({len(names)}): {'; '.join(names[:MOST_NAMES])}{more}")
