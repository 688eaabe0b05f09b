"""Where the engine's jobs run: threads here, or the workers of a cluster."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from ...common.blas import single_threaded_blas
from ...common.errors import Cancelled
from ...common.waiting import cancel_thread_when
from ..image.image import Image
from ..image.reader import ImageReader

Job = TypeVar("Job")
Result = TypeVar("Result")
_PATIENCE_SECONDS = 0.4


class Workers(NamedTuple):
    submit: Callable[[Any], Future[Any]]
    in_flight: int  # jobs that keep them all busy
    check: Callable[[], None] = lambda: None  # raises if waiting has become pointless


class Work(Generic[Job, Result]):
    """A function of an image, with a reader for each thread that runs it."""

    def __init__(self, image: Image, function: Callable[[ImageReader, Job], Result]) -> None:
        self._image, self._function = image, function
        self._local = threading.local()  # a thread's files close when it ends

    def run(self, job: Job) -> Result:
        if not hasattr(self._local, "reader"):
            self._local.reader = ImageReader(self._image)
        with np.errstate(all="ignore"), single_threaded_blas():
            return self._function(self._local.reader, job)

    def __reduce__(self) -> tuple[Any, ...]:
        return Work, (self._image, self._function)


@contextmanager
def on_threads(work: Work[Any, Any], count: int) -> Iterator[Workers]:
    ended, patience = threading.Event(), None
    executor = ThreadPoolExecutor(count, "spectravox", cancel_thread_when, (ended.is_set,))
    with single_threaded_blas():
        try:
            yield Workers(lambda job: executor.submit(work.run, job), count + 2)
        except (Cancelled, GeneratorExit):
            # A job only reads, so it may finish unseen. It may be slow, or being compiled, or need
            # a lock of the thread on which the garbage collector ends an abandoned pass.
            patience = _PATIENCE_SECONDS
            raise
        finally:
            ended.set()
            ending = threading.Thread(target=executor.shutdown, name="spectravox_end", daemon=True)
            ending.start()
            ending.join(patience)
