"""The gain and offset between two dates."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

_INVERTED = -0.7  # a correlation


@dataclass(frozen=True, eq=False)
class Radiometry:
    """Each band's line, from the later date to the earlier. Neither is taken to be exact."""

    centres: np.ndarray  # (2 dates, bands)
    spreads: np.ndarray  # (2, bands); the later is negative where a band is inverted
    correlations: np.ndarray  # (bands,)

    @classmethod
    def of(cls, pixels: np.ndarray) -> Radiometry:
        """From unchanged `pixels`, (2, bands, n)."""
        centres = pixels.mean(axis=2)
        centred = pixels - centres[..., None]
        spreads = np.sqrt(np.einsum("dbn,dbn->db", centred, centred) / pixels.shape[2])
        # A band that is flat in these pixels tells no gain, so it keeps its units.
        is_flat = (spreads <= 1e-12 * np.abs(centres)).any(axis=0)
        spreads[:, is_flat] = np.where(spreads.any(axis=0), spreads.max(axis=0), 1)[is_flat]
        correlations = (centred[0] * centred[1]).mean(axis=1) / spreads.prod(axis=0)
        spreads[1, correlations < _INVERTED] *= -1
        return cls(centres, spreads, correlations)

    @property
    def gains(self) -> np.ndarray:
        return self.spreads[0] / self.spreads[1]

    @property
    def offsets(self) -> np.ndarray:
        return self.centres[0] - self.gains * self.centres[1]

    def standardised(self, pixels: np.ndarray) -> np.ndarray:
        """Of `pixels` (2, bands, n)."""
        return (pixels - self.centres[..., None]) / self.spreads[..., None]

    def normalized(self, later: np.ndarray) -> np.ndarray:
        """From (bands, height, width) to the earlier date's units, in float32."""
        result = np.empty(later.shape, np.float32)
        with np.errstate(all="ignore"):  # of fill values
            for band, (gain, offset) in enumerate(zip(self.gains, self.offsets)):
                result[band] = later[band].astype(np.float64) * gain + offset
        return result
