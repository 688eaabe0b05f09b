"""Labelled pixels, and a way to cap their number that ignores the order in which they come."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .classes.legend import LandClass


@dataclass(frozen=True)
class LabelledPixels:
    values: np.ndarray  # (bands, n)
    labels: np.ndarray  # (n,) class indices
    flat_indices: np.ndarray  # (n,) row * width + column, on the whole input's grid

    def take(self, chosen: np.ndarray) -> LabelledPixels:
        return LabelledPixels(
            self.values[:, chosen], self.labels[chosen], self.flat_indices[chosen]
        )

    def capped(self, per_class: int, seed: int) -> LabelledPixels:
        """A random subset of each class.

        A pixel's chance comes from a hash of its position, so capping blocks and then their union
        gives the same pixels however the scene was divided.
        """
        counts = np.bincount(self.labels)
        if counts.max(initial=0) <= per_class:
            return self
        keys = random_keys(self.flat_indices, seed)
        keep = np.ones(len(keys), bool)
        for label in np.flatnonzero(counts > per_class):
            members = np.flatnonzero(self.labels == label)
            keep[members[np.argpartition(keys[members], per_class)[per_class:]]] = False
        return self.take(keep)


def concatenate(parts: Sequence[LabelledPixels]) -> LabelledPixels:
    return LabelledPixels(
        np.concatenate([part.values for part in parts], axis=1),
        np.concatenate([part.labels for part in parts]),
        np.concatenate([part.flat_indices for part in parts]),
    )


@dataclass(frozen=True)
class Samples:
    """The training pixels of the classes that have any, in reading order and float64."""

    pixels: LabelledPixels
    classes: tuple[LandClass, ...]
    totals: np.ndarray  # (classes,) valid labelled pixels before capping

    @classmethod
    def of(
        cls, pixels: LabelledPixels, classes: Sequence[LandClass], totals: np.ndarray
    ) -> Samples:
        """Without the classes whose `totals` are 0."""
        pixels, renumbered = pixels.take(np.argsort(pixels.flat_indices)), np.cumsum(totals > 0) - 1
        return cls(
            LabelledPixels(
                pixels.values.astype(np.float64), renumbered[pixels.labels], pixels.flat_indices
            ),
            tuple(entry for entry, total in zip(classes, totals) if total),
            totals[totals > 0],
        )

    @property
    def is_complete(self) -> bool:
        return bool(self.totals.sum() == len(self.pixels.labels))


def random_keys(flat_indices: np.ndarray, seed: int) -> np.ndarray:
    """SplitMix64's mixing function. It is one to one, so no two flat indices tie."""
    state = (flat_indices.astype(np.uint64) + np.uint64((seed << 40) + 1 & 2**64 - 1)) * np.uint64(
        0x9E3779B97F4A7C15
    )
    state = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    state = (state ^ (state >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return state ^ (state >> np.uint64(31))
