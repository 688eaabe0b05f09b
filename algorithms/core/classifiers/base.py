"""What every classifier offers."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

import numpy as np

from ...common.feedback import Feedback
from ..features.base import View
from ..models.estimator import Estimator, Kind


class TrainingContext(NamedTuple):
    views: Sequence[View]
    groups: np.ndarray  # (n,) each pixel's ROI, or NEVER_TESTED
    labelled: int  # how many of the pixels come before those that only resemble them
    scene: np.ndarray  # (features, m) of a fair sample of the training scenes
    beside: np.ndarray  # (features, k) of pixels a few steps from labelled ones, alike or not
    beside_labels: np.ndarray  # (k,) the classes of those labelled ones


@dataclass(frozen=True)
class Training:
    pixels: np.ndarray  # (features, n) float64
    labels: np.ndarray  # (n,) indices into `names`, each of which occurs
    names: Sequence[str]
    chosen_priors: np.ndarray | None = None  # (classes,) summing to 1; None leaves it to the method
    feedback: Feedback = field(default_factory=Feedback)
    seed: int = 0
    context: TrainingContext | None = None  # from a recipe that sees the scene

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
    """From a table of features to classes. An instance is fitted once."""

    kind: ClassVar[Kind] = "classification"
    takes_subclasses: ClassVar[bool] = True

    reject: float = 0.0

    def __post_init__(self) -> None:
        if not 0 <= self.reject < 1:
            raise ValueError("reject must be at least 0 and below 1")

    @property
    def may_leave_unclassified(self) -> bool:
        return self.reject > 0

    def suits(self, views: Sequence[View]) -> bool:
        """Whether it could have been fitted to a recipe with these views."""
        return True

    @abstractmethod
    def fit(self, training: Training) -> None: ...

    @abstractmethod
    def predict(self, pixels: np.ndarray, probabilities: bool = False) -> Prediction:
        """Classify finite `pixels` (features, n) of any real type."""
