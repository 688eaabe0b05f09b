"""From road pixels to a network of centre lines."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.tables import Layer
from ..raster.objects.selected import SelectedPixels
from ..raster.vectors.geometries import LINE, POINT, line, point
from .parts.fields import Destination, real, written
from .parts.objects import EvidenceRequest

_COLUMNS = {
    "length": float,
    "width": float,
    "support": float,
    "from_node": int,
    "to_node": int,
    "confidence": float,
}


@dataclass
class RoadsRequest(EvidenceRequest):
    """Fits centre lines that meet exactly at their junctions, and bridges gaps."""

    width: float | None = real(None, 0)
    max_gap: float | None = real(None, 0)
    min_confidence: float = real(0.25, 0, 1)
    nodes: Destination | None = written("layer")

    @staticmethod
    def title() -> str:
        return tr("Extract roads")

    def nothing_found(self, selected: SelectedPixels) -> str:
        return tr(
            "Nothing was found, so the layer is empty: the pixels form no line with a confidence "
            "of {confidence:g}. Check the class, lower that limit, or give the typical width."
        ).format(confidence=self.min_confidence)

    def find(self, selected: SelectedPixels, crs: str, feedback: Feedback) -> Sequence[Layer]:
        from ..raster.objects.roads import RoadOptions, find_roads

        lines, points = [], []
        options = RoadOptions(self.width, self.max_gap, self.min_confidence)
        if network := find_roads(selected, options, self.engine, feedback):
            graph, neurons = network.roads.graph, np.unique(network.roads.terminals)
            ends = np.searchsorted(neurons, network.roads.terminals).T + 1
            figures = zip(
                network.lengths,
                network.widths.round(2),
                network.supports.round(3),
                *ends,
                network.confidences.round(3),
            )
            lines = list(zip(map(line, network.lines()), figures))
            points = [
                (point(graph.points[n]), (number, graph.degrees[n]))
                for number, n in enumerate(neurons, 1)
            ]
        return Layer(_COLUMNS, lines, LINE, crs), Layer(
            {"node": int, "degree": int}, points, POINT, crs
        )
