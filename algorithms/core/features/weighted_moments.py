"""The features of `wps`: the mean and spread of similar neighbours. The weights are our own."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..models.estimator import Shapes
from ..statistics.covariance import pooled_variances
from .neighbourhood import WindowRecipe, Windows

_SIMILAR = 1.5  # within-class deviations; a neighbour across an edge lies far beyond
_SPREAD_FLOOR = 0.1


@dataclass(eq=False)
class WeightedMoments(WindowRecipe):
    name = "weighted_moments"

    def feature_count(self, bands: int) -> int:
        return 2 * bands

    def array_shapes(self, features: int, classes: int) -> Shapes:
        return {"spreads": (features,)}

    def is_consistent(self) -> bool:
        return bool((self.arrays["spreads"] > 0).all())

    def fit(self, pixels: np.ndarray, labels: np.ndarray) -> None:
        self.arrays["spreads"] = np.sqrt(pooled_variances(pixels, labels))

    def _describe(self, windows: Windows) -> np.ndarray:
        spreads = self.arrays["spreads"].astype(windows.centre.dtype)
        mean, deviation = windows.moments(1 / (2 * _SIMILAR**2 * len(spreads) * spreads**2))
        return np.vstack([mean, np.log(deviation + _SPREAD_FLOOR * spreads[:, None])])
