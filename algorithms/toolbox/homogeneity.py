"""spectravox:homogeneity"""

from __future__ import annotations

from collections.abc import Iterator

from ..common.feedback import Feedback
from ..common.i18n import tr
from ..common.limits import MAX_LEVELS
from ..core.compression.homogeneity import ANGLES, INDICES
from ..core.tables import Table
from ..raster.homogeneity import measure_homogeneity
from ..raster.survey import without_empty_bands
from .arguments import Arguments
from .base import Algorithm, Job, Results
from .parameters import Parameter, explained, integer
from .parts.image_input import ImageInput, image_parameters
from .parts.region_input import zone_parameters
from .parts.table_output import TableOutputs, table_parameter

_COLUMNS = {
    "zone": str,
    "band": int,
    "name": str,
    "angle": int,
    "pixels": int,
    "runs": int,
    **dict.fromkeys(("kurtosis", *INDICES), float),
}


class Homogeneity(Algorithm):
    def displayName(self) -> str:
        return tr("Measure homogeneity")

    def groupId(self) -> str:
        return "compression"

    def tags(self) -> list[str]:
        return tr("texture,run length,kurtosis,GLRLM,uniformity").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Measures how uniform each band is: the kurtosis of its values, and five indices of "
            "its runs of equal grey level at 0, 45, 90 and 135 degrees. They are short-run "
            "emphasis (sre), long-run emphasis (lre), grey-level and run-length nonuniformity "
            "(gln, rln) and run percentage (rp). Uniform land has a low sre and rp, and a "
            "high lre."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield from image_parameters(tr("Only the pixels inside these polygons count."))
        yield from zone_parameters()
        yield explained(
            integer("LEVELS", tr("Grey levels"), 64, 2, MAX_LEVELS),
            tr(
                "Each band is cut into this many equal steps, from its lowest to its highest value."
            ),
        )
        yield table_parameter(
            "TABLE", tr("Homogeneity"), tr("A row for each zone, band and angle.")
        )

    def plan(self, arguments: Arguments) -> Job:
        scene, levels = ImageInput(arguments), arguments.integer("LEVELS")
        tables = TableOutputs(arguments, "TABLE")
        engine = arguments.engine

        def job(feedback: Feedback) -> Results:
            image = without_empty_bands(scene.open(feedback), feedback)
            with arguments.staging(feedback, image) as staging:
                tables.stage(staging)
                rows = [
                    (
                        zone,
                        band.position + 1,
                        band.stored_name,
                        angle,
                        found.pixels,
                        found.runs(angle),
                        found.kurtosis,
                        *found.indices(angle),
                    )
                    for zone, measured in measure_homogeneity(
                        image, scene.regions.zones, levels, engine, feedback
                    )
                    for band, found in zip(image.bands, measured)
                    for angle in ANGLES
                ]
                return tables.write({"TABLE": Table(_COLUMNS, rows)})

        return job
