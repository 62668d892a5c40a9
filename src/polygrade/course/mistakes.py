"""The catalogue of named mistakes, which graders and self-checks share."""

import re
from pathlib import Path

from polygrade.course.toml_files import Table, read_toml
from polygrade.errors import UserError


class Mistake(Table):
    title: str
    explanation: str
    hint: str
    # An error that is proof of this mistake wherever it is raised.
    raises: re.Pattern[str] | None = None
    # A slip in programming rather than in the subject, which needs no section of a lesson.
    general: bool = False


def read_mistakes(folder: Path) -> dict[str, Mistake]:
    catalogue: dict[str, Mistake] = {}
    files: dict[str, Path] = {}
    for path in sorted(folder.glob("*.toml")):
        mistakes = read_toml(path, dict[str, Mistake])
        for name in mistakes:
            if files.setdefault(name, path) != path:
                raise UserError(f"{path}: {name} is already described in {files[name].name}. Keep only one.")
        catalogue |= mistakes
    return catalogue
