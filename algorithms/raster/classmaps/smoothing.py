"""The majority filter, and a minimum mapping unit, below which a patch joins its neighbour."""

from __future__ import annotations

import math
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.folders import new_folder, remove_folder
from ...common.i18n import tr
from ...core.features.neighbourhood import majority
from ..engine.engine import Engine
from ..gdal_calls import writing
from ..grid.grid import Window
from ..grid.ground import Ground
from ..image.image import open_plain
from ..image.source import RasterRequest
from ..output.writer import RasterTarget
from .class_maps import ClassMap
from .shelf import Shelf
from .sieve import Sieve


def write_sieved(
    source: ClassMap,
    side: int,
    least_area: float,
    target: RasterTarget,
    engine: Engine,
    feedback: Feedback,
) -> None:
    """After the majority filter. `least_area` is in square metres."""
    least = _least_pixels(source, least_area)
    if least < 2:
        write_majority(source, side, target, engine, feedback)
        return
    with _scratch(target.path.parent) as folder, closing(Shelf(folder, _copy_name())) as shelf:
        # A plain copy is quick to read twice, and its nodata has the area cut out.
        rough = _plain_target(folder / "rough.tif")
        write_majority(source, side, rough, engine, feedback.part(0, 0.2))
        land = replace(
            source, image=open_plain(RasterRequest(str(rough.path), source.name), feedback)
        )
        sieve = Sieve(land, least, shelf, engine)
        sieve.run(feedback.part(0.2, 0.9))
        sieve.write(source.coding_for(source.classes), target, feedback.part(0.9, 1))


@contextmanager
def sieved_copy(
    source: ClassMap, least_area: float, engine: Engine, feedback: Feedback
) -> Iterator[Path]:
    """A plain, temporary GeoTIFF for GDAL's routines."""
    with _scratch(None) as folder:
        copy = _plain_target(folder / "sieved.tif")
        write_sieved(source, 1, least_area, copy, engine, feedback)
        yield copy.path


@contextmanager
def _scratch(parent: Path | None) -> Iterator[Path]:
    with writing(_copy_name()):
        folder = (
            new_folder(parent, "spectravox-")
            if parent
            else Path(tempfile.mkdtemp(prefix="spectravox-"))
        )
    try:
        yield folder
    finally:
        remove_folder(folder)


def _plain_target(path: Path) -> RasterTarget:
    return RasterTarget(path, _copy_name(), "GTiff", ("COMPRESS=NONE",))


def _copy_name() -> str:
    return tr("A temporary copy of the map")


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
    return math.ceil(min(least_area / pixel * 0.995, grid.window.size))


def write_majority(
    source: ClassMap, side: int, target: RasterTarget, engine: Engine, feedback: Feedback
) -> None:
    halo, coding = side // 2, source.coding_for(source.classes)
    source.write_recoded(partial(majority, side=side), coding, target, engine, feedback, halo)
