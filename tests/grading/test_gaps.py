"""What `expect_close` says of a result that is not close."""

import pytest

from polygrade.checks import Failure, expect_close


@pytest.mark.parametrize(
    ("found", "expected", "said"),
    [
        (287.3, 28.73, "off by 260.\nIt is too high."),
        (2e-8, 4e-8, "off by 2e-08.\nIt is too low, by 50%."),
        (1.5, 0, "off by 1.5.\nIt is too high."),
        (0.348, 0.347882, "too high. It is right but for rounding, to 3 decimals."),
        ([3, 0], [3, 0.004], "only at position 1, counting from 0. You have exactly 0 there."),
        (
            [[5, 1], [6, 2]],
            [[1, 1], [1, 2]],
            "off by up to 5.\nIt is wrong only in column 0, counting from 0.",
        ),
        ([1, -2], [1.75, -2.5], "The fractions are cut off, as they are in an array of integers."),
        ([1.5, 4.5], [4.5, 1.5], "The values are right, but in another order."),
        ([3, 9], [1.5, 4.5], "Every value is off by the same factor."),
        ([1, float("nan")], [1, 2], "not finite."),
    ],
)
def test_it_says_how_the_result_is_off(found, expected, said):
    with pytest.raises(Failure) as failure:
        expect_close(found, expected, "the loss", rtol=1e-9)
    assert failure.value.message.startswith("The loss: ") and failure.value.message.endswith(said)
