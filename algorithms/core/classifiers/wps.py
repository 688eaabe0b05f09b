"""Weighted Pixel Statistics, after Villalón-Turrubiates. The weighting rule is our own."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...common.i18n import tr
from ..covariance import pooled_variances
from ..features.neighbourhood import Windows
from ..models.estimator import Shapes
from .base import Training
from .maxlike import MaximumLikelihood

_REACH = 1.5  # within-class deviations; a neighbour across an edge lies far beyond
_SPREAD_FLOOR = 0.1


@dataclass(eq=False)
class WeightedPixelStatistics(MaximumLikelihood):
    method = "wps"

    window: int = 3

    @staticmethod
    def title() -> str:
        return tr("Weighted pixel statistics")

    @staticmethod
    def summary() -> str:
        return tr(
            "maximum likelihood on the mean and spread of similar neighbours, which keeps edges"
        )

    def feature_count(self, bands: int) -> int:
        return bands if self.window == 1 else 2 * bands

    def array_shapes(self, features: int, classes: int) -> Shapes:
        bands = features // self.feature_count(1)
        return {**super().array_shapes(features, classes), "spreads": (bands,)}

    def is_consistent(self) -> bool:
        return bool((self.arrays["spreads"] > 0).all())

    def fit_features(self, training: Training) -> None:
        self.arrays["spreads"] = np.sqrt(pooled_variances(training.pixels, training.labels))

    def _describe(self, windows: Windows) -> np.ndarray:
        if self.window == 1:
            return windows.centre
        spreads = self.arrays["spreads"].astype(windows.centre.dtype)
        mean, deviation = windows.moments(1 / (2 * _REACH**2 * len(spreads) * spreads**2))
        return np.vstack([mean, np.log(deviation + _SPREAD_FLOOR * spreads[:, None])])
