"""What every classifier offers."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..estimator import Estimator
from ..feedback import Feedback


@dataclass(frozen=True)
class Training:
    pixels: np.ndarray  # (bands, n) float64
    labels: np.ndarray  # (n,) indices into `names`, each of which occurs
    names: Sequence[str]
    priors: np.ndarray  # (classes,) positive, summing to 1
    feedback: Feedback = field(default_factory=Feedback)


class Prediction(NamedTuple):
    indices: np.ndarray  # (n,) class indices; the class count stands for "Unclassified"
    probabilities: np.ndarray | None  # (classes, n) float32


@dataclass(eq=False)
class Classifier(Estimator):
    reject: float = 0.0  # the share of a class's own pixels that counts as too far from it

    def __post_init__(self) -> None:
        if not 0 <= self.reject < 1:
            raise ValueError("reject must be at least 0 and below 1")

    @staticmethod
    @abstractmethod
    def title() -> str:
        """The translated name."""

    @staticmethod
    @abstractmethod
    def summary() -> str:
        """One translated sentence for the help."""

    @property
    def may_leave_unclassified(self) -> bool:
        return self.reject > 0

    @abstractmethod
    def fit(self, training: Training) -> None: ...

    @abstractmethod
    def predict(
        self, pixels: np.ndarray, probabilities: bool = False, compiled: bool = False
    ) -> Prediction:
        """Classify finite `pixels` (bands, n) of any real type. `compiled` allows numba."""
