"""Visits each object of a mask once and whole, tile by tile."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TypeVar

import numpy as np
from scipy import ndimage

from ...common.feedback import Feedback
from ...common.i18n import tr
from ..engine.engine import Engine
from ..grid.grid import Window
from ..grid.layout import Layout
from ..image.reader import ImageReader
from .cells import Cells

Result = TypeVar("Result")

_TILE = 768
_FIRST_HALO = 96
_MARGIN = 8  # cells between an object and the edge of what was read, for it to be surely whole


def map_objects(
    cells: Cells,
    separate: Callable[[np.ndarray], np.ndarray],
    describe: Callable[[np.ndarray, np.ndarray], Result | None],
    largest: int,
    engine: Engine,
    feedback: Feedback,
) -> Iterator[Result]:
    """`separate` numbers a mask's objects. `describe` gets one's mask, and its column and row.

    An object belongs to the tile that has its first cell. It may be `largest` cells across.
    """

    def visit(reader: ImageReader, tile: Window) -> tuple[list[tuple[Window, Result]], int]:
        halo = _FIRST_HALO
        while True:
            window = tile.grown(halo).clipped(cells.window)
            mask = cells.read(reader, window) >= 0.5
            own = list(_owned(separate(mask), window, tile)) if mask.any() else []
            fitting = [(box, part) for box, part in own if max(box.shape) <= largest]
            needed = (box.grown(_MARGIN).clipped(cells.window) for box, _ in fitting)
            if all(box.clipped(window) == box for box in needed):
                break
            halo = min(4 * halo, largest + 2 * _MARGIN)
        found = ((box, describe(part, np.array(box[:2]))) for box, part in feedback.each(fitting))
        results = [(box, result) for box, result in found if result is not None]
        return results, len(own) - len(fitting)

    tiles, skipped = Layout(cells.window, *(engine.block_size or (_TILE, _TILE))), 0
    found: list[tuple[Window, Result]] = []
    for results, too_large in engine.map_jobs(cells.selected.image, visit, tiles, feedback):
        skipped += too_large
        found += results
    if skipped:
        feedback.warn(
            tr("Patches more than {size:.0f} m across were left out: {count}.").format(
                size=largest * cells.size, count=skipped
            )
        )
    found.sort(key=lambda pair: (pair[0].row, pair[0].column))  # whatever the tiles
    return (result for _, result in found)


def _owned(labels: np.ndarray, window: Window, tile: Window) -> Iterator[tuple[Window, np.ndarray]]:
    for number, found in enumerate(ndimage.find_objects(labels), start=1):
        if found:
            rows, columns = found
            box = Window.between(columns.start, rows.start, columns.stop, rows.stop).shifted(
                *window[:2]
            )
            first = box.column + int(np.argmax(labels[rows.start, columns] == number))
            if tile.holds(first, box.row):
                yield box, labels[found] == number
