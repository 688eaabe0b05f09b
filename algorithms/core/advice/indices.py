"""Which spectral index parts a pair of classes better than their bands do."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from ...common.feedback import Feedback
from ..statistics.lloyd import squared_distances
from .confusion import pair_errors
from .roi_sample import RoiSample, means_by_label

_MOST_ERRORS = 0.1
_LEAST_GAIN = 0.05
_LEAST_T = 4  # of the ROIs' means. One of a dozen indices would part a few ROIs by chance


def best_indices(
    sample: RoiSample, bands: np.ndarray, indices: Mapping[str, np.ndarray], feedback: Feedback
) -> tuple[np.ndarray, np.ndarray]:
    """For each pair (classes, classes): an index's name or "", and its share of errors.

    The rule is the nearest class mean, for the `bands` (bands, m) and for each index (m,).
    """
    shape = sample.class_count, sample.class_count
    names, least = np.full(shape, "", object), np.ones(shape)
    if not indices:
        return names, least
    by_bands = _nearest_mean_errors(sample, bands / (bands.std(axis=1, keepdims=True) + 1e-30))
    most = np.minimum(np.minimum(by_bands / 2, by_bands - _LEAST_GAIN), _MOST_ERRORS)
    for name, values in feedback.each(indices.items()):
        errors = _nearest_mean_errors(sample, values[None])
        is_best = (errors <= most) & (errors < least) & _differ(sample, values)
        names[is_best], least[is_best] = name, errors[is_best]
    return names, least


def _nearest_mean_errors(sample: RoiSample, values: np.ndarray) -> np.ndarray:
    """From (k, m). A pixel's own ROI is left out of its class's mean."""
    rois, labels = sample.rois, sample.labels[sample.rois]
    values = values - values.mean(axis=1, keepdims=True)
    centres, counts = sample.class_means(values), _tested_counts(sample)[labels, None]
    without = (centres[labels] * counts - sample.roi_means(values)[rois]) / np.maximum(
        counts - 1, 1
    )
    distances = squared_distances(values.T, centres).T
    distances[labels, np.arange(len(labels))] = np.square(values.T - without).sum(axis=1)
    return pair_errors(sample, -distances)


def _differ(sample: RoiSample, values: np.ndarray) -> np.ndarray:
    """(classes, classes), by Welch's t."""
    means, labels = (
        sample.roi_means(values[None])[sample.is_tested],
        sample.labels[sample.is_tested],
    )
    first, second = means_by_label(np.hstack([means, means**2]), labels, sample.class_count).T
    variances = (second - first**2) / np.maximum(_tested_counts(sample) - 1, 1)
    return np.square(first - first[:, None]) > _LEAST_T**2 * (variances + variances[:, None])


def _tested_counts(sample: RoiSample) -> np.ndarray:
    return np.bincount(sample.labels[sample.is_tested], minlength=sample.class_count)
