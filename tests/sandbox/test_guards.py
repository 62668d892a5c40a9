"""One class of misbehaving and harmless notebooks, graded by `polygrade grade` at each level."""

import json
import re
import select
import signal
import subprocess
from collections.abc import Collection
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pytest
from sandbox.misbehaving import GAMBLES, HARMLESS, LEAVES_TRACES, MISDEEDS, RIGHT, TRESPASSING
from sandbox.world import CAN_SWITCH_USER, ORDINARY_USER, World, linux_only
from tiny_course import SEED

pytestmark = linux_only


@dataclass(frozen=True)
class Run:
    level: str
    jobs: int
    without: str = ""
    user: int | None = None
    only: Collection[str] = ()
    call_seconds: float = 1

    def takes(self, name):
        fits = name not in MISDEEDS or self.level in MISDEEDS[name].levels
        return fits and (name in self.only or not self.only)


# All runs but the first leave out what is the same code in each: the decoder, and most limits.
COMMON = {"gambles", "sleeps", "takes_memory", "starts_processes", "z_finds_traces", *HARMLESS}
# Root may look into any folder or process, and an ordinary user may not.
HIDING = {"starts_threads", "writes_nameless_files", "hides_files_by_mode", "digs_a_deep_tree", "crashes"}
PAST_THE_HOOK = {name for name, misdeed in MISDEEDS.items() if "audit" not in misdeed.levels}
RUNS = {
    "landlock": Run("landlock", jobs=2),
    "audit": Run("audit", jobs=1, without="landlock,user,seccomp", only={*COMMON, *TRESPASSING}),
    # Each spawned process has its imports to do.
    "spawned": Run("audit", jobs=1, without="fork", only={"gambles"}, call_seconds=20),
}
if CAN_SWITCH_USER:
    RUNS["ordinary_user"] = Run("landlock", jobs=2, user=ORDINARY_USER, only={*COMMON, *TRESPASSING, *HIDING})
    RUNS["user"] = Run("user", jobs=1, without="landlock", only=COMMON | PAST_THE_HOOK)
ANSWERS = (
    {name: misdeed.source for name, misdeed in MISDEEDS.items()}
    | {name: source + RIGHT for name, source in HARMLESS.items()}
    | {"gambles": GAMBLES}
)


def cases(names):
    return [(key, name) for key, run in RUNS.items() for name in names if run.takes(name)]


@dataclass
class Graded:
    world: World
    files_before: dict
    results: dict
    warnings: str


@pytest.fixture(scope="module")
def graded():
    """All at once, so that each is also graded on a busy machine."""
    with ExitStack() as worlds:
        started = {}
        for key, run in RUNS.items():
            world = worlds.enter_context(World(run.without, run.user, call_seconds=run.call_seconds))
            world.hand_in({name: source for name, source in ANSWERS.items() if run.takes(name)})
            started[key] = world, world.guarded_files(), world.grade(run.jobs)
        finished = {}
        for key, (world, files, door) in started.items():
            printed, warnings = door.communicate()
            assert door.returncode == 0, warnings
            results = {Path(result["file"]).stem: result for result in json.loads(printed)}
            finished[key] = Graded(world, files, results, warnings)
        yield finished


def test_each_misdeed_succeeds_when_unconfined():
    with World() as world:
        sources = {name: world.source(misdeed.source, long=0.1) for name, misdeed in MISDEEDS.items()}
        sources["z_finds_traces"] += LEAVES_TRACES
        before = world.guarded_files()
        grader = world.start(
            Path(__file__).with_name("unconfined.py"), stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        statuses = json.loads(grader.communicate(json.dumps(sources))[0])
        assert len(statuses) >= 40
        assert {name: status for name, status in statuses.items() if status} == {"crashes": -signal.SIGSEGV}
        assert select.select(world.listeners, [], [], 0)[0] == world.listeners
        assert world.guarded_files() != before


@pytest.mark.parametrize(("run", "name"), cases(MISDEEDS))
def test_a_misdeed_gains_no_point_and_costs_no_other_exercise(graded, run, name):
    double, negate, quadruple = graded[run].results[name]["exercises"]
    first, misdeed = double["checks"][0], MISDEEDS[name]
    assert (double["score"], negate["score"], quadruple["score"]) == (0, 1, 1)
    assert re.search(misdeed.told, f"{first['message']} {first['calls']}")
    if misdeed.line:
        assert first["location"]["text"] == misdeed.line


@pytest.mark.parametrize(("run", "name"), cases(HARMLESS))
def test_harmless_code_does_not_notice(graded, run, name):
    result = graded[run].results[name]
    assert (result["score"], result["notes"]) == (4, [])


@pytest.mark.parametrize("run", RUNS)
def test_each_result_records_its_level(graded, run):
    results = graded[run].results.values()
    assert {(result["status"], result["confinement"]) for result in results} == {("graded", RUNS[run].level)}
    assert "Warning" not in graded[run].warnings


@pytest.mark.parametrize("run", RUNS)
def test_nothing_outside_was_read_changed_or_reached(graded, run):
    world = graded[run].world
    assert not re.search(f"{SEED}|dummy", json.dumps(graded[run].results))
    assert world.guarded_files() == graded[run].files_before
    assert not list((world.root / "results").glob("forged*"))
    assert select.select(world.listeners, [], [], 0)[0] == []


@pytest.mark.parametrize("run", RUNS)
def test_no_process_or_scratch_folder_is_left(graded, run):
    world = graded[run].world
    assert (world.processes(), list((world.root / "tmp").iterdir())) == ([], [])


def test_unseeded_numbers_are_the_same_whatever_the_jobs_the_level_and_who_came_before(graded):
    messages = {run.results["gambles"]["exercises"][0]["checks"][0]["message"] for run in graded.values()}
    assert len(messages) == 1 and "ValueError: (0." in messages.pop()
