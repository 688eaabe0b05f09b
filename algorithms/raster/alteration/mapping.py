"""Writes the change between two images, and the later one in the earlier one's light."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

import numpy as np

from ...common.feedback import Feedback
from ...core.alteration.detector import REACH, Detector
from ...core.alteration.findings import CHANGED, LEGEND, UNCHANGED
from ...core.alteration.radiometry import Radiometry
from ...core.classes.coding import choose_coding
from ..engine.engine import Engine
from ..grid.layout import Layout
from ..grid.shapes import Shape, covered
from ..image.reader import Block
from ..output.writer import BlockOutput, OutputRaster, RasterTarget
from .pair import ImagePair

_CODING = choose_coding(LEGEND, False)
_NO_MAGNITUDE = -1
_PART = 256, 256  # of a block, whose layers then stay in the processor's cache


def write_change(
    pair: ImagePair,
    detector: Detector,
    threshold: float,
    targets: tuple[RasterTarget, RasterTarget | None],
    engine: Engine,
    feedback: Feedback,
) -> None:
    """The `targets` are of the map and of the magnitude."""
    rasters = [OutputRaster.of_classes(targets[0], _CODING)]
    if targets[1]:
        rasters.append(OutputRaster(targets[1], "float32", ["Magnitude"], _NO_MAGNITUDE))
    function = _ChangeOfBlock(detector, threshold, bool(targets[1]), pair.image.area)
    (valid,) = engine.write_blocks(
        pair.image, function, rasters, feedback, reach=REACH, extra_bytes=8, portable=True
    )
    if not valid:
        raise pair.nothing_in_common()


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
        codes = np.where(
            magnitude > self.threshold, np.uint8(CHANGED.code), np.uint8(UNCHANGED.code)
        )
        codes[~valid], magnitude[~valid] = _CODING.nodata, _NO_MAGNITUDE
        layers = [codes[None], magnitude[None]] if self.with_magnitude else [codes[None]]
        return layers, np.count_nonzero(valid)


def _normalized(radiometry: Radiometry, rows: list[int], count: int, block: Block) -> BlockOutput:
    layers = np.full((count, *block.valid.shape), np.nan, np.float32)
    layers[rows] = radiometry.normalized(block.values)
    layers[:, ~block.valid] = np.nan
    return ([layers],)
