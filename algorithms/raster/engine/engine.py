"""The block engine: runs a function over windows on threads or a cluster, in bounded memory."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from ...common.feedback import Feedback
from ...common.packages import worth_compiling
from ..grid.grid import Window
from ..grid.layout import TILE, Layout, plan_layout
from ..image.image import Image
from ..image.reader import Block, ImageReader
from .dask_workers import check_cluster, on_cluster
from .tile_cache import TileCache
from .workers import Job, Result, Work, Workers, on_threads

_BLOCK_PIXELS = 2**19
_MAX_THREADS = 16  # more only wait for the one writer, each holding a block
_MOST_HELD_BYTES = 2**28  # beyond this, tiles are decoded again instead
_CANCEL_CHECK_SECONDS = 0.05


@dataclass(frozen=True)
class Engine:
    threads: int = 0  # 0 means one for each core
    block_size: tuple[int, int] | None = None  # width and height; None suits the file
    may_compile: bool = True  # loading numba holds the interpreter too long for a live window
    scheduler: str = ""  # the address of a Dask cluster

    @property
    def thread_count(self) -> int:
        return min(self.threads or os.cpu_count() or 1, _MAX_THREADS)

    def compiles_for(self, image: Image) -> bool:
        return self.may_compile and worth_compiling(image.extent.size)

    def layout(self, image: Image, extra_bytes: float = 0, pixels: int = _BLOCK_PIXELS) -> Layout:
        """The windows for a job that needs `extra_bytes` for each pixel, besides its bands."""
        if self.block_size:
            return Layout(image.extent, *self.block_size)
        size = image.bytes_per_pixel + extra_bytes
        return plan_layout(image.extent, image.sources[0].block, size, pixels)

    def label_layout(self, image: Image) -> Layout:
        """Small windows, so that little is read around scattered ROIs."""
        return self.layout(image, extra_bytes=32, pixels=TILE**2)

    def map_blocks(
        self,
        image: Image,
        function: Callable[[Block], Result],
        windows: Layout,
        feedback: Feedback,
        halo: int = 0,
    ) -> Iterator[Result]:
        """`function` of each window's block, which has `halo` more pixels on every side."""
        # An area shifts the windows off the file's tiles, and a costly job makes them smaller.
        cells = self.layout(image.uncropped(), pixels=windows.width * windows.height)
        held = windows.extent.width * cells.height * (image.bytes_per_pixel + 1)
        if (halo or windows != cells) and len(windows) > 1 and held <= _MOST_HELD_BYTES:
            tiles = TileCache(cells, windows, halo)
            return self.map_jobs(
                image, lambda reader, job: function(tiles.read(reader, job)), windows, feedback
            )
        return self.map_jobs(image, partial(_of_block, function, halo), windows, feedback)

    def map_model(
        self,
        image: Image,
        function: Callable[[Block], Result],
        windows: Layout,
        feedback: Feedback,
        halo: int = 0,
    ) -> Iterator[Result]:
        """As `map_blocks`, but on the cluster if there is one. `function` must be picklable."""
        if not self.scheduler:
            return self.map_blocks(image, function, windows, feedback, halo)
        workers = on_cluster(self.scheduler, image, partial(_of_block, function, halo), feedback)
        return _in_order(workers, windows, feedback)

    def check_cluster(self, image: Image, feedback: Feedback) -> None:
        if self.scheduler:
            check_cluster(self.scheduler, image, feedback)

    def map_jobs(
        self,
        image: Image,
        function: Callable[[ImageReader, Job], Result],
        jobs: Iterable[Job],
        feedback: Feedback,
    ) -> Iterator[Result]:
        """Results come in the order of `jobs`, so nothing depends on the number of threads."""
        return _in_order(on_threads(Work(image, function), self.thread_count), jobs, feedback)


def _of_block(
    function: Callable[[Block], Result], halo: int, reader: ImageReader, window: Window
) -> Result:
    return function(reader.read(window, halo))


def _in_order(
    place: AbstractContextManager[Workers], jobs: Iterable[Any], feedback: Feedback
) -> Iterator[Any]:
    total = len(jobs) if isinstance(jobs, Sequence) else None
    waiting, done = iter(jobs), 0
    in_flight: deque[Future[Any]] = deque()
    with place as workers:
        try:
            in_flight.extend(map(workers.submit, islice(waiting, workers.in_flight)))
            while in_flight:
                feedback.stop_if_cancelled()
                if not wait([in_flight[0]], _CANCEL_CHECK_SECONDS).done:
                    workers.check()
                    continue
                in_flight.extend(map(workers.submit, islice(waiting, 1)))
                yield in_flight.popleft().result()
                done += 1
                if total:
                    feedback.progress(done / total)
        finally:
            for future in in_flight:
                future.cancel()
