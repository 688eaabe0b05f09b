"""From an image and labels to 3D histograms. The panel and `voxelize` both come through here."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...common.compiling import compiled_twins
from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_BINS, MIN_BINS
from ...core.classes.legend import LandClass
from ...core.featurespace.axes import (
    ENCODED,
    MODEL,
    Axes,
    band_axes,
    discriminant_axes,
    encoder_axes,
    pair_axes,
    principal_axes,
)
from ...core.featurespace.overlap import ClassPair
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
    image, samples, histograms = scene.image, None, {}
    if labels:
        sampling = DEFAULT_SAMPLES_PER_CLASS, scene.seed, engine, feedback.part(0, 0.5)
        samples = sample_labels(image, labels, *sampling)
    pixels, grid = samples.pixels if samples else None, options.held
    if not grid or (pixels and not grid.holds(pixels)):
        axes = grid.axes if grid else _choose_axes(options, scene, samples, feedback)
        # Not where coarser voxels would change the overlaps.
        is_single = samples is not None and len(samples.classes) == 1
        shows_scene = options.shows_scene and (is_single or _leaves_pairs_free(options, axes))
        grid = fit_grid(axes, options.bins, scene.pixels, pixels, shows_scene)
    if labels and samples:
        histograms = _count_classes(image, labels, samples, grid, engine, feedback.part(0.5, 1))
    is_free = _leaves_pairs_free(options, grid.axes)
    return FeatureSpace(
        grid, image.layers, scene.pixels, samples, histograms, is_free, bool(image.derived)
    )


def on_axes_of(
    pair: ClassPair,
    space: FeatureSpace,
    image: Image,
    labels: Labels,
    engine: Engine,
    feedback: Feedback,
    held: VoxelGrid | None = None,
) -> FeatureSpace:
    """With only that pair, on its own axes. If pairs have none, it is `space`."""
    if not (space.pairs_have_axes and (everyone := space.samples)):
        return space
    pixels, chosen = everyone.pixels, [everyone.classes.index(c) for c in (pair.first, pair.second)]
    totals = everyone.totals * np.isin(range(len(everyone.classes)), chosen)
    samples = Samples.of(pixels.take(totals[pixels.labels] > 0), everyone.classes, totals)
    if not (held and held.holds(samples.pixels)):
        axes = pair_axes(pixels.values, pixels.labels, chosen, pair.names, space.bands)
        held = fit_grid(axes, space.grid.bins, space.scene_pixels, samples.pixels)
    histograms = _count_classes(image, labels, samples, held, engine, feedback)
    return replace(space, grid=held, samples=samples, histograms=histograms)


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


def _leaves_pairs_free(options: SpaceOptions, axes: Axes) -> bool:
    return options.axes in ("auto", MODEL) and axes.kind not in ("bands", ENCODED)


def _choose_axes(
    options: SpaceOptions, scene: SceneSample, samples: Samples | None, feedback: Feedback
) -> Axes:
    if options.encoder:
        return encoder_axes(options.encoder)
    bands, kind = scene.image.layers, options.axes
    separable = samples if samples and len(samples.classes) > 1 else None
    if kind == MODEL:
        axes = _choose_axes(
            replace(options, axes="lda" if separable else "pca"), scene, samples, feedback
        )
        names = [tr("Model axis {number}").format(number=n + 1) for n in range(min(len(bands), 3))]
        return replace(axes, kind=MODEL, names=(*names, *axes.names[len(names) :]))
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
) -> dict[LandClass, SparseCounts]:
    """The histogram of each of the samples' classes, from all its pixels."""

    def count(pixels: LabelledPixels) -> dict[int, SparseCounts]:
        with compiled_twins(engine.compiles_for(image)):  # as the scene, so that both round alike
            voxels = grid.voxels(pixels.values)
        return {
            label: SparseCounts.of(voxels[pixels.labels == label])
            for label in np.flatnonzero(np.bincount(pixels.labels)).tolist()
        }

    if samples.is_complete:
        return dict(zip(samples.classes, count(samples.pixels).values()))
    totals: dict[int, SparseCounts] = {}
    for tally in map_labelled(image, labels, count, engine, feedback):
        for label, counts in (tally.result or {}).items():
            totals[label] = totals[label] + counts if label in totals else counts
    return {entry: totals[labels.classes.index(entry)] for entry in samples.classes}
