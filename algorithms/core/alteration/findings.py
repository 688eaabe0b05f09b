"""What was found between two images, and the sentences that tell it."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...common.formatting import amount, percent
from ...common.i18n import tr
from ..bands import Band
from ..classes.legend import LandClass
from .radiometry import Radiometry
from .shifts import Shifts

UNCHANGED = LandClass(1, "Unchanged", "#e6e3dc")
CHANGED = LandClass(2, "Changed", "#d7301f")
LEGEND = UNCHANGED, CHANGED


@dataclass(frozen=True)
class ChangedLand:
    changed: float
    mapped: float
    in_hectares: bool  # otherwise the ground size is unknown, and sizes are pixels

    @property
    def share(self) -> float:
        return self.changed / self.mapped

    @property
    def hectares(self) -> tuple[float, float]:
        return (self.changed, self.mapped) if self.in_hectares else (math.nan, math.nan)


@dataclass(frozen=True, eq=False)
class Registration:
    shifts: Shifts | None = None  # unless no place matched
    is_corrected: bool = False

    def summary(self) -> str:
        if not self.shifts:
            return tr(
                "No place matches well enough to measure a shift between the images: check that "
                "they show the same land, and line up."
            )
        down, right = self.shifts.common
        found = tr(
            "The later image lies {right:.2f} pixels to the right and {down:.2f} down (places "
            "measured: {count})."
        ).format(right=right, down=down, count=len(self.shifts.places))
        action = tr("It was moved back.") if self.is_corrected else tr("It was not moved.")
        return f"{found} {action}"


@dataclass(frozen=True, eq=False)
class Alteration:
    names: tuple[str, str]
    bands: Sequence[Band]  # of the earlier image
    radiometry: Radiometry
    registration: Registration
    land: ChangedLand

    def summary(self) -> Iterator[str]:
        land = self.land
        message = (
            tr("The images differ on {changed} of {mapped} ha ({share}).")
            if land.in_hectares
            else tr("The images differ on {changed} of {mapped} pixels ({share}).")
        )
        yield message.format(
            changed=amount(land.changed), mapped=amount(land.mapped), share=percent(land.share)
        )
        yield tr(
            "Crops, water levels, and clouds that were not masked count as change too. Before "
            "publishing, draw a reference sample from the map and assess its accuracy."
        )
