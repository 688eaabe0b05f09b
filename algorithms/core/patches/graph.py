"""The patches of one tile of a class map, and which of them share an edge."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..assessment.area_counts import UNMAPPED
from ..linking import component_numbers, roots_of


class PatchGraph(NamedTuple):
    """A tile overlaps the next ones by a column and a row, so that it sees all its neighbours."""

    classes: np.ndarray  # (patches,) indices, or UNMAPPED
    sizes: np.ndarray  # (patches,) pixels, without the overlap
    firsts: np.ndarray  # (patches,) the flat index in the tile of each one's first pixel
    pairs: np.ndarray  # (2, n) neighbours
    rim: np.ndarray  # the patch of each stretch along the top, then bottom, left and right

    @classmethod
    def of_runs(cls, classes: np.ndarray) -> tuple[PatchGraph, np.ndarray, list[int]]:
        """Each run in a row of `classes` (height, width) is a patch, until they are `joined`.

        Also the runs' lengths, and how many stretches each side of the rim has.
        """
        height, width = classes.shape
        starts = np.ones(classes.shape, bool)
        np.not_equal(classes[:, 1:], classes[:, :-1], out=starts[:, 1:])
        firsts = np.flatnonzero(starts)
        runs = (np.cumsum(starts, dtype=np.int32) - 1).reshape(height, width)
        lengths = np.diff(firsts, append=classes.size)
        sizes = lengths.copy()
        sizes[runs[:, -1]] -= 1
        sizes[runs[-1, 0] :] = 0
        contacts = np.flatnonzero(starts[:-1] | starts[1:])
        lefts = np.delete(np.arange(len(firsts)), runs[:, -1])
        ends = lefts, runs.take(contacts), lefts + 1, runs[1:].take(contacts)
        pairs = np.concatenate(ends).reshape(2, -1)
        sides = np.s_[0], np.s_[-1], np.s_[:, 0], np.s_[:, -1]
        rim = [runs[side][np.diff(classes[side], prepend=UNMAPPED - 1) != 0] for side in sides]
        graph = cls(classes.take(firsts), sizes, firsts, pairs, np.concatenate(rim))
        return graph, lengths, list(map(len, rim))

    def joined(self, least: int) -> tuple[PatchGraph, np.ndarray]:
        """With neighbours of one class made one, and the patch that each became part of.

        Patches of `least` pixels never change, so it is forgotten which of them are neighbours.
        """
        is_alike = np.equal(*self.classes.take(self.pairs))
        owners = component_numbers(len(self.classes), *self.pairs.compress(is_alike, axis=1))
        leaders = np.flatnonzero(np.diff(np.maximum.accumulate(owners), prepend=-1))
        classes, sizes = self.classes.take(leaders), np.bincount(owners, self.sizes)
        owners = owners.astype(np.int32)
        pairs = _distinct(*owners.take(self.pairs.compress(~is_alike, axis=1)))
        need = np.where(classes == UNMAPPED, -1, sizes < least).astype(np.int8)
        pairs = pairs.compress(np.add(*need.take(pairs)) > 0, axis=1)
        firsts = self.firsts.take(leaders).astype(np.int32)
        return PatchGraph(classes, sizes.astype(np.int32), firsts, pairs, owners[self.rim]), owners

    def best_neighbours(self, ranks: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each patch: the highest of its own and its neighbours' `ranks`, and whose that is."""
        best, choices = ranks.copy(), np.arange(len(ranks), dtype=np.int32)
        first, second = self.pairs.astype(np.intp)
        offers = (first, second, ranks.take(second)), (second, first, ranks.take(first))
        for patches, _, offered in offers:
            np.maximum.at(best, patches, offered)
        for patches, others, offered in offers:
            winners = np.flatnonzero(best.take(patches) == offered)
            choices[patches.take(winners)] = others.take(winners)
        return best, choices


def _distinct(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """(2, n): each pair of int32 once, whichever way round. np.unique is far slower."""
    keys = np.column_stack([np.minimum(first, second), np.maximum(first, second)]).view(np.int64)
    keys = np.sort(keys.ravel())
    return keys.compress(np.diff(keys, prepend=-1) > 0).view(np.int32).reshape(-1, 2).T.copy()


def followed(
    classes: np.ndarray, choices: np.ndarray, moves: np.ndarray, abroad: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """For each patch, the end of its chain of `choices`, and each one's class as such an end.

    A chain ends at a patch that does not move, or at one of those whose choice is `abroad`, in
    another tile. The class of those is not known here.
    """
    parents = np.where(moves, choices, np.arange(len(choices)))
    parents[abroad] = abroad
    return roots_of(parents), np.where(moves, UNMAPPED, classes)
