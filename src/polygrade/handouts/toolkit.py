# The tools behind the self-checks. Run this cell first; you do not need to read it.
import contextlib as _contextlib
import io as _io
import re as _re
import sys as _sys
import traceback as _traceback
import types as _types
import warnings as _warnings
from collections.abc import Callable as _Callable

_HINTS: dict[str, str] = {}
_HINTS_BY_ERROR: dict[str, str] = {}
_VERDICTS: dict[str, str] = {}
_EXERCISES_BY_NAME: dict[str, str] = {}


def hint(mistake: str) -> str:
    """What the grader would tell you about this mistake."""
    return _HINTS[mistake]


def self_check(check: _Callable[[], object]) -> None:
    """Run `check_EXERCISE` now, and say in a line or two how it went."""
    exercise = check.__name__.removeprefix("check_")
    verdict, advice, untouched = "passed", "", False
    try:
        with _warnings.catch_warnings(record=True), _contextlib.redirect_stdout(_io.StringIO()):
            check()
    except NotImplementedError as error:
        verdict, untouched = "not attempted yet", _raised_in(error) in (exercise, None)
    except AssertionError as error:
        verdict, advice = "not right yet", str(error)
    except Exception as error:
        verdict, advice = "not right yet", _describe_error(error)
    if verdict != "passed" and not untouched and (earlier := _failing_before(exercise, check)):
        verdict = "not right yet"
        advice = f"It uses your answer to {earlier}, whose self-check does not pass. Start there.\n{advice}"
    _VERDICTS[exercise] = verdict
    # `nbgrader validate` counts text on stderr as a failure.
    stream = _sys.stdout if verdict == "passed" else _sys.stderr
    print(f"{_verdict_line(exercise)}.\n{advice}".strip(), file=stream)


def _verdict_line(exercise: str) -> str:
    names = [name for name, owner in _EXERCISES_BY_NAME.items() if owner == exercise]
    label = f"{exercise} ({', '.join(names)})" if names and exercise not in names else exercise
    if _VERDICTS[exercise] != "passed":
        return f"✗ {label}: {_VERDICTS[exercise]}"
    return f"✓ {label}: {'the answers can be read' if exercise == 'quiz' else 'passed'}"


def _raised_in(error: Exception) -> str | None:
    """The exercise whose answer raised it."""
    *_, (frame, _) = _traceback.walk_tb(error.__traceback__)
    name = getattr(frame.f_code, "co_qualname", frame.f_code.co_name)  # Python 3.10 has only the second.
    return _EXERCISES_BY_NAME.get(name.partition(".")[0])


def _failing_before(exercise: str, check: object) -> str | None:
    """The first other exercise that has failed its self-check, and whose answer this one's code uses."""
    names: set[str] = set()
    waiting = [check]
    while waiting:
        part = waiting.pop()
        if isinstance(part, _types.CodeType):
            waiting += [*part.co_consts, *(globals().get(name) for name in set(part.co_names) - names)]
            names.update(part.co_names)
        elif isinstance(part, _types.FunctionType) and part.__globals__ is globals():
            waiting.append(part.__code__)
        elif isinstance(part, type) and part.__module__ == __name__:
            waiting += [member for member in vars(part).values() if not isinstance(member, type)]
    used = {_EXERCISES_BY_NAME.get(name) for name in names} - {exercise}
    return next(
        (other for other, said in _VERDICTS.items() if other in used and said.startswith("not")), None
    )


def _describe_error(error: Exception) -> str:
    text = f"{type(error).__name__}: {error}"
    advice = [told for pattern, told in _HINTS_BY_ERROR.items() if _re.search(pattern, text)]
    steps = zip(
        _traceback.walk_tb(error.__traceback__), _traceback.extract_tb(error.__traceback__), strict=True
    )
    own_lines = [step for (frame, _), step in steps if frame.f_globals is globals()]
    return "\n".join([text, f"In {own_lines[-1].name}: {own_lines[-1].line}", *advice])


def self_check_summary() -> None:
    """Sum up the self-checks as they last ran."""
    for exercise in _VERDICTS:
        print(_verdict_line(exercise))
    passed = list(_VERDICTS.values()).count("passed")
    print(f"\n{passed} of {len(_VERDICTS)} self-checks pass. The grader checks more, on data of its own.")
