"""A forest's votes, with one bit for each pixel.

A set of pixels is a row of 64-bit words. A table holds, for every distinct test of the forest, the
pixels that pass it. A node then splits a whole set with an AND, and a branch that no pixel takes
is skipped. Votes are counted in binary, with a row of words for each digit.
"""

import numpy as np
from numba import njit

Mixed = tuple[np.ndarray, np.ndarray, np.ndarray]  # where each leaf starts, classes and shares

_ONE = np.uint64(1)
_DIGITS = 11  # enough for the limit on trees

_kernel = njit(nogil=True, cache=True)


@_kernel
def _fill_table(
    features: np.ndarray,
    first: int,
    count: int,
    cuts: np.ndarray,
    starts: np.ndarray,
    table: np.ndarray,
) -> None:
    """Each pixel is put in the row of the lowest cut that it passes, and inherited upwards."""
    table[:] = 0
    ranks = np.empty(count, np.uint32)
    for feature in range(len(features)):
        values = features[feature, first : first + count]
        start = starts[feature]
        length = starts[feature + 1] - starts[feature]
        ranks[:] = start
        while length > 1:  # a binary search without branches, for all pixels in step
            half = np.uint32(length // 2)
            for pixel in range(count):
                ranks[pixel] += half * np.uint32(
                    cuts[ranks[pixel] + half - np.uint32(1)] < values[pixel]
                )
            length -= half
        for pixel in range(count):
            table[ranks[pixel], pixel >> 6] |= _ONE << np.uint64(pixel & 63)
        for row in range(start + 1, starts[feature + 1]):
            below, current = table[row - 1], table[row]
            for word in range(len(current)):
                current[word] |= below[word]


@_kernel
def _share_out(pixels: np.ndarray, mixed: Mixed, leaf: int, first: int, votes: np.ndarray) -> None:
    starts, classes, shares = mixed
    for word in range(len(pixels)):
        bits = pixels[word]
        while bits:
            lowest = bits & (~bits + _ONE)
            bits ^= lowest
            pixel = first + 64 * word + int(np.log2(np.float64(lowest)) + 0.5)
            for entry in range(starts[leaf], starts[leaf + 1]):
                votes[classes[entry], pixel] += shares[entry]


@_kernel
def count_votes(
    features: np.ndarray,
    cuts: np.ndarray,
    starts: np.ndarray,
    roots: np.ndarray,
    rows: np.ndarray,
    following: np.ndarray,
    mixed: Mixed,
    depth: int,
    word_count: int,
    votes: np.ndarray,
) -> None:
    """Add the trees' votes for `features` (features, n) to `votes` (classes, n)."""
    classes, words = len(votes), np.uint64(word_count)
    table = np.empty((starts[-1], word_count), np.uint64)
    sets = np.empty((depth + 2, word_count), np.uint64)
    waiting = np.empty(depth + 2, np.int32)
    chosen = np.zeros((classes, word_count), np.uint64)  # by the current tree
    digits = np.empty((classes, _DIGITS, word_count), np.uint64)
    tally = np.empty(64, np.uint64)
    for first in range(0, features.shape[1], 64 * word_count):
        count = min(64 * word_count, features.shape[1] - first)
        _fill_table(features, first, count, cuts, starts, table)
        digits[:] = 0
        digit_count = 0
        for tree in range(len(roots)):
            top = np.uint64(1)
            waiting[1] = roots[tree]
            for word in range(words):
                sets[1, word] = table[starts[1] - 1, word]  # every pixel passes the last cut
            while top:
                node = waiting[top]
                target = following[node]
                if rows[node] >= 0:
                    row, above = np.uint64(rows[node]), top + _ONE
                    any_left = any_right = np.uint64(0)
                    for word in range(words):
                        here = sets[top, word]
                        left = here & table[row, word]
                        sets[above, word], sets[top, word] = left, here ^ left
                        any_left |= left
                        any_right |= here ^ left
                    waiting[top] = target if any_right else -1
                    if any_left:
                        waiting[above], top = node + 1, above
                        continue
                elif target >= 0:
                    label = np.uint64(target)
                    for word in range(words):
                        chosen[label, word] |= sets[top, word]
                    top -= _ONE
                else:
                    _share_out(sets[top], mixed, -1 - target, first, votes)
                    top -= _ONE
                while top and waiting[top] < 0:
                    top -= _ONE

            digit_count += (tree + 1) >> digit_count
            for index in range(classes):
                carry = chosen[index]
                for position in range(digit_count):
                    digit = digits[index, position]
                    for word in range(words):
                        digit[word], carry[word] = (
                            digit[word] ^ carry[word],
                            digit[word] & carry[word],
                        )

        for index in range(classes):
            for word in range((count + 63) // 64):
                tally[:] = 0
                for position in range(digit_count):
                    bits = digits[index, position, word]
                    for bit in range(64):
                        tally[bit] |= (bits >> np.uint64(bit) & _ONE) << np.uint64(position)
                counted = votes[index, first + 64 * word : first + 64 * word + 64]
                for bit in range(len(counted)):
                    counted[bit] += np.int64(tally[bit])
