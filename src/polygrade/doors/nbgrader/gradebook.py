"""Keeps nbgrader's gradebook in step with course.toml. Nothing is ever deleted, so no manual mark is lost."""

import json
import os
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from nbgrader import api
from nbgrader.utils import parse_utc
from sqlalchemy.exc import DatabaseError
from sqlalchemy.orm import joinedload, selectinload

from polygrade.course.course import Course
from polygrade.doors.nbgrader.cells import Handout
from polygrade.errors import UserError


@contextmanager
def open_gradebook(db_url: str, course_id: str) -> Iterator[Any]:
    # nbgrader runs `alembic` to make a gradebook, which fails unless its environment is activated.
    scripts, path = sysconfig.get_path("scripts"), os.environ.get("PATH", os.defpath)
    if scripts not in path.split(os.pathsep):
        os.environ["PATH"] = os.pathsep.join([path, scripts])
    try:
        with api.Gradebook(db_url, course_id) as gradebook:
            yield gradebook
    except DatabaseError as error:
        raise UserError(
            f"The gradebook cannot be used: {error.orig}. If nbgrader was upgraded, back the gradebook up "
            "and run `nbgrader db upgrade`."
        ) from None


def enter_assignment(gradebook: Any, course: Course, handout: Handout) -> list[str]:
    """Write the cells, points and due time as they are now. Gives what the instructor should know."""
    name = handout.assignment
    assignment = gradebook.update_or_create_assignment(name)
    kernel = json.dumps(handout.metadata.get("kernelspec", {}))
    notebook = gradebook.update_or_create_notebook(name, name, kernelspec=kernel)
    grades = {cell.name: cell for cell in notebook.grade_cells}
    solutions = {cell.name for cell in notebook.solution_cells}
    handed_in = list(notebook.submissions)
    for dropped in grades.values():
        dropped.max_score = 0
    added = []
    for grade_id, cell in handout.marked.items():
        marking = cell["metadata"]["nbgrader"]
        if marking["grade"]:
            if grade_id not in grades:
                grades[grade_id] = api.GradeCell(name=grade_id, notebook=notebook)
                added.append(grades[grade_id])
                added += [api.Grade(cell=grades[grade_id], notebook=work) for work in handed_in]
            grades[grade_id].max_score, grades[grade_id].cell_type = marking["points"], cell["cell_type"]
        if marking["solution"] and grade_id not in solutions:
            added.append(solution := api.SolutionCell(name=grade_id, notebook=notebook))
            added += [api.Comment(cell=solution, notebook=work) for work in handed_in]
    gradebook.db.add_all(added)
    attention = _enter_due_time(assignment, course)
    gradebook.db.commit()
    return attention


def _enter_due_time(assignment: Any, course: Course) -> list[str]:
    due, entered = course.assignment(assignment.name).due, assignment.duedate
    if due:
        zone = due.tzinfo or ZoneInfo(course.config.time_zone or "UTC")
        assignment.duedate = parse_utc(due.replace(tzinfo=zone))
    if entered and entered != assignment.duedate:
        return [f"{assignment.name}: The due time of {entered} UTC is replaced by the one in course.toml."]
    if entered and not due:
        return [f"{assignment.name}: No work counts as late, as course.toml gives it no `due`."]
    return []


def enter_submissions(gradebook: Any, assignment: str, times: dict[str, datetime | None]) -> None:
    """What `Gradebook.update_or_create_submission` does, for a whole class in one transaction."""
    notebook = gradebook.find_notebook(assignment, assignment)
    students = {student.id: student for student in gradebook.students}
    submissions = {found.student_id: found for found in notebook.assignment.submissions}
    grade_cells, solution_cells = notebook.grade_cells, notebook.solution_cells
    for student, time in times.items():
        if student not in submissions:
            submission = submissions[student] = api.SubmittedAssignment(assignment_id=notebook.assignment_id)
            submission.student = students.get(student) or api.Student(id=student)
            work = api.SubmittedNotebook(notebook_id=notebook.id, assignment=submission)
            work.grades = [api.Grade(cell_id=cell.id) for cell in grade_cells]
            work.comments = [api.Comment(cell_id=cell.id) for cell in solution_cells]
            gradebook.db.add(submission)
        submissions[student].timestamp = time
    gradebook.db.commit()


def submitted_notebooks(gradebook: Any, course: Course) -> dict[tuple[str, str], Any]:
    """By student and assignment, with all that marking reads fetched in a few queries."""
    work = api.SubmittedNotebook
    query = (
        gradebook.db.query(work, api.Notebook.name)
        .join(api.Notebook, work.notebook_id == api.Notebook.id)
        .join(api.Assignment, api.Notebook.assignment_id == api.Assignment.id)
        .filter(api.Assignment.name.in_(course.config.assignments), api.Notebook.name == api.Assignment.name)
        .options(joinedload(work.assignment), selectinload(work.grades), selectinload(work.comments))
        .populate_existing()  # Somebody may have marked since the last reading.
    )
    return {(found.assignment.student_id, assignment): found for found, assignment in query}
