"""Drops the digits of float32 results that are only noise, which compresses slowly and badly."""

from __future__ import annotations

import numpy as np

STEPS = 2**10
_FINE_STEPS = 2**20
_MOST_DRIFT = 2 / STEPS  # of the sum of a pixel's probabilities
_CHUNK_VALUES = 2**17  # which stay in the cache


def rounded_shares(shares: np.ndarray, steps: int = STEPS) -> np.ndarray:
    """Values from 0 to 1, in place."""
    shift = np.float32(2**23 // steps)  # from where float32 has steps of just that size
    size = _CHUNK_VALUES // 4
    for start in range(0, shares.shape[-1], size):
        chunk = shares[..., start : start + size]
        chunk += shift
        chunk -= shift
    return shares


def rounded_probabilities(shares: np.ndarray) -> np.ndarray:
    """(classes, n), in place. Finer where the top class would be tied, or the sum would drift."""
    size = max(_CHUNK_VALUES // len(shares), 1024)
    for start in range(0, shares.shape[1], size):
        chunk = shares[:, start : start + size]
        coarse = rounded_shares(chunk.copy())
        top = coarse.max(axis=0)
        close = np.flatnonzero(top <= 0.5)
        tied = close[(coarse[:, close] == top[close]).sum(axis=0) > 1]
        drifted = np.flatnonzero(np.abs(coarse.sum(axis=0) - 1) > _MOST_DRIFT)
        coarse[:, drifted] = rounded_shares(chunk[:, drifted], _FINE_STEPS)
        coarse[:, tied] = chunk[:, tied]
        chunk[:] = coarse
    return shares


def rounded_within(values: np.ndarray, steps: np.ndarray) -> np.ndarray:
    """Each row, to the largest power of two within its step. A step of 0 leaves it as it is."""
    rounded = np.empty_like(values)
    for row, target, step in zip(values, rounded, steps):
        # A power of two adds no digits of its own.
        power = np.float32(2 ** np.floor(np.log2(step)) if 1e-30 < step < 1e30 else np.nan)
        with np.errstate(over="ignore"):
            np.rint(np.divide(row, power, out=target), out=target)
        target *= power
        np.copyto(target, row, where=~np.isfinite(target))
    return rounded
