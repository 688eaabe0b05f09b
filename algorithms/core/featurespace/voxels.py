"""The division of the feature space into voxels."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...common.compiling import uses_compiled_twins
from ..affine import AffineMap
from ..samples import LabelledPixels
from .axes import Axes
from .ranges import range_around_classes, value_step

PLANES = ((0, 1, 2), (0, 2, 1), (1, 2, 0))  # the axes across and upwards, and the one looked along
_MOST_OUTSIDE = 0.1


@dataclass(frozen=True, eq=False)
class VoxelGrid:
    """`bins` voxels along each axis. Pixels beyond the grid belong to its edge voxels."""

    axes: Axes
    bins: int
    origin: np.ndarray  # (3,) the outer edge of the first voxel
    size: np.ndarray  # (3,) of one voxel
    extent: np.ndarray  # (3, 2) the part worth showing; whole-step voxels may reach further
    typical_pixel: np.ndarray  # as the axes' weights take it

    @property
    def shape(self) -> tuple[int, int, int]:
        return self.bins, self.bins, self.bins

    def centres(self, axis: int) -> np.ndarray:
        return self.origin[axis] + (np.arange(self.bins) + 0.5) * self.size[axis]

    def position(self, indices: np.ndarray) -> np.ndarray:
        """Axis coordinates (n, 3) of fractional voxel indices (n, 3)."""
        return self.origin + (indices + 0.5) * self.size

    @property
    def cube_matrix(self) -> np.ndarray:
        """From homogeneous axis coordinates to a cube of side 1 around the origin, (4, 4)."""
        low, high = self.extent.T
        matrix = np.diag([*1 / (high - low), 1.0])
        matrix[:3, 3] = -(low + high) / 2 / (high - low)
        return matrix

    def to_cube(self, points: np.ndarray) -> np.ndarray:
        """Axis coordinates (n, 3) in that cube."""
        low, high = self.extent.T
        return (points - low) / (high - low) - 0.5

    def holds(self, labelled: LabelledPixels) -> bool:
        """Whether nearly all of each class lies in the part that is shown."""
        points = self.to_cube(self.axes.project(labelled.values).T)
        outside = np.bincount(labelled.labels, abs(points).max(axis=1) > 0.5)
        return bool((outside <= _MOST_OUTSIDE * np.bincount(labelled.labels)).all())

    def voxels(self, pixels: np.ndarray) -> np.ndarray:
        """The flat index, in C order, of the voxel that holds each pixel (bands, n)."""
        flat = np.empty(pixels.shape[1], np.int32)
        pixels, to_voxels = self.axes.encoded(pixels), self._to_voxels
        if uses_compiled_twins():
            from .voxels_numba import fill_voxels

            pixels = np.ascontiguousarray(pixels)
            fill_voxels(pixels, to_voxels.centre, to_voxels.weights, self.bins, flat)
            return flat
        # Exact in float32, because the limit on bins keeps every index below 2**24.
        strides = np.array([self.bins**2, self.bins, 1], np.float32)
        for stretch, indices in to_voxels.chunks(pixels):
            np.floor(np.clip(indices, 0, self.bins - 1, out=indices), out=indices)
            flat[stretch] = np.einsum("a,an->n", strides, indices)
        return flat

    @cached_property
    def _to_voxels(self) -> AffineMap:
        return AffineMap(
            self.axes.weights / self.size[:, None],
            (self.axes.offsets - self.origin) / self.size,
            self.typical_pixel,
        )


def add_to_histogram(counts: np.ndarray, voxels: np.ndarray) -> None:
    """Count `voxels`, as given by `VoxelGrid.voxels`, into the flat `counts`."""
    if uses_compiled_twins():
        from .voxels_numba import add_counts

        add_counts(counts, voxels)
    else:
        np.add.at(counts, voxels, 1)


def fit_grid(
    axes: Axes,
    bins: int,
    scene: np.ndarray,
    labelled: LabelledPixels | None,
    shows_scene: bool = False,
) -> VoxelGrid:
    """Lay voxels over a sample (bands, n) of the scene, and over the classes if there are any."""
    classes = []
    if labelled is not None:
        points = axes.project(labelled.values)
        classes = [points[:, labelled.labels == label] for label in np.unique(labelled.labels)]
    origin, size, extent = np.empty(3), np.empty(3), np.empty((3, 2))
    for axis, values in enumerate(axes.project(scene)):
        shown = [points[axis] for points in classes]
        if shown and shows_scene:
            shown.append(np.quantile(values, [0.03, 0.97]))
        low, high = range_around_classes(values, shown)
        if high <= low:
            low, high = low - 0.5, low + 0.5
        step = value_step(values) if axes.kind == "bands" else None
        if step is None:
            origin[axis], size[axis] = low, (high - low) / bins
        else:
            middle = (len(values) - 1) // 2  # a median that is one of the values
            anchor = float(np.partition(values, middle)[middle])
            first = math.floor((low - anchor) / step + 0.01)
            steps = math.ceil((high - anchor) / step - 0.01) - first + 1
            per_voxel = math.ceil(steps / bins)
            spare = per_voxel * bins - steps
            low, high = anchor + (first - 0.5) * step, anchor + (first + steps - 0.5) * step
            origin[axis], size[axis] = low - spare // 2 * step, per_voxel * step
        extent[axis] = low, high
    return VoxelGrid(
        axes, bins, origin, size, extent, np.median(axes.encoded(scene[:, ::16]), axis=1)
    )


@dataclass(frozen=True)
class SparseCounts:
    """A class's histogram. Most voxels are empty, and there may be hundreds of classes."""

    voxels: np.ndarray  # flat indices, ascending
    counts: np.ndarray

    @classmethod
    def of(cls, voxels: np.ndarray) -> SparseCounts:
        return cls(*np.unique(voxels, return_counts=True))

    @property
    def total(self) -> int:
        return int(self.counts.sum())

    def __add__(self, other: SparseCounts) -> SparseCounts:
        voxels, slots = np.unique(np.concatenate([self.voxels, other.voxels]), return_inverse=True)
        counts = np.bincount(slots, np.concatenate([self.counts, other.counts]), len(voxels))
        return SparseCounts(voxels, counts.astype(np.int64))

    def dense(self, grid: VoxelGrid) -> np.ndarray:
        counts = np.zeros(grid.bins**3, np.int64)
        counts[self.voxels] = self.counts
        return counts.reshape(grid.shape)
