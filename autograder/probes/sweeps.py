"""Calls of any answer that gives a training and a held-out error for each of some degrees."""

from polygrade.checks import as_sequence, as_vector


def errors_by_degree(function, split):
    train, val = as_sequence(function(*split.arrays, split.degrees), 2)
    return (
        as_vector(train, what="the training errors", finite=False),
        as_vector(val, what="the validation errors", finite=False),
    )
