"""The Result of a submission that has no score, or none yet."""

from polygrade.course.course import Course
from polygrade.intake.submission import Submission
from polygrade.results.model import Result, ResultStatus

OUR_FAULT = "A fault in the grader, not in this notebook: "
UNDECLARED = "The grader found a mistake that the course does not describe, so there is no hint for it: "


def unscored(submission: Submission, course: Course, status: ResultStatus, reason: str | None) -> Result:
    return Result(
        file=submission.file,
        student=submission.student,
        assignment=submission.assignment,
        status=status,
        reason=reason,
        notes=list(submission.notes),
        practice=course.practice,
    )


def our_fault(submission: Submission, course: Course, fault: str) -> Result:
    return unscored(submission, course, "error", OUR_FAULT + fault)
