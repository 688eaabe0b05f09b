"""Where the windows of one grid lie on a file's grid, whatever longitudes each of them uses."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from osgeo import gdal, osr

from ..grid.grid import Grid, Window, apply_transform
from ..grid.placement import cylinder_under, x_range
from ..grid.transformations import between, transformed

_SAME_PIXEL = 1e-3  # of a pixel


class Footprint(NamedTuple):
    window: Window  # of the file. On a world map it may run past the edge, and on from the other
    grid: Grid  # where it lies, in the longitudes that the warper looks for


class GridPair:
    """For one thread at a time. A missing CRS is taken to be the other one."""

    def __init__(self, ours: Grid, theirs: Grid) -> None:
        self._ours, self._theirs = ours, theirs
        self._is_placed = bool(ours.transform and theirs.transform)
        self.reprojection = None
        if self._is_placed and ours.crs and theirs.crs and ours.crs != theirs.crs:
            self.reprojection = _reprojection(ours, theirs)
        located = replace(theirs, crs=theirs.crs or ours.crs)
        self._cylinder = cylinder_under(located) if self._is_placed else None
        self.period = 0  # the file's columns to a turn of the earth, if they are a whole number
        if self._cylinder:
            self._x_range = x_range(theirs)
            turn = np.diff(self._to_file(np.array([[0, 0], [self._cylinder.turn, 0]])), axis=0)[0]
            if np.abs(turn - [round(turn[0]), 0]).max() < _SAME_PIXEL:
                self.period = abs(round(turn[0]))

    def whole_pixel_shift(self) -> tuple[int, int] | None:
        """From our pixels to the file's, if they coincide. Columns are up to a `period`."""
        if not self._is_placed:
            return 0, 0
        points = np.vstack([_lattice(self._ours.window, 3), [1, 1]])
        places = self._continuous(self._to_their_crs(points))
        if self._cylinder and np.isfinite(places).all():
            turns = self._cylinder.shifts(self._x_range, (places[:, 0].min(), places[:, 0].max()))
            if len(turns) > 1 and not self.period:
                return None
            places[:, 0] -= turns[0] if turns else 0
        shifts = self._to_file(places) - points
        errors = shifts - np.round(shifts[0])
        if self.period:
            errors[:, 0] -= self.period * np.round(errors[:, 0] / self.period)
        if np.abs(errors).max() < _SAME_PIXEL:
            return round(shifts[0, 0]), round(shifts[0, 1])
        return None

    def pixels_per_pixel(self) -> float:
        """How many of the file's lie under one of ours."""
        middle = np.array([self._ours.width, self._ours.height]) / 2
        places = self._to_their_crs(middle + np.array([[0, 0], [1, 0], [0, 1]]))
        corners = self._to_file(self._continuous(places))
        (a, b), (c, d) = corners[1:] - corners[0]
        return float(abs(a * d - b * c))

    def bounds(self) -> Window | None:
        """Of all our pixels on the file's grid, which they may overhang."""
        if not self._is_placed:
            return self._theirs.window
        places = self._to_their_crs(_lattice(self._ours.window, 21))
        if not len(places := places[np.isfinite(places).all(axis=1)]):
            return None
        places = self._continuous(places)
        if self._cylinder:
            places[:, 0] -= self._cylinder.whole_turns(places[:, 0].mean() - np.mean(self._x_range))
        points = self._to_file(places)
        low, high = points.min(axis=0) + _SAME_PIXEL, points.max(axis=0) - _SAME_PIXEL
        return Window.between(*np.floor(low), *np.ceil(high))

    def step_in_their_crs(self, step: np.ndarray) -> np.ndarray:
        """The x and y of a `step` of our columns and rows, in the middle of our grid."""
        middle = np.array([self._ours.width, self._ours.height]) / 2
        start, end = self._continuous(self._to_their_crs(np.array([middle, middle + step])))
        return end - start

    def footprints(self, window: Window, margin: int) -> list[Footprint]:
        """The parts of the file that lie under `window`."""
        if not self._is_placed:
            return [Footprint(window, self._theirs.cropped(window))]
        places = self._to_their_crs(_lattice(window, 9))
        places = places[np.isfinite(places).all(axis=1)]
        found = []
        for points, shift in self._copies(places, window) if len(places) else ():
            points = self._to_file(points - [shift, 0])
            part = Window.between(*np.floor(points.min(axis=0)), *np.ceil(points.max(axis=0)))
            part, extent = part.grown(margin), self._theirs.window
            if self._is_world:
                extent = extent._replace(column=part.column, width=part.width)
            if (part := part.clipped(extent)).size:
                grid = self._theirs.cropped(part)
                x, *rest = grid.transform or ()
                found.append(Footprint(part, replace(grid, transform=(x + shift, *rest))))
        return found

    @property
    def _is_world(self) -> bool:
        return 0 < self.period <= self._theirs.width

    def _copies(self, places: np.ndarray, window: Window) -> list[tuple[np.ndarray, float]]:
        """Points around the window, each time with a shift in x that brings the file to them."""
        cylinder = self._cylinder
        if cylinder is None:
            return [(places, 0.0)]
        joined = self._continuous(places)
        if self.reprojection and np.ptp(joined[:, 0]) > cylinder.turn / 16:
            # The lattice misses the latitudes nearest to a pole.
            poles = np.array([[0, cylinder.south], [0, cylinder.north]])
            poles = transformed(_reprojection(self._theirs, self._ours), poles)
            poles = apply_transform(gdal.InvGeoTransform(self._ours.transform), poles)
            nearest = self._to_their_crs(poles.clip(window[:2], [window.right, window.bottom]))
            places = np.vstack([places, nearest[np.isfinite(nearest).all(axis=1)]])
            joined = self._continuous(places)
        if self.reprojection and np.ptp(joined[:, 0]) > cylinder.turn / 2:
            # It may have every longitude, and then the lattice misses those at the map's edges.
            gap = [max(cylinder.turn - np.ptp(places[:, 0]), 0), 0]
            sides = [np.vstack([places - gap, places + gap])]
        else:
            jumps = np.unique(cylinder.whole_turns(places[:, 0] - joined[:, 0]))
            sides = [np.add(joined, [jump, 0]) for jump in jumps]
        if self._is_world:
            return [(side, 0.0) for side in sides]
        return [
            (side, shift)
            for side in sides
            for shift in cylinder.shifts(self._x_range, (side[:, 0].min(), side[:, 0].max()))
        ]

    def _to_their_crs(self, points: np.ndarray) -> np.ndarray:
        """From our pixel coordinates, (n, 2). NaN where there are none."""
        points = apply_transform(self._ours.transform or (), points)
        return transformed(self.reprojection, points) if self.reprojection else points

    def _continuous(self, places: np.ndarray) -> np.ndarray:
        """Without the jump that reprojection makes at the edge of the world's map."""
        if not (self._cylinder and self.reprojection):
            return places
        x, y = places.T
        return np.column_stack([x - self._cylinder.whole_turns(x - x[len(x) // 2]), y])

    def _to_file(self, places: np.ndarray) -> np.ndarray:
        return apply_transform(gdal.InvGeoTransform(self._theirs.transform), places)


def _reprojection(start: Grid, end: Grid) -> osr.CoordinateTransformation:
    return between(start.spatial_reference(), end.spatial_reference())


def _lattice(window: Window, side: int) -> np.ndarray:
    columns = np.linspace(window.column, window.right, side)
    rows = np.linspace(window.row, window.bottom, side)
    return np.stack(np.meshgrid(columns, rows), axis=-1).reshape(-1, 2)
