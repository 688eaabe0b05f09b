"""What is laid over the map: the preview, the chosen overlap and the selection."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

import numpy as np
from qgis.core import QgsMapSettings
from qgis.PyQt.QtCore import QTimer

from ....algorithms.core.classes.colours import (
    DOUBT_COLOUR,
    INTERSECTION_COLOUR,
    PAIR_COLOURS,
    SELECTION_COLOUR,
)
from ....algorithms.core.featurespace.overlap import Intersection
from ....algorithms.core.featurespace.selection import Selection
from ....algorithms.core.samples import LabelledPixels, Samples
from ....algorithms.raster.labels.labels import Labels
from ....algorithms.raster.labels.sampling import map_labelled
from ....algorithms.raster.lattice import Lattice
from ..signals import Observable, watch_all
from ..space.analysis import ENGINE, Analysis
from ..space.space_state import SpaceState
from ..tasks.cache import StageCache
from ..tasks.runner import TaskFeedback
from .preview import UNCERTAIN, can_map, predict_cells, preview_model
from .view import MapView, read_map_window


@dataclass(frozen=True, eq=False)
class OverlayImage:
    rgba: np.ndarray  # (height, width, 4)
    settings: QgsMapSettings  # of the canvas that it fits


@dataclass(frozen=True)
class _Request:
    view: MapView
    analysis: Analysis
    selection: Selection | None
    intersection: Intersection | None
    whole_scene: bool
    method: str  # empty without a preview
    opacity: float
    shows_classes: bool
    shows_uncertainty: bool


class Overlay:
    def __init__(self, state: SpaceState) -> None:
        self.view: Observable[MapView | None] = Observable(None)
        self.image: Observable[OverlayImage | None] = Observable(None)
        self.expected = Observable(False)  # a lasso is likely, so the map's pixels are read ahead
        self._state, self._runner, self._cache = (
            state,
            state.tasks.new_runner(self._fail),
            StageCache(),
        )
        self._requested: _Request | None = None
        self._soon = QTimer(singleShot=True, interval=0, timeout=self._refresh)
        watched = state.shapes, state.selection, state.settings, state.active
        watch_all(self._soon.start, self.view, self.expected, *watched)

    def _refresh(self) -> None:
        request = self._request()
        if request == self._requested:
            return
        self._requested = request
        if request:
            self._runner.submit(lambda feedback: self._paint(request, feedback), self.image.set)
        else:
            self._runner.clear(self.image)

    def _request(self) -> _Request | None:
        state, view = self._state, self.view.value
        shapes, settings = state.shapes.value, state.settings.value
        if not (view and shapes and state.active.value):
            return None
        is_wanted = settings.preview or settings.uncertainty
        method = settings.method if is_wanted and can_map(shapes.analysis, settings.method) else ""
        selection, shared = state.usable_selection, shapes.intersection
        if not (method or selection or shared or self.expected.value):
            return None
        return _Request(
            view,
            shapes.analysis,
            selection,
            shared,
            settings.pair_in_whole_scene,
            method,
            settings.preview_opacity,
            settings.preview,
            settings.uncertainty,
        )

    def _paint(self, request: _Request, feedback: TaskFeedback) -> OverlayImage | None:
        view, analysis, stage = request.view, request.analysis, self._cache.run
        image, method, shows_uncertainty = analysis.image, request.method, request.shows_uncertainty
        window = stage("window", (view, image), lambda: read_map_window(view, image, feedback))
        lattice = window.lattice
        colours = np.zeros(lattice.valid.size + 1, np.uint32)  # the last is for cell -1
        valid = np.flatnonzero(lattice.valid)
        if method:
            key = analysis, method
            model = stage("model", key, lambda: preview_model(analysis, method, feedback))
            indices, confusion = stage(
                "preview",
                (window, key, shows_uncertainty),
                lambda: predict_cells(model, image, lattice, shows_uncertainty, feedback),
            )
            if request.shows_classes:
                palette = [_packed(entry.colour, request.opacity) for entry in model.classes]
                colours[valid] = np.array([*palette, 0], np.uint32)[indices]
            if shows_uncertainty:
                uncertain = confusion > UNCERTAIN
                shades = [_packed(DOUBT_COLOUR, 0.085 * step) for step in range(11)]
                steps = np.rint(10 * confusion[uncertain]).astype(int)
                colours[valid[uncertain]] = np.array(shades, np.uint32)[steps]
        if shared := request.intersection:
            if request.whole_scene:
                colours[valid[shared.contains(lattice.pixels)]] = _packed(INTERSECTION_COLOUR)
            for colour, cells in _responsible_cells(analysis, shared, lattice, feedback):
                colours[cells[cells >= 0]] = _packed(colour)
        if request.selection:
            colours[valid[request.selection.contains(lattice.pixels)]] = _packed(SELECTION_COLOUR)
        if not colours.any():
            return None
        rgba = colours[window.cells].view(np.uint8).reshape(*window.cells.shape, 4)
        return OverlayImage(rgba, view.settings)

    def _fail(self, message: str) -> None:
        self.image.set(None)
        self._state.message.set(message)


def _responsible_cells(
    analysis: Analysis, shared: Intersection, lattice: Lattice, feedback: TaskFeedback
) -> Iterator[tuple[str, np.ndarray]]:
    """From the labelled pixels themselves: zoomed out, the lattice would step over small ROIs."""
    samples, labels = cast(Samples, analysis.space.samples), cast(Labels, analysis.labels)
    classes = samples.classes if samples.is_complete else labels.classes
    pair = [classes.index(entry) for entry in (shared.pair.first, shared.pair.second)]

    def cells_of(pixels: LabelledPixels) -> list[np.ndarray]:
        found = []
        for label in pair:
            members = pixels.take(pixels.labels == label)
            rows, columns = np.divmod(
                members.flat_indices[shared.contains(members.values)], analysis.image.grid.width
            )
            found.append(lattice.cells(columns, rows))
        return found

    if samples.is_complete:
        yield from zip(PAIR_COLOURS, cells_of(samples.pixels))
        return
    for tally in map_labelled(analysis.image, labels, cells_of, ENGINE, feedback, lattice.window):
        yield from zip(PAIR_COLOURS, tally.result or ())


def _packed(colour: str, opacity: float = 1) -> int:
    """Four bytes, red first, as one number."""
    return int.from_bytes(bytes.fromhex(colour[1:]) + bytes([round(255 * opacity)]), sys.byteorder)
