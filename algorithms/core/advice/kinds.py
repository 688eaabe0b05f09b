"""Classes whose ROIs fall into two groups that look unlike each other."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...common.feedback import Feedback
from .advice import Finding
from .evidence import Evidence
from .roi_sample import means_by_label

_LEAST_OF_A_KIND = 2  # ROIs. One alone may be mislabelled
_TRIED_AXES = 3
_MOST_COUNTED = 20  # ROIs. With hundreds, any spread would be significant
_LEAST_GAP = 2.0  # in standard deviations of the pixels
_MOST_SIZE = 1.5
# The log odds of two kinds, by logistic regression on classes that were merged (docs/advice.md).
_BASE, _CONTRAST, _GAP, _CLASS_COUNT, _SIZE = -4.3, 1.4, 1.1, -1.2, 3.0
_LEAST_ODDS = -2.0


def two_kinds(evidence: Evidence, partners: np.ndarray, feedback: Feedback) -> Iterator[Finding]:
    """The ROIs are those of the rarer kind, the most typical first. `partners` is (classes,)."""
    means, labels = evidence.means, evidence.sample.labels
    counts = np.bincount(labels)
    scatter = np.square(means - means_by_label(means, labels, len(counts))[labels]).sum()
    for label in feedback.each(np.flatnonzero(counts >= 2 * _LEAST_OF_A_KIND).tolist()):
        rois = np.flatnonzero(labels == label)
        is_rarer, explained = _bisected(means[rois])
        gap = _gap_in_pixels(evidence, rois[is_rarer], rois[~is_rarer])
        if gap < _LEAST_GAP:  # a kind that only its surroundings set apart is just a district
            continue
        variance = max(scatter - explained, 1e-9) / (len(labels) - len(counts) - 1)
        contrast = explained / variance * min(_MOST_COUNTED / len(rois), 1)
        size = min(len(rois) / counts.mean(), _MOST_SIZE)
        terms = np.log([contrast, gap, len(counts), size])
        odds = _BASE + float(terms @ [_CONTRAST, _GAP, _CLASS_COUNT, _SIZE])
        if odds > _LEAST_ODDS:
            kind = rois[is_rarer]
            kind = kind[np.square(means[kind] - means[kind].mean(axis=0)).sum(axis=1).argsort()]
            yield Finding("two_kinds", label, int(partners[label]), odds, tuple(kind.tolist()))


def _bisected(points: np.ndarray) -> tuple[np.ndarray, float]:
    """The smaller side (n,) of the best cut across a principal axis, and what it explains."""
    points, count = points - points.mean(axis=0), len(points)
    sizes = np.arange(_LEAST_OF_A_KIND, count - _LEAST_OF_A_KIND + 1)
    cuts = []
    for axis in np.linalg.svd(points, full_matrices=False)[2][:_TRIED_AXES]:
        order = np.argsort(points @ axis, kind="stable")
        sums = np.cumsum(points[order], axis=0)[sizes - 1]
        explained = np.square(sums).sum(axis=1) * count / (sizes * (count - sizes))
        cuts.append((order.argsort() < sizes[explained.argmax()], float(explained.max())))
    side, most = max(cuts, key=lambda cut: cut[1])
    return (side if side.mean() <= 0.5 else ~side), most


def _gap_in_pixels(evidence: Evidence, first: np.ndarray, second: np.ndarray) -> float:
    """Between two sets of ROIs, by the pixels' own features, in their standard deviations."""
    kinds = [evidence.means[rois][:, evidence.is_own] for rois in (first, second)]
    step = kinds[0].mean(axis=0) - kinds[1].mean(axis=0)
    between = np.concatenate([(kind - kind.mean(axis=0)) @ step for kind in kinds])
    inside = evidence.offsets[np.isin(evidence.sample.rois, [*first, *second])]
    variance = between.var() + (inside[:, evidence.is_own] @ step).var()
    return float(step @ step / np.sqrt(variance + 1e-12))
