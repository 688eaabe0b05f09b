"""How well two sets of lines match."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ..arithmetic import ratio

_PIECES_PER_TOLERANCE = 8
_MAX_PIECES = 20_000_000
_FEW_PIECES = 2_000_000
_CHUNK = 2**16


class Scores(NamedTuple):
    """NaN where there is nothing to judge by."""

    completeness: float
    correctness: float
    quality: float

    @classmethod
    def of(cls, found: Sequence[float], reference: Sequence[float]) -> Scores:
        """Each holds how much is unmatched, and how much is matched."""
        parts = (reference[1], found[1], found[1])
        wholes = (sum(reference), sum(found), sum(found) + reference[0])
        return cls(*ratio(parts, wholes).tolist())


@dataclass(frozen=True, eq=False)
class Pieces:
    """Lines, cut into short straight pieces."""

    starts: np.ndarray  # (n, dimensions)
    steps: np.ndarray
    segments: np.ndarray  # the index of the vertex before each, among all the lines' vertices
    fractions: np.ndarray  # (n, 2) of that segment, at the piece's start and end

    @classmethod
    def of(cls, lines: Sequence[np.ndarray], longest: float) -> Pieces:
        vertices = np.concatenate(lines) if lines else np.zeros((1, 2))
        steps = np.diff(vertices, axis=0)
        counts = np.ceil(np.linalg.norm(steps, axis=1) / longest).astype(int)
        counts[np.cumsum([len(line) for line in lines[:-1]], dtype=int) - 1] = 0
        own = np.repeat(np.arange(len(steps)), counts)
        ranks = np.arange(len(own)) - (np.cumsum(counts) - counts)[own]
        fractions = np.column_stack([ranks, ranks + 1]) / counts[own, None]
        starts = vertices[own] + steps[own] * fractions[:, :1]
        return cls(starts, steps[own] / counts[own, None], own, fractions)

    @property
    def lengths(self) -> np.ndarray:
        return np.linalg.norm(self.steps, axis=1)

    def near(self, other: Pieces, tolerance: float, feedback: Feedback) -> np.ndarray:
        """Which of these have their middles within `tolerance` of the `other`."""
        found = np.zeros(len(self.starts), bool)
        if not len(other.starts):
            return found
        tree, reach = KDTree(other.starts + other.steps / 2), tolerance + other.lengths.max()
        for first in feedback.each(range(0, len(found), _CHUNK)):
            own = slice(first, first + _CHUNK)
            middles = self.starts[own] + self.steps[own] / 2
            nearest = tree.query(middles, 3, distance_upper_bound=reach)[1].clip(0, tree.n - 1)
            offsets, steps = middles[:, None] - other.starts[nearest], other.steps[nearest]
            along = ((offsets * steps).sum(axis=2) / np.square(steps).sum(axis=2)).clip(0, 1)
            distances = np.linalg.norm(offsets - along[..., None] * steps, axis=2)
            found[own] = distances.min(axis=1) <= tolerance
        return found


class LineMatch(NamedTuple):
    scores: Scores
    pieces: tuple[Pieces, Pieces]  # found, and reference
    matched: tuple[np.ndarray, np.ndarray]


def match_lines(
    found: Sequence[np.ndarray],
    reference: Sequence[np.ndarray],
    tolerance: float,
    feedback: Feedback,
) -> LineMatch:
    if not tolerance > 0:
        raise UserError(tr("The tolerance must be more than 0 metres."))
    length = sum(
        np.linalg.norm(np.diff(line, axis=0), axis=1).sum() for line in (*found, *reference)
    )
    longest = max(tolerance / _PIECES_PER_TOLERANCE, length / _FEW_PIECES)
    if length / _MAX_PIECES > 2 * tolerance:
        raise UserError(
            tr("The lines are too long for this tolerance: compare a part, or raise it.")
        )
    longest = min(longest, 2 * tolerance)
    ours, theirs = Pieces.of(found, longest), Pieces.of(reference, longest)
    matched = ours.near(theirs, tolerance, feedback), theirs.near(ours, tolerance, feedback)
    sums = [
        np.bincount(near, side.lengths, 2).tolist() for side, near in zip((ours, theirs), matched)
    ]
    return LineMatch(Scores.of(*sums), (ours, theirs), matched)
