"""`polygrade grade`: from files and downloads to the output folder."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from polygrade.course.course import Course
from polygrade.doors import accounts, carry_over
from polygrade.doors.hand_ins import read_paths
from polygrade.doors.nbgrader.link import linked_formgrader
from polygrade.doors.publish import draft_folder, stored_for
from polygrade.grading.pool import Graders
from polygrade.intake.collect import FileAccount
from polygrade.intake.notebook import notebook_text
from polygrade.reports.feedback import feedback_page
from polygrade.reports.wording import one_line
from polygrade.results import store
from polygrade.results.folder import FILES, MARKING, SUMMARY, locked
from polygrade.results.lateness import lateness_doubts
from polygrade.results.marks_file import MarksFile
from polygrade.results.model import Result

Progress = Callable[[Iterable[Result], int], Iterable[Result]]


@dataclass
class ClassRun:
    results: list[Result]  # Of this run alone.
    files: list[FileAccount]
    moved: list[str]
    attention: list[str]
    regraded: bool


def grade_class(
    graders: Graders,
    course: Course,
    paths: Sequence[Path],
    out: Path,
    roster: Path | None = None,
    progress: Progress = lambda results, count: results,
) -> ClassRun:
    found = read_paths(paths, course, roster)
    inputs = [one_line(os.fsencode(path.resolve()).decode(errors="replace")) for path in paths]
    with locked(out) as folder, linked_formgrader(out, course) as formgrader:
        stored = stored_for(course, out)
        MarksFile(out)  # A mistake in it is better told before the grading than after.
        earlier = {result.key: result for result in stored.results}
        carry_over.leave_own_results(found, earlier)
        if formgrader:
            formgrader.refuse_doubles(found.hand_ins, stored)
        folder.begin(inputs)
        fresh, share = [], store.Sharer()
        graded = progress(graders.grade(found.submissions), len(found.hand_ins))
        for result, hand_in in zip(graded, found.hand_ins, strict=True):
            result = share(carry_over.identified(result, hand_in, earlier.get(result.key), course))
            folder.draft(store.feedback_path(result), feedback_page(result, course))
            if hand_in.submission.cells:
                folder.draft(store.notebook_path(result), notebook_text(hand_in.submission.cells))
            fresh.append(result)
        absences = carry_over.update_missing(stored, found, fresh)
        changed = {result.key: result for result in fresh}
        keys = set(changed)
        for result in formgrader.read_marks(stored, fresh) if formgrader else []:
            folder.draft(store.feedback_path(result), feedback_page(result, course))
            changed[result.key] = result
        published = draft_folder(folder, course, stored, list(changed.values()))
        results = [result for result in published.results if result.key in keys]
        assignments = {result.assignment for result in results}
        classes = [result for result in published.results if result.assignment in assignments]
        cut_short = [path for path in folder.unfinished if path not in (*inputs, MARKING)]
        attention = [
            *accounts.unfinished_runs(cut_short, out),
            *accounts.without_score(results),
            *accounts.blocked_by_dropped(results),
            *found.attention,
            *accounts.misplaced(results),
            *published.attention,
            *(formgrader.attention if formgrader else []),
            *lateness_doubts(classes, course.config),
            *absences,
            *accounts.waiting(results, out),
        ]
        run = ClassRun(results, found.files, published.moved, attention, bool(keys & earlier.keys()))
        folder.draft(FILES, accounts.files_csv(found.files))
        folder.draft(SUMMARY, accounts.summary(run.moved, attention))
        folder.commit(inputs, published.obsolete)
        if formgrader:
            formgrader.enter_scores(published.results)
    return run
