"""Traces the patches of a class map, and measures them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing as exhausting
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from osgeo import gdal, ogr

from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.patches.outlines import Outlines
from ...core.patches.simplifying import simplified
from ..engine.engine import Engine
from ..gdal_calls import closing, writing
from ..grid.ground import Ground
from ..grid.placement import to_map
from ..grid.summed_areas import SummedAreas
from .class_maps import ClassMap
from .smoothing import known_ground, sieved_copy

_BATCH = 4096  # patches; their arrays then fit the processor's cache


class Patches(NamedTuple):
    geometries: list[bytes]  # WKB, where QGIS shows the map
    codes: np.ndarray
    hectares: np.ndarray  # of the geometries. Pixels, without a CRS
    pixel_hectares: np.ndarray  # the same before they were simplified


def trace_patches(
    land: ClassMap,
    wanted: Sequence[int],
    least_area: float,
    tolerance: float,
    engine: Engine,
    feedback: Feedback,
) -> Patches:
    """Those of the `wanted` codes. `least_area` is in square metres, and `tolerance` in metres."""
    grid, extent = land.image.grid, land.image.extent
    ground = known_ground(land) if tolerance else Ground(grid)
    sieving, tracing = (0.4 if least_area else 0.05), (0.5 if tolerance else 0.9)
    areas = SummedAreas(ground, extent)

    def measured(geometries: Sequence[bytes], codes: np.ndarray) -> Patches:
        outlines = Outlines.of_wkb(geometries)
        hectares = pixel_hectares = areas.of(outlines)
        if tolerance:
            before, steps = outlines.plane_areas(), feedback.part(tracing, 1)
            outlines = simplified(outlines, ground.pixel_size, tolerance, steps)
            hectares = hectares * outlines.plane_areas() / before
        placed = outlines._replace(points=to_map(grid, outlines.points + extent[:2]))
        return Patches(placed.to_wkb(), codes, hectares, pixel_hectares)

    with sieved_copy(land, 1, least_area, engine, feedback.part(0, sieving)) as copy:
        traced = _trace(copy, feedback.part(sieving, tracing))
        # What is not wanted is simplified too, nodata included, so that all edges are shared.
        with exhausting(_batches(traced, None if tolerance else wanted)) as batches:
            jobs = [_joined(list(batches))] if tolerance else batches
            found = list(engine.map_jobs(land.image, lambda _, job: measured(*job), jobs, feedback))
    if tolerance:
        return _only(found[0], wanted)
    return Patches(*_joined(found)) if found else Patches([], *np.zeros((3, 0), int))


def _trace(raster: Path, feedback: Feedback) -> Path:
    """Into a file beside `raster`, in its columns and rows. Pixels join by their sides."""

    def go_on(fraction: float, *_: object) -> bool:
        feedback.progress(fraction)
        return not feedback.is_cancelled()

    path, driver = raster.with_suffix(".gpkg"), gdal.GetDriverByName("GPKG")
    with (
        writing(tr("A temporary copy of the map")),
        closing(gdal.Open(str(raster), gdal.GA_Update)) as dataset,
        closing(driver.Create(str(path), 0, 0, 0, gdal.GDT_Unknown)) as store,
    ):
        dataset.SetGeoTransform((0, 1, 0, 0, 0, 1))
        layer = store.CreateLayer("patches", None, ogr.wkbPolygon, ["SPATIAL_INDEX=NO"])
        layer.CreateField(ogr.FieldDefn("code", ogr.OFTInteger))
        layer.StartTransaction()
        try:
            gdal.Polygonize(dataset.GetRasterBand(1), None, layer, 0, [], go_on)
        finally:
            feedback.stop_if_cancelled()
        layer.CommitTransaction()
    return path


def _batches(path: Path, codes: Sequence[int] | None) -> Iterator[tuple[list[bytes], np.ndarray]]:
    options = ["USE_MASKED_ARRAYS=NO", "INCLUDE_FID=NO", f"MAX_FEATURES_IN_BATCH={_BATCH}"]
    with writing(tr("A temporary copy of the map")), gdal.OpenEx(str(path)) as store:
        layer = store.GetLayer()
        with layer.GetArrowStreamAsNumPy(options) as stream:
            for batch in stream:
                kept = slice(None) if codes is None else np.isin(batch["code"], codes)
                if geometries := batch["geom"][kept].tolist():
                    yield geometries, batch["code"][kept].copy()


def _joined(batches: Sequence[tuple[Any, ...]]) -> tuple[Any, ...]:
    geometries, *columns = zip(*batches)
    return [wkb for each in geometries for wkb in each], *map(np.concatenate, columns)


def _only(patches: Patches, codes: Sequence[int]) -> Patches:
    kept = np.flatnonzero(np.isin(patches.codes, codes))
    geometries = [patches.geometries[index] for index in kept.tolist()]
    return Patches(geometries, *(column[kept] for column in patches[1:]))
