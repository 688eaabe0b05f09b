"""Between map coordinates and a raster's columns and rows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from osgeo import gdal, ogr

from ..vectors.geometries import move_points, shifted
from .antimeridian import without_jumps
from .grid import Grid, apply_transform
from .longitudes import Cylinder, cylinder_of
from .transformations import of_operation

# From a part of a geometry, which it may change, to that part in pixel coordinates. A part that
# lies across the seam of a world map comes twice, once at each edge.
Placement = Callable[[ogr.Geometry], list[ogr.Geometry]]

# QGIS shows a raster with no georeferencing below the x axis. GDAL counts its rows upwards.
_AS_IN_QGIS = (0.0, 1.0, 0.0, 0.0, 0.0, -1.0)
_AS_IN_GDAL = (0.0, 1.0, 0.0, 0.0, 0.0, 1.0)


def placement_for(grid: Grid, examples: Sequence[ogr.Geometry]) -> Placement:
    """Without a geotransform, the convention is the one that puts most examples on the raster."""
    if grid.transform:
        return _around_the_earth(grid, _affine(grid.transform))
    candidates = [_affine(_AS_IN_QGIS), _affine(_AS_IN_GDAL)]
    if has_sensor_model(grid):
        convert = partial(_through, _sensor_model(grid), inverse=True)
        candidates.insert(0, _around_the_earth(grid, partial(_moved, convert=convert)))

    def hits(place: Placement) -> int:
        count = 0
        for example in examples:
            left, right, top, bottom = place(example.Clone())[0].GetEnvelope()
            count += right > 0 and bottom > 0 and left < grid.width and top < grid.height
        return count

    return max(candidates, key=hits)


def cylinder_under(grid: Grid) -> Cylinder | None:
    """None unless the grid is georeferenced in a CRS whose x repeats around the earth."""
    cylinder = cylinder_of(grid.crs) if grid.transform or has_sensor_model(grid) else None
    return cylinder if cylinder and cylinder.holds(*x_range(grid)) else None


def x_range(grid: Grid) -> tuple[float, float]:
    x = to_map(grid, np.array([[0, 0], [1, 0], [0, 1], [1, 1]]) * [grid.width, grid.height])[:, 0]
    return float(x.min()), float(x.max())


def one_turn(grid: Grid, cylinder: Cylinder) -> tuple[float, float]:
    """The 360° of x around the middle of the grid."""
    middle = sum(x_range(grid)) / 2
    return middle - cylinder.turn / 2, middle + cylinder.turn / 2


def _around_the_earth(grid: Grid, place: Placement) -> Placement:
    """Moves each part to the grid's longitudes first: -179° is 181° on a grid from 0° to 360°."""
    cylinder = cylinder_under(grid)
    if cylinder is None:
        return place
    (west, east), turn = one_turn(grid, cylinder), cylinder.turn
    reach = min(west, x_range(grid)[0]), max(east, x_range(grid)[1])

    def place_copies(part: ogr.Geometry) -> list[ogr.Geometry]:
        left, right, _, _ = part.GetEnvelope()
        is_wide = right - left > turn / 2
        is_near = reach[1] - turn < left and right < reach[0] + turn
        if (is_near and not is_wide) or not cylinder.holds(left, right):
            return place(part)
        if not part.GetDimension():
            return place(shifted(part, -turn * ((left - west) // turn)))
        if is_wide and not (mended := without_jumps(part, cylinder)).IsEmpty():
            part = mended
        shifts = cylinder.shifts(part.GetEnvelope()[:2], reach) or [0]
        return [copy for shift in shifts for copy in place(shifted(part, shift))]

    return place_copies


def _affine(transform: tuple[float, ...]) -> Placement:
    """Subtracting the origin first keeps round coordinates exactly on pixel edges."""
    _, a, b, _, c, d = gdal.InvGeoTransform(transform)
    transformation = of_operation(
        f"+proj=pipeline +step +proj=affine +xoff={-transform[0]!r} +yoff={-transform[3]!r} "
        f"+step +proj=affine +s11={a!r} +s12={b!r} +s21={c!r} +s22={d!r}"
    )

    def place(part: ogr.Geometry) -> list[ogr.Geometry]:
        part.Transform(transformation)
        return [part]

    return place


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
    move_points(geometry, _converter_to_map(grid))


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


def _moved(part: ogr.Geometry, convert: Callable[[np.ndarray], np.ndarray]) -> list[ogr.Geometry]:
    move_points(part, convert)
    return [part]
