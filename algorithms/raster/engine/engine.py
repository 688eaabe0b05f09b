"""The block engine: runs a function over an image in bounded memory, and writes the results."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice
from typing import Any

from ...common.feedback import Feedback
from ...common.packages import worth_compiling
from ..grid.grid import Window
from ..grid.layout import MOST_BLOCK_BYTES, TILE, Layout, plan_batches, plan_for_reach, plan_layout
from ..image.image import Image
from ..image.reader import Block, ImageReader
from ..output.writer import BlockOutput, OutputRaster, write_rasters
from .dask_workers import check_cluster, on_cluster
from .tile_cache import block_reader
from .workers import Job, Result, Work, Workers, on_threads

_BLOCK_PIXELS = 2**19
_MAX_THREADS = 16  # more only wait for the one writer, each holding a block
_BATCH_BYTES = 2**26  # of the results that a Dask worker sends at once
_LEAST_BATCHED_REACH = 8  # below it, many small jobs are worth decoding tiles again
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

    def layout(
        self, image: Image, extra_bytes: float = 0, pixels: int = _BLOCK_PIXELS, reach: int = 0
    ) -> Layout:
        """The windows for a job that needs `extra_bytes` for each pixel, besides its bands."""
        if self.block_size:
            return Layout(image.extent, *self.block_size)
        size = image.bytes_per_pixel + extra_bytes
        plain = plan_layout(image.extent, image.sources[0].block, size, pixels)
        return plan_for_reach(plain, image.derived.reach if image.derived else reach, size)

    def label_layout(self, image: Image, reach: int = 0, extra_bytes: float = 0) -> Layout:
        """Small windows, so that little is read around scattered ROIs."""
        return self.layout(image, max(extra_bytes, 32), TILE**2, reach)

    def write_blocks(
        self,
        image: Image,
        function: Callable[[Block], BlockOutput],
        rasters: Sequence[OutputRaster],
        feedback: Feedback,
        *,
        reach: int = 0,
        extra_bytes: float = 0,
        portable: bool = False,
    ) -> list[int]:
        """As `map_blocks`, but the layers go into `rasters`. Returns the sums of the counts."""
        windows = self.layout(image, extra_bytes, reach=reach)
        size = sum(raster.bytes_per_pixel for raster in rasters)
        outputs = self.map_blocks(
            image,
            partial(_with_window, function),
            feedback,
            reach=reach,
            extra_bytes=extra_bytes,
            portable=portable,
            result_bytes=size,
        )
        return write_rasters(rasters, image.grid, windows, outputs, self.thread_count)

    def map_blocks(
        self,
        image: Image,
        function: Callable[[Block], Result],
        feedback: Feedback,
        *,
        reach: int = 0,
        extra_bytes: float = 0,
        portable: bool = False,
        result_bytes: float = 1,
    ) -> Iterator[Result]:
        """`function` of each block, in an order that does not depend on the number of threads.

        A block has a halo of `reach` pixels. With one, pixels beyond the image's area are valid
        too, so that cropping changes nothing inside it, and `function` must apply the area.
        It needs `extra_bytes` for each pixel, and returns `result_bytes`. A `portable` function
        can be pickled, and runs on the cluster if there is one.
        """
        windows = self.layout(image, extra_bytes, reach=reach)
        source = image.uncropped() if reach else image
        if portable and self.scheduler:
            batches, tile = windows, image.sources[0].block
            if reach >= _LEAST_BATCHED_REACH:
                most = _BATCH_BYTES / result_bytes
                batches = plan_batches(windows, image.grid.window, tile, reach, most)
            job = partial(_of_batch, function, image, windows, reach)
            size = batches[0].size * result_bytes if reach else 1
            workers = on_cluster(self.scheduler, source, job, size, feedback)
            return chain.from_iterable(_in_order(workers, batches, feedback))
        read = block_reader(image, windows, reach)
        # A block that its halo forces beyond the budget takes the memory of several threads.
        size = windows.block_pixels(reach) * (image.bytes_per_pixel + extra_bytes)
        share = min(MOST_BLOCK_BYTES / size, 1) if reach else 1
        engine = replace(self, threads=max(int(self.thread_count * share), 1))
        return engine.map_jobs(source, lambda *job: function(read(*job)), windows, feedback)

    def map_jobs(
        self,
        image: Image,
        function: Callable[[ImageReader, Job], Result],
        jobs: Iterable[Job],
        feedback: Feedback,
    ) -> Iterator[Result]:
        """For work that reads only some windows. Results come in the order of `jobs`."""
        return _in_order(on_threads(Work(image, function), self.thread_count), jobs, feedback)

    def check_cluster(self, image: Image, feedback: Feedback) -> None:
        if self.scheduler:
            check_cluster(self.scheduler, image, feedback)


def _with_window(function: Callable[[Block], Result], block: Block) -> tuple[Window, Result]:
    return block.window.grown(-block.halo), function(block)


def _of_batch(
    function: Callable[[Block], Result],
    image: Image,
    windows: Layout,
    reach: int,
    reader: ImageReader,
    batch: Window,
) -> list[Result]:
    own = Layout(batch, windows.width, windows.height)
    read = block_reader(image, own, reach)
    return [function(read(reader, window)) for window in own]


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
