"""What a diagnosis may learn from the check that failed."""

from collections.abc import Callable
from dataclasses import dataclass

from polygrade.checks.student import Link, LoggedCall, Proxy, results_as_objects


@dataclass(frozen=True)
class FailedCheck:
    mistake: str | None
    _link: Link
    _call: LoggedCall | None
    _run: Callable[[], object]

    @property
    def call(self) -> tuple[Proxy, *tuple[object, ...]] | None:
        """The function and the positional arguments of its last call, if that can be made again."""
        return (self._call.target, *self._call.args) if self._call and not self._call.kwargs else None

    def passes_afresh(self) -> bool:
        """Whether it holds once each call meets the notebook as it was loaded. No proxy outlives this."""
        if not (self._call and self._call.follows_others and self._link.session.restarts_quickly):
            return False
        with self._link.each_call_afresh():
            if self._link.repeats(self._call):  # One call spares most answers a second run of the check.
                return False
            try:
                with results_as_objects():
                    self._run()
            except AssertionError:
                return False
        return True
