"""Finds the unchanged land in a sample of two dates, and learns how that land differs."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ...common.feedback import Feedback
from ..affine import AffineMap
from .detector import SIDES, Detector
from .haze import Surfaces
from .neighbourhoods import CENTRE, Neighbourhoods
from .radiometry import Radiometry

_MOST_COMPONENTS = 8  # more would hold only noise, and dilute a change
_CORE = 0.4  # the share of the sample that is taken to be unchanged at first
_CORE_PIXELS = 2000
_CORE_STEPS, _GROWING_STEPS = 8, 12
_LEAST_NOISE = 0.07  # of a band's standard deviation; a smaller difference is never change
_MIXING_RIDGE, _HAZE_RIDGE, _BLUR_RIDGE = 0.3, 3e-4, 0.1
_KEPT, _CHANGED = 2.0, 3.0  # standard deviations above the unchanged land's median
_ALWAYS_KEPT, _LOWEST_THRESHOLD = 1.2, 1.5  # in standard deviations of the noise
_WEIGHTS = np.outer([1, 2, 1], [1, 2, 1]).ravel() / 16  # as the detector smooths


@dataclass(frozen=True, eq=False)
class Fit:
    detector: Detector
    radiometry: Radiometry  # of all the bands


def fit_detector(sample: Neighbourhoods, bands: list[int], feedback: Feedback) -> Fit:
    """Only the `bands` are compared, though the detector takes them all."""
    limits = np.empty((2, *sample.values.shape[:2]))
    limits[0], limits[1] = -np.inf, np.inf
    limits[..., bands] = sample.of_bands(bands).clipping_limits()
    whole = sample.unclipped(limits)
    whole = whole.take(whole.of_bands(bands).balanced())
    sample = whole.of_bands(bands)
    axes, surfaces = _axes(sample), Surfaces.over(sample.places)
    bumps = surfaces.terms(sample.places)
    kept = _core(sample, axes, feedback)
    for step in feedback.each(range(_GROWING_STEPS)):
        # Haze comes late, or it would explain away a large change that the core still touches.
        relation = _Relation.of(sample, kept, axes, bumps, with_haze=step >= 3)
        magnitudes = relation.magnitudes(sample, bumps)
        kept = magnitudes <= max(_bound(magnitudes[kept], _KEPT), _ALWAYS_KEPT)
    threshold = max(_bound(magnitudes[kept], _CHANGED), _LOWEST_THRESHOLD)
    rows = np.zeros((2 * len(axes), *limits.shape[1:]))
    rows[..., bands] = np.vstack([relation.difference, relation.mean])
    centres = np.zeros(limits.shape[1:])
    centres[:, bands] = relation.radiometry.centres
    matrix = rows.reshape(len(rows), -1)
    projection = AffineMap(matrix, -matrix @ centres.ravel(), centres.ravel())
    limits[..., bands] = relation.radiometry.common_limits(limits[..., bands])
    blur = relation.blur(sample.take(kept), bumps[:, kept])
    detector = Detector(projection, surfaces, relation.haze, blur, limits.reshape(2, -1), threshold)
    return Fit(detector, Radiometry.of(whole.means[..., kept]))


@dataclass(frozen=True, eq=False)
class _Relation:
    """What unchanged land does. Its results are whitened: there, their covariance is 1."""

    radiometry: Radiometry
    difference: np.ndarray  # (k, 2, bands), for centred values
    mean: np.ndarray  # the same, for the mean of the dates
    haze: np.ndarray  # (k, bumps)

    @classmethod
    def of(
        cls,
        sample: Neighbourhoods,
        kept: np.ndarray,
        axes: np.ndarray,
        bumps: np.ndarray,
        with_haze: bool,
    ) -> _Relation:
        """The difference of the dates, less what their mean colour and the place explain."""
        means, size = sample.means[..., kept], len(axes)
        radiometry = Radiometry.of(means)
        before, after = axes @ radiometry.standardised(means)
        terms = np.vstack([(before + after) / 2, bumps[:, kept] * with_haze])
        ridge = np.repeat([_MIXING_RIDGE, _HAZE_RIDGE], [size, len(bumps)]) * terms.shape[1]
        slopes = np.linalg.solve(terms @ terms.T + np.diag(ridge), terms @ (after - before).T).T
        scaled = axes[:, None] / radiometry.spreads
        mean = scaled / 2
        difference = scaled * [[-1], [1]] - np.tensordot(slopes[:, :size], mean, 1)
        raw = cls(radiometry, difference, mean, slopes[:, size:])
        residuals = raw.residuals(sample, bumps)[..., kept].reshape(size, -1)
        whitening = _whitening(residuals)
        parts = (np.tensordot(whitening, part, 1) for part in (difference, mean, raw.haze))
        return cls(radiometry, *parts)

    def residuals(self, sample: Neighbourhoods, bumps: np.ndarray) -> np.ndarray:
        """(k, 9, n)"""
        centre = np.tensordot(self.difference, self.radiometry.centres)[:, None]
        return np.tensordot(self.difference, sample.values) - (centre + self.haze @ bumps)[:, None]

    def magnitudes(self, sample: Neighbourhoods, bumps: np.ndarray) -> np.ndarray:
        return _WEIGHTS @ np.sqrt(np.square(self.residuals(sample, bumps)).mean(axis=0))

    def blur(self, sample: Neighbourhoods, bumps: np.ndarray) -> np.ndarray:
        """For the detector: what another sharpness, or a slight shift, does at an edge."""
        means = np.tensordot(self.mean, sample.values)
        steps = [means[:, CENTRE + 3 * down + across] - means[:, CENTRE] for down, across in SIDES]
        terms = np.reshape(steps, (len(SIDES), -1))
        wanted = self.residuals(sample, bumps)[:, CENTRE].ravel()
        ridge = _BLUR_RIDGE * len(wanted) * np.eye(len(SIDES))
        return np.linalg.solve(terms @ terms.T + ridge, terms @ wanted)


def _axes(sample: Neighbourhoods) -> np.ndarray:
    """(k, bands): the standardised bands, or if they are many, their first principal components."""
    bands = sample.values.shape[1]
    if bands <= _MOST_COMPONENTS:
        return np.eye(bands)
    pixels = np.hstack(list(Radiometry.of(sample.means).standardised(sample.means)))
    vectors = np.linalg.eigh(pixels @ pixels.T)[1][:, -_MOST_COMPONENTS:].T
    return vectors * np.sqrt(_MOST_COMPONENTS / bands)  # as large as so many bands


def _whitening(differences: np.ndarray) -> np.ndarray:
    covariance = differences @ differences.T / differences.shape[1]
    return np.linalg.inv(np.linalg.cholesky(covariance + _LEAST_NOISE**2 * np.eye(len(covariance))))


def _bound(magnitudes: np.ndarray, deviations: float) -> float:
    """From their lower half, which change does not reach. To the power 2/3 they are normal."""
    low, middle = np.quantile(magnitudes, [0.16, 0.5]) ** (2 / 3)
    return float((middle + deviations * (middle - low)) ** 1.5)


def _core(sample: Neighbourhoods, axes: np.ndarray, feedback: Feedback) -> np.ndarray:
    """Which of the sample agree best, by concentration steps from several starts."""

    def closest(means: np.ndarray, members: np.ndarray) -> np.ndarray:
        radiometry = Radiometry.of(members)
        own, every = (np.subtract(*axes @ radiometry.standardised(m)) for m in (members, means))
        distances = np.square(_whitening(own) @ every).sum(axis=0)
        return distances <= np.quantile(distances, _CORE)

    def disagreement(members: np.ndarray) -> float:
        return float(np.log(1.01 - np.abs(Radiometry.of(members).correlations)).sum())

    few = sample.take(np.arange(0, len(sample), len(sample) // _CORE_PIXELS + 1))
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
