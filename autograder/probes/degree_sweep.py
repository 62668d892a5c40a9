"""Calls of the degree_sweep exercises."""

import re

import numpy as np

from polygrade.checks import Failure, as_number, attempt, expect, figures_of, once
from probes.drawings import labels_of
from probes.sweeps import errors_by_degree

# Stated in the stub. An explicit inverse stays far inside it; dividing by n - 1 is 200 times outside.
SAME_ERROR = 1e-4
NAMES = {"training": re.compile(r"train", re.I), "validation": re.compile(r"\bval|test|h[eo]ld", re.I)}
PLOTTED_DEGREES = [2, 3, 5, 7, 12]


@once
def swept(student, data):
    return dict(zip(("training", "validation"), errors_by_degree(student.sweep_degrees, data), strict=True))


def on_lists_or_arrays(call, *lists):
    """A sweep may return either, so the code that follows it may count on either."""
    try:
        return call(*lists)
    except Failure:
        found = attempt(lambda: call(*map(np.array, lists)))
        if found is None:
            raise
        return found


def chosen(student, degrees, val_mse):
    return on_lists_or_arrays(
        lambda *lists: as_number(student.best_degree(*lists), what="the degree"), degrees, val_mse
    )


def draw(student, train, val):
    return on_lists_or_arrays(
        lambda *lists: figures_of(student.plot_sweep, *lists), PLOTTED_DEGREES[: len(train)], train, val
    )


@once
def drawing(student, curves):
    panels = draw(student, curves["training"], curves["validation"])
    expect(any(panel.marks for panel in panels), "The call drew no lines, points or bars.")
    return panels


def names_are_swapped(panels, curves):
    """Names that say neither, in any language, are trusted."""

    def called(kind):
        labels = labels_of(panels, curves[kind])
        return [name for name, pattern in NAMES.items() if any(map(pattern.search, labels))]

    return called("training") == ["validation"] and called("validation") == ["training"]
