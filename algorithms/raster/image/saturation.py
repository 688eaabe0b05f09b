"""Which pixels blinded the sensor in any band in use, as far as their product says."""

from __future__ import annotations

from collections import defaultdict

import numpy as np

from ...common.feedback import Feedback
from ..grid.grid import Window
from .alignment import AlignedReader
from .image import Image
from .source import RasterRequest, SourceBand, describe


class SaturationReader:
    """For one thread at a time. It is false if no band can tell."""

    def __init__(self, image: Image) -> None:
        self._grid = image.grid
        self._limits: dict[int, float] = {}  # by row
        self._bits: defaultdict[str, int] = defaultdict(int)  # by file of flags
        self._readers: dict[str, tuple[AlignedReader, tuple[SourceBand, ...]]] = {}
        rows = {position: row for row, position in enumerate(image.positions)}
        for position, (index, band) in zip(image.read_positions, image.stored_in_use):
            if not band.saturation:
                continue
            if band.saturation.value and position in rows:
                # Resampling spreads the value over its neighbours, far above any reflectance.
                is_blended = image.sources[index].grid != image.grid
                limit = band.saturation.value / 3 if is_blended else band.saturation.value - 0.5
                self._limits[rows[position]] = limit * band.scale + band.offset
            for path in band.saturation.flag_files:
                self._bits[path] |= 1 << band.saturation.bit

    def __bool__(self) -> bool:
        return bool(self._limits or self._bits)

    def find(self, window: Window, values: np.ndarray) -> np.ndarray:
        found = np.zeros(window.shape, bool)
        for row, limit in self._limits.items():
            if values[row].max() > limit:
                found |= values[row] > limit
        for path, bits in self._bits.items():
            if path not in self._readers:
                source = describe(RasterRequest(path), Feedback())
                self._readers[path] = AlignedReader(source, self._grid, True), source.bands[:1]
            reader, bands = self._readers[path]
            flags, valid = reader.read(window, bands)
            found |= valid & (np.where(valid, flags[0], 0).astype(np.uint16) & bits > 0)
        return found
