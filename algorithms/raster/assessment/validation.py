"""Tests a method on labelled pixels that it was not trained on."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ...common.feedback import Feedback
from ...core.assessment.findings import Validation
from ...core.assessment.folds import NEVER_TESTED, assign_folds, random_halves
from ...core.assessment.held_out import HeldOutChances, right_by_position
from ...core.assessment.matrix import ErrorMatrix
from ...core.assessment.separation import far_enough
from ...core.classes.coding import choose_coding
from ...core.classifiers.base import Prediction
from ...core.classifiers.method import Method
from ...core.features.base import Bands
from ...core.models.model import Model
from ..engine.engine import Engine
from ..models.training import TrainingSet
from .holdout import distances_to_tested, places_of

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
    """Each round fits anew all that learns from labels, the weights of `auto`'s experts too."""
    samples, sees_scene = training.samples, method.recipe.sees_scene
    labels, bands = samples.pixels.labels, len(samples.pixels.values)
    unit, groups, rois = training.holdout(engine, feedback)
    if options.protocol == "pixels":
        unit, reach = "pixels", 0  # they are neighbours on purpose
        rounds = [random_halves(labels, groups != NEVER_TESTED, training.options.seed)]
    else:
        reach = method.recipe.holdout_gap
        folds = assign_folds(groups, labels, options.folds, training.options.seed)
        rounds = [(folds != fold, folds == fold) for fold in range(options.folds)]
    rounds = [(trains, tests) for trains, tests in rounds if tests.any()]

    predicted, lost, located = np.full(len(labels), -1), np.zeros(bands), 0.0
    chances = HeldOutChances(labels)
    places = places_of(training.scenes, samples) if sees_scene else np.empty((0, 2))
    too_near: set[int] = set()
    for number, (trains, tests) in enumerate(feedback.each(rounds)):
        kept = trains
        if reach:
            distances = distances_to_tested(training.scenes, samples, tests, reach)
            kept = far_enough(trains, labels, distances, reach)
            too_near.update(labels[kept & (distances <= reach)].tolist())
        model = training.fit(method, engine, feedback.muted(), kept)
        features = training.features(model.recipe, tests, engine, feedback.muted())
        tested = np.flatnonzero(tests)
        for part in feedback.each(np.array_split(np.arange(len(tested)), len(tested) // 2**14 + 1)):
            predicted[tested[part]], shares = model.predict(features[:, part], sees_scene)
            if shares is not None:
                chances.record(tested[part], shares)
        if sees_scene:
            located += len(tested) * right_by_position(places, labels, kept, tests)
        if options.with_importance:
            lost += len(tested) * _importance(training, model, tested, number, engine, feedback)
        feedback.progress((number + 1) / len(rounds))

    tested = np.flatnonzero(predicted >= 0)
    classes = choose_coding(samples.classes, bool((predicted == len(samples.classes)).any())).legend
    matrix = ErrorMatrix.of(tuple(classes), predicted[tested], labels[tested])
    untested = np.flatnonzero(matrix.reference[: len(samples.classes)] == 0)
    matrix = replace(matrix, untested=tuple(untested.tolist()))
    importance = lost / len(tested) if options.with_importance and rounds else None
    near = tuple(samples.classes[label] for label in sorted(too_near))
    found = Validation(unit, len(rounds), matrix, importance, not samples.is_complete, reach, near)
    found = replace(found, predicted=predicted)
    if not (sees_scene and rounds):
        return found
    ids = getattr(training.scenes[0].labels, "ids", ())
    suspects = chances.suspects(groups if rois is None else rois, ids, samples.classes, places)
    return replace(found, by_position=located / len(tested), suspects=tuple(suspects))


def _importance(
    training: TrainingSet,
    model: Model,
    tested: np.ndarray,
    seed: int,
    engine: Engine,
    feedback: Feedback,
) -> np.ndarray:
    """The accuracy lost when one band's features are replaced by those of random pixels.

    Shuffling a fold within itself would not do, because it may hold a single class.
    """
    recipe = model.recipe
    predict: Callable[[np.ndarray], Prediction] = model.predict
    if recipe.sees_scene:  # its features mix the bands, so the spectrum alone is judged
        recipe, predict = Bands(), model.predict_spectra
    labels, bands = training.samples.pixels.labels, len(training.samples.pixels.values)
    chosen = np.random.default_rng(0).choice(tested, _SHUFFLED_PIXELS)
    anywhere = np.random.default_rng(seed).choice(len(labels), _SHUFFLED_PIXELS)
    features, donors = (
        training.features(recipe, each, engine, feedback.muted()) for each in (chosen, anywhere)
    )
    whole, scores = np.mean(predict(features).indices == labels[chosen]), []
    for band in feedback.each(range(bands)):
        shuffled, own = features.copy(), recipe.features_of_band(band, bands)
        shuffled[own] = donors[own]
        scores.append(np.mean(predict(shuffled).indices == labels[chosen]))
    return whole - np.array(scores)
