"""Writes exported files, and says what the instructor should know about them."""

from collections.abc import Iterator
from pathlib import Path

from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.files import EXPORTS, refuse_edited
from polygrade.intake.identity import System
from polygrade.reports.lms import canvas, moodle
from polygrade.reports.lms.earlier_exports import (
    column_record,
    exports_to_import_first,
    filled_heading,
    outdated_columns,
)
from polygrade.reports.lms.gradebook import WAITING, Filled, Notes, fill
from polygrade.reports.lms.hand_back import choose_assignment, feedback_zip, handed_in_for
from polygrade.reports.lms.sections import listing_name, of_other_sections, section_of, sections_exported
from polygrade.reports.wording import counted, number, one_line
from polygrade.results.folder import locked
from polygrade.results.marks_file import MARKS
from polygrade.results.model import Result

MOST_NAMES = 30
GRADES_GO_TO = {"canvas": "Grades, Import", "moodle": "Upload grading worksheet"}
FEEDBACK_GOES_TO = {"canvas": "Re-Upload Submissions", "moodle": "Upload multiple feedback files in a zip"}


def export_to_system(
    system: System,
    results: list[Result],
    course: Course,
    out: Path,
    *,
    gradebook: Path | None,
    assignment: str | None,
    column: str | None,
    force: bool,
) -> Iterator[str]:
    """Write the filled-in gradebook and the feedback zip into `out`, and yield the lines to print."""
    assignment = choose_assignment(results, assignment)
    early = [one for one in results if one.misplaced and one.assignment == assignment and not one.override]
    results, where = handed_in_for(results, assignment), system.title()
    folder, stem = out / EXPORTS, f"{assignment}-{system}"
    record = column_record(folder, stem)
    filled, elsewhere, records = None, set(), {}
    if gradebook:
        sheet = (
            canvas.read_sheet(gradebook, course, assignment, column, filled_heading(record))
            if system == "canvas"
            else moodle.read_sheet(gradebook, column)
        )
        sections = sections_exported(folder, stem)
        stem = section_of(sheet, sections).stem
        elsewhere = of_other_sections(
            [*results, *early], sheet, [one for one in sections if one.stem != stem]
        )
        results = [result for result in results if result.student not in elsewhere]
        held = moodle.graded_as_on_time(sheet, results, course) if system == "moodle" else set()
        filled = fill(sheet, results, held, list(outdated_columns(sheet, folder)))
        records = {listing_name(stem): "\n".join(sheet.rows)}
        records |= {record.name: sheet.heading} if filled.count and system == "canvas" else {}
    packed = feedback_zip(results, course, system)
    if not packed.count and not filled:
        raise UserError(f"These files are not from a {where} download. Name your export, to fill in grades.")

    grades, feedback = folder / f"{stem}.csv", folder / f"{stem}-feedback.zip"
    files: dict[Path, str | bytes] = {grades: filled.text} if filled and filled.count else {}
    files |= {feedback: packed.content} if packed.count else {}
    withdrawn = [f"{EXPORTS}/{grades.name}"] if filled and not filled.count and grades.exists() else []
    if not force:
        refuse_edited(files | {out / name: "" for name in withdrawn})
    with locked(out) as output:
        for name in withdrawn:
            output.keep_if_edited(name)
        for path, content in files.items():
            output.draft(f"{EXPORTS}/{path.name}", content if isinstance(content, str) else [content])
        for name, text in records.items():
            output.draft(f"{EXPORTS}/{name}", [text.encode()])
        output.commit([], withdrawn)

    # People pass --force after every regrade, and need not remember a grade that they typed in here.
    for kept in output.edited.values():
        remedy = "`polygrade mark` gives grades that last."
        yield f"You had edited {grades}, which is kept as {out / kept}. {remedy}"
    if any(result.practice for result in results):
        yield "These are practice marks, from the bundled course. Make your own with `polygrade init DIR`."
    if filled:
        yield from _about_grades(filled, grades)
        if withdrawn:
            yield f"  The earlier {grades} was out of date, and is removed."
        if elsewhere:
            yield f"  Left out, for another section's export: {counted(len(elsewhere), 'student')}."
        if names := [one.display_name for one in early if one.student not in elsewhere]:
            yield from _listed({"Handed this in for another assignment, so enter any grade yourself": names})
        for earlier in exports_to_import_first(filled.sheet, folder, grades):
            yield f"  If you have yet to import {earlier}, do that first: it has older cells of this column."
    if packed.count:
        yield f"Wrote {feedback}: feedback for {counted(packed.count, 'student')}."
        yield f"  In {where}, open the assignment and give it to: {FEEDBACK_GOES_TO[system]}."
        yield from _listed(packed.notes)
    else:
        yield f"There is no feedback zip: {where} takes one only for files from its own download."
    if not filled:
        yield f"For the grades, run this again with the CSV file that {where} exports."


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
    if any(what.startswith(WAITING) for what in filled.notes):
        yield f"  Fill in {path.parents[1] / MARKS}, then export again."
    for other in map(one_line, filled.left_out if filled.count else []):
        yield f"  `{other}` is left out of the file, since it would undo grades that were exported."


def _listed(notes: Notes) -> Iterator[str]:
    for what, names in notes.items():
        more = f"; and {len(names) - MOST_NAMES} more" if len(names) > MOST_NAMES else ""
        yield one_line(f"  {what} ({len(names)}): {'; '.join(names[:MOST_NAMES])}{more}")
