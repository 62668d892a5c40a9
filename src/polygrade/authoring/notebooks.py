"""Builds the notebook that a student would hand in, from a handout and some answers."""

import json
import re
from collections.abc import Mapping
from typing import Any

from polygrade.course.course import Course
from polygrade.intake.notebook import read_submission
from polygrade.intake.submission import Submission

_SOLUTION_MARKER = re.compile(r"^.*(?:BEGIN|END) SOLUTION.*\n?", re.MULTILINE)


def notebook_with(
    course: Course, assignment: str, answers: Mapping[str, str] | None = None, *, solved: bool = True
) -> dict[str, Any]:
    """The other exercises hold the master's answers, or with `solved=False` their stubs."""
    masters = course.lesson(assignment).answers
    if unknown := (answers or {}).keys() - masters.keys():
        raise KeyError(f"{assignment} has no exercise {', '.join(unknown)}")
    sources = {
        name: _SOLUTION_MARKER.sub("", answer.cell.source) for name, answer in masters.items() if solved
    }
    sources.update(answers or {})
    notebook: dict[str, Any] = json.loads(course.handout_path(assignment).read_bytes())
    for cell in notebook["cells"]:
        if (exercise := cell["metadata"].get("nbgrader", {}).get("grade_id")) in sources:
            cell["source"] = sources[exercise]
    return notebook


def submission_with(
    course: Course,
    assignment: str,
    answers: Mapping[str, str] | None = None,
    *,
    solved: bool = True,
    student: str = "x",
) -> Submission:
    content = json.dumps(notebook_with(course, assignment, answers, solved=solved)).encode()
    return read_submission(content, f"{student}.ipynb", student, course, assignment)


def master_submission(course: Course, assignment: str) -> Submission:
    cells = course.lesson(assignment).cells
    return Submission(str(course.master_path(assignment)), "solutions", assignment, cells)
