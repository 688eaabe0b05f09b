"""CRSs in which x repeats around the earth: degrees, and cylindrical ones such as Web Mercator."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from osgeo import osr

from ..gdal_calls import gdal_exceptions
from .grid import spatial_reference
from .transformations import between, transformed


class Cylinder(NamedTuple):
    """In the CRS's units."""

    turn: float  # 360° of x
    south: float  # the y of the poles, or of nearly there
    north: float

    def holds(self, left: float, right: float) -> bool:
        """Whether these can be longitudes in any convention, and not, say, metres."""
        return -2 * self.turn <= left <= right <= 2 * self.turn

    def shifts(self, moved: tuple[float, float], fixed: tuple[float, float]) -> list[float]:
        """The whole turns that make one range of x meet another."""
        first = math.ceil((fixed[0] - moved[1]) / self.turn)
        last = math.floor((fixed[1] - moved[0]) / self.turn)
        return [count * self.turn for count in range(first, last + 1)]

    def whole_turns(self, distances: np.ndarray | float) -> np.ndarray:
        """The nearest to each of `distances`."""
        return self.turn * np.round(distances / self.turn)


@lru_cache(maxsize=64)
def cylinder_of(wkt: str) -> Cylinder | None:
    """None for any other CRS."""
    if not wkt:
        return None
    with gdal_exceptions():
        crs = spatial_reference(wkt)
        if crs.IsGeographic():
            turn = round(2 * math.pi / crs.GetAngularUnits(), 6)
            return Cylinder(turn, -turn / 4, turn / 4)
        if not crs.IsProjected():
            return None
        angles = np.radians(np.meshgrid(np.arange(-177.7, 180, 30), [-89.999, 40, 89.999]))
        x, y = from_angles(crs, angles.reshape(2, -1).T).T.reshape(angles.shape)
    steps = np.diff(x[0])
    step = float(np.median(steps))
    is_upright = np.allclose(x, x[0]) and np.allclose(y, y[:, :1])
    # One step may cross the edge of the map.
    if is_upright and step > 0 and np.isclose(steps, step).sum() >= len(steps) - 1:
        return Cylinder(12 * step, float(y[0, 0]), float(y[-1, 0]))
    return None


def to_angles(crs: osr.SpatialReference, points: np.ndarray) -> np.ndarray:
    """From (n, 2) in `crs` to longitude and latitude in radians. NaN off the earth."""
    geographic = _geographic(crs)
    return _transformed(crs, geographic, points) * geographic.GetAngularUnits()


def from_angles(crs: osr.SpatialReference, angles: np.ndarray) -> np.ndarray:
    geographic = _geographic(crs)
    return _transformed(geographic, crs, angles / geographic.GetAngularUnits())


def _transformed(
    start: osr.SpatialReference, end: osr.SpatialReference, points: np.ndarray
) -> np.ndarray:
    try:
        transformation = between(start, end)
    except RuntimeError:  # a projection that PROJ lacks
        return np.full(points.shape, np.nan)
    return transformed(transformation, points)


def _geographic(crs: osr.SpatialReference) -> osr.SpatialReference:
    geographic = crs.CloneGeogCS()
    geographic.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return geographic
