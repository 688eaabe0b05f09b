"""Between WKB, OGR's geometries and arrays of coordinates. Call inside `gdal_exceptions`."""

from __future__ import annotations

import struct
from collections.abc import Sequence

import numpy as np
from osgeo import ogr

from ..grid.shapes import _repaired as repaired
from ..grid.shapes import _simple_parts as simple_parts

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


def lines_of(wkb: bytes) -> list[np.ndarray]:
    lines = (part for part in simple_parts(wkb) if part.GetDimension() == 1)
    return [np.array(part.GetPoints()) for part in lines if part.Length() > 0]


def rings_of(shape: ogr.Geometry) -> list[np.ndarray]:
    return [np.array(ring.GetPoints()) for ring in shape]


def valid_polygons(wkb: bytes) -> list[ogr.Geometry]:
    polygons = (part for part in simple_parts(wkb) if part.GetDimension() == 2)
    return [piece for part in polygons for piece in repaired(part) if piece.GetArea() > 0]


def _vertices(points: np.ndarray) -> bytes:
    return struct.pack("<I", len(points)) + np.asarray(points, "<f8").tobytes()
