"""All that a grader imports. See docs/grader-api.md."""

from polygrade.checks.declarations import dataset, exercise, once, weight
from polygrade.checks.expectations import attempt, expect, expect_close, is_close, plot, remark
from polygrade.checks.failures import Failure, HeldForReview, NotAttempted
from polygrade.checks.observations import (
    Axes,
    Mark,
    beside,
    changed_inputs,
    figures_of,
    functions_used,
    read,
    result_and_changes,
    type_names,
)
from polygrade.checks.shapes import as_mapping, as_matrix, as_number, as_sequence, as_vector
from polygrade.checks.student import Proxy, unshown
from polygrade.sandbox.replies import Table

__all__ = [
    "Axes",
    "Failure",
    "HeldForReview",
    "Mark",
    "NotAttempted",
    "Proxy",
    "Table",
    "as_mapping",
    "as_matrix",
    "as_number",
    "as_sequence",
    "as_vector",
    "attempt",
    "beside",
    "changed_inputs",
    "dataset",
    "exercise",
    "expect",
    "expect_close",
    "figures_of",
    "functions_used",
    "is_close",
    "once",
    "plot",
    "read",
    "remark",
    "result_and_changes",
    "type_names",
    "unshown",
    "weight",
]
