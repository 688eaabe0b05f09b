"""Which labelled pixels are held out together, and in which round."""

from __future__ import annotations

import numpy as np

from ..samples import random_keys

NEVER_TESTED = -1
PROTOCOL_PIXELS = 200
_BLOCKS_ACROSS = 8


def assign_folds(groups: np.ndarray, labels: np.ndarray, folds: int, seed: int) -> np.ndarray:
    """Each pixel's fold. Groups stay whole, and each class is spread as evenly as they allow.

    A pixel is NEVER_TESTED if its group is negative, or its fold would take all of its class.
    """
    testable = np.flatnonzero(groups >= 0)
    _, first, members = np.unique(groups[testable], return_index=True, return_inverse=True)
    classes = int(labels.max()) + 1
    cells, counts = np.unique(members * classes + labels[testable], return_counts=True)
    starts = np.searchsorted(cells // classes, np.arange(len(first) + 1))
    totals = np.bincount(labels)
    load = np.zeros((folds, classes))
    fold_of = np.zeros(len(first), int)
    # The keys follow a group's first pixel, so that the order of the features does not matter.
    for group in np.lexsort((random_keys(first, seed), -np.bincount(members))).tolist():
        own = slice(starts[group], starts[group + 1])
        present = cells[own] % classes
        shares = counts[own] / totals[present]
        fold_of[group] = np.argmin(load[:, present] @ shares + 1e-12 * load.sum(axis=1))
        load[fold_of[group], present] += shares
    assigned = np.full(len(labels), NEVER_TESTED)
    assigned[testable] = fold_of[members]
    assigned[(load > 1 - 1e-9).any(axis=0)[labels]] = NEVER_TESTED
    return assigned


def random_halves(
    labels: np.ndarray, testable: np.ndarray, seed: int
) -> tuple[np.ndarray, np.ndarray]:
    """Which pixels train and which test: 200 and 200 of a class, or halves of a smaller one."""
    rng = np.random.default_rng(seed)
    trains, tests = np.zeros((2, len(labels)), bool)
    for label in range(labels.max() + 1):
        members = rng.permutation(np.flatnonzero(labels == label))
        tests[members[testable[members]][: min(PROTOCOL_PIXELS, len(members) // 2)]] = True
        trains[members[~tests[members]][:PROTOCOL_PIXELS]] = True
    return trains, tests


def spatial_blocks(flat_indices: np.ndarray, width: int) -> np.ndarray:
    """The number of the square that each pixel lies in, of about 64 over all of them."""
    rows, columns = (axis - axis.min() for axis in np.divmod(flat_indices, width))
    side = int(np.sqrt((rows.max() + 1) * (columns.max() + 1)) / _BLOCKS_ACROSS) + 1
    return rows // side * (width // side + 1) + columns // side
