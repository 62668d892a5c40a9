"""The slips that any exercise can have, added to its own diagnosis."""

import inspect

import numpy as np
from probes.array_watcher import watch_arrays
from probes.loop_slips import loop_slip
from probes.loop_watcher import watch_loops
from probes.signs import is_typed_in

from polygrade.checks import attempt, beside, once

# What a mark in a run shows, root causes first. Each exercise says which of these mistakes it can have.
_MISTAKES_BY_MARK = {
    "nan column": "scaled-bias-column",
    "every pair": "broadcast-residual",
    "one spread": "wrong-axis",
    "by variance": "variance-for-spread",
    "growing steps": "diverged",
    "lost columns": "unscaled-features",
    "lossy solver": "unstable-solver",
    "penalty": "penalty-added",
    "few steps": "stopped-early",
    "shuffled folds": "wrong-folds",
}
_ROOT_CAUSES = {
    "missing-intercept": ("zero column", "scaled-bias-column"),
    "degree-ignored": ("products only", "no-repeated-factors"),
}
_LOOP_SLIPS = {"return-in-loop", "overwritten-in-loop"}
IN_ARRAYS = {"scaled-bias-column", "broadcast-residual", "constant-answer"}
IN_SCALING = {"wrong-axis", "variance-for-spread"}
IN_LEAST_SQUARES = {*IN_ARRAYS, *_MISTAKES_BY_MARK.values()} - {*IN_SCALING, "wrong-folds"}
IN_PENALISED_FITS = IN_LEAST_SQUARES - {"penalty-added"} | {*IN_SCALING, "wrong-folds"}


@once
def _marks(student, watcher, function, *args):
    marks = attempt(lambda: beside(student, watcher)(function, *args))
    return {mark for mark in marks if isinstance(mark, str)} if isinstance(marks, list) else set()


def seen_in_run(student, possible, function, *args):
    marks = _marks(student, watch_arrays, function, *args)
    if {"diverged", "stopped-early"} & set(possible):
        marks = marks | _marks(student, watch_loops, function, *args)
    shown = [mistake for mark, mistake in _MISTAKES_BY_MARK.items() if mark in marks]
    return [mistake for mistake in shown if mistake in possible][:1]


def with_root_causes(mistakes, student, function, *args):
    """Some slips predict just as others do. Only the run tells them apart."""

    def root_cause(mistake):
        mark, cause = _ROOT_CAUSES.get(mistake, (None, None))
        return cause if mark and mark in _marks(student, watch_arrays, function, *args) else mistake

    return [root_cause(mistake) for mistake in mistakes]


def _ignores_an_array(function, *args):
    """Changes of both signs and to zero, so that a result which is merely clipped does not count."""
    usual = function(*args)

    def is_unmoved(at, factor):
        changed = (*args[:at], factor * args[at][::-1], *args[at + 1 :])
        return attempt(lambda: is_typed_in(usual, function(*changed)))

    arrays = [at for at, value in enumerate(args) if isinstance(value, np.ndarray)]
    return any(all(is_unmoved(at, factor) for factor in (1e3, -1e3, 0)) for at in arrays)


def diagnosed(student, failed_check, specific, possible=()):
    found = attempt(specific) or []
    found = [found] if isinstance(found, str) else found
    if possible and failed_check.call:
        found = with_root_causes(found, student, *failed_check.call)
        if not (found or failed_check.mistake):
            found = seen_in_run(student, possible, *failed_check.call)
        if (
            not found
            and "constant-answer" in possible
            and attempt(lambda: _ignores_an_array(*failed_check.call))
        ):
            found = ["constant-answer"]
    # A broken loop can look like many slips in the mathematics. Only `one-fold-only` says more.
    if failed_check.call and not (failed_check.mistake or "one-fold-only" in found):
        slip = attempt(lambda: beside(student, loop_slip)(failed_check.call[0]))
        found = [slip] if isinstance(slip, str) and slip in _LOOP_SLIPS else found
    # Left-over state can pass for any other slip, so it has the last word.
    return ["stale-state"] if failed_check.mistake == "stale-state" or failed_check.passes_afresh() else found


def diagnosis(specific, possible=()):
    """A grader's `diagnose`. `specific` takes fixtures; `possible` holds what a watched run may add."""

    def diagnose(self, student, failed_check, request):
        fixtures = [request.getfixturevalue(name) for name in inspect.signature(specific).parameters]
        return diagnosed(student, failed_check, lambda: specific(*fixtures), possible)

    return diagnose
