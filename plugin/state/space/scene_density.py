"""The whole scene's density as a volume rendering.

It has one colour, so the order of voxels along a ray does not matter, and rendering is
a projection of the occupied voxels. That takes a few milliseconds, even with no graphics card.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ....algorithms.core.featurespace.voxels import PLANES, VoxelGrid
from ....algorithms.raster.survey import SceneSample
from .camera import Camera

REACH = 0.92  # half the side of a rendering, in units of the cube; it holds the cube from any angle

_SIDE = 176
_MAX_VOXELS = 30_000


@dataclass(frozen=True, eq=False)
class SceneDensity:
    points: np.ndarray  # (3, n) in the cube
    weights: np.ndarray  # (n,)
    planes: list[np.ndarray]  # opacity (across, up) for each of PLANES
    pixel_count: int
    is_sampled: bool
    voxel: float  # its longest side, in the cube

    @classmethod
    def of(cls, counts: np.ndarray, grid: VoxelGrid, is_sampled: bool) -> SceneDensity:
        # The edge voxels hold all that lies beyond them, and would show as false walls.
        inner = np.pad(counts[1:-1, 1:-1, 1:-1], 1)
        rng = np.random.default_rng(0)
        voxels = np.flatnonzero(inner)
        # A root, or only the densest core of the scene would show.
        weights = inner.ravel()[voxels] ** 0.6
        if len(voxels) > _MAX_VOXELS:
            chance = np.minimum(weights * (_MAX_VOXELS / weights.sum()), 1)
            kept = rng.random(len(voxels)) < chance
            voxels, weights = voxels[kept], (weights / chance)[kept]
        indices = np.column_stack(np.unravel_index(voxels, grid.shape))
        # A regular lattice would beat against the pixels of the rendering.
        points = grid.to_cube(grid.position(indices + rng.uniform(-0.3, 0.3, indices.shape)))
        shown = np.abs(points).max(axis=1, initial=0) <= 0.5
        shades = [np.log1p(inner.sum(axis=along)) for _, _, along in PLANES]
        return cls(
            np.ascontiguousarray(points[shown].T, np.float32),
            weights[shown],
            [0.6 * shade / max(shade.max(), 1) for shade in shades],
            int(counts.sum()),
            is_sampled,
            float(np.median(grid.size / np.ptp(grid.extent, axis=1))),
        )

    @classmethod
    def of_sample(cls, scene: SceneSample, grid: VoxelGrid) -> SceneDensity:
        counts = np.bincount(grid.voxels(scene.pixels), minlength=grid.bins**3)
        return cls.of(counts.reshape(grid.shape), grid, scene.image.extent.size > int(counts.sum()))

    def opacity(self, camera: Camera) -> np.ndarray:
        """(rows, columns) from 0 to 1, over the square of half-side REACH that faces the camera."""
        side = int(min(_SIDE, 2 * REACH / self.voxel * 1.5))
        x, y = camera.flatten(self.points) * (side / 2 / REACH)
        cells = (side / 2 - y).astype(np.int32) * side + (side / 2 + x).astype(np.int32)
        depth = np.bincount(cells, self.weights, side * side).reshape(side, side).astype(np.float32)
        for _ in range(4):  # twice along each axis
            depth[1:-1] = depth[:-2] + 2 * depth[1:-1] + depth[2:]
            depth = depth.T
        return 0.5 * (depth / (depth.max() or 1)) ** 0.6
