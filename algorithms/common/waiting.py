"""Cancelling, for work that is given no feedback."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from .errors import Cancelled
from .feedback import Feedback

T = TypeVar("T")
_this_thread = threading.local()


def cancel_thread_when(is_cancelled: Callable[[], bool]) -> None:
    """For the calling thread, until it is called again."""
    _this_thread.is_cancelled = is_cancelled


def stop_if_thread_cancelled() -> None:
    """For the inner loop of a prediction, in which one block can take a minute."""
    if hasattr(_this_thread, "is_cancelled") and _this_thread.is_cancelled():
        raise Cancelled


def unless_cancelled(call: Callable[[], T], feedback: Feedback) -> T:
    """On cancelling, the call is left to finish in the background. Long fits use `long_fits`."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(call())
        except Exception as error:  # noqa: BLE001 - raised again in the waiting thread
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    while not wait([future], 0.05).done:
        feedback.stop_if_cancelled()
    return future.result()
