"""The k nearest training pixels."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ...common.compiling import uses_compiled_twins
from ...common.errors import UserError
from ...common.i18n import tr
from ...common.limits import MAX_NEIGHBOURS
from ...common.packages import require
from ...common.waiting import stop_if_thread_cancelled
from ..bands import common_scale
from ..models.estimator import Shapes
from .base import Training
from .voting import VotingClassifier

_LARGEST = 1e30
_MAX_TREE_FEATURES = 15  # beyond this, a k-d tree visits nearly every point
_DISTANCES_AT_ONCE = 2**20
_QUERIES_AT_ONCE = 1024


@dataclass(eq=False)
class NearestNeighbours(VotingClassifier):
    method = "knn"

    neighbours: int = 5
    standardise: str = "auto"

    @staticmethod
    def title() -> str:
        return tr("Nearest neighbours")

    @staticmethod
    def summary() -> str:
        return tr("the vote of the most similar training pixels")

    def require_packages(self, fitting: bool) -> None:
        require(self.title(), "scipy")

    def array_shapes(self, features: int, classes: int) -> Shapes:
        return {
            **super().array_shapes(features, classes),
            "examples": ("n", features),
            "labels": ("n",),
        }

    def is_consistent(self) -> bool:
        if np.abs(self.arrays["examples"].astype(float)).max(initial=0) > _LARGEST:
            return False
        labels, classes = self.arrays["labels"], len(self.arrays["class_weights"])
        return (
            super().is_consistent()
            and self.neighbours in range(1, MAX_NEIGHBOURS + 1)
            and labels.dtype.kind == "i"
            and np.array_equal(np.unique(labels), np.arange(classes))
        )

    def fit(self, training: Training) -> None:
        if not 1 <= self.neighbours <= MAX_NEIGHBOURS:
            raise UserError(tr("Choose from 1 to {limit} neighbours.").format(limit=MAX_NEIGHBOURS))
        scale = common_scale(training.pixels, self.standardise, training.feedback)
        examples = self._start_fit(training, training.pixels.mean(axis=1), 1 / scale)
        self.arrays.update(examples=examples, labels=training.labels.astype(np.int32))

    def _shares(self, features: np.ndarray) -> np.ndarray:
        sizes = np.bincount(self.arrays["labels"])
        # With more neighbours than that, the smallest class could never win.
        voters = min(int(self.neighbours), 2 * int(sizes.min()) - 1)
        if not uses_compiled_twins():
            return self._votes(features, voters) / voters
        votes, is_unsure = self._leaves.votes(features, voters)
        if is_unsure.any():  # so that ties are broken in one way, whatever is installed
            votes[:, is_unsure] = self._votes(features[:, is_unsure], voters)
        return votes / voters

    def _votes(self, features: np.ndarray, voters: int) -> np.ndarray:
        """(classes, n)."""
        labels, count = self.arrays["labels"][self._nearest(features, voters)], features.shape[1]
        cells = labels * np.int64(count) + np.arange(count)[:, None]
        size = len(self.arrays["class_weights"]) * count
        return np.bincount(cells.ravel(), minlength=size).reshape(-1, count)

    def _nearest(self, features: np.ndarray, voters: int) -> np.ndarray:
        """Indices of examples, (n, voters)."""
        examples, found = self.arrays["examples"], []
        if len(features) <= _MAX_TREE_FEATURES:
            # At an infinite distance the tree finds no neighbour.
            points, size = np.nan_to_num(features.T).clip(-_LARGEST, _LARGEST), _QUERIES_AT_ONCE

            def search(part: np.ndarray) -> np.ndarray:
                return self._tree.query(part, list(range(1, voters + 1)))[1]
        else:
            points, size = features.T, _DISTANCES_AT_ONCE // len(examples) + 1
            examples, lengths = self._in_float64

            def search(part: np.ndarray) -> np.ndarray:
                return np.argpartition(lengths - part @ examples.T, voters - 1)[:, :voters].copy()

        for start in range(0, len(points), size):
            stop_if_thread_cancelled()
            found.append(search(points[start : start + size]))
        return np.concatenate(found)

    @cached_property
    def _leaves(self) -> Any:
        from .knn_leaves import Leaves

        return Leaves(self.arrays["examples"], self.arrays["labels"])

    @cached_property
    def _in_float64(self) -> tuple[np.ndarray, np.ndarray]:
        """The examples, and half of their squared lengths."""
        examples = self.arrays["examples"].astype(np.float64)
        return examples, np.square(examples).sum(axis=1) / 2

    @cached_property
    def _tree(self) -> Any:
        from scipy.spatial import KDTree

        return KDTree(self.arrays["examples"], leafsize=24, balanced_tree=False)
