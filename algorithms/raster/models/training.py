"""From an image, with or without labels, to a model."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ...common.blas import single_threaded_blas
from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.assessment.findings import Fitted
from ...core.bands import informative_bands
from ...core.classes.legend import Label
from ...core.classifiers.base import Training
from ...core.classifiers.method import Method
from ...core.classifiers.priors import class_priors
from ...core.classifiers.subclasses import with_subclasses
from ...core.clusterers.base import Clusterer
from ...core.clusterers.legend import cluster_legend
from ...core.features.base import Recipe
from ...core.models.model import Model
from ...core.samples import Samples, concatenate
from ..assessment.holdout import Holdout, holdout_groups
from ..engine.engine import Engine
from ..image.image import Image
from ..labels.sampling import DEFAULT_SAMPLES_PER_CLASS
from ..labels.scenes import Scene, by_scene, like_the_first, on_scene, sample_scenes
from ..survey import survey_scene, without_empty_bands
from .features import features_at
from .scene_sample import sample_places

_SCENE_PIXELS = 4000


@dataclass(frozen=True)
class TrainingOptions:
    samples_per_class: int = DEFAULT_SAMPLES_PER_CLASS
    seed: int = 0
    prior_rule: str = "auto"
    prior_weights: Sequence[Sequence[Label]] = ()
    subclasses: int = 1


class _SceneFit(NamedTuple):
    """What a recipe that sees the scene gives, whichever pixels are trained on."""

    recipe: Recipe
    features: np.ndarray  # (features, n) of all the samples
    scene: np.ndarray  # (features, m)


@dataclass(eq=False)
class TrainingSet:
    scenes: Sequence[Scene]  # with only the bands that carry information
    chosen: tuple[int, ...]  # the positions of the first one's bands that were asked for
    samples: Samples
    priors: np.ndarray | None
    options: TrainingOptions
    _scene_fit: _SceneFit | None = None
    _holdout: Holdout | None = None

    def fit(
        self,
        method: Method,
        engine: Engine,
        feedback: Feedback,
        subset: np.ndarray | slice = slice(None),
    ) -> Model:
        """`subset` must hold some of every class."""
        pixels, classes, image = self.samples.pixels, self.samples.classes, self.scenes[0].image
        values, names = pixels.values[:, subset], [entry.name for entry in classes]
        labels, (recipe, classifier) = pixels.labels[subset], method.unfitted()
        bands = image.model_bands(self.chosen, values)
        if recipe.sees_scene:
            self._scene_fit = self._scene_fit or self._fit_scene(recipe, engine, feedback)
            recipe, bands = self._scene_fit.recipe, replace(bands, pixel_size=image.pixel_size)
        else:
            recipe.fit(values, labels)
        features = self.features(recipe, subset, engine, feedback.part(0, 0.3))
        training = Training(
            features, labels, names, self.priors, feedback.part(0.3, 1), self.options.seed
        )
        if self._scene_fit and recipe.sees_scene:
            groups, scene = self.holdout(engine, feedback).groups[subset], self._scene_fit.scene
            training = replace(
                training, views=recipe.views(len(values)), groups=groups, scene=scene
            )
        parent_classes: tuple[int, ...] = ()
        if self.options.subclasses > 1 and classifier.takes_subclasses:
            training, parent_classes = with_subclasses(training, self.options.subclasses)
        elif self.options.subclasses > 1:
            feedback.info(tr("This method fits classes of any shape, so it needs no subclasses."))
        classifier.fit(training)
        return Model(classifier, classes, bands, parent_classes=parent_classes, recipe=recipe)

    def holdout(self, engine: Engine, feedback: Feedback) -> Holdout:
        self._holdout = self._holdout or holdout_groups(
            self.scenes, self.samples, engine, feedback.muted()
        )
        return self._holdout

    def features(
        self, recipe: Recipe, subset: np.ndarray | slice, engine: Engine, feedback: Feedback
    ) -> np.ndarray:
        pixels = self.samples.pixels
        if recipe.is_identity:
            return pixels.values[:, subset]
        if self._scene_fit and recipe is self._scene_fit.recipe:
            return self._scene_fit.features[:, subset]
        return self._features_at(recipe, pixels.flat_indices[subset], engine, feedback)

    def _features_at(
        self, recipe: Recipe, flat_indices: np.ndarray, engine: Engine, feedback: Feedback
    ) -> np.ndarray:
        bands = len(self.samples.pixels.values)
        features = np.empty((recipe.feature_count(bands), len(flat_indices)))
        for scene, own, local in by_scene(self.scenes, flat_indices):
            features[:, own] = features_at(scene.image, local, recipe, engine, feedback)
        return features

    def _fit_scene(self, recipe: Recipe, engine: Engine, feedback: Feedback) -> _SceneFit:
        """Each scene counts by its size."""
        pixels, seed = self.samples.pixels, self.options.seed
        sizes = np.array([scene.image.extent.size for scene in self.scenes])
        counts = np.ceil(_SCENE_PIXELS * sizes / sizes.sum()).astype(int).tolist()
        places = [
            on_scene(number, sample_places(scene.image, count, seed, engine, feedback.muted()))
            for number, (scene, count) in enumerate(zip(self.scenes, counts))
        ]
        scene, chances = concatenate(places), 1 / np.bincount(pixels.labels)[pixels.labels]
        drawn = np.random.default_rng(seed).choice(
            len(chances), len(scene.labels) // 4 + 1, p=chances / chances.sum()
        )
        with single_threaded_blas():
            recipe.fit_scene(scene.values.astype(float), pixels.values[:, drawn])
        everywhere = np.concatenate([pixels.flat_indices, scene.flat_indices])
        features = self._features_at(recipe, everywhere, engine, feedback.part(0, 0.3))
        return _SceneFit(recipe, *np.split(features, [len(chances)], axis=1))


def gather_training(
    scenes: Sequence[Scene], options: TrainingOptions, engine: Engine, feedback: Feedback
) -> TrainingSet:
    (image, labels), *others = scenes
    if all(source.is_class_map for source in image.sources):
        message = tr("{name} is a class map: choose the image that it was made from.")
        raise UserError(message.format(name=image.name))
    chosen, image = image.positions, without_empty_bands(image, feedback)
    scenes = like_the_first([Scene(image, labels), *others], chosen, engine, feedback)
    sampling = options.samples_per_class, options.seed, engine
    samples = sample_scenes(scenes, *sampling, feedback)
    _refuse_single_class(samples)
    useful = informative_bands(samples.pixels.values, image.bands, feedback)
    if not useful:
        raise UserError(
            tr("All labelled pixels have the same values: check the bands and the nodata value.")
        )
    if len(useful) < len(image.positions):
        # Nodata in a band that was left out must not cost any pixels.
        scenes = [Scene(each.image.with_bands(useful), each.labels) for each in scenes]
        samples = sample_scenes(scenes, *sampling, feedback.muted())
    _log_class_sizes(samples, feedback)
    priors = class_priors(
        options.prior_rule, options.prior_weights, samples.classes, samples.totals
    )
    return TrainingSet(scenes, chosen, samples, priors, options)


def find_clusters(
    image: Image, clusterer: Clusterer, seed: int, engine: Engine, feedback: Feedback
) -> Fitted:
    """Fit `clusterer` on a sample of the whole scene."""
    clusterer.require_packages(fitting=True)
    scene = survey_scene(image, engine, feedback, seed, thorough=True)
    if not np.ptp(scene.pixels, axis=1).any():
        raise UserError(
            tr("All pixels have the same values: check the bands and the nodata value.")
        )
    with single_threaded_blas():  # so that the clusters do not depend on the number of cores
        clusterer.fit_sample(scene.pixels, seed, feedback)
    means = clusterer.arrays["means"]
    if len(means) < 2:
        raise UserError(
            tr("The pixels form only one cluster: check the bands and the nodata value.")
        )
    feedback.info(
        tr("Found {count} clusters in a sample of {pixels} pixels.").format(
            count=len(means), pixels=scene.pixels.shape[1]
        )
    )
    bands = scene.image.model_bands(image.positions, scene.pixels)
    model = Model(clusterer, cluster_legend(means, scene.image.bands), bands)
    return Fitted(model, scene.pixels, clusterer.predict(scene.pixels).indices)


def _refuse_single_class(samples: Samples) -> None:
    if len(samples.classes) < 2:
        raise UserError(
            tr(
                "Only one class ({name}) has valid pixels, and at least two are needed: "
                "add labels of another class, or check the class field or the training raster, "
                "in which 0 means no label."
            ).format(name=samples.classes[0].name)
        )


def _log_class_sizes(samples: Samples, feedback: Feedback) -> None:
    for entry, total, used in zip(
        samples.classes, samples.totals, np.bincount(samples.pixels.labels)
    ):
        if used < total:
            message = tr("Class {code}, {name}: {used} of {total} pixels, drawn at random")
        else:
            message = tr("Class {code}, {name}: {total} pixels")
        feedback.info(message.format(code=entry.code, name=entry.name, used=used, total=total))
