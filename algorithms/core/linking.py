"""Which pixels touch, and which groups such links make."""

from __future__ import annotations

import numpy as np


def touching_pairs(flat_indices: np.ndarray, width: int) -> tuple[np.ndarray, np.ndarray]:
    """Indices into the sorted `flat_indices` of each two that share an edge or a corner."""
    columns, pairs = flat_indices % width, []
    for down, right in ((0, 1), (1, -1), (1, 0), (1, 1)):
        wanted = flat_indices + down * width + right
        found = np.searchsorted(flat_indices[:-1], wanted)
        exists = (
            (flat_indices[found] == wanted) & (columns + right >= 0) & (columns + right < width)
        )
        pairs.append(np.array([np.flatnonzero(exists), found[exists]]))
    first, second = np.concatenate(pairs, axis=1)
    return first, second


def components(count: int, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """For each node, the lowest that it is linked to. In NumPy, as a stock QGIS may lack SciPy."""
    roots = np.arange(count)
    while (apart := roots[first] != roots[second]).any():
        first, second = roots[first[apart]], roots[second[apart]]
        roots[np.maximum(first, second)] = np.minimum(first, second)
        while (roots != (higher := roots[roots])).any():
            roots = higher
    return roots
