"""Keeps training pixels beyond a recipe's reach of the pixels that are held out."""

from __future__ import annotations

import math

import numpy as np

# Of a class's training pixels in a round. With fewer, the test would be of a far weaker model.
_LEAST_KEPT = 0.25


def distances_to(tested: np.ndarray, pixels: np.ndarray, reach: int) -> np.ndarray:
    """From each of `pixels` to the nearest `tested` one, and at most `reach` + 1.

    Both are rows and columns (2, n) in reading order. Windows are square, so a distance is the
    larger of the steps in rows and in columns.
    """
    rows, columns = pixels
    distances = np.full(len(rows), reach + 1)
    tested_rows, starts = np.unique(tested[0], return_index=True)
    for row, own in zip(tested_rows, np.split(tested[1], starts[1:])):
        near = slice(*np.searchsorted(rows, [row - reach, row + reach + 1]))
        after = np.searchsorted(own, columns[near])
        sides = own.take([after - 1, after], mode="clip")
        steps = np.maximum(np.abs(sides - columns[near]).min(axis=0), np.abs(rows[near] - row))
        np.minimum(distances[near], steps, out=distances[near])
    return distances


def far_enough(
    trains: np.ndarray, labels: np.ndarray, distances: np.ndarray, reach: int
) -> np.ndarray:
    """`trains` less those within `reach`, but every class keeps its farthest quarter."""
    kept = trains & (distances > reach)
    for label in np.unique(labels[trains]):
        own = trains & (labels == label)
        farthest_first = np.sort(distances[own])[::-1]
        kept[own] |= distances[own] >= farthest_first[math.ceil(_LEAST_KEPT * own.sum()) - 1]
    return kept
