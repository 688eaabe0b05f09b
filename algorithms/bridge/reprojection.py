"""Moves geometries to another CRS, such that those across the antimeridian can be told."""

from __future__ import annotations

from collections.abc import Callable

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsGeometry,
)

from ..raster.grid.antimeridian import DENSER, is_torn


def reprojection(
    start: QgsCoordinateReferenceSystem,
    end: QgsCoordinateReferenceSystem,
    transforms: QgsCoordinateTransformContext,
) -> Callable[[QgsGeometry], QgsGeometry]:
    """It changes nothing if a CRS is missing, and empties what has no place in the new one."""
    if not (start.isValid() and end.isValid()) or start == end:
        return lambda geometry: geometry
    transform = QgsCoordinateTransform(start, end, transforms)
    ends = [crs.toWkt(Qgis.CrsWktVariant.Preferred) for crs in (start, end)]

    def reproject(geometry: QgsGeometry) -> QgsGeometry:
        moved, box = QgsGeometry(geometry), geometry.boundingBox()
        try:
            moved.transform(transform)
            if is_torn(box.width(), moved.boundingBox().width(), *ends):
                moved = geometry.densifyByDistance(max(box.width(), box.height()) / DENSER)
                moved.transform(transform)
        except QgsCsException:
            return QgsGeometry()
        return moved

    return reproject
