"""How much two classes overlap, and where."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np

from ...common.feedback import Feedback
from ...common.i18n import tr
from ..classes.legend import LandClass
from ..statistics.covariance import class_gaussians
from .density import Box, blur, smooth
from .held_out_overlap import held_out_overlaps
from .separability import separabilities
from .space import FeatureSpace
from .voxels import SparseCounts, VoxelGrid

# Shares of a class's variance that the kernel may supply. Near 1, the density is one Gaussian.
_BLENDS = np.array([0.02, 0.04, 0.08, 0.15, 0.25, 0.4, 0.6, 0.8])
_TRIAL_PIXELS = 300
_VOXEL_VARIANCE = 1 / 12


@dataclass(frozen=True)
class ClassPair:
    first: LandClass
    second: LandClass
    overlap: float  # 0 to 1, on the space's three axes or the pair's own
    jm: float  # Jeffries-Matusita distance and transformed divergence: 0 to 2, on all bands
    td: float

    @property
    def names(self) -> tuple[str, str]:
        return self.first.name, self.second.name


def rank_pairs(space: FeatureSpace, feedback: Feedback) -> list[ClassPair]:
    """Every pair of classes, the worst first."""
    if space.samples is None or len(space.histograms) < 2:
        return []
    pixels = space.samples.pixels
    if space.pairs_have_axes:
        overlaps = held_out_overlaps(pixels, space.has_context, feedback).tolist()
    else:
        boxes = [_unbiased_density(h, space.grid) for h in feedback.each(space.histograms.values())]
        shared = (a.minimum(b) for a, b in feedback.each(combinations(boxes, 2)))
        overlaps = [min(float(box.values.sum()), 1.0) for box in shared]
    gaussians = class_gaussians(pixels.values, pixels.labels)
    distances = separabilities(gaussians.means, gaussians.covariances, feedback)
    pairs = [
        ClassPair(*classes, round(overlap, 4), float(jm), float(td))
        for classes, overlap, jm, td in zip(combinations(space.histograms, 2), overlaps, *distances)
    ]
    return sorted(pairs, key=lambda pair: (-pair.overlap, pair.jm))


def overlap_meaning(pairs_have_axes: bool) -> str:
    if pairs_have_axes:
        return tr(
            "Overlap is the share that two classes have in common on the axes that best part them, "
            "going by pixels that took no part in choosing those."
        )
    return tr("Overlap is the share that two classes have in common on the three axes.")


@dataclass(frozen=True, eq=False)
class Intersection:
    """The part of the feature space that lies inside the surfaces of both classes."""

    pair: ClassPair
    space: FeatureSpace
    bodies: tuple[Box, Box]  # of the two classes; above 1 inside
    depth: Box  # the lower of those

    @classmethod
    def of(
        cls, pair: ClassPair, space: FeatureSpace, share: float, smoothing: float
    ) -> Intersection:
        first, second = (
            smooth(space.histograms[entry], space.grid, smoothing).relative(share)
            for entry in (pair.first, pair.second)
        )
        return cls(pair, space, (first, second), first.minimum(second))

    def contains(self, pixels: np.ndarray) -> np.ndarray:
        """Which of `pixels` (bands, n) lie inside."""
        return self.voxel_mask[self.space.grid.voxels(pixels)]

    @cached_property
    def voxel_mask(self) -> np.ndarray:
        """Flat, over the grid. Not its edge voxels, whose pixels may lie far outside."""
        voxels = np.argwhere(self.depth.values > 1) + self.depth.corner
        mask = np.zeros(self.space.grid.shape, bool)
        mask[tuple(voxels[((voxels > 0) & (voxels < len(mask) - 1)).all(axis=1)].T)] = True
        return mask.ravel()

    def counts(self) -> list[int]:
        """How many of each class's labelled pixels lie inside."""
        histograms = (self.space.histograms[entry] for entry in (self.pair.first, self.pair.second))
        return [int(h.counts[self.voxel_mask[h.voxels]].sum()) for h in histograms]

    @property
    def caveat(self) -> str:
        """Why the picture may belie the figure."""
        counts, totals = self.counts(), [h.total for h in self.space.histograms.values()]
        if self.space.pairs_have_axes and sum(counts) / sum(totals) < self.pair.overlap / 4 - 0.005:
            return tr(
                "They look farther apart than they are, since the axes were fitted to these very "
                "pixels."
            )
        return ""

    def describe(self) -> str:
        (first, second), counts = self.pair.names, self.counts()
        counted = tr(
            "Labelled pixels inside both {first} and {second}: {counts[0]:,} of {first}, and "
            "{counts[1]:,} of {second}."
        ).format(first=first, second=second, counts=counts)
        return f"{counted} {self.caveat}".strip()


def _unbiased_density(histogram: SparseCounts, grid: VoxelGrid) -> Box:
    """A density for measuring, not for drawing.

    Plain smoothing widens a class, and so inflates its overlaps. Here the pixels are first drawn
    towards their mean, by just as much as the kernel then spreads them.
    """
    voxels = np.array(np.unravel_index(histogram.voxels, grid.shape), float)
    shares = histogram.counts / histogram.total
    mean = (voxels @ shares)[:, None]
    covariance = np.cov(voxels, aweights=shares, bias=True)
    blend = _likeliest_blend(voxels - mean, histogram.counts, covariance)
    # Rounding to voxels, and sharing a point between its neighbours, have spread it a little.
    variances, directions = np.linalg.eigh(blend * covariance)
    kernel = directions * np.maximum(variances - 3 * _VOXEL_VARIANCE, 0) @ directions.T
    return blur(mean + np.sqrt(1 - blend) * (voxels - mean), shares, kernel, grid.bins)


def _likeliest_blend(offsets: np.ndarray, counts: np.ndarray, covariance: np.ndarray) -> float:
    """By leave-one-out likelihood: much smoothing for a Gaussian class, little for a lumpy one."""
    total = int(counts.sum())
    size = min(total, _TRIAL_PIXELS)
    if size < 8:
        return float(_BLENDS[-1])
    rng = np.random.default_rng(0)
    drawn = np.searchsorted(np.cumsum(counts), rng.choice(total, size, replace=False), "right")
    points = offsets[:, drawn] + rng.uniform(-0.5, 0.5, (3, size))  # anywhere in their voxels
    points = np.linalg.solve(np.linalg.cholesky(covariance + _VOXEL_VARIANCE * np.eye(3)), points)
    products = (points.T @ points).astype(np.float32)
    squares = np.diag(products).copy()

    def likelihood(blend: float) -> float:
        distances = squares[:, None] + (1 - blend) * squares - 2 * (1 - blend) ** 0.5 * products
        kernels = np.exp(np.maximum(distances / (-2 * blend), -60))
        np.fill_diagonal(kernels, 0)
        # The floor keeps a few stray pixels from deciding.
        return float(np.log(kernels.mean(axis=1) / blend**1.5 + 1e-3).sum())

    best = max(_BLENDS.tolist(), key=likelihood)
    odds = best / (1 - best) * (size / total) ** (2 / 7)  # all the pixels need less than the trial
    return float(odds / (1 + odds))
