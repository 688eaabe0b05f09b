"""Estimates are written with the digits that their intervals support."""

import pytest

from spectravox.algorithms.core.assessment.estimates import UNDEFINED, Estimate
from spectravox.algorithms.core.assessment.rounding import rounded_share, rounded_size


@pytest.mark.parametrize(
    ("write", "value", "low", "high", "text"),
    [
        (rounded_share, 0.6932, 0.6391, 0.7409, "69% (63% to 75%)"),
        (rounded_share, 0.94651, 0.93871, 0.95212, "94.7% (93.8% to 95.3%)"),
        (rounded_share, 0.997, 0.93, 0.9999, ">99% (93% to 100%)"),
        (rounded_share, 0.004, 0.001, 0.2, "<1% (0% to 20%)"),
        (rounded_size, 21157.76, 15000.13, 27315.39, "21,000 (15,000 to 28,000)"),
        (rounded_size, 2.437, 1.21, 4.86, "2.4 (1.2 to 4.9)"),
        (rounded_size, 43, 12, 8700, "40 (0 to 9,000)"),
    ],
)
def test_the_interval_sets_the_digits_and_is_never_narrowed(write, value, low, high, text):
    assert str(write(Estimate(value, 0, low, high))) == text


def test_what_is_undefined_is_said_once():
    assert str(rounded_share(UNDEFINED)) == str(rounded_size(UNDEFINED)) == "undefined"
