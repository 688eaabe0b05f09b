"""Between WKB, OGR's geometries and arrays of coordinates. Call inside `gdal_exceptions`."""

from __future__ import annotations

import math
import struct
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from osgeo import ogr

POINT, LINE, POLYGON, MULTILINE = 1, 2, 3, 5  # as types of WKB


def point(place: Sequence[float]) -> bytes:
    return struct.pack("<BIdd", 1, POINT, *place)


def line(points: np.ndarray) -> bytes:
    return struct.pack("<BI", 1, LINE) + _vertices(points)


def multiline(lines: Sequence[np.ndarray]) -> bytes:
    return struct.pack("<BII", 1, MULTILINE, len(lines)) + b"".join(map(line, lines))


def polygon(rings: Sequence[np.ndarray]) -> bytes:
    closed = (r if (r[0] == r[-1]).all() else np.vstack([r, r[:1]]) for r in rings)
    return struct.pack("<BII", 1, POLYGON, len(rings)) + b"".join(map(_vertices, closed))


def polygon_of(ring: np.ndarray) -> ogr.Geometry:
    return ogr.CreateGeometryFromWkb(polygon([ring]))


def lines_of(wkb: bytes) -> list[np.ndarray]:
    lines = (part for part in simple_parts(wkb) if part.GetDimension() == 1)
    return [np.array(part.GetPoints()) for part in lines if part.Length() > 0]


def rings_of(shape: ogr.Geometry) -> list[np.ndarray]:
    return [np.array(ring.GetPoints()) for ring in shape]


def valid_polygons(wkb: bytes) -> list[ogr.Geometry]:
    polygons = (part for part in simple_parts(wkb) if part.GetDimension() == 2)
    return [piece for part in polygons for piece in repaired(part) if piece.GetArea() > 0]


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


def simple_parts(wkb: bytes) -> Iterator[ogr.Geometry]:
    if not wkb:
        return iter(())
    geometry = ogr.CreateGeometryFromWkb(wkb)
    if geometry.HasCurveGeometry():
        geometry = geometry.GetLinearGeometry()
    geometry.FlattenTo2D()
    geometry.CloseRings()
    return parts_of(geometry)


def parts_of(geometry: ogr.Geometry) -> Iterator[ogr.Geometry]:
    if ogr.GT_IsSubClassOf(geometry.GetGeometryType(), ogr.wkbGeometryCollection):
        for index in range(geometry.GetGeometryCount()):
            yield from parts_of(geometry.GetGeometryRef(index))
    elif not geometry.IsEmpty() and all(map(math.isfinite, geometry.GetEnvelope())):
        yield geometry.Clone()


def is_valid(geometry: ogr.Geometry) -> bool:
    try:
        return bool(geometry.IsValid())
    except RuntimeError:  # GEOS cannot even build it
        return False


def repaired(polygon: ogr.Geometry) -> list[ogr.Geometry]:
    shell = polygon.GetGeometryRef(0)
    if shell is None or shell.GetPointCount() < 4:
        return []
    if is_valid(polygon):
        return [polygon]
    try:
        valid = polygon.MakeValid()
    except RuntimeError:
        return []
    return [part for part in parts_of(valid) if part.GetDimension() == 2] if valid else []


def _vertices(points: np.ndarray) -> bytes:
    return struct.pack("<I", len(points)) + np.asarray(points, "<f8").tobytes()
