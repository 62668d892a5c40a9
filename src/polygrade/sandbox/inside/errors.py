"""Ties an exception, a crash or an exit to the student's own lines."""

import faulthandler
import os
import traceback
from typing import NoReturn

from polygrade.sandbox.inside.encoding import clean_text
from polygrade.sandbox.replies import MAX_LISTED, Raised
from polygrade.sandbox.requests import CELL_FILE

exit_process = os._exit


def report_exits_to(stack_file: int) -> None:
    """A crash or `os._exit` leaves its stack in the file, so that feedback can name the line."""

    def exit_with_stack(status: int) -> NoReturn:
        faulthandler.dump_traceback(stack_file, all_threads=False)
        exit_process(status)

    faulthandler.enable(stack_file)
    vars(os).update(_exit=exit_with_stack)


def describe_error(error: BaseException) -> Raised:
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    try:
        detail = str(error)
    except Exception:
        detail = ""
    if isinstance(error, SyntaxError):
        places.append((str(error.filename), error.lineno or 1))
        detail = str(error.msg)
        if "U+00A0" in detail:
            detail += " (a no-break space, as pasted from a web page; type the spaces again)"
    frames = [(int(found[1]), line or 0) for file, line in places if (found := CELL_FILE.fullmatch(file))]
    # numpy's MemoryError is a private subclass.
    kind = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__
    return Raised(
        error=clean_text(f"{kind}: {detail}" if detail else kind),
        frames=frames[-MAX_LISTED:],
        missing=clean_text(error.name) if isinstance(error, NameError) and error.name else None,
    )
