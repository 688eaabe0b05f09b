"""From an image and labels to 3D histograms. The panel and `voxelize` both come through here."""

from __future__ import annotations

import numpy as np

from ...common.compiling import compiled_twins
from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_BINS, MIN_BINS
from ...core.featurespace.axes import (
    Axes,
    band_axes,
    discriminant_axes,
    encoder_axes,
    principal_axes,
)
from ...core.featurespace.space import FeatureSpace, SpaceOptions
from ...core.featurespace.voxels import SparseCounts, VoxelGrid, add_to_histogram, fit_grid
from ...core.samples import LabelledPixels, Samples
from ..engine.engine import Engine
from ..image.image import Image
from ..image.reader import Block
from ..labels.labels import Labels
from ..labels.sampling import DEFAULT_SAMPLES_PER_CLASS, map_labelled, sample_labels
from ..survey import SceneSample


def build_space(
    scene: SceneSample,
    labels: Labels | None,
    options: SpaceOptions,
    engine: Engine,
    feedback: Feedback,
) -> FeatureSpace:
    """Choose the axes, lay voxels along them, and count each class."""
    if not MIN_BINS <= options.bins <= MAX_BINS:
        raise UserError(
            tr("Choose from {lowest} to {highest} voxels along each axis.").format(
                lowest=MIN_BINS, highest=MAX_BINS
            )
        )
    samples, histograms = None, {}
    if labels:
        samples = sample_labels(
            scene.image,
            labels,
            DEFAULT_SAMPLES_PER_CLASS,
            scene.seed,
            engine,
            feedback.part(0, 0.5),
        )
    axes = _choose_axes(options, scene, samples, feedback)
    grid = fit_grid(axes, options.bins, scene.pixels, samples.pixels if samples else None)
    if labels and samples:
        counts = _count_classes(scene.image, labels, samples, grid, engine, feedback.part(0.5, 1))
        histograms = dict(zip(samples.classes, counts))
    return FeatureSpace(grid, scene.image.bands, scene.pixels, samples, histograms)


def count_scene(image: Image, grid: VoxelGrid, engine: Engine, feedback: Feedback) -> np.ndarray:
    """The histogram (bins, bins, bins) of every valid pixel."""
    counts = np.zeros(grid.bins**3, np.int64)
    compiled = engine.compiles_for(image)

    def voxels_of(block: Block) -> np.ndarray:
        with compiled_twins(compiled):
            return grid.voxels(block.pixels())

    # Workers return voxel numbers, not histograms, which with many bins would dwarf a block.
    for voxels in engine.map_blocks(image, voxels_of, feedback, extra_bytes=4):
        with compiled_twins(compiled):
            add_to_histogram(counts, voxels)
    return counts.reshape(grid.shape)


def _choose_axes(
    options: SpaceOptions, scene: SceneSample, samples: Samples | None, feedback: Feedback
) -> Axes:
    if options.encoder:
        return encoder_axes(options.encoder)
    bands, kind = scene.image.bands, options.axes
    separable = samples if samples and len(samples.classes) > 1 else None
    if kind == "auto":
        kind = "bands" if len(bands) <= 3 or options.axis_bands else "lda" if separable else "pca"
    if kind == "pca":
        return principal_axes(scene.pixels, bands, feedback)
    if kind == "bands":
        positions = scene.image.positions
        chosen = options.axis_bands or positions
        if len(chosen) > 3 or not set(chosen) <= set(positions):
            raise UserError(
                tr(
                    "Band axes need three bands out of {numbers}: "
                    "list them under “Bands on the axes”, or choose other axes."
                ).format(numbers=", ".join(str(position + 1) for position in positions))
            )
        return band_axes(bands, [positions.index(position) for position in chosen])
    if separable is None:
        raise UserError(
            tr(
                "Discriminant axes need labels of at least two classes: "
                "add ROIs, or choose other axes."
            )
        )
    return discriminant_axes(separable.pixels.values, separable.pixels.labels, bands)


def _count_classes(
    image: Image,
    labels: Labels,
    samples: Samples,
    grid: VoxelGrid,
    engine: Engine,
    feedback: Feedback,
) -> list[SparseCounts]:
    """The histogram of each of the samples' classes, from all its pixels."""

    def count(pixels: LabelledPixels) -> dict[int, SparseCounts]:
        with compiled_twins(engine.compiles_for(image)):  # as the scene, so that both round alike
            voxels = grid.voxels(pixels.values)
        return {
            label: SparseCounts.of(voxels[pixels.labels == label])
            for label in np.flatnonzero(np.bincount(pixels.labels)).tolist()
        }

    if samples.is_complete:
        return list(count(samples.pixels).values())
    totals: dict[int, SparseCounts] = {}
    for tally in map_labelled(image, labels, count, engine, feedback):
        for label, counts in (tally.result or {}).items():
            totals[label] = totals[label] + counts if label in totals else counts
    return [totals[label] for label in sorted(totals)]
