"""Draws the next point's view into the canvas's own cache, while the analyst looks at this one."""

from __future__ import annotations

from qgis.core import QgsMapRendererParallelJob, QgsMapSettings, QgsRectangle
from qgis.gui import QgsMapCanvas


class LookAhead:
    """QGIS uses a cached layer only for the same extent, and drops it if the layer changes."""

    def __init__(self, canvas: QgsMapCanvas) -> None:
        self._canvas = canvas
        self._jobs: list[QgsMapRendererParallelJob] = []  # deleting one would wait for its end

    def draw(self, extent: QgsRectangle) -> None:
        self.cancel()
        if (cache := self._canvas.cache()) is None:  # turned off in QGIS's options
            return
        settings = QgsMapSettings(self._canvas.mapSettings())
        settings.setExtent(extent)
        job = QgsMapRendererParallelJob(settings)
        job.setCache(cache)
        job.start()
        self._jobs.append(job)

    def cancel(self) -> None:
        self._jobs = [job for job in self._jobs if job.isActive()]
        for job in self._jobs:
            job.cancelWithoutBlocking()

    def close(self) -> None:
        while self._jobs:
            self._jobs.pop().cancel()
