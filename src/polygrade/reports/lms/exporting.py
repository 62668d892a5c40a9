"""Writes exported files, and says what the instructor should know about them."""

from collections.abc import Iterator
from pathlib import Path

from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.files import write_atomically, write_unless_edited
from polygrade.intake.identity import System
from polygrade.reports.lms import canvas, moodle
from polygrade.reports.lms.gradebook import Notes, fill
from polygrade.reports.lms.hand_back import choose_assignment, feedback_zip, handed_in_for
from polygrade.reports.wording import counted, one_line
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
    results = handed_in_for(results, assignment)
    where = system.title()
    if any(result.practice for result in results):
        yield "These are practice marks, from the bundled course. Make your own with `polygrade init DIR`."
    if gradebook:
        sheet = (
            canvas.read_sheet(gradebook, course, assignment, column)
            if system == "canvas"
            else moodle.read_sheet(gradebook, column)
        )
        filled, path = fill(sheet, results), folder / f"{assignment}-{system}.csv"
        write_unless_edited({path: filled.text}, force=force)
        heading = one_line(sheet.table.headings[sheet.column])
        yield f"Wrote {path}: {counted(filled.count, 'grade')} out of {sheet.points:g}, in `{heading}`."
        yield f"  In {where}, give it to: {GRADES_GO_TO[system]}."
        yield from _listed(filled.notes)
    packed, path = feedback_zip(results, course, system), folder / f"{assignment}-{system}-feedback.zip"
    if packed.count:
        write_atomically(path, packed.content, durable=False)
        yield f"Wrote {path}: feedback for {counted(packed.count, 'student')}."
        yield f"  In {where}, open the assignment and give it to: {FEEDBACK_GOES_TO[system]}."
        yield from _listed(packed.notes)
    elif gradebook:
        yield f"There is no feedback zip: {where} takes one only for files from its own download."
    else:
        raise UserError(f"These files are not from a {where} download. Name your export, to fill in grades.")
    if not gradebook:
        yield f"For the grades, run this again with the CSV file that {where} exports."


def _listed(notes: Notes) -> Iterator[str]:
    for what, names in notes.items():
        more = f"; and {len(names) - MOST_NAMES} more" if len(names) > MOST_NAMES else ""
        yield one_line(f"  {what} ({len(names)}): {'; '.join(names[:MOST_NAMES])}{more}")
