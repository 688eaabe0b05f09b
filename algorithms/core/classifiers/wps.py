"""Weighted Pixel Statistics, after Villalón-Turrubiates. `WeightedMoments` makes its features."""

from __future__ import annotations

from dataclasses import dataclass

from ...common.i18n import tr
from .maxlike import MaximumLikelihood


@dataclass(eq=False)
class WeightedPixelStatistics(MaximumLikelihood):
    method = "wps"

    @staticmethod
    def title() -> str:
        return tr("Weighted pixel statistics")

    @staticmethod
    def summary() -> str:
        return tr(
            "maximum likelihood on the mean and spread of similar neighbours, which keeps edges"
        )
