"""A first look at a scene: which bands are empty, and a sample of its pixels."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np

from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.bands import informative_bands, titles
from .engine.engine import Engine
from .grid.grid import Window
from .grid.layout import Layout
from .image.image import Image, no_valid_pixel
from .image.reader import Block, ImageReader
from .image.source_scan import empty_bands

# Patches, not single pixels, because files are decoded by tiles. Their size does not follow the
# file's, so that the sample is the same in every format.
_PATCH = (128, 16)
_MIN_PATCHES = 96
_SMALL_SCENE, _SMALL_VALUES = 2**20, 2**26  # such a scene is held whole
_SAMPLE_PIXELS = 2**16
_SAMPLE_VALUES = 2**22
_BATCH_BYTES = 2**26


def empty_band_indices(image: Image, feedback: Feedback) -> list[int]:
    """Which of the bands in use are nodata everywhere."""
    used = image.stored_in_use
    empty: set[tuple[int, int]] = set()
    for index in {index for index, _ in used}:
        bands = [band for source, band in used if source == index]
        empty.update(
            (index, band.number) for band in empty_bands(image.sources[index], bands, feedback)
        )
    if len(empty) == len(used):
        raise no_valid_pixel(image)
    gone = {p for p, (n, band) in zip(image.read_positions, used) if (n, band.number) in empty}
    return [row for row, band in enumerate(image.bands) if gone.intersection(band.made_of)]


def without_empty_bands(image: Image, feedback: Feedback) -> Image:
    empty = empty_band_indices(image, feedback)
    if empty:
        bands = image.bands
        if (last := bands[empty[-1]]).formula:
            message = tr(
                "{index} needs {bands}, of which one is nodata everywhere or marked as bad: give "
                "another under “Bands for indices” (INDEX_BANDS), or leave the index out."
            )
            needed = titles(image.all_bands[position] for position in last.made_of)
            raise UserError(message.format(index=last.title, bands=needed))
        feedback.info(
            tr(
                "Left out these bands, which are nodata everywhere or marked as bad: {bands}."
            ).format(bands=titles(bands[index] for index in empty))
        )
    return image.with_bands(index for index in range(len(image.positions)) if index not in empty)


def sample_scene(
    image: Image, engine: Engine, feedback: Feedback, seed: int = 0, thorough: bool = False
) -> np.ndarray:
    """Valid pixels (bands, n) from all over the scene, in float64. `thorough` looks further."""
    wanted = min(_SAMPLE_PIXELS, _SAMPLE_VALUES // len(image.positions))
    extent = image.extent
    is_small = extent.size <= min(_SMALL_SCENE, _SMALL_VALUES // len(image.positions))
    if is_small:
        patches = Layout(
            extent, extent.width, max(1, _SAMPLE_VALUES // len(image.positions) // extent.width)
        )
    else:
        patches = Layout(extent, *_PATCH)
    parts: list[np.ndarray] = []
    count = 0
    fewest = _MIN_PATCHES * (5 if thorough else 1)
    for pixels in read_patches(image, patches.scattered(), fewest, engine, feedback):
        if pixels.size:
            if thorough and not is_small:
                pixels = pixels[:, len(parts) % 7 :: 7].copy()  # or all the patches fill the memory
            parts.append(pixels)
            count += pixels.shape[1]
        if not is_small and len(parts) >= fewest and count >= wanted:
            break
    if not parts:
        raise no_valid_pixel(image)
    chosen = np.random.default_rng(seed).choice(count, min(count, wanted), replace=False)
    return np.concatenate(parts, axis=1).take(np.sort(chosen), axis=1).astype(np.float64)


def read_patches(
    image: Image,
    patches: Iterator[Window],
    fewest: int,
    engine: Engine,
    feedback: Feedback,
    take: Callable[[Block], Any] = Block.pixels,
) -> Iterator[Any]:
    """What to `take` of each. Of a batch, those in one tile are read together."""
    tiles = engine.label_layout(image)
    most = max(_BATCH_BYTES // (math.prod(_PATCH) * image.bytes_per_pixel), 1)

    def read(reader: ImageReader, group: list[Window]) -> list[Any]:
        block = reader.read(Window.around(group))
        usable = block.learnable
        cuts = ((patch, *patch.within(block.window)) for patch in group)
        return [
            take(Block(patch, block.values[:, y, x].copy(), usable[y, x])) for patch, y, x in cuts
        ]

    # Twice as many as needed, so that nodata seldom calls for a second round of decoding.
    while batch := list(islice(patches, min(2 * fewest, most))):
        corners = np.array(batch)[:, :2].T
        groups = [[batch[index] for index in group] for group in tiles.group(*corners)]
        found: dict[Window, Any] = {}
        for parts, group in zip(engine.map_jobs(image, read, groups, feedback.muted()), groups):
            found.update(zip(group, parts))
        yield from (found[patch] for patch in batch)


@dataclass(frozen=True, eq=False)
class SceneSample:
    image: Image  # with only the bands that carry information
    pixels: np.ndarray  # (bands, n)
    seed: int
    spectra: np.ndarray | None = None  # the same pixels' own bands, if those are a model's view


def survey_scene(
    image: Image, engine: Engine, feedback: Feedback, seed: int = 0, thorough: bool = False
) -> SceneSample:
    image = without_empty_bands(image, feedback)
    pixels = sample_scene(image, engine, feedback, seed, thorough)
    useful = informative_bands(pixels, image.bands, feedback)
    if 0 < len(useful) < len(pixels):
        # Nodata in a band that was left out must not cost any pixels.
        image = image.with_bands(useful)
        pixels = sample_scene(image, engine, feedback, seed, thorough)
    return SceneSample(image, pixels, seed)
