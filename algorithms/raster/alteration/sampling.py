"""Samples two dates, and says which of their bands are worth comparing."""

from __future__ import annotations

from itertools import islice

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.alteration.neighbourhoods import Neighbourhoods
from ...core.bands import informative_bands
from ..engine.engine import Engine
from ..grid.layout import Layout
from ..image.reader import Block
from ..survey import read_patches
from .pair import ImagePair

_PATCH = 64, 16
_PATCHES = 400
_MOST_PIXELS, _FEWEST_PIXELS = 2**14, 50
_MOST_VALUES = 2**23


def sample_pair(pair: ImagePair, engine: Engine, feedback: Feedback) -> Neighbourhoods:
    """The same for any file format, block size and number of threads."""
    image, patches = pair.image.uncropped(), Layout(pair.studied, *_PATCH)
    wanted = min(_MOST_PIXELS, _MOST_VALUES // (9 * image.layer_count))
    quota = -(-wanted // min(len(patches), _PATCHES))

    def some_of(block: Block) -> Neighbourhoods:
        corner, cells = (
            (block.window.row, block.window.column),
            np.argwhere(block.valid[1:-1, 1:-1]),
        )
        chosen = np.random.default_rng(corner).permutation(len(cells))[:quota]
        return Neighbourhoods.around(block.values, block.valid, cells[chosen].T + 1, corner)

    found = read_patches(image, patches.scattered(), _PATCHES // 2, engine, feedback, some_of)
    parts = list(islice(filter(len, found), _PATCHES))
    if sum(map(len, parts)) < _FEWEST_PIXELS:
        raise pair.nothing_in_common()
    return Neighbourhoods.joined(parts)


def comparable_bands(pair: ImagePair, sample: Neighbourhoods, feedback: Feedback) -> list[int]:
    """Those that are neither constant nor repeated, in either date."""
    bands = informative_bands(sample.pixels[0], pair.bands, feedback)
    left = pair.image.with_bands(bands).bands
    bands = [bands[n] for n in informative_bands(sample.pixels[1, bands], left, feedback)]
    if not bands:
        message = tr("No band varies in both {before} and {after}, so they cannot be compared.")
        raise UserError(message.format(before=pair.names[0], after=pair.names[1]))
    return bands


def refuse_if_reordered(pair: ImagePair, sample: Neighbourhoods, bands: list[int]) -> None:
    """Where nothing but their order matched the bands."""
    twins = zip(pair.bands, pair.later.bands)
    if len(bands) < 3 or any(
        (a.wavelength and b.wavelength) or (a.name and b.name) for a, b in twins
    ):
        return
    values = sample.pixels[:, bands].astype(float)
    earlier, later = (values - values.mean(axis=2, keepdims=True)) / values.std(
        axis=2, keepdims=True
    )
    orders = later, later[::-1], np.vstack([later[2::-1], later[3:]])
    given, *others = (np.median(np.square(earlier - each).mean(axis=0)) for each in orders)
    if min(others) < 0.5 * given:
        message = tr(
            "The bands of {after} fit those of {before} far better in reverse order, or with red "
            "and blue swapped: give both the same order. If they have it, set “Match bands” to "
            "position."
        )
        raise UserError(message.format(before=pair.names[0], after=pair.names[1]))
