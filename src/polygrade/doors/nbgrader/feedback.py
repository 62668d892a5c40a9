"""`nbgrader generate_feedback`: nbgrader's own page, with the scores that every other door gives."""

from hashlib import sha256
from typing import Any

from nbconvert.exporters import HTMLExporter
from nbformat import from_dict
from nbgrader.utils import rmtree

from polygrade.doors.nbgrader.cells import exercise_of, score_outputs
from polygrade.doors.nbgrader.gradebook import submitted_notebooks
from polygrade.doors.nbgrader.marks import SOURCE, Formgrader, comments_on
from polygrade.doors.nbgrader.settings import Site, reported, warn
from polygrade.errors import UserError
from polygrade.reports.feedback import feedback_page
from polygrade.results.marks import Key
from polygrade.results.model import Result


class FeedbackExporter(HTMLExporter):
    def __init__(self, parent: Any, **options: Any) -> None:
        super().__init__(parent=parent, **options)  # type: ignore[no-untyped-call]
        self._converter, self._site = parent, Site(parent)
        self._results: dict[Key, Result] = {}
        self._stamps: dict[Key, str] = {}
        self._convert_as_before = parent.convert_notebooks
        parent.convert_notebooks = self._convert_all

    def from_filename(self, filename: str, resources: Any = None, **options: Any) -> Any:
        key = student, assignment = resources["nbgrader"]["student"], resources["nbgrader"]["assignment"]
        if not self._site.owns(assignment):
            return super().from_filename(filename, resources, **options)
        if key not in self._stamps:
            with reported(self.log):
                raise UserError(f"{student} has no result. Run `nbgrader autograde {assignment}`.")
        if self._results[key].exercises:
            page, resources = super().from_filename(filename, resources, **options)
        else:  # nbgrader's page has no way to say "not graded" but a zero.
            page = feedback_page(self._results[key], self._site.course)
        return page + self._stamps[key], {**resources, "output_extension": ".html"}

    def _convert_all(self) -> None:
        converter, site = self._converter, self._site
        del converter.convert_notebooks
        with reported(converter.log):
            places = [site.place("autograded", folder) for folder in converter.assignments]
            if ours := [place for place in places if site.owns(place[1])]:
                self._read_results()
                self._remove_outdated(ours)
        self._convert_as_before()

    def _read_results(self) -> None:
        site = self._site
        with site.gradebook() as gradebook:
            published = Formgrader(gradebook, site.course, site.results).reconcile()
            self._results = {result.key: result for result in published.results}
            for key, notebook in submitted_notebooks(gradebook, site.course).items():
                if result := self._results.get(key):
                    shown = f"{result.model_dump_json()} {sorted(comments_on(notebook).items())}"
                    self._stamps[key] = f"<!-- polygrade {sha256(shown.encode()).hexdigest()[:16]} -->\n"
        warn(self._converter.log, published.attention)
        # Only by now does it come after nbgrader's GetGrades.
        self.register_preprocessor(self._show_result)  # type: ignore[no-untyped-call]

    def _remove_outdated(self, places: list[tuple[str, str]]) -> None:
        """Without --force, nbgrader keeps any page that exists, though a mark has changed since."""
        for student, assignment in places:
            page = self._site.folder("feedback", student, assignment) / f"{assignment}.html"
            stamp = self._stamps.get((student, assignment), "").strip().encode()
            if not self._site.excludes(student) and page.is_file() and stamp not in page.read_bytes():
                rmtree(str(page.parent))

    def _show_result(self, notebook: Any, resources: Any) -> tuple[Any, Any]:
        about = resources["nbgrader"]
        if not self._site.owns(about["assignment"]):
            return notebook, resources
        result = self._results[about["student"], about["assignment"]]
        about.update(score=result.score, max_score=result.max_score, late_penalty=result.penalty)
        exercises = {exercise.id: exercise for exercise in result.exercises}
        for cell in notebook.cells:
            marking = cell.metadata.get("nbgrader", {})
            if not marking.get("grade"):
                continue
            exercise = exercises.get(exercise_of(marking.grade_id))
            if exercise and not marking.solution:
                cell.outputs = from_dict(score_outputs(exercise)[:1])
            elif exercise and exercise.pending:
                marking.comment = f"{marking.comment or ''}\n\n{exercise.feedback}".strip()
            elif exercise and exercise.override and exercise.override.source != SOURCE:
                marking.comment = f"{marking.comment or ''}\n\n{exercise.override.comment}".strip()
            if exercise and (exercise.max_score or not exercise.pending):
                marking.update(score=exercise.score, points=exercise.max_score)
            else:
                marking.grade = False
        if result.override:
            notebook.cells.insert(0, _final_mark(result.override.comment))
        return notebook, resources


def _final_mark(comment: str) -> Any:
    text = f"**Your instructor set the final score.** {comment}"
    return from_dict({"cell_type": "markdown", "id": "final-mark", "metadata": {}, "source": text})
