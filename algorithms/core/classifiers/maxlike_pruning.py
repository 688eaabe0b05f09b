"""Gaussian costs for many bands, in full only for the classes that could win.

A cost is a penalty plus the squared length of the whitened pixel, so any part of that sum is a
lower bound. Each class's whitening is turned such that its first few rows hold most of the sum for
the pixels of other classes. The other rows follow in blocks, while the class can still win.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from ...common.waiting import stop_if_thread_cancelled
from ..affine import AffineMap
from ..arithmetic import first_equal

_DIRECTIONS = 8
_BLOCK_ROWS = 48  # of a triangular matrix that are multiplied at once, without their zeros
_CHUNK_VALUES = 2**20
_TURNED_PIXELS = 128  # which stay in the cache while they become rows
_WORTH_DROPPING = 0.75  # with more pixels left than this, gathering them costs too much


class PrunedGaussians:
    """`whiten` stacks the classes' lower-triangular matrices."""

    def __init__(self, whiten: AffineMap, means: np.ndarray, penalties: np.ndarray) -> None:
        (classes, bands), self._centre, self._penalties = means.shape, whiten.centre, penalties
        # The constant term comes first, so that each matrix stays a triangle.
        weights = np.roll(whiten.weights, 1, axis=1).reshape(classes, bands, bands + 1)
        turned = list(_turned(weights, means))
        self._leading = np.vstack([own[:_DIRECTIONS] for own in turned])
        count = max(round(bands / _BLOCK_ROWS), 1)
        edges = np.linspace(_DIRECTIONS, bands, count + 1).astype(int)
        self._blocks = [
            [own[first:last, : last + 1].T.copy() for first, last in zip(edges, edges[1:])]
            for own in turned
        ]

    def costs(self, pixels: np.ndarray, margin: float) -> Iterator[tuple[slice, np.ndarray]]:
        """Stretches of (classes, n). One over `margin` above the lowest may be only a bound."""
        size = _CHUNK_VALUES // (len(pixels) + len(self._leading) // 4) + 1
        points = np.ones((min(size, pixels.shape[1]), len(pixels) + 1), np.float32)
        for start in range(0, pixels.shape[1], size):
            stop_if_thread_cancelled()
            chunk = pixels[:, start : start + size]
            own = points[: chunk.shape[1]]
            for first in range(0, len(own), _TURNED_PIXELS):
                part = slice(first, first + _TURNED_PIXELS)
                own[part, 1:] = (chunk[:, part] - self._centre[:, None]).T
            yield slice(start, start + len(own)), self._of(own, margin)

    def _of(self, points: np.ndarray, margin: float) -> np.ndarray:
        """`points` (n, 1 + bands) are a 1 and the centred pixel."""
        along = (self._leading @ points.T).reshape(-1, _DIRECTIONS, len(points))
        costs = np.einsum("kdn,kdn->kn", along, along) + self._penalties[:, None]
        guesses = first_equal(costs, costs.min(axis=0))
        limits = np.full(len(points), np.inf, np.float32)
        # The likeliest class goes first, to set the limit that the others must meet.
        for takes in (np.equal, np.not_equal):
            for label, (own, blocks) in enumerate(zip(costs, self._blocks)):
                chosen = np.flatnonzero(takes(guesses, label) & (own <= limits))
                if len(chosen):
                    _complete(own, chosen, points, blocks, limits)
                    limits[chosen] = np.minimum(limits[chosen], own[chosen] + np.float32(margin))
        return costs


def _complete(
    costs: np.ndarray,
    chosen: np.ndarray,
    points: np.ndarray,
    blocks: list[np.ndarray],
    limits: np.ndarray,
) -> None:
    """Add the rest to one class's `chosen` costs, unless they pass their limits on the way."""
    points = points.take(chosen, axis=0)
    for block in blocks:
        whitened = points[:, : len(block)] @ block
        costs[chosen] = found = costs[chosen] + np.einsum("nb,nb->n", whitened, whitened)
        kept = np.flatnonzero(found <= limits[chosen])
        if len(kept) < _WORTH_DROPPING * len(chosen) and block is not blocks[-1]:
            chosen, points = chosen[kept], points.take(kept, axis=0)


def _turned(weights: np.ndarray, means: np.ndarray) -> Iterator[np.ndarray]:
    """Each class's whitening (bands, 1 + bands): its leading rows, and then a triangle again."""
    pooled = np.zeros((means.shape[1],) * 2)
    for own in weights:
        stop_if_thread_cancelled()
        with suppress(np.linalg.LinAlgError):  # a damaged model; any turn gives true bounds
            factor = np.linalg.inv(own[:, 1:].astype(float))
            pooled += factor @ factor.T
    for own, mean in zip(weights, means):
        stop_if_thread_cancelled()
        scatter = own[:, 1:] @ (pooled + (means - mean).T @ (means - mean)) @ own[:, 1:].T
        turned = np.linalg.eigh(np.where(np.isfinite(scatter), scatter, 0))[1].T[::-1] @ own
        turned[_DIRECTIONS:] = np.linalg.qr(turned[_DIRECTIONS:, ::-1], "r")[::-1, ::-1]
        yield turned.astype(np.float32)
