"""The methods that measure the distance to each class mean with one metric for all classes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..affine import AffineMap
from ..models.estimator import Shapes
from .base import Classifier, Prediction, Training
from .costs import decide


@dataclass(eq=False)
class NearestMean(Classifier):
    """A class costs |whitening @ (pixel - mean)|² - 2 log(prior)."""

    def array_shapes(self, features: int, classes: int) -> Shapes:
        return {
            "means": (classes, features),
            "whitening": (features, features),
            "penalties": (classes,),
            "limit": (),
        }

    def predict(self, pixels: np.ndarray, probabilities: bool = False) -> Prediction:
        penalties = self.arrays["penalties"]
        limits = penalties + self.arrays["limit"] if self._rejects else None
        return decide(self._costs(pixels), (len(penalties), pixels.shape[1]), limits, probabilities)

    @property
    def _rejects(self) -> bool:
        return self.reject > 0

    def _store(self, training: Training, means: np.ndarray, whitening: np.ndarray) -> None:
        """Keep the fit. The rejection limit is the distance that `reject` of the pixels exceed."""
        residuals = whitening @ (training.pixels - means[training.labels].T)
        self.arrays |= {
            "means": means,
            "whitening": whitening,
            "penalties": -2 * np.log(training.priors / training.priors.max()),
            "limit": np.array(np.quantile(np.square(residuals).sum(axis=0), 1 - self.reject)),
        }

    def _cost_map(self) -> AffineMap:
        """The pixel's own squared length is the same for all classes: only rejection needs it."""
        means, whitening = self.arrays["means"], self.arrays["whitening"]
        centre = means.mean(axis=0)
        whitened_means = (means - centre) @ whitening.T
        matrix = -2 * whitened_means @ whitening
        offset = np.square(whitened_means).sum(axis=1) + self.arrays["penalties"] - matrix @ centre
        if self._rejects:
            matrix = np.vstack([matrix, whitening])
            offset = np.concatenate([offset, -whitening @ centre])
        return AffineMap(matrix, offset, centre)

    def _costs(self, pixels: np.ndarray) -> Iterator[tuple[slice, np.ndarray]]:
        classes = len(self.arrays["means"])
        for stretch, result in self._cost_map().chunks(pixels):
            costs, whitened = result[:classes], result[classes:]
            if self._rejects:
                costs += np.einsum("bn,bn->n", whitened, whitened)
            yield stretch, costs
