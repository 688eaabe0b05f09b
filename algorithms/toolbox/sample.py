"""spectravox:sample"""

from __future__ import annotations

from functools import partial
from typing import Any

from ..bridge.styles import Style
from ..bridge.vector_styles import style_sample
from ..common.i18n import tr
from ..workflows.sample import SampleRequest
from .base import About, Algorithm
from .parameters import Holds, Parameters, advanced, explained, nodata_parameter, number, seed
from .parts.image_inputs import area_parameter, class_map_parameter
from .parts.outputs import layer_output, report_parameter, table_parameter


class Sample(Algorithm):
    request, group_id = SampleRequest, "assessment"

    def about(self) -> About:
        return About(
            tr("Draw a reference sample"),
            tr("stratified,random,points,validation,ground truth,Olofsson"),
            tr(
                "Draws random points within each class of a map. Fill in each point's “label” "
                "field with its true class, from better imagery or a field visit and without "
                "looking at the map, as “Label the sample” does. Then give the points to “Assess "
                "accuracy”. Do not move or delete points: write ? where you cannot tell."
            ),
            numbers={"POINT_COUNT": tr("Points")},
        )

    def parameters(self) -> Parameters:
        yield class_map_parameter()
        yield area_parameter(tr("Points are drawn only inside these polygons."))
        yield explained(
            number("COUNT", tr("Number of points")),
            tr("In all. The default is 500, or as many as the classes' minimum needs."),
        )
        yield explained(
            number("STANDARD_ERROR", tr("Or a target standard error")),
            tr("Of the overall accuracy. 0.02 gives a 95% interval of about ±4%."),
        )
        yield explained(
            number("MIN_PER_CLASS", tr("Fewest points in a class")),
            tr(
                "The other points go by area. The default is 50, or fewer if the number of points "
                "does not allow it."
            ),
        )
        yield advanced(
            number("EXPECTED_ACCURACY", tr("Expected accuracy")),
            tr("A guess, for the target standard error. A worse map needs more points."),
        )
        yield nodata_parameter()
        yield seed()
        yield explained(
            layer_output(tr("Reference sample"), Holds.VectorPoint),
            tr("Points in random order, each with its stratum and an empty label."),
        )
        yield report_parameter()
        yield table_parameter("STRATA", tr("Strata"), tr("Each class's area and points."), True)

    def style(self, name: str, written: Any) -> Style | None:
        return partial(style_sample, classes=written.classes) if name == "OUTPUT" else None
