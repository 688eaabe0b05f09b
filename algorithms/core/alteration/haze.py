"""Smooth surfaces over a scene, for haze and light that vary across it."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

_SPANS = 5
_LEAST_SPACING = 32  # pixels; a finer surface would follow fields


@dataclass(frozen=True, eq=False)
class Surfaces:
    """Sums of Gaussian bumps on a lattice. Unlike polynomials, they stay calm where data lack."""

    rows: np.ndarray  # of the bumps
    columns: np.ndarray
    spacing: float

    @classmethod
    def over(cls, places: np.ndarray) -> Surfaces:
        """`places` are rows and columns, (2, n)."""
        low, high = places.min(axis=1), places.max(axis=1)
        spacing = max(float((high - low).max()) / _SPANS, _LEAST_SPACING)
        counts = np.ceil((high - low) / spacing - 1e-9) + 1
        rows, columns = (
            middle + spacing * (np.arange(count) - (count - 1) / 2)
            for middle, count in zip((low + high) / 2, counts)
        )
        return cls(rows, columns, spacing)

    def terms(self, places: np.ndarray) -> np.ndarray:
        """The height of each bump at each place, (bumps, n)."""
        down, across = self._bumps(self.rows, places[0]), self._bumps(self.columns, places[1])
        return (down[:, None] * across).reshape(-1, places.shape[1])

    def layers(self, weights: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """From `weights` (layers, bumps) to (layers, rows, columns) in float32."""
        lines = weights.reshape(len(weights), len(self.rows), -1) @ self._bumps(
            self.columns, columns
        )
        return self._bumps(self.rows, rows).T.astype(np.float32) @ lines.astype(np.float32)

    def _bumps(self, centres: np.ndarray, places: np.ndarray) -> np.ndarray:
        distances = ((places - centres[:, None]) / self.spacing).clip(-8, 8)
        heights = np.exp(-0.7 * distances**2)
        return heights / heights.sum(axis=0)
