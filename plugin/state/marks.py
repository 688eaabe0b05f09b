"""Pixels that are picked out in the views: under the cursor, in selected ROIs, or lassoed."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from qgis.core import QgsPointXY

from ...algorithms.bridge.features import FeatureSnapshot
from ...algorithms.common.errors import UserError
from ...algorithms.core.featurespace.selection import Selection
from ...algorithms.raster.grid.grid import Window
from ...algorithms.raster.image.image import Image
from ...algorithms.raster.image.reader import ImageReader
from ...algorithms.raster.labels.rois import Roi, RoiRequest
from ...algorithms.raster.labels.sampling import sample_labels
from .analysis import ENGINE, Analysis
from .events import Observable
from .explorer import Explorer
from .lane import Ticket
from .map_window import MapView
from .stages import Stages

_MAX_POINTS = 5000


class Lassoed(NamedTuple):
    points: np.ndarray  # (n, 3) in the cube
    share: float  # of the scene, going by its sample


class Marks:
    def __init__(self, explorer: Explorer) -> None:
        self.cursor: Observable[np.ndarray | None] = Observable(None)  # (bands,)
        self.lit: Observable[np.ndarray | None] = Observable(None)  # (n, 3) in the cube
        self.lassoed: Observable[Lassoed | None] = Observable(None)
        self._explorer, self._stages = explorer, Stages()
        self._probing = explorer.new_lane(quiet=True)
        self._lighting, self._selecting = explorer.new_lane(), explorer.new_lane()
        self._analysis: Analysis | None = None
        explorer.picture.watch(lambda _: self._follow_analysis())
        explorer.selection.watch(lambda _: self._select())
        explorer.layers.features_selected.listen(self._light)
        explorer.active.watch(lambda _: self._light())

    def probe(self, view: MapView | None, point: QgsPointXY | None = None) -> None:
        """Show the pixel at a point of the map, or none."""
        analysis = self._analysis
        if view and point and analysis and self._explorer.active.value:
            self._probing.submit(lambda _: self._read(analysis.image, view, point), self.cursor.set)
        else:
            self._probing.cancel()
            self.cursor.set(None)

    def _read(self, image: Image, view: MapView, point: QgsPointXY) -> np.ndarray | None:
        if not (pixel := view.pixel_under(image.grid, point)):
            return None
        reader = self._stages.run("reader", image, lambda: ImageReader(image))
        block = reader.read(Window(*pixel, 1, 1))
        return block.values[:, 0, 0].astype(float) if block.valid_count else None

    def _follow_analysis(self) -> None:
        if self._analysis is not self._explorer.analysis:
            self._analysis = self._explorer.analysis
            self.probe(None)
            self._probing.submit(lambda _: self._stages.clear(), lambda _: None)  # frees the file
            self._light()
            self._select()

    def _light(self) -> None:
        analysis, features = self._analysis, self._explorer.layers.selected_features()
        if analysis and features and self._explorer.active.value:
            self._lighting.submit(lambda ticket: _under(features, analysis, ticket), self.lit.set)
        else:
            self._lighting.cancel()
            self.lit.set(None)

    def _select(self) -> None:
        analysis, selection = self._explorer.analysis, self._explorer.usable_selection
        if analysis and selection:
            self._selecting.submit(lambda _: _lassoed(selection, analysis), self.lassoed.set)
        else:
            self._selecting.cancel()
            self.lassoed.set(None)


def _under(features: FeatureSnapshot, analysis: Analysis, ticket: Ticket) -> np.ndarray | None:
    rois = [Roi(wkb, 1) for wkb, _ in features.read(ticket)]
    try:
        labels = RoiRequest(rois).open(analysis.image.grid, ticket)
        samples = sample_labels(analysis.image, labels, _MAX_POINTS, 0, ENGINE, ticket)
    except UserError:  # they have no valid pixel
        return None
    return analysis.in_cube(samples.pixels.values)


def _lassoed(selection: Selection, analysis: Analysis) -> Lassoed:
    scene = analysis.space.scene_pixels
    inside = scene[:, selection.contains(scene)]
    share = inside.shape[1] / scene.shape[1]
    return Lassoed(analysis.in_cube(inside[:, :: inside.shape[1] // _MAX_POINTS + 1]), share)
