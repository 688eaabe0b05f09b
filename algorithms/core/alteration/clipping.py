"""Values at the end of a sensor's range say only "at least this much"."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .haze import Surfaces
from .neighbourhoods import Neighbourhoods
from .radiometry import Radiometry
from .relation import haze_by_band

_PILED_UP = 0.001  # of the sample
_LEAST_FREE = 0.2


def find_limits(sample: Neighbourhoods, bands: list[int]) -> np.ndarray:
    """(lowest and highest, 2 dates, all bands). Infinite, unless values of `bands` pile up."""
    limits, is_compared = [], np.isin(np.arange(sample.values.shape[1]), bands)
    for sign, end in ((-1, sample.pixels.min(axis=2)), (1, sample.pixels.max(axis=2))):
        counts = (sample.pixels == end[..., None]).sum(axis=2)
        is_piled = counts > 9 * max(_PILED_UP * len(sample), 1)
        limits.append(np.where(is_piled & is_compared, end, sign * np.inf))
    return np.array(limits)


def unclipped(sample: Neighbourhoods, limits: np.ndarray) -> Neighbourhoods:
    """Those with no value at the `limits`, if enough are left."""
    low, high = limits[..., None, None]
    is_free = ((sample.values > low) & (sample.values < high)).all(axis=(0, 1, 2))
    return sample.take(is_free) if is_free.mean() > _LEAST_FREE else sample


@dataclass(frozen=True, eq=False)
class Clipping:
    """Clips each date where the other one would have been."""

    limits: np.ndarray  # from `find_limits`
    radiometry: Radiometry
    surfaces: Surfaces
    haze: np.ndarray  # (bands, bumps), which moves the limits

    @classmethod
    def of(cls, limits: np.ndarray, unchanged: Neighbourhoods, surfaces: Surfaces) -> Clipping:
        radiometry = Radiometry.of(unchanged.means)
        before, after = radiometry.standardised(unchanged.means)
        haze = haze_by_band(after - before, surfaces.terms(unchanged.places))
        return cls(limits, radiometry, surfaces, haze)

    def applied(self, values: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """To `values` (2 * bands, rows, columns), which stay as they are."""
        clipped = np.argwhere(np.isfinite(self.limits).any(axis=0))
        if not len(clipped):
            return values
        values = values.astype(np.result_type(values, np.float32))
        centres, spreads = self.radiometry.centres, self.radiometry.spreads
        for date, band in clipped:
            other = 1 - date
            ends = (self.limits[:, date, band] - centres[date, band]) / spreads[date, band]
            low, high = np.sort(ends * spreads[other, band] + centres[other, band]).astype(
                values.dtype
            )
            weights = self.haze[band, None] * spreads[other, band] * (-1 if date else 1)
            haze = self.surfaces.layers(weights, rows, columns)[0].astype(values.dtype, copy=False)
            plane = values[other * len(self.haze) + band]
            np.clip(plane, low + haze, high + haze, out=plane)
        return values
