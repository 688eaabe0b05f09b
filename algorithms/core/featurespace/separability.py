"""Distances between Gaussian classes, and the bands that make them largest."""

from __future__ import annotations

from itertools import combinations
from math import comb

import numpy as np

from ...common.feedback import Feedback
from ..samples import LabelledPixels
from ..statistics.covariance import class_gaussians

_MAX_TRIED_IN_FULL = 200_000  # triples of bands times pairs of classes


def separabilities(
    means: np.ndarray, covariances: np.ndarray, feedback: Feedback
) -> tuple[np.ndarray, np.ndarray]:
    """Jeffries-Matusita distance and transformed divergence, in the order of `combinations`."""
    means, covariances = _in_common_units(means, covariances)
    inverses = np.linalg.inv(covariances)
    divergences = []
    for a in range(len(means) - 1):
        gaps = means[a + 1 :] - means[a]
        spread = np.einsum(
            "kij,kij->k", covariances[a] - covariances[a + 1 :], inverses[a + 1 :] - inverses[a]
        )
        apart = np.einsum("ki,kij,kj->k", gaps, inverses[a] + inverses[a + 1 :], gaps)
        divergences.append((spread + apart) / 2)
    divergence = np.maximum(np.concatenate(divergences), 0)
    return _jeffries_matusita(means, covariances, feedback), -2 * np.expm1(-divergence / 8)


def best_three_bands(pixels: LabelledPixels, feedback: Feedback) -> tuple[int, ...]:
    """The band indices with the highest mean Jeffries-Matusita distance between the classes.

    With too many bands to try every triple, each of the three is exchanged until none improves.
    """
    gaussians = class_gaussians(pixels.values, pixels.labels, shrink=False)
    means, covariances = _in_common_units(gaussians.means, gaussians.covariances)
    classes, bands = means.shape
    covariances = covariances + 1e-3 * np.eye(bands)  # so that a class of one pixel has a shape

    def best_of(candidates: list[tuple[int, ...]]) -> tuple[int, ...]:
        index = np.array(candidates)
        parts = means[:, index], covariances[:, index[:, :, None], index[:, None, :]]
        return candidates[int(_jeffries_matusita(*parts, feedback).mean(axis=0).argmax())]

    if bands <= 3 or comb(bands, 3) * comb(classes, 2) <= _MAX_TRIED_IN_FULL:
        return best_of(list(combinations(range(bands), min(bands, 3))))
    chosen: tuple[int, ...] = ()
    for _ in range(9):
        kept = chosen[-2:]
        chosen = best_of([(*kept, band) for band in range(bands) if band not in kept])
    return tuple(sorted(chosen))


def _jeffries_matusita(
    means: np.ndarray, covariances: np.ndarray, feedback: Feedback
) -> np.ndarray:
    """From (classes, ..., bands) and (classes, ..., bands, bands) to (pairs, ...)."""
    log_determinants = np.linalg.slogdet(covariances)[1]
    distances = []
    for a in feedback.each(range(len(means) - 1)):
        gaps = (means[a + 1 :] - means[a])[..., None]
        shared = (covariances[a + 1 :] + covariances[a]) / 2
        apart = (gaps * np.linalg.solve(shared, gaps)).sum(axis=(-2, -1)) / 8
        own = (log_determinants[a] + log_determinants[a + 1 :]) / 2
        distances.append(apart + (np.linalg.slogdet(shared)[1] - own) / 2)
    return -2 * np.expm1(-np.maximum(np.concatenate(distances), 0))


def _in_common_units(means: np.ndarray, covariances: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    spreads = np.sqrt(np.diagonal(covariances, axis1=1, axis2=2).mean(axis=0))
    spreads[spreads == 0] = 1
    return means / spreads, covariances / np.outer(spreads, spreads)
