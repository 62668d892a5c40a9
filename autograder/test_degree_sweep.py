"""Training and validation error by degree, the degree that they choose, and their picture."""

import re
from dataclasses import replace

import numpy as np
from cases.curves import AWKWARD, awkward_split, wavy_split
from diagnosis.degree_sweep import diagnose_choice, diagnose_plot, diagnose_sweep
from diagnosis.general import IN_LEAST_SQUARES, diagnosis
from probes.degree_sweep import (
    PLOTTED_DEGREES,
    SAME_ERROR,
    chosen,
    draw,
    drawing,
    names_are_swapped,
    swept,
)
from probes.drawings import is_drawn, is_drawn_over, is_in_view, labels_of, look_alike
from probes.signs import expect_no_changes

from polygrade.checks import (
    Failure,
    as_vector,
    changed_inputs,
    dataset,
    exercise,
    expect,
    expect_close,
    plot,
    weight,
)

# Errors closer than this may change places in a measure that is only roughly like the MSE.
CLEARLY_LOWER = 0.8


@dataset
def in_order(rng):
    return wavy_split(rng, [1, 2, 3, 4, 5, 6], training_rows=45, validation_rows=30)


@dataset
def with_gaps(rng):
    """As wide, as high a degree and nearly as few rows as the stub allows, so that a coarse solver shows."""
    split = wavy_split(rng, [4, 8, 2], training_rows=14, validation_rows=50)
    return replace(split, X_train=1.45 * split.X_train, X_val=1.45 * split.X_val)


awkward_split = dataset(awkward_split)


def errors(student, data, kind):
    return as_vector(swept(student, data)[kind], len(data.degrees), what=f"the {kind} errors")


def expect_errors(student, data, kind, case=""):
    found, order = errors(student, data, kind), np.argsort(data.degrees)
    expect_close(
        found,
        data.errors[kind],
        f"{case}, the {kind} MSE" if case else f"The {kind} MSE",
        rtol=SAME_ERROR,
        picture=lambda: plot(
            f"The {kind} error by degree",
            "Degree",
            "MSE",
            yours=(sorted(data.degrees), found[order]),
            expected=(sorted(data.degrees), data.errors[kind][order]),
        ),
    )


@exercise("sweep_degrees")
class TestSweepDegrees:
    @weight(2)
    def test_training_errors(self, student, in_order, awkward_split):
        """The first result is the MSE of each degree's fit on the training rows."""
        expect_errors(student, in_order, "training")
        expect_errors(student, awkward_split, "training", AWKWARD)

    @weight(3)
    def test_validation_errors(self, student, in_order, awkward_split):
        """The second result is the MSE of each degree's training fit on the validation rows."""
        expect_errors(student, in_order, "validation")
        expect_errors(student, awkward_split, "validation", AWKWARD)

    @weight(3)
    def test_follows_the_list(self, student, with_gaps):
        """The errors follow the list of degrees, even one that is unsorted and has gaps."""
        expect_errors(student, with_gaps, "training")
        expect_errors(student, with_gaps, "validation")

    def test_tells_good_from_bad(self, student, in_order):
        """A degree that predicts clearly better gets a lower validation error."""
        found, true = errors(student, in_order, "validation"), in_order.errors["validation"]
        better, worse = np.nonzero(true[:, None] < CLEARLY_LOWER * true)
        expect(all(found[better] < found[worse]), "The validation errors rank the degrees in another order.")

    def test_keeps_its_inputs(self, student, in_order):
        """The sweep leaves the four arrays as they were."""
        errors(student, in_order, "training")
        changed = changed_inputs(student.sweep_degrees, *in_order.arrays, [2])
        expect_no_changes(set(changed) & {0, 1, 2, 3})

    diagnose = diagnosis(diagnose_sweep, IN_LEAST_SQUARES)


def lowest_at(rng, count, *positions, size=1.0):
    """A bumpy curve of errors. The runner-up comes first if it can, and loses by only a billionth."""
    val_mse = rng.uniform(2, 5, count)
    lowest = rng.uniform(1.1, 1.4)
    val_mse[0] = lowest * (1 + 1e-9)
    val_mse[list(positions)] = lowest
    return (size * val_mse).tolist()


@dataset
def counting_cases(rng):
    degrees = [1, 2, 3, 4, 5, 6, 7, 8]
    places_and_sizes = [(0, 1), (3, 1e-14), (5, 1e20), (7, 1)]
    exact_fit = lowest_at(rng, 8, 5)
    exact_fit[2] = 0.0
    return [
        *((degrees, lowest_at(rng, 8, at, size=size)) for at, size in places_and_sizes),
        (degrees, exact_fit),
    ]


@dataset
def gapped_cases(rng):
    return [
        ([4, 5, 7], lowest_at(rng, 3, 1)),  # First, since no position in it is one of its degrees.
        ([3, 6, 9, 12], lowest_at(rng, 4, 2)),
        ([6], lowest_at(rng, 1, 0)),
        (list(range(2, 50, 2)), lowest_at(rng, 24, 21)),
    ]


@dataset
def tied_cases(rng):
    degrees = [1, 2, 3, 4, 5, 6]
    return [
        *((degrees, lowest_at(rng, 6, *tied)) for tied in [(2, 3), (1, 3, 5), (0, 5), range(6)]),
        ([8, 9, 10, 16], [2.5, 0.0, 0.0, 0.0]),
    ]


def expect_lowest(student, cases):
    for degrees, val_mse in cases:
        _, best = min(zip(val_mse, degrees, strict=True))
        found = chosen(student, degrees, val_mse)
        errors = dict(zip(degrees, val_mse, strict=True))
        expect(found in errors, f"You return {found:g}, which is none of the given degrees.")
        if errors[found] != errors[best]:
            own, lowest = float(errors[found]), float(errors[best])
            hair = f"{own:.6g}" == f"{lowest:.6g}"
            digits = 12 if hair else 6
            raise Failure(
                f"You return {found:g}, whose error is {own:.{digits}g}. A degree "
                f"{'later' if best > found else 'earlier'} in the list has only {lowest:.{digits}g}."
                + hair
                * " Even so small a difference counts. The call below shows the errors rounded."
            )
        expect(found == best, f"Degree {found:g} has the lowest error, but so does a smaller degree.")


@exercise("best_degree")
class TestBestDegree:
    def test_lowest_error(self, student, counting_cases):
        """The chosen degree has the lowest error, wherever that lies."""
        expect_lowest(student, counting_cases)

    @weight(2)
    def test_degrees_with_gaps(self, student, gapped_cases):
        """The degree of lowest error is found even when the degrees are not 1, 2, 3, ..."""
        expect_lowest(student, gapped_cases)

    def test_ties(self, student, tied_cases):
        """A tie goes to the smaller degree."""
        expect_lowest(student, tied_cases)

    diagnose = diagnosis(diagnose_choice)


BY_A_CALL = "A label is set by a call, with brackets, and not with `=`."
DEGREE, ERROR = re.compile(r"degree", re.I), re.compile(r"\bmse\b|error|loss", re.I)


@dataset
def curves(rng):
    """No two values are alike, so a drawn point's height says which it is. No usual axis limits hold all.

    None is 0, which a log scale could not show.
    """
    return {
        "training": (np.array([420, 26, 1.7, 0.6, 0.2]) + rng.uniform(0, 0.1, 5)).tolist(),
        "validation": (np.array([5600, 34, 2.2, 3.0, 48]) + rng.uniform(0, 0.1, 5)).tolist(),
    }


def expect_shown(panels, heights):
    expect(
        is_drawn(panels, heights),
        "Some errors are missing from the plot, or are drawn at other heights than those given.",
    )
    expect(
        is_in_view(panels, heights), "Some lie outside the axis limits that you set, where nobody sees them."
    )


@exercise("plot_sweep")
class TestPlotSweep:
    def test_training_curve(self, student, curves):
        """Every training error is drawn, in a second plot too, and none from an earlier call."""
        expect_shown(drawing(student, curves), curves["training"])
        # Limits that are taken from the validation errors alone show once those are the lower curve.
        high, low = (np.multiply(1.37, curves[kind][:4]).tolist() for kind in ("validation", "training"))
        panels = draw(student, high, low)
        stale = is_drawn(panels, curves["training"])
        expect(not stale, "A second plot shows the errors of the first.", mistake="stale-state")
        expect_shown(panels, high)

    def test_validation_curve(self, student, curves):
        """Every validation error is drawn."""
        expect_shown(drawing(student, curves), curves["validation"])

    @weight(2)
    def test_against_the_degree(self, student, curves):
        """Each error stands above its own degree."""
        panels = drawing(student, curves)
        drawn = [heights for heights in curves.values() if is_drawn(panels, heights)]
        expect(drawn, "Neither curve is in the plot as given.")
        expect(
            all(is_drawn_over(panels, heights, PLOTTED_DEGREES) for heights in drawn),
            f"The errors are not drawn at the degrees {PLOTTED_DEGREES}. Give those to the plot as its x.",
        )

    def test_axis_labels(self, student, curves):
        """Both axes are labelled."""
        panels = drawing(student, curves)
        across = " ".join(panel.x_label for panel in panels).strip()
        up = " ".join(panel.y_label for panel in panels).strip()
        expect(across, f"The horizontal axis has no label. {BY_A_CALL}")
        expect(up, f"The vertical axis has no label. {BY_A_CALL}")
        swapped = ERROR.search(across) and DEGREE.search(up) and not DEGREE.search(across)
        expect(not swapped, "The labels have changed places: the degree runs along the horizontal axis.")

    def test_legend(self, student, curves):
        """A legend says which curve is which."""
        panels = drawing(student, curves)
        # Over separate panels, the titles may be what tells the curves apart.
        entries = {(panel.title, text) for panel in panels for text in panel.legend if text.strip()}
        expect(
            entries,
            "The plot has no legend, or an empty one. `legend()` needs brackets and labels.",
        )
        expect(len(entries) >= 2, "The legend needs a different entry for each curve.")
        alike = any(look_alike(panel, *curves.values()) for panel in panels)
        expect(not alike, "The two curves look the same, so the legend cannot tell them apart.")
        expect(not names_are_swapped(panels, curves), "Each curve carries the other one's name.")
        texts = {text for _, text in entries}
        # An entry that matches no mark, such as a hand-made one, may stand for either curve.
        if texts <= {mark.label for panel in panels for mark in panel.marks}:
            for kind, heights in curves.items():
                labels = labels_of(panels, heights)
                expect(not labels or labels & texts, f"The legend has no entry for the {kind} errors.")

    diagnose = diagnosis(diagnose_plot)
