"""Where the training scenes are sampled, for a method that learns from unlabelled pixels too."""

from __future__ import annotations

from itertools import islice

import numpy as np

from ...common.feedback import Feedback
from ...core.samples import LabelledPixels, concatenate, random_keys
from ..engine.engine import Engine
from ..grid.grid import Window
from ..grid.layout import TILE, Layout
from ..image.fill_probes import lattice_of_patches
from ..image.image import Image, no_valid_pixel
from ..image.reader import ImageReader

# Few patches, because the features of each need its surroundings too.
_ACROSS, _SIDE = 7, 96
_FEWEST_PATCHES = 24
_SMALL_SCENE = 2**22
_BATCH = 64


def sample_places(
    image: Image, count: int, seed: int, engine: Engine, feedback: Feedback
) -> LabelledPixels:
    """Up to `count` valid pixels from all over the image, in reading order. All have label 0."""

    def visit(reader: ImageReader, patch: Window) -> LabelledPixels:
        block = reader.read(patch)
        rows, columns = np.nonzero(block.learnable)
        places = (rows + patch.row) * image.grid.width + columns + patch.column
        first = np.argsort(random_keys(places, seed))[:count]
        values = block.values[:, rows[first], columns[first]]
        return LabelledPixels(values, np.zeros(len(first), int), places[first])

    found: list[LabelledPixels] = []
    is_small = image.extent.size <= _SMALL_SCENE
    others = Layout(image.extent, _SIDE, _SIDE).scattered()
    patches = (
        list(engine.layout(image, pixels=TILE**2))
        if is_small
        else lattice_of_patches(image.extent, _ACROSS, _SIDE)
    )
    filled = 0
    while patches:
        for part in engine.map_jobs(image, visit, patches, feedback):
            if len(part.labels):
                found, filled = [concatenate([*found, part]).capped(count, seed)], filled + 1
        patches = [] if is_small or filled >= _FEWEST_PATCHES else list(islice(others, _BATCH))
    if not found:
        raise no_valid_pixel(image)
    return found[0].take(np.unique(found[0].flat_indices, return_index=True)[1])
