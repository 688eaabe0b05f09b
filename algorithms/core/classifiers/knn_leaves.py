"""The examples of `knn` in small boxes on their principal axes, for the compiled search."""

from __future__ import annotations

import numpy as np

from ...common.waiting import stop_if_thread_cancelled
from ..affine import AffineMap
from .knn_numba import LEAF, count_votes

_LEADING = 16  # axes, on which a whole leaf is measured
_BOXED = 4  # axes that bound a leaf
_HUGE = np.float32(1e30)
_PAIRS_BETWEEN_CHECKS = 2**30


class Leaves:
    def __init__(self, examples: np.ndarray, labels: np.ndarray) -> None:
        """`examples` (n, features) and their `labels` (n,)."""
        examples, self._classes = examples.astype(float), int(labels.max()) + 1
        centre = examples.mean(axis=0)
        axes = np.linalg.eigh((examples - centre).T @ (examples - centre))[1].T[::-1]
        # The kernel takes axes four at a time.
        axes = np.pad(axes, ((0, -len(axes) % 4), (0, 0)))
        self._turn = AffineMap(axes, -axes @ centre, centre)
        points = ((examples - centre) @ axes.T).astype(np.float32)
        order = np.concatenate(_split(points[:, :_BOXED], np.arange(len(points))))
        slots = np.append(order, np.full(-len(order) % LEAF, order[-1])).reshape(-1, LEAF)
        leading = np.ascontiguousarray(points[:, :_LEADING][slots].transpose(0, 2, 1))
        lows, highs = (end(leading[:, :_BOXED], axis=2).T.copy() for end in (np.min, np.max))
        leading[-1, :, (len(order) - 1) % LEAF + 1 :] = np.inf  # the slots that are left over
        rest = np.ascontiguousarray(points[slots.ravel(), _LEADING:])
        self._tables = lows, highs, leading, rest, labels[slots.ravel()].astype(np.int32)

    def votes(self, features: np.ndarray, voters: int) -> tuple[np.ndarray, np.ndarray]:
        """(classes, n), and (n,) where a tie or float32's rounding could have changed them."""
        count = features.shape[1]
        votes, is_unsure = np.zeros((count, self._classes), np.int32), np.zeros(count, bool)
        size = _PAIRS_BETWEEN_CHECKS // (len(self._tables[-1]) * len(features)) + 1
        for stretch, turned in self._turn.chunks(features):
            # What overflowed stays far from everything, and so comes back as unsure.
            points = np.fmin(turned, _HUGE, out=turned).T.copy()
            own, unsure = votes[stretch], is_unsure[stretch]
            for start in range(0, len(points), size):
                stop_if_thread_cancelled()
                part = slice(start, start + size)
                count_votes(points[part], *self._tables, voters, own[part], unsure[part])
        return votes.T.copy(), is_unsure


def _split(points: np.ndarray, members: np.ndarray) -> list[np.ndarray]:
    """Halves them along their widest axis, into full leaves and a last one."""
    if len(members) <= LEAF:
        return [members]
    own = points[members]
    members = members[np.argsort(own[:, own.var(axis=0, dtype=float).argmax()], kind="stable")]
    half = -(-len(members) // LEAF) // 2 * LEAF
    return _split(points, members[:half]) + _split(points, members[half:])
