"""What else is known about the selected pixels: their classes' probability, and the image."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...common.feedback import Feedback
from ..grid.grid import Grid, Window
from ..image.alignment import AlignedReader, refuse_if_apart
from ..image.image import Image, no_valid_pixel, open_plain
from ..image.source import RasterRequest, Source, SourceBand
from ..image.source_reader import Patch
from ..image.source_scan import empty_bands

_MOST_BANDS = 4  # more show the same edges


@dataclass(frozen=True)
class Evidence:
    """Some bands of a file, which are read on the class map's grid."""

    source: Source
    bands: tuple[SourceBand, ...]
    grid: Grid

    def read(self, window: Window) -> Patch:
        return AlignedReader(self.source, self.grid).read(window, self.bands)


def open_photo(raster: RasterRequest, grid: Grid, feedback: Feedback) -> Evidence:
    """A few bands, from all over the spectrum."""
    image = open_plain(raster, feedback)  # any fill is nodata in the class map already
    return on_grid(image, image.sources[0].bands, grid, feedback, _MOST_BANDS)


def on_grid(
    image: Image, bands: tuple[SourceBand, ...], grid: Grid, feedback: Feedback, most: int = 0
) -> Evidence:
    source = image.sources[0]
    refuse_if_apart(source, grid)
    empty = empty_bands(source, bands, feedback)
    filled = [band for band in bands if band not in empty]
    if bands and not filled:
        raise no_valid_pixel(image)
    if 0 < most < len(filled):
        filled = [filled[round(n)] for n in np.linspace(0, len(filled) - 1, most)]
    return Evidence(source, tuple(filled), grid)
