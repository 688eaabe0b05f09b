"""A clusterer finds its own classes, and from then on is a classifier of them."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_CLUSTERS
from ..bands import common_scale
from ..classifiers.base import Classifier, Training
from ..classifiers.nearest_mean import NearestMean
from ..statistics.lloyd import k_means, nearest

DEFAULT_CLUSTERS = 8


@dataclass(eq=False)
class Clusterer(Classifier):
    kind = "clustering"

    clusters: int = DEFAULT_CLUSTERS
    standardise: str = "auto"

    @abstractmethod
    def fit_sample(self, pixels: np.ndarray, seed: int, feedback: Feedback) -> None:
        """Cluster `pixels` (bands, n). Then `arrays["means"]` runs from dark to bright."""

    def fit(self, training: Training) -> None:
        """The labels are ignored."""
        self.fit_sample(training.pixels, training.seed, training.feedback)

    def _points(self, pixels: np.ndarray, feedback: Feedback) -> tuple[np.ndarray, ...]:
        """`(pixel - centre) / scale` as (n, bands) with a mean variance of 1, then those two."""
        if not 2 <= self.clusters <= MAX_CLUSTERS:
            raise UserError(tr("Choose from 2 to {limit} clusters.").format(limit=MAX_CLUSTERS))
        scale = common_scale(pixels, self.standardise, feedback)
        scale = scale * np.sqrt((pixels.var(axis=1) / scale**2).mean())
        centre = pixels.mean(axis=1)
        return np.asfortranarray((pixels.T - centre) / scale), centre, scale


@dataclass(eq=False)
class CentreClusterer(Clusterer, NearestMean):
    """A pixel belongs to the nearest centre."""

    def fit_sample(self, pixels: np.ndarray, seed: int, feedback: Feedback) -> None:
        points, centre, scale = self._points(pixels, feedback)
        centres = self._centres(points, np.random.default_rng(seed), feedback)
        labels, distances = nearest(points, centres)
        centres = centres[np.unique(labels)]
        centres = centres[np.argsort(centres.sum(axis=1))]
        spread = max(np.sqrt(distances.mean() / points.shape[1]), 1e-3)
        self.arrays.update(
            means=centre + centres * scale,
            whitening=np.diag(1 / (scale * spread)),
            penalties=np.zeros(len(centres)),
            limit=np.array(0.0),
        )

    def _centres(
        self, points: np.ndarray, rng: np.random.Generator, feedback: Feedback
    ) -> np.ndarray:
        """Shape (clusters, bands). Those of k-means, unless a method knows better."""
        return k_means(points, self.clusters, rng, feedback)
