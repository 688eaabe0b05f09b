"""From building pixels to outlines."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.tables import Layer
from ..raster.objects.selected import SelectedPixels
from ..raster.vectors.geometries import POLYGON, polygon
from ..raster.vectors.polygons import kept_apart, true_areas
from .parts.fields import integer, real
from .parts.objects import EvidenceRequest


@dataclass
class BuildingsRequest(EvidenceRequest):
    """Fits valid outlines that do not overlap, with as many corners as each shape needs."""

    min_area: float = real(25, 0)
    seed: int = integer(0, 0)

    @staticmethod
    def title() -> str:
        return tr("Extract buildings")

    def find(self, selected: SelectedPixels, crs: str, feedback: Feedback) -> Sequence[Layer]:
        from ..raster.objects.buildings import find_buildings

        outlines = find_buildings(selected, self.min_area, self.seed, self.engine, feedback)
        polygons = kept_apart(outlines, feedback)
        features = (
            (polygon(rings), (area, sum(len(ring) - 1 for ring in rings)))
            for rings, area in zip(polygons, true_areas(polygons, crs))
            if area >= self.min_area
        )
        return [Layer({"area": float, "corners": int}, features, POLYGON, crs)]
