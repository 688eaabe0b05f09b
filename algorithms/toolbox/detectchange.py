"""spectravox:detectchange"""

from __future__ import annotations

from functools import partial

from ..bridge.styles import style_as_ramp
from ..common.i18n import tr
from ..workflows.detectchange import DetectChangeRequest
from .base import About, Algorithm
from .parameters import (
    Parameters,
    advanced,
    choice,
    explained,
    flag,
    number,
    raster,
    raster_output,
    scheduler,
)
from .parts.image_inputs import area_parameter, validity_parameters
from .parts.outputs import class_map_output, report_parameter


class DetectChange(Algorithm):
    request, group_id = DetectChangeRequest, "assessment"

    def about(self) -> About:
        return About(
            tr("Detect change in two images"),
            tr("change detection,alteration,unsupervised,normalization,radiometric,coregistration"),
            tr(
                "Maps where the land changed between two images, with no labels. It learns from "
                "the unchanged land how light and haze differ, so at least half should be "
                "unchanged, and of the same season. Mask clouds first. To learn what the land "
                "became, give the map to “Compare two dates”."
            ),
            numbers={
                "CHANGED_SHARE": tr("Changed share of the mapped area"),
                "CHANGED_HA": tr("Changed hectares"),
                "MAPPED_HA": tr("Mapped hectares"),
                "SHIFT_X": tr("Shift of the later image to the right, in pixels"),
                "SHIFT_Y": tr("Shift of the later image downwards, in pixels"),
            },
            styles={"MAGNITUDE": partial(style_as_ramp, highest=3)},
        )

    def parameters(self) -> Parameters:
        yield explained(
            raster("BEFORE", tr("Earlier image")),
            tr("Outputs have its grid, with the later image's pixel size if that is far larger."),
        )
        yield explained(
            raster("AFTER", tr("Later image")),
            tr("With the same bands. Its units, grid and CRS may differ."),
        )
        yield area_parameter(tr("The change map is cropped to these polygons."))
        yield explained(
            number("THRESHOLD", tr("Threshold")),
            tr(
                "The magnitude above which a pixel is changed. Raise it to keep only strong change."
            ),
        )
        yield from validity_parameters()
        yield advanced(
            choice("MATCH_BANDS", tr("Match bands")),
            tr("auto: by wavelength, else by name, else by position."),
        )
        yield advanced(
            flag("ALIGN", tr("Correct a shift")),
            tr(
                "Moves the later image back if it lies half a pixel or more from the earlier, and "
                "refuses images that no single shift lines up."
            ),
        )
        yield scheduler()
        yield from class_map_output(tr("Changed land"))
        yield explained(
            raster_output("MAGNITUDE", tr("Magnitude of change")),
            tr("How much each pixel changed. Unchanged land seldom exceeds 1."),
        )
        yield explained(
            raster_output("NORMALIZED", tr("Later image, normalized")),
            tr("In the earlier image's units and bands, so that a model of that date applies."),
        )
        yield report_parameter()
