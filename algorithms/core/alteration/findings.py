"""What was found between two images, and the sentences that tell it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...common.formatting import percent
from ...common.i18n import tr
from ..assessment.area_counts import AreaCounts
from ..assessment.summaries import extent, mapped_area
from ..bands import Band
from ..classes.legend import LandClass
from .radiometry import Radiometry
from .shifts import Shifts

UNCHANGED = LandClass(1, "Unchanged", "#e6e3dc")
CHANGED = LandClass(2, "Changed", "#d7301f")
LEGEND = UNCHANGED, CHANGED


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
        down, right = self.shifts.common + 0.0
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
    counts: AreaCounts  # of the LEGEND

    @property
    def changed_size(self) -> float:
        return self.counts.whole.sizes[LEGEND.index(CHANGED)]

    @property
    def changed_share(self) -> float:
        return self.changed_size / self.counts.whole.mapped

    def summary(self) -> Iterator[str]:
        yield tr("The images differ on {area} ({share}).").format(
            area=extent(self.changed_size, self.counts), share=percent(self.changed_share)
        )
        yield mapped_area(self.counts)
        yield tr(
            "Crops, water levels, and clouds that were not masked count as change too. Before "
            "publishing, draw a reference sample from the map and assess its accuracy."
        )
