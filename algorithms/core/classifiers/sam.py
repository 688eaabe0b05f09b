"""The spectral angle mapper."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...common.errors import UserError
from ...common.i18n import tr
from ..bands import common_scale
from ..models.estimator import Shapes
from ..statistics.covariance import class_means
from .base import Prediction, Training
from .nearest_mean import NearestMean

_MIN_SPREAD = 1e-4  # radians; float32 cannot resolve much less


@dataclass(eq=False)
class SpectralAngle(NearestMean):
    """The smallest angle is the shortest chord between spectra scaled to length 1."""

    method = "sam"

    standardise: str = "auto"

    @staticmethod
    def title() -> str:
        return tr("Spectral angle")

    @staticmethod
    def summary() -> str:
        return tr("the smallest angle to a class mean, which ignores brightness and shading")

    @property
    def may_leave_unclassified(self) -> bool:
        return True  # a pixel of zeros has no angle

    def array_shapes(self, features: int, classes: int) -> Shapes:
        return {**super().array_shapes(features, classes), "gains": (features,)}

    def fit(self, training: Training) -> None:
        pixels, labels = training.pixels, training.labels
        if len(pixels) < 2:
            raise UserError(
                tr("A spectral angle needs two bands or more: add bands, or choose another method.")
            )
        scale = common_scale(pixels, self.standardise, training.feedback, by_magnitude=True)
        gains = 1 / (scale * np.abs(pixels.T / scale).max())  # so that squares cannot overflow
        means = _directions(class_means(pixels, labels).T, gains)[0].T
        directions, _ = _directions(pixels, gains)
        chords = np.square(directions - means[labels].T).sum(axis=0)
        spread = max(np.sqrt(chords.mean() / (len(pixels) - 1)), _MIN_SPREAD)
        self._store(replace(training, pixels=directions), means, np.eye(len(pixels)) / spread)
        self.arrays["gains"] = gains

    def predict(self, pixels: np.ndarray, probabilities: bool = False) -> Prediction:
        gains = self.arrays["gains"].astype(np.result_type(pixels.dtype, np.float32))
        directions, has_none = _directions(pixels, gains)
        prediction = super().predict(directions, probabilities)
        classes = len(self.arrays["means"])
        prediction.indices[has_none] = classes
        if prediction.probabilities is not None:
            prediction.probabilities[:, has_none] = 1 / classes
        return prediction


def _directions(pixels: np.ndarray, gains: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Spectra scaled to length 1, and which of them are all zeros."""
    scaled = pixels * gains[:, None]
    lengths = np.sqrt(np.einsum("bn,bn->n", scaled, scaled))
    is_zero = lengths == 0
    lengths[is_zero] = 1
    scaled /= lengths
    return scaled, is_zero
