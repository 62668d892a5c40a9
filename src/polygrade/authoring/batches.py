"""Puts samples that cannot affect each other into one notebook, as running a notebook is what takes time."""

import ast
import re
from collections.abc import Iterable

from polygrade.authoring.notebooks import submission_with
from polygrade.authoring.samples import Sample
from polygrade.course.lesson import Lesson
from polygrade.grading.pool import Graders

Batch = dict[Sample, set[str]]  # With each sample, the exercises that it may touch.


def batches_of(graders: Graders, assignment: str, samples: list[Sample]) -> list[Batch]:
    lesson = graders.course.lesson(assignment)
    dependants = _dependants(graders, assignment, {sample.exercise for sample in samples})
    batches: list[Batch] = []
    for sample in samples:
        touched = dependants[sample.exercise] | _used_by(sample, lesson)
        batch = next((found for found in batches if all(map(touched.isdisjoint, found.values()))), None)
        if batch is None:
            batches.append(batch := {})
        batch[sample] = touched
    return batches


def _dependants(graders: Graders, assignment: str, exercises: Iterable[str]) -> dict[str, set[str]]:
    """By exercise, itself and all that lose points without its answer."""
    without = {
        exercise: graders.submit(submission_with(graders.course, assignment, {exercise: ""}))
        for exercise in exercises
    }
    return {
        exercise: {exercise, *(part.id for part in graded.result().exercises if part.score < part.max_score)}
        for exercise, graded in without.items()
    }


def _used_by(sample: Sample, lesson: Lesson) -> set[str]:
    """The exercises whose answers it names. All of them, if it does more than define its own."""
    if not _only_defines(sample.source, lesson.answers[sample.exercise].names):
        return set(lesson.answers)
    words = set(re.findall(r"\w+", sample.source))
    return {exercise for exercise, answer in lesson.answers.items() if words.intersection(answer.names)}


def _only_defines(source: str, names: tuple[str, ...]) -> bool:
    try:
        statements = ast.parse(source).body
    except SyntaxError:
        return False
    return all(isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name in names for node in statements)
