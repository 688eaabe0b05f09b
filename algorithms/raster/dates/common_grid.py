"""The grid that holds all the inputs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ...common.errors import UserError
from ...common.i18n import tr
from ..gdal_calls import reading
from ..grid.grid import Grid, Window
from ..image.footprints import GridPair
from ..image.source import Source

_EMPTIEST = 1000  # pixels of a mosaic for each pixel of its inputs


def leading_source(files: Sequence[Source]) -> Source:
    """Of a scene's band files: the finest, unless that is a lone panchromatic band."""
    widths = Counter(each.grid.width for each in files)
    return max(files, key=lambda each: (widths[each.grid.width] > 1, each.grid.width))


def grid_around(sources: Sequence[Source]) -> tuple[Grid, list[Window]]:
    """With the CRS and pixels of the first. Then where each of them lies on it."""
    first, places = sources[0], {sources[0].grid: sources[0].grid.window}
    for source in (each for each in sources if each.grid not in places):
        with reading(source.request.name):
            place = GridPair(source.grid, first.grid).bounds()
        if place is None:
            message = tr("{name} has no place in the CRS of {first}: check both CRSs.")
            raise UserError(message.format(name=source.request.name, first=first.request.name))
        places[source.grid] = place
    whole = Window.around(list(places.values()))
    if whole.size > _EMPTIEST * sum(place.size for place in places.values()):
        farthest = max(sources, key=lambda each: sum(map(abs, places[each.grid][:2])))
        message = tr("{name} lies far from {first}: check its CRS, or leave it out.")
        raise UserError(message.format(name=farthest.request.name, first=first.request.name))
    shifted = [places[each.grid].shifted(-whole.column, -whole.row) for each in sources]
    return first.grid.cropped(whole), shifted
