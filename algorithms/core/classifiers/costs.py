"""From each class's cost, which is -2 log(prior * density), to labels and probabilities."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from ..arithmetic import first_equal, index_type
from .base import Prediction

# exp(-60) is as good as zero, and smaller results would be slow subnormal numbers.
NEGLIGIBLE = np.float32(-60)
_CHUNK_VALUES = 2**17  # which stay in the cache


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
            logs = np.subtract(lowest, costs, out=shares[:, stretch])
            logs *= np.float32(0.5)
            as_shares(logs)
    return Prediction(indices, shares)


def as_shares(logs: np.ndarray) -> np.ndarray:
    """From log odds (classes, n) against each pixel's likeliest class, in place."""
    size = max(_CHUNK_VALUES // len(logs), 1024)
    floor = np.full(size, NEGLIGIBLE)  # NumPy is several times slower with a single number
    for start in range(0, logs.shape[1], size):
        chunk = logs[:, start : start + size]
        np.exp(np.fmax(chunk, floor[: chunk.shape[1]], out=chunk), out=chunk)
        chunk /= chunk.sum(axis=0)
    return logs
