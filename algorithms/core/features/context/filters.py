"""Filters of float32 layers (layers, height, width), in which missing pixels take no part.

Each gives only the pixels whose neighbours it has, so its result is smaller by its reach on every
side. "Sums" are layers multiplied by each pixel's weight, with that weight as the last layer.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

_TINY = 1e-12
_DIRECTIONS = 8


def at_least(layers: np.ndarray, lowest: float, out: np.ndarray | None = None) -> np.ndarray:
    """Several times as fast as `np.maximum` with a number."""
    return np.clip(layers, np.float32(lowest), np.float32(np.inf), out=out)


def cropped(layers: np.ndarray, shape: Sequence[int] | np.ndarray) -> np.ndarray:
    """The middle of `layers`, with the last two lengths of `shape`."""
    top, left = ((own - wanted) // 2 for own, wanted in zip(layers.shape[-2:], shape[-2:]))
    return layers[..., top : top + shape[-2], left : left + shape[-1]]


def trimmed(layers: np.ndarray, margin: int) -> np.ndarray:
    return cropped(layers, [side - 2 * margin for side in layers.shape[-2:]])


def stacked(*parts: np.ndarray) -> np.ndarray:
    """Over the pixels that all of them have."""
    shape = min(part.shape[-2:] for part in parts)
    return np.concatenate([cropped(part, shape) for part in parts])


def as_sums(layers: np.ndarray, weights: np.ndarray) -> np.ndarray:
    sums = np.empty((len(layers) + 1, *layers.shape[1:]), np.float32)
    sums[-1] = cropped(weights, layers.shape)
    np.multiply(layers, sums[-1], out=sums[:-1])
    return sums


def means(sums: np.ndarray) -> np.ndarray:
    return sums[:-1] * (1 / at_least(sums[-1], _TINY))


def halved(sums: np.ndarray) -> np.ndarray:
    """Over cells of 2 by 2."""
    rows = sums[..., ::2, :] + sums[..., 1::2, :]
    return (rows[..., ::2] + rows[..., 1::2]) * np.float32(0.25)


def doubled(sums: np.ndarray) -> np.ndarray:
    """Bilinear, to cells of half the size. It loses one of those on every side."""
    for axis in (-1, -2):
        first, second = _along(sums, axis, 0, -1), _along(sums, axis, 1, None)
        quarter = (second - first) * np.float32(0.25)
        shape = list(first.shape)
        shape[axis] *= 2
        sums = np.empty(shape, np.float32)
        np.add(first, quarter, out=_along(sums, axis, 0, None, 2))
        np.subtract(second, quarter, out=_along(sums, axis, 1, None, 2))
    return sums


def blurred(sums: np.ndarray, steps: Sequence[int]) -> np.ndarray:
    """Adds the neighbours at each step in turn. Steps that double make a wide blur cheaply."""
    for step in steps:
        for axis in (-2, -1):
            before, middle, after = _triple(sums, axis, step)
            sums = before + middle
            sums += after
    return sums


def blurred_within_edges(
    layers: np.ndarray,
    weights: np.ndarray,
    steps: Sequence[int],
    contrast: float,
    guide: np.ndarray | slice,
) -> np.ndarray:
    """As `blurred`, of plain layers, but a neighbour counts less the more it differs in `guide`.

    The guide is other layers, or some of these. A difference of `contrast` leaves about a third.
    """
    for step in steps:
        for axis in (-2, -1):
            own = cropped(weights, layers.shape)
            changes = _changes(layers, axis, step)
            if isinstance(guide, slice):
                edges = changes[guide]
            else:
                edges = _changes(cropped(guide, layers.shape), axis, step)
            likeness = np.einsum("lyx,lyx->yx", edges, edges)
            likeness *= np.float32(-(contrast**-2))
            # Lower, and products would be slow subnormal numbers.
            np.exp(at_least(likeness, -30, likeness), out=likeness)
            likeness *= np.minimum(_along(own, axis, 0, -step), _along(own, axis, step, None))
            changes *= likeness
            pulls = _changes(changes, axis, step)
            pulls *= 1 / (1 + _along(likeness, axis, 0, -step) + _along(likeness, axis, step, None))
            pulls += _triple(layers, axis, step)[1]
            layers = pulls
    return layers


def gradients(layers: np.ndarray, valid: np.ndarray) -> np.ndarray:
    """Each layer's mean step to its four neighbours, then three that tell the first's direction.

    Those are the gradient at twice its angle, so that opposite ones add up, and its length.
    """
    steps, slopes = [], []
    for axis, inner in ((-2, np.s_[..., 1:-1]), (-1, np.s_[..., 1:-1, :])):
        pairs = (_along(valid[inner], axis, 0, -1) & _along(valid[inner], axis, 1, None)).astype(
            np.float32
        )
        changes = _changes(layers[inner], axis, 1)
        changes *= pairs
        share = 1 / at_least(_paired(pairs, axis), 1)
        slopes.append(_paired(changes[0], axis) * share)
        steps.append(_paired(np.abs(changes, out=changes), axis) * share)
    down, across = slopes
    length = np.sqrt(down * down + across * across) + _TINY
    direction = (across * across - down * down) / length, 2 * across * down / length, length
    return np.concatenate([steps[0] + steps[1], direction])


def along_lines(sums: np.ndarray, reach: int, step: int) -> np.ndarray:
    """Of the straight line through each pixel that varies least, as a road or a furrow does.

    Gives each layer's mean on it, the log of their variance, and how much more the others vary.
    """
    squares = np.square(sums[:-1]).sum(axis=0, keepdims=True) / at_least(sums[-1], _TINY)
    sums = np.concatenate([sums[:-1], squares, sums[-1:]])
    height, width = trimmed(sums, reach).shape[1:]
    colours = np.empty((_DIRECTIONS, len(sums) - 2, height, width), np.float32)
    variances = np.empty((_DIRECTIONS, height, width), np.float32)
    for number in range(_DIRECTIONS):
        angle, line = math.pi * number / _DIRECTIONS, np.zeros((len(sums), height, width), "f4")
        for distance in range(-reach, reach + 1, step):
            y, x = (reach + round(distance * part(angle)) for part in (math.sin, math.cos))
            line += sums[:, y : y + height, x : x + width]
        found = means(line)
        colours[number] = found[:-1]
        variances[number] = at_least(found[-1] - np.square(found[:-1]).sum(axis=0), 0) + 1e-3
    # Softly, so that rounding cannot tip the choice between two lines.
    shares = np.square(np.square(np.square(variances.min(axis=0) / variances)))
    shares /= shares.sum(axis=0)
    logs = np.log(variances)
    least = logs.min(axis=0)
    colour = np.einsum("dlyx,dyx->lyx", colours, shares)
    return np.concatenate([colour, [least, logs.mean(axis=0) - least]])


def _along(
    layers: np.ndarray, axis: int, start: int, stop: int | None, step: int = 1
) -> np.ndarray:
    return layers[..., start:stop:step] if axis == -1 else layers[..., start:stop:step, :]


def _triple(layers: np.ndarray, axis: int, step: int) -> list[np.ndarray]:
    ends = ((0, -2 * step), (step, -step), (2 * step, None))
    return [_along(layers, axis, start, stop) for start, stop in ends]


def _changes(layers: np.ndarray, axis: int, step: int) -> np.ndarray:
    return _along(layers, axis, step, None) - _along(layers, axis, 0, -step)


def _paired(layers: np.ndarray, axis: int) -> np.ndarray:
    return _along(layers, axis, 1, None) + _along(layers, axis, 0, -1)
