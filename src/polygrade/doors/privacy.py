"""Whether other users of this machine can read a course's answers, as students on a JupyterHub might."""

import os
import shlex
import sys
from pathlib import Path
lazy import grp
lazy import pwd

from polygrade.course import layout
from polygrade.sandbox.confinement.exposure import open_to_others

_SECRET_PARTS = (layout.CONFIG_FILE, layout.MASTERS, layout.GRADERS, layout.QUIZZES)


def privacy_of(root: Path, *, bundled: bool) -> str:
    subject = f"the {'bundled ' * bundled}course in {root}"
    if sys.platform == "win32":
        return f"Not checked on Windows: who else can read {subject}."
    parts = [root / part for part in _SECRET_PARTS]
    groups = _groups_of_others(root.stat().st_uid)
    found = next(filter(None, (open_to_others(part.resolve(), groups=groups) for part in parts)), None)
    if not found:
        return f"Other users of this machine cannot read {subject}."
    # Part by part, because the folder may hold a Python that others need.
    names = " ".join(part.name for part in parts if part.exists())
    return (
        f"Warning: other users of this machine can read {subject}, such as {found.name}.\n"
        f"  Close it with: cd {shlex.quote(os.fspath(root))} && chmod go-rwx {names}"
        + "\n  Where students share this Python, install the engine without the course."
        * bundled
    )


def _groups_of_others(owner: int) -> set[int]:
    others = {user.pw_name: user.pw_gid for user in pwd.getpwall() if user.pw_uid not in (0, owner)}
    return {*others.values(), *(group.gr_gid for group in grp.getgrall() if others.keys() & group.gr_mem)}
