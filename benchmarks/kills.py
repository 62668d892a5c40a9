"""Kills `polygrade grade` at random moments, and checks that nothing is lost and no process is left.

Usage: python benchmarks/kills.py [--students 100] [--kills 20] [--seed 0]
"""

import argparse
import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from polygrade.authoring.notebooks import notebook_with
from polygrade.course.course import Course
from polygrade.results.store import RESULTS, UNFINISHED, read_stored
from polygrade.sandbox.family import is_alive

ROOT = Path(__file__).parents[1]
WRONG = {"marginal_effect": "def marginal_effect(b, tv, radio):\n    return b['TV']"}
MARK = "student,assignment,exercise,score,comment\nearly,interaction,marginal_effect,3,On appeal\n"


def write_class(folder, names):
    course = Course.at(ROOT)
    folder.mkdir()
    for place, name in enumerate(names):
        notebook = notebook_with(
            course, "interaction", WRONG if place % 3 == 0 else {}, solved=place % 5 != 4
        )
        (folder / f"{name}.ipynb").write_text(json.dumps(notebook), encoding="utf-8")


def start(folder, out):
    command = [sys.executable, "-c", "from polygrade.cli import main; main()", "grade", folder]
    return psutil.Popen(
        [*command, "--out", out, "--course", ROOT],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A shell's background job would otherwise hand on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def run(folder, out):
    """The seconds from the start of the grading proper to the end."""
    process = start(folder, out)
    wait_for(out / UNFINISHED, process)
    began = time.monotonic()
    errors = process.communicate()[1]
    assert process.returncode == 0, errors.decode()
    return time.monotonic() - began


def wait_for(path, process):
    while not path.exists() and process.poll() is None:
        time.sleep(0.002)


def contents(out):
    return {path.relative_to(out): path.read_bytes() for path in out.rglob("*") if path.is_file()}


def kill(process, how):
    """Ctrl-C reaches the whole group, as in a terminal. `kill -9` reaches only the command."""
    children = []
    with suppress(psutil.NoSuchProcess, ProcessLookupError):
        children = process.children(recursive=True)
        os.killpg(process.pid, signal.SIGINT) if how == "Ctrl-C" else process.kill()
    errors = process.communicate(timeout=60)[1].decode()
    deadline = time.monotonic() + 30
    while left := [child for child in children if is_alive(child.pid)]:
        assert time.monotonic() < deadline, f"left behind by {how}: {left}"
        time.sleep(0.02)
    return errors


def trial(scratch, students, kills, seed):
    """Raises AssertionError on any loss. Returns how many kills came before the run had finished."""
    rng = random.Random(seed)
    early, students_folder, clean, out = (scratch / name for name in ("early", "class", "clean", "out"))
    write_class(early, ["early"])
    write_class(students_folder, [f"s{number:03}" for number in range(students)])
    run(early, clean)
    (clean / "marks.csv").write_text(MARK, encoding="utf-8")
    before = contents(clean)
    seconds = run(students_folder, clean)
    after, cut_short = contents(clean), 0
    for name, content in before.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
    for number in range(kills):
        process = start(students_folder, out)
        wait_for(out / UNFINISHED, process)
        time.sleep(rng.uniform(0, seconds))
        errors = kill(process, ["kill -9", "Ctrl-C"][number % 2])
        assert "Traceback" not in errors, errors
        now = contents(out)
        stored = now[Path(RESULTS)]
        assert stored in (before[Path(RESULTS)], after[Path(RESULTS)]), "results.json is neither old nor new"
        assert read_stored(out).results[0].student == "early"
        assert b"On appeal" in now[Path("marks.csv")]
        assert Path(UNFINISHED) in now or stored == after[Path(RESULTS)], "a partial run looks whole"
        cut_short += Path(UNFINISHED) in now
    run(students_folder, out)
    final = contents(out)
    differing = [name for name in final | after if final.get(name) != after.get(name)]
    assert set(differing) <= {Path("summary.txt")}, f"these differ from a clean run's: {differing}"
    return cut_short


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for option, default in {"--students": 100, "--kills": 20, "--seed": 0}.items():
        parser.add_argument(option, type=int, default=default)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        hits = trial(Path(folder), options.students, options.kills, options.seed)
    print(f"{options.kills} kills, {hits} before the run had finished, in a class of {options.students}.")
    print("Nothing was lost, no process was left, and the final results equal those of a clean run.")
