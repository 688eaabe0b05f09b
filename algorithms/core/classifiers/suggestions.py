"""Where another ROI would teach a classifier most. The rule is our own: see docs/methods.md."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ...common.blas import single_threaded_blas
from ...common.feedback import Feedback
from ..arithmetic import ranks_by_label
from ..statistics.lloyd import squared_distances
from .uncertainty import uncertainty

SPACING = 12  # pixels. A place nearer to an ROI, or to an earlier place, counts for less

_DRAWS = 1000
_LEAST_DOUBT = 0.02  # so that a classifier that is always sure still gets places
_LEAST_SHARE = 0.01
_NOISE = 0.3  # the variance that one ROI leaves at its own place, about
_ROUGH = 0.8  # how much less the roughest place of a class counts than the smoothest
_LIKELY_POWER = 8  # of its probability: a place for a class must above all be of that class


class Candidates(NamedTuple):
    """A fair sample of the scene."""

    points: np.ndarray  # (n, features), in which like things lie near each other
    probabilities: np.ndarray  # (classes, n)
    regions: np.ndarray  # (n,) the unexplored region of each, or -1
    roughness: np.ndarray  # (n,) of the image around each. Only their order counts
    positions: np.ndarray  # (2, n) rows and columns
    clearances: np.ndarray  # (n,) pixels to the nearest ROI, at least up to `SPACING`


@single_threaded_blas()
def where_next(
    candidates: Candidates,
    rois: np.ndarray,
    labels: np.ndarray,
    count: int,
    feedback: Feedback,
    likely: int | None = None,
) -> np.ndarray:
    """Up to `count` indices of `candidates`, the best first, given the mean points of the `rois`.

    Each takes the most variance off the pixels that matter, in a Gaussian process that has seen the
    ROIs and the places before it. So it is like many of those pixels, and unlike what is known.
    """
    probabilities, regions = candidates.probabilities.astype(float), candidates.regions
    kinds = np.where(regions < 0, probabilities.argmax(axis=0), len(probabilities) + regions)
    sizes = np.bincount(kinds)[kinds]
    if likely is None:
        doubt = np.where(regions < 0, uncertainty(probabilities)[1], 1) + _LEAST_DOUBT
        # Every class counts alike in a map's score, however small it is.
        # A region counts like the class with most ROIs, or skipped ones would fill the list.
        counts = np.bincount(labels, minlength=kinds.max() + 1)
        drawn = np.where(counts > 0, counts, counts.max())[kinds]
        needs = doubt / np.sqrt(sizes / len(kinds) + _LEAST_SHARE) / drawn
        merits = np.sqrt(doubt)
    else:
        needs = merits = probabilities[likely] ** _LIKELY_POWER
    merits = merits * (1 - _ROUGH * ranks_by_label(kinds, candidates.roughness) / sizes)
    merits *= np.minimum(candidates.clearances / SPACING, 1)
    some, weights = _draw(needs * (merits > 0))
    if not len(some):
        return some
    merits, positions = merits[some], candidates.positions[:, some]
    covariance, chosen = _covariance(candidates.points[some], rois), list[int]()
    while len(chosen) < count and merits.any():
        feedback.stop_if_cancelled()
        variances = covariance.diagonal() + np.float32(_NOISE)
        # A freak that was drawn many times is still one pixel.
        gains = np.square(covariance) @ weights - np.square(covariance.diagonal()) * (weights - 1)
        best = int(np.where(merits > 0, merits * gains / variances, -np.inf).argmax())
        chosen.append(best)
        covariance -= np.outer(covariance[best], covariance[best] / variances[best])
        merits *= np.minimum(np.hypot(*(positions - positions[:, [best]])) / SPACING, 1)
    return some[chosen]


def _draw(needs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A systematic sample in proportion to `needs`: the indices, and how often each came."""
    if not needs.any():
        return np.empty(0, int), np.empty(0, np.float32)
    totals = np.cumsum(needs)
    steps = totals[-1] * (np.arange(_DRAWS) + 0.5) / _DRAWS
    indices, counts = np.unique(totals.searchsorted(steps), return_counts=True)
    return indices, counts.astype(np.float32)


def _covariance(points: np.ndarray, known: np.ndarray) -> np.ndarray:
    """(n, n) that is left among `points` after seeing `known`, with an exponential kernel."""
    together = np.vstack([points, known])
    distances = np.sqrt(squared_distances(together, together))
    own, seen = slice(len(points)), slice(len(points), None)
    kernel = np.exp(-distances / (np.median(distances[::7, ::7]) or 1))
    solved = np.linalg.solve(kernel[seen, seen] + _NOISE * np.eye(len(known)), kernel[seen, own])
    return (kernel[own, own] - kernel[own, seen] @ solved).astype(np.float32)
