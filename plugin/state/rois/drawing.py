"""Which drawing tool is active, and the region that would grow under the cursor."""

from __future__ import annotations

import numpy as np
from qgis.core import QgsGeometry, QgsPointXY

from ....algorithms.bridge.features import as_geometry
from ....algorithms.raster.image.reader import ImageReader
from ....algorithms.raster.labels.growing import grow_region
from ..map.view import MapView
from ..signals import Observable
from ..space.space_state import SpaceState
from ..space.subject import Subject
from ..tasks.cache import StageCache
from .class_editor import ClassEditor


class Drawing:
    def __init__(self, state: SpaceState, editor: ClassEditor) -> None:
        self.tool = Observable("")  # "brush", "eraser", "polygon", "grow" or "correction"
        self.outline: Observable[QgsGeometry | None] = Observable(None)  # in the raster's CRS
        self._state, self._editor, self._cache = state, editor, StageCache()
        self._hovering = state.tasks.new_runner(quiet=True)
        self._last: tuple[MapView, QgsPointXY] | None = None
        self._painted_on: object = None
        self.tool.watch(lambda _: self.hover(None))
        self.tool.watch(self._preview_at_first_stroke)
        state.settings.watch(lambda _: self.hover(self._last))
        state.active.watch(lambda active: self.tool.set(self.tool.value if active else ""))

    def _preview_at_first_stroke(self, tool: str) -> None:
        """Once for these layers, so that it stays off for an analyst who turns it off."""
        sources = self._state.settings.value.sources
        if tool == "brush" and sources != self._painted_on:
            self._painted_on = sources
            self._state.change(preview=True)

    def hover(self, position: tuple[MapView, QgsPointXY] | None) -> None:
        self._last, subject = position, self._state.subject.value
        tolerance = self._state.settings.value.tolerance

        def grow(_: object) -> QgsGeometry | None:
            if not (position and subject):
                self._cache.clear()  # frees the file
                return None
            reader = self._cache.run(
                "reader", subject.scene.image, lambda: ImageReader(subject.scene.image)
            )
            return _region(reader, subject, *position, tolerance)

        self._hovering.submit(grow, self.outline.set)

    def add_region(self, view: MapView, point: QgsPointXY) -> None:
        """At once, so that no click is lost to the next. The window is small."""
        subject, raster = self._state.subject.value, self._state.layers.raster
        if subject and raster:
            tolerance = self._state.settings.value.tolerance
            if region := _region(ImageReader(subject.scene.image), subject, view, point, tolerance):
                self._editor.add_polygons(self._editor.current.value, [region], raster.crs())


def _region(
    reader: ImageReader, subject: Subject, view: MapView, point: QgsPointXY, tolerance: float
) -> QgsGeometry | None:
    if not (pixel := view.pixel_under(subject.scene.image.grid, point)):
        return None
    scene = subject.scene.pixels[:, :: subject.scene.pixels.shape[1] // 2000 + 1]
    # Like a standard deviation, but one cloud does not make all land alike.
    spreads = np.ptp(np.quantile(scene, [0.05, 0.95], axis=1), axis=0) / 3.3
    spreads = np.where(spreads > 0, spreads, scene.std(axis=1) + 1e-30)
    wkb = grow_region(reader, *pixel, spreads, tolerance)
    return as_geometry(wkb) if wkb else None
