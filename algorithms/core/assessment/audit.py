"""How suspect each ROI's label is, going by the other ROIs alone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..classes.legend import LandClass
from ..samples import LabelledPixels, random_keys

JUDGED_PIXELS = 64  # of each ROI, however many ROIs there are
_FIRST_PIXELS = 8
_VOTING_PIXELS = 8192
_LEAST_OF_A_CLASS = 16  # voting pixels
_NEIGHBOURS = 8
_CHUNK = 32  # pixels whose distances fit in the processor's cache
_GROUP = 32

# For each ROI, the flat indices of up to JUDGED_PIXELS of its pixels, in random order.
RoiSamples = Sequence[np.ndarray]


@dataclass(frozen=True)
class Verdict:
    roi: int  # its position among the features
    label: LandClass
    pixels: int
    suspicion: float  # NaN if no other ROI has its class
    looks_like: LandClass | None

    @property
    def is_suspect(self) -> bool:
        return self.suspicion >= 0.5 and self.looks_like != self.label


def pixels_of(
    samples: RoiSamples, rois: np.ndarray, most: int = JUDGED_PIXELS
) -> tuple[np.ndarray, np.ndarray]:
    """The ROI and the flat index of the first pixels of each of `rois`."""
    parts = [samples[roi][:most] for roi in rois.tolist()]
    return np.repeat(rois, list(map(len, parts))), np.concatenate(parts)


def choose_voters(
    samples: RoiSamples, class_of: np.ndarray, seed: int
) -> tuple[np.ndarray, np.ndarray]:
    """Each voting pixel's ROI and flat index. Their limit keeps the work linear in the ROIs."""
    rois, flat_indices = pixels_of(
        samples, np.arange(len(samples)), _voting_pixels_each(len(samples))
    )
    keys = _keys(rois, flat_indices, class_of)
    chosen = np.argsort(keys, kind="stable")
    if len(chosen) > _VOTING_PIXELS:
        # Each ROI has the same chance, or the votes would change with the number of ROIs.
        keys = random_keys(
            random_keys(flat_indices[chosen], seed) + _ranks(keys[chosen]).astype("u8"), seed
        )
        classes = class_of[rois[chosen]]
        quotas = np.maximum(np.bincount(classes) * _VOTING_PIXELS // len(chosen), _LEAST_OF_A_CLASS)
        chosen = chosen[np.lexsort((keys, classes))][_ranks(classes) < quotas[classes]]
    # A pixel under two ROIs of one class counts once.
    chosen = np.sort(chosen[np.unique(keys[chosen], return_index=True)[1]])
    return rois[chosen], flat_indices[chosen]


class Voters:
    """Each of a pixel's nearest ROIs has one vote, however large it is.

    So one wrong ROI cannot distort a class, as it would a mean or a covariance. The labels of all
    pixels here are ROIs, and each ROI's pixels come together.
    """

    def __init__(self, pixels: LabelledPixels, samples: RoiSamples, class_of: np.ndarray) -> None:
        self._class_of, self._class_count = class_of, int(class_of.max()) + 1
        self._first_pixels = max(_voting_pixels_each(len(samples)), _FIRST_PIXELS)
        values = pixels.values.astype(np.float64)
        self._centre, spread = values.mean(axis=1), values.std(axis=1)
        self._spread = np.where(spread > 0, spread, 1)
        self._rois, starts, sizes = np.unique(pixels.labels, return_index=True, return_counts=True)
        # Smaller ROIs repeat a pixel, so that all have as many.
        slots = starts + np.minimum(np.arange(sizes.max())[:, None], sizes - 1)
        points = self._standardised(values)[slots.ravel()]
        self._terms = np.vstack([-2 * points.T, np.square(points).sum(axis=1)])
        rois, flat_indices = pixels_of(samples, self._rois)
        keys = _keys(rois, flat_indices, class_of)
        order = np.argsort(keys)
        self._keys, self._voter_of_key = keys[order], np.searchsorted(self._rois, rois[order])

    def shares(self, pixels: LabelledPixels) -> np.ndarray:
        """(ROIs, classes): each class's share of the votes, for the ROIs in rising order."""
        rois, own = np.unique(pixels.labels, return_inverse=True)
        votes = np.zeros((len(rois), self._class_count))
        if len(self._rois) < 2:
            return votes
        barred = self._overlapping(pixels, own)
        ranks, is_open = _ranks(own), np.ones(len(rois), bool)
        done, upto = 0, self._first_pixels
        while (chosen := np.flatnonzero(is_open[own] & (ranks >= done) & (ranks < upto))).size:
            points = self._standardised(pixels.values[:, chosen])
            for start in range(0, len(chosen), _CHUNK):
                judged = own[chosen[start : start + _CHUNK]]
                classes, weights = self._ballots(points[start : start + _CHUNK], barred[judged])
                np.add.at(votes, (judged[:, None], classes), weights)
            # More pixels would not make a suspect of an ROI that is two standard errors below 0.5.
            agreeing = votes[np.arange(len(rois)), self._class_of[rois]] / upto
            is_open &= agreeing < 0.5 + upto**-0.5
            done, upto = upto, 2 * upto
        return votes / np.maximum(votes.sum(axis=1, keepdims=True), 1)

    def _standardised(self, values: np.ndarray) -> np.ndarray:
        return (values.T - self._centre) / self._spread

    def _overlapping(self, pixels: LabelledPixels, own: np.ndarray) -> np.ndarray:
        """(ROIs, voters): which are of one class and share a pixel, as copies do."""
        keys = _keys(pixels.labels, pixels.flat_indices, self._class_of)
        first, last = self._keys.searchsorted(keys), self._keys.searchsorted(keys, "right")
        pairs = np.repeat(np.arange(len(keys)), last - first)
        overlapping = np.zeros((own.max() + 1, len(self._rois)), bool)
        overlapping[own[pairs], self._voter_of_key[first[pairs] + _ranks(pairs)]] = True
        return overlapping

    def _ballots(self, points: np.ndarray, barred: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The classes and weights of the nearest ROIs of `points`, each (points, neighbours)."""
        squares = np.column_stack([points, np.ones(len(points))]) @ self._terms
        if squares.shape[1] > len(self._rois):
            squares = squares.reshape(len(points), -1, len(self._rois)).min(axis=1)
        squares[barred] = np.inf
        nearest = _least(squares, min(_NEIGHBOURS, len(self._rois) - 1))
        squares = np.take_along_axis(squares, nearest, axis=1)
        squares += np.square(points).sum(axis=1, keepdims=True)
        weights = (squares.clip(0) + 1e-3) ** -1.5
        weights /= np.maximum(weights.sum(axis=1, keepdims=True), 1e-300)
        return self._class_of[self._rois[nearest]], weights


def _voting_pixels_each(roi_count: int) -> int:
    return int(np.clip(_VOTING_PIXELS // roi_count, 1, JUDGED_PIXELS))


def _keys(rois: np.ndarray, flat_indices: np.ndarray, class_of: np.ndarray) -> np.ndarray:
    """Equal for the same pixel in the same class."""
    return flat_indices + (class_of[rois].astype(np.int64) << 48)


def _ranks(ordered: np.ndarray) -> np.ndarray:
    """Each item's number among those equal to it."""
    return np.arange(len(ordered)) - np.searchsorted(ordered, ordered)


def _least(values: np.ndarray, count: int) -> np.ndarray:
    """(rows, count): the columns of each row's least values."""
    rows, groups = len(values), values.shape[1] // _GROUP
    if groups <= count:
        return np.argpartition(values, count - 1, axis=1)[:, :count]
    # They lie in the groups with the least minima, and minima cost far less than a partition.
    whole = groups * _GROUP
    best = _least(values[:, :whole].reshape(rows, _GROUP, groups).min(axis=1), count)
    members = (best[:, :, None] + np.arange(0, whole, groups)).reshape(rows, -1)
    columns = np.hstack([members, np.tile(np.arange(whole, values.shape[1]), (rows, 1))])
    return np.take_along_axis(columns, _least(np.take_along_axis(values, columns, 1), count), 1)
