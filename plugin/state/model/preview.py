"""What a model says of a lattice of pixels."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ....algorithms.core.classifiers.base import Prediction
from ....algorithms.core.classifiers.uncertainty import uncertainty
from ....algorithms.core.models.model import Model
from ....algorithms.raster.image.image import Image
from ....algorithms.raster.lattice import Lattice
from ....algorithms.raster.models.features import predict_at
from ..space.subject import ENGINE
from ..tasks.runner import TaskFeedback

UNCERTAIN = 0.5  # the second class is at least half as likely as the first
MOST_WITH_CONTEXT = 2**24  # pixels in view; more would take as long as mapping them
_MOST_AT_ONCE = 2**20


def is_slow(model: Model, lattice: Lattice) -> bool:
    """Whether its map would keep the analyst waiting, where a draft would not."""
    return model.recipe.sees_scene and _MOST_AT_ONCE < lattice.window.size <= MOST_WITH_CONTEXT


def predict_cells(
    model: Model,
    image: Image,
    lattice: Lattice,
    with_confusion: bool,
    feedback: TaskFeedback,
    is_draft: bool = False,
) -> tuple[np.ndarray, np.ndarray]:
    """The class index of each valid cell, and its confusion index if that is asked for.

    A draft of `auto` goes by the spectra alone.
    """
    bands = [image.positions.index(position) for position in model.bands.used]
    count, recipe = lattice.pixels.shape[1], model.recipe
    is_draft |= lattice.window.size > MOST_WITH_CONTEXT
    if recipe.is_identity or (recipe.sees_scene and is_draft):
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
