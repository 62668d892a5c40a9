"""All that the feedback page says but its pictures, and then what to do next."""

import io
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from rich.console import Console, Group, RenderableType, group
from rich.text import Text

from polygrade.course.course import Course
from polygrade.reports import findings, wording
from polygrade.reports.rows import points, total
from polygrade.reports.terminal.text import Indented, colour, labelled, plain
from polygrade.results.model import Diagnosis, ExerciseResult, Override, Result
lazy from polygrade.reports.terminal.markdown import markdown

TEXT_WIDTH = 100


def print_feedback(console: Console, result: Result, course: Course) -> None:
    for first, *others in _told_together(result):
        outcome = f"{points(first)} ({wording.WORDS[first.status]})"
        heading = ", ".join(found.id for found in (first, *others)) if others else f"{first.id}: {outcome}"
        console.print()
        console.print(plain(heading, f"bold {colour(first.status)}"))
        console.print(Indented(plain(findings.findings(first)[0].message) if others else _diagnosis(first)))
    console.print()
    for note in result.notes:
        console.print(labelled("Note", note))
    console.print(Group(*_verdict(result, course)))


def _told_together(result: Result) -> Iterable[list[ExerciseResult]]:
    """The exercises that need a word. Those left alone in the same way share one."""
    groups = defaultdict(list)
    for exercise in result.exercises:
        if exercise.status != "passed" or exercise.override:
            left_alone = exercise.status == "not_attempted" and not exercise.override
            messages = tuple(finding.message for finding in findings.findings(exercise))
            groups[messages if left_alone and len(messages) == 1 else exercise.id].append(exercise)
    return groups.values()


def diagnosis_text(exercise: ExerciseResult) -> str:
    """What the terminal says of one exercise, for a place that shows only plain text."""
    text = io.StringIO()
    Console(file=text, width=TEXT_WIDTH, color_system=None).print(Indented(_diagnosis(exercise), 0))
    return text.getvalue().rstrip()


def _verdict(result: Result, course: Course) -> Iterator[Text]:
    if result.score is None:
        yield labelled("Not graded", result.reason or "")
        yield plain(wording.GRADER_FAULT if result.status == "error" else "This is not a zero.")
        return
    yield plain(f"{findings.assignment_title(result.assignment, course)}: {total(result)}", "bold")
    yield from map(plain, findings.about_the_score(result, course))
    if result.override:
        yield _marked(result.override)
    if result.lms or result.roster or result.name:  # The reader is the instructor.
        return
    if first := findings.first_to_fix(result):
        yield plain(f"Start with `{first.dropped_blocker or first.id}`, then grade the notebook again.")
        if first.dropped_blocker:
            yield plain(f"It has no points of its own, but `{first.id}` needs it.")
    if following := findings.next_assignment(result, course):
        lesson = f"{findings.assignment_title(following, course)} ({_lesson_file(following, result, course)})"
        yield labelled("Next lesson", lesson)
    elif not first:
        yield plain("That was the last lesson of the course. Well done.")


def _lesson_file(assignment: str, graded: Result, course: Course) -> str:
    """The numbered copy that `polygrade start` put beside the graded file, or else the handout's name."""
    folder, name = Path(graded.file).parent, course.handout_path(assignment).name
    return str(min(folder.glob(f"[0-9]*-{name}"), default=name))


@group()
def _diagnosis(exercise: ExerciseResult) -> Iterator[RenderableType]:
    if exercise.override:
        yield _marked(exercise.override)
    elif not exercise.checks:
        yield plain(exercise.feedback)
    yield from map(_mistake, exercise.diagnoses)
    if exercise.self_check:
        yield labelled("The handout's self-check says", exercise.self_check)
    for place, finding in enumerate(findings.findings(exercise)):
        if place:
            yield Text()
        for label, title in finding.titles:
            yield labelled(label, title)
        # Once the cause is named, the calls behind each further symptom would only bury it.
        with_calls = bool(finding.titles) and not (exercise.diagnoses and place)
        yield Indented(_details(finding, with_calls=with_calls), 1 if finding.titles else 0)
        for title in finding.waiting:
            yield Indented(plain(f"{wording.WAITS}: {title}", "dim"))
    if exercise.reread:
        yield labelled("Reread", exercise.reread)


@group()
def _mistake(mistake: Diagnosis) -> Iterator[RenderableType]:
    yield labelled("Mistake", mistake.title)
    yield Indented(plain(mistake.explanation))
    yield Indented(labelled("Hint", mistake.hint))
    if mistake.section:
        yield Indented(labelled("Reread", mistake.section))


@group()
def _details(finding: findings.Finding, *, with_calls: bool) -> Iterator[RenderableType]:
    yield plain(finding.message)
    if finding.check.remark:
        yield markdown(finding.check.remark)
    if finding.check.location:
        yield plain(f"Your code, in {finding.check.location}")
    if with_calls and finding.calls:
        yield plain(finding.calls)


def _marked(override: Override) -> Text:
    return plain(f"Your instructor gave this mark. {override.comment}".rstrip())
