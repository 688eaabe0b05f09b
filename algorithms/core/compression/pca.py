"""Principal component analysis."""

from __future__ import annotations

from dataclasses import dataclass

from ...common.i18n import tr
from .base import Compressor


@dataclass(eq=False)
class PrincipalComponents(Compressor):
    method = "pca"

    @staticmethod
    def title() -> str:
        return tr("Principal components")

    @staticmethod
    def summary() -> str:
        return tr("the best linear compression; it needs no torch")
