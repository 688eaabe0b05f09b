"""From an image, with or without labels, to a model."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ...common.blas import single_threaded_blas
from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.assessment.findings import Fitted
from ...core.bands import informative_bands
from ...core.classes.legend import Label
from ...core.classifiers.base import Training, TrainingContext
from ...core.classifiers.method import Method
from ...core.classifiers.priors import class_priors
from ...core.classifiers.subclasses import with_subclasses
from ...core.clusterers.base import Clusterer
from ...core.clusterers.legend import cluster_legend
from ...core.features.base import Recipe
from ...core.features.pretrained.weights import Weights
from ...core.models.model import Model
from ...core.samples import Samples
from ..assessment.holdout import Holdout, holdout_groups
from ..engine.engine import Engine
from ..image.image import Image
from ..labels.sampling import DEFAULT_SAMPLES_PER_CLASS
from ..labels.scenes import Scene, like_the_first, sample_scenes
from ..survey import survey_scene, without_empty_bands
from .context_training import ContextTraining, DescribedScenes
from .features import features_on_scenes


@dataclass(frozen=True)
class TrainingOptions:
    samples_per_class: int = DEFAULT_SAMPLES_PER_CLASS
    seed: int = 0
    prior_rule: str = "auto"
    prior_weights: Sequence[Sequence[Label]] = ()
    subclasses: int = 1
    pretrained: Weights | None = None


@dataclass(eq=False)
class TrainingSet:
    scenes: Sequence[Scene]  # with only the bands that carry information
    chosen: tuple[int, ...]  # the positions of the first one's bands that were asked for
    samples: Samples
    priors: np.ndarray | None
    options: TrainingOptions
    described: DescribedScenes = field(default_factory=DescribedScenes)
    _context: ContextTraining | None = None
    _holdout: Holdout | None = None

    def fit(
        self,
        method: Method,
        engine: Engine,
        feedback: Feedback,
        subset: np.ndarray | None = None,
    ) -> Model:
        """`subset` must hold some of every class."""
        pixels, classes, image = self.samples.pixels, self.samples.classes, self.scenes[0].image
        used = slice(None) if subset is None else subset
        values, labels = pixels.values[:, used], pixels.labels[used]
        recipe, classifier = method.unfitted()
        bands = image.model_bands(self.chosen, values)
        if recipe.sees_scene:
            recipe, training = self._with_context(subset, engine, feedback)
            bands = replace(bands, pixel_size=image.pixel_size)
        else:
            recipe.fit(values, labels)
            features = self.features(recipe, used, engine, feedback.part(0, 0.3))
            training = self._training(features, labels, feedback.part(0.3, 1))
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

    def context(self, engine: Engine, feedback: Feedback) -> ContextTraining:
        """What `auto` sees of the samples and the scenes."""
        pixels, options = self.samples.pixels, self.options
        with self.described.lock:
            self._context = self._context or self.described.training(
                self.scenes, pixels, options.pretrained, options.seed, engine, feedback
            )
        return self._context

    def features(
        self, recipe: Recipe, subset: np.ndarray | slice, engine: Engine, feedback: Feedback
    ) -> np.ndarray:
        pixels = self.samples.pixels
        if recipe.is_identity:
            return pixels.values[:, subset]
        if self._context and recipe is self._context.recipe:
            return self._context.labelled[:, subset]
        flat_indices = pixels.flat_indices[subset]
        return features_on_scenes(self.scenes, flat_indices, recipe, engine, feedback)

    def _training(self, features: np.ndarray, labels: np.ndarray, feedback: Feedback) -> Training:
        names = [entry.name for entry in self.samples.classes]
        return Training(features, labels, names, self.priors, feedback, self.options.seed)

    def _with_context(
        self, subset: np.ndarray | None, engine: Engine, feedback: Feedback
    ) -> tuple[Recipe, Training]:
        """A `subset` goes without neighbours, since those may lie beside a tested ROI."""
        pixels = self.samples.pixels
        found, labels = self.context(engine, feedback.part(0, 0.7)), pixels.labels
        if subset is None:
            features = np.hstack([found.labelled, found.neighbours])
            used = np.concatenate([np.arange(len(labels)), found.origins[found.alike]])
        else:
            features, used = found.labelled[:, subset], np.flatnonzero(subset)
        is_used = np.isin(found.origins, used)
        context = TrainingContext(
            found.recipe.views(len(pixels.values)),
            self.holdout(engine, feedback).groups[used],
            len(labels),
            found.scene,
            found.beside[:, is_used],
            labels[found.origins[is_used]],
        )
        training = self._training(features, labels[used], feedback.part(0.7, 1))
        return found.recipe, replace(training, context=context)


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
