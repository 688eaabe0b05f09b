"""Keeps BLAS from starting threads of its own inside worker threads."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from typing import Any

from .packages import is_available

# Reentrant, because the garbage collector may end an abandoned pass while this thread holds it.
_lock = threading.RLock()
_holders = 0
_limit = ExitStack()


@cache
def _controller() -> Any:
    """Finding BLAS among the hundreds of libraries that QGIS loads takes a while."""
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


@contextmanager
def single_threaded_blas() -> Iterator[None]:
    """The limit belongs to the process, so overlapping runs share one and the last lifts it."""
    global _holders
    with _lock:
        _holders += 1
        is_first = _holders == 1
        if is_available("threadpoolctl"):
            # Every holder sets it, because an OpenMP build of BLAS has a limit for each thread.
            # It only gives speed, so one that is too old or trips over a library is passed by.
            with suppress(Exception):
                limit = _controller().limit(limits=1, user_api="blas")
                if is_first:
                    _limit.enter_context(limit)
    try:
        yield
    finally:
        with _lock:
            _holders -= 1
            if _holders == 0:
                _limit.close()
