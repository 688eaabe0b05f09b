"""The preview's model, and what it says of a lattice of pixels."""

from __future__ import annotations

from collections.abc import Iterator
from typing import cast

import numpy as np

from ....algorithms.core.classifiers.base import Prediction
from ....algorithms.core.classifiers.uncertainty import uncertainty
from ....algorithms.core.clusterers import CLUSTERERS
from ....algorithms.core.models.model import Model
from ....algorithms.raster.image.image import Image
from ....algorithms.raster.labels.labels import Labels
from ....algorithms.raster.labels.scenes import Scene
from ....algorithms.raster.lattice import Lattice
from ....algorithms.raster.models.features import predict_at
from ....algorithms.workflows.cluster import Clustering
from ....algorithms.workflows.parts.training import TrainingInput
from ..space.analysis import ENGINE, Analysis
from ..tasks.runner import TaskFeedback

UNCERTAIN = 0.5  # the second class is at least half as likely as the first
_MOST_WITH_CONTEXT = 2**24  # pixels in view; more would take as long as mapping them


def can_map(analysis: Analysis | None, method: str) -> bool:
    return analysis is not None and (method in CLUSTERERS or bool(analysis.pairs))


def preview_model(analysis: Analysis, method: str, feedback: TaskFeedback) -> Model:
    """As `classify` or `cluster` would fit it, with its defaults."""
    if method in CLUSTERERS:
        return Clustering(method=method).fit(analysis.image, ENGINE, feedback).model
    scene = Scene(analysis.image, cast(Labels, analysis.labels))
    request = TrainingInput(method=method)
    request.logs_validation = False
    return request.fit([scene], ENGINE, feedback)[0].model


def predict_cells(
    model: Model, image: Image, lattice: Lattice, with_confusion: bool, feedback: TaskFeedback
) -> tuple[np.ndarray, np.ndarray]:
    """The class index of each valid cell, and its confusion index if that is asked for."""
    bands = [image.positions.index(position) for position in model.bands.used]
    count, recipe = lattice.pixels.shape[1], model.recipe
    if recipe.is_identity or (recipe.sees_scene and lattice.window.size > _MOST_WITH_CONTEXT):
        groups = feedback.each(np.array_split(np.arange(count), count // 2**16 + 1))
        parts: Iterator[tuple[np.ndarray, Prediction]] = (
            (group, model.predict_spectra(lattice.pixels[np.ix_(bands, group)], with_confusion))
            for group in groups
        )
    else:  # with the true neighbours, however far out the map is zoomed
        positions = lattice.pixel_positions() @ [1, image.grid.width]
        image = image.with_bands(bands)
        parts = predict_at(image, positions, model, with_confusion, ENGINE, feedback)
    indices, confusion = (
        np.empty(count, np.uint16),
        np.empty(count if with_confusion else 0, np.float32),
    )
    for group, (found, shares) in parts:
        indices[group] = found
        if shares is not None:
            confusion[group] = uncertainty(shares)[1]
    return indices, confusion
