"""A first look at a scene: which bands are empty, and a sample of its pixels."""

from __future__ import annotations

import numpy as np

from ..core.bands import titles
from ..core.feedback import Feedback
from ..core.i18n import tr
from .engine import Engine
from .image import Image, no_valid_pixel
from .layout import Layout
from .source_scan import empty_bands

# Patches, not single pixels, because files are decoded by tiles. Their size does not follow the
# file's, so that the sample is the same in every format.
_PATCH = (128, 16)
_MIN_PATCHES = 96
_SMALL_SCENE = 2**20
_SAMPLE_PIXELS = 2**16
_SAMPLE_VALUES = 2**22


def empty_band_indices(image: Image, feedback: Feedback) -> list[int]:
    """Which of the bands in use are nodata everywhere."""
    stored = image.stored_bands
    used = [stored[position] for position in image.positions]
    empty: set[tuple[int, int]] = set()
    for index in {index for index, _ in used}:
        bands = [band for owner, band in used if owner == index]
        empty.update(
            (index, band.number) for band in empty_bands(image.sources[index], bands, feedback)
        )
    if len(empty) == len(used):
        raise no_valid_pixel(image)
    return [row for row, (index, band) in enumerate(used) if (index, band.number) in empty]


def without_empty_bands(image: Image, feedback: Feedback) -> Image:
    empty = empty_band_indices(image, feedback)
    if empty:
        bands = image.bands
        feedback.info(
            tr("Left out these bands, which are nodata everywhere: {bands}.").format(
                bands=titles(bands[index] for index in empty)
            )
        )
    return image.with_bands(index for index in range(len(image.positions)) if index not in empty)


def sample_scene(
    image: Image, engine: Engine, feedback: Feedback, seed: int = 0, thorough: bool = False
) -> np.ndarray:
    """Valid pixels (bands, n) from all over the scene, in float64. `thorough` looks further."""
    wanted = min(_SAMPLE_PIXELS, _SAMPLE_VALUES // len(image.positions))
    extent = image.extent
    if extent.size <= _SMALL_SCENE:
        patches = Layout(
            extent, extent.width, max(1, _SAMPLE_VALUES // len(image.positions) // extent.width)
        )
    else:
        patches = Layout(extent, *_PATCH)
    parts: list[np.ndarray] = []
    count = 0
    for pixels in engine.map_jobs(
        image, lambda reader, patch: reader.read(patch).pixels(), patches.scattered(), feedback
    ):
        if pixels.size:
            if thorough and extent.size > _SMALL_SCENE:
                pixels = pixels[:, len(parts) % 7 :: 7].copy()  # or all the patches fill the memory
            parts.append(pixels)
            count += pixels.shape[1]
        if (
            extent.size > _SMALL_SCENE
            and len(parts) >= _MIN_PATCHES * (5 if thorough else 1)
            and count >= wanted
        ):
            break
    if not parts:
        raise no_valid_pixel(image)
    chosen = np.random.default_rng(seed).choice(count, min(count, wanted), replace=False)
    return np.concatenate(parts, axis=1).take(np.sort(chosen), axis=1).astype(np.float64)
