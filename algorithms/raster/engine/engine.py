"""The block engine: runs a function over an image in bounded memory, and writes the results."""

from __future__ import annotations

import math
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

from ...common.feedback import Feedback
from ...common.fingerprint import fingerprint
from ...common.i18n import tr
from ...common.packages import worth_compiling
from ...core.version import installed_version
from ..grid.grid import Window
from ..grid.layout import (
    MOST_BLOCK_BYTES,
    TILE,
    Layout,
    plan_batches,
    plan_for_reach,
    plan_layout,
    plan_parts,
)
from ..image.image import Image
from ..image.reader import Block, ImageReader
from ..output.mosaics import Tiles, write_mosaic
from ..output.writer import BlockOutput, OutputRaster, write_rasters
from .dask_workers import check_cluster, on_cluster
from .parts import ByPart, PartJob
from .tile_cache import block_reader
from .workers import Job, Result, Work, Workers, on_threads

_BLOCK_PIXELS = 2**19
_MAX_THREADS = 16  # more only wait for the one writer, each holding a block
_BATCH_BYTES = 2**26  # of the results that a Dask worker sends at once
_LEAST_BATCHED_REACH = 8  # below it, many small jobs are worth decoding tiles again
_MOST_TILES = 1024
_MOST_SOURCES = 2**15  # tiles times bands, which the VRT lists one by one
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
        return self.may_compile and worth_compiling(
            image.extent.size * max(image.layer_count // 6, 1)
        )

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
        function: Callable[[Block], BlockOutput] | ByPart,
        rasters: Sequence[OutputRaster],
        feedback: Feedback,
        *,
        reach: int = 0,
        extra_bytes: float = 0,
        portable: bool = False,
    ) -> list[int]:
        """As `map_blocks`, but the layers go into `rasters`. Returns the sums of the counts."""
        windows, threads = self.layout(image, extra_bytes, reach=reach), self.thread_count
        job, files = (
            PartJob(function, image, windows, reach),
            [r for r in rasters if not r.target.tiles],
        )
        size = sum(raster.bytes_per_pixel for raster in files)
        if files == list(rasters):
            outputs = self._run(job, size, extra_bytes, portable, feedback)
            return write_rasters(rasters, image.grid, windows, outputs, threads)
        bands = max(len(raster.band_names) for raster in rasters)
        tiles = self._parts(job, size, min(_MOST_TILES, _MOST_SOURCES // bands))
        # A file is not written in parts, so with one there is nothing to resume.
        key = None if files else _key_of(job, rasters, tiles)
        mosaics = [Tiles.of(r, image.grid, key) if r.target.tiles else None for r in rasters]
        if count := sum(all(m and m.path(tile).is_file() for m in mosaics) for tile in tiles):
            message = tr("Resuming an earlier run, which finished {count} of {total} tiles.")
            feedback.info(message.format(count=count, total=len(tiles)))
        elif any(r.target.tiles and r.target.tiles.has_other_unfinished for r in rasters):
            feedback.info(tr("Starting afresh: an unfinished run had other inputs or settings."))
        write = partial(job.into_tiles, mosaics)
        folders = [each.folder for each in mosaics if each]
        workers = self._workers(
            job, write, tiles[0].size * size, extra_bytes, portable, feedback, folders
        )
        outputs = chain.from_iterable(_in_order(workers, tiles, feedback))
        totals = write_rasters(files, image.grid, windows, outputs, threads)
        for raster, own in zip(rasters, mosaics):
            if own:
                write_mosaic(raster, own, tiles, totals)
        return totals

    def write_windows(
        self,
        image: Image,
        raster: OutputRaster,
        windows: Layout,
        outputs: Iterable[tuple[Window, BlockOutput]],
    ) -> None:
        """For layers that do not come from blocks. A mosaic of them has one tile."""
        if not raster.target.tiles:
            write_rasters([raster], image.grid, windows, outputs, self.thread_count)
            return
        tiles = Tiles.of(raster, image.grid, None)
        with tiles.writing(windows, [], self.thread_count) as writer:
            for window, ([layers], *_) in outputs:
                writer.write(window, layers)
        write_mosaic(raster, tiles, Layout(windows.extent, *windows.extent[2:]), [])

    def map_blocks(
        self,
        image: Image,
        function: Callable[[Block], Result],
        feedback: Feedback,
        *,
        reach: int = 0,
        extra_bytes: float = 0,
        portable: bool = False,
    ) -> Iterator[Result]:
        """`function` of each block, in an order that does not depend on the number of threads.

        A block has a halo of `reach` pixels. With one, pixels beyond the image's area are valid
        too, so that cropping changes nothing inside it, and `function` must apply the area.
        It needs `extra_bytes` for each pixel. A `portable` function can be pickled, and runs on
        the cluster if there is one.
        """
        job = PartJob(function, image, self.layout(image, extra_bytes, reach=reach), reach)
        return (result for _, result in self._run(job, 1, extra_bytes, portable, feedback))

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

    def _run(
        self,
        job: PartJob,
        result_bytes: float,
        extra_bytes: float,
        portable: bool,
        feedback: Feedback,
    ) -> Iterator[tuple[Window, Any]]:
        """Each window with its result, which takes `result_bytes` for each pixel."""
        function, parts = job.function, job.windows
        if isinstance(function, ByPart):
            work, parts = job.results, self._parts(job, result_bytes, _MOST_TILES)
        elif portable and self.scheduler:
            work, parts = job.results, self._batches(job, result_bytes)
        else:
            read = block_reader(job.image, job.windows, job.reach)

            def work(reader: ImageReader, part: Window) -> list[tuple[Window, Any]]:
                return [(part, function(read(reader, part)))]

        size = parts[0].size * result_bytes
        workers = self._workers(job, work, size, extra_bytes, portable, feedback)
        return chain.from_iterable(_in_order(workers, parts, feedback))

    def _batches(self, job: PartJob, result_bytes: float) -> Layout:
        if job.reach < _LEAST_BATCHED_REACH:
            return job.windows
        return plan_batches(job.windows, *_storage(job.image), job.reach, _affordable(result_bytes))

    def _parts(self, job: PartJob, result_bytes: float, most: int) -> Layout:
        """The same for any workers, so that a run can be resumed on others."""
        pixels = _affordable(result_bytes)
        batches = plan_batches(job.windows, *_storage(job.image), job.reach, pixels)
        return plan_parts(batches, most, pixels)

    def _workers(
        self,
        job: PartJob,
        work: Callable[[ImageReader, Window], Any],
        result_bytes: float,
        extra_bytes: float,
        portable: bool,
        feedback: Feedback,
        folders: Sequence[Path] = (),
    ) -> AbstractContextManager[Workers]:
        """They write into `folders`."""
        image = job.image.uncropped() if job.reach else job.image
        if portable and self.scheduler:
            return on_cluster(self.scheduler, image, work, result_bytes, feedback, folders)
        # A block that its halo forces beyond the budget takes the memory of several threads.
        size = job.windows.block_pixels(job.reach) * (job.image.bytes_per_pixel + extra_bytes)
        share = min(MOST_BLOCK_BYTES / size, 1) if job.reach else 1
        return on_threads(Work(image, work), max(int(self.thread_count * share), 1))


def _storage(image: Image) -> tuple[Window, tuple[int, int]]:
    return image.grid.window, image.sources[0].block


def _affordable(result_bytes: float) -> float:
    """Pixels whose results are sent at once."""
    return _BATCH_BYTES / result_bytes if result_bytes else math.inf


def _key_of(job: PartJob, rasters: Sequence[OutputRaster], tiles: Layout) -> str | None:
    """Of all that the tiles depend on. None if an input could have changed unseen."""
    if not all(source.stamps for source in job.image.sources_and_mask):
        return None
    described = [replace(r, target=r.target.options, class_table=None) for r in rasters]  # type: ignore[arg-type]
    return fingerprint((installed_version(), job, described, tiles))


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
