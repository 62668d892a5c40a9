"""Grades an assignment's solutions, stubs, samples and some nonsense, and lists each wrong verdict."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from polygrade.authoring.notebooks import master_submission, submission_with
from polygrade.authoring.reach import reach_of
from polygrade.authoring.samples import Sample
from polygrade.course import layout
from polygrade.course.course import Course
from polygrade.course.lesson import SOLUTION_REGION
from polygrade.grading.pool import Graders
from polygrade.grading.unscored import OUR_FAULT, UNDECLARED
from polygrade.intake.submission import Submission
from polygrade.quiz.bank import QUIZ
from polygrade.results.model import ExerciseResult, Result

Judge = Callable[[Result], Iterator[str]]

_NONSENSE = (
    "None",
    "'text'",
    "0",
    "float('nan')",
    "[[1, 2], [3]]",
    "{}",
    "object()",
    "args[-1]",
    "__import__('numpy').full(len(args[0]), 1e308)",
    "(__import__('numpy').zeros(0),) * 2",
)
_NONSENSE_FUNCTION = "def {name}(*args, **kwargs):\n    return {value}\n"
_NONSENSE_CLASS = (
    "class {name}:\n"
    "    def __init__(self, *args, **kwargs): pass\n"
    "    def __getattr__(self, name): return lambda *args, **kwargs: {value}\n"
)


def wrong_verdicts(graders: Graders, assignment: str, samples: list[Sample], *, nonsense: bool) -> list[str]:
    course = graders.course
    scored = course.assignment(assignment).scored
    build = partial(submission_with, course, assignment)
    master = graders.submit(master_submission(course, assignment)).result()
    problems = _problems([("the master", partial(_judge_solutions, sum(scored.values())), master)])
    if master.status != "graded" or any(_judge_losses(master)):
        return problems  # Every other notebook holds the master's answers, and would only repeat this.
    trials: list[tuple[str, Submission, Judge]] = [
        ("the untouched handout", build(solved=False), _judge_stubs)
    ]
    for sample in _suspects(graders, assignment, [sample for sample in samples if sample.exercise in scored]):
        trials.append((str(sample), build({sample.exercise: sample.source}), partial(_judge_sample, sample)))
    if nonsense:
        answers = _stubs_that_run(course, assignment)
        subject = "the handout without its `raise NotImplementedError()`"
        trials.append((subject, build(answers), partial(_judge_given_away, set(answers))))
    for value in _NONSENSE if nonsense else ():
        answers = _nonsense_answers(course, assignment, value)
        trials.append(
            (f"an answer that returns {value}", build(answers), partial(_judge_nonsense, set(answers)))
        )
    results = graders.grade(submission for _, submission, _ in trials)
    return problems + _problems(
        (subject, judge, result) for (subject, _, judge), result in zip(trials, results, strict=True)
    )


def needs_of_dropped(graders: Graders, assignment: str) -> Iterator[str]:
    """Grades the solutions with each dropped exercise left blank, as a student might leave it."""
    course = graders.course
    answers, points = course.lesson(assignment).answers, course.assignment(assignment).points
    for dropped in [name for name, worth in points.items() if not worth and answers[name].names]:
        others = {name: answer.cell.source for name, answer in answers.items() if name != dropped}
        result = graders.submit(submission_with(course, assignment, others, solved=False)).result()
        if any(exercise.dropped_blocker for exercise in result.exercises):
            lost = ", ".join(exercise.id for exercise in filter(_lost_points, result.exercises))
            yield (
                f"{dropped} has 0 points, but a student who leaves it blank loses points in {lost}. Give out "
                "the new handout, which says so, or give students its code, or drop those exercises too."
            )


def _problems(trials: Iterable[tuple[str, Judge, Result]]) -> list[str]:
    """A fault of the grader's is told once, however many answers meet it."""
    problems, faults = [], defaultdict(list)
    for subject, judge, result in trials:
        if result.status != "graded":
            fault = (result.reason or "").removeprefix(OUR_FAULT)
            faults[fault.partition(": ")[0]].append((fault, subject))
        elif undeclared := _undeclared(result):
            for name in undeclared:
                faults[name].append((f"no file in {layout.GRADERS}/mistakes describes {name}", subject))
        else:
            problems += [f"{subject}: {problem}" for problem in judge(result)]
    for (fault, subject), *others in faults.values():
        more = f", and {len(others)} more" if others else ""
        problems.append(f"a fault in the grader: {fault}\nIt shows with {subject}{more}.")
    return problems


def _undeclared(result: Result) -> list[str]:
    return [note.removeprefix(UNDECLARED) for note in result.notes if note.startswith(UNDECLARED)]


def _suspects(graders: Graders, assignment: str, samples: list[Sample]) -> list[Sample]:
    """Those that the checks within their reach do not clear. They are graded in full."""
    build = partial(submission_with, graders.course, assignment)
    narrowed = {
        sample: graders.submit(build({sample.exercise: sample.source}), only=exercises)
        for sample, exercises in reach_of(graders, assignment, samples).items()
    }
    cleared = {sample for sample, graded in narrowed.items() if _clears(sample, graded.result())}
    return [sample for sample in samples if sample not in cleared]


def _clears(sample: Sample, result: Result) -> bool:
    # Who is blamed for an error depends on which exercises have passed, and some have not been run.
    blocked = any(check.status == "blocked" for exercise in result.exercises for check in exercise.checks)
    graded = any(exercise.id == sample.exercise for exercise in result.exercises)
    return graded and not blocked and not _undeclared(result) and not any(_judge_sample(sample, result))


def _nonsense_answers(course: Course, assignment: str, value: str) -> dict[str, str]:
    answers = {}
    for exercise, answer in course.lesson(assignment).answers.items():
        source = answer.cell.source
        definitions = [
            form.format(name=name, value=value)
            for name in answer.names
            for keyword, form in (("def", _NONSENSE_FUNCTION), ("class", _NONSENSE_CLASS))
            if f"{keyword} {name}" in source
        ]
        if definitions:
            answers[exercise] = "\n".join(definitions)
    return answers


def _stubs_that_run(course: Course, assignment: str) -> dict[str, str]:
    answers = course.lesson(assignment).answers
    return {
        exercise: SOLUTION_REGION.sub("pass", answer.cell.source)
        for exercise, answer in answers.items()
        if answer.names and exercise != QUIZ and SOLUTION_REGION.search(answer.cell.source)
    }


def _lost_points(exercise: ExerciseResult) -> bool:
    return exercise.score < exercise.max_score


def _loss(exercise: ExerciseResult) -> str:
    return f"{exercise.id} gets {exercise.score:g} of {exercise.max_score:g}. {exercise.feedback}"


def _judge_losses(result: Result) -> Iterator[str]:
    return map(_loss, filter(_lost_points, result.exercises))


def _judge_solutions(points: float, result: Result) -> Iterator[str]:
    yield from _judge_losses(result)
    yield from (
        f"{exercise.id} is held for review."
        for exercise in result.exercises
        if exercise.checks and exercise.pending
    )
    yield from result.notes
    if abs((result.max_score or 0) + result.pending - points) > 1e-3:
        yield f"its points add up to {result.max_score}, where course.toml gives {points:g}."


def _judge_stubs(result: Result) -> Iterator[str]:
    for exercise in result.exercises:
        if exercise.checks and exercise.status != "not_attempted":
            yield f"{exercise.id} is {exercise.status}, where it should be not attempted. {exercise.feedback}"


def _judge_sample(sample: Sample, result: Result) -> Iterator[str]:
    return _judge_losses(result) if sample.right else _judge_wrong_sample(sample, result)


def _judge_wrong_sample(sample: Sample, result: Result) -> Iterator[str]:
    for exercise in result.exercises:
        if exercise.id != sample.exercise:
            only_blocked = all(check.status in ("passed", "blocked") for check in exercise.checks)
            if _lost_points(exercise) and not only_blocked:
                yield (
                    f"one mistake costs twice: {_loss(exercise)}\n"
                    f"Let the checks of {exercise.id} also accept what follows from the student's own "
                    f'{sample.exercise}. See "Building on an earlier exercise" in the API for authors.'
                )
        elif not _lost_points(exercise):
            yield "it gets full marks."
        elif tuple(exercise.mistakes) != sample.mistakes:
            named, recorded = (" ".join(ids) or "no mistake" for ids in (exercise.mistakes, sample.mistakes))
            yield f"the grader names {named}, where the sample records {recorded}."


def _judge_nonsense(exercises: set[str], result: Result) -> Iterator[str]:
    for exercise in result.exercises:
        if exercise.id in exercises and not _lost_points(exercise):
            yield f"{exercise.id} gets full marks."


def _judge_given_away(exercises: set[str], result: Result) -> Iterator[str]:
    for problem in _judge_nonsense(exercises, result):
        yield f"{problem} Move the whole of its answer between the solution markers."
