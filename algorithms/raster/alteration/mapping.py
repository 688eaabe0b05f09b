"""Writes the change between two images, and the later one in the earlier one's light."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from ...common.feedback import Feedback
from ...core.alteration.detector import REACH, Detector
from ...core.alteration.findings import LEGEND, UNCHANGED, ChangedLand
from ...core.alteration.radiometry import Radiometry
from ...core.classes.coding import choose_coding
from ..engine.engine import Engine
from ..grid.grid import Grid
from ..grid.ground import Ground
from ..grid.layout import Layout
from ..grid.shapes import Shape, covered
from ..image.reader import Block
from ..output.writer import BlockOutput, OutputRaster, RasterTarget
from .pair import ImagePair

_CODING = choose_coding(LEGEND, False)
_NO_MAGNITUDE = -1
_STEPS_PER_HECTARE = 10**10  # since the engine sums whole numbers
_PART = 512, 256  # of a block, whose layers then stay in the processor's cache


def write_change(
    pair: ImagePair,
    detector: Detector,
    threshold: float,
    targets: tuple[RasterTarget, RasterTarget | None],
    engine: Engine,
    feedback: Feedback,
) -> ChangedLand:
    """The `targets` are of the map and of the magnitude."""
    rasters = [OutputRaster.of_classes(targets[0], _CODING)]
    if targets[1]:
        rasters.append(OutputRaster(targets[1], "float32", ["Magnitude"], _NO_MAGNITUDE))
    function = _ChangeOfBlock(
        detector, threshold, bool(targets[1]), pair.image.area, pair.image.grid
    )
    valid, mapped, changed = engine.write_blocks(
        pair.image, function, rasters, feedback, reach=REACH, extra_bytes=8, portable=True
    )
    if not valid:
        raise pair.nothing_in_common()
    sizes = changed / _STEPS_PER_HECTARE, mapped / _STEPS_PER_HECTARE
    return ChangedLand(*sizes, _ground_of(pair.image.grid).is_known)


def write_normalized(
    pair: ImagePair,
    radiometry: Radiometry,
    target: RasterTarget,
    engine: Engine,
    feedback: Feedback,
) -> None:
    """With the earlier image's bands in its order, so that its models apply."""
    bands = pair.matched
    names = [band.name or f"Band {number}" for number, band in enumerate(bands, start=1)]
    raster = OutputRaster(target, "float32", names, np.nan, "scene", bands)
    function = partial(_normalized, radiometry, list(map(bands.index, pair.bands)), len(bands))
    size = 2 * raster.bytes_per_pixel
    engine.write_blocks(pair.later, function, [raster], feedback, extra_bytes=size, portable=True)


@dataclass(frozen=True)
class _ChangeOfBlock:
    detector: Detector
    threshold: float
    with_magnitude: bool
    area: tuple[Shape, ...]  # still to be applied
    grid: Grid

    def __call__(self, block: Block) -> BlockOutput:
        inner, valid = block.window.grown(-REACH), block.trim(block.valid)
        if self.area:
            valid = valid & covered(self.area, inner)
        magnitude = np.zeros(inner.shape, np.float32)
        for part in Layout(inner, *_PART):
            if valid[part.within(inner)].any():
                grown = part.grown(REACH)
                rows, columns = grown.within(block.window)
                magnitude[part.within(inner)] = self.detector.magnitude(
                    block.values[:, rows, columns],
                    block.valid[rows, columns],
                    (grown.row, grown.column),
                )
        is_changed = (magnitude > self.threshold) & valid
        codes = np.add(is_changed, UNCHANGED.code, dtype=np.uint8)  # the next code is CHANGED's
        if not valid.all():
            codes[~valid], magnitude[~valid] = _CODING.nodata, _NO_MAGNITUDE
        layers = [codes[None], magnitude[None]] if self.with_magnitude else [codes[None]]
        sizes = (_ground_of(self.grid).area_where(inner, land) for land in (valid, is_changed))
        return layers, valid.any(), *(round(size * _STEPS_PER_HECTARE) for size in sizes)


@lru_cache(maxsize=2)
def _ground_of(grid: Grid) -> Ground:
    """A Ground cannot be pickled, so each process measures its own."""
    return Ground(grid)


def _normalized(radiometry: Radiometry, rows: list[int], count: int, block: Block) -> BlockOutput:
    layers = np.full((count, *block.valid.shape), np.nan, np.float32)
    layers[rows] = radiometry.normalized(block.values)
    layers[:, ~block.valid] = np.nan
    return ([layers],)
