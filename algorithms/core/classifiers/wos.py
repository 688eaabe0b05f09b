"""Weighted Order Statistics, the baseline of Weighted Pixel Statistics. The rule is our own."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...common.i18n import tr
from ..statistics.covariance import class_means, pooled_variances
from .base import Training
from .nearest_mean import NearestMean


@dataclass(eq=False)
class WeightedOrderStatistics(NearestMean):
    method = "wos"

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

    def fit(self, training: Training) -> None:
        spread = np.sqrt(pooled_variances(training.pixels, training.labels))
        self._store(training, class_means(training.pixels, training.labels), np.diag(1 / spread))
        if not self.reject:
            self.arrays["limit"] = np.array(self.tolerance**2)

    @property
    def _rejects(self) -> bool:
        return True
