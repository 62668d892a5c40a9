"""One mistake costs once: how an answer used the student's own answer to an earlier exercise."""

from contextlib import contextmanager

from polygrade.checks import Failure, as_sequence, attempt, beside, expect, unshown


def watch_calls(function, name, arity, *args):
    """Runs beside the student's code. It puts a recorder in the place of `name` for one call.

    `name` gets copies, so that what is recorded is what it was given, even if it overwrites that.
    """
    import copy
    import inspect
    import sys

    notebook, calls = vars(sys.modules["__main__"]), []
    earlier = notebook[name]

    def watched(*args, **kwargs):
        given = inspect.signature(earlier).bind(*args, **kwargs)
        given.apply_defaults()
        result = earlier(*map(copy.copy, given.args), **given.kwargs)
        calls.append((*map(copy.copy, given.args[:arity]), copy.copy(result)))
        return result

    notebook[name] = watched
    try:
        return function(*args), calls
    except Exception:
        return None, calls
    finally:
        notebook[name] = earlier


def calls_to(student, name, arity, function, *args):
    """The result of `function` (None if it raised), and (*arguments, result) of each call to `name`."""
    result, calls = as_sequence(beside(student, watch_calls)(function, name, arity, *args), 2)
    expect(isinstance(calls, list), f"The calls of {name} could not be followed.")
    return result, [as_sequence(call, arity + 1) for call in calls]


def shield(name):
    """Runs beside the student's code. From now on, the function `name` gets copies of its arguments."""
    import copy
    import functools
    import sys

    notebook = vars(sys.modules["__main__"])
    part = notebook[name]
    notebook[name] = functools.wraps(part)(
        lambda *args, **kwargs: part(*map(copy.copy, args), **copy.deepcopy(kwargs))
    )


def steady(name):
    """Runs beside the student's code. From now on, `name` repeats its result for the same arguments."""
    import copy
    import functools
    import sys

    import numpy as np

    notebook, results = vars(sys.modules["__main__"]), {}
    part = notebook[name]

    @functools.wraps(part)
    def steadied(*args, **kwargs):
        # In single precision, so that two ways to the same numbers meet.
        key = tuple(np.asarray(value, np.float32).tobytes() for value in (*args, *kwargs.values()))
        if key not in results:
            results[key] = copy.deepcopy(part(*args, **kwargs))
        return copy.deepcopy(results[key])

    notebook[name] = steadied


def give_copies_to(student, name):
    beside(student, shield)(name)


@contextmanager
def blocked_by(name, when):
    """Puts a failure down to the function `name`, if `when()` finds that its result was unusable."""
    try:
        yield
    except Failure as failure:
        with unshown():
            if attempt(when):
                failure.blocked_by = name
        raise
