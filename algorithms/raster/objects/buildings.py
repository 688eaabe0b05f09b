"""From selected pixels to building outlines."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...common.feedback import Feedback
from ...common.limits import MAX_BUILDING_SIDE
from ...core.objects.buildings.evidence import Building, RoofEvidence, roof_mask
from ..engine.engine import Engine
from ..grid.grid import Window
from ..image.reader import ImageReader
from .cells import Cells
from .selected import SelectedPixels
from .tiles import Describe, map_objects


def find_buildings(
    selected: SelectedPixels, least_area: float, seed: int, engine: Engine, feedback: Feedback
) -> Iterator[Building]:
    """With their rings in map coordinates. They may overlap a little."""
    cells, is_weighed = Cells.native(selected, for_houses=True), bool(selected.probabilities)

    def roofs(reader: ImageReader, window: Window) -> np.ndarray:
        return roof_mask(cells.probability(reader, window), is_weighed, cells.size)

    def separate(
        reader: ImageReader, window: Window
    ) -> tuple[np.ndarray, Describe[Building]] | None:
        shares, origin = cells.probability(reader, window), np.array(window[:2])
        if shares.max() < 0.5:
            return None
        evidence = RoofEvidence(shares, is_weighed, cells.photo(window), cells.size, least_area)

        def outline(mask: np.ndarray, corner: np.ndarray) -> Building | None:
            # Fitting restores some of what trees hide, so the final area decides.
            if np.count_nonzero(mask) < max(0.7 * least_area / cells.size**2, 4):
                return None
            found = evidence.building(mask, corner - origin, seed)
            return found and found._replace(rings=[cells.to_map(r + origin) for r in found.rings])

        return evidence.separate(), outline

    # The edges between roofs are judged against those around their whole patch.
    patches = roofs if selected.photo else None
    return map_objects(cells, separate, MAX_BUILDING_SIDE, engine, feedback, patches)
