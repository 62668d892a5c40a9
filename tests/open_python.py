"""The Python that tests give to code that runs as another user."""

import os
import sys
from pathlib import Path

IS_ROOT = sys.platform == "linux" and os.geteuid() == 0
PYTHON = Path(sys.executable).resolve()  # The links to it may lie in root's home.


def is_open_to_all(path):
    return all(folder.stat().st_mode & 1 for folder in path.parents)
