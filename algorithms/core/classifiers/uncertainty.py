"""Per-pixel measures of how sure a classification is."""

from __future__ import annotations

import numpy as np

MEASURE_NAMES = "Top probability", "Confusion index", "Entropy"


def uncertainty(probabilities: np.ndarray) -> np.ndarray:
    """From (classes, n) to (3, n): p1, p2 / p1, and the entropy over log(classes)."""
    measures = np.zeros((3, probabilities.shape[1]), np.float32)
    first, second, entropy = measures
    for share in probabilities:
        np.maximum(second, np.minimum(first, share), out=second)
        np.maximum(first, share, out=first)
        entropy -= share * np.log(np.maximum(share, np.float32(1e-30)))
    second /= first
    np.minimum(entropy / np.float32(np.log(len(probabilities))), 1, out=entropy)
    return measures
