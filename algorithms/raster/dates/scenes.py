"""One input of a composite: its files, and the dates that they hold."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ...core.bands import Band
from ...core.dates.names import DAY, Moment, without_date
from ...core.valuesets import ValueSet
from ..grid.grid import Window
from ..image.reader import ImageReader
from ..image.source import Source, SourceBand
from .acquisition import Dating, band_datings


class Layer(NamedTuple):
    source: int  # among all those of the series
    band: SourceBand


@dataclass(frozen=True)
class View:
    """The place on one date."""

    name: str
    dating: Dating
    layers: tuple[Layer, ...]
    mask: Layer | None = None

    @property
    def moment(self) -> Moment | None:
        return self.dating.moment

    @property
    def bands(self) -> list[Band]:
        """Under names that hold for any date."""
        own = (layer.band.identity for layer in self.layers)
        return [
            replace(
                band,
                position=n,
                name=without_date(band.name),
                file_name=without_date(band.file_name),
            )
            for n, band in enumerate(own)
        ]


@dataclass(frozen=True)
class Scene:
    views: tuple[View, ...]  # several if it has a band for each date
    bounds: Window  # on the grid of the series

    def read(
        self, reader: ImageReader, window: Window, kept: ValueSet
    ) -> Iterator[tuple[Sequence[np.ndarray], np.ndarray]]:
        """Each view's bands, and where all are valid and its mask has a `kept` value."""
        by_band = len(self.views) > 1
        layers = _read(
            [each for view in self.views for each in view.layers], reader, window, by_band
        )
        flags = _read([view.mask for view in self.views if view.mask], reader, window, True, True)
        for view in self.views:
            values, valid = zip(*(layers[source, band.number] for source, band in view.layers))
            clear = np.logical_and.reduce(list({id(each): each for each in valid}.values()))
            if view.mask:
                codes, is_known = flags[view.mask.source, view.mask.band.number]
                clear &= is_known & kept.contains(codes)
            yield values, clear


def views_of(sources: Sequence[Source], first: int, may_be_series: bool) -> tuple[View, ...]:
    """Of one scene's `sources`, which are numbered from `first`.

    If it `may_be_series`, bands that nothing tells apart are taken for dates.
    """
    layers = [Layer(n, band) for n, source in enumerate(sources, first) for band in source.bands]
    name, datings = sources[0].request.name, band_datings(sources[0])
    if len(sources) > 1:
        return (View(name, datings[0], tuple(layers)),)
    is_of_a_day = datings[0].moment is not None and datings[0].moment.known == DAY
    if may_be_series and len(set(datings)) == 1 < len(layers) and not is_of_a_day:
        return tuple(View(f"{name}:{each.band.number}", Dating(), (each,)) for each in layers)
    grouped: defaultdict[tuple[Dating, int], list[Layer]] = defaultdict(list)
    repeats: defaultdict[tuple[Dating, str], int] = defaultdict(int)
    is_series = len(set(datings)) > 1
    for layer, dating in zip(layers, datings):
        key = dating, layer.band.identity.name
        repeats[key] += is_series  # a name that comes again is another view of that day
        grouped[dating, repeats[key]].append(layer)
    return tuple(
        View(f"{name}:{own[0].band.number}" if is_series else name, dating, tuple(own))
        for (dating, _), own in grouped.items()
    )


def _read(
    layers: Sequence[Layer],
    reader: ImageReader,
    window: Window,
    by_band: bool,
    categorical: bool = False,
) -> dict[tuple[int, int], tuple[np.ndarray, np.ndarray]]:
    """Values and validity, by source and band number. A file is decoded once for all bands."""
    wanted: defaultdict[int, dict[int, SourceBand]] = defaultdict(dict)
    for source, band in layers:
        wanted[source][band.number] = band
    found = {}
    for source, bands in wanted.items():
        aligned = reader.aligned(reader.image.sources[source], categorical, by_band)
        values, valid = aligned.read(window, list(bands.values()))
        for row, number in enumerate(bands):
            found[source, number] = values[row], valid[row] if by_band else valid
    return found
