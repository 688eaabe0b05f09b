"""Part of a scene at screen resolution: every nth pixel of every nth row."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np

from ..core.feedback import Feedback
from .engine import Engine
from .grid import Window
from .image import Image
from .reader import Block, ImageReader

_MAX_BYTES = 2**27


@dataclass(frozen=True, eq=False)
class Lattice:
    """Each cell stands for `stride` by `stride` pixels, and has the values of the first."""

    window: Window
    stride: int
    valid: np.ndarray  # (rows, columns) of cells
    pixels: np.ndarray  # (bands, valid cells)

    def cells(self, columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """The flat index of the cell over each place on the grid, or -1."""
        across, down = columns - self.window.column, rows - self.window.row
        inside = (
            (across >= 0) & (across < self.window.width) & (down >= 0) & (down < self.window.height)
        )
        with np.errstate(invalid="ignore"):  # places that could not be reprojected
            across, down = (
                np.asarray(side / self.stride).astype(np.int32) for side in (across, down)
            )
        return np.where(inside, down * np.int32(self.valid.shape[1]) + across, np.int32(-1))


def read_lattice(
    image: Image, window: Window, stride: int, engine: Engine, feedback: Feedback
) -> Lattice:
    """True pixel values, never overviews: their averages lie elsewhere in the feature space."""
    stride = max(stride, math.ceil(math.sqrt(window.size * image.bytes_per_pixel / _MAX_BYTES)))
    # Cells are fixed to the grid, so that panning does not make a highlight shimmer.
    left, top = (side - side % stride for side in (window.column, window.row))
    window = Window.between(left, top, window.right, window.bottom)

    def thinned(reader: ImageReader, part: Window) -> Block:
        block = reader.read(part)
        rows, columns = (slice(-side % stride, None, stride) for side in (part.row, part.column))
        return replace(
            block, values=block.values[:, rows, columns].copy(), valid=block.valid[rows, columns]
        )

    layout = engine.layout(image)
    parts = [layout[index].clipped(window) for index in layout.touching(window)]
    valid = np.zeros((-(-window.height // stride), -(-window.width // stride)), bool)
    values = np.zeros((len(image.positions), *valid.shape), np.uint8)
    for block in engine.map_jobs(image, thinned, parts, feedback):
        values = values.astype(np.result_type(values, block.values), copy=False)
        row, column = (
            -((top - block.window.row) // stride),
            -((left - block.window.column) // stride),
        )
        place = slice(row, row + block.valid.shape[0]), slice(column, column + block.valid.shape[1])
        values[(slice(None), *place)], valid[place] = block.values, block.valid
    return Lattice(window, stride, valid, Block(window, values, valid).pixels())
