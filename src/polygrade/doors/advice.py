"""Commands to advise, written so that they work as they stand."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from polygrade.intake.attempts import HandIn
from polygrade.results.model import Result


@dataclass(frozen=True)
class Advice:
    paths: Sequence[Path]
    where: Sequence[str]  # This run's --out and --course.
    whose: Sequence[str]  # Its --roster and --student.

    def source(self, file: HandIn) -> Path:
        """What to name in order to grade the file's download, and no other."""
        path = Path(file.entry.file)
        inside = len(file.entry.path) - len(file.download or file.entry.path)
        around = [path, *path.parents]
        return next(
            (one for at, one in enumerate(around) if one in self.paths or (at >= inside and one.exists())),
            path,
        )

    def grade(self, file: HandIn, assignment: str) -> str:
        return self._command("grade", str(self.source(file)), "-a", assignment, *self.whose)

    def to_count(self, file: HandIn, old: Result) -> str:
        if not file.identity.lms and Path(file.entry.file).exists():
            return "To count this one, grade it by itself with --student."
        remove = self._command("remove", old.student, "-a", old.assignment or "")
        return f"To count this one, run {remove}, then this command again."

    def _command(self, *words: str) -> str:
        return f"`polygrade {shlex.join([*words, *self.where])}`"
