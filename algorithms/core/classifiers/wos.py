"""Weighted Order Statistics, the baseline of Weighted Pixel Statistics. The rule is our own."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...common.i18n import tr
from ..covariance import class_means, pooled_variances
from ..features.neighbourhood import Windows
from ..models.estimator import Shapes
from .base import Training
from .nearest_mean import NearestMean


@dataclass(eq=False)
class WeightedOrderStatistics(NearestMean):
    method = "wos"

    window: int = 3
    tolerance: float = 3.0  # within-class standard deviations of the median

    @staticmethod
    def title() -> str:
        return tr("Weighted order statistics")

    @staticmethod
    def summary() -> str:
        return tr("the nearest class mean to a weighted median of one band; a baseline for wps")

    @property
    def may_leave_unclassified(self) -> bool:
        return True

    @property
    def uses_features(self) -> bool:
        return True

    def feature_count(self, bands: int) -> int:
        return 1

    def features_of_band(self, band: int, bands: int) -> slice:
        return slice(None) if band == self.arrays["band"] else slice(0)

    def array_shapes(self, features: int, classes: int) -> Shapes:
        return {**super().array_shapes(features, classes), "band": ()}

    def restore(self, arrays: dict[str, np.ndarray], bands: int, classes: int) -> None:
        super().restore(arrays, bands, classes)
        if not 0 <= arrays["band"] < bands:
            raise ValueError("no such band")

    def fit_features(self, training: Training) -> None:
        """The band on which the nearest mean gets most training pixels right."""
        pixels, labels = training.pixels, training.labels
        weights = 1 / np.bincount(labels)[labels]
        scores = []
        for values, means in zip(pixels, class_means(pixels, labels).T):
            order = np.argsort(means)
            nearest = order[np.searchsorted((means[order][1:] + means[order][:-1]) / 2, values)]
            scores.append(weights[nearest == labels].sum())
        self.arrays["band"] = np.array(np.argmax(scores))

    def features(
        self,
        values: np.ndarray,
        valid: np.ndarray,
        flat_indices: np.ndarray | None = None,
    ) -> np.ndarray:
        return super().features(values[int(self.arrays["band"])][None], valid, flat_indices)

    def _describe(self, windows: Windows) -> np.ndarray:
        """The centre counts three times. Of two middle values, the lower is taken."""
        others = [np.where(valid > 0, values[0], np.inf) for values, valid in windows.neighbours()]
        ordered = np.sort(np.column_stack([*others, *[windows.centre[0]] * 3]), axis=1)
        middle = (np.isfinite(ordered).sum(axis=1) - 1) // 2
        return ordered[np.arange(len(ordered)), middle][None]

    def fit(self, training: Training) -> None:
        spread = np.sqrt(pooled_variances(training.pixels, training.labels))
        self._store(training, class_means(training.pixels, training.labels), np.diag(1 / spread))
        if not self.reject:
            self.arrays["limit"] = np.array(self.tolerance**2)

    @property
    def _rejects(self) -> bool:
        return True
