"""Isosurfaces as triangle meshes."""

from __future__ import annotations

import threading
import warnings
from dataclasses import dataclass

import numpy as np

from .density import Box
from .voxels import VoxelGrid

DEFAULT_SHARE = 0.9

# A class of few voxels is interpolated up to about this many along a side, or it looks like a gem.
_SMOOTH_SIDE = 20
_MAX_REFINEMENT = 3

_filters_lock = threading.Lock()  # overlapping `catch_warnings` would leave a filter behind


@dataclass(frozen=True)
class Mesh:
    vertices: np.ndarray  # (n, 3) in axis units
    faces: np.ndarray  # (m, 3), counter-clockwise seen from outside

    @classmethod
    def empty(cls) -> Mesh:
        return cls(np.empty((0, 3)), np.empty((0, 3), np.int32))


def zero_level(heights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The vertices, in indices, and the faces around where `heights` is positive."""
    from skimage.measure import marching_cubes

    with _filters_lock, warnings.catch_warnings():
        # scikit-image 0.26 trips over NumPy 2.5, and QGIS would show that to the user.
        warnings.filterwarnings("ignore", category=DeprecationWarning, module=r"skimage\.measure")
        vertices, faces, _, _ = marching_cubes(heights, 0.0, gradient_direction="ascent")
    return vertices, faces


def isosurface(depth: Box, grid: VoxelGrid) -> Mesh:
    """The closed surface around the voxels where `depth` is above 1. Needs scikit-image."""
    from scipy.ndimage import zoom

    inside = np.argwhere(depth.values > 1)
    if not len(inside):
        return Mesh.empty()
    start, stop = inside.min(axis=0), inside.max(axis=0) + 3
    box = np.pad(depth.values, 1)[tuple(map(slice, start, stop))]
    # Densities fall off like a Gaussian, so their logarithm interpolates with fewer facets.
    heights = np.log(np.maximum(box, 1e-2))
    refinement = int(np.clip(round(_SMOOTH_SIDE / box.size ** (1 / 3)), 1, _MAX_REFINEMENT))
    if refinement > 1:
        sides = np.array(box.shape)
        heights = zoom(heights, ((sides - 1) * refinement + 1) / sides, order=2, mode="nearest")
    if heights.max() <= 0:
        return Mesh.empty()
    heights = np.pad(heights, 1, constant_values=-10)  # so that the surface closes
    vertices, faces = zero_level(heights)
    vertices = (vertices - 1) / refinement
    return Mesh(grid.position(vertices + (depth.corner + start - 1)), faces)
