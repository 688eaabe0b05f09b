"""A first look at a class map, in a few windows that show its objects."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from ...common.feedback import Feedback
from ..grid.grid import Window
from ..grid.layout import TILE, Layout
from ..image.image import Image
from ..image.mask import Mask
from ..image.reader import ImageReader

_WINDOWS = 16


class Sample(NamedTuple):
    window: Window
    chosen: np.ndarray  # (height, width): the selected pixels
    valid: np.ndarray


def object_samples(image: Image, mask: Mask, feedback: Feedback) -> list[Sample]:
    """From all over the map. There are none only if no pixel is selected."""

    def every() -> Iterator[Sample]:
        reader = ImageReader(image)
        for window in feedback.each(Layout(image.grid.window, TILE, TILE).scattered()):
            block = reader.read(window)
            yield Sample(window, block.valid & mask.keeps(block.values[0]), block.valid)

    return list(islice((sample for sample in every() if sample.chosen.any()), _WINDOWS))


def is_nodata_background(samples: list[Sample]) -> bool:
    """Whether the objects mostly border on nodata, as in a mask that gives its 0 that name."""
    on_nodata = on_classes = 0
    for _, chosen, valid in samples:
        around = np.pad(chosen, 1)
        beside = around[:-2, 1:-1] | around[2:, 1:-1] | around[1:-1, :-2] | around[1:-1, 2:]
        on_nodata += int(np.count_nonzero(beside & ~valid))
        on_classes += int(np.count_nonzero(beside & valid & ~chosen))
    return on_nodata > on_classes
