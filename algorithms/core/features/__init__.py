"""What a classifier sees of a pixel. A new recipe is a file here and a line in `RECIPES`."""

from __future__ import annotations

from .base import Bands, Recipe
from .context.recipe import Context
from .weighted_median import WeightedMedian
from .weighted_moments import WeightedMoments
from .window_moments import WindowMoments

_ALL: tuple[type[Recipe], ...] = (
    Bands,
    WindowMoments,
    WeightedMoments,
    WeightedMedian,
    Context,
)
RECIPES = {recipe.name: recipe for recipe in _ALL}
