"""Judges `compare_fitters` against the truth, or against the student's own three fitters."""

from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
from reference.descent import DESCENT
from reference.least_squares import mse

from polygrade.checks import (
    Failure,
    as_mapping,
    as_number,
    as_sequence,
    attempt,
    beside,
    is_close,
    once,
    unshown,
)
from probes.estimators import fitted, predictions
from probes.signs import error_of

FITTERS = {"svd": "PolynomialRegressionSVD", "gd": "PolynomialRegressionGD", "sklearn": "make_sklearn_model"}
# Three right fitters agree, so to see which one an error came from, each fits its own multiple of y.
MARKS = {"svd": 3.0, "gd": 2.0, "sklearn": 5.0}
UNMARKED = dict.fromkeys(FITTERS, 1.0)
# Between two computations of one MSE. Stated in the stub.
SAME_MSE = 2e-3


def call_with_marked_fits(compare, marks, X, y, degree):
    """Runs beside the student's code. Calls `compare` while each marked fitter learns a multiple of y.

    `marks` holds pairs of a builder and its factor. The fitters get copies, so that one which overwrites
    its inputs cannot spoil the comparison. Also gives the classes that were fitted with other settings
    than a new one has, whether X or y was changed, and whether every call returns the same object.
    """
    import copy
    import inspect
    import sys

    import numpy as np

    running, defaults, retuned = [], {}, []

    def settings(model):
        return {(name, it) for name, it in getattr(model, "__dict__", {}).items() if type(it) in (int, float)}

    def marked(method, factor=None):
        def marked_method(*args, **kwargs):
            if running:  # A fitter may call its own `predict`, or be built on another fitter.
                return method(*args, **kwargs)
            call = inspect.signature(method).bind(*args, **kwargs)
            model, rows, *others = call.arguments
            kind = type(call.arguments[model])
            if factor and not defaults.pop(kind, set()) <= settings(call.arguments[model]):
                retuned.append(kind.__name__)
            call.arguments[rows] = copy.copy(call.arguments[rows])
            if factor:
                call.arguments[others[0]] = np.multiply(call.arguments[others[0]], factor)
            running.append(method)
            try:
                return method(*call.args, **call.kwargs)
            finally:
                running.pop()

        return marked_method

    # The classes are patched, not their names, which the student may have stored elsewhere.
    methods = [
        (kind, name, getattr(kind, name), mark)
        for kind, factor in [(type(build(degree)), factor) for build, factor in marks]
        for name, mark in (("fit", factor), ("predict", None))
    ]
    # Two models, so that a counter or a seed of their own is no setting.
    defaults |= {
        type(model): settings(model) & settings(build(degree))
        for build, _ in marks
        for model in [build(degree)]
    }
    given = X.copy(), y.copy()
    stored = [(kind, name, inspect.getattr_static(kind, name)) for kind, name, _, _ in methods]
    try:
        for kind, name, method, mark in methods:
            setattr(kind, name, marked(method, mark))
        result, unshared = compare(*given, degree), {}
        # A descent is costly, so only a result that something else refers to is worth a second call.
        reused = (
            sys.getrefcount(result) > sys.getrefcount(unshared) and compare(X.copy(), 2 * y, degree) is result
        )
        return result, retuned, not all(map(np.array_equal, given, (X, y), strict=False)), reused
    finally:
        for kind, name, original in stored:
            setattr(kind, name, original)


def _errors_in(result):
    found = as_mapping(result, FITTERS)
    return {key: as_number(found[key], what=f"the value under {key!r}", finite=False) for key in FITTERS}


@once
def compared(student, curve, degree):
    return _errors_in(student.compare_fitters(curve.X, curve.y, degree))


@unshown()
def _own_fit(student, key, degree, X, y):
    return predictions(fitted(getattr(student, FITTERS[key])(degree), X, y), X, finite=False)


def _follows(student, key, error, curve, degree, mark, retuned=False):
    """Whether this is the true error, or the one that the student's own fitter gives."""
    # A descent from a random start ends a little differently each time. Other settings are no such excuse.
    rtol = DESCENT if key == "gd" and not retuned else SAME_MSE

    def own_fit():
        return attempt(lambda: _own_fit(student, key, degree, curve.X, mark * curve.y))

    def is_error_of(predicted):
        if not np.isfinite(mse(curve.y, predicted)):
            return not np.isfinite(error)
        # A descent that reports its last loss measures against the targets that it was given.
        return any(is_close(error, mse(y, predicted), rtol=rtol) for y in (curve.y, mark * curve.y))

    with np.errstate(all="ignore"):
        if is_error_of(mark * curve.best(degree)):
            return True
        if (own := own_fit()) is None:
            return False
        if is_error_of(own):
            return True
        # An unfinished descent from an unseeded start has no one error, so the other keys have to decide.
        again = own_fit() if key == "gd" and np.isfinite(own).all() else None
        return again is not None and mse(own, again) > DESCENT**3 * mse(curve.y, own)


def _wrong_keys(student, errors, curve, degree, marks):
    return [key for key in marks if not _follows(student, key, errors[key], curve, degree, marks[key])]


def is_as_at_defaults(student, curve, degree):
    return _follows(student, "gd", compared(student, curve, degree)["gd"], curve, degree, 1.0, retuned=True)


class MarkedRun(NamedTuple):
    wrong_keys: list
    other_settings: bool
    changes_inputs: bool
    reuses_result: bool
    errors: dict


def marked_run(student, curve, degree, marks=MARKS):
    fitters = [(getattr(student, FITTERS[key]), mark) for key, mark in marks.items()]
    watch = beside(student, call_with_marked_fits)
    result, retuned, changed, reused = as_sequence(
        watch(student.compare_fitters, fitters, curve.X, curve.y, degree), 4
    )
    errors = _errors_in(result)
    wrong = _wrong_keys(student, errors, curve, degree, marks)
    return MarkedRun(wrong, FITTERS["gd"] in str(retuned), changed is True, reused is True, errors)


@once
def wrong_keys(student, curve, degree, keys=tuple(FITTERS)):
    wrong = _wrong_keys(student, compared(student, curve, degree), curve, degree, dict.fromkeys(keys, 1.0))
    # The fault may be a fitter's, which overwrote X or y. The marked call shields them.
    shielded = wrong and attempt(lambda: marked_run(student, curve, degree, UNMARKED).wrong_keys)
    return [] if shielded is not None and set(shielded).isdisjoint(keys) else wrong


@unshown()
def _fitter_to_blame(student, curve, degree, failure):
    unusable = [
        name
        for key, name in FITTERS.items()
        if attempt(lambda key=key: _own_fit(student, key, degree, curve.X, curve.y)) is None
    ]
    watch = beside(student, makers_of_results)
    used = unusable and attempt(lambda: watch(student.compare_fitters, curve.X, curve.y, degree))
    # Python's own message names a class that lacks a method or refuses its arguments.
    suspects = f"{used} {failure.error}"
    blamed = [name for name in unusable if name in suspects]
    if not blamed:
        return None
    rerun = beside(student, call_with_stand_ins)
    outcome = attempt(
        lambda: as_sequence(rerun(student.compare_fitters, unusable, curve.X, curve.y, degree), 4)
    )
    if outcome is None:
        return blamed[0]
    result, error, built, used = outcome
    if not built:  # The comparison holds the fitters under names of its own.
        return blamed[0]
    if failure.error:
        return None if error and failure.error.startswith(str(error)) else blamed[0]
    if unreadable := error_of(lambda: compared(student, curve, degree)):
        is_own = not error and error_of(lambda: _errors_in(result)) == unreadable
    else:
        is_own = any(
            FITTERS[key] not in unusable for key in attempt(lambda: wrong_keys(student, curve, degree)) or []
        )
    return None if is_own else next((name for name in blamed if name in str(used)), None)


@contextmanager
def blocked_by_unusable_fitters(student, curve, degree):
    """Puts a failure down to a fitter that gives no predictions, if that can account for it."""
    try:
        yield
    except Failure as failure:
        if not (failure.missing or failure.error.startswith("NotImplementedError")):
            failure.blocked_by = _fitter_to_blame(student, curve, degree, failure)
        raise


def makers_of_results(compare, X, y, degree):
    """Runs beside the student's code. Names each class that predicted, and the pipeline's maker."""
    import contextlib
    import sys

    makers = set()

    def note(frame, event, _):
        code = frame.f_code
        if event == "call" and code.co_name == "predict" and code.co_argcount:
            makers.add(type(frame.f_locals[code.co_varnames[0]]).__name__)
        elif event == "call" and code.co_name == "make_sklearn_model":
            makers.add(code.co_name)

    sys.setprofile(note)
    with contextlib.suppress(Exception):
        compare(X, y, degree)
    sys.setprofile(None)
    return sorted(makers)


def call_with_stand_ins(compare, names, X, y, degree):
    """Runs beside the student's code. Calls `compare` with a model that predicts zeros under each name.

    Gives the result, the error, and the names whose stand-ins were built and were fitted.
    """
    import sys

    import numpy as np

    notebook, built, used = vars(sys.modules["__main__"]), [], []

    def stand_in(name):
        class StandIn:
            def __init__(self, *args, **kwargs):
                built.append(name)

            def fit(self, X, y):
                used.append(name)
                return self

            def predict(self, X):
                return np.zeros(len(X))

        return StandIn

    originals = {name: notebook[name] for name in names if name in notebook}
    notebook.update({name: stand_in(name) for name in originals})
    try:
        return compare(X, y, degree), "", built, used
    except Exception as error:
        return None, f"{type(error).__name__}: {error}", built, used
    finally:
        notebook.update(originals)
