"""Watches the loops in one run of a student's code, for a descent that diverges or ends too soon."""


def watch_loops(function, *args):
    """Runs beside the student's code. Gives the names of the marks that it saw."""
    import contextlib
    import sys

    import numpy as np

    seen = set()

    class Loop:
        """Measures ever fewer of its rounds: how far each small array moves in one."""

        def __init__(self):
            self.rounds, self.due, self.before, self.moves = 0, 1, {}, {}

        def advance(self, frame):
            self.rounds += 1
            if self.rounds < self.due:
                return
            variables = {**frame.f_locals, **getattr(frame.f_locals.get("self"), "__dict__", {})}
            now = {
                name: np.array(value)
                for name, value in variables.items()
                if isinstance(value, np.ndarray) and value.dtype.kind == "f" and 1 < value.size < 22
            }
            if self.rounds > self.due:
                for name in now.keys() & self.before.keys():
                    step, size = np.linalg.norm(now[name] - self.before[name]), np.linalg.norm(now[name])
                    self.moves.setdefault(name, []).append((self.rounds, step, size))
                self.due = int(1.2 * self.rounds) + 1
            self.before = now

        def judge(self):
            for moves in self.moves.values():
                rounds, steps, sizes = np.array(moves).T
                finite = steps[np.isfinite(steps)]
                if len(finite) > 3 and finite[-1] > 1e6 * finite[0] > 0 and (np.diff(finite[-4:]) > 0).all():
                    seen.add("growing steps")
                # A gradient shrinks on its way to zero. Weights that start small do not.
                elif len(steps) > 7 and (np.diff(steps[-7:]) < 0).all() and sizes[-1] >= sizes[-2]:
                    # The steps shrink geometrically, so the rest of the way is the sum of their series.
                    shrink = 1 - (steps[-1] / steps[-2]) ** (1 / (rounds[-1] - rounds[-2]))
                    seen.update(["few steps"] * bool(steps[-1] / shrink > 0.01 * sizes[-1]))

    def on_call(frame, *_):
        loops, last_line = {}, 0

        def on_line(frame, event, _):
            nonlocal last_line
            line = frame.f_lineno or 0
            goes_back, last_line = event == "line" and line <= last_line, line
            if goes_back or (loops and event == "return"):
                with contextlib.suppress(Exception):  # A fault here would be raised in the student's code.
                    for first_line in [first for first in loops if first > line or not goes_back]:
                        loops.pop(first_line).judge()
                    if goes_back:
                        loops.setdefault(line, Loop()).advance(frame)
            return on_line

        return on_line if frame.f_globals.get("__name__") == "__main__" else None

    sys.settrace(on_call)
    with contextlib.suppress(Exception), np.errstate(all="ignore"):
        function(*args)
    sys.settrace(None)
    return sorted(seen)
