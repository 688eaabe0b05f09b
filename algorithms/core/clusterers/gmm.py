"""A mixture of Gaussians, fitted by scikit-learn from the clusters of k-means."""

from __future__ import annotations

import warnings
from dataclasses import dataclass

import numpy as np

from ..classifiers.maxlike import MaximumLikelihood
from ..feedback import Feedback
from ..i18n import tr
from ..packages import require
from ..waiting import unless_cancelled
from .base import Clusterer
from .lloyd import k_means, nearest

# Stopping at the limit on rounds gives a usable mixture all the same.
warnings.filterwarnings("ignore", module=r"sklearn\.mixture\.")


@dataclass(eq=False)
class GaussianMixture(Clusterer, MaximumLikelihood):
    method = "gmm"

    @staticmethod
    def title() -> str:
        return tr("Gaussian mixture")

    @staticmethod
    def summary() -> str:
        return tr("clusters of any size and slant, each a Gaussian")

    def require_packages(self, fitting: bool) -> None:
        require(self.title(), *["sklearn"] * fitting)

    def _fit_points(
        self,
        points: np.ndarray,
        centre: np.ndarray,
        scale: np.ndarray,
        rng: np.random.Generator,
        feedback: Feedback,
    ) -> None:
        from sklearn import mixture

        bands = points.shape[1]
        self._refuse_if_too_large(self.clusters, bands)
        centres = k_means(points, self.clusters, rng, feedback)
        labels, distances = nearest(points, centres)
        spread = max(distances.mean() / bands, 1e-4)
        model = mixture.GaussianMixture(
            len(centres),
            reg_covar=1e-3 * spread,  # or a cluster collapses onto one whole number
            max_iter=max(10, min(100, 3000 // bands)),
            init_params="random_from_data",
            weights_init=(np.bincount(labels, minlength=len(centres)) + 1)
            / (len(labels) + len(centres)),
            means_init=centres,
            precisions_init=np.tile(np.eye(bands) / spread, (len(centres), 1, 1)),
            random_state=0,
        )
        unless_cancelled(lambda: model.fit(points), feedback)
        order = np.argsort(model.means_.sum(axis=1))
        covariances = model.covariances_[order] * np.outer(scale, scale)
        self._store(centre + model.means_[order] * scale, covariances, model.weights_[order])
