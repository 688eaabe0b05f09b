"""A fitted classifier or compressor, with all that is needed to apply it to another scene."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, cast

import numpy as np

from ..arithmetic import first_equal
from ..bands import Band, pixels_at
from ..classes.coding import ClassCoding, choose_coding
from ..classes.legend import LandClass
from ..classifiers.auto.block_scores import predict_with_context
from ..classifiers.auto.experts import WeightedExperts
from ..classifiers.base import Classifier, Prediction
from ..compression import Compressor
from ..features.base import Bands, Recipe
from ..features.context.recipe import Context
from .estimator import Kind
from .scene_profile import SceneProfile
from .training_profile import TrainingProfile


@dataclass(frozen=True)
class ModelBands:
    source: tuple[Band, ...]  # every band of the training image
    chosen: tuple[int, ...]  # positions in `source` that the user asked for
    used: tuple[int, ...]  # those of them that were not empty, constant or repeated
    ranges: np.ndarray  # (used, 2) lowest and highest training value
    resolution: float | None = None  # metres, if the pixels were averaged for the training
    profile: SceneProfile | None = None
    pixel_size: float | None = None  # metres, if the features depend on it

    @property
    def needed(self) -> list[Band]:
        return [self.source[position] for position in self.used]


@dataclass(frozen=True)
class Model:
    estimator: Classifier
    classes: tuple[LandClass, ...]
    bands: ModelBands
    validation: Mapping[str, Any] = field(default_factory=dict)
    legend: tuple[LandClass, ...] = ()  # a fixed one, which may have classes that were not learned
    parent_classes: tuple[int, ...] = ()  # if the estimator knows subclasses, the class of each
    recipe: Recipe = field(default_factory=Bands)  # makes the features that `predict` takes
    training_profile: TrainingProfile | None = None  # for novelty; older files have none

    @property
    def kind(self) -> Kind:
        return self.estimator.kind

    @property
    def coding(self) -> ClassCoding:
        whole = choose_coding(self.legend or self.classes, self.estimator.may_leave_unclassified)
        return whole.of_only(self.classes)

    def predict(self, features: np.ndarray, probabilities: bool = False) -> Prediction:
        """With subclasses merged: a class is as likely as all of its own together."""
        if not self.parent_classes:
            return self.estimator.predict(features, probabilities)
        parts, shares = self.estimator.predict(features, True)
        merged = np.zeros((len(self.classes), len(parts)), np.float32)
        for parent, own in zip(self.parent_classes, cast(np.ndarray, shares)):
            merged[parent] += own
        indices = first_equal(merged, merged.max(axis=0))
        indices[parts == len(self.parent_classes)] = len(self.classes)
        return Prediction(indices, merged if probabilities else None)

    def predict_spectra(self, pixels: np.ndarray, probabilities: bool = False) -> Prediction:
        """What `pixels` (bands, n) alone say. The recipe is the identity, or sees the scene."""
        if isinstance(self.estimator, WeightedExperts) and isinstance(self.recipe, Context):
            return self.estimator.predict_spectra(self.recipe.spectra(pixels), probabilities)
        return self.predict(pixels, probabilities)

    def predict_block(
        self, values: np.ndarray, valid: np.ndarray, wanted: np.ndarray, probabilities: bool
    ) -> Prediction:
        """The `wanted` pixels of a block whose `values` and `valid` have the recipe's halo."""
        if isinstance(self.estimator, WeightedExperts) and isinstance(self.recipe, Context):
            block = values, valid, wanted
            return predict_with_context(self.estimator, self.recipe, *block, probabilities)
        return self.predict(pixels_at(self.recipe.transform(values, valid), wanted), probabilities)


@dataclass(frozen=True)
class Compression:
    classes: ClassVar[tuple[LandClass, ...]] = ()
    legend: ClassVar[tuple[LandClass, ...]] = ()
    parent_classes: ClassVar[tuple[int, ...]] = ()
    recipe: ClassVar[Recipe] = Bands()
    kind: ClassVar[Kind] = Compressor.kind

    estimator: Compressor
    bands: ModelBands
    validation: Mapping[str, float]

    @property
    def rmse(self) -> float:
        return self.validation["rmse"]

    @property
    def component_error(self) -> float:
        """The step in a component that changes the bands by about as much as compressing did."""
        return self.rmse / float(np.linalg.norm(self.estimator.decoder.linear, 2) or 1)

    @property
    def fingerprint(self) -> str:
        """Stored with components, since another model would decode them into nonsense."""
        weights = self.estimator.decoder.linear.astype("<f4")
        return hashlib.sha256(weights.tobytes()).hexdigest()[:16]
