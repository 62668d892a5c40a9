"""Reads autograder/samples/ASSIGNMENT/EXERCISE.py: answers, each under a line with its verdict."""

import re
from dataclasses import dataclass
from pathlib import Path

from polygrade.course import layout
from polygrade.course.course import Course
from polygrade.errors import UserError

_HEADING = re.compile(r"^# *%%(.*)\n?", re.MULTILINE)
_VERDICT = re.compile(r" *(?:(right)|wrong((?: +[\w-]+)*)) *: *(.+)")
_HOW = "Begin each with `# %% right: title`, `# %% wrong: title` or `# %% wrong MISTAKE-ID: title`."


@dataclass(frozen=True)
class Sample:
    assignment: str
    exercise: str
    right: bool
    mistakes: tuple[str, ...]
    title: str
    source: str

    def __str__(self) -> str:
        return f'{self.exercise}, the {"right" if self.right else "wrong"} sample "{self.title}"'


def samples_folder(course: Course, assignment: str) -> Path:
    return course.root / layout.GRADERS / "samples" / assignment


def sample_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.py"))


def read_samples(course: Course, assignment: str, folder: Path | None = None) -> list[Sample]:
    paths = sample_files(folder or samples_folder(course, assignment))
    return [sample for path in paths for sample in samples_in(path, course, assignment)]


def samples_in(path: Path, course: Course, assignment: str) -> list[Sample]:
    if path.stem not in course.lesson(assignment).answers:
        raise UserError(f"{path}: {assignment} has no exercise {path.stem}. Rename or remove the file.")
    above, *parts = _HEADING.split(path.read_text("utf-8-sig", "replace"))
    if any(line.strip() and not line.startswith("#") for line in above.splitlines()):
        raise UserError(f"{path}: the code at its top belongs to no sample. {_HOW}")
    samples = []
    for heading, source in zip(parts[::2], parts[1::2], strict=True):
        if not (verdict := _VERDICT.fullmatch(heading)):
            raise UserError(f"{path}: `# %%{heading}` gives no verdict. {_HOW}")
        right, mistakes, title = verdict.groups("")
        samples.append(
            Sample(assignment, path.stem, bool(right), tuple(mistakes.split()), title, source.strip())
        )
    return samples
