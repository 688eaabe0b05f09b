"""Makes a library call that cannot be interrupted look as if it could."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from .feedback import Feedback

T = TypeVar("T")


def unless_cancelled(call: Callable[[], T], feedback: Feedback) -> T:
    """On cancelling, the call is left to finish in the background and its result is dropped."""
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
