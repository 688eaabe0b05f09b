"""Where the 3D view is seen from. The scene is a cube of side 1 around the origin, z upwards."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

_DISTANCE = 4.0
_FITTING_RADIUS = 0.75
_LIFT = 0.08  # the near corner and two axes' labels are below the middle
_LABEL_ROOM = 36  # pixels around the cube
_LOW_ROOM, _LOW_SHIFT = 26, 0.4  # in a low view, where the legend is at the left


@dataclass(frozen=True)
class Camera:
    azimuth: float = 35.0  # degrees
    elevation: float = 22.0
    zoom: float = 1.0
    pan: tuple[float, float] = (0.0, 0.0)  # in half the view's shorter side

    def turned(self, azimuth: float, elevation: float) -> Camera:
        return replace(
            self,
            azimuth=(self.azimuth + azimuth) % 360,
            elevation=min(max(self.elevation + elevation, -89.0), 89.0),
        )

    def zoomed(self, factor: float) -> Camera:
        zoom = min(max(self.zoom * factor, 0.4), 20.0)
        factor = zoom / self.zoom
        return replace(self, zoom=zoom, pan=(self.pan[0] * factor, self.pan[1] * factor))

    def panned(self, right: float, up: float) -> Camera:
        return replace(self, pan=(self.pan[0] + right, self.pan[1] + up))

    def towards(self, other: Camera, share: float) -> Camera:
        """That share of the shorter way."""
        start, end = (np.array([c.azimuth, c.elevation, c.zoom, *c.pan]) for c in (self, other))
        end[0] = start[0] + (end[0] - start[0] + 180) % 360 - 180
        azimuth, elevation, zoom, *pan = (start + share * (end - start)).tolist()
        return Camera(azimuth, elevation, zoom, (pan[0], pan[1]))

    @property
    def rotation(self) -> np.ndarray:
        """Rows: the directions to the right, upwards, and towards the viewer."""
        azimuth, elevation = np.radians([self.azimuth, self.elevation])
        right = np.array([np.cos(azimuth), np.sin(azimuth), 0])
        level = np.array([np.sin(azimuth), -np.cos(azimuth), 0])
        towards = np.cos(elevation) * level + [0, 0, np.sin(elevation)]
        return np.array([right, np.cross(towards, right), towards])

    @property
    def eye(self) -> np.ndarray:
        return _DISTANCE * self.rotation[2]

    def flatten(self, points: np.ndarray) -> np.ndarray:
        """`points` (3, n) in perspective, on the plane through the origin that faces the camera."""
        right, up, towards = np.einsum("ab,bn->an", self.rotation.astype(points.dtype), points)
        return np.array([right, up]) / (1 - towards / _DISTANCE)

    def matrix(self, width: float, height: float) -> np.ndarray:
        """From homogeneous cube coordinates to OpenGL's clip coordinates, (4, 4)."""
        right, up, towards = self.rotation
        depth = np.append(-towards / _DISTANCE, 1)
        side = min(width, height)
        room, shift = (_LOW_ROOM, _LOW_SHIFT) if is_low(width, height) else (_LABEL_ROOM, 0)
        scale = self.zoom / _FITTING_RADIUS * max(1 - 2 * room / side, 0.5)
        return np.array(
            [
                (np.append(right * scale, 0) + (self.pan[0] + shift) * depth) * side / width,
                (np.append(up * scale, 0) + (self.pan[1] + _LIFT * scale) * depth) * side / height,
                np.append(-towards / 3, 0),
                depth,
            ]
        )

    @lru_cache(4)  # noqa: B019 - a camera is a few numbers
    def to_screen(self, width: float, height: float) -> np.ndarray:
        """From homogeneous cube coordinates to homogeneous widget pixels, (3, 4)."""
        viewport = np.array([[width, 0, 0, width], [0, -height, 0, height], [0, 0, 0, 2]]) / 2
        return viewport @ self.matrix(width, height)

    def on_screen(self, positions: np.ndarray, width: float, height: float) -> np.ndarray:
        """From (..., 3) in the cube to (..., 2) in widget pixels."""
        matrix = self.to_screen(width, height)
        points = positions @ matrix[:, :3].T + matrix[:, 3]
        return points[..., :2] / points[..., 2:]


def is_low(width: float, height: float) -> bool:
    """Then the legend goes beside the cube, which can take more of the height."""
    return width > 1.5 * height


FACING_A_PAIR = Camera(20.0, 16.0)  # whose first axis then runs from left to right


def clearest_view(means: np.ndarray) -> Camera:
    """The view in which the classes, with `means` (n, 3) in the cube, hide each other least."""

    def spread(camera: Camera) -> float:
        x, y = camera.flatten(means[:40].T)
        return float(np.log(np.hypot(x[:, None] - x, y[:, None] - y) + 0.05).sum())

    # Never square on to a wall, from where one axis has no length.
    azimuths = (quarter + offset for quarter in range(0, 360, 90) for offset in (35, 25, 55, 65))
    return max((Camera(float(a), e) for a in azimuths for e in (20.0, 32.0)), key=spread)
