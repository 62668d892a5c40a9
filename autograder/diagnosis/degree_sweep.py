"""Names the mistake in a wrong answer to an exercise of degree_sweep."""

from functools import partial

import numpy as np
from probes.degree_sweep import (
    PLOTTED_DEGREES,
    SAME_ERROR,
    chosen,
    draw,
    drawing,
    names_are_swapped,
)
from probes.drawings import is_drawn, is_drawn_over

from diagnosis.sweeps import sweep_mistakes
from polygrade.checks import attempt


def diagnose_sweep(student, with_gaps):
    return sweep_mistakes(student.sweep_degrees, with_gaps, SAME_ERROR)


def diagnose_choice(student):
    degrees = [5, 8, 10, 13, 17]
    curves = [[4.5, 1.5, 2.5, 3.5, 5.5], [4.5, 3.5, 2.25, 1.25, 5.5]]

    def picks(change):
        return [attempt(partial(chosen, student, degrees, list(map(change, curve)))) for curve in curves]

    # Negative errors beat even a start of 0.
    if len(set(picks(lambda error: 1e20 * error))) == 1 and picks(lambda error: error - 6) == [8, 13]:
        return "start-never-beaten"
    found = [chosen(student, degrees, val_mse) for val_mse in curves]
    if found == [1.5, 1.25]:
        return "error-for-degree"
    if found == [17, 17] and chosen(student, degrees, [4.5, 1.5, 6.5, 3.5, 5.5]) == 10:
        return "highest-error"
    if found in ([1, 3], [2, 4], [6, 8]):  # Counted from 0, from 1, or from the first degree.
        return "position-for-degree"
    # Comparing each error only with its neighbour would choose the last dip, tie or no tie.
    first_dip, tie = ([4.5, 1.5, 2.5, second, 5.5] for second in (1.75, 1.5))
    if found == [8, 13] and [chosen(student, degrees, curve) for curve in (first_dip, tie)] == [8, 13]:
        return "tie-to-larger"
    if found[0] == found[1] == chosen(student, [1, 2, 4], [2.5, 1.5, 3.5]):
        return "constant-answer"
    return None


def diagnose_plot(student, curves):
    panels, mistakes = drawing(student, curves), []
    drawn = [heights for heights in curves.values() if is_drawn(panels, heights)]
    if any(
        is_drawn_over(panels, heights, range(first, first + len(heights)))
        for heights in drawn
        for first in (0, 1, PLOTTED_DEGREES[0])
    ):
        mistakes.append("position-for-degree")
    if names_are_swapped(panels, curves):
        mistakes.append("train-val-swapped")
    if drawn:
        return mistakes or None
    if is_drawn(panels, np.sqrt(curves["validation"])):
        return "wrong-error-measure"
    again = draw(student, *(np.multiply(2, heights).tolist() for heights in curves.values()))
    first, second = (
        [(list(mark.x), list(mark.y)) for panel in drawn for mark in panel.marks] for drawn in (panels, again)
    )
    return "constant-answer" if first == second else None
