"""Reads blocks of an image: its bands side by side, and which pixels are valid."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import cast

import numpy as np
from numpy.typing import DTypeLike

from ...core.affine import AffineMap
from ...core.bands import pixels_at
from ...core.indices.formulas import index_values
from ..grid.grid import Window
from ..grid.layout import plan_cells
from ..grid.shapes import covered
from .alignment import AlignedReader
from .image import Image
from .saturation import SaturationReader
from .source import Source, SourceBand
from .source_reader import Patch

_MOST_KEPT_OPEN = 32  # an open file holds a decoded tile


@dataclass(frozen=True)
class Block:
    window: Window  # with the halo
    values: np.ndarray  # (bands, height, width); meaningless where not valid
    valid: np.ndarray  # (height, width), in all bands
    halo: int = 0
    saturated: np.ndarray | None = None  # (height, width), where the image can tell
    band_valid: np.ndarray | None = None  # as `values`, from `Image.with_band_validity`
    reader: ImageReader | None = None

    @property
    def learnable(self) -> np.ndarray:
        """A saturated pixel is mapped, but its values would distort a class."""
        return self.valid if self.saturated is None else self.valid & ~self.saturated

    @cached_property
    def valid_count(self) -> int:
        return int(np.count_nonzero(self.valid))

    def pixels(self) -> np.ndarray:
        """The valid pixels, (bands, n)."""
        return pixels_at(self.values, self.valid)

    def spread(self, results: np.ndarray, nodata: float) -> np.ndarray:
        """Put `results` (layers, n) of `pixels()` back in place, and trim the halo."""
        if self.valid_count == self.valid.size:
            return self.trim(results.reshape(len(results), *self.valid.shape))
        layers = np.full((len(results), *self.valid.shape), nodata, results.dtype)
        for layer, values in zip(layers, results):
            layer[self.valid] = values
        return self.trim(layers)

    def where(self, rule: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
        """(height, width): the valid pixels for which `rule`, of (bands, n), is true."""
        return self.spread(rule(self.pixels())[None], False)[0]

    def trim(self, layers: np.ndarray) -> np.ndarray:
        """`layers` (..., height, width) without the halo."""
        rows, columns = self.window.grown(-self.halo).within(self.window)
        return layers[..., rows, columns]

    def read_classes(self, source: Source) -> Patch:
        """The first band of another raster under the block. Only for the thread that read it."""
        return cast(ImageReader, self.reader).read_classes(source, self.window)


class ImageReader:
    """For one thread at a time."""

    def __init__(self, image: Image) -> None:
        self.image = image
        self._bands: dict[int, list[SourceBand]] = {}
        self._rows: dict[int, list[int]] = {}
        for row, (index, band) in enumerate(image.stored_in_use):
            self._bands.setdefault(index, []).append(band)
            self._rows.setdefault(index, []).append(row)
        self._readers = {
            n: AlignedReader(image.sources[n], image.grid, n in image.categorical, image.by_band)
            for n in self._bands
        }
        self._row_of = {position: row for row, position in enumerate(image.read_positions)}
        self._in_use = image.bands
        self._is_as_stored = list(image.positions) == list(self._row_of)
        self._saturation = SaturationReader(image)
        self._others: dict[tuple[int, bool, bool], AlignedReader] = {}
        self._source = ImageReader(image.derived.source) if image.derived else None

    def read(self, window: Window, halo: int = 0) -> Block:
        return self.block(window.grown(halo), self.read_thinned(window.grown(halo), 1), halo)

    def block(self, window: Window, patch: Patch, halo: int) -> Block:
        """From the pixels of `window`, which includes the halo."""
        band_valid = patch.valid if self.image.by_band else None
        valid = patch.valid if band_valid is None else band_valid.all(axis=0)
        saturated = None
        if self._saturation and not (self.image.projection or self.image.derived):
            saturated = self._saturation.find(window, patch.values) & valid
        return Block(window, patch.values, valid, halo, saturated, band_valid, self)

    def empty(self, window: Window, dtype: DTypeLike = np.uint8) -> Patch:
        return Patch.empty(self.image.layer_count, window, dtype, self.image.by_band)

    def read_thinned(self, window: Window, step: int) -> Patch:
        """Every `step`th row and column."""
        kept = self._kept(window)
        if kept is not None and not kept.any():
            return self.empty(window).thinned(step)
        if self.image.derived and self._source:
            values, valid = self.image.derived.read(self._source, window).thinned(step)
        elif projection := self.image.projection:
            values, valid = self._projected(window, projection).thinned(step)
        else:
            values, valid = self._layers(window, step)
        return Patch(values, valid if kept is None else valid & kept[::step, ::step])

    def read_classes(self, source: Source, window: Window) -> Patch:
        """The first band of a mask or class raster, on the image's grid."""
        return self.aligned(source, categorical=True).read(window, source.bands[:1])

    def aligned(self, source: Source, categorical: bool, by_band: bool = False) -> AlignedReader:
        """For any raster, on the image's grid."""
        key = id(source), categorical, by_band  # the reader keeps its source alive
        if key not in self._others:
            stays_open = len(self._others) < _MOST_KEPT_OPEN
            self._others[key] = AlignedReader(
                source, self.image.grid, categorical, by_band, stays_open
            )
        return self._others[key]

    def _projected(self, window: Window, projection: AffineMap) -> Patch:
        """A few of the file's tiles at a time, so that all the bands are never held at once."""
        whole, size = self.empty(window, np.float32), self.image.stored_bytes_per_pixel
        cells = plan_cells(self.image.grid.window, self.image.sources[0].block, size, window.size)
        for index in cells.touching(window):
            part = cells[index].clipped(window)
            values, valid = self._layers(part, 1)
            whole.paste(Patch(projection.of_layers(values), valid), part.within(window))
        return whole

    def _layers(self, window: Window, step: int) -> Patch:
        """The bands in use, with any indices and repeats among them."""
        stored = self._stacked(window, step)
        if self._is_as_stored:
            return stored
        shape = len(self._in_use), *stored.values.shape[1:]
        values = np.empty(shape, np.result_type(stored.dtype, np.float32))
        valid = np.empty(shape, bool) if self.image.by_band else stored.valid
        for layer, band in enumerate(self._in_use):
            rows = [self._row_of[position] for position in band.made_of]
            parts = [stored.values[row] for row in rows]
            values[layer] = index_values(band, parts, values.dtype) if band.formula else parts[0]
            if self.image.by_band:
                valid[layer] = stored.valid[rows].all(axis=0)
        return Patch(values, valid)

    def _stacked(self, window: Window, step: int) -> Patch:
        patches = [self._readers[i].read(window, bands, step) for i, bands in self._bands.items()]
        if len(patches) == 1:
            return patches[0]
        # A stacked file may reach beyond the input, but the image does not.
        valid = np.zeros(window.shape, bool)
        valid[window.clipped(self.image.grid.window).within(window)] = True
        valid = valid[::step, ::step].copy()
        dtype = np.result_type(*{patch.values.dtype for patch in patches} or {np.dtype(np.uint8)})
        values = np.empty((len(self._row_of), *valid.shape), dtype)
        if self.image.by_band:
            valid = np.repeat(valid[None], len(values), axis=0)
        for rows, patch in zip(self._rows.values(), patches):
            values[rows] = patch.values
            valid[rows if self.image.by_band else ...] &= patch.valid
        return Patch(values, valid)

    def _kept(self, window: Window) -> np.ndarray | None:
        """The pixels inside the area and the mask, or None if there is neither."""
        area, mask = self.image.area, self.image.mask
        kept = covered(area, window) if area else None
        if mask:
            values, valid = self.read_classes(mask.source, window)
            valid &= mask.keeps(values[0])
            kept = valid if kept is None else kept & valid
        return kept
