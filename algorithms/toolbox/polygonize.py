"""spectravox:polygonize"""

from __future__ import annotations

from functools import partial
from typing import Any

from ..bridge.styles import Style
from ..bridge.vector_styles import style_patches
from ..common.i18n import tr
from ..workflows.polygonize import PolygonizeRequest
from .base import About, Algorithm
from .parameters import Holds, Parameters, explained, ground_size, nodata_parameter, text
from .parts.image_inputs import area_parameter, class_map_parameter
from .parts.outputs import count_output, layer_output


class Polygonize(Algorithm):
    request, group_id = PolygonizeRequest, "classification"

    def about(self) -> About:
        return About(
            tr("Convert a class map to polygons"),
            tr("polygonize,vectorize,raster to vector,patches,simplify,deliver"),
            tr(
                "Makes a polygon of each patch of a class map, with the code, name and colour of "
                "its class, and its true hectares in any CRS. Pixels join by their sides, and "
                "nodata gets no polygon."
            ),
            numbers=count_output(),
        )

    def parameters(self) -> Parameters:
        yield class_map_parameter()
        yield area_parameter(tr("Only the pixels inside these polygons are traced."))
        yield explained(
            text("VALUES", tr("Classes")),
            tr("Names or codes, such as forest, water or 1, 4-6. Empty means all."),
        )
        yield explained(
            ground_size("MIN_AREA", tr("Minimum mapping unit in square metres")),
            tr("Smaller patches join their largest neighbour, of whichever class."),
        )
        yield explained(
            ground_size("SIMPLIFY", tr("Simplify, in metres")),
            tr(
                "Removes bends of about this size, and leaves no gap or overlap between "
                "neighbours. About two pixels remove their steps. Needs shapely."
            ),
        )
        yield nodata_parameter()
        yield explained(
            layer_output(tr("Class polygons"), Holds.VectorPolygon),
            tr("With the fields code, name and area_ha."),
        )

    def style(self, name: str, written: Any) -> Style | None:
        return partial(style_patches, classes=written.classes)
