"""Tests a method on labelled pixels that it was not trained on."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...common.feedback import Feedback
from ...core.assessment.findings import Validation
from ...core.assessment.folds import NEVER_TESTED, assign_folds, random_halves
from ...core.assessment.matrix import ErrorMatrix
from ...core.assessment.separation import far_enough
from ...core.classes.coding import choose_coding
from ...core.classifiers.method import Method
from ...core.models.model import Model
from ..engine.engine import Engine
from ..models.training import TrainingSet
from .holdout import distances_to_tested

PROTOCOLS = ("rois", "pixels")
DEFAULT_FOLDS = 5
_SHUFFLED_PIXELS = 2000


@dataclass(frozen=True)
class ValidationOptions:
    protocol: str = PROTOCOLS[0]
    folds: int = DEFAULT_FOLDS
    with_importance: bool = False


def validate(
    training: TrainingSet,
    method: Method,
    options: ValidationOptions,
    engine: Engine,
    feedback: Feedback,
) -> Validation:
    """Each round fits the recipe and the classifier anew."""
    samples = training.samples
    labels, bands = samples.pixels.labels, len(samples.pixels.values)
    unit, groups = training.holdout(engine, feedback)
    if options.protocol == "pixels":
        unit, reach = "pixels", 0  # they are neighbours on purpose
        rounds = [random_halves(labels, groups != NEVER_TESTED, training.options.seed)]
    else:
        reach = method.recipe.reach
        folds = assign_folds(groups, labels, options.folds, training.options.seed)
        rounds = [(folds != fold, folds == fold) for fold in range(options.folds)]
    rounds = [(trains, tests) for trains, tests in rounds if tests.any()]

    predicted, lost = np.full(len(labels), -1), np.zeros(bands)
    too_near: set[int] = set()
    for number, (trains, tests) in enumerate(rounds):
        feedback.stop_if_cancelled()
        kept = trains
        if reach:
            distances = distances_to_tested(training.scenes, samples, tests, reach)
            kept = far_enough(trains, labels, distances, reach)
            too_near.update(labels[kept & (distances <= reach)].tolist())
        model = training.fit(method, engine, feedback.muted(), kept)
        features = training.features(model.recipe, tests, engine, feedback.muted())
        predicted[tests] = _predict(model, features, feedback)
        if options.with_importance:
            anywhere = np.random.default_rng(number).choice(len(labels), _SHUFFLED_PIXELS)
            donors = training.features(model.recipe, anywhere, engine, feedback.muted())
            lost += tests.sum() * _importance(
                model, features, labels[tests], donors, bands, feedback
            )
        feedback.progress((number + 1) / len(rounds))

    tested = predicted >= 0
    classes = choose_coding(samples.classes, bool((predicted == len(samples.classes)).any())).legend
    matrix = ErrorMatrix.of(tuple(classes), predicted[tested], labels[tested])
    untested = np.flatnonzero(matrix.reference[: len(samples.classes)] == 0)
    matrix = replace(matrix, untested=tuple(untested.tolist()))
    importance = lost / tested.sum() if options.with_importance and rounds else None
    near = tuple(samples.classes[label] for label in sorted(too_near))
    return Validation(unit, len(rounds), matrix, importance, not samples.is_complete, reach, near)


def _predict(model: Model, features: np.ndarray, feedback: Feedback) -> np.ndarray:
    found = []
    for part in np.array_split(features, features.shape[1] // 2**14 + 1, axis=1):
        feedback.stop_if_cancelled()
        found.append(model.predict(part).indices)
    return np.concatenate(found)


def _importance(
    model: Model,
    features: np.ndarray,
    labels: np.ndarray,
    donors: np.ndarray,
    bands: int,
    feedback: Feedback,
) -> np.ndarray:
    """The accuracy lost when one band's features are replaced by those of random `donors`.

    Shuffling a fold within itself would not do, because it may hold a single class.
    """
    chosen = np.random.default_rng(0).choice(len(labels), donors.shape[1])
    features, labels = features[:, chosen], labels[chosen]
    whole, scores = np.mean(_predict(model, features, feedback) == labels), []
    for band in range(bands):
        shuffled = model.recipe.with_band_of(features, donors, band, bands)
        scores.append(np.mean(_predict(model, shuffled, feedback) == labels))
    return whole - np.array(scores)
