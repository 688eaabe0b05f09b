"""Principal component analysis."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...common.i18n import tr
from .base import Compressor, TrainingPixels
from .network import Network


@dataclass(eq=False)
class PrincipalComponents(Compressor):
    method = "pca"

    @staticmethod
    def title() -> str:
        return tr("Principal components")

    @staticmethod
    def summary() -> str:
        return tr("the best linear compression; it needs no torch")

    def _learn(self, training: TrainingPixels) -> tuple[Network, Network, np.ndarray]:
        return self._truncation()
