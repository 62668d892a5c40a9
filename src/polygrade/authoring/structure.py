"""What can be seen to be wrong with a course, or missing from it, without running anything."""

import json
import re
from collections import Counter
from collections.abc import Iterator

from polygrade.authoring.grader_source import idle_checks, undeclared_mistakes, unused_verdicts
from polygrade.authoring.samples import Sample
from polygrade.course import layout
from polygrade.course.course import Course, unlisted
from polygrade.course.data_files import visible_files
from polygrade.course.lesson import CHECK_SUFFIX, EXPLAINS_TAG
from polygrade.quiz.audit import bank_problems
from polygrade.quiz.bank import QUIZ

SAMPLES_WANTED = 3
_EXERCISE = re.compile(r"""@exercise\(["'](\w+)""")


def assignment_problems(course: Course, assignment: str) -> Iterator[str]:
    lesson, points = course.lesson(assignment), course.assignment(assignment).points
    grader = course.grader_path(assignment)
    if not grader.is_file():
        yield f"{grader.relative_to(course.root)} is missing. The hidden checks go there."
    graded = set(_EXERCISE.findall(grader.read_text("utf-8", "replace") if grader.is_file() else ""))
    for exercise in sorted(graded - lesson.answers.keys()):
        yield f"{grader.name} checks {exercise}, but the master has no answer cell with that id."
    for exercise, answer in lesson.answers.items():
        if answer.written:
            continue
        if exercise not in (*points, QUIZ):  # `bank_problems` speaks for the quiz.
            yield f"{exercise} has no points in course.toml. Add `{exercise} = 1`, or 0 to drop it."
        if exercise not in (*graded, QUIZ):
            yield f'{exercise} has no checks. Add a class marked @exercise("{exercise}") to {grader.name}.'
        if not any(cell.grade_id == exercise + CHECK_SUFFIX for cell in lesson.cells):
            yield f"{exercise} has no self-check. Add a grade cell with the id {exercise}{CHECK_SUFFIX}."
    if any(cell.get("outputs") for cell in json.loads(course.master_path(assignment).read_bytes())["cells"]):
        yield "the master is stored with outputs. Clear them and save it again."
    for mistake in sorted(lesson.sections.keys() - course.mistakes.keys()):
        yield f"the master explains {mistake}, which no file in {layout.GRADERS}/mistakes describes."
    yield from idle_checks(grader)
    yield from unused_verdicts(grader)
    yield from undeclared_mistakes(course, grader)
    seed = str(course.config.seed)
    if len(seed) > 5 and seed.encode() in course.handout_path(assignment).read_bytes():
        yield "the handout holds the course seed."
    yield from bank_problems(course, assignment)


def assignment_gaps(course: Course, assignment: str, samples: list[Sample]) -> Iterator[str]:
    lesson = course.lesson(assignment)
    counts = Counter((sample.exercise, sample.right) for sample in samples)
    for exercise, answer in lesson.answers.items():
        right, wrong = counts[exercise, True], counts[exercise, False]
        if min(right, wrong) < SAMPLES_WANTED and not answer.written and exercise != QUIZ:
            yield (
                f"{exercise} has {right} right and {wrong} wrong sample answers. Keep {SAMPLES_WANTED} "
                f"of each in {layout.GRADERS}/samples/{assignment}/{exercise}.py."
            )
    for mistake in sorted({name for sample in samples for name in sample.mistakes} - lesson.sections.keys()):
        if (known := course.mistakes.get(mistake)) and not (known.raises or known.general):
            yield f"no section to reread for {mistake}. Tag a Markdown cell `{EXPLAINS_TAG}{mistake}`."


def withheld_files(course: Course, assignment: str) -> Iterator[str]:
    data = course.data_files(assignment)
    for path in visible_files(course.master_path(assignment).parent):
        if path not in data and path.suffix != ".ipynb":
            yield f"{path.relative_to(course.root)} is not handed out: it may hold answers."


def stray_files(course: Course, assignment: str) -> Iterator[str]:
    master, folder = course.master_path(assignment), course.handout_path(assignment).parent
    made = {folder / path.relative_to(master.parent) for path in (master, *course.data_files(assignment))}
    for path in visible_files(folder):
        if path not in made:
            yield (
                f"{path.relative_to(course.root)} is not made from {layout.MASTERS}/. Students get it, but "
                "their code does not when it is graded. Move it beside the master, or delete it."
            )


def orphans(course: Course, samples: list[Sample]) -> Iterator[str]:
    shown = {name for sample in samples for name in sample.mistakes}
    for mistake in sorted(course.mistakes.keys() - shown):
        yield f"no sample answer shows the mistake {mistake}. Add one, or remove the mistake."
    graders = course.root / layout.GRADERS
    for helper in sorted(graders.rglob("*.py")):
        if not helper.relative_to(graders).parts[0].startswith(("test_", "samples")):
            yield from undeclared_mistakes(course, helper)
    patterns = {
        layout.MASTERS: "*/*.ipynb",
        layout.HANDOUTS: "*/*.ipynb",
        layout.GRADERS: "test_*.py",
        layout.QUIZZES: "*.toml",
    }
    for folder, pattern in patterns.items():
        for path in sorted((course.root / folder).glob(pattern)):
            name = path.stem.removeprefix("test_")
            if name not in course.config.assignments and path.parent.name[0] != ".":
                stray = unlisted(name) if path == course.master_path(name) else "belongs to no assignment."
                yield f"{path.relative_to(course.root)} {stray}"
