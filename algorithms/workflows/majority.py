"""From a speckled class map to a smooth one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..common.feedback import Feedback
from ..common.limits import MAX_WINDOW
from ..core.features.neighbourhood import checked_window
from ..raster.classmaps.class_maps import open_class_map
from ..raster.classmaps.smoothing import write_majority, write_sieved
from .parts.fields import File, gdal_options, integer, real, written
from .parts.inputs import RasterInput
from .parts.outputs import staged
from .parts.request import Result


@dataclass
class MajorityRequest(RasterInput):
    """Gives each pixel the commonest class around it, and lets small patches join a neighbour."""

    output: File | None = written("raster", True)
    window: int = integer(3, 1, MAX_WINDOW)
    min_area: float = real(0, 0)
    creation_options: str | Sequence[str] = gdal_options()

    def run(self, feedback: Feedback) -> Result:
        side, land = checked_window(self.window), open_class_map(self.raster, feedback)
        with staged(self, feedback, land.image) as outputs:
            target = outputs.rasters["output"]
            if self.min_area > 0:
                write_sieved(land, side, self.min_area, target, self.engine, feedback)
            else:
                write_majority(land, side, target, self.engine, feedback)
        return Result(outputs.files)
