"""Grades the one submission in Gradescope's folder layout, and writes results.json."""

import json
import sys
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from polygrade.authoring.notebooks import master_submission
from polygrade.course.course import Course
from polygrade.doors.hand_ins import read_folder
from polygrade.files import write_atomically
from polygrade.grading.pool import Graders
from polygrade.grading.unscored import our_fault
from polygrade.intake.submission import Submission
from polygrade.quiz.bank import QUIZ
from polygrade.reports.findings import lateness, waiting
from polygrade.reports.wording import printable
from polygrade.results.lateness import with_lateness
from polygrade.results.model import ExerciseResult, Result

# What is left for student code of Gradescope's 768 MB, and of its 10 minutes at half a CPU.
_ROOM = {"memory_mb": 320, "submission_seconds": 200}
_STRONG_CONFINEMENT = ("landlock", "user")


def _within_container(course: Course) -> Course:
    """So that a runaway answer meets our limit, which costs one exercise, and not Gradescope's."""
    limits = course.config.limits
    limits = limits.model_copy(
        update={name: min(getattr(limits, name), most) for name, most in _ROOM.items()}
    )
    return replace(course, config=course.config.model_copy(update={"limits": limits}))


def _grade(root: Path, course: Course, submission: Submission) -> Result:
    secrets = [root / name for name in ("source", "submission", "results", "submission_metadata.json")]
    with Graders(course, jobs=1, secrets=secrets) as graders:
        result = graders.submit(submission).result()
    # Checked on every run, since the image may have been built on a kernel that offers more.
    if result.confinement not in (None, *_STRONG_CONFINEMENT):
        return our_fault(
            submission, course, "there is no Landlock here, and no other user to run the code as."
        )
    return result


def _with_metadata(result: Result, course: Course, path: Path) -> Result:
    metadata = json.loads(path.read_bytes()) if path.is_file() else {}
    ids = {
        f"{key} {place}": str(user[key])
        for place, user in enumerate(metadata.get("users", []))
        for key in ("email", "sid", "name")
        if user.get(key)
    }
    handed_in = datetime.fromisoformat(metadata["created_at"]) if "created_at" in metadata else None
    return with_lateness(result.model_copy(update={"roster": ids}), course.config, handed_in)


def results_json(result: Result) -> dict[str, Any]:
    if result.score is None:  # Gradescope takes a result without a number for a crash.
        advice = "Tell your instructor." if result.status == "error" else "Put this right and hand in again."
        lines = [f"Not graded. {result.reason}", f"The 0 is not a mark. {advice}"]
    else:
        lines = [line for line in (waiting(result), lateness(result), *result.notes) if line]
    return {
        "score": result.score or 0,
        "output": printable("\n".join(lines)),
        "output_format": "text",
        "tests": [_test(exercise) for exercise in result.exercises],
        "extra_data": {"status": result.status, "confinement": result.confinement},
    }


def _test(exercise: ExerciseResult) -> dict[str, Any]:
    test = {
        "name": exercise.id,
        "output": printable(exercise.feedback),
        "output_format": "text",
        # Otherwise a few hand-ins would find the key.
        "visibility": "after_published" if exercise.id == QUIZ else "visible",
    }
    if not exercise.max_score:
        return test
    status = "passed" if exercise.score == exercise.max_score else "failed"
    return {**test, "score": exercise.score, "max_score": exercise.max_score, "status": status}


def _check_image(root: Path, course: Course, assignment: str) -> None:
    result = _grade(root, course, master_submission(course, assignment))
    if result.score is None or result.score != result.max_score:
        found = json.dumps(results_json(result), indent=1)
        sys.exit(f"The course's own solutions do not earn full marks here:\n{found}")
    print(f"{assignment} is ready. Set the autograder's points to {result.max_score:g}.")


def main(root: Path, *, check: bool) -> None:
    course = _within_container(Course.at(root / "source" / "course"))
    assignment = (root / "source" / "assignment").read_text(encoding="utf-8").strip()
    if check:
        _check_image(root, course, assignment)
        return
    submission, doubts = read_folder(root / "submission", "submission", course, assignment)
    result = _with_metadata(_grade(root, course, submission), course, root / "submission_metadata.json")
    result.notes += doubts
    write_atomically(root / "results" / "results.json", json.dumps(results_json(result)))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), check="--check" in sys.argv[2:])
