"""How often held-out pixels of one class pass for another's, and which pairs are one class."""

from __future__ import annotations

import numpy as np

from ..statistics.lloyd import squared_distances
from .evidence import Evidence
from .roi_sample import RoiSample, means_by_label

# The log odds that two classes are one, by logistic regression on split ones (docs/advice.md).
_BASE, _LEAD, _CONTRAST, _OVERLAP, _CLASS_COUNT, _CHANCE = 10.6, -2.8, -1.5, 1.0, -4.2, 2.4
_MOST_COUNTED = 15  # ROIs of a class. With hundreds, any difference would be significant


def shares_taken(sample: RoiSample, scores: np.ndarray) -> np.ndarray:
    """(classes, classes): the share of a row's held-out pixels that get the column's class."""
    return sample.class_means(scores.argmax(axis=0) == np.arange(len(scores))[:, None])


def confusion(sample: RoiSample, scores: np.ndarray) -> np.ndarray:
    """(classes, classes): the share of a pair's pixels that get the other one's class."""
    return _both_ways(sample, shares_taken(sample, scores))


def pair_errors(sample: RoiSample, scores: np.ndarray) -> np.ndarray:
    """The same if the pair were the only classes. `scores` are (classes, m), the best highest."""
    own = scores[sample.labels[sample.rois], np.arange(scores.shape[1])]
    return _both_ways(sample, sample.class_means(scores >= own))


def class_distances(evidence: Evidence) -> np.ndarray:
    """(classes, classes): squared, between their means, in the variance of ROIs about those."""
    points, labels = evidence.whitened, evidence.sample.labels
    centres = means_by_label(points, labels, evidence.sample.class_count)
    variance = np.square(points - centres[labels]).sum() / max(len(labels) - len(centres), 1)
    return squared_distances(centres, centres) / (variance + 1e-9)


def odds_of_one_class(evidence: Evidence, overlaps: np.ndarray) -> np.ndarray:
    """(classes, classes), as logarithms: that a pair's ROIs differ only by chance."""
    sample = evidence.sample
    shares = 1 / np.clip(sample.counts, 1, _MOST_COUNTED)
    chance, scores = shares + shares[:, None], sample.class_means(evidence.scores)
    leads = scores.diagonal()[:, None] - scores
    # The means of one class's halves lie about 1 apart by this measure, and seldom much nearer.
    contrast = np.log(np.maximum(class_distances(evidence) / chance, 0.3))
    prior = _BASE + _CLASS_COUNT * np.log(sample.class_count) + _OVERLAP * np.log(overlaps + 0.05)
    prior += _CHANCE * np.log(chance)  # the terms below claim too much for classes of many ROIs
    return prior + _LEAD * (leads + leads.T) / np.sqrt(chance) + _CONTRAST * contrast


def _both_ways(sample: RoiSample, shares: np.ndarray) -> np.ndarray:
    """From (classes, classes). Both classes count the same, unless one was not tested."""
    tested = np.isin(np.arange(len(shares)), sample.labels[sample.is_tested]).astype(int)
    return (shares + shares.T) / np.maximum(tested + tested[:, None], 1)
