"""Where the preview is uncertain: in the feature space, and as suggestions of where to label."""

from __future__ import annotations

import math
from functools import partial
from typing import NamedTuple

import numpy as np
from qgis.core import QgsPointXY

from ....algorithms.common.i18n import tr
from ....algorithms.core.classifiers.suggestions import where_next
from ....algorithms.raster.grid.placement import to_map
from ....algorithms.raster.lattice import read_lattice
from ..signals import Observable, watch_all
from ..space.analysis import ENGINE, Analysis
from ..space.space_state import SpaceState
from ..tasks.cache import StageCache
from ..tasks.runner import TaskFeedback
from .preview import UNCERTAIN, can_map, predict_cells, preview_model

_CELLS = 40_000
_MOST_VALUES = 2**22
_SUGGESTIONS = 12
_MOST_POINTS = 3000


class Suggestion(NamedTuple):
    point: QgsPointXY  # in the raster's CRS
    pixel: np.ndarray  # (bands,)
    number: int
    total: int


class _Result(NamedTuple):
    points: np.ndarray  # (n, 3) in the cube
    suggestions: list[Suggestion]


class Uncertainty:
    def __init__(self, state: SpaceState) -> None:
        self.points: Observable[np.ndarray | None] = Observable(None)
        self.suggestion: Observable[Suggestion | None] = Observable(None)
        self._state, self._runner, self._cache = state, state.tasks.new_runner(), StageCache()
        self._subject: tuple[Analysis | None, str] = None, ""
        self._result: _Result | None = None
        self._is_asked = False
        watch_all(self._refresh, state.shapes, state.settings)

    def suggest_next(self) -> None:
        """After an edit, the suggestions are found afresh."""
        self._is_asked = True
        self._refresh()

    def _refresh(self) -> None:
        analysis, settings = self._state.analysis, self._state.settings.value
        if (analysis, settings.method) != self._subject:
            self._subject, self._result = (analysis, settings.method), None
            self._runner.clear(self.suggestion)
        if not (analysis and can_map(analysis, settings.method)):
            self._is_asked = False
        elif (self._is_asked or settings.uncertainty) and not (
            self._result or self._runner.busy.value
        ):
            self._runner.submit(partial(self._measure, analysis, settings.method), self._show)
        self.points.set(self._result.points if self._result and settings.uncertainty else None)
        if self._result and self._is_asked:
            self._is_asked, last = False, self.suggestion.value
            if found := self._result.suggestions:
                # A copy, so that the map goes back to the only one too.
                self.suggestion.set(found[last.number % len(found) if last else 0]._replace())
            else:
                self._state.message.set(tr("No uncertain place is unlike the ROIs."))

    def _show(self, result: _Result) -> None:
        self._result = result
        self._refresh()

    def _measure(self, analysis: Analysis, method: str, feedback: TaskFeedback) -> _Result:
        image = analysis.image
        cells = min(_CELLS, _MOST_VALUES / len(image.positions))
        stride = math.ceil(math.sqrt(image.extent.size / cells))
        lattice = self._cache.run(
            "lattice", image, lambda: read_lattice(image, image.extent, stride, ENGINE, feedback)
        )
        if not lattice.pixels.size:
            return _Result(np.zeros((0, 3)), [])
        pixels, model = lattice.pixels.astype(float), preview_model(analysis, method, feedback)
        _, confusion = predict_cells(model, image, lattice, True, feedback)
        samples = analysis.space.samples
        labelled = samples.pixels.values if samples else pixels.mean(axis=1, keepdims=True)
        chosen = where_next(pixels, confusion, labelled, _SUGGESTIONS, feedback)
        centres = lattice.pixel_positions()[chosen] + 0.5
        points = to_map(image.grid, centres).tolist() if chosen else []
        suggestions = [
            Suggestion(QgsPointXY(*point), pixels[:, index], number, len(chosen))
            for number, (point, index) in enumerate(zip(points, chosen), start=1)
        ]
        return _Result(
            analysis.in_cube(pixels[:, confusion > UNCERTAIN], _MOST_POINTS), suggestions
        )
