"""How much land each class covers, by counting every pixel."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from .map_frame import MapFrame

UNMAPPED = -1


@dataclass
class Cover:
    """Of one zone, or of everything. Keys are class indices and UNMAPPED."""

    name: str = ""
    pixels: defaultdict[int, int] = field(default_factory=lambda: defaultdict(int))
    sizes: defaultdict[int, float] = field(default_factory=lambda: defaultdict(float))

    @property
    def found(self) -> list[int]:
        return sorted(key for key, count in self.pixels.items() if count and key != UNMAPPED)

    @property
    def mapped(self) -> float:
        return sum(self.sizes[key] for key in self.found)

    @property
    def unmapped(self) -> float:
        return self.sizes[UNMAPPED]


@dataclass(frozen=True, eq=False)
class AreaCounts:
    whole: Cover
    zones: list[Cover]
    in_hectares: bool  # otherwise the ground size is unknown, and sizes are pixels
    thumbnail: np.ndarray  # (height, width) class indices and UNMAPPED
    inside: np.ndarray  # which cells of the thumbnail lie in the area and the zones
    frame: MapFrame

    def hectares(self, size: float) -> float:
        return size if self.in_hectares else np.nan
