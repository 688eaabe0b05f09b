"""Lines and polygons whose vertices jump from one edge of the world's map to the other."""

from __future__ import annotations

import math
from collections.abc import Callable
from contextlib import suppress

import numpy as np
from osgeo import ogr

from ..gdal_calls import gdal_exceptions
from ..vectors.geometries import is_valid, line, polygon_of, shifted
from .longitudes import Cylinder, cylinder_of

_DENSER = 64  # edges across a geometry, so that the one that jumps is plainly short
_LONGEST_JUMP = 10 / 360  # of a turn, the short way round


def untorn(reproject: Callable[[bytes], bytes], start: str, end: str) -> Callable[[bytes], bytes]:
    """Repeats `reproject` with denser edges where a geometry may have got a jump on its way.

    Only they can tell a jump from a long edge.
    """
    before, after = (
        cylinder.turn / 2 if (cylinder := cylinder_of(wkt)) else math.inf for wkt in (start, end)
    )

    def carefully(wkb: bytes) -> bytes:
        moved = reproject(wkb)
        with suppress(RuntimeError), gdal_exceptions():
            if moved and _sides(ogr.CreateGeometryFromWkb(moved))[0] > after:
                shape = ogr.CreateGeometryFromWkb(wkb)
                if _sides(shape)[0] <= before:
                    shape.Segmentize(max(_sides(shape)) / _DENSER)
                    return reproject(bytes(shape.ExportToIsoWkb()))
        return moved

    return reproject if after == math.inf else carefully


def _sides(shape: ogr.Geometry) -> tuple[float, float]:
    left, right, bottom, top = shape.GetEnvelope()
    return right - left, top - bottom


def without_jumps(part: ogr.Geometry, cylinder: Cylinder) -> ogr.Geometry:
    """A line or polygon with x running on past the edge. One that is really so wide stays."""
    if not part.GetGeometryCount():
        points = np.array(part.GetPoints())
        if not _has_short_jumps(points, cylinder):
            return part
        return ogr.CreateGeometryFromWkb(line(_continuous(points, cylinder)))
    rings = [part.GetGeometryRef(n).GetPoints() or [] for n in range(part.GetGeometryCount())]
    shell = np.array(rings[0])
    if len(shell) < 4 or not len(_long_edges(shell, cylinder)):
        return part
    mended = _enclosed(shell, cylinder)
    if is_valid(polygon_of(shell)) or not is_valid(mended):
        if not _has_short_jumps(shell, cylinder):
            return part
        mended = mended.MakeValid()
    for ring in (ring for ring in rings[1:] if len(ring) >= 4):
        hole = _enclosed(np.array(ring), cylinder).MakeValid()
        for shift in cylinder.shifts(hole.GetEnvelope()[:2], mended.GetEnvelope()[:2]):
            mended = mended.Difference(shifted(hole, shift))
    return mended


def _long_edges(points: np.ndarray, cylinder: Cylinder) -> np.ndarray:
    """(n, 2): the width and height of each edge that is shorter the other way round."""
    edges = np.abs(np.diff(points, axis=0))
    return edges[edges[:, 0] > cylinder.turn / 2]


def _has_short_jumps(points: np.ndarray, cylinder: Cylinder) -> bool:
    widths, heights = _long_edges(points, cylinder).T
    gap = np.abs(cylinder.turn - widths).max(initial=0)
    longest = _LONGEST_JUMP * cylinder.turn
    # A tall box from -179 to 179 is the world, and a low one an island.
    is_world = not heights.any() and np.ptp(points[:, 1]) > longest
    return bool(0 < gap <= longest and not is_world)


def _continuous(points: np.ndarray, cylinder: Cylinder) -> np.ndarray:
    x, y = points.T
    return np.column_stack([x - np.cumsum(cylinder.whole_turns(np.diff(x, prepend=x[0]))), y])


def _enclosed(ring: np.ndarray, cylinder: Cylinder) -> ogr.Geometry:
    """A ring that goes right round the earth holds the nearer pole."""
    points = _continuous(ring, cylinder)
    if abs(points[-1, 0] - points[0, 0]) < cylinder.turn / 2:
        return polygon_of(np.vstack([points[:-1], points[:1]]))
    pole = min(cylinder.south, cylinder.north, key=lambda y: abs(y - ring[:, 1].mean()))
    # From the vertex nearest the pole, the way there crosses no edge.
    start = np.abs(ring[:-1, 1] - pole).argmin()
    points = _continuous(np.vstack([ring[start:-1], ring[: start + 1]]), cylinder)
    return polygon_of(np.vstack([points, [points[-1, 0], pole], [points[0, 0], pole], points[0]]))
