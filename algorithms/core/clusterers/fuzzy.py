"""Fuzzy c-means, with the usual exponent of 2."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...common.feedback import Feedback
from ...common.i18n import tr
from ..classifiers.base import Prediction
from ..statistics.lloyd import k_means, squared_distances
from .base import CentreClusterer

_ROUNDS = 200
_CHUNK = 8192


@dataclass(eq=False)
class FuzzyCMeans(CentreClusterer):
    method = "fuzzy"

    @staticmethod
    def title() -> str:
        return tr("Fuzzy c-means")

    @staticmethod
    def summary() -> str:
        return tr("every pixel belongs in part to every cluster, as the confidence shows")

    def predict(self, pixels: np.ndarray, probabilities: bool = False) -> Prediction:
        """The probabilities are the memberships."""
        indices = super().predict(pixels).indices
        if not probabilities:
            return Prediction(indices, None)
        means, whitening = self.arrays["means"], self.arrays["whitening"]
        shares = np.empty((len(means), len(indices)), np.float32)
        for start in range(0, len(indices), _CHUNK):
            points = (pixels[:, start : start + _CHUNK].T - means[0]) @ whitening.T
            shares[:, start : start + _CHUNK] = _memberships(
                points, (means - means[0]) @ whitening.T
            ).T
        return Prediction(indices, shares)

    def _centres(
        self, points: np.ndarray, rng: np.random.Generator, feedback: Feedback
    ) -> np.ndarray:
        centres = k_means(points, self.clusters, rng, feedback)
        for _ in feedback.each(range(_ROUNDS)):
            weights = np.square(_memberships(points, centres))
            centres, before = weights.T @ points / weights.sum(axis=0)[:, None], centres
            if np.abs(centres - before).max() < 1e-3:
                break
        return centres


def _memberships(points: np.ndarray, centres: np.ndarray) -> np.ndarray:
    closeness = 1 / (squared_distances(points, centres) + 1e-12)
    return closeness / closeness.sum(axis=1, keepdims=True)
