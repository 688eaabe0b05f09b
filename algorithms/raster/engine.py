"""The block engine: runs a function over windows on worker threads, in bounded memory."""

from __future__ import annotations

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

import numpy as np

from ..core.blas import single_threaded_blas
from ..core.feedback import Feedback
from ..core.packages import worth_compiling
from .grid import Window
from .image import Image
from .layout import TILE, Layout, plan_layout
from .reader import Block, ImageReader

Job = TypeVar("Job")
Result = TypeVar("Result")

_BLOCK_PIXELS = 2**19
_MAX_THREADS = 16  # more only wait for the one writer, each holding a block
_CANCEL_CHECK_SECONDS = 0.05


@dataclass(frozen=True)
class Engine:
    threads: int = 0  # 0 means one for each core
    block_size: tuple[int, int] | None = None  # width and height; None suits the file
    may_compile: bool = True  # loading numba holds the interpreter too long for a live window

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
        windows: Sequence[Window],
        feedback: Feedback,
        halo: int = 0,
    ) -> Iterator[Result]:
        """`function` of each window's block, which has `halo` more pixels on every side."""
        return self.map_jobs(
            image, lambda reader, window: function(reader.read(window, halo)), windows, feedback
        )

    def map_jobs(
        self,
        image: Image,
        function: Callable[[ImageReader, Job], Result],
        jobs: Iterable[Job],
        feedback: Feedback,
    ) -> Iterator[Result]:
        """Results come in the order of `jobs`, so nothing depends on the number of threads."""
        threads = self.thread_count
        total = len(jobs) if isinstance(jobs, Sequence) else None
        local = threading.local()  # a thread's files close when it ends

        def run(job: Job) -> Result:
            if not hasattr(local, "reader"):
                local.reader = ImageReader(image)
            with np.errstate(all="ignore"):
                return function(local.reader, job)

        waiting = iter(jobs)
        with single_threaded_blas(), ThreadPoolExecutor(threads, "spectravox") as executor:
            in_flight: deque[Future[Result]] = deque()
            try:
                in_flight.extend(executor.submit(run, job) for job in islice(waiting, threads + 2))
                done = 0
                while in_flight:
                    feedback.stop_if_cancelled()
                    if wait([in_flight[0]], _CANCEL_CHECK_SECONDS).done:
                        in_flight.extend(executor.submit(run, job) for job in islice(waiting, 1))
                        yield in_flight.popleft().result()
                        done += 1
                        if total:
                            feedback.progress(done / total)
            finally:
                for future in in_flight:
                    future.cancel()
