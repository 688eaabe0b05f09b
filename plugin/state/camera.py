"""Where the 3D view is seen from. The scene is a cube of side 1 around the origin, z upwards."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

_DISTANCE = 4.0
_FITTING_RADIUS = 0.8
_LABEL_ROOM = 42  # pixels around the cube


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

    def matrix(self, width: float, height: float) -> np.ndarray:
        """From homogeneous cube coordinates to OpenGL's clip coordinates, (4, 4)."""
        right, up, towards = self.rotation
        depth = np.append(-towards / _DISTANCE, 1)
        side = min(width, height)
        scale = self.zoom / _FITTING_RADIUS * max(1 - 2 * _LABEL_ROOM / side, 0.5)
        return np.array(
            [
                (np.append(right * scale, 0) + self.pan[0] * depth) * side / width,
                (np.append(up * scale, 0) + self.pan[1] * depth) * side / height,
                np.append(-towards / 3, 0),
                depth,
            ]
        )

    def to_screen(self, width: float, height: float) -> np.ndarray:
        """From homogeneous cube coordinates to homogeneous widget pixels, (3, 4)."""
        viewport = np.array([[width, 0, 0, width], [0, -height, 0, height], [0, 0, 0, 2]]) / 2
        return viewport @ self.matrix(width, height)
