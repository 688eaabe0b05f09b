"""The kinds of pixel in a scene that no ROI covers. The rule is our own: see docs/methods.md."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...common.feedback import Feedback
from ..models.training_profile import NOVEL, TrainingProfile
from ..samples import LabelledPixels
from ..statistics.lloyd import k_means, nearest

_MOST_REGIONS = 6
_LEAST_SHARE = 0.005


@dataclass(frozen=True, eq=False)
class Unexplored:
    shares: np.ndarray  # (regions,) of the scene, the largest first
    profile: TrainingProfile
    centres: np.ndarray  # (cells, size) among the profile's prototypes
    regions: np.ndarray  # (cells,) the region of each, or -1

    def regions_of(self, pixels: np.ndarray) -> np.ndarray:
        """From (bands, n) to (n,) region numbers, or -1 for a pixel in none."""
        found = np.full(pixels.shape[1], -1, np.int8)
        if len(self.shares):
            novel = self.profile.novelty(pixels) > NOVEL
            points = self.profile.whitened(pixels[:, novel])
            found[novel] = self.regions[nearest(points, self.centres)[0]]
        return found


def find_unexplored(
    scene: np.ndarray, labelled: LabelledPixels, groups: np.ndarray, feedback: Feedback
) -> Unexplored:
    """`scene` (bands, n) is a fair sample, and `groups` gives the ROI of each labelled pixel."""
    profile = TrainingProfile.of(labelled.values, labelled.labels, groups, feedback)
    scene = scene[:, :: scene.shape[1] // 8000 + 1]
    points = profile.whitened(scene[:, profile.novelty(scene) > NOVEL])
    if not len(points):
        return Unexplored(np.empty(0), profile, points, np.empty(0, int))
    centres = k_means(points, _MOST_REGIONS, np.random.default_rng(0), feedback)
    shares = np.bincount(nearest(points, centres)[0], minlength=len(centres)) / scene.shape[1]
    order = np.argsort(-shares)
    kept = shares[order] >= _LEAST_SHARE
    regions = np.where(kept, np.arange(len(order)), -1)
    return Unexplored(shares[order][kept], profile, centres[order], regions)
