"""What holds for any model with `fit` and `predict`. `build(degree)` makes an unfitted one."""

import numpy as np

from polygrade.checks import Proxy, as_vector, changed_inputs, expect, expect_close, type_names
from probes.signs import is_constant, same

# On the hardest data a stable solver is within 1e-6, and one that forms X'X misses by 1e-4 or more.
SOLVER = 1e-5
# The pipeline is not asked to be stable, so this leaves room for a ridge of 1e-8. Unscaled, it misses by 1.
PIPELINE = 1e-2


def as_model(value):
    expect(isinstance(value, Proxy), "What came back is plain data, not a model with a `fit` method.")
    return value


def fitted(model, X, y):
    as_model(model).fit(X, y)  # It need not return anything.
    return model


def predictions(model, X, finite=True):
    return as_vector(model.predict(X), len(X), what="the predictions", finite=finite)


def expect_least_squares(model, degree, curve, X, atol):
    expect_best_fit(predictions(model, X), degree, curve, X, atol)


def expect_best_fit(found, degree, curve, X, atol):
    expect_close(
        found,
        curve.best(degree, X),
        f"The fit of degree {degree}",
        atol=atol,
        picture=lambda: curve.picture(degree, X, found),
    )


def expect_learning(build, curve):
    """A model that learns nothing has every good property, and earns nothing for them."""
    one, other = (predictions(fitted(build(2), curve.X, y), curve.X) for y in (curve.y, curve.y[::-1]))
    expect(not is_constant(one), "The predictions are the same for every x.")
    expect(not same(one, other), "The predictions are the same whatever y is.")


def depends_on_batch(model, curve):
    alone = predictions(model, curve.X_new[:1], finite=False)
    batch = predictions(model, curve.X_new)
    return not same(np.r_[alone, batch[1:]], batch)


def overwrites_inputs(build, curve):
    model = as_model(build(2))
    return bool(changed_inputs(model.fit, curve.X, curve.y) or changed_inputs(model.predict, curve.X_new))


def shares_state(build, curve, other):
    """Whether fitting one model changes another."""
    model = fitted(build(2), curve.X, curve.y)
    before = predictions(model, curve.X)
    fitted(build(2), other.X, other.y)
    return not same(predictions(model, curve.X, finite=False), before)


def remembers(build, degree, curve, other):
    """Whether a second fit depends on what the first one saw."""

    def after(first):
        return predictions(fitted(fitted(build(degree), first.X, first.y), curve.X, curve.y), curve.X, False)

    usual = after(curve)
    # A start drawn from a source that cannot be seeded differs every time, and proves nothing.
    return not same(after(other), usual) and same(after(curve), usual)


def remembers_a_scale(build, small, large):
    """A kept scale changes only the rounding, so it takes a high degree, and either order, to show."""
    return remembers(build, 6, large, small) or remembers(build, 6, small, large)


def decomposition_in(fit, X, y):
    """Runs beside the student's code. What `svd` last returned during a fit, however it was imported."""
    import sys

    results = [None]

    def note(frame, event, result):
        if event == "return" and frame.f_code.co_name == "svd" and isinstance(result, tuple):
            results.append([part.copy() for part in result if hasattr(part, "copy")])

    sys.setprofile(note)
    try:
        fit(X, y)
    finally:
        sys.setprofile(None)
    return results[-1]


def new_pipeline(student, degree):
    model = student.make_sklearn_model(degree)
    expect("sklearn.pipeline.Pipeline" in type_names(model), "The result is not a scikit-learn Pipeline.")
    return model


def runs_with_thin_svd(build, X, y):
    """Runs beside the student's code. Whether a fit predicts once each `svd` gives the thin factors."""
    import sys

    libraries = [vars(sys.modules[name]) for name in ("numpy.linalg", "scipy.linalg") if name in sys.modules]
    originals = [library["svd"] for library in libraries]
    places = [
        (names, name, value)
        for names in (*libraries, vars(sys.modules["__main__"]))
        for name, value in names.items()
        if any(value is svd for svd in originals)
    ]

    def thin(svd):
        return lambda a, full_matrices=True, *args, **kwargs: svd(a, False, *args, **kwargs)

    try:
        for names, name, svd in places:
            names[name] = thin(svd)
        model = build(3)
        model.fit(X, y)
        model.predict(X)
        return True
    finally:
        for names, name, svd in places:
            names[name] = svd
