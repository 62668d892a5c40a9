"""What a notebook expects of Jupyter, in forms that wait for nobody."""

import builtins
import getpass
import re
import sys
from importlib import invalidate_caches
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt


def stand_in_for_jupyter() -> None:
    vars(builtins).update(input=_no_input, display=_ignore, get_ipython=_Shell)
    vars(getpass).update(getpass=_no_input)
    vars(plt).update(show=_show, pause=_show, waitforbuttonpress=_show)


def _show(*args: object, **kwargs: object) -> None:
    """In Jupyter `show` ends the open figures, and the next plot starts a new one."""
    plt.close("all")


def _no_input(*args: object, **kwargs: object) -> str:
    return ""


def _ignore(*args: object, **kwargs: object) -> None:
    return None


class _Shell:
    """Magics that run or save Python do so. The others, and shell commands, do nothing."""

    def run_line_magic(self, name: str, line: str) -> Any:
        if name != "time":
            return None
        caller = sys._getframe(1)
        try:
            code = compile(line, "<magic>", "eval")
        except SyntaxError:
            code = compile(line, "<magic>", "exec")
        return eval(code, caller.f_globals, caller.f_locals)

    def run_cell_magic(self, name: str, line: str, cell: str) -> None:
        if name in ("writefile", "file"):
            mode = "a" if re.match("--?a", line) else "w"
            with Path(line.split()[-1]).open(mode, encoding="utf-8") as file:
                file.write(cell)
            invalidate_caches()
        elif name in ("time", "capture"):  # As a notebook exported to a script has them.
            exec(cell, sys._getframe(1).f_globals)

    def __getattr__(self, name: str) -> Any:
        return _ignore
