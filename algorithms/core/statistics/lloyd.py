"""The steps of k-means, which the other clusterers build on. Points are rows here: (n, bands)."""

from __future__ import annotations

import numpy as np

from ...common.feedback import Feedback
from ..arithmetic import first_equal

_STARTS = 6
_POINTS_PER_START = 12_000


def squared_distances(points: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """Shape (n, centres)."""
    lengths = np.einsum("nb,nb->n", points, points)[:, None]
    return np.maximum(points @ (-2 * centres.T) + np.square(centres).sum(axis=1) + lengths, 0)


def nearest(points: np.ndarray, centres: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each point's centre, and its squared distance from it."""
    costs = (-2 * centres) @ points.T
    costs += np.square(centres).sum(axis=1)[:, None]
    lowest = costs.min(axis=0)
    distances = np.maximum(lowest + np.einsum("nb,nb->n", points, points), 0)
    return first_equal(costs, lowest).astype(np.intp), distances


def sums_by_label(
    points: np.ndarray, labels: np.ndarray, count: int
) -> tuple[np.ndarray, np.ndarray]:
    """The sum (count, bands) and the number (count,) of each label's points."""
    if points.shape[1] > 2 * count:  # one product then beats a pass for each band
        sums = (labels == np.arange(count)[:, None]).astype(float) @ points
    else:
        sums = np.column_stack([np.bincount(labels, band, count) for band in points.T])
    return sums, np.bincount(labels, minlength=count)


def settle(
    points: np.ndarray, centres: np.ndarray, feedback: Feedback, rounds: int = 100
) -> tuple[np.ndarray, float]:
    """Lloyd's iteration. Returns the centres that have points, and the squared error."""
    error = np.inf
    for _ in feedback.each(range(rounds)):
        labels, distances = nearest(points, centres)
        sums, sizes = sums_by_label(points, labels, len(centres))
        centres = sums[sizes > 0] / sizes[sizes > 0, None]
        error, before = float(distances.sum()), error
        if error >= before * (1 - 1e-4):
            break
    return centres, error


def k_means(
    points: np.ndarray, count: int, rng: np.random.Generator, feedback: Feedback
) -> np.ndarray:
    """The best of several starts on part of the points, then settled on all."""
    some = np.asfortranarray(points[:: len(points) // _POINTS_PER_START + 1])
    starts, errors = [], []
    for _ in range(_STARTS):
        starts.append(settle(some, _spread_out(some, count, rng, feedback), feedback, 30)[0])
        errors.append(nearest(points, starts[-1])[1].sum())
    return settle(points, starts[np.argmin(errors)], feedback)[0]


def _spread_out(
    points: np.ndarray, count: int, rng: np.random.Generator, feedback: Feedback
) -> np.ndarray:
    """Greedy k-means++ seeding. It stops early if every point is a centre."""
    centres = [points[rng.integers(len(points))]]
    distances = squared_distances(points, centres[0][None])[:, 0]
    while len(centres) < count and distances.max() > 1e-10:
        feedback.stop_if_cancelled()
        tried = points[
            rng.choice(len(points), 2 + int(np.log(count)), p=distances / distances.sum())
        ]
        outcomes = np.minimum(distances[:, None], squared_distances(points, tried))
        best = outcomes.sum(axis=0).argmin()
        centres.append(tried[best])
        distances = outcomes[:, best]
    return np.array(centres)
