"""Grades answers that were written from the handouts alone: python benchmarks/blind.py [FOLDER]

They are model-written and model-labelled, in the form of the sample answers.
"""

import sys
from collections import Counter
from pathlib import Path

from polygrade.authoring.notebooks import submission_with
from polygrade.authoring.samples import Sample, read_samples
from polygrade.course.course import Course
from polygrade.grading.pool import Graders
from polygrade.results.model import ExerciseResult, Result

HERE = Path(__file__).resolve().parent


def verdict(sample: Sample, exercise: ExerciseResult, result: Result) -> str:
    others = [check for other in result.exercises if other is not exercise for check in other.checks]
    if any(check.status == "failed" for check in others):
        return "ONE MISTAKE COSTS TWICE"
    full = exercise.score == exercise.max_score
    if sample.right:
        return "right, full marks" if full else "RIGHT, LOST POINTS"
    if full:
        return "WRONG, FULL MARKS"
    if not sample.mistakes:
        return "UNLISTED MISTAKE, NAMED" if exercise.mistakes else "unlisted mistake, lost points"
    if not exercise.mistakes:
        return "KNOWN MISTAKE, NOT NAMED"
    return "known mistake, named" if exercise.mistakes[0] in sample.mistakes else "KNOWN MISTAKE, MISNAMED"


def main(folder: Path) -> None:
    course = Course.at(HERE.parent)
    samples = [
        found for name in course.config.assignments for found in read_samples(course, name, folder / name)
    ]
    counts: Counter[str] = Counter()
    with Graders(course) as graders:
        notebooks = (
            submission_with(course, found.assignment, {found.exercise: found.source}) for found in samples
        )
        for sample, result in zip(samples, graders.grade(notebooks), strict=True):
            exercise = next((found for found in result.exercises if found.id == sample.exercise), None)
            counts[found := verdict(sample, exercise, result) if exercise else "FAULT"] += 1
            if found.isupper():
                detail = exercise.feedback if exercise else result.reason
                print(f"{found}: {sample} {sample.mistakes}\n    {detail[:400]!r}")
    for name, count in sorted(counts.items()):
        print(f"{count:5} {name.lower()}")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else HERE / "blind_answers")
