"""Runs `accuracy` on the sample, as one of QGIS's background tasks."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

from qgis.core import (
    QgsApplication,
    QgsProcessing,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProject,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QEventLoop

from ...algorithms.bridge.rasters import layer_file
from ...algorithms.common.i18n import tr
from ..state.signals import Connections, Observable


class _Errors(QgsProcessingFeedback):
    first = ""

    def reportError(self, error: str | None, is_fatal: bool = False) -> None:
        self.first = self.first or (error or "").strip()


class Assessment:
    def __init__(self, project: QgsProject, show_report: Callable[[str], None]) -> None:
        self.busy = Observable(False)
        self.failure = Observable("")
        self._project, self._show_report = project, show_report
        self._connections = Connections()

    def start(self, map_id: str, sample: QgsVectorLayer) -> None:
        if self.busy.value:
            return
        # The task only borrows these two.
        self._context, self._errors = QgsProcessingContext(), _Errors()
        self._context.setProject(self._project)
        parameters = {"INPUT": map_id, "REFERENCE": sample.id(), "REPORT": _report_of(sample)}
        parameters["TABLE"] = QgsProcessing.TEMPORARY_OUTPUT
        algorithm = QgsApplication.processingRegistry().algorithmById("spectravox:accuracy")
        self._task = QgsProcessingAlgRunnerTask(algorithm, parameters, self._context, self._errors)
        if self._task.isCanceled():  # it could not be prepared, and would never answer
            self._finish(False, {})
            return
        self._connections.add(self._finish, self._task.executed)
        self.failure.set("")
        self.busy.set(True)
        QgsApplication.taskManager().addTask(self._task)

    def close(self) -> None:
        """Waits for the task, which must not outlive its context or the provider."""
        if self.busy.value:
            self._task.cancel()
        while self.busy.value:
            QgsApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            time.sleep(0.005)

    def _finish(self, has_succeeded: bool, results: dict[str, object]) -> None:
        self._connections.clear()
        self.busy.set(False)
        if has_succeeded:
            self._show_report(str(results["REPORT"]))
        else:
            self.failure.set(self._errors.first or tr("Cancelled. No output was written."))


def _report_of(sample: QgsVectorLayer) -> str:
    """A new file beside it, since QGIS deletes temporary ones."""
    path = Path(layer_file(sample))
    if not (path.is_file() and os.access(path.parent, os.W_OK)):
        return str(QgsProcessing.TEMPORARY_OUTPUT)
    names = (path.with_name(f"{path.stem}_accuracy_{number}.html") for number in count(1))
    return str(next(each for each in names if not each.exists()))
