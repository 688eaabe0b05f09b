"""The methods that learn from examples alone, and score classes by their share of some vote."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass

import numpy as np

from ...common.waiting import stop_if_thread_cancelled
from ..arithmetic import first_equal, index_type
from ..models.estimator import Shapes
from .base import Classifier, Prediction, Training

_CHUNK_VALUES = 2**19


@dataclass(eq=False)
class VotingClassifier(Classifier):
    """Features are `(pixel - shift) * gain`. `reject` is the lowest top share that is accepted."""

    takes_subclasses = False

    def array_shapes(self, features: int, classes: int) -> Shapes:
        return {"shift": (features,), "gain": (features,), "class_weights": (classes,)}

    def is_consistent(self) -> bool:
        return bool((self.arrays["class_weights"] > 0).all())

    def predict(self, pixels: np.ndarray, probabilities: bool = False) -> Prediction:
        weights = self.arrays["class_weights"]
        classes, count = len(weights), pixels.shape[1]
        indices = np.empty(count, index_type(classes))
        kept = np.empty((classes, count), np.float32) if probabilities else None
        size = max(2048, _CHUNK_VALUES // (len(pixels) + classes) // 2048 * 2048)
        for start in range(0, count, size):
            stop_if_thread_cancelled()
            stretch = slice(start, start + size)
            shares = self._shares(self._scaled(pixels[:, stretch]))
            if (weights != 1).any():
                shares = shares * weights[:, None]
                shares /= shares.sum(axis=0)
            top = shares.max(axis=0)
            indices[stretch] = first_equal(shares, top)
            if self.reject:
                indices[stretch][top < self.reject] = classes
            if kept is not None:
                kept[:, stretch] = shares
        return Prediction(indices, kept)

    def _start_fit(self, training: Training, shift: np.ndarray, gain: np.ndarray) -> np.ndarray:
        """Returns the features, (n, features), as scikit-learn wants them."""
        weights = np.ones(len(training.names))
        if training.chosen_priors is not None:
            weights = training.chosen_priors / np.bincount(training.labels) * len(training.labels)
        self.arrays.update(shift=shift, gain=gain, class_weights=weights)
        return self._scaled(training.pixels).T

    def _scaled(self, pixels: np.ndarray) -> np.ndarray:
        shift, gain = self.arrays["shift"][:, None], self.arrays["gain"][:, None]
        if shift.any() or (gain != 1).any():
            pixels = (pixels - shift) * gain
        return np.ascontiguousarray(pixels, np.float32)

    @abstractmethod
    def _shares(self, features: np.ndarray) -> np.ndarray:
        """From (features, n) in float32 to (classes, n), summing to 1."""
