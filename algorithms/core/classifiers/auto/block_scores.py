"""The experts' scores over a block: each at its own resolution, then smoothed within borders."""

from __future__ import annotations

import math

import numpy as np

from ...features.context.filters import as_sums, blurred_within_edges, cropped, doubled, means
from ...features.context.recipe import Context, Tile
from .experts import WeightedExperts

_STEPS = (12, 4, 1)  # the widest first, so that the others hide its pattern
_CONTRAST = 0.9  # if the model relied on context alone
_LEAST_CONTRAST = 0.02
_TILE_VALUES, _MOST_SIDE = 2**21, 320


def block_scores(
    classifier: WeightedExperts,
    recipe: Context,
    values: np.ndarray,
    valid: np.ndarray,
    wanted: np.ndarray,
) -> np.ndarray:
    """(classes, height, width) without the halo. Only those at `wanted` pixels have a meaning."""
    classes = len(classifier.arrays["offsets"])
    scores = np.zeros((classes, *wanted.shape), np.float32)
    side = min(math.isqrt(_TILE_VALUES // classes), _MOST_SIDE)
    for tile in recipe.tiles(values, valid, wanted, side):
        own = scores[:, tile.rows, tile.columns]
        own[...] = cropped(_smoothed(classifier, tile), own.shape)
    return scores


def _smoothed(classifier: WeightedExperts, tile: Tile) -> np.ndarray:
    by_cell: dict[int, np.ndarray] = {}
    parts = zip(classifier.experts, classifier.arrays["weights"].tolist(), tile.levels)
    for expert, weight, (cell, features, _) in parts:
        if weight:
            found = expert.scores(features.reshape(len(features), -1), weight)
            found = found.reshape(-1, *features.shape[1:])
            by_cell[cell] = by_cell[cell] + found if cell in by_cell else found
    weights_of = {level.cell: level.weights for level in tile.levels}
    scores: np.ndarray | None = None
    for cell in sorted(weights_of, reverse=True):
        if cell in by_cell:
            own = by_cell[cell]
            scores = own if scores is None else scores + cropped(own, scores.shape)
        if scores is not None and cell > 1:
            scores = means(doubled(as_sums(scores, weights_of[cell])))
    assert scores is not None
    # Where context did not help on the held-out ROIs, as with mixed pixels, nor would smoothing.
    context = classifier.reliance[[level.cell > 1 for level in tile.levels]].sum()
    if _CONTRAST * context < _LEAST_CONTRAST:
        return scores
    return blurred_within_edges(scores, weights_of[1], _STEPS, _CONTRAST * context, tile.guide)
