"""Puts people's marks on results and writes the output folder: results, pages, spreadsheet and report."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.files import EXPORTS
from polygrade.reports.class_report import REPORT, report_page
from polygrade.reports.feedback import feedback_page
from polygrade.reports.moved import moved_scores
from polygrade.reports.spreadsheet import scores_csv
from polygrade.results import store
from polygrade.results.folder import MARKING, SCORES, OutputFolder, locked
from polygrade.results.marks import Mark, apply_marks, points_possible
from polygrade.results.marks_file import MARKS, MarksFile
from polygrade.results.model import Result
from polygrade.results.regrade import merge


@dataclass
class Published:
    results: list[Result]  # All that the folder holds.
    moved: list[str]
    attention: list[str]
    obsolete: list[str]  # Pages of results that are gone.


def stored_for(course: Course, out: Path) -> store.Stored:
    """A forgotten --course must not turn a class's grades into practice results."""
    stored = store.read_stored(out)
    if course.practice and not all(result.practice for result in stored.results):
        raise UserError(
            f"{out} holds the results of your own course, not the bundled one. Name it with --course."
        )
    return stored


def draft_folder(
    folder: OutputFolder,
    course: Course,
    stored: store.Stored,
    fresh: Sequence[Result] = (),
    removed: Sequence[Result] = (),
) -> Published:
    """Draft every file that `fresh` and the marks change. The caller has drafted the pages of `fresh`."""
    # Read as late as can be, so that marks typed in during a long run are not lost.
    marks = MarksFile(folder.path)
    stored.admit_marked(marks.marks())
    merged = merge(stored.results, fresh, removed)
    points = stored.points | total_points(course)
    marks.pin(stored.results)
    marks.pin(fresh)
    scaled = list(marks.follow_points(stored.results, stored.points, merged.results, points))
    results, doubts = apply_marks(merged.results, marks.marks() + stored.other_marks, points)
    marks.offer_pending(results)
    marks.save()
    attention = merged.attention + scaled + doubts + marks.comments_without_score()
    just_graded = {result.key for result in fresh}
    for before, result in zip(merged.results, results, strict=True):
        page = store.feedback_path(result)
        in_doubt = result.key not in just_graded and (folder.interrupted or not (folder.path / page).exists())
        if result is not before or in_doubt:
            folder.draft(page, feedback_page(result, course))
    for result in merged.replaced:
        folder.draft(store.replaced_path(result), result.model_dump_json())
    folder.draft(SCORES, scores_csv(results, course))
    now = replace(stored, results=results, points=points)
    folder.draft(REPORT, report_page(results, course, missing=now.missing_names))
    folder.draft(store.RESULTS, store.stored_json(now))
    gone = set(map(store.feedback_path, merged.replaced)) - set(map(store.feedback_path, results))
    for page in gone:
        folder.keep_if_edited(page)
    attention += edited_files(folder)
    moved = moved_scores(stored.results, results)
    outdated = _outdated_exports(folder.path, bool(moved), stored.results, results)
    return Published(results, moved, outdated + attention, sorted(gone))


def edited_files(folder: OutputFolder) -> list[str]:
    return [
        f"{name} had been edited, and is kept as {copy}. Only edits in {MARKS} count."
        for name, copy in folder.edited.items()
    ]


def _outdated_exports(out: Path, moved: bool, earlier: list[Result], results: list[Result]) -> list[str]:
    exports = out / EXPORTS
    names = [path.name for path in (*exports.glob("*.csv"), *exports.glob("*-feedback.zip"))]
    exported = {name.partition("-")[0].removesuffix(".csv") for name in names}
    before, now = (
        {one.key for one in each if one.assignment in exported and not one.misplaced}
        for each in (earlier, results)
    )
    if names and (moved or before - now):
        cause = "Scores moved" if moved else "Scores were taken out"
        remedy = "Export again with --force, and upload the new files."
        return [f"{cause}, so earlier exports of them in {exports} are out of date. {remedy}"]
    if now - before:
        return [f"The new results are not yet in {exports}. Export them, with --force to replace a file."]
    return []


def total_points(course: Course) -> dict[str, float]:
    return {name: round(sum(found.points.values()), 4) for name, found in course.config.assignments.items()}


def publish(
    out: Path, course: Course, fresh: Sequence[Result] = (), other_marks: Iterable[Mark] | None = None
) -> Published:
    """Store results from any door, and bring the folder up to date with the marks.

    `other_marks`, such as Formgrader's, replace those given before, and are remembered for later runs.
    """
    with locked(out) as folder:
        stored = stored_for(course, out)
        if other_marks is not None:
            stored.other_marks = list(other_marks)
        for result in fresh:
            folder.draft(store.feedback_path(result), feedback_page(result, course))
        return _commit(folder, draft_folder(folder, course, stored, fresh))


def give_mark(
    out: Path, course: Course, result: Result, exercise: str | None, score: float, comment: str | None
) -> Published:
    points = total_points(course)
    if result.assignment is None:
        raise UserError(f"{result.file} is not recognised as any assignment, so it cannot be given a mark.")
    if points_possible(result, exercise, points) is None:
        known = ", ".join(found.id for found in result.exercises) or "none, as it is ungraded"
        raise UserError(f"This result has no exercise `{exercise}`. It has {known}.")
    with locked(out) as folder:
        stored, marks = stored_for(course, out), MarksFile(out)
        marks.give(result, exercise or "", score, comment, points)
        marks.save()
        return _commit(folder, draft_folder(folder, course, stored))


def remove_result(out: Path, course: Course, result: Result) -> Published:
    with locked(out) as folder:
        published = _commit(folder, draft_folder(folder, course, stored_for(course, out), removed=[result]))
    if result.chosen_over:
        remedy = "Grade the file that this one had replaced, to bring its score back."
        published.attention.append(f"{result.display_name} now has no result. {remedy}")
    return published


def publish_page(out: Path, name: str, page: str) -> list[str]:
    """Gives what needs the instructor's attention."""
    with locked(out) as folder:
        folder.draft(name, page)
        folder.commit([])
        return edited_files(folder)


def _commit(folder: OutputFolder, published: Published) -> Published:
    folder.begin([MARKING])
    folder.commit([], published.obsolete)
    return published
