"""From a training set to the cause of each pair's confusion."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...common.feedback import Feedback
from ...core.advice.advice import Advice, sentence_for
from ...core.featurespace.overlap import ClassPair
from ..engine.engine import Engine
from ..models.training import TrainingSet


def diagnose(
    training: TrainingSet,
    pairs: Sequence[ClassPair],
    uses_context: bool,
    engine: Engine,
    feedback: Feedback,
) -> list[Advice]:
    """At most one for each pair, and first the one that is most worth acting on."""
    groups, samples = training.holdout(engine, feedback).groups, training.samples
    counts = {
        entry: len(np.unique(groups[samples.pixels.labels == label]))
        for label, entry in enumerate(samples.classes)
    }
    found = []
    for pair in pairs:
        if pair.overlap >= 0.1 and {pair.first, pair.second} <= set(counts):
            subject, other = sorted((pair.first, pair.second), key=counts.__getitem__)
            cause = "few_rois" if counts[subject] < 3 else "inseparable"
            found.append(
                Advice(cause, subject, other, sentence=sentence_for(cause, subject, other))
            )
    return found
