"""A recipe's features and a model's classes, for a whole block or at scattered pixels."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from ...common.feedback import Feedback
from ...core.classifiers.base import Prediction
from ...core.features.base import Recipe
from ...core.features.pretrained.recipe import PretrainedContext
from ...core.models.model import Model
from ..engine.engine import Engine
from ..engine.tile_cache import part_reader
from ..grid.grid import Window
from ..image.image import Image
from ..image.reader import Block, ImageReader
from ..labels.scenes import Scene, by_scene
from .pretrained import tiles_at, tiles_of, with_tokens

Result = TypeVar("Result")


def prepared(
    image: Image,
    recipe: Recipe,
    flat_indices: np.ndarray | None,
    engine: Engine,
    feedback: Feedback,
) -> tuple[Image, Recipe]:
    """The two, ready for the features of these pixels or of all."""
    if isinstance(recipe, PretrainedContext):
        places = tiles_of(image) if flat_indices is None else tiles_at(image, flat_indices)
        recipe = with_tokens(recipe, image, places, engine, feedback)
    projection, rest = recipe.condensed()
    return replace(image, projection=projection), rest


def _placed(recipe: Recipe, block: Block) -> Recipe:
    inner = block.window.grown(-block.halo).snapped(recipe.cell)
    return recipe.at(inner.row, inner.column)


def halo_of(recipe: Recipe) -> int:
    """Enough for a block that does not lie on the recipe's cells."""
    return recipe.reach + recipe.cell - 1


def predict_block(
    block: Block, model: Model, wanted: np.ndarray, probabilities: bool
) -> Prediction:
    """The `wanted` pixels (height, width) of a block.

    Its halo is `halo_of` the recipe, or just the reach if it lies on the recipe's cells.
    """
    inner = block.window.grown(-block.halo)
    cells = inner.snapped(model.recipe.cell)
    rows, columns = cells.grown(model.recipe.reach).within(block.window)
    if cells != inner:
        wanted, own = np.zeros(cells.shape, bool), wanted
        wanted[inner.within(cells)] = own
    values, valid = block.values[:, rows, columns], block.valid[rows, columns]
    model = replace(model, recipe=_placed(model.recipe, block))
    return model.predict_block(values, valid, wanted, probabilities)


def features_at(
    image: Image,
    flat_indices: np.ndarray,
    recipe: Recipe,
    engine: Engine,
    feedback: Feedback,
) -> np.ndarray:
    """(features, n) in float64, at valid `flat_indices`, which are row * width + column."""
    features = np.empty((recipe.feature_count(len(image.positions)), len(flat_indices)))
    image, recipe = prepared(image, recipe, flat_indices, engine, feedback.muted())

    def describe(block: Block, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        return _placed(recipe, block).transform_at(block.values, block.valid, rows, columns)

    for group, found in _around(image, flat_indices, recipe, describe, engine, feedback):
        features[:, group] = found
    return features


def features_on_scenes(
    scenes: Sequence[Scene],
    flat_indices: np.ndarray,
    recipe: Recipe,
    engine: Engine,
    feedback: Feedback,
) -> np.ndarray:
    """As `features_at`, with flat indices that tell their scenes."""
    features = np.empty((recipe.feature_count(len(scenes[0].image.positions)), len(flat_indices)))
    for scene, own, local in by_scene(scenes, flat_indices):
        features[:, own] = features_at(scene.image, local, recipe, engine, feedback)
    return features


def predict_at(
    image: Image,
    flat_indices: np.ndarray,
    model: Model,
    probabilities: bool,
    engine: Engine,
    feedback: Feedback,
) -> Iterator[tuple[np.ndarray, Prediction]]:
    """As the map has them. Each part comes with its places among the rising `flat_indices`."""
    image, recipe = prepared(image, model.recipe, flat_indices, engine, feedback)
    model = replace(model, recipe=recipe)

    def predict(block: Block, rows: np.ndarray, columns: np.ndarray) -> Prediction:
        wanted = np.zeros(block.trim(block.valid).shape, bool)
        wanted[rows, columns] = True
        return predict_block(block, model, wanted, probabilities)

    return _around(image, flat_indices, recipe, predict, engine, feedback)


def _around(
    image: Image,
    flat_indices: np.ndarray,
    recipe: Recipe,
    function: Callable[[Block, np.ndarray, np.ndarray], Result],
    engine: Engine,
    feedback: Feedback,
) -> Iterator[tuple[np.ndarray, Result]]:
    """`function` of a block around each group of the pixels, and of their places in it."""
    image = image.uncropped()  # an area's border must not change a pixel's neighbours
    rows, columns = np.divmod(flat_indices, image.grid.width)
    size = recipe.bytes_per_pixel(len(image.positions))
    layout = engine.label_layout(image, recipe.reach, size)
    groups, parts = {}, {}
    for group in layout.group(columns, rows):
        y, x = rows[group], columns[group]
        part = Window.between(x.min(), y.min(), x.max() + 1, y.max() + 1)
        window = layout[next(layout.touching(part))]
        groups[window], parts[window] = group, part.snapped(recipe.cell)
    read = part_reader(image, layout, parts, recipe.reach)

    def visit(reader: ImageReader, window: Window) -> Result:
        group, part = groups[window], parts[window]
        return function(read(reader, window), rows[group] - part.row, columns[group] - part.column)

    return zip(groups.values(), engine.map_jobs(image, visit, list(groups), feedback))
