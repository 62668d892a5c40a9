"""Reads a folder that is known to hold one student's work on one assignment."""

from dataclasses import replace
from pathlib import Path

from polygrade.course.course import Course
from polygrade.intake.attempts import choose
from polygrade.intake.collect import collect
from polygrade.intake.recognise import recogniser
from polygrade.intake.submission import Submission
from polygrade.results.folder import is_output


def read_folder(folder: Path, student: str, course: Course, assignment: str) -> tuple[Submission, list[str]]:
    """The file that `polygrade grade` would take, and any doubt about that choice."""
    found = collect([folder], course, skip=is_output)
    own = [file for file in found.hand_ins if file.submission.assignment == assignment]
    if not found.hand_ins:
        return Submission(str(folder), student, assignment, problem="No notebook was handed in."), []
    chosen, doubt = choose(own or found.hand_ins, recogniser(course))
    submission = chosen.submission
    if not own and not submission.problem:
        problem = f"This notebook is {submission.assignment}, and was handed in for {assignment}."
        submission = replace(submission, problem=problem)
    doubts = [*found.attention, *([f"{student}: {doubt}"] if doubt else [])]
    return replace(submission, student=student, assignment=assignment), doubts
