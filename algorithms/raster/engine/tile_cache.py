"""Serves windows that cut across a file's tiles, and still decodes each tile only once."""

from __future__ import annotations

import threading
from collections import defaultdict

import numpy as np

from ..grid.grid import Window
from ..grid.layout import Layout
from ..image.reader import Block, ImageReader
from ..image.source_reader import Patch


class TileCache:
    """For one pass over `windows`, in their order, on any number of threads.

    Whoever first needs one of the `cells` reads it, and leaves its pieces for the other windows.
    So about one row of cells is held at a time.
    """

    def __init__(self, cells: Layout, windows: Layout, halo: int) -> None:
        self._cells, self._windows, self._halo = cells, windows, halo
        self._lock = threading.Lock()
        self._cell_locks: dict[int, threading.Lock] = defaultdict(threading.Lock)
        self._cut: set[int] = set()
        self._pieces: dict[Window, list[tuple[Window, Patch]]] = defaultdict(list)

    def read(self, reader: ImageReader, window: Window) -> Block:
        grown = window.grown(self._halo)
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
        dtype = np.result_type(*{patch.values.dtype for _, patch in pieces})
        whole = Patch.empty(len(reader.image.positions), grown, dtype)
        for place, patch in pieces:
            whole.paste(patch, place.within(grown))
        return reader.block(grown, whole, self._halo)

    def _cut_up(self, reader: ImageReader, index: int) -> None:
        if index in self._cut:
            return
        cell = self._cells[index].clipped(self._windows.extent.grown(self._halo))
        values, valid = reader.read_thinned(cell, 1)
        for number in self._windows.touching(cell.grown(self._halo)):
            window = self._windows[number]
            place = cell.clipped(window.grown(self._halo))
            rows, columns = place.within(cell)
            piece = Patch(values, valid)
            if place != cell:  # a view would keep the whole cell alive
                piece = Patch(values[:, rows, columns].copy(), valid[rows, columns].copy())
            with self._lock:
                self._pieces[window].append((place, piece))
        self._cut.add(index)
