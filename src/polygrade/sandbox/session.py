"""One notebook's life in the sandbox: loaded once, forked for each exercise, reloaded if its process dies."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import cast

from polygrade.course.config import Limits
from polygrade.sandbox.launcher import Launcher, SandboxError
from polygrade.sandbox.process import GARBLED, Stopped, StudentProcess
from polygrade.sandbox.replies import Ended, Loaded, Raised, Ready, Reply, Returned, Starting
from polygrade.sandbox.requests import Begin, End, Invoke, Load, Proceed, Request, Step
from polygrade.sandbox.watch import Allowance

MAX_PROBLEMS = 200
MAX_RESTARTS = 50
_LOADING, _EXERCISE = "running the notebook", "one exercise"


@dataclass(frozen=True)
class Problem:
    """A cell that did not parse, or a statement that did not finish."""

    step: Step
    what: str  # It completes "This statement ...".
    error: str
    frames: list[tuple[int, int]]


class NotebookSession:
    def __init__(self, launcher: Launcher, load: Load, limits: Limits, exercises: int) -> None:
        self.limits = limits
        self.problems: dict[Step, Problem] = {}
        self.loaded: Loaded | None = None
        self.confinement: str | None = None
        self.generation = 0  # Changes whenever the handles given out so far stop being valid.
        self._launcher = launcher
        self._load = load
        # Equal shares, so that no exercise can use up another's time.
        self._share_seconds = limits.submission_seconds / (exercises + 1)
        self._share = self._new_share(_EXERCISE)
        self._process: StudentProcess | None = None
        self._unloadable: Stopped | None = None
        self._step: Step | None = None
        self._last = False
        self._begun = False
        self._forked = False

    @property
    def definitions_only(self) -> bool:
        return self._load.definitions_only

    @property
    def restarts_quickly(self) -> bool:
        """Otherwise each restart runs the whole notebook again."""
        return self._launcher.forks and self.loaded is not None and self.loaded.forkable

    def begin_exercise(self, *, last: bool) -> None:
        self.restart()
        self._last = last
        self._share = self._new_share(_EXERCISE)

    def restart(self) -> None:
        """The next call meets the notebook as it was loaded. The time that is left stays as it is."""
        if self._begun and self._forked:
            try:
                self._ask(End(), Ended)
            except Stopped, SandboxError:
                self.close()
        elif self._begun:
            self.close()
        self._begun, self._last = False, False
        self.generation += 1

    @contextmanager
    def free_of_charge(self) -> Iterator[None]:
        """Time spent on diagnosis must not cost the student a check."""
        share, self._share = self._share, self._new_share(_EXERCISE)
        try:
            yield
        finally:
            self._share = share

    def invoke(self, invoke: Invoke) -> Returned | Raised:
        try:
            if not self._begun:
                self._begin()
            reply = self._ask(invoke, (Returned, Raised))
        except Stopped, SandboxError:
            self.close()
            raise
        return cast(Returned | Raised, reply)

    def close(self) -> None:
        if self._process:
            self._process.stop()
            self.generation += 1
        self._process, self._begun = None, False

    def _begin(self) -> None:
        if self._process is None:
            self._load_notebook()
        assert self.loaded and self._process
        self._process.watch.begin_exercise()
        self._forked = self.restarts_quickly and not self._last
        self._ask(Begin(self._forked), Ready)
        self._begun = True

    def _ask(self, request: Request, expected: type | tuple[type, ...]) -> Reply:
        assert self._process
        self._process.send(request)
        reply = self._process.receive(self._share)
        if isinstance(reply, expected):
            return reply
        raise self._process.death() if isinstance(reply, Ended) else Stopped(GARBLED)

    def _load_notebook(self) -> None:
        """Each statement that stops the process is left out of the next try."""
        share, restarts = self._new_share(_LOADING), 0
        while self._unloadable is None:
            try:
                return self._try_load(share)
            except Stopped as stop:
                self.close()
                if stop.unplaced and not self._load.paced:
                    # The notebook ran ahead of the watch. At the watch's pace, the culprit is certain.
                    self._load = replace(self._load, paced=True)
                    share = self._new_share(_LOADING)
                    continue
                self._leave_out_step(stop)
                restarts += 1
                if share.spent or restarts > MAX_RESTARTS:
                    self._unloadable = stop if self.definitions_only else None
                    self._load = replace(self._load, definitions_only=True)
                    share, restarts = self._new_share(_LOADING), 0
        raise self._unloadable

    def _try_load(self, share: Allowance) -> None:
        process = self._process = StudentProcess(self._launcher, self.limits)
        self.confinement = process.confinement
        process.watch.excuse_files(sum(map(len, self._load.files.values())))
        process.send(self._load)
        self._step = None
        while not isinstance(reply := process.receive(share), Loaded):
            if isinstance(reply, Starting):
                if self._load.paced:
                    process.check_totals()
                    process.send(Proceed())
                self._step = reply.step
            elif not isinstance(reply, Raised):
                raise Stopped(GARBLED)
            elif self._step is None:
                raise Stopped(f"raised {reply.error}")
            else:
                self._note(Problem(self._step, f"raised {reply.error}", reply.error, reply.frames))
        process.check_totals()  # Or whichever exercise met the next look would pay for the excess.
        self.loaded = reply

    def _leave_out_step(self, stop: Stopped) -> None:
        if self._step is None:
            raise SandboxError(f"the lesson's set-up {stop.what}") from None
        if not stop.blameless:
            self._note(Problem(self._step, stop.what, "", stop.frames))
            self._load = replace(self._load, skip=self._load.skip | {self._step})

    def _note(self, problem: Problem) -> None:
        if len(self.problems) < MAX_PROBLEMS:
            self.problems.setdefault(problem.step, problem)

    def _new_share(self, of_what: str) -> Allowance:
        return Allowance(self._share_seconds, of_what)
