"""Fails on import unless numba can compile, or load what it compiled."""

from numba import njit


@njit(cache=True)
def _same(number: int) -> int:
    return number


_same(1)
