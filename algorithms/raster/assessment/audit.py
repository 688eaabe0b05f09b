"""Judges each ROI by the pixels under it, even where other ROIs cover them too."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.assessment.audit import (
    JUDGED_PIXELS,
    RoiSamples,
    Verdict,
    Voters,
    choose_voters,
    pixels_of,
)
from ...core.bands import informative_bands
from ...core.samples import LabelledPixels, concatenate, random_keys
from ..engine.engine import Engine
from ..grid.grid import Window
from ..grid.layout import TILE
from ..grid.shapes import NOTHING, Shape, bounds, burn
from ..image.image import Image
from ..image.reader import ImageReader
from ..labels.labels import LabelJob
from ..labels.rois import RoiLabels
from ..labels.sampling import read_pixels, read_scattered
from ..survey import without_empty_bands

_BATCH = 128  # ROIs whose pixels one thread holds at a time


def audit_rois(
    image: Image, rois: RoiLabels, seed: int, engine: Engine, feedback: Feedback
) -> list[Verdict]:
    """For the ROIs that have a valid pixel, the most suspect first."""
    image, rois = without_empty_bands(image, feedback), rois.with_dissolved_classes_split()
    class_of = rois.class_of_roi

    def sample(image: Image, feedback: Feedback) -> tuple[RoiSamples, np.ndarray, LabelledPixels]:
        samples, totals = _sample_each(image, rois, seed, engine, feedback.part(0, 0.75))
        features, flat_indices = choose_voters(samples, class_of, seed)
        rows, columns = np.divmod(flat_indices, image.grid.width)
        parts = read_scattered(image, rows, columns, engine, feedback.part(0.75, 1))
        return samples, totals, _joined(parts, features)

    samples, totals, voting = sample(image, feedback.part(0, 0.4))
    useful = informative_bands(voting.values.astype(np.float64), image.bands, feedback)
    if 0 < len(useful) < len(image.positions):
        image = image.with_bands(useful)
        samples, totals, voting = sample(image, feedback.muted())
    class_sizes = np.bincount(class_of[totals > 0], minlength=len(rois.classes))
    if np.count_nonzero(class_sizes) < 2:
        raise UserError(tr("An audit needs ROIs of at least two classes: check the class field."))
    voters, verdicts = Voters(voting, samples, class_of), {}
    for feature, shares in _shares(image, samples, voters, engine, feedback.part(0.4, 1)):
        label = class_of[feature]
        is_judged = class_sizes[label] > 1
        verdicts[feature] = Verdict(
            int(rois.position_of_roi[feature]),
            rois.classes[label],
            int(totals[feature]),
            max(1 - float(shares[label]), 0.0) if is_judged else math.nan,
            rois.classes[shares.argmax()] if is_judged else None,
        )
    return _worst_of_each_feature([verdicts[feature] for feature in sorted(verdicts)])


def _worst_of_each_feature(parts: Sequence[Verdict]) -> list[Verdict]:
    worst: dict[int, Verdict] = {}
    for part in sorted(parts, key=lambda v: 1 if math.isnan(v.suspicion) else -v.suspicion):
        known = worst.get(part.roi)
        worst[part.roi] = replace(known, pixels=known.pixels + part.pixels) if known else part
    return list(worst.values())


def _sample_each(
    image: Image, rois: RoiLabels, seed: int, engine: Engine, feedback: Feedback
) -> tuple[RoiSamples, np.ndarray]:
    """With the valid pixels of each feature counted. It keeps no bands, only indices."""

    def visit(reader: ImageReader, job: LabelJob) -> list[tuple[int, int, np.ndarray]]:
        rows, columns, features = _pixels_under([rois.shapes[n] for n in job.shapes], job.window)
        pixels = read_pixels(reader, rows, columns, features)
        if not pixels:
            return []
        flat_indices = pixels.flat_indices[
            np.lexsort((random_keys(pixels.flat_indices, seed), pixels.labels))
        ]
        features, counts = np.unique(pixels.labels, return_counts=True)
        parts = np.split(flat_indices, np.cumsum(counts)[:-1])
        return [(n, len(part), part[:JUDGED_PIXELS].copy()) for n, part in zip(features, parts)]

    totals = np.zeros(len(rois.class_of_roi), int)
    samples = [np.zeros(0, np.int64)] * len(totals)
    for found in engine.map_jobs(image, visit, rois.jobs(engine.label_layout(image)), feedback):
        for feature, count, flat_indices in found:
            if totals[feature]:
                flat_indices = np.append(samples[feature], flat_indices)
                flat_indices = flat_indices[
                    np.argsort(random_keys(flat_indices, seed))[:JUDGED_PIXELS]
                ]
            samples[feature] = flat_indices
            totals[feature] += count
    if not totals.any():
        raise UserError(tr("No ROI has a valid pixel: check that they lie on the image's data."))
    return samples, totals


def _pixels_under(shapes: Sequence[Shape], window: Window) -> np.ndarray:
    """(3, n): the row, column and feature of each pixel, once for each of its features."""
    highest = burn(shapes, window)
    is_shared = highest != burn(shapes, window, lowest=True)
    rows, columns = np.nonzero((highest != NOTHING) & ~is_shared)
    found = [[rows + window.row, columns + window.column, highest[rows, columns]]]
    for feature, group in groupby(
        shapes if is_shared.any() else (), lambda shape: shape.feature_index
    ):
        own = list(group)
        part = bounds(own).clipped(window)
        if (shared := is_shared[part.within(window)]).any():
            rows, columns = np.nonzero(shared & (burn(own, part) != NOTHING))
            found.append([rows + part.row, columns + part.column, np.full(len(rows), feature)])
    return np.concatenate(found, axis=1)


def _shares(
    image: Image, samples: RoiSamples, voters: Voters, engine: Engine, feedback: Feedback
) -> Iterator[tuple[int, np.ndarray]]:
    """Each feature that has a pixel, with each class's share of its votes."""
    layout = engine.label_layout(image)

    def visit(reader: ImageReader, batch: np.ndarray) -> Iterator[tuple[int, np.ndarray]]:
        features, flat_indices = pixels_of(samples, batch)
        rows, columns = np.divmod(flat_indices, image.grid.width)
        parts = (read_pixels(reader, rows[n], columns[n], n) for n in layout.group(columns, rows))
        return zip(batch.tolist(), voters.shares(_joined(parts, features)))

    # Neighbours are read together. The batches ignore the file's blocks, so rounding does too.
    features, flat_indices = pixels_of(samples, np.arange(len(samples)), 1)
    rows, columns = np.divmod(flat_indices, image.grid.width)
    features = features[np.lexsort((rows, columns // TILE, rows // TILE))]
    batches = [
        np.sort(features[start : start + _BATCH]) for start in range(0, len(features), _BATCH)
    ]
    for found in engine.map_jobs(image, visit, batches, feedback):
        yield from found


def _joined(parts: Iterable[LabelledPixels | None], features: np.ndarray) -> LabelledPixels:
    """From pixels labelled with indices into `features`, to pixels in its order with its labels."""
    pixels = concatenate([part for part in parts if part])
    pixels = pixels.take(np.argsort(pixels.labels))
    return replace(pixels, labels=features[pixels.labels])
