"""In a real Jupyter kernel, runs the master, the untouched handout, then each sample's self-check."""

import logging
import os
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_notebook

from polygrade.authoring.samples import Sample
from polygrade.course.cells import Cell
from polygrade.course.course import Course
from polygrade.course.lesson import CHECK_SUFFIX
from polygrade.sandbox.launcher import ONE_THREAD

CELL_SECONDS = 300
_KEEP = "_solved = dict(globals())"
_RESTORE = """
for _name in set(globals()) - set(_solved):
    if not _name.startswith("_"):
        del globals()[_name]
globals().update(_solved)
"""
# Drawing takes most of the time. The master draws each figure, once; after it they are made but not drawn.
_DRAW_ONCE = "%config InlineBackend.print_figure_kwargs = {'bbox_inches': None}"
_STOP_DRAWING = "%config InlineBackend.figure_formats = set()"


@dataclass
class KernelReport:
    problems: list[str]
    caught: int | None  # Wrong samples that fail their self-check. None if they did not all run.


def run_in_kernel(
    course: Course, assignment: str, samples: list[Sample], solved: NotebookNode | None = None
) -> KernelReport:
    """A `solved` handout stands in for the master, which cannot run in a kernel without polygrade."""
    lesson = course.lesson(assignment)
    master = (solved or nbformat.read(course.master_path(assignment), as_version=4)).cells
    handout = nbformat.read(course.handout_path(assignment), as_version=4).cells
    checks = {cell.grade_id: cell.source for cell in lesson.cells}
    solutions = [answer.cell.source for answer in lesson.answers.values() if not answer.written]
    trials = [
        [
            new_code_cell(source)
            for source in (_RESTORE, sample.source, checks.get(sample.exercise + CHECK_SUFFIX, ""))
        ]
        for sample in samples
    ]
    cells = [
        new_code_cell(_DRAW_ONCE),
        *master,
        new_code_cell(f"{_STOP_DRAWING}\n%reset -f"),
        *handout,
        *map(new_code_cell, (*solutions, _KEEP)),
        *(cell for trial in trials for cell in trial),
    ]
    try:
        _execute(cells, course, assignment)
    except (CellTimeoutError, DeadKernelError) as error:
        begun = [sample for sample, trial in zip(samples, trials, strict=True) if trial[0].execution_count]
        return KernelReport([f"{begun[-1] if begun else 'the lesson'}: the kernel stopped. {error}"], None)
    problems, caught = [*_judge_master(master), *_judge_handout(handout)], 0
    for sample, (_, _, check) in zip(samples, trials, strict=True):
        if sample.right and (complaint := _complaint(check)):
            problems.append(f"{sample}: it fails its self-check. {complaint}")
        caught += not sample.right and bool(_complaint(check))
    return KernelReport(problems, caught)


def _execute(cells: list[NotebookNode], course: Course, assignment: str) -> None:
    notebook = new_notebook()
    notebook.cells = cells
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=CELL_SECONDS,
        allow_errors=True,
        log=logging.getLogger(__name__),
        extra_arguments=["--HistoryManager.enabled=False", "--IPKernelApp.log_level=ERROR"],
        shutdown_kernel="immediate",
    )
    # Compiled libraries such as LAPACK print past the notebook, on the kernel's own output.
    folder = course.master_path(assignment).parent
    client.execute(cwd=folder, env=os.environ | ONE_THREAD, stdout=subprocess.DEVNULL)


def _judge_master(cells: list[NotebookNode]) -> Iterator[str]:
    for number, cell in enumerate(cells, 1):
        if complaint := _complaint(cell):
            yield f"the master, cell {number}: {complaint}"


def _judge_handout(cells: list[NotebookNode]) -> Iterator[str]:
    for number, cell in enumerate(cells, 1):
        is_check = cell.cell_type == "code" and cell.metadata.get("nbgrader", {}).get("grade")
        if any(output.output_type == "error" for output in cell.get("outputs", [])):
            yield f"the untouched handout, cell {number}, shows a traceback: {_with_advice(cell)}"
        elif is_check and not _complaint(cell):
            yield f"the untouched handout, cell {number}: the self-check passes without an answer."


def _with_advice(cell: NotebookNode) -> str:
    advice = f"{_complaint(cell)}\nIt begins {Cell(0, 'code', cell.source).opening}."
    if advice.startswith("NotImplementedError"):
        advice += " Put its calls of an answer in `try`, with `except NotImplementedError`."
    return advice


def _complaint(cell: NotebookNode) -> str:
    """What nbgrader would count as a failure."""
    for output in cell.get("outputs", []):
        if output.output_type == "error":
            return f"{output.ename}: {output.evalue}"
        if output.get("name") == "stderr" and "building the font cache" not in output.text:
            return str(output.text).strip()
    return ""
