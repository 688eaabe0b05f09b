"""What else held-out pixels tell: which ROIs look mislabelled, and what position alone gives."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..classes.legend import LandClass
from ..statistics.lloyd import nearest

_MOST_OWN = 0.1  # the mean probability of an ROI's label
_LEAST_OTHER = 0.7  # the mean probability of the class that it looks like
_PLACES = 2000


class Suspect(NamedTuple):
    label: LandClass
    looks_like: LandClass
    feature_id: int | None  # None for a patch of a training raster
    place: tuple[float, float]  # map coordinates of one of its pixels


class HeldOutChances:
    """For each tested pixel: the probability of its label, and its likeliest class with its own."""

    def __init__(self, labels: np.ndarray) -> None:
        self._labels, self._likeliest = labels, np.full(len(labels), -1)
        self._own, self._top = np.zeros((2, len(labels)))

    def record(self, pixels: np.ndarray, probabilities: np.ndarray) -> None:
        self._own[pixels] = probabilities[self._labels[pixels], np.arange(len(pixels))]
        self._likeliest[pixels] = probabilities.argmax(axis=0)
        self._top[pixels] = probabilities.max(axis=0)

    def suspects(
        self, rois: np.ndarray, ids: Sequence[int], classes: Sequence[LandClass], places: np.ndarray
    ) -> list[Suspect]:
        """The most suspect first. `ids` are those of the `rois` (n,), if they have any."""
        tested = np.flatnonzero(self._likeliest >= 0)
        keys = rois[tested] * len(classes) + self._labels[tested]
        members = np.unique(keys, return_inverse=True)[1]
        own = np.bincount(members, self._own[tested]) / np.bincount(members)
        found = []
        for roi in np.argsort(own, kind="stable")[: np.count_nonzero(own < _MOST_OWN)]:
            pixels = tested[members == roi]
            others = np.bincount(self._likeliest[pixels], self._top[pixels]) / len(pixels)
            if others.max() >= _LEAST_OTHER:
                middle = pixels[len(pixels) // 2]
                pair = classes[self._labels[middle]], classes[int(others.argmax())]
                x, y = places[middle].tolist()
                found.append(Suspect(*pair, ids[rois[middle]] if ids else None, (x, y)))
        return found


def right_by_position(
    places: np.ndarray, labels: np.ndarray, trains: np.ndarray, tests: np.ndarray
) -> float:
    """The share of the `tests` that have the class of the nearest of the `trains`."""
    places = places - places.mean(axis=0)
    known, asked = (np.flatnonzero(each)[:: each.sum() // _PLACES + 1] for each in (trains, tests))
    return float(np.mean(labels[known[nearest(places[asked], places[known])[0]]] == labels[asked]))
