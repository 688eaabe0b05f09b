"""The lower bound of a share of area, from a Dirichlet posterior in each stratum."""

from __future__ import annotations

import numpy as np

_MOST_DRAWN = 20  # strata. With all of them, the time would grow with the square of the classes
_TINY = 1e-300


def lower_bound(sizes: np.ndarray, shapes: np.ndarray, draws: int) -> float:
    """The 2.5% quantile of hits over hits and misses. `shapes` is (hit, miss, other) by stratum."""
    if len(sizes) > _MOST_DRAWN + 1:
        sizes, shapes = _with_rest_pooled(sizes, shapes)
    drawn = np.random.default_rng(0).gamma(shapes[..., None], size=(*shapes.shape, draws))
    hit, miss, _ = sizes @ (drawn / np.maximum(drawn.sum(axis=0), _TINY))
    return float(np.quantile(hit / (hit + miss), 0.025))


def spread_of(share: float, hit: np.ndarray, miss: np.ndarray) -> np.ndarray:
    """The variance of one point's part in `share`, where hits and misses are so common."""
    mean = (1 - share) * hit - share * miss
    return np.maximum((1 - share) ** 2 * hit + share**2 * miss - mean**2, 0)


def _with_rest_pooled(sizes: np.ndarray, shapes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The strata that add the least variance become one, with the same means and variance."""
    weights = shapes.sum(axis=0)
    hit, miss, _ = shapes / np.maximum(weights, _TINY)
    share = float(sizes @ hit / (sizes @ (hit + miss)))
    variances = sizes**2 * spread_of(share, hit, miss) / (weights + 1)
    kept, rest = np.split(np.argsort(-variances, kind="stable"), [_MOST_DRAWN])
    size = sizes[rest].sum()
    hit, miss = (sizes[rest] @ each[rest] / max(size, _TINY) for each in (hit, miss))
    variance, widest = variances[rest].sum(), size**2 * spread_of(share, hit, miss)
    # A Dirichlet's variances are those of one point, over its weight plus one.
    weight = max(widest / variance - 1, 0.5) if variance > 0 else 1e12
    pooled = weight * np.array([hit, miss, max(1 - hit - miss, 0)])
    return np.append(sizes[kept], size), np.column_stack([shapes[:, kept], pooled])
