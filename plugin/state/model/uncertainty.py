"""The pixels of which the preview is unsure, as points in the feature space."""

from __future__ import annotations

import math
from functools import partial

import numpy as np

from ....algorithms.raster.image.image import Image
from ....algorithms.raster.lattice import Lattice, read_lattice
from ..signals import Observable, watch_all
from ..space.analysis import Analysis
from ..space.space_state import SpaceState
from ..space.subject import ENGINE
from ..tasks.cache import StageCache
from ..tasks.runner import TaskFeedback
from .learning import Learned
from .preview import UNCERTAIN, predict_cells

_CELLS = 40_000
_MOST_VALUES = 2**22
_MOST_POINTS = 3000


class Uncertainty:
    def __init__(self, state: SpaceState) -> None:
        self.points: Observable[np.ndarray | None] = Observable(None)  # (n, 3) in the cube
        self._state, self._runner, self._cache = state, state.tasks.new_runner(), StageCache()
        self._requested: object = None
        watch_all(self._refresh, state.shapes, state.settings, state.learning.learned)

    def _refresh(self) -> None:
        analysis, learned = self._state.analysis, self._state.learning.learned.value
        if not (analysis and learned and self._state.settings.value.uncertainty):
            self._requested = None
            self._runner.clear(self.points)
        elif (analysis, learned) != self._requested:
            self._requested = analysis, learned
            self._runner.submit(partial(self._measure, analysis, learned), self.points.set)

    def _measure(self, analysis: Analysis, learned: Learned, feedback: TaskFeedback) -> np.ndarray:
        image = learned.subject.scene.image
        cells = min(_CELLS, _MOST_VALUES / len(image.positions))
        stride = math.ceil(math.sqrt(image.extent.size / cells))

        def lattice_of(name: str, read: Image) -> Lattice:
            return self._cache.run(
                name, read, lambda: read_lattice(read, read.extent, stride, ENGINE, feedback)
            )

        def find() -> np.ndarray:
            is_uncertain = np.zeros_like(bands.valid)
            confusion = predict_cells(learned.model, image, bands, True, feedback)[1]
            is_uncertain[bands.valid] = confusion > UNCERTAIN
            return is_uncertain

        bands = lattice_of("bands", image)
        seen = bands if analysis.image == image else lattice_of("seen", analysis.image)
        if not bands.pixels.size or seen.valid.shape != bands.valid.shape:
            return np.zeros((0, 3))
        is_uncertain = self._cache.run("uncertain", learned, find)
        return analysis.in_cube(seen.pixels[:, is_uncertain[seen.valid]], _MOST_POINTS)
