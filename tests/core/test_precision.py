"""Rounding Float32 outputs loses nothing that a user relies on."""

import numpy as np
import pytest

from spectravox.algorithms.core.compression.storage import Storage
from spectravox.algorithms.core.precision import rounded_probabilities, rounded_shares


def test_shares_go_to_the_nearest_1024th():
    shares = np.random.default_rng(0).random((3, 70_000), np.float32)
    assert np.array_equal(rounded_shares(shares.copy()), np.rint(shares * 1024) / 1024)


@pytest.mark.parametrize(("classes", "evenness"), [(2, 1e5), (5, 0.3), (250, 0.05), (250, 1e4)])
def test_probabilities_keep_their_sum_and_their_top_class(classes, evenness):
    exact = np.random.default_rng(0).dirichlet([evenness] * classes, 3000).T.astype(np.float32)
    rounded = rounded_probabilities(exact.copy())
    assert np.array_equal(rounded.argmax(axis=0), exact.argmax(axis=0))
    assert np.abs(rounded.sum(axis=0) - 1).max() <= 0.002
    assert np.abs(rounded - exact).max() <= 1 / 2048


def test_float_components_follow_their_own_range_and_keep_their_outliers():
    stretch = np.array([[0, 1024], [0, 1], [5, 5]])
    values = np.array([[0.4, 3.6, 1e6], [0.3, -0.3, 3e38], [5.01, 5, 5]], np.float32)
    expected = np.array([[0, 4, 1e6], [307 / 1024, -307 / 1024, 3e38], [5.01, 5, 5]], np.float32)
    assert np.array_equal(Storage.as_floats(stretch, 100).pack(values), expected)
    assert np.array_equal(Storage.as_floats(stretch, 0).pack(values), values)  # a lossless model
