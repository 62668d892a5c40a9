"""`polygrade remove`"""

from polygrade.cli.options import DEFAULT_OUT, AssignmentOption, CourseOption, OutOption, StudentArgument
lazy from polygrade.course.course import Course
lazy from polygrade.doors import console, stored
lazy from polygrade.results.store import replaced_path


def remove(
    student: StudentArgument,
    assignment: AssignmentOption = None,
    out: OutOption = DEFAULT_OUT,
    course: CourseOption = None,
) -> None:
    """Take out a result that was graded by mistake.

    It moves to replaced/ in the results folder, and comes back if you grade its file again.

    Example: polygrade remove "HW2 final" --assignment features
    """
    result, published = stored.remove_student(out, Course.find(course), student, assignment)
    terminal = console.terminal()
    console.say(terminal, f"Moved the result of {result.student} to {out / replaced_path(result)}")
    console.print_list(terminal, "Needs your attention", published.attention)
