"""Reads the scene and its classes into a feature space. Runs in the background."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ....algorithms.common.errors import UserError
from ....algorithms.core.classes.legend import LandClass
from ....algorithms.core.featurespace.overlap import ClassPair, rank_pairs
from ....algorithms.core.featurespace.space import FeatureSpace, SpaceOptions
from ....algorithms.core.featurespace.voxels import VoxelGrid
from ....algorithms.core.statistics.covariance import ClassGaussians, class_gaussians
from ....algorithms.raster.featurespace.feature_space import build_space
from ....algorithms.raster.image.image import Image
from ....algorithms.raster.labels.labels import Labels, ThinnedLabels
from ....algorithms.raster.labels.sampling import sample_labels
from ....algorithms.raster.survey import SceneSample
from ..tasks.runner import TaskFeedback
from .subject import ENGINE, Subject

MODEL_LAYERS = (-1,)

_THINNED_PIXELS = 2**20
_POINTS_PER_CLASS = 1500


@dataclass(frozen=True, eq=False)
class Analysis:
    subject: Subject
    seen: SceneSample  # with the layers of the space: the subject's bands, or a model's view
    labels: Labels | None
    space: FeatureSpace  # while a pair is on its own axes, it has only that pair
    pairs: list[ClassPair]
    totals: dict[LandClass, int]
    signatures: dict[LandClass, np.ndarray]  # (2, bands): mean and standard deviation
    notes: list[str]

    @property
    def image(self) -> Image:
        return self.seen.image

    @property
    def spectra(self) -> np.ndarray:
        """The subject's bands of the space's sample of the scene."""
        return self.seen.pixels if self.seen.spectra is None else self.seen.spectra

    @property
    def layers(self) -> tuple[int, ...]:
        """What a selection's `bands` must be."""
        return MODEL_LAYERS if self.image.derived else self.image.positions

    @property
    def classes(self) -> list[LandClass]:
        return list(self.space.histograms)

    @property
    def is_thinned(self) -> bool:
        return isinstance(self.labels, ThinnedLabels)

    @cached_property
    def gaussians(self) -> ClassGaussians | None:
        """On the three axes."""
        if not (samples := self.space.samples):
            return None
        points = self.space.grid.axes.project(samples.pixels.values)
        return class_gaussians(points, samples.pixels.labels)

    @cached_property
    def points(self) -> dict[LandClass, np.ndarray]:
        return self.points_on(self.space.grid)

    def points_on(self, grid: VoxelGrid) -> dict[LandClass, np.ndarray]:
        """Some pixels of each class, (n, 3) in the cube of this grid."""
        by_class = self.space.class_pixels().items()
        return {entry: _in_cube(grid, pixels, _POINTS_PER_CLASS) for entry, pixels in by_class}

    def in_cube(self, pixels: np.ndarray, most: int = 0) -> np.ndarray:
        """From (layers, n) to (n, 3), thinned to the `most` if that is given."""
        return _in_cube(self.space.grid, pixels, most)


def thinned_if_large(labels: Labels | None, image: Image) -> Labels | None:
    """Fewer of the labels, if reading them all would keep the analyst waiting."""
    if labels is None:
        return None
    pixels = _THINNED_PIXELS * min(1, 24 / image.bytes_per_pixel)
    jobs = labels.jobs(ENGINE.label_layout(image))
    is_large = sum(job.window.size for job in jobs) > 2 * pixels
    return ThinnedLabels(labels, int(pixels)) if is_large else labels


def analyse(
    subject: Subject,
    seen: SceneSample,
    labels: Labels | None,
    options: SpaceOptions,
    feedback: TaskFeedback,
) -> Analysis:
    """Unusable labels or axes become a note, because the scene is still worth showing."""
    positions = seen.image.positions
    if options.axes == "bands" and not (
        options.axis_bands and set(options.axis_bands) <= set(positions)
    ):
        spread = np.unique(np.linspace(0, len(positions) - 1, 3).round().astype(int))
        options = replace(options, axis_bands=tuple(positions[index] for index in spread))
    try:
        space = build_space(seen, labels, options, ENGINE, feedback)
    except UserError as refusal:
        if options.axes == "lda":
            options = replace(options, axes="auto")
        elif labels is None:
            raise
        else:
            labels = None
        analysis = analyse(subject, seen, labels, options, TaskFeedback(feedback))
        return replace(analysis, notes=list(dict.fromkeys([str(refusal), *analysis.notes])))

    samples = space.samples
    if labels and seen is not subject.scene:
        sampling = _POINTS_PER_CLASS, 0, ENGINE, feedback.muted()
        samples = sample_labels(subject.scene.image, labels, *sampling)
    by_class = replace(space, samples=samples).class_pixels()
    return Analysis(
        subject,
        seen,
        labels,
        space,
        rank_pairs(space, feedback),
        {entry: histogram.total for entry, histogram in space.histograms.items()},
        {c: np.array([p.mean(axis=1), p.std(axis=1)]) for c, p in by_class.items()},
        list(feedback.warnings),
    )


def _in_cube(grid: VoxelGrid, pixels: np.ndarray, most: int) -> np.ndarray:
    if most:
        pixels = pixels[:, :: pixels.shape[1] // most + 1]
    return np.ascontiguousarray(grid.to_cube(grid.axes.project(pixels).T), np.float32)
