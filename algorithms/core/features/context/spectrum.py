"""A pixel's own features: whitened principal components, and the ratios of its bands."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ...affine import AffineMap
from .filters import at_least

_MOST_COMPONENTS = 16
_MOST_RATIOS = 12
_MOST_COLOURS = 4
_FARTHEST = 50  # standard deviations
_KNEE = 0.3  # standard deviations above the darkest value, so that shadows' noise stays small


def component_count(bands: int) -> int:
    return min(bands, _MOST_COMPONENTS)


def colour_count(bands: int) -> int:
    return min(bands, _MOST_COLOURS)


def ratio_count(bands: int) -> int:
    return min(bands, _MOST_RATIOS) if bands > 1 else 0


class Spectrum(NamedTuple):
    middle: np.ndarray  # (bands,)
    projection: np.ndarray  # (components + groups, bands)
    offsets: np.ndarray  # (components + groups,)
    variances: np.ndarray  # (components,) of the standardised bands, falling

    @classmethod
    def of(cls, scene: np.ndarray, labelled: np.ndarray) -> Spectrum:
        """From pixels (bands, n) of the scene, and as many of each class, however rare it is."""
        bands = len(scene)
        lowest, highest = np.quantile(scene, [0.002, 0.998], axis=1)
        limits = np.quantile(labelled, [0.002, 0.998], axis=1)
        limits = np.minimum(limits[0], lowest), np.maximum(limits[1], highest)
        pixels = np.hstack([scene, labelled]).clip(limits[0][:, None], limits[1][:, None])
        middle, spread = pixels.mean(axis=1), pixels.std(axis=1)
        spread = np.where(spread > 0, spread, np.maximum(abs(middle), 1))
        scaled = (pixels - middle[:, None]) / spread[:, None]
        variances, axes = leading_axes(scaled, component_count(bands))
        variances = np.maximum(variances, 0) + 1e-5 * variances[0] + 1e-12
        whitening = axes / np.sqrt(variances)[:, None] / spread
        # A group is the mean of some neighbouring bands, above their darkest values.
        groups = np.zeros((ratio_count(bands), bands))
        for group, members in zip(groups, np.array_split(np.arange(bands), len(groups) or 1)):
            group[members] = 1 / spread[members] / len(members)
        offsets = -np.concatenate([whitening @ middle, groups @ limits[0]])
        return cls(middle, np.vstack([whitening, groups]), offsets, variances)

    def projector(self, count: int | None = None) -> AffineMap:
        """To the first `count` of the components and band groups."""
        return AffineMap(self.projection[:count], self.offsets[:count], self.middle)

    def projected(
        self, values: np.ndarray, valid: np.ndarray, count: int | None = None
    ) -> np.ndarray:
        """From (bands, height, width) to such layers, which are 0 where not `valid`."""
        layers = self.projector(count).of_layers(values)
        if not valid.all():
            np.copyto(layers, 0, where=~valid)
        return np.clip(layers, -_FARTHEST, _FARTHEST, out=layers)

    def features(self, projected: np.ndarray) -> np.ndarray:
        """The components, and each group's log ratio to all, which shade changes little."""
        components, groups = np.split(projected, [len(self.variances)])
        logs = np.log(at_least(groups, 0) + np.float32(_KNEE))
        return np.concatenate([components, logs - logs.sum(axis=0) / max(len(logs), 1)])

    def colours(self, values: np.ndarray, valid: np.ndarray) -> np.ndarray:
        """The first components, which context is made of."""
        return self.as_colours(self.projected(values, valid, self.colour_count))

    def as_colours(self, projected: np.ndarray) -> np.ndarray:
        """Not quite white, since the later components have more noise in their edges."""
        loudness = self.variances[:_MOST_COLOURS] ** 0.125
        loudness = (loudness / np.linalg.norm(loudness)).astype(np.float32)
        return projected[: self.colour_count] * loudness[:, None, None]

    @property
    def colour_count(self) -> int:
        return colour_count(len(self.variances))


def leading_axes(scaled: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The variances (count,) and directions (count, bands), each with a sign that is repeatable."""
    variances, axes = np.linalg.eigh(scaled @ scaled.T / scaled.shape[1])
    axes = axes[:, ::-1][:, :count].T
    return variances[::-1][:count], axes * np.where(axes.sum(axis=1) < 0, -1, 1)[:, None]
