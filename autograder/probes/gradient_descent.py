"""Calls of the gradient_descent exercises, and the runs that follow from a student's own parts."""

from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np
from reference.descent import Descent, gradient
from reference.least_squares import powers, z_scores

from polygrade.checks import as_matrix, as_number, as_sequence, as_vector, attempt, is_close, once, unshown
from probes.earlier_answers import calls_to
from probes.signs import how_far

# Of the largest value. It leaves room for float32, an epsilon beside a spread, and finite differences.
ROUNDING = 1e-4
# For `early_fit`: ten times what the start or a finite difference changes, a tenth of what one step does.
SAME_STEPS = 3e-3
# The largest curvature of `cubic` is about 2.6, so the first rate is stable and the second is not.
RATE, TOO_LARGE = 0.1, 1.5
DECAY, STEPS = 0.3, 8
# Stable and long enough up to degree 3, whether the scaling comes before the powers or after.
TO_THE_END = (0.15, 0.0, 3000, 1e-7)
TRUE_DESCENT = Descent()
PART_NAMES = {"loss": "mse_loss", "rate": "decayed_rate", "gradient": "mse_gradient"}


def students_descent(student, *args):
    theta, losses = as_sequence(student.descend(*args), 2)
    theta = as_vector(theta, args[0].shape[1], what="the weights", finite=False)
    return theta, as_vector(losses, what="the losses", finite=False)


def _own_parts(student):
    return {
        "loss": lambda *given: as_number(student.mse_loss(*given), finite=False),
        "gradient": lambda *given: as_vector(student.mse_gradient(*given), len(given[2]), finite=False),
        "rate": lambda *given: as_number(student.decayed_rate(*given), finite=False),
    }


@unshown()
def wrong_parts_in_use(student, data):
    """The student's wrong earlier answers on which `descend` builds. Its own slips show against those."""
    own, true, parts = _own_parts(student), TRUE_DESCENT, {}
    trials = {"loss": [data], "gradient": [data], "rate": list(product([RATE], (0.0, DECAY), (0, 5)))}
    one_step = (RATE, 0.0, 1, 0.0)

    def is_wrong(part):
        found = [own[part](*given) for given in trials[part]]
        return not matches(found, [getattr(true, part)(*given) for given in trials[part]])

    def steps_by(gradient):
        expected, _ = Descent(**parts, gradient=gradient)(*data, *one_step)
        return matches(descended(student, data, *one_step)[0], expected)

    def is_used(part):
        # A loop may make up for a wrong gradient, or repeat its formula without a call.
        if part == "gradient" and steps_by(true.gradient):
            return False
        _, calls = calls_to(student, PART_NAMES[part], 0, student.descend, *data, RATE, DECAY, 2, 0.0)
        return bool(calls) or (part == "gradient" and steps_by(own[part]))

    for part in PART_NAMES:
        if attempt(lambda part=part: is_wrong(part) and is_used(part)):
            parts[part] = own[part]
    return parts


@unshown()
def due_run(student, data, settings, theta, losses):
    """For a wrong run: the weights and losses that were due, and sentences on its stop and on its parts."""
    parts = wrong_parts_in_use(student, data)

    def by(descent):
        return *descent(*data, *settings), wrong_stop(theta, losses, data, settings, descent)

    if parts and (run := attempt(lambda: by(Descent(**parts)))):
        names = " and ".join(f"`{PART_NAMES[part]}`" for part in parts)
        return *run, f" Your run is compared with a right loop that uses your own {names}."
    return *by(TRUE_DESCENT), ""


def fair_descents(student, *args):
    """The true run, then each run that follows from using some of the student's own earlier answers."""
    own = _own_parts(student)
    for chosen in product((False, True), repeat=len(own)):
        parts = {name: part for (name, part), used in zip(own.items(), chosen, strict=True) if used}
        with unshown():
            run = attempt(lambda parts=parts: replace(Descent(), **parts)(*args))
        if run:
            yield run


def fair_designs(student, X, X_new, degree):
    """The training and new rows under each right way to scale, with true z-scores or the student's own."""

    def own_scaling(columns, training):
        return as_matrix(student.standardise(columns, training), *columns.shape, finite=False)

    def design(rows, scale, before, after):
        columns, training = (powers(scale(part, X) if before else part, degree) for part in (rows, X))
        return np.c_[np.ones(len(rows)), scale(columns, training) if after else columns]

    scalings = (z_scores, lambda *args: z_scores(*args, ddof=1), own_scaling)
    for scale, order in product(scalings, ((False, True), (True, False), (True, True))):
        with unshown(), np.errstate(all="ignore"):
            pair = attempt(lambda way=(scale, *order): (design(X, *way), design(X_new, *way)))
        if pair:
            yield pair


def _handed_to_descend(student, designs, X, y, X_new, degree):
    """The designs worth a run of the student's own descent, which may be slow. One step shows which."""
    with unshown():
        one_step = (student.fit_by_descent, X, y, X_new, degree, RATE, 0.0, 1, 0.0)
        handed = attempt(
            lambda: [as_matrix(call[0]) for call in calls_to(student, "descend", 1, *one_step)[1]]
        )
    if not handed:
        return designs

    def is_handed(design):  # In any order of the columns.
        return any(matches(np.sort(it), np.sort(design)) for it in handed)

    return [pair for pair in designs if is_handed(pair[0])] or designs[:1]


def fair_fits(student, X, y, X_new, degree, *settings):
    """The predictions on each fair design, by the true descent and then by the student's own."""

    def predict(descend, training, new):
        with np.errstate(all="ignore"):
            return new @ descend(training, y, np.zeros(degree + 1), *settings)[0]

    designs = []
    for pair in fair_designs(student, X, X_new, degree):
        if not any(is_close(np.vstack(pair), np.vstack(seen), atol=1e-12) for seen in designs):
            designs.append(pair)
            yield predict(Descent(), *pair)
    for pair in _handed_to_descend(student, designs, X, y, X_new, degree):
        with unshown():
            found = attempt(partial(predict, partial(students_descent, student), *pair))
        if found is not None:
            yield found


def matches(found, expected, share=ROUNDING):
    """A run that overflows matches any other that does."""
    if found is None or np.shape(found) != np.shape(expected):
        return False
    if not np.isfinite(expected).all():
        return not np.isfinite(found).all()
    return is_close(found, expected, atol=share * np.abs(expected).max())


@once
def loss_at(student, data):
    return as_number(student.mse_loss(*data), what="the loss")


@once
def gradient_at(student, data):
    return as_vector(student.mse_gradient(*data), len(data.theta), what="the gradient")


def factor_on_gradient(student, data):
    """How many times the true gradient the student's is, or 0 if it is no multiple of it."""
    found, true = gradient_at(student, data), gradient(*data)
    factor = found[0] / true[0]
    with np.errstate(all="ignore"):
        return factor if is_close(found, factor * true, atol=ROUNDING * np.abs(found).max()) else 0


def scaled(student, columns, training):
    return as_matrix(student.standardise(columns, training), *columns.shape, what="the scaled columns")


def is_z_scores(found, columns, training):
    return any(matches(found, z_scores(columns, training, ddof)) for ddof in (0, 1))


def rate_at(student, initial_rate, decay, step):
    return as_number(student.decayed_rate(initial_rate, decay, step), what="the rate")


def descended(student, data, *settings):
    return students_descent(student, *data, *settings)


def wrong_stop(theta, losses, data, settings, descent=TRUE_DESCENT):
    """A sentence on a run whose steps are right, but too few or too many. It is empty for any other."""
    initial_rate, decay, n_iter, tol = settings
    taken, due = len(losses) - 1, len(descent(*data, *settings)[1]) - 1
    if taken == due or not 0 < taken <= 2 * STEPS:
        return ""
    reached, passed = descent(*data, initial_rate, decay, taken, 0.0)
    if not (matches(theta, reached) and matches(losses, passed)):
        return ""
    if taken > due:
        ground = (
            "`n_iter` allows fewer" if due == n_iter else "an earlier one changed the loss by less than `tol`"
        )
        return f"The loop stopped too late: it took {taken} steps, but {ground}."
    soon = f"The loop stopped too soon, after {taken} of at most {n_iter} steps."
    if passed[-1] - passed[-2] > tol:
        return f"{soon} A rise of more than `tol` should not stop it: only the size of a change counts."
    return f"{soon} The size of its last change in the loss was not less than `tol`."


def wrong_losses(found, true):
    if len(found) == len(true):
        return f"There are as many losses as there should be, but they are {how_far(found, true)}."
    amount = "few" if len(found) < len(true) else "many"
    return (
        f"A list of {len(found)} has too {amount} losses. One is due at the start, and one after each step."
    )


def stop_after(losses, steps):
    """A tolerance half-way, in proportion, between the changes of that step and of the one before."""
    changes = np.abs(np.diff(losses))
    return float(np.sqrt(changes[steps - 2] * changes[steps - 1]))


def tolerance_for(data):
    return stop_after(Descent()(*data, RATE, 0.0, STEPS, 0.0)[1], steps=5)


def predicted(student, X, y, X_new, *settings):
    found = student.fit_by_descent(X, y, X_new, *settings)
    return as_vector(found, len(X_new), what="the predictions", finite=False)


def caps_the_steps(student, curve, n_iter=20_000):
    """The huge tolerance ends the descent at once, so this costs one step."""
    given = (curve.X, curve.y, curve.X_new, 2, RATE, 0.0, n_iter, 1e30)
    _, calls = calls_to(student, "descend", 7, student.fit_by_descent, *given)
    return len(calls) == 1 and 1 < as_number(calls[0][5]) < n_iter


def early_fit(student, curve, *settings, degree=2):
    """The targets have mean zero and are large, so that no choice of start makes a difference.

    Much larger ones would drown a gradient that is taken by finite differences in rounding.
    """
    given = (curve.X, 3e4 * (curve.y - curve.y.mean()), curve.X_new, degree, *settings)
    return predicted(student, *given), given


def is_fair_early_fit(student, found, given):
    return any(matches(found, fair, SAME_STEPS) for fair in fair_fits(student, *given))
