"""The true areas of polygons that follow pixel edges, from a summed-area table of the pixels."""

from __future__ import annotations

import numpy as np

from ...core.patches.outlines import Outlines
from .grid import Window
from .ground import Ground

# The pixels of a row hardly differ, so the table has every row but only this many columns.
_COLUMNS = 128


class SummedAreas:
    def __init__(self, ground: Ground, extent: Window) -> None:
        starts = np.arange(0, extent.width, -(-extent.width // _COLUMNS))
        by_row, by_column = ground.area_factors(extent)
        sums = by_row @ np.add.reduceat(by_column, starts, axis=1)
        sums = np.pad(sums, ((1, 0), (0, 0))).cumsum(axis=0)
        # Above a corner and left of it lie `base + slope * x` hectares.
        self._slopes = sums / np.diff(starts, append=extent.width)
        self._bases = sums.cumsum(axis=1) - sums - self._slopes * starts
        self._column_of = np.searchsorted(starts, np.arange(extent.width + 1), "right") - 1

    def of(self, outlines: Outlines) -> np.ndarray:
        """In hectares. Their coordinates are columns and rows of the extent."""
        return outlines.enclosed(self._left_of_edges)

    def _left_of_edges(self, points: np.ndarray) -> np.ndarray:
        x, y = points.T.astype(np.intp, order="C")
        cells = y * self._bases.shape[1] + self._column_of.take(x)
        summed = self._bases.take(cells) + self._slopes.take(cells) * x
        return np.where(x[1:] == x[:-1], np.diff(summed), 0)
