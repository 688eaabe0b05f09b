"""Each pair's overlap on its own axes, measured on pixels that took no part in choosing them.

Two densities overlap by the sum of the two errors that the best rule makes between them.
"""

from __future__ import annotations

from itertools import combinations

import numpy as np

from ...common.feedback import Feedback
from ..arithmetic import ranks_by_label
from ..samples import LabelledPixels, random_keys
from ..statistics.covariance import whitening
from ..statistics.lloyd import squared_distances
from .pair_axes import Moments, Standardised, own_directions

_PIXELS = 2000  # of each class, which leaves a standard error of 0.016 at most
_FOLDS = 4
_MOST_REFINED, _LEAST_REFINED = 300, 0.005
_KERNELS = 250  # of each class


def held_out_overlaps(pixels: LabelledPixels, in_runs: bool, feedback: Feedback) -> np.ndarray:
    """In the order of `combinations`. `pixels` are in reading order.

    `in_runs` holds neighbours out together, for features that they share.
    """
    pixels = pixels.capped(_PIXELS, 0)
    labels, sizes = pixels.labels, np.bincount(pixels.labels)
    keys = pixels.flat_indices if in_runs else random_keys(pixels.flat_indices, 0)
    folds = ranks_by_label(labels, keys) * _FOLDS // sizes[labels]
    points = Standardised.of(pixels.values, labels).points
    members = [np.flatnonzero(labels == label) for label in range(len(sizes))]
    # A class of one pixel cannot spare it.
    rounds = [
        (
            [points[:, own[(folds[own] != fold) | (len(own) == 1)]] for own in members],
            [points[:, own[folds[own] == fold]] for own in members],
        )
        for fold in range(_FOLDS)
    ]
    first, second = np.array(list(combinations(range(len(sizes)), 2))).T
    errors = sum(_shared_errors(*each) for each in feedback.each(rounds)) / sizes[:, None]
    overlaps = errors[first, second] + errors[second, first]
    worst = np.argsort(-overlaps, kind="stable")[:_MOST_REFINED]
    worst = worst[overlaps[worst] >= _LEAST_REFINED]
    counts = np.zeros((len(worst), 3, 2))
    for trains, tests in rounds if len(worst) else ():
        moments = Moments.of_classes(trains)
        for found, *pair in feedback.each(zip(counts, first[worst], second[worst])):
            found += _own_errors(*([each[n] for n in pair] for each in (moments, trains, tests)))
    for index, found in zip(worst, counts):
        pair_sizes = sizes[[first[index], second[index]]]
        for shares in found / pair_sizes:
            # A freer rule must win by a standard error, or the best of four would flatter.
            if shares.sum() < overlaps[index] - np.sqrt(np.sum(shares * (1 - shares) / pair_sizes)):
                overlaps[index] = shares.sum()
    return np.minimum(overlaps, 1)


def _shared_errors(trains: list[np.ndarray], tests: list[np.ndarray]) -> np.ndarray:
    """(classes, classes): how many of a class a plane gives to another, if all have one shape."""
    means = np.array([own.mean(axis=1) for own in trains])
    weights = np.linalg.solve(Moments.pooled(trains), means.T).T
    offsets = np.einsum("kb,kb->k", weights, means)[:, None] / 2
    errors = []
    for label, own in enumerate(tests):
        scores = weights @ own - offsets
        errors.append(_wrong(scores[label] - scores))
    return np.array(errors)


def _own_errors(
    moments: list[Moments], trains: list[np.ndarray], tests: list[np.ndarray]
) -> np.ndarray:
    """(rules, 2): by a plane, by two Gaussians, and by kernel densities on the first three axes."""
    directions, tested = own_directions(*moments), np.hstack(tests)
    points = directions @ tested
    means = [directions @ own.mean for own in moments]
    gaussian, kernel = [], []
    for own, mean, train in zip(moments, means, trains):
        covariance = directions @ own.covariance @ directions.T
        whiten, log_determinant = whitening(covariance)
        gaussian.append(-np.square(whiten @ (points - mean[:, None])).sum(axis=0) - log_determinant)
        centres = directions[:3] @ train[:, :: train.shape[1] // _KERNELS + 1]
        kernel.append(_log_density(centres, covariance[:3, :3], points[:3]))
    plane = (means[0][0] + means[1][0]) / 2 - points[0]
    leads = np.array([plane, np.subtract(*gaussian), np.subtract(*kernel)])
    count = tests[0].shape[1]
    return np.column_stack([_wrong(leads[:, :count]), _wrong(-leads[:, count:])])


def _log_density(centres: np.ndarray, covariance: np.ndarray, points: np.ndarray) -> np.ndarray:
    """With kernels of half of Scott's width, since they only count where a class is lumpy."""
    whiten, log_determinant = whitening(covariance * centres.shape[1] ** (-2 / 7) / 4)
    ours, theirs = ((whiten @ each).T.astype(np.float32) for each in (points, centres))
    squares = squared_distances(ours, theirs)
    least = squares.min(axis=1, keepdims=True)
    kernels = np.exp(np.maximum(least - squares, -60) / 2)
    return np.log(kernels.mean(axis=1)) - (least[:, 0] + log_determinant) / 2


def _wrong(leads: np.ndarray) -> np.ndarray:
    """For each row. A tie counts half."""
    return (1 - np.sign(leads)).sum(axis=1) / 2
