"""The given cells that a handout has lost. Students who hold an older copy still have them."""

import json
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from polygrade.errors import UserError
from polygrade.files import write_atomically

_TEXTS = TypeAdapter(frozenset[str])


def read_earlier_cells(path: Path) -> frozenset[str]:
    try:
        return _TEXTS.validate_json(path.read_text("utf-8-sig")) if path.is_file() else frozenset()
    except ValidationError, UnicodeError:
        raise UserError(f"{path} should be a JSON list of texts. Restore it, or delete it.") from None


def add_earlier_cells(path: Path, texts: frozenset[str]) -> None:
    known = read_earlier_cells(path)
    if not texts <= known:
        write_atomically(path, f"{json.dumps(sorted(known | texts), indent=0)}\n".encode())
