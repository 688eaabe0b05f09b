"""Splits a lumpy class into several Gaussians."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...common.feedback import Feedback
from ...common.i18n import tr
from ..clusterers.mixture import Mixture
from ..statistics.covariance import pooled_variances
from ..statistics.lloyd import k_means, nearest
from .base import Training

_MOST_AXES = 8
_ROUNDS = 29
_VARIANCE_FLOOR = 1e-3  # of the pooled variance


def with_subclasses(training: Training, most: int) -> tuple[Training, tuple[int, ...]]:
    """With subclasses as its labels, and the class of each. They share their class's prior."""
    labels, parent_classes = _split(
        training.pixels, training.labels, most, training.seed, training.feedback
    )
    names = [training.names[parent] for parent in parent_classes]
    counts = (f"{name} {count}" for name, count in zip(training.names, np.bincount(parent_classes)))
    training.feedback.info(tr("Subclasses: {counts}.").format(counts=", ".join(counts)))
    priors = (training.priors / np.bincount(training.labels))[parent_classes] * np.bincount(labels)
    return replace(training, labels=labels, names=names, chosen_priors=priors), tuple(
        parent_classes.tolist()
    )


def _split(
    pixels: np.ndarray, labels: np.ndarray, most: int, seed: int, feedback: Feedback
) -> tuple[np.ndarray, np.ndarray]:
    """Each pixel's subclass, and each subclass's class. A class gets as many as BIC supports."""
    points = pixels.T / np.sqrt(pooled_variances(pixels, labels))
    fewest, subclasses = 3 * min(len(pixels) + 1, 2 * _MOST_AXES), np.zeros_like(labels)
    parent_classes: list[int] = []
    for label in range(labels.max() + 1):
        own = points[labels == label] - points[labels == label].mean(axis=0)
        own = own @ np.linalg.eigh(own.T @ own)[1][:, -_MOST_AXES:]
        counts = range(1, max(min(most, len(own) // fewest), 1) + 1)
        fits = [_mixture(own, count, np.random.default_rng(seed), feedback) for count in counts]
        sound = [fit for fit in fits[1:] if np.bincount(fit[1]).min() >= fewest]
        _, parts = min([fits[0], *sound], key=lambda fit: fit[0])
        subclasses[labels == label] = len(parent_classes) + parts
        parent_classes += [label] * (parts.max() + 1)
    return subclasses, np.array(parent_classes)


def _mixture(
    points: np.ndarray, count: int, rng: np.random.Generator, feedback: Feedback
) -> tuple[float, np.ndarray]:
    """The Bayesian information criterion and each point's Gaussian."""
    size, axes = points.shape
    centres = k_means(points, count, rng, feedback)
    members = np.eye(len(centres))[:, nearest(points, centres)[0]]
    mixture = Mixture.of(points, members, _VARIANCE_FLOOR, feedback)
    if count > 1:
        mixture = mixture.refined(points, _VARIANCE_FLOOR, _ROUNDS, 0, feedback)
    shares, likelihood = mixture.shares(points, feedback)
    parameters = len(centres) * (axes + 1) * (axes + 2) / 2
    parts = np.unique(shares.argmax(axis=0), return_inverse=True)[1]
    return parameters * np.log(size) - 2 * size * likelihood, parts
