"""Gives a pretrained model the tiles of a scene that some pixels need."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import cast

import numpy as np

from ...common.blas import single_threaded_blas
from ...common.feedback import Feedback
from ...core.bands import colour_bands
from ...core.features.context.surroundings import MARGIN
from ...core.features.pretrained.recipe import PretrainedContext
from ...core.features.pretrained.tokens import (
    OVERHANG,
    STRIDE,
    TOKEN,
    Place,
    read_tile,
    tiles_under,
    token_files,
)
from ...core.features.pretrained.weights import Weights
from ..engine.engine import Engine
from ..grid.grid import Window
from ..grid.shapes import covered
from ..image.image import Image
from ..image.reader import ImageReader
from ..labels.scenes import Scene, by_scene

_NEAR = MARGIN + 4  # pixels whose tokens count for another's class
_TILES_AT_ONCE = 32


def tiles_at(image: Image, flat_indices: np.ndarray) -> set[Place]:
    """For the features of these pixels."""
    cells = np.unique(np.array(np.divmod(flat_indices, image.grid.width)) // TOKEN, axis=1)
    return {
        (down, across)
        for row, column in (cells.T * TOKEN).tolist()
        for down, across in product(
            *(tiles_under(n - _NEAR, TOKEN + 2 * _NEAR) for n in (row, column))
        )
    }


def tiles_of(image: Image, part: Window | None = None) -> set[Place]:
    """For the map of the image or of its area, or for a part of that."""
    column, row, width, height = (part or image.extent).grown(_NEAR)
    return {
        place
        for place in product(tiles_under(row, height), tiles_under(column, width))
        if not image.area or covered(image.area, _window(place).grown(_NEAR + TOKEN)).any()
    }


def with_tokens(
    recipe: PretrainedContext,
    image: Image,
    places: Iterable[Place],
    engine: Engine,
    feedback: Feedback,
) -> PretrainedContext:
    """A copy that can describe those tiles of this image."""
    bands, order = np.unique(recipe.arrays["colour_bands"], return_inverse=True)
    image = replace(image, area=(), projection=None).with_bands(bands.tolist())
    grid, runs = image.grid.window, dict[Place, list[Place]]()
    for row, column in sorted(places):
        if row * STRIDE < grid.height and column * STRIDE < grid.width:
            runs.setdefault((row, column // _TILES_AT_ONCE), []).append((row, column))

    def pictures(reader: ImageReader, run: list[Place]) -> list[tuple[Place, np.ndarray]]:
        """Those of a row are read together, since a striped file is decoded by rows."""
        block = reader.read(Window.around(list(map(_window, run))).clipped(grid))
        return [
            (
                place,
                _mirrored(
                    recipe.picture(block.values[order, y, x], block.valid[y, x]), place, grid
                ),
            )
            for place in run
            for y, x in [_window(place).clipped(grid).within(block.window)]
            if block.valid[y, x].any()
        ]

    def tiles() -> Iterator[tuple[Place, np.ndarray]]:
        for found in engine.map_jobs(image, pictures, list(runs.values()), feedback.part(0, 0.02)):
            yield from found

    ready = copy.copy(recipe)
    ready.files = token_files(cast(Weights, recipe.weights), tiles(), feedback.part(0.02, 1))
    return ready


def fit_pretrained(
    recipe: PretrainedContext,
    scenes: Sequence[Scene],
    scene_pixels: np.ndarray,
    sampled: np.ndarray,
    needed: np.ndarray,
    engine: Engine,
    feedback: Feedback,
) -> None:
    """`sampled` and `needed` are flat indices: of a fair sample, and of all that will be described.

    `scene_pixels` (bands, n) must not depend on the ROIs or the seed, or the cache would miss.
    """
    recipe.fit_picture(colour_bands(scenes[0].image.bands), scene_pixels)
    tokens, is_sampled = [], np.isin(needed, sampled)
    for number, ((image, _), own, local) in enumerate(by_scene(scenes, needed)):
        share = feedback.part(number / len(scenes), (number + 1) / len(scenes))
        files = with_tokens(recipe, image, tiles_at(image, local), engine, share).files
        pixels = np.array(np.divmod(local[is_sampled[own]], image.grid.width))
        places, (rows, columns) = pixels // STRIDE, (pixels % STRIDE + OVERHANG) // TOKEN
        for row, column in np.unique(places, axis=1).T.tolist():
            here = (places[0] == row) & (places[1] == column)
            tokens.append(read_tile(files[row, column])[:, rows[here], columns[here]])
    with single_threaded_blas():
        recipe.fit_tokens(np.hstack(tokens).astype(float))


def _window(place: Place) -> Window:
    return Window(place[1] * STRIDE, place[0] * STRIDE, STRIDE, STRIDE).grown(OVERHANG)


def _mirrored(picture: np.ndarray, place: Place, grid: Window) -> np.ndarray:
    """To a whole tile, where it reaches beyond the image."""
    whole = _window(place)
    rows, columns = whole.clipped(grid).within(whole)
    margins = [(part.start, whole.width - part.stop) for part in (rows, columns)]
    return np.pad(picture, [(0, 0), *margins], "symmetric")
