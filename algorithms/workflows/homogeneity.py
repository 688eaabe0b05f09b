"""From an image to how uniform each of its bands is."""

from __future__ import annotations

from dataclasses import dataclass

from ..common.feedback import Feedback
from ..common.limits import MAX_LEVELS
from ..core.compression.homogeneity import ANGLES, INDICES
from ..core.tables import Table
from ..raster.homogeneity import measure_homogeneity
from ..raster.survey import without_empty_bands
from .parts.fields import Destination, integer, written
from .parts.inputs import ImageInput, ZoneInput
from .parts.outputs import staged
from .parts.request import Result

_COLUMNS = {
    "zone": str,
    "band": int,
    "name": str,
    "angle": int,
    "pixels": int,
    "runs": int,
    **dict.fromkeys(("kurtosis", *INDICES), float),
}


@dataclass(frozen=True, eq=False)
class HomogeneityResult(Result):
    table: Table


@dataclass
class HomogeneityRequest(ZoneInput, ImageInput):
    """Measures each band's kurtosis and run-length indices, in the whole image or in each zone."""

    levels: int = integer(64, 2, MAX_LEVELS)
    table: Destination | None = written("table")

    def run(self, feedback: Feedback) -> HomogeneityResult:
        image, regions = self.open_image(feedback)
        image = without_empty_bands(image, feedback)
        with staged(self, feedback, image) as outputs:
            zones = measure_homogeneity(image, regions.zones, self.levels, self.engine, feedback)
            found = [
                (
                    zone,
                    band.position + 1,
                    band.stored_name,
                    angle,
                    each.pixels,
                    each.runs(angle),
                    each.kurtosis,
                    *each.indices(angle),
                )
                for zone, measured in zones
                for band, each in zip(image.bands, measured)
                for angle in ANGLES
            ]
            return outputs.tables(HomogeneityResult(outputs.files, Table(_COLUMNS, found)))
