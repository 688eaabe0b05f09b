"""Keeps outlines on the raster: a straight wall may run on past its edge, or into nodata."""

from __future__ import annotations

import math

import numpy as np
from osgeo import ogr
from skimage.measure import find_contours

from ..gdal_calls import gdal_exceptions
from ..vectors.geometries import polygon, polygon_of, rings_of, valid_polygons

_STEP = 0.9  # cells by which a border may be straightened, or each of its steps would be a corner


def clipped(rings: list[np.ndarray], blank: np.ndarray) -> list[np.ndarray]:
    """The largest part that lies on the cells of `blank` (height, width) that are not set.

    Rings are in its columns and rows. There are none if nothing is left.
    """
    (left, top), (right, bottom) = rings[0].min(axis=0).tolist(), rings[0].max(axis=0).tolist()
    height, width = blank.shape
    column, row = (max(math.floor(side) - 2, 0) for side in (left, top))
    near = blank[row : max(math.ceil(bottom) + 3, 0), column : max(math.ceil(right) + 3, 0)]
    if min(left, top) >= -0.5 and max(right - width, bottom - height) <= -0.5 and not near.any():
        return rings
    return _largest_part(rings, np.array([width, height]), near, np.array([column, row]))


@gdal_exceptions()
def _largest_part(
    rings: list[np.ndarray], size: np.ndarray, near: np.ndarray, start: np.ndarray
) -> list[np.ndarray]:
    """`near` has the blank cells around the rings, from the column and row `start` on."""
    allowed = polygon_of(np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * size - 0.5)
    if near.any():
        allowed = allowed.Difference(_region(near, start))
    parts = [
        piece
        for part in valid_polygons(polygon(rings))
        for piece in valid_polygons(part.Intersection(allowed).ExportToWkb())
    ]
    return rings_of(max(parts, key=ogr.Geometry.GetArea)) if parts else []


def _region(mask: np.ndarray, corner: np.ndarray) -> ogr.Geometry:
    """Of the cells that are set, with straight sides."""
    # Carried on past the array, so that it has no corners where that ends.
    padded = np.pad(np.pad(mask, 3, "edge"), 1)
    region = ogr.Geometry(ogr.wkbPolygon)
    for contour in find_contours(padded, 0.5):
        squared = contour.clip(1, np.subtract(padded.shape, 2))  # a cut corner would tilt a side
        ring = polygon_of(squared[:, ::-1] - 4 + corner).SimplifyPreserveTopology(_STEP)
        region = region.SymDifference(ring.Buffer(0))
    return region
