"""From selected pixels to building outlines."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from ...common.feedback import Feedback
from ...common.limits import MAX_BUILDING_SIDE
from ...core.objects.buildings.evidence import Building, RoofEvidence
from ..engine.engine import Engine
from ..grid.grid import Window
from ..grid.shapes import Shape
from ..image.reader import ImageReader
from .cells import Cells
from .selected import SelectedPixels
from .tiles import map_objects


@dataclass(frozen=True, eq=False)
class _RoofCells(Cells):
    """Keeps the evidence of the tile that each thread read last, for that tile's buildings."""

    least_area: float
    tile: threading.local = field(default_factory=threading.local)

    def read(self, reader: ImageReader, window: Window, inside: Sequence[Shape] = ()) -> np.ndarray:
        cells = Cells(self.selected, self.window, self.steps)
        shares, is_weighed = cells.probability(reader, window), bool(self.selected.probabilities)
        photo = cells.photo(window) if (shares >= 0.5).any() else None
        self.tile.corner = np.array(window[:2])
        self.tile.evidence = RoofEvidence(shares, is_weighed, photo, self.size, self.least_area)
        return shares


def find_buildings(
    selected: SelectedPixels, least_area: float, seed: int, engine: Engine, feedback: Feedback
) -> Iterator[Building]:
    """With their rings in map coordinates. They may overlap a little."""
    native = Cells.native(selected, for_houses=True)
    cells = _RoofCells(selected, native.window, native.steps, least_area)
    tile = cells.tile

    def outline(mask: np.ndarray, corner: np.ndarray) -> Building | None:
        # Fitting restores some of what trees hide, so the final area decides.
        if np.count_nonzero(mask) < max(0.7 * least_area / cells.size**2, 4):
            return None
        found = tile.evidence.building(mask, corner - tile.corner, seed)
        return found and found._replace(rings=[cells.to_map(r + tile.corner) for r in found.rings])

    return map_objects(
        cells,
        lambda _: tile.evidence.separate(),
        outline,
        MAX_BUILDING_SIDE,
        engine,
        feedback,
    )
