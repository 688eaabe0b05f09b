"""What validation and accuracy assessment find, for the log, the tables and the reports."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..classes.legend import LandClass
from ..models.model import Model
from .area_counts import AreaCounts
from .estimates import Estimates, Stratum
from .held_out import Suspect
from .matrix import ErrorMatrix


@dataclass(frozen=True, eq=False)
class Validation:
    unit: str  # what was held out: "rois", "patches", "blocks" or "pixels"
    folds: int
    matrix: ErrorMatrix  # the model's classes, then "Unclassified" if any pixel was
    importance: np.ndarray | None  # (bands,) accuracy lost when a band is shuffled
    is_sampled: bool  # whether some class has more labelled pixels than were used
    reach: int = 0  # pixels; training pixels this near to a held-out one were left out
    too_near: tuple[LandClass, ...] = ()  # the classes that could not spare them all
    # These come with a method that sees the scene, and so sees farther than `reach`.
    by_position: float | None = None  # the accuracy of the nearest training pixel's class
    suspects: tuple[Suspect, ...] = ()
    predicted: np.ndarray | None = None  # (n,) each training pixel's class when held out, or -1

    @property
    def untested(self) -> list[LandClass]:
        return [self.matrix.classes[index] for index in self.matrix.untested]

    def as_json(self) -> dict[str, object]:
        return {
            "held_out": self.unit,
            "folds": self.folds,
            "accuracy": self.matrix.overall if self.matrix.total else None,
            "tested_pixels": self.matrix.total,
            "untested_codes": [entry.code for entry in self.untested],
            "too_near_codes": [entry.code for entry in self.too_near],
        }


@dataclass(frozen=True, eq=False)
class Fitted:
    """A model, and the pixels (bands, n) and labels that it was fitted to."""

    model: Model
    pixels: np.ndarray
    labels: np.ndarray
    validation: Validation | None = None

    @property
    def pixel_counts(self) -> np.ndarray:
        return np.bincount(self.labels, minlength=len(self.model.classes))

    @cached_property
    def signatures(self) -> np.ndarray:
        """(classes, 2, bands): mean and standard deviation."""
        signatures = np.full((len(self.model.classes), 2, len(self.pixels)), np.nan)
        for label in np.flatnonzero(self.pixel_counts):
            own = self.pixels[:, self.labels == label]
            signatures[label] = own.mean(axis=1), own.std(axis=1)
        return signatures


class MappedCover(NamedTuple):
    area_counts: AreaCounts
    classes: tuple[LandClass, ...]


class ReferencePoints(NamedTuple):
    """Those on mapped pixels."""

    pixels: np.ndarray  # (n, 2) columns and rows
    mapped: np.ndarray  # (n,) class indices
    reference: np.ndarray  # (n,) class indices, NOT_REACHED or UNCLEAR


@dataclass(frozen=True, eq=False)
class Assessment:
    matrix: ErrorMatrix
    area_counts: AreaCounts
    points: ReferencePoints | None = None  # otherwise pixels were counted
    strata: Sequence[Stratum] = ()  # for points of no design, the map's classes
    design: str = "none"  # or "sample", "stratified" or "random"
    estimates: Estimates | None = None

    @property
    def labelled(self) -> int:
        return sum(stratum.labelled for stratum in self.strata)

    @property
    def unlabelled(self) -> int:
        return sum(stratum.unlabelled for stratum in self.strata)
