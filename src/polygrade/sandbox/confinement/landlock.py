"""Limits the files that a process can open, with Linux's Landlock."""

import os
from contextlib import suppress
from pathlib import Path

import py_landlock as landlock
from py_landlock import AccessFs
from py_landlock.abi import get_supported_fs, get_supported_scope

_READ = AccessFs.READ_FILE | AccessFs.READ_DIR
_SPECIAL_FILES = AccessFs.MAKE_CHAR | AccessFs.MAKE_BLOCK | AccessFs.MAKE_SOCK | AccessFs.EXECUTE


class FileRules:
    def __init__(self, readable: list[Path], listable: list[Path]) -> None:
        version = landlock.get_abi_version()
        self._handled = get_supported_fs(version)
        self._scope = get_supported_scope(version)
        self._rules = [
            *((str(path), int(_READ if path.is_dir() else AccessFs.READ_FILE)) for path in readable),
            *((str(path), int(AccessFs.READ_DIR)) for path in listable if path.is_dir()),
            (os.devnull, int(AccessFs.READ_FILE | AccessFs.WRITE_FILE)),
        ]
        self._in_scratch = int(self._handled & ~_SPECIAL_FILES)
        self.covers_signals = landlock.Scope.SIGNAL in self._scope
        self.covers_truncation = AccessFs.TRUNCATE in self._handled

    def apply(self, scratch: str) -> None:
        """The kernel takes it only from a process that has dropped its privileges."""
        ruleset = landlock.create_ruleset(landlock.RulesetAttr(self._handled, 0, self._scope))
        for path, access in (*self._rules, (scratch, self._in_scratch)):
            with suppress(FileNotFoundError):  # A library was uninstalled during the run.
                descriptor = os.open(path, os.O_PATH)
                landlock.add_rule(ruleset, landlock.PathBeneathAttr(access, descriptor))
                os.close(descriptor)
        landlock.restrict_self(ruleset, None)
        os.close(ruleset)
