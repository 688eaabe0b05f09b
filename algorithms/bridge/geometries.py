"""Between QGIS geometries and arrays of coordinates."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from qgis.core import Qgis, QgsGeometry, QgsLineString, QgsMultiLineString, QgsPoint, QgsPolygon


def point(place: Sequence[float]) -> QgsGeometry:
    return QgsGeometry(QgsPoint(*map(float, place)))


def line(points: np.ndarray) -> QgsGeometry:
    return QgsGeometry(_string(points))


def multiline(lines: Iterable[np.ndarray]) -> QgsGeometry:
    parts = QgsMultiLineString()
    for points in lines:
        parts.addGeometry(_string(points))
    return QgsGeometry(parts)


def polygon(rings: Sequence[np.ndarray]) -> QgsGeometry:
    shape = QgsPolygon()
    shape.setExteriorRing(_string(rings[0]))
    for ring in rings[1:]:
        shape.addInteriorRing(_string(ring))
    return QgsGeometry(shape)


def from_wkb(wkb: bytes) -> QgsGeometry:
    """Flat, and with straight edges."""
    geometry = QgsGeometry()
    if wkb:
        geometry.fromWkb(wkb)
        geometry.convertToStraightSegment()
        geometry.get().dropZValue()
        geometry.get().dropMValue()
    return geometry


def lines_of(geometry: QgsGeometry) -> Iterator[np.ndarray]:
    for part in geometry.asGeometryCollection():
        if part.type() == Qgis.GeometryType.Line and part.length() > 0:
            yield np.array([(vertex.x(), vertex.y()) for vertex in part.vertices()])


def valid_polygons(geometry: QgsGeometry) -> list[QgsGeometry]:
    if geometry.isEmpty():
        return []
    valid = geometry if geometry.isGeosValid() else geometry.makeValid()
    parts = (
        piece for part in valid.asGeometryCollection() for piece in part.asGeometryCollection()
    )
    return [part for part in parts if part.type() == Qgis.GeometryType.Polygon and part.area() > 0]


def _string(points: np.ndarray) -> QgsLineString:
    return QgsLineString(*points.T.tolist())
