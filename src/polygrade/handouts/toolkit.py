# The tools behind the self-checks. Run this cell first; you do not need to read it.
import ast as _ast
import contextlib as _contextlib
import inspect as _inspect
import io as _io
import linecache as _linecache
import re as _re
import sys as _sys
import textwrap as _textwrap
import tokenize as _tokenize
import traceback as _traceback
import types as _types
import warnings as _warnings
from collections.abc import Callable as _Callable
from collections.abc import Iterator as _Iterator

_HINTS: dict[str, str] = {}
_HINTS_BY_ERROR: dict[str, str] = {}
_VERDICTS: dict[str, str] = {}
_EXERCISES_BY_NAME: dict[str, str] = {}
_MUST_RETURN: dict[str, str] = {}
_FAILURES: list[tuple[str, Exception]] = []


def hint(mistake: str, seen: str = "") -> str:
    """What the grader would tell you about this mistake. With `seen`, it is only a suspicion."""
    if not seen:
        return _HINTS[mistake]
    title, advice = _HINTS[mistake].partition(". ")[0], _HINTS[mistake].partition("\nHint: ")[2]
    return f"{seen}\nOne possible cause: {title[:1].lower()}{title[1:]}. If so: {advice}"


@_contextlib.contextmanager
def self_check_part(name: str) -> _Iterator[None]:
    """The tests of one function among several. A failure names it, and the next part still runs."""
    try:
        yield
    except Exception as error:
        _FAILURES.append((name, error))


def self_check(check: _Callable[[], object]) -> None:
    """Run `check_EXERCISE` now, and say in a line or two how it went."""
    exercise = check.__name__.removeprefix("check_")
    _FAILURES.clear()
    silenced = _contextlib.redirect_stdout(_io.StringIO())
    with _warnings.catch_warnings(record=True), silenced, self_check_part(""):
        check()
    verdict = "not right yet" if _FAILURES else "passed"
    advice = "\n".join(_advice(exercise, part, error) for part, error in _FAILURES)
    blanks = [_raised_in(error) for _, error in _FAILURES if isinstance(error, NotImplementedError)]
    if blanks and len(blanks) == len(_FAILURES):
        verdict = "not attempted yet"
    untouched = verdict == "not attempted yet" and {_exercise_of(name) for name in blanks} <= {exercise, None}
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


def _advice(exercise: str, part: str, error: Exception) -> str:
    if isinstance(error, NotImplementedError):
        name = _raised_in(error)
        stub = f"`{name}` stops at `raise NotImplementedError()`. Replace that line, and run its cell again."
        return stub if _exercise_of(name) else ""
    answers = _functions_of(exercise)
    ran = [frame.f_code for frame, _ in _traceback.walk_tb(error.__traceback__)]
    inside = next((at for at, code in enumerate(ran) if code in answers.values()), None)
    slips = [_slip_in(name, code) for name, code in answers.items() if inside is None and part in ("", name)]
    if slip := next(filter(None, slips), None):
        return slip
    text = str(error) if isinstance(error, AssertionError) else _describe_error(error, inside)
    if inside is None and not isinstance(error, AssertionError) and (answers or isinstance(error, NameError)):
        text += (
            "\nThe self-check could not call your code, or could not use what came back. Run the cells "
            "above, and compare your names, your arguments and the shape of your result with the stub."
        )
    return f"`{part}`: {text}" if part else text


def _functions_of(exercise: str) -> dict[str, _types.CodeType]:
    """The functions and methods that now stand under the answer's names."""
    found = {name: globals().get(name) for name, owner in _EXERCISES_BY_NAME.items() if owner == exercise}
    for name, kind in list(found.items()):
        if isinstance(kind, type):
            found |= {f"{name}.{method}": getattr(kind, method, None) for method in dir(kind)}
    return {name: it.__code__ for name, it in found.items() if isinstance(it, _types.FunctionType)}


def _slip_in(name: str, code: _types.CodeType) -> str:
    """A fault in where the function returns, after which any test would only mislead."""
    # `inspect.getsource` would first look for the file among all the modules, for a tenth of a second.
    lines = _linecache.getlines(code.co_filename)[code.co_firstlineno - 1 :]
    try:
        function = _ast.parse(_textwrap.dedent("".join(_inspect.getblock(lines)))).body[0]
    except (IndexError, SyntaxError, _tokenize.TokenError):
        return ""
    if not isinstance(function, _ast.FunctionDef):
        return ""
    own = [node for top in function.body if not isinstance(top, _ast.FunctionDef) for node in _ast.walk(top)]
    if name in _MUST_RETURN and not any(
        isinstance(node, _ast.Return | _ast.Yield) and node.value for node in own
    ):
        return f"`{name}` has no `return` with a value, so it gives None. Printing does not return."
    for loop in own:
        ends = isinstance(loop, _ast.For | _ast.While) and isinstance(loop.body[-1], _ast.Return)
        if ends and not any(isinstance(node, _ast.Continue) for node in _ast.walk(loop)):
            return f"A loop in `{name}` never gets past its first round: a `return` is indented into it."
    return ""


def _raised_in(error: Exception) -> str:
    *_, (frame, _) = _traceback.walk_tb(error.__traceback__)
    return getattr(frame.f_code, "co_qualname", frame.f_code.co_name)  # Python 3.10 has only the second.


def _exercise_of(function: str) -> str | None:
    return _EXERCISES_BY_NAME.get(function.partition(".")[0])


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


def _describe_error(error: Exception, first_frame: int | None) -> str:
    """With the notebook's own lines from `first_frame` on, or else its last line."""
    text = f"{type(error).__name__}: {error}"
    advice = [told for pattern, told in _HINTS_BY_ERROR.items() if _re.search(pattern, text)]
    frames = [frame for frame, _ in _traceback.walk_tb(error.__traceback__)]
    steps = list(zip(frames, _traceback.extract_tb(error.__traceback__), strict=True))[first_frame:]
    names: dict[str | None, str] = {}
    for frame, step in steps:
        if frame.f_globals is globals():
            names.setdefault(step.line, step.name)
    lines = [f"In {name}: {line}" for line, name in names.items()]
    return "\n".join([text, *(lines if first_frame else lines[-1:]), *advice])


def self_check_summary() -> None:
    """Sum up the self-checks as they last ran."""
    for exercise in _VERDICTS:
        print(_verdict_line(exercise))
    passed = list(_VERDICTS.values()).count("passed")
    print(f"\n{passed} of {len(_VERDICTS)} self-checks pass. The grader checks more, on data of its own.")
