"""Standard output that takes any student's name in any locale, as standard error does."""

import io
import sys


def escape_what_stdout_cannot_encode() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
