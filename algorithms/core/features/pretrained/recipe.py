"""The context recipe with a sixth view: what a pretrained vision model makes of the place."""

from __future__ import annotations

import copy
import re
from dataclasses import dataclass, field

import numpy as np

from ...affine import AffineMap
from ...models.estimator import Shapes
from ..base import Recipe, View
from ..context.recipe import Context
from ..context.spectrum import leading_axes
from ..context.surroundings import MARGIN, Level
from .tokens import TokenFiles, features_at_cells
from .weights import Weights

_COMPONENTS = 64
_TRUST = 12
_TRUST_IN_MANY_BANDS, _MANY_BANDS = 3, 16  # of which it sees only three
_NO_DATA = (124, 116, 104)  # the mean colour of the photographs that such models learn from


@dataclass(eq=False)
class PretrainedContext(Context):
    """Its tokens come from files, so a block must say where it lies."""

    name = "pretrained_context"

    pretrained: str = ""
    revision: str = ""
    sha256: str = ""
    weights: Weights | None = field(default=None, init=False, repr=False)  # once they are found
    files: TokenFiles = field(default_factory=dict, init=False, repr=False)  # of one scene
    corner: tuple[int, int] = field(default=(0, 0), init=False, repr=False)

    @classmethod
    def of(cls, weights: Weights) -> PretrainedContext:
        recipe = cls(weights.name, weights.revision, weights.sha256)
        recipe.weights = weights
        return recipe

    def views(self, bands: int) -> list[View]:
        variances = self.arrays.get("token_variances", np.ones(_COMPONENTS))
        trust = _TRUST if bands < _MANY_BANDS else _TRUST_IN_MANY_BANDS
        return [*super().views(bands), View(4, (variances / variances[0]) ** 0.6, trust=trust)]

    def bytes_per_pixel(self, bands: int) -> int:
        return super().bytes_per_pixel(bands) + 24

    def array_shapes(self, features: int, classes: int) -> Shapes:
        return {
            **super().array_shapes(features, classes),
            "colour_bands": (3,),
            "stretch": (3, 2),
            "token_middle": ("tokens",),
            "token_axes": (_COMPONENTS, "tokens"),
            "token_variances": (_COMPONENTS,),
        }

    def is_consistent(self) -> bool:
        bands, (low, high) = self.arrays["colour_bands"], self.arrays["stretch"].T
        return bool(
            super().is_consistent()
            and re.fullmatch(
                r"[^\n]{1,200} ([0-9a-f]{40})? [0-9a-f]{64}", " ".join(self.settings().values())
            )
            and bands.dtype.kind == "i"
            and ((bands >= 0) & (bands < len(self.arrays["middle"]))).all()
            and (low < high).all()
            and (self.arrays["token_variances"] > 0).all()
        )

    def fit_picture(self, colour_bands: list[int], scene: np.ndarray) -> None:
        """From pixels (bands, n): how the three bands that the model sees become bytes."""
        low, high = np.quantile(scene[colour_bands], [0.01, 0.99], axis=1)
        stretch = np.column_stack([low, np.where(high > low, high, low + np.maximum(abs(low), 1))])
        self.arrays |= {"colour_bands": np.array(colour_bands), "stretch": stretch}

    def picture(self, colours: np.ndarray, valid: np.ndarray) -> np.ndarray:
        """From those bands (3, height, width)."""
        low, high = self.arrays["stretch"].T[:, :, None, None]
        shares = (np.where(valid, colours, low) - low) / (high - low)
        blank = np.array(_NO_DATA)[:, None, None]
        return np.where(valid, np.rint(255 * shares.clip(0, 1)), blank).astype(np.uint8)

    def fit_tokens(self, tokens: np.ndarray) -> None:
        """From a sample (features, n) of the scenes' own."""
        middle, spread = tokens.mean(axis=1), tokens.std(axis=1)
        spread += 1e-3 * spread.mean() + 1e-12
        variances, axes = leading_axes((tokens - middle[:, None]) / spread[:, None], _COMPONENTS)
        variances = np.maximum(variances, 0) + 1e-5 * variances[0] + 1e-12
        axes = axes / np.sqrt(variances)[:, None] / spread
        self.arrays |= {"token_middle": middle, "token_axes": axes, "token_variances": variances}

    def at(self, row: int, column: int) -> Recipe:
        placed = copy.copy(self)
        placed.corner = row, column
        return placed

    def _coarse_levels(self, values: np.ndarray, valid: np.ndarray) -> list[Level]:
        levels, axes = super()._coarse_levels(values, valid), self.arrays["token_axes"]
        weights, middle = levels[-1].weights, self.arrays["token_middle"]
        rows, columns = (
            first - MARGIN + self.cell * (np.arange(count) + 0.5)
            for first, count in zip(self.corner, weights.shape)
        )
        project = AffineMap(axes, -axes @ middle, middle)
        return [*levels, Level(4, features_at_cells(self.files, project, rows, columns), weights)]
