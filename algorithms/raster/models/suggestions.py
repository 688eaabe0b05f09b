"""Where on the image to draw the next ROI."""

from __future__ import annotations

from typing import cast

import numpy as np

from ...common.feedback import Feedback
from ...core.assessment.separation import distances_to
from ...core.classifiers.auto.experts import WeightedExperts
from ...core.classifiers.suggestions import SPACING, Candidates, where_next
from ...core.featurespace.unexplored import find_unexplored
from ...core.models.model import Model
from ...core.samples import random_keys
from ...core.statistics.lloyd import sums_by_label
from ..engine.engine import Engine
from .features import features_on_scenes
from .training import TrainingSet

_MOST_ROIS = 500


def suggest_places(
    training: TrainingSet,
    model: Model,
    count: int,
    engine: Engine,
    feedback: Feedback,
    likely: int | None = None,
) -> np.ndarray:
    """Up to `count` flat indices on the first scene's grid, the best first.

    With `likely`, an index into the model's classes, they are places for another ROI of that one.
    """
    context, labelled = training.context(engine, feedback), training.samples.pixels
    groups, grid = training.holdout(engine, feedback).groups, training.scenes[0].image.grid
    is_first = context.sample.flat_indices < grid.window.size
    sample, scene = context.sample.take(is_first), context.scene[:, is_first]
    means, labels = _roi_means(context.labelled, labelled.labels, groups)
    if isinstance(model.estimator, WeightedExperts):
        features, points = scene, model.estimator.embedded(np.hstack([scene, means]))
    else:
        features = sample.values
        if not model.recipe.is_identity:
            places, recipe = sample.flat_indices, model.recipe
            features = features_on_scenes(training.scenes, places, recipe, engine, feedback)
        spectral = context.recipe.views(len(sample.values))[0].emphasis
        points = np.hstack([scene, means])[: len(spectral)].T * spectral
    positions = np.array(np.divmod(sample.flat_indices, grid.width))
    drawn = np.divmod(labelled.flat_indices[labelled.flat_indices < grid.window.size], grid.width)
    candidates = Candidates(
        points[: -len(labels)],
        cast(np.ndarray, model.predict(features, True).probabilities),
        find_unexplored(sample.values, labelled, groups, feedback).regions_of(sample.values),
        context.recipe.roughness_of(scene),
        positions,
        distances_to(np.array(drawn), positions, SPACING),
    )
    chosen = where_next(candidates, points[-len(labels) :], labels, count, feedback, likely)
    return sample.flat_indices[chosen]


def _roi_means(
    features: np.ndarray, labels: np.ndarray, groups: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The mean `features` (features, rois) and the class of each ROI, or of some if many."""
    keys = groups * (labels.max() + 1) + labels
    _, firsts, rois = np.unique(keys, return_index=True, return_inverse=True)
    sums, sizes = sums_by_label(features.T, rois, len(firsts))
    kept = np.argsort(random_keys(firsts, 0))[:_MOST_ROIS]
    return sums[kept].T / sizes[kept], labels[firsts[kept]]
