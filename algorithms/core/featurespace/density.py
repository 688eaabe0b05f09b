"""A class's smoothed density, and the level that encloses a share of its pixels."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product

import numpy as np

from .voxels import SparseCounts, VoxelGrid

# Scott's rule suits a Gaussian and blurs lumpy classes, whose lumps are what analysts look for.
_SHARE_OF_SCOTT = 0.85
_MIN_SPREAD = 0.6  # voxels; less leaves the voxel grid showing
_REACH = 3.0  # standard deviations of the kernel


@dataclass(frozen=True)
class Box:
    """Values on a block of voxels, which may reach beyond the grid."""

    values: np.ndarray
    corner: np.ndarray  # the grid index of the first value

    def minimum(self, other: Box) -> Box:
        """The lower of both, where they meet. Empty if they do not."""
        start = np.maximum(self.corner, other.corner)
        stop = np.minimum(self.corner + self.values.shape, other.corner + other.values.shape)
        stop = np.maximum(start, stop)
        first, second = (
            box.values[tuple(map(slice, start - box.corner, stop - box.corner))]
            for box in (self, other)
        )
        return Box(np.minimum(first, second), start)


@dataclass(frozen=True)
class Density:
    box: Box  # sums to 1
    voxels: np.ndarray  # (dimensions, n) grid indices of the voxels that have pixels
    shares: np.ndarray  # (n,) of the class's pixels

    def relative(self, share: float) -> Box:
        """The density over the level above which `share` of the pixels lie: inside is above 1."""
        values = self.box.values
        at_pixels = values[tuple(self.voxels - self.box.corner[:, None])]
        order = np.argsort(-at_pixels, kind="stable")
        last = min(int(np.searchsorted(np.cumsum(self.shares[order]), share)), len(order) - 1)
        inside = at_pixels[order[last]]
        # Halfway to the next voxel, so that even a class of one voxel has a body.
        outside = values.max(where=values < inside * 0.999, initial=0)
        return Box(values / ((inside + outside) / 2), self.box.corner)

    def seen_along(self, axis: int) -> Density:
        """The 2D density on the other two axes."""
        box = Box(self.box.values.sum(axis=axis), np.delete(self.box.corner, axis))
        return Density(box, np.delete(self.voxels, axis, axis=0), self.shares)


def smooth(histogram: SparseCounts, grid: VoxelGrid, smoothing: float = 1.0) -> Density:
    """Blur by a Gaussian shaped like the class, narrower the more pixels there are.

    Bands are strongly correlated, so a round kernel would fatten a thin, slanted class.
    """
    voxels = np.array(np.unravel_index(histogram.voxels, grid.shape))
    shares = histogram.counts / histogram.total
    bandwidth = smoothing * _SHARE_OF_SCOTT * histogram.total ** (-1 / 7)
    kernel = bandwidth**2 * np.cov(voxels, aweights=shares, bias=True) + _MIN_SPREAD**2 * np.eye(3)
    return Density(blur(voxels, shares, kernel, grid.bins), voxels, shares)


def blur(points: np.ndarray, shares: np.ndarray, kernel: np.ndarray, bins: int) -> Box:
    """Spread `shares` from `points` (3, n), in voxels, by a Gaussian with covariance `kernel`."""
    below = np.floor(points).astype(int)
    margin = np.minimum(np.ceil(_REACH * np.sqrt(np.diag(kernel))) + 1, bins // 2).astype(int)
    corner = below.min(axis=1) - margin
    shape = tuple(_fast_length(n) for n in below.max(axis=1) + margin + 1 - corner)
    raw = np.zeros(shape, np.float32)
    for step in np.array(list(product((0, 1), repeat=3)))[:, :, None]:
        weights = shares * (1 - np.abs(below + step - points)).prod(axis=0)
        np.add.at(raw, tuple(below + step - corner[:, None]), weights.astype(np.float32))

    spectrum = np.fft.rfftn(raw) * _gaussian_spectrum(kernel, shape)
    values = np.maximum(np.fft.irfftn(spectrum, shape, axes=(0, 1, 2)), 0).astype(np.float32)
    return Box(values / values.sum(), corner)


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
