"""Part of a scene at screen resolution: every nth pixel of every nth row."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..common.feedback import Feedback
from .engine.engine import Engine
from .grid.grid import Window
from .image.image import Image
from .image.reader import Block
from .image.source_reader import Patch

_MAX_BYTES = 2**27


@dataclass(frozen=True, eq=False)
class Lattice:
    """Each cell stands for `stride` by `stride` pixels, and has the values of the first."""

    window: Window
    stride: int
    valid: np.ndarray  # (rows, columns) of cells
    pixels: np.ndarray  # (bands, valid cells)

    def pixel_positions(self) -> np.ndarray:
        """The column and row of each of `pixels`, (n, 2)."""
        return np.argwhere(self.valid)[:, ::-1] * self.stride + self.window[:2]

    def cells(self, columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """The flat index of the cell over each place on the grid, or -1."""
        offsets = columns - self.window.column, rows - self.window.row
        with np.errstate(invalid="ignore"):  # places that could not be reprojected
            across, down = (np.asarray(side / self.stride).astype(np.int32) for side in offsets)
        cells = down * np.int32(self.valid.shape[1]) + across
        return np.where(self.window.holds(columns, rows), cells, np.int32(-1))


def read_lattice(
    image: Image, window: Window, stride: int, engine: Engine, feedback: Feedback
) -> Lattice:
    """True pixel values, never overviews: their averages lie elsewhere in the feature space."""
    stride = max(stride, math.ceil(math.sqrt(window.size * image.bytes_per_pixel / _MAX_BYTES)))
    # Cells are fixed to the grid, so that panning does not make a highlight shimmer.
    left, top = (side - side % stride for side in (window.column, window.row))
    window = Window.between(left, top, window.right, window.bottom)

    def first_cell(part: Window) -> Window:
        """`part`, from the first place in it at which a cell starts."""
        column, row = (side + -side % stride for side in (part.column, part.row))
        return Window.between(column, row, part.right, part.bottom)

    layout = engine.layout(image)
    parts = [first_cell(layout[index].clipped(window)) for index in layout.touching(window)]
    parts = [part for part in parts if part.size]
    valid = np.zeros((-(-window.height // stride), -(-window.width // stride)), bool)
    values = np.zeros((image.layer_count, *valid.shape), np.uint8)
    patches = engine.map_jobs(
        image, lambda reader, part: reader.read_thinned(part, stride), parts, feedback
    )
    for patch, part in zip(patches, parts):
        values = values.astype(np.result_type(values, patch.values), copy=False)
        row, column = (part.row - top) // stride, (part.column - left) // stride
        height, width = patch.valid.shape
        Patch(values, valid).paste(patch, np.s_[row : row + height, column : column + width])
    return Lattice(window, stride, valid, Block(window, values, valid).pixels())
