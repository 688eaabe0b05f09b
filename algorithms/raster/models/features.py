"""A recipe's features, for a whole block or at scattered pixels."""

from __future__ import annotations

import numpy as np

from ...common.feedback import Feedback
from ...core.features.base import Recipe
from ..engine.engine import Engine
from ..grid.grid import Window
from ..image.image import Image
from ..image.reader import Block, ImageReader


def feature_block(block: Block, recipe: Recipe) -> Block:
    """From a block with a halo of the recipe's reach, to its features without the halo."""
    if recipe.is_identity:
        return block
    features = recipe.transform(block.values, block.valid)
    return Block(block.window.grown(-block.halo), features, block.trim(block.valid))


def features_at(
    image: Image,
    flat_indices: np.ndarray,
    recipe: Recipe,
    engine: Engine,
    feedback: Feedback,
) -> np.ndarray:
    """(features, n) in float64, at valid `flat_indices`, which are row * width + column."""
    image = image.uncropped()  # an area's border must not change a pixel's neighbours
    layout = engine.label_layout(image)
    rows, columns = np.divmod(flat_indices, image.grid.width)
    groups = layout.group(columns, rows)

    def describe(reader: ImageReader, group: np.ndarray) -> np.ndarray:
        y, x = rows[group], columns[group]
        window = Window.between(x.min(), y.min(), x.max() + 1, y.max() + 1)
        block = reader.read(window, recipe.reach)
        return recipe.transform_at(block.values, block.valid, y - window.row, x - window.column)

    features = np.empty((recipe.feature_count(len(image.positions)), len(flat_indices)))
    for found, group in zip(engine.map_jobs(image, describe, groups, feedback), groups):
        features[:, group] = found
    return features
