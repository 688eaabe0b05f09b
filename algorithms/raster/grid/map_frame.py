"""Measures the scale and the direction of north in a part of a raster, whatever its CRS."""

from __future__ import annotations

import numpy as np

from ...core.assessment.map_frame import MapFrame
from .grid import Grid, Window
from .ground import Ground

_PLACES = np.array([[0.5, 0.5], [0.1, 0.1], [0.9, 0.1], [0.1, 0.9], [0.9, 0.9]])
_EVEN = 0.05
_NUDGE = 0.05  # pixels


def measure_frame(grid: Grid, ground: Ground, window: Window, step: int) -> MapFrame:
    """Of a picture that has every `step`th pixel of `window`."""
    flat = np.reshape(grid.transform or (0, 1, 0, 0, 0, -1), (2, 3))[:, 1:]
    frame, crs = MapFrame((window.column, window.row), step, flat), grid.spatial_reference()
    if not (crs and ground.is_known):
        return frame
    places = window[:2] + _PLACES * window[2:]
    sides = [
        ground.to_metres(places + d) - ground.to_metres(places - d) for d in _NUDGE * np.eye(2)
    ]
    steps = np.stack(sides, axis=-1) / (2 * _NUDGE)  # (places, xyz, column and row)
    if crs.IsLocal():
        return frame._replace(axes=steps[0, :2], in_metres=True)
    x, y, z = ground.to_metres(places).T
    longitude, latitude = np.arctan2(y, x), np.arctan2(z, np.hypot(x, y))
    east = np.column_stack([-np.sin(longitude), np.cos(longitude), 0 * z])
    up = np.column_stack(
        [np.cos(latitude) * east[:, 1], -np.cos(latitude) * east[:, 0], np.sin(latitude)]
    )
    axes = np.stack([east, np.cross(up, east)], axis=1) @ steps
    if not np.isfinite(axes[0]).all():  # the middle lies off the earth
        return frame
    pixel = np.linalg.norm(axes[0], axis=0)
    is_at_a_pole = np.hypot(x[0], y[0]) < _EVEN * (pixel * window[2:]).max()
    is_even = (np.abs(axes - axes[0]) <= _EVEN * pixel).all()
    return frame._replace(
        axes=axes[0], in_metres=True, has_north=not is_at_a_pole, is_even=bool(is_even)
    )
