"""What the diagnosis goes by: the mean features of each ROI, and scores of held-out pixels."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...common.feedback import Feedback
from ..classifiers.auto.kernel_ridge import Examples, fit_expert
from ..features.base import View
from .roi_sample import RoiSample, means_by_label

_CENTRES = 48
_RIDGE = 1e-3
_SCENE_PIXELS = 1000


class Evidence(NamedTuple):
    sample: RoiSample
    means: np.ndarray  # (ROIs, features), scaled so that each view counts the same
    whitened: np.ndarray  # those, where the directions in which a class varies count less
    offsets: np.ndarray  # (m, features) of the chosen pixels from their ROIs' means
    is_own: np.ndarray  # (features,) which are of the pixel and its patch, and not of context
    spectral: np.ndarray  # (classes, m) held-out scores of the chosen pixels, by their spectra
    scores: np.ndarray  # (classes, m) the same by all views

    @classmethod
    def of(
        cls,
        sample: RoiSample,
        features: np.ndarray,
        scene: np.ndarray,
        views: Sequence[View],
        feedback: Feedback,
    ) -> Evidence:
        """From `auto`'s features (features, n) of the labelled pixels, and of the scene's."""
        scene, chosen = scene[:, :: scene.shape[1] // _SCENE_PIXELS + 1], features[:, sample.chosen]
        means = means_by_label(features.T, sample.members, len(sample.labels))
        offsets = chosen.T - means[sample.rois]
        variances = (means.var(axis=0) + offsets.var(axis=0) + scene.var(axis=1)) / 2
        emphasis = np.concatenate([view.emphasis / np.linalg.norm(view.emphasis) for view in views])
        scale = emphasis / np.sqrt(variances + 1e-8)
        means, offsets = (means - means.mean(axis=0)) * scale, offsets * scale
        is_own = np.concatenate([np.full(len(view.emphasis), view.cell == 1) for view in views])
        scores = _held_out_scores(sample, chosen, scene, views, feedback)
        return cls(sample, means, _whitened(sample, means, offsets), offsets, is_own, *scores)


def _whitened(sample: RoiSample, means: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """There are fewer ROIs than features, so their covariance is half made up of a sphere."""
    residuals = means - means_by_label(means, sample.labels, sample.class_count)[sample.labels]
    covariance = residuals.T @ residuals / len(means) + offsets.T @ offsets / len(offsets)
    covariance += (covariance.diagonal().mean() + 1e-9) * np.eye(len(covariance))
    return np.linalg.solve(np.linalg.cholesky(covariance), means.T).T


def _held_out_scores(
    sample: RoiSample,
    features: np.ndarray,
    scene: np.ndarray,
    views: Sequence[View],
    feedback: Feedback,
) -> tuple[np.ndarray, np.ndarray]:
    """By the first view's expert, and by all. Their weights are fixed: a wrong ROI sways none."""
    rois, rng = sample.rois, np.random.default_rng(0)
    labels, weights = sample.labels[rois], 1 / np.bincount(rois)[rois]
    weights /= np.bincount(labels, weights)[labels] * sample.class_count
    examples, centres = Examples(labels, weights, sample.folds), max(_CENTRES, sample.class_count)
    ends = np.cumsum([len(view.emphasis) for view in views])[:-1]
    parts = zip(views, np.split(features, ends), np.split(scene, ends))
    scores = [
        fit_expert(table, view.emphasis, around, examples, centres, _RIDGE, rng)[1]
        for view, table, around in feedback.each(parts)
    ]
    return scores[0], np.average(scores, axis=0, weights=[view.cell**-0.5 for view in views])
