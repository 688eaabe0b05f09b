"""A mixture of Gaussians, fitted by scikit-learn from the clusters of k-means."""

from __future__ import annotations

import warnings
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.long_fits import Arrays, fit_in_child
from ...common.packages import require
from ..classifiers.maxlike import MaximumLikelihood
from .base import Clusterer
from .lloyd import k_means, nearest

_WORK_BETWEEN_CHECKS = 4 * 10**9  # for Cancel; a round of about half a second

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
        bands = points.shape[1]
        self._refuse_if_too_large(self.clusters, bands)
        centres = k_means(points, self.clusters, rng, feedback)
        labels, distances = nearest(points, centres)
        spread = max(distances.mean() / bands, 1e-4)
        is_slow = len(points) * len(centres) * (bands + 20) ** 2 > _WORK_BETWEEN_CHECKS
        found = (partial(fit_in_child, _mixture) if is_slow else _mixture)(
            feedback,
            points=points,
            centres=centres,
            weights=(np.bincount(labels, minlength=len(centres)) + 1)
            / (len(labels) + len(centres)),
            spread=spread,
        )
        order = np.argsort(found["means"].sum(axis=1))
        covariances = found["covariances"][order] * np.outer(scale, scale)
        self._store(centre + found["means"][order] * scale, covariances, found["weights"][order])


def _mixture(
    feedback: Feedback, points: np.ndarray, centres: np.ndarray, weights: np.ndarray, spread: float
) -> Arrays:
    from sklearn import mixture

    class Mixture(mixture.GaussianMixture):
        def _e_step(self, *arguments: Any, **options: Any) -> Any:
            feedback.stop_if_cancelled()  # scikit-learn has no public hook in its rounds
            return super()._e_step(*arguments, **options)

    bands = points.shape[1]
    model = Mixture(
        len(centres),
        reg_covar=1e-3 * spread,  # or a cluster collapses onto one whole number
        max_iter=max(10, min(100, 3000 // bands)),
        init_params="random_from_data",
        weights_init=weights,
        means_init=centres,
        precisions_init=np.tile(np.eye(bands) / spread, (len(centres), 1, 1)),
        random_state=0,
    ).fit(points)
    return {"means": model.means_, "covariances": model.covariances_, "weights": model.weights_}
