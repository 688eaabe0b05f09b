"""Draws ROIs on a scene of the quality set, with its reference standing in for the analyst."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import numpy as np

from ..algorithms.common.feedback import Feedback
from ..algorithms.core.classes.legend import LandClass
from ..algorithms.core.models.model import Model
from ..algorithms.raster.engine.engine import Engine
from ..algorithms.raster.grid.layout import Layout
from ..algorithms.raster.image.image import ImageRequest, open_image
from ..algorithms.raster.image.reader import ImageReader
from ..algorithms.raster.image.source import RasterRequest
from ..algorithms.raster.labels.labels import UNLABELLED, LabelJob
from ..algorithms.raster.labels.scenes import Scene
from ..algorithms.raster.models.context_training import DescribedScenes
from ..algorithms.raster.models.features import predict_at
from ..algorithms.raster.models.suggestions import suggest_places
from ..algorithms.raster.models.training import TrainingSet
from ..algorithms.workflows.parts.training import TrainingInput
from .files import read

_ENGINE = Engine(threads=1)
_LISTED = 12  # as in the panel
_LONG_LIST = 200  # for when none of those has a reference


class Analyst:
    """Starts with one random ROI of each class. It is also the `Labels` of what it has drawn."""

    def __init__(self, scene: Path, radius: float, seed: int) -> None:
        self._image = open_image(ImageRequest(RasterRequest(str(scene / "image.tif"))), Feedback())
        self._radius, self._rng = radius, np.random.default_rng(seed)
        self._described = DescribedScenes()
        self.reference = read(scene / "test.tif")
        self.drawn = np.zeros_like(self.reference)
        self.purities: list[float] = []  # of each ROI: how much of its disc was of its class
        self._codes = np.unique(self.reference[self.reference > 0])
        self.classes = tuple(LandClass(int(code), str(code), "#000000") for code in self._codes)
        for code in self._codes:
            self._draw(self._rng.choice(np.flatnonzero(self.reference == code)))

    def jobs(self, layout: Layout) -> list[LabelJob]:
        return [LabelJob(window) for window in layout]

    def read(self, reader: ImageReader, job: LabelJob) -> np.ndarray:
        codes = self.drawn[job.window.within(self._image.grid.window)]
        return np.where(codes > 0, self._codes.searchsorted(codes), UNLABELLED)

    def map_with(self, count: int, places: Callable[[], np.ndarray]) -> np.ndarray:
        """Draws at the first of the `places`, found afresh each time, until it has `count` ROIs."""
        while len(self.purities) < count:
            self._draw(places()[0])
        (training, model), classes = self._fit(), np.zeros_like(self.reference)
        image, tested = training.scenes[0].image, np.flatnonzero(self.reference)
        for group, found in predict_at(image, tested, model, False, _ENGINE, Feedback()):
            classes.flat[tested[group]] = self._codes[found.indices]
        return classes

    def random_places(self) -> np.ndarray:
        return self._rng.choice(self._usable(np.arange(self.reference.size)), 1)

    def suggested_places(self) -> np.ndarray:
        fitted = self._fit()
        for count in (_LISTED, _LONG_LIST):
            if len(places := self._usable(suggest_places(*fitted, count, _ENGINE, Feedback()))):
                return places
        return self.random_places()

    def _usable(self, places: np.ndarray) -> np.ndarray:
        return places[(self.reference.flat[places] > 0) & (self.drawn.flat[places] == 0)]

    def _draw(self, place: int) -> None:
        """A disc, cut to the class of its centre."""
        (row, column), code = divmod(place, self.drawn.shape[1]), self.reference.flat[place]
        rows, columns = np.indices(self.drawn.shape, sparse=True)
        disc = (rows - row) ** 2 + (columns - column) ** 2 <= self._radius**2
        self.drawn[disc & (self.reference == code)] = code
        inside = self.reference[disc]
        self.purities.append(np.mean(inside[inside > 0] == code))

    def _fit(self) -> tuple[TrainingSet, Model]:
        request = TrainingInput(method="auto")
        training = request.gather([Scene(self._image, self)], _ENGINE, Feedback())
        training.described = self._described
        return training, training.fit(request.chosen_method, _ENGINE, Feedback())
