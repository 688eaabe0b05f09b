"""A fitted classifier together with all that is needed to apply it to another scene."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .bands import Band
from .classifiers.base import Classifier
from .legend import LandClass


@dataclass(frozen=True)
class ModelBands:
    source: tuple[Band, ...]  # every band of the training image
    chosen: tuple[int, ...]  # positions in `source` that the user asked for
    used: tuple[int, ...]  # those of them that were not empty, constant or repeated
    ranges: np.ndarray  # (used, 2) lowest and highest training value

    @property
    def needed(self) -> list[Band]:
        return [self.source[position] for position in self.used]


@dataclass(frozen=True)
class Model:
    estimator: Classifier
    classes: tuple[LandClass, ...]
    bands: ModelBands
    validation: Mapping[str, Any] = field(default_factory=dict)
