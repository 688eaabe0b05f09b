"""QGIS geometries, from WKB and made valid."""

from __future__ import annotations

from qgis.core import Qgis, QgsGeometry


def as_geometry(wkb: bytes) -> QgsGeometry:
    geometry = QgsGeometry()
    if wkb:
        geometry.fromWkb(wkb)
    return geometry


def from_wkb(wkb: bytes) -> QgsGeometry:
    """Flat, and with straight edges."""
    geometry = as_geometry(wkb)
    if wkb:
        geometry.convertToStraightSegment()
        geometry.get().dropZValue()
        geometry.get().dropMValue()
    return geometry


def valid_polygons(geometry: QgsGeometry) -> list[QgsGeometry]:
    if geometry.isEmpty():
        return []
    valid = geometry if geometry.isGeosValid() else geometry.makeValid()
    parts = (
        piece for part in valid.asGeometryCollection() for piece in part.asGeometryCollection()
    )
    return [part for part in parts if part.type() == Qgis.GeometryType.Polygon and part.area() > 0]
