"""The selected pixels on square cells, at about six to a road's width."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .roads_numba import sample

CELLS_ACROSS = 6
FULL = 255


@dataclass(frozen=True, eq=False)
class Coverage:
    cells: np.ndarray  # uint8: the selected share of each, up to FULL. Centres are whole numbers
    width: float  # of a typical road
    crown: float  # the size of what hides roads and looks like them: a tree, or at least a width
    longest_gap: float

    def at(self, points: np.ndarray) -> np.ndarray:
        """From 0 to 1, for (..., 2) as x and y."""
        flat = np.ascontiguousarray(points, float).reshape(-1, 2)
        return sample(self.cells, flat).reshape(points.shape[:-1])

    def holds(self, points: np.ndarray) -> np.ndarray:
        return ((points >= -0.5) & (points <= np.array(self.cells.shape[::-1]) - 0.5)).all(axis=-1)

    def clamped(self, points: np.ndarray) -> np.ndarray:
        return np.clip(points, -0.5, np.array(self.cells.shape[::-1]) - 0.5)
