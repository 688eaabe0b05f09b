"""Small steps on arrays: division in which NaN stands for undefined, and a quick argmin."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike


def ratio(part: ArrayLike, whole: ArrayLike) -> np.ndarray:
    return np.asarray(part) / np.where(np.asarray(whole) > 0, whole, np.nan)


def index_type(classes: int) -> type[np.integer]:
    return np.uint8 if classes < 255 else np.uint16


def first_equal(scores: np.ndarray, best: np.ndarray) -> np.ndarray:
    """The first row of `scores` (classes, n) that has `best`. `argmin` is several times slower."""
    classes = len(scores)
    countdown = np.arange(classes, 0, -1, dtype=index_type(classes))[:, None]
    # Overflowed scores equal nothing, and must still give a class.
    return np.minimum(classes - ((scores == best) * countdown).max(axis=0), classes - 1)


def ranks_by_label(labels: np.ndarray, keys: np.ndarray) -> np.ndarray:
    """Each item's place, from 0, among those of its label in the order of their `keys`."""
    order, ranks = np.lexsort((keys, labels)), np.empty(len(labels), int)
    ranks[order] = np.arange(len(labels)) - np.searchsorted(labels[order], labels[order])
    return ranks
