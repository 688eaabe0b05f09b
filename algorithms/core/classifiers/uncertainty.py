"""Per-pixel measures of how sure a classification is."""

from __future__ import annotations

import numpy as np

MEASURE_NAMES = "Top probability", "Confusion index", "Entropy"

_CHUNK = 2**15  # pixels, which stay in the cache


def uncertainty(probabilities: np.ndarray) -> np.ndarray:
    """From (classes, n) to (3, n): p1, p2 / p1, and the entropy over log(classes)."""
    measures = np.empty((3, probabilities.shape[1]), np.float32)
    for start in range(0, probabilities.shape[1], _CHUNK):
        _fill(probabilities[:, start : start + _CHUNK], measures[:, start : start + _CHUNK])
    return measures


def _fill(probabilities: np.ndarray, measures: np.ndarray) -> None:
    measures[:] = 0
    (first, second, entropy), scratch = measures, np.empty_like(measures[0])
    for share in probabilities:
        np.maximum(second, np.minimum(first, share, out=scratch), out=second)
        np.maximum(first, share, out=first)
        np.log(np.add(share, np.float32(1e-30), out=scratch), out=scratch)
        entropy -= np.multiply(share, scratch, out=scratch)
    second /= first
    entropy /= np.float32(np.log(len(probabilities)))
    np.minimum(entropy, 1, out=entropy)
