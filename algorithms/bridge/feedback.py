"""Processing's feedback, as the layers without Qt see it."""

from __future__ import annotations

from qgis.core import QgsProcessingFeedback

from ..common.feedback import Log


class ProcessingFeedback(Log):
    def __init__(self, feedback: QgsProcessingFeedback) -> None:
        super().__init__(feedback.pushInfo, feedback.pushWarning)
        self._feedback = feedback

    def progress(self, fraction: float) -> None:
        self._feedback.setProgress(100 * fraction)

    def is_cancelled(self) -> bool:
        return self._feedback.isCanceled()
