"""From selected pixels to building outlines."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...common.feedback import Feedback
from ...common.limits import MAX_BUILDING_SIDE
from ...core.objects.buildings.outline import fit_outlines
from ...core.objects.buildings.separation import separate_buildings
from ..engine.engine import Engine
from .cells import Cells
from .selected import SelectedPixels
from .tiles import map_objects


def find_buildings(
    selected: SelectedPixels, least_area: float, seed: int, engine: Engine, feedback: Feedback
) -> Iterator[list[np.ndarray]]:
    """Each one's rings in map coordinates, the outer first. They may overlap a little."""
    cells = Cells.native(selected, for_houses=True)

    def outline(mask: np.ndarray, corner: np.ndarray) -> list[np.ndarray] | None:
        # Fitting restores some of what trees hide, so the final area decides.
        if np.count_nonzero(mask) < max(0.7 * least_area / cells.size**2, 4):
            return None
        return [
            cells.to_map(ring + corner) for ring in fit_outlines(mask, cells.size, seed)
        ] or None

    return map_objects(
        cells,
        lambda mask: separate_buildings(mask, cells.size, least_area),
        outline,
        MAX_BUILDING_SIDE,
        engine,
        feedback,
    )
