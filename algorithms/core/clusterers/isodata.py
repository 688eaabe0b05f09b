"""ISODATA: k-means that splits and merges clusters. Its thresholds are set from the data."""

from __future__ import annotations

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_CLUSTERS
from ..statistics.lloyd import k_means, nearest, settle, squared_distances
from .base import CentreClusterer

_ROUNDS = 12
_MAX_POINTS = 20_000
_MIN_SHARE = 0.002  # of the pixels; a smaller cluster is dissolved
_TOO_WIDE = 2.0  # times the typical spread of the first clusters
_TOO_CLOSE = 0.5  # times their typical distance
_GAP = 0.2  # a valley this low, against the peaks on both sides, divides two clusters
_SHARES = np.linspace(0.05, 0.95, 19)
_NORMAL = np.array([NormalDist().inv_cdf(share) for share in _SHARES])


@dataclass(eq=False)
class Isodata(CentreClusterer):
    method = "isodata"

    @staticmethod
    def title() -> str:
        return tr("ISODATA")

    @staticmethod
    def summary() -> str:
        return tr("starts from the given number of clusters, then splits and merges them")

    def _centres(
        self, points: np.ndarray, rng: np.random.Generator, feedback: Feedback
    ) -> np.ndarray:
        points = _without_steps(points[:: len(points) // _MAX_POINTS + 1], rng)
        centres = k_means(points, self.clusters, rng, feedback)
        first = _members(points, centres)
        widest = _TOO_WIDE * np.median([_main_axes(group)[:, 0].std() for group in first])
        closest = _TOO_CLOSE * np.median(_distances(centres).min(axis=1))
        for _ in range(_ROUNDS):
            groups = _members(points, centres)
            merged = _merged(groups, closest)
            # Wide clusters are split only up to twice the number asked for. Gaps always count.
            may_widen = len(merged) < 2 * self.clusters
            parts = [
                part for group in merged for part in _split(group, widest if may_widen else np.inf)
            ]
            parts = [part for part in parts if len(part) >= _MIN_SHARE * len(points)]
            if not 2 <= len(parts) <= MAX_CLUSTERS or len(groups) == len(merged) == len(parts):
                break
            centres, _ = settle(points, np.array([part.mean(axis=0) for part in parts]), feedback)
        return centres


def _split(group: np.ndarray, widest: float) -> list[np.ndarray]:
    """At a gap, or else in the middle if it is too wide and is not one Gaussian."""
    along = _main_axes(group)
    for values in along.T:
        if (gap := _gap_in(values)) is not None:
            return [group[values < gap], group[values >= gap]]
    if along[:, 0].std() > widest and not _is_gaussian(along):
        return [group[along[:, 0] < 0], group[along[:, 0] >= 0]]
    return [group]


def _merged(groups: list[np.ndarray], closest: float) -> list[np.ndarray]:
    """Touching clusters become one if together they are a Gaussian, or if they are very close."""
    centres = np.array([group.mean(axis=0) for group in groups])
    distances = _distances(centres)
    island, close_pairs = np.arange(len(groups)), []
    for a in range(len(groups)):
        for b in np.argsort(distances[a])[: min(4, len(groups) - 1)].tolist():
            along = np.vstack([groups[a], groups[b]]) @ (centres[a] - centres[b])
            if _gap_in(along) is None:
                island[island == island[b]] = island[a]
                if distances[a, b] < closest:
                    close_pairs.append((a, b))

    merged_into = np.arange(len(groups))
    for members in (np.flatnonzero(island == name) for name in np.unique(island)):
        whole = np.vstack([groups[index] for index in members])
        if len(members) < len(groups) and _is_gaussian(_main_axes(whole)):
            merged_into[members] = members[0]
    for a, b in close_pairs:
        if np.isin(merged_into, merged_into[[a, b]]).sum() == 2:  # each at most once in a round
            merged_into[b] = merged_into[a]
    return [
        np.vstack([groups[i] for i in np.flatnonzero(merged_into == name)])
        for name in np.unique(merged_into)
    ]


def _gap_in(values: np.ndarray) -> float | None:
    """The place of a deep valley between two well-filled sides, if there is one."""
    low, high = np.quantile(values, [0.002, 0.998])
    if len(values) < 40 or high - low < 1e-9:
        return None
    counts, edges = np.histogram(values, int(np.clip(np.sqrt(len(values)), 12, 48)), (low, high))
    heights = np.convolve(counts, [1, 2, 1], "same") / 4
    peaks = np.minimum(np.maximum.accumulate(heights), np.maximum.accumulate(heights[::-1])[::-1])
    depths = (heights + 1.5) / np.maximum(
        peaks, 1
    )  # so that chance gaps in a thin tail do not count
    deepest = int(depths.argmin())
    return float(edges[deepest : deepest + 2].mean()) if depths[deepest] < _GAP else None


def _is_gaussian(along: np.ndarray) -> bool:
    standard = along / np.maximum(along.std(axis=0), 1e-12)
    allowed = 0.22 + 2 / np.sqrt(len(along))
    return bool(np.abs(np.quantile(standard, _SHARES, axis=0).T - _NORMAL).max() < allowed)


def _main_axes(group: np.ndarray) -> np.ndarray:
    """The group's points along its own widest directions, (n, up to 3)."""
    centred = group - group.mean(axis=0)
    return centred @ np.linalg.eigh(centred.T @ centred)[1][:, ::-1][:, :3]


def _members(points: np.ndarray, centres: np.ndarray) -> list[np.ndarray]:
    labels = nearest(points, centres)[0]
    return [points[labels == label] for label in np.unique(labels)]


def _distances(centres: np.ndarray) -> np.ndarray:
    return np.sqrt(squared_distances(centres, centres)) + np.diag(np.full(len(centres), np.inf))


def _without_steps(points: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Whole numbers are spread over their step, or the gaps between them would split clusters."""
    gaps = (np.diff(np.unique(band)) for band in points.T)
    steps = np.array([gap.min() if len(gap) > 8 else 0 for gap in gaps])
    return points + rng.uniform(-0.5, 0.5, points.shape) * steps
