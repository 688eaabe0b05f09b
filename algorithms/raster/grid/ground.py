"""How large a raster's pixels really are, on the ellipsoid, whatever its CRS."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from osgeo import ogr, osr

from ..gdal_calls import gdal_exceptions
from ..vectors.geometries import move_points
from .grid import Grid, Window, spatial_reference
from .longitudes import Cylinder, from_angles, to_angles
from .placement import cylinder_under, has_sensor_model, move_to_map, one_turn, to_map, to_pixels
from .transformations import between

_NODE_SPACING = 10_000  # metres; between nodes the pixel area is as good as linear
_MAX_NODES = 513
_COARSE = 50_000  # metres; a larger pixel is measured in parts, as it is not flat
_SLIVER = 1e-6  # pixels; rounding leaves as much along a raster's edge
_PART = 100_000  # metres
_CORNERS = np.array([[-0.5, -0.5], [0.5, 0.5], [0.5, -0.5], [-0.5, 0.5]])

_Factors = tuple[np.ndarray, np.ndarray]
_Areas = Callable[[Window], _Factors]


class Ground:
    """Without a CRS the ground size is not known, and a pixel has an area of 1."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.is_known = bool(grid.crs and (grid.transform or has_sensor_model(grid)))
        self._cylinder = cylinder_under(grid)
        self._areas: _Areas = lambda w: (np.ones((w.height, 1)), np.ones((1, w.width)))
        areas = self._measured() if self.is_known else None
        self.is_known, self._areas = areas is not None, areas or self._areas

    @property
    def pixel_size(self) -> np.ndarray:
        """Width and height in the middle of the raster: in metres if known, else its own units."""
        if not self.is_known:
            return self._grid.pixel_size
        middle, half = np.array([self._grid.width, self._grid.height]) / 2, np.eye(2) / 2
        return np.linalg.norm(self.to_metres(middle + half) - self.to_metres(middle - half), axis=1)

    def pixel_areas(self, window: Window) -> np.ndarray:
        """In hectares, (height, width)."""
        return np.dot(*self._areas(window))

    def area_factors(self, window: Window) -> _Factors:
        """(height, k) and (k, width), whose product is `pixel_areas`. k is mostly small."""
        return self._areas(window)

    def area_where(self, window: Window, chosen: np.ndarray) -> float:
        """In hectares, of the `chosen` pixels (height, width)."""
        by_row, by_column = self._areas(window)
        return float((by_row.T.astype(np.float32) @ chosen.astype(np.float32) * by_column).sum())

    def area_of(self, polygons: ogr.Geometry) -> float:
        """In hectares, for a geometry in pixel coordinates, which may reach beyond the raster."""
        if not self.is_known or polygons.IsEmpty():
            return float(polygons.GetArea())
        if polygons.GetArea() < _SLIVER:
            return 0
        left, right, top, bottom = polygons.GetEnvelope()
        polygons = polygons.Clone()
        polygons.Segmentize(max(right - left, bottom - top) / 100)
        move_to_map(self._grid, polygons)
        if self._cylinder:
            move_points(polygons, partial(_to_equal_area, self._grid.crs, self._cylinder))
            return float(polygons.GetArea() / 1e4)
        with gdal_exceptions():
            crs = spatial_reference(self._grid.crs)
            if crs.IsLocal():
                return float(polygons.GetArea() * crs.GetLinearUnits() ** 2 / 1e4)
            middle = np.array([[self._grid.width / 2, self._grid.height / 2]])
            longitude, latitude = np.degrees(to_angles(crs, to_map(self._grid, middle))[0])
            equal_area = osr.SpatialReference()
            equal_area.CopyGeogCSFrom(crs)
            equal_area.SetLAEA(latitude, longitude, 0, 0)
            equal_area.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
            try:
                polygons.Transform(between(crs, equal_area))
            except RuntimeError:
                return np.nan
            return float(polygons.GetArea() / 1e4)

    def to_metres(self, points: np.ndarray) -> np.ndarray:
        """From pixel coordinates to earth-centred ones."""
        return earth_centred(self._grid.crs, to_map(self._grid, points))

    def _measured(self) -> _Areas | None:
        grid = self._grid
        if self._cylinder and grid.transform and not any(grid.transform[2:5:2]):
            widths, heights = self._equal_area_sides(self._cylinder)
            if np.isfinite(heights).all() and heights.any():
                return lambda w: (heights[w.row : w.bottom, None], widths[None, w.column : w.right])
        if max(grid.width, grid.height) <= 2 * _MAX_NODES:
            places = np.stack(np.meshgrid(*[[0.3, 0.5, 0.7]] * 2), axis=-1).reshape(-1, 2)
            areas = self._areas_at(places * [grid.width, grid.height], 0.01)
            if (side := np.sqrt(1e4 * np.nan_to_num(areas).max())) > _COARSE:
                sums = self._summed_parts(side)
                return lambda window: (np.eye(window.height), sums[window.within(grid.window)])
        nodes = self._lattice_of_areas()
        return partial(_interpolated, nodes, grid) if np.isfinite(nodes).all() else None

    def _equal_area_sides(self, cylinder: Cylinder) -> tuple[np.ndarray, np.ndarray]:
        """Of the columns and rows, such that their products are hectares.

        Pixels end at the poles, and a column that comes again after 360° is shared with its twin.
        """
        grid, (west, east) = self._grid, one_turn(self._grid, cylinder)
        x = to_map(grid, np.outer(np.arange(grid.width + 1), [1, 0]))[:, 0].clip(west, east)
        edges = to_map(grid, np.outer(np.arange(grid.height + 1), [0, 1]))
        y = _to_equal_area(grid.crs, cylinder, edges)[:, 1]
        return np.abs(np.diff(x)) / cylinder.turn, np.abs(np.diff(y)) / 1e4

    def _summed_parts(self, side: float) -> np.ndarray:
        """Each pixel's area, without those of its parts that lie off the earth."""
        grid = self._grid
        count = min(math.ceil(side / _PART), 2 * _MAX_NODES // max(grid.width, grid.height))
        columns, rows = ((np.arange(n * count) + 0.5) / count for n in (grid.width, grid.height))
        centres = np.stack(np.meshgrid(columns, rows), axis=-1).reshape(-1, 2)
        areas = np.nan_to_num(self._areas_at(centres, 0.02 / count)) / count**2
        if not self._cylinder:
            # Beyond the edge of its map, a projection may give land that it has elsewhere.
            with gdal_exceptions():
                crs, points = spatial_reference(grid.crs), to_map(grid, centres)
                again = points if crs.IsLocal() else from_angles(crs, to_angles(crs, points))
            areas[np.abs(to_pixels(grid, again) - centres).max(axis=1) > 0.5 / count] = 0
        return areas.reshape(grid.height, count, grid.width, count).sum(axis=(1, 3))

    def _lattice_of_areas(self) -> np.ndarray:
        size = np.array([self._grid.width, self._grid.height])
        side = np.sqrt(1e4 * self._areas_at(size[None] / 2)[0])
        counts = np.nan_to_num(size * side / _NODE_SPACING, nan=_MAX_NODES).clip(3, _MAX_NODES)
        columns, rows = (np.linspace(0.5, n - 0.5, int(count)) for n, count in zip(size, counts))
        centres = np.stack(np.meshgrid(columns, rows), axis=-1)
        areas = self._areas_at(centres.reshape(-1, 2)).reshape(centres.shape[:2])
        # The corners of a world map or a full disk lie off the earth.
        for lines, places in ((areas, columns), (areas.T, rows)):
            for line in lines:
                if (known := np.isfinite(line)).any():
                    line[:] = np.interp(places, places[known], line[known])
        return areas

    def _areas_at(self, centres: np.ndarray, side: float = 1) -> np.ndarray:
        """Hectares to a pixel, going by squares of `side` pixels."""
        corners = centres + side * _CORNERS[:, None]
        corners = self.to_metres(corners.reshape(-1, 2)).reshape(4, -1, 3)
        normals = np.cross(corners[1] - corners[0], corners[3] - corners[2])
        return np.linalg.norm(normals, axis=1) / (2e4 * side**2)


def _interpolated(nodes: np.ndarray, grid: Grid, window: Window) -> _Factors:
    """`nodes` are evenly spaced from the grid's first pixel to its last."""
    last_row, last_column = np.subtract(nodes.shape, 1)
    rows = np.arange(window.row, window.bottom) * last_row / max(grid.height - 1, 1)
    columns = np.arange(window.column, window.right) * last_column / max(grid.width - 1, 1)
    above = np.minimum(rows.astype(int), last_row - 1)
    places = np.arange(last_column + 1)
    lines = np.array([np.interp(columns, places, line) for line in nodes[above[0] : above[-1] + 2]])
    return (1 - np.abs(rows[:, None] - above[0] - np.arange(len(lines)))).clip(0), lines


def _to_equal_area(wkt: str, cylinder: Cylinder, points: np.ndarray) -> np.ndarray:
    """From (n, 2) in the CRS to turns of the earth, and square metres from the equator."""
    x, y = points.T
    with gdal_exceptions():
        crs = spatial_reference(wkt)
        meridian = np.column_stack([0 * x, y.clip(cylinder.south, cylinder.north)])
        if crs.IsGeographic():
            sine = np.sin(meridian[:, 1] * crs.GetAngularUnits())
        else:
            sine = np.sin(to_angles(crs, meridian)[:, 1])
        major, minor = crs.GetSemiMajor(), crs.GetSemiMinor()
    eccentricity = math.sqrt(max(1 - (minor / major) ** 2, 1e-20))
    scaled = eccentricity * sine
    zone = math.pi * minor**2 * (sine / (1 - scaled**2) + np.arctanh(scaled) / eccentricity)
    return np.column_stack([x / cylinder.turn, zone])


def earth_centred(wkt: str, points: np.ndarray) -> np.ndarray:
    """From (n, 2) in a CRS to (n, 3) in metres. NaN where they lie off the earth."""
    with gdal_exceptions():
        crs = spatial_reference(wkt)
        if crs.IsLocal():
            return np.pad(points * crs.GetLinearUnits(), ((0, 0), (0, 1)))
        longitude, latitude = to_angles(crs, points).T
        major, minor = crs.GetSemiMajor(), crs.GetSemiMinor()
    cosine, sine = np.cos(latitude), np.sin(latitude)
    radius = major**2 / np.hypot(major * cosine, minor * sine)
    return radius[:, None] * np.column_stack(
        [cosine * np.cos(longitude), cosine * np.sin(longitude), (minor / major) ** 2 * sine]
    )
