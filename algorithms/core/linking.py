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
    numbers = component_numbers(count, first, second)
    return np.unique(numbers, return_index=True)[1][numbers]


def component_numbers(count: int, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """For each node, that of its group. They count from 0, in the order of their lowest nodes."""
    nodes = np.arange(count)
    if not len(first):
        return nodes
    parents = nodes.copy()
    np.minimum.at(parents, np.maximum(first, second), np.minimum(first, second))
    numbers = (np.cumsum(parents == nodes) - 1).take(roots_of(parents))
    first, second = numbers.take(first), numbers.take(second)
    apart = np.flatnonzero(first != second)
    return component_numbers(numbers.max() + 1, first.take(apart), second.take(apart)).take(numbers)


def roots_of(parents: np.ndarray) -> np.ndarray:
    """For each node of some trees. A root is its own parent."""
    while (parents != (higher := parents.take(parents))).any():
        parents = higher
    return parents
