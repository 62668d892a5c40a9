"""A handout's metadata records what was generated, so that a later build can tell what a person changed."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
from nbgrader.utils import compute_checksum

from polygrade.course.cells import comparable

_KEY = "polygrade"


@dataclass(frozen=True)
class Stamp:
    handout: Path
    digests: dict[Path, str] | None  # None for a handout that is missing, or older than stamps.

    @classmethod
    def of(cls, handout: Path) -> Stamp:
        try:
            recorded = json.loads(handout.read_bytes())["metadata"][_KEY]["generated"]
            return cls(handout, {handout.parent / name: digest for name, digest in recorded.items()})
        except OSError, ValueError, LookupError, TypeError, AttributeError:
            return cls(handout, None)

    def lists(self, path: Path) -> bool:
        return path in (self.digests or {})

    def vouches_for(self, path: Path) -> bool:
        """Whether the file is as it was generated. With no stamp, only nbgrader's checksums can say no."""
        content = path.read_bytes()
        if path != self.handout:
            return self.digests is None or self.digests.get(path) == _digest(content)
        try:
            cells = [{**cell, "source": "".join(cell["source"])} for cell in json.loads(content)["cells"]]
            if self.digests is None:
                return all(map(_keeps_checksum, cells))
            return self.digests.get(path) == digest_of_cells(cells)
        except ValueError, LookupError, TypeError, AttributeError:
            return False


def stamped(text: str, name: str, data: Mapping[str, bytes]) -> bytes:
    """`name` is the handout's, and `data` the files that go with it, by their paths in its folder."""
    notebook = nbformat.v4.to_notebook_json(json.loads(text))
    digests = {path: _digest(content) for path, content in data.items()}
    notebook.metadata[_KEY] = {"generated": {name: digest_of_cells(notebook.cells), **digests}}
    return f"{nbformat.v4.writes_json(notebook)}\n".encode()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]  # Git may change line endings.


def digest_of_cells(cells: list[Any]) -> str:
    """Running a notebook adds outputs, and an empty cell at the end. Neither is an edit."""
    texts = [(cell["cell_type"], comparable(cell["source"])) for cell in cells if cell["source"].strip()]
    return _digest(json.dumps(texts).encode())


def _keeps_checksum(cell: dict[str, Any]) -> bool:
    checksum = cell["metadata"].get("nbgrader", {}).get("checksum")
    return checksum is None or checksum == compute_checksum(nbformat.from_dict(cell))
