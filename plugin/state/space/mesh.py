"""Meshes made ready to draw, which is work for the background too."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ....algorithms.core.featurespace.surfaces import Mesh
from ....algorithms.core.featurespace.voxels import VoxelGrid


@dataclass(frozen=True, eq=False)
class SurfaceMesh:
    points: np.ndarray  # (n, 3) float32, in the cube
    normals: np.ndarray  # (n, 3) float32
    faces: np.ndarray  # (m, 3) uint32
    centres: np.ndarray  # (m, 3) float32, of the faces

    @classmethod
    def of(cls, mesh: Mesh, grid: VoxelGrid) -> SurfaceMesh:
        points, faces = grid.to_cube(mesh.vertices), mesh.faces
        first, second, third = points[faces.T]
        face_normals = np.cross(second - first, third - first)
        sums = np.column_stack(
            [np.bincount(faces.ravel(), np.repeat(part, 3), len(points)) for part in face_normals.T]
        )
        normals = sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-30)
        centres = (first + second + third) / 3
        return cls(
            np.ascontiguousarray(points, np.float32),
            np.ascontiguousarray(normals, np.float32),
            np.ascontiguousarray(faces, np.uint32),
            np.ascontiguousarray(centres, np.float32),
        )

    def shrunk(self, distance: float) -> SurfaceMesh:
        inwards = np.float32(-distance) * self.normals
        return replace(
            self, points=self.points + inwards, centres=self.centres + inwards[self.faces[:, 0]]
        )
