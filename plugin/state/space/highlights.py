"""Pixels that the views highlight: under the cursor, in selected ROIs, or in the selection."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

import numpy as np
from qgis.core import QgsPointXY

from ....algorithms.bridge.features import LayerSnapshot
from ....algorithms.common.errors import UserError
from ....algorithms.core.featurespace.selection import Selection
from ....algorithms.raster.grid.grid import Window
from ....algorithms.raster.image.image import Image
from ....algorithms.raster.image.reader import ImageReader
from ....algorithms.raster.labels.rois import Roi, RoiRequest
from ....algorithms.raster.labels.sampling import sample_labels
from ....algorithms.raster.vectors.layer import crs_for_features
from ..map.view import MapView
from ..signals import Observable
from ..tasks.cache import StageCache
from ..tasks.runner import TaskFeedback
from .analysis import ENGINE, Analysis
from .space_state import SpaceState

_MAX_POINTS = 5000


class SelectedPixels(NamedTuple):
    points: np.ndarray  # (n, 3) in the cube
    share: float  # of the scene, going by its sample


class Highlights:
    def __init__(self, state: SpaceState) -> None:
        self.cursor: Observable[np.ndarray | None] = Observable(None)  # (bands,)
        self.roi_points: Observable[np.ndarray | None] = Observable(None)  # (n, 3) in the cube
        self.selected: Observable[SelectedPixels | None] = Observable(None)
        self._state, self._cache = state, StageCache()
        self._probing = state.tasks.new_runner(quiet=True)
        self._sampling, self._selecting = state.tasks.new_runner(), state.tasks.new_runner()
        self._analysis: Analysis | None = None
        state.shapes.watch(lambda _: self._follow_analysis())
        state.selection.watch(lambda _: self._select())
        state.layers.features_selected.connect(self._sample_rois)
        state.active.watch(lambda _: self._sample_rois())

    def probe(self, view: MapView | None, point: QgsPointXY | None = None) -> None:
        """Show the pixel at a point of the map, or none."""
        analysis = self._analysis
        if view and point and analysis and self._state.active.value:
            self._probing.submit(lambda _: self._read(analysis.image, view, point), self.cursor.set)
        else:
            self._probing.clear(self.cursor)

    def _read(self, image: Image, view: MapView, point: QgsPointXY) -> np.ndarray | None:
        if not (pixel := view.pixel_under(image.grid, point)):
            return None
        reader = self._cache.run("reader", image, lambda: ImageReader(image))
        block = reader.read(Window(*pixel, 1, 1))
        return block.values[:, 0, 0].astype(float) if block.valid_count else None

    def _follow_analysis(self) -> None:
        if self._analysis is not self._state.analysis:
            self._analysis = self._state.analysis
            self.probe(None)
            self._probing.submit(lambda _: self._cache.clear(), lambda _: None)  # frees the file
            self._sample_rois()
            self._select()

    def _sample_rois(self) -> None:
        analysis, features = self._analysis, self._state.layers.selected_features()
        if analysis and features and self._state.active.value:
            self._sampling.submit(partial(_roi_points, features, analysis), self.roi_points.set)
        else:
            self._sampling.clear(self.roi_points)

    def _select(self) -> None:
        analysis, selection = self._state.analysis, self._state.usable_selection
        if analysis and selection:
            self._selecting.submit(lambda _: _selected(selection, analysis), self.selected.set)
        else:
            self._selecting.clear(self.selected)


def _roi_points(
    features: LayerSnapshot, analysis: Analysis, feedback: TaskFeedback
) -> np.ndarray | None:
    rois = [
        Roi(wkb, 1) for wkb in features.geometries(crs_for_features(analysis.image.grid), feedback)
    ]
    try:
        labels = RoiRequest(rois).open(analysis.image.grid, feedback)
        samples = sample_labels(analysis.image, labels, _MAX_POINTS, 0, ENGINE, feedback)
    except UserError:  # they have no valid pixel
        return None
    return analysis.in_cube(samples.pixels.values)


def _selected(selection: Selection, analysis: Analysis) -> SelectedPixels:
    scene = analysis.space.scene_pixels
    inside = scene[:, selection.contains(scene)]
    share = inside.shape[1] / scene.shape[1]
    return SelectedPixels(analysis.in_cube(inside, _MAX_POINTS), share)
