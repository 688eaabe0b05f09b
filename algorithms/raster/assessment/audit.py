"""Judges each ROI by the pixels under it, even where other ROIs cover them too."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from ...core.assessment.audit import (
    JUDGED_PIXELS,
    RoiSamples,
    Verdict,
    Voters,
    choose_voters,
    pixels_of,
)
from ...core.bands import informative_bands
from ...core.errors import UserError
from ...core.feedback import Feedback
from ...core.i18n import tr
from ...core.samples import LabelledPixels, concatenate, place_lots
from ..engine import Engine
from ..grid import Window
from ..image import Image
from ..labels import LabelJob
from ..layout import TILE, Layout
from ..reader import ImageReader
from ..rois import RoiLabels
from ..sampling import read_pixels
from ..shapes import NOTHING, Shape, bounds, burn
from ..survey import without_empty_bands

_BATCH = 128  # ROIs whose pixels one thread holds at a time


def audit_rois(
    image: Image, rois: RoiLabels, seed: int, engine: Engine, feedback: Feedback
) -> list[Verdict]:
    """For the ROIs that have a valid pixel, the most suspect first."""
    image, rois = without_empty_bands(image, feedback), rois.with_dissolved_classes_split()
    class_of = rois.class_of_owner
    samples, totals = _sample_each(image, rois, seed, engine, feedback.part(0, 0.3))
    voting = _read_voters(image, samples, class_of, seed, engine, feedback.part(0.3, 0.4))
    useful = informative_bands(voting.values.astype(np.float64), image.bands, feedback)
    if 0 < len(useful) < len(image.positions):
        image = image.with_bands(useful)
        samples, totals = _sample_each(image, rois, seed, engine, feedback.muted())
        voting = _read_voters(image, samples, class_of, seed, engine, feedback.muted())
    class_sizes = np.bincount(class_of[totals > 0], minlength=len(rois.classes))
    if np.count_nonzero(class_sizes) < 2:
        raise UserError(tr("An audit needs ROIs of at least two classes: check the class field."))
    voters, verdicts = Voters(voting, samples, class_of), {}
    for owner, shares in _shares(image, samples, voters, engine, feedback.part(0.4, 1)):
        label = class_of[owner]
        is_judged = class_sizes[label] > 1
        verdicts[owner] = Verdict(
            int(rois.position_of_owner[owner]),
            rois.classes[label],
            int(totals[owner]),
            max(1 - float(shares[label]), 0.0) if is_judged else math.nan,
            rois.classes[shares.argmax()] if is_judged else None,
        )
    return _worst_of_each_feature([verdicts[owner] for owner in sorted(verdicts)])


def _worst_of_each_feature(parts: Sequence[Verdict]) -> list[Verdict]:
    worst: dict[int, Verdict] = {}
    for part in sorted(parts, key=lambda v: 1 if math.isnan(v.suspicion) else -v.suspicion):
        known = worst.get(part.roi)
        worst[part.roi] = replace(known, pixels=known.pixels + part.pixels) if known else part
    return list(worst.values())


def _sample_each(
    image: Image, rois: RoiLabels, seed: int, engine: Engine, feedback: Feedback
) -> tuple[RoiSamples, np.ndarray]:
    """With how many valid pixels each owner has. Only places are kept, so bands cost no memory."""

    def visit(reader: ImageReader, job: LabelJob) -> list[tuple[int, int, np.ndarray]]:
        rows, columns, owners = _pixels_under([rois.shapes[n] for n in job.shapes], job.window)
        pixels = read_pixels(reader, rows, columns, owners)
        if not pixels:
            return []
        places = pixels.places[np.lexsort((place_lots(pixels.places, seed), pixels.labels))]
        owners, counts = np.unique(pixels.labels, return_counts=True)
        parts = np.split(places, np.cumsum(counts)[:-1])
        return [(n, len(part), part[:JUDGED_PIXELS].copy()) for n, part in zip(owners, parts)]

    totals = np.zeros(len(rois.class_of_owner), int)
    samples = [np.zeros(0, np.int64)] * len(totals)
    for found in engine.map_jobs(image, visit, rois.jobs(engine.label_layout(image)), feedback):
        for owner, count, places in found:
            if totals[owner]:
                places = np.append(samples[owner], places)
                places = places[np.argsort(place_lots(places, seed))[:JUDGED_PIXELS]]
            samples[owner] = places
            totals[owner] += count
    if not totals.any():
        raise UserError(tr("No ROI has a valid pixel: check that they lie on the image's data."))
    return samples, totals


def _pixels_under(shapes: Sequence[Shape], window: Window) -> np.ndarray:
    """(3, n): the row, column and owner of each pixel, once for each of its owners."""
    highest = burn(shapes, window)
    is_shared = highest != burn(shapes, window, lowest=True)
    rows, columns = np.nonzero((highest != NOTHING) & ~is_shared)
    found = [[rows + window.row, columns + window.column, highest[rows, columns]]]
    for owner, group in groupby(shapes if is_shared.any() else (), lambda shape: shape.owner):
        own = list(group)
        part = bounds(own).clipped(window)
        if (shared := is_shared[part.within(window)]).any():
            rows, columns = np.nonzero(shared & (burn(own, part) != NOTHING))
            found.append([rows + part.row, columns + part.column, np.full(len(rows), owner)])
    return np.concatenate(found, axis=1)


def _read_voters(
    image: Image,
    samples: RoiSamples,
    class_of: np.ndarray,
    seed: int,
    engine: Engine,
    feedback: Feedback,
) -> LabelledPixels:
    owners, places = choose_voters(samples, class_of, seed)
    jobs = _by_window(places, image, engine.label_layout(image))
    return _joined(list(engine.map_jobs(image, _read, jobs, feedback)), owners)


def _shares(
    image: Image, samples: RoiSamples, voters: Voters, engine: Engine, feedback: Feedback
) -> Iterator[tuple[int, np.ndarray]]:
    """Each owner that has a pixel, with each class's share of its votes."""
    layout = engine.label_layout(image)

    def visit(reader: ImageReader, batch: np.ndarray) -> Iterator[tuple[int, np.ndarray]]:
        owners, places = pixels_of(samples, batch)
        parts = [_read(reader, job) for job in _by_window(places, image, layout)]
        return zip(batch.tolist(), voters.shares(_joined(parts, owners)))

    # Neighbours are read together. The batches ignore the file's blocks, so rounding does too.
    owners, places = pixels_of(samples, np.arange(len(samples)), 1)
    rows, columns = np.divmod(places, image.grid.width)
    owners = owners[np.lexsort((rows, columns // TILE, rows // TILE))]
    batches = [np.sort(owners[start : start + _BATCH]) for start in range(0, len(owners), _BATCH)]
    for found in engine.map_jobs(image, visit, batches, feedback):
        yield from found


def _by_window(places: np.ndarray, image: Image, layout: Layout) -> list[np.ndarray]:
    """For each window, (3, n): the rows and columns of its places, and their indices."""
    rows, columns = np.divmod(places, image.grid.width)
    return [np.array([rows[group], columns[group], group]) for group in layout.group(columns, rows)]


def _read(reader: ImageReader, job: np.ndarray) -> LabelledPixels | None:
    return read_pixels(reader, *job)


def _joined(parts: Sequence[LabelledPixels | None], owners: np.ndarray) -> LabelledPixels:
    """From pixels labelled with indices into `owners`, to pixels in its order with its labels."""
    pixels = concatenate([part for part in parts if part])
    pixels = pixels.take(np.argsort(pixels.labels))
    return replace(pixels, labels=owners[pixels.labels])
