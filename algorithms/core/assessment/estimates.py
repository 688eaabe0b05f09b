"""Accuracy and area from a stratified probability sample.

These are Stehman's (2014) ratio estimators. Where the strata are the map's classes, they are those
of Olofsson and others (2014).
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...common.feedback import Feedback
from ..arithmetic import ratio
from .posterior import lower_bound, spread_of

OFF_THE_MAP = -1
NOT_REACHED, UNCLEAR = -1, -2  # in place of a reference class: an empty label, and “cannot tell”
_Z = 1.96


class Estimate(NamedTuple):
    value: float
    half_width: float  # of the standard 95% interval
    low: float  # the robust 95% bounds
    high: float

    def times(self, factor: float) -> Estimate:
        return Estimate(*(figure * factor for figure in self))


UNDEFINED = Estimate(np.nan, np.nan, np.nan, np.nan)


class Stratum(NamedTuple):
    name: str
    size: float  # hectares, or pixels where the ground size is unknown
    pixels: int
    labelled: int = 0
    unlabelled: int = 0
    outside: int = 0  # points that are off the map or outside the area
    cannot_tell: int = 0  # those of the unlabelled points that were looked at


@dataclass(frozen=True, eq=False)
class ProbabilitySample:
    """The labelled points, and those off the map."""

    strata: list[Stratum]
    stratum_of: np.ndarray  # (n,) indices into `strata`
    mapped: np.ndarray  # (n,) class indices, or OFF_THE_MAP
    reference: np.ndarray  # (n,) class indices


@dataclass(frozen=True, eq=False)
class Estimates:
    strata: list[Stratum]
    overall: Estimate
    users: list[Estimate]
    producers: list[Estimate]
    areas: list[Estimate]  # in the strata's unit
    shares: np.ndarray  # the error matrix, in shares of the mapped area
    extremes: tuple[float, float]  # overall, if every unlabelled point were wrong, or right


def estimate(sample: ProbabilitySample, class_count: int, feedback: Feedback) -> Estimates:
    estimator = _RatioEstimator(sample, class_count)
    on_map, right = sample.mapped != OFF_THE_MAP, sample.mapped == sample.reference
    anywhere = np.ones(len(sample.strata), bool)
    total = float(estimator.sizes.sum())
    users, producers, areas = [], [], []
    # (classes, strata): the points that are mapped as each class, truly of it, and both.
    tables = [
        estimator.count_by(classes, chosen)
        for classes, chosen in (
            (sample.mapped, on_map),
            (sample.reference, on_map),
            (sample.mapped, on_map & right),
        )
    ]
    on_land, unseen = estimator.count(on_map), estimator.points == 0
    for mapped, true, both in feedback.each(zip(*tables)):
        holds_it, holds_others = mapped > 0, on_land > mapped
        users.append(estimator.share(both, mapped - both, holds_it, holds_it))
        producers.append(
            estimator.share(both, true - both, holds_it | unseen, holds_others | unseen)
        )
        areas.append(
            estimator.share(true, estimator.points - true, anywhere, anywhere).times(total)
        )

    weights = (estimator.sizes / np.maximum(estimator.points, 1))[sample.stratum_of]
    cells = np.bincount(
        (sample.mapped * class_count + sample.reference)[on_map], weights[on_map], class_count**2
    )
    shares = ratio(cells, cells.sum() * estimator.points.all()).reshape(class_count, class_count)
    overall = estimator.share(
        estimator.count(right), estimator.count(on_map & ~right), anywhere, anywhere
    )
    extremes = _extremes(sample.strata, estimator.count(right & on_map))
    return Estimates(sample.strata, overall, users, producers, areas, shares, extremes)


def _extremes(strata: list[Stratum], right: np.ndarray) -> tuple[float, float]:
    """`right` counts each stratum's points at which the map is right."""
    sizes, labelled, unlabelled, outside = np.array(
        [(s.size, s.labelled, s.unlabelled, s.outside) for s in strata]
    ).T
    # A stratum with no point at all is as unknown as one with a single unlabelled point.
    unlabelled[labelled + unlabelled + outside == 0] = 1
    weights = sizes / (labelled + unlabelled + outside)
    land = weights @ (labelled + unlabelled)
    return float(weights @ right / land), float(weights @ (right + unlabelled) / land)


class _RatioEstimator:
    def __init__(self, sample: ProbabilitySample, class_count: int) -> None:
        self._stratum_of, self._class_count = sample.stratum_of, class_count
        self.sizes = np.array([stratum.size for stratum in sample.strata])
        self.points = np.bincount(sample.stratum_of, minlength=len(self.sizes))
        # One point leaves the variance unknown, unless it is all there is of the stratum.
        is_whole = np.array([stratum.pixels == 1 for stratum in sample.strata])
        self._freedom = np.where(is_whole, np.maximum(self.points - 1, 1), self.points - 1)
        self._draws = int(np.clip(400_000 // (len(self.sizes) * class_count), 2000, 10_000))

    def count(self, chosen: np.ndarray) -> np.ndarray:
        return np.bincount(self._stratum_of[chosen], minlength=len(self.sizes))

    def count_by(self, classes: np.ndarray, chosen: np.ndarray) -> np.ndarray:
        shape = self._class_count, len(self.sizes)
        cells = np.ravel_multi_index((classes[chosen], self._stratum_of[chosen]), shape)
        return np.bincount(cells, minlength=shape[0] * shape[1]).reshape(shape)

    def share(
        self, hits: np.ndarray, misses: np.ndarray, may_hit: np.ndarray, may_miss: np.ndarray
    ) -> Estimate:
        """The area of the hits over that of hits and misses.

        The first two count points by stratum. The others mark the strata in which each could occur.
        """
        if not (hits.any() or misses.any()):
            return UNDEFINED
        active = may_hit | may_miss
        low = self._lower_bound(hits, misses, may_miss, active)
        high = 1 - self._lower_bound(misses, hits, may_hit, active)
        sizes, points = self.sizes[active], self.points[active]
        hit_share, miss_share = ratio(hits[active], points), ratio(misses[active], points)
        whole = sizes @ (hit_share + miss_share)
        value = float(sizes @ hit_share / whole)
        spread = spread_of(value, hit_share, miss_share)
        error = np.sqrt(sizes**2 @ ratio(spread, self._freedom[active])) / whole
        return Estimate(value, _Z * float(error), np.fmin(low, value), np.fmax(high, value))

    def _lower_bound(
        self, hits: np.ndarray, misses: np.ndarray, may_miss: np.ndarray, active: np.ndarray
    ) -> float:
        """From a Jeffreys posterior in each stratum, which allows for misses that were not seen.

        What was never seen gets its half count only where that widens the interval.
        """
        if not hits.any():
            return 0.0
        others = self.points - hits - misses
        shapes = np.array(
            [hits + (hits > 0) / 2, misses + may_miss / 2, others + (others > 0) / 2]
        )[:, active]
        return lower_bound(self.sizes[active], shapes, self._draws)
