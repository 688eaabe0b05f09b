"""Reads the pixels under labels, and nothing else of the scene."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from ...common.errors import NoLabelledPixel
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.classes.legend import LandClass
from ...core.samples import LabelledPixels, Samples, concatenate
from ..engine.engine import Engine
from ..grid.grid import Window
from ..image.image import Image
from ..image.reader import ImageReader
from .labels import DISPUTED, LabelJob, Labels

Result = TypeVar("Result")

DEFAULT_SAMPLES_PER_CLASS = 10_000


@dataclass(frozen=True)
class Tally(Generic[Result]):
    """What one window of labels gave."""

    result: Result | None  # None if no labelled pixel is valid
    counts: np.ndarray  # (classes,) valid pixels
    disputed: int
    invalid: int


def map_labelled(
    image: Image,
    labels: Labels,
    function: Callable[[LabelledPixels], Result],
    engine: Engine,
    feedback: Feedback,
    near: Window | None = None,
) -> Iterator[Tally[Result]]:
    """`function` of the valid labelled pixels of each window that has any, or those `near`."""

    def visit(reader: ImageReader, job: LabelJob) -> Tally[Result]:
        indices = labels.read(reader, job)
        rows, columns = np.nonzero(indices >= 0)
        found = indices[rows, columns]
        disputed = int(np.count_nonzero(indices == DISPUTED))
        pixels = read_pixels(reader, rows + job.window.row, columns + job.window.column, found)
        kept = found[:0] if pixels is None else pixels.labels
        counts = np.bincount(kept, minlength=len(labels.classes))
        return Tally(function(pixels) if pixels else None, counts, disputed, len(found) - len(kept))

    jobs = labels.jobs(engine.label_layout(image))
    jobs = [job for job in jobs if near is None or job.window.clipped(near).size]
    return engine.map_jobs(image, visit, jobs, feedback)


def sample_labels(
    image: Image, labels: Labels, per_class: int, seed: int, engine: Engine, feedback: Feedback
) -> Samples:
    """Up to `per_class` pixels of each class. Classes with no valid pixel are named and dropped."""
    parts: list[LabelledPixels] = []
    totals = np.zeros(len(labels.classes), np.int64)
    disputed = invalid = held = 0
    for tally in map_labelled(
        image, labels, lambda pixels: pixels.capped(per_class, seed), engine, feedback
    ):
        totals += tally.counts
        disputed += tally.disputed
        invalid += tally.invalid
        if tally.result:
            parts.append(tally.result)
            held += len(tally.result.labels)
            if held > 3 * np.minimum(totals, per_class).sum():
                parts = [concatenate(parts).capped(per_class, seed)]
                held = len(parts[0].labels)

    log_left_out(disputed, invalid, feedback)
    if not parts:
        raise NoLabelledPixel(
            tr(
                "No labelled pixel is valid: check that the labels lie on the image's data, inside "
                "any area and mask, and that different classes do not cover each other."
            )
        )
    warn_of_lost_classes(labels.classes, totals, feedback)
    return Samples.of(concatenate(parts).capped(per_class, seed), labels.classes, totals)


def warn_of_lost_classes(
    classes: Sequence[LandClass], totals: np.ndarray, feedback: Feedback
) -> None:
    lost = [entry.name for entry, total in zip(classes, totals) if not total]
    message = tr("These classes have no valid pixel and were left out: {classes}.")
    feedback.warn_if_any(message, classes=", ".join(lost))


def log_left_out(disputed: int, invalid: int, feedback: Feedback) -> None:
    message = tr("Pixels left out because ROIs of different classes cover them: {count}.")
    feedback.warn_if_any(message, count=disputed)
    if invalid:
        feedback.info(
            tr(
                "Labelled pixels left out because they are nodata, masked or saturated: {count}."
            ).format(count=invalid)
        )


def read_pixels(
    reader: ImageReader, rows: np.ndarray, columns: np.ndarray, labels: np.ndarray
) -> LabelledPixels | None:
    if not len(labels):
        return None
    window = Window.between(columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)
    block = reader.read(window)
    local = (rows - window.row) * window.width + columns - window.column
    valid = block.learnable.ravel()[local]
    if not valid.any():
        return None
    values = block.values.reshape(len(block.values), -1).take(local[valid], axis=1)
    return LabelledPixels(values, labels[valid], (rows * reader.image.grid.width + columns)[valid])


def read_scattered(
    image: Image, rows: np.ndarray, columns: np.ndarray, engine: Engine, feedback: Feedback
) -> Iterator[LabelledPixels]:
    """The valid ones, window by window. Their labels are their indices in `rows` and `columns`."""

    def read(reader: ImageReader, group: np.ndarray) -> LabelledPixels | None:
        return read_pixels(reader, rows[group], columns[group], group)

    groups = engine.label_layout(image).group(columns, rows)
    return filter(None, engine.map_jobs(image, read, groups, feedback))
