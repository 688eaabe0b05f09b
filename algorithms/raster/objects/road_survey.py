"""A first look at patches all over the raster: how wide the roads are, and how sure the map is."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice

import numpy as np

from ...common.feedback import Feedback
from ...core.objects.roads.seed import surest_parts, typical_width
from ..engine.engine import Engine
from ..grid.grid import Window
from ..grid.layout import Layout
from ..image.reader import ImageReader
from .cells import Cells
from .selected import SelectedPixels

Shares = Callable[[Cells, ImageReader, Window], np.ndarray]

_PATCH = 400
_PATCHES = 9
_LEAST_CONTRAST = 0.25  # between the median probabilities on the map's roads and off them


def road_shares(selected: SelectedPixels, engine: Engine, feedback: Feedback) -> Shares:
    """What reads the probabilities, or else the mask.

    Some classifiers hardly leave the prior, so theirs are stretched and blended with their map.
    """
    if not selected.probabilities:
        return Cells.read
    cells = Cells.native(selected, for_houses=True)

    def sides(reader: ImageReader, window: Window) -> tuple[np.ndarray, np.ndarray]:
        shares, is_road = cells.probability(reader, window), cells.read(reader, window) >= 0.5
        return shares[~is_road & (shares > 0)], shares[is_road]  # nodata reads as 0

    windows = Layout(cells.window, _PATCH, _PATCH).scattered()
    patches = engine.map_jobs(selected.image, sides, windows, feedback)
    batch = list(islice((pair for pair in patches if len(pair[1])), _PATCHES))
    if not batch:
        return Cells.probability
    off, on = (float(np.median(np.concatenate([[0], *side]))) for side in zip(*batch))
    trust = max(on - off, 0) / _LEAST_CONTRAST
    if trust >= 1:
        return Cells.probability

    def blended(own: Cells, reader: ImageReader, window: Window) -> np.ndarray:
        stretched = (own.probability(reader, window) - off) / (on - off + 1e-6)
        return trust * stretched.clip(0, 1) + (1 - trust) * own.read(reader, window)

    return blended


def estimate_width(
    selected: SelectedPixels, shares: Shares, engine: Engine, feedback: Feedback
) -> float | None:
    """From more patches if the first show no road."""
    cells = Cells.native(selected, for_houses=True)
    windows = Layout(cells.window, _PATCH, _PATCH).scattered()
    patches = engine.map_jobs(selected.image, lambda *job: shares(cells, *job), windows, feedback)
    filled = (patch for patch in patches if patch.max() >= 0.5)
    while batch := list(islice(filled, _PATCHES)):
        if width := typical_width(surest_parts(batch) if selected.probabilities else batch):
            return width * cells.size
    return None
