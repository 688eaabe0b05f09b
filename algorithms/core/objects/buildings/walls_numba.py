"""Cuts a ring of points into straight walls at the least cost, compiled. Points are complex."""

from functools import partial

import numpy as np
from numba import njit

FREE = 2  # a wall's kind; 0 runs along x, and 1 along y

_BITE = 0.5  # what a point inside a wall counts, as it may be a tree's doing
# A wall that is not square must be clearly so.
_FREE_PRICE = 2.0
_FREE_MISFIT = 2.5
_HOPELESS = 2  # cells of mean misfit, beyond which a wall is not worth a closer look

_kernel = partial(njit, cache=True, error_model="numpy", fastmath={"contract", "reassoc"})


@_kernel
def _misfit(loop: np.ndarray, first: int, end: int, mean: complex, along: complex) -> float:
    """How far these points lie from a wall in the direction `along`."""
    total, spread = 0.0, 0.0
    for index in range(first, end):
        spread += abs((along * (loop[index] - mean).conjugate()).imag)
    # Where the points stray inwards, the wall lies outside their mean.
    shift = spread / (end - first)
    if shift > _HOPELESS:
        return spread
    for index in range(first, end):
        outside = (along * (loop[index] - mean).conjugate()).imag - shift
        total += outside if outside > 0 else -_BITE * outside
    most = spread * (1 + _BITE) / 2
    return total if total < most else most


@_kernel
def _fill_floors(loop: np.ndarray, sums: np.ndarray, floors: np.ndarray) -> None:
    """(kinds, points in a wall, its first): what its misfit is at least.

    That is from how far its quarters lie to one side of its mean, which takes only a few steps.
    """
    for size in range(2, floors.shape[1]):
        span = np.uint64(size)  # unsigned indices let the loop be vectorised
        for first in range(np.uint64(len(loop) + 1 - size)):
            chord = loop[first + span - np.uint64(1)] - loop[first]
            whole, along_x, along_y, free = sums[first + span] - sums[first], 0.0, 0.0, 0.0
            for part in range(4):
                start, end = size * part >> 2, size * (part + 1) >> 2
                offset = sums[first + np.uint64(end)] - sums[first + np.uint64(start)]
                x = offset.real - whole.real * ((end - start) / size)
                y = offset.imag - whole.imag * ((end - start) / size)
                along_x, along_y = along_x + abs(y), along_y + abs(x)
                free += abs(x * chord.imag - y * chord.real)
            length = np.sqrt(chord.real**2 + chord.imag**2)
            # A squared wall is no fit for points that run nearly across it.
            least = 0.3 * length if length > 8 else 0.0
            floors[0, size, first] = _BITE * along_x if abs(chord.real) > least else np.inf
            floors[1, size, first] = _BITE * along_y if abs(chord.imag) > least else np.inf
            floors[FREE, size, first] = _BITE * _FREE_MISFIT * free / length


@_kernel(nogil=True)  # the others are too quick to be worth a change of thread
def _search(
    loop: np.ndarray,
    sums: np.ndarray,
    floors: np.ndarray,
    prices: np.ndarray,
    totals: np.ndarray,
    sources: np.ndarray,
) -> None:
    """Fills `totals`, and `sources` with where each one's last wall starts."""
    for last in range(1, len(loop)):
        longest = floors.shape[1] - 1 if floors.shape[1] - 1 <= last else last + 1
        for kind in range(3):
            here, price = totals[kind, last], prices[kind]
            for turn in range(1, longest + 1):
                # The wall that led to the point before goes first, as it rules out most others.
                size = last + 1 - sources[kind, last - 1, kind] if turn == 1 else turn
                if size > longest:
                    continue
                first, may_gain = np.uint64(last + 1 - size), False
                floor = floors[kind, np.uint64(size), first] + price
                for closing in range(3):
                    may_gain |= totals[3 + kind, first, closing] + floor < here[closing]
                if not may_gain:
                    continue
                along = loop[last] - loop[first]
                along = along if kind == FREE else along.real + 0j if kind == 0 else 1j * along.imag
                along *= 1 / np.sqrt(along.real**2 + along.imag**2)
                mean = (sums[last + 1] - sums[first]) * (1 / size)
                misfit = _misfit(loop, first, np.uint64(last + 1), mean, along)
                cost = price + misfit * (_FREE_MISFIT if kind == FREE else 1)
                for closing in range(3):
                    total = totals[3 + kind, first, closing] + cost
                    if total < here[closing]:
                        here[closing], sources[kind, last, closing] = total, first
        for kind in range(3):
            for before in range(3):
                for closing in range(3):
                    total = totals[before, last, closing]
                    if (before != kind or kind == FREE) and total < totals[3 + kind, last, closing]:
                        totals[3 + kind, last, closing] = total
                        sources[3 + kind, last, closing] = before


def choose_walls(loop: np.ndarray, price: float, doubt: float) -> tuple[list[int], list[int]]:
    """Where each wall starts (and the last ends), and the walls' kinds. `loop` ends at its start.

    A squared wall costs `price`, and others `doubt` times more than usual.
    The first starts at point 0.
    """
    # The least costs up to each point, by the kind of the last wall, from which the first must
    # differ. Three rows are for the kind that ends at the point, and three for that which starts.
    totals, sources = np.full((6, len(loop), 3), np.inf), np.zeros((6, len(loop), 3), np.int64)
    totals[3:, 0] = (np.inf, 0, 0), (0, np.inf, 0), (0, 0, 0)
    sums = np.zeros(len(loop) + 1, complex)
    loop.cumsum(out=sums[1:])
    floors = np.empty((3, len(loop) * 2 // 3 + 1, len(loop)))
    _fill_floors(loop, sums, floors)
    prices = np.array([price, price, price * _FREE_PRICE * doubt])
    _search(loop, sums, floors, prices, totals, sources)
    closing = int(totals[:3, -1].diagonal().argmin())
    breaks, kinds = [len(loop) - 1], [closing]
    while breaks[-1]:
        breaks.append(sources.item(kinds[-1], breaks[-1], closing))
        kinds.append(sources.item(3 + kinds[-1], breaks[-1], closing))
    return breaks[::-1], kinds[-2::-1]
