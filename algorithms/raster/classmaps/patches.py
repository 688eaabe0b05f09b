"""The patches of a class map as polygons, with their areas."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from contextlib import closing
from itertools import chain, compress
from typing import NamedTuple

import numpy as np

from ...common.blas import single_threaded_blas
from ...common.feedback import Feedback
from ...core.patches.outlines import CHUNK, Outlines
from ...core.patches.simplifying import simplified
from ..engine.engine import Engine
from ..grid.ground import Ground
from ..grid.placement import to_map
from ..grid.summed_areas import SummedAreas
from .class_maps import ClassMap
from .smoothing import known_ground, sieved_copy
from .tracing import traced_patches


class Patches(NamedTuple):
    geometries: list[bytes]  # WKB, where QGIS shows the map
    codes: np.ndarray
    hectares: np.ndarray  # of the geometries. Pixels, without a CRS
    pixel_hectares: np.ndarray  # the same before they were simplified


def find_patches(
    land: ClassMap,
    wanted: Sequence[int],
    least_area: float,
    tolerance: float,
    engine: Engine,
    feedback: Feedback,
) -> Generator[Patches, None, None]:
    """Batches of the `wanted` codes. Sizes are in square metres and metres. Close it after use."""
    grid, extent = land.image.grid, land.image.extent
    ground = known_ground(land) if tolerance else Ground(grid)
    sieving, tracing = (0.4 if least_area else 0.05), (0.5 if tolerance else 0.95)
    with (
        single_threaded_blas(),  # its threads would spin, and hold up the tracing
        sieved_copy(land, least_area, engine, feedback.part(0, sieving)) as copy,
        closing(traced_patches(copy, feedback.part(sieving, tracing))) as batches,
    ):
        areas = SummedAreas(ground, extent)
        for geometries, codes in [_joined(*batches)] if tolerance else batches:
            if not (kept := np.isin(codes, wanted)).any():
                continue
            # What is not wanted is simplified too, nodata included, so that all edges are shared.
            outlines = Outlines.of_wkb(geometries)
            del geometries[:]  # one patch can take most of the memory
            hectares = pixel_hectares = areas.of(outlines)
            if tolerance:
                before, steps = outlines.plane_areas(), feedback.part(tracing, 0.95)
                pixel = float(np.prod(ground.pixel_size))
                outlines = simplified(outlines, tolerance / pixel**0.5, least_area / pixel, steps)
                hectares = hectares * outlines.plane_areas() / before
            for start in range(0, len(outlines.points), CHUNK):
                points = outlines.points[start : start + CHUNK]
                points[:] = to_map(grid, points + extent[:2])
            placed = list(compress(outlines.to_wkb(), kept.tolist()))
            yield Patches(placed, codes[kept], hectares[kept], pixel_hectares[kept])


def _joined(*batches: tuple[list[bytes], np.ndarray]) -> tuple[list[bytes], np.ndarray]:
    geometries, codes = zip(*batches)
    return list(chain.from_iterable(geometries)), np.concatenate(codes)
