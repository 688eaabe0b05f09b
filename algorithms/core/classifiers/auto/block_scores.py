"""The experts' scores over a block: each at its own resolution, then smoothed within borders."""

from __future__ import annotations

import math

import numpy as np

from ...bands import pixels_at
from ...features.context.filters import as_sums, blurred_within_edges, cropped, doubled, means
from ...features.context.recipe import Context, Tile
from ..base import Prediction
from .experts import WeightedExperts

_STEPS = (12, 4, 1)  # the widest first, so that the others hide its pattern
_CONTRAST = 0.9  # if the model relied on context alone
_TILE_VALUES, _MOST_SIDE = 2**22, 352


def predict_with_context(
    classifier: WeightedExperts,
    recipe: Context,
    values: np.ndarray,
    valid: np.ndarray,
    wanted: np.ndarray,
    probabilities: bool,
) -> Prediction:
    """The `wanted` pixels of a block whose `values` and `valid` have the recipe's halo."""
    classes = len(classifier.arrays["offsets"])
    scores, rejected = np.zeros((classes, *wanted.shape), np.float32), np.zeros_like(wanted)
    side = min(math.isqrt(_TILE_VALUES // (classes + 2 * len(values))), _MOST_SIDE)
    cells = [view.cell for view in recipe.views(len(recipe.arrays["variances"]))]
    context = classifier.reliance[np.array(cells) > 1].sum()
    for tile in recipe.tiles(values, valid, wanted, side, is_local=not context):
        own = scores[:, tile.rows, tile.columns]
        own[...] = cropped(_smoothed(classifier, tile, context), own.shape)
        if classifier.reject:
            spectra = cropped(tile.levels[0].features, own.shape)
            found = classifier.rejects(spectra.reshape(len(spectra), -1))
            rejected[tile.rows, tile.columns] = found.reshape(own.shape[1:])
    return classifier.decide(pixels_at(scores, wanted), rejected[wanted], probabilities)


def _smoothed(classifier: WeightedExperts, tile: Tile, context: float) -> np.ndarray:
    """From the coarsest view to the finest, enlarging the sum on the way.

    `context` is the share of the weights that the views of cells have.
    """
    parts = list(zip(classifier.experts, classifier.arrays["weights"].tolist(), tile.levels))
    coarser = tile.levels[-1]
    scores = np.zeros((len(classifier.arrays["offsets"]), *coarser.weights.shape), np.float32)
    for expert, weight, level in reversed(parts):
        if level.cell < coarser.cell:
            scores, coarser = means(doubled(as_sums(scores, coarser.weights))), level
        if weight:
            found = expert.scores(level.features.reshape(len(level.features), -1), weight)
            scores += cropped(found.reshape(-1, *level.weights.shape), scores.shape)
    # Where context did not help on the held-out ROIs, as with mixed pixels, nor would smoothing.
    if not context:
        return scores
    return blurred_within_edges(scores, coarser.weights, _STEPS, _CONTRAST * context, tile.guide)
