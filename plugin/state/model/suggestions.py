"""“Where next?”: the places at which another ROI would teach the model most."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

import numpy as np
from qgis.core import QgsPointXY

from ....algorithms.common.i18n import tr
from ....algorithms.core.models.model import Model
from ....algorithms.raster.grid.placement import to_map
from ....algorithms.raster.models.suggestions import suggest_places
from ....algorithms.raster.models.training import TrainingSet
from ..signals import Observable
from ..space.space_state import SpaceState
from ..space.subject import ENGINE
from ..tasks.runner import TaskFeedback

_SUGGESTIONS = 12


class Suggestion(NamedTuple):
    point: QgsPointXY  # in the raster's CRS
    pixel: tuple[int, int]  # its column and row
    number: int
    total: int


class Suggestions:
    def __init__(self, state: SpaceState) -> None:
        self.current: Observable[Suggestion | None] = Observable(None)
        self._state, self._runner = state, state.tasks.new_runner()
        self._found: list[Suggestion] = []
        self._class_name, self._is_asked = "", False
        state.learning.learned.watch(lambda _: self._start_afresh())

    def suggest_next(self, class_name: str = "") -> None:
        """With a name, the places are for that class."""
        last = self.current.value
        if last and class_name == self._class_name:
            # A copy, so that the map goes back to the only one too.
            self.current.set(self._found[last.number % len(self._found)]._replace())
        else:
            self._class_name, self._is_asked = class_name, True
            self._state.learning.ask()
            self._start_afresh()

    def _start_afresh(self) -> None:
        self._runner.clear(self.current)
        learning = self._state.learning
        learned = learning.learned.value
        if self._is_asked and learning.is_fresh and learned and learned.training:
            find = partial(_find, learned.training, learned.model, self._class_name)
            self._runner.submit(find, self._show)

    def _show(self, found: list[Suggestion]) -> None:
        self._found, self._is_asked = found, False
        if found:
            self.current.set(found[0])
        else:
            self._state.message.set(tr("No uncertain place is unlike the ROIs."))


def _find(
    training: TrainingSet, model: Model, name: str, feedback: TaskFeedback
) -> list[Suggestion]:
    likely = next((n for n, entry in enumerate(model.classes) if entry.name == name), None)
    places = suggest_places(training, model, _SUGGESTIONS, ENGINE, feedback, likely)
    grid = training.scenes[0].image.grid
    pixels = np.column_stack(np.divmod(places, grid.width)[::-1])
    points = to_map(grid, pixels + 0.5).tolist() if len(places) else []
    return [
        Suggestion(QgsPointXY(*point), (column, row), number, len(places))
        for number, (point, (column, row)) in enumerate(zip(points, pixels.tolist()), start=1)
    ]
