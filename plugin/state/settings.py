"""Everything that the analyst has chosen in the panel."""

from __future__ import annotations

from dataclasses import dataclass

from ...algorithms.core.featurespace.surfaces import DEFAULT_SHARE
from ...algorithms.raster.feature_space import DEFAULT_BINS


@dataclass(frozen=True)
class Settings:
    raster_id: str = ""
    classes_id: str = ""  # the layer that gives the classes
    field: str = ""
    classes_chosen: bool = False  # by the analyst, so no longer guessed
    axes: str = "auto"
    bins: int = DEFAULT_BINS
    share: float = DEFAULT_SHARE
