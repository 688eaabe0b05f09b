"""A mixture of Gaussians, fitted from the clusters of k-means."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...common.feedback import Feedback
from ...common.i18n import tr
from ..classifiers.maxlike import MaximumLikelihood
from ..statistics.lloyd import k_means, nearest
from .base import Clusterer
from .mixture import Mixture

_TOLERANCE = 1e-3


@dataclass(eq=False)
class GaussianMixture(Clusterer, MaximumLikelihood):
    method = "gmm"

    @staticmethod
    def title() -> str:
        return tr("Gaussian mixture")

    @staticmethod
    def summary() -> str:
        return tr("clusters of any size and slant, each a Gaussian")

    def fit_sample(self, pixels: np.ndarray, seed: int, feedback: Feedback) -> None:
        points, centre, scale = self._points(pixels, feedback)
        bands = points.shape[1]
        self._refuse_if_too_large(self.clusters, bands)
        centres = k_means(points, self.clusters, np.random.default_rng(seed), feedback)
        labels, distances = nearest(points, centres)
        spread = max(distances.mean() / bands, 1e-4)
        weights = (np.bincount(labels, minlength=len(centres)) + 1) / (len(labels) + len(centres))
        start = Mixture(weights, centres, np.tile(spread * np.eye(bands), (len(centres), 1, 1)))
        floor = 1e-3 * spread  # or a cluster collapses onto one whole number
        found = start.refined(points, floor, max(10, min(100, 3000 // bands)), _TOLERANCE, feedback)
        order = np.argsort(found.means.sum(axis=1))
        covariances = found.covariances[order] * np.outer(scale, scale)
        self._store(centre + found.means[order] * scale, covariances, found.weights[order])
