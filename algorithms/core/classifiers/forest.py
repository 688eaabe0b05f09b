"""A random forest: grown by scikit-learn, kept as arrays, and run by our own kernel."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np

from ...common.errors import UserError
from ...common.i18n import tr
from ...common.limits import MAX_TREES
from ...common.long_fits import fit_in_child
from ...common.packages import require
from ..models.estimator import Shapes
from .base import Training
from .forest_growth import MAX_DEPTH, WORK_BETWEEN_CHECKS, grow, tree_work
from .voting import VotingClassifier

_TABLE_BYTES = 2**23


@dataclass(eq=False)
class RandomForest(VotingClassifier):
    """Nodes are in depth-first order, so a left child follows its parent.

    At a leaf `feature` is -1, and `next` is its class, or if it is mixed, -1 - its number
    among those. Each has as many of `mixed_classes` and `mixed_shares` as `mixed_sizes` says.
    Elsewhere `next` is the right child, taken if the feature exceeds `threshold`.
    """

    method = "forest"

    trees: int = 100
    min_leaf: int = 1

    @staticmethod
    def title() -> str:
        return tr("Random forest")

    @staticmethod
    def summary() -> str:
        return tr("the vote of many decision trees, for classes of any shape")

    def require_packages(self, fitting: bool) -> None:
        require(self.title(), *(("sklearn", "numba") if fitting else ("numba",)))

    def array_shapes(self, features: int, classes: int) -> Shapes:
        nodes: Shapes = dict.fromkeys(("feature", "threshold", "next"), ("nodes",))
        return {
            **super().array_shapes(features, classes),
            **nodes,
            "roots": ("trees",),
            "mixed_sizes": ("mixed",),
            **dict.fromkeys(("mixed_classes", "mixed_shares"), ("shares",)),
        }

    def is_consistent(self) -> bool:
        """The kernel checks no index, so the nodes must really be trees."""
        arrays = self.arrays
        feature, following, roots = arrays["feature"], arrays["next"], arrays["roots"]
        sizes, classes, shares = (arrays[f"mixed_{n}"] for n in ("sizes", "classes", "shares"))
        if any(array.dtype.kind != "i" for array in (feature, following, roots, sizes, classes)):
            return False
        inner, leaves = np.flatnonzero(feature >= 0), following[feature < 0]
        reached = np.concatenate([roots, inner + 1, following[inner]])
        count = len(arrays["class_weights"])
        return bool(
            super().is_consistent()
            and 0 < len(roots) <= MAX_TREES
            and feature.max() < len(arrays["shift"])
            and np.array_equal(np.sort(reached), np.arange(len(feature)))
            and (following[inner] > inner).all()
            and -len(sizes) <= leaves.min() <= leaves.max() < count
            and ((sizes > 0) & (sizes <= count)).all()
            and sizes.sum(dtype=np.int64) == len(classes)
            and ((classes >= 0) & (classes < count) & (shares >= 0)).all()
            and np.allclose(np.bincount(np.arange(len(sizes)).repeat(sizes), shares), 1)
            and self._depth() <= MAX_DEPTH
        )

    def fit(self, training: Training) -> None:
        if not 1 <= self.trees <= MAX_TREES:
            raise UserError(tr("Choose from 1 to {limit} trees.").format(limit=MAX_TREES))
        # Trees work in float32 and overlook tiny differences, so only extreme units are changed.
        mean, spread = training.pixels.mean(axis=1), training.pixels.std(axis=1)
        is_tiny = (spread > 0) & (spread < 1e-2)
        shift = np.where(np.abs(mean) > 1e3 * spread, mean, 0)
        features = self._start_fit(training, shift, 1 / np.where(is_tiny, spread, 1))
        is_slow = tree_work(features) > WORK_BETWEEN_CHECKS
        trees = (partial(fit_in_child, grow) if is_slow else grow)(
            training.feedback,
            features=features,
            labels=training.labels,
            trees=self.trees,
            min_leaf=self.min_leaf,
            seed=training.seed,
        )
        if not trees:
            raise UserError(
                tr(
                    "The forest would be too large: use fewer trees or training pixels, "
                    "or larger leaves."
                )
            )
        self.arrays.update(trees)

    def _shares(self, features: np.ndarray) -> np.ndarray:
        from .forest_numba import count_votes

        votes = np.zeros((len(self.arrays["class_weights"]), features.shape[1]))
        count_votes(features, *self._kernel_arguments, votes)
        return votes / len(self.arrays["roots"])

    def _depth(self) -> int:
        feature, following = self.arrays["feature"], self.arrays["next"]
        level, depth = self.arrays["roots"], 0
        while len(level) and depth <= MAX_DEPTH:
            inner = level[feature[level] >= 0]
            level, depth = np.concatenate([inner + 1, following[inner]]), depth + 1
        return depth

    @cached_property
    def _kernel_arguments(self) -> tuple[Any, ...]:
        """Every distinct test becomes a row of the kernel's table, in order of threshold."""
        arrays = self.arrays
        feature, threshold = arrays["feature"], np.asarray(arrays["threshold"], np.float32)
        rows, cuts, starts = np.full(len(feature), -1, np.int32), [], [0]
        for index in range(len(arrays["shift"])):
            distinct, ranks = np.unique(threshold[feature == index], return_inverse=True)
            rows[feature == index] = starts[-1] + ranks
            cuts.append(np.append(distinct, np.float32(np.inf)))
            starts.append(starts[-1] + len(distinct) + 1)
        words = 32 if starts[-1] * 32 * 8 <= _TABLE_BYTES else 8
        return (
            np.concatenate(cuts),
            np.array(starts, np.int32),
            arrays["roots"].astype(np.int32),
            rows,
            np.asarray(arrays["next"], np.int32),
            (
                np.append(0, np.cumsum(arrays["mixed_sizes"], dtype=np.int64)),
                np.asarray(arrays["mixed_classes"], np.int32),
                np.asarray(arrays["mixed_shares"], np.float64),
            ),
            self._depth(),
            words,
        )
