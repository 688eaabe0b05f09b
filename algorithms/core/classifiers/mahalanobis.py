"""Mahalanobis distance with the pooled covariance."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...common.i18n import tr
from ..statistics.chisquare import upper_quantile
from ..statistics.covariance import class_means, pooled_covariance, whitening
from .base import Training
from .nearest_mean import NearestMean


@dataclass(eq=False)
class Mahalanobis(NearestMean):
    method = "mahalanobis"

    @staticmethod
    def title() -> str:
        return tr("Mahalanobis distance")

    @staticmethod
    def summary() -> str:
        return tr("the nearest class mean, allowing for one covariance that all classes share")

    def fit(self, training: Training) -> None:
        pixels, labels = training.pixels, training.labels
        covariance, shrunk = pooled_covariance(pixels, labels)
        if shrunk:
            training.feedback.warn(
                tr(
                    "There are too few different pixels for the number of bands, "
                    "so the pooled covariance was shrunk."
                )
            )
        self._store(training, class_means(pixels, labels), whitening(covariance)[0])
        if self.reject:
            self.arrays["limit"] = np.array(upper_quantile(self.reject, len(pixels)))
