"""Fills the cells that the road graph is fitted to, window by window."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from ...common.feedback import Feedback
from ...core.objects.roads.border import continued
from ...core.objects.roads.coverage import FULL, Coverage
from ...core.objects.roads.ridges import ridge_reach, road_evidence
from ..engine.engine import Engine
from ..grid.grid import Window
from ..grid.layout import Layout
from ..image.reader import ImageReader
from .cells import Cells

_UNSEEN = 3  # widths beyond a border, as far as neurons look


def ridge_evidence(cells: Cells, mapped: Coverage, reader: ImageReader, tile: Window) -> np.ndarray:
    wanted = tile.grown(ridge_reach(mapped.width))
    window = wanted.clipped(cells.window)
    padding = np.array(
        [
            [window.row - wanted.row, wanted.bottom - window.bottom],
            [window.column - wanted.column, wanted.right - window.right],
        ]
    )
    shares = mapped.cells[window.within(cells.window)] / np.float32(FULL)
    blank = np.zeros(window.shape, bool)
    if mapped.blank is not None:
        blank = mapped.blank[window.within(cells.window)]
    evidence = road_evidence(shares, blank, cells.photo(reader, window), mapped.width, padding)
    return evidence[tile.within(window)]


def blank_cells(
    cells: Cells, windows: Sequence[Window], engine: Engine, feedback: Feedback
) -> np.ndarray | None:
    blank = np.zeros(cells.window.shape, bool)
    blocks = engine.map_jobs(cells.selected.image, cells.blank, windows, feedback)
    for block, window in zip(blocks, windows):
        if block.any():  # pages that are never written take no memory
            blank[window.within(cells.window)] = block
    return blank if blank.any() else None


def into_nodata(
    cells: Cells, coverage: Coverage, tiles: Layout, engine: Engine, feedback: Feedback
) -> Coverage:
    """With the roads carried on into it, as they are past the raster's edge."""
    if coverage.blank is None:
        return coverage
    blank, reach = coverage.blank, int(_UNSEEN * coverage.width)

    def read(_: ImageReader, tile: Window) -> np.ndarray:
        window = tile.grown(reach).clipped(cells.window)
        box = window.within(cells.window)
        return continued(coverage.cells[box], blank[box], reach)[tile.within(window)] / FULL

    return replace(coverage, cells=gathered(cells, read, tiles, engine, feedback))


def gathered(
    cells: Cells,
    read: Callable[[ImageReader, Window], np.ndarray],
    windows: Sequence[Window],
    engine: Engine,
    feedback: Feedback,
) -> np.ndarray:
    """A byte for each cell, which is usually far less than one for each pixel."""
    shares = np.zeros(cells.window.shape, np.uint8)
    blocks = engine.map_jobs(cells.selected.image, read, windows, feedback)
    for block, window in zip(blocks, windows):
        shares[window.within(cells.window)] = np.rint(block * FULL)
    return shares
