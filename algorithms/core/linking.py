"""Which pixels touch, and which groups such links make."""

from __future__ import annotations

import numpy as np


def neighbour_indices(flat_indices: np.ndarray, width: int, down: int, right: int) -> np.ndarray:
    """For each of the sorted `flat_indices`, the index of the one that far from it, or -1."""
    wanted, columns = flat_indices + down * width + right, flat_indices % width + right
    found = np.searchsorted(flat_indices[:-1], wanted)
    return np.where((flat_indices[found] == wanted) & (columns >= 0) & (columns < width), found, -1)


def touching_pairs(flat_indices: np.ndarray, width: int) -> tuple[np.ndarray, np.ndarray]:
    """Indices into the sorted `flat_indices` of each two that share an edge or a corner."""
    pairs = []
    for down, right in ((0, 1), (1, -1), (1, 0), (1, 1)):
        found = neighbour_indices(flat_indices, width, down, right)
        pairs.append(np.array([np.flatnonzero(found >= 0), found[found >= 0]]))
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
