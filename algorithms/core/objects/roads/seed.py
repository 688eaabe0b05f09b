"""A first graph from morphology, and a first look at how wide the roads are."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np
from scipy import ndimage
from skimage.morphology import skeletonize

from ...linking import neighbour_indices
from ..buildings.separation import without_small
from ..song.graph import Graph
from .coverage import FULL, Coverage

HALO = 64  # cells; thinning and filling holes look no further

_EIGHT = np.ones((3, 3))


def skeleton_cells(coverage: Coverage, rows: slice, columns: slice) -> np.ndarray:
    """Of one tile, as row * width + column. With the halo, tiles agree along their borders."""
    cells = coverage.cells
    top, left = max(rows.start - HALO, 0), max(columns.start - HALO, 0)
    box = slice(top, rows.stop + HALO), slice(left, columns.stop + HALO)
    around = cells[box] if coverage.blank is None else np.where(coverage.blank[box], 0, cells[box])
    solid = _solid(
        around.astype(np.float32) / FULL, 0.06 * coverage.width, coverage.width * coverage.crown
    )
    y, x = np.nonzero(skeletonize(solid))
    y, x = y + top, x + left
    own = (y >= rows.start) & (y < rows.stop) & (x >= columns.start) & (x < columns.stop)
    return (y * cells.shape[1] + x)[own]


def skeleton_graph(flat_indices: np.ndarray, width: int) -> Graph:
    """A neuron on each cell. Cells are not joined across a corner if a third one joins them."""
    flat_indices = np.sort(flat_indices)
    rows, columns = np.divmod(flat_indices, width)
    neighbour = partial(neighbour_indices, flat_indices, width)
    west, east, south = neighbour(0, -1), neighbour(0, 1), neighbour(1, 0)
    corners = [
        np.where((south < 0) & (side < 0), neighbour(1, right), -1)
        for side, right in ((west, -1), (east, 1))
    ]
    others = np.concatenate([east, south, *corners])
    edges = np.column_stack([np.tile(np.arange(len(flat_indices)), 4), others])[others >= 0]
    return Graph(np.column_stack([columns, rows]).astype(float), edges).tidied()


def surest_parts(patches: Sequence[np.ndarray]) -> list[np.ndarray]:
    """Of patches of probabilities. Doubtful verges and roofs would make the roads look too wide."""
    likely = np.concatenate([patch[patch >= 0.5] for patch in patches])
    least = min(float(np.quantile(likely, 0.6)), 0.8)
    # Closed, or an even road whose pixels scatter about that level would fall to pieces.
    closed = (np.where(patch >= 0.5, ndimage.grey_closing(patch, 5), 0) for patch in patches)
    return [(patch >= least).astype(np.float32) for patch in closed]


def typical_width(patches: Iterable[np.ndarray]) -> float | None:
    """From patches of shares on square cells. None if nothing in them is long enough for a road."""
    patches, width = list(patches), 4.0
    for _ in range(3):  # how much to smooth depends on the width
        widths = np.sort(np.concatenate([_widths(patch, width) for patch in patches]))
        if not len(widths):
            return None
        # By area, or specks would outvote the roads; and above the median, as much is half hidden.
        width = float(widths[np.searchsorted(np.cumsum(widths), 0.6 * widths.sum())])
    return width


def _widths(shares: np.ndarray, guess: float) -> np.ndarray:
    """Along the skeletons of the pieces that are longer than wide."""
    solid = _solid(shares, 0.14 * guess, guess**2)
    skeleton = skeletonize(solid)
    widths = 2 * ndimage.distance_transform_edt(solid)[skeleton] - 0.5
    pieces = ndimage.label(skeleton, _EIGHT)[0][skeleton]
    lengths = np.bincount(pieces)
    return widths[(lengths**2 > 1.5 * np.bincount(pieces, widths))[pieces]]


def _solid(shares: np.ndarray, blur: float, hole: float) -> np.ndarray:
    """Without speckle, and without the holes that cars and small trees leave."""
    solid = ndimage.gaussian_filter(shares, blur) > 0.5
    return ~without_small(~solid, hole)
