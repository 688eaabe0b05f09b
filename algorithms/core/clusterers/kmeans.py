"""k-means."""

from __future__ import annotations

from dataclasses import dataclass

from ...common.i18n import tr
from .base import CentreClusterer


@dataclass(eq=False)
class KMeans(CentreClusterer):
    method = "kmeans"

    @staticmethod
    def title() -> str:
        return tr("k-means")

    @staticmethod
    def summary() -> str:
        return tr("the given number of compact clusters")
