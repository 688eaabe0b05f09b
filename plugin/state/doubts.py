"""Where the preview is unsure: in the feature space, and as places to label next."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np
from qgis.core import QgsPointXY

from ...algorithms.common.i18n import tr
from ...algorithms.core.classifiers.suggestions import where_next
from ...algorithms.raster.grid.placement import to_map
from ...algorithms.raster.lattice import Lattice, read_lattice
from .analysis import ENGINE, Analysis
from .events import Observable
from .explorer import Explorer
from .lane import Ticket
from .preview import UNSURE, can_map, predict_cells, preview_model
from .stages import Stages

_CELLS = 40_000
_MOST_VALUES = 2**22
_OFFSETS = 12
_MOST_POINTS = 3000


class Place(NamedTuple):
    point: QgsPointXY  # in the raster's CRS
    pixel: np.ndarray
    number: int
    total: int


class _Survey(NamedTuple):
    points: np.ndarray  # (n, 3) in the cube
    places: list[tuple[QgsPointXY, np.ndarray]]


class Doubts:
    def __init__(self, explorer: Explorer) -> None:
        self.points: Observable[np.ndarray | None] = Observable(None)
        self.place: Observable[Place | None] = Observable(None)
        self._explorer, self._lane, self._stages = explorer, explorer.new_lane(), Stages()
        self._subject: tuple[Analysis | None, str] = None, ""
        self._survey: _Survey | None = None
        self._is_asked, self._shown = False, 0
        explorer.picture.watch(lambda _: self._refresh())
        explorer.settings.watch(lambda _: self._refresh())

    def step(self) -> None:
        """To the next place. After an edit, the places are found afresh."""
        self._is_asked = True
        self._refresh()

    def _refresh(self) -> None:
        analysis, settings = self._explorer.analysis, self._explorer.settings.value
        if (analysis, settings.method) != self._subject:
            self._subject, self._survey, self._shown = (analysis, settings.method), None, 0
            self._lane.cancel()
            self.place.set(None)
        self._is_asked &= can_map(analysis, settings.method)
        is_wanted = self._is_asked or (settings.uncertainty and can_map(analysis, settings.method))
        if analysis and is_wanted and self._survey is None and not self._lane.busy.value:
            self._lane.submit(
                lambda ticket: self._look(analysis, settings.method, ticket), self._take
            )
        self.points.set(self._survey.points if self._survey and settings.uncertainty else None)
        if self._survey and self._is_asked:
            self._is_asked, places = False, self._survey.places
            if places:
                self.place.set(
                    Place(
                        *places[self._shown % len(places)],
                        self._shown % len(places) + 1,
                        len(places),
                    )
                )
                self._shown += 1
            else:
                self._explorer.message.set(tr("No uncertain place is unlike the ROIs."))

    def _take(self, survey: _Survey) -> None:
        self._survey = survey
        self._refresh()

    def _look(self, analysis: Analysis, method: str, ticket: Ticket) -> _Survey:
        image = analysis.image
        stride = math.ceil(
            math.sqrt(image.extent.size / min(_CELLS, _MOST_VALUES / len(image.positions)))
        )
        lattice: Lattice = self._stages.run(
            "lattice", image, lambda: read_lattice(image, image.extent, stride, ENGINE, ticket)
        )
        if not lattice.pixels.size:
            return _Survey(np.zeros((0, 3)), [])
        pixels, model = lattice.pixels.astype(float), preview_model(analysis, method, ticket)
        _, confusion = predict_cells(model, image, lattice, True, ticket)
        unsure = pixels[:, confusion > UNSURE]
        samples = analysis.space.samples
        labelled = samples.pixels.values if samples else pixels.mean(axis=1, keepdims=True)
        chosen = where_next(pixels, confusion, labelled, _OFFSETS, ticket)
        places = (
            to_map(image.grid, lattice.pixel_positions()[chosen] + 0.5).tolist() if chosen else []
        )
        return _Survey(
            analysis.in_cube(unsure[:, :: unsure.shape[1] // _MOST_POINTS + 1]),
            [(QgsPointXY(*place), pixels[:, index]) for place, index in zip(places, chosen)],
        )
