"""How well probabilities agree with the pixels that are selected in a class map."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

# Probabilities (bands, n), and which of those n pixels are selected.
Pixels = tuple[np.ndarray, np.ndarray]

_LEAST_KAPPA = 0.6


def bands_of_mask(parts: Iterable[Pixels], count: int) -> list[int]:
    """Which of `count` bands win where a mask is set. Empty unless they clearly make it up."""
    wins = np.zeros((2, count))  # off the mask, and on it
    for values, chosen in parts:
        wins.flat += np.bincount(values.argmax(axis=0) + count * chosen, minlength=2 * count)
    is_own = wins[1] > wins[0]
    if not is_own.any() or not wins[:, ~is_own].any():
        return []
    masked, won = wins[1].sum() / wins.sum(), wins[:, is_own].sum() / wins.sum()
    by_chance = masked * won + (1 - masked) * (1 - won)
    kappa = (wins.max(axis=0).sum() / wins.sum() - by_chance) / (1 - by_chance)
    return np.flatnonzero(is_own).tolist() if kappa >= _LEAST_KAPPA else []


def summed_sides(parts: Iterable[Pixels]) -> tuple[np.ndarray, np.ndarray]:
    """The bands' sums off the selected pixels and on them, each ascending."""
    off, on = [np.zeros(0)], [np.zeros(0)]
    for values, chosen in parts:
        total = values.sum(axis=0)
        off.append(total[~chosen])
        on.append(total[chosen])
    return np.sort(np.concatenate(off)), np.sort(np.concatenate(on))


def area_under_roc(off: np.ndarray, on: np.ndarray) -> float:
    """Of `summed_sides`: 1 if all that are on the selected pixels are higher, and 0.5 by chance.

    Ranks also suit the classifiers whose probabilities hardly leave the prior.
    """
    below = np.searchsorted(off, on, "left") + np.searchsorted(off, on, "right")
    return float(below.mean() / (2 * len(off)))
