"""Finds the unchanged land in a sample of two dates, and learns how that land differs."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ...common.feedback import Feedback
from .clipping import Clipping, find_limits, unclipped
from .detector import Detector
from .haze import Surfaces
from .neighbourhoods import Neighbourhoods
from .radiometry import Radiometry
from .relation import Relation, whitening

_MOST_COMPONENTS = 8  # more would hold only noise, and dilute a change
_CORE = 0.4  # the share of the sample that is taken to be unchanged at first
_CORE_PIXELS = 2000
_CORE_STEPS = 8
_CELL = 8  # pixels
_CALM = 0.5  # the share of a cell that is unchanged
# In a band's standard deviations. Between clean copies, any rounding would otherwise be change.
_LEAST_NOISE, _LEAST_NOISE_IN_HAZE = 0.07, 0.25
# Haze comes late, or it would explain away a large change that the core still touches. For a while
# more is then tolerated, so that the unchanged land can spread into a bank of it.
_GROWTH = (
    [(False, _LEAST_NOISE)] * 3 + [(True, _LEAST_NOISE_IN_HAZE)] * 5 + [(True, _LEAST_NOISE)] * 7
)
_KEPT, _CHANGED = 2.0, 3.0  # standard deviations above the unchanged land's median
_ALWAYS_KEPT, _LOWEST_THRESHOLD = 1.2, 1.65  # in standard deviations of the noise


@dataclass(frozen=True, eq=False)
class Fit:
    detector: Detector
    radiometry: Radiometry  # of all the bands


def fit_detector(sample: Neighbourhoods, bands: list[int], feedback: Feedback) -> Fit:
    """Only the `bands` are compared, though the detector takes them all."""
    limits = find_limits(sample, bands)
    whole = unclipped(sample, limits)
    whole = whole.take(whole.of_bands(bands).balanced())
    sample = whole.of_bands(bands)
    axes, surfaces = _axes(sample), Surfaces.over(sample.places)
    bumps = surfaces.terms(sample.places)
    cells = np.unique(sample.places // _CELL, axis=1, return_inverse=True)[1].ravel()
    kept = _core(sample, axes, feedback)
    for has_haze, least_noise in feedback.each(_GROWTH):
        terms = bumps if has_haze else bumps[:0]
        relation, magnitudes = Relation.of(sample, kept, axes, terms, least_noise)
        kept = magnitudes <= max(_bound(magnitudes[kept], _KEPT), _ALWAYS_KEPT)
        if least_noise == _LEAST_NOISE:
            kept = _among_their_like(kept, cells)
    threshold = max(_bound(magnitudes[kept], _CHANGED), _LOWEST_THRESHOLD)
    relation, blur = relation.with_edges(sample.take(kept), bumps[:, kept])
    projection = relation.projection(bands, whole.values.shape[1])
    clipping = Clipping.of(limits, whole.take(kept), surfaces)
    detector = Detector(projection, surfaces, relation.haze, blur, clipping, threshold)
    return Fit(detector, clipping.radiometry)


def _axes(sample: Neighbourhoods) -> np.ndarray:
    """(k, bands): the standardised bands, or if they are many, their first principal components."""
    bands = sample.values.shape[1]
    if bands <= _MOST_COMPONENTS:
        return np.eye(bands)
    pixels = np.hstack(list(Radiometry.of(sample.means).standardised(sample.means)))
    vectors = np.linalg.eigh(pixels @ pixels.T)[1][:, -_MOST_COMPONENTS:].T
    return vectors * np.sqrt(_MOST_COMPONENTS / bands)  # as large as so many bands


def _among_their_like(kept: np.ndarray, cells: np.ndarray) -> np.ndarray:
    """Not in a cell that mostly changed: there, a small difference is a weak change, not noise."""
    shares = np.bincount(cells, kept) / np.bincount(cells)
    calm = kept & (shares[cells] > _CALM)
    return calm if 2 * calm.sum() > kept.sum() else kept


def _bound(magnitudes: np.ndarray, deviations: float) -> float:
    """From their lower half, which change does not reach. To the power 2/3 they are normal."""
    low, middle = np.quantile(magnitudes, [0.16, 0.5]) ** (2 / 3)
    return float((middle + deviations * (middle - low)) ** 1.5)


def _core(sample: Neighbourhoods, axes: np.ndarray, feedback: Feedback) -> np.ndarray:
    """Which of the sample agree best, by concentration steps from several starts."""

    def closest(means: np.ndarray, members: np.ndarray) -> np.ndarray:
        radiometry = Radiometry.of(members)
        own, every = (np.subtract(*axes @ radiometry.standardised(m)) for m in (members, means))
        distances = np.square(whitening(own, _LEAST_NOISE) @ every).sum(axis=0)
        return distances <= np.quantile(distances, _CORE)

    def disagreement(members: np.ndarray) -> float:
        return float(np.log(1.01 - np.abs(Radiometry.of(members).correlations)).sum())

    few = sample.take(np.arange(len(sample)) % (len(sample) // _CORE_PIXELS + 1) == 0)
    cores = []
    for kept in feedback.each(_starts(few)):
        for _ in range(_CORE_STEPS):
            kept = closest(few.means, few.means[..., kept])
        cores.append(few.means[..., kept])
    return closest(sample.means, min(cores, key=disagreement))


def _starts(sample: Neighbourhoods) -> Iterator[np.ndarray]:
    """All, and halves by place and by brightening: a large change spares one of them."""
    yield np.ones(len(sample), bool)
    before, after = Radiometry.of(sample.means).standardised(sample.means)
    for measure in (*sample.places, (after - before).sum(axis=0)):
        yield measure <= np.median(measure)
        yield measure >= np.median(measure)
