"""Finds the exercises that a sample can affect. The checks of the others would only repeat the master's."""

import ast

from polygrade.authoring.notebooks import submission_with
from polygrade.authoring.samples import Sample
from polygrade.grading.pool import Graders
from polygrade.results.model import ExerciseResult

# It prints as well, because a check or another answer may catch what it raises.
_TRIPPED = "<tripped>"
_TRIPWIRE = "def {name}(*args, **kwargs):\n    print({tripped!r})\n    raise RuntimeError\n"


def reach_of(graders: Graders, assignment: str, samples: list[Sample]) -> dict[Sample, set[str]]:
    """It leaves out each sample that does more than define its own answer, and so may affect anything."""
    answers = graders.course.lesson(assignment).answers
    plain = [sample for sample in samples if _only_defines(sample.source, answers[sample.exercise].names)]
    probes = {}
    for exercise in {sample.exercise for sample in plain}:
        wires = "".join(_TRIPWIRE.format(name=name, tripped=_TRIPPED) for name in answers[exercise].names)
        probe = submission_with(graders.course, assignment, {exercise: wires})
        probes[exercise] = graders.submit(probe, transcript=True)
    reach = {
        exercise: {exercise, *(part.id for part in graded.result().exercises if _tripped(part))}
        for exercise, graded in probes.items()
        if graded.result().status == "graded"
    }
    return {sample: reach[sample.exercise] for sample in plain if sample.exercise in reach}


def _tripped(exercise: ExerciseResult) -> bool:
    return any(
        check.status != "passed" or any(_TRIPPED in call.printed for call in check.calls)
        for check in exercise.checks
    )


def _only_defines(source: str, names: tuple[str, ...]) -> bool:
    try:
        statements = ast.parse(source).body
    except SyntaxError:
        return False
    return all(isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name in names for node in statements)
