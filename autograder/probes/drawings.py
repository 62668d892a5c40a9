"""Reads a student's figure as a person would, whether it is made of lines, points or bars."""

import re

import numpy as np

# Relative. Heights are passed on unchanged, so this is room for rounding only.
SAME_HEIGHT = 1e-4
# Bars stand beside their whole number, but never as far off as halfway to the next.
BESIDE = 0.499


def shown_x(panel, x):
    """What a reader takes x to be: its tick's text where the student wrote the ticks."""
    for position, text in panel.x_ticks.items():
        if abs(x - position) < BESIDE and (number := re.search(r"\d+", text)):
            return int(number[0])
    return x


def is_visible(mark):
    """A line's style ends with its stroke and its marker. With a single point, only a marker shows."""
    return not mark.style.endswith(" None None" if len(mark.x) > 1 else " None")


def _points_at(panel, height):
    return [
        (mark, mark.x[index])
        for mark in filter(is_visible, panel.marks)
        for index in np.flatnonzero(np.isclose(mark.y, height, rtol=SAME_HEIGHT, atol=0))
    ]


def drawn_at(panels, height):
    """Each mark that has a point of this height, with the x that a reader takes that point to have."""
    return [(mark, shown_x(panel, x)) for panel in panels for mark, x in _points_at(panel, height)]


def is_drawn(panels, heights):
    return all(drawn_at(panels, height) for height in heights)


def _is_within(value, limits, slack):
    return limits is None or limits[0] - slack <= value <= limits[1] + slack


def is_in_view(panels, heights):
    """Whether each height is drawn somewhere that fixed axis limits do not cut off."""
    return all(
        any(
            _is_within(height, panel.y_limits, SAME_HEIGHT * height) and _is_within(x, panel.x_limits, BESIDE)
            for panel in panels
            for _, x in _points_at(panel, height)
        )
        for height in heights
    )


def is_drawn_over(panels, heights, degrees):
    return all(
        any(abs(x - degree) < BESIDE for _, x in drawn_at(panels, height))
        for height, degree in zip(heights, degrees, strict=True)
    )


def labels_of(panels, heights):
    """Read at the two ends, since a mark for the best degree may sit on the curve between them."""
    return {mark.label for height in (heights[0], heights[-1]) for mark, _ in drawn_at(panels, height)}


def look_alike(panel, one, other):
    """Whether both curves are in this panel, as lines that nothing tells apart."""
    first, second = ({(mark.kind, mark.style) for mark, _ in _points_at(panel, it[0])} for it in (one, other))
    return first == second and {kind for kind, _ in first} == {"line"}
