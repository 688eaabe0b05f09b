"""A scene as a model sees it: an image of the leading components of the model's features."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...common.blas import single_threaded_blas
from ...common.feedback import Feedback
from ...core.affine import AffineMap
from ...core.bands import Band
from ...core.classifiers.auto.experts import WeightedExperts
from ...core.features.base import Recipe
from ...core.features.context.spectrum import leading_axes
from ...core.models.model import Model
from ..engine.engine import Engine
from ..grid.grid import Window
from ..image.image import Image
from ..image.reader import ImageReader
from ..image.source_reader import Patch
from ..models.features import features_at, prepared
from ..models.scene_sample import sample_places
from ..survey import SceneSample, sample_scene

_COMPONENTS = 24
_SAMPLE_PIXELS = 20_000
_SAMPLE_VALUES = 2**23


@dataclass(eq=False)
class _Components:
    source: Image
    bands: list[Band]
    reach: int
    recipe: Recipe
    mixture: AffineMap

    def read(self, reader: ImageReader, window: Window) -> Patch:
        cells = window.snapped(self.recipe.cell)
        block, recipe = reader.read(cells, self.reach), self.recipe.at(cells.row, cells.column)
        layers = recipe.mixed(block.values, block.valid, self.mixture)
        rows, columns = window.within(cells)
        return Patch(layers[:, rows, columns], block.trim(block.valid)[rows, columns])


def as_model_sees(
    image: Image, model: Model, seed: int, engine: Engine, feedback: Feedback
) -> SceneSample:
    """`image` must have the model's bands."""
    if model.recipe.is_identity:
        return SceneSample(image, sample_scene(image, engine, feedback, seed), seed)
    source, recipe = prepared(image.uncropped(), model.recipe, None, engine, feedback.part(0, 0.7))
    count = min(_SAMPLE_PIXELS, _SAMPLE_VALUES // model.recipe.feature_count(len(image.positions)))
    places = sample_places(image, count, seed, engine, feedback.muted())
    features = features_at(image, places.flat_indices, model.recipe, engine, feedback.part(0.7, 1))
    middle, scale = features.mean(axis=1), _importance(model, features)
    with single_threaded_blas():
        scaled = (features - middle[:, None]) * scale[:, None]
        variances, axes = leading_axes(scaled, _COMPONENTS)
        axes = axes[: max(np.count_nonzero(variances > 1e-9 * variances[0]), 1)]
        mixture, pixels = AffineMap(axes * scale, -axes @ (scale * middle), middle), axes @ scaled
    bands = [Band(number, f"F{number + 1}") for number in range(len(axes))]
    derived = _Components(source, bands, recipe.reach, recipe, mixture)
    return SceneSample(replace(image, derived=derived), pixels, seed, places.values.astype(float))


def _importance(model: Model, features: np.ndarray) -> np.ndarray:
    """For `auto`, each feature's scale in its expert, by that expert's weight."""
    if isinstance(experts := model.estimator, WeightedExperts):
        weights = np.sqrt(experts.reliance)
        return np.concatenate([e.scale * weight for e, weight in zip(experts.experts, weights)])
    spreads = features.std(axis=1)
    return 1 / np.where(spreads > 0, spreads, 1)
