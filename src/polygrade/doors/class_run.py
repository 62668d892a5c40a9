"""`polygrade grade` and `regrade`: from files and downloads, or the kept notebooks, to the output folder."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING

from polygrade.course.course import Course
from polygrade.doors import accounts, carry_over, kept_work, owners, rivals, small_downloads
from polygrade.doors.advice import Advice
from polygrade.doors.hand_ins import is_one_file, read_paths
from polygrade.doors.nbgrader.link import linked_formgrader
from polygrade.doors.publish import draft_folder, stored_for
from polygrade.errors import UserError
from polygrade.grading.pool import Graders
from polygrade.intake.collect import Collection, FileAccount
from polygrade.intake.notebook import notebook_text
from polygrade.reports.feedback import feedback_page
from polygrade.reports.wording import one_line
from polygrade.results import store
from polygrade.results.folder import FILES, MARKING, REGRADING, SUMMARY, OutputFolder, locked
from polygrade.results.lateness import lateness_doubts
from polygrade.results.marks_file import MarksFile
from polygrade.results.model import Result

if TYPE_CHECKING:  # Not lazy: a dataclass reads its annotations, and would import all of nbgrader.
    from polygrade.doors.nbgrader.marks import Formgrader

Progress = Callable[[Iterable[Result], int], Iterable[Result]]


@dataclass
class ClassRun:
    results: list[Result]  # Of this run alone.
    files: list[FileAccount]
    moved: list[str]
    attention: list[str]
    regraded: bool


def _unshown(results: Iterable[Result], count: int) -> Iterable[Result]:
    return results


def grade_class(
    graders: Graders,
    course: Course,
    paths: Sequence[Path],
    out: Path,
    rosters: Sequence[Path] | None = None,
    progress: Progress = _unshown,
    student: str | None = None,
    assignment: str | None = None,
    where: Sequence[str] = (),
) -> ClassRun:
    """`where` holds the options by which an advised command would find `out` and the course."""
    rosters, by_itself = rosters or [], is_one_file(paths)
    found = read_paths(paths, course, rosters, out=out, student=student, assignment=assignment)
    whose = [word for roster in rosters for word in ("--roster", str(roster))]
    advice = Advice(paths, where, [*whose, "--student", student] if student else whose)
    inputs = [one_line(os.fsencode(path.resolve()).decode(errors="replace")) for path in paths]
    with _opened(graders, course, out, progress) as run:
        if run.formgrader:
            run.formgrader.refuse_doubles(found.hand_ins, run.stored)
        run.folder.keep_rosters([roster.read_bytes() for roster in rosters])
        owners.find_owners(found, run.stored, named=bool(student))
        standing = [] if by_itself else small_downloads.hold_back(found, run.stored, advice)
        standing += rivals.settle(found, run.stored, out, advice, by_itself=by_itself)
        found.attention += small_downloads.guesses(found, run.stored, advice, by_itself=by_itself)
        return run.grade(inputs, found, standing)


def regrade_class(
    graders: Graders, course: Course, assignments: Sequence[str], out: Path, progress: Progress = _unshown
) -> ClassRun:
    store.require_results(out)
    with _opened(graders, course, out, progress) as run:
        if not (results := [result for result in run.stored.results if result.assignment in assignments]):
            raise UserError(f"{out} holds no result for {', '.join(assignments)}. Run `polygrade grade`.")
        return run.grade([REGRADING], Collection(), results)


@contextmanager
def _opened(graders: Graders, course: Course, out: Path, progress: Progress) -> Iterator[_Run]:
    with locked(out) as folder, linked_formgrader(out, course) as formgrader:
        stored = stored_for(course, out)
        MarksFile(out)  # A mistake in it is better told before the grading than after.
        yield _Run(graders, course, progress, folder, stored, formgrader)


@dataclass
class _Run:
    graders: Graders
    course: Course
    progress: Progress
    folder: OutputFolder
    stored: store.Stored
    formgrader: Formgrader | None

    def grade(self, inputs: list[str], found: Collection, kept: list[Result]) -> ClassRun:
        """Grades the files that were `found`, and the notebooks of the `kept` results."""
        course, folder, stored, formgrader = self.course, self.folder, self.stored, self.formgrader
        keys = found.keys | {one.key for one in kept}
        assignments = {assignment for _, assignment in keys}
        regraded = any(result.key in keys for result in stored.results)
        # One class is never left with two sets of points.
        classmates = [one for one in stored.results if one.assignment in assignments and one.key not in keys]
        kept = kept + [result for result in classmates if kept_work.is_out_of_date(result, course)]
        folder.begin(inputs)
        fresh, without_copy = self._results(found, kept)
        absences = carry_over.update_missing(stored, found, fresh)
        changed = {result.key: result for result in fresh}
        for result in formgrader.read_marks(stored, fresh) if formgrader else []:
            folder.draft(store.feedback_path(result), feedback_page(result, course))
            changed[result.key] = result
        published = draft_folder(folder, course, stored, list(changed.values()))
        touched = [result for result in published.results if result.key in changed or result.key in keys]
        classes = [result for result in published.results if result.assignment in assignments]
        cut_short = [path for path in folder.unfinished if path not in (*inputs, MARKING)]
        attention = [
            *accounts.unfinished_runs(cut_short, folder.path),
            *accounts.without_score(touched),
            *accounts.not_regraded(without_copy),
            *accounts.blocked_by_dropped(touched),
            *found.attention,
            *found.doubts.values(),
            *accounts.misplaced(touched),
            *published.attention,
            *(formgrader.attention if formgrader else []),
            *lateness_doubts(classes, course.config, stored.absent),
            *absences,
            *accounts.waiting(touched, folder.path),
        ]
        if files := found.files:
            folder.draft(FILES, accounts.files_csv(files))
        folder.draft(SUMMARY, accounts.summary(published.moved, attention))
        folder.commit(inputs, published.obsolete)
        if formgrader:
            formgrader.enter_scores(published.results)
        results = [result for result in touched if result.key in keys]
        return ClassRun(results, files, published.moved, attention, regraded)

    def _results(self, found: Collection, kept: list[Result]) -> tuple[list[Result], list[Result]]:
        """The fresh results, with their files drafted, and the kept ones that have no notebook to grade."""
        course, earlier = self.course, {result.key: result for result in self.stored.results}
        copies = [(old, kept_work.kept_submission(self.folder.path, old, course)) for old in kept]
        submissions = [*found.submissions, *(copy for _, copy in copies if copy)]
        graded = self.progress(self.graders.grade(submissions), len(submissions))
        fresh, share = [], store.Sharer()
        for result, hand_in in zip_longest(graded, found.hand_ins):
            if hand_in:
                result = carry_over.identified(
                    result, hand_in, earlier.get(result.key), course, found.roster_is_current
                )
                if hand_in.submission.cells:
                    self.folder.draft(store.notebook_path(result), notebook_text(hand_in.submission.cells))
            else:
                result = kept_work.in_place_of(earlier[result.key], result, course)
            self.folder.draft(store.feedback_path(result), feedback_page(result, course))
            fresh.append(share(result))
        return fresh, [old for old, copy in copies if not copy and not kept_work.is_ungraded(old)]
