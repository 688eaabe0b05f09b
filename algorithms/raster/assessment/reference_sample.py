"""Draws a stratified random sample of a class map's pixels."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...common.feedback import Feedback
from ...core.assessment.allocation import SamplePlan
from ...core.assessment.area_counts import AreaCounts
from ...core.samples import random_keys
from ..classmaps.class_maps import ClassMap
from ..engine.engine import Engine
from ..grid.grid import Window
from ..grid.ground import Ground
from ..image.reader import ImageReader


@dataclass(frozen=True, eq=False)
class DrawnSample:
    """In random order, so that labelling only the first points still gives a random sample."""

    pixels: np.ndarray  # (n, 2) the columns and rows of their centres
    strata: np.ndarray  # (n,) class indices
    expected_error: float


def draw_sample(
    source: ClassMap,
    area_counts: AreaCounts,
    plan: SamplePlan,
    seed: int,
    engine: Engine,
    feedback: Feedback,
) -> DrawnSample:
    """A pixel's chance follows its area, which varies over a map in degrees or Web Mercator."""
    cover, width, ground = area_counts.whole, source.image.grid.width, Ground(source.image.grid)
    strata = cover.found
    sizes = np.array([cover.sizes[index] for index in strata])
    pixels = np.array([cover.pixels[index] for index in strata])
    wanted = plan.allocate(sizes, pixels, feedback)
    # The pixels with the lowest keys are taken. Those above these limits have no chance of that.
    ample = wanted + 10 * np.sqrt(wanted) + 50
    limits = np.full(len(source.classes) + 1, -1.0)  # the last is for unmapped pixels
    limits[strata] = np.where(4 * ample < pixels, ample / sizes, np.inf)

    def candidates(reader: ImageReader, window: Window) -> tuple[np.ndarray, ...]:
        indices = source.of_block(reader.read(window))
        rows, columns = np.ogrid[window.row : window.bottom, window.column : window.right]
        flat_indices = rows * width + columns
        keys = random_keys(flat_indices, seed) / 2.0**64 / ground.pixel_areas(window)
        kept = keys <= limits[indices]
        return flat_indices[kept], indices[kept], keys[kept]

    layout = engine.layout(source.image, extra_bytes=64, pixels=2**16)
    found = engine.map_jobs(source.image, candidates, layout, feedback)
    flat_indices, indices, keys = map(np.concatenate, zip(*found))
    order = np.lexsort((keys, indices))
    starts = np.searchsorted(indices[order], strata)
    chosen = np.concatenate([order[start : start + n] for start, n in zip(starts, wanted)])
    chosen = np.random.default_rng(seed).permutation(chosen)
    centres = np.column_stack(np.divmod(flat_indices[chosen], width)[::-1]) + 0.5
    return DrawnSample(centres, indices[chosen], plan.expected_error(sizes, wanted))
