"""The error matrix and the figures counted from it. NaN means undefined."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arithmetic import ratio
from ..classes.legend import LandClass


@dataclass(frozen=True, eq=False)
class ErrorMatrix:
    classes: tuple[LandClass, ...]
    counts: np.ndarray  # rows are map classes, and columns reference classes
    untested: tuple[int, ...] = ()  # classes kept out of the reference, so never found to be right

    @classmethod
    def of(
        cls, classes: tuple[LandClass, ...], mapped: np.ndarray, reference: np.ndarray
    ) -> ErrorMatrix:
        size = len(classes)
        cells = np.bincount(mapped.astype(np.int64) * size + reference, minlength=size**2)
        return cls(classes, cells.reshape(size, size))

    @property
    def total(self) -> int:
        return int(self.counts.sum())

    @property
    def mapped(self) -> np.ndarray:
        return self.counts.sum(axis=1)

    @property
    def reference(self) -> np.ndarray:
        return self.counts.sum(axis=0)

    @property
    def overall(self) -> float:
        return float(ratio(self.counts.trace(), self.total))

    @property
    def users(self) -> np.ndarray:
        return ratio(self._right, self.mapped)

    @property
    def producers(self) -> np.ndarray:
        return ratio(self.counts.diagonal(), self.reference)

    @property
    def f1(self) -> np.ndarray:
        return ratio(2 * self._right, self.mapped + self.reference)

    @property
    def _right(self) -> np.ndarray:
        right = self.counts.diagonal().astype(float)
        right[list(self.untested)] = np.nan
        return right

    @property
    def kappa(self) -> float:
        chance = ratio(self.mapped, self.total) @ ratio(self.reference, self.total)
        return float(ratio(self.overall - chance, 1 - chance))

    @property
    def quantity_disagreement(self) -> float:
        return float(ratio(np.abs(self.mapped - self.reference).sum(), 2 * self.total))

    @property
    def allocation_disagreement(self) -> float:
        swappable = np.minimum(self.mapped, self.reference) - self.counts.diagonal()
        return float(ratio(swappable.sum(), self.total))

    def worst_confusion(self) -> tuple[LandClass, LandClass, int] | None:
        """The largest cell off the diagonal: its map class, reference class and count."""
        errors = self.counts - np.diag(self.counts.diagonal())
        row, column = divmod(int(errors.argmax()), len(errors))
        return (self.classes[row], self.classes[column], errors.max()) if errors.any() else None
