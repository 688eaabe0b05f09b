"""A classifier's neighbourhood features, for a whole block or at scattered pixels."""

from __future__ import annotations

import numpy as np

from ...common.feedback import Feedback
from ...core.classifiers.base import Classifier
from ..engine.engine import Engine
from ..grid.grid import Window
from ..image.image import Image
from ..image.reader import Block, ImageReader


def feature_block(block: Block, estimator: Classifier) -> Block:
    """From a block with the estimator's halo to one without, whose values are its features."""
    if not estimator.uses_features:
        return block
    features = estimator.features(block.values, block.valid)
    return Block(block.window.grown(-block.halo), features, block.trim(block.valid))


def features_at(
    image: Image,
    flat_indices: np.ndarray,
    estimator: Classifier,
    engine: Engine,
    feedback: Feedback,
) -> np.ndarray:
    """(features, n) in float64, at valid `flat_indices`, which are row * width + column."""
    image = image.uncropped()  # an area's border must not change a pixel's neighbours
    layout, halo = engine.label_layout(image), estimator.window // 2
    rows, columns = np.divmod(flat_indices, image.grid.width)
    groups = layout.group(columns, rows)

    def describe(reader: ImageReader, group: np.ndarray) -> np.ndarray:
        y, x = rows[group], columns[group]
        block = reader.read(Window.between(x.min(), y.min(), x.max() + 1, y.max() + 1), halo)
        local = (y - block.window.row) * block.window.width + x - block.window.column
        return estimator.features(block.values, block.valid, local)

    features = np.empty((estimator.feature_count(len(image.positions)), len(flat_indices)))
    for found, group in zip(engine.map_jobs(image, describe, groups, feedback), groups):
        features[:, group] = found
    return features
