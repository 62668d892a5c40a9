"""Takes Formgrader's marks to the results folder, and the scores that follow back to the gradebook."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from polygrade.course.course import Course
from polygrade.doors.nbgrader.cells import exercise_of
from polygrade.doors.nbgrader.gradebook import submitted_notebooks
from polygrade.doors.publish import Published, publish
from polygrade.errors import UserError
from polygrade.intake.attempts import HandIn
from polygrade.intake.identity import Lms
from polygrade.reports.wording import one_line, out_of
from polygrade.results.lateness import extension_for
from polygrade.results.marks import Finder, Key, Mark, points_possible
from polygrade.results.marks_file import MarksFile
from polygrade.results.model import Automatic, ExerciseResult, Result
from polygrade.results.store import Stored, read_stored

SOURCE = "Formgrader"


class Formgrader:
    """The gradebook's side of an update of the results folder `out`."""

    def __init__(self, gradebook: Any, course: Course, out: Path) -> None:
        self._gradebook, self._course, self._out = gradebook, course, out
        self._notebooks: dict[tuple[str, str], Any] = {}  # As `read_marks` found them.
        self.attention: list[str] = []

    def reconcile(self, fresh: Sequence[Result] = ()) -> Published:
        """Store `fresh` results, and make the folder and the gradebook agree."""
        stored = read_stored(self._out)
        changed = {result.key: result for result in (*fresh, *self.read_marks(stored, fresh))}
        published = publish(self._out, self._course, list(changed.values()), stored.other_marks)
        self.enter_scores(published.results)
        published.attention += self.attention
        return published

    def read_marks(self, stored: Stored, fresh: Sequence[Result]) -> list[Result]:
        """Put the marks into `stored`. Gives the results that had to change in order to hold them."""
        earlier = {result.key: result for result in stored.results}
        latest = earlier | {result.key: result for result in fresh}
        finder = Finder(latest.values())
        in_file = {
            (result.key, mark.exercise)
            for mark in MarksFile(self._out).marks()
            for result in finder.find(mark.student, mark.assignment)
        }
        self._notebooks = submitted_notebooks(self._gradebook, self._course)
        stored.other_marks, changed = [], []
        for key, notebook in self._notebooks.items():
            if (result := latest.get(key)) is None:
                self.attention.append(
                    f"{key[0]}: {self._out} has no result for {key[1]}. Run `nbgrader autograde {key[1]}`."
                )
                continue
            if (extended := _with_room_for_credit(result, notebook)) is not result:
                changed.append(result := extended)
            stored.other_marks += _marks(result, notebook, self._course, in_file)
            self.attention += _doubts(earlier.get(key), result, notebook, self._course)
        return changed

    def enter_scores(self, results: Sequence[Result]) -> None:
        for result in results:
            if result.assignment and (notebook := self._notebooks.get((result.student, result.assignment))):
                _enter_scores(result, notebook, self._course)
        self._gradebook.db.commit()

    def refuse_doubles(self, hand_ins: Sequence[HandIn], stored: Stored) -> None:
        """`polygrade import` may have given work another id, and its marks are under that one."""
        entered = submitted_notebooks(self._gradebook, self._course)
        owners = {
            source: old.student
            for old in stored.results
            if old.key in entered
            for source in _sources(old.assignment, old.file, old.digest, old.lms)
        }
        for file in hand_ins:
            work = file.submission
            for source in _sources(work.assignment, work.file, work.digest, file.identity.lms):
                if owners.get(source, work.student) != work.student:
                    raise UserError(
                        f"{one_line(work.file)} is the work that {SOURCE} knows as {owners[source]}. Regrade "
                        "it with `polygrade import` and `nbgrader autograde --force`, or name another --out."
                    )


def _sources(assignment: str | None, file: str, digest: str | None, lms: Lms | None) -> list[object]:
    return [(assignment, file, digest), *([(assignment, lms.system, lms.id)] if lms and lms.id else [])]


def comments_on(notebook: Any) -> dict[str, str]:
    return {comment.name: comment.manual_comment for comment in notebook.comments if comment.manual_comment}


def _automatic(exercise: ExerciseResult) -> Automatic | ExerciseResult:
    return exercise.override.automatic if exercise.override else exercise


def _with_room_for_credit(result: Result, notebook: Any) -> Result:
    """A question without points is no part of a result, until it is given extra credit or a comment."""
    scored = [exercise for exercise in result.exercises if exercise.max_score or exercise.pending]
    comments = comments_on(notebook)  # Only a written answer's grade has the name of its comment.
    credited = {exercise_of(g.name) for g in notebook.grades if g.extra_credit or g.name in comments}
    extra = sorted(credited - {exercise.id for exercise in scored})
    if not scored or extra == [exercise.id for exercise in result.exercises[len(scored) :]]:
        return result
    room = [ExerciseResult(id=name, status="passed", score=0, max_score=0) for name in extra]
    return result.with_exercises(scored + room)


def _marks(
    result: Result, notebook: Any, course: Course, in_file: set[tuple[Key, str | None]]
) -> Iterator[Mark]:
    assert result.assignment
    comments = comments_on(notebook)
    grades = {exercise_of(grade.name): grade for grade in notebook.grades}
    exercises = {exercise.id: _automatic(exercise) for exercise in result.exercises}
    if not exercises:  # An ungraded file has a score once a person has marked every part of it.
        parts = [grades.get(name) for name in course.assignment(result.assignment).scored]
        if all(grade and grade.manual_score is not None for grade in parts):
            total = sum(grade.manual_score for grade in parts if grade)
            total += sum(grade.extra_credit or 0 for grade in grades.values())
            comment = " ".join(comments.values())
            yield Mark(result.student, result.assignment, None, round(total, 4), comment, SOURCE)
        return
    for name, grade in grades.items():
        score, automatic = grade.manual_score, exercises.get(name)
        if automatic is None and not score:
            continue
        # A comment alone confirms the graders' score, and so must not be set against a mark in marks.csv.
        commented = name in comments and (result.key, name) not in in_file
        if automatic and (grade.extra_credit or commented) and not automatic.pending:
            # A mark that was given before the exercise was dropped does not come back with the credit.
            score = automatic.score if score is None or not automatic.max_score else score
        if score is not None:
            total = round(score + (grade.extra_credit or 0), 4)
            yield Mark(result.student, result.assignment, name, total, comments.get(name, ""), SOURCE)


def _doubts(old: Result | None, result: Result, notebook: Any, course: Course) -> Iterator[str]:
    about = f"{result.student}, {result.assignment}:"
    marked = [grade for grade in notebook.grades if grade.manual_score is not None]
    if old and old.digest != result.digest and marked:
        for grade in marked:
            grade.needs_manual_grade = True
        yield f"{about} The submission has changed since it was marked in {SOURCE}. The marks still count."
    # As in nbgrader, a mark is a number of points: Formgrader would go on showing it if we scaled it.
    for grade in marked:
        name = exercise_of(grade.name)
        was, now = (one and points_possible(one, name, {}) for one in (old, result))
        if was and now and was != now:
            grade.needs_manual_grade = True
            given, counted = (out_of(grade.manual_score, points) for points in (was, now))
            yield (
                f"{about} The points of {name} have changed, so your mark of {given} in {SOURCE} "
                f"now counts as {counted}. Check it there."
            )
    if notebook.assignment.extension and not extension_for(result, course.config):
        yield f"{about} The extension in the gradebook does not count. Enter it in course.toml."


def _enter_scores(result: Result, notebook: Any, course: Course) -> None:
    """Manual scores, extra credit and comments are Formgrader's, and are never written."""
    assert result.assignment
    points = course.assignment(result.assignment).scored
    exercises = {exercise.id: exercise for exercise in result.exercises}
    for grade in notebook.grades:
        name = exercise_of(grade.name)
        score: float | None
        if (exercise := exercises.get(name)) is None:
            score, waits = (None, True) if name in points else (0, False)
        else:
            own_mark = exercise.override and exercise.override.source == SOURCE
            found = _automatic(exercise) if own_mark else exercise
            score, waits = (
                (found.score if found.max_score or not found.pending else None),
                bool(found.pending),
            )
        grade.auto_score = score
        if grade.manual_score is None:
            grade.needs_manual_grade = waits
    notebook.late_submission_penalty = result.penalty or None
