"""A class's smoothed density, and the level that encloses a share of its pixels."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .voxels import SparseCounts, VoxelGrid

# Scott's rule suits a Gaussian and blurs lumpy classes, whose lumps are what analysts look for.
_SHARE_OF_SCOTT = 0.85
_MIN_SPREAD = 0.6  # voxels; less leaves the voxel grid showing
_REACH = 3.0  # standard deviations of the kernel


@dataclass(frozen=True)
class Density:
    """Sums to 1 over a box that holds the whole class, and may reach beyond the grid."""

    values: np.ndarray  # (i, j, k) float32
    corner: np.ndarray  # (3,) the grid index of values[0, 0, 0]
    at_pixels: np.ndarray  # the density in each voxel that has pixels, descending
    enclosed: np.ndarray  # the share of the pixels in that voxel and the denser ones

    def level(self, share: float) -> float:
        """The density above which `share` of the class's pixels lie."""
        last = min(int(np.searchsorted(self.enclosed, share)), len(self.enclosed) - 1)
        inside = self.at_pixels[last]
        # Halfway to the next voxel, so that even a class of one voxel has a body.
        outside = self.values.max(where=self.values < inside * 0.999, initial=0)
        return float(inside + outside) / 2


def smooth(histogram: SparseCounts, grid: VoxelGrid, smoothing: float = 1.0) -> Density:
    """Blur by a Gaussian shaped like the class, narrower the more pixels there are.

    Bands are strongly correlated, so a round kernel would fatten a thin, slanted class.
    """
    indices = np.array(np.unravel_index(histogram.voxels, grid.shape))
    shares = histogram.counts / histogram.total
    offsets = indices - (indices @ shares)[:, None]
    bandwidth = smoothing * _SHARE_OF_SCOTT * histogram.total ** (-1 / 7)
    kernel = bandwidth**2 * (offsets * shares) @ offsets.T + _MIN_SPREAD**2 * np.eye(3)

    margin = np.minimum(np.ceil(_REACH * np.sqrt(np.diag(kernel))) + 1, grid.bins // 2).astype(int)
    corner = indices.min(axis=1) - margin
    shape = tuple(_fast_length(n) for n in indices.max(axis=1) + margin + 1 - corner)
    places = tuple(indices - corner[:, None])
    raw = np.zeros(shape, np.float32)
    raw[places] = shares

    spectrum = np.fft.rfftn(raw) * _gaussian_spectrum(kernel, shape)
    values = np.maximum(np.fft.irfftn(spectrum, shape, axes=(0, 1, 2)), 0).astype(np.float32)
    values /= values.sum()
    order = np.argsort(-values[places], kind="stable")
    return Density(values, corner, values[places][order], np.cumsum(shares[order]))


def _gaussian_spectrum(covariance: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    frequencies = np.ix_(
        np.fft.fftfreq(shape[0]).astype(np.float32),
        np.fft.fftfreq(shape[1]).astype(np.float32),
        np.fft.rfftfreq(shape[2]).astype(np.float32),
    )
    exponent = sum(
        np.float32(-2 * np.pi**2 * covariance[a, b] * (1 if a == b else 2))
        * (frequencies[a] * frequencies[b])
        for a in range(3)
        for b in range(a, 3)
    )
    return np.exp(np.maximum(exponent, -30))


def _fast_length(length: int) -> int:
    """The next length with no prime factor above 5, which the FFT likes."""
    while 30**8 % int(length):
        length += 1
    return int(length)
