"""What a classifier sees of a pixel. A new recipe is a file here and a line in `RECIPES`."""

from __future__ import annotations

# QGIS unloads only the packages that are imported by name, and one left behind breaks a reload.
from . import context, pretrained  # noqa: F401
from .base import Bands, Recipe
from .context.recipe import Context
from .pretrained.recipe import PretrainedContext
from .weighted_median import WeightedMedian
from .weighted_moments import WeightedMoments
from .window_moments import WindowMoments

_ALL: tuple[type[Recipe], ...] = (
    Bands,
    WindowMoments,
    WeightedMoments,
    WeightedMedian,
    Context,
    PretrainedContext,
)
RECIPES = {recipe.name: recipe for recipe in _ALL}
