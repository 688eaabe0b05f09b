"""The ROIs as the diagnosis sees them: each is one observation, however many pixels it has."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..arithmetic import ranks_by_label
from ..assessment.folds import NEVER_TESTED, assign_folds
from ..samples import LabelledPixels, random_keys
from ..statistics.lloyd import sums_by_label

_PIXELS = 4000  # of all ROIs together
_MOST_OF_AN_ROI = 16
_LEAST_OF_A_CLASS = 24  # ROIs, where there are too many for each to have a pixel
_FOLDS = 10


class RoiSample(NamedTuple):
    """ROIs that are held out as one count as one, and so does a training raster's patch."""

    members: np.ndarray  # (n,) each labelled pixel's ROI
    labels: np.ndarray  # (ROIs,) class indices
    may_test: np.ndarray  # (ROIs,)
    chosen: np.ndarray  # (m,) a few of each ROI's labelled pixels
    folds: np.ndarray  # (m,) of those, or NEVER_TESTED

    @classmethod
    def of(
        cls, pixels: LabelledPixels, groups: np.ndarray, positions: np.ndarray | None
    ) -> RoiSample:
        """`groups` and `positions` (n,) are those of a holdout."""
        apart = groups if positions is None else np.where(groups < 0, -1 - positions, groups)
        keys = apart * (pixels.labels.max() + 1) + pixels.labels
        _, first, members = np.unique(keys, return_index=True, return_inverse=True)
        labels, shuffled = pixels.labels[first].astype(int), random_keys(pixels.flat_indices, 0)
        each = np.clip(_PIXELS // len(first), 1, _MOST_OF_AN_ROI)
        is_kept = ranks_by_label(labels, shuffled[first]) < _quota(np.bincount(labels))
        chosen = np.flatnonzero(is_kept[members] & (ranks_by_label(members, shuffled) < each))
        folds = assign_folds(groups[chosen], labels[members[chosen]], _FOLDS, 0)
        return cls(members, labels, groups[first] != NEVER_TESTED, chosen, folds)

    @property
    def rois(self) -> np.ndarray:
        """(m,) of the chosen pixels."""
        return self.members[self.chosen]

    @property
    def class_count(self) -> int:
        return int(self.labels.max()) + 1

    @property
    def counts(self) -> np.ndarray:
        """(classes,) ROIs that may test."""
        return np.bincount(self.labels[self.may_test], minlength=self.class_count)

    @property
    def is_tested(self) -> np.ndarray:
        """(ROIs,)"""
        return np.bincount(self.rois[self.folds >= 0], minlength=len(self.labels)) > 0

    def roi_means(self, values: np.ndarray) -> np.ndarray:
        """From (k, m) at the chosen pixels to (ROIs, k), with 0 where none was chosen."""
        return means_by_label(values.T, self.rois, len(self.labels))

    def class_means(self, values: np.ndarray) -> np.ndarray:
        """From (k, m) to (classes, k), over the tested ROIs, with 0 where there is none."""
        tested = self.is_tested
        return means_by_label(self.roi_means(values)[tested], self.labels[tested], self.class_count)


def means_by_label(points: np.ndarray, labels: np.ndarray, count: int) -> np.ndarray:
    """From (n, k) to (count, k), with 0 for a label that has no point."""
    sums, sizes = sums_by_label(points, labels, count)
    return sums / np.maximum(sizes, 1)[:, None]


def _quota(counts: np.ndarray) -> int:
    """The most ROIs of a class that get a pixel."""
    if counts.sum() <= 2 * _PIXELS:
        return int(counts.max())
    return max(2 * _PIXELS // len(counts), _LEAST_OF_A_CLASS)
