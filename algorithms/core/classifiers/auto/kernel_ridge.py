"""One expert: ridge regression of class membership on the distances to a few typical pixels.

It has a closed form, so leaving ROIs out costs a small solve and no further pass over the pixels.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ...affine import WIDEST_PART, serial_product
from ...arithmetic import ranks_by_label
from ...statistics.lloyd import nearest, squared_distances, sums_by_label

_ROUNDING = 0.01  # added to squared distances, which keeps the scores smooth at a centre
_FARTHEST = 4  # no two standardised pixels are much farther apart
_MOST_DEVIATIONS = 6
_CHUNK_VALUES = 3 * 2**16  # distances that stay in the processor's cache


class Expert(NamedTuple):
    """Its scores are near 1 for a pixel's own class and 0 for the others, less their mean."""

    middle: np.ndarray  # (features,)
    scale: np.ndarray  # (features,)
    limit: np.ndarray  # (features,) of scaled values, so that no freak rules a distance
    centres: np.ndarray  # (features, centres), scaled
    coefficients: np.ndarray  # (classes, centres)

    def scores(self, features: np.ndarray, weight: float) -> np.ndarray:
        """From (features, n) to (classes, n) in float32."""
        squares = np.square(self.centres).sum(axis=0) + _ROUNDING
        to_squares = np.vstack([-2 * self.centres, np.ones_like(squares), squares]).T.astype(
            "f4", order="C"
        )
        to_scores = (-weight * self.coefficients).astype("f4", order="C")
        count = features.shape[1]
        # Every product has one shape, so a pixel's rounding does not depend on its position.
        size = WIDEST_PART * max(_CHUNK_VALUES // (WIDEST_PART * len(squares)), 1)
        terms = np.empty((len(features) + 2, count + -count % size), np.float32)
        scaled = self.scaled(features, terms[:-2, :count])
        np.einsum("fn,fn->n", scaled, scaled, out=terms[-2, :count])
        terms[-1], terms[:-1, count:] = 1, 0
        distances = np.empty((len(squares), size), np.float32)
        scores = np.empty((len(to_scores), terms.shape[1]), np.float32)
        for start in range(0, count, size):
            serial_product(to_squares, terms[:, start : start + size], distances)
            np.sqrt(distances, out=distances)
            serial_product(to_scores, distances, scores[:, start : start + size])
        scores -= _FARTHEST * to_scores.sum(axis=1, keepdims=True)
        return scores[:, :count]

    def scaled(self, features: np.ndarray, out: np.ndarray | None = None) -> np.ndarray:
        limit = np.maximum(self.limit, 1e-20)  # it is 0 for a feature that does not count
        middle, gain, limit = (
            a[:, None].astype("f4") for a in (self.middle, self.scale / limit, limit)
        )
        out = np.subtract(features, middle, out=out)
        out *= gain
        np.clip(out, -1, 1, out=out)  # far faster with one bound for all features
        out *= limit
        return out


class Examples(NamedTuple):
    labels: np.ndarray  # (n,) class indices
    weights: np.ndarray  # (n,) summing to 1
    folds: np.ndarray  # (n,) negative if never held out


def fit_expert(
    features: np.ndarray,
    emphasis: np.ndarray,
    scene: np.ndarray,
    examples: Examples,
    centre_count: int,
    ridge: float,
    rng: np.random.Generator,
) -> tuple[Expert, np.ndarray]:
    """The expert, and each example's scores (classes, n) by one fitted without its fold."""
    labels, weights, folds = examples
    blank = _standardising(features, emphasis, scene, examples)
    points = blank.scaled(features).T
    centres = _typical(points, examples, centre_count, rng)
    basis, roots = _kernel(points, centres), np.sqrt(weights)[:, None]
    classes = int(labels.max()) + 1
    weighted, targets = basis * roots, (np.eye(classes)[labels] - 1 / classes) * roots
    penalty = ridge * (_kernel(centres, centres) + 1e-4 * np.eye(centre_count))
    gram, moments = weighted.T @ weighted + penalty, weighted.T @ targets
    held_out = np.zeros((classes, len(labels)))
    for fold in np.unique(folds[folds >= 0]):
        own = folds == fold
        part = weighted[own]
        others = np.linalg.solve(gram - part.T @ part, moments - part.T @ targets[own])
        held_out[:, own] = (basis[own] @ others).T
    coefficients = np.linalg.solve(gram, moments).T
    return blank._replace(centres=centres.T, coefficients=coefficients), held_out


def _standardising(
    features: np.ndarray, emphasis: np.ndarray, scene: np.ndarray, examples: Examples
) -> Expert:
    """Features that part the classes count for more. Two pixels then lie about 1 apart."""
    labels, weights, _ = examples
    middle = features @ weights
    offsets = features - middle[:, None]
    total = np.square(offsets) @ weights
    shares = np.bincount(labels, weights)
    sums = sums_by_label((offsets * weights).T, labels, len(shares))[0]
    between = (np.square(sums) / shares[:, None]).sum(axis=0)
    relevance = np.sqrt((total + 1e-30) / (1.05 * total - between + 1e-30))
    deviation = np.sqrt((total + np.square(scene - middle[:, None]).mean(axis=1)) / 2) + 1e-4
    scale = emphasis * relevance / deviation
    scale /= np.sqrt(2 * (np.square(scale) @ total)) or 1
    farthest = np.abs(sums / shares[:, None]).max(axis=0)  # a rare class may lie far out
    limit = np.minimum((_MOST_DEVIATIONS * deviation + farthest) * scale, _FARTHEST)
    return Expert(middle, scale, limit, np.empty(0), np.empty(0))


def _typical(
    points: np.ndarray, examples: Examples, count: int, rng: np.random.Generator
) -> np.ndarray:
    """Drawn from the classes in turn, and moved by two steps of k-means. Some may come twice."""
    labels, weights, _ = examples
    drawn = np.argsort(
        ranks_by_label(labels, rng.exponential(size=len(points)) / weights), kind="stable"
    )
    centres = points[np.resize(drawn, count)]
    for _ in range(2):
        members = nearest(points, centres)[0]
        sums = sums_by_label(points * weights[:, None], members, count)[0]
        sizes = np.bincount(members, weights, count)
        centres[sizes > 0] = sums[sizes > 0] / sizes[sizes > 0, None]
    return centres


def _kernel(points: np.ndarray, centres: np.ndarray) -> np.ndarray:
    return _FARTHEST - np.sqrt(squared_distances(points, centres) + _ROUNDING)
