"""Counts the pixels and hectares of each class, in a whole map and in each zone."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from osgeo import ogr

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.assessment.area_counts import UNMAPPED, AreaCounts, Cover
from ...core.assessment.findings import MappedCover
from ..classmaps.class_maps import ClassMap, open_class_map
from ..engine.engine import Engine
from ..gdal_calls import gdal_exceptions, rectangle
from ..grid.grid import Grid
from ..grid.ground import Ground
from ..grid.map_frame import measure_frame
from ..grid.shapes import NOTHING, Shape, bounds, burn, covered, pixel_polygons, place_zones
from ..image.image import no_valid_pixel, open_plain
from ..image.reader import ImageReader
from ..image.source import RasterRequest
from ..labels.label_raster import LabelRasterRequest
from ..output.writer import RasterTarget
from .change import MapPair

_Counts = Iterable[tuple[int, int, float]]  # each class index, with its pixels and their size
_THUMBNAIL_SIDE = 1200
_OUTSIDE = UNMAPPED - 1


@dataclass(frozen=True)
class Regions:
    """WKB polygons in the raster's CRS. Zones of the same name are one."""

    area: tuple[bytes, ...] | None = None
    zones: Sequence[tuple[str, bytes]] | None = None


def count_areas(
    land: ClassMap | MapPair, regions: Regions, engine: Engine, feedback: Feedback
) -> AreaCounts:
    """`land` has the area already. With zones, the whole is the land inside any of them."""
    image = land.image
    ground, layout = Ground(image.grid), engine.layout(image, extra_bytes=40)
    if not ground.is_known:
        feedback.warn(
            tr("{name} has no CRS, so its hectares are undefined: set one to get them.").format(
                name=image.name
            )
        )
    zones = place_zones(regions.zones or (), image.grid, feedback)
    members: defaultdict[int, dict[int, list[Shape]]] = defaultdict(dict)
    for zone, shape in ((n, shape) for n, own in enumerate(zones.values()) for shape in own):
        for index in layout.touching(shape.window):
            members[index].setdefault(zone, []).append(shape)
    step = -(-max(layout.extent.shape) // _THUMBNAIL_SIDE)

    def visit(reader: ImageReader, index: int) -> tuple[dict[int, _Counts], np.ndarray]:
        window = layout[index]
        indices, areas = land.of_block(reader.read(window)), ground.pixel_areas(window)
        inside = covered(image.area, window) if image.area else np.ones(window.shape, bool)
        found, in_any = {}, np.full(window.shape, regions.zones is None)
        for zone, shapes in members.get(index, {}).items():
            part = bounds(shapes).clipped(window)
            cut = part.within(window)
            own = (burn(shapes, part) != NOTHING) & inside[cut]
            found[zone] = _count(indices[cut], areas[cut], own)
            in_any[cut] |= own
        inside &= in_any
        found[-1] = _count(indices, areas, inside)
        local = window.shifted(-layout.extent.column, -layout.extent.row)
        thinned = np.s_[-local.row % step :: step, -local.column % step :: step]
        return found, np.where(inside[thinned], indices[thinned], _OUTSIDE)

    covers, pieces = [*map(Cover, zones), Cover()], []
    jobs = range(len(layout))
    for found, piece in engine.map_jobs(image.uncropped(), visit, jobs, feedback):
        pieces.append(piece)
        for zone, counts in found.items():
            for key, pixels, size in counts:
                covers[zone].pixels[key] += pixels
                covers[zone].sizes[key] += size
    if not covers[-1].found:
        message = tr("No zone holds a mapped pixel: check their CRS, filter and selection.")
        raise no_valid_pixel(image) if regions.zones is None else UserError(message)
    for cover, beyond in zip(covers, _beyond_the_raster(regions, image.grid, feedback)):
        cover.sizes[UNMAPPED] += ground.area_of(beyond)
    across = layout.columns
    thumbnail = np.block([pieces[start : start + across] for start in jobs[::across]])
    picture = thumbnail.clip(UNMAPPED), thumbnail != _OUTSIDE
    frame = measure_frame(image.grid, ground, layout.extent, step)
    return AreaCounts(covers[-1], covers[:-1], ground.is_known, *picture, frame)


def measure_written(
    target: RasterTarget, area: tuple[bytes, ...] | None, engine: Engine, feedback: Feedback
) -> MappedCover:
    """The areas of a class map that is staged."""
    request = LabelRasterRequest(RasterRequest(str(target.path), target.name))
    source = open_class_map(request, feedback)
    if source.image.grid.transform:  # otherwise the cropped map no longer lies under its area
        source = replace(source, image=open_plain(request.raster, feedback, area))
    regions = Regions(area if source.image.area else None)
    return MappedCover(count_areas(source, regions, engine, feedback), source.classes)


def _count(indices: np.ndarray, areas: np.ndarray, inside: np.ndarray) -> _Counts:
    if not inside.all():
        indices, areas = indices[inside], areas[inside]
    shifted = np.subtract(indices, UNMAPPED, dtype=np.intp).ravel()
    pixels = np.bincount(shifted)
    keys = np.flatnonzero(pixels)
    sizes = np.bincount(shifted, areas.ravel())
    return zip((keys + UNMAPPED).tolist(), pixels[keys].tolist(), sizes[keys].tolist())


def _beyond_the_raster(regions: Regions, grid: Grid, feedback: Feedback) -> list[ogr.Geometry]:
    """The part of each zone, and then of the whole, that the raster does not reach."""
    frame = rectangle(0, 0, grid.width, grid.height)

    def outside(geometries: Sequence[bytes]) -> list[list[ogr.Geometry]]:
        return [
            [part for part in parts if not frame.Contains(part)]
            for parts in pixel_polygons(geometries, grid, feedback)
        ]

    def united(polygons: Sequence[ogr.Geometry]) -> ogr.Geometry:
        collection = ogr.Geometry(ogr.wkbMultiPolygon)
        for polygon in polygons:
            collection.AddGeometry(polygon)
        return collection.UnionCascaded().Difference(frame) if polygons else collection

    with gdal_exceptions():
        area = united([part for parts in outside(regions.area or ()) for part in parts])
        if regions.zones is None:
            return [area]
        by_name: dict[str, list[ogr.Geometry]] = {name: [] for name, _ in regions.zones}
        for (name, _), parts in zip(regions.zones, outside([wkb for _, wkb in regions.zones])):
            by_name[name] += parts
        everything = [part for parts in by_name.values() for part in parts]
        zones = [united(parts) for parts in (*by_name.values(), everything)]
        return zones if regions.area is None else [zone.Intersection(area) for zone in zones]
