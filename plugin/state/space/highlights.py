"""Pixels that the views highlight: under the cursor, in chosen ROIs, or in the selection."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from qgis.core import QgsPointXY

from ....algorithms.bridge.features import LayerSnapshot
from ....algorithms.common.errors import UserError
from ....algorithms.core.featurespace.selection import Selection
from ....algorithms.raster.grid.grid import Window
from ....algorithms.raster.image.reader import ImageReader
from ....algorithms.raster.labels.rois import Roi, RoiRequest
from ....algorithms.raster.labels.sampling import sample_labels
from ....algorithms.raster.vectors.layer import crs_for_features
from ..layers import Origin
from ..map.view import MapView
from ..settings import Settings
from ..signals import Observable, watch_all
from ..tasks.cache import StageCache
from ..tasks.runner import TaskFeedback
from .analysis import Analysis
from .space_state import SpaceState
from .subject import ENGINE

_MAX_POINTS = 5000


class Cursor(NamedTuple):
    pixel: np.ndarray  # (bands,)
    position: np.ndarray  # (3,) in the cube


class SelectedPixels(NamedTuple):
    points: np.ndarray  # (n, 3) in the cube
    share: float  # of the scene, going by its sample


class Highlights:
    def __init__(self, state: SpaceState) -> None:
        self.cursor: Observable[Cursor | None] = Observable(None)
        self.outlined: Observable[Sequence[Origin]] = Observable(())  # ROIs to look at
        self.roi_points: Observable[np.ndarray | None] = Observable(None)  # (n, 3) in the cube
        self.selected: Observable[SelectedPixels | None] = Observable(None)
        self._state, self._cache = state, StageCache()
        self._probing = state.tasks.new_runner(quiet=True)
        self._sampling, self._selecting = state.tasks.new_runner(), state.tasks.new_runner()
        self._analysis: Analysis | None = None
        state.shapes.watch(lambda _: self._follow_analysis())
        state.selection.watch(lambda _: self._select())
        state.layers.features_selected.connect(self._sample_rois)
        watch_all(self._sample_rois, state.active, self.outlined)
        state.subject.watch(lambda _: self.outlined.set(()))
        state.layers.features_selected.connect(lambda: self.outlined.set(()))
        self._pair = state.settings.value.pair
        state.settings.watch(self._forget_outline_with_its_pair)

    def probe(self, view: MapView | None, point: QgsPointXY | None = None) -> None:
        """Show the pixel at a point of the map, or none."""
        if view and point and self._analysis and self._state.active.value:
            grid = self._analysis.image.grid
            self.probe_pixel(lambda: view.pixel_under(grid, point))
        else:
            self._probing.clear(self.cursor)

    def probe_pixel(self, locate: Callable[[], tuple[int, int] | None]) -> None:
        """`locate` gives its column and row, in the background."""
        if analysis := self._analysis:
            self._probing.submit(lambda _: self._read(analysis, locate()), self.cursor.set)

    def _read(self, analysis: Analysis, pixel: tuple[int, int] | None) -> Cursor | None:
        if pixel is None:
            return None
        images = analysis.subject.scene.image, analysis.image
        readers = self._cache.run("readers", images, lambda: list(map(ImageReader, images)))
        bands, seen = (reader.read(Window(*pixel, 1, 1)) for reader in readers)
        if not bands.valid_count:
            return None
        position = analysis.in_cube(seen.values[:, 0].astype(float))[0].clip(-0.5, 0.5)
        return Cursor(bands.values[:, 0, 0].astype(float), position)

    def _forget_outline_with_its_pair(self, settings: Settings) -> None:
        if settings.pair != self._pair:
            self._pair = settings.pair
            self.outlined.set(())

    def _follow_analysis(self) -> None:
        if self._analysis is not self._state.analysis:
            self._analysis = self._state.analysis
            self.probe(None)
            self._probing.submit(lambda _: self._cache.clear(), lambda _: None)  # frees the file
            self._sample_rois()
            self._select()

    def _sample_rois(self) -> None:
        analysis, layers = self._analysis, self._state.layers
        features = layers.features(self.outlined.value or layers.selected_rois())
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
