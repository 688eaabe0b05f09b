"""What is laid over the map: the preview, the chosen overlap and the selection."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

import numpy as np
from qgis.core import QgsMapSettings
from qgis.PyQt.QtCore import QTimer

from ...algorithms.core.classes.colours import (
    DOUBT_COLOUR,
    INTERSECTION_COLOUR,
    PAIR_COLOURS,
    SELECTION_COLOUR,
)
from ...algorithms.core.featurespace.overlap import Intersection
from ...algorithms.core.featurespace.selection import Selection
from ...algorithms.core.samples import LabelledPixels, Samples
from ...algorithms.raster.labels.labels import Labels
from ...algorithms.raster.labels.sampling import map_labelled
from ...algorithms.raster.lattice import Lattice
from .analysis import ENGINE, Analysis
from .events import Observable
from .explorer import Explorer
from .lane import Ticket
from .map_window import MapView, read_map_window
from .preview import UNSURE, can_map, predict_cells, preview_model
from .stages import Stages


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
    shows_doubt: bool


class Overlay:
    def __init__(self, explorer: Explorer) -> None:
        self.view: Observable[MapView | None] = Observable(None)
        self.image: Observable[OverlayImage | None] = Observable(None)
        self.expected = Observable(False)  # a lasso is likely, so the map's pixels are read ahead
        self._explorer, self._lane, self._stages = explorer, explorer.new_lane(self._fail), Stages()
        self._requested: _Request | None = None
        self._soon = QTimer(singleShot=True, interval=0, timeout=self._refresh)
        watched = explorer.picture, explorer.selection, explorer.settings, explorer.active
        for observable in (self.view, self.expected, *watched):
            observable.watch(lambda _: self._soon.start())

    def _refresh(self) -> None:
        request = self._request()
        if request == self._requested:
            return
        self._requested = request
        if request:
            self._lane.submit(lambda ticket: self._paint(request, ticket), self.image.set)
        else:
            self._lane.cancel()
            self.image.set(None)

    def _request(self) -> _Request | None:
        explorer, view = self._explorer, self.view.value
        picture, settings = explorer.picture.value, explorer.settings.value
        if not (view and picture and explorer.active.value):
            return None
        method = (
            settings.method
            if (settings.preview or settings.uncertainty)
            and can_map(picture.analysis, settings.method)
            else ""
        )
        selection, shared = explorer.usable_selection, picture.intersection
        if not (method or selection or shared or self.expected.value):
            return None
        return _Request(
            view,
            picture.analysis,
            selection,
            shared,
            settings.pair_in_whole_scene,
            method,
            settings.preview_opacity,
            settings.preview,
            settings.uncertainty,
        )

    def _paint(self, request: _Request, ticket: Ticket) -> OverlayImage | None:
        analysis, stage = request.analysis, self._stages.run
        window = stage(
            "window",
            (request.view, analysis.image),
            lambda: read_map_window(request.view, analysis.image, ticket),
        )
        lattice = window.lattice
        colours = np.zeros(lattice.valid.size + 1, np.uint32)  # the last is for cell -1
        valid = np.flatnonzero(lattice.valid)
        if request.method:
            model = stage(
                "model",
                (analysis, request.method),
                lambda: preview_model(analysis, request.method, ticket),
            )
            indices, confusion = stage(
                "preview",
                (window, analysis, request.method, request.shows_doubt),
                lambda: predict_cells(model, window.image, lattice, request.shows_doubt, ticket),
            )
            if request.shows_classes:
                palette = [_packed(entry.colour, request.opacity) for entry in model.classes]
                colours[valid] = np.array([*palette, 0], np.uint32)[indices]
            if request.shows_doubt:
                unsure = confusion > UNSURE
                shades = [_packed(DOUBT_COLOUR, 0.085 * step) for step in range(11)]
                steps = np.rint(10 * confusion[unsure]).astype(int)
                colours[valid[unsure]] = np.array(shades, np.uint32)[steps]
        if shared := request.intersection:
            if request.whole_scene:
                colours[valid[shared.contains(lattice.pixels)]] = _packed(INTERSECTION_COLOUR)
            for colour, cells in _responsible_cells(analysis, shared, lattice, ticket):
                colours[cells[cells >= 0]] = _packed(colour)
        if request.selection:
            colours[valid[request.selection.contains(lattice.pixels)]] = _packed(SELECTION_COLOUR)
        if not colours.any():
            return None
        rgba = colours[window.cells].view(np.uint8).reshape(*window.cells.shape, 4)
        return OverlayImage(rgba, request.view.settings)

    def _fail(self, message: str) -> None:
        self.image.set(None)
        self._explorer.message.set(message)


def _responsible_cells(
    analysis: Analysis, shared: Intersection, lattice: Lattice, ticket: Ticket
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
    for tally in map_labelled(analysis.image, labels, cells_of, ENGINE, ticket, lattice.window):
        yield from zip(PAIR_COLOURS, tally.result or ())


def _packed(colour: str, opacity: float = 1) -> int:
    """Four bytes, red first, as one number."""
    return int.from_bytes(bytes.fromhex(colour[1:]) + bytes([round(255 * opacity)]), sys.byteorder)
