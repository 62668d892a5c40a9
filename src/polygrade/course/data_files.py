"""Tells the data beside a master from the exports, backups and copies there, which hold its answers."""

import re
from pathlib import Path

from polygrade.course.lesson import read_lesson

_BACKUP = re.compile(r".*(\.ipynb\b.*|~|\.(bak|backup|old|orig|rej|swp|tmp))|#.*#", re.IGNORECASE)
# Formats in which the markers cannot be searched for, and the folder of an export's pictures.
_EXPORT_ENDINGS = (".pdf", ".html", ".docx", ".odt", ".rtf", ".epub", ".pptx", "_files")
_TEXT_ENDINGS = (".py", ".md", ".txt", ".tex")
_TELLING_WORDS = ("solution", "answer", "master", "rubric")
_SECRET = re.compile(
    rb"BEGIN SOLUTION|polygrade\.checks|\[\[question\]\]"
)  # A master, a grader or a quiz bank.
_SEARCHED_CHARACTERS = 2**20


def visible_files(folder: Path) -> list[Path]:
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not any(part.startswith((".", "__")) for part in path.relative_to(folder).parts)
    ]


def holds_solutions(path: Path) -> bool:
    return bool(_SECRET.search(path.read_bytes()))


def data_beside(master: Path) -> list[Path]:
    files = [path for path in visible_files(master.parent) if _may_be_data(path, master)]
    if not files:
        return []
    lesson = read_lesson(master, master)
    return [path for path in files if not lesson.solved_in(_start_of(path))]


def _may_be_data(path: Path, master: Path) -> bool:
    for part in map(str.lower, path.relative_to(master.parent).parts):
        telling = any(word in part for word in _TELLING_WORDS)
        if part.endswith(_EXPORT_ENDINGS) and (telling or master.stem.lower() in part):
            return False
        if part.endswith(_TEXT_ENDINGS) and telling:
            return False
    return not (_BACKUP.fullmatch(path.name) or holds_solutions(path))


def _start_of(path: Path) -> str:
    with path.open(encoding="utf-8", errors="replace") as file:
        return file.read(_SEARCHED_CHARACTERS)
