"""Runs a handout's self-check on the student's code. Its small cases are public, so feedback can quote it."""

from polygrade.checks.observations import beside
from polygrade.checks.student import Proxy

MAX_LENGTH = 800


def self_check_advice(student: Proxy, cells: tuple[str, ...]) -> str:
    """What it says below its verdict. That is nothing if it passes."""
    said = beside(student, _complaints_of)(cells)
    return said.partition("\n")[2].strip()[:MAX_LENGTH] if isinstance(said, str) else ""


def _complaints_of(cells):  # type: ignore[no-untyped-def]  # Runs beside the student's code.
    import contextlib
    import io
    import sys

    with contextlib.redirect_stderr(io.StringIO()) as complaints:
        for cell in cells:
            exec(cell, vars(sys.modules["__main__"]))
    return complaints.getvalue()
