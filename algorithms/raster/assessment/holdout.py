"""Which training pixels belong together, so that validation holds them out as one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, cast

import numpy as np

from ...common.feedback import Feedback
from ...core.assessment.folds import NEVER_TESTED, spatial_blocks
from ...core.assessment.separation import distances_to
from ...core.linking import components, touching_pairs
from ...core.samples import Samples
from ..engine.engine import Engine
from ..grid.placement import to_map
from ..grid.shapes import burn
from ..image.image import Image
from ..image.reader import ImageReader
from ..labels.labels import LabelJob, Labels
from ..labels.rois import RoiLabels
from ..labels.scenes import Scene, by_scene

_MAX_PATCH_PIXELS = 2**21


class Holdout(NamedTuple):
    unit: str  # the kind of group: "rois", "patches" or "blocks"
    groups: np.ndarray  # (n,) each sample's group, or NEVER_TESTED
    rois: np.ndarray | None = None  # (n,) the position of its feature


def holdout_groups(
    scenes: Sequence[Scene], samples: Samples, engine: Engine, feedback: Feedback
) -> Holdout:
    (image, labels), flat_indices = scenes[0], samples.pixels.flat_indices
    if not isinstance(labels, RoiLabels):
        patches = _patches(image, labels, flat_indices, engine, feedback)
        if patches is None:
            return Holdout("blocks", spatial_blocks(flat_indices, image.grid.width))
        return Holdout("patches", patches)
    if len(scenes) == 1:
        return Holdout("rois", *_roi_groups(image, labels, flat_indices, engine, feedback))
    # An ROI that several dates or overlapping tiles show is held out of all of them.
    groups, features = np.zeros((2, len(flat_indices)), int)
    for scene, own, local in by_scene(scenes, flat_indices):
        found, features[own] = _roi_groups(
            scene.image, cast(RoiLabels, scene.labels), local, engine, feedback
        )
        groups[own] = np.where(found == NEVER_TESTED, NEVER_TESTED, found + groups.max() + 1)
    tested, shift = groups != NEVER_TESTED, groups.max() + 1
    joined = components(shift + features.max() + 1, groups[tested], features[tested] + shift)
    return Holdout("rois", np.where(tested, joined[groups], NEVER_TESTED), features)


def distances_to_tested(
    scenes: Sequence[Scene], samples: Samples, tests: np.ndarray, reach: int
) -> np.ndarray:
    """From each sample to the nearest of the `tests` on its own scene, and at most `reach` + 1."""
    distances = np.empty(len(tests), int)
    for scene, own, local in by_scene(scenes, samples.pixels.flat_indices):
        pixels = np.array(np.divmod(local, scene.image.grid.width))
        distances[own] = distances_to(pixels[:, tests[own]], pixels, reach)
    return distances


def places_of(scenes: Sequence[Scene], samples: Samples) -> np.ndarray:
    """The map coordinates (n, 2) of the samples."""
    places = np.empty((len(samples.pixels.labels), 2))
    for (image, _), own, local in by_scene(scenes, samples.pixels.flat_indices):
        rows, columns = np.divmod(local, image.grid.width)
        places[own] = to_map(image.grid, np.column_stack([columns, rows]) + 0.5)
    return places


def _roi_groups(
    image: Image, rois: RoiLabels, flat_indices: np.ndarray, engine: Engine, feedback: Feedback
) -> tuple[np.ndarray, np.ndarray]:
    """Each pixel's group, and the position of its feature."""
    rois, width = rois.with_dissolved_classes_split(), image.grid.width
    rows, columns = np.divmod(flat_indices, width)

    def visit(_: ImageReader, job: LabelJob) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        window = job.window
        inside = np.arange(*np.searchsorted(rows, [window.row, window.bottom]))
        inside = inside[(columns[inside] >= window.column) & (columns[inside] < window.right)]
        features = burn([rois.shapes[number] for number in job.shapes], window)
        pairs = np.hstack([[a[:-1].ravel(), a[1:].ravel()] for a in (features, features.T)])
        touching = np.unique(pairs[:, (pairs[0] != pairs[1]) & (pairs.min(axis=0) >= 0)], axis=1)
        return (
            inside,
            features[rows[inside] - window.row, columns[inside] - window.column],
            touching,
        )

    features, pairs = np.zeros(len(flat_indices), int), []
    jobs = rois.jobs(engine.label_layout(image))
    for inside, found, touching in engine.map_jobs(image, visit, jobs, feedback):
        features[inside] = found
        pairs.append(touching)

    # ROIs that touch, such as parcels or a polygon's pixels, are as alike as the parts of one.
    first, second = np.hstack([*pairs, features[np.array(touching_pairs(flat_indices, width))]])
    linked = rois.class_of_roi[first] == rois.class_of_roi[second]
    linked &= rois.may_test[first] & rois.may_test[second]
    groups = components(len(rois.may_test), first[linked], second[linked])
    return np.where(rois.may_test, groups, NEVER_TESTED)[features], rois.position_of_roi[features]


def _patches(
    image: Image, labels: Labels, flat_indices: np.ndarray, engine: Engine, feedback: Feedback
) -> np.ndarray | None:
    """None if the raster is more like a map than like drawn patches."""
    width = image.grid.width

    def visit(reader: ImageReader, job: LabelJob) -> np.ndarray:
        indices = labels.read(reader, job)
        rows, columns = np.nonzero(indices >= 0)
        own = (rows + job.window.row) * width + columns + job.window.column
        return np.array([own, indices[rows, columns]])

    parts, count = [], 0
    for part in engine.map_jobs(image, visit, labels.jobs(engine.label_layout(image)), feedback):
        parts.append(part)
        if (count := count + part.shape[1]) > _MAX_PATCH_PIXELS:
            return None
    found = np.concatenate(parts, axis=1)
    labelled, classes = found[:, np.argsort(found[0])]
    first, second = touching_pairs(labelled, width)
    same = classes[first] == classes[second]
    open_sides = 8 * len(labelled) - 2 * len(first)
    if 8 * np.count_nonzero(~same) > open_sides:  # classes border each other, not unlabelled land
        return None
    return components(len(labelled), first[same], second[same])[
        np.searchsorted(labelled, flat_indices)
    ]
