"""The kinds of pixel in a scene that no ROI covers. The rule is our own: see docs/methods.md."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from ...common.blas import single_threaded_blas
from ...common.feedback import Feedback
from ..models.training_profile import NOVEL, TrainingProfile
from ..samples import LabelledPixels
from ..statistics.lloyd import k_means, nearest

_MOST_REGIONS = 6
_LEAST_SHARE = 0.005
_JUDGED_PIXELS, _CLUSTERED_PIXELS = 16_000, 1500
_CELLS = 20
_FRINGE = 1.25  # reaches from a prototype. A cell with its centre nearer is the tail of a class
_APART = 1.8  # the two halves of one even spread have a separation of √3
_FARTHEST = 1000  # reaches, along any axis. It keeps a freak from overflowing
_CHUNK_VALUES = 2**19


@dataclass(frozen=True, eq=False)
class Unexplored:
    shares: np.ndarray  # (regions,) of the scene, the largest first
    profile: TrainingProfile
    centres: np.ndarray  # (cells, size) of the novel pixels, among the profile's prototypes
    regions: np.ndarray  # (cells,) the region of each, or -1

    def regions_of(self, pixels: np.ndarray) -> np.ndarray:
        """From (bands, n) to (n,) region numbers. It is -1 in and just around what ROIs cover."""
        found = np.full(pixels.shape[1], -1, np.int8)
        if len(self.shares):
            step = _CHUNK_VALUES // (len(pixels) + _CELLS)
            for start in range(0, len(found), step):
                novel, points = _novel(self.profile, pixels[:, start : start + step])
                found[start + novel] = self.regions[nearest(points, self.centres)[0]]
        return found


@single_threaded_blas()
def find_unexplored(
    scene: np.ndarray, labelled: LabelledPixels, groups: np.ndarray, feedback: Feedback
) -> Unexplored:
    """`scene` (bands, n) is a fair sample, and `groups` gives the ROI of each labelled pixel."""
    profile = TrainingProfile.of(labelled.values, labelled.labels, groups, feedback)
    rng = np.random.default_rng(0)
    scene = scene[:, rng.permutation(scene.shape[1])[:_JUDGED_PIXELS]]
    points = _novel(profile, scene)[1]
    if not len(points):
        return Unexplored(np.empty(0), profile, points, np.empty(0, int))
    some, prototypes = points[:_CLUSTERED_PIXELS], profile.arrays["points"]
    centres = k_means(some, _CELLS, rng, feedback)
    kinds = _kinds(some, nearest(some, centres)[0], prototypes)
    sizes = np.bincount(nearest(points, centres)[0], minlength=len(centres)) / scene.shape[1]
    # Chance leaves a few pixels just out of reach, so a region so near must be larger.
    telling = sizes * (np.sqrt(nearest(centres, prototypes)[1]) - 1).clip(0, 1)
    kinds = [kind for kind in kinds if telling[kind].sum() >= _LEAST_SHARE]
    kinds = sorted(kinds, key=lambda kind: -sizes[kind].sum())[:_MOST_REGIONS]
    regions = np.full(len(centres), -1)
    for number, kind in enumerate(kinds):
        regions[kind] = number
    return Unexplored(np.array([sizes[kind].sum() for kind in kinds]), profile, centres, regions)


def _novel(profile: TrainingProfile, pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Which of `pixels` (bands, n) are novel, and where those lie among the prototypes."""
    novel = np.flatnonzero(profile.novelty(pixels) > NOVEL)
    with np.errstate(all="ignore"):
        points = profile.whitened(pixels[:, novel])
    return novel, np.nan_to_num(points, copy=False).clip(-_FARTHEST, _FARTHEST)


def _kinds(points: np.ndarray, cells: np.ndarray, prototypes: np.ndarray) -> list[list[int]]:
    """The cells beyond the fringe, joined wherever no gap parts them."""

    def is_beyond(own: np.ndarray) -> bool:
        return bool(nearest(own.mean(axis=0, keepdims=True), prototypes)[1][0] > _FRINGE**2)

    members = {(cell,): points[cells == cell] for cell in np.unique(cells).tolist()}
    kinds: dict[tuple[int, ...], np.ndarray] = {
        kind: own for kind, own in members.items() if is_beyond(own)
    }
    gaps = {(a, b): _separation(kinds[a], kinds[b]) for a, b in combinations(kinds, 2)}
    while gaps and gaps.pop(pair := min(gaps, key=gaps.__getitem__)) < _APART:
        first, second = pair
        if first in kinds and second in kinds:
            both = np.vstack([kinds[first], kinds[second]])
            if is_beyond(both):  # or it would wrap round a class
                del kinds[first], kinds[second]
                gaps |= {(first + second, k): _separation(both, own) for k, own in kinds.items()}
                kinds[first + second] = both
    return [list(kind) for kind in kinds]


def _separation(first: np.ndarray, second: np.ndarray) -> float:
    """The distance between two sets' means, over the sum of their deviations along that line."""
    line = first.mean(axis=0) - second.mean(axis=0)
    return float(line @ line / ((first @ line).std() + (second @ line).std() + 1e-30))
