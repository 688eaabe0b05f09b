"""The directions that best part two classes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..features.context.spectrum import leading_axes
from ..statistics.covariance import oracle_shrinkage, pooled_variances, whitening

_MOST_DIMENSIONS = 256
_SHAPED = 16  # leading components in which the classes' shapes are compared


class Standardised(NamedTuple):
    """Labelled pixels as principal components, of bands in units of their spread within a class."""

    points: np.ndarray  # (dimensions, n)
    weights: np.ndarray  # (dimensions, bands)

    @classmethod
    def of(cls, pixels: np.ndarray, labels: np.ndarray) -> Standardised:
        spreads = np.sqrt(pooled_variances(pixels, labels))
        scaled = (pixels - pixels.mean(axis=1, keepdims=True)) / spreads[:, None]
        axes = leading_axes(scaled, _MOST_DIMENSIONS)[1]
        return cls(axes @ scaled, axes / spreads)


class Moments(NamedTuple):
    mean: np.ndarray
    covariance: np.ndarray

    @classmethod
    def of_classes(cls, classes: Sequence[np.ndarray]) -> list[Moments]:
        """The fewer pixels a class has, the more it takes the shape of all."""
        pooled = cls.pooled(classes)
        return [
            cls(own.mean(axis=1), (_scatter(own) + len(own) * pooled) / (sum(own.shape) - 1))
            for own in classes
        ]

    @staticmethod
    def pooled(classes: Sequence[np.ndarray]) -> np.ndarray:
        freedom = sum(own.shape[1] - 1 for own in classes)
        return oracle_shrinkage(sum(map(_scatter, classes)) / np.maximum(freedom, 1), freedom + 1)


def own_directions(first: Moments, second: Moments) -> np.ndarray:
    """(directions, dimensions): Fisher's, and then those in which the spreads differ most."""
    shared, gap = (first.covariance + second.covariance) / 2, second.mean - first.mean
    fisher = np.linalg.solve(shared, gap if gap.any() else np.ones_like(gap))
    fisher /= np.sqrt(fisher @ shared @ fisher)
    count = min(len(gap), _SHAPED)
    # Mixtures of the leading components that do not go with the first direction.
    others = np.linalg.svd((shared @ fisher)[None, :count])[2][1:]
    if not len(others):
        return fisher[None]
    others = whitening(others @ shared[:count, :count] @ others.T)[0] @ others
    variances, turns = np.linalg.eigh(others @ first.covariance[:count, :count] @ others.T)
    others = turns.T[np.argsort(-abs(variances - 1), kind="stable")] @ others
    return np.vstack([fisher, np.pad(others, [(0, 0), (0, len(gap) - count)])])


def _scatter(points: np.ndarray) -> np.ndarray:
    residuals = points - points.mean(axis=1, keepdims=True)
    return residuals @ residuals.T
