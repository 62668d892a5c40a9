"""A course on disk."""

from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from polygrade.course import layout
from polygrade.course.config import Assignment, Config
from polygrade.course.data_files import data_beside
from polygrade.course.earlier_cells import read_earlier_cells
from polygrade.course.lesson import Lesson, read_lesson
from polygrade.course.mistakes import Mistake, read_mistakes
from polygrade.course.toml_files import read_toml
from polygrade.errors import UserError


def unlisted(assignment: str) -> str:
    return (
        f"belongs to no assignment in {layout.CONFIG_FILE}. Add a table [assignments.{assignment}] there, "
        f"with a `title`, and [assignments.{assignment}.points]."
    )


@dataclass(frozen=True, eq=False)
class Course:
    root: Path
    config: Config
    practice: bool = False  # The bundled course's seed and answers are public, so its marks are practice.
    _lessons: dict[str, Lesson] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def at(cls, root: Path, *, practice: bool = False, may_be_empty: bool = False) -> Course:
        path = root.resolve() / layout.CONFIG_FILE
        if not path.is_file():
            raise UserError(f"{root} holds no {layout.CONFIG_FILE}. Make a course with `polygrade init DIR`.")
        config = read_toml(path, Config)
        if not (config.assignments or may_be_empty):
            raise UserError(f"{path} has no assignment yet. Add one with `polygrade new ASSIGNMENT`.")
        return cls(path.parent, config, practice)

    @classmethod
    def bundled(cls) -> Course:
        if (root := layout.bundled_course_root()) is None:
            raise UserError("This installation has no bundled course. Name your course with --course DIR.")
        return cls.at(root, practice=True)

    @classmethod
    def find(cls, folder: Path | None = None, *, may_be_empty: bool = False) -> Course:
        """The course in `folder`, else the nearest one upward from here, else the bundled one."""
        root = folder or layout.nearest_course_root(Path.cwd())
        return cls.at(root, may_be_empty=may_be_empty) if root else cls.bundled()

    def assignment(self, assignment: str) -> Assignment:
        if assignment not in self.config.assignments:
            if self.master_path(assignment).is_file():
                raise UserError(f"{layout.MASTERS}/{assignment} {unlisted(assignment)}")
            known = ", ".join(self.config.assignments)
            raise UserError(f"The course has no assignment `{assignment}`. It has {known}.")
        return self.config.assignments[assignment]

    def master_path(self, assignment: str) -> Path:
        return self.root / layout.MASTERS / assignment / f"{assignment}.ipynb"

    def handout_path(self, assignment: str) -> Path:
        return self.root / layout.HANDOUTS / assignment / f"{assignment}.ipynb"

    def grader_path(self, assignment: str) -> Path:
        return self.root / layout.GRADERS / f"test_{assignment}.py"

    def quiz_path(self, assignment: str) -> Path:
        return self.root / layout.QUIZZES / f"{assignment}.toml"

    def earlier_cells_path(self, assignment: str) -> Path:
        return self.root / layout.EARLIER_CELLS / f"{assignment}.json"

    def data_files(self, assignment: str) -> list[Path]:
        """The files beside a master, which are handed out with it."""
        return data_beside(self.master_path(assignment))

    @cached_property
    def mistakes(self) -> dict[str, Mistake]:
        return read_mistakes(self.root / layout.GRADERS / "mistakes")

    def lesson(self, assignment: str) -> Lesson:
        if assignment not in self._lessons:
            points = self.assignment(assignment).points
            earlier = read_earlier_cells(self.earlier_cells_path(assignment))
            lesson = read_lesson(self.master_path(assignment), self.handout_path(assignment), earlier)
            for exercise in points.keys() - lesson.answers.keys():
                guess = get_close_matches(exercise, lesson.answers, n=1)
                raise UserError(
                    f"{self.root / layout.CONFIG_FILE}: assignments.{assignment}.points.{exercise}: "
                    "the master has no answer cell with this id. "
                    + (f"Did you mean `{guess[0]}`?" if guess else "Add the cell, or remove this line.")
                )
            self._lessons[assignment] = lesson
        return self._lessons[assignment]
