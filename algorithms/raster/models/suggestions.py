"""Where on the image to draw the next ROI."""

from __future__ import annotations

from typing import cast

import numpy as np

from ...common.feedback import Feedback
from ...core.classifiers.suggestions import where_next
from ...core.classifiers.uncertainty import uncertainty
from ...core.models.model import Model
from ..engine.engine import Engine
from .features import features_on_scenes
from .training import TrainingSet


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
    found = training.context(engine, feedback)
    places, features = found.sample.flat_indices, found.scene
    if not model.recipe.sees_scene:
        features = features_on_scenes(training.scenes, places, model.recipe, engine, feedback)
    shares = cast(np.ndarray, model.predict(features, True).probabilities)
    wanted = uncertainty(shares)[1] if likely is None else shares[likely]
    known = training.samples.pixels.values
    return places[where_next(found.sample.values.astype(float), wanted, known, count, feedback)]
