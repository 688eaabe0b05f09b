"""The preview's model, and what it says of a lattice of pixels."""

from __future__ import annotations

from typing import cast

import numpy as np

from ...algorithms.core.classifiers import CLASSIFIERS
from ...algorithms.core.classifiers.uncertainty import uncertainty
from ...algorithms.core.clusterers import CLUSTERERS
from ...algorithms.core.models.model import Model
from ...algorithms.raster.image.image import Image
from ...algorithms.raster.labels.labels import Labels
from ...algorithms.raster.lattice import Lattice
from ...algorithms.raster.models.features import features_at
from ...algorithms.raster.models.training import TrainingOptions, find_clusters, train
from .analysis import ENGINE, Analysis
from .lane import Ticket

UNSURE = 0.5  # the second class is at least half as likely as the first


def can_map(analysis: Analysis | None, method: str) -> bool:
    return analysis is not None and (method in CLUSTERERS or bool(analysis.pairs))


def preview_model(analysis: Analysis, method: str, ticket: Ticket) -> Model:
    """As `classify` or `cluster` would fit it, with its defaults."""
    if method in CLUSTERERS:
        return find_clusters(analysis.image, CLUSTERERS[method](), 0, ENGINE, ticket).model
    labels = cast(Labels, analysis.labels)
    return train(analysis.image, labels, CLASSIFIERS[method](), TrainingOptions(), ENGINE, ticket)


def predict_cells(
    model: Model, image: Image, lattice: Lattice, with_confusion: bool, ticket: Ticket
) -> tuple[np.ndarray, np.ndarray]:
    """The class index of each valid cell, and its confusion index if that is asked for."""
    bands = [image.positions.index(position) for position in model.bands.used]
    if not model.recipe.is_identity:  # of the true neighbours, however far out the map is zoomed
        places = lattice.pixel_positions() @ [1, image.grid.width]
        pixels = features_at(image.with_bands(bands), places, model.recipe, ENGINE, ticket)
    else:
        pixels = lattice.pixels[bands]
    indices, confusion = [], [np.zeros(0, np.float32)]
    for part in ticket.each(np.array_split(pixels, pixels.shape[1] // 2**16 + 1, axis=1)):
        found, shares = model.predict(part, with_confusion)
        indices.append(found)
        confusion += [] if shares is None else [uncertainty(shares)[1]]
    return np.concatenate(indices), np.concatenate(confusion)
