"""A quick look at a file's edges, which spares most images the search for undeclared fill."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from osgeo import gdal

from ...common.feedback import Feedback
from ..grid.grid import Grid, Window
from ..grid.layout import Layout
from ..input_files import tiles_behind
from .source import Source
from .source_reader import SourceReader

_SMALL = 2**20  # pixels, which are read whole
_ROWS = 64
_SHORTEST_RUN = 4
_LOSSY_DRIVERS = ("JPEG", "WEBP", "ECW", "MrSID")


def as_stored(source: Source) -> Source:
    return replace(source, bands=tuple(replace(b, scale=1.0, offset=0.0) for b in source.bands))


def repeated_extremes(source: Source, feedback: Feedback) -> list[float]:
    """The values that could be fill, and that several pixels in a row have in most bands."""
    bands = [band for band in source.bands if not band.is_bad] or source.bands
    bands = [bands[index] for index in sorted({0, len(bands) // 2, len(bands) - 1})]
    found, highest = set[float](), -np.inf
    for reader, window in feedback.each(_probes(source)):
        values, valid = reader.read(window, bands)
        # One band may be constant or empty, so two of three are enough.
        value = np.where(values[0] == values[-1], values[0], values[len(values) // 2])
        valid &= (values == value).sum(axis=0) >= min(len(values), 2)
        highest = max(highest, float(values.max(where=valid, initial=values.min())))
        found.update(_repeated_in_rows(value, valid), _repeated_in_rows(value.T, valid.T))
    lows = sorted(value for value in found if value < 0 or value in (0, 1))
    return list(
        dict.fromkeys([*lows[:1], *(v for v in lows if v in (-1, 0, 1)), *found & {highest}])
    )


def _repeated_in_rows(value: np.ndarray, valid: np.ndarray) -> list[float]:
    width = max(value.shape[1] - _SHORTEST_RUN + 1, 0)
    is_run = valid[:, :width].copy()
    for shift in range(1, _SHORTEST_RUN):
        cut = np.s_[:, shift : shift + width]
        is_run &= valid[cut] & (value[cut] == value[:, :width])
    return list(np.unique(value[:, :width][is_run]).tolist())


def lattice_of_patches(extent: Window, count: int, side: int) -> list[Window]:
    """`count` by `count` of them, evenly spread."""
    columns, rows = (
        dict.fromkeys(int((n + 0.5) * length / count) for n in range(count))
        for length in (extent.width, extent.height)
    )
    patches = (
        Window(column - side // 2, row - side // 2, side, side)
        for row in rows
        for column in columns
    )
    return [patch.shifted(*extent[:2]).clipped(extent) for patch in patches]


def is_lossy(source: Source) -> bool:
    """Whether it is a photograph whose compression has blurred its values."""
    if source.bands[0].dtype != "uint8":
        return False
    with source.request.opened() as dataset:
        if dataset.GetDriver().ShortName != "VRT":
            return _is_lossy(dataset)
        first = next(tiles_behind(dataset), None)
        return first is not None and _is_lossy(gdal.Open(first))


def _is_lossy(dataset: gdal.Dataset) -> bool:
    def stated(key: str) -> str:
        return dataset.GetMetadataItem(key, "IMAGE_STRUCTURE") or ""

    return (
        dataset.GetDriver().ShortName in _LOSSY_DRIVERS
        or stated("COMPRESSION").endswith(("JPEG", "WEBP"))
        or stated("COMPRESSION_REVERSIBILITY").startswith("LOSSY")
    )


def _probes(source: Source) -> Iterator[tuple[SourceReader, Window]]:
    reader, whole = SourceReader(source), source.grid.window
    width, height = whole.width, whole.height
    if whole.size <= _SMALL:
        windows = [whole]
    elif overview := _small_overview(source):
        yield SourceReader(overview), overview.grid.window
        # Its averaging hides a thin border.
        windows = [
            Window(x, y, 16, 16).clipped(whole) for x in (0, width - 16) for y in (0, height - 16)
        ]
    elif source.block[0] >= width:  # a strip is decoded whole, so columns would cost the whole file
        windows = [
            Window(0, row, width, 1)
            for row in np.linspace(0, height - 1, _ROWS, dtype=int).tolist()
        ]
        windows += [Window(x, height // 2, 1, 16).clipped(whole) for x in (0, width - 1)]
    else:
        edges = [Window(0, y, width, 1) for y in (0, height - 1)]
        edges += [Window(x, 0, 1, height) for x in (0, width - 1)]
        windows = [piece for edge in edges for piece in Layout(edge, 4096, 4096)]
        # Fill may also lie inside a frame of declared nodata.
        windows += lattice_of_patches(whole, 4, 16)
    yield from ((reader, window) for window in windows)


def _small_overview(source: Source) -> Source | None:
    request = source.request
    with request.opened() as dataset:
        band = dataset.GetRasterBand(1)
        count = 0 if dataset.GetDriver().ShortName == "VRT" else band.GetOverviewCount()
        sizes = [(each.XSize, each.YSize) for each in map(band.GetOverview, range(count))]
    level = next((n for n, (width, height) in enumerate(sizes) if width * height <= _SMALL), None)
    if level is None:
        return None
    options = (*request.open_options, f"OVERVIEW_LEVEL={level}")
    return replace(source, request=replace(request, open_options=options), grid=Grid(*sizes[level]))
