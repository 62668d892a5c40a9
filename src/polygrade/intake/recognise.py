"""Tells from its cells which assignment a notebook is, whatever the file is called."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import PurePosixPath
from typing import NamedTuple

from polygrade.course.cells import Cell, comparable, names_in
from polygrade.course.course import Course
from polygrade.course.lesson import Answer, Lesson
from polygrade.errors import UserError
from polygrade.intake.submission import Submission

_TOP_LEVEL_DEFINITION = re.compile(r"\n(?:def|class) +(\w+)")  # Far quicker than ^ with MULTILINE.
_STUB = re.compile(r"# YOUR CODE HERE\s+raise NotImplementedError")
_ANSWER_WEIGHT = 3  # An answer says more than a cell of the lesson, which costs nothing to paste.
_TELLING_LENGTH = 40  # A shorter cell, such as `import numpy as np`, could be from any notebook.


class Recogniser:
    def __init__(self, course: Course) -> None:
        self._assignments = course.config.assignments
        self._lessons: dict[str, Lesson] = {}
        self._by_text: dict[str, set[str]] = defaultdict(set)
        self._by_name: dict[str, set[tuple[str, str]]] = defaultdict(set)
        for assignment, settings in course.config.assignments.items():
            for exercise in settings.points:
                self._by_name[exercise].add((assignment, exercise))
            # A broken master stops the grading of its own assignment, with its own message, and no other.
            with suppress(UserError):
                self._lessons[assignment] = course.lesson(assignment)
        for assignment, lesson in self._lessons.items():
            for text in {comparable(cell.source) for cell in lesson.cells} | lesson.demonstrations:
                if len(text) >= _TELLING_LENGTH:
                    self._by_text[text].add(assignment)
            for exercise, answer in lesson.answers.items():
                for name in (exercise, *answer.names):
                    self._by_name[name].add((assignment, exercise))
        self.handout_code = frozenset(
            text
            for lesson in self._lessons.values()
            for text in (*lesson.demonstrations, *map(comparable, lesson.setup))
            if text
        )

    def assignment_of(self, cells: Sequence[Cell], expected: str | None) -> str | None:
        """The best supported assignment. `expected` only settles a tie."""
        evidence: dict[str, float] = defaultdict(float)
        answers: dict[tuple[str, str], float] = {}
        for cell in cells:
            text, names = _features(cell.source)
            for assignment in (owners := self._by_text.get(text, ())):
                evidence[assignment] += 1 / len(owners)
            for name in (cell.grade_id or "", *names):
                for answer in (places := self._by_name.get(name, ())):
                    answers[answer] = max(answers.get(answer, 0), _ANSWER_WEIGHT / len(places))
        for (assignment, _), weight in answers.items():
            evidence[assignment] += weight
        most = max(evidence.values(), default=0)
        best = [assignment for assignment, weight in evidence.items() if weight > most - 1e-9]
        return expected if expected in best else best[0] if len(best) == 1 else None

    def holds_lesson(self, cells: Sequence[Cell]) -> bool:
        """Whether any cell is a handout's own, as in an export and not in a student's file of helpers."""
        return any(_features(cell.source).text in self._by_text for cell in cells)

    def named_in(self, file: str) -> str | None:
        """The one assignment that a file's own name mentions."""
        words = f"_{'_'.join(re.findall('[a-z0-9]+', PurePosixPath(file).stem.lower()))}_"
        named = [name for name in self._assignments if f"_{name.lower()}_" in words]
        return named[0] if len(named) == 1 else None

    def repeated_answers(self, cells: Sequence[Cell], assignment: str) -> dict[str, list[Cell]]:
        """The cells, for each exercise whose function or class is defined in several."""
        answers = self._answers(assignment)
        places: dict[str, list[Cell]] = {name: [] for answer in answers.values() for name in answer.names}
        for cell in cells:
            if cell.kind == "code":
                for name in places.keys() & _TOP_LEVEL_DEFINITION.findall(f"\n{cell.source}"):
                    places[name].append(cell)
        return {
            exercise: places[name]
            for exercise, answer in answers.items()
            for name in answer.names
            if len(places[name]) > 1
        }

    def with_written_answers(self, cells: Sequence[Cell], assignment: str) -> tuple[Cell, ...]:
        """A written answer defines no name and may have lost its id. It is the text below its question."""
        marked = list(cells)
        for exercise, answer in self._answers(assignment).items():
            if not answer.written or answer.cell.number == 1:
                continue
            question = self._lessons[assignment].cells[answer.cell.number - 2]
            asked, below = _features(question.source).text, False
            for at, cell in enumerate(cells):
                if cell.kind == "code" and question.kind != "code":  # Neither question nor answer.
                    below = cell.grade_id == exercise
                    continue
                text = _features(cell.source).text
                own = cell.kind != "code" and text not in self._by_text and not text.startswith("#")
                if below and own and not cell.grade_id:
                    marked[at] = replace(cell, grade_id=exercise)
                asks = text == asked or text.startswith(f"{asked}\n\n")  # The handout adds a note on points.
                below = asks or cell.grade_id == exercise or (below and own)
        return tuple(marked)

    def answers_begun(self, submission: Submission) -> int:
        """Roughly how many exercises hold the student's work. It picks between files and gives no marks."""
        lesson = self._lessons.get(submission.assignment or "")
        given = self.handout_code | lesson.stubs if lesson else self.handout_code
        begun: set[tuple[str, str]] = set()
        for cell in submission.cells:
            text, names = _features(cell.source)
            if cell.kind == "code" and text not in given and not _STUB.search(text):
                begun.update(*(self._by_name.get(name, ()) for name in names))
        return sum(assignment == submission.assignment for assignment, _ in begun)

    def _answers(self, assignment: str) -> dict[str, Answer]:
        return self._lessons[assignment].answers if assignment in self._lessons else {}


class _Features(NamedTuple):
    text: str
    names: frozenset[str]  # What it defines or assigns.


@lru_cache(maxsize=1024)  # Most of a class's cells are the handout's.
def _features(source: str) -> _Features:
    return _Features(comparable(source), names_in(source))


@lru_cache(maxsize=1)
def recogniser(course: Course) -> Recogniser:
    return Recogniser(course)
