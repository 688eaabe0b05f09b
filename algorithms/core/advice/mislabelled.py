"""ROIs that look like another class, far more than the others of their own class do."""

from __future__ import annotations

import numpy as np

from ..statistics.lloyd import squared_distances
from .advice import Finding
from .evidence import Evidence
from .roi_sample import means_by_label

_EXPERTS = 2  # the weight of their scores, beside the log distances
# The log odds of a wrong label, fitted to planted ones (docs/advice.md).
_BASE, _LEAD, _USUAL_LEAD, _SPECTRAL_LEAD = -4.9, 1.5, -1.0, 1.5
_MISFIT, _ROI_COUNT, _NOISE = -1.0, -0.3, -1.7
_LEAST_ODDS = -0.95


def mislabelled(evidence: Evidence) -> list[Finding]:
    """Each ROI is judged by the others alone: by its mean, and by its pixels' held-out scores."""
    sample = evidence.sample
    labels, each, is_tested = sample.labels, np.arange(len(sample.labels)), sample.is_tested
    has_peers = np.bincount(labels)[labels] > 1
    if not has_peers.any():
        return []
    scores, spectral = sample.roi_means(evidence.scores), sample.roi_means(evidence.spectral)
    distances = np.log(_held_out_distances(evidence.whitened, labels))
    likeness = _EXPERTS * scores - distances
    leads = likeness - likeness[each, labels, None]
    leads[each, labels] = 0
    usual = means_by_label(leads[is_tested], labels[is_tested], sample.class_count)
    leads[each, labels] = -np.inf
    others = leads.argmax(axis=1)
    lead, counts = leads[each, others], np.maximum(sample.counts, 1)[labels]
    # Where a class's other ROIs lean the same way, the classes are to blame and not this label.
    usual_lead = usual[labels, others] - lead / counts
    odds = _BASE + _LEAD * lead + _USUAL_LEAD * usual_lead + _ROI_COUNT * np.log(len(labels))
    # A sound but odd ROI is unlike every class, or only lies among the other class's fields.
    odds += _MISFIT * (distances[each, others] - np.median(distances[each, labels][has_peers]))
    odds += _SPECTRAL_LEAD * (spectral[each, others] - spectral[each, labels])
    odds += _NOISE / np.sqrt(np.bincount(sample.members))  # a few pixels may be freaks
    is_wrong = is_tested & (odds > _LEAST_ODDS) & (scores[each, others] > scores[each, labels])
    return [
        Finding("mislabelled", int(labels[roi]), int(others[roi]), float(odds[roi]), (roi,))
        for roi in np.flatnonzero(is_wrong & (lead > 0)).tolist()
    ]


def _held_out_distances(points: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """(ROIs, classes): squared, to each class's mean, as if the ROI had not shaped either.

    The Sherman-Morrison formula takes it out of the covariance that whitened the `points`.
    """
    each, counts = np.arange(len(labels)), np.bincount(labels)
    centres = means_by_label(points, labels, len(counts))
    residuals, peers = points - centres[labels], np.maximum(counts[labels] - 1, 1)
    stretch = counts[labels] / peers
    along = np.einsum("nf,nf->n", residuals, points)[:, None] - residuals @ centres.T
    room = np.maximum(len(labels) - stretch * np.square(residuals).sum(axis=1), 1e-6)
    distances = squared_distances(points, centres) + np.square(along) * (stretch / room)[:, None]
    own = distances[each, labels] * stretch**2 / (1 + 1 / peers)
    distances /= 1 + 1 / counts  # the mean of a few ROIs is itself off the mark
    distances[each, labels] = own
    return distances + 1e-9
