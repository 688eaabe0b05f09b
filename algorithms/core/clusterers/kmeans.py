"""k-means."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...common.feedback import Feedback
from ...common.i18n import tr
from .base import CentreClusterer
from .lloyd import k_means


@dataclass(eq=False)
class KMeans(CentreClusterer):
    method = "kmeans"

    @staticmethod
    def title() -> str:
        return tr("k-means")

    @staticmethod
    def summary() -> str:
        return tr("the given number of compact clusters")

    def _centres(
        self, points: np.ndarray, rng: np.random.Generator, feedback: Feedback
    ) -> np.ndarray:
        return k_means(points, self.clusters, rng, feedback)
