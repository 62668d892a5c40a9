"""Builds what Gradescope builds from the zip, by running the zip's own setup.sh.

uv is a stand-in that takes the libraries from this environment, unless POLYGRADE_TEST_REAL_INSTALL is set.
"""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

from open_python import IS_ROOT, PYTHON, is_open_to_all

WITHOUT_LANDLOCK = IS_ROOT and is_open_to_all(PYTHON)
NOT_INSTALLED = ("*polygrade*", "nbgrader*", "nbclient*", "nbconvert*", "jupyterlab*", "notebook*", "mypy*")
NOT_INSTALLED += ("jupyter*", "sqlalchemy*", "babel*", "debugpy*", "playwright*", "pip*", "jedi*")


def environment(root, without="landlock" if WITHOUT_LANDLOCK else ""):
    path = f"{root.parent / 'bin'}{os.pathsep}{os.environ['PATH']}"
    return {**os.environ, "AUTOGRADER_ROOT": str(root), "PATH": path, "POLYGRADE_WITHOUT": without}


def build_image(archive, root):
    with zipfile.ZipFile(archive) as opened:
        for entry in opened.infolist():
            Path(opened.extract(entry, root / "source")).chmod(entry.external_attr >> 16)
    shutil.copy(root / "source/run_autograder", root)
    # This `python3` answers for pip, so that setup.sh never asks apt to change this machine.
    if os.environ.get("POLYGRADE_TEST_REAL_INSTALL"):
        _script(root.parent / "bin/python3", f'exec {shlex.quote(sys.executable)} "$@"')
        if WITHOUT_LANDLOCK:
            (root.parent / "bin" / PYTHON.name).symlink_to(PYTHON)
    else:
        _script(root.parent / "bin/python3", "true")
        _script(root / "environment/tools/bin/uv", "true")
        _lend_libraries(root / "environment/venv")
    setup = subprocess.run([root / "source/setup.sh"], env=environment(root), capture_output=True, text=True)
    assert setup.returncode == 0, setup.stderr
    return setup.stdout


def _script(path, line):
    path.parent.mkdir(parents=True)
    path.write_text(f"#!/bin/sh\n{line}\n", encoding="utf-8")
    path.chmod(0o755)


def _lend_libraries(venv):
    """Not by symbolic links: this environment may lie in a folder that other users cannot enter."""
    subprocess.run([PYTHON, "-m", "venv", "--without-pip", venv], check=True)
    [target], source = venv.glob("lib/*/site-packages"), Path(sysconfig.get_path("purelib"))
    lent = [path for path in source.iterdir() if not any(map(path.match, NOT_INSTALLED))]
    how = "-al" if source.stat().st_dev == target.stat().st_dev else "-a"
    subprocess.run(["cp", how, *lent, target], check=True)
