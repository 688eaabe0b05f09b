"""Processing's feedback, as the layers without Qt see it."""

from __future__ import annotations

from qgis.core import QgsProcessingFeedback

from ..common.feedback import Feedback
from ..common.redaction import without_secrets


class ProcessingFeedback(Feedback):
    def __init__(self, feedback: QgsProcessingFeedback) -> None:
        self._feedback = feedback
        self._warnings: list[str] = []

    def info(self, message: str) -> None:
        self._feedback.pushInfo(without_secrets(message))

    def warn(self, message: str) -> None:
        self._warnings.append(without_secrets(message))
        self._feedback.pushWarning(self._warnings[-1])

    def warnings_so_far(self) -> list[str]:
        return self._warnings

    def progress(self, fraction: float) -> None:
        self._feedback.setProgress(100 * fraction)

    def is_cancelled(self) -> bool:
        return self._feedback.isCanceled()
