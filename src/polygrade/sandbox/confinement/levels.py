"""Chooses the strongest confinement that this Linux system offers."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from py_landlock import LandlockError

from polygrade.sandbox.confinement.audit import AuditRules
from polygrade.sandbox.confinement.exposure import open_to_others
from polygrade.sandbox.confinement.landlock import FileRules
from polygrade.sandbox.confinement.privileges import drop_privileges, has_seccomp
from polygrade.sandbox.confinement.readable import Readable
from polygrade.sandbox.confinement.resources import ResourceLimits
from polygrade.sandbox.confinement.user import Users, obstacle_to_users
from polygrade.sandbox.settings import Level, Settings

if TYPE_CHECKING:
    from polygrade.sandbox.confinement.syscalls import SyscallRules


class Confinement:
    """Every layer that is to be had. The level named is the one that holds against a determined student."""

    def __init__(self, settings: Settings, home: Path) -> None:
        self._warned = False
        self._readable = Readable(settings.secrets)
        self._files = self._users = self._syscalls = self._audit = None
        if "landlock" not in settings.without:
            with suppress(LandlockError, OSError):
                self._files = FileRules(self._readable.trees, self._readable.roots)
        if not self._files and os.geteuid() == 0 and "user" not in settings.without:
            if obstacle := obstacle_to_users(home):
                self._warn(f"it cannot run as another user: {obstacle}")
            else:
                self._users = Users()
        if "seccomp" not in settings.without and has_seccomp():
            self._syscalls = self._syscall_rules()
        if not (self._files and self._syscalls):
            self._audit = AuditRules(self._readable)
        self._resources = ResourceLimits(settings)

    def admit(self, scratch: str) -> Level:
        """In the server, before the fork."""
        if not self._users:
            return "audit" if self._audit else "landlock"
        self._users.assign(scratch)
        # Asked each time: the folder of results may be made after the server has started.
        libraries = [*self._readable.roots, Path(sys.prefix).resolve()]
        for secret in self._readable.secrets:
            if found := open_to_others(secret, apart_from=libraries):
                self._warn(f"{found} is open to every user. Close it with: chmod go-rwx {secret}")
                return "audit"
        return "user"

    def apply(self, scratch: str) -> None:
        """In the worker."""
        self._resources.apply()
        if self._users:
            self._users.become(scratch)
        drop_privileges()
        for rules in (self._files, self._audit):
            if rules:
                rules.apply(scratch)
        if self._syscalls:
            self._syscalls.apply()

    def release(self, scratch: str) -> None:
        """In the server, once the worker's process group is gone."""
        if self._users:
            self._users.release(scratch)

    def _syscall_rules(self) -> SyscallRules | None:
        try:
            from polygrade.sandbox.confinement.syscalls import SyscallRules
        except RuntimeError:  # pyseccomp's word for a missing libseccomp.
            self._warn("libseccomp is not installed")
            return None
        files, own_user = self._files, bool(self._users)
        return SyscallRules(
            allow_signals=files.covers_signals if files else own_user,
            allow_truncate=files.covers_truncation if files else own_user,
        )

    def _warn(self, reason: str) -> None:
        if not self._warned:
            print(f"Warning: student code is only weakly confined, because {reason}", file=sys.stderr)
        self._warned = True
