"""What else is known about the selected pixels: their classes' probability, and the image."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.bands import some_titles
from ...core.classes.legend import label_key
from ..grid.grid import Grid, Window
from ..image.alignment import AlignedReader, refuse_if_apart
from ..image.image import Image, no_valid_pixel, open_plain
from ..image.mask import Mask
from ..image.source import RasterRequest, Source, SourceBand
from ..image.source_reader import Patch
from ..image.source_scan import empty_bands, some_values
from ..labels.label_raster import LabelRasterRequest

_MOST_BANDS = 4  # more show the same edges


@dataclass(frozen=True)
class Evidence:
    """Some bands of a file, which are read on the class map's grid."""

    source: Source
    bands: tuple[SourceBand, ...]
    grid: Grid

    def read(self, window: Window) -> Patch:
        return AlignedReader(self.source, self.grid).read(window, self.bands)


def open_probabilities(
    raster: RasterRequest, classes: LabelRasterRequest, mask: Mask, feedback: Feedback
) -> Evidence:
    """The bands that are named after the classes that `mask` keeps, or a lone unnamed band."""
    image = open_plain(raster, feedback)
    bands = image.sources[0].bands
    if len(bands) > 1 or bands[0].identity.name:
        legend = classes.classes_of(mask.source, feedback.muted(), keep_unused=True)
        named = {label_key(band.identity.name): band for band in bands}
        chosen = [entry.name for entry in legend if mask.keeps(np.array(entry.code))]
        found = tuple(named[key] for key in map(label_key, chosen) if key in named)
        is_other_class = label_key(bands[0].identity.name) in {label_key(c.name) for c in legend}
        if len(found) < len(chosen) and (len(bands) > 1 or is_other_class):
            message = tr(
                "{name} has no band named “{wanted}”, only {bands}: choose the probabilities "
                "that were written with this class map."
            )
            wanted = next(name for name in chosen if label_key(name) not in named)
            titles = some_titles([band.identity for band in bands])
            raise UserError(message.format(name=raster.name, wanted=wanted, bands=titles))
        bands = found or bands[: len(bands) == 1]
    for band in bands:
        if (np.abs(some_values(image.sources[0], band, feedback) - 0.5) > 0.501).any():
            message = tr("{name} has values outside 0 to 1, so it does not hold probabilities.")
            raise UserError(message.format(name=raster.name))
    return _on_grid(image, bands, mask.source.grid, feedback)


def open_photo(raster: RasterRequest, grid: Grid, feedback: Feedback) -> Evidence:
    """A few bands, from all over the spectrum."""
    image = open_plain(raster, feedback)  # any fill is nodata in the class map already
    return _on_grid(image, image.sources[0].bands, grid, feedback, _MOST_BANDS)


def _on_grid(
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
