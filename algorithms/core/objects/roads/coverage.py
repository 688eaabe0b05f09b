"""The selected pixels on square cells, at about six to a road's width."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from .roads_numba import sample

CELLS_ACROSS = 6
FULL = 255
_ROWS_PER_THREAD = 5000


@dataclass(frozen=True, eq=False)
class Coverage:
    cells: np.ndarray  # uint8: the selected share of each, up to FULL. Centres are whole numbers
    width: float  # of a typical road
    crown: float  # the size of what hides roads and looks like them: a tree, or at least a width
    longest_gap: float
    threads: int = 1
    blank: np.ndarray | None = None  # the cells of nodata, if there are any

    def look(
        self, kernel: Callable[..., np.ndarray], setting: float, *each: np.ndarray
    ) -> np.ndarray:
        """`kernel(cells, *each, setting)`, with the rows of `each` shared among the threads."""
        count = min(self.threads, len(each[0]) // _ROWS_PER_THREAD)
        if count < 2:
            return kernel(self.cells, *each, setting)
        parts = (np.array_split(array, count) for array in each)
        with ThreadPoolExecutor(count) as executor:
            found = executor.map(lambda *part: kernel(self.cells, *part, setting), *parts)
            return np.concatenate(list(found), axis=-1)

    def at(self, points: np.ndarray) -> np.ndarray:
        """From 0 to 1, for (..., 2) as x and y."""
        flat = np.ascontiguousarray(points, float).reshape(-1, 2)
        return sample(self.cells, flat).reshape(points.shape[:-1])

    def holds(self, points: np.ndarray) -> np.ndarray:
        """Which points lie on the raster, and not on its nodata."""
        if self.blank is None:
            return self.frames(points)
        cells = np.rint(np.nan_to_num(points).clip(0, np.array(self.cells.shape[::-1]) - 1))
        return (
            self.frames(points) & ~self.blank[cells[..., 1].astype(int), cells[..., 0].astype(int)]
        )

    def frames(self, points: np.ndarray) -> np.ndarray:
        return ((points >= -0.5) & (points <= np.array(self.cells.shape[::-1]) - 0.5)).all(axis=-1)

    def clamped(self, points: np.ndarray) -> np.ndarray:
        return np.clip(points, -0.5, np.array(self.cells.shape[::-1]) - 0.5)
