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

_COARSEST_PIXEL = 4  # metres, at which a house is two or three pixels wide


@dataclass
class BuildingsRequest(EvidenceRequest):
    """Fits valid outlines that do not overlap, with as many corners as each shape needs."""

    min_area: float = real(25, 0)
    min_confidence: float = real(0.3, 0, 1)
    seed: int = integer(0, 0)

    @staticmethod
    def title() -> str:
        return tr("Extract buildings")

    def nothing_found(self, selected: SelectedPixels) -> str:
        size = selected.pixel_size.min()
        if selected.is_in_metres and size > _COARSEST_PIXEL:
            return tr(
                "Nothing was found, so the layer is empty: pixels of {size:.0f} m are too coarse "
                "for most buildings."
            ).format(size=size)
        return tr(
            "Nothing was found, so the layer is empty: no patch has both an area of {area:g} m² "
            "and a confidence of {confidence:g}. Check the class, or lower those two limits."
        ).format(area=self.min_area, confidence=self.min_confidence)

    def find(self, selected: SelectedPixels, crs: str, feedback: Feedback) -> Sequence[Layer]:
        from ..raster.objects.buildings import find_buildings

        found = list(find_buildings(selected, self.min_area, self.seed, self.engine, feedback))
        sure = [each for each in found if each.confidence >= self.min_confidence]
        if weak := len(found) - len(sure):
            message = tr("Objects that were left out for their low confidence: {count}.")
            feedback.info(message.format(count=weak))
        polygons = kept_apart((each.rings for each in sure), feedback)
        areas = true_areas(list(polygons.values()), crs)
        features = (
            (polygon(rings), (area, sum(len(ring) - 1 for ring in rings), sure[own].confidence))
            for (own, rings), area in zip(polygons.items(), areas)
            if area >= self.min_area
        )
        return [Layer({"area": float, "corners": int, "confidence": float}, features, POLYGON, crs)]
