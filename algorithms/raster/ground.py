"""How large a raster's pixels really are, on the ellipsoid, whatever its CRS."""

from __future__ import annotations

import numpy as np
from osgeo import ogr, osr

from .gdal_calls import gdal_exceptions
from .grid import Grid, Window, spatial_reference
from .placement import has_sensor_model, move_to_map, to_map

_NODE_SPACING = 10_000  # metres; between nodes the pixel area is as good as linear
_MAX_NODES = 513
_CORNERS = np.array([[-0.5, -0.5], [0.5, 0.5], [0.5, -0.5], [-0.5, 0.5]])


class Ground:
    """Without a CRS the ground size is not known, and a pixel has an area of 1."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.is_known = bool(grid.crs and (grid.transform or has_sensor_model(grid)))
        self._areas = np.ones((2, 2))
        if self.is_known:
            areas = self._lattice_of_areas()
            self.is_known = bool(np.isfinite(areas).all())
            self._areas = areas if self.is_known else self._areas

    @property
    def pixel_size(self) -> np.ndarray:
        """Width and height in the middle of the raster: in metres if known, else its own units."""
        if not self.is_known:
            return self._grid.pixel_size
        middle, half = np.array([self._grid.width, self._grid.height]) / 2, np.eye(2) / 2
        return np.linalg.norm(self.to_metres(middle + half) - self.to_metres(middle - half), axis=1)

    def pixel_areas(self, window: Window) -> np.ndarray:
        """In hectares, (height, width)."""
        last_row, last_column = np.subtract(self._areas.shape, 1)
        rows = np.arange(window.row, window.bottom) * last_row / max(self._grid.height - 1, 1)
        columns = (
            np.arange(window.column, window.right) * last_column / max(self._grid.width - 1, 1)
        )
        above = np.minimum(rows.astype(int), last_row - 1)
        nodes = np.arange(last_column + 1)
        lines = np.array(
            [np.interp(columns, nodes, line) for line in self._areas[above[0] : above[-1] + 2]]
        )
        areas = np.diff(lines, axis=0)[above - above[0]]
        areas *= (rows - above)[:, None]
        areas += lines[above - above[0]]
        return areas

    def area_of(self, polygons: ogr.Geometry) -> float:
        """In hectares, for a geometry in pixel coordinates, which may reach beyond the raster."""
        if not self.is_known or polygons.IsEmpty():
            return float(polygons.GetArea())
        left, right, top, bottom = polygons.GetEnvelope()
        polygons = polygons.Clone()
        polygons.Segmentize(max(right - left, bottom - top) / 100)
        move_to_map(self._grid, polygons)
        with gdal_exceptions():
            crs = spatial_reference(self._grid.crs)
            if crs.IsLocal():
                return float(polygons.GetArea() * crs.GetLinearUnits() ** 2 / 1e4)
            middle = np.array([[self._grid.width / 2, self._grid.height / 2]])
            longitude, latitude = np.degrees(_to_angles(crs, to_map(self._grid, middle))[0])
            equal_area = osr.SpatialReference()
            equal_area.CopyGeogCSFrom(crs)
            equal_area.SetLAEA(latitude, longitude, 0, 0)
            equal_area.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
            with ogr.ExceptionMgr(useExceptions=False):
                has_failed = polygons.Transform(osr.CoordinateTransformation(crs, equal_area))
            return np.nan if has_failed else float(polygons.GetArea() / 1e4)

    def to_metres(self, points: np.ndarray) -> np.ndarray:
        """From pixel coordinates to earth-centred ones."""
        return earth_centred(self._grid.crs, to_map(self._grid, points))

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

    def _areas_at(self, centres: np.ndarray) -> np.ndarray:
        corners = self.to_metres((centres + _CORNERS[:, None]).reshape(-1, 2)).reshape(4, -1, 3)
        return (
            np.linalg.norm(np.cross(corners[1] - corners[0], corners[3] - corners[2]), axis=1) / 2e4
        )


def earth_centred(wkt: str, points: np.ndarray) -> np.ndarray:
    """From (n, 2) in a CRS to (n, 3) in metres. NaN where they lie off the earth."""
    with gdal_exceptions():
        crs = spatial_reference(wkt)
        if crs.IsLocal():
            return np.pad(points * crs.GetLinearUnits(), ((0, 0), (0, 1)))
        longitude, latitude = _to_angles(crs, points).T
        major, minor = crs.GetSemiMajor(), crs.GetSemiMinor()
    cosine, sine = np.cos(latitude), np.sin(latitude)
    radius = major**2 / np.hypot(major * cosine, minor * sine)
    return radius[:, None] * np.column_stack(
        [cosine * np.cos(longitude), cosine * np.sin(longitude), (minor / major) ** 2 * sine]
    )


def _to_angles(crs: osr.SpatialReference, points: np.ndarray) -> np.ndarray:
    """Longitude and latitude in radians."""
    geographic = crs.CloneGeogCS()
    geographic.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    transformation = osr.CoordinateTransformation(crs, geographic)
    with osr.ExceptionMgr(useExceptions=False):
        angles = np.array(transformation.TransformPoints(points))[:, :2]
    return np.where(np.isfinite(angles), angles, np.nan) * geographic.GetAngularUnits()
