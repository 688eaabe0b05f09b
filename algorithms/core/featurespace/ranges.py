"""Which stretch of an axis is worth showing, and whether its values come in whole steps."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

_CLASS_TAIL = 0.005
_CLASS_MARGIN = 0.09
# The scene may widen an axis by this share of the classes' span at each end.
_SCENE_ALLOWANCE = 0.35


def robust_range(values: np.ndarray) -> tuple[float, float]:
    """Nearly all values, but not a far tail of cloud or a pile of saturated ones."""
    unsaturated = values[values < values.max()]
    typical = unsaturated if 2 * len(unsaturated) > len(values) else values
    lowest, low, high, highest = np.quantile(typical, [0.001, 0.1, 0.9, 0.999])
    reach = 2 * (high - low) or np.inf
    top = values.max() if values.max() - highest <= (highest - lowest) / 2 else highest
    return float(max(lowest, low - reach)), float(min(top, high + reach))


def range_around_classes(scene: np.ndarray, classes: Sequence[np.ndarray]) -> tuple[float, float]:
    """The scene's robust range, changed so that the classes fit in it and fill much of it."""
    scene_low, scene_high = robust_range(scene)
    if not classes:
        return scene_low, scene_high
    ends = np.array([np.quantile(values, [_CLASS_TAIL, 1 - _CLASS_TAIL]) for values in classes])
    low, high = float(ends.min()), float(ends.max())
    span = high - low or scene_high - scene_low
    return (
        min(low - _CLASS_MARGIN * span, max(scene_low, low - _SCENE_ALLOWANCE * span)),
        max(high + _CLASS_MARGIN * span, min(scene_high, high + _SCENE_ALLOWANCE * span)),
    )


def value_step(values: np.ndarray) -> float | None:
    """The spacing of quantised values, be they integers or scaled integers stored as floats."""
    distinct = np.unique(values)
    gaps = np.diff(distinct)
    if not len(gaps):
        return None
    if np.array_equal(gaps, np.round(gaps)):
        return float(np.gcd.reduce(gaps.astype(np.int64)))
    near = gaps[gaps < 8 * gaps.min()] / gaps.min()
    if 2 * len(near) < len(gaps) or np.abs(near - np.round(near)).max() > 0.05:
        return None
    return float(near.sum() * gaps.min() / np.round(near).sum())
