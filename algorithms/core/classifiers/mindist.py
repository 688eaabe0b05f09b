"""Minimum distance to the class means."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...common.i18n import tr
from ..bands import common_scale
from ..statistics.covariance import class_means, pooled_variances
from .base import Training
from .nearest_mean import NearestMean


@dataclass(eq=False)
class MinimumDistance(NearestMean):
    method = "mindist"

    standardise: str = "auto"

    @staticmethod
    def title() -> str:
        return tr("Minimum distance")

    @staticmethod
    def summary() -> str:
        return tr("the nearest class mean")

    def fit(self, training: Training) -> None:
        pixels, labels = training.pixels, training.labels
        scale = common_scale(pixels, self.standardise, training.feedback)
        # One spread for all bands leaves the nearest mean as it is, and calibrates probabilities.
        spread = np.sqrt(np.mean(pooled_variances(pixels, labels) / scale**2))
        self._store(training, class_means(pixels, labels), np.diag(1 / (scale * spread)))
