"""How unchanged land differs between two dates, by least squares."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..affine import AffineMap
from .neighbourhoods import CENTRE, SIDES, Neighbourhoods
from .radiometry import Radiometry

_MIXING_RIDGE, _HAZE_RIDGE, _BLUR_RIDGE = 0.3, 3e-4, 0.1
_EDGE_AXES = 3
_WEIGHTS = np.outer([1, 2, 1], [1, 2, 1]).ravel() / 16  # as the detector smooths


@dataclass(frozen=True, eq=False)
class Relation:
    """Its k differences are whitened: on unchanged land, their covariance is about 1."""

    radiometry: Radiometry
    difference: np.ndarray  # (k, 2 dates, bands), for centred values
    mean: np.ndarray  # the same, for the mean of the dates
    haze: np.ndarray  # (k, bumps)

    @classmethod
    def of(
        cls,
        sample: Neighbourhoods,
        kept: np.ndarray,
        axes: np.ndarray,
        bumps: np.ndarray,
        least_noise: float,
    ) -> tuple[Relation, np.ndarray]:
        """The difference of the dates, less what their mean colour and the place explain.

        It is fitted to those `kept`, along `axes` (k, bands). All get a magnitude.
        """
        means, size = sample.means.compress(kept, axis=2), len(axes)
        radiometry = Radiometry.of(means)
        before, after = axes @ radiometry.standardised(means)
        terms = np.vstack([(before + after) / 2, bumps.compress(kept, axis=1)])
        ridges = np.repeat([_MIXING_RIDGE, _HAZE_RIDGE], [size, len(bumps)])
        slopes = _ridge_regression(terms, after - before, ridges)
        scaled = axes[:, None] / radiometry.spreads
        difference = scaled * [[-1], [1]] - np.tensordot(slopes[:, :size], scaled / 2, 1)
        raw = cls(radiometry, difference, scaled / 2, slopes[:, size:])
        residuals = raw._residuals(sample, bumps)
        matrix = whitening(residuals.compress(kept, axis=2).reshape(size, -1), least_noise)
        residuals = np.tensordot(matrix, residuals, 1)
        squares = np.einsum("kpn,kpn->pn", residuals, residuals)
        return raw._transformed(matrix), _WEIGHTS @ np.sqrt(squares / size)

    def with_edges(self, sample: Neighbourhoods, bumps: np.ndarray) -> tuple[Relation, np.ndarray]:
        """Turned so that its first axes show the edges, with the mean along those alone.

        Also the detector's `blur`: what another sharpness, or a slight shift, does at an edge.
        """
        means = np.tensordot(self.mean, sample.values)
        around = means[:, [CENTRE + 3 * down + across for down, across in SIDES]]
        steps = (around - means[:, CENTRE, None]).swapaxes(0, 1)  # (sides, k, n)
        turn = np.linalg.eigh((steps @ steps.swapaxes(1, 2)).sum(axis=0))[1].T[::-1]
        turned = self._transformed(turn)
        terms = (turn[:_EDGE_AXES] @ steps).reshape(len(SIDES), -1)
        wanted = turned._residuals(sample, bumps)[:_EDGE_AXES, CENTRE].reshape(1, -1)
        blur = _ridge_regression(terms, wanted, np.full(len(SIDES), _BLUR_RIDGE))[0]
        return replace(turned, mean=turned.mean[:_EDGE_AXES]), blur

    def projection(self, bands: list[int], count: int) -> AffineMap:
        """For the detector, whose dates have `count` bands, of which this relates `bands`."""
        rows, centres = np.zeros((len(self.haze) + len(self.mean), 2, count)), np.zeros((2, count))
        rows[..., bands] = np.vstack([self.difference, self.mean])
        centres[:, bands] = self.radiometry.centres
        matrix = rows.reshape(len(rows), -1)
        return AffineMap(matrix, -matrix @ centres.ravel(), centres.ravel())

    def _transformed(self, matrix: np.ndarray) -> Relation:
        parts = (np.tensordot(matrix, part, 1) for part in (self.difference, self.mean, self.haze))
        return Relation(self.radiometry, *parts)

    def _residuals(self, sample: Neighbourhoods, bumps: np.ndarray) -> np.ndarray:
        """(k, 9, n)"""
        centre = np.tensordot(self.difference, self.radiometry.centres)[:, None]
        residuals = np.tensordot(self.difference, sample.values)
        residuals -= (centre + self.haze @ bumps)[:, None]
        return residuals


def whitening(differences: np.ndarray, least_noise: float) -> np.ndarray:
    """The matrix that gives `differences` (k, n) of standardised bands a covariance of 1."""
    covariance = differences @ differences.T / differences.shape[1]
    return np.linalg.inv(np.linalg.cholesky(covariance + least_noise**2 * np.eye(len(covariance))))


def haze_by_band(differences: np.ndarray, bumps: np.ndarray) -> np.ndarray:
    """From `differences` (bands, n) and `bumps` (bumps, n) to each band's weights."""
    return _ridge_regression(bumps, differences, np.full(len(bumps), _HAZE_RIDGE))


def _ridge_regression(terms: np.ndarray, wanted: np.ndarray, ridges: np.ndarray) -> np.ndarray:
    """From `terms` (t, n) and `wanted` (k, n) to slopes (k, t)."""
    return np.linalg.solve(terms @ terms.T + np.diag(ridges * terms.shape[1]), terms @ wanted.T).T
