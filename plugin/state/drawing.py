"""Which drawing tool is in hand, and the region that would grow under the cursor."""

from __future__ import annotations

from functools import partial

import numpy as np
from qgis.core import QgsGeometry, QgsPointXY

from ...algorithms.bridge.geometries import from_wkb
from ...algorithms.raster.image.reader import ImageReader
from ...algorithms.raster.labels.growing import grow_region
from .analysis import Analysis
from .class_editor import ClassEditor
from .events import Observable
from .explorer import Explorer
from .map_window import MapView
from .stages import Stages


class Drawing:
    def __init__(self, explorer: Explorer, editor: ClassEditor) -> None:
        self.tool = Observable("")  # "polygon" or "grow"
        self.outline: Observable[QgsGeometry | None] = Observable(None)  # in the raster's CRS
        self._explorer, self._editor, self._stages = explorer, editor, Stages()
        self._hovering = explorer.new_lane(quiet=True)
        self._last: tuple[MapView, QgsPointXY] | None = None
        self.tool.watch(lambda _: self.hover(None))
        explorer.settings.watch(lambda _: self.hover(self._last))
        explorer.active.watch(lambda active: self.tool.set(self.tool.value if active else ""))

    def hover(self, place: tuple[MapView, QgsPointXY] | None) -> None:
        self._last, analysis = place, self._explorer.analysis
        if place and analysis:
            tolerance = self._explorer.settings.value.tolerance
            self._hovering.submit(
                lambda _: self._grow(analysis, *place, tolerance), self.outline.set
            )
        else:
            self._hovering.submit(
                lambda _: self._stages.clear(), self.outline.set
            )  # frees the file

    def add_region(self, view: MapView, point: QgsPointXY) -> None:
        """At once, so that no click is lost to the next. The window is small."""
        analysis, raster = self._explorer.analysis, self._explorer.layers.raster
        if analysis and raster:
            region = _region(
                ImageReader(analysis.image),
                analysis,
                view,
                point,
                self._explorer.settings.value.tolerance,
            )
            if region:
                self._editor.add_polygons(self._editor.current.value, [region], raster.crs())

    def _grow(
        self, analysis: Analysis, view: MapView, point: QgsPointXY, tolerance: float
    ) -> QgsGeometry | None:
        reader = self._stages.run("reader", analysis.image, partial(ImageReader, analysis.image))
        return _region(reader, analysis, view, point, tolerance)


def _region(
    reader: ImageReader, analysis: Analysis, view: MapView, point: QgsPointXY, tolerance: float
) -> QgsGeometry | None:
    if not (pixel := view.pixel_under(analysis.image.grid, point)):
        return None
    scene = analysis.space.scene_pixels[:, :: analysis.space.scene_pixels.shape[1] // 2000 + 1]
    # Like a standard deviation, but one cloud does not make all land alike.
    spreads = np.ptp(np.quantile(scene, [0.05, 0.95], axis=1), axis=0) / 3.3
    spreads = np.where(spreads > 0, spreads, scene.std(axis=1) + 1e-30)
    wkb = grow_region(reader, *pixel, spreads, tolerance)
    return from_wkb(wkb) if wkb else None
