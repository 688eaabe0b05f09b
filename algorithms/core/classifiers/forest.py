"""A random forest: grown by scikit-learn, kept as arrays, and run by our own kernel."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_MODEL_BYTES, MAX_TREES
from ...common.long_fits import Arrays, fit_in_child
from ...common.packages import require
from ..models.estimator import Shapes
from .base import Training
from .voting import VotingClassifier

_WORK_BETWEEN_CHECKS = 200_000  # for Cancel; about half a second of one core
_TREES_PER_CORE = 20  # in a batch, at most
_MAX_DEPTH = 5000
_TABLE_BYTES = 2**23


@dataclass(eq=False)
class RandomForest(VotingClassifier):
    """Nodes are in depth-first order, so a left child follows its parent.

    At a leaf `feature` is -1, and `next` is its class, or if it is mixed, -1 - its row in `mixed`.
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
            "mixed": ("mixed", classes),
        }

    def is_consistent(self) -> bool:
        """The kernel checks no index, so the nodes must really be trees."""
        arrays = self.arrays
        feature, following, roots = arrays["feature"], arrays["next"], arrays["roots"]
        if any(array.dtype.kind != "i" for array in (feature, following, roots)):
            return False
        inner, leaves = np.flatnonzero(feature >= 0), following[feature < 0]
        reached = np.concatenate([roots, inner + 1, following[inner]])
        return bool(
            super().is_consistent()
            and 0 < len(roots) <= MAX_TREES
            and feature.max() < len(arrays["shift"])
            and np.array_equal(np.sort(reached), np.arange(len(feature)))
            and (following[inner] > inner).all()
            and -len(arrays["mixed"]) <= leaves.min() <= leaves.max() < arrays["mixed"].shape[1]
            and np.allclose(np.abs(arrays["mixed"]).sum(axis=1), 1)
            and (arrays["mixed"] >= 0).all()
            and self._depth() <= _MAX_DEPTH
        )

    def fit(self, training: Training) -> None:
        if not 1 <= self.trees <= MAX_TREES:
            raise UserError(tr("Choose from 1 to {limit} trees.").format(limit=MAX_TREES))
        # Trees work in float32 and overlook tiny differences, so only extreme units are changed.
        mean, spread = training.pixels.mean(axis=1), training.pixels.std(axis=1)
        is_tiny = (spread > 0) & (spread < 1e-2)
        shift = np.where(np.abs(mean) > 1e3 * spread, mean, 0)
        features = self._start_fit(training, shift, 1 / np.where(is_tiny, spread, 1))
        is_slow = _tree_work(features) > _WORK_BETWEEN_CHECKS
        trees = (partial(fit_in_child, _grow) if is_slow else _grow)(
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
        while len(level) and depth <= _MAX_DEPTH:
            inner = level[feature[level] >= 0]
            level, depth = np.concatenate([inner + 1, following[inner]]), depth + 1
        return depth

    @cached_property
    def _kernel_arguments(self) -> tuple[Any, ...]:
        """Every distinct test becomes a row of the kernel's table, in order of threshold."""
        arrays = self.arrays
        feature, threshold = arrays["feature"], arrays["threshold"].astype(np.float32)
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
            arrays["next"].astype(np.int32),
            np.ascontiguousarray(arrays["mixed"], np.float64),
            self._depth(),
            words,
        )


def _tree_work(features: np.ndarray) -> int:
    """A split tries the root of the number of features."""
    return len(features) * math.isqrt(features.shape[1])


def _grow(
    feedback: Feedback,
    features: np.ndarray,
    labels: np.ndarray,
    trees: int,
    min_leaf: int,
    seed: int,
) -> Arrays:
    """Nothing, if the forest would be too large. The batches do not change the trees."""
    from joblib import cpu_count
    from sklearn.ensemble import RandomForestClassifier

    forest = RandomForestClassifier(
        min_samples_leaf=min_leaf,
        max_depth=_MAX_DEPTH - 1,
        random_state=seed,
        warm_start=True,
        n_jobs=-1,
    )
    batch = cpu_count() * min(max(_WORK_BETWEEN_CHECKS // _tree_work(features), 1), _TREES_PER_CORE)
    node_bytes = 64 + 8 * (int(labels.max()) + 1)
    for grown in range(0, trees, batch):
        feedback.stop_if_cancelled()
        forest.set_params(n_estimators=min(grown + batch, trees)).fit(features, labels)
        feedback.progress(forest.n_estimators / trees)
        nodes = sum(tree.tree_.node_count for tree in forest.estimators_)
        if nodes / forest.n_estimators * trees * node_bytes > 4 * MAX_MODEL_BYTES:
            return {}
    return _flattened([tree.tree_ for tree in forest.estimators_])


def _flattened(trees: list[Any]) -> dict[str, np.ndarray]:
    roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])])
    is_leaf = np.concatenate([tree.children_left < 0 for tree in trees])
    following = np.concatenate([tree.children_right + root for tree, root in zip(trees, roots)])
    shares = np.concatenate([tree.value[tree.children_left < 0, 0] for tree in trees])
    shares /= shares.sum(axis=1, keepdims=True)
    is_mixed = np.count_nonzero(shares, axis=1) > 1
    following[is_leaf] = np.where(is_mixed, -np.cumsum(is_mixed), shares.argmax(axis=1))
    exact = np.concatenate([tree.threshold for tree in trees])
    # Rounded down, a threshold divides float32 values just as the exact one does.
    threshold = exact.astype(np.float32)
    threshold = np.where(threshold > exact, np.nextafter(threshold, np.float32(-np.inf)), threshold)
    feature = np.where(is_leaf, -1, np.concatenate([tree.feature for tree in trees]))
    return {
        "roots": roots.astype(np.int32),
        "feature": feature.astype(np.int32),
        "threshold": threshold,
        "next": following.astype(np.int32),
        "mixed": shares[is_mixed],
    }
