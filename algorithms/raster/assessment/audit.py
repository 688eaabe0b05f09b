"""Judges each ROI by the pixels under it, even where other ROIs cover them too."""

from __future__ import annotations

from dataclasses import replace
from itertools import groupby

import numpy as np

from ...core.assessment.audit import Verdict, class_votes, pixels_per_roi
from ...core.bands import informative_bands
from ...core.errors import UserError
from ...core.feedback import Feedback
from ...core.i18n import tr
from ...core.samples import LabelledPixels, concatenate
from ..engine import Engine
from ..image import Image
from ..labels import LabelJob
from ..reader import ImageReader
from ..rois import RoiLabels
from ..sampling import read_pixels
from ..shapes import NOTHING, bounds, burn
from ..survey import without_empty_bands


def audit_rois(
    image: Image, rois: RoiLabels, seed: int, engine: Engine, feedback: Feedback
) -> list[Verdict]:
    """For the ROIs that have a valid pixel, the most suspect first."""
    image, rois = without_empty_bands(image, feedback), rois.with_dissolved_classes_split()
    pixels, totals = _sample_each(image, rois, seed, engine, feedback.part(0, 0.5))
    useful = informative_bands(pixels.values, image.bands, feedback)
    if 0 < len(useful) < len(image.positions):
        image = image.with_bands(useful)
        pixels, totals = _sample_each(image, rois, seed, engine, feedback.muted())
    class_of = rois.class_of_owner
    class_sizes = np.bincount(class_of[totals > 0], minlength=len(rois.classes))
    if np.count_nonzero(class_sizes) < 2:
        raise UserError(tr("An audit needs ROIs of at least two classes: check the class field."))
    votes = class_votes(pixels, class_of, feedback.part(0.5, 1))
    verdicts = [
        Verdict(
            int(rois.position_of_owner[owner]),
            rois.classes[label],
            int(totals[owner]),
            float(np.clip(1 - votes[owner, label], 0, 1)) if class_sizes[label] > 1 else np.nan,
            rois.classes[votes[owner].argmax()] if class_sizes[label] > 1 else None,
        )
        for owner, label in enumerate(class_of.tolist())
        if totals[owner]
    ]
    worst: dict[int, Verdict] = {}  # of a feature's parts
    for verdict in sorted(verdicts, key=lambda verdict: -np.nan_to_num(verdict.suspicion, nan=-1)):
        known = worst.get(verdict.roi)
        worst[verdict.roi] = (
            replace(known, pixels=known.pixels + verdict.pixels) if known else verdict
        )
    return list(worst.values())


def _sample_each(
    image: Image, rois: RoiLabels, seed: int, engine: Engine, feedback: Feedback
) -> tuple[LabelledPixels, np.ndarray]:
    """A few pixels of each owner, labelled with it, and how many valid ones each has."""
    owners = len(rois.class_of_owner)
    most = pixels_per_roi(owners)

    def visit(reader: ImageReader, job: LabelJob) -> tuple[LabelledPixels | None, np.ndarray]:
        places = []
        for owner, group in groupby((rois.shapes[n] for n in job.shapes), lambda s: s.owner):
            shapes = list(group)
            window = bounds(shapes).clipped(job.window)
            rows, columns = np.nonzero(burn(shapes, window) != NOTHING)
            places.append([rows + window.row, columns + window.column, np.full(len(rows), owner)])
        pixels = read_pixels(reader, *np.concatenate(places, axis=1))
        return (pixels.capped(most, seed), pixels.labels) if pixels else (None, np.zeros(0, int))

    parts, totals = [], np.zeros(owners, int)
    for pixels, found in engine.map_jobs(
        image, visit, rois.jobs(engine.label_layout(image)), feedback
    ):
        if pixels:
            parts.append(pixels)
            totals += np.bincount(found, minlength=owners)
    if not parts:
        raise UserError(tr("No ROI has a valid pixel: check that they lie on the image's data."))
    pixels = concatenate(parts).capped(most, seed)
    return LabelledPixels(pixels.values.astype(np.float64), pixels.labels, pixels.places), totals
