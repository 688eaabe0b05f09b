"""The selected pixels of a raster, on cells that are square on the ground."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from ..grid.grid import Window
from ..grid.placement import to_map
from ..grid.shapes import Shape, covered
from ..image.reader import ImageReader
from .selected import SelectedPixels

_MOST_PIXELS = 2**22
_SURELY_NOT, _SURELY = 0.1, 0.51
_FINEST = 0.25  # metres; finer cells only cost time


@dataclass(frozen=True, eq=False)
class Cells:
    selected: SelectedPixels
    window: Window  # all of them
    steps: np.ndarray  # a cell's width and height in pixels

    @classmethod
    def of(cls, selected: SelectedPixels, size: float) -> Cells:
        """About `size` metres wide, so that a whole number of them covers the raster."""
        pixels = np.array(selected.image.grid.window.shape[::-1])
        steps = size / selected.pixel_size
        counts = np.where(np.abs(steps - 1) < 0.01, pixels, np.rint(pixels / steps).clip(1))
        return cls(selected, Window(0, 0, *map(int, counts)), pixels / counts)

    @classmethod
    def native(cls, selected: SelectedPixels, for_houses: bool = False) -> Cells:
        """As fine as the pixels, or `for_houses` as fine as roads and buildings need."""
        finest = _FINEST * (for_houses and selected.is_in_metres)
        return cls.of(selected, max(selected.pixel_size.min(), finest))

    @property
    def size(self) -> float:
        return float(np.sqrt((self.steps * self.selected.pixel_size).prod()))

    def to_pixels(self, points: np.ndarray) -> np.ndarray:
        """From (n, 2) with the cells' centres at whole numbers."""
        return (points + 0.5) * self.steps

    def to_map(self, points: np.ndarray) -> np.ndarray:
        return to_map(self.selected.image.grid, self.to_pixels(points))

    def under(self, pixels: Window) -> Window:
        """Windows that tile the raster give windows that tile the cells."""
        corners = np.array([pixels.column, pixels.row, pixels.right, pixels.bottom])
        return Window.between(*np.rint(corners / np.tile(self.steps, 2)))

    def read(self, reader: ImageReader, window: Window, inside: Sequence[Shape] = ()) -> np.ndarray:
        """The selected share of each cell, in float32."""

        def chosen(pixels: Window) -> np.ndarray:
            block = reader.read(pixels)
            kept = block.valid & self.selected.mask.keeps(block.values[0])
            return (kept & covered(inside, pixels) if inside else kept)[None]

        return self._averaged(chosen, window)[0]

    def probability(self, reader: ImageReader, window: Window) -> np.ndarray:
        """Of the selected classes together. The map decides where it was edited, or has none."""
        evidence = self.selected.probabilities
        if not (evidence and evidence.bands):
            return self.read(reader, window)

        def summed(pixels: Window) -> np.ndarray:
            (values, valid), block = evidence.read(pixels), reader.read(pixels)
            total = np.where(valid, values, 0).sum(axis=0).clip(0, 1)
            chosen = block.valid & self.selected.mask.keeps(block.values[0])
            # No classifier would go against such odds, so the analyst has corrected the map there.
            is_corrected = np.where(chosen, total < _SURELY_NOT, total > _SURELY)
            total = np.where(valid & ~is_corrected, total, chosen)
            return np.where(block.valid | self.selected.is_nodata_background, total, 0)[None]

        return self._averaged(summed, window)[0]

    def blank(self, reader: ImageReader, window: Window) -> np.ndarray:
        """The cells of which the map mostly knows nothing."""
        if self.selected.is_nodata_background:
            return np.zeros(window.shape, bool)
        return self._averaged(lambda pixels: ~reader.read(pixels).valid[None], window)[0] >= 0.5

    def photo(self, reader: ImageReader, window: Window) -> np.ndarray | None:
        """The image (bands, height, width), if there is one. It is NaN where it has no value."""
        evidence = self.selected.photo
        if not evidence:
            return None

        def values(pixels: Window) -> np.ndarray:
            layers, valid = evidence.read(pixels)
            if not self.selected.is_nodata_background:  # undeclared fill would make an edge
                valid = valid & reader.read(pixels).valid
            return np.where(valid, layers, np.float32(np.nan))

        return self._averaged(values, window)

    def _averaged(self, read: Callable[[Window], np.ndarray], window: Window) -> np.ndarray:
        """`read` gives the layers (n, height, width) of some pixels."""
        if window.size * self.steps.prod() > _MOST_PIXELS and window.size > 1:
            first, second = window.halves()
            parts = [self._averaged(read, half) for half in (first, second)]
            return np.concatenate(parts, axis=1 + (first.row == second.row))
        left, across = _averaging(window.column, window.width, self.steps[0])
        top, down = _averaging(window.row, window.height, self.steps[1])
        layers = read(Window(left, top, across.shape[1], down.shape[1])).astype(np.float32)
        if (self.steps == 1).all():
            return layers
        return np.array([down @ layer @ across.T for layer in layers], order="C")


def _averaging(first: int, count: int, step: float) -> tuple[int, csr_matrix]:
    """The first pixel under some cells, and the share of each pixel in each cell."""
    edges = np.round(np.arange(first, first + count + 1) * step, 9)
    cuts = np.union1d(edges, np.arange(np.ceil(edges[0]), edges[-1]))
    cells, pixels = np.searchsorted(edges, cuts[:-1], "right") - 1, cuts[:-1].astype(int)
    shares = (np.diff(cuts) / step).astype(np.float32)
    return int(pixels[0]), csr_matrix((shares, (cells, pixels - pixels[0])))
