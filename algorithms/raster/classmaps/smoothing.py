"""The majority filter, and a minimum mapping unit, below which a patch joins its neighbour."""

from __future__ import annotations

import math
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from osgeo import gdal

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.features.neighbourhood import majority
from ..engine.engine import Engine
from ..gdal_calls import closing, writing
from ..grid.grid import Window
from ..grid.ground import Ground
from ..image.image import open_plain
from ..image.source import RasterRequest
from ..output.writer import RasterTarget
from .class_maps import ClassMap

_MOST_REPEATS = 6


def write_sieved(
    source: ClassMap,
    side: int,
    least_area: float,
    target: RasterTarget,
    engine: Engine,
    feedback: Feedback,
) -> None:
    """After the majority filter. `least_area` is in square metres."""
    steps = feedback.part(0, 0.9)
    with sieved_copy(source, side, least_area, engine, steps, target.path.parent) as path:
        sieved = open_plain(RasterRequest(str(path), source.name), feedback)
        write_majority(replace(source, image=sieved), 1, target, engine, feedback.part(0.9, 1))


@contextmanager
def sieved_copy(
    source: ClassMap,
    side: int,
    least_area: float,
    engine: Engine,
    feedback: Feedback,
    parent: Path | None = None,
) -> Iterator[Path]:
    """A plain GeoTIFF for GDAL's routines, in a temporary folder of its own inside `parent`."""
    least, name = _least_pixels(source, least_area), tr("A temporary copy of the map")
    with writing(name):
        scratch = tempfile.TemporaryDirectory(prefix="spectravox-", dir=parent)
    with scratch as folder:
        rough = RasterTarget(Path(folder, "rough.tif"), name, "GTiff", ("COMPRESS=NONE",))
        write_majority(source, side, rough, engine, feedback.part(0, 0.2))
        if least > 1:
            with writing(name), closing(gdal.Open(str(rough.path), gdal.GA_Update)) as dataset:
                _sieve(dataset.GetRasterBand(1), least, feedback.part(0.2, 1))
        yield rough.path


def known_ground(source: ClassMap) -> Ground:
    ground = Ground(source.image.grid)
    if not ground.is_known:
        raise UserError(
            tr("{name} has no CRS, so it has no square metres: set one.").format(name=source.name)
        )
    return ground


def _least_pixels(source: ClassMap, least_area: float) -> int:
    if not least_area:
        return 0
    grid = source.image.grid
    middle = Window(grid.width // 2, grid.height // 2, 1, 1)
    pixel = 1e4 * float(known_ground(source).pixel_areas(middle)[0, 0])
    # The slack keeps a projection's slight scale from turning 10 pixels into 11.
    return math.ceil(min(least_area / pixel * 0.995, grid.window.size, 2**31 - 1))


def _sieve(band: gdal.Band, least: int, feedback: Feedback) -> None:
    """GDAL leaves a patch whose neighbours are all small too, so the limit rises by steps."""
    rising = [3**power for power in range(1, 20) if 3**power < least]
    limits, checksum = [*rising, *[least] * _MOST_REPEATS], None
    for number, limit in enumerate(limits):
        try:
            gdal.SieveFilter(
                band,
                band.GetMaskBand(),
                band,
                limit,
                4,
                callback=lambda *_: not feedback.is_cancelled(),
            )
        finally:
            feedback.stop_if_cancelled()
        feedback.progress(number / len(limits))
        if limit == least and checksum == (checksum := band.Checksum()):
            return


def write_majority(
    source: ClassMap, side: int, target: RasterTarget, engine: Engine, feedback: Feedback
) -> None:
    halo, coding = side // 2, source.coding_for(source.classes)
    source.write_recoded(partial(majority, side=side), coding, target, engine, feedback, halo)
