"""Names the mistake in a decision of business_curves. `exercise` is the grader, which states the decision."""

from functools import partial

import numpy as np
from probes.business_curves import SAME_ENTRY, SHORT_TABLE
from probes.signs import by_slip, first_match

from polygrade.checks import attempt, is_close


def _ends_another_stretch(student, exercise, x, true):
    """Whether, where the condition holds in several stretches, the decision is an end of the wrong one."""
    for setting in exercise.settings(x, true):
        if not is_close(
            exercise.decision(student, x, true, setting), x[exercise.row(x, true, setting)], atol=SAME_ENTRY
        ):
            return False  # It fails on a single stretch too.
    for _, values, setting in exercise.awkward:
        y = np.array(values, dtype=float)
        holds, right = exercise.qualifies(SHORT_TABLE, y, setting), exercise.row(SHORT_TABLE, y, setting)
        # Each stretch is marked by the row where it starts, and the row just past its end.
        for start, stop in np.flatnonzero(np.diff(np.r_[0, holds, 0])).reshape(-1, 2):
            if (
                not start <= right < stop
                and exercise.decision(student, SHORT_TABLE, y, setting) in SHORT_TABLE[[start, stop - 1]]
            ):
                return True
    return False


def _breaks_ties_upward(student, exercise):
    """Whether it is right on every short table once each row is a little worse than the one before."""

    def lateness(tilt):
        tables = [(np.array(values) - tilt * SHORT_TABLE, setting) for _, values, setting in exercise.awkward]
        return [
            exercise.decision(student, SHORT_TABLE, y, it) - SHORT_TABLE[exercise.row(SHORT_TABLE, y, it)]
            for y, it in tables
        ]

    return exercise.has_ties and max(lateness(0)) > 0 and not any(lateness(1e-9))


def _fails_on_losses_alone(student, exercise):
    """Whether it finds no best where every profit is negative, but does once they are all raised."""
    if not exercise.all_losses:
        return False
    values, setting = exercise.all_losses
    losses, gains = (
        attempt(partial(exercise.decision, student, SHORT_TABLE, np.add(values, lift), setting))
        for lift in (0.0, 1000.0)
    )
    right = SHORT_TABLE[exercise.row(SHORT_TABLE, np.array(values), setting)]
    return losses in (None, 0, SHORT_TABLE[0]) and gains == right


def decision_mistake(student, exercise, x, y):
    settings = np.linspace(*exercise.settings(x, y)[:2], 6).tolist()
    found = [exercise.decision(student, x, y, setting) for setting in settings]
    rows = [exercise.row(x, y, setting) for setting in settings]
    if is_close(found, x[rows], atol=SAME_ENTRY):
        if _fails_on_losses_alone(student, exercise):
            return "start-never-beaten"
        if _breaks_ties_upward(student, exercise):
            return "tie-to-larger"
        return "wrong-end" if _ends_another_stretch(student, exercise, x, y) else None
    slips = [
        [
            ("position-for-decision", row),
            ("height-for-decision", y[row]),
            *exercise.known_slips(x, y, setting),
        ]
        for row, setting in zip(rows, settings, strict=True)
    ]
    if mistake := first_match(found, by_slip(slips), atol=SAME_ENTRY):
        return mistake
    # Many wrong formulas peak at an end of the table, whatever the setting.
    if len(set(found)) == 1 and found[0] not in x[[0, -1]]:
        return "constant-answer"
    return None
