"""A fitted classifier or compressor, with all that is needed to apply it to another scene."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

import numpy as np

from .bands import Band
from .classifiers.base import Classifier
from .compression import Compressor
from .legend import LandClass


@dataclass(frozen=True)
class ModelBands:
    source: tuple[Band, ...]  # every band of the training image
    chosen: tuple[int, ...]  # positions in `source` that the user asked for
    used: tuple[int, ...]  # those of them that were not empty, constant or repeated
    ranges: np.ndarray  # (used, 2) lowest and highest training value

    @classmethod
    def of(
        cls,
        source: tuple[Band, ...],
        chosen: tuple[int, ...],
        used: tuple[int, ...],
        pixels: np.ndarray,
    ) -> ModelBands:
        return cls(source, chosen, used, np.column_stack([pixels.min(axis=1), pixels.max(axis=1)]))

    @property
    def needed(self) -> list[Band]:
        return [self.source[position] for position in self.used]


@dataclass(frozen=True)
class Model:
    estimator: Classifier
    classes: tuple[LandClass, ...]
    bands: ModelBands
    validation: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Compression:
    classes: ClassVar[tuple[LandClass, ...]] = ()

    estimator: Compressor
    bands: ModelBands
    validation: Mapping[str, float]

    @property
    def rmse(self) -> float:
        return self.validation["rmse"]

    @property
    def component_error(self) -> float:
        """The step in a component that changes the bands by about as much as compressing did."""
        return self.rmse / float(np.linalg.norm(self.estimator.decoder.linear, 2) or 1)

    @property
    def fingerprint(self) -> str:
        """Stored with components, since another model would decode them into nonsense."""
        return hashlib.sha256(self.estimator.decoder.linear.astype("<f4").tobytes()).hexdigest()[
            :16
        ]
