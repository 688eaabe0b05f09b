"""From selected pixels to building outlines."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...common.feedback import Feedback
from ...common.limits import MAX_BUILDING_SIDE
from ...core.objects.buildings.evidence import Building, RoofEvidence, roof_level, roof_mask
from ...core.objects.buildings.separation import LEAST_COURTYARD, without_small
from ..engine.engine import Engine
from ..grid.grid import Window
from ..image.reader import ImageReader
from .cells import Cells
from .clipping import clipped
from .selected import SelectedPixels
from .tiles import Describe, map_objects


def find_buildings(
    selected: SelectedPixels, least_area: float, seed: int, engine: Engine, feedback: Feedback
) -> Iterator[Building]:
    """With their rings in map coordinates. They may overlap a little."""
    cells, is_weighed = Cells.native(selected, for_houses=True), bool(selected.probabilities)
    level = roof_level(selected.background_probability) if is_weighed and selected.photo else 0.5

    def roofs(reader: ImageReader, window: Window) -> np.ndarray:
        return roof_mask(cells.probability(reader, window), is_weighed, level, cells.size)

    def separate(
        reader: ImageReader, window: Window
    ) -> tuple[np.ndarray, Describe[Building]] | None:
        shares, origin = cells.probability(reader, window), np.array(window[:2])
        if shares.max() < level:
            return None
        photo = cells.photo(reader, window)
        evidence = RoofEvidence(shares, is_weighed, level, photo, cells.size, least_area)
        # A few pixels of nodata in a roof, such as a glint, are filled like any small hole.
        blank = without_small(cells.blank(reader, window), LEAST_COURTYARD / cells.size**2)

        def outline(mask: np.ndarray, corner: np.ndarray) -> Building | None:
            # Fitting restores some of what trees hide, so the final area decides.
            if np.count_nonzero(mask) < max(0.7 * least_area / cells.size**2, 4):
                return None
            found = evidence.building(mask, corner - origin, seed)
            if not (found and (rings := clipped(found.rings, blank))):
                return None
            return found._replace(rings=[cells.to_map(ring + origin) for ring in rings])

        return evidence.separate(), outline

    # The edges between roofs are judged against those around their whole patch.
    patches = roofs if selected.photo else None
    return map_objects(cells, separate, MAX_BUILDING_SIDE, engine, feedback, patches)
