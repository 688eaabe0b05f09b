"""Background work of which only the latest request matters."""

from __future__ import annotations

import os
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from qgis.core import Qgis, QgsMessageLog
from qgis.PyQt.QtCore import QObject, Qt, pyqtSignal

from ....algorithms.common.blas import single_threaded_blas
from ....algorithms.common.errors import Cancelled, UserError
from ....algorithms.common.feedback import Feedback
from ....algorithms.common.i18n import tr
from ....algorithms.common.packages import refusing_broken_packages
from ....algorithms.common.waiting import cancel_thread_when
from ..signals import Observable

T = TypeVar("T")


class TaskFeedback(Feedback):
    """It keeps the warnings, for the panel to show."""

    def __init__(self, parent: TaskFeedback | None = None) -> None:
        """With a `parent`, it is cancelled along with that but keeps its own warnings."""
        self._parent = parent
        self.cancelled = False
        self.fraction = 0.0
        self.warnings: list[str] = []

    def progress(self, fraction: float) -> None:
        self.fraction = fraction
        if self._parent:
            self._parent.progress(fraction)

    def warn(self, message: str) -> None:
        self.warnings.append(message)

    def is_cancelled(self) -> bool:
        return self.cancelled or (self._parent is not None and self._parent.is_cancelled())


def _lower_priority() -> None:
    """Let the window come first when all cores are busy. Only Linux has a priority per thread."""
    if sys.platform == "linux":
        os.nice(3)


class TaskRunner(QObject):
    """Runs one job at a time off the main thread, and answers on the main thread."""

    _finished = pyqtSignal(object, object)

    def __init__(self, on_failure: Callable[[str], None]) -> None:
        super().__init__()
        self.busy = Observable(False)
        self._on_failure = on_failure
        self._executor = ThreadPoolExecutor(1, "spectravox-panel", _lower_priority)
        self._feedback = TaskFeedback()
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def fraction_done(self) -> float:
        return self._feedback.fraction

    def submit(self, job: Callable[[TaskFeedback], T], on_result: Callable[[T], Any]) -> None:
        """Cancels the request before, whose result is then never delivered."""
        self._feedback.cancelled = True
        self._feedback = TaskFeedback()
        self._executor.submit(self._run, job, on_result, self._feedback)
        self.busy.set(True)

    def clear(self, result: Observable[T | None]) -> None:
        """Cancel, and withdraw the last result."""
        self.cancel()
        result.set(None)

    def cancel(self) -> None:
        self._feedback.cancelled = True
        self.busy.set(False)

    def close(self) -> None:
        self._feedback.cancelled = True
        self._executor.shutdown(cancel_futures=True)

    def _run(
        self,
        job: Callable[[TaskFeedback], T],
        on_result: Callable[[T], Any],
        feedback: TaskFeedback,
    ) -> None:
        cancel_thread_when(feedback.is_cancelled)
        try:
            feedback.stop_if_cancelled()
            with refusing_broken_packages(), single_threaded_blas():
                result = job(feedback)
        except Cancelled:
            return
        except UserError as refusal:
            message = str(refusal)
        except Exception:  # noqa: BLE001 - a bug must not leave the panel waiting for ever
            QgsMessageLog.logMessage(
                traceback.format_exc(), "Spectravox", Qgis.MessageLevel.Critical
            )
            message = tr(
                "Something went wrong. The Spectravox tab of Log Messages has the details."
            )
        else:
            self._finished.emit(feedback, lambda: on_result(result))
            return
        self._finished.emit(feedback, lambda: self._on_failure(message))

    def _deliver(self, feedback: TaskFeedback, answer: Callable[[], None]) -> None:
        if feedback.cancelled:
            return
        try:
            answer()
        finally:
            if feedback is self._feedback:  # the answer may have started the next job
                self.busy.set(False)
