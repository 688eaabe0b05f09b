"""How suspect each ROI's label is, going by the other ROIs alone."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..feedback import Feedback
from ..legend import LandClass
from ..linking import components
from ..samples import LabelledPixels

_VOTING_PIXELS = 8192
_VOTERS = 8
_CHUNK = 256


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


def pixels_per_roi(roi_count: int) -> int:
    return int(np.clip(_VOTING_PIXELS // roi_count, 1, 64))


def class_votes(pixels: LabelledPixels, class_of: np.ndarray, feedback: Feedback) -> np.ndarray:
    """(ROIs, classes): each ROI's share of the votes of the others. `pixels.labels` are ROIs.

    Each of a pixel's nearest ROIs has one vote, however large it is, so that one wrong ROI cannot
    distort a class as it would a mean or a covariance.
    """
    pixels = pixels.take(np.lexsort((pixels.places, pixels.labels)))
    # A pixel under two ROIs of one class counts once.
    keys = np.column_stack([pixels.places, class_of[pixels.labels]])
    distinct = np.sort(np.unique(keys, axis=0, return_index=True)[1])
    centre, spread = (f(pixels.values[:, distinct], axis=1) for f in (np.mean, np.std))
    points = (pixels.values.T - centre) / np.where(spread > 0, spread, 1)
    rois, votes = pixels.labels, np.zeros((len(class_of), class_of.max() + 1))
    voting = distinct[_voting(pixels.take(distinct), class_of)]
    voters, starts = np.unique(rois[voting], return_index=True)
    if len(voters) < 2:
        return votes
    examples, copies = points[voting], _copies(pixels, class_of)
    lengths, count = np.square(examples).sum(axis=1), min(_VOTERS, len(voters) - 1)
    for start in range(0, len(points), _CHUNK):
        feedback.stop_if_cancelled()
        feedback.progress(start / len(points))
        chunk, own = points[start : start + _CHUNK], rois[start : start + _CHUNK, None]
        squares = np.minimum.reduceat(lengths - 2 * chunk @ examples.T, starts, axis=1)
        squares += np.square(chunk).sum(axis=1, keepdims=True)
        squares[copies[own] == copies[voters]] = np.inf
        nearest = np.argpartition(squares, count - 1, axis=1)[:, :count]
        weights = (np.take_along_axis(squares, nearest, axis=1).clip(0) + 1e-3) ** -1.5
        weights /= np.maximum(weights.sum(axis=1, keepdims=True), 1e-300)
        np.add.at(votes, (own, class_of[voters[nearest]]), weights)
    return votes / np.maximum(votes.sum(axis=1, keepdims=True), 1)


def _copies(pixels: LabelledPixels, class_of: np.ndarray) -> np.ndarray:
    """A number that ROIs of one class have in common if they share pixels."""
    order = np.lexsort((class_of[pixels.labels], pixels.places))
    first, second = pixels.labels[order[:-1]], pixels.labels[order[1:]]
    same = (np.diff(pixels.places[order]) == 0) & (class_of[first] == class_of[second])
    return components(len(class_of), first[same], second[same])


def _voting(pixels: LabelledPixels, class_of: np.ndarray) -> np.ndarray:
    """All of the pixels, unless there are so many ROIs that each class must be sampled."""
    everything = np.arange(len(pixels.labels))
    if len(everything) <= _VOTING_PIXELS:
        return everything
    by_class = LabelledPixels(everything[None], class_of[pixels.labels], pixels.places)
    return by_class.capped(_VOTING_PIXELS // len(np.unique(by_class.labels)), 0).values[0]
