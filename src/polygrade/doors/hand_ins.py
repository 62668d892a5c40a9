"""How every door finds what was handed in. A folder of results is nobody's work."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from polygrade.course.course import Course
from polygrade.doors import small_downloads
from polygrade.errors import UserError
from polygrade.intake.attempts import choose
from polygrade.intake.collect import Collection, collect
from polygrade.intake.recognise import recogniser
from polygrade.intake.submission import Submission
from polygrade.reports.wording import one_line
from polygrade.results.folder import is_output, kept_rosters


def is_one_file(paths: Sequence[Path]) -> bool:
    return len(paths) == 1 and paths[0].is_file() and paths[0].suffix.lower() != ".zip"


def read_paths(
    paths: Sequence[Path],
    course: Course,
    rosters: Sequence[Path] = (),
    *,
    out: Path | None = None,
    student: str | None = None,
    assignment: str | None = None,
    keep_originals: bool = False,
) -> Collection:
    """`out` is a folder of results, whose rosters and downloads tell about these files."""
    if student and not is_one_file(paths):
        raise UserError("--student says whose one notebook is. Name that file alone.")
    found = collect(
        paths,
        course,
        rosters,
        earlier_rosters=kept_rosters(out) if out else (),
        student=student,
        assignment=assignment,
        recall=partial(small_downloads.recall, out) if out else None,
        keep_originals=keep_originals,
        skip=is_output,
    )
    if not found.hand_ins:
        ignored = "".join(f"\n  {one_line(file.file)}: {one_line(file.reason)}" for file in found.files[:10])
        raise UserError(f"There is no notebook to grade in {', '.join(map(str, paths[:5]))}.{ignored}")
    return found


def read_folder(folder: Path, student: str, course: Course, assignment: str) -> tuple[Submission, list[str]]:
    """The file of one student's that `polygrade grade` would take, and any doubt about that choice."""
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
