"""What every classifier offers."""

from __future__ import annotations

import operator
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ...common.feedback import Feedback
from ..features.neighbourhood import Windows, checked_window, window_features
from ..models.estimator import Estimator


@dataclass(frozen=True)
class Training:
    pixels: np.ndarray  # (features, n) float64
    labels: np.ndarray  # (n,) indices into `names`, each of which occurs
    names: Sequence[str]
    chosen_priors: np.ndarray | None = None  # (classes,) summing to 1; None leaves it to the method
    feedback: Feedback = field(default_factory=Feedback)
    seed: int = 0

    @property
    def priors(self) -> np.ndarray:
        """Equal, unless chosen."""
        equal = np.full(len(self.names), 1 / len(self.names))
        return equal if self.chosen_priors is None else self.chosen_priors


class Prediction(NamedTuple):
    indices: np.ndarray  # (n,) class indices; the class count stands for "Unclassified"
    probabilities: np.ndarray | None  # (classes, n) float32


@dataclass(eq=False)
class Classifier(Estimator):
    """With a window of 1, the features are the bands. An instance is fitted once."""

    reject: float = 0.0
    window: int = 1

    def __post_init__(self) -> None:
        checked_window(operator.index(self.window))
        if not 0 <= self.reject < 1:
            raise ValueError("reject must be at least 0 and below 1")

    @property
    def may_leave_unclassified(self) -> bool:
        return self.reject > 0

    @property
    def uses_features(self) -> bool:
        """Whether `fit` and `predict` take what `features` gives, and not the bands."""
        return self.window > 1

    def feature_count(self, bands: int) -> int:
        return bands if self.window == 1 else 3 * bands

    def features_of_band(self, band: int, bands: int) -> slice:
        """Which of the features are made from this band."""
        return slice(band, None, bands)

    def fit_features(self, training: Training) -> None:
        """Learn what `features` needs, from the training pixels' own values. Comes before `fit`."""

    def features(
        self,
        values: np.ndarray,
        valid: np.ndarray,
        flat_indices: np.ndarray | None = None,
    ) -> np.ndarray:
        """As `window_features` gives them."""
        count = self.feature_count(len(values))
        return window_features(values, valid, self.window, self._describe, count, flat_indices)

    def _describe(self, windows: Windows) -> np.ndarray:
        return (
            windows.centre if self.window == 1 else np.vstack([windows.centre, *windows.moments()])
        )

    @abstractmethod
    def fit(self, training: Training) -> None: ...

    @abstractmethod
    def predict(self, pixels: np.ndarray, probabilities: bool = False) -> Prediction:
        """Classify finite `pixels` (features, n) of any real type."""
