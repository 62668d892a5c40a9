"""`polygrade doctor`, and the rules by which a level may be claimed."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from sandbox.world import World, as_other_user, linux_only
from typer.testing import CliRunner

from polygrade.cli import app
from polygrade.course.config import Limits
from polygrade.errors import UserError
from polygrade.sandbox import trials
from polygrade.sandbox.confinement.exposure import open_to_others
from polygrade.sandbox.launcher import open_launcher

pytestmark = linux_only
ADMIT = """
import sys, tempfile
from pathlib import Path
from polygrade.sandbox.confinement.levels import Confinement
from polygrade.sandbox.settings import Settings

secret, home = Path(sys.argv[1]), Path(tempfile.mkdtemp())
confinement = Confinement(Settings([str(secret)], 1, 1, 1, 1, 1, without=["landlock"]), home)
for mode in (0o700, 0o755):
    secret.chmod(mode)
    print(confinement.admit(tempfile.mkdtemp(dir=home)))
"""
ELSEWHERE = """
import sys
import IPython, joblib, matplotlib.pyplot, msgspec, platformdirs, psutil, pydantic, tomlkit

sys.platform = "win32"
sys.modules.update(dict.fromkeys(["fcntl", "grp", "pwd", "py_landlock", "pyseccomp", "resource", "termios"]))
import polygrade.doors.privacy, polygrade.sandbox.keeper, polygrade.sandbox.trials
import polygrade.sandbox.inside.spawned, polygrade.sandbox.inside.warm_up, polygrade.sandbox.inside.worker
import polygrade.sandbox.confinement.audit, polygrade.sandbox.confinement.resources
"""


@pytest.fixture
def open_folder():
    with tempfile.TemporaryDirectory() as folder:  # pytest's own folders are closed to other users.
        yield Path(folder).resolve()


@pytest.fixture(scope="module")
def doctors():
    """Started together, since each spends much of its time waiting."""
    with World("fork") as spawning, World("landlock,seccomp") as switching:
        (spawning.course.root / "course.toml").chmod(0o644)
        yield {"audit": spawning.polygrade("doctor"), "user": switching.polygrade("doctor")}


def report_of(process):
    printed, warnings = process.communicate()
    assert process.returncode == 0, printed + warnings
    verdicts = dict(re.findall(r"^  (\S.*?)  +(\S.*)$", printed, re.MULTILINE))
    assert len(verdicts) == len(trials.TRIALS) + 2
    return printed, {claim for claim, verdict in verdicts.items() if verdict != "holds"}


def test_without_kernel_support_it_admits_what_a_determined_student_can_do(doctors):
    printed, weak = report_of(doctors["audit"])
    determined = {trial.claim for trial in trials.TRIALS if trial.determined}
    assert printed.startswith("Confinement: audit")
    assert weak == determined | {"leaves no process or file behind"}
    assert "Warning: other users of this machine can read the course" in printed
    assert "chmod go-rwx course.toml solutions autograder quizzes" in printed


@as_other_user
def test_another_user_without_seccomp_keeps_files_and_processes_safe(doctors):
    printed, weak = report_of(doctors["user"])
    assert printed.startswith("Confinement: user")
    assert weak == {"cannot leave a file for the next student", "cannot use the network"}
    assert "cannot read the course" in printed and "cannot read the bundled course" in printed


@pytest.mark.parametrize("trial", [trial for trial in trials.TRIALS if trial.stopped_by == trials.REFUSALS])
def test_each_trial_gets_through_when_unconfined(trial):
    for code in filter(None, [trial.ordinary, trial.determined]):
        with trials.made_targets() as targets:
            source = trials.as_function(code, targets).source + "\nattempt()"
            assert subprocess.run([sys.executable, "-S", "-c", source]).returncode == 0


def test_a_protection_that_fails_fails_the_command(monkeypatch):
    findings = trials.Findings("audit", {"cannot use the network": "FAILS"})
    monkeypatch.setattr(sys.modules["polygrade.cli.doctor"], "try_protections", lambda secrets: findings)
    run = CliRunner().invoke(app, ["doctor"])
    assert run.exit_code == 1 and "cannot use the network  FAILS" in run.output


@as_other_user
def test_the_user_level_is_not_claimed_while_a_secret_is_open():
    with World() as world:
        secret = world.course.root / "solutions"
        process = world.start("-c", ADMIT, secret, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        levels, warning = process.communicate()
    assert levels.split() == ["user", "audit"]
    assert f"chmod go-rwx {secret}" in warning


@pytest.mark.parametrize(
    ("folder_mode", "file_mode", "shared_group", "found"),
    [
        (0o700, 0o644, False, None),
        (0o711, 0o644, False, "file"),
        (0o755, 0o600, False, None),
        (0o755, 0o602, False, "file"),
        (0o777, 0o600, False, "."),
        (0o750, 0o640, False, None),
        (0o750, 0o640, True, "file"),
    ],
)
def test_what_the_modes_leave_open(open_folder, folder_mode, file_mode, shared_group, found):
    (open_folder / "file").touch()
    (open_folder / "file").chmod(file_mode)
    open_folder.chmod(folder_mode)
    groups = [os.getegid()] * shared_group
    assert open_to_others(open_folder, groups=groups) == (found and open_folder / found)
    assert open_to_others(open_folder / "file", groups=groups) == (
        open_folder / "file" if found == "file" else None
    )


def test_a_misspelt_means_is_refused(monkeypatch):
    monkeypatch.setenv("POLYGRADE_WITHOUT", "landlok")
    with pytest.raises(UserError, match="landlok"), open_launcher(Limits(), []):
        pass


def test_other_systems_import_nothing_that_only_linux_has():
    assert subprocess.run([sys.executable, "-c", ELSEWHERE]).returncode == 0
