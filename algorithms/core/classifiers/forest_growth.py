"""Grows a forest with scikit-learn, a few trees at a time, and keeps only their arrays."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from ...common.feedback import Feedback
from ...common.limits import MAX_MODEL_BYTES
from ...common.long_fits import Arrays

MAX_DEPTH = 5000
WORK_BETWEEN_CHECKS = 200_000  # for Cancel; about half a second of one core
_TREES_PER_CORE = 20  # in a batch, at most
_CORE_BYTES = 2**25  # of a core's trees in a batch, unless one is larger
_BATCH_BYTES = 2**29  # of the trees that grow at once, unless one is larger
_MOST_PIXEL_BYTES = 16  # that a training pixel adds to a tree of the model
_LEAST_TRIAL = 4000  # pixels


def tree_work(features: np.ndarray) -> int:
    """A split tries the root of the number of features."""
    return len(features) * math.isqrt(features.shape[1])


def grow(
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

    forest = partial(RandomForestClassifier, min_samples_leaf=min_leaf, max_depth=MAX_DEPTH - 1)
    # If each pixel that a tree draws had its own leaf. Later trees go by the earlier ones.
    size = (1.3 * len(labels) / min_leaf + 1) * _node_bytes(int(labels.max()) + 1)
    if max(size, trees * len(labels) * _MOST_PIXEL_BYTES) > MAX_MODEL_BYTES:
        guesses = feedback.each(_foreseen_bytes(forest, features, labels, trees))
        if any(guess > MAX_MODEL_BYTES for guess in guesses):
            return {}
    grown: list[Arrays] = []
    seeds = np.random.RandomState(seed)  # each tree draws its own from it
    while len(grown) < trees:
        feedback.stop_if_cancelled()
        cores = int(np.clip(_BATCH_BYTES / size, 1, cpu_count()))
        each = min(WORK_BETWEEN_CHECKS / tree_work(features), _CORE_BYTES / size, _TREES_PER_CORE)
        count = min(cores * max(int(each), 1), trees - len(grown))
        batch = forest(count, random_state=seeds, n_jobs=cores)
        grown += [_arrays(tree.tree_) for tree in batch.fit(features, labels).estimators_]
        del batch
        feedback.progress(len(grown) / trees)
        size = max(len(tree["next"]) for tree in grown) * _node_bytes(int(labels.max()) + 1)
        if sum(map(_model_bytes, grown)) / len(grown) * trees > MAX_MODEL_BYTES:
            return {}
    return _joined(grown)


def _foreseen_bytes(
    forest: Callable[..., Any], features: np.ndarray, labels: np.ndarray, trees: int
) -> Iterator[float]:
    """Of the model, or of one tree as it grows. Each guess is from four times as many pixels."""
    order, before = np.random.default_rng(0).permutation(len(labels)), 0
    for steps in range(int(math.log(len(labels) / _LEAST_TRIAL, 4)), 0, -1):
        some = order[:: 4**steps]
        tree = forest(1, random_state=0).fit(features[some], labels[some])[0].tree_
        size = max(
            tree.node_count * _node_bytes(tree.max_n_classes), trees * _model_bytes(_arrays(tree))
        )
        if before:
            yield size * min(size / before, 4) ** steps
        before = size


def _node_bytes(classes: int) -> int:
    """scikit-learn keeps the share of every class at every node."""
    return 64 + 8 * classes


def _model_bytes(tree: Arrays) -> int:
    return sum(array.nbytes for array in tree.values())


def _arrays(tree: Any) -> Arrays:
    """Those of a forest of this tree alone."""
    is_leaf, values = tree.children_left < 0, tree.value[:, 0]
    leaves, classes = np.divmod(np.flatnonzero((values > 0) & is_leaf[:, None]), values.shape[1])
    sizes, shares = np.bincount(leaves, minlength=len(values)), values[leaves, classes]
    shares /= np.bincount(leaves, shares)[leaves]
    following, is_mixed = tree.children_right.astype(np.int32), sizes > 1
    following[leaves] = classes
    following[is_mixed] = -1 - np.arange(is_mixed.sum())
    # Rounded down, a threshold divides float32 values just as the exact one does.
    threshold = tree.threshold.astype(np.float32)
    lower = np.nextafter(threshold, np.float32(-np.inf))
    return {
        "feature": np.where(is_leaf, -1, tree.feature).astype(np.int32),
        "threshold": np.where(threshold > tree.threshold, lower, threshold),
        "next": following,
        "mixed_sizes": sizes[is_mixed].astype(np.int32),
        "mixed_classes": classes[is_mixed[leaves]].astype(np.int32),
        "mixed_shares": shares[is_mixed[leaves]],
    }


def _joined(trees: list[Arrays]) -> Arrays:
    roots, mixed = [0], 0
    for tree in trees:
        tree["next"][tree["feature"] >= 0] += roots[-1]
        tree["next"][tree["next"] < 0] -= mixed
        roots.append(roots[-1] + len(tree["next"]))
        mixed += len(tree["mixed_sizes"])
    arrays = {name: np.concatenate([tree.pop(name) for tree in trees]) for name in list(trees[0])}
    return {"roots": np.array(roots[:-1], np.int32), **arrays}
