"""Tells the data beside a master from the exports and backups there, which hold its answers."""

import re
from pathlib import Path

_BACKUP = re.compile(r".*(\.ipynb\b.*|~|\.(bak|backup|old|orig|rej|swp|tmp))|#.*#", re.IGNORECASE)
# Formats in which the markers cannot be searched for, and the folder of an export's pictures.
_EXPORT_ENDINGS = (".pdf", ".html", ".docx", ".odt", ".rtf", ".epub", ".pptx", "_files")


def visible_files(folder: Path) -> list[Path]:
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not any(part.startswith((".", "__")) for part in path.relative_to(folder).parts)
    ]


def holds_solutions(path: Path) -> bool:
    return b"BEGIN SOLUTION" in path.read_bytes()


def is_data(path: Path, master: Path) -> bool:
    telling = (master.stem.lower(), "solution", "answer", "master")
    exported = any(
        part.endswith(_EXPORT_ENDINGS) and any(word in part for word in telling)
        for part in map(str.lower, path.relative_to(master.parent).parts)
    )
    return not (exported or _BACKUP.fullmatch(path.name) or holds_solutions(path))
