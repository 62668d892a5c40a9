"""Decides what of a submission is sent to run."""

from functools import cache

lazy from IPython.core.inputtransformer2 import TransformerManager

from polygrade.course.cells import comparable
from polygrade.course.course import Course
from polygrade.intake.submission import Submission
from polygrade.sandbox.names import bound_names
from polygrade.sandbox.requests import CodeCell, Load


def program_for(submission: Submission, course: Course, assignment: str) -> Load:
    lesson = course.lesson(assignment)
    cells = [(cell, comparable(cell.source)) for cell in submission.cells if cell.kind == "code"]
    cells = [(cell, text) for cell, text in cells if text]
    for setup in lesson.setup:  # An untouched copy at the top would only do again what has just been done.
        if not cells or cells[0][1] != comparable(setup):
            break
        del cells[0]
    folder = course.master_path(assignment).parent
    return Load(
        setup=lesson.setup,
        cells=tuple(
            CodeCell(cell.number, cell.source, _binds(text) if text in lesson.demonstrations else None)
            for cell, text in cells
        ),
        files={
            path.relative_to(folder).as_posix(): path.read_bytes() for path in course.data_files(assignment)
        },
    )


@cache
def _binds(demonstration: str) -> frozenset[str]:
    """The text is the lesson's own, so it is safe to compile here."""
    try:
        return bound_names(compile(demonstration, "<lesson>", "exec"))
    except SyntaxError:
        return bound_names(compile(TransformerManager().transform_cell(demonstration), "<lesson>", "exec"))
