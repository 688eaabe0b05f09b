"""Serves windows that cut across a file's tiles, and still decodes each tile only once."""

from __future__ import annotations

import os
import tempfile
import threading
import weakref
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, partial

import numpy as np

from ...common.waiting import stop_if_thread_cancelled
from ..gdal_calls import writing
from ..grid.grid import Window
from ..grid.layout import Layout, plan_cells, plan_layout
from ..grid.shapes import covered
from ..image.image import Image
from ..image.reader import Block, ImageReader
from ..image.source_reader import Patch

_MOST_HELD_BYTES = 2**28
_HELD_BESIDE_HALOS = 2**26  # less, because their blocks are larger
_OVERHANG = 8  # pixels by which a part may stand out of its window


def block_reader(
    image: Image, windows: Layout, reach: int
) -> Callable[[ImageReader, Window], Block]:
    """For one pass over `windows`, in their order, on any number of threads."""
    size, pixels = image.bytes_per_pixel, windows.width * windows.height
    plan = plan_cells if reach else plan_layout
    cells = plan(image.grid.window, image.sources[0].block, size, pixels)
    if reach:
        is_needed = cache(lambda window: not image.area or bool(covered(image.area, window).any()))
        return _TileCache(cells, windows, reach, is_needed, _HELD_BESIDE_HALOS).read
    # An area shifts the windows off the file's tiles, and a costly job makes them smaller.
    row_bytes = windows.extent.width * cells.height * (size + 1)
    if (
        windows != cells
        and len(windows) > 1
        and not image.derived
        and row_bytes <= _MOST_HELD_BYTES
    ):
        return _TileCache(cells, windows, 0, lambda _: True, 2 * _MOST_HELD_BYTES).read
    return ImageReader.read


def part_reader(
    image: Image, windows: Layout, parts: Mapping[Window, Window], reach: int
) -> Callable[[ImageReader, Window], Block]:
    """Reads the `parts` of some of the `windows` with their halos, each once and in their order."""
    if windows.columns == 1 or image.sources[0].block[0] < image.grid.width:
        return lambda reader, window: reader.read(parts[window], reach)
    # A strip is decoded whole, so it had better serve all the windows along it.
    cells = plan_cells(image.grid.window, image.sources[0].block, image.bytes_per_pixel, 2**20)
    whole = _TileCache(
        cells, windows, reach + _OVERHANG, parts.__contains__, _HELD_BESIDE_HALOS
    ).read

    def read(reader: ImageReader, window: Window) -> Block:
        block, wanted = whole(reader, window), parts[window].grown(reach)
        patch = Patch(block.values, block.valid).copy_of(wanted.within(block.window))
        return reader.block(wanted, patch, reach)

    return read


class _TileCache:
    """Whoever first needs one of the `cells` reads it, and leaves its pieces for the other windows.

    So about one row of windows waits at a time: in memory up to `budget` bytes, and then on disk.
    Nothing is read for a window that is not needed.
    """

    def __init__(
        self,
        cells: Layout,
        windows: Layout,
        halo: int,
        is_needed: Callable[[Window], bool],
        budget: int,
    ) -> None:
        self._cells, self._windows, self._halo, self._free = cells, windows, halo, budget
        self._is_needed = is_needed
        self._lock = threading.Lock()
        self._cell_locks: dict[int, threading.Lock] = defaultdict(threading.Lock)
        self._cut: set[int] = set()
        self._pieces: dict[Window, list[tuple[Window, Patch | _Saved]]] = defaultdict(list)
        # A row's file goes when its last piece does, so the disk too holds only a few rows.
        self._files = weakref.WeakValueDictionary[int, _ScratchFile]()

    def read(self, reader: ImageReader, window: Window) -> Block:
        grown = window.grown(self._halo)
        if not self._is_needed(window):
            return reader.block(grown, reader.empty(grown), self._halo)
        # Cells that another thread is busy with come last, so that threads seldom wait.
        for may_wait in (False, True):
            for index in self._cells.touching(grown):
                with self._lock:
                    lock = self._cell_locks[index]
                if lock.acquire(may_wait):
                    try:
                        self._cut_up(reader, index)
                    finally:
                        lock.release()
        with self._lock:
            pieces = self._pieces.pop(window)
            self._free += sum(piece.nbytes for _, piece in pieces if isinstance(piece, Patch))
        whole = reader.empty(grown, np.result_type(*{piece.dtype for _, piece in pieces}))
        while pieces:
            place, piece = pieces.pop()
            whole.paste(piece if isinstance(piece, Patch) else piece.load(), place.within(grown))
        return reader.block(grown, whole, self._halo)

    def _cut_up(self, reader: ImageReader, index: int) -> None:
        if index in self._cut:
            return
        stop_if_thread_cancelled()
        cell = self._cells[index].clipped(self._windows.extent.grown(self._halo))
        patch = reader.read_thinned(cell, 1)
        for number in self._windows.touching(cell.grown(self._halo)):
            if self._is_needed(window := self._windows[number]):
                place = cell.clipped(window.grown(self._halo))
                # A view would keep the whole cell alive.
                piece = patch if place == cell else patch.copy_of(place.within(cell))
                with self._lock:
                    self._pieces[window].append((place, self._kept(piece, window.row)))
        self._cut.add(index)

    def _kept(self, piece: Patch, row: int) -> Patch | _Saved:
        if piece.nbytes <= self._free:
            self._free -= piece.nbytes
            return piece
        with writing(tempfile.gettempdir()):
            self._files[row] = file = self._files.get(row) or _ScratchFile()
            return _Saved(file, piece)


class _ScratchFile:
    """It has no name, so it is gone even if the process is killed."""

    def __init__(self) -> None:
        self.handle = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 - closed with its owner
        self.lock = threading.Lock()
        weakref.finalize(self, self.handle.close)


class _Saved:
    def __init__(self, file: _ScratchFile, patch: Patch) -> None:
        self._file, self.dtype = file, patch.dtype
        self._forms = [(array.dtype, array.size, array.shape) for array in patch]
        with file.lock:
            self._start = file.handle.seek(0, os.SEEK_END)
            for array in patch:
                array.tofile(file.handle)

    def load(self) -> Patch:
        with self._file.lock:
            self._file.handle.seek(self._start)
            read = partial(np.fromfile, self._file.handle)
            return Patch(*(read(dtype, size).reshape(shape) for dtype, size, shape in self._forms))
