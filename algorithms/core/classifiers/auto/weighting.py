"""How much each expert counts, and how the classes' shares of the scene shift the odds."""

from __future__ import annotations

import numpy as np

from ...statistics.lloyd import sums_by_label
from .kernel_ridge import Examples

_USUAL_SUM = 6  # of the weights, with a handful of classes
_UNTESTED_CONTEXT = 0.3  # its weight beside the pixel's own, when nothing can be held out
_FULL_NEED = 0.4  # the pixel's own error rate at which context is expected to count as much
_SWAPPED = 0.1  # of the held-out pixels get the context of another
_LEAST_SHARE = 0.05  # an expert with less is not worth its time
_LEAST_CONTEXT = 0.12  # of all its experts together, since it doubles the time
_THIN, _BROAD = 0.42, 0.66
_FEWEST_BESIDE = 5
_LEAD_FOR_TRUST = (-0.04, 0.04)  # in accuracy over the pixel's own experts: from none to all
_DRAWS = 4000
_LEAST_ODDS = 1 / 3  # of a class against the commonest, however rare it is
_RECALL_SPARED = 0.015  # by the rarest class
_COMMON = 0.12  # a class with this share of the scene may spare any
_RARE = 0.02
_SHARE_ROUNDS = 20


def softmax(scores: np.ndarray) -> np.ndarray:
    """Over the classes of (classes, n)."""
    shares = np.exp(scores - scores.max(axis=0))
    return shares / shares.sum(axis=0)


def expert_weights(
    held_out: np.ndarray,
    is_context: np.ndarray,
    trusts: np.ndarray,
    examples: Examples,
    roi_count: int,
    rng: np.random.Generator,
) -> np.ndarray:
    """Those of at least 0 that best predict held-out ROIs, from scores (experts, classes, n).

    Their sum is free, so they calibrate the probabilities too.
    """
    classes = held_out.shape[1]
    total = _USUAL_SUM + max(np.log(classes / 8), 0)
    tested = np.flatnonzero(examples.folds >= 0)
    if not tested.size:
        usual = np.where(is_context, _UNTESTED_CONTEXT, 1) * np.sqrt(trusts)
        return total * usual / usual.sum()
    chances = examples.weights[tested] / examples.weights[tested].sum()
    drawn = tested[np.searchsorted(np.cumsum(chances), (np.arange(_DRAWS) + 0.5) / _DRAWS)]
    scores, labels = held_out[:, :, drawn], examples.labels[drawn]
    # Context is needed only as far as the pixel itself leaves errors.
    errors = np.mean(scores[~is_context].sum(axis=0).argmax(axis=0) != labels)
    usual = np.where(is_context, min(errors / _FULL_NEED, 1), 1.0)
    right = np.mean(scores.argmax(axis=1) == labels, axis=1)
    earned = np.interp(right - right[~is_context].max(), _LEAD_FOR_TRUST, (0, 1))
    usual *= np.where(trusts > 1, earned * trusts, 1)
    # ROIs lie well inside their objects, but the scene has borders and small objects too.
    swapped = np.flatnonzero(rng.random(_DRAWS) < _SWAPPED)
    donors = rng.integers(_DRAWS, size=len(swapped))
    for expert in np.flatnonzero(is_context):
        scores[expert][:, swapped] = scores[expert][:, donors]
    # The usual weights count as much as one more ROI, which matters when there are few.
    weights = _least_loss(scores, labels, total * usual / usual.sum(), 1 / roi_count)
    if not weights.any():  # no expert does better than chance, but a map is still wanted
        return _LEAST_SHARE * usual
    if weights[is_context].sum() < _LEAST_CONTEXT * weights.sum():
        weights[is_context] = 0
    return np.where(weights < _LEAST_SHARE * weights.sum(), 0, weights)


def _least_loss(
    scores: np.ndarray, labels: np.ndarray, usual: np.ndarray, pull: float
) -> np.ndarray:
    """Newton's method on the mean log loss, with weights that would turn negative held at 0."""
    own = scores[:, labels, np.arange(len(labels))].mean(axis=1)

    def loss(weights: np.ndarray) -> float:
        summed = np.tensordot(weights, scores, 1)
        top = summed.max(axis=0)
        normaliser = np.mean(top + np.log(np.exp(summed - top).sum(axis=0)))
        return float(normaliser - weights @ own + pull / 2 * np.square(weights - usual).sum())

    weights, lowest = usual, loss(usual)
    for _ in range(20):
        weighted = scores * softmax(np.tensordot(weights, scores, 1))
        expected = weighted.sum(axis=1)
        slope = expected.mean(axis=1) - own + pull * (weights - usual)
        moments = np.tensordot(weighted, scores, ((1, 2), (1, 2))) - expected @ expected.T
        curvature = moments / len(labels) + pull * np.eye(len(usual))
        free, step = (weights > 0) | (slope < 0), np.zeros(len(usual))
        step[free] = np.linalg.solve(curvature[np.ix_(free, free)], slope[free])
        for length in (1, 0.3, 0.1, 0.03):
            tried = np.maximum(weights - length * step, 0)
            if (found := loss(tried)) < lowest - 1e-6:
                weights, lowest = tried, found
                break
        else:
            break
    return weights


def class_extents(
    inside: tuple[np.ndarray, np.ndarray], beside: tuple[np.ndarray, np.ndarray]
) -> np.ndarray:
    """How far each class goes on beside its ROIs: about 1 for fields, and 0.4 for a narrow road.

    Both are the spectral expert's scores (classes, n), with the labels of those ROIs.
    """
    (scores, labels), classes = inside, len(inside[0])
    sums, counts = sums_by_label(scores.T, labels, classes)
    others = (sums.sum(axis=0) - sums.diagonal()) / (len(labels) - counts)
    near_sums, near_counts = sums_by_label(beside[0].T, beside[1], classes)
    near = near_sums.diagonal() / np.maximum(near_counts, 1)
    extents = (near - others) / np.maximum(sums.diagonal() / counts - others, 1e-3)
    return np.where(near_counts >= _FEWEST_BESIDE, extents, 1)


def class_gains(weights: np.ndarray, is_context: np.ndarray, extents: np.ndarray) -> np.ndarray:
    """(experts, classes). A thin class shares its context with its banks, and would spread there.

    So the pixel's own experts take over that part of its weight.
    """
    own, around = weights[~is_context].sum(), weights[is_context].sum()
    if not own:
        return np.ones((len(weights), len(extents)))
    kept = np.interp(extents, (_THIN, _BROAD), (0, 1))
    return np.where(is_context[:, None], kept, 1 + (1 - kept) * around / own)


def scene_offsets(scene: np.ndarray, held_out: np.ndarray, examples: Examples) -> np.ndarray:
    """The log of each class's share of the `scene`, but the rarer it is, the less recall it loses.

    Both scores are (classes, n). The shares come from one step of expectation maximisation, since
    further steps make the map worse. Those only tell how rare a class is.
    """
    shares = softmax(scene).mean(axis=1)
    offsets = np.log(np.maximum(shares / shares.max(), _LEAST_ODDS))
    for _ in range(_SHARE_ROUNDS):
        shares = softmax(scene + np.log(shares + 1e-6)[:, None]).mean(axis=1)
    tested, classes = examples.folds >= 0, len(scene)
    labels, weights = examples.labels[tested], examples.weights[tested]
    scores, totals = held_out[:, tested], np.bincount(labels, weights, classes)

    def recalls(shift: np.ndarray) -> np.ndarray:
        # Softly, or a few ROIs would give steps.
        found = softmax(3 * (scores + shift[:, None]))[labels, np.arange(len(labels))]
        return np.bincount(labels, weights * found, classes) / np.maximum(totals, 1e-30)

    least = recalls(np.zeros(classes)) - _RECALL_SPARED - np.square(shares / _COMMON)
    offsets[(shares < _RARE) & (totals == 0)] = 0  # nothing says what it could spare
    while (suffers := (recalls(offsets) < least) & (offsets < 0)).any():
        offsets[suffers] = np.minimum(offsets[suffers] + 0.1, 0)
    return offsets
