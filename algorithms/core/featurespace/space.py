"""A scene and its classes, laid into voxels."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..bands import Band
from ..classes.legend import LandClass
from ..compression.network import Network
from ..samples import Samples
from .axes import AXES_KINDS
from .voxels import SparseCounts, VoxelGrid

DEFAULT_BINS = 64


@dataclass(frozen=True)
class SpaceOptions:
    axes: str = AXES_KINDS[0]
    axis_bands: tuple[int, ...] = ()  # positions, for band axes in an image of more than three
    bins: int = DEFAULT_BINS
    encoder: Network | None = None  # its components are the axes
    held: VoxelGrid | None = None  # to be kept, while the classes fit into it
    shows_scene: bool = False  # whether the axes span the scene, though the classes then shrink


@dataclass(frozen=True, eq=False)
class FeatureSpace:
    grid: VoxelGrid
    bands: list[Band]
    scene_pixels: np.ndarray  # (bands, n), a sample
    samples: Samples | None
    histograms: dict[LandClass, SparseCounts]  # of all labelled pixels, not only the samples
    pairs_have_axes: bool = False  # whether each pair is measured and shown on axes of its own
    has_context: bool = False  # whether neighbouring pixels share their values

    def class_pixels(self) -> dict[LandClass, np.ndarray]:
        """Each class's sampled pixels, (bands, n)."""
        if self.samples is None:
            return {}
        pixels = self.samples.pixels
        return {
            entry: pixels.values[:, pixels.labels == label]
            for label, entry in enumerate(self.samples.classes)
        }

    def largest_classes(self, count: int) -> list[LandClass]:
        """The `count` classes with the most pixels, in the legend's order."""
        largest = sorted(self.histograms, key=lambda entry: -self.histograms[entry].total)[:count]
        return [entry for entry in self.histograms if entry in largest]
