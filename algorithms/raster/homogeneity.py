"""Measures how uniform each band is, in the whole image or in each zone."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np

from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.compression.homogeneity import OUTSIDE, Homogeneity, grey_levels
from .engine.engine import Engine
from .grid.grid import Window
from .grid.layout import Layout
from .grid.shapes import Shape, bounds, covered, place_zones
from .image.image import Image, no_valid_pixel
from .image.reader import Block, ImageReader

_STRIP_VALUES = 2**23
_STRIP_PIXELS = 2**20


def measure_homogeneity(
    image: Image,
    zones: Sequence[tuple[str, bytes]] | None,
    levels: int,
    engine: Engine,
    feedback: Feedback,
) -> Iterator[tuple[str | None, list[Homogeneity]]]:
    """Each zone's name and bands. Grey levels span the whole image, so zones can be compared."""
    shapes: Mapping[Any, list[Shape]] = {None: []}
    if zones is not None and not any((shapes := place_zones(zones, image.grid, feedback)).values()):
        raise UserError(tr("No zone lies on the raster: check their CRS, filter and selection."))
    ranges = _ranges(image, engine, feedback.part(0, 0.2))
    whole = image.extent if zones is None else Window(0, 0, 1, 0)  # a zone off the grid has no rows
    strips = {name: _strips(bounds(own) if own else whole, image) for name, own in shapes.items()}
    jobs = [(name, strip) for name, own in strips.items() for strip in own]

    def read(reader: ImageReader, job: tuple[str | None, Window]) -> tuple[np.ndarray, np.ndarray]:
        block, own = reader.read(job[1]), shapes[job[0]]
        return block.values, block.valid & covered(own, job[1]) if own else block.valid

    def add(valid: np.ndarray, band: Homogeneity, plane: np.ndarray, ends: list[float]) -> None:
        feedback.stop_if_cancelled()
        with np.errstate(all="ignore"):  # of fill values
            band.add(plane, np.where(valid, grey_levels(plane, ends[0], ends[1], levels), OUTSIDE))

    blocks = engine.map_jobs(image, read, jobs, feedback.part(0.2, 1))
    # A band's strips must come in order, so the threads share the bands.
    with ThreadPoolExecutor(engine.thread_count, "spectravox") as threads:
        for name, own in strips.items():
            bands = [Homogeneity(own.width, levels) for _ in ranges]
            for _ in own:
                values, valid = next(blocks)
                list(threads.map(partial(add, valid), bands, values, ranges))
            yield name, bands
    next(blocks, None)


def _strips(window: Window, image: Image) -> Layout:
    pixels = min(_STRIP_PIXELS, _STRIP_VALUES // len(image.positions))
    return Layout(window, window.width, max(pixels // window.width, 1))


def _ranges(image: Image, engine: Engine, feedback: Feedback) -> list[list[float]]:
    def extremes(block: Block) -> list[np.ndarray]:
        pixels = block.pixels()
        return [pixels.min(axis=1), pixels.max(axis=1)] if pixels.size else []

    found = [end for ends in engine.map_blocks(image, extremes, feedback) for end in ends]
    if not found:
        raise no_valid_pixel(image)
    return np.column_stack([np.min(found, axis=0), np.max(found, axis=0)]).astype(float).tolist()
