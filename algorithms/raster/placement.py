"""Brings geometries from map coordinates into a raster's pixel coordinates."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from osgeo import gdal, ogr, osr

from .grid import Grid

Placement = Callable[[ogr.Geometry], Any]  # changes the geometry in place

# QGIS shows a raster with no georeferencing below the x axis. GDAL counts its rows upwards.
_AS_IN_QGIS = (0.0, 1.0, 0.0, 0.0, 0.0, -1.0)
_AS_IN_GDAL = (0.0, 1.0, 0.0, 0.0, 0.0, 1.0)


def placement_for(grid: Grid, examples: Sequence[ogr.Geometry]) -> Placement:
    """Without a geotransform, the convention is the one that puts most examples on the raster."""
    if grid.transform:
        return _affine(grid.transform)
    candidates = [_affine(_AS_IN_QGIS), _affine(_AS_IN_GDAL)]
    if len(grid.control_points) >= 3 or grid.rpc:
        candidates.insert(0, _by_sensor_model(grid))

    def hits(place: Placement) -> int:
        count = 0
        for example in examples:
            placed = example.Clone()
            place(placed)
            left, right, top, bottom = placed.GetEnvelope()
            count += right > 0 and bottom > 0 and left < grid.width and top < grid.height
        return count

    return max(candidates, key=hits)


def _affine(transform: tuple[float, ...]) -> Placement:
    """Subtracting the origin first keeps round coordinates exactly on pixel edges."""
    _, a, b, _, c, d = gdal.InvGeoTransform(transform)
    options = osr.CoordinateTransformationOptions()
    options.SetOperation(
        f"+proj=pipeline +step +proj=affine +xoff={-transform[0]!r} +yoff={-transform[3]!r} "
        f"+step +proj=affine +s11={a!r} +s12={b!r} +s21={c!r} +s22={d!r}"
    )
    transformation = osr.CreateCoordinateTransformation(None, None, options)
    return lambda geometry: geometry.Transform(transformation)


def _by_sensor_model(grid: Grid) -> Placement:
    """Through control points or RPCs, which is how QGIS displays such a raster."""
    dataset = gdal.GetDriverByName("VRT").Create("", grid.width, grid.height)
    grid.georeference(dataset)
    transformer = gdal.Transformer(dataset, None, [])

    def place(geometry: ogr.Geometry) -> None:
        for index in range(geometry.GetGeometryCount()):
            place(geometry.GetGeometryRef(index))
        if not geometry.GetGeometryCount():
            points, _ = transformer.TransformPoints(True, geometry.GetPoints())
            for index, (column, row, _) in enumerate(points):
                geometry.SetPoint_2D(index, column, row)

    return place
