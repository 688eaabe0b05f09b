"""Between OGR geometries and arrays of their vertices, (n, 2)."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from osgeo import ogr


def line_of(points: np.ndarray, kind: int = ogr.wkbLineString) -> ogr.Geometry:
    line = ogr.Geometry(kind)
    for x, y in points.tolist():
        line.AddPoint_2D(x, y)
    return line


def polygon_of(ring: np.ndarray) -> ogr.Geometry:
    polygon = ogr.Geometry(ogr.wkbPolygon)
    polygon.AddGeometry(line_of(ring, ogr.wkbLinearRing))
    return polygon


def move_points(geometry: ogr.Geometry, convert: Callable[[np.ndarray], np.ndarray]) -> None:
    """In place."""
    for index in range(geometry.GetGeometryCount()):
        move_points(geometry.GetGeometryRef(index), convert)
    if not geometry.GetGeometryCount() and not geometry.IsEmpty():
        for index, point in enumerate(convert(np.array(geometry.GetPoints())).tolist()):
            geometry.SetPoint_2D(index, *point)


def shifted(geometry: ogr.Geometry, x: float) -> ogr.Geometry:
    """A copy."""
    copy = geometry.Clone()
    if x:
        move_points(copy, lambda points: np.add(points[:, :2], [x, 0]))
    return copy
