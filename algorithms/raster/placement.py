"""Between map coordinates and a raster's columns and rows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from osgeo import gdal, ogr, osr

from .grid import Grid, apply_transform

Placement = Callable[[ogr.Geometry], Any]  # changes the geometry in place

# QGIS shows a raster with no georeferencing below the x axis. GDAL counts its rows upwards.
_AS_IN_QGIS = (0.0, 1.0, 0.0, 0.0, 0.0, -1.0)
_AS_IN_GDAL = (0.0, 1.0, 0.0, 0.0, 0.0, 1.0)


def placement_for(grid: Grid, examples: Sequence[ogr.Geometry]) -> Placement:
    """Without a geotransform, the convention is the one that puts most examples on the raster."""
    if grid.transform:
        return _affine(grid.transform)
    candidates = [_affine(_AS_IN_QGIS), _affine(_AS_IN_GDAL)]
    if has_sensor_model(grid):
        convert = partial(_through, _sensor_model(grid), inverse=True)
        candidates.insert(0, partial(_move, convert=convert))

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


def to_pixels(grid: Grid, points: np.ndarray) -> np.ndarray:
    """From where QGIS shows the raster to its columns and rows, (n, 2). NaN stays NaN."""
    if has_sensor_model(grid):
        return _through(_sensor_model(grid), points, inverse=True)
    return apply_transform(gdal.InvGeoTransform(grid.transform or _AS_IN_QGIS), points)


def to_map(grid: Grid, points: np.ndarray) -> np.ndarray:
    """From columns and rows to where QGIS shows the raster, (n, 2)."""
    return _converter_to_map(grid)(points)


def move_to_map(grid: Grid, geometry: ogr.Geometry) -> None:
    """As `to_map`, in place."""
    _move(geometry, _converter_to_map(grid))


def _converter_to_map(grid: Grid) -> Callable[[np.ndarray], np.ndarray]:
    if has_sensor_model(grid):
        return partial(_through, _sensor_model(grid), inverse=False)
    return partial(apply_transform, grid.transform or _AS_IN_QGIS)


def has_sensor_model(grid: Grid) -> bool:
    return not grid.transform and (len(grid.control_points) >= 3 or bool(grid.rpc))


def _sensor_model(grid: Grid) -> gdal.Transformer:
    """Control points or RPCs, through which QGIS displays a raster that has no geotransform."""
    dataset = gdal.GetDriverByName("VRT").Create("", grid.width, grid.height)
    grid.georeference(dataset)
    return gdal.Transformer(dataset, None, [])


def _through(model: gdal.Transformer, points: np.ndarray, inverse: bool) -> np.ndarray:
    return np.array(model.TransformPoints(inverse, points.tolist())[0])[:, :2]


def _move(geometry: ogr.Geometry, convert: Callable[[np.ndarray], np.ndarray]) -> None:
    for index in range(geometry.GetGeometryCount()):
        _move(geometry.GetGeometryRef(index), convert)
    if not geometry.GetGeometryCount():
        for index, point in enumerate(convert(np.array(geometry.GetPoints())).tolist()):
            geometry.SetPoint_2D(index, *point)
