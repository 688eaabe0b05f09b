"""Reads the scene and its classes into a feature space. Runs in the background."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ....algorithms.common.errors import UserError
from ....algorithms.core.classes.legend import LandClass
from ....algorithms.core.featurespace.overlap import ClassPair, rank_pairs
from ....algorithms.core.featurespace.space import FeatureSpace, SpaceOptions
from ....algorithms.core.statistics.covariance import ClassGaussians, class_gaussians
from ....algorithms.raster.engine.engine import Engine
from ....algorithms.raster.featurespace.feature_space import build_space
from ....algorithms.raster.image.image import Image
from ....algorithms.raster.labels.labels import Labels, ThinnedLabels
from ....algorithms.raster.survey import SceneSample
from ..tasks.runner import TaskFeedback

ENGINE = Engine(may_compile=False)

_THINNED_PIXELS = 2**20
_POINTS_PER_CLASS = 1500


@dataclass(frozen=True, eq=False)
class Analysis:
    image: Image  # with the bands of the space
    labels: Labels | None
    space: FeatureSpace
    pairs: list[ClassPair]
    gaussians: ClassGaussians | None  # on the three axes
    points: dict[LandClass, np.ndarray]  # (n, 3) in the cube
    signatures: dict[LandClass, np.ndarray]  # (2, bands): mean and standard deviation
    sampled_counts: np.ndarray  # the voxel counts of the scene's sample
    notes: list[str]

    @property
    def classes(self) -> list[LandClass]:
        return list(self.space.histograms)

    @property
    def is_thinned(self) -> bool:
        return isinstance(self.labels, ThinnedLabels)

    def in_cube(self, pixels: np.ndarray, most: int = 0) -> np.ndarray:
        """From (bands, n) to (n, 3), thinned to the `most` if that is given."""
        return _in_cube(self.space, pixels, most)


def thinned_if_large(labels: Labels | None, image: Image) -> Labels | None:
    """Fewer of the labels, if reading them all would keep the analyst waiting."""
    if labels is None:
        return None
    pixels = _THINNED_PIXELS * min(1, 24 / image.bytes_per_pixel)
    jobs = labels.jobs(ENGINE.label_layout(image))
    is_large = sum(job.window.size for job in jobs) > 2 * pixels
    return ThinnedLabels(labels, int(pixels)) if is_large else labels


def analyse(
    scene: SceneSample, labels: Labels | None, options: SpaceOptions, feedback: TaskFeedback
) -> Analysis:
    """Unusable labels or axes become a note, because the scene is still worth showing."""
    positions = scene.image.positions
    if options.axes == "bands" and not (
        options.axis_bands and set(options.axis_bands) <= set(positions)
    ):
        spread = np.unique(np.linspace(0, len(positions) - 1, 3).round().astype(int))
        options = replace(options, axis_bands=tuple(positions[index] for index in spread))
    try:
        space = build_space(scene, labels, options, ENGINE, feedback)
    except UserError as refusal:
        if labels is None and options.axes != "lda":
            raise
        if options.axes == "lda":
            analysis = analyse(scene, labels, replace(options, axes="auto"), TaskFeedback(feedback))
        else:
            analysis = analyse(scene, None, options, TaskFeedback(feedback))
        return replace(analysis, notes=list(dict.fromkeys([str(refusal), *analysis.notes])))

    by_class = space.class_pixels()
    grid, pixels = space.grid, space.samples.pixels if space.samples else None
    return Analysis(
        scene.image,
        labels,
        space,
        rank_pairs(space, feedback),
        class_gaussians(grid.axes.project(pixels.values), pixels.labels) if pixels else None,
        {c: _in_cube(space, p, _POINTS_PER_CLASS) for c, p in by_class.items()},
        {c: np.array([p.mean(axis=1), p.std(axis=1)]) for c, p in by_class.items()},
        np.bincount(grid.voxels(scene.pixels), minlength=grid.bins**3).reshape(grid.shape),
        list(feedback.warnings),
    )


def _in_cube(space: FeatureSpace, pixels: np.ndarray, most: int) -> np.ndarray:
    if most:
        pixels = pixels[:, :: pixels.shape[1] // most + 1]
    points = space.grid.to_cube(space.grid.axes.project(pixels).T)
    return np.ascontiguousarray(points, np.float32)
