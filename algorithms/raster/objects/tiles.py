"""Visits each object of a mask once and whole, tile by tile."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Optional, TypeVar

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
Describe = Callable[[np.ndarray, np.ndarray], Optional[Result]]  # of a mask at a column and row
Patches = Callable[[ImageReader, Window], np.ndarray]

_TILE = 768
_FIRST_HALO = 96
_MARGIN = 8  # cells between an object and the edge of what was read, for it to be surely whole
_PATCH_HALO = 512  # a town may be one patch, so memory sets a limit
_PATCH_MARGIN = 32  # cells around a patch, which blurs and the search for walls reach


def map_objects(
    cells: Cells,
    separate: Callable[[ImageReader, Window], tuple[np.ndarray, Describe[Result]] | None],
    largest: int,
    engine: Engine,
    feedback: Feedback,
    patches: Patches | None = None,
) -> Iterator[Result]:
    """`separate` numbers a window's objects, if it has any, and says how to describe one.

    An object belongs to the tile that has its first cell. It may be `largest` cells across.
    Where objects depend on all of the patch that they are cut from, `patches` reads its mask.
    """

    def visit(reader: ImageReader, tile: Window) -> tuple[list[tuple[Window, Result]], int]:
        halo = _FIRST_HALO
        least = _with_patches(tile, cells.window, partial(patches, reader)) if patches else tile
        while True:
            window = Window.around([least, tile.grown(halo)]).clipped(cells.window)
            if not (objects := separate(reader, window)):
                return [], 0
            labels, describe = objects
            own = list(_owned(labels, window, tile))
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


def _with_patches(tile: Window, whole: Window, read: Callable[[Window], np.ndarray]) -> Window:
    """The tile, and the patches that reach into it and end within `_PATCH_HALO`."""
    for halo in (_FIRST_HALO, _PATCH_HALO):
        window = tile.grown(halo).clipped(whole)
        labels = ndimage.label(read(window), np.ones((3, 3)))[0]
        slices, numbers = ndimage.find_objects(labels), np.unique(labels[tile.within(window)])
        boxes = [_box(slices[number - 1], window) for number in numbers if number]
        needed = [box.grown(_PATCH_MARGIN).clipped(whole) for box in boxes]
        held = [box for box in needed if box.clipped(window) == box]
        if len(held) == len(needed):
            break
    return Window.around([tile, *held])


def _owned(labels: np.ndarray, window: Window, tile: Window) -> Iterator[tuple[Window, np.ndarray]]:
    for number, found in enumerate(ndimage.find_objects(labels), start=1):
        if found:
            (rows, columns), box = found, _box(found, window)
            first = box.column + int(np.argmax(labels[rows.start, columns] == number))
            if tile.holds(first, box.row):
                yield box, labels[found] == number


def _box(slices: tuple[slice, slice], window: Window) -> Window:
    rows, columns = slices
    return Window.between(columns.start, rows.start, columns.stop, rows.stop).shifted(*window[:2])
