"""What every feature recipe offers, and the one that leaves the bands as they are."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from ..affine import AffineMap
from ..models.estimator import Fittable


class View(NamedTuple):
    """A run of a recipe's features that show a pixel at one scale."""

    cell: int  # pixels along a side of the squares that share their values
    emphasis: np.ndarray  # (features,) how much each should count in a distance, up to 1
    components: int = 0  # how many of the first are the pixel's own bands, or linear in them
    trust: float = 1  # its usual weight beside other context, if it does as well on held-out ROIs

    @classmethod
    def of_table(cls, features: int) -> View:
        return cls(1, np.ones(features), features)


@dataclass(eq=False)
class Recipe(Fittable):
    """Turns a block of bands into features. An instance is fitted once."""

    name: ClassVar[str]
    is_identity: ClassVar[bool] = False  # then pixels that are at hand need not be read again
    sees_scene: ClassVar[bool] = False  # then it is a `Context`, which no label changes
    cell: ClassVar[int] = 1  # its blocks must start and end at multiples of this

    @property
    @abstractmethod
    def reach(self) -> int:
        """How many rows or columns away a pixel may be, and still change another's features."""

    @property
    def holdout_gap(self) -> int:
        """How far validation keeps training pixels from the tested ones."""
        return self.reach

    @abstractmethod
    def feature_count(self, bands: int) -> int: ...

    def views(self, bands: int) -> list[View]:
        return [View.of_table(self.feature_count(bands))]

    def features_of_band(self, band: int, bands: int) -> slice:
        """Which of the features are made from this band."""
        return slice(band, None, bands)

    def at(self, row: int, column: int) -> Recipe:
        """For the block whose first pixel, without the halo, is this one of the scene."""
        return self

    def condensed(self) -> tuple[AffineMap | None, Recipe]:
        """What may shrink the bands as they are read, and the recipe that goes on from there."""
        return None, self

    def bytes_per_pixel(self, bands: int) -> int:
        """The memory that a block's features take, while they are made and classified."""
        return 0 if self.is_identity else 4 * (bands + 2 * self.feature_count(bands))

    def simplest(self) -> Recipe:
        """The recipe to use in place of this one, given its settings."""
        return self

    def fit(self, pixels: np.ndarray, labels: np.ndarray) -> None:
        """Fill `arrays` from the training pixels' own values (bands, n) and class indices (n,)."""

    @abstractmethod
    def transform(self, values: np.ndarray, valid: np.ndarray) -> np.ndarray:
        """From (bands, height, width) with a halo of `reach`, to (features, …) without it.

        Values that are not `valid` (height, width) may be anything, and must take no part.
        """

    def transform_at(
        self, values: np.ndarray, valid: np.ndarray, rows: np.ndarray, columns: np.ndarray
    ) -> np.ndarray:
        """Some pixels of `transform`, (features, n). Override it if they can be had for less."""
        return self.transform(values, valid)[:, rows, columns]

    def mixed(self, values: np.ndarray, valid: np.ndarray, mixture: AffineMap) -> np.ndarray:
        """A few mixtures of the features of `transform`."""
        return mixture.of_layers(self.transform(values, valid))


@dataclass(eq=False)
class Bands(Recipe):
    name = "bands"
    is_identity = True

    @property
    def reach(self) -> int:
        return 0

    def feature_count(self, bands: int) -> int:
        return bands

    def transform(self, values: np.ndarray, valid: np.ndarray) -> np.ndarray:
        return values
