"""The preview's model, and what it says of a lattice of pixels."""

from __future__ import annotations

from typing import cast

import numpy as np

from ....algorithms.core.classifiers.uncertainty import uncertainty
from ....algorithms.core.clusterers import CLUSTERERS
from ....algorithms.core.models.model import Model
from ....algorithms.raster.image.image import Image
from ....algorithms.raster.labels.labels import Labels
from ....algorithms.raster.labels.scenes import Scene
from ....algorithms.raster.lattice import Lattice
from ....algorithms.raster.models.features import features_at
from ....algorithms.workflows.cluster import Clustering
from ....algorithms.workflows.parts.training import TrainingInput
from ..space.analysis import ENGINE, Analysis
from ..tasks.runner import TaskFeedback

UNCERTAIN = 0.5  # the second class is at least half as likely as the first


def can_map(analysis: Analysis | None, method: str) -> bool:
    return analysis is not None and (method in CLUSTERERS or bool(analysis.pairs))


def preview_model(analysis: Analysis, method: str, feedback: TaskFeedback) -> Model:
    """As `classify` or `cluster` would fit it, with its defaults."""
    if method in CLUSTERERS:
        return Clustering(method=method).fit(analysis.image, ENGINE, feedback).model
    scene = Scene(analysis.image, cast(Labels, analysis.labels))
    return TrainingInput(method=method).fit([scene], ENGINE, feedback)[0].model


def predict_cells(
    model: Model, image: Image, lattice: Lattice, with_confusion: bool, feedback: TaskFeedback
) -> tuple[np.ndarray, np.ndarray]:
    """The class index of each valid cell, and its confusion index if that is asked for."""
    bands = [image.positions.index(position) for position in model.bands.used]
    if not model.recipe.is_identity:  # of the true neighbours, however far out the map is zoomed
        positions = lattice.pixel_positions() @ [1, image.grid.width]
        pixels = features_at(image.with_bands(bands), positions, model.recipe, ENGINE, feedback)
    else:
        pixels = lattice.pixels[bands]
    indices, confusion = [], [np.zeros(0, np.float32)]
    for part in feedback.each(np.array_split(pixels, pixels.shape[1] // 2**16 + 1, axis=1)):
        found, shares = model.predict(part, with_confusion)
        indices.append(found)
        confusion += [] if shares is None else [uncertainty(shares)[1]]
    return np.concatenate(indices), np.concatenate(confusion)
