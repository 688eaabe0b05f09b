"""Shows on the map what the corrections would change."""

from __future__ import annotations

from functools import partial

import numpy as np
from qgis.core import QgsCoordinateTransform, QgsMapSettings

from ....algorithms.raster.classmaps.editing import MapEdit
from ....algorithms.raster.grid.grid import Window
from ....algorithms.raster.image.reader import ImageReader
from ..map.overlay_painting import OverlayImage, packed
from ..map.view import MapView, read_map_window
from ..signals import Observable, watch_all
from ..space.space_state import SpaceState
from ..space.subject import ENGINE
from ..tasks.cache import StageCache
from ..tasks.runner import TaskFeedback
from .corrections import Corrections


class CorrectionPreview:
    def __init__(self, state: SpaceState, corrections: Corrections) -> None:
        self.canvas: Observable[QgsMapSettings | None] = Observable(None)
        self.image: Observable[OverlayImage | None] = Observable(None)
        self._state, self._corrections, self._cache = state, corrections, StageCache()
        self._runner = state.tasks.new_runner(corrections.problem.set)
        watch_all(self._refresh, self.canvas, corrections.edit)

    def _refresh(self) -> None:
        settings, edit, land = (
            self.canvas.value,
            self._corrections.edit.value,
            self._corrections.map,
        )
        if not (settings and land and edit and edit.corrections):
            self._runner.clear(self.image)
            return
        to_map = QgsCoordinateTransform(settings.destinationCrs(), land.crs(), self._state.project)
        self._runner.submit(partial(self._paint, MapView(settings, to_map), edit), self.image.set)

    def _paint(self, view: MapView, edit: MapEdit, feedback: TaskFeedback) -> OverlayImage:
        image = edit.land.image
        shown = self._cache.run(
            "window", (view.settings, edit.land), lambda: read_map_window(view, image, feedback)
        )
        lattice, layout = shown.lattice, ENGINE.layout(image)

        def changes(reader: ImageReader, window: Window) -> tuple[np.ndarray, np.ndarray]:
            """The cells that change, and their new codes."""
            edited = edit.of_block(reader.read(window))
            rows, columns = np.nonzero(edited.changed)
            cells = lattice.cells(columns + window.column, rows + window.row)
            return cells, edited.codes[rows, columns]

        windows = (layout[n].clipped(lattice.window) for n in layout.touching(lattice.window))
        touched = [window for window in windows if window.size and edit.shapes_in(window)]
        classes = edit.legend.classes
        codes, palette = [c.code for c in classes], np.array([packed(c.colour) for c in classes])
        colours = np.zeros(lattice.valid.size + 1, np.uint32)  # the last is for cell -1
        for cells, found in ENGINE.map_jobs(image, changes, touched, feedback):
            colours[cells] = palette[np.searchsorted(codes, found)]
        return OverlayImage.of(colours[shown.cells], view.settings)
