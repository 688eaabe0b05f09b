"""From each class's cost, which is -2 log(prior * density), to labels and probabilities."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from ..arithmetic import first_equal, index_type
from .base import Prediction

# exp(-60) is as good as zero, and smaller results would be slow subnormal numbers.
_NEGLIGIBLE = np.float32(-60)


def decide(
    chunks: Iterable[tuple[slice, np.ndarray]],
    shape: tuple[int, int],
    limits: np.ndarray | None,
    probabilities: bool,
) -> Prediction:
    """Give each pixel its cheapest class, unless that cost is above the class's limit.

    `chunks` yields stretches of the costs, whose whole `shape` is (classes, n).
    """
    classes, count = shape
    indices = np.empty(count, index_type(classes))
    shares = np.empty(shape, np.float32) if probabilities else None
    for stretch, costs in chunks:
        lowest = costs.min(axis=0)
        winners = first_equal(costs, lowest)
        if limits is not None:
            winners[~(lowest <= limits[winners])] = classes
        indices[stretch] = winners
        if shares is not None:
            _normalise(costs, lowest, shares[:, stretch])
    return Prediction(indices, shares)


def _normalise(costs: np.ndarray, lowest: np.ndarray, shares: np.ndarray) -> None:
    np.subtract(lowest, costs, out=shares)
    shares *= np.float32(0.5)
    np.exp(np.fmax(shares, _NEGLIGIBLE, out=shares), out=shares)
    shares /= shares.sum(axis=0)
